import { t as __commonJSMin } from "./rolldown-runtime.js";
import { createRequire as __createRequire } from "node:module";
function __require() {
	let require = __createRequire(import.meta.url);
	return __require = () => require, require;
}
// node_modules/graceful-fs/polyfills.js
var require_polyfills = __commonJSMin(((exports, module) => {
	var constants = __require()("constants"), origCwd = process.cwd, cwd = null, platform = process.env.GRACEFUL_FS_PLATFORM || process.platform;
	process.cwd = function() {
		return cwd ||= origCwd.call(process);
	};
	try {
		process.cwd();
	} catch {}
	if (typeof process.chdir == "function") {
		var chdir = process.chdir;
		process.chdir = function(d) {
			cwd = null, chdir.call(process, d);
		}, Object.setPrototypeOf && Object.setPrototypeOf(process.chdir, chdir);
	}
	module.exports = function(fs) {
		constants.hasOwnProperty("O_SYMLINK") && process.version.match(/^v0\.6\.[0-2]|^v0\.5\./) && function(fs) {
			fs.lchmod = function(path, mode, callback) {
				fs.open(path, constants.O_WRONLY | constants.O_SYMLINK, mode, function(err, fd) {
					err ? callback && callback(err) : fs.fchmod(fd, mode, function(err) {
						fs.close(fd, function(err2) {
							callback && callback(err || err2);
						});
					});
				});
			}, fs.lchmodSync = function(path, mode) {
				var fd = fs.openSync(path, constants.O_WRONLY | constants.O_SYMLINK, mode), threw = !0, ret;
				try {
					ret = fs.fchmodSync(fd, mode), threw = !1;
				} finally {
					if (threw) try {
						fs.closeSync(fd);
					} catch {}
					else fs.closeSync(fd);
				}
				return ret;
			};
		}(fs), fs.lutimes || function(fs) {
			constants.hasOwnProperty("O_SYMLINK") && fs.futimes ? (fs.lutimes = function(path, at, mt, cb) {
				fs.open(path, constants.O_SYMLINK, function(er, fd) {
					er ? cb && cb(er) : fs.futimes(fd, at, mt, function(er) {
						fs.close(fd, function(er2) {
							cb && cb(er || er2);
						});
					});
				});
			}, fs.lutimesSync = function(path, at, mt) {
				var fd = fs.openSync(path, constants.O_SYMLINK), ret, threw = !0;
				try {
					ret = fs.futimesSync(fd, at, mt), threw = !1;
				} finally {
					if (threw) try {
						fs.closeSync(fd);
					} catch {}
					else fs.closeSync(fd);
				}
				return ret;
			}) : fs.futimes && (fs.lutimes = function(_a, _b, _c, cb) {
				cb && process.nextTick(cb);
			}, fs.lutimesSync = function() {});
		}(fs), fs.chown = chownFix(fs.chown), fs.fchown = chownFix(fs.fchown), fs.lchown = chownFix(fs.lchown), fs.chmod = chmodFix(fs.chmod), fs.fchmod = chmodFix(fs.fchmod), fs.lchmod = chmodFix(fs.lchmod), fs.chownSync = chownFixSync(fs.chownSync), fs.fchownSync = chownFixSync(fs.fchownSync), fs.lchownSync = chownFixSync(fs.lchownSync), fs.chmodSync = chmodFixSync(fs.chmodSync), fs.fchmodSync = chmodFixSync(fs.fchmodSync), fs.lchmodSync = chmodFixSync(fs.lchmodSync), fs.stat = statFix(fs.stat), fs.fstat = statFix(fs.fstat), fs.lstat = statFix(fs.lstat), fs.statSync = statFixSync(fs.statSync), fs.fstatSync = statFixSync(fs.fstatSync), fs.lstatSync = statFixSync(fs.lstatSync), fs.chmod && !fs.lchmod && (fs.lchmod = function(path, mode, cb) {
			cb && process.nextTick(cb);
		}, fs.lchmodSync = function() {}), fs.chown && !fs.lchown && (fs.lchown = function(path, uid, gid, cb) {
			cb && process.nextTick(cb);
		}, fs.lchownSync = function() {}), platform === "win32" && (fs.rename = typeof fs.rename == "function" ? (function(fs$rename) {
			function rename(from, to, cb) {
				var start = Date.now(), backoff = 0;
				fs$rename(from, to, function CB(er) {
					er && (er.code === "EACCES" || er.code === "EPERM" || er.code === "EBUSY") && Date.now() - start < 6e4 ? (setTimeout(function() {
						fs.stat(to, function(stater, st) {
							stater && stater.code === "ENOENT" ? fs$rename(from, to, CB) : cb(er);
						});
					}, backoff), backoff < 100 && (backoff += 10)) : cb && cb(er);
				});
			}
			return Object.setPrototypeOf && Object.setPrototypeOf(rename, fs$rename), rename;
		})(fs.rename) : fs.rename), fs.read = typeof fs.read == "function" ? (function(fs$read) {
			function read(fd, buffer, offset, length, position, callback_) {
				var callback;
				if (callback_ && typeof callback_ == "function") {
					var eagCounter = 0;
					callback = function(er, _, __) {
						if (er && er.code === "EAGAIN" && eagCounter < 10) return eagCounter++, fs$read.call(fs, fd, buffer, offset, length, position, callback);
						callback_.apply(this, arguments);
					};
				}
				return fs$read.call(fs, fd, buffer, offset, length, position, callback);
			}
			return Object.setPrototypeOf && Object.setPrototypeOf(read, fs$read), read;
		})(fs.read) : fs.read, fs.readSync = typeof fs.readSync == "function" ? (function(fs$readSync) {
			return function(fd, buffer, offset, length, position) {
				for (var eagCounter = 0;;) try {
					return fs$readSync.call(fs, fd, buffer, offset, length, position);
				} catch (er) {
					if (er.code === "EAGAIN" && eagCounter < 10) {
						eagCounter++;
						continue;
					}
					throw er;
				}
			};
		})(fs.readSync) : fs.readSync;
		function chmodFix(orig) {
			return orig && function(target, mode, cb) {
				return orig.call(fs, target, mode, function(er) {
					chownErOk(er) && (er = null), cb && cb.apply(this, arguments);
				});
			};
		}
		function chmodFixSync(orig) {
			return orig && function(target, mode) {
				try {
					return orig.call(fs, target, mode);
				} catch (er) {
					if (!chownErOk(er)) throw er;
				}
			};
		}
		function chownFix(orig) {
			return orig && function(target, uid, gid, cb) {
				return orig.call(fs, target, uid, gid, function(er) {
					chownErOk(er) && (er = null), cb && cb.apply(this, arguments);
				});
			};
		}
		function chownFixSync(orig) {
			return orig && function(target, uid, gid) {
				try {
					return orig.call(fs, target, uid, gid);
				} catch (er) {
					if (!chownErOk(er)) throw er;
				}
			};
		}
		function statFix(orig) {
			return orig && function(target, options, cb) {
				typeof options == "function" && (cb = options, options = null);
				function callback(er, stats) {
					stats && (stats.uid < 0 && (stats.uid += 4294967296), stats.gid < 0 && (stats.gid += 4294967296)), cb && cb.apply(this, arguments);
				}
				return options ? orig.call(fs, target, options, callback) : orig.call(fs, target, callback);
			};
		}
		function statFixSync(orig) {
			return orig && function(target, options) {
				var stats = options ? orig.call(fs, target, options) : orig.call(fs, target);
				return stats && (stats.uid < 0 && (stats.uid += 4294967296), stats.gid < 0 && (stats.gid += 4294967296)), stats;
			};
		}
		function chownErOk(er) {
			return !(er && er.code !== "ENOSYS" && (process.getuid && process.getuid() === 0 || er.code !== "EINVAL" && er.code !== "EPERM"));
		}
	};
})), require_legacy_streams = __commonJSMin(((exports, module) => {
	var Stream = __require()("stream").Stream;
	module.exports = function(fs) {
		return {
			ReadStream,
			WriteStream
		};
		function ReadStream(path, options) {
			if (!(this instanceof ReadStream)) return new ReadStream(path, options);
			Stream.call(this);
			var self = this;
			this.path = path, this.fd = null, this.readable = !0, this.paused = !1, this.flags = "r", this.mode = 438, this.bufferSize = 65536, options ||= {};
			for (var keys = Object.keys(options), index = 0, length = keys.length; index < length; index++) {
				var key = keys[index];
				this[key] = options[key];
			}
			if (this.encoding && this.setEncoding(this.encoding), this.start !== void 0) {
				if (typeof this.start != "number") throw TypeError("start must be a Number");
				if (this.end === void 0) this.end = 1e400;
				else if (typeof this.end != "number") throw TypeError("end must be a Number");
				if (this.start > this.end) throw Error("start must be <= end");
				this.pos = this.start;
			}
			this.fd === null ? fs.open(this.path, this.flags, this.mode, function(err, fd) {
				err ? (self.emit("error", err), self.readable = !1) : (self.fd = fd, self.emit("open", fd), self._read());
			}) : process.nextTick(function() {
				self._read();
			});
		}
		function WriteStream(path, options) {
			if (!(this instanceof WriteStream)) return new WriteStream(path, options);
			Stream.call(this), this.path = path, this.fd = null, this.writable = !0, this.flags = "w", this.encoding = "binary", this.mode = 438, this.bytesWritten = 0, options ||= {};
			for (var keys = Object.keys(options), index = 0, length = keys.length; index < length; index++) {
				var key = keys[index];
				this[key] = options[key];
			}
			if (this.start !== void 0) {
				if (typeof this.start != "number") throw TypeError("start must be a Number");
				if (this.start < 0) throw Error("start must be >= zero");
				this.pos = this.start;
			}
			this.busy = !1, this._queue = [], this.fd === null && (this._open = fs.open, this._queue.push([
				this._open,
				this.path,
				this.flags,
				this.mode,
				void 0
			]), this.flush());
		}
	};
})), require_clone = __commonJSMin(((exports, module) => {
	module.exports = function(obj) {
		if (typeof obj != "object" || !obj) return obj;
		if (obj instanceof Object) var copy = { __proto__: getPrototypeOf(obj) };
		else var copy = Object.create(null);
		return Object.getOwnPropertyNames(obj).forEach(function(key) {
			Object.defineProperty(copy, key, Object.getOwnPropertyDescriptor(obj, key));
		}), copy;
	};
	var getPrototypeOf = Object.getPrototypeOf || function(obj) {
		return obj.__proto__;
	};
})), require_graceful_fs = __commonJSMin(((exports, module) => {
	var fs = __require()("fs"), polyfills = require_polyfills(), legacy = require_legacy_streams(), clone = require_clone(), util = __require()("util"), gracefulQueue, previousSymbol;
	typeof Symbol == "function" && typeof Symbol.for == "function" ? (gracefulQueue = Symbol.for("graceful-fs.queue"), previousSymbol = Symbol.for("graceful-fs.previous")) : (gracefulQueue = "___graceful-fs.queue", previousSymbol = "___graceful-fs.previous");
	function publishQueue(context, queue) {
		Object.defineProperty(context, gracefulQueue, { get: function() {
			return queue;
		} });
	}
	var debug = function() {};
	util.debuglog ? debug = util.debuglog("gfs4") : /\bgfs4\b/i.test(process.env.NODE_DEBUG || "") && (debug = function() {
		var m = util.format.apply(util, arguments);
		m = "GFS4: " + m.split(/\n/).join("\nGFS4: "), console.error(m);
	}), fs[gracefulQueue] || (publishQueue(fs, global[gracefulQueue] || []), fs.close = (function(fs$close) {
		function close(fd, cb) {
			return fs$close.call(fs, fd, function(err) {
				err || resetQueue(), typeof cb == "function" && cb.apply(this, arguments);
			});
		}
		return Object.defineProperty(close, previousSymbol, { value: fs$close }), close;
	})(fs.close), fs.closeSync = (function(fs$closeSync) {
		function closeSync(fd) {
			fs$closeSync.apply(fs, arguments), resetQueue();
		}
		return Object.defineProperty(closeSync, previousSymbol, { value: fs$closeSync }), closeSync;
	})(fs.closeSync), /\bgfs4\b/i.test(process.env.NODE_DEBUG || "") && process.on("exit", function() {
		debug(fs[gracefulQueue]), __require()("assert").equal(fs[gracefulQueue].length, 0);
	})), global[gracefulQueue] || publishQueue(global, fs[gracefulQueue]), module.exports = patch(clone(fs)), process.env.TEST_GRACEFUL_FS_GLOBAL_PATCH && !fs.__patched && (module.exports = patch(fs), fs.__patched = !0);
	function patch(fs) {
		polyfills(fs), fs.gracefulify = patch, fs.createReadStream = function(path, options) {
			return new fs.ReadStream(path, options);
		}, fs.createWriteStream = function(path, options) {
			return new fs.WriteStream(path, options);
		};
		var fs$readFile = fs.readFile;
		fs.readFile = function(path, options, cb) {
			return typeof options == "function" && (cb = options, options = null), go$readFile(path, options, cb);
			function go$readFile(path, options, cb, startTime) {
				return fs$readFile(path, options, function(err) {
					err && (err.code === "EMFILE" || err.code === "ENFILE") ? enqueue([
						go$readFile,
						[
							path,
							options,
							cb
						],
						err,
						startTime || Date.now(),
						Date.now()
					]) : typeof cb == "function" && cb.apply(this, arguments);
				});
			}
		};
		var fs$writeFile = fs.writeFile;
		fs.writeFile = function(path, data, options, cb) {
			return typeof options == "function" && (cb = options, options = null), go$writeFile(path, data, options, cb);
			function go$writeFile(path, data, options, cb, startTime) {
				return fs$writeFile(path, data, options, function(err) {
					err && (err.code === "EMFILE" || err.code === "ENFILE") ? enqueue([
						go$writeFile,
						[
							path,
							data,
							options,
							cb
						],
						err,
						startTime || Date.now(),
						Date.now()
					]) : typeof cb == "function" && cb.apply(this, arguments);
				});
			}
		};
		var fs$appendFile = fs.appendFile;
		fs$appendFile && (fs.appendFile = function(path, data, options, cb) {
			return typeof options == "function" && (cb = options, options = null), go$appendFile(path, data, options, cb);
			function go$appendFile(path, data, options, cb, startTime) {
				return fs$appendFile(path, data, options, function(err) {
					err && (err.code === "EMFILE" || err.code === "ENFILE") ? enqueue([
						go$appendFile,
						[
							path,
							data,
							options,
							cb
						],
						err,
						startTime || Date.now(),
						Date.now()
					]) : typeof cb == "function" && cb.apply(this, arguments);
				});
			}
		});
		var fs$copyFile = fs.copyFile;
		fs$copyFile && (fs.copyFile = function(src, dest, flags, cb) {
			return typeof flags == "function" && (cb = flags, flags = 0), go$copyFile(src, dest, flags, cb);
			function go$copyFile(src, dest, flags, cb, startTime) {
				return fs$copyFile(src, dest, flags, function(err) {
					err && (err.code === "EMFILE" || err.code === "ENFILE") ? enqueue([
						go$copyFile,
						[
							src,
							dest,
							flags,
							cb
						],
						err,
						startTime || Date.now(),
						Date.now()
					]) : typeof cb == "function" && cb.apply(this, arguments);
				});
			}
		});
		var fs$readdir = fs.readdir;
		fs.readdir = function(path, options, cb) {
			typeof options == "function" && (cb = options, options = null);
			var go$readdir = noReaddirOptionVersions.test(process.version) ? function(path, options, cb, startTime) {
				return fs$readdir(path, fs$readdirCallback(path, options, cb, startTime));
			} : function(path, options, cb, startTime) {
				return fs$readdir(path, options, fs$readdirCallback(path, options, cb, startTime));
			};
			return go$readdir(path, options, cb);
			function fs$readdirCallback(path, options, cb, startTime) {
				return function(err, files) {
					err && (err.code === "EMFILE" || err.code === "ENFILE") ? enqueue([
						go$readdir,
						[
							path,
							options,
							cb
						],
						err,
						startTime || Date.now(),
						Date.now()
					]) : (files && files.sort && files.sort(), typeof cb == "function" && cb.call(this, err, files));
				};
			}
		};
		var noReaddirOptionVersions = /^v[0-5]\./;
		if (process.version.substr(0, 4) === "v0.8") {
			var legStreams = legacy(fs);
			ReadStream = legStreams.ReadStream, WriteStream = legStreams.WriteStream;
		}
		var fs$ReadStream = fs.ReadStream;
		fs$ReadStream && (ReadStream.prototype = Object.create(fs$ReadStream.prototype), ReadStream.prototype.open = function() {
			var that = this;
			open(that.path, that.flags, that.mode, function(err, fd) {
				err ? (that.autoClose && that.destroy(), that.emit("error", err)) : (that.fd = fd, that.emit("open", fd), that.read());
			});
		});
		var fs$WriteStream = fs.WriteStream;
		fs$WriteStream && (WriteStream.prototype = Object.create(fs$WriteStream.prototype), WriteStream.prototype.open = function() {
			var that = this;
			open(that.path, that.flags, that.mode, function(err, fd) {
				err ? (that.destroy(), that.emit("error", err)) : (that.fd = fd, that.emit("open", fd));
			});
		}), Object.defineProperty(fs, "ReadStream", {
			get: function() {
				return ReadStream;
			},
			set: function(val) {
				ReadStream = val;
			},
			enumerable: !0,
			configurable: !0
		}), Object.defineProperty(fs, "WriteStream", {
			get: function() {
				return WriteStream;
			},
			set: function(val) {
				WriteStream = val;
			},
			enumerable: !0,
			configurable: !0
		});
		var FileReadStream = ReadStream;
		Object.defineProperty(fs, "FileReadStream", {
			get: function() {
				return FileReadStream;
			},
			set: function(val) {
				FileReadStream = val;
			},
			enumerable: !0,
			configurable: !0
		});
		var FileWriteStream = WriteStream;
		Object.defineProperty(fs, "FileWriteStream", {
			get: function() {
				return FileWriteStream;
			},
			set: function(val) {
				FileWriteStream = val;
			},
			enumerable: !0,
			configurable: !0
		});
		function ReadStream(path, options) {
			return this instanceof ReadStream ? (fs$ReadStream.apply(this, arguments), this) : ReadStream.apply(Object.create(ReadStream.prototype), arguments);
		}
		function WriteStream(path, options) {
			return this instanceof WriteStream ? (fs$WriteStream.apply(this, arguments), this) : WriteStream.apply(Object.create(WriteStream.prototype), arguments);
		}
		var fs$open = fs.open;
		fs.open = open;
		function open(path, flags, mode, cb) {
			return typeof mode == "function" && (cb = mode, mode = null), go$open(path, flags, mode, cb);
			function go$open(path, flags, mode, cb, startTime) {
				return fs$open(path, flags, mode, function(err, fd) {
					err && (err.code === "EMFILE" || err.code === "ENFILE") ? enqueue([
						go$open,
						[
							path,
							flags,
							mode,
							cb
						],
						err,
						startTime || Date.now(),
						Date.now()
					]) : typeof cb == "function" && cb.apply(this, arguments);
				});
			}
		}
		return fs;
	}
	function enqueue(elem) {
		debug("ENQUEUE", elem[0].name, elem[1]), fs[gracefulQueue].push(elem), retry();
	}
	var retryTimer;
	function resetQueue() {
		for (var now = Date.now(), i = 0; i < fs[gracefulQueue].length; ++i) fs[gracefulQueue][i].length > 2 && (fs[gracefulQueue][i][3] = now, fs[gracefulQueue][i][4] = now);
		retry();
	}
	function retry() {
		if (clearTimeout(retryTimer), retryTimer = void 0, fs[gracefulQueue].length !== 0) {
			var elem = fs[gracefulQueue].shift(), fn = elem[0], args = elem[1], err = elem[2], startTime = elem[3], lastTime = elem[4];
			if (startTime === void 0) debug("RETRY", fn.name, args), fn.apply(null, args);
			else if (Date.now() - startTime >= 6e4) {
				debug("TIMEOUT", fn.name, args);
				var cb = args.pop();
				typeof cb == "function" && cb.call(null, err);
			} else {
				var sinceAttempt = Date.now() - lastTime, sinceStart = Math.max(lastTime - startTime, 1);
				sinceAttempt >= Math.min(sinceStart * 1.2, 100) ? (debug("RETRY", fn.name, args), fn.apply(null, args.concat([startTime]))) : fs[gracefulQueue].push(elem);
			}
			retryTimer === void 0 && (retryTimer = setTimeout(retry, 0));
		}
	}
})), require_process_nextick_args = __commonJSMin(((exports, module) => {
	module.exports = typeof process > "u" || !process.version || process.version.indexOf("v0.") === 0 || process.version.indexOf("v1.") === 0 && process.version.indexOf("v1.8.") !== 0 ? { nextTick: function(fn, arg1, arg2, arg3) {
		if (typeof fn != "function") throw TypeError("\"callback\" argument must be a function");
		var len = arguments.length, args, i;
		switch (len) {
			case 0:
			case 1: return process.nextTick(fn);
			case 2: return process.nextTick(function() {
				fn.call(null, arg1);
			});
			case 3: return process.nextTick(function() {
				fn.call(null, arg1, arg2);
			});
			case 4: return process.nextTick(function() {
				fn.call(null, arg1, arg2, arg3);
			});
			default:
				for (args = Array(len - 1), i = 0; i < args.length;) args[i++] = arguments[i];
				return process.nextTick(function() {
					fn.apply(null, args);
				});
		}
	} } : process;
})), require_util = __commonJSMin(((exports) => {
	exports.isArray = function(arg) {
		return Array.isArray ? Array.isArray(arg) : objectToString(arg) === "[object Array]";
	}, exports.isBoolean = function(arg) {
		return typeof arg == "boolean";
	}, exports.isNull = function(arg) {
		return arg === null;
	}, exports.isNullOrUndefined = function(arg) {
		return arg == null;
	}, exports.isNumber = function(arg) {
		return typeof arg == "number";
	}, exports.isString = function(arg) {
		return typeof arg == "string";
	}, exports.isSymbol = function(arg) {
		return typeof arg == "symbol";
	}, exports.isUndefined = function(arg) {
		return arg === void 0;
	}, exports.isRegExp = function(re) {
		return objectToString(re) === "[object RegExp]";
	}, exports.isObject = function(arg) {
		return typeof arg == "object" && !!arg;
	}, exports.isDate = function(d) {
		return objectToString(d) === "[object Date]";
	}, exports.isError = function(e) {
		return objectToString(e) === "[object Error]" || e instanceof Error;
	}, exports.isFunction = function(arg) {
		return typeof arg == "function";
	}, exports.isPrimitive = function(arg) {
		return arg === null || typeof arg == "boolean" || typeof arg == "number" || typeof arg == "string" || typeof arg == "symbol" || arg === void 0;
	}, exports.isBuffer = __require()("buffer").Buffer.isBuffer;
	function objectToString(o) {
		return Object.prototype.toString.call(o);
	}
})), require_inherits_browser = __commonJSMin(((exports, module) => {
	module.exports = typeof Object.create == "function" ? function(ctor, superCtor) {
		superCtor && (ctor.super_ = superCtor, ctor.prototype = Object.create(superCtor.prototype, { constructor: {
			value: ctor,
			enumerable: !1,
			writable: !0,
			configurable: !0
		} }));
	} : function(ctor, superCtor) {
		if (superCtor) {
			ctor.super_ = superCtor;
			var TempCtor = function() {};
			TempCtor.prototype = superCtor.prototype, ctor.prototype = new TempCtor(), ctor.prototype.constructor = ctor;
		}
	};
})), require_inherits = __commonJSMin(((exports, module) => {
	try {
		var util = __require()("util");
		if (typeof util.inherits != "function") throw "";
		module.exports = util.inherits;
	} catch {
		module.exports = require_inherits_browser();
	}
})), require_node = __commonJSMin(((exports, module) => {
	module.exports = __require()("util").deprecate;
})), require_safe_buffer = __commonJSMin(((exports, module) => {
	var buffer = __require()("buffer"), Buffer = buffer.Buffer;
	function copyProps(src, dst) {
		for (var key in src) dst[key] = src[key];
	}
	Buffer.from && Buffer.alloc && Buffer.allocUnsafe && Buffer.allocUnsafeSlow ? module.exports = buffer : (copyProps(buffer, exports), exports.Buffer = SafeBuffer);
	function SafeBuffer(arg, encodingOrOffset, length) {
		return Buffer(arg, encodingOrOffset, length);
	}
	SafeBuffer.prototype = Object.create(Buffer.prototype), copyProps(Buffer, SafeBuffer), SafeBuffer.from = function(arg, encodingOrOffset, length) {
		if (typeof arg == "number") throw TypeError("Argument must not be a number");
		return Buffer(arg, encodingOrOffset, length);
	}, SafeBuffer.alloc = function(size, fill, encoding) {
		if (typeof size != "number") throw TypeError("Argument must be a number");
		var buf = Buffer(size);
		return fill === void 0 ? buf.fill(0) : typeof encoding == "string" ? buf.fill(fill, encoding) : buf.fill(fill), buf;
	}, SafeBuffer.allocUnsafe = function(size) {
		if (typeof size != "number") throw TypeError("Argument must be a number");
		return Buffer(size);
	}, SafeBuffer.allocUnsafeSlow = function(size) {
		if (typeof size != "number") throw TypeError("Argument must be a number");
		return buffer.SlowBuffer(size);
	};
})), require_is_callable = __commonJSMin(((exports, module) => {
	var fnToStr = Function.prototype.toString, reflectApply = typeof Reflect == "object" && Reflect !== null && Reflect.apply, badArrayLike, isCallableMarker;
	if (typeof reflectApply == "function" && typeof Object.defineProperty == "function") try {
		badArrayLike = Object.defineProperty({}, "length", { get: function() {
			throw isCallableMarker;
		} }), isCallableMarker = {}, reflectApply(function() {
			throw 42;
		}, null, badArrayLike);
	} catch (_) {
		_ !== isCallableMarker && (reflectApply = null);
	}
	else reflectApply = null;
	var constructorRegex = /^\s*class\b/, isES6ClassFn = function(value) {
		try {
			var fnStr = fnToStr.call(value);
			return constructorRegex.test(fnStr);
		} catch {
			return !1;
		}
	}, tryFunctionObject = function(value) {
		try {
			return !isES6ClassFn(value) && (fnToStr.call(value), !0);
		} catch {
			return !1;
		}
	}, toStr = Object.prototype.toString, objectClass = "[object Object]", fnClass = "[object Function]", genClass = "[object GeneratorFunction]", ddaClass = "[object HTMLAllCollection]", ddaClass2 = "[object HTML document.all class]", ddaClass3 = "[object HTMLCollection]", hasToStringTag = typeof Symbol == "function" && !!Symbol.toStringTag, isIE68 = !(0 in [,]), isDDA = function() {
		return !1;
	};
	if (typeof document == "object") {
		var all = document.all;
		toStr.call(all) === toStr.call(document.all) && (isDDA = function(value) {
			if ((isIE68 || !value) && (value === void 0 || typeof value == "object")) try {
				var str = toStr.call(value);
				return (str === ddaClass || str === ddaClass2 || str === ddaClass3 || str === objectClass) && value("") == null;
			} catch {}
			return !1;
		});
	}
	module.exports = reflectApply ? function(value) {
		if (isDDA(value)) return !0;
		if (!value || typeof value != "function" && typeof value != "object") return !1;
		try {
			reflectApply(value, null, badArrayLike);
		} catch (e) {
			if (e !== isCallableMarker) return !1;
		}
		return !isES6ClassFn(value) && tryFunctionObject(value);
	} : function(value) {
		if (isDDA(value)) return !0;
		if (!value || typeof value != "function" && typeof value != "object") return !1;
		if (hasToStringTag) return tryFunctionObject(value);
		if (isES6ClassFn(value)) return !1;
		var strClass = toStr.call(value);
		return strClass !== fnClass && strClass !== genClass && !/^\[object HTML/.test(strClass) ? !1 : tryFunctionObject(value);
	};
})), require_for_each = __commonJSMin(((exports, module) => {
	var isCallable = require_is_callable(), toStr = Object.prototype.toString, hasOwnProperty = Object.prototype.hasOwnProperty, forEachArray = function(array, iterator, receiver) {
		for (var i = 0, len = array.length; i < len; i++) hasOwnProperty.call(array, i) && (receiver == null ? iterator(array[i], i, array) : iterator.call(receiver, array[i], i, array));
	}, forEachString = function(string, iterator, receiver) {
		for (var i = 0, len = string.length; i < len; i++) receiver == null ? iterator(string.charAt(i), i, string) : iterator.call(receiver, string.charAt(i), i, string);
	}, forEachObject = function(object, iterator, receiver) {
		for (var k in object) hasOwnProperty.call(object, k) && (receiver == null ? iterator(object[k], k, object) : iterator.call(receiver, object[k], k, object));
	};
	module.exports = function(list, iterator, thisArg) {
		if (!isCallable(iterator)) throw TypeError("iterator must be a function");
		var receiver;
		arguments.length >= 3 && (receiver = thisArg), function(x) {
			return toStr.call(x) === "[object Array]";
		}(list) ? forEachArray(list, iterator, receiver) : typeof list == "string" ? forEachString(list, iterator, receiver) : forEachObject(list, iterator, receiver);
	};
})), require_possible_typed_array_names = __commonJSMin(((exports, module) => {
	module.exports = [
		"Float16Array",
		"Float32Array",
		"Float64Array",
		"Int8Array",
		"Int16Array",
		"Int32Array",
		"Uint8Array",
		"Uint8ClampedArray",
		"Uint16Array",
		"Uint32Array",
		"BigInt64Array",
		"BigUint64Array"
	];
})), require_available_typed_arrays = __commonJSMin(((exports, module) => {
	var possibleNames = require_possible_typed_array_names(), g = typeof globalThis > "u" ? global : globalThis;
	module.exports = function() {
		for (var out = [], i = 0; i < possibleNames.length; i++) typeof g[possibleNames[i]] == "function" && (out[out.length] = possibleNames[i]);
		return out;
	};
})), require_es_object_atoms = __commonJSMin(((exports, module) => {
	module.exports = Object;
})), require_es_errors = __commonJSMin(((exports, module) => {
	module.exports = Error;
})), require_eval = __commonJSMin(((exports, module) => {
	module.exports = EvalError;
})), require_range = __commonJSMin(((exports, module) => {
	module.exports = RangeError;
})), require_ref = __commonJSMin(((exports, module) => {
	module.exports = ReferenceError;
})), require_syntax = __commonJSMin(((exports, module) => {
	module.exports = SyntaxError;
})), require_type = __commonJSMin(((exports, module) => {
	module.exports = TypeError;
})), require_uri = __commonJSMin(((exports, module) => {
	module.exports = URIError;
})), require_abs = __commonJSMin(((exports, module) => {
	module.exports = Math.abs;
})), require_floor = __commonJSMin(((exports, module) => {
	module.exports = Math.floor;
})), require_max = __commonJSMin(((exports, module) => {
	module.exports = Math.max;
})), require_min = __commonJSMin(((exports, module) => {
	module.exports = Math.min;
})), require_pow = __commonJSMin(((exports, module) => {
	module.exports = Math.pow;
})), require_round = __commonJSMin(((exports, module) => {
	module.exports = Math.round;
})), require_isNaN = __commonJSMin(((exports, module) => {
	module.exports = Number.isNaN || function(a) {
		return a !== a;
	};
})), require_sign = __commonJSMin(((exports, module) => {
	var $isNaN = require_isNaN();
	module.exports = function(number) {
		return $isNaN(number) || number === 0 ? number : number < 0 ? -1 : 1;
	};
})), require_gOPD = __commonJSMin(((exports, module) => {
	module.exports = Object.getOwnPropertyDescriptor;
})), require_gopd = __commonJSMin(((exports, module) => {
	var $gOPD = require_gOPD();
	if ($gOPD) try {
		$gOPD([], "length");
	} catch {
		$gOPD = null;
	}
	module.exports = $gOPD;
})), require_es_define_property = __commonJSMin(((exports, module) => {
	var $defineProperty = Object.defineProperty || !1;
	if ($defineProperty) try {
		$defineProperty({}, "a", { value: 1 });
	} catch {
		$defineProperty = !1;
	}
	module.exports = $defineProperty;
})), require_shams$1 = __commonJSMin(((exports, module) => {
	module.exports = function() {
		if (typeof Symbol != "function" || typeof Object.getOwnPropertySymbols != "function") return !1;
		if (typeof Symbol.iterator == "symbol") return !0;
		var obj = {}, sym = Symbol("test"), symObj = Object(sym);
		if (typeof sym == "string" || Object.prototype.toString.call(sym) !== "[object Symbol]" || Object.prototype.toString.call(symObj) !== "[object Symbol]") return !1;
		for (var _ in obj[sym] = 42, obj) return !1;
		if (typeof Object.keys == "function" && Object.keys(obj).length !== 0 || typeof Object.getOwnPropertyNames == "function" && Object.getOwnPropertyNames(obj).length !== 0) return !1;
		var syms = Object.getOwnPropertySymbols(obj);
		if (syms.length !== 1 || syms[0] !== sym || !Object.prototype.propertyIsEnumerable.call(obj, sym)) return !1;
		if (typeof Object.getOwnPropertyDescriptor == "function") {
			var descriptor = Object.getOwnPropertyDescriptor(obj, sym);
			if (descriptor.value !== 42 || descriptor.enumerable !== !0) return !1;
		}
		return !0;
	};
})), require_has_symbols = __commonJSMin(((exports, module) => {
	var origSymbol = typeof Symbol < "u" && Symbol, hasSymbolSham = require_shams$1();
	module.exports = function() {
		return typeof origSymbol != "function" || typeof Symbol != "function" || typeof origSymbol("foo") != "symbol" || typeof Symbol("bar") != "symbol" ? !1 : hasSymbolSham();
	};
})), require_Reflect_getPrototypeOf = __commonJSMin(((exports, module) => {
	module.exports = typeof Reflect < "u" && Reflect.getPrototypeOf || null;
})), require_Object_getPrototypeOf = __commonJSMin(((exports, module) => {
	module.exports = require_es_object_atoms().getPrototypeOf || null;
})), require_implementation = __commonJSMin(((exports, module) => {
	var toStr = Object.prototype.toString, max = Math.max, funcType = "[object Function]", concatty = function(a, b) {
		for (var arr = [], i = 0; i < a.length; i += 1) arr[i] = a[i];
		for (var j = 0; j < b.length; j += 1) arr[j + a.length] = b[j];
		return arr;
	}, slicy = function(arrLike, offset) {
		for (var arr = [], i = offset || 0, j = 0; i < arrLike.length; i += 1, j += 1) arr[j] = arrLike[i];
		return arr;
	}, joiny = function(arr, joiner) {
		for (var str = "", i = 0; i < arr.length; i += 1) str += arr[i], i + 1 < arr.length && (str += joiner);
		return str;
	};
	module.exports = function(that) {
		var target = this;
		if (typeof target != "function" || toStr.apply(target) !== funcType) throw TypeError("Function.prototype.bind called on incompatible " + target);
		for (var args = slicy(arguments, 1), bound, binder = function() {
			if (this instanceof bound) {
				var result = target.apply(this, concatty(args, arguments));
				return Object(result) === result ? result : this;
			}
			return target.apply(that, concatty(args, arguments));
		}, boundLength = max(0, target.length - args.length), boundArgs = [], i = 0; i < boundLength; i++) boundArgs[i] = "$" + i;
		if (bound = Function("binder", "return function (" + joiny(boundArgs, ",") + "){ return binder.apply(this,arguments); }")(binder), target.prototype) {
			var Empty = function() {};
			Empty.prototype = target.prototype, bound.prototype = new Empty(), Empty.prototype = null;
		}
		return bound;
	};
})), require_function_bind = __commonJSMin(((exports, module) => {
	var implementation = require_implementation();
	module.exports = Function.prototype.bind || implementation;
})), require_functionCall = __commonJSMin(((exports, module) => {
	module.exports = Function.prototype.call;
})), require_functionApply = __commonJSMin(((exports, module) => {
	module.exports = Function.prototype.apply;
})), require_reflectApply = __commonJSMin(((exports, module) => {
	module.exports = typeof Reflect < "u" && Reflect && Reflect.apply;
})), require_actualApply = __commonJSMin(((exports, module) => {
	var bind = require_function_bind(), $apply = require_functionApply(), $call = require_functionCall();
	module.exports = require_reflectApply() || bind.call($call, $apply);
})), require_call_bind_apply_helpers = __commonJSMin(((exports, module) => {
	var bind = require_function_bind(), $TypeError = require_type(), $call = require_functionCall(), $actualApply = require_actualApply();
	module.exports = function(args) {
		if (args.length < 1 || typeof args[0] != "function") throw new $TypeError("a function is required");
		return $actualApply(bind, $call, args);
	};
})), require_get = __commonJSMin(((exports, module) => {
	var callBind = require_call_bind_apply_helpers(), gOPD = require_gopd(), hasProtoAccessor;
	try {
		hasProtoAccessor = [].__proto__ === Array.prototype;
	} catch (e) {
		if (!e || typeof e != "object" || !("code" in e) || e.code !== "ERR_PROTO_ACCESS") throw e;
	}
	var desc = !!hasProtoAccessor && gOPD && gOPD(Object.prototype, "__proto__"), $Object = Object, $getPrototypeOf = $Object.getPrototypeOf;
	module.exports = desc && typeof desc.get == "function" ? callBind([desc.get]) : typeof $getPrototypeOf == "function" && function(value) {
		return $getPrototypeOf(value == null ? value : $Object(value));
	};
})), require_get_proto = __commonJSMin(((exports, module) => {
	var reflectGetProto = require_Reflect_getPrototypeOf(), originalGetProto = require_Object_getPrototypeOf(), getDunderProto = require_get();
	module.exports = reflectGetProto ? function(O) {
		return reflectGetProto(O);
	} : originalGetProto ? function(O) {
		if (!O || typeof O != "object" && typeof O != "function") throw TypeError("getProto: not an object");
		return originalGetProto(O);
	} : getDunderProto ? function(O) {
		return getDunderProto(O);
	} : null;
})), require_async_function = __commonJSMin(((exports, module) => {
	let cached = async function() {}.constructor;
	module.exports = () => cached;
})), require_generator_function = __commonJSMin(((exports, module) => {
	let cached = function* () {}.constructor;
	module.exports = () => cached;
})), require_async_generator_function = __commonJSMin(((exports, module) => {
	let cached = async function* () {}.constructor;
	module.exports = () => cached;
})), require_hasown = __commonJSMin(((exports, module) => {
	var call = Function.prototype.call, $hasOwn = Object.prototype.hasOwnProperty;
	module.exports = require_function_bind().call(call, $hasOwn);
})), require_get_intrinsic = __commonJSMin(((exports, module) => {
	var undefined, $Object = require_es_object_atoms(), $Error = require_es_errors(), $EvalError = require_eval(), $RangeError = require_range(), $ReferenceError = require_ref(), $SyntaxError = require_syntax(), $TypeError = require_type(), $URIError = require_uri(), abs = require_abs(), floor = require_floor(), max = require_max(), min = require_min(), pow = require_pow(), round = require_round(), sign = require_sign(), $gOPD = require_gopd(), $defineProperty = require_es_define_property(), throwTypeError = function() {
		throw new $TypeError();
	}, ThrowTypeError = $gOPD ? function() {
		try {
			return arguments.callee, throwTypeError;
		} catch {
			try {
				return $gOPD(arguments, "callee").get;
			} catch {
				return throwTypeError;
			}
		}
	}() : throwTypeError, hasSymbols = require_has_symbols()(), getProto = require_get_proto(), $ObjectGPO = require_Object_getPrototypeOf(), $ReflectGPO = require_Reflect_getPrototypeOf(), $apply = require_functionApply(), $call = require_functionCall(), needsEval = {}, TypedArray = typeof Uint8Array > "u" || !getProto ? undefined : getProto(Uint8Array), INTRINSICS = {
		__proto__: null,
		"%AggregateError%": typeof AggregateError > "u" ? undefined : AggregateError,
		"%Array%": Array,
		"%ArrayBuffer%": typeof ArrayBuffer > "u" ? undefined : ArrayBuffer,
		"%ArrayIteratorPrototype%": hasSymbols && getProto ? getProto([][Symbol.iterator]()) : undefined,
		"%AsyncFromSyncIteratorPrototype%": undefined,
		"%AsyncFunction%": needsEval,
		"%AsyncGenerator%": needsEval,
		"%AsyncGeneratorFunction%": needsEval,
		"%AsyncIteratorPrototype%": needsEval,
		"%Atomics%": typeof Atomics > "u" ? undefined : Atomics,
		"%BigInt%": typeof BigInt > "u" ? undefined : BigInt,
		"%BigInt64Array%": typeof BigInt64Array > "u" ? undefined : BigInt64Array,
		"%BigUint64Array%": typeof BigUint64Array > "u" ? undefined : BigUint64Array,
		"%Boolean%": Boolean,
		"%DataView%": typeof DataView > "u" ? undefined : DataView,
		"%Date%": Date,
		"%decodeURI%": decodeURI,
		"%decodeURIComponent%": decodeURIComponent,
		"%encodeURI%": encodeURI,
		"%encodeURIComponent%": encodeURIComponent,
		"%Error%": $Error,
		"%eval%": eval,
		"%EvalError%": $EvalError,
		"%Float16Array%": typeof Float16Array > "u" ? undefined : Float16Array,
		"%Float32Array%": typeof Float32Array > "u" ? undefined : Float32Array,
		"%Float64Array%": typeof Float64Array > "u" ? undefined : Float64Array,
		"%FinalizationRegistry%": typeof FinalizationRegistry > "u" ? undefined : FinalizationRegistry,
		"%Function%": Function,
		"%GeneratorFunction%": needsEval,
		"%Int8Array%": typeof Int8Array > "u" ? undefined : Int8Array,
		"%Int16Array%": typeof Int16Array > "u" ? undefined : Int16Array,
		"%Int32Array%": typeof Int32Array > "u" ? undefined : Int32Array,
		"%isFinite%": isFinite,
		"%isNaN%": isNaN,
		"%IteratorPrototype%": hasSymbols && getProto ? getProto(getProto([][Symbol.iterator]())) : undefined,
		"%JSON%": typeof JSON == "object" ? JSON : undefined,
		"%Map%": typeof Map > "u" ? undefined : Map,
		"%MapIteratorPrototype%": typeof Map > "u" || !hasSymbols || !getProto ? undefined : getProto(new Map()[Symbol.iterator]()),
		"%Math%": Math,
		"%Number%": Number,
		"%Object%": $Object,
		"%Object.getOwnPropertyDescriptor%": $gOPD,
		"%parseFloat%": parseFloat,
		"%parseInt%": parseInt,
		"%Promise%": typeof Promise > "u" ? undefined : Promise,
		"%Proxy%": typeof Proxy > "u" ? undefined : Proxy,
		"%RangeError%": $RangeError,
		"%ReferenceError%": $ReferenceError,
		"%Reflect%": typeof Reflect > "u" ? undefined : Reflect,
		"%RegExp%": RegExp,
		"%Set%": typeof Set > "u" ? undefined : Set,
		"%SetIteratorPrototype%": typeof Set > "u" || !hasSymbols || !getProto ? undefined : getProto(new Set()[Symbol.iterator]()),
		"%SharedArrayBuffer%": typeof SharedArrayBuffer > "u" ? undefined : SharedArrayBuffer,
		"%String%": String,
		"%StringIteratorPrototype%": hasSymbols && getProto ? getProto(""[Symbol.iterator]()) : undefined,
		"%Symbol%": hasSymbols ? Symbol : undefined,
		"%SyntaxError%": $SyntaxError,
		"%ThrowTypeError%": ThrowTypeError,
		"%TypedArray%": TypedArray,
		"%TypeError%": $TypeError,
		"%Uint8Array%": typeof Uint8Array > "u" ? undefined : Uint8Array,
		"%Uint8ClampedArray%": typeof Uint8ClampedArray > "u" ? undefined : Uint8ClampedArray,
		"%Uint16Array%": typeof Uint16Array > "u" ? undefined : Uint16Array,
		"%Uint32Array%": typeof Uint32Array > "u" ? undefined : Uint32Array,
		"%URIError%": $URIError,
		"%WeakMap%": typeof WeakMap > "u" ? undefined : WeakMap,
		"%WeakRef%": typeof WeakRef > "u" ? undefined : WeakRef,
		"%WeakSet%": typeof WeakSet > "u" ? undefined : WeakSet,
		"%Function.prototype.call%": $call,
		"%Function.prototype.apply%": $apply,
		"%Object.defineProperty%": $defineProperty,
		"%Object.getPrototypeOf%": $ObjectGPO,
		"%Math.abs%": abs,
		"%Math.floor%": floor,
		"%Math.max%": max,
		"%Math.min%": min,
		"%Math.pow%": pow,
		"%Math.round%": round,
		"%Math.sign%": sign,
		"%Reflect.getPrototypeOf%": $ReflectGPO
	};
	if (getProto) try {
		null.error;
	} catch (e) {
		INTRINSICS["%Error.prototype%"] = getProto(getProto(e));
	}
	var getAsyncFunction = require_async_function(), getGeneratorFunction = require_generator_function(), getAsyncGeneratorFunction = require_async_generator_function(), doEval = function doEval(name) {
		var value;
		if (name === "%AsyncFunction%") value = getAsyncFunction() || void 0;
		else if (name === "%GeneratorFunction%") value = getGeneratorFunction() || void 0;
		else if (name === "%AsyncGeneratorFunction%") value = getAsyncGeneratorFunction() || void 0;
		else if (name === "%AsyncGenerator%") {
			var fn = doEval("%AsyncGeneratorFunction%");
			fn && (value = fn.prototype);
		} else if (name === "%AsyncIteratorPrototype%") {
			var gen = doEval("%AsyncGenerator%");
			gen && getProto && (value = getProto(gen.prototype));
		}
		return INTRINSICS[name] = value, value;
	}, LEGACY_ALIASES = {
		__proto__: null,
		"%ArrayBufferPrototype%": ["ArrayBuffer", "prototype"],
		"%ArrayPrototype%": ["Array", "prototype"],
		"%ArrayProto_entries%": [
			"Array",
			"prototype",
			"entries"
		],
		"%ArrayProto_forEach%": [
			"Array",
			"prototype",
			"forEach"
		],
		"%ArrayProto_keys%": [
			"Array",
			"prototype",
			"keys"
		],
		"%ArrayProto_values%": [
			"Array",
			"prototype",
			"values"
		],
		"%AsyncFunctionPrototype%": ["AsyncFunction", "prototype"],
		"%AsyncGenerator%": ["AsyncGeneratorFunction", "prototype"],
		"%AsyncGeneratorPrototype%": [
			"AsyncGeneratorFunction",
			"prototype",
			"prototype"
		],
		"%BooleanPrototype%": ["Boolean", "prototype"],
		"%DataViewPrototype%": ["DataView", "prototype"],
		"%DatePrototype%": ["Date", "prototype"],
		"%ErrorPrototype%": ["Error", "prototype"],
		"%EvalErrorPrototype%": ["EvalError", "prototype"],
		"%Float32ArrayPrototype%": ["Float32Array", "prototype"],
		"%Float64ArrayPrototype%": ["Float64Array", "prototype"],
		"%FunctionPrototype%": ["Function", "prototype"],
		"%Generator%": ["GeneratorFunction", "prototype"],
		"%GeneratorPrototype%": [
			"GeneratorFunction",
			"prototype",
			"prototype"
		],
		"%Int8ArrayPrototype%": ["Int8Array", "prototype"],
		"%Int16ArrayPrototype%": ["Int16Array", "prototype"],
		"%Int32ArrayPrototype%": ["Int32Array", "prototype"],
		"%JSONParse%": ["JSON", "parse"],
		"%JSONStringify%": ["JSON", "stringify"],
		"%MapPrototype%": ["Map", "prototype"],
		"%NumberPrototype%": ["Number", "prototype"],
		"%ObjectPrototype%": ["Object", "prototype"],
		"%ObjProto_toString%": [
			"Object",
			"prototype",
			"toString"
		],
		"%ObjProto_valueOf%": [
			"Object",
			"prototype",
			"valueOf"
		],
		"%PromisePrototype%": ["Promise", "prototype"],
		"%PromiseProto_then%": [
			"Promise",
			"prototype",
			"then"
		],
		"%Promise_all%": ["Promise", "all"],
		"%Promise_reject%": ["Promise", "reject"],
		"%Promise_resolve%": ["Promise", "resolve"],
		"%RangeErrorPrototype%": ["RangeError", "prototype"],
		"%ReferenceErrorPrototype%": ["ReferenceError", "prototype"],
		"%RegExpPrototype%": ["RegExp", "prototype"],
		"%SetPrototype%": ["Set", "prototype"],
		"%SharedArrayBufferPrototype%": ["SharedArrayBuffer", "prototype"],
		"%StringPrototype%": ["String", "prototype"],
		"%SymbolPrototype%": ["Symbol", "prototype"],
		"%SyntaxErrorPrototype%": ["SyntaxError", "prototype"],
		"%TypedArrayPrototype%": ["TypedArray", "prototype"],
		"%TypeErrorPrototype%": ["TypeError", "prototype"],
		"%Uint8ArrayPrototype%": ["Uint8Array", "prototype"],
		"%Uint8ClampedArrayPrototype%": ["Uint8ClampedArray", "prototype"],
		"%Uint16ArrayPrototype%": ["Uint16Array", "prototype"],
		"%Uint32ArrayPrototype%": ["Uint32Array", "prototype"],
		"%URIErrorPrototype%": ["URIError", "prototype"],
		"%WeakMapPrototype%": ["WeakMap", "prototype"],
		"%WeakSetPrototype%": ["WeakSet", "prototype"]
	}, bind = require_function_bind(), hasOwn = require_hasown(), $concat = bind.call($call, Array.prototype.concat), $spliceApply = bind.call($apply, Array.prototype.splice), $replace = bind.call($call, String.prototype.replace), $strSlice = bind.call($call, String.prototype.slice), $exec = bind.call($call, RegExp.prototype.exec), rePropName = /[^%.[\]]+|\[(?:(-?\d+(?:\.\d+)?)|(["'])((?:(?!\2)[^\\]|\\.)*?)\2)\]|(?=(?:\.|\[\])(?:\.|\[\]|%$))/g, reEscapeChar = /\\(\\)?/g, stringToPath = function(string) {
		var first = $strSlice(string, 0, 1), last = $strSlice(string, -1);
		if (first === "%" && last !== "%") throw new $SyntaxError("invalid intrinsic syntax, expected closing `%`");
		if (last === "%" && first !== "%") throw new $SyntaxError("invalid intrinsic syntax, expected opening `%`");
		var result = [];
		return $replace(string, rePropName, function(match, number, quote, subString) {
			result[result.length] = quote ? $replace(subString, reEscapeChar, "$1") : number || match;
		}), result;
	}, getBaseIntrinsic = function(name, allowMissing) {
		var intrinsicName = name, alias;
		if (hasOwn(LEGACY_ALIASES, intrinsicName) && (alias = LEGACY_ALIASES[intrinsicName], intrinsicName = "%" + alias[0] + "%"), hasOwn(INTRINSICS, intrinsicName)) {
			var value = INTRINSICS[intrinsicName];
			if (value === needsEval && (value = doEval(intrinsicName)), value === void 0 && !allowMissing) throw new $TypeError("intrinsic " + name + " exists, but is not available. Please file an issue!");
			return {
				alias,
				name: intrinsicName,
				value
			};
		}
		throw new $SyntaxError("intrinsic " + name + " does not exist!");
	};
	module.exports = function(name, allowMissing) {
		if (typeof name != "string" || name.length === 0) throw new $TypeError("intrinsic name must be a non-empty string");
		if (arguments.length > 1 && typeof allowMissing != "boolean") throw new $TypeError("\"allowMissing\" argument must be a boolean");
		if ($exec(/^%?[^%]*%?$/, name) === null) throw new $SyntaxError("`%` may not be present anywhere but at the beginning and end of the intrinsic name");
		var parts = stringToPath(name), intrinsicBaseName = parts.length > 0 ? parts[0] : "", intrinsic = getBaseIntrinsic("%" + intrinsicBaseName + "%", allowMissing), intrinsicRealName = intrinsic.name, value = intrinsic.value, skipFurtherCaching = !1, alias = intrinsic.alias;
		alias && (intrinsicBaseName = alias[0], $spliceApply(parts, $concat([0, 1], alias)));
		for (var i = 1, isOwn = !0; i < parts.length; i += 1) {
			var part = parts[i], first = $strSlice(part, 0, 1), last = $strSlice(part, -1);
			if ((first === "\"" || first === "'" || first === "`" || last === "\"" || last === "'" || last === "`") && first !== last) throw new $SyntaxError("property names with quotes must have matching quotes");
			if (part !== "constructor" && isOwn || (skipFurtherCaching = !0), intrinsicBaseName += "." + part, intrinsicRealName = "%" + intrinsicBaseName + "%", hasOwn(INTRINSICS, intrinsicRealName)) value = INTRINSICS[intrinsicRealName];
			else if (value != null) {
				if (!(part in value)) {
					if (!allowMissing) throw new $TypeError("base intrinsic for " + name + " exists, but the property is not available.");
					return;
				}
				if ($gOPD && i + 1 >= parts.length) {
					var desc = $gOPD(value, part);
					isOwn = !!desc, value = isOwn && "get" in desc && !("originalValue" in desc.get) ? desc.get : value[part];
				} else isOwn = hasOwn(value, part), value = value[part];
				isOwn && !skipFurtherCaching && (INTRINSICS[intrinsicRealName] = value);
			}
		}
		return value;
	};
})), require_define_data_property = __commonJSMin(((exports, module) => {
	var $defineProperty = require_es_define_property(), $SyntaxError = require_syntax(), $TypeError = require_type(), gopd = require_gopd();
	module.exports = function(obj, property, value) {
		if (!obj || typeof obj != "object" && typeof obj != "function") throw new $TypeError("`obj` must be an object or a function`");
		if (typeof property != "string" && typeof property != "symbol") throw new $TypeError("`property` must be a string or a symbol`");
		if (arguments.length > 3 && typeof arguments[3] != "boolean" && arguments[3] !== null) throw new $TypeError("`nonEnumerable`, if provided, must be a boolean or null");
		if (arguments.length > 4 && typeof arguments[4] != "boolean" && arguments[4] !== null) throw new $TypeError("`nonWritable`, if provided, must be a boolean or null");
		if (arguments.length > 5 && typeof arguments[5] != "boolean" && arguments[5] !== null) throw new $TypeError("`nonConfigurable`, if provided, must be a boolean or null");
		if (arguments.length > 6 && typeof arguments[6] != "boolean") throw new $TypeError("`loose`, if provided, must be a boolean");
		var nonEnumerable = arguments.length > 3 ? arguments[3] : null, nonWritable = arguments.length > 4 ? arguments[4] : null, nonConfigurable = arguments.length > 5 ? arguments[5] : null, loose = arguments.length > 6 && arguments[6], desc = !!gopd && gopd(obj, property);
		if ($defineProperty) $defineProperty(obj, property, {
			configurable: nonConfigurable === null && desc ? desc.configurable : !nonConfigurable,
			enumerable: nonEnumerable === null && desc ? desc.enumerable : !nonEnumerable,
			value,
			writable: nonWritable === null && desc ? desc.writable : !nonWritable
		});
		else if (loose || !nonEnumerable && !nonWritable && !nonConfigurable) obj[property] = value;
		else throw new $SyntaxError("This environment does not support defining a property as non-configurable, non-writable, or non-enumerable.");
	};
})), require_has_property_descriptors = __commonJSMin(((exports, module) => {
	var $defineProperty = require_es_define_property(), hasPropertyDescriptors = function() {
		return !!$defineProperty;
	};
	hasPropertyDescriptors.hasArrayLengthDefineBug = function() {
		if (!$defineProperty) return null;
		try {
			return $defineProperty([], "length", { value: 1 }).length !== 1;
		} catch {
			return !0;
		}
	}, module.exports = hasPropertyDescriptors;
})), require_set_function_length = __commonJSMin(((exports, module) => {
	var GetIntrinsic = require_get_intrinsic(), define = require_define_data_property(), hasDescriptors = require_has_property_descriptors()(), gOPD = require_gopd(), $TypeError = require_type(), $floor = GetIntrinsic("%Math.floor%");
	module.exports = function(fn, length) {
		if (typeof fn != "function") throw new $TypeError("`fn` is not a function");
		if (typeof length != "number" || length < 0 || length > 0xffffffff || $floor(length) !== length) throw new $TypeError("`length` must be a positive 32-bit integer");
		var loose = arguments.length > 2 && !!arguments[2], functionLengthIsConfigurable = !0, functionLengthIsWritable = !0;
		if ("length" in fn && gOPD) {
			var desc = gOPD(fn, "length");
			desc && !desc.configurable && (functionLengthIsConfigurable = !1), desc && !desc.writable && (functionLengthIsWritable = !1);
		}
		return (functionLengthIsConfigurable || functionLengthIsWritable || !loose) && (hasDescriptors ? define(fn, "length", length, !0, !0) : define(fn, "length", length)), fn;
	};
})), require_applyBind = __commonJSMin(((exports, module) => {
	var bind = require_function_bind(), $apply = require_functionApply(), actualApply = require_actualApply();
	module.exports = function() {
		return actualApply(bind, $apply, arguments);
	};
})), require_call_bind = __commonJSMin(((exports, module) => {
	var setFunctionLength = require_set_function_length(), $defineProperty = require_es_define_property(), callBindBasic = require_call_bind_apply_helpers(), applyBind = require_applyBind();
	module.exports = function(originalFunction) {
		var func = callBindBasic(arguments), adjustedLength = 1 + originalFunction.length - (arguments.length - 1);
		return setFunctionLength(func, adjustedLength > 0 ? adjustedLength : 0, !0);
	}, $defineProperty ? $defineProperty(module.exports, "apply", { value: applyBind }) : module.exports.apply = applyBind;
})), require_call_bound = __commonJSMin(((exports, module) => {
	var GetIntrinsic = require_get_intrinsic(), callBindBasic = require_call_bind_apply_helpers(), $indexOf = callBindBasic([GetIntrinsic("%String.prototype.indexOf%")]);
	module.exports = function(name, allowMissing) {
		var intrinsic = GetIntrinsic(name, !!allowMissing);
		return typeof intrinsic == "function" && $indexOf(name, ".prototype.") > -1 ? callBindBasic([intrinsic]) : intrinsic;
	};
})), require_shams = __commonJSMin(((exports, module) => {
	var hasSymbols = require_shams$1();
	module.exports = function() {
		return hasSymbols() && !!Symbol.toStringTag;
	};
})), require_which_typed_array = __commonJSMin(((exports, module) => {
	var forEach = require_for_each(), availableTypedArrays = require_available_typed_arrays(), callBind = require_call_bind(), callBound = require_call_bound(), gOPD = require_gopd(), getProto = require_get_proto(), $toString = callBound("Object.prototype.toString"), hasToStringTag = require_shams()(), g = typeof globalThis > "u" ? global : globalThis, typedArrays = availableTypedArrays(), $slice = callBound("String.prototype.slice"), $indexOf = callBound("Array.prototype.indexOf", !0) || function(array, value) {
		for (var i = 0; i < array.length; i += 1) if (array[i] === value) return i;
		return -1;
	}, cache = { __proto__: null };
	hasToStringTag && gOPD && getProto ? forEach(typedArrays, function(typedArray) {
		var arr = new g[typedArray]();
		if (Symbol.toStringTag in arr && getProto) {
			var proto = getProto(arr), descriptor = gOPD(proto, Symbol.toStringTag);
			if (!descriptor && proto && (descriptor = gOPD(getProto(proto), Symbol.toStringTag)), descriptor && descriptor.get) {
				var bound = callBind(descriptor.get);
				cache["$" + typedArray] = bound;
			}
		}
	}) : forEach(typedArrays, function(typedArray) {
		var arr = new g[typedArray](), fn = arr.slice || arr.set;
		if (fn) {
			var bound = callBind(fn);
			cache["$" + typedArray] = bound;
		}
	});
	function tryTypedArrays(value) {
		var found = !1;
		return forEach(cache, function(getter, typedArray) {
			if (!found) try {
				"$" + getter(value) === typedArray && (found = $slice(typedArray, 1));
			} catch {}
		}), found;
	}
	function trySlices(value) {
		var found = !1;
		return forEach(cache, function(getter, name) {
			if (!found) try {
				getter(value), found = $slice(name, 1);
			} catch {}
		}), found;
	}
	module.exports = function(value) {
		if (!value || typeof value != "object") return !1;
		if (!hasToStringTag) {
			var tag = $slice($toString(value), 8, -1);
			return function(tag) {
				return $indexOf(typedArrays, tag) > -1;
			}(tag) ? tag : tag === "Object" && trySlices(value);
		}
		return gOPD ? tryTypedArrays(value) : null;
	};
})), require_isarray = __commonJSMin(((exports, module) => {
	var toString = {}.toString;
	module.exports = Array.isArray || function(arr) {
		return toString.call(arr) == "[object Array]";
	};
})), require_is_typed_array = __commonJSMin(((exports, module) => {
	var whichTypedArray = require_which_typed_array();
	module.exports = function(value) {
		return !!whichTypedArray(value);
	};
})), require_typed_array_buffer = __commonJSMin(((exports, module) => {
	var $TypeError = require_type(), $typedArrayBuffer = require_call_bound()("TypedArray.prototype.buffer", !0), isTypedArray = require_is_typed_array();
	module.exports = $typedArrayBuffer || function(x) {
		if (!isTypedArray(x)) throw new $TypeError("Not a Typed Array");
		return x.buffer;
	};
})), require_mkdirp = __commonJSMin(((exports, module) => {
	var path = __require()("path"), fs = __require()("fs"), _0777 = 511;
	module.exports = mkdirP.mkdirp = mkdirP.mkdirP = mkdirP;
	function mkdirP(p, opts, f, made) {
		typeof opts == "function" ? (f = opts, opts = {}) : opts && typeof opts == "object" || (opts = { mode: opts });
		var mode = opts.mode, xfs = opts.fs || fs;
		mode === void 0 && (mode = _0777), made ||= null;
		var cb = f || function() {};
		p = path.resolve(p), xfs.mkdir(p, mode, function(er) {
			if (!er) return made ||= p, cb(null, made);
			if (er.code === "ENOENT") {
				if (path.dirname(p) === p) return cb(er);
				mkdirP(path.dirname(p), opts, function(er, made) {
					er ? cb(er, made) : mkdirP(p, opts, cb, made);
				});
			} else xfs.stat(p, function(er2, stat) {
				er2 || !stat.isDirectory() ? cb(er, made) : cb(null, made);
			});
		});
	}
	mkdirP.sync = function sync(p, opts, made) {
		opts && typeof opts == "object" || (opts = { mode: opts });
		var mode = opts.mode, xfs = opts.fs || fs;
		mode === void 0 && (mode = _0777), made ||= null, p = path.resolve(p);
		try {
			xfs.mkdirSync(p, mode), made ||= p;
		} catch (err0) {
			if (err0.code === "ENOENT") made = sync(path.dirname(p), opts, made), sync(p, opts, made);
			else {
				var stat;
				try {
					stat = xfs.statSync(p);
				} catch {
					throw err0;
				}
				if (!stat.isDirectory()) throw err0;
			}
		}
		return made;
	};
}));
export { require_available_typed_arrays as A, require_max as C, require_syntax as D, require_type as E, require_node as F, require_inherits as I, require_util as L, require_for_each as M, require_is_callable as N, require_range as O, require_safe_buffer as P, require_process_nextick_args as R, require_min as S, require_abs as T, require_shams$1 as _, require_which_typed_array as a, require_isNaN as b, require_call_bind as c, require_get_intrinsic as d, require_hasown as f, require_has_symbols as g, require_get_proto as h, require_isarray as i, require_possible_typed_array_names as j, require_es_object_atoms as k, require_has_property_descriptors as l, require_async_function as m, require_typed_array_buffer as n, require_shams as o, require_generator_function as p, require_is_typed_array as r, require_call_bound as s, require_mkdirp as t, require_define_data_property as u, require_es_define_property as v, require_floor as w, require_pow as x, require_gopd as y, require_graceful_fs as z };
