import { a as __toESM, n as __esmMin, t as __commonJSMin } from "./rolldown-runtime.js";
import fs, { readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { n as init_main, r as parse } from "./jsonc-parser-lib-esm-main.js";
import { createRequire as __createRequire } from "node:module";
function __require() {
	let require = __createRequire(import.meta.url);
	return __require = () => require, require;
}
// node_modules/crypt/crypt.js
var require_crypt = __commonJSMin(((exports, module) => {
	(function() {
		var base64map = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/", crypt = {
			rotl: function(n, b) {
				return n << b | n >>> 32 - b;
			},
			rotr: function(n, b) {
				return n << 32 - b | n >>> b;
			},
			endian: function(n) {
				if (n.constructor == Number) return crypt.rotl(n, 8) & 0xff00ff | crypt.rotl(n, 24) & 0xff00ff00;
				for (var i = 0; i < n.length; i++) n[i] = crypt.endian(n[i]);
				return n;
			},
			randomBytes: function(n) {
				for (var bytes = []; n > 0; n--) bytes.push(Math.floor(Math.random() * 256));
				return bytes;
			},
			bytesToWords: function(bytes) {
				for (var words = [], i = 0, b = 0; i < bytes.length; i++, b += 8) words[b >>> 5] |= bytes[i] << 24 - b % 32;
				return words;
			},
			wordsToBytes: function(words) {
				for (var bytes = [], b = 0; b < words.length * 32; b += 8) bytes.push(words[b >>> 5] >>> 24 - b % 32 & 255);
				return bytes;
			},
			bytesToHex: function(bytes) {
				for (var hex = [], i = 0; i < bytes.length; i++) hex.push((bytes[i] >>> 4).toString(16)), hex.push((bytes[i] & 15).toString(16));
				return hex.join("");
			},
			hexToBytes: function(hex) {
				for (var bytes = [], c = 0; c < hex.length; c += 2) bytes.push(parseInt(hex.substr(c, 2), 16));
				return bytes;
			},
			bytesToBase64: function(bytes) {
				for (var base64 = [], i = 0; i < bytes.length; i += 3) for (var triplet = bytes[i] << 16 | bytes[i + 1] << 8 | bytes[i + 2], j = 0; j < 4; j++) i * 8 + j * 6 <= bytes.length * 8 ? base64.push(base64map.charAt(triplet >>> 6 * (3 - j) & 63)) : base64.push("=");
				return base64.join("");
			},
			base64ToBytes: function(base64) {
				base64 = base64.replace(/[^A-Z0-9+\/]/gi, "");
				for (var bytes = [], i = 0, imod4 = 0; i < base64.length; imod4 = ++i % 4) imod4 != 0 && bytes.push((base64map.indexOf(base64.charAt(i - 1)) & 2 ** (-2 * imod4 + 8) - 1) << imod4 * 2 | base64map.indexOf(base64.charAt(i)) >>> 6 - imod4 * 2);
				return bytes;
			}
		};
		module.exports = crypt;
	})();
})), require_charenc = __commonJSMin(((exports, module) => {
	var charenc = {
		utf8: {
			stringToBytes: function(str) {
				return charenc.bin.stringToBytes(unescape(encodeURIComponent(str)));
			},
			bytesToString: function(bytes) {
				return decodeURIComponent(escape(charenc.bin.bytesToString(bytes)));
			}
		},
		bin: {
			stringToBytes: function(str) {
				for (var bytes = [], i = 0; i < str.length; i++) bytes.push(str.charCodeAt(i) & 255);
				return bytes;
			},
			bytesToString: function(bytes) {
				for (var str = [], i = 0; i < bytes.length; i++) str.push(String.fromCharCode(bytes[i]));
				return str.join("");
			}
		}
	};
	module.exports = charenc;
})), require_is_buffer = __commonJSMin(((exports, module) => {
	module.exports = function(obj) {
		return obj != null && (isBuffer(obj) || typeof obj.readFloatLE == "function" && typeof obj.slice == "function" && isBuffer(obj.slice(0, 0)) || !!obj._isBuffer);
	};
	function isBuffer(obj) {
		return !!obj.constructor && typeof obj.constructor.isBuffer == "function" && obj.constructor.isBuffer(obj);
	}
})), require_md5 = __commonJSMin(((exports, module) => {
	(function() {
		var crypt = require_crypt(), utf8 = require_charenc().utf8, isBuffer = require_is_buffer(), bin = require_charenc().bin, md5 = function(message, options) {
			message.constructor == String ? message = options && options.encoding === "binary" ? bin.stringToBytes(message) : utf8.stringToBytes(message) : isBuffer(message) ? message = Array.prototype.slice.call(message, 0) : !Array.isArray(message) && message.constructor !== Uint8Array && (message = message.toString());
			for (var m = crypt.bytesToWords(message), l = message.length * 8, a = 0x67452301, b = -271733879, c = -0x67452302, d = 271733878, i = 0; i < m.length; i++) m[i] = (m[i] << 8 | m[i] >>> 24) & 0xff00ff | (m[i] << 24 | m[i] >>> 8) & 0xff00ff00;
			m[l >>> 5] |= 128 << l % 32, m[(l + 64 >>> 9 << 4) + 14] = l;
			for (var FF = md5._ff, GG = md5._gg, HH = md5._hh, II = md5._ii, i = 0; i < m.length; i += 16) {
				var aa = a, bb = b, cc = c, dd = d;
				a = FF(a, b, c, d, m[i + 0], 7, -680876936), d = FF(d, a, b, c, m[i + 1], 12, -389564586), c = FF(c, d, a, b, m[i + 2], 17, 606105819), b = FF(b, c, d, a, m[i + 3], 22, -0x3e423112), a = FF(a, b, c, d, m[i + 4], 7, -0xa83f051), d = FF(d, a, b, c, m[i + 5], 12, 0x4787c62a), c = FF(c, d, a, b, m[i + 6], 17, -0x57cfb9ed), b = FF(b, c, d, a, m[i + 7], 22, -45705983), a = FF(a, b, c, d, m[i + 8], 7, 0x698098d8), d = FF(d, a, b, c, m[i + 9], 12, -0x74bb0851), c = FF(c, d, a, b, m[i + 10], 17, -42063), b = FF(b, c, d, a, m[i + 11], 22, -0x76a32842), a = FF(a, b, c, d, m[i + 12], 7, 0x6b901122), d = FF(d, a, b, c, m[i + 13], 12, -40341101), c = FF(c, d, a, b, m[i + 14], 17, -0x5986bc72), b = FF(b, c, d, a, m[i + 15], 22, 0x49b40821), a = GG(a, b, c, d, m[i + 1], 5, -0x9e1da9e), d = GG(d, a, b, c, m[i + 6], 9, -0x3fbf4cc0), c = GG(c, d, a, b, m[i + 11], 14, 643717713), b = GG(b, c, d, a, m[i + 0], 20, -373897302), a = GG(a, b, c, d, m[i + 5], 5, -701558691), d = GG(d, a, b, c, m[i + 10], 9, 38016083), c = GG(c, d, a, b, m[i + 15], 14, -660478335), b = GG(b, c, d, a, m[i + 4], 20, -405537848), a = GG(a, b, c, d, m[i + 9], 5, 568446438), d = GG(d, a, b, c, m[i + 14], 9, -0x3cc8f82a), c = GG(c, d, a, b, m[i + 3], 14, -0xb2af279), b = GG(b, c, d, a, m[i + 8], 20, 0x455a14ed), a = GG(a, b, c, d, m[i + 13], 5, -0x561c16fb), d = GG(d, a, b, c, m[i + 2], 9, -51403784), c = GG(c, d, a, b, m[i + 7], 14, 0x676f02d9), b = GG(b, c, d, a, m[i + 12], 20, -0x72d5b376), a = HH(a, b, c, d, m[i + 5], 4, -378558), d = HH(d, a, b, c, m[i + 8], 11, -0x788e097f), c = HH(c, d, a, b, m[i + 11], 16, 0x6d9d6122), b = HH(b, c, d, a, m[i + 14], 23, -35309556), a = HH(a, b, c, d, m[i + 1], 4, -0x5b4115bc), d = HH(d, a, b, c, m[i + 4], 11, 0x4bdecfa9), c = HH(c, d, a, b, m[i + 7], 16, -0x944b4a0), b = HH(b, c, d, a, m[i + 10], 23, -0x41404390), a = HH(a, b, c, d, m[i + 13], 4, 681279174), d = HH(d, a, b, c, m[i + 0], 11, -358537222), c = HH(c, d, a, b, m[i + 3], 16, -722521979), b = HH(b, c, d, a, m[i + 6], 23, 76029189), a = HH(a, b, c, d, m[i + 9], 4, -640364487), d = HH(d, a, b, c, m[i + 12], 11, -421815835), c = HH(c, d, a, b, m[i + 15], 16, 530742520), b = HH(b, c, d, a, m[i + 2], 23, -995338651), a = II(a, b, c, d, m[i + 0], 6, -0xbd6ddbc), d = II(d, a, b, c, m[i + 7], 10, 0x432aff97), c = II(c, d, a, b, m[i + 14], 15, -0x546bdc59), b = II(b, c, d, a, m[i + 5], 21, -57434055), a = II(a, b, c, d, m[i + 12], 6, 0x655b59c3), d = II(d, a, b, c, m[i + 3], 10, -0x70f3336e), c = II(c, d, a, b, m[i + 10], 15, -1051523), b = II(b, c, d, a, m[i + 1], 21, -0x7a7ba22f), a = II(a, b, c, d, m[i + 8], 6, 0x6fa87e4f), d = II(d, a, b, c, m[i + 15], 10, -30611744), c = II(c, d, a, b, m[i + 6], 15, -0x5cfebcec), b = II(b, c, d, a, m[i + 13], 21, 0x4e0811a1), a = II(a, b, c, d, m[i + 4], 6, -0x8ac817e), d = II(d, a, b, c, m[i + 11], 10, -0x42c50dcb), c = II(c, d, a, b, m[i + 2], 15, 718787259), b = II(b, c, d, a, m[i + 9], 21, -343485551), a = a + aa >>> 0, b = b + bb >>> 0, c = c + cc >>> 0, d = d + dd >>> 0;
			}
			return crypt.endian([
				a,
				b,
				c,
				d
			]);
		};
		md5._ff = function(a, b, c, d, x, s, t) {
			var n = a + (b & c | ~b & d) + (x >>> 0) + t;
			return (n << s | n >>> 32 - s) + b;
		}, md5._gg = function(a, b, c, d, x, s, t) {
			var n = a + (b & d | c & ~d) + (x >>> 0) + t;
			return (n << s | n >>> 32 - s) + b;
		}, md5._hh = function(a, b, c, d, x, s, t) {
			var n = a + (b ^ c ^ d) + (x >>> 0) + t;
			return (n << s | n >>> 32 - s) + b;
		}, md5._ii = function(a, b, c, d, x, s, t) {
			var n = a + (c ^ (b | ~d)) + (x >>> 0) + t;
			return (n << s | n >>> 32 - s) + b;
		}, md5._blocksize = 16, md5._digestsize = 16, module.exports = function(message, options) {
			if (message == null) throw Error("Illegal argument " + message);
			var digestbytes = crypt.wordsToBytes(md5(message, options));
			return options && options.asBytes ? digestbytes : options && options.asString ? bin.bytesToString(digestbytes) : crypt.bytesToHex(digestbytes);
		};
	})();
})), require_array = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.splitWhen = exports.flatten = void 0, exports.flatten = function(items) {
		return items.reduce((collection, item) => [].concat(collection, item), []);
	}, exports.splitWhen = function(items, predicate) {
		let result = [[]], groupIndex = 0;
		for (let item of items) predicate(item) ? (groupIndex++, result[groupIndex] = []) : result[groupIndex].push(item);
		return result;
	};
})), require_errno = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.isEnoentCodeError = void 0, exports.isEnoentCodeError = function(error) {
		return error.code === "ENOENT";
	};
})), require_fs$3 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.createDirentFromStats = void 0;
	var DirentFromStats = class {
		constructor(name, stats) {
			this.name = name, this.isBlockDevice = stats.isBlockDevice.bind(stats), this.isCharacterDevice = stats.isCharacterDevice.bind(stats), this.isDirectory = stats.isDirectory.bind(stats), this.isFIFO = stats.isFIFO.bind(stats), this.isFile = stats.isFile.bind(stats), this.isSocket = stats.isSocket.bind(stats), this.isSymbolicLink = stats.isSymbolicLink.bind(stats);
		}
	};
	exports.createDirentFromStats = function(name, stats) {
		return new DirentFromStats(name, stats);
	};
})), require_path = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.convertPosixPathToPattern = exports.convertWindowsPathToPattern = exports.convertPathToPattern = exports.escapePosixPath = exports.escapeWindowsPath = exports.escape = exports.removeLeadingDotSegment = exports.makeAbsolute = exports.unixify = void 0;
	let os = __require()("os"), path = __require()("path"), IS_WINDOWS_PLATFORM = os.platform() === "win32", POSIX_UNESCAPED_GLOB_SYMBOLS_RE = /(\\?)([()*?[\]{|}]|^!|[!+@](?=\()|\\(?![!()*+?@[\]{|}]))/g, WINDOWS_UNESCAPED_GLOB_SYMBOLS_RE = /(\\?)([()[\]{}]|^!|[!+@](?=\())/g, DOS_DEVICE_PATH_RE = /^\\\\([.?])/, WINDOWS_BACKSLASHES_RE = /\\(?![!()+@[\]{}])/g;
	exports.unixify = function(filepath) {
		return filepath.replace(/\\/g, "/");
	}, exports.makeAbsolute = function(cwd, filepath) {
		return path.resolve(cwd, filepath);
	}, exports.removeLeadingDotSegment = function(entry) {
		if (entry.charAt(0) === ".") {
			let secondCharactery = entry.charAt(1);
			if (secondCharactery === "/" || secondCharactery === "\\") return entry.slice(2);
		}
		return entry;
	}, exports.escape = IS_WINDOWS_PLATFORM ? escapeWindowsPath : escapePosixPath;
	function escapeWindowsPath(pattern) {
		return pattern.replace(WINDOWS_UNESCAPED_GLOB_SYMBOLS_RE, "\\$2");
	}
	exports.escapeWindowsPath = escapeWindowsPath;
	function escapePosixPath(pattern) {
		return pattern.replace(POSIX_UNESCAPED_GLOB_SYMBOLS_RE, "\\$2");
	}
	exports.escapePosixPath = escapePosixPath, exports.convertPathToPattern = IS_WINDOWS_PLATFORM ? convertWindowsPathToPattern : convertPosixPathToPattern;
	function convertWindowsPathToPattern(filepath) {
		return escapeWindowsPath(filepath).replace(DOS_DEVICE_PATH_RE, "//$1").replace(WINDOWS_BACKSLASHES_RE, "/");
	}
	exports.convertWindowsPathToPattern = convertWindowsPathToPattern;
	function convertPosixPathToPattern(filepath) {
		return escapePosixPath(filepath);
	}
	exports.convertPosixPathToPattern = convertPosixPathToPattern;
})), require_is_extglob = __commonJSMin(((exports, module) => {
	module.exports = function(str) {
		if (typeof str != "string" || str === "") return !1;
		for (var match; match = /(\\).|([@?!+*]\(.*\))/g.exec(str);) {
			if (match[2]) return !0;
			str = str.slice(match.index + match[0].length);
		}
		return !1;
	};
})), require_is_glob = __commonJSMin(((exports, module) => {
	var isExtglob = require_is_extglob(), chars = {
		"{": "}",
		"(": ")",
		"[": "]"
	}, strictCheck = function(str) {
		if (str[0] === "!") return !0;
		for (var index = 0, pipeIndex = -2, closeSquareIndex = -2, closeCurlyIndex = -2, closeParenIndex = -2, backSlashIndex = -2; index < str.length;) {
			if (str[index] === "*" || str[index + 1] === "?" && /[\].+)]/.test(str[index]) || closeSquareIndex !== -1 && str[index] === "[" && str[index + 1] !== "]" && (closeSquareIndex < index && (closeSquareIndex = str.indexOf("]", index)), closeSquareIndex > index && (backSlashIndex === -1 || backSlashIndex > closeSquareIndex || (backSlashIndex = str.indexOf("\\", index)) === -1 || backSlashIndex > closeSquareIndex)) || closeCurlyIndex !== -1 && str[index] === "{" && str[index + 1] !== "}" && (closeCurlyIndex = str.indexOf("}", index)) > index && ((backSlashIndex = str.indexOf("\\", index)) === -1 || backSlashIndex > closeCurlyIndex) || closeParenIndex !== -1 && str[index] === "(" && str[index + 1] === "?" && /[:!=]/.test(str[index + 2]) && str[index + 3] !== ")" && (closeParenIndex = str.indexOf(")", index)) > index && ((backSlashIndex = str.indexOf("\\", index)) === -1 || backSlashIndex > closeParenIndex) || pipeIndex !== -1 && str[index] === "(" && str[index + 1] !== "|" && (pipeIndex < index && (pipeIndex = str.indexOf("|", index)), pipeIndex !== -1 && str[pipeIndex + 1] !== ")" && (closeParenIndex = str.indexOf(")", pipeIndex)) > pipeIndex && ((backSlashIndex = str.indexOf("\\", pipeIndex)) === -1 || backSlashIndex > closeParenIndex))) return !0;
			if (str[index] === "\\") {
				var open = str[index + 1];
				index += 2;
				var close = chars[open];
				if (close) {
					var n = str.indexOf(close, index);
					n !== -1 && (index = n + 1);
				}
				if (str[index] === "!") return !0;
			} else index++;
		}
		return !1;
	}, relaxedCheck = function(str) {
		if (str[0] === "!") return !0;
		for (var index = 0; index < str.length;) {
			if (/[*?{}()[\]]/.test(str[index])) return !0;
			if (str[index] === "\\") {
				var open = str[index + 1];
				index += 2;
				var close = chars[open];
				if (close) {
					var n = str.indexOf(close, index);
					n !== -1 && (index = n + 1);
				}
				if (str[index] === "!") return !0;
			} else index++;
		}
		return !1;
	};
	module.exports = function(str, options) {
		if (typeof str != "string" || str === "") return !1;
		if (isExtglob(str)) return !0;
		var check = strictCheck;
		return options && options.strict === !1 && (check = relaxedCheck), check(str);
	};
})), require_glob_parent = __commonJSMin(((exports, module) => {
	var isGlob = require_is_glob(), pathPosixDirname = __require()("path").posix.dirname, isWin32 = __require()("os").platform() === "win32", slash = "/", backslash = /\\/g, enclosure = /[\{\[].*[\}\]]$/, globby = /(^|[^\\])([\{\[]|\([^\)]+$)/, escaped = /\\([\!\*\?\|\[\]\(\)\{\}])/g;
	module.exports = function(str, opts) {
		Object.assign({ flipBackslashes: !0 }, opts).flipBackslashes && isWin32 && str.indexOf(slash) < 0 && (str = str.replace(backslash, slash)), enclosure.test(str) && (str += slash), str += "a";
		do
			str = pathPosixDirname(str);
		while (isGlob(str) || globby.test(str));
		return str.replace(escaped, "$1");
	};
})), require_utils$3 = __commonJSMin(((exports) => {
	exports.isInteger = (num) => typeof num == "number" ? Number.isInteger(num) : typeof num == "string" && num.trim() !== "" && Number.isInteger(Number(num)), exports.find = (node, type) => node.nodes.find((node) => node.type === type), exports.exceedsLimit = (min, max, step = 1, limit) => limit === !1 || !exports.isInteger(min) || !exports.isInteger(max) ? !1 : (Number(max) - Number(min)) / Number(step) >= limit, exports.escapeNode = (block, n = 0, type) => {
		let node = block.nodes[n];
		node && (type && node.type === type || node.type === "open" || node.type === "close") && node.escaped !== !0 && (node.value = "\\" + node.value, node.escaped = !0);
	}, exports.encloseBrace = (node) => node.type === "brace" ? node.commas >> 0 + node.ranges | 0 ? !1 : (node.invalid = !0, !0) : !1, exports.isInvalidBrace = (block) => block.type === "brace" ? block.invalid === !0 || block.dollar ? !0 : !(block.commas >> 0 + block.ranges | 0) || block.open !== !0 || block.close !== !0 ? (block.invalid = !0, !0) : !1 : !1, exports.isOpenOrClose = (node) => node.type === "open" || node.type === "close" || node.open === !0 || node.close === !0, exports.reduce = (nodes) => nodes.reduce((acc, node) => (node.type === "text" && acc.push(node.value), node.type === "range" && (node.type = "text"), acc), []), exports.flatten = (...args) => {
		let result = [], flat = (arr) => {
			for (let i = 0; i < arr.length; i++) {
				let ele = arr[i];
				Array.isArray(ele) ? flat(ele) : ele !== void 0 && result.push(ele);
			}
			return result;
		};
		return flat(args), result;
	};
})), require_stringify = __commonJSMin(((exports, module) => {
	let utils = require_utils$3();
	module.exports = (ast, options = {}) => {
		let stringify = (node, parent = {}) => {
			let invalidBlock = options.escapeInvalid && utils.isInvalidBrace(parent), invalidNode = node.invalid === !0 && options.escapeInvalid === !0, output = "";
			if (node.value) return (invalidBlock || invalidNode) && utils.isOpenOrClose(node) ? "\\" + node.value : node.value;
			if (node.value) return node.value;
			if (node.nodes) for (let child of node.nodes) output += stringify(child);
			return output;
		};
		return stringify(ast);
	};
})), require_is_number = __commonJSMin(((exports, module) => {
	module.exports = function(num) {
		return typeof num == "number" ? num - num === 0 : typeof num == "string" && num.trim() !== "" ? Number.isFinite ? Number.isFinite(+num) : isFinite(+num) : !1;
	};
})), require_to_regex_range = __commonJSMin(((exports, module) => {
	let isNumber = require_is_number(), toRegexRange = (min, max, options) => {
		if (isNumber(min) === !1) throw TypeError("toRegexRange: expected the first argument to be a number");
		if (max === void 0 || min === max) return String(min);
		if (isNumber(max) === !1) throw TypeError("toRegexRange: expected the second argument to be a number.");
		let opts = {
			relaxZeros: !0,
			...options
		};
		typeof opts.strictZeros == "boolean" && (opts.relaxZeros = opts.strictZeros === !1);
		let relax = String(opts.relaxZeros), shorthand = String(opts.shorthand), capture = String(opts.capture), wrap = String(opts.wrap), cacheKey = min + ":" + max + "=" + relax + shorthand + capture + wrap;
		if (toRegexRange.cache.hasOwnProperty(cacheKey)) return toRegexRange.cache[cacheKey].result;
		let a = Math.min(min, max), b = Math.max(min, max);
		if (Math.abs(a - b) === 1) {
			let result = min + "|" + max;
			return opts.capture ? `(${result})` : opts.wrap === !1 ? result : `(?:${result})`;
		}
		let isPadded = hasPadding(min) || hasPadding(max), state = {
			min,
			max,
			a,
			b
		}, positives = [], negatives = [];
		return isPadded && (state.isPadded = isPadded, state.maxLen = String(state.max).length), a < 0 && (negatives = splitToPatterns(b < 0 ? Math.abs(b) : 1, Math.abs(a), state, opts), a = state.a = 0), b >= 0 && (positives = splitToPatterns(a, b, state, opts)), state.negatives = negatives, state.positives = positives, state.result = function(neg, pos, options) {
			let onlyNegative = filterPatterns(neg, pos, "-", !1, options) || [], onlyPositive = filterPatterns(pos, neg, "", !1, options) || [], intersected = filterPatterns(neg, pos, "-?", !0, options) || [];
			return onlyNegative.concat(intersected).concat(onlyPositive).join("|");
		}(negatives, positives, opts), opts.capture === !0 ? state.result = `(${state.result})` : opts.wrap !== !1 && positives.length + negatives.length > 1 && (state.result = `(?:${state.result})`), toRegexRange.cache[cacheKey] = state, state.result;
	};
	function splitToRanges(min, max) {
		let nines = 1, zeros = 1, stop = countNines(min, nines), stops = new Set([max]);
		for (; min <= stop && stop <= max;) stops.add(stop), nines += 1, stop = countNines(min, nines);
		for (stop = countZeros(max + 1, zeros) - 1; min < stop && stop <= max;) stops.add(stop), zeros += 1, stop = countZeros(max + 1, zeros) - 1;
		return (stops = [...stops]).sort(compare), stops;
	}
	function rangeToPattern(start, stop, options) {
		if (start === stop) return {
			pattern: start,
			count: [],
			digits: 0
		};
		let zipped = zip(start, stop), digits = zipped.length, pattern = "", count = 0;
		for (let i = 0; i < digits; i++) {
			let [startDigit, stopDigit] = zipped[i];
			startDigit === stopDigit ? pattern += startDigit : startDigit !== "0" || stopDigit !== "9" ? pattern += toCharacterClass(startDigit, stopDigit, options) : count++;
		}
		return count && (pattern += options.shorthand === !0 ? "\\d" : "[0-9]"), {
			pattern,
			count: [count],
			digits
		};
	}
	function splitToPatterns(min, max, tok, options) {
		let ranges = splitToRanges(min, max), tokens = [], start = min, prev;
		for (let i = 0; i < ranges.length; i++) {
			let max = ranges[i], obj = rangeToPattern(String(start), String(max), options), zeros = "";
			!tok.isPadded && prev && prev.pattern === obj.pattern ? (prev.count.length > 1 && prev.count.pop(), prev.count.push(obj.count[0]), prev.string = prev.pattern + toQuantifier(prev.count), start = max + 1) : (tok.isPadded && (zeros = padZeros(max, tok, options)), obj.string = zeros + obj.pattern + toQuantifier(obj.count), tokens.push(obj), start = max + 1, prev = obj);
		}
		return tokens;
	}
	function filterPatterns(arr, comparison, prefix, intersection, options) {
		let result = [];
		for (let ele of arr) {
			let { string } = ele;
			!intersection && !contains(comparison, "string", string) && result.push(prefix + string), intersection && contains(comparison, "string", string) && result.push(prefix + string);
		}
		return result;
	}
	function zip(a, b) {
		let arr = [];
		for (let i = 0; i < a.length; i++) arr.push([a[i], b[i]]);
		return arr;
	}
	function compare(a, b) {
		return a > b ? 1 : b > a ? -1 : 0;
	}
	function contains(arr, key, val) {
		return arr.some((ele) => ele[key] === val);
	}
	function countNines(min, len) {
		return Number(String(min).slice(0, -len) + "9".repeat(len));
	}
	function countZeros(integer, zeros) {
		return integer - integer % 10 ** zeros;
	}
	function toQuantifier(digits) {
		let [start = 0, stop = ""] = digits;
		return stop || start > 1 ? `{${start + (stop ? "," + stop : "")}}` : "";
	}
	function toCharacterClass(a, b, options) {
		return `[${a}${b - a === 1 ? "" : "-"}${b}]`;
	}
	function hasPadding(str) {
		return /^-?(0+)\d/.test(str);
	}
	function padZeros(value, tok, options) {
		if (!tok.isPadded) return value;
		let diff = Math.abs(tok.maxLen - String(value).length), relax = options.relaxZeros !== !1;
		switch (diff) {
			case 0: return "";
			case 1: return relax ? "0?" : "0";
			case 2: return relax ? "0{0,2}" : "00";
			default: return relax ? `0{0,${diff}}` : `0{${diff}}`;
		}
	}
	toRegexRange.cache = {}, toRegexRange.clearCache = () => toRegexRange.cache = {}, module.exports = toRegexRange;
})), require_fill_range = __commonJSMin(((exports, module) => {
	let util = __require()("util"), toRegexRange = require_to_regex_range(), isObject = (val) => typeof val == "object" && !!val && !Array.isArray(val), transform = (toNumber) => (value) => toNumber === !0 ? Number(value) : String(value), isValidValue = (value) => typeof value == "number" || typeof value == "string" && value !== "", isNumber = (num) => Number.isInteger(+num), zeros = (input) => {
		let value = `${input}`, index = -1;
		if (value[0] === "-" && (value = value.slice(1)), value === "0") return !1;
		for (; value[++index] === "0";);
		return index > 0;
	}, stringify = (start, end, options) => typeof start == "string" || typeof end == "string" || options.stringify === !0, pad = (input, maxLength, toNumber) => {
		if (maxLength > 0) {
			let dash = input[0] === "-" ? "-" : "";
			dash && (input = input.slice(1)), input = dash + input.padStart(dash ? maxLength - 1 : maxLength, "0");
		}
		return toNumber === !1 ? String(input) : input;
	}, toMaxLen = (input, maxLength) => {
		let negative = input[0] === "-" ? "-" : "";
		for (negative && (input = input.slice(1), maxLength--); input.length < maxLength;) input = "0" + input;
		return negative ? "-" + input : input;
	}, toSequence = (parts, options, maxLen) => {
		parts.negatives.sort((a, b) => a < b ? -1 : +(a > b)), parts.positives.sort((a, b) => a < b ? -1 : +(a > b));
		let prefix = options.capture ? "" : "?:", positives = "", negatives = "", result;
		return parts.positives.length && (positives = parts.positives.map((v) => toMaxLen(String(v), maxLen)).join("|")), parts.negatives.length && (negatives = `-(${prefix}${parts.negatives.map((v) => toMaxLen(String(v), maxLen)).join("|")})`), result = positives && negatives ? `${positives}|${negatives}` : positives || negatives, options.wrap ? `(${prefix}${result})` : result;
	}, toRange = (a, b, isNumbers, options) => {
		if (isNumbers) return toRegexRange(a, b, {
			wrap: !1,
			...options
		});
		let start = String.fromCharCode(a);
		return a === b ? start : `[${start}-${String.fromCharCode(b)}]`;
	}, toRegex = (start, end, options) => {
		if (Array.isArray(start)) {
			let wrap = options.wrap === !0, prefix = options.capture ? "" : "?:";
			return wrap ? `(${prefix}${start.join("|")})` : start.join("|");
		}
		return toRegexRange(start, end, options);
	}, rangeError = (...args) => RangeError("Invalid range arguments: " + util.inspect(...args)), invalidRange = (start, end, options) => {
		if (options.strictRanges === !0) throw rangeError([start, end]);
		return [];
	}, invalidStep = (step, options) => {
		if (options.strictRanges === !0) throw TypeError(`Expected step "${step}" to be a number`);
		return [];
	}, fillNumbers = (start, end, step = 1, options = {}) => {
		let a = Number(start), b = Number(end);
		if (!Number.isInteger(a) || !Number.isInteger(b)) {
			if (options.strictRanges === !0) throw rangeError([start, end]);
			return [];
		}
		a === 0 && (a = 0), b === 0 && (b = 0);
		let descending = a > b, startString = String(start), endString = String(end), stepString = String(step);
		step = Math.max(Math.abs(step), 1);
		let padded = zeros(startString) || zeros(endString) || zeros(stepString), maxLen = padded ? Math.max(startString.length, endString.length, stepString.length) : 0, toNumber = padded === !1 && stringify(start, end, options) === !1, format = options.transform || transform(toNumber);
		if (options.toRegex && step === 1) return toRange(toMaxLen(start, maxLen), toMaxLen(end, maxLen), !0, options);
		let parts = {
			negatives: [],
			positives: []
		}, push = (num) => parts[num < 0 ? "negatives" : "positives"].push(Math.abs(num)), range = [], index = 0;
		for (; descending ? a >= b : a <= b;) options.toRegex === !0 && step > 1 ? push(a) : range.push(pad(format(a, index), maxLen, toNumber)), a = descending ? a - step : a + step, index++;
		return options.toRegex === !0 ? step > 1 ? toSequence(parts, options, maxLen) : toRegex(range, null, {
			wrap: !1,
			...options
		}) : range;
	}, fillLetters = (start, end, step = 1, options = {}) => {
		if (!isNumber(start) && start.length > 1 || !isNumber(end) && end.length > 1) return invalidRange(start, end, options);
		let format = options.transform || ((val) => String.fromCharCode(val)), a = `${start}`.charCodeAt(0), b = `${end}`.charCodeAt(0), descending = a > b, min = Math.min(a, b), max = Math.max(a, b);
		if (options.toRegex && step === 1) return toRange(min, max, !1, options);
		let range = [], index = 0;
		for (; descending ? a >= b : a <= b;) range.push(format(a, index)), a = descending ? a - step : a + step, index++;
		return options.toRegex === !0 ? toRegex(range, null, {
			wrap: !1,
			options
		}) : range;
	}, fill = (start, end, step, options = {}) => {
		if (end == null && isValidValue(start)) return [start];
		if (!isValidValue(start) || !isValidValue(end)) return invalidRange(start, end, options);
		if (typeof step == "function") return fill(start, end, 1, { transform: step });
		if (isObject(step)) return fill(start, end, 0, step);
		let opts = { ...options };
		return opts.capture === !0 && (opts.wrap = !0), step = step || opts.step || 1, isNumber(step) ? isNumber(start) && isNumber(end) ? fillNumbers(start, end, step, opts) : fillLetters(start, end, Math.max(Math.abs(step), 1), opts) : step != null && !isObject(step) ? invalidStep(step, opts) : fill(start, end, 1, step);
	};
	module.exports = fill;
})), require_compile = __commonJSMin(((exports, module) => {
	let fill = require_fill_range(), utils = require_utils$3();
	module.exports = (ast, options = {}) => {
		let walk = (node, parent = {}) => {
			let invalidBlock = utils.isInvalidBrace(parent), invalidNode = node.invalid === !0 && options.escapeInvalid === !0, invalid = invalidBlock === !0 || invalidNode === !0, prefix = options.escapeInvalid === !0 ? "\\" : "", output = "";
			if (node.isOpen === !0) return prefix + node.value;
			if (node.isClose === !0) return console.log("node.isClose", prefix, node.value), prefix + node.value;
			if (node.type === "open") return invalid ? prefix + node.value : "(";
			if (node.type === "close") return invalid ? prefix + node.value : ")";
			if (node.type === "comma") return node.prev.type === "comma" ? "" : invalid ? node.value : "|";
			if (node.value) return node.value;
			if (node.nodes && node.ranges > 0) {
				let args = utils.reduce(node.nodes), range = fill(...args, {
					...options,
					wrap: !1,
					toRegex: !0,
					strictZeros: !0
				});
				if (range.length !== 0) return args.length > 1 && range.length > 1 ? `(${range})` : range;
			}
			if (node.nodes) for (let child of node.nodes) output += walk(child, node);
			return output;
		};
		return walk(ast);
	};
})), require_expand = __commonJSMin(((exports, module) => {
	let fill = require_fill_range(), stringify = require_stringify(), utils = require_utils$3(), append = (queue = "", stash = "", enclose = !1) => {
		let result = [];
		if (queue = [].concat(queue), !(stash = [].concat(stash)).length) return queue;
		if (!queue.length) return enclose ? utils.flatten(stash).map((ele) => `{${ele}}`) : stash;
		for (let item of queue) if (Array.isArray(item)) for (let value of item) result.push(append(value, stash, enclose));
		else for (let ele of stash) enclose === !0 && typeof ele == "string" && (ele = `{${ele}}`), result.push(Array.isArray(ele) ? append(item, ele, enclose) : item + ele);
		return utils.flatten(result);
	};
	module.exports = (ast, options = {}) => {
		let rangeLimit = options.rangeLimit === void 0 ? 1e3 : options.rangeLimit, walk = (node, parent = {}) => {
			node.queue = [];
			let p = parent, q = parent.queue;
			for (; p.type !== "brace" && p.type !== "root" && p.parent;) p = p.parent, q = p.queue;
			if (node.invalid || node.dollar) {
				q.push(append(q.pop(), stringify(node, options)));
				return;
			}
			if (node.type === "brace" && node.invalid !== !0 && node.nodes.length === 2) {
				q.push(append(q.pop(), ["{}"]));
				return;
			}
			if (node.nodes && node.ranges > 0) {
				let args = utils.reduce(node.nodes);
				if (utils.exceedsLimit(...args, options.step, rangeLimit)) throw RangeError("expanded array length exceeds range limit. Use options.rangeLimit to increase or disable the limit.");
				let range = fill(...args, options);
				range.length === 0 && (range = stringify(node, options)), q.push(append(q.pop(), range)), node.nodes = [];
				return;
			}
			let enclose = utils.encloseBrace(node), queue = node.queue, block = node;
			for (; block.type !== "brace" && block.type !== "root" && block.parent;) block = block.parent, queue = block.queue;
			for (let i = 0; i < node.nodes.length; i++) {
				let child = node.nodes[i];
				child.type === "comma" && node.type === "brace" ? (i === 1 && queue.push(""), queue.push("")) : child.type === "close" ? q.push(append(q.pop(), queue, enclose)) : child.value && child.type !== "open" ? queue.push(append(queue.pop(), child.value)) : child.nodes && walk(child, node);
			}
			return queue;
		};
		return utils.flatten(walk(ast));
	};
})), require_constants$2 = __commonJSMin(((exports, module) => {
	module.exports = {
		MAX_LENGTH: 1e4,
		CHAR_0: "0",
		CHAR_9: "9",
		CHAR_UPPERCASE_A: "A",
		CHAR_LOWERCASE_A: "a",
		CHAR_UPPERCASE_Z: "Z",
		CHAR_LOWERCASE_Z: "z",
		CHAR_LEFT_PARENTHESES: "(",
		CHAR_RIGHT_PARENTHESES: ")",
		CHAR_ASTERISK: "*",
		CHAR_AMPERSAND: "&",
		CHAR_AT: "@",
		CHAR_BACKSLASH: "\\",
		CHAR_BACKTICK: "`",
		CHAR_CARRIAGE_RETURN: "\r",
		CHAR_CIRCUMFLEX_ACCENT: "^",
		CHAR_COLON: ":",
		CHAR_COMMA: ",",
		CHAR_DOLLAR: "$",
		CHAR_DOT: ".",
		CHAR_DOUBLE_QUOTE: "\"",
		CHAR_EQUAL: "=",
		CHAR_EXCLAMATION_MARK: "!",
		CHAR_FORM_FEED: "\f",
		CHAR_FORWARD_SLASH: "/",
		CHAR_HASH: "#",
		CHAR_HYPHEN_MINUS: "-",
		CHAR_LEFT_ANGLE_BRACKET: "<",
		CHAR_LEFT_CURLY_BRACE: "{",
		CHAR_LEFT_SQUARE_BRACKET: "[",
		CHAR_LINE_FEED: "\n",
		CHAR_NO_BREAK_SPACE: "\xA0",
		CHAR_PERCENT: "%",
		CHAR_PLUS: "+",
		CHAR_QUESTION_MARK: "?",
		CHAR_RIGHT_ANGLE_BRACKET: ">",
		CHAR_RIGHT_CURLY_BRACE: "}",
		CHAR_RIGHT_SQUARE_BRACKET: "]",
		CHAR_SEMICOLON: ";",
		CHAR_SINGLE_QUOTE: "'",
		CHAR_SPACE: " ",
		CHAR_TAB: "	",
		CHAR_UNDERSCORE: "_",
		CHAR_VERTICAL_LINE: "|",
		CHAR_ZERO_WIDTH_NOBREAK_SPACE: "﻿"
	};
})), require_parse$1 = __commonJSMin(((exports, module) => {
	let stringify = require_stringify(), { MAX_LENGTH, CHAR_BACKSLASH, CHAR_BACKTICK, CHAR_COMMA, CHAR_DOT, CHAR_LEFT_PARENTHESES, CHAR_RIGHT_PARENTHESES, CHAR_LEFT_CURLY_BRACE, CHAR_RIGHT_CURLY_BRACE, CHAR_LEFT_SQUARE_BRACKET, CHAR_RIGHT_SQUARE_BRACKET, CHAR_DOUBLE_QUOTE, CHAR_SINGLE_QUOTE, CHAR_NO_BREAK_SPACE, CHAR_ZERO_WIDTH_NOBREAK_SPACE } = require_constants$2();
	module.exports = (input, options = {}) => {
		if (typeof input != "string") throw TypeError("Expected a string");
		let opts = options || {}, max = typeof opts.maxLength == "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
		if (input.length > max) throw SyntaxError(`Input length (${input.length}), exceeds max characters (${max})`);
		let ast = {
			type: "root",
			input,
			nodes: []
		}, stack = [ast], block = ast, prev = ast, brackets = 0, length = input.length, index = 0, depth = 0, value, advance = () => input[index++], push = (node) => {
			if (node.type === "text" && prev.type === "dot" && (prev.type = "text"), prev && prev.type === "text" && node.type === "text") prev.value += node.value;
			else return block.nodes.push(node), node.parent = block, node.prev = prev, prev = node, node;
		};
		for (push({ type: "bos" }); index < length;) if (block = stack[stack.length - 1], (value = advance()) !== CHAR_ZERO_WIDTH_NOBREAK_SPACE && value !== CHAR_NO_BREAK_SPACE) {
			if (value === CHAR_BACKSLASH) push({
				type: "text",
				value: (options.keepEscaping ? value : "") + advance()
			});
			else if (value === CHAR_RIGHT_SQUARE_BRACKET) push({
				type: "text",
				value: "\\" + value
			});
			else if (value === CHAR_LEFT_SQUARE_BRACKET) {
				brackets++;
				let next;
				for (; index < length && (next = advance());) if (value += next, next === CHAR_LEFT_SQUARE_BRACKET) brackets++;
				else if (next === CHAR_BACKSLASH) value += advance();
				else if (next === CHAR_RIGHT_SQUARE_BRACKET && --brackets === 0) break;
				push({
					type: "text",
					value
				});
			} else if (value === CHAR_LEFT_PARENTHESES) block = push({
				type: "paren",
				nodes: []
			}), stack.push(block), push({
				type: "text",
				value
			});
			else if (value === CHAR_RIGHT_PARENTHESES) {
				if (block.type !== "paren") {
					push({
						type: "text",
						value
					});
					continue;
				}
				block = stack.pop(), push({
					type: "text",
					value
				}), block = stack[stack.length - 1];
			} else if (value === CHAR_DOUBLE_QUOTE || value === CHAR_SINGLE_QUOTE || value === CHAR_BACKTICK) {
				let open = value, next;
				for (options.keepQuotes !== !0 && (value = ""); index < length && (next = advance());) if (next === CHAR_BACKSLASH) value += next + advance();
				else {
					if (next === open) {
						options.keepQuotes === !0 && (value += next);
						break;
					}
					value += next;
				}
				push({
					type: "text",
					value
				});
			} else if (value === CHAR_LEFT_CURLY_BRACE) depth++, block = push({
				type: "brace",
				open: !0,
				close: !1,
				dollar: prev.value && prev.value.slice(-1) === "$" || block.dollar === !0,
				depth,
				commas: 0,
				ranges: 0,
				nodes: []
			}), stack.push(block), push({
				type: "open",
				value
			});
			else if (value === CHAR_RIGHT_CURLY_BRACE) {
				if (block.type !== "brace") {
					push({
						type: "text",
						value
					});
					continue;
				}
				block = stack.pop(), block.close = !0, push({
					type: "close",
					value
				}), depth--, block = stack[stack.length - 1];
			} else if (value === CHAR_COMMA && depth > 0) {
				if (block.ranges > 0) {
					block.ranges = 0;
					let open = block.nodes.shift();
					block.nodes = [open, {
						type: "text",
						value: stringify(block)
					}];
				}
				push({
					type: "comma",
					value
				}), block.commas++;
			} else if (value === CHAR_DOT && depth > 0 && block.commas === 0) {
				let siblings = block.nodes;
				if (depth === 0 || siblings.length === 0) {
					push({
						type: "text",
						value
					});
					continue;
				}
				if (prev.type === "dot") {
					if (block.range = [], prev.value += value, prev.type = "range", block.nodes.length !== 3 && block.nodes.length !== 5) {
						block.invalid = !0, block.ranges = 0, prev.type = "text";
						continue;
					}
					block.ranges++, block.args = [];
					continue;
				}
				if (prev.type === "range") {
					siblings.pop();
					let before = siblings[siblings.length - 1];
					before.value += prev.value + value, prev = before, block.ranges--;
					continue;
				}
				push({
					type: "dot",
					value
				});
			} else push({
				type: "text",
				value
			});
		}
		do
			if ((block = stack.pop()).type !== "root") {
				block.nodes.forEach((node) => {
					node.nodes || (node.type === "open" && (node.isOpen = !0), node.type === "close" && (node.isClose = !0), node.nodes || (node.type = "text"), node.invalid = !0);
				});
				let parent = stack[stack.length - 1], index = parent.nodes.indexOf(block);
				parent.nodes.splice(index, 1, ...block.nodes);
			}
		while (stack.length > 0);
		return push({ type: "eos" }), ast;
	};
})), require_braces = __commonJSMin(((exports, module) => {
	let stringify = require_stringify(), compile = require_compile(), expand = require_expand(), parse = require_parse$1(), braces = (input, options = {}) => {
		let output = [];
		if (Array.isArray(input)) for (let pattern of input) {
			let result = braces.create(pattern, options);
			Array.isArray(result) ? output.push(...result) : output.push(result);
		}
		else output = [].concat(braces.create(input, options));
		return options && options.expand === !0 && options.nodupes === !0 && (output = [...new Set(output)]), output;
	};
	braces.parse = (input, options = {}) => parse(input, options), braces.stringify = (input, options = {}) => stringify(typeof input == "string" ? braces.parse(input, options) : input, options), braces.compile = (input, options = {}) => (typeof input == "string" && (input = braces.parse(input, options)), compile(input, options)), braces.expand = (input, options = {}) => {
		typeof input == "string" && (input = braces.parse(input, options));
		let result = expand(input, options);
		return options.noempty === !0 && (result = result.filter(Boolean)), options.nodupes === !0 && (result = [...new Set(result)]), result;
	}, braces.create = (input, options = {}) => input === "" || input.length < 3 ? [input] : options.expand === !0 ? braces.expand(input, options) : braces.compile(input, options), module.exports = braces;
})), require_constants$1 = __commonJSMin(((exports, module) => {
	let path = __require()("path"), WIN_NO_SLASH = "[^\\\\/]", QMARK = "[^/]", END_ANCHOR = "(?:\\/|$)", START_ANCHOR = "(?:^|\\/)", DOTS_SLASH = `\\.{1,2}${END_ANCHOR}`, POSIX_CHARS = {
		DOT_LITERAL: "\\.",
		PLUS_LITERAL: "\\+",
		QMARK_LITERAL: "\\?",
		SLASH_LITERAL: "\\/",
		ONE_CHAR: "(?=.)",
		QMARK,
		END_ANCHOR,
		DOTS_SLASH,
		NO_DOT: "(?!\\.)",
		NO_DOTS: `(?!${START_ANCHOR}${DOTS_SLASH})`,
		NO_DOT_SLASH: `(?!\\.{0,1}${END_ANCHOR})`,
		NO_DOTS_SLASH: `(?!${DOTS_SLASH})`,
		QMARK_NO_DOT: "[^.\\/]",
		STAR: `${QMARK}*?`,
		START_ANCHOR
	}, WINDOWS_CHARS = {
		...POSIX_CHARS,
		SLASH_LITERAL: "[\\\\/]",
		QMARK: WIN_NO_SLASH,
		STAR: `${WIN_NO_SLASH}*?`,
		DOTS_SLASH: "\\.{1,2}(?:[\\\\/]|$)",
		NO_DOT: "(?!\\.)",
		NO_DOTS: "(?!(?:^|[\\\\/])\\.{1,2}(?:[\\\\/]|$))",
		NO_DOT_SLASH: "(?!\\.{0,1}(?:[\\\\/]|$))",
		NO_DOTS_SLASH: "(?!\\.{1,2}(?:[\\\\/]|$))",
		QMARK_NO_DOT: "[^.\\\\/]",
		START_ANCHOR: "(?:^|[\\\\/])",
		END_ANCHOR: "(?:[\\\\/]|$)"
	};
	module.exports = {
		DEFAULT_MAX_EXTGLOB_RECURSION: 0,
		MAX_LENGTH: 65536,
		POSIX_REGEX_SOURCE: {
			__proto__: null,
			alnum: "a-zA-Z0-9",
			alpha: "a-zA-Z",
			ascii: "\\x00-\\x7F",
			blank: " \\t",
			cntrl: "\\x00-\\x1F\\x7F",
			digit: "0-9",
			graph: "\\x21-\\x7E",
			lower: "a-z",
			print: "\\x20-\\x7E ",
			punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
			space: " \\t\\r\\n\\v\\f",
			upper: "A-Z",
			word: "A-Za-z0-9_",
			xdigit: "A-Fa-f0-9"
		},
		REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
		REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
		REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
		REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
		REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
		REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
		REPLACEMENTS: {
			__proto__: null,
			"***": "*",
			"**/**": "**",
			"**/**/**": "**"
		},
		CHAR_0: 48,
		CHAR_9: 57,
		CHAR_UPPERCASE_A: 65,
		CHAR_LOWERCASE_A: 97,
		CHAR_UPPERCASE_Z: 90,
		CHAR_LOWERCASE_Z: 122,
		CHAR_LEFT_PARENTHESES: 40,
		CHAR_RIGHT_PARENTHESES: 41,
		CHAR_ASTERISK: 42,
		CHAR_AMPERSAND: 38,
		CHAR_AT: 64,
		CHAR_BACKWARD_SLASH: 92,
		CHAR_CARRIAGE_RETURN: 13,
		CHAR_CIRCUMFLEX_ACCENT: 94,
		CHAR_COLON: 58,
		CHAR_COMMA: 44,
		CHAR_DOT: 46,
		CHAR_DOUBLE_QUOTE: 34,
		CHAR_EQUAL: 61,
		CHAR_EXCLAMATION_MARK: 33,
		CHAR_FORM_FEED: 12,
		CHAR_FORWARD_SLASH: 47,
		CHAR_GRAVE_ACCENT: 96,
		CHAR_HASH: 35,
		CHAR_HYPHEN_MINUS: 45,
		CHAR_LEFT_ANGLE_BRACKET: 60,
		CHAR_LEFT_CURLY_BRACE: 123,
		CHAR_LEFT_SQUARE_BRACKET: 91,
		CHAR_LINE_FEED: 10,
		CHAR_NO_BREAK_SPACE: 160,
		CHAR_PERCENT: 37,
		CHAR_PLUS: 43,
		CHAR_QUESTION_MARK: 63,
		CHAR_RIGHT_ANGLE_BRACKET: 62,
		CHAR_RIGHT_CURLY_BRACE: 125,
		CHAR_RIGHT_SQUARE_BRACKET: 93,
		CHAR_SEMICOLON: 59,
		CHAR_SINGLE_QUOTE: 39,
		CHAR_SPACE: 32,
		CHAR_TAB: 9,
		CHAR_UNDERSCORE: 95,
		CHAR_VERTICAL_LINE: 124,
		CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
		SEP: path.sep,
		extglobChars(chars) {
			return {
				"!": {
					type: "negate",
					open: "(?:(?!(?:",
					close: `))${chars.STAR})`
				},
				"?": {
					type: "qmark",
					open: "(?:",
					close: ")?"
				},
				"+": {
					type: "plus",
					open: "(?:",
					close: ")+"
				},
				"*": {
					type: "star",
					open: "(?:",
					close: ")*"
				},
				"@": {
					type: "at",
					open: "(?:",
					close: ")"
				}
			};
		},
		globChars(win32) {
			return win32 === !0 ? WINDOWS_CHARS : POSIX_CHARS;
		}
	};
})), require_utils$2 = __commonJSMin(((exports) => {
	let path = __require()("path"), win32 = process.platform === "win32", { REGEX_BACKSLASH, REGEX_REMOVE_BACKSLASH, REGEX_SPECIAL_CHARS, REGEX_SPECIAL_CHARS_GLOBAL } = require_constants$1();
	exports.isObject = (val) => typeof val == "object" && !!val && !Array.isArray(val), exports.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str), exports.isRegexChar = (str) => str.length === 1 && exports.hasRegexChars(str), exports.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1"), exports.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/"), exports.removeBackslashes = (str) => str.replace(REGEX_REMOVE_BACKSLASH, (match) => match === "\\" ? "" : match), exports.supportsLookbehinds = () => {
		let segs = process.version.slice(1).split(".").map(Number);
		return segs.length === 3 && segs[0] >= 9 || segs[0] === 8 && segs[1] >= 10;
	}, exports.isWindows = (options) => options && typeof options.windows == "boolean" ? options.windows : win32 === !0 || path.sep === "\\", exports.escapeLast = (input, char, lastIdx) => {
		let idx = input.lastIndexOf(char, lastIdx);
		return idx === -1 ? input : input[idx - 1] === "\\" ? exports.escapeLast(input, char, idx - 1) : `${input.slice(0, idx)}\\${input.slice(idx)}`;
	}, exports.removePrefix = (input, state = {}) => {
		let output = input;
		return output.startsWith("./") && (output = output.slice(2), state.prefix = "./"), output;
	}, exports.wrapOutput = (input, state = {}, options = {}) => {
		let output = `${options.contains ? "" : "^"}(?:${input})${options.contains ? "" : "$"}`;
		return state.negated === !0 && (output = `(?:^(?!${output}).*$)`), output;
	};
})), require_scan = __commonJSMin(((exports, module) => {
	let utils = require_utils$2(), { CHAR_ASTERISK, CHAR_AT, CHAR_BACKWARD_SLASH, CHAR_COMMA, CHAR_DOT, CHAR_EXCLAMATION_MARK, CHAR_FORWARD_SLASH, CHAR_LEFT_CURLY_BRACE, CHAR_LEFT_PARENTHESES, CHAR_LEFT_SQUARE_BRACKET, CHAR_PLUS, CHAR_QUESTION_MARK, CHAR_RIGHT_CURLY_BRACE, CHAR_RIGHT_PARENTHESES, CHAR_RIGHT_SQUARE_BRACKET } = require_constants$1(), isPathSeparator = (code) => code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH, depth = (token) => {
		token.isPrefix !== !0 && (token.depth = token.isGlobstar ? 1e400 : 1);
	};
	module.exports = (input, options) => {
		let opts = options || {}, length = input.length - 1, scanToEnd = opts.parts === !0 || opts.scanToEnd === !0, slashes = [], tokens = [], parts = [], str = input, index = -1, start = 0, lastIndex = 0, isBrace = !1, isBracket = !1, isGlob = !1, isExtglob = !1, isGlobstar = !1, braceEscaped = !1, backslashes = !1, negated = !1, negatedExtglob = !1, finished = !1, braces = 0, prev, code, token = {
			value: "",
			depth: 0,
			isGlob: !1
		}, eos = () => index >= length, peek = () => str.charCodeAt(index + 1), advance = () => (prev = code, str.charCodeAt(++index));
		for (; index < length;) {
			code = advance();
			let next;
			if (code === CHAR_BACKWARD_SLASH) backslashes = token.backslashes = !0, (code = advance()) === CHAR_LEFT_CURLY_BRACE && (braceEscaped = !0);
			else {
				if (braceEscaped === !0 || code === CHAR_LEFT_CURLY_BRACE) {
					for (braces++; eos() !== !0 && (code = advance());) if (code === CHAR_BACKWARD_SLASH) backslashes = token.backslashes = !0, advance();
					else if (code === CHAR_LEFT_CURLY_BRACE) braces++;
					else {
						if (braceEscaped !== !0 && code === CHAR_DOT && (code = advance()) === CHAR_DOT || braceEscaped !== !0 && code === CHAR_COMMA) {
							if (isBrace = token.isBrace = !0, isGlob = token.isGlob = !0, finished = !0, scanToEnd === !0) continue;
							break;
						}
						if (code === CHAR_RIGHT_CURLY_BRACE && --braces === 0) {
							braceEscaped = !1, isBrace = token.isBrace = !0, finished = !0;
							break;
						}
					}
					if (scanToEnd === !0) continue;
					break;
				}
				if (code === CHAR_FORWARD_SLASH) {
					if (slashes.push(index), tokens.push(token), token = {
						value: "",
						depth: 0,
						isGlob: !1
					}, finished === !0) continue;
					if (prev === CHAR_DOT && index === start + 1) {
						start += 2;
						continue;
					}
					lastIndex = index + 1;
				} else {
					if (opts.noext !== !0 && (code === CHAR_PLUS || code === CHAR_AT || code === CHAR_ASTERISK || code === CHAR_QUESTION_MARK || code === CHAR_EXCLAMATION_MARK) && peek() === CHAR_LEFT_PARENTHESES) {
						if (isGlob = token.isGlob = !0, isExtglob = token.isExtglob = !0, finished = !0, code === CHAR_EXCLAMATION_MARK && index === start && (negatedExtglob = !0), scanToEnd === !0) {
							for (; eos() !== !0 && (code = advance());) if (code === CHAR_BACKWARD_SLASH) backslashes = token.backslashes = !0, code = advance();
							else if (code === CHAR_RIGHT_PARENTHESES) {
								isGlob = token.isGlob = !0, finished = !0;
								break;
							}
							continue;
						}
						break;
					}
					if (code === CHAR_ASTERISK) {
						if (prev === CHAR_ASTERISK && (isGlobstar = token.isGlobstar = !0), isGlob = token.isGlob = !0, finished = !0, scanToEnd === !0) continue;
						break;
					}
					if (code === CHAR_QUESTION_MARK) {
						if (isGlob = token.isGlob = !0, finished = !0, scanToEnd === !0) continue;
						break;
					}
					if (code === CHAR_LEFT_SQUARE_BRACKET) {
						for (; eos() !== !0 && (next = advance());) if (next === CHAR_BACKWARD_SLASH) backslashes = token.backslashes = !0, advance();
						else if (next === CHAR_RIGHT_SQUARE_BRACKET) {
							isBracket = token.isBracket = !0, isGlob = token.isGlob = !0, finished = !0;
							break;
						}
						if (scanToEnd === !0) continue;
						break;
					}
					if (opts.nonegate !== !0 && code === CHAR_EXCLAMATION_MARK && index === start) negated = token.negated = !0, start++;
					else {
						if (opts.noparen !== !0 && code === CHAR_LEFT_PARENTHESES) {
							if (isGlob = token.isGlob = !0, scanToEnd === !0) {
								for (; eos() !== !0 && (code = advance());) if (code === CHAR_LEFT_PARENTHESES) backslashes = token.backslashes = !0, code = advance();
								else if (code === CHAR_RIGHT_PARENTHESES) {
									finished = !0;
									break;
								}
								continue;
							}
							break;
						}
						if (isGlob === !0) {
							if (finished = !0, scanToEnd === !0) continue;
							break;
						}
					}
				}
			}
		}
		opts.noext === !0 && (isGlob = isExtglob = !1);
		let base = str, prefix = "", glob = "";
		start > 0 && (prefix = str.slice(0, start), str = str.slice(start), lastIndex -= start), base && isGlob === !0 && lastIndex > 0 ? (base = str.slice(0, lastIndex), glob = str.slice(lastIndex)) : isGlob === !0 ? (base = "", glob = str) : base = str, base && base !== "" && base !== "/" && base !== str && isPathSeparator(base.charCodeAt(base.length - 1)) && (base = base.slice(0, -1)), opts.unescape === !0 && (glob &&= utils.removeBackslashes(glob), base && backslashes === !0 && (base = utils.removeBackslashes(base)));
		let state = {
			prefix,
			input,
			start,
			base,
			glob,
			isBrace,
			isBracket,
			isGlob,
			isExtglob,
			isGlobstar,
			negated,
			negatedExtglob
		};
		if (opts.tokens === !0 && (state.maxDepth = 0, isPathSeparator(code) || tokens.push(token), state.tokens = tokens), opts.parts === !0 || opts.tokens === !0) {
			let prevIndex;
			for (let idx = 0; idx < slashes.length; idx++) {
				let n = prevIndex ? prevIndex + 1 : start, i = slashes[idx], value = input.slice(n, i);
				opts.tokens && (idx === 0 && start !== 0 ? (tokens[idx].isPrefix = !0, tokens[idx].value = prefix) : tokens[idx].value = value, depth(tokens[idx]), state.maxDepth += tokens[idx].depth), (idx !== 0 || value !== "") && parts.push(value), prevIndex = i;
			}
			if (prevIndex && prevIndex + 1 < input.length) {
				let value = input.slice(prevIndex + 1);
				parts.push(value), opts.tokens && (tokens[tokens.length - 1].value = value, depth(tokens[tokens.length - 1]), state.maxDepth += tokens[tokens.length - 1].depth);
			}
			state.slashes = slashes, state.parts = parts;
		}
		return state;
	};
})), require_parse = __commonJSMin(((exports, module) => {
	let constants = require_constants$1(), utils = require_utils$2(), { MAX_LENGTH, POSIX_REGEX_SOURCE, REGEX_NON_SPECIAL_CHARS, REGEX_SPECIAL_CHARS_BACKREF, REPLACEMENTS } = constants, expandRange = (args, options) => {
		if (typeof options.expandRange == "function") return options.expandRange(...args, options);
		args.sort();
		let value = `[${args.join("-")}]`;
		try {
			new RegExp(value);
		} catch {
			return args.map((v) => utils.escapeRegex(v)).join("..");
		}
		return value;
	}, syntaxError = (type, char) => `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`, splitTopLevel = (input) => {
		let parts = [], bracket = 0, paren = 0, quote = 0, value = "", escaped = !1;
		for (let ch of input) if (escaped === !0) value += ch, escaped = !1;
		else if (ch === "\\") value += ch, escaped = !0;
		else if (ch === "\"") quote = quote === 1 ? 0 : 1, value += ch;
		else {
			if (quote === 0) {
				if (ch === "[") bracket++;
				else if (ch === "]" && bracket > 0) bracket--;
				else if (bracket === 0) {
					if (ch === "(") paren++;
					else if (ch === ")" && paren > 0) paren--;
					else if (ch === "|" && paren === 0) {
						parts.push(value), value = "";
						continue;
					}
				}
			}
			value += ch;
		}
		return parts.push(value), parts;
	}, isPlainBranch = (branch) => {
		let escaped = !1;
		for (let ch of branch) if (escaped === !0) escaped = !1;
		else if (ch === "\\") escaped = !0;
		else if (/[?*+@!()[\]{}]/.test(ch)) return !1;
		return !0;
	}, normalizeSimpleBranch = (branch) => {
		let value = branch.trim(), changed = !0;
		for (; changed === !0;) changed = !1, /^@\([^\\()[\]{}|]+\)$/.test(value) && (value = value.slice(2, -1), changed = !0);
		if (isPlainBranch(value)) return value.replace(/\\(.)/g, "$1");
	}, hasRepeatedCharPrefixOverlap = (branches) => {
		let values = branches.map(normalizeSimpleBranch).filter(Boolean);
		for (let i = 0; i < values.length; i++) for (let j = i + 1; j < values.length; j++) {
			let a = values[i], b = values[j], char = a[0];
			if (char && a === char.repeat(a.length) && b === char.repeat(b.length) && (a === b || a.startsWith(b) || b.startsWith(a))) return !0;
		}
		return !1;
	}, parseRepeatedExtglob = (pattern, requireEnd = !0) => {
		if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") return;
		let bracket = 0, paren = 0, quote = 0, escaped = !1;
		for (let i = 1; i < pattern.length; i++) {
			let ch = pattern[i];
			if (escaped === !0) escaped = !1;
			else if (ch === "\\") escaped = !0;
			else if (ch === "\"") quote = quote === 1 ? 0 : 1;
			else if (quote !== 1) {
				if (ch === "[") bracket++;
				else if (ch === "]" && bracket > 0) bracket--;
				else if (!(bracket > 0)) {
					if (ch === "(") paren++;
					else if (ch === ")" && --paren === 0) return requireEnd === !0 && i !== pattern.length - 1 ? void 0 : {
						type: pattern[0],
						body: pattern.slice(2, i),
						end: i
					};
				}
			}
		}
	}, getStarExtglobSequenceOutput = (pattern) => {
		let index = 0, chars = [];
		for (; index < pattern.length;) {
			let match = parseRepeatedExtglob(pattern.slice(index), !1);
			if (!match || match.type !== "*") return;
			let branches = splitTopLevel(match.body).map((branch) => branch.trim());
			if (branches.length !== 1) return;
			let branch = normalizeSimpleBranch(branches[0]);
			if (!branch || branch.length !== 1) return;
			chars.push(branch), index += match.end + 1;
		}
		if (!(chars.length < 1)) return `${chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`}*`;
	}, repeatedExtglobRecursion = (pattern) => {
		let depth = 0, value = pattern.trim(), match = parseRepeatedExtglob(value);
		for (; match;) depth++, value = match.body.trim(), match = parseRepeatedExtglob(value);
		return depth;
	}, analyzeRepeatedExtglob = (body, options) => {
		if (options.maxExtglobRecursion === !1) return { risky: !1 };
		let max = typeof options.maxExtglobRecursion == "number" ? options.maxExtglobRecursion : constants.DEFAULT_MAX_EXTGLOB_RECURSION, branches = splitTopLevel(body).map((branch) => branch.trim());
		if (branches.length > 1 && (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches))) return { risky: !0 };
		for (let branch of branches) {
			let safeOutput = getStarExtglobSequenceOutput(branch);
			if (safeOutput) return {
				risky: !0,
				safeOutput
			};
			if (repeatedExtglobRecursion(branch) > max) return { risky: !0 };
		}
		return { risky: !1 };
	}, parse = (input, options) => {
		if (typeof input != "string") throw TypeError("Expected a string");
		input = REPLACEMENTS[input] || input;
		let opts = { ...options }, max = typeof opts.maxLength == "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH, len = input.length;
		if (len > max) throw SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
		let bos = {
			type: "bos",
			value: "",
			output: opts.prepend || ""
		}, tokens = [bos], capture = opts.capture ? "" : "?:", win32 = utils.isWindows(options), PLATFORM_CHARS = constants.globChars(win32), EXTGLOB_CHARS = constants.extglobChars(PLATFORM_CHARS), { DOT_LITERAL, PLUS_LITERAL, SLASH_LITERAL, ONE_CHAR, DOTS_SLASH, NO_DOT, NO_DOT_SLASH, NO_DOTS_SLASH, QMARK, QMARK_NO_DOT, STAR, START_ANCHOR } = PLATFORM_CHARS, globstar = (opts) => `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`, nodot = opts.dot ? "" : NO_DOT, qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT, star = opts.bash === !0 ? globstar(opts) : STAR;
		opts.capture && (star = `(${star})`), typeof opts.noext == "boolean" && (opts.noextglob = opts.noext);
		let state = {
			input,
			index: -1,
			start: 0,
			dot: opts.dot === !0,
			consumed: "",
			output: "",
			prefix: "",
			backtrack: !1,
			negated: !1,
			brackets: 0,
			braces: 0,
			parens: 0,
			quotes: 0,
			globstar: !1,
			tokens
		};
		input = utils.removePrefix(input, state), len = input.length;
		let extglobs = [], braces = [], stack = [], prev = bos, value, eos = () => state.index === len - 1, peek = state.peek = (n = 1) => input[state.index + n], advance = state.advance = () => input[++state.index] || "", remaining = () => input.slice(state.index + 1), consume = (value = "", num = 0) => {
			state.consumed += value, state.index += num;
		}, append = (token) => {
			state.output += token.output == null ? token.value : token.output, consume(token.value);
		}, negate = () => {
			let count = 1;
			for (; peek() === "!" && (peek(2) !== "(" || peek(3) === "?");) advance(), state.start++, count++;
			return count % 2 != 0 && (state.negated = !0, state.start++, !0);
		}, increment = (type) => {
			state[type]++, stack.push(type);
		}, decrement = (type) => {
			state[type]--, stack.pop();
		}, push = (tok) => {
			if (prev.type === "globstar") {
				let isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace"), isExtglob = tok.extglob === !0 || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
				tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob && (state.output = state.output.slice(0, -prev.output.length), prev.type = "star", prev.value = "*", prev.output = star, state.output += prev.output);
			}
			extglobs.length && tok.type !== "paren" && (extglobs[extglobs.length - 1].inner += tok.value), (tok.value || tok.output) && append(tok), prev && prev.type === "text" && tok.type === "text" ? (prev.value += tok.value, prev.output = (prev.output || "") + tok.value) : (tok.prev = prev, tokens.push(tok), prev = tok);
		}, extglobOpen = (type, value) => {
			let token = {
				...EXTGLOB_CHARS[value],
				conditions: 1,
				inner: ""
			};
			token.prev = prev, token.parens = state.parens, token.output = state.output, token.startIndex = state.index, token.tokensIndex = tokens.length;
			let output = (opts.capture ? "(" : "") + token.open;
			increment("parens"), push({
				type,
				value,
				output: state.output ? "" : ONE_CHAR
			}), push({
				type: "paren",
				extglob: !0,
				value: advance(),
				output
			}), extglobs.push(token);
		}, extglobClose = (token) => {
			let literal = input.slice(token.startIndex, state.index + 1), body = input.slice(token.startIndex + 2, state.index), analysis = analyzeRepeatedExtglob(body, opts);
			if ((token.type === "plus" || token.type === "star") && analysis.risky) {
				let safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0, open = tokens[token.tokensIndex];
				open.type = "text", open.value = literal, open.output = safeOutput || utils.escapeRegex(literal);
				for (let i = token.tokensIndex + 1; i < tokens.length; i++) tokens[i].value = "", tokens[i].output = "", delete tokens[i].suffix;
				state.output = token.output + open.output, state.backtrack = !0, push({
					type: "paren",
					extglob: !0,
					value,
					output: ""
				}), decrement("parens");
				return;
			}
			let output = token.close + (opts.capture ? ")" : ""), rest;
			if (token.type === "negate") {
				let extglobStar = star;
				token.inner && token.inner.length > 1 && token.inner.includes("/") && (extglobStar = globstar(opts)), (extglobStar !== star || eos() || /^\)+$/.test(remaining())) && (output = token.close = `)$))${extglobStar}`), token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest) && (output = token.close = `)${parse(rest, {
					...options,
					fastpaths: !1
				}).output})${extglobStar})`), token.prev.type === "bos" && (state.negatedExtglob = !0);
			}
			push({
				type: "paren",
				extglob: !0,
				value,
				output
			}), decrement("parens");
		};
		if (opts.fastpaths !== !1 && !/(^[*!]|[/()[\]{}"])/.test(input)) {
			let backslashes = !1, output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => first === "\\" ? (backslashes = !0, m) : first === "?" ? esc ? esc + first + (rest ? QMARK.repeat(rest.length) : "") : index === 0 ? qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "") : QMARK.repeat(chars.length) : first === "." ? DOT_LITERAL.repeat(chars.length) : first === "*" ? esc ? esc + first + (rest ? star : "") : star : esc ? m : `\\${m}`);
			return backslashes === !0 && (output = opts.unescape === !0 ? output.replace(/\\/g, "") : output.replace(/\\+/g, (m) => m.length % 2 == 0 ? "\\\\" : m ? "\\" : "")), output === input && opts.contains === !0 ? (state.output = input, state) : (state.output = utils.wrapOutput(output, state, options), state);
		}
		for (; !eos();) {
			if ((value = advance()) === "\0") continue;
			if (value === "\\") {
				let next = peek();
				if (next === "/" && opts.bash !== !0 || next === "." || next === ";") continue;
				if (!next) {
					value += "\\", push({
						type: "text",
						value
					});
					continue;
				}
				let match = /^\\+/.exec(remaining()), slashes = 0;
				if (match && match[0].length > 2 && (slashes = match[0].length, state.index += slashes, slashes % 2 != 0 && (value += "\\")), opts.unescape === !0 ? value = advance() : value += advance(), state.brackets === 0) {
					push({
						type: "text",
						value
					});
					continue;
				}
			}
			if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
				if (opts.posix !== !1 && value === ":") {
					let inner = prev.value.slice(1);
					if (inner.includes("[") && (prev.posix = !0, inner.includes(":"))) {
						let idx = prev.value.lastIndexOf("["), pre = prev.value.slice(0, idx), rest = prev.value.slice(idx + 2), posix = POSIX_REGEX_SOURCE[rest];
						if (posix) {
							prev.value = pre + posix, state.backtrack = !0, advance(), !bos.output && tokens.indexOf(prev) === 1 && (bos.output = ONE_CHAR);
							continue;
						}
					}
				}
				(value === "[" && peek() !== ":" || value === "-" && peek() === "]") && (value = `\\${value}`), value === "]" && (prev.value === "[" || prev.value === "[^") && (value = `\\${value}`), opts.posix === !0 && value === "!" && prev.value === "[" && (value = "^"), prev.value += value, append({ value });
				continue;
			}
			if (state.quotes === 1 && value !== "\"") {
				value = utils.escapeRegex(value), prev.value += value, append({ value });
				continue;
			}
			if (value === "\"") {
				state.quotes = state.quotes === 1 ? 0 : 1, opts.keepQuotes === !0 && push({
					type: "text",
					value
				});
				continue;
			}
			if (value === "(") {
				increment("parens"), push({
					type: "paren",
					value
				});
				continue;
			}
			if (value === ")") {
				if (state.parens === 0 && opts.strictBrackets === !0) throw SyntaxError(syntaxError("opening", "("));
				let extglob = extglobs[extglobs.length - 1];
				if (extglob && state.parens === extglob.parens + 1) {
					extglobClose(extglobs.pop());
					continue;
				}
				push({
					type: "paren",
					value,
					output: state.parens ? ")" : "\\)"
				}), decrement("parens");
				continue;
			}
			if (value === "[") {
				if (opts.nobracket === !0 || !remaining().includes("]")) {
					if (opts.nobracket !== !0 && opts.strictBrackets === !0) throw SyntaxError(syntaxError("closing", "]"));
					value = `\\${value}`;
				} else increment("brackets");
				push({
					type: "bracket",
					value
				});
				continue;
			}
			if (value === "]") {
				if (opts.nobracket === !0 || prev && prev.type === "bracket" && prev.value.length === 1) {
					push({
						type: "text",
						value,
						output: `\\${value}`
					});
					continue;
				}
				if (state.brackets === 0) {
					if (opts.strictBrackets === !0) throw SyntaxError(syntaxError("opening", "["));
					push({
						type: "text",
						value,
						output: `\\${value}`
					});
					continue;
				}
				decrement("brackets");
				let prevValue = prev.value.slice(1);
				if (prev.posix !== !0 && prevValue[0] === "^" && !prevValue.includes("/") && (value = `/${value}`), prev.value += value, append({ value }), opts.literalBrackets === !1 || utils.hasRegexChars(prevValue)) continue;
				let escaped = utils.escapeRegex(prev.value);
				if (state.output = state.output.slice(0, -prev.value.length), opts.literalBrackets === !0) {
					state.output += escaped, prev.value = escaped;
					continue;
				}
				prev.value = `(${capture}${escaped}|${prev.value})`, state.output += prev.value;
				continue;
			}
			if (value === "{" && opts.nobrace !== !0) {
				increment("braces");
				let open = {
					type: "brace",
					value,
					output: "(",
					outputIndex: state.output.length,
					tokensIndex: state.tokens.length
				};
				braces.push(open), push(open);
				continue;
			}
			if (value === "}") {
				let brace = braces[braces.length - 1];
				if (opts.nobrace === !0 || !brace) {
					push({
						type: "text",
						value,
						output: value
					});
					continue;
				}
				let output = ")";
				if (brace.dots === !0) {
					let arr = tokens.slice(), range = [];
					for (let i = arr.length - 1; i >= 0 && (tokens.pop(), arr[i].type !== "brace"); i--) arr[i].type !== "dots" && range.unshift(arr[i].value);
					output = expandRange(range, opts), state.backtrack = !0;
				}
				if (brace.comma !== !0 && brace.dots !== !0) {
					let out = state.output.slice(0, brace.outputIndex), toks = state.tokens.slice(brace.tokensIndex);
					brace.value = brace.output = "\\{", value = output = "\\}", state.output = out;
					for (let t of toks) state.output += t.output || t.value;
				}
				push({
					type: "brace",
					value,
					output
				}), decrement("braces"), braces.pop();
				continue;
			}
			if (value === "|") {
				extglobs.length > 0 && extglobs[extglobs.length - 1].conditions++, push({
					type: "text",
					value
				});
				continue;
			}
			if (value === ",") {
				let output = value, brace = braces[braces.length - 1];
				brace && stack[stack.length - 1] === "braces" && (brace.comma = !0, output = "|"), push({
					type: "comma",
					value,
					output
				});
				continue;
			}
			if (value === "/") {
				if (prev.type === "dot" && state.index === state.start + 1) {
					state.start = state.index + 1, state.consumed = "", state.output = "", tokens.pop(), prev = bos;
					continue;
				}
				push({
					type: "slash",
					value,
					output: SLASH_LITERAL
				});
				continue;
			}
			if (value === ".") {
				if (state.braces > 0 && prev.type === "dot") {
					prev.value === "." && (prev.output = DOT_LITERAL);
					let brace = braces[braces.length - 1];
					prev.type = "dots", prev.output += value, prev.value += value, brace.dots = !0;
					continue;
				}
				if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
					push({
						type: "text",
						value,
						output: DOT_LITERAL
					});
					continue;
				}
				push({
					type: "dot",
					value,
					output: DOT_LITERAL
				});
				continue;
			}
			if (value === "?") {
				if (!(prev && prev.value === "(") && opts.noextglob !== !0 && peek() === "(" && peek(2) !== "?") {
					extglobOpen("qmark", value);
					continue;
				}
				if (prev && prev.type === "paren") {
					let next = peek(), output = value;
					if (next === "<" && !utils.supportsLookbehinds()) throw Error("Node.js v10 or higher is required for regex lookbehinds");
					(prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) && (output = `\\${value}`), push({
						type: "text",
						value,
						output
					});
					continue;
				}
				if (opts.dot !== !0 && (prev.type === "slash" || prev.type === "bos")) {
					push({
						type: "qmark",
						value,
						output: QMARK_NO_DOT
					});
					continue;
				}
				push({
					type: "qmark",
					value,
					output: QMARK
				});
				continue;
			}
			if (value === "!") {
				if (opts.noextglob !== !0 && peek() === "(" && (peek(2) !== "?" || !/[!=<:]/.test(peek(3)))) {
					extglobOpen("negate", value);
					continue;
				}
				if (opts.nonegate !== !0 && state.index === 0) {
					negate();
					continue;
				}
			}
			if (value === "+") {
				if (opts.noextglob !== !0 && peek() === "(" && peek(2) !== "?") {
					extglobOpen("plus", value);
					continue;
				}
				if (prev && prev.value === "(" || opts.regex === !1) {
					push({
						type: "plus",
						value,
						output: PLUS_LITERAL
					});
					continue;
				}
				if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
					push({
						type: "plus",
						value
					});
					continue;
				}
				push({
					type: "plus",
					value: PLUS_LITERAL
				});
				continue;
			}
			if (value === "@") {
				if (opts.noextglob !== !0 && peek() === "(" && peek(2) !== "?") {
					push({
						type: "at",
						extglob: !0,
						value,
						output: ""
					});
					continue;
				}
				push({
					type: "text",
					value
				});
				continue;
			}
			if (value !== "*") {
				(value === "$" || value === "^") && (value = `\\${value}`);
				let match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
				match && (value += match[0], state.index += match[0].length), push({
					type: "text",
					value
				});
				continue;
			}
			if (prev && (prev.type === "globstar" || prev.star === !0)) {
				prev.type = "star", prev.star = !0, prev.value += value, prev.output = star, state.backtrack = !0, state.globstar = !0, consume(value);
				continue;
			}
			let rest = remaining();
			if (opts.noextglob !== !0 && /^\([^?]/.test(rest)) {
				extglobOpen("star", value);
				continue;
			}
			if (prev.type === "star") {
				if (opts.noglobstar === !0) {
					consume(value);
					continue;
				}
				let prior = prev.prev, before = prior.prev, isStart = prior.type === "slash" || prior.type === "bos", afterStar = before && (before.type === "star" || before.type === "globstar");
				if (opts.bash === !0 && (!isStart || rest[0] && rest[0] !== "/")) {
					push({
						type: "star",
						value,
						output: ""
					});
					continue;
				}
				let isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace"), isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
				if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
					push({
						type: "star",
						value,
						output: ""
					});
					continue;
				}
				for (; rest.slice(0, 3) === "/**";) {
					let after = input[state.index + 4];
					if (after && after !== "/") break;
					rest = rest.slice(3), consume("/**", 3);
				}
				if (prior.type === "bos" && eos()) {
					prev.type = "globstar", prev.value += value, prev.output = globstar(opts), state.output = prev.output, state.globstar = !0, consume(value);
					continue;
				}
				if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && eos()) {
					state.output = state.output.slice(0, -(prior.output + prev.output).length), prior.output = `(?:${prior.output}`, prev.type = "globstar", prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)"), prev.value += value, state.globstar = !0, state.output += prior.output + prev.output, consume(value);
					continue;
				}
				if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
					let end = rest[1] === void 0 ? "" : "|$";
					state.output = state.output.slice(0, -(prior.output + prev.output).length), prior.output = `(?:${prior.output}`, prev.type = "globstar", prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`, prev.value += value, state.output += prior.output + prev.output, state.globstar = !0, consume(value + advance()), push({
						type: "slash",
						value: "/",
						output: ""
					});
					continue;
				}
				if (prior.type === "bos" && rest[0] === "/") {
					prev.type = "globstar", prev.value += value, prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`, state.output = prev.output, state.globstar = !0, consume(value + advance()), push({
						type: "slash",
						value: "/",
						output: ""
					});
					continue;
				}
				state.output = state.output.slice(0, -prev.output.length), prev.type = "globstar", prev.output = globstar(opts), prev.value += value, state.output += prev.output, state.globstar = !0, consume(value);
				continue;
			}
			let token = {
				type: "star",
				value,
				output: star
			};
			opts.bash === !0 ? (token.output = ".*?", (prev.type === "bos" || prev.type === "slash") && (token.output = nodot + token.output), push(token)) : prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === !0 ? (token.output = value, push(token)) : ((state.index === state.start || prev.type === "slash" || prev.type === "dot") && (prev.type === "dot" ? (state.output += NO_DOT_SLASH, prev.output += NO_DOT_SLASH) : opts.dot === !0 ? (state.output += NO_DOTS_SLASH, prev.output += NO_DOTS_SLASH) : (state.output += nodot, prev.output += nodot), peek() !== "*" && (state.output += ONE_CHAR, prev.output += ONE_CHAR)), push(token));
		}
		for (; state.brackets > 0;) {
			if (opts.strictBrackets === !0) throw SyntaxError(syntaxError("closing", "]"));
			state.output = utils.escapeLast(state.output, "["), decrement("brackets");
		}
		for (; state.parens > 0;) {
			if (opts.strictBrackets === !0) throw SyntaxError(syntaxError("closing", ")"));
			state.output = utils.escapeLast(state.output, "("), decrement("parens");
		}
		for (; state.braces > 0;) {
			if (opts.strictBrackets === !0) throw SyntaxError(syntaxError("closing", "}"));
			state.output = utils.escapeLast(state.output, "{"), decrement("braces");
		}
		if (opts.strictSlashes !== !0 && (prev.type === "star" || prev.type === "bracket") && push({
			type: "maybe_slash",
			value: "",
			output: `${SLASH_LITERAL}?`
		}), state.backtrack === !0) {
			state.output = "";
			for (let token of state.tokens) state.output += token.output == null ? token.value : token.output, token.suffix && (state.output += token.suffix);
		}
		return state;
	};
	parse.fastpaths = (input, options) => {
		let opts = { ...options }, max = typeof opts.maxLength == "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH, len = input.length;
		if (len > max) throw SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
		input = REPLACEMENTS[input] || input;
		let win32 = utils.isWindows(options), { DOT_LITERAL, SLASH_LITERAL, ONE_CHAR, DOTS_SLASH, NO_DOT, NO_DOTS, NO_DOTS_SLASH, STAR, START_ANCHOR } = constants.globChars(win32), nodot = opts.dot ? NO_DOTS : NO_DOT, slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT, capture = opts.capture ? "" : "?:", state = {
			negated: !1,
			prefix: ""
		}, star = opts.bash === !0 ? ".*?" : STAR;
		opts.capture && (star = `(${star})`);
		let globstar = (opts) => opts.noglobstar === !0 ? star : `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`, create = (str) => {
			switch (str) {
				case "*": return `${nodot}${ONE_CHAR}${star}`;
				case ".*": return `${DOT_LITERAL}${ONE_CHAR}${star}`;
				case "*.*": return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
				case "*/*": return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
				case "**": return nodot + globstar(opts);
				case "**/*": return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
				case "**/*.*": return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
				case "**/.*": return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
				default: {
					let match = /^(.*?)\.(\w+)$/.exec(str);
					if (!match) return;
					let source = create(match[1]);
					return source ? source + DOT_LITERAL + match[2] : void 0;
				}
			}
		}, source = create(utils.removePrefix(input, state));
		return source && opts.strictSlashes !== !0 && (source += `${SLASH_LITERAL}?`), source;
	}, module.exports = parse;
})), require_picomatch$1 = __commonJSMin(((exports, module) => {
	let path = __require()("path"), scan = require_scan(), parse = require_parse(), utils = require_utils$2(), constants = require_constants$1(), isObject = (val) => val && typeof val == "object" && !Array.isArray(val), picomatch = (glob, options, returnState = !1) => {
		if (Array.isArray(glob)) {
			let fns = glob.map((input) => picomatch(input, options, returnState));
			return (str) => {
				for (let isMatch of fns) {
					let state = isMatch(str);
					if (state) return state;
				}
				return !1;
			};
		}
		let isState = isObject(glob) && glob.tokens && glob.input;
		if (glob === "" || typeof glob != "string" && !isState) throw TypeError("Expected pattern to be a non-empty string");
		let opts = options || {}, posix = utils.isWindows(options), regex = isState ? picomatch.compileRe(glob, options) : picomatch.makeRe(glob, options, !1, !0), state = regex.state;
		delete regex.state;
		let isIgnored = () => !1;
		if (opts.ignore) {
			let ignoreOpts = {
				...options,
				ignore: null,
				onMatch: null,
				onResult: null
			};
			isIgnored = picomatch(opts.ignore, ignoreOpts, returnState);
		}
		let matcher = (input, returnObject = !1) => {
			let { isMatch, match, output } = picomatch.test(input, regex, options, {
				glob,
				posix
			}), result = {
				glob,
				state,
				regex,
				posix,
				input,
				output,
				match,
				isMatch
			};
			return typeof opts.onResult == "function" && opts.onResult(result), isMatch === !1 ? (result.isMatch = !1, returnObject ? result : !1) : isIgnored(input) ? (typeof opts.onIgnore == "function" && opts.onIgnore(result), result.isMatch = !1, returnObject ? result : !1) : (typeof opts.onMatch == "function" && opts.onMatch(result), !returnObject || result);
		};
		return returnState && (matcher.state = state), matcher;
	};
	picomatch.test = (input, regex, options, { glob, posix } = {}) => {
		if (typeof input != "string") throw TypeError("Expected input to be a string");
		if (input === "") return {
			isMatch: !1,
			output: ""
		};
		let opts = options || {}, format = opts.format || (posix ? utils.toPosixSlashes : null), match = input === glob, output = match && format ? format(input) : input;
		return match === !1 && (output = format ? format(input) : input, match = output === glob), (match === !1 || opts.capture === !0) && (match = opts.matchBase === !0 || opts.basename === !0 ? picomatch.matchBase(input, regex, options, posix) : regex.exec(output)), {
			isMatch: !!match,
			match,
			output
		};
	}, picomatch.matchBase = (input, glob, options, posix = utils.isWindows(options)) => (glob instanceof RegExp ? glob : picomatch.makeRe(glob, options)).test(path.basename(input)), picomatch.isMatch = (str, patterns, options) => picomatch(patterns, options)(str), picomatch.parse = (pattern, options) => Array.isArray(pattern) ? pattern.map((p) => picomatch.parse(p, options)) : parse(pattern, {
		...options,
		fastpaths: !1
	}), picomatch.scan = (input, options) => scan(input, options), picomatch.compileRe = (state, options, returnOutput = !1, returnState = !1) => {
		if (returnOutput === !0) return state.output;
		let opts = options || {}, prepend = opts.contains ? "" : "^", append = opts.contains ? "" : "$", source = `${prepend}(?:${state.output})${append}`;
		state && state.negated === !0 && (source = `^(?!${source}).*$`);
		let regex = picomatch.toRegex(source, options);
		return returnState === !0 && (regex.state = state), regex;
	}, picomatch.makeRe = (input, options = {}, returnOutput = !1, returnState = !1) => {
		if (!input || typeof input != "string") throw TypeError("Expected a non-empty string");
		let parsed = {
			negated: !1,
			fastpaths: !0
		};
		return options.fastpaths !== !1 && (input[0] === "." || input[0] === "*") && (parsed.output = parse.fastpaths(input, options)), parsed.output || (parsed = parse(input, options)), picomatch.compileRe(parsed, options, returnOutput, returnState);
	}, picomatch.toRegex = (source, options) => {
		try {
			let opts = options || {};
			return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
		} catch (err) {
			if (options && options.debug === !0) throw err;
			return /$^/;
		}
	}, picomatch.constants = constants, module.exports = picomatch;
})), require_picomatch = __commonJSMin(((exports, module) => {
	module.exports = require_picomatch$1();
})), require_micromatch = __commonJSMin(((exports, module) => {
	let util = __require()("util"), braces = require_braces(), picomatch = require_picomatch(), utils = require_utils$2(), isEmptyString = (v) => v === "" || v === "./", hasBraces = (v) => {
		let index = v.indexOf("{");
		return index > -1 && v.indexOf("}", index) > -1;
	}, micromatch = (list, patterns, options) => {
		patterns = [].concat(patterns), list = [].concat(list);
		let omit = new Set(), keep = new Set(), items = new Set(), negatives = 0, onResult = (state) => {
			items.add(state.output), options && options.onResult && options.onResult(state);
		};
		for (let i = 0; i < patterns.length; i++) {
			let isMatch = picomatch(String(patterns[i]), {
				...options,
				onResult
			}, !0), negated = isMatch.state.negated || isMatch.state.negatedExtglob;
			negated && negatives++;
			for (let item of list) {
				let matched = isMatch(item, !0);
				(negated ? !matched.isMatch : matched.isMatch) && (negated ? omit.add(matched.output) : (omit.delete(matched.output), keep.add(matched.output)));
			}
		}
		let matches = (negatives === patterns.length ? [...items] : [...keep]).filter((item) => !omit.has(item));
		if (options && matches.length === 0) {
			if (options.failglob === !0) throw Error(`No matches found for "${patterns.join(", ")}"`);
			if (options.nonull === !0 || options.nullglob === !0) return options.unescape ? patterns.map((p) => p.replace(/\\/g, "")) : patterns;
		}
		return matches;
	};
	micromatch.match = micromatch, micromatch.matcher = (pattern, options) => picomatch(pattern, options), micromatch.isMatch = (str, patterns, options) => picomatch(patterns, options)(str), micromatch.any = micromatch.isMatch, micromatch.not = (list, patterns, options = {}) => {
		patterns = [].concat(patterns).map(String);
		let result = new Set(), items = [], onResult = (state) => {
			options.onResult && options.onResult(state), items.push(state.output);
		}, matches = new Set(micromatch(list, patterns, {
			...options,
			onResult
		}));
		for (let item of items) matches.has(item) || result.add(item);
		return [...result];
	}, micromatch.contains = (str, pattern, options) => {
		if (typeof str != "string") throw TypeError(`Expected a string: "${util.inspect(str)}"`);
		if (Array.isArray(pattern)) return pattern.some((p) => micromatch.contains(str, p, options));
		if (typeof pattern == "string") {
			if (isEmptyString(str) || isEmptyString(pattern)) return !1;
			if (str.includes(pattern) || str.startsWith("./") && str.slice(2).includes(pattern)) return !0;
		}
		return micromatch.isMatch(str, pattern, {
			...options,
			contains: !0
		});
	}, micromatch.matchKeys = (obj, patterns, options) => {
		if (!utils.isObject(obj)) throw TypeError("Expected the first argument to be an object");
		let keys = micromatch(Object.keys(obj), patterns, options), res = {};
		for (let key of keys) res[key] = obj[key];
		return res;
	}, micromatch.some = (list, patterns, options) => {
		let items = [].concat(list);
		for (let pattern of [].concat(patterns)) {
			let isMatch = picomatch(String(pattern), options);
			if (items.some((item) => isMatch(item))) return !0;
		}
		return !1;
	}, micromatch.every = (list, patterns, options) => {
		let items = [].concat(list);
		for (let pattern of [].concat(patterns)) {
			let isMatch = picomatch(String(pattern), options);
			if (!items.every((item) => isMatch(item))) return !1;
		}
		return !0;
	}, micromatch.all = (str, patterns, options) => {
		if (typeof str != "string") throw TypeError(`Expected a string: "${util.inspect(str)}"`);
		return [].concat(patterns).every((p) => picomatch(p, options)(str));
	}, micromatch.capture = (glob, input, options) => {
		let posix = utils.isWindows(options), match = picomatch.makeRe(String(glob), {
			...options,
			capture: !0
		}).exec(posix ? utils.toPosixSlashes(input) : input);
		if (match) return match.slice(1).map((v) => v === void 0 ? "" : v);
	}, micromatch.makeRe = (...args) => picomatch.makeRe(...args), micromatch.scan = (...args) => picomatch.scan(...args), micromatch.parse = (patterns, options) => {
		let res = [];
		for (let pattern of [].concat(patterns || [])) for (let str of braces(String(pattern), options)) res.push(picomatch.parse(str, options));
		return res;
	}, micromatch.braces = (pattern, options) => {
		if (typeof pattern != "string") throw TypeError("Expected a string");
		return options && options.nobrace === !0 || !hasBraces(pattern) ? [pattern] : braces(pattern, options);
	}, micromatch.braceExpand = (pattern, options) => {
		if (typeof pattern != "string") throw TypeError("Expected a string");
		return micromatch.braces(pattern, {
			...options,
			expand: !0
		});
	}, micromatch.hasBraces = hasBraces, module.exports = micromatch;
})), require_pattern = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.isAbsolute = exports.partitionAbsoluteAndRelative = exports.removeDuplicateSlashes = exports.matchAny = exports.convertPatternsToRe = exports.makeRe = exports.getPatternParts = exports.expandBraceExpansion = exports.expandPatternsWithBraceExpansion = exports.isAffectDepthOfReadingPattern = exports.endsWithSlashGlobStar = exports.hasGlobStar = exports.getBaseDirectory = exports.isPatternRelatedToParentDirectory = exports.getPatternsOutsideCurrentDirectory = exports.getPatternsInsideCurrentDirectory = exports.getPositivePatterns = exports.getNegativePatterns = exports.isPositivePattern = exports.isNegativePattern = exports.convertToNegativePattern = exports.convertToPositivePattern = exports.isDynamicPattern = exports.isStaticPattern = void 0;
	let path = __require()("path"), globParent = require_glob_parent(), micromatch = require_micromatch(), COMMON_GLOB_SYMBOLS_RE = /[*?]|^!/, REGEX_CHARACTER_CLASS_SYMBOLS_RE = /\[[^[]*]/, REGEX_GROUP_SYMBOLS_RE = /(?:^|[^!*+?@])\([^(]*\|[^|]*\)/, GLOB_EXTENSION_SYMBOLS_RE = /[!*+?@]\([^(]*\)/, BRACE_EXPANSION_SEPARATORS_RE = /,|\.\./, DOUBLE_SLASH_RE = /(?!^)\/{2,}/g;
	function isStaticPattern(pattern, options = {}) {
		return !isDynamicPattern(pattern, options);
	}
	exports.isStaticPattern = isStaticPattern;
	function isDynamicPattern(pattern, options = {}) {
		return pattern !== "" && !!(options.caseSensitiveMatch === !1 || pattern.includes("\\") || COMMON_GLOB_SYMBOLS_RE.test(pattern) || REGEX_CHARACTER_CLASS_SYMBOLS_RE.test(pattern) || REGEX_GROUP_SYMBOLS_RE.test(pattern) || options.extglob !== !1 && GLOB_EXTENSION_SYMBOLS_RE.test(pattern) || options.braceExpansion !== !1 && hasBraceExpansion(pattern));
	}
	exports.isDynamicPattern = isDynamicPattern;
	function hasBraceExpansion(pattern) {
		let openingBraceIndex = pattern.indexOf("{");
		if (openingBraceIndex === -1) return !1;
		let closingBraceIndex = pattern.indexOf("}", openingBraceIndex + 1);
		if (closingBraceIndex === -1) return !1;
		let braceContent = pattern.slice(openingBraceIndex, closingBraceIndex);
		return BRACE_EXPANSION_SEPARATORS_RE.test(braceContent);
	}
	exports.convertToPositivePattern = function(pattern) {
		return isNegativePattern(pattern) ? pattern.slice(1) : pattern;
	}, exports.convertToNegativePattern = function(pattern) {
		return "!" + pattern;
	};
	function isNegativePattern(pattern) {
		return pattern.startsWith("!") && pattern[1] !== "(";
	}
	exports.isNegativePattern = isNegativePattern;
	function isPositivePattern(pattern) {
		return !isNegativePattern(pattern);
	}
	exports.isPositivePattern = isPositivePattern, exports.getNegativePatterns = function(patterns) {
		return patterns.filter(isNegativePattern);
	}, exports.getPositivePatterns = function(patterns) {
		return patterns.filter(isPositivePattern);
	}, exports.getPatternsInsideCurrentDirectory = function(patterns) {
		return patterns.filter((pattern) => !isPatternRelatedToParentDirectory(pattern));
	}, exports.getPatternsOutsideCurrentDirectory = function(patterns) {
		return patterns.filter(isPatternRelatedToParentDirectory);
	};
	function isPatternRelatedToParentDirectory(pattern) {
		return pattern.startsWith("..") || pattern.startsWith("./..");
	}
	exports.isPatternRelatedToParentDirectory = isPatternRelatedToParentDirectory, exports.getBaseDirectory = function(pattern) {
		return globParent(pattern, { flipBackslashes: !1 });
	}, exports.hasGlobStar = function(pattern) {
		return pattern.includes("**");
	};
	function endsWithSlashGlobStar(pattern) {
		return pattern.endsWith("/**");
	}
	exports.endsWithSlashGlobStar = endsWithSlashGlobStar, exports.isAffectDepthOfReadingPattern = function(pattern) {
		let basename = path.basename(pattern);
		return endsWithSlashGlobStar(pattern) || isStaticPattern(basename);
	}, exports.expandPatternsWithBraceExpansion = function(patterns) {
		return patterns.reduce((collection, pattern) => collection.concat(expandBraceExpansion(pattern)), []);
	};
	function expandBraceExpansion(pattern) {
		let patterns = micromatch.braces(pattern, {
			expand: !0,
			nodupes: !0,
			keepEscaping: !0
		});
		return patterns.sort((a, b) => a.length - b.length), patterns.filter((pattern) => pattern !== "");
	}
	exports.expandBraceExpansion = expandBraceExpansion, exports.getPatternParts = function(pattern, options) {
		let { parts } = micromatch.scan(pattern, Object.assign(Object.assign({}, options), { parts: !0 }));
		return parts.length === 0 && (parts = [pattern]), parts[0].startsWith("/") && (parts[0] = parts[0].slice(1), parts.unshift("")), parts;
	};
	function makeRe(pattern, options) {
		return micromatch.makeRe(pattern, options);
	}
	exports.makeRe = makeRe, exports.convertPatternsToRe = function(patterns, options) {
		return patterns.map((pattern) => makeRe(pattern, options));
	}, exports.matchAny = function(entry, patternsRe) {
		return patternsRe.some((patternRe) => patternRe.test(entry));
	}, exports.removeDuplicateSlashes = function(pattern) {
		return pattern.replace(DOUBLE_SLASH_RE, "/");
	}, exports.partitionAbsoluteAndRelative = function(patterns) {
		let absolute = [], relative = [];
		for (let pattern of patterns) isAbsolute(pattern) ? absolute.push(pattern) : relative.push(pattern);
		return [absolute, relative];
	};
	function isAbsolute(pattern) {
		return path.isAbsolute(pattern);
	}
	exports.isAbsolute = isAbsolute;
})), require_merge2 = __commonJSMin(((exports, module) => {
	let PassThrough = __require()("stream").PassThrough, slice = Array.prototype.slice;
	module.exports = function() {
		let streamsQueue = [], args = slice.call(arguments), merging = !1, options = args[args.length - 1];
		options && !Array.isArray(options) && options.pipe == null ? args.pop() : options = {};
		let doEnd = options.end !== !1, doPipeError = options.pipeError === !0;
		options.objectMode ?? (options.objectMode = !0), options.highWaterMark ?? (options.highWaterMark = 65536);
		let mergedStream = PassThrough(options);
		function addStream() {
			for (let i = 0, len = arguments.length; i < len; i++) streamsQueue.push(pauseStreams(arguments[i], options));
			return mergeStream(), this;
		}
		function mergeStream() {
			if (merging) return;
			merging = !0;
			let streams = streamsQueue.shift();
			if (!streams) {
				process.nextTick(endStream);
				return;
			}
			Array.isArray(streams) || (streams = [streams]);
			let pipesCount = streams.length + 1;
			function next() {
				--pipesCount > 0 || (merging = !1, mergeStream());
			}
			function pipe(stream) {
				function onend() {
					stream.removeListener("merge2UnpipeEnd", onend), stream.removeListener("end", onend), doPipeError && stream.removeListener("error", onerror), next();
				}
				function onerror(err) {
					mergedStream.emit("error", err);
				}
				if (stream._readableState.endEmitted) return next();
				stream.on("merge2UnpipeEnd", onend), stream.on("end", onend), doPipeError && stream.on("error", onerror), stream.pipe(mergedStream, { end: !1 }), stream.resume();
			}
			for (let i = 0; i < streams.length; i++) pipe(streams[i]);
			next();
		}
		function endStream() {
			merging = !1, mergedStream.emit("queueDrain"), doEnd && mergedStream.end();
		}
		return mergedStream.setMaxListeners(0), mergedStream.add = addStream, mergedStream.on("unpipe", function(stream) {
			stream.emit("merge2UnpipeEnd");
		}), args.length && addStream.apply(null, args), mergedStream;
	};
	function pauseStreams(streams, options) {
		if (Array.isArray(streams)) for (let i = 0, len = streams.length; i < len; i++) streams[i] = pauseStreams(streams[i], options);
		else {
			if (!streams._readableState && streams.pipe && (streams = streams.pipe(PassThrough(options))), !streams._readableState || !streams.pause || !streams.pipe) throw Error("Only readable stream can be merged.");
			streams.pause();
		}
		return streams;
	}
})), require_stream$3 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.merge = void 0;
	let merge2 = require_merge2();
	exports.merge = function(streams) {
		let mergedStream = merge2(streams);
		return streams.forEach((stream) => {
			stream.once("error", (error) => mergedStream.emit("error", error));
		}), mergedStream.once("close", () => propagateCloseEventToSources(streams)), mergedStream.once("end", () => propagateCloseEventToSources(streams)), mergedStream;
	};
	function propagateCloseEventToSources(streams) {
		streams.forEach((stream) => stream.emit("close"));
	}
})), require_string = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.isEmpty = exports.isString = void 0, exports.isString = function(input) {
		return typeof input == "string";
	}, exports.isEmpty = function(input) {
		return input === "";
	};
})), require_utils$1 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.string = exports.stream = exports.pattern = exports.path = exports.fs = exports.errno = exports.array = void 0, exports.array = require_array(), exports.errno = require_errno(), exports.fs = require_fs$3(), exports.path = require_path(), exports.pattern = require_pattern(), exports.stream = require_stream$3(), exports.string = require_string();
})), require_tasks = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.convertPatternGroupToTask = exports.convertPatternGroupsToTasks = exports.groupPatternsByBaseDirectory = exports.getNegativePatternsAsPositive = exports.getPositivePatterns = exports.convertPatternsToTasks = exports.generate = void 0;
	let utils = require_utils$1();
	exports.generate = function(input, settings) {
		let patterns = processPatterns(input, settings), ignore = processPatterns(settings.ignore, settings), positivePatterns = getPositivePatterns(patterns), negativePatterns = getNegativePatternsAsPositive(patterns, ignore), staticPatterns = positivePatterns.filter((pattern) => utils.pattern.isStaticPattern(pattern, settings)), dynamicPatterns = positivePatterns.filter((pattern) => utils.pattern.isDynamicPattern(pattern, settings)), staticTasks = convertPatternsToTasks(staticPatterns, negativePatterns, !1), dynamicTasks = convertPatternsToTasks(dynamicPatterns, negativePatterns, !0);
		return staticTasks.concat(dynamicTasks);
	};
	function processPatterns(input, settings) {
		let patterns = input;
		return settings.braceExpansion && (patterns = utils.pattern.expandPatternsWithBraceExpansion(patterns)), settings.baseNameMatch && (patterns = patterns.map((pattern) => pattern.includes("/") ? pattern : `**/${pattern}`)), patterns.map((pattern) => utils.pattern.removeDuplicateSlashes(pattern));
	}
	function convertPatternsToTasks(positive, negative, dynamic) {
		let tasks = [], patternsOutsideCurrentDirectory = utils.pattern.getPatternsOutsideCurrentDirectory(positive), patternsInsideCurrentDirectory = utils.pattern.getPatternsInsideCurrentDirectory(positive), outsideCurrentDirectoryGroup = groupPatternsByBaseDirectory(patternsOutsideCurrentDirectory), insideCurrentDirectoryGroup = groupPatternsByBaseDirectory(patternsInsideCurrentDirectory);
		return tasks.push(...convertPatternGroupsToTasks(outsideCurrentDirectoryGroup, negative, dynamic)), "." in insideCurrentDirectoryGroup ? tasks.push(convertPatternGroupToTask(".", patternsInsideCurrentDirectory, negative, dynamic)) : tasks.push(...convertPatternGroupsToTasks(insideCurrentDirectoryGroup, negative, dynamic)), tasks;
	}
	exports.convertPatternsToTasks = convertPatternsToTasks;
	function getPositivePatterns(patterns) {
		return utils.pattern.getPositivePatterns(patterns);
	}
	exports.getPositivePatterns = getPositivePatterns;
	function getNegativePatternsAsPositive(patterns, ignore) {
		return utils.pattern.getNegativePatterns(patterns).concat(ignore).map(utils.pattern.convertToPositivePattern);
	}
	exports.getNegativePatternsAsPositive = getNegativePatternsAsPositive;
	function groupPatternsByBaseDirectory(patterns) {
		return patterns.reduce((collection, pattern) => {
			let base = utils.pattern.getBaseDirectory(pattern);
			return base in collection ? collection[base].push(pattern) : collection[base] = [pattern], collection;
		}, {});
	}
	exports.groupPatternsByBaseDirectory = groupPatternsByBaseDirectory;
	function convertPatternGroupsToTasks(positive, negative, dynamic) {
		return Object.keys(positive).map((base) => convertPatternGroupToTask(base, positive[base], negative, dynamic));
	}
	exports.convertPatternGroupsToTasks = convertPatternGroupsToTasks;
	function convertPatternGroupToTask(base, positive, negative, dynamic) {
		return {
			dynamic,
			positive,
			negative,
			base,
			patterns: [].concat(positive, negative.map(utils.pattern.convertToNegativePattern))
		};
	}
	exports.convertPatternGroupToTask = convertPatternGroupToTask;
})), require_async$5 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.read = void 0, exports.read = function(path, settings, callback) {
		settings.fs.lstat(path, (lstatError, lstat) => {
			lstatError === null ? !lstat.isSymbolicLink() || !settings.followSymbolicLink ? callSuccessCallback(callback, lstat) : settings.fs.stat(path, (statError, stat) => {
				if (statError !== null) {
					if (settings.throwErrorOnBrokenSymbolicLink) {
						callFailureCallback(callback, statError);
						return;
					}
					callSuccessCallback(callback, lstat);
				} else settings.markSymbolicLink && (stat.isSymbolicLink = () => !0), callSuccessCallback(callback, stat);
			}) : callFailureCallback(callback, lstatError);
		});
	};
	function callFailureCallback(callback, error) {
		callback(error);
	}
	function callSuccessCallback(callback, result) {
		callback(null, result);
	}
})), require_sync$5 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.read = void 0, exports.read = function(path, settings) {
		let lstat = settings.fs.lstatSync(path);
		if (!lstat.isSymbolicLink() || !settings.followSymbolicLink) return lstat;
		try {
			let stat = settings.fs.statSync(path);
			return settings.markSymbolicLink && (stat.isSymbolicLink = () => !0), stat;
		} catch (error) {
			if (!settings.throwErrorOnBrokenSymbolicLink) return lstat;
			throw error;
		}
	};
})), require_fs$2 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.createFileSystemAdapter = exports.FILE_SYSTEM_ADAPTER = void 0;
	let fs = __require()("fs");
	exports.FILE_SYSTEM_ADAPTER = {
		lstat: fs.lstat,
		stat: fs.stat,
		lstatSync: fs.lstatSync,
		statSync: fs.statSync
	}, exports.createFileSystemAdapter = function(fsMethods) {
		return fsMethods === void 0 ? exports.FILE_SYSTEM_ADAPTER : Object.assign(Object.assign({}, exports.FILE_SYSTEM_ADAPTER), fsMethods);
	};
})), require_settings$3 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 });
	let fs = require_fs$2();
	exports.default = class {
		constructor(_options = {}) {
			this._options = _options, this.followSymbolicLink = this._getValue(this._options.followSymbolicLink, !0), this.fs = fs.createFileSystemAdapter(this._options.fs), this.markSymbolicLink = this._getValue(this._options.markSymbolicLink, !1), this.throwErrorOnBrokenSymbolicLink = this._getValue(this._options.throwErrorOnBrokenSymbolicLink, !0);
		}
		_getValue(option, value) {
			return option ?? value;
		}
	};
})), require_out$3 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.statSync = exports.stat = exports.Settings = void 0;
	let async = require_async$5(), sync = require_sync$5(), settings_1 = require_settings$3();
	exports.Settings = settings_1.default, exports.stat = function(path, optionsOrSettingsOrCallback, callback) {
		typeof optionsOrSettingsOrCallback == "function" ? async.read(path, getSettings(), optionsOrSettingsOrCallback) : async.read(path, getSettings(optionsOrSettingsOrCallback), callback);
	}, exports.statSync = function(path, optionsOrSettings) {
		let settings = getSettings(optionsOrSettings);
		return sync.read(path, settings);
	};
	function getSettings(settingsOrOptions = {}) {
		return settingsOrOptions instanceof settings_1.default ? settingsOrOptions : new settings_1.default(settingsOrOptions);
	}
})), require_queue_microtask = __commonJSMin(((exports, module) => {
	let promise;
	module.exports = typeof queueMicrotask == "function" ? queueMicrotask.bind(typeof window < "u" ? window : global) : (cb) => (promise ||= Promise.resolve()).then(cb).catch((err) => setTimeout(() => {
		throw err;
	}, 0));
})), require_run_parallel = __commonJSMin(((exports, module) => {
	module.exports = function(tasks, cb) {
		let results, pending, keys, isSync = !0;
		Array.isArray(tasks) ? (results = [], pending = tasks.length) : (keys = Object.keys(tasks), results = {}, pending = keys.length);
		function done(err) {
			function end() {
				cb && cb(err, results), cb = null;
			}
			isSync ? queueMicrotask(end) : end();
		}
		function each(i, err, result) {
			results[i] = result, (--pending === 0 || err) && done(err);
		}
		pending ? keys ? keys.forEach(function(key) {
			tasks[key](function(err, result) {
				each(key, err, result);
			});
		}) : tasks.forEach(function(task, i) {
			task(function(err, result) {
				each(i, err, result);
			});
		}) : done(null), isSync = !1;
	};
	let queueMicrotask = require_queue_microtask();
})), require_constants = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.IS_SUPPORT_READDIR_WITH_FILE_TYPES = void 0;
	let NODE_PROCESS_VERSION_PARTS = process.versions.node.split(".");
	if (NODE_PROCESS_VERSION_PARTS[0] === void 0 || NODE_PROCESS_VERSION_PARTS[1] === void 0) throw Error(`Unexpected behavior. The 'process.versions.node' variable has invalid value: ${process.versions.node}`);
	let MAJOR_VERSION = Number.parseInt(NODE_PROCESS_VERSION_PARTS[0], 10), MINOR_VERSION = Number.parseInt(NODE_PROCESS_VERSION_PARTS[1], 10);
	exports.IS_SUPPORT_READDIR_WITH_FILE_TYPES = MAJOR_VERSION > 10 || MAJOR_VERSION === 10 && MINOR_VERSION >= 10;
})), require_fs$1 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.createDirentFromStats = void 0;
	var DirentFromStats = class {
		constructor(name, stats) {
			this.name = name, this.isBlockDevice = stats.isBlockDevice.bind(stats), this.isCharacterDevice = stats.isCharacterDevice.bind(stats), this.isDirectory = stats.isDirectory.bind(stats), this.isFIFO = stats.isFIFO.bind(stats), this.isFile = stats.isFile.bind(stats), this.isSocket = stats.isSocket.bind(stats), this.isSymbolicLink = stats.isSymbolicLink.bind(stats);
		}
	};
	exports.createDirentFromStats = function(name, stats) {
		return new DirentFromStats(name, stats);
	};
})), require_utils = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.fs = void 0, exports.fs = require_fs$1();
})), require_common$1 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.joinPathSegments = void 0, exports.joinPathSegments = function(a, b, separator) {
		return a.endsWith(separator) ? a + b : a + separator + b;
	};
})), require_async$4 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.readdir = exports.readdirWithFileTypes = exports.read = void 0;
	let fsStat = require_out$3(), rpl = require_run_parallel(), constants_1 = require_constants(), utils = require_utils(), common = require_common$1();
	exports.read = function(directory, settings, callback) {
		!settings.stats && constants_1.IS_SUPPORT_READDIR_WITH_FILE_TYPES ? readdirWithFileTypes(directory, settings, callback) : readdir(directory, settings, callback);
	};
	function readdirWithFileTypes(directory, settings, callback) {
		settings.fs.readdir(directory, { withFileTypes: !0 }, (readdirError, dirents) => {
			if (readdirError !== null) {
				callFailureCallback(callback, readdirError);
				return;
			}
			let entries = dirents.map((dirent) => ({
				dirent,
				name: dirent.name,
				path: common.joinPathSegments(directory, dirent.name, settings.pathSegmentSeparator)
			}));
			if (!settings.followSymbolicLinks) {
				callSuccessCallback(callback, entries);
				return;
			}
			let tasks = entries.map((entry) => makeRplTaskEntry(entry, settings));
			rpl(tasks, (rplError, rplEntries) => {
				rplError === null ? callSuccessCallback(callback, rplEntries) : callFailureCallback(callback, rplError);
			});
		});
	}
	exports.readdirWithFileTypes = readdirWithFileTypes;
	function makeRplTaskEntry(entry, settings) {
		return (done) => {
			entry.dirent.isSymbolicLink() ? settings.fs.stat(entry.path, (statError, stats) => {
				if (statError !== null) {
					if (settings.throwErrorOnBrokenSymbolicLink) {
						done(statError);
						return;
					}
					done(null, entry);
				} else entry.dirent = utils.fs.createDirentFromStats(entry.name, stats), done(null, entry);
			}) : done(null, entry);
		};
	}
	function readdir(directory, settings, callback) {
		settings.fs.readdir(directory, (readdirError, names) => {
			if (readdirError !== null) {
				callFailureCallback(callback, readdirError);
				return;
			}
			let tasks = names.map((name) => {
				let path = common.joinPathSegments(directory, name, settings.pathSegmentSeparator);
				return (done) => {
					fsStat.stat(path, settings.fsStatSettings, (error, stats) => {
						if (error !== null) {
							done(error);
							return;
						}
						let entry = {
							name,
							path,
							dirent: utils.fs.createDirentFromStats(name, stats)
						};
						settings.stats && (entry.stats = stats), done(null, entry);
					});
				};
			});
			rpl(tasks, (rplError, entries) => {
				rplError === null ? callSuccessCallback(callback, entries) : callFailureCallback(callback, rplError);
			});
		});
	}
	exports.readdir = readdir;
	function callFailureCallback(callback, error) {
		callback(error);
	}
	function callSuccessCallback(callback, result) {
		callback(null, result);
	}
})), require_sync$4 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.readdir = exports.readdirWithFileTypes = exports.read = void 0;
	let fsStat = require_out$3(), constants_1 = require_constants(), utils = require_utils(), common = require_common$1();
	exports.read = function(directory, settings) {
		return !settings.stats && constants_1.IS_SUPPORT_READDIR_WITH_FILE_TYPES ? readdirWithFileTypes(directory, settings) : readdir(directory, settings);
	};
	function readdirWithFileTypes(directory, settings) {
		return settings.fs.readdirSync(directory, { withFileTypes: !0 }).map((dirent) => {
			let entry = {
				dirent,
				name: dirent.name,
				path: common.joinPathSegments(directory, dirent.name, settings.pathSegmentSeparator)
			};
			if (entry.dirent.isSymbolicLink() && settings.followSymbolicLinks) try {
				let stats = settings.fs.statSync(entry.path);
				entry.dirent = utils.fs.createDirentFromStats(entry.name, stats);
			} catch (error) {
				if (settings.throwErrorOnBrokenSymbolicLink) throw error;
			}
			return entry;
		});
	}
	exports.readdirWithFileTypes = readdirWithFileTypes;
	function readdir(directory, settings) {
		return settings.fs.readdirSync(directory).map((name) => {
			let entryPath = common.joinPathSegments(directory, name, settings.pathSegmentSeparator), stats = fsStat.statSync(entryPath, settings.fsStatSettings), entry = {
				name,
				path: entryPath,
				dirent: utils.fs.createDirentFromStats(name, stats)
			};
			return settings.stats && (entry.stats = stats), entry;
		});
	}
	exports.readdir = readdir;
})), require_fs = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.createFileSystemAdapter = exports.FILE_SYSTEM_ADAPTER = void 0;
	let fs = __require()("fs");
	exports.FILE_SYSTEM_ADAPTER = {
		lstat: fs.lstat,
		stat: fs.stat,
		lstatSync: fs.lstatSync,
		statSync: fs.statSync,
		readdir: fs.readdir,
		readdirSync: fs.readdirSync
	}, exports.createFileSystemAdapter = function(fsMethods) {
		return fsMethods === void 0 ? exports.FILE_SYSTEM_ADAPTER : Object.assign(Object.assign({}, exports.FILE_SYSTEM_ADAPTER), fsMethods);
	};
})), require_settings$2 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 });
	let path = __require()("path"), fsStat = require_out$3(), fs = require_fs();
	exports.default = class {
		constructor(_options = {}) {
			this._options = _options, this.followSymbolicLinks = this._getValue(this._options.followSymbolicLinks, !1), this.fs = fs.createFileSystemAdapter(this._options.fs), this.pathSegmentSeparator = this._getValue(this._options.pathSegmentSeparator, path.sep), this.stats = this._getValue(this._options.stats, !1), this.throwErrorOnBrokenSymbolicLink = this._getValue(this._options.throwErrorOnBrokenSymbolicLink, !0), this.fsStatSettings = new fsStat.Settings({
				followSymbolicLink: this.followSymbolicLinks,
				fs: this.fs,
				throwErrorOnBrokenSymbolicLink: this.throwErrorOnBrokenSymbolicLink
			});
		}
		_getValue(option, value) {
			return option ?? value;
		}
	};
})), require_out$2 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.Settings = exports.scandirSync = exports.scandir = void 0;
	let async = require_async$4(), sync = require_sync$4(), settings_1 = require_settings$2();
	exports.Settings = settings_1.default, exports.scandir = function(path, optionsOrSettingsOrCallback, callback) {
		typeof optionsOrSettingsOrCallback == "function" ? async.read(path, getSettings(), optionsOrSettingsOrCallback) : async.read(path, getSettings(optionsOrSettingsOrCallback), callback);
	}, exports.scandirSync = function(path, optionsOrSettings) {
		let settings = getSettings(optionsOrSettings);
		return sync.read(path, settings);
	};
	function getSettings(settingsOrOptions = {}) {
		return settingsOrOptions instanceof settings_1.default ? settingsOrOptions : new settings_1.default(settingsOrOptions);
	}
})), require_reusify = __commonJSMin(((exports, module) => {
	module.exports = function(Constructor) {
		var head = new Constructor(), tail = head;
		return {
			get: function() {
				var current = head;
				return current.next ? head = current.next : tail = head = new Constructor(), current.next = null, current;
			},
			release: function(obj) {
				tail.next = obj, tail = obj;
			}
		};
	};
})), require_queue = __commonJSMin(((exports, module) => {
	var reusify = require_reusify(), defer = typeof process == "object" && typeof process.nextTick == "function" ? process.nextTick : queueMicrotask;
	function fastqueue(context, worker, _concurrency) {
		if (typeof context == "function" && (_concurrency = worker, worker = context, context = null), !(_concurrency >= 1)) throw Error("fastqueue concurrency must be equal to or greater than 1");
		var cache = reusify(Task), queueHead = null, queueTail = null, _length = 0, _running = 0, errorHandler = null, self = {
			push: function(value, done) {
				var current = cache.get();
				current.context = context, current.release = release, current.value = value, current.callback = done || noop, current.errorHandler = errorHandler, _running >= _concurrency || self.paused ? (_length++, queueTail ? (queueTail.next = current, queueTail = current) : (queueTail = queueHead = current, self.saturated())) : (_running++, worker.call(context, current.value, current.worked));
			},
			drain: noop,
			saturated: noop,
			pause: function() {
				self.paused = !0;
			},
			paused: !1,
			get concurrency() {
				return _concurrency;
			},
			set concurrency(value) {
				if (!(value >= 1)) throw Error("fastqueue concurrency must be equal to or greater than 1");
				if (_concurrency = value, !self.paused) for (; !self.paused && queueHead && _running < _concurrency;) _running++, release();
			},
			running: function() {
				return _running;
			},
			resume: function() {
				if (self.paused) {
					if (self.paused = !1, queueHead === null) _running++, release();
					else for (; !self.paused && queueHead && _running < _concurrency;) _running++, release();
				}
			},
			idle: function() {
				return _running === 0 && queueHead === null;
			},
			length: function() {
				return _length;
			},
			getQueue: function() {
				for (var current = queueHead, tasks = []; current;) tasks.push(current.value), current = current.next;
				return tasks;
			},
			unshift: function(value, done) {
				var current = cache.get();
				current.context = context, current.release = release, current.value = value, current.callback = done || noop, current.errorHandler = errorHandler, _running >= _concurrency || self.paused ? (_length++, queueHead ? (current.next = queueHead, queueHead = current) : (queueTail = queueHead = current, self.saturated())) : (_running++, worker.call(context, current.value, current.worked));
			},
			empty: noop,
			kill: function() {
				queueTail = queueHead = null, _length = 0, self.drain = noop;
			},
			killAndDrain: function() {
				queueTail = queueHead = null, _length = 0, self.drain(), self.drain = noop;
			},
			error: function(handler) {
				errorHandler = handler;
			},
			abort: function() {
				var current = queueHead;
				for (queueTail = queueHead = null, _length = 0; current;) {
					var next = current.next, callback = current.callback, errorHandler = current.errorHandler, val = current.value, context = current.context;
					current.value = null, current.callback = noop, current.errorHandler = null, current.next = null, errorHandler && errorHandler(Error("abort"), val), callback.call(context, Error("abort")), cache.release(current), current = next;
				}
				self.drain = noop;
			}
		};
		return self;
		function release(holder) {
			holder && cache.release(holder);
			var next = queueHead;
			next && _running <= _concurrency ? self.paused ? _running-- : (queueTail === queueHead && (queueTail = null), queueHead = next.next, _length--, next.next = null, worker.call(context, next.value, next.worked), queueTail === null && self.empty()) : --_running === 0 && self.drain();
		}
	}
	function noop() {}
	function Task() {
		this.value = null, this.callback = noop, this.next = null, this.release = noop, this.context = null, this.errorHandler = null;
		var self = this;
		this.worked = function(err, result, failed) {
			var callback = self.callback, errorHandler = self.errorHandler, val = self.value;
			self.value = null, self.callback = noop, self.errorHandler && errorHandler(err, val), callback.call(self.context, err, result, failed), self.release(self);
		};
	}
	module.exports = fastqueue, module.exports.promise = function(context, worker, _concurrency) {
		typeof context == "function" && (_concurrency = worker, worker = context, context = null);
		var queue = fastqueue(context, function(arg, cb) {
			worker.call(this, arg).then(function(res) {
				cb(null, res);
			}, function(err) {
				cb(err, void 0, !0);
			});
		}, _concurrency), pushCb = queue.push, unshiftCb = queue.unshift;
		return queue.push = function(value) {
			var p = new Promise(function(resolve, reject) {
				pushCb(value, function(err, result, failed) {
					err || failed ? reject(err) : resolve(result);
				});
			});
			return p.catch(noop), p;
		}, queue.unshift = function(value) {
			var p = new Promise(function(resolve, reject) {
				unshiftCb(value, function(err, result, failed) {
					err || failed ? reject(err) : resolve(result);
				});
			});
			return p.catch(noop), p;
		}, queue.drained = function() {
			return new Promise(function(resolve) {
				defer(function() {
					if (queue.idle()) resolve();
					else {
						var previousDrain = queue.drain;
						queue.drain = function() {
							typeof previousDrain == "function" && previousDrain(), resolve(), queue.drain = previousDrain;
						};
					}
				});
			});
		}, queue;
	};
})), require_common = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.joinPathSegments = exports.replacePathSegmentSeparator = exports.isAppliedFilter = exports.isFatalError = void 0, exports.isFatalError = function(settings, error) {
		return settings.errorFilter === null || !settings.errorFilter(error);
	}, exports.isAppliedFilter = function(filter, value) {
		return filter === null || filter(value);
	}, exports.replacePathSegmentSeparator = function(filepath, separator) {
		return filepath.split(/[/\\]/).join(separator);
	}, exports.joinPathSegments = function(a, b, separator) {
		return a === "" ? b : a.endsWith(separator) ? a + b : a + separator + b;
	};
})), require_reader$1 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 });
	let common = require_common();
	exports.default = class {
		constructor(_root, _settings) {
			this._root = _root, this._settings = _settings, this._root = common.replacePathSegmentSeparator(_root, _settings.pathSegmentSeparator);
		}
	};
})), require_async$3 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 });
	let events_1 = __require()("events"), fsScandir = require_out$2(), fastq = require_queue(), common = require_common(), reader_1 = require_reader$1();
	exports.default = class extends reader_1.default {
		constructor(_root, _settings) {
			super(_root, _settings), this._settings = _settings, this._scandir = fsScandir.scandir, this._emitter = new events_1.EventEmitter(), this._queue = fastq(this._worker.bind(this), this._settings.concurrency), this._isFatalError = !1, this._isDestroyed = !1, this._queue.drain = () => {
				this._isFatalError || this._emitter.emit("end");
			};
		}
		read() {
			return this._isFatalError = !1, this._isDestroyed = !1, setImmediate(() => {
				this._pushToQueue(this._root, this._settings.basePath);
			}), this._emitter;
		}
		get isDestroyed() {
			return this._isDestroyed;
		}
		destroy() {
			if (this._isDestroyed) throw Error("The reader is already destroyed");
			this._isDestroyed = !0, this._queue.killAndDrain();
		}
		onEntry(callback) {
			this._emitter.on("entry", callback);
		}
		onError(callback) {
			this._emitter.once("error", callback);
		}
		onEnd(callback) {
			this._emitter.once("end", callback);
		}
		_pushToQueue(directory, base) {
			let queueItem = {
				directory,
				base
			};
			this._queue.push(queueItem, (error) => {
				error !== null && this._handleError(error);
			});
		}
		_worker(item, done) {
			this._scandir(item.directory, this._settings.fsScandirSettings, (error, entries) => {
				if (error !== null) done(error, void 0);
				else {
					for (let entry of entries) this._handleEntry(entry, item.base);
					done(null, void 0);
				}
			});
		}
		_handleError(error) {
			!this._isDestroyed && common.isFatalError(this._settings, error) && (this._isFatalError = !0, this._isDestroyed = !0, this._emitter.emit("error", error));
		}
		_handleEntry(entry, base) {
			if (this._isDestroyed || this._isFatalError) return;
			let fullpath = entry.path;
			base !== void 0 && (entry.path = common.joinPathSegments(base, entry.name, this._settings.pathSegmentSeparator)), common.isAppliedFilter(this._settings.entryFilter, entry) && this._emitEntry(entry), entry.dirent.isDirectory() && common.isAppliedFilter(this._settings.deepFilter, entry) && this._pushToQueue(fullpath, base === void 0 ? void 0 : entry.path);
		}
		_emitEntry(entry) {
			this._emitter.emit("entry", entry);
		}
	};
})), require_async$2 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 });
	let async_1 = require_async$3();
	exports.default = class {
		constructor(_root, _settings) {
			this._root = _root, this._settings = _settings, this._reader = new async_1.default(this._root, this._settings), this._storage = [];
		}
		read(callback) {
			this._reader.onError((error) => {
				callFailureCallback(callback, error);
			}), this._reader.onEntry((entry) => {
				this._storage.push(entry);
			}), this._reader.onEnd(() => {
				callSuccessCallback(callback, this._storage);
			}), this._reader.read();
		}
	};
	function callFailureCallback(callback, error) {
		callback(error);
	}
	function callSuccessCallback(callback, entries) {
		callback(null, entries);
	}
})), require_stream$2 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 });
	let stream_1 = __require()("stream"), async_1 = require_async$3();
	exports.default = class {
		constructor(_root, _settings) {
			this._root = _root, this._settings = _settings, this._reader = new async_1.default(this._root, this._settings), this._stream = new stream_1.Readable({
				objectMode: !0,
				read: () => {},
				destroy: () => {
					this._reader.isDestroyed || this._reader.destroy();
				}
			});
		}
		read() {
			return this._reader.onError((error) => {
				this._stream.emit("error", error);
			}), this._reader.onEntry((entry) => {
				this._stream.push(entry);
			}), this._reader.onEnd(() => {
				this._stream.push(null);
			}), this._reader.read(), this._stream;
		}
	};
})), require_sync$3 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 });
	let fsScandir = require_out$2(), common = require_common(), reader_1 = require_reader$1();
	exports.default = class extends reader_1.default {
		constructor() {
			super(...arguments), this._scandir = fsScandir.scandirSync, this._storage = [], this._queue = new Set();
		}
		read() {
			return this._pushToQueue(this._root, this._settings.basePath), this._handleQueue(), this._storage;
		}
		_pushToQueue(directory, base) {
			this._queue.add({
				directory,
				base
			});
		}
		_handleQueue() {
			for (let item of this._queue.values()) this._handleDirectory(item.directory, item.base);
		}
		_handleDirectory(directory, base) {
			try {
				let entries = this._scandir(directory, this._settings.fsScandirSettings);
				for (let entry of entries) this._handleEntry(entry, base);
			} catch (error) {
				this._handleError(error);
			}
		}
		_handleError(error) {
			if (common.isFatalError(this._settings, error)) throw error;
		}
		_handleEntry(entry, base) {
			let fullpath = entry.path;
			base !== void 0 && (entry.path = common.joinPathSegments(base, entry.name, this._settings.pathSegmentSeparator)), common.isAppliedFilter(this._settings.entryFilter, entry) && this._pushToStorage(entry), entry.dirent.isDirectory() && common.isAppliedFilter(this._settings.deepFilter, entry) && this._pushToQueue(fullpath, base === void 0 ? void 0 : entry.path);
		}
		_pushToStorage(entry) {
			this._storage.push(entry);
		}
	};
})), require_sync$2 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 });
	let sync_1 = require_sync$3();
	exports.default = class {
		constructor(_root, _settings) {
			this._root = _root, this._settings = _settings, this._reader = new sync_1.default(this._root, this._settings);
		}
		read() {
			return this._reader.read();
		}
	};
})), require_settings$1 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 });
	let path = __require()("path"), fsScandir = require_out$2();
	exports.default = class {
		constructor(_options = {}) {
			this._options = _options, this.basePath = this._getValue(this._options.basePath, void 0), this.concurrency = this._getValue(this._options.concurrency, 1e400), this.deepFilter = this._getValue(this._options.deepFilter, null), this.entryFilter = this._getValue(this._options.entryFilter, null), this.errorFilter = this._getValue(this._options.errorFilter, null), this.pathSegmentSeparator = this._getValue(this._options.pathSegmentSeparator, path.sep), this.fsScandirSettings = new fsScandir.Settings({
				followSymbolicLinks: this._options.followSymbolicLinks,
				fs: this._options.fs,
				pathSegmentSeparator: this._options.pathSegmentSeparator,
				stats: this._options.stats,
				throwErrorOnBrokenSymbolicLink: this._options.throwErrorOnBrokenSymbolicLink
			});
		}
		_getValue(option, value) {
			return option ?? value;
		}
	};
})), require_out$1 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.Settings = exports.walkStream = exports.walkSync = exports.walk = void 0;
	let async_1 = require_async$2(), stream_1 = require_stream$2(), sync_1 = require_sync$2(), settings_1 = require_settings$1();
	exports.Settings = settings_1.default, exports.walk = function(directory, optionsOrSettingsOrCallback, callback) {
		typeof optionsOrSettingsOrCallback == "function" ? new async_1.default(directory, getSettings()).read(optionsOrSettingsOrCallback) : new async_1.default(directory, getSettings(optionsOrSettingsOrCallback)).read(callback);
	}, exports.walkSync = function(directory, optionsOrSettings) {
		let settings = getSettings(optionsOrSettings);
		return new sync_1.default(directory, settings).read();
	}, exports.walkStream = function(directory, optionsOrSettings) {
		let settings = getSettings(optionsOrSettings);
		return new stream_1.default(directory, settings).read();
	};
	function getSettings(settingsOrOptions = {}) {
		return settingsOrOptions instanceof settings_1.default ? settingsOrOptions : new settings_1.default(settingsOrOptions);
	}
})), require_reader = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 });
	let path = __require()("path"), fsStat = require_out$3(), utils = require_utils$1();
	exports.default = class {
		constructor(_settings) {
			this._settings = _settings, this._fsStatSettings = new fsStat.Settings({
				followSymbolicLink: this._settings.followSymbolicLinks,
				fs: this._settings.fs,
				throwErrorOnBrokenSymbolicLink: this._settings.followSymbolicLinks
			});
		}
		_getFullEntryPath(filepath) {
			return path.resolve(this._settings.cwd, filepath);
		}
		_makeEntry(stats, pattern) {
			let entry = {
				name: pattern,
				path: pattern,
				dirent: utils.fs.createDirentFromStats(pattern, stats)
			};
			return this._settings.stats && (entry.stats = stats), entry;
		}
		_isFatalError(error) {
			return !utils.errno.isEnoentCodeError(error) && !this._settings.suppressErrors;
		}
	};
})), require_stream$1 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 });
	let stream_1 = __require()("stream"), fsStat = require_out$3(), fsWalk = require_out$1(), reader_1 = require_reader();
	exports.default = class extends reader_1.default {
		constructor() {
			super(...arguments), this._walkStream = fsWalk.walkStream, this._stat = fsStat.stat;
		}
		dynamic(root, options) {
			return this._walkStream(root, options);
		}
		static(patterns, options) {
			let filepaths = patterns.map(this._getFullEntryPath, this), stream = new stream_1.PassThrough({ objectMode: !0 });
			stream._write = (index, _enc, done) => this._getEntry(filepaths[index], patterns[index], options).then((entry) => {
				entry !== null && options.entryFilter(entry) && stream.push(entry), index === filepaths.length - 1 && stream.end(), done();
			}).catch(done);
			for (let i = 0; i < filepaths.length; i++) stream.write(i);
			return stream;
		}
		_getEntry(filepath, pattern, options) {
			return this._getStat(filepath).then((stats) => this._makeEntry(stats, pattern)).catch((error) => {
				if (options.errorFilter(error)) return null;
				throw error;
			});
		}
		_getStat(filepath) {
			return new Promise((resolve, reject) => {
				this._stat(filepath, this._fsStatSettings, (error, stats) => error === null ? resolve(stats) : reject(error));
			});
		}
	};
})), require_async$1 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 });
	let fsWalk = require_out$1(), reader_1 = require_reader(), stream_1 = require_stream$1();
	exports.default = class extends reader_1.default {
		constructor() {
			super(...arguments), this._walkAsync = fsWalk.walk, this._readerStream = new stream_1.default(this._settings);
		}
		dynamic(root, options) {
			return new Promise((resolve, reject) => {
				this._walkAsync(root, options, (error, entries) => {
					error === null ? resolve(entries) : reject(error);
				});
			});
		}
		async static(patterns, options) {
			let entries = [], stream = this._readerStream.static(patterns, options);
			return new Promise((resolve, reject) => {
				stream.once("error", reject), stream.on("data", (entry) => entries.push(entry)), stream.once("end", () => resolve(entries));
			});
		}
	};
})), require_matcher = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 });
	let utils = require_utils$1();
	exports.default = class {
		constructor(_patterns, _settings, _micromatchOptions) {
			this._patterns = _patterns, this._settings = _settings, this._micromatchOptions = _micromatchOptions, this._storage = [], this._fillStorage();
		}
		_fillStorage() {
			for (let pattern of this._patterns) {
				let segments = this._getPatternSegments(pattern), sections = this._splitSegmentsIntoSections(segments);
				this._storage.push({
					complete: sections.length <= 1,
					pattern,
					segments,
					sections
				});
			}
		}
		_getPatternSegments(pattern) {
			return utils.pattern.getPatternParts(pattern, this._micromatchOptions).map((part) => utils.pattern.isDynamicPattern(part, this._settings) ? {
				dynamic: !0,
				pattern: part,
				patternRe: utils.pattern.makeRe(part, this._micromatchOptions)
			} : {
				dynamic: !1,
				pattern: part
			});
		}
		_splitSegmentsIntoSections(segments) {
			return utils.array.splitWhen(segments, (segment) => segment.dynamic && utils.pattern.hasGlobStar(segment.pattern));
		}
	};
})), require_partial = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 });
	let matcher_1 = require_matcher();
	exports.default = class extends matcher_1.default {
		match(filepath) {
			let parts = filepath.split("/"), levels = parts.length, patterns = this._storage.filter((info) => !info.complete || info.segments.length > levels);
			for (let pattern of patterns) {
				let section = pattern.sections[0];
				if (!pattern.complete && levels > section.length || parts.every((part, index) => {
					let segment = pattern.segments[index];
					return !!(segment.dynamic && segment.patternRe.test(part) || !segment.dynamic && segment.pattern === part);
				})) return !0;
			}
			return !1;
		}
	};
})), require_deep = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 });
	let utils = require_utils$1(), partial_1 = require_partial();
	exports.default = class {
		constructor(_settings, _micromatchOptions) {
			this._settings = _settings, this._micromatchOptions = _micromatchOptions;
		}
		getFilter(basePath, positive, negative) {
			let matcher = this._getMatcher(positive), negativeRe = this._getNegativePatternsRe(negative);
			return (entry) => this._filter(basePath, entry, matcher, negativeRe);
		}
		_getMatcher(patterns) {
			return new partial_1.default(patterns, this._settings, this._micromatchOptions);
		}
		_getNegativePatternsRe(patterns) {
			let affectDepthOfReadingPatterns = patterns.filter(utils.pattern.isAffectDepthOfReadingPattern);
			return utils.pattern.convertPatternsToRe(affectDepthOfReadingPatterns, this._micromatchOptions);
		}
		_filter(basePath, entry, matcher, negativeRe) {
			if (this._isSkippedByDeep(basePath, entry.path) || this._isSkippedSymbolicLink(entry)) return !1;
			let filepath = utils.path.removeLeadingDotSegment(entry.path);
			return !this._isSkippedByPositivePatterns(filepath, matcher) && this._isSkippedByNegativePatterns(filepath, negativeRe);
		}
		_isSkippedByDeep(basePath, entryPath) {
			return this._settings.deep !== 1e400 && this._getEntryLevel(basePath, entryPath) >= this._settings.deep;
		}
		_getEntryLevel(basePath, entryPath) {
			let entryPathDepth = entryPath.split("/").length;
			return basePath === "" ? entryPathDepth : entryPathDepth - basePath.split("/").length;
		}
		_isSkippedSymbolicLink(entry) {
			return !this._settings.followSymbolicLinks && entry.dirent.isSymbolicLink();
		}
		_isSkippedByPositivePatterns(entryPath, matcher) {
			return !this._settings.baseNameMatch && !matcher.match(entryPath);
		}
		_isSkippedByNegativePatterns(entryPath, patternsRe) {
			return !utils.pattern.matchAny(entryPath, patternsRe);
		}
	};
})), require_entry$1 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 });
	let utils = require_utils$1();
	exports.default = class {
		constructor(_settings, _micromatchOptions) {
			this._settings = _settings, this._micromatchOptions = _micromatchOptions, this.index = new Map();
		}
		getFilter(positive, negative) {
			let [absoluteNegative, relativeNegative] = utils.pattern.partitionAbsoluteAndRelative(negative), patterns = {
				positive: { all: utils.pattern.convertPatternsToRe(positive, this._micromatchOptions) },
				negative: {
					absolute: utils.pattern.convertPatternsToRe(absoluteNegative, Object.assign(Object.assign({}, this._micromatchOptions), { dot: !0 })),
					relative: utils.pattern.convertPatternsToRe(relativeNegative, Object.assign(Object.assign({}, this._micromatchOptions), { dot: !0 }))
				}
			};
			return (entry) => this._filter(entry, patterns);
		}
		_filter(entry, patterns) {
			let filepath = utils.path.removeLeadingDotSegment(entry.path);
			if (this._settings.unique && this._isDuplicateEntry(filepath) || this._onlyFileFilter(entry) || this._onlyDirectoryFilter(entry)) return !1;
			let isMatched = this._isMatchToPatternsSet(filepath, patterns, entry.dirent.isDirectory());
			return this._settings.unique && isMatched && this._createIndexRecord(filepath), isMatched;
		}
		_isDuplicateEntry(filepath) {
			return this.index.has(filepath);
		}
		_createIndexRecord(filepath) {
			this.index.set(filepath, void 0);
		}
		_onlyFileFilter(entry) {
			return this._settings.onlyFiles && !entry.dirent.isFile();
		}
		_onlyDirectoryFilter(entry) {
			return this._settings.onlyDirectories && !entry.dirent.isDirectory();
		}
		_isMatchToPatternsSet(filepath, patterns, isDirectory) {
			return !(!this._isMatchToPatterns(filepath, patterns.positive.all, isDirectory) || this._isMatchToPatterns(filepath, patterns.negative.relative, isDirectory) || this._isMatchToAbsoluteNegative(filepath, patterns.negative.absolute, isDirectory));
		}
		_isMatchToAbsoluteNegative(filepath, patternsRe, isDirectory) {
			if (patternsRe.length === 0) return !1;
			let fullpath = utils.path.makeAbsolute(this._settings.cwd, filepath);
			return this._isMatchToPatterns(fullpath, patternsRe, isDirectory);
		}
		_isMatchToPatterns(filepath, patternsRe, isDirectory) {
			if (patternsRe.length === 0) return !1;
			let isMatched = utils.pattern.matchAny(filepath, patternsRe);
			return !isMatched && isDirectory ? utils.pattern.matchAny(filepath + "/", patternsRe) : isMatched;
		}
	};
})), require_error = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 });
	let utils = require_utils$1();
	exports.default = class {
		constructor(_settings) {
			this._settings = _settings;
		}
		getFilter() {
			return (error) => this._isNonFatalError(error);
		}
		_isNonFatalError(error) {
			return utils.errno.isEnoentCodeError(error) || this._settings.suppressErrors;
		}
	};
})), require_entry = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 });
	let utils = require_utils$1();
	exports.default = class {
		constructor(_settings) {
			this._settings = _settings;
		}
		getTransformer() {
			return (entry) => this._transform(entry);
		}
		_transform(entry) {
			let filepath = entry.path;
			return this._settings.absolute && (filepath = utils.path.makeAbsolute(this._settings.cwd, filepath), filepath = utils.path.unixify(filepath)), this._settings.markDirectories && entry.dirent.isDirectory() && (filepath += "/"), this._settings.objectMode ? Object.assign(Object.assign({}, entry), { path: filepath }) : filepath;
		}
	};
})), require_provider = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 });
	let path = __require()("path"), deep_1 = require_deep(), entry_1 = require_entry$1(), error_1 = require_error(), entry_2 = require_entry();
	exports.default = class {
		constructor(_settings) {
			this._settings = _settings, this.errorFilter = new error_1.default(this._settings), this.entryFilter = new entry_1.default(this._settings, this._getMicromatchOptions()), this.deepFilter = new deep_1.default(this._settings, this._getMicromatchOptions()), this.entryTransformer = new entry_2.default(this._settings);
		}
		_getRootDirectory(task) {
			return path.resolve(this._settings.cwd, task.base);
		}
		_getReaderOptions(task) {
			let basePath = task.base === "." ? "" : task.base;
			return {
				basePath,
				pathSegmentSeparator: "/",
				concurrency: this._settings.concurrency,
				deepFilter: this.deepFilter.getFilter(basePath, task.positive, task.negative),
				entryFilter: this.entryFilter.getFilter(task.positive, task.negative),
				errorFilter: this.errorFilter.getFilter(),
				followSymbolicLinks: this._settings.followSymbolicLinks,
				fs: this._settings.fs,
				stats: this._settings.stats,
				throwErrorOnBrokenSymbolicLink: this._settings.throwErrorOnBrokenSymbolicLink,
				transform: this.entryTransformer.getTransformer()
			};
		}
		_getMicromatchOptions() {
			return {
				dot: this._settings.dot,
				matchBase: this._settings.baseNameMatch,
				nobrace: !this._settings.braceExpansion,
				nocase: !this._settings.caseSensitiveMatch,
				noext: !this._settings.extglob,
				noglobstar: !this._settings.globstar,
				posix: !0,
				strictSlashes: !1
			};
		}
	};
})), require_async = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 });
	let async_1 = require_async$1(), provider_1 = require_provider();
	exports.default = class extends provider_1.default {
		constructor() {
			super(...arguments), this._reader = new async_1.default(this._settings);
		}
		async read(task) {
			let root = this._getRootDirectory(task), options = this._getReaderOptions(task);
			return (await this.api(root, task, options)).map((entry) => options.transform(entry));
		}
		api(root, task, options) {
			return task.dynamic ? this._reader.dynamic(root, options) : this._reader.static(task.patterns, options);
		}
	};
})), require_stream = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 });
	let stream_1 = __require()("stream"), stream_2 = require_stream$1(), provider_1 = require_provider();
	exports.default = class extends provider_1.default {
		constructor() {
			super(...arguments), this._reader = new stream_2.default(this._settings);
		}
		read(task) {
			let root = this._getRootDirectory(task), options = this._getReaderOptions(task), source = this.api(root, task, options), destination = new stream_1.Readable({
				objectMode: !0,
				read: () => {}
			});
			return source.once("error", (error) => destination.emit("error", error)).on("data", (entry) => destination.emit("data", options.transform(entry))).once("end", () => destination.emit("end")), destination.once("close", () => source.destroy()), destination;
		}
		api(root, task, options) {
			return task.dynamic ? this._reader.dynamic(root, options) : this._reader.static(task.patterns, options);
		}
	};
})), require_sync$1 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 });
	let fsStat = require_out$3(), fsWalk = require_out$1(), reader_1 = require_reader();
	exports.default = class extends reader_1.default {
		constructor() {
			super(...arguments), this._walkSync = fsWalk.walkSync, this._statSync = fsStat.statSync;
		}
		dynamic(root, options) {
			return this._walkSync(root, options);
		}
		static(patterns, options) {
			let entries = [];
			for (let pattern of patterns) {
				let filepath = this._getFullEntryPath(pattern), entry = this._getEntry(filepath, pattern, options);
				entry !== null && options.entryFilter(entry) && entries.push(entry);
			}
			return entries;
		}
		_getEntry(filepath, pattern, options) {
			try {
				let stats = this._getStat(filepath);
				return this._makeEntry(stats, pattern);
			} catch (error) {
				if (options.errorFilter(error)) return null;
				throw error;
			}
		}
		_getStat(filepath) {
			return this._statSync(filepath, this._fsStatSettings);
		}
	};
})), require_sync = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 });
	let sync_1 = require_sync$1(), provider_1 = require_provider();
	exports.default = class extends provider_1.default {
		constructor() {
			super(...arguments), this._reader = new sync_1.default(this._settings);
		}
		read(task) {
			let root = this._getRootDirectory(task), options = this._getReaderOptions(task);
			return this.api(root, task, options).map(options.transform);
		}
		api(root, task, options) {
			return task.dynamic ? this._reader.dynamic(root, options) : this._reader.static(task.patterns, options);
		}
	};
})), require_settings = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.DEFAULT_FILE_SYSTEM_ADAPTER = void 0;
	let fs = __require()("fs"), os = __require()("os"), CPU_COUNT = Math.max(os.cpus().length, 1);
	exports.DEFAULT_FILE_SYSTEM_ADAPTER = {
		lstat: fs.lstat,
		lstatSync: fs.lstatSync,
		stat: fs.stat,
		statSync: fs.statSync,
		readdir: fs.readdir,
		readdirSync: fs.readdirSync
	}, exports.default = class {
		constructor(_options = {}) {
			this._options = _options, this.absolute = this._getValue(this._options.absolute, !1), this.baseNameMatch = this._getValue(this._options.baseNameMatch, !1), this.braceExpansion = this._getValue(this._options.braceExpansion, !0), this.caseSensitiveMatch = this._getValue(this._options.caseSensitiveMatch, !0), this.concurrency = this._getValue(this._options.concurrency, CPU_COUNT), this.cwd = this._getValue(this._options.cwd, process.cwd()), this.deep = this._getValue(this._options.deep, 1e400), this.dot = this._getValue(this._options.dot, !1), this.extglob = this._getValue(this._options.extglob, !0), this.followSymbolicLinks = this._getValue(this._options.followSymbolicLinks, !0), this.fs = this._getFileSystemMethods(this._options.fs), this.globstar = this._getValue(this._options.globstar, !0), this.ignore = this._getValue(this._options.ignore, []), this.markDirectories = this._getValue(this._options.markDirectories, !1), this.objectMode = this._getValue(this._options.objectMode, !1), this.onlyDirectories = this._getValue(this._options.onlyDirectories, !1), this.onlyFiles = this._getValue(this._options.onlyFiles, !0), this.stats = this._getValue(this._options.stats, !1), this.suppressErrors = this._getValue(this._options.suppressErrors, !1), this.throwErrorOnBrokenSymbolicLink = this._getValue(this._options.throwErrorOnBrokenSymbolicLink, !1), this.unique = this._getValue(this._options.unique, !0), this.onlyDirectories && (this.onlyFiles = !1), this.stats && (this.objectMode = !0), this.ignore = [].concat(this.ignore);
		}
		_getValue(option, value) {
			return option === void 0 ? value : option;
		}
		_getFileSystemMethods(methods = {}) {
			return Object.assign(Object.assign({}, exports.DEFAULT_FILE_SYSTEM_ADAPTER), methods);
		}
	};
})), require_out = __commonJSMin(((exports, module) => {
	let taskManager = require_tasks(), async_1 = require_async(), stream_1 = require_stream(), sync_1 = require_sync(), settings_1 = require_settings(), utils = require_utils$1();
	async function FastGlob(source, options) {
		assertPatternsInput(source);
		let works = getWorks(source, async_1.default, options), result = await Promise.all(works);
		return utils.array.flatten(result);
	}
	(function(FastGlob) {
		FastGlob.glob = FastGlob, FastGlob.globSync = sync, FastGlob.globStream = stream, FastGlob.async = FastGlob;
		function sync(source, options) {
			assertPatternsInput(source);
			let works = getWorks(source, sync_1.default, options);
			return utils.array.flatten(works);
		}
		FastGlob.sync = sync;
		function stream(source, options) {
			assertPatternsInput(source);
			let works = getWorks(source, stream_1.default, options);
			return utils.stream.merge(works);
		}
		FastGlob.stream = stream, FastGlob.generateTasks = function(source, options) {
			assertPatternsInput(source);
			let patterns = [].concat(source), settings = new settings_1.default(options);
			return taskManager.generate(patterns, settings);
		}, FastGlob.isDynamicPattern = function(source, options) {
			assertPatternsInput(source);
			let settings = new settings_1.default(options);
			return utils.pattern.isDynamicPattern(source, settings);
		}, FastGlob.escapePath = function(source) {
			return assertPatternsInput(source), utils.path.escape(source);
		}, FastGlob.convertPathToPattern = function(source) {
			return assertPatternsInput(source), utils.path.convertPathToPattern(source);
		};
		{
			let posix = FastGlob.posix ||= {};
			posix.escapePath = function(source) {
				return assertPatternsInput(source), utils.path.escapePosixPath(source);
			}, posix.convertPathToPattern = function(source) {
				return assertPatternsInput(source), utils.path.convertPosixPathToPattern(source);
			};
		}
		{
			let win32 = FastGlob.win32 ||= {};
			win32.escapePath = function(source) {
				return assertPatternsInput(source), utils.path.escapeWindowsPath(source);
			}, win32.convertPathToPattern = function(source) {
				return assertPatternsInput(source), utils.path.convertWindowsPathToPattern(source);
			};
		}
	})(FastGlob ||= {});
	function getWorks(source, _Provider, options) {
		let patterns = [].concat(source), settings = new settings_1.default(options), tasks = taskManager.generate(patterns, settings), provider = new _Provider(settings);
		return tasks.map(provider.read, provider);
	}
	function assertPatternsInput(input) {
		if (![].concat(input).every((item) => utils.string.isString(item) && !utils.string.isEmpty(item))) throw TypeError("Patterns must be a string (non empty) or an array of strings");
	}
	module.exports = FastGlob;
}));
// node_modules/@vercel/microfrontends/dist/microfrontends/utils.js
function getPossibleConfigurationFilenames({ customConfigFilename }) {
	if (customConfigFilename) {
		if (!customConfigFilename.endsWith(".json") && !customConfigFilename.endsWith(".jsonc")) throw Error(`Found VC_MICROFRONTENDS_CONFIG_FILE_NAME but the name is invalid. Received: ${customConfigFilename}. The file name must end with '.json' or '.jsonc'. It's also possible for the env var to include the path, eg microfrontends-dev.json or /path/to/microfrontends-dev.json.`);
		return Array.from(new Set([customConfigFilename, ...DEFAULT_CONFIGURATION_FILENAMES]));
	}
	return DEFAULT_CONFIGURATION_FILENAMES;
}
function findConfig({ dir, customConfigFilename }) {
	for (let filename of getPossibleConfigurationFilenames({ customConfigFilename })) {
		let maybeConfig = join(dir, filename);
		if (fs.existsSync(maybeConfig)) return maybeConfig;
	}
	return null;
}
function debug(...args) {
	process.env.MFE_DEBUG && console.log(...args);
}
function info(...args) {
	console.log(...args);
}
function warn(...args) {
	console.warn(...args);
}
function error(...args) {
	console.error(...args);
}
function findPackageWithMicrofrontendsConfig({ repositoryRoot, applicationContext, customConfigFilename }) {
	let applicationName = applicationContext.name;
	logger.debug("[MFE Config] Searching repository for configs containing application:", applicationName);
	try {
		let microfrontendsJsonPaths = import_out.default.globSync(`**/{${getPossibleConfigurationFilenames({ customConfigFilename }).join(",")}}`, {
			cwd: repositoryRoot,
			absolute: !0,
			onlyFiles: !0,
			followSymbolicLinks: !1,
			ignore: ["**/node_modules/**", "**/.git/**"]
		});
		logger.debug("[MFE Config] Found", microfrontendsJsonPaths.length, "config file(s) in repository");
		let matchingPaths = [];
		for (let microfrontendsJsonPath of microfrontendsJsonPaths) doesApplicationExistInConfig(microfrontendsJsonPath, applicationName) && matchingPaths.push(microfrontendsJsonPath);
		if (logger.debug("[MFE Config] Total matching config files:", matchingPaths.length), matchingPaths.length > 1) throw new MicrofrontendError(`Found multiple \`microfrontends.json\` files in the repository referencing the application "${applicationName}", but only one is allowed.
${matchingPaths.join("\n  • ")}`, {
			type: "config",
			subtype: "inference_failed"
		});
		if (matchingPaths.length === 0) {
			if (repositoryRoot && doesMisplacedConfigExist(repositoryRoot, applicationName, customConfigFilename)) throw logger.debug("[MFE Config] Found misplaced config in wrong .vercel directory in repository"), new MicrofrontendError(`Unable to automatically infer the location of the \`microfrontends.json\` file.

A microfrontends config was found in the \`.vercel\` directory at the repository root: ${join(repositoryRoot, ".vercel", customConfigFilename || "microfrontends.json")}
However, in a monorepo, the config file should be placed in the \`.vercel\` directory in your application directory instead.

To fix this:
1. If using \`vercel link\`, run it with \`vercel link --repo\` to handle monorepos, or run \`vercel microfrontends pull --cwd=<application-directory>\` to make sure it pulls the \`microfrontends.json\` file to the correct location
2. If manually defined, move the config file to the \`.vercel\` directory in your application
3. Alternatively, set the VC_MICROFRONTENDS_CONFIG environment variable to the correct path

For more information, see: https://vercel.com/docs/cli/project-linking`, {
				type: "config",
				subtype: "inference_failed"
			});
			let additionalErrorMessage = "";
			throw microfrontendsJsonPaths.length > 0 && (additionalErrorMessage = applicationContext.projectName ? `

Names of applications in \`microfrontends.json\` must match the Vercel Project name (${applicationContext.projectName}).` : `

If the name in package.json (${applicationContext.packageJsonName}) differs from your Vercel Project name, set the \`packageName\` field for the application in \`microfrontends.json\` to ensure that the configuration can be found locally.`), new MicrofrontendError(`Could not find a \`microfrontends.json\` file in the repository that contains the "${applicationName}" application.${additionalErrorMessage}

If your Vercel Microfrontends configuration is not in this repository, you can use the Vercel CLI to pull the Vercel Microfrontends configuration using the "vercel microfrontends pull" command, or you can specify the path manually using the VC_MICROFRONTENDS_CONFIG environment variable.

If your Vercel Microfrontends configuration has a custom name, ensure the VC_MICROFRONTENDS_CONFIG_FILE_NAME environment variable is set, you can pull the vercel project environment variables using the "vercel env pull" command.

If you suspect this is thrown in error, please reach out to the Vercel team.`, {
				type: "config",
				subtype: "inference_failed"
			});
		}
		let [packageJsonPath] = matchingPaths;
		return dirname(packageJsonPath);
	} catch (error2) {
		if (error2 instanceof MicrofrontendError) throw error2;
		return null;
	}
}
function inferMicrofrontendsLocation(opts) {
	let cacheKey = `${opts.repositoryRoot}-${opts.applicationContext.name}${opts.customConfigFilename ? `-${opts.customConfigFilename}` : ""}`;
	if (configCache[cacheKey]) return configCache[cacheKey];
	let result = findPackageWithMicrofrontendsConfig(opts);
	if (!result) throw new MicrofrontendError(`Could not infer the location of the \`microfrontends.json\` file for application "${opts.applicationContext.name}" starting in directory "${opts.repositoryRoot}".`, {
		type: "config",
		subtype: "inference_failed"
	});
	return configCache[cacheKey] = result, result;
}
function doesMisplacedConfigExist(repositoryRoot, applicationName, customConfigFilename) {
	logger.debug("[MFE Config] Looking for misplaced config in wrong .vercel directory");
	let misplacedConfigPath = join(repositoryRoot, ".vercel", customConfigFilename || "microfrontends.json");
	return function(path) {
		try {
			return statSync(path), !0;
		} catch {
			return !1;
		}
	}(misplacedConfigPath) && doesApplicationExistInConfig(misplacedConfigPath, applicationName);
}
function doesApplicationExistInConfig(microfrontendsJsonPath, applicationName) {
	try {
		let microfrontendsJsonContent = readFileSync(microfrontendsJsonPath, "utf-8"), microfrontendsJson = parse(microfrontendsJsonContent);
		if (microfrontendsJson.applications[applicationName]) return logger.debug("[MFE Config] Found application in config:", microfrontendsJsonPath), !0;
		for (let [_, app] of Object.entries(microfrontendsJson.applications)) if (app.packageName === applicationName) return logger.debug("[MFE Config] Found application via packageName in config:", microfrontendsJsonPath), !0;
	} catch (error2) {
		logger.debug("[MFE Config] Error checking application in config:", error2);
	}
	return !1;
}
var import_out, DEFAULT_CONFIGURATION_FILENAMES, logger, MicrofrontendError, configCache;
__esmMin((() => {
	require_md5(), import_out = __toESM(require_out(), 1), init_main(), DEFAULT_CONFIGURATION_FILENAMES = ["microfrontends.json", "microfrontends.jsonc"], logger = {
		debug,
		info,
		warn,
		error
	}, MicrofrontendError = class extends Error {
		constructor(message, opts) {
			super(message, { cause: opts?.cause }), this.name = "MicrofrontendsError", this.source = opts?.source ?? "@vercel/microfrontends", this.type = opts?.type ?? "unknown", this.subtype = opts?.subtype, Error.captureStackTrace(this, MicrofrontendError);
		}
		isKnown() {
			return this.type !== "unknown";
		}
		isUnknown() {
			return !this.isKnown();
		}
		static convert(original, opts) {
			if (opts?.fileName) {
				let err = MicrofrontendError.convertFSError(original, opts.fileName);
				if (err) return err;
			}
			return original.message.includes("Code generation from strings disallowed for this context") ? new MicrofrontendError(original.message, {
				type: "config",
				subtype: "unsupported_validation_env",
				source: "ajv"
			}) : new MicrofrontendError(original.message);
		}
		static convertFSError(original, fileName) {
			if (original instanceof Error && "code" in original) {
				if (original.code === "ENOENT") return new MicrofrontendError(`Could not find "${fileName}"`, {
					type: "config",
					subtype: "unable_to_read_file",
					source: "fs"
				});
				if (original.code === "EACCES") return new MicrofrontendError(`Permission denied while accessing "${fileName}"`, {
					type: "config",
					subtype: "invalid_permissions",
					source: "fs"
				});
			}
			return original instanceof SyntaxError ? new MicrofrontendError(`Failed to parse "${fileName}": Invalid JSON format.`, {
				type: "config",
				subtype: "invalid_syntax",
				source: "fs"
			}) : null;
		}
		static handle(err, opts) {
			return err instanceof MicrofrontendError ? err : err instanceof Error ? MicrofrontendError.convert(err, opts) : typeof err == "object" && err && "message" in err && typeof err.message == "string" ? MicrofrontendError.convert(Error(err.message), opts) : new MicrofrontendError("An unknown error occurred");
		}
	}, configCache = {};
}))();
export { findConfig, inferMicrofrontendsLocation };
