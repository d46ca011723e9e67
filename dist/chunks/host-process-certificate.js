import { a as __toESM, t as __commonJSMin } from "./rolldown-runtime.js";
import { generateKeyPair, randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { isIP } from "node:net";
import { join } from "node:path";
import tls from "node:tls";
import { promisify } from "node:util";
import { t as LOOPBACK } from "./host-process-ports.js";
import { createRequire as __createRequire } from "node:module";
function __require() {
	let require = __createRequire(import.meta.url);
	return __require = () => require, require;
}
// node_modules/node-forge/lib/forge.js
var require_forge = __commonJSMin(((exports, module) => {
	module.exports = { options: { usePureJavaScript: !1 } };
})), require_baseN = __commonJSMin(((exports, module) => {
	var api = {};
	module.exports = api;
	var _reverseAlphabets = {};
	api.encode = function(input, alphabet, maxline) {
		if (typeof alphabet != "string") throw TypeError("\"alphabet\" must be a string.");
		if (maxline !== void 0 && typeof maxline != "number") throw TypeError("\"maxline\" must be a number.");
		var output = "";
		if (!(input instanceof Uint8Array)) output = _encodeWithByteBuffer(input, alphabet);
		else {
			var i = 0, base = alphabet.length, first = alphabet.charAt(0), digits = [0];
			for (i = 0; i < input.length; ++i) {
				for (var j = 0, carry = input[i]; j < digits.length; ++j) carry += digits[j] << 8, digits[j] = carry % base, carry = carry / base | 0;
				for (; carry > 0;) digits.push(carry % base), carry = carry / base | 0;
			}
			for (i = 0; input[i] === 0 && i < input.length - 1; ++i) output += first;
			for (i = digits.length - 1; i >= 0; --i) output += alphabet[digits[i]];
		}
		if (maxline) {
			var regex = RegExp(".{1," + maxline + "}", "g");
			output = output.match(regex).join("\r\n");
		}
		return output;
	}, api.decode = function(input, alphabet) {
		if (typeof input != "string") throw TypeError("\"input\" must be a string.");
		if (typeof alphabet != "string") throw TypeError("\"alphabet\" must be a string.");
		var table = _reverseAlphabets[alphabet];
		if (!table) {
			table = _reverseAlphabets[alphabet] = [];
			for (var i = 0; i < alphabet.length; ++i) table[alphabet.charCodeAt(i)] = i;
		}
		input = input.replace(/\s/g, "");
		for (var base = alphabet.length, first = alphabet.charAt(0), bytes = [0], i = 0; i < input.length; i++) {
			var value = table[input.charCodeAt(i)];
			if (value === void 0) return;
			for (var j = 0, carry = value; j < bytes.length; ++j) carry += bytes[j] * base, bytes[j] = carry & 255, carry >>= 8;
			for (; carry > 0;) bytes.push(carry & 255), carry >>= 8;
		}
		for (var k = 0; input[k] === first && k < input.length - 1; ++k) bytes.push(0);
		return typeof Buffer < "u" ? Buffer.from(bytes.reverse()) : new Uint8Array(bytes.reverse());
	};
	function _encodeWithByteBuffer(input, alphabet) {
		var i = 0, base = alphabet.length, first = alphabet.charAt(0), digits = [0];
		for (i = 0; i < input.length(); ++i) {
			for (var j = 0, carry = input.at(i); j < digits.length; ++j) carry += digits[j] << 8, digits[j] = carry % base, carry = carry / base | 0;
			for (; carry > 0;) digits.push(carry % base), carry = carry / base | 0;
		}
		var output = "";
		for (i = 0; input.at(i) === 0 && i < input.length() - 1; ++i) output += first;
		for (i = digits.length - 1; i >= 0; --i) output += alphabet[digits[i]];
		return output;
	}
})), require_util = __commonJSMin(((exports, module) => {
	var forge = require_forge(), baseN = require_baseN(), util = module.exports = forge.util = forge.util || {};
	(function() {
		if (typeof process < "u" && process.nextTick && !process.browser) util.nextTick = process.nextTick, util.setImmediate = typeof setImmediate == "function" ? setImmediate : util.nextTick;
		else if (typeof setImmediate == "function") util.setImmediate = function() {
			return setImmediate.apply(void 0, arguments);
		}, util.nextTick = function(callback) {
			return setImmediate(callback);
		};
		else {
			if (util.setImmediate = function(callback) {
				setTimeout(callback, 0);
			}, typeof window < "u" && typeof window.postMessage == "function") {
				var msg = "forge.setImmediate", callbacks = [];
				util.setImmediate = function(callback) {
					callbacks.push(callback), callbacks.length === 1 && window.postMessage(msg, "*");
				}, window.addEventListener("message", function(event) {
					if (event.source === window && event.data === msg) {
						event.stopPropagation();
						var copy = callbacks.slice();
						callbacks.length = 0, copy.forEach(function(callback) {
							callback();
						});
					}
				}, !0);
			}
			if (typeof MutationObserver < "u") {
				var now = Date.now(), attr = !0, div = document.createElement("div"), callbacks = [];
				new MutationObserver(function() {
					var copy = callbacks.slice();
					callbacks.length = 0, copy.forEach(function(callback) {
						callback();
					});
				}).observe(div, { attributes: !0 });
				var oldSetImmediate = util.setImmediate;
				util.setImmediate = function(callback) {
					Date.now() - now > 15 ? (now = Date.now(), oldSetImmediate(callback)) : (callbacks.push(callback), callbacks.length === 1 && div.setAttribute("a", attr = !attr));
				};
			}
			util.nextTick = util.setImmediate;
		}
	})(), util.isNodejs = typeof process < "u" && process.versions && process.versions.node, util.globalScope = util.isNodejs ? global : typeof self > "u" ? window : self, util.isArray = Array.isArray || function(x) {
		return Object.prototype.toString.call(x) === "[object Array]";
	}, util.isArrayBuffer = function(x) {
		return typeof ArrayBuffer < "u" && x instanceof ArrayBuffer;
	}, util.isArrayBufferView = function(x) {
		return x && util.isArrayBuffer(x.buffer) && x.byteLength !== void 0;
	};
	function _checkBitsParam(n) {
		if (n !== 8 && n !== 16 && n !== 24 && n !== 32) throw Error("Only 8, 16, 24, or 32 bits supported: " + n);
	}
	util.ByteBuffer = ByteStringBuffer;
	function ByteStringBuffer(b) {
		if (this.data = "", this.read = 0, typeof b == "string") this.data = b;
		else if (util.isArrayBuffer(b) || util.isArrayBufferView(b)) {
			if (typeof Buffer < "u" && b instanceof Buffer) this.data = b.toString("binary");
			else {
				var arr = new Uint8Array(b);
				try {
					this.data = String.fromCharCode.apply(null, arr);
				} catch {
					for (var i = 0; i < arr.length; ++i) this.putByte(arr[i]);
				}
			}
		} else (b instanceof ByteStringBuffer || typeof b == "object" && typeof b.data == "string" && typeof b.read == "number") && (this.data = b.data, this.read = b.read);
		this._constructedStringLength = 0;
	}
	util.ByteStringBuffer = ByteStringBuffer;
	var _MAX_CONSTRUCTED_STRING_LENGTH = 4096;
	util.ByteStringBuffer.prototype._optimizeConstructedString = function(x) {
		this._constructedStringLength += x, this._constructedStringLength > _MAX_CONSTRUCTED_STRING_LENGTH && (this.data.substr(0, 1), this._constructedStringLength = 0);
	}, util.ByteStringBuffer.prototype.length = function() {
		return this.data.length - this.read;
	}, util.ByteStringBuffer.prototype.isEmpty = function() {
		return this.length() <= 0;
	}, util.ByteStringBuffer.prototype.putByte = function(b) {
		return this.putBytes(String.fromCharCode(b));
	}, util.ByteStringBuffer.prototype.fillWithByte = function(b, n) {
		b = String.fromCharCode(b);
		for (var d = this.data; n > 0;) n & 1 && (d += b), (n >>>= 1) > 0 && (b += b);
		return this.data = d, this._optimizeConstructedString(n), this;
	}, util.ByteStringBuffer.prototype.putBytes = function(bytes) {
		return this.data += bytes, this._optimizeConstructedString(bytes.length), this;
	}, util.ByteStringBuffer.prototype.putString = function(str) {
		return this.putBytes(util.encodeUtf8(str));
	}, util.ByteStringBuffer.prototype.putInt16 = function(i) {
		return this.putBytes(String.fromCharCode(i >> 8 & 255) + String.fromCharCode(i & 255));
	}, util.ByteStringBuffer.prototype.putInt24 = function(i) {
		return this.putBytes(String.fromCharCode(i >> 16 & 255) + String.fromCharCode(i >> 8 & 255) + String.fromCharCode(i & 255));
	}, util.ByteStringBuffer.prototype.putInt32 = function(i) {
		return this.putBytes(String.fromCharCode(i >> 24 & 255) + String.fromCharCode(i >> 16 & 255) + String.fromCharCode(i >> 8 & 255) + String.fromCharCode(i & 255));
	}, util.ByteStringBuffer.prototype.putInt16Le = function(i) {
		return this.putBytes(String.fromCharCode(i & 255) + String.fromCharCode(i >> 8 & 255));
	}, util.ByteStringBuffer.prototype.putInt24Le = function(i) {
		return this.putBytes(String.fromCharCode(i & 255) + String.fromCharCode(i >> 8 & 255) + String.fromCharCode(i >> 16 & 255));
	}, util.ByteStringBuffer.prototype.putInt32Le = function(i) {
		return this.putBytes(String.fromCharCode(i & 255) + String.fromCharCode(i >> 8 & 255) + String.fromCharCode(i >> 16 & 255) + String.fromCharCode(i >> 24 & 255));
	}, util.ByteStringBuffer.prototype.putInt = function(i, n) {
		_checkBitsParam(n);
		var bytes = "";
		do
			n -= 8, bytes += String.fromCharCode(i >> n & 255);
		while (n > 0);
		return this.putBytes(bytes);
	}, util.ByteStringBuffer.prototype.putSignedInt = function(i, n) {
		return i < 0 && (i += 2 << n - 1), this.putInt(i, n);
	}, util.ByteStringBuffer.prototype.putBuffer = function(buffer) {
		return this.putBytes(buffer.getBytes());
	}, util.ByteStringBuffer.prototype.getByte = function() {
		return this.data.charCodeAt(this.read++);
	}, util.ByteStringBuffer.prototype.getInt16 = function() {
		var rval = this.data.charCodeAt(this.read) << 8 ^ this.data.charCodeAt(this.read + 1);
		return this.read += 2, rval;
	}, util.ByteStringBuffer.prototype.getInt24 = function() {
		var rval = this.data.charCodeAt(this.read) << 16 ^ this.data.charCodeAt(this.read + 1) << 8 ^ this.data.charCodeAt(this.read + 2);
		return this.read += 3, rval;
	}, util.ByteStringBuffer.prototype.getInt32 = function() {
		var rval = this.data.charCodeAt(this.read) << 24 ^ this.data.charCodeAt(this.read + 1) << 16 ^ this.data.charCodeAt(this.read + 2) << 8 ^ this.data.charCodeAt(this.read + 3);
		return this.read += 4, rval;
	}, util.ByteStringBuffer.prototype.getInt16Le = function() {
		var rval = this.data.charCodeAt(this.read) ^ this.data.charCodeAt(this.read + 1) << 8;
		return this.read += 2, rval;
	}, util.ByteStringBuffer.prototype.getInt24Le = function() {
		var rval = this.data.charCodeAt(this.read) ^ this.data.charCodeAt(this.read + 1) << 8 ^ this.data.charCodeAt(this.read + 2) << 16;
		return this.read += 3, rval;
	}, util.ByteStringBuffer.prototype.getInt32Le = function() {
		var rval = this.data.charCodeAt(this.read) ^ this.data.charCodeAt(this.read + 1) << 8 ^ this.data.charCodeAt(this.read + 2) << 16 ^ this.data.charCodeAt(this.read + 3) << 24;
		return this.read += 4, rval;
	}, util.ByteStringBuffer.prototype.getInt = function(n) {
		_checkBitsParam(n);
		var rval = 0;
		do
			rval = (rval << 8) + this.data.charCodeAt(this.read++), n -= 8;
		while (n > 0);
		return rval;
	}, util.ByteStringBuffer.prototype.getSignedInt = function(n) {
		var x = this.getInt(n), max = 2 << n - 2;
		return x >= max && (x -= max << 1), x;
	}, util.ByteStringBuffer.prototype.getBytes = function(count) {
		var rval;
		return count ? (count = Math.min(this.length(), count), rval = this.data.slice(this.read, this.read + count), this.read += count) : count === 0 ? rval = "" : (rval = this.read === 0 ? this.data : this.data.slice(this.read), this.clear()), rval;
	}, util.ByteStringBuffer.prototype.bytes = function(count) {
		return count === void 0 ? this.data.slice(this.read) : this.data.slice(this.read, this.read + count);
	}, util.ByteStringBuffer.prototype.at = function(i) {
		return this.data.charCodeAt(this.read + i);
	}, util.ByteStringBuffer.prototype.setAt = function(i, b) {
		return this.data = this.data.substr(0, this.read + i) + String.fromCharCode(b) + this.data.substr(this.read + i + 1), this;
	}, util.ByteStringBuffer.prototype.last = function() {
		return this.data.charCodeAt(this.data.length - 1);
	}, util.ByteStringBuffer.prototype.copy = function() {
		var c = util.createBuffer(this.data);
		return c.read = this.read, c;
	}, util.ByteStringBuffer.prototype.compact = function() {
		return this.read > 0 && (this.data = this.data.slice(this.read), this.read = 0), this;
	}, util.ByteStringBuffer.prototype.clear = function() {
		return this.data = "", this.read = 0, this;
	}, util.ByteStringBuffer.prototype.truncate = function(count) {
		var len = Math.max(0, this.length() - count);
		return this.data = this.data.substr(this.read, len), this.read = 0, this;
	}, util.ByteStringBuffer.prototype.toHex = function() {
		for (var rval = "", i = this.read; i < this.data.length; ++i) {
			var b = this.data.charCodeAt(i);
			b < 16 && (rval += "0"), rval += b.toString(16);
		}
		return rval;
	}, util.ByteStringBuffer.prototype.toString = function() {
		return util.decodeUtf8(this.bytes());
	}, util.DataBuffer = function(b, options) {
		options ||= {}, this.read = options.readOffset || 0, this.growSize = options.growSize || 1024;
		var isArrayBuffer = util.isArrayBuffer(b), isArrayBufferView = util.isArrayBufferView(b);
		isArrayBuffer || isArrayBufferView ? (this.data = isArrayBuffer ? new DataView(b) : new DataView(b.buffer, b.byteOffset, b.byteLength), this.write = "writeOffset" in options ? options.writeOffset : this.data.byteLength) : (this.data = new DataView(new ArrayBuffer(0)), this.write = 0, b != null && this.putBytes(b), "writeOffset" in options && (this.write = options.writeOffset));
	}, util.DataBuffer.prototype.length = function() {
		return this.write - this.read;
	}, util.DataBuffer.prototype.isEmpty = function() {
		return this.length() <= 0;
	}, util.DataBuffer.prototype.accommodate = function(amount, growSize) {
		if (this.length() >= amount) return this;
		growSize = Math.max(growSize || this.growSize, amount);
		var src = new Uint8Array(this.data.buffer, this.data.byteOffset, this.data.byteLength), dst = new Uint8Array(this.length() + growSize);
		return dst.set(src), this.data = new DataView(dst.buffer), this;
	}, util.DataBuffer.prototype.putByte = function(b) {
		return this.accommodate(1), this.data.setUint8(this.write++, b), this;
	}, util.DataBuffer.prototype.fillWithByte = function(b, n) {
		this.accommodate(n);
		for (var i = 0; i < n; ++i) this.data.setUint8(b);
		return this;
	}, util.DataBuffer.prototype.putBytes = function(bytes, encoding) {
		if (util.isArrayBufferView(bytes)) {
			var src = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength), len = src.byteLength - src.byteOffset;
			this.accommodate(len);
			var dst = new Uint8Array(this.data.buffer, this.write);
			return dst.set(src), this.write += len, this;
		}
		if (util.isArrayBuffer(bytes)) {
			var src = new Uint8Array(bytes);
			this.accommodate(src.byteLength);
			var dst = new Uint8Array(this.data.buffer);
			return dst.set(src, this.write), this.write += src.byteLength, this;
		}
		if (bytes instanceof util.DataBuffer || typeof bytes == "object" && typeof bytes.read == "number" && typeof bytes.write == "number" && util.isArrayBufferView(bytes.data)) {
			var src = new Uint8Array(bytes.data.byteLength, bytes.read, bytes.length());
			this.accommodate(src.byteLength);
			var dst = new Uint8Array(bytes.data.byteLength, this.write);
			return dst.set(src), this.write += src.byteLength, this;
		}
		if (bytes instanceof util.ByteStringBuffer && (bytes = bytes.data, encoding = "binary"), encoding ||= "binary", typeof bytes == "string") {
			var view;
			if (encoding === "hex") return this.accommodate(Math.ceil(bytes.length / 2)), view = new Uint8Array(this.data.buffer, this.write), this.write += util.binary.hex.decode(bytes, view, this.write), this;
			if (encoding === "base64") return this.accommodate(Math.ceil(bytes.length / 4) * 3), view = new Uint8Array(this.data.buffer, this.write), this.write += util.binary.base64.decode(bytes, view, this.write), this;
			if (encoding === "utf8" && (bytes = util.encodeUtf8(bytes), encoding = "binary"), encoding === "binary" || encoding === "raw") return this.accommodate(bytes.length), view = new Uint8Array(this.data.buffer, this.write), this.write += util.binary.raw.decode(view), this;
			if (encoding === "utf16") return this.accommodate(bytes.length * 2), view = new Uint16Array(this.data.buffer, this.write), this.write += util.text.utf16.encode(view), this;
			throw Error("Invalid encoding: " + encoding);
		}
		throw Error("Invalid parameter: " + bytes);
	}, util.DataBuffer.prototype.putBuffer = function(buffer) {
		return this.putBytes(buffer), buffer.clear(), this;
	}, util.DataBuffer.prototype.putString = function(str) {
		return this.putBytes(str, "utf16");
	}, util.DataBuffer.prototype.putInt16 = function(i) {
		return this.accommodate(2), this.data.setInt16(this.write, i), this.write += 2, this;
	}, util.DataBuffer.prototype.putInt24 = function(i) {
		return this.accommodate(3), this.data.setInt16(this.write, i >> 8 & 65535), this.data.setInt8(this.write, i >> 16 & 255), this.write += 3, this;
	}, util.DataBuffer.prototype.putInt32 = function(i) {
		return this.accommodate(4), this.data.setInt32(this.write, i), this.write += 4, this;
	}, util.DataBuffer.prototype.putInt16Le = function(i) {
		return this.accommodate(2), this.data.setInt16(this.write, i, !0), this.write += 2, this;
	}, util.DataBuffer.prototype.putInt24Le = function(i) {
		return this.accommodate(3), this.data.setInt8(this.write, i >> 16 & 255), this.data.setInt16(this.write, i >> 8 & 65535, !0), this.write += 3, this;
	}, util.DataBuffer.prototype.putInt32Le = function(i) {
		return this.accommodate(4), this.data.setInt32(this.write, i, !0), this.write += 4, this;
	}, util.DataBuffer.prototype.putInt = function(i, n) {
		_checkBitsParam(n), this.accommodate(n / 8);
		do
			n -= 8, this.data.setInt8(this.write++, i >> n & 255);
		while (n > 0);
		return this;
	}, util.DataBuffer.prototype.putSignedInt = function(i, n) {
		return _checkBitsParam(n), this.accommodate(n / 8), i < 0 && (i += 2 << n - 1), this.putInt(i, n);
	}, util.DataBuffer.prototype.getByte = function() {
		return this.data.getInt8(this.read++);
	}, util.DataBuffer.prototype.getInt16 = function() {
		var rval = this.data.getInt16(this.read);
		return this.read += 2, rval;
	}, util.DataBuffer.prototype.getInt24 = function() {
		var rval = this.data.getInt16(this.read) << 8 ^ this.data.getInt8(this.read + 2);
		return this.read += 3, rval;
	}, util.DataBuffer.prototype.getInt32 = function() {
		var rval = this.data.getInt32(this.read);
		return this.read += 4, rval;
	}, util.DataBuffer.prototype.getInt16Le = function() {
		var rval = this.data.getInt16(this.read, !0);
		return this.read += 2, rval;
	}, util.DataBuffer.prototype.getInt24Le = function() {
		var rval = this.data.getInt8(this.read) ^ this.data.getInt16(this.read + 1, !0) << 8;
		return this.read += 3, rval;
	}, util.DataBuffer.prototype.getInt32Le = function() {
		var rval = this.data.getInt32(this.read, !0);
		return this.read += 4, rval;
	}, util.DataBuffer.prototype.getInt = function(n) {
		_checkBitsParam(n);
		var rval = 0;
		do
			rval = (rval << 8) + this.data.getInt8(this.read++), n -= 8;
		while (n > 0);
		return rval;
	}, util.DataBuffer.prototype.getSignedInt = function(n) {
		var x = this.getInt(n), max = 2 << n - 2;
		return x >= max && (x -= max << 1), x;
	}, util.DataBuffer.prototype.getBytes = function(count) {
		var rval;
		return count ? (count = Math.min(this.length(), count), rval = this.data.slice(this.read, this.read + count), this.read += count) : count === 0 ? rval = "" : (rval = this.read === 0 ? this.data : this.data.slice(this.read), this.clear()), rval;
	}, util.DataBuffer.prototype.bytes = function(count) {
		return count === void 0 ? this.data.slice(this.read) : this.data.slice(this.read, this.read + count);
	}, util.DataBuffer.prototype.at = function(i) {
		return this.data.getUint8(this.read + i);
	}, util.DataBuffer.prototype.setAt = function(i, b) {
		return this.data.setUint8(i, b), this;
	}, util.DataBuffer.prototype.last = function() {
		return this.data.getUint8(this.write - 1);
	}, util.DataBuffer.prototype.copy = function() {
		return new util.DataBuffer(this);
	}, util.DataBuffer.prototype.compact = function() {
		if (this.read > 0) {
			var src = new Uint8Array(this.data.buffer, this.read), dst = new Uint8Array(src.byteLength);
			dst.set(src), this.data = new DataView(dst), this.write -= this.read, this.read = 0;
		}
		return this;
	}, util.DataBuffer.prototype.clear = function() {
		return this.data = new DataView(new ArrayBuffer(0)), this.read = this.write = 0, this;
	}, util.DataBuffer.prototype.truncate = function(count) {
		return this.write = Math.max(0, this.length() - count), this.read = Math.min(this.read, this.write), this;
	}, util.DataBuffer.prototype.toHex = function() {
		for (var rval = "", i = this.read; i < this.data.byteLength; ++i) {
			var b = this.data.getUint8(i);
			b < 16 && (rval += "0"), rval += b.toString(16);
		}
		return rval;
	}, util.DataBuffer.prototype.toString = function(encoding) {
		var view = new Uint8Array(this.data, this.read, this.length());
		if ((encoding ||= "utf8") === "binary" || encoding === "raw") return util.binary.raw.encode(view);
		if (encoding === "hex") return util.binary.hex.encode(view);
		if (encoding === "base64") return util.binary.base64.encode(view);
		if (encoding === "utf8") return util.text.utf8.decode(view);
		if (encoding === "utf16") return util.text.utf16.decode(view);
		throw Error("Invalid encoding: " + encoding);
	}, util.createBuffer = function(input, encoding) {
		return encoding ||= "raw", input !== void 0 && encoding === "utf8" && (input = util.encodeUtf8(input)), new util.ByteBuffer(input);
	}, util.fillString = function(c, n) {
		for (var s = ""; n > 0;) n & 1 && (s += c), (n >>>= 1) > 0 && (c += c);
		return s;
	}, util.xorBytes = function(s1, s2, n) {
		for (var s3 = "", b = "", t = "", i = 0, c = 0; n > 0; --n, ++i) b = s1.charCodeAt(i) ^ s2.charCodeAt(i), c >= 10 && (s3 += t, t = "", c = 0), t += String.fromCharCode(b), ++c;
		return s3 += t;
	}, util.hexToBytes = function(hex) {
		var rval = "", i = 0;
		for (hex.length & !0 && (i = 1, rval += String.fromCharCode(parseInt(hex[0], 16))); i < hex.length; i += 2) rval += String.fromCharCode(parseInt(hex.substr(i, 2), 16));
		return rval;
	}, util.bytesToHex = function(bytes) {
		return util.createBuffer(bytes).toHex();
	}, util.int32ToBytes = function(i) {
		return String.fromCharCode(i >> 24 & 255) + String.fromCharCode(i >> 16 & 255) + String.fromCharCode(i >> 8 & 255) + String.fromCharCode(i & 255);
	};
	var _base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=", _base64Idx = [
		62,
		-1,
		-1,
		-1,
		63,
		52,
		53,
		54,
		55,
		56,
		57,
		58,
		59,
		60,
		61,
		-1,
		-1,
		-1,
		64,
		-1,
		-1,
		-1,
		0,
		1,
		2,
		3,
		4,
		5,
		6,
		7,
		8,
		9,
		10,
		11,
		12,
		13,
		14,
		15,
		16,
		17,
		18,
		19,
		20,
		21,
		22,
		23,
		24,
		25,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		26,
		27,
		28,
		29,
		30,
		31,
		32,
		33,
		34,
		35,
		36,
		37,
		38,
		39,
		40,
		41,
		42,
		43,
		44,
		45,
		46,
		47,
		48,
		49,
		50,
		51
	], _base58 = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
	util.encode64 = function(input, maxline) {
		for (var line = "", output = "", chr1, chr2, chr3, i = 0; i < input.length;) chr1 = input.charCodeAt(i++) & 255, chr2 = input.charCodeAt(i++), chr3 = input.charCodeAt(i++), line += _base64.charAt(chr1 >> 2), line += _base64.charAt((chr1 & 3) << 4 | (chr2 & 255) >> 4), isNaN(chr2) ? line += "==" : (line += _base64.charAt((chr2 & 15) << 2 | (chr3 & 255) >> 6), line += isNaN(chr3) ? "=" : _base64.charAt(chr3 & 63)), maxline && line.length > maxline && (output += line.substr(0, maxline) + "\r\n", line = line.substr(maxline));
		return output += line;
	}, util.decode64 = function(input) {
		input = input.replace(/[^A-Za-z0-9\+\/\=]/g, "");
		for (var output = "", enc1, enc2, enc3, enc4, i = 0; i < input.length;) enc1 = _base64Idx[input.charCodeAt(i++) - 43], enc2 = _base64Idx[input.charCodeAt(i++) - 43], enc3 = _base64Idx[input.charCodeAt(i++) - 43], enc4 = _base64Idx[input.charCodeAt(i++) - 43], output += String.fromCharCode(enc1 << 2 | enc2 >> 4), enc3 !== 64 && (output += String.fromCharCode((enc2 & 15) << 4 | enc3 >> 2), enc4 !== 64 && (output += String.fromCharCode((enc3 & 3) << 6 | enc4)));
		return output;
	}, util.encodeUtf8 = function(str) {
		return unescape(encodeURIComponent(str));
	}, util.decodeUtf8 = function(str) {
		return decodeURIComponent(escape(str));
	}, util.binary = {
		raw: {},
		hex: {},
		base64: {},
		base58: {},
		baseN: {
			encode: baseN.encode,
			decode: baseN.decode
		}
	}, util.binary.raw.encode = function(bytes) {
		return String.fromCharCode.apply(null, bytes);
	}, util.binary.raw.decode = function(str, output, offset) {
		var out = output;
		out ||= new Uint8Array(str.length), offset ||= 0;
		for (var j = offset, i = 0; i < str.length; ++i) out[j++] = str.charCodeAt(i);
		return output ? j - offset : out;
	}, util.binary.hex.encode = util.bytesToHex, util.binary.hex.decode = function(hex, output, offset) {
		var out = output;
		out ||= new Uint8Array(Math.ceil(hex.length / 2)), offset ||= 0;
		var i = 0, j = offset;
		for (hex.length & 1 && (i = 1, out[j++] = parseInt(hex[0], 16)); i < hex.length; i += 2) out[j++] = parseInt(hex.substr(i, 2), 16);
		return output ? j - offset : out;
	}, util.binary.base64.encode = function(input, maxline) {
		for (var line = "", output = "", chr1, chr2, chr3, i = 0; i < input.byteLength;) chr1 = input[i++], chr2 = input[i++], chr3 = input[i++], line += _base64.charAt(chr1 >> 2), line += _base64.charAt((chr1 & 3) << 4 | chr2 >> 4), isNaN(chr2) ? line += "==" : (line += _base64.charAt((chr2 & 15) << 2 | chr3 >> 6), line += isNaN(chr3) ? "=" : _base64.charAt(chr3 & 63)), maxline && line.length > maxline && (output += line.substr(0, maxline) + "\r\n", line = line.substr(maxline));
		return output += line;
	}, util.binary.base64.decode = function(input, output, offset) {
		var out = output;
		out ||= new Uint8Array(Math.ceil(input.length / 4) * 3), input = input.replace(/[^A-Za-z0-9\+\/\=]/g, ""), offset ||= 0;
		for (var enc1, enc2, enc3, enc4, i = 0, j = offset; i < input.length;) enc1 = _base64Idx[input.charCodeAt(i++) - 43], enc2 = _base64Idx[input.charCodeAt(i++) - 43], enc3 = _base64Idx[input.charCodeAt(i++) - 43], enc4 = _base64Idx[input.charCodeAt(i++) - 43], out[j++] = enc1 << 2 | enc2 >> 4, enc3 !== 64 && (out[j++] = (enc2 & 15) << 4 | enc3 >> 2, enc4 !== 64 && (out[j++] = (enc3 & 3) << 6 | enc4));
		return output ? j - offset : out.subarray(0, j);
	}, util.binary.base58.encode = function(input, maxline) {
		return util.binary.baseN.encode(input, _base58, maxline);
	}, util.binary.base58.decode = function(input, maxline) {
		return util.binary.baseN.decode(input, _base58, maxline);
	}, util.text = {
		utf8: {},
		utf16: {}
	}, util.text.utf8.encode = function(str, output, offset) {
		str = util.encodeUtf8(str);
		var out = output;
		out ||= new Uint8Array(str.length), offset ||= 0;
		for (var j = offset, i = 0; i < str.length; ++i) out[j++] = str.charCodeAt(i);
		return output ? j - offset : out;
	}, util.text.utf8.decode = function(bytes) {
		return util.decodeUtf8(String.fromCharCode.apply(null, bytes));
	}, util.text.utf16.encode = function(str, output, offset) {
		var out = output;
		out ||= new Uint8Array(str.length * 2);
		var view = new Uint16Array(out.buffer);
		offset ||= 0;
		for (var j = offset, k = offset, i = 0; i < str.length; ++i) view[k++] = str.charCodeAt(i), j += 2;
		return output ? j - offset : out;
	}, util.text.utf16.decode = function(bytes) {
		return String.fromCharCode.apply(null, new Uint16Array(bytes.buffer));
	}, util.deflate = function(api, bytes, raw) {
		if (bytes = util.decode64(api.deflate(util.encode64(bytes)).rval), raw) {
			var start = 2;
			bytes.charCodeAt(1) & 32 && (start = 6), bytes = bytes.substring(start, bytes.length - 4);
		}
		return bytes;
	}, util.inflate = function(api, bytes, raw) {
		var rval = api.inflate(util.encode64(bytes)).rval;
		return rval === null ? null : util.decode64(rval);
	};
	var _setStorageObject = function(api, id, obj) {
		if (!api) throw Error("WebStorage not available.");
		var rval;
		if (obj === null ? rval = api.removeItem(id) : (obj = util.encode64(JSON.stringify(obj)), rval = api.setItem(id, obj)), rval !== void 0 && rval.rval !== !0) {
			var error = Error(rval.error.message);
			throw error.id = rval.error.id, error.name = rval.error.name, error;
		}
	}, _getStorageObject = function(api, id) {
		if (!api) throw Error("WebStorage not available.");
		var rval = api.getItem(id);
		if (api.init) {
			if (rval.rval === null) {
				if (rval.error) {
					var error = Error(rval.error.message);
					throw error.id = rval.error.id, error.name = rval.error.name, error;
				}
				rval = null;
			} else rval = rval.rval;
		}
		return rval !== null && (rval = JSON.parse(util.decode64(rval))), rval;
	}, _setItem = function(api, id, key, data) {
		var obj = _getStorageObject(api, id);
		obj === null && (obj = {}), obj[key] = data, _setStorageObject(api, id, obj);
	}, _getItem = function(api, id, key) {
		var rval = _getStorageObject(api, id);
		return rval !== null && (rval = key in rval ? rval[key] : null), rval;
	}, _removeItem = function(api, id, key) {
		var obj = _getStorageObject(api, id);
		if (obj !== null && key in obj) {
			delete obj[key];
			var empty = !0;
			for (var prop in obj) {
				empty = !1;
				break;
			}
			empty && (obj = null), _setStorageObject(api, id, obj);
		}
	}, _clearItems = function(api, id) {
		_setStorageObject(api, id, null);
	}, _callStorageFunction = function(func, args, location) {
		var rval = null;
		location === void 0 && (location = ["web", "flash"]);
		var type, done = !1, exception = null;
		for (var idx in location) {
			type = location[idx];
			try {
				if (type === "flash" || type === "both") {
					if (args[0] === null) throw Error("Flash local storage not available.");
					rval = func.apply(this, args), done = type === "flash";
				}
				(type === "web" || type === "both") && (args[0] = localStorage, rval = func.apply(this, args), done = !0);
			} catch (ex) {
				exception = ex;
			}
			if (done) break;
		}
		if (!done) throw exception;
		return rval;
	};
	util.setItem = function(api, id, key, data, location) {
		_callStorageFunction(_setItem, arguments, location);
	}, util.getItem = function(api, id, key, location) {
		return _callStorageFunction(_getItem, arguments, location);
	}, util.removeItem = function(api, id, key, location) {
		_callStorageFunction(_removeItem, arguments, location);
	}, util.clearItems = function(api, id, location) {
		_callStorageFunction(_clearItems, arguments, location);
	}, util.isEmpty = function(obj) {
		for (var prop in obj) if (obj.hasOwnProperty(prop)) return !1;
		return !0;
	}, util.format = function(format) {
		for (var re = /%./g, match, part, argi = 0, parts = [], last = 0; match = re.exec(format);) {
			(part = format.substring(last, re.lastIndex - 2)).length > 0 && parts.push(part), last = re.lastIndex;
			var code = match[0][1];
			switch (code) {
				case "s":
				case "o":
					argi < arguments.length ? parts.push(arguments[argi++ + 1]) : parts.push("<?>");
					break;
				case "%":
					parts.push("%");
					break;
				default: parts.push("<%" + code + "?>");
			}
		}
		return parts.push(format.substring(last)), parts.join("");
	}, util.formatNumber = function(number, decimals, dec_point, thousands_sep) {
		var n = number, c = isNaN(decimals = Math.abs(decimals)) ? 2 : decimals, d = dec_point === void 0 ? "," : dec_point, t = thousands_sep === void 0 ? "." : thousands_sep, s = n < 0 ? "-" : "", i = parseInt(n = Math.abs(+n || 0).toFixed(c), 10) + "", j = i.length > 3 ? i.length % 3 : 0;
		return s + (j ? i.substr(0, j) + t : "") + i.substr(j).replace(/(\d{3})(?=\d)/g, "$1" + t) + (c ? d + Math.abs(n - i).toFixed(c).slice(2) : "");
	}, util.formatSize = function(size) {
		return size = size >= 0x40000000 ? util.formatNumber(size / 0x40000000, 2, ".", "") + " GiB" : size >= 1048576 ? util.formatNumber(size / 1048576, 2, ".", "") + " MiB" : size >= 1024 ? util.formatNumber(size / 1024, 0) + " KiB" : util.formatNumber(size, 0) + " bytes";
	}, util.bytesFromIP = function(ip) {
		return ip.indexOf(".") === -1 ? ip.indexOf(":") === -1 ? null : util.bytesFromIPv6(ip) : util.bytesFromIPv4(ip);
	}, util.bytesFromIPv4 = function(ip) {
		if ((ip = ip.split(".")).length !== 4) return null;
		for (var b = util.createBuffer(), i = 0; i < ip.length; ++i) {
			var num = parseInt(ip[i], 10);
			if (isNaN(num)) return null;
			b.putByte(num);
		}
		return b.getBytes();
	}, util.bytesFromIPv6 = function(ip) {
		var blanks = 0;
		ip = ip.split(":").filter(function(e) {
			return e.length === 0 && ++blanks, !0;
		});
		for (var zeros = (8 - ip.length + blanks) * 2, b = util.createBuffer(), i = 0; i < 8; ++i) if (!ip[i] || ip[i].length === 0) b.fillWithByte(0, zeros), zeros = 0;
		else {
			var bytes = util.hexToBytes(ip[i]);
			bytes.length < 2 && b.putByte(0), b.putBytes(bytes);
		}
		return b.getBytes();
	}, util.bytesToIP = function(bytes) {
		return bytes.length === 4 ? util.bytesToIPv4(bytes) : bytes.length === 16 ? util.bytesToIPv6(bytes) : null;
	}, util.bytesToIPv4 = function(bytes) {
		if (bytes.length !== 4) return null;
		for (var ip = [], i = 0; i < bytes.length; ++i) ip.push(bytes.charCodeAt(i));
		return ip.join(".");
	}, util.bytesToIPv6 = function(bytes) {
		if (bytes.length !== 16) return null;
		for (var ip = [], zeroGroups = [], zeroMaxGroup = 0, i = 0; i < bytes.length; i += 2) {
			for (var hex = util.bytesToHex(bytes[i] + bytes[i + 1]); hex[0] === "0" && hex !== "0";) hex = hex.substr(1);
			if (hex === "0") {
				var last = zeroGroups[zeroGroups.length - 1], idx = ip.length;
				!last || idx !== last.end + 1 ? zeroGroups.push({
					start: idx,
					end: idx
				}) : (last.end = idx, last.end - last.start > zeroGroups[zeroMaxGroup].end - zeroGroups[zeroMaxGroup].start && (zeroMaxGroup = zeroGroups.length - 1));
			}
			ip.push(hex);
		}
		if (zeroGroups.length > 0) {
			var group = zeroGroups[zeroMaxGroup];
			group.end - group.start > 0 && (ip.splice(group.start, group.end - group.start + 1, ""), group.start === 0 && ip.unshift(""), group.end === 7 && ip.push(""));
		}
		return ip.join(":");
	}, util.estimateCores = function(options, callback) {
		if (typeof options == "function" && (callback = options, options = {}), options ||= {}, "cores" in util && !options.update) return callback(null, util.cores);
		if (typeof navigator < "u" && "hardwareConcurrency" in navigator && navigator.hardwareConcurrency > 0) return util.cores = navigator.hardwareConcurrency, callback(null, util.cores);
		if (typeof Worker > "u") return util.cores = 1, callback(null, util.cores);
		if (typeof Blob > "u") return util.cores = 2, callback(null, util.cores);
		var blobUrl = URL.createObjectURL(new Blob([
			"(",
			function() {
				self.addEventListener("message", function(e) {
					for (var st = Date.now(), et = st + 4; Date.now() < et;);
					self.postMessage({
						st,
						et
					});
				});
			}.toString(),
			")()"
		], { type: "application/javascript" }));
		sample([], 5, 16);
		function sample(max, samples, numWorkers) {
			if (samples === 0) {
				var avg = Math.floor(max.reduce(function(avg, x) {
					return avg + x;
				}, 0) / max.length);
				return util.cores = Math.max(1, avg), URL.revokeObjectURL(blobUrl), callback(null, util.cores);
			}
			map(numWorkers, function(err, results) {
				max.push(reduce(numWorkers, results)), sample(max, samples - 1, numWorkers);
			});
		}
		function map(numWorkers, callback) {
			for (var workers = [], results = [], i = 0; i < numWorkers; ++i) {
				var worker = new Worker(blobUrl);
				worker.addEventListener("message", function(e) {
					if (results.push(e.data), results.length === numWorkers) {
						for (var i = 0; i < numWorkers; ++i) workers[i].terminate();
						callback(null, results);
					}
				}), workers.push(worker);
			}
			for (var i = 0; i < numWorkers; ++i) workers[i].postMessage(i);
		}
		function reduce(numWorkers, results) {
			for (var overlaps = [], n = 0; n < numWorkers; ++n) for (var r1 = results[n], overlap = overlaps[n] = [], i = 0; i < numWorkers; ++i) if (n !== i) {
				var r2 = results[i];
				(r1.st > r2.st && r1.st < r2.et || r2.st > r1.st && r2.st < r1.et) && overlap.push(i);
			}
			return overlaps.reduce(function(max, overlap) {
				return Math.max(max, overlap.length);
			}, 0);
		}
	};
})), require_cipher = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_util(), module.exports = forge.cipher = forge.cipher || {}, forge.cipher.algorithms = forge.cipher.algorithms || {}, forge.cipher.createCipher = function(algorithm, key) {
		var api = algorithm;
		if (typeof api == "string" && (api = forge.cipher.getAlgorithm(api), api &&= api()), !api) throw Error("Unsupported algorithm: " + algorithm);
		return new forge.cipher.BlockCipher({
			algorithm: api,
			key,
			decrypt: !1
		});
	}, forge.cipher.createDecipher = function(algorithm, key) {
		var api = algorithm;
		if (typeof api == "string" && (api = forge.cipher.getAlgorithm(api), api &&= api()), !api) throw Error("Unsupported algorithm: " + algorithm);
		return new forge.cipher.BlockCipher({
			algorithm: api,
			key,
			decrypt: !0
		});
	}, forge.cipher.registerAlgorithm = function(name, algorithm) {
		name = name.toUpperCase(), forge.cipher.algorithms[name] = algorithm;
	}, forge.cipher.getAlgorithm = function(name) {
		return (name = name.toUpperCase()) in forge.cipher.algorithms ? forge.cipher.algorithms[name] : null;
	};
	var BlockCipher = forge.cipher.BlockCipher = function(options) {
		this.algorithm = options.algorithm, this.mode = this.algorithm.mode, this.blockSize = this.mode.blockSize, this._finish = !1, this._input = null, this.output = null, this._op = options.decrypt ? this.mode.decrypt : this.mode.encrypt, this._decrypt = options.decrypt, this.algorithm.initialize(options);
	};
	BlockCipher.prototype.start = function(options) {
		options ||= {};
		var opts = {};
		for (var key in options) opts[key] = options[key];
		opts.decrypt = this._decrypt, this._finish = !1, this._input = forge.util.createBuffer(), this.output = options.output || forge.util.createBuffer(), this.mode.start(opts);
	}, BlockCipher.prototype.update = function(input) {
		for (input && this._input.putBuffer(input); !this._op.call(this.mode, this._input, this.output, this._finish) && !this._finish;);
		this._input.compact();
	}, BlockCipher.prototype.finish = function(pad) {
		pad && (this.mode.name === "ECB" || this.mode.name === "CBC") && (this.mode.pad = function(input) {
			return pad(this.blockSize, input, !1);
		}, this.mode.unpad = function(output) {
			return pad(this.blockSize, output, !0);
		});
		var options = {};
		return options.decrypt = this._decrypt, options.overflow = this._input.length() % this.blockSize, !(!this._decrypt && this.mode.pad && !this.mode.pad(this._input, options) || (this._finish = !0, this.update(), this._decrypt && this.mode.unpad && !this.mode.unpad(this.output, options)) || this.mode.afterFinish && !this.mode.afterFinish(this.output, options));
	};
})), require_cipherModes = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_util(), forge.cipher = forge.cipher || {};
	var modes = module.exports = forge.cipher.modes = forge.cipher.modes || {};
	modes.ecb = function(options) {
		options ||= {}, this.name = "ECB", this.cipher = options.cipher, this.blockSize = options.blockSize || 16, this._ints = this.blockSize / 4, this._inBlock = Array(this._ints), this._outBlock = Array(this._ints);
	}, modes.ecb.prototype.start = function(options) {}, modes.ecb.prototype.encrypt = function(input, output, finish) {
		if (input.length() < this.blockSize && !(finish && input.length() > 0)) return !0;
		for (var i = 0; i < this._ints; ++i) this._inBlock[i] = input.getInt32();
		this.cipher.encrypt(this._inBlock, this._outBlock);
		for (var i = 0; i < this._ints; ++i) output.putInt32(this._outBlock[i]);
	}, modes.ecb.prototype.decrypt = function(input, output, finish) {
		if (input.length() < this.blockSize && !(finish && input.length() > 0)) return !0;
		for (var i = 0; i < this._ints; ++i) this._inBlock[i] = input.getInt32();
		this.cipher.decrypt(this._inBlock, this._outBlock);
		for (var i = 0; i < this._ints; ++i) output.putInt32(this._outBlock[i]);
	}, modes.ecb.prototype.pad = function(input, options) {
		var padding = input.length() === this.blockSize ? this.blockSize : this.blockSize - input.length();
		return input.fillWithByte(padding, padding), !0;
	}, modes.ecb.prototype.unpad = function(output, options) {
		if (options.overflow > 0) return !1;
		var len = output.length();
		if (len === 0) return !0;
		var count = output.at(len - 1);
		if (count === 0 || count > this.blockSize || count > len) return !1;
		for (var i = 2; i <= count; ++i) if (output.at(len - i) !== count) return !1;
		return output.truncate(count), !0;
	}, modes.cbc = function(options) {
		options ||= {}, this.name = "CBC", this.cipher = options.cipher, this.blockSize = options.blockSize || 16, this._ints = this.blockSize / 4, this._inBlock = Array(this._ints), this._outBlock = Array(this._ints);
	}, modes.cbc.prototype.start = function(options) {
		if (options.iv === null) {
			if (!this._prev) throw Error("Invalid IV parameter.");
			this._iv = this._prev.slice(0);
		} else if ("iv" in options) this._iv = transformIV(options.iv, this.blockSize), this._prev = this._iv.slice(0);
		else throw Error("Invalid IV parameter.");
	}, modes.cbc.prototype.encrypt = function(input, output, finish) {
		if (input.length() < this.blockSize && !(finish && input.length() > 0)) return !0;
		for (var i = 0; i < this._ints; ++i) this._inBlock[i] = this._prev[i] ^ input.getInt32();
		this.cipher.encrypt(this._inBlock, this._outBlock);
		for (var i = 0; i < this._ints; ++i) output.putInt32(this._outBlock[i]);
		this._prev = this._outBlock;
	}, modes.cbc.prototype.decrypt = function(input, output, finish) {
		if (input.length() < this.blockSize && !(finish && input.length() > 0)) return !0;
		for (var i = 0; i < this._ints; ++i) this._inBlock[i] = input.getInt32();
		this.cipher.decrypt(this._inBlock, this._outBlock);
		for (var i = 0; i < this._ints; ++i) output.putInt32(this._prev[i] ^ this._outBlock[i]);
		this._prev = this._inBlock.slice(0);
	}, modes.cbc.prototype.pad = function(input, options) {
		var padding = input.length() === this.blockSize ? this.blockSize : this.blockSize - input.length();
		return input.fillWithByte(padding, padding), !0;
	}, modes.cbc.prototype.unpad = function(output, options) {
		if (options.overflow > 0) return !1;
		var len = output.length();
		if (len === 0) return !0;
		var count = output.at(len - 1);
		if (count === 0 || count > this.blockSize || count > len) return !1;
		for (var i = 2; i <= count; ++i) if (output.at(len - i) !== count) return !1;
		return output.truncate(count), !0;
	}, modes.cfb = function(options) {
		options ||= {}, this.name = "CFB", this.cipher = options.cipher, this.blockSize = options.blockSize || 16, this._ints = this.blockSize / 4, this._inBlock = null, this._outBlock = Array(this._ints), this._partialBlock = Array(this._ints), this._partialOutput = forge.util.createBuffer(), this._partialBytes = 0;
	}, modes.cfb.prototype.start = function(options) {
		if (!("iv" in options)) throw Error("Invalid IV parameter.");
		this._iv = transformIV(options.iv, this.blockSize), this._inBlock = this._iv.slice(0), this._partialBytes = 0;
	}, modes.cfb.prototype.encrypt = function(input, output, finish) {
		var inputLength = input.length();
		if (inputLength === 0) return !0;
		if (this.cipher.encrypt(this._inBlock, this._outBlock), this._partialBytes === 0 && inputLength >= this.blockSize) for (var i = 0; i < this._ints; ++i) this._inBlock[i] = input.getInt32() ^ this._outBlock[i], output.putInt32(this._inBlock[i]);
		else {
			var partialBytes = (this.blockSize - inputLength) % this.blockSize;
			partialBytes > 0 && (partialBytes = this.blockSize - partialBytes), this._partialOutput.clear();
			for (var i = 0; i < this._ints; ++i) this._partialBlock[i] = input.getInt32() ^ this._outBlock[i], this._partialOutput.putInt32(this._partialBlock[i]);
			if (partialBytes > 0) input.read -= this.blockSize;
			else for (var i = 0; i < this._ints; ++i) this._inBlock[i] = this._partialBlock[i];
			if (this._partialBytes > 0 && this._partialOutput.getBytes(this._partialBytes), partialBytes > 0 && !finish) return output.putBytes(this._partialOutput.getBytes(partialBytes - this._partialBytes)), this._partialBytes = partialBytes, !0;
			output.putBytes(this._partialOutput.getBytes(inputLength - this._partialBytes)), this._partialBytes = 0;
		}
	}, modes.cfb.prototype.decrypt = function(input, output, finish) {
		var inputLength = input.length();
		if (inputLength === 0) return !0;
		if (this.cipher.encrypt(this._inBlock, this._outBlock), this._partialBytes === 0 && inputLength >= this.blockSize) for (var i = 0; i < this._ints; ++i) this._inBlock[i] = input.getInt32(), output.putInt32(this._inBlock[i] ^ this._outBlock[i]);
		else {
			var partialBytes = (this.blockSize - inputLength) % this.blockSize;
			partialBytes > 0 && (partialBytes = this.blockSize - partialBytes), this._partialOutput.clear();
			for (var i = 0; i < this._ints; ++i) this._partialBlock[i] = input.getInt32(), this._partialOutput.putInt32(this._partialBlock[i] ^ this._outBlock[i]);
			if (partialBytes > 0) input.read -= this.blockSize;
			else for (var i = 0; i < this._ints; ++i) this._inBlock[i] = this._partialBlock[i];
			if (this._partialBytes > 0 && this._partialOutput.getBytes(this._partialBytes), partialBytes > 0 && !finish) return output.putBytes(this._partialOutput.getBytes(partialBytes - this._partialBytes)), this._partialBytes = partialBytes, !0;
			output.putBytes(this._partialOutput.getBytes(inputLength - this._partialBytes)), this._partialBytes = 0;
		}
	}, modes.ofb = function(options) {
		options ||= {}, this.name = "OFB", this.cipher = options.cipher, this.blockSize = options.blockSize || 16, this._ints = this.blockSize / 4, this._inBlock = null, this._outBlock = Array(this._ints), this._partialOutput = forge.util.createBuffer(), this._partialBytes = 0;
	}, modes.ofb.prototype.start = function(options) {
		if (!("iv" in options)) throw Error("Invalid IV parameter.");
		this._iv = transformIV(options.iv, this.blockSize), this._inBlock = this._iv.slice(0), this._partialBytes = 0;
	}, modes.ofb.prototype.encrypt = function(input, output, finish) {
		var inputLength = input.length();
		if (input.length() === 0) return !0;
		if (this.cipher.encrypt(this._inBlock, this._outBlock), this._partialBytes === 0 && inputLength >= this.blockSize) for (var i = 0; i < this._ints; ++i) output.putInt32(input.getInt32() ^ this._outBlock[i]), this._inBlock[i] = this._outBlock[i];
		else {
			var partialBytes = (this.blockSize - inputLength) % this.blockSize;
			partialBytes > 0 && (partialBytes = this.blockSize - partialBytes), this._partialOutput.clear();
			for (var i = 0; i < this._ints; ++i) this._partialOutput.putInt32(input.getInt32() ^ this._outBlock[i]);
			if (partialBytes > 0) input.read -= this.blockSize;
			else for (var i = 0; i < this._ints; ++i) this._inBlock[i] = this._outBlock[i];
			if (this._partialBytes > 0 && this._partialOutput.getBytes(this._partialBytes), partialBytes > 0 && !finish) return output.putBytes(this._partialOutput.getBytes(partialBytes - this._partialBytes)), this._partialBytes = partialBytes, !0;
			output.putBytes(this._partialOutput.getBytes(inputLength - this._partialBytes)), this._partialBytes = 0;
		}
	}, modes.ofb.prototype.decrypt = modes.ofb.prototype.encrypt, modes.ctr = function(options) {
		options ||= {}, this.name = "CTR", this.cipher = options.cipher, this.blockSize = options.blockSize || 16, this._ints = this.blockSize / 4, this._inBlock = null, this._outBlock = Array(this._ints), this._partialOutput = forge.util.createBuffer(), this._partialBytes = 0;
	}, modes.ctr.prototype.start = function(options) {
		if (!("iv" in options)) throw Error("Invalid IV parameter.");
		this._iv = transformIV(options.iv, this.blockSize), this._inBlock = this._iv.slice(0), this._partialBytes = 0;
	}, modes.ctr.prototype.encrypt = function(input, output, finish) {
		var inputLength = input.length();
		if (inputLength === 0) return !0;
		if (this.cipher.encrypt(this._inBlock, this._outBlock), this._partialBytes === 0 && inputLength >= this.blockSize) for (var i = 0; i < this._ints; ++i) output.putInt32(input.getInt32() ^ this._outBlock[i]);
		else {
			var partialBytes = (this.blockSize - inputLength) % this.blockSize;
			partialBytes > 0 && (partialBytes = this.blockSize - partialBytes), this._partialOutput.clear();
			for (var i = 0; i < this._ints; ++i) this._partialOutput.putInt32(input.getInt32() ^ this._outBlock[i]);
			if (partialBytes > 0 && (input.read -= this.blockSize), this._partialBytes > 0 && this._partialOutput.getBytes(this._partialBytes), partialBytes > 0 && !finish) return output.putBytes(this._partialOutput.getBytes(partialBytes - this._partialBytes)), this._partialBytes = partialBytes, !0;
			output.putBytes(this._partialOutput.getBytes(inputLength - this._partialBytes)), this._partialBytes = 0;
		}
		inc32(this._inBlock);
	}, modes.ctr.prototype.decrypt = modes.ctr.prototype.encrypt, modes.gcm = function(options) {
		options ||= {}, this.name = "GCM", this.cipher = options.cipher, this.blockSize = options.blockSize || 16, this._ints = this.blockSize / 4, this._inBlock = Array(this._ints), this._outBlock = Array(this._ints), this._partialOutput = forge.util.createBuffer(), this._partialBytes = 0, this._R = 0xe1000000;
	}, modes.gcm.prototype.start = function(options) {
		var iv = toGcmBuffer(options.iv);
		if (iv === null || iv.length() === 0) throw Error("Invalid IV parameter.");
		this._cipherLength = 0;
		var additionalData = forge.util.createBuffer();
		if (options.additionalData !== void 0 && options.additionalData !== null && (additionalData = toGcmBuffer(options.additionalData)) === null) throw Error("Invalid additional data parameter.");
		if (this._tagLength = options.tagLength !== void 0 && options.tagLength !== null ? Number(options.tagLength) : 128, [
			128,
			120,
			112,
			104,
			96,
			64,
			32
		].indexOf(this._tagLength) === -1) throw Error("Invalid tag length.");
		if (this._tag = null, options.decrypt && (this._tag = forge.util.createBuffer(options.tag).getBytes(), this._tag.length !== this._tagLength / 8)) throw Error("Authentication tag does not match tag length.");
		this._hashBlock = Array(this._ints), this.tag = null, this._hashSubkey = Array(this._ints), this.cipher.encrypt([
			0,
			0,
			0,
			0
		], this._hashSubkey), this.componentBits = 4, this._m = this.generateHashTable(this._hashSubkey, this.componentBits);
		var ivLength = iv.length();
		if (ivLength === 12) this._j0 = [
			iv.getInt32(),
			iv.getInt32(),
			iv.getInt32(),
			1
		];
		else {
			for (this._j0 = [
				0,
				0,
				0,
				0
			]; iv.length() > 0;) this._j0 = this.ghash(this._hashSubkey, this._j0, [
				iv.getInt32(),
				iv.getInt32(),
				iv.getInt32(),
				iv.getInt32()
			]);
			this._j0 = this.ghash(this._hashSubkey, this._j0, [0, 0].concat(from64To32(ivLength * 8)));
		}
		this._inBlock = this._j0.slice(0), inc32(this._inBlock), this._partialBytes = 0, additionalData = forge.util.createBuffer(additionalData), this._aDataLength = from64To32(additionalData.length() * 8);
		var overflow = additionalData.length() % this.blockSize;
		for (overflow && additionalData.fillWithByte(0, this.blockSize - overflow), this._s = [
			0,
			0,
			0,
			0
		]; additionalData.length() > 0;) this._s = this.ghash(this._hashSubkey, this._s, [
			additionalData.getInt32(),
			additionalData.getInt32(),
			additionalData.getInt32(),
			additionalData.getInt32()
		]);
	}, modes.gcm.prototype.encrypt = function(input, output, finish) {
		var inputLength = input.length();
		if (inputLength === 0) return !0;
		if (this.cipher.encrypt(this._inBlock, this._outBlock), this._partialBytes === 0 && inputLength >= this.blockSize) {
			for (var i = 0; i < this._ints; ++i) output.putInt32(this._outBlock[i] ^= input.getInt32());
			this._cipherLength += this.blockSize;
		} else {
			var partialBytes = (this.blockSize - inputLength) % this.blockSize;
			partialBytes > 0 && (partialBytes = this.blockSize - partialBytes), this._partialOutput.clear();
			for (var i = 0; i < this._ints; ++i) this._partialOutput.putInt32(input.getInt32() ^ this._outBlock[i]);
			if (partialBytes <= 0 || finish) {
				if (finish) {
					var overflow = inputLength % this.blockSize;
					this._cipherLength += overflow, this._partialOutput.truncate(this.blockSize - overflow);
				} else this._cipherLength += this.blockSize;
				for (var i = 0; i < this._ints; ++i) this._outBlock[i] = this._partialOutput.getInt32();
				this._partialOutput.read -= this.blockSize;
			}
			if (this._partialBytes > 0 && this._partialOutput.getBytes(this._partialBytes), partialBytes > 0 && !finish) return input.read -= this.blockSize, output.putBytes(this._partialOutput.getBytes(partialBytes - this._partialBytes)), this._partialBytes = partialBytes, !0;
			output.putBytes(this._partialOutput.getBytes(inputLength - this._partialBytes)), this._partialBytes = 0;
		}
		this._s = this.ghash(this._hashSubkey, this._s, this._outBlock), inc32(this._inBlock);
	}, modes.gcm.prototype.decrypt = function(input, output, finish) {
		var inputLength = input.length();
		if (inputLength < this.blockSize && !(finish && inputLength > 0)) return !0;
		this.cipher.encrypt(this._inBlock, this._outBlock), inc32(this._inBlock), this._hashBlock[0] = input.getInt32(), this._hashBlock[1] = input.getInt32(), this._hashBlock[2] = input.getInt32(), this._hashBlock[3] = input.getInt32(), this._s = this.ghash(this._hashSubkey, this._s, this._hashBlock);
		for (var i = 0; i < this._ints; ++i) output.putInt32(this._outBlock[i] ^ this._hashBlock[i]);
		inputLength < this.blockSize ? this._cipherLength += inputLength % this.blockSize : this._cipherLength += this.blockSize;
	}, modes.gcm.prototype.afterFinish = function(output, options) {
		var rval = !0;
		options.decrypt && options.overflow && output.truncate(this.blockSize - options.overflow), this.tag = forge.util.createBuffer();
		var lengths = this._aDataLength.concat(from64To32(this._cipherLength * 8));
		this._s = this.ghash(this._hashSubkey, this._s, lengths);
		var tag = [];
		this.cipher.encrypt(this._j0, tag);
		for (var i = 0; i < this._ints; ++i) this.tag.putInt32(this._s[i] ^ tag[i]);
		return this.tag.truncate(this.tag.length() % (this._tagLength / 8)), options.decrypt && this.tag.bytes() !== this._tag && (rval = !1), rval;
	}, modes.gcm.prototype.multiply = function(x, y) {
		for (var z_i = [
			0,
			0,
			0,
			0
		], v_i = y.slice(0), i = 0; i < 128; ++i) x[i / 32 | 0] & 1 << 31 - i % 32 && (z_i[0] ^= v_i[0], z_i[1] ^= v_i[1], z_i[2] ^= v_i[2], z_i[3] ^= v_i[3]), this.pow(v_i, v_i);
		return z_i;
	}, modes.gcm.prototype.pow = function(x, out) {
		for (var lsb = x[3] & 1, i = 3; i > 0; --i) out[i] = x[i] >>> 1 | (x[i - 1] & 1) << 31;
		out[0] = x[0] >>> 1, lsb && (out[0] ^= this._R);
	}, modes.gcm.prototype.tableMultiply = function(x) {
		for (var z = [
			0,
			0,
			0,
			0
		], i = 0; i < 32; ++i) {
			var x_i = x[i / 8 | 0] >>> (7 - i % 8) * 4 & 15, ah = this._m[i][x_i];
			z[0] ^= ah[0], z[1] ^= ah[1], z[2] ^= ah[2], z[3] ^= ah[3];
		}
		return z;
	}, modes.gcm.prototype.ghash = function(h, y, x) {
		return y[0] ^= x[0], y[1] ^= x[1], y[2] ^= x[2], y[3] ^= x[3], this.tableMultiply(y);
	}, modes.gcm.prototype.generateHashTable = function(h, bits) {
		for (var multiplier = 8 / bits, perInt = 4 * multiplier, size = 16 * multiplier, m = Array(size), i = 0; i < size; ++i) {
			var tmp = [
				0,
				0,
				0,
				0
			], idx = i / perInt | 0, shft = (perInt - 1 - i % perInt) * bits;
			tmp[idx] = 1 << bits - 1 << shft, m[i] = this.generateSubHashTable(this.multiply(tmp, h), bits);
		}
		return m;
	}, modes.gcm.prototype.generateSubHashTable = function(mid, bits) {
		var size = 1 << bits, half = size >>> 1, m = Array(size);
		m[half] = mid.slice(0);
		for (var i = half >>> 1; i > 0;) this.pow(m[2 * i], m[i] = []), i >>= 1;
		for (i = 2; i < half;) {
			for (var j = 1; j < i; ++j) {
				var m_i = m[i], m_j = m[j];
				m[i + j] = [
					m_i[0] ^ m_j[0],
					m_i[1] ^ m_j[1],
					m_i[2] ^ m_j[2],
					m_i[3] ^ m_j[3]
				];
			}
			i *= 2;
		}
		for (m[0] = [
			0,
			0,
			0,
			0
		], i = half + 1; i < size; ++i) {
			var c = m[i ^ half];
			m[i] = [
				mid[0] ^ c[0],
				mid[1] ^ c[1],
				mid[2] ^ c[2],
				mid[3] ^ c[3]
			];
		}
		return m;
	};
	function transformIV(iv, blockSize) {
		if (typeof iv == "string" && (iv = forge.util.createBuffer(iv)), forge.util.isArray(iv) && iv.length > 4) {
			var tmp = iv;
			iv = forge.util.createBuffer();
			for (var i = 0; i < tmp.length; ++i) iv.putByte(tmp[i]);
		}
		if (iv.length() < blockSize) throw Error("Invalid IV length; got " + iv.length() + " bytes and expected " + blockSize + " bytes.");
		if (!forge.util.isArray(iv)) {
			for (var ints = [], blocks = blockSize / 4, i = 0; i < blocks; ++i) ints.push(iv.getInt32());
			iv = ints;
		}
		return iv;
	}
	function toGcmBuffer(value) {
		return typeof value == "string" || forge.util.isArrayBuffer(value) || forge.util.isArrayBufferView(value) || typeof value == "object" && value && typeof value.data == "string" && typeof value.read == "number" ? forge.util.createBuffer(value) : null;
	}
	function inc32(block) {
		block[block.length - 1] = block[block.length - 1] + 1 | 0;
	}
	function from64To32(num) {
		return [num / 4294967296 | 0, num | 0];
	}
})), require_aes = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_cipher(), require_cipherModes(), require_util(), module.exports = forge.aes = forge.aes || {}, forge.aes.startEncrypting = function(key, iv, output, mode) {
		var cipher = _createCipher({
			key,
			output,
			decrypt: !1,
			mode
		});
		return cipher.start(iv), cipher;
	}, forge.aes.createEncryptionCipher = function(key, mode) {
		return _createCipher({
			key,
			output: null,
			decrypt: !1,
			mode
		});
	}, forge.aes.startDecrypting = function(key, iv, output, mode) {
		var cipher = _createCipher({
			key,
			output,
			decrypt: !0,
			mode
		});
		return cipher.start(iv), cipher;
	}, forge.aes.createDecryptionCipher = function(key, mode) {
		return _createCipher({
			key,
			output: null,
			decrypt: !0,
			mode
		});
	}, forge.aes.Algorithm = function(name, mode) {
		init || initialize();
		var self = this;
		self.name = name, self.mode = new mode({
			blockSize: 16,
			cipher: {
				encrypt: function(inBlock, outBlock) {
					return _updateBlock(self._w, inBlock, outBlock, !1);
				},
				decrypt: function(inBlock, outBlock) {
					return _updateBlock(self._w, inBlock, outBlock, !0);
				}
			}
		}), self._init = !1;
	}, forge.aes.Algorithm.prototype.initialize = function(options) {
		if (!this._init) {
			var key = options.key, tmp;
			if (typeof key == "string" && (key.length === 16 || key.length === 24 || key.length === 32)) key = forge.util.createBuffer(key);
			else if (forge.util.isArray(key) && (key.length === 16 || key.length === 24 || key.length === 32)) {
				tmp = key, key = forge.util.createBuffer();
				for (var i = 0; i < tmp.length; ++i) key.putByte(tmp[i]);
			}
			if (!forge.util.isArray(key)) {
				tmp = key, key = [];
				var len = tmp.length();
				if (len === 16 || len === 24 || len === 32) {
					len >>>= 2;
					for (var i = 0; i < len; ++i) key.push(tmp.getInt32());
				}
			}
			if (!forge.util.isArray(key) || key.length !== 4 && key.length !== 6 && key.length !== 8) throw Error("Invalid key parameter.");
			var mode = this.mode.name, encryptOp = [
				"CFB",
				"OFB",
				"CTR",
				"GCM"
			].indexOf(mode) !== -1;
			this._w = _expandKey(key, options.decrypt && !encryptOp), this._init = !0;
		}
	}, forge.aes._expandKey = function(key, decrypt) {
		return init || initialize(), _expandKey(key, decrypt);
	}, forge.aes._updateBlock = _updateBlock, registerAlgorithm("AES-ECB", forge.cipher.modes.ecb), registerAlgorithm("AES-CBC", forge.cipher.modes.cbc), registerAlgorithm("AES-CFB", forge.cipher.modes.cfb), registerAlgorithm("AES-OFB", forge.cipher.modes.ofb), registerAlgorithm("AES-CTR", forge.cipher.modes.ctr), registerAlgorithm("AES-GCM", forge.cipher.modes.gcm);
	function registerAlgorithm(name, mode) {
		forge.cipher.registerAlgorithm(name, function() {
			return new forge.aes.Algorithm(name, mode);
		});
	}
	var init = !1, Nb = 4, sbox, isbox, rcon, mix, imix;
	function initialize() {
		init = !0, rcon = [
			0,
			1,
			2,
			4,
			8,
			16,
			32,
			64,
			128,
			27,
			54
		];
		for (var xtime = Array(256), i = 0; i < 128; ++i) xtime[i] = i << 1, xtime[i + 128] = i + 128 << 1 ^ 283;
		sbox = Array(256), isbox = Array(256), mix = [
			,
			,
			,
			,
		], imix = [
			,
			,
			,
			,
		];
		for (var i = 0; i < 4; ++i) mix[i] = Array(256), imix[i] = Array(256);
		for (var e = 0, ei = 0, e2, e4, e8, sx, sx2, me, ime, i = 0; i < 256; ++i) {
			sx = ei ^ ei << 1 ^ ei << 2 ^ ei << 3 ^ ei << 4, sx = sx >> 8 ^ sx & 255 ^ 99, sbox[e] = sx, isbox[sx] = e, sx2 = xtime[sx], e2 = xtime[e], e4 = xtime[e2], e8 = xtime[e4], me = sx2 << 24 ^ sx << 16 ^ sx << 8 ^ sx ^ sx2, ime = (e2 ^ e4 ^ e8) << 24 ^ (e ^ e8) << 16 ^ (e ^ e4 ^ e8) << 8 ^ e ^ e2 ^ e8;
			for (var n = 0; n < 4; ++n) mix[n][e] = me, imix[n][sx] = ime, me = me << 24 | me >>> 8, ime = ime << 24 | ime >>> 8;
			e === 0 ? e = ei = 1 : (e = e2 ^ xtime[xtime[xtime[e2 ^ e8]]], ei ^= xtime[xtime[ei]]);
		}
	}
	function _expandKey(key, decrypt) {
		for (var w = key.slice(0), temp, iNk = 1, Nk = w.length, end = Nb * (Nk + 6 + 1), i = Nk; i < end; ++i) temp = w[i - 1], i % Nk === 0 ? (temp = sbox[temp >>> 16 & 255] << 24 ^ sbox[temp >>> 8 & 255] << 16 ^ sbox[temp & 255] << 8 ^ sbox[temp >>> 24] ^ rcon[iNk] << 24, iNk++) : Nk > 6 && i % Nk === 4 && (temp = sbox[temp >>> 24] << 24 ^ sbox[temp >>> 16 & 255] << 16 ^ sbox[temp >>> 8 & 255] << 8 ^ sbox[temp & 255]), w[i] = w[i - Nk] ^ temp;
		if (decrypt) {
			var tmp, m0 = imix[0], m1 = imix[1], m2 = imix[2], m3 = imix[3], wnew = w.slice(0);
			end = w.length;
			for (var i = 0, wi = end - Nb; i < end; i += Nb, wi -= Nb) if (i === 0 || i === end - Nb) wnew[i] = w[wi], wnew[i + 1] = w[wi + 3], wnew[i + 2] = w[wi + 2], wnew[i + 3] = w[wi + 1];
			else for (var n = 0; n < Nb; ++n) tmp = w[wi + n], wnew[i + (3 & -n)] = m0[sbox[tmp >>> 24]] ^ m1[sbox[tmp >>> 16 & 255]] ^ m2[sbox[tmp >>> 8 & 255]] ^ m3[sbox[tmp & 255]];
			w = wnew;
		}
		return w;
	}
	function _updateBlock(w, input, output, decrypt) {
		var Nr = w.length / 4 - 1, m0, m1, m2, m3, sub;
		decrypt ? (m0 = imix[0], m1 = imix[1], m2 = imix[2], m3 = imix[3], sub = isbox) : (m0 = mix[0], m1 = mix[1], m2 = mix[2], m3 = mix[3], sub = sbox);
		for (var a = input[0] ^ w[0], b = input[decrypt ? 3 : 1] ^ w[1], c = input[2] ^ w[2], d = input[decrypt ? 1 : 3] ^ w[3], a2, b2, c2, i = 3, round = 1; round < Nr; ++round) a2 = m0[a >>> 24] ^ m1[b >>> 16 & 255] ^ m2[c >>> 8 & 255] ^ m3[d & 255] ^ w[++i], b2 = m0[b >>> 24] ^ m1[c >>> 16 & 255] ^ m2[d >>> 8 & 255] ^ m3[a & 255] ^ w[++i], c2 = m0[c >>> 24] ^ m1[d >>> 16 & 255] ^ m2[a >>> 8 & 255] ^ m3[b & 255] ^ w[++i], d = m0[d >>> 24] ^ m1[a >>> 16 & 255] ^ m2[b >>> 8 & 255] ^ m3[c & 255] ^ w[++i], a = a2, b = b2, c = c2;
		output[0] = sub[a >>> 24] << 24 ^ sub[b >>> 16 & 255] << 16 ^ sub[c >>> 8 & 255] << 8 ^ sub[d & 255] ^ w[++i], output[decrypt ? 3 : 1] = sub[b >>> 24] << 24 ^ sub[c >>> 16 & 255] << 16 ^ sub[d >>> 8 & 255] << 8 ^ sub[a & 255] ^ w[++i], output[2] = sub[c >>> 24] << 24 ^ sub[d >>> 16 & 255] << 16 ^ sub[a >>> 8 & 255] << 8 ^ sub[b & 255] ^ w[++i], output[decrypt ? 1 : 3] = sub[d >>> 24] << 24 ^ sub[a >>> 16 & 255] << 16 ^ sub[b >>> 8 & 255] << 8 ^ sub[c & 255] ^ w[++i];
	}
	function _createCipher(options) {
		options ||= {};
		var algorithm = "AES-" + (options.mode || "CBC").toUpperCase(), cipher = options.decrypt ? forge.cipher.createDecipher(algorithm, options.key) : forge.cipher.createCipher(algorithm, options.key), start = cipher.start;
		return cipher.start = function(iv, options) {
			var output = null;
			options instanceof forge.util.ByteBuffer && (output = options, options = {}), options ||= {}, options.output = output, options.iv = iv, start.call(cipher, options);
		}, cipher;
	}
})), require_oids = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	forge.pki = forge.pki || {};
	var oids = module.exports = forge.pki.oids = forge.oids = forge.oids || {};
	function _IN(id, name) {
		oids[id] = name, oids[name] = id;
	}
	function _I_(id, name) {
		oids[id] = name;
	}
	_IN("1.2.840.113549.1.1.1", "rsaEncryption"), _IN("1.2.840.113549.1.1.4", "md5WithRSAEncryption"), _IN("1.2.840.113549.1.1.5", "sha1WithRSAEncryption"), _IN("1.2.840.113549.1.1.7", "RSAES-OAEP"), _IN("1.2.840.113549.1.1.8", "mgf1"), _IN("1.2.840.113549.1.1.9", "pSpecified"), _IN("1.2.840.113549.1.1.10", "RSASSA-PSS"), _IN("1.2.840.113549.1.1.11", "sha256WithRSAEncryption"), _IN("1.2.840.113549.1.1.12", "sha384WithRSAEncryption"), _IN("1.2.840.113549.1.1.13", "sha512WithRSAEncryption"), _IN("1.3.101.112", "EdDSA25519"), _IN("1.2.840.10040.4.3", "dsa-with-sha1"), _IN("1.3.14.3.2.7", "desCBC"), _IN("1.3.14.3.2.26", "sha1"), _IN("1.3.14.3.2.29", "sha1WithRSASignature"), _IN("2.16.840.1.101.3.4.2.1", "sha256"), _IN("2.16.840.1.101.3.4.2.2", "sha384"), _IN("2.16.840.1.101.3.4.2.3", "sha512"), _IN("2.16.840.1.101.3.4.2.4", "sha224"), _IN("2.16.840.1.101.3.4.2.5", "sha512-224"), _IN("2.16.840.1.101.3.4.2.6", "sha512-256"), _IN("1.2.840.113549.2.2", "md2"), _IN("1.2.840.113549.2.5", "md5"), _IN("1.2.840.113549.1.7.1", "data"), _IN("1.2.840.113549.1.7.2", "signedData"), _IN("1.2.840.113549.1.7.3", "envelopedData"), _IN("1.2.840.113549.1.7.4", "signedAndEnvelopedData"), _IN("1.2.840.113549.1.7.5", "digestedData"), _IN("1.2.840.113549.1.7.6", "encryptedData"), _IN("1.2.840.113549.1.9.1", "emailAddress"), _IN("1.2.840.113549.1.9.2", "unstructuredName"), _IN("1.2.840.113549.1.9.3", "contentType"), _IN("1.2.840.113549.1.9.4", "messageDigest"), _IN("1.2.840.113549.1.9.5", "signingTime"), _IN("1.2.840.113549.1.9.6", "counterSignature"), _IN("1.2.840.113549.1.9.7", "challengePassword"), _IN("1.2.840.113549.1.9.8", "unstructuredAddress"), _IN("1.2.840.113549.1.9.14", "extensionRequest"), _IN("1.2.840.113549.1.9.20", "friendlyName"), _IN("1.2.840.113549.1.9.21", "localKeyId"), _IN("1.2.840.113549.1.9.22.1", "x509Certificate"), _IN("1.2.840.113549.1.12.10.1.1", "keyBag"), _IN("1.2.840.113549.1.12.10.1.2", "pkcs8ShroudedKeyBag"), _IN("1.2.840.113549.1.12.10.1.3", "certBag"), _IN("1.2.840.113549.1.12.10.1.4", "crlBag"), _IN("1.2.840.113549.1.12.10.1.5", "secretBag"), _IN("1.2.840.113549.1.12.10.1.6", "safeContentsBag"), _IN("1.2.840.113549.1.5.13", "pkcs5PBES2"), _IN("1.2.840.113549.1.5.12", "pkcs5PBKDF2"), _IN("1.2.840.113549.1.12.1.1", "pbeWithSHAAnd128BitRC4"), _IN("1.2.840.113549.1.12.1.2", "pbeWithSHAAnd40BitRC4"), _IN("1.2.840.113549.1.12.1.3", "pbeWithSHAAnd3-KeyTripleDES-CBC"), _IN("1.2.840.113549.1.12.1.4", "pbeWithSHAAnd2-KeyTripleDES-CBC"), _IN("1.2.840.113549.1.12.1.5", "pbeWithSHAAnd128BitRC2-CBC"), _IN("1.2.840.113549.1.12.1.6", "pbewithSHAAnd40BitRC2-CBC"), _IN("1.2.840.113549.2.7", "hmacWithSHA1"), _IN("1.2.840.113549.2.8", "hmacWithSHA224"), _IN("1.2.840.113549.2.9", "hmacWithSHA256"), _IN("1.2.840.113549.2.10", "hmacWithSHA384"), _IN("1.2.840.113549.2.11", "hmacWithSHA512"), _IN("1.2.840.113549.3.7", "des-EDE3-CBC"), _IN("2.16.840.1.101.3.4.1.2", "aes128-CBC"), _IN("2.16.840.1.101.3.4.1.22", "aes192-CBC"), _IN("2.16.840.1.101.3.4.1.42", "aes256-CBC"), _IN("2.5.4.3", "commonName"), _IN("2.5.4.4", "surname"), _IN("2.5.4.5", "serialNumber"), _IN("2.5.4.6", "countryName"), _IN("2.5.4.7", "localityName"), _IN("2.5.4.8", "stateOrProvinceName"), _IN("2.5.4.9", "streetAddress"), _IN("2.5.4.10", "organizationName"), _IN("2.5.4.11", "organizationalUnitName"), _IN("2.5.4.12", "title"), _IN("2.5.4.13", "description"), _IN("2.5.4.15", "businessCategory"), _IN("2.5.4.17", "postalCode"), _IN("2.5.4.42", "givenName"), _IN("2.5.4.65", "pseudonym"), _IN("1.3.6.1.4.1.311.60.2.1.2", "jurisdictionOfIncorporationStateOrProvinceName"), _IN("1.3.6.1.4.1.311.60.2.1.3", "jurisdictionOfIncorporationCountryName"), _IN("2.16.840.1.113730.1.1", "nsCertType"), _IN("2.16.840.1.113730.1.13", "nsComment"), _I_("2.5.29.1", "authorityKeyIdentifier"), _I_("2.5.29.2", "keyAttributes"), _I_("2.5.29.3", "certificatePolicies"), _I_("2.5.29.4", "keyUsageRestriction"), _I_("2.5.29.5", "policyMapping"), _I_("2.5.29.6", "subtreesConstraint"), _I_("2.5.29.7", "subjectAltName"), _I_("2.5.29.8", "issuerAltName"), _I_("2.5.29.9", "subjectDirectoryAttributes"), _I_("2.5.29.10", "basicConstraints"), _I_("2.5.29.11", "nameConstraints"), _I_("2.5.29.12", "policyConstraints"), _I_("2.5.29.13", "basicConstraints"), _IN("2.5.29.14", "subjectKeyIdentifier"), _IN("2.5.29.15", "keyUsage"), _I_("2.5.29.16", "privateKeyUsagePeriod"), _IN("2.5.29.17", "subjectAltName"), _IN("2.5.29.18", "issuerAltName"), _IN("2.5.29.19", "basicConstraints"), _I_("2.5.29.20", "cRLNumber"), _I_("2.5.29.21", "cRLReason"), _I_("2.5.29.22", "expirationDate"), _I_("2.5.29.23", "instructionCode"), _I_("2.5.29.24", "invalidityDate"), _I_("2.5.29.25", "cRLDistributionPoints"), _I_("2.5.29.26", "issuingDistributionPoint"), _I_("2.5.29.27", "deltaCRLIndicator"), _I_("2.5.29.28", "issuingDistributionPoint"), _I_("2.5.29.29", "certificateIssuer"), _I_("2.5.29.30", "nameConstraints"), _IN("2.5.29.31", "cRLDistributionPoints"), _IN("2.5.29.32", "certificatePolicies"), _I_("2.5.29.33", "policyMappings"), _I_("2.5.29.34", "policyConstraints"), _IN("2.5.29.35", "authorityKeyIdentifier"), _I_("2.5.29.36", "policyConstraints"), _IN("2.5.29.37", "extKeyUsage"), _I_("2.5.29.46", "freshestCRL"), _I_("2.5.29.54", "inhibitAnyPolicy"), _IN("1.3.6.1.4.1.11129.2.4.2", "timestampList"), _IN("1.3.6.1.5.5.7.1.1", "authorityInfoAccess"), _IN("1.3.6.1.5.5.7.3.1", "serverAuth"), _IN("1.3.6.1.5.5.7.3.2", "clientAuth"), _IN("1.3.6.1.5.5.7.3.3", "codeSigning"), _IN("1.3.6.1.5.5.7.3.4", "emailProtection"), _IN("1.3.6.1.5.5.7.3.8", "timeStamping");
})), require_asn1 = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_util(), require_oids();
	var asn1 = module.exports = forge.asn1 = forge.asn1 || {};
	asn1.Class = {
		UNIVERSAL: 0,
		APPLICATION: 64,
		CONTEXT_SPECIFIC: 128,
		PRIVATE: 192
	}, asn1.Type = {
		NONE: 0,
		BOOLEAN: 1,
		INTEGER: 2,
		BITSTRING: 3,
		OCTETSTRING: 4,
		NULL: 5,
		OID: 6,
		ODESC: 7,
		EXTERNAL: 8,
		REAL: 9,
		ENUMERATED: 10,
		EMBEDDED: 11,
		UTF8: 12,
		ROID: 13,
		SEQUENCE: 16,
		SET: 17,
		PRINTABLESTRING: 19,
		IA5STRING: 22,
		UTCTIME: 23,
		GENERALIZEDTIME: 24,
		BMPSTRING: 30
	}, asn1.maxDepth = 256, asn1.create = function(tagClass, type, constructed, value, options) {
		if (forge.util.isArray(value)) {
			for (var tmp = [], i = 0; i < value.length; ++i) value[i] !== void 0 && tmp.push(value[i]);
			value = tmp;
		}
		var obj = {
			tagClass,
			type,
			constructed,
			composed: constructed || forge.util.isArray(value),
			value
		};
		return options && "bitStringContents" in options && (obj.bitStringContents = options.bitStringContents, obj.original = asn1.copy(obj)), obj;
	}, asn1.copy = function(obj, options) {
		var copy;
		if (forge.util.isArray(obj)) {
			copy = [];
			for (var i = 0; i < obj.length; ++i) copy.push(asn1.copy(obj[i], options));
			return copy;
		}
		return typeof obj == "string" ? obj : (copy = {
			tagClass: obj.tagClass,
			type: obj.type,
			constructed: obj.constructed,
			composed: obj.composed,
			value: asn1.copy(obj.value, options)
		}, options && !options.excludeBitStringContents && (copy.bitStringContents = obj.bitStringContents), copy);
	}, asn1.equals = function(obj1, obj2, options) {
		if (forge.util.isArray(obj1)) {
			if (!forge.util.isArray(obj2) || obj1.length !== obj2.length) return !1;
			for (var i = 0; i < obj1.length; ++i) if (!asn1.equals(obj1[i], obj2[i])) return !1;
			return !0;
		}
		if (typeof obj1 != typeof obj2) return !1;
		if (typeof obj1 == "string") return obj1 === obj2;
		var equal = obj1.tagClass === obj2.tagClass && obj1.type === obj2.type && obj1.constructed === obj2.constructed && obj1.composed === obj2.composed && asn1.equals(obj1.value, obj2.value);
		return options && options.includeBitStringContents && (equal &&= obj1.bitStringContents === obj2.bitStringContents), equal;
	}, asn1.getBerValueLength = function(b) {
		var b2 = b.getByte();
		if (b2 !== 128) return b2 & 128 ? b.getInt((b2 & 127) << 3) : b2;
	};
	function _checkBufferLength(bytes, remaining, n) {
		if (n > remaining) {
			var error = Error("Too few bytes to parse DER.");
			throw error.available = bytes.length(), error.remaining = remaining, error.requested = n, error;
		}
	}
	var _getValueLength = function(bytes, remaining) {
		var b2 = bytes.getByte();
		if (remaining--, b2 !== 128) {
			var length;
			if (!(b2 & 128)) length = b2;
			else {
				var longFormBytes = b2 & 127;
				_checkBufferLength(bytes, remaining, longFormBytes), length = bytes.getInt(longFormBytes << 3);
			}
			if (length < 0) throw Error("Negative length: " + length);
			return length;
		}
	};
	asn1.fromDer = function(bytes, options) {
		options === void 0 && (options = {
			strict: !0,
			parseAllBytes: !0,
			decodeBitStrings: !0
		}), typeof options == "boolean" && (options = {
			strict: options,
			parseAllBytes: !0,
			decodeBitStrings: !0
		}), "strict" in options || (options.strict = !0), "parseAllBytes" in options || (options.parseAllBytes = !0), "decodeBitStrings" in options || (options.decodeBitStrings = !0), "maxDepth" in options || (options.maxDepth = asn1.maxDepth), typeof bytes == "string" && (bytes = forge.util.createBuffer(bytes));
		var byteCount = bytes.length(), value = _fromDer(bytes, bytes.length(), 0, options);
		if (options.parseAllBytes && bytes.length() !== 0) {
			var error = Error("Unparsed DER bytes remain after ASN.1 parsing.");
			throw error.byteCount = byteCount, error.remaining = bytes.length(), error;
		}
		return value;
	};
	function _fromDer(bytes, remaining, depth, options) {
		if (depth >= options.maxDepth) throw Error("ASN.1 parsing error: Max depth exceeded.");
		var start;
		_checkBufferLength(bytes, remaining, 2);
		var b1 = bytes.getByte();
		remaining--;
		var tagClass = b1 & 192, type = b1 & 31;
		start = bytes.length();
		var length = _getValueLength(bytes, remaining);
		if (remaining -= start - bytes.length(), length !== void 0 && length > remaining) {
			if (options.strict) {
				var error = Error("Too few bytes to read ASN.1 value.");
				throw error.available = bytes.length(), error.remaining = remaining, error.requested = length, error;
			}
			length = remaining;
		}
		var value, bitStringContents, constructed = (b1 & 32) == 32;
		if (constructed) {
			if (value = [], length === void 0) for (;;) {
				if (_checkBufferLength(bytes, remaining, 2), bytes.bytes(2) === "\0\0") {
					bytes.getBytes(2), remaining -= 2;
					break;
				}
				start = bytes.length(), value.push(_fromDer(bytes, remaining, depth + 1, options)), remaining -= start - bytes.length();
			}
			else for (; length > 0;) start = bytes.length(), value.push(_fromDer(bytes, length, depth + 1, options)), remaining -= start - bytes.length(), length -= start - bytes.length();
		}
		if (value === void 0 && tagClass === asn1.Class.UNIVERSAL && type === asn1.Type.BITSTRING && (bitStringContents = bytes.bytes(length)), value === void 0 && options.decodeBitStrings && tagClass === asn1.Class.UNIVERSAL && type === asn1.Type.BITSTRING && length > 1) {
			var savedRead = bytes.read, savedRemaining = remaining, unused = 0;
			if (type === asn1.Type.BITSTRING && (_checkBufferLength(bytes, remaining, 1), unused = bytes.getByte(), remaining--), unused === 0) try {
				start = bytes.length();
				var subOptions = {
					strict: !0,
					decodeBitStrings: !1,
					maxDepth: options.maxDepth
				}, composed = _fromDer(bytes, length - 1, depth + 1, subOptions), used = start - bytes.length();
				remaining -= used, type == asn1.Type.BITSTRING && used++;
				var tc = composed.tagClass;
				used === length && (tc === asn1.Class.UNIVERSAL || tc === asn1.Class.CONTEXT_SPECIFIC) && (value = [composed]);
			} catch {}
			value === void 0 && (bytes.read = savedRead, remaining = savedRemaining);
		}
		if (value === void 0) {
			if (length === void 0) {
				if (options.strict) throw Error("Non-constructed ASN.1 object of indefinite length.");
				length = remaining;
			}
			if (type === asn1.Type.BMPSTRING) for (value = ""; length > 0; length -= 2) _checkBufferLength(bytes, remaining, 2), value += String.fromCharCode(bytes.getInt16()), remaining -= 2;
			else value = bytes.getBytes(length), remaining -= length;
		}
		var asn1Options = bitStringContents === void 0 ? null : { bitStringContents };
		return asn1.create(tagClass, type, constructed, value, asn1Options);
	}
	asn1.toDer = function(obj) {
		var bytes = forge.util.createBuffer(), b1 = obj.tagClass | obj.type, value = forge.util.createBuffer(), useBitStringContents = !1;
		if ("bitStringContents" in obj && (useBitStringContents = !0, obj.original && (useBitStringContents = asn1.equals(obj, obj.original))), useBitStringContents) value.putBytes(obj.bitStringContents);
		else if (obj.composed) {
			obj.constructed ? b1 |= 32 : value.putByte(0);
			for (var i = 0; i < obj.value.length; ++i) obj.value[i] !== void 0 && value.putBuffer(asn1.toDer(obj.value[i]));
		} else if (obj.type === asn1.Type.BMPSTRING) for (var i = 0; i < obj.value.length; ++i) value.putInt16(obj.value.charCodeAt(i));
		else obj.type === asn1.Type.INTEGER && obj.value.length > 1 && (obj.value.charCodeAt(0) === 0 && !(obj.value.charCodeAt(1) & 128) || obj.value.charCodeAt(0) === 255 && (obj.value.charCodeAt(1) & 128) == 128) ? value.putBytes(obj.value.substr(1)) : value.putBytes(obj.value);
		if (bytes.putByte(b1), value.length() <= 127) bytes.putByte(value.length() & 127);
		else {
			var len = value.length(), lenBytes = "";
			do
				lenBytes += String.fromCharCode(len & 255), len >>>= 8;
			while (len > 0);
			bytes.putByte(lenBytes.length | 128);
			for (var i = lenBytes.length - 1; i >= 0; --i) bytes.putByte(lenBytes.charCodeAt(i));
		}
		return bytes.putBuffer(value), bytes;
	}, asn1.oidToDer = function(oid) {
		if (!/^(0|[1-9][0-9]*)(\.(0|[1-9][0-9]*))+$/.test(oid)) throw Error("Invalid OID; expected two or more decimal arcs separated by dots.");
		var values = oid.split("."), bytes = forge.util.createBuffer(), first = parseInt(values[0], 10), second = parseInt(values[1], 10);
		if (!(first >= 0 && first <= 2 && second >= 0) || first < 2 && second > 39) throw Error("Invalid OID; the first two arcs are out of range.");
		for (var last, valueBytes, value, b, i = 1; i < values.length; ++i) {
			if (last = !0, valueBytes = [], (value = i === 1 ? 40 * first + second : parseInt(values[i], 10)) > 0xffffffff) throw Error("OID value too large; max is 32-bits.");
			do
				b = value & 127, value >>>= 7, last || (b |= 128), valueBytes.push(b), last = !1;
			while (value > 0);
			for (var n = valueBytes.length - 1; n >= 0; --n) bytes.putByte(valueBytes[n]);
		}
		return bytes;
	}, asn1.derToOid = function(bytes) {
		var oid;
		typeof bytes == "string" && (bytes = forge.util.createBuffer(bytes));
		for (var b, value = 0, first = !0; bytes.length() > 0;) {
			if (value > 0x3fffffffffff) throw Error("OID value too large; max is 53-bits.");
			b = bytes.getByte(), value *= 128, b & 128 ? value += b & 127 : (value += b, first ? (oid = value < 80 ? Math.floor(value / 40) + "." + value % 40 : "2." + (value - 80), first = !1) : oid += "." + value, value = 0);
		}
		return oid;
	}, asn1.utcTimeToDate = function(utc) {
		var date = new Date(), year = parseInt(utc.substr(0, 2), 10);
		year = year >= 50 ? 1900 + year : 2e3 + year;
		var MM = parseInt(utc.substr(2, 2), 10) - 1, DD = parseInt(utc.substr(4, 2), 10), hh = parseInt(utc.substr(6, 2), 10), mm = parseInt(utc.substr(8, 2), 10), ss = 0;
		if (utc.length > 11) {
			var c = utc.charAt(10), end = 10;
			c !== "+" && c !== "-" && (ss = parseInt(utc.substr(10, 2), 10), end += 2);
		}
		if (date.setUTCFullYear(year, MM, DD), date.setUTCHours(hh, mm, ss, 0), end && ((c = utc.charAt(end)) === "+" || c === "-")) {
			var hhoffset = parseInt(utc.substr(end + 1, 2), 10), mmoffset = parseInt(utc.substr(end + 4, 2), 10), offset = hhoffset * 60 + mmoffset;
			offset *= 6e4, c === "+" ? date.setTime(+date - offset) : date.setTime(+date + offset);
		}
		return date;
	}, asn1.generalizedTimeToDate = function(gentime) {
		var date = new Date(), YYYY = parseInt(gentime.substr(0, 4), 10), MM = parseInt(gentime.substr(4, 2), 10) - 1, DD = parseInt(gentime.substr(6, 2), 10), hh = parseInt(gentime.substr(8, 2), 10), mm = parseInt(gentime.substr(10, 2), 10), ss = parseInt(gentime.substr(12, 2), 10), fff = 0, offset = 0, isUTC = !1;
		gentime.charAt(gentime.length - 1) === "Z" && (isUTC = !0);
		var end = gentime.length - 5, c = gentime.charAt(end);
		if (c === "+" || c === "-") {
			var hhoffset = parseInt(gentime.substr(end + 1, 2), 10), mmoffset = parseInt(gentime.substr(end + 4, 2), 10);
			offset = hhoffset * 60 + mmoffset, offset *= 6e4, c === "+" && (offset *= -1), isUTC = !0;
		}
		return gentime.charAt(14) === "." && (fff = parseFloat(gentime.substr(14), 10) * 1e3), isUTC ? (date.setUTCFullYear(YYYY, MM, DD), date.setUTCHours(hh, mm, ss, fff), date.setTime(+date + offset)) : (date.setFullYear(YYYY, MM, DD), date.setHours(hh, mm, ss, fff)), date;
	}, asn1.dateToUtcTime = function(date) {
		if (typeof date == "string") return date;
		var rval = "", format = [];
		format.push(("" + date.getUTCFullYear()).substr(2)), format.push("" + (date.getUTCMonth() + 1)), format.push("" + date.getUTCDate()), format.push("" + date.getUTCHours()), format.push("" + date.getUTCMinutes()), format.push("" + date.getUTCSeconds());
		for (var i = 0; i < format.length; ++i) format[i].length < 2 && (rval += "0"), rval += format[i];
		return rval += "Z";
	}, asn1.dateToGeneralizedTime = function(date) {
		if (typeof date == "string") return date;
		var rval = "", format = [];
		format.push("" + date.getUTCFullYear()), format.push("" + (date.getUTCMonth() + 1)), format.push("" + date.getUTCDate()), format.push("" + date.getUTCHours()), format.push("" + date.getUTCMinutes()), format.push("" + date.getUTCSeconds());
		for (var i = 0; i < format.length; ++i) format[i].length < 2 && (rval += "0"), rval += format[i];
		return rval += "Z";
	}, asn1.integerToDer = function(x) {
		var rval = forge.util.createBuffer();
		if (x >= -128 && x < 128) return rval.putSignedInt(x, 8);
		if (x >= -32768 && x < 32768) return rval.putSignedInt(x, 16);
		if (x >= -8388608 && x < 8388608) return rval.putSignedInt(x, 24);
		if (x >= -0x80000000 && x < 0x80000000) return rval.putSignedInt(x, 32);
		var error = Error("Integer too large; max is 32-bits.");
		throw error.integer = x, error;
	}, asn1.derToInteger = function(bytes) {
		typeof bytes == "string" && (bytes = forge.util.createBuffer(bytes));
		var n = bytes.length() * 8;
		if (n > 32) throw Error("Integer too large; max is 32-bits.");
		return bytes.getSignedInt(n);
	}, asn1.validate = function(obj, v, capture, errors) {
		var rval = !1;
		if ((obj.tagClass === v.tagClass || v.tagClass === void 0) && (obj.type === v.type || v.type === void 0)) {
			if (obj.constructed === v.constructed || v.constructed === void 0) {
				if (rval = !0, v.value && forge.util.isArray(v.value)) for (var j = 0, i = 0; rval && i < v.value.length; ++i) {
					var schemaItem = v.value[i];
					rval = !!schemaItem.optional;
					var objChild = obj.value[j];
					if (!objChild) schemaItem.optional || (rval = !1, errors && errors.push("[" + v.name + "] Missing required element. Expected tag class \"" + schemaItem.tagClass + "\", type \"" + schemaItem.type + "\""));
					else {
						if (schemaItem.tagClass !== void 0 && schemaItem.type !== void 0 && (objChild.tagClass !== schemaItem.tagClass || objChild.type !== schemaItem.type)) {
							if (schemaItem.optional) {
								rval = !0;
								continue;
							}
							rval = !1, errors && errors.push("[" + v.name + "] Tag mismatch. Expected (" + schemaItem.tagClass + "," + schemaItem.type + "), got (" + objChild.tagClass + "," + objChild.type + ")");
							break;
						}
						if (asn1.validate(objChild, schemaItem, capture, errors)) ++j, rval = !0;
						else if (schemaItem.optional) rval = !0;
						else {
							rval = !1;
							break;
						}
					}
				}
				if (rval && capture && (v.capture && (capture[v.capture] = obj.value), v.captureAsn1 && (capture[v.captureAsn1] = obj), v.captureBitStringContents && "bitStringContents" in obj && (capture[v.captureBitStringContents] = obj.bitStringContents), v.captureBitStringValue && "bitStringContents" in obj)) {
					if (obj.bitStringContents.length < 2) capture[v.captureBitStringValue] = "";
					else {
						if (obj.bitStringContents.charCodeAt(0) !== 0) throw Error("captureBitStringValue only supported for zero unused bits");
						capture[v.captureBitStringValue] = obj.bitStringContents.slice(1);
					}
				}
			} else errors && errors.push("[" + v.name + "] Expected constructed \"" + v.constructed + "\", got \"" + obj.constructed + "\"");
		} else errors && (obj.tagClass !== v.tagClass && errors.push("[" + v.name + "] Expected tag class \"" + v.tagClass + "\", got \"" + obj.tagClass + "\""), obj.type !== v.type && errors.push("[" + v.name + "] Expected type \"" + v.type + "\", got \"" + obj.type + "\""));
		return rval;
	};
	var _nonLatinRegex = /[^\\u0000-\\u00ff]/;
	asn1.prettyPrint = function(obj, level, indentation) {
		var rval = "";
		level ||= 0, indentation ||= 2, level > 0 && (rval += "\n");
		for (var indent = "", i = 0; i < level * indentation; ++i) indent += " ";
		switch (rval += indent + "Tag: ", obj.tagClass) {
			case asn1.Class.UNIVERSAL:
				rval += "Universal:";
				break;
			case asn1.Class.APPLICATION:
				rval += "Application:";
				break;
			case asn1.Class.CONTEXT_SPECIFIC:
				rval += "Context-Specific:";
				break;
			case asn1.Class.PRIVATE: rval += "Private:";
		}
		if (obj.tagClass === asn1.Class.UNIVERSAL) switch (rval += obj.type, obj.type) {
			case asn1.Type.NONE:
				rval += " (None)";
				break;
			case asn1.Type.BOOLEAN:
				rval += " (Boolean)";
				break;
			case asn1.Type.INTEGER:
				rval += " (Integer)";
				break;
			case asn1.Type.BITSTRING:
				rval += " (Bit string)";
				break;
			case asn1.Type.OCTETSTRING:
				rval += " (Octet string)";
				break;
			case asn1.Type.NULL:
				rval += " (Null)";
				break;
			case asn1.Type.OID:
				rval += " (Object Identifier)";
				break;
			case asn1.Type.ODESC:
				rval += " (Object Descriptor)";
				break;
			case asn1.Type.EXTERNAL:
				rval += " (External or Instance of)";
				break;
			case asn1.Type.REAL:
				rval += " (Real)";
				break;
			case asn1.Type.ENUMERATED:
				rval += " (Enumerated)";
				break;
			case asn1.Type.EMBEDDED:
				rval += " (Embedded PDV)";
				break;
			case asn1.Type.UTF8:
				rval += " (UTF8)";
				break;
			case asn1.Type.ROID:
				rval += " (Relative Object Identifier)";
				break;
			case asn1.Type.SEQUENCE:
				rval += " (Sequence)";
				break;
			case asn1.Type.SET:
				rval += " (Set)";
				break;
			case asn1.Type.PRINTABLESTRING:
				rval += " (Printable String)";
				break;
			case asn1.Type.IA5String:
				rval += " (IA5String (ASCII))";
				break;
			case asn1.Type.UTCTIME:
				rval += " (UTC time)";
				break;
			case asn1.Type.GENERALIZEDTIME:
				rval += " (Generalized time)";
				break;
			case asn1.Type.BMPSTRING: rval += " (BMP String)";
		}
		else rval += obj.type;
		if (rval += "\n", rval += indent + "Constructed: " + obj.constructed + "\n", obj.composed) {
			for (var subvalues = 0, sub = "", i = 0; i < obj.value.length; ++i) obj.value[i] !== void 0 && (subvalues += 1, sub += asn1.prettyPrint(obj.value[i], level + 1, indentation), i + 1 < obj.value.length && (sub += ","));
			rval += indent + "Sub values: " + subvalues + sub;
		} else {
			if (rval += indent + "Value: ", obj.type === asn1.Type.OID) {
				var oid = asn1.derToOid(obj.value);
				rval += oid, forge.pki && forge.pki.oids && oid in forge.pki.oids && (rval += " (" + forge.pki.oids[oid] + ") ");
			}
			if (obj.type === asn1.Type.INTEGER) try {
				rval += asn1.derToInteger(obj.value);
			} catch {
				rval += "0x" + forge.util.bytesToHex(obj.value);
			}
			else if (obj.type === asn1.Type.BITSTRING) {
				if (obj.value.length > 1 ? rval += "0x" + forge.util.bytesToHex(obj.value.slice(1)) : rval += "(none)", obj.value.length > 0) {
					var unused = obj.value.charCodeAt(0);
					unused == 1 ? rval += " (1 unused bit shown)" : unused > 1 && (rval += " (" + unused + " unused bits shown)");
				}
			} else if (obj.type === asn1.Type.OCTETSTRING) _nonLatinRegex.test(obj.value) || (rval += "(" + obj.value + ") "), rval += "0x" + forge.util.bytesToHex(obj.value);
			else if (obj.type === asn1.Type.UTF8) try {
				rval += forge.util.decodeUtf8(obj.value);
			} catch (e) {
				if (e.message === "URI malformed") rval += "0x" + forge.util.bytesToHex(obj.value) + " (malformed UTF8)";
				else throw e;
			}
			else obj.type === asn1.Type.PRINTABLESTRING || obj.type === asn1.Type.IA5String ? rval += obj.value : _nonLatinRegex.test(obj.value) ? rval += "0x" + forge.util.bytesToHex(obj.value) : obj.value.length === 0 ? rval += "[null]" : rval += obj.value;
		}
		return rval;
	};
})), require_md = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	module.exports = forge.md = forge.md || {}, forge.md.algorithms = forge.md.algorithms || {};
})), require_hmac = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_md(), require_util();
	var hmac = module.exports = forge.hmac = forge.hmac || {};
	hmac.create = function() {
		var _key = null, _md = null, _ipadding = null, _opadding = null, ctx = {};
		return ctx.start = function(md, key) {
			if (md !== null) {
				if (typeof md == "string") {
					if ((md = md.toLowerCase()) in forge.md.algorithms) _md = forge.md.algorithms[md].create();
					else throw Error("Unknown hash algorithm \"" + md + "\"");
				} else _md = md;
			}
			if (key === null) key = _key;
			else {
				if (typeof key == "string") key = forge.util.createBuffer(key);
				else if (forge.util.isArray(key)) {
					var tmp = key;
					key = forge.util.createBuffer();
					for (var i = 0; i < tmp.length; ++i) key.putByte(tmp[i]);
				}
				var keylen = key.length();
				keylen > _md.blockLength && (_md.start(), _md.update(key.bytes()), key = _md.digest()), _ipadding = forge.util.createBuffer(), _opadding = forge.util.createBuffer(), keylen = key.length();
				for (var i = 0; i < keylen; ++i) {
					var tmp = key.at(i);
					_ipadding.putByte(54 ^ tmp), _opadding.putByte(92 ^ tmp);
				}
				if (keylen < _md.blockLength) for (var tmp = _md.blockLength - keylen, i = 0; i < tmp; ++i) _ipadding.putByte(54), _opadding.putByte(92);
				_key = key, _ipadding = _ipadding.bytes(), _opadding = _opadding.bytes();
			}
			_md.start(), _md.update(_ipadding);
		}, ctx.update = function(bytes) {
			_md.update(bytes);
		}, ctx.getMac = function() {
			var inner = _md.digest().bytes();
			return _md.start(), _md.update(_opadding), _md.update(inner), _md.digest();
		}, ctx.digest = ctx.getMac, ctx;
	};
})), require_md5 = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_md(), require_util();
	var md5 = module.exports = forge.md5 = forge.md5 || {};
	forge.md.md5 = forge.md.algorithms.md5 = md5, md5.create = function() {
		_initialized || _init();
		var _state = null, _input = forge.util.createBuffer(), _w = Array(16), md = {
			algorithm: "md5",
			blockLength: 64,
			digestLength: 16,
			messageLength: 0,
			fullMessageLength: null,
			messageLengthSize: 8
		};
		return md.start = function() {
			md.messageLength = 0, md.fullMessageLength = md.messageLength64 = [];
			for (var int32s = md.messageLengthSize / 4, i = 0; i < int32s; ++i) md.fullMessageLength.push(0);
			return _input = forge.util.createBuffer(), _state = {
				h0: 0x67452301,
				h1: 0xefcdab89,
				h2: 0x98badcfe,
				h3: 271733878
			}, md;
		}, md.start(), md.update = function(msg, encoding) {
			encoding === "utf8" && (msg = forge.util.encodeUtf8(msg));
			var len = msg.length;
			md.messageLength += len, len = [len / 4294967296 >>> 0, len >>> 0];
			for (var i = md.fullMessageLength.length - 1; i >= 0; --i) md.fullMessageLength[i] += len[1], len[1] = len[0] + (md.fullMessageLength[i] / 4294967296 >>> 0), md.fullMessageLength[i] = md.fullMessageLength[i] >>> 0, len[0] = len[1] / 4294967296 >>> 0;
			return _input.putBytes(msg), _update(_state, _w, _input), (_input.read > 2048 || _input.length() === 0) && _input.compact(), md;
		}, md.digest = function() {
			var finalBlock = forge.util.createBuffer();
			finalBlock.putBytes(_input.bytes());
			var overflow = md.fullMessageLength[md.fullMessageLength.length - 1] + md.messageLengthSize & md.blockLength - 1;
			finalBlock.putBytes(_padding.substr(0, md.blockLength - overflow));
			for (var bits, carry = 0, i = md.fullMessageLength.length - 1; i >= 0; --i) bits = md.fullMessageLength[i] * 8 + carry, carry = bits / 4294967296 >>> 0, finalBlock.putInt32Le(bits >>> 0);
			var s2 = {
				h0: _state.h0,
				h1: _state.h1,
				h2: _state.h2,
				h3: _state.h3
			};
			_update(s2, _w, finalBlock);
			var rval = forge.util.createBuffer();
			return rval.putInt32Le(s2.h0), rval.putInt32Le(s2.h1), rval.putInt32Le(s2.h2), rval.putInt32Le(s2.h3), rval;
		}, md;
	};
	var _padding = null, _g = null, _r = null, _k = null, _initialized = !1;
	function _init() {
		_padding = "", _padding += forge.util.fillString("\0", 64), _g = [
			0,
			1,
			2,
			3,
			4,
			5,
			6,
			7,
			8,
			9,
			10,
			11,
			12,
			13,
			14,
			15,
			1,
			6,
			11,
			0,
			5,
			10,
			15,
			4,
			9,
			14,
			3,
			8,
			13,
			2,
			7,
			12,
			5,
			8,
			11,
			14,
			1,
			4,
			7,
			10,
			13,
			0,
			3,
			6,
			9,
			12,
			15,
			2,
			0,
			7,
			14,
			5,
			12,
			3,
			10,
			1,
			8,
			15,
			6,
			13,
			4,
			11,
			2,
			9
		], _r = [
			7,
			12,
			17,
			22,
			7,
			12,
			17,
			22,
			7,
			12,
			17,
			22,
			7,
			12,
			17,
			22,
			5,
			9,
			14,
			20,
			5,
			9,
			14,
			20,
			5,
			9,
			14,
			20,
			5,
			9,
			14,
			20,
			4,
			11,
			16,
			23,
			4,
			11,
			16,
			23,
			4,
			11,
			16,
			23,
			4,
			11,
			16,
			23,
			6,
			10,
			15,
			21,
			6,
			10,
			15,
			21,
			6,
			10,
			15,
			21,
			6,
			10,
			15,
			21
		], _k = Array(64);
		for (var i = 0; i < 64; ++i) _k[i] = Math.floor(Math.abs(Math.sin(i + 1)) * 4294967296);
		_initialized = !0;
	}
	function _update(s, w, bytes) {
		for (var t, a, b, c, d, f, r, i, len = bytes.length(); len >= 64;) {
			for (a = s.h0, b = s.h1, c = s.h2, d = s.h3, i = 0; i < 16; ++i) w[i] = bytes.getInt32Le(), f = d ^ b & (c ^ d), t = a + f + _k[i] + w[i], r = _r[i], a = d, d = c, c = b, b += t << r | t >>> 32 - r;
			for (; i < 32; ++i) f = c ^ d & (b ^ c), t = a + f + _k[i] + w[_g[i]], r = _r[i], a = d, d = c, c = b, b += t << r | t >>> 32 - r;
			for (; i < 48; ++i) f = b ^ c ^ d, t = a + f + _k[i] + w[_g[i]], r = _r[i], a = d, d = c, c = b, b += t << r | t >>> 32 - r;
			for (; i < 64; ++i) f = c ^ (b | ~d), t = a + f + _k[i] + w[_g[i]], r = _r[i], a = d, d = c, c = b, b += t << r | t >>> 32 - r;
			s.h0 = s.h0 + a | 0, s.h1 = s.h1 + b | 0, s.h2 = s.h2 + c | 0, s.h3 = s.h3 + d | 0, len -= 64;
		}
	}
})), require_pem = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_util();
	var pem = module.exports = forge.pem = forge.pem || {};
	pem.encode = function(msg, options) {
		options ||= {};
		var rval = "-----BEGIN " + msg.type + "-----\r\n", header;
		if (msg.procType && (header = {
			name: "Proc-Type",
			values: [String(msg.procType.version), msg.procType.type]
		}, rval += foldHeader(header)), msg.contentDomain && (header = {
			name: "Content-Domain",
			values: [msg.contentDomain]
		}, rval += foldHeader(header)), msg.dekInfo && (header = {
			name: "DEK-Info",
			values: [msg.dekInfo.algorithm]
		}, msg.dekInfo.parameters && header.values.push(msg.dekInfo.parameters), rval += foldHeader(header)), msg.headers) for (var i = 0; i < msg.headers.length; ++i) rval += foldHeader(msg.headers[i]);
		return msg.procType && (rval += "\r\n"), rval += forge.util.encode64(msg.body, options.maxline || 64) + "\r\n", rval += "-----END " + msg.type + "-----\r\n";
	}, pem.decode = function(str) {
		var rval = [];
		str = String(str);
		for (var messages = _pemMessageScanner(str), rHeader = /(?:^|[^\x21-\x7e])([\x21-\x7e]+):\s*([\x21-\x7e\s^:]+)/, rCRLF = /\r?\n/, match; match = messages.next();) {
			var type = match[1];
			type === "NEW CERTIFICATE REQUEST" && (type = "CERTIFICATE REQUEST");
			var msg = {
				type,
				procType: null,
				contentDomain: null,
				dekInfo: null,
				headers: [],
				body: forge.util.decode64(match[3])
			};
			if (rval.push(msg), match[2]) {
				for (var lines = match[2].split(rCRLF), li = 0; match && li < lines.length;) {
					for (var line = rtrim(lines[li]), nl = li + 1; nl < lines.length; ++nl) {
						var next = lines[nl];
						if (!/\s/.test(next[0])) break;
						line += next, li = nl;
					}
					if (match = line.match(rHeader)) {
						for (var header = {
							name: match[1],
							values: []
						}, values = match[2].split(","), vi = 0; vi < values.length; ++vi) header.values.push(ltrim(values[vi]));
						if (!msg.procType) {
							if (header.name !== "Proc-Type") throw Error("Invalid PEM formatted message. The first encapsulated header must be \"Proc-Type\".");
							if (header.values.length !== 2) throw Error("Invalid PEM formatted message. The \"Proc-Type\" header must have two subfields.");
							msg.procType = {
								version: values[0],
								type: values[1]
							};
						} else if (!msg.contentDomain && header.name === "Content-Domain") msg.contentDomain = values[0] || "";
						else if (!msg.dekInfo && header.name === "DEK-Info") {
							if (header.values.length === 0) throw Error("Invalid PEM formatted message. The \"DEK-Info\" header must have at least one subfield.");
							msg.dekInfo = {
								algorithm: values[0],
								parameters: values[1] || null
							};
						} else msg.headers.push(header);
					}
					++li;
				}
				if (msg.procType === "ENCRYPTED" && !msg.dekInfo) throw Error("Invalid PEM formatted message. The \"DEK-Info\" header must be present if \"Proc-Type\" is \"ENCRYPTED\".");
			}
		}
		if (rval.length === 0) throw Error("Invalid PEM formatted message.");
		return rval;
	};
	function foldHeader(header) {
		for (var rval = header.name + ": ", values = [], insertSpace = function(match, $1) {
			return " " + $1;
		}, i = 0; i < header.values.length; ++i) values.push(header.values[i].replace(/^(\S+\r\n)/, insertSpace));
		rval += values.join(",") + "\r\n";
		for (var length = 0, candidate = -1, i = 0; i < rval.length; ++i, ++length) if (length > 65 && candidate !== -1) {
			var insert = rval[candidate];
			insert === "," ? (++candidate, rval = rval.substr(0, candidate) + "\r\n " + rval.substr(candidate)) : rval = rval.substr(0, candidate) + "\r\n" + insert + rval.substr(candidate + 1), length = i - candidate - 1, candidate = -1, ++i;
		} else (rval[i] === " " || rval[i] === "	" || rval[i] === ",") && (candidate = i);
		return rval;
	}
	function ltrim(str) {
		return str.replace(/^\s+/, "");
	}
	function rtrim(str) {
		for (var end = str.length; end > 0 && /\s/.test(str.charAt(end - 1));) --end;
		return str.substring(0, end);
	}
	function _pemMessageScanner(str) {
		var rBody = /[:A-Za-z0-9+\/=\s]/, rNotBody = /[^:A-Za-z0-9+\/=\s]/g, rNotHeader = /[^\x21-\x7e\s]/g, rLabel = /[A-Z0-9- ]/;
		function indexOfRegex(regex, i) {
			regex.lastIndex = i;
			var match = regex.exec(str);
			return match ? match.index : str.length;
		}
		function labelAt(i) {
			for (var j = i; j < str.length && rLabel.test(str.charAt(j)); ++j) if (j > i && str.substr(j, 5) === "-----") return str.substring(i, j);
			return null;
		}
		function blankLineEnd(i) {
			return str.charAt(i) === "\r" && ++i, str.charAt(i) === "\n" ? (str.charAt(++i) === "\r" && ++i, str.charAt(i) === "\n" ? i + 1 : -1) : -1;
		}
		function firstBlankLine(start, end) {
			for (var i = start; i < end; ++i) {
				var v = blankLineEnd(i);
				if (v !== -1 && v < end) return i;
			}
			return -1;
		}
		for (var ends = {}, end = str.indexOf("-----END "); end !== -1; end = str.indexOf("-----END ", end + 1)) {
			for (var endLabel = labelAt(end + 9), start = end; start > 0 && rBody.test(str.charAt(start - 1));) --start;
			var blank = firstBlankLine(start, end);
			if (endLabel !== null && blank !== -1) {
				var key = "$" + endLabel;
				(ends[key] = ends[key] || []).push({
					end,
					blank
				});
			}
		}
		var pos = 0, headerEnd = -1;
		return { next: function() {
			for (var begin; (begin = str.indexOf("-----BEGIN ", pos)) !== -1;) {
				pos = begin + 1;
				var label = labelAt(begin + 11);
				if (label !== null) {
					var q = begin + 16 + label.length, bodyEnd = indexOfRegex(rNotBody, q), bodyEndOk = str.substr(bodyEnd, 9) === "-----END " && labelAt(bodyEnd + 9) === label;
					q > headerEnd && (headerEnd = indexOfRegex(rNotHeader, q));
					var later = null, list = ends["$" + label];
					if (list) {
						for (var lo = 0, hi = list.length; lo < hi;) {
							var mid = lo + hi >> 1;
							list[mid].end > bodyEnd ? hi = mid : lo = mid + 1;
						}
						later = list[lo] || null;
					}
					var starts = [];
					str.charAt(q) === "\r" ? (str.charAt(q + 1) === "\n" && starts.push(q + 2), starts.push(q + 1)) : str.charAt(q) === "\n" && starts.push(q + 1), starts.push(q);
					for (var i = 0; i < starts.length; ++i) {
						var t = starts[i], blank = bodyEndOk ? firstBlankLine(t + 1, bodyEnd) : -1, end = bodyEnd;
						if (blank === -1 && later && (blank = later.blank, end = later.end), blank !== -1 && blank <= headerEnd) {
							var v = blankLineEnd(blank);
							return pos = end + 14 + label.length, [
								str.substring(begin, pos),
								label,
								str.substring(t, v),
								str.substring(v, end)
							];
						}
						if (bodyEndOk && t < bodyEnd) return pos = bodyEnd + 14 + label.length, [
							str.substring(begin, pos),
							label,
							void 0,
							str.substring(t, bodyEnd)
						];
					}
				}
			}
			return null;
		} };
	}
})), require_des = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_cipher(), require_cipherModes(), require_util(), module.exports = forge.des = forge.des || {}, forge.des.startEncrypting = function(key, iv, output, mode) {
		var cipher = _createCipher({
			key,
			output,
			decrypt: !1,
			mode: mode || (iv === null ? "ECB" : "CBC")
		});
		return cipher.start(iv), cipher;
	}, forge.des.createEncryptionCipher = function(key, mode) {
		return _createCipher({
			key,
			output: null,
			decrypt: !1,
			mode
		});
	}, forge.des.startDecrypting = function(key, iv, output, mode) {
		var cipher = _createCipher({
			key,
			output,
			decrypt: !0,
			mode: mode || (iv === null ? "ECB" : "CBC")
		});
		return cipher.start(iv), cipher;
	}, forge.des.createDecryptionCipher = function(key, mode) {
		return _createCipher({
			key,
			output: null,
			decrypt: !0,
			mode
		});
	}, forge.des.Algorithm = function(name, mode) {
		var self = this;
		self.name = name, self.mode = new mode({
			blockSize: 8,
			cipher: {
				encrypt: function(inBlock, outBlock) {
					return _updateBlock(self._keys, inBlock, outBlock, !1);
				},
				decrypt: function(inBlock, outBlock) {
					return _updateBlock(self._keys, inBlock, outBlock, !0);
				}
			}
		}), self._init = !1;
	}, forge.des.Algorithm.prototype.initialize = function(options) {
		if (!this._init) {
			var key = forge.util.createBuffer(options.key);
			if (this.name.indexOf("3DES") === 0 && key.length() !== 24) throw Error("Invalid Triple-DES key size: " + key.length() * 8);
			this._keys = _createKeys(key), this._init = !0;
		}
	}, registerAlgorithm("DES-ECB", forge.cipher.modes.ecb), registerAlgorithm("DES-CBC", forge.cipher.modes.cbc), registerAlgorithm("DES-CFB", forge.cipher.modes.cfb), registerAlgorithm("DES-OFB", forge.cipher.modes.ofb), registerAlgorithm("DES-CTR", forge.cipher.modes.ctr), registerAlgorithm("3DES-ECB", forge.cipher.modes.ecb), registerAlgorithm("3DES-CBC", forge.cipher.modes.cbc), registerAlgorithm("3DES-CFB", forge.cipher.modes.cfb), registerAlgorithm("3DES-OFB", forge.cipher.modes.ofb), registerAlgorithm("3DES-CTR", forge.cipher.modes.ctr);
	function registerAlgorithm(name, mode) {
		forge.cipher.registerAlgorithm(name, function() {
			return new forge.des.Algorithm(name, mode);
		});
	}
	var spfunction1 = [
		16843776,
		0,
		65536,
		16843780,
		16842756,
		66564,
		4,
		65536,
		1024,
		16843776,
		16843780,
		1024,
		16778244,
		16842756,
		16777216,
		4,
		1028,
		16778240,
		16778240,
		66560,
		66560,
		16842752,
		16842752,
		16778244,
		65540,
		16777220,
		16777220,
		65540,
		0,
		1028,
		66564,
		16777216,
		65536,
		16843780,
		4,
		16842752,
		16843776,
		16777216,
		16777216,
		1024,
		16842756,
		65536,
		66560,
		16777220,
		1024,
		4,
		16778244,
		66564,
		16843780,
		65540,
		16842752,
		16778244,
		16777220,
		1028,
		66564,
		16843776,
		1028,
		16778240,
		16778240,
		0,
		65540,
		66560,
		0,
		16842756
	], spfunction2 = [
		-0x7fef7fe0,
		-0x7fff8000,
		32768,
		1081376,
		1048576,
		32,
		-0x7fefffe0,
		-0x7fff7fe0,
		-0x7fffffe0,
		-0x7fef7fe0,
		-0x7fef8000,
		-0x80000000,
		-0x7fff8000,
		1048576,
		32,
		-0x7fefffe0,
		1081344,
		1048608,
		-0x7fff7fe0,
		0,
		-0x80000000,
		32768,
		1081376,
		-0x7ff00000,
		1048608,
		-0x7fffffe0,
		0,
		1081344,
		32800,
		-0x7fef8000,
		-0x7ff00000,
		32800,
		0,
		1081376,
		-0x7fefffe0,
		1048576,
		-0x7fff7fe0,
		-0x7ff00000,
		-0x7fef8000,
		32768,
		-0x7ff00000,
		-0x7fff8000,
		32,
		-0x7fef7fe0,
		1081376,
		32,
		32768,
		-0x80000000,
		32800,
		-0x7fef8000,
		1048576,
		-0x7fffffe0,
		1048608,
		-0x7fff7fe0,
		-0x7fffffe0,
		1048608,
		1081344,
		0,
		-0x7fff8000,
		32800,
		-0x80000000,
		-0x7fefffe0,
		-0x7fef7fe0,
		1081344
	], spfunction3 = [
		520,
		0x8020200,
		0,
		0x8020008,
		0x8000200,
		0,
		131592,
		0x8000200,
		131080,
		0x8000008,
		0x8000008,
		131072,
		0x8020208,
		131080,
		0x8020000,
		520,
		0x8000000,
		8,
		0x8020200,
		512,
		131584,
		0x8020000,
		0x8020008,
		131592,
		0x8000208,
		131584,
		131072,
		0x8000208,
		8,
		0x8020208,
		512,
		0x8000000,
		0x8020200,
		0x8000000,
		131080,
		520,
		131072,
		0x8020200,
		0x8000200,
		0,
		512,
		131080,
		0x8020208,
		0x8000200,
		0x8000008,
		512,
		0,
		0x8020008,
		0x8000208,
		131072,
		0x8000000,
		0x8020208,
		8,
		131592,
		131584,
		0x8000008,
		0x8020000,
		0x8000208,
		520,
		0x8020000,
		131592,
		8,
		0x8020008,
		131584
	], spfunction4 = [
		8396801,
		8321,
		8321,
		128,
		8396928,
		8388737,
		8388609,
		8193,
		0,
		8396800,
		8396800,
		8396929,
		129,
		0,
		8388736,
		8388609,
		1,
		8192,
		8388608,
		8396801,
		128,
		8388608,
		8193,
		8320,
		8388737,
		1,
		8320,
		8388736,
		8192,
		8396928,
		8396929,
		129,
		8388736,
		8388609,
		8396800,
		8396929,
		129,
		0,
		0,
		8396800,
		8320,
		8388736,
		8388737,
		1,
		8396801,
		8321,
		8321,
		128,
		8396929,
		129,
		1,
		8192,
		8388609,
		8193,
		8396928,
		8388737,
		8193,
		8320,
		8388608,
		8396801,
		128,
		8388608,
		8192,
		8396928
	], spfunction5 = [
		256,
		34078976,
		34078720,
		0x42000100,
		524288,
		256,
		0x40000000,
		34078720,
		0x40080100,
		524288,
		33554688,
		0x40080100,
		0x42000100,
		0x42080000,
		524544,
		0x40000000,
		33554432,
		0x40080000,
		0x40080000,
		0,
		0x40000100,
		0x42080100,
		0x42080100,
		33554688,
		0x42080000,
		0x40000100,
		0,
		0x42000000,
		34078976,
		33554432,
		0x42000000,
		524544,
		524288,
		0x42000100,
		256,
		33554432,
		0x40000000,
		34078720,
		0x42000100,
		0x40080100,
		33554688,
		0x40000000,
		0x42080000,
		34078976,
		0x40080100,
		256,
		33554432,
		0x42080000,
		0x42080100,
		524544,
		0x42000000,
		0x42080100,
		34078720,
		0,
		0x40080000,
		0x42000000,
		524544,
		33554688,
		0x40000100,
		524288,
		0,
		0x40080000,
		34078976,
		0x40000100
	], spfunction6 = [
		536870928,
		541065216,
		16384,
		541081616,
		541065216,
		16,
		541081616,
		4194304,
		536887296,
		4210704,
		4194304,
		536870928,
		4194320,
		536887296,
		536870912,
		16400,
		0,
		4194320,
		536887312,
		16384,
		4210688,
		536887312,
		16,
		541065232,
		541065232,
		0,
		4210704,
		541081600,
		16400,
		4210688,
		541081600,
		536870912,
		536887296,
		16,
		541065232,
		4210688,
		541081616,
		4194304,
		16400,
		536870928,
		4194304,
		536887296,
		536870912,
		16400,
		536870928,
		541081616,
		4210688,
		541065216,
		4210704,
		541081600,
		0,
		541065232,
		16,
		16384,
		541065216,
		4210704,
		16384,
		4194320,
		536887312,
		0,
		541081600,
		536870912,
		4194320,
		536887312
	], spfunction7 = [
		2097152,
		69206018,
		67110914,
		0,
		2048,
		67110914,
		2099202,
		69208064,
		69208066,
		2097152,
		0,
		67108866,
		2,
		67108864,
		69206018,
		2050,
		67110912,
		2099202,
		2097154,
		67110912,
		67108866,
		69206016,
		69208064,
		2097154,
		69206016,
		2048,
		2050,
		69208066,
		2099200,
		2,
		67108864,
		2099200,
		67108864,
		2099200,
		2097152,
		67110914,
		67110914,
		69206018,
		69206018,
		2,
		2097154,
		67108864,
		67110912,
		2097152,
		69208064,
		2050,
		2099202,
		69208064,
		2050,
		67108866,
		69208066,
		69206016,
		2099200,
		0,
		2,
		69208066,
		0,
		2099202,
		69206016,
		2048,
		67108866,
		67110912,
		2048,
		2097154
	], spfunction8 = [
		268439616,
		4096,
		262144,
		268701760,
		268435456,
		268439616,
		64,
		268435456,
		262208,
		268697600,
		268701760,
		266240,
		268701696,
		266304,
		4096,
		64,
		268697600,
		268435520,
		268439552,
		4160,
		266240,
		262208,
		268697664,
		268701696,
		4160,
		0,
		0,
		268697664,
		268435520,
		268439552,
		266304,
		262144,
		266304,
		262144,
		268701696,
		4096,
		64,
		268697664,
		4096,
		266304,
		268439552,
		64,
		268435520,
		268697600,
		268697664,
		268435456,
		262144,
		268439616,
		0,
		268701760,
		262208,
		268435520,
		268697600,
		268439552,
		268439616,
		0,
		268701760,
		266240,
		266240,
		4160,
		4160,
		262208,
		268435456,
		268701696
	];
	function _createKeys(key) {
		for (var pc2bytes0 = [
			0,
			4,
			536870912,
			536870916,
			65536,
			65540,
			536936448,
			536936452,
			512,
			516,
			536871424,
			536871428,
			66048,
			66052,
			536936960,
			536936964
		], pc2bytes1 = [
			0,
			1,
			1048576,
			1048577,
			67108864,
			67108865,
			68157440,
			68157441,
			256,
			257,
			1048832,
			1048833,
			67109120,
			67109121,
			68157696,
			68157697
		], pc2bytes2 = [
			0,
			8,
			2048,
			2056,
			16777216,
			16777224,
			16779264,
			16779272,
			0,
			8,
			2048,
			2056,
			16777216,
			16777224,
			16779264,
			16779272
		], pc2bytes3 = [
			0,
			2097152,
			0x8000000,
			0x8200000,
			8192,
			2105344,
			0x8002000,
			0x8202000,
			131072,
			2228224,
			0x8020000,
			0x8220000,
			139264,
			2236416,
			0x8022000,
			0x8222000
		], pc2bytes4 = [
			0,
			262144,
			16,
			262160,
			0,
			262144,
			16,
			262160,
			4096,
			266240,
			4112,
			266256,
			4096,
			266240,
			4112,
			266256
		], pc2bytes5 = [
			0,
			1024,
			32,
			1056,
			0,
			1024,
			32,
			1056,
			33554432,
			33555456,
			33554464,
			33555488,
			33554432,
			33555456,
			33554464,
			33555488
		], pc2bytes6 = [
			0,
			268435456,
			524288,
			268959744,
			2,
			268435458,
			524290,
			268959746,
			0,
			268435456,
			524288,
			268959744,
			2,
			268435458,
			524290,
			268959746
		], pc2bytes7 = [
			0,
			65536,
			2048,
			67584,
			536870912,
			536936448,
			536872960,
			536938496,
			131072,
			196608,
			133120,
			198656,
			537001984,
			537067520,
			537004032,
			537069568
		], pc2bytes8 = [
			0,
			262144,
			0,
			262144,
			2,
			262146,
			2,
			262146,
			33554432,
			33816576,
			33554432,
			33816576,
			33554434,
			33816578,
			33554434,
			33816578
		], pc2bytes9 = [
			0,
			268435456,
			8,
			268435464,
			0,
			268435456,
			8,
			268435464,
			1024,
			268436480,
			1032,
			268436488,
			1024,
			268436480,
			1032,
			268436488
		], pc2bytes10 = [
			0,
			32,
			0,
			32,
			1048576,
			1048608,
			1048576,
			1048608,
			8192,
			8224,
			8192,
			8224,
			1056768,
			1056800,
			1056768,
			1056800
		], pc2bytes11 = [
			0,
			16777216,
			512,
			16777728,
			2097152,
			18874368,
			2097664,
			18874880,
			67108864,
			83886080,
			67109376,
			83886592,
			69206016,
			85983232,
			69206528,
			85983744
		], pc2bytes12 = [
			0,
			4096,
			0x8000000,
			0x8001000,
			524288,
			528384,
			0x8080000,
			0x8081000,
			16,
			4112,
			0x8000010,
			0x8001010,
			524304,
			528400,
			0x8080010,
			0x8081010
		], pc2bytes13 = [
			0,
			4,
			256,
			260,
			0,
			4,
			256,
			260,
			1,
			5,
			257,
			261,
			1,
			5,
			257,
			261
		], iterations = key.length() > 8 ? 3 : 1, keys = [], shifts = [
			0,
			0,
			1,
			1,
			1,
			1,
			1,
			1,
			0,
			1,
			1,
			1,
			1,
			1,
			1,
			0
		], n = 0, tmp, j = 0; j < iterations; j++) {
			var left = key.getInt32(), right = key.getInt32();
			tmp = (left >>> 4 ^ right) & 0xf0f0f0f, right ^= tmp, left ^= tmp << 4, tmp = (right >>> -16 ^ left) & 65535, left ^= tmp, right ^= tmp << -16, tmp = (left >>> 2 ^ right) & 858993459, right ^= tmp, left ^= tmp << 2, tmp = (right >>> -16 ^ left) & 65535, left ^= tmp, right ^= tmp << -16, tmp = (left >>> 1 ^ right) & 0x55555555, right ^= tmp, left ^= tmp << 1, tmp = (right >>> 8 ^ left) & 0xff00ff, left ^= tmp, right ^= tmp << 8, tmp = (left >>> 1 ^ right) & 0x55555555, right ^= tmp, left ^= tmp << 1, tmp = left << 8 | right >>> 20 & 240, left = right << 24 | right << 8 & 0xff0000 | right >>> 8 & 65280 | right >>> 24 & 240, right = tmp;
			for (var i = 0; i < shifts.length; ++i) {
				shifts[i] ? (left = left << 2 | left >>> 26, right = right << 2 | right >>> 26) : (left = left << 1 | left >>> 27, right = right << 1 | right >>> 27), left &= -15, right &= -15;
				var lefttmp = pc2bytes0[left >>> 28] | pc2bytes1[left >>> 24 & 15] | pc2bytes2[left >>> 20 & 15] | pc2bytes3[left >>> 16 & 15] | pc2bytes4[left >>> 12 & 15] | pc2bytes5[left >>> 8 & 15] | pc2bytes6[left >>> 4 & 15], righttmp = pc2bytes7[right >>> 28] | pc2bytes8[right >>> 24 & 15] | pc2bytes9[right >>> 20 & 15] | pc2bytes10[right >>> 16 & 15] | pc2bytes11[right >>> 12 & 15] | pc2bytes12[right >>> 8 & 15] | pc2bytes13[right >>> 4 & 15];
				tmp = (righttmp >>> 16 ^ lefttmp) & 65535, keys[n++] = lefttmp ^ tmp, keys[n++] = righttmp ^ tmp << 16;
			}
		}
		return keys;
	}
	function _updateBlock(keys, input, output, decrypt) {
		var iterations = keys.length === 32 ? 3 : 9, looping = iterations === 3 ? decrypt ? [
			30,
			-2,
			-2
		] : [
			0,
			32,
			2
		] : decrypt ? [
			94,
			62,
			-2,
			32,
			64,
			2,
			30,
			-2,
			-2
		] : [
			0,
			32,
			2,
			62,
			30,
			-2,
			64,
			96,
			2
		], tmp, left = input[0], right = input[1];
		tmp = (left >>> 4 ^ right) & 0xf0f0f0f, right ^= tmp, left ^= tmp << 4, tmp = (left >>> 16 ^ right) & 65535, right ^= tmp, left ^= tmp << 16, tmp = (right >>> 2 ^ left) & 858993459, left ^= tmp, right ^= tmp << 2, tmp = (right >>> 8 ^ left) & 0xff00ff, left ^= tmp, right ^= tmp << 8, tmp = (left >>> 1 ^ right) & 0x55555555, right ^= tmp, left ^= tmp << 1, left = left << 1 | left >>> 31, right = right << 1 | right >>> 31;
		for (var j = 0; j < iterations; j += 3) {
			for (var endloop = looping[j + 1], loopinc = looping[j + 2], i = looping[j]; i != endloop; i += loopinc) {
				var right1 = right ^ keys[i], right2 = (right >>> 4 | right << 28) ^ keys[i + 1];
				tmp = left, left = right, right = tmp ^ (spfunction2[right1 >>> 24 & 63] | spfunction4[right1 >>> 16 & 63] | spfunction6[right1 >>> 8 & 63] | spfunction8[right1 & 63] | spfunction1[right2 >>> 24 & 63] | spfunction3[right2 >>> 16 & 63] | spfunction5[right2 >>> 8 & 63] | spfunction7[right2 & 63]);
			}
			tmp = left, left = right, right = tmp;
		}
		left = left >>> 1 | left << 31, right = right >>> 1 | right << 31, tmp = (left >>> 1 ^ right) & 0x55555555, right ^= tmp, left ^= tmp << 1, tmp = (right >>> 8 ^ left) & 0xff00ff, left ^= tmp, right ^= tmp << 8, tmp = (right >>> 2 ^ left) & 858993459, left ^= tmp, right ^= tmp << 2, tmp = (left >>> 16 ^ right) & 65535, right ^= tmp, left ^= tmp << 16, tmp = (left >>> 4 ^ right) & 0xf0f0f0f, right ^= tmp, left ^= tmp << 4, output[0] = left, output[1] = right;
	}
	function _createCipher(options) {
		options ||= {};
		var algorithm = "DES-" + (options.mode || "CBC").toUpperCase(), cipher = options.decrypt ? forge.cipher.createDecipher(algorithm, options.key) : forge.cipher.createCipher(algorithm, options.key), start = cipher.start;
		return cipher.start = function(iv, options) {
			var output = null;
			options instanceof forge.util.ByteBuffer && (output = options, options = {}), options ||= {}, options.output = output, options.iv = iv, start.call(cipher, options);
		}, cipher;
	}
})), require_pbkdf2 = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_hmac(), require_md(), require_util();
	var pkcs5 = forge.pkcs5 = forge.pkcs5 || {}, crypto;
	forge.util.isNodejs && !forge.options.usePureJavaScript && (crypto = __require()("crypto")), module.exports = forge.pbkdf2 = pkcs5.pbkdf2 = function(p, s, c, dkLen, md, callback) {
		if (typeof md == "function" && (callback = md, md = null), forge.util.isNodejs && !forge.options.usePureJavaScript && crypto.pbkdf2 && (typeof md != "object" || !md) && (crypto.pbkdf2Sync.length > 4 || !md || md === "sha1")) return typeof md != "string" && (md = "sha1"), p = Buffer.from(p, "binary"), s = Buffer.from(s, "binary"), callback ? crypto.pbkdf2Sync.length === 4 ? crypto.pbkdf2(p, s, c, dkLen, function(err, key) {
			if (err) return callback(err);
			callback(null, key.toString("binary"));
		}) : crypto.pbkdf2(p, s, c, dkLen, md, function(err, key) {
			if (err) return callback(err);
			callback(null, key.toString("binary"));
		}) : crypto.pbkdf2Sync.length === 4 ? crypto.pbkdf2Sync(p, s, c, dkLen).toString("binary") : crypto.pbkdf2Sync(p, s, c, dkLen, md).toString("binary");
		if (typeof (md ??= "sha1") == "string") {
			if (!(md in forge.md.algorithms)) throw Error("Unknown hash algorithm: " + md);
			md = forge.md[md].create();
		}
		var hLen = md.digestLength;
		if (dkLen > 0xffffffff * hLen) {
			var err = Error("Derived key is too long.");
			if (callback) return callback(err);
			throw err;
		}
		var len = Math.ceil(dkLen / hLen), r = dkLen - (len - 1) * hLen, prf = forge.hmac.create();
		prf.start(md, p);
		var dk = "", xor, u_c, u_c1;
		if (!callback) {
			for (var i = 1; i <= len; ++i) {
				prf.start(null, null), prf.update(s), prf.update(forge.util.int32ToBytes(i)), xor = u_c1 = prf.digest().getBytes();
				for (var j = 2; j <= c; ++j) prf.start(null, null), prf.update(u_c1), u_c = prf.digest().getBytes(), xor = forge.util.xorBytes(xor, u_c, hLen), u_c1 = u_c;
				dk += i < len ? xor : xor.substr(0, r);
			}
			return dk;
		}
		var i = 1, j;
		function outer() {
			if (i > len) return callback(null, dk);
			prf.start(null, null), prf.update(s), prf.update(forge.util.int32ToBytes(i)), xor = u_c1 = prf.digest().getBytes(), j = 2, inner();
		}
		function inner() {
			if (j <= c) return prf.start(null, null), prf.update(u_c1), u_c = prf.digest().getBytes(), xor = forge.util.xorBytes(xor, u_c, hLen), u_c1 = u_c, ++j, forge.util.setImmediate(inner);
			dk += i < len ? xor : xor.substr(0, r), ++i, outer();
		}
		outer();
	};
})), require_sha256 = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_md(), require_util();
	var sha256 = module.exports = forge.sha256 = forge.sha256 || {};
	forge.md.sha256 = forge.md.algorithms.sha256 = sha256, sha256.create = function() {
		_initialized || _init();
		var _state = null, _input = forge.util.createBuffer(), _w = Array(64), md = {
			algorithm: "sha256",
			blockLength: 64,
			digestLength: 32,
			messageLength: 0,
			fullMessageLength: null,
			messageLengthSize: 8
		};
		return md.start = function() {
			md.messageLength = 0, md.fullMessageLength = md.messageLength64 = [];
			for (var int32s = md.messageLengthSize / 4, i = 0; i < int32s; ++i) md.fullMessageLength.push(0);
			return _input = forge.util.createBuffer(), _state = {
				h0: 0x6a09e667,
				h1: 0xbb67ae85,
				h2: 0x3c6ef372,
				h3: 0xa54ff53a,
				h4: 0x510e527f,
				h5: 0x9b05688c,
				h6: 528734635,
				h7: 0x5be0cd19
			}, md;
		}, md.start(), md.update = function(msg, encoding) {
			encoding === "utf8" && (msg = forge.util.encodeUtf8(msg));
			var len = msg.length;
			md.messageLength += len, len = [len / 4294967296 >>> 0, len >>> 0];
			for (var i = md.fullMessageLength.length - 1; i >= 0; --i) md.fullMessageLength[i] += len[1], len[1] = len[0] + (md.fullMessageLength[i] / 4294967296 >>> 0), md.fullMessageLength[i] = md.fullMessageLength[i] >>> 0, len[0] = len[1] / 4294967296 >>> 0;
			return _input.putBytes(msg), _update(_state, _w, _input), (_input.read > 2048 || _input.length() === 0) && _input.compact(), md;
		}, md.digest = function() {
			var finalBlock = forge.util.createBuffer();
			finalBlock.putBytes(_input.bytes());
			var overflow = md.fullMessageLength[md.fullMessageLength.length - 1] + md.messageLengthSize & md.blockLength - 1;
			finalBlock.putBytes(_padding.substr(0, md.blockLength - overflow));
			for (var next, carry, bits = md.fullMessageLength[0] * 8, i = 0; i < md.fullMessageLength.length - 1; ++i) next = md.fullMessageLength[i + 1] * 8, carry = next / 4294967296 >>> 0, bits += carry, finalBlock.putInt32(bits >>> 0), bits = next >>> 0;
			finalBlock.putInt32(bits);
			var s2 = {
				h0: _state.h0,
				h1: _state.h1,
				h2: _state.h2,
				h3: _state.h3,
				h4: _state.h4,
				h5: _state.h5,
				h6: _state.h6,
				h7: _state.h7
			};
			_update(s2, _w, finalBlock);
			var rval = forge.util.createBuffer();
			return rval.putInt32(s2.h0), rval.putInt32(s2.h1), rval.putInt32(s2.h2), rval.putInt32(s2.h3), rval.putInt32(s2.h4), rval.putInt32(s2.h5), rval.putInt32(s2.h6), rval.putInt32(s2.h7), rval;
		}, md;
	};
	var _padding = null, _initialized = !1, _k = null;
	function _init() {
		_padding = "", _padding += forge.util.fillString("\0", 64), _k = [
			0x428a2f98,
			0x71374491,
			0xb5c0fbcf,
			0xe9b5dba5,
			961987163,
			0x59f111f1,
			0x923f82a4,
			0xab1c5ed5,
			0xd807aa98,
			310598401,
			607225278,
			0x550c7dc3,
			0x72be5d74,
			0x80deb1fe,
			0x9bdc06a7,
			0xc19bf174,
			0xe49b69c1,
			0xefbe4786,
			0xfc19dc6,
			604807628,
			770255983,
			0x4a7484aa,
			0x5cb0a9dc,
			0x76f988da,
			0x983e5152,
			0xa831c66d,
			0xb00327c8,
			0xbf597fc7,
			0xc6e00bf3,
			0xd5a79147,
			0x6ca6351,
			338241895,
			666307205,
			773529912,
			0x4d2c6dfc,
			0x53380d13,
			0x650a7354,
			0x766a0abb,
			0x81c2c92e,
			0x92722c85,
			0xa2bfe8a1,
			0xa81a664b,
			0xc24b8b70,
			0xc76c51a3,
			0xd192e819,
			0xd6990624,
			0xf40e3585,
			275423344,
			430227734,
			506948616,
			659060556,
			883997877,
			958139571,
			0x4ed8aa4a,
			0x5b9cca4f,
			0x682e6ff3,
			0x748f82ee,
			0x78a5636f,
			0x84c87814,
			0x8cc70208,
			0x90befffa,
			0xa4506ceb,
			0xbef9a3f7,
			0xc67178f2
		], _initialized = !0;
	}
	function _update(s, w, bytes) {
		for (var t1, t2, s0, s1, ch, maj, i, a, b, c, d, e, f, g, h, len = bytes.length(); len >= 64;) {
			for (i = 0; i < 16; ++i) w[i] = bytes.getInt32();
			for (; i < 64; ++i) t1 = w[i - 2], t1 = (t1 >>> 17 | t1 << 15) ^ (t1 >>> 19 | t1 << 13) ^ t1 >>> 10, t2 = w[i - 15], t2 = (t2 >>> 7 | t2 << 25) ^ (t2 >>> 18 | t2 << 14) ^ t2 >>> 3, w[i] = t1 + w[i - 7] + t2 + w[i - 16] | 0;
			for (a = s.h0, b = s.h1, c = s.h2, d = s.h3, e = s.h4, f = s.h5, g = s.h6, h = s.h7, i = 0; i < 64; ++i) s1 = (e >>> 6 | e << 26) ^ (e >>> 11 | e << 21) ^ (e >>> 25 | e << 7), ch = g ^ e & (f ^ g), s0 = (a >>> 2 | a << 30) ^ (a >>> 13 | a << 19) ^ (a >>> 22 | a << 10), maj = a & b | c & (a ^ b), t1 = h + s1 + ch + _k[i] + w[i], t2 = s0 + maj, h = g, g = f, f = e, e = d + t1 >>> 0, d = c, c = b, b = a, a = t1 + t2 >>> 0;
			s.h0 = s.h0 + a | 0, s.h1 = s.h1 + b | 0, s.h2 = s.h2 + c | 0, s.h3 = s.h3 + d | 0, s.h4 = s.h4 + e | 0, s.h5 = s.h5 + f | 0, s.h6 = s.h6 + g | 0, s.h7 = s.h7 + h | 0, len -= 64;
		}
	}
})), require_prng = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_util();
	var _crypto = null;
	forge.util.isNodejs && !forge.options.usePureJavaScript && !process.versions["node-webkit"] && (_crypto = __require()("crypto"));
	var prng = module.exports = forge.prng = forge.prng || {};
	prng.create = function(plugin) {
		for (var ctx = {
			plugin,
			key: null,
			seed: null,
			time: null,
			reseeds: 0,
			generated: 0,
			keyBytes: ""
		}, md = plugin.md, pools = Array(32), i = 0; i < 32; ++i) pools[i] = md.create();
		ctx.pools = pools, ctx.pool = 0, ctx.generate = function(count, callback) {
			if (!callback) return ctx.generateSync(count);
			var cipher = ctx.plugin.cipher, increment = ctx.plugin.increment, formatKey = ctx.plugin.formatKey, formatSeed = ctx.plugin.formatSeed, b = forge.util.createBuffer();
			ctx.key = null, generate();
			function generate(err) {
				if (err) return callback(err);
				if (b.length() >= count) return callback(null, b.getBytes(count));
				if (ctx.generated > 0xfffff && (ctx.key = null), ctx.key === null) return forge.util.nextTick(function() {
					_reseed(generate);
				});
				var bytes = cipher(ctx.key, ctx.seed);
				ctx.generated += bytes.length, b.putBytes(bytes), ctx.key = formatKey(cipher(ctx.key, increment(ctx.seed))), ctx.seed = formatSeed(cipher(ctx.key, ctx.seed)), forge.util.setImmediate(generate);
			}
		}, ctx.generateSync = function(count) {
			var cipher = ctx.plugin.cipher, increment = ctx.plugin.increment, formatKey = ctx.plugin.formatKey, formatSeed = ctx.plugin.formatSeed;
			ctx.key = null;
			for (var b = forge.util.createBuffer(); b.length() < count;) {
				ctx.generated > 0xfffff && (ctx.key = null), ctx.key === null && _reseedSync();
				var bytes = cipher(ctx.key, ctx.seed);
				ctx.generated += bytes.length, b.putBytes(bytes), ctx.key = formatKey(cipher(ctx.key, increment(ctx.seed))), ctx.seed = formatSeed(cipher(ctx.key, ctx.seed));
			}
			return b.getBytes(count);
		};
		function _reseed(callback) {
			if (ctx.pools[0].messageLength >= 32) return _seed(), callback();
			var needed = 32 - ctx.pools[0].messageLength << 5;
			ctx.seedFile(needed, function(err, bytes) {
				if (err) return callback(err);
				ctx.collect(bytes), _seed(), callback();
			});
		}
		function _reseedSync() {
			if (ctx.pools[0].messageLength >= 32) return _seed();
			var needed = 32 - ctx.pools[0].messageLength << 5;
			ctx.collect(ctx.seedFileSync(needed)), _seed();
		}
		function _seed() {
			ctx.reseeds = ctx.reseeds === 0xffffffff ? 0 : ctx.reseeds + 1;
			var md = ctx.plugin.md.create();
			md.update(ctx.keyBytes);
			for (var _2powK = 1, k = 0; k < 32; ++k) ctx.reseeds % _2powK === 0 && (md.update(ctx.pools[k].digest().getBytes()), ctx.pools[k].start()), _2powK <<= 1;
			ctx.keyBytes = md.digest().getBytes(), md.start(), md.update(ctx.keyBytes);
			var seedBytes = md.digest().getBytes();
			ctx.key = ctx.plugin.formatKey(ctx.keyBytes), ctx.seed = ctx.plugin.formatSeed(seedBytes), ctx.generated = 0;
		}
		function defaultSeedFile(needed) {
			var getRandomValues = null, globalScope = forge.util.globalScope, _crypto = globalScope.crypto || globalScope.msCrypto;
			_crypto && _crypto.getRandomValues && (getRandomValues = function(arr) {
				return _crypto.getRandomValues(arr);
			});
			var b = forge.util.createBuffer();
			if (getRandomValues) for (; b.length() < needed;) {
				var count = Math.max(1, Math.min(needed - b.length(), 65536) / 4), entropy = new Uint32Array(Math.floor(count));
				try {
					getRandomValues(entropy);
					for (var i = 0; i < entropy.length; ++i) b.putInt32(entropy[i]);
				} catch (e) {
					if (!(typeof QuotaExceededError < "u" && e instanceof QuotaExceededError)) throw e;
				}
			}
			if (b.length() < needed) for (var hi, lo, next, seed = Math.floor(Math.random() * 65536); b.length() < needed;) {
				lo = 16807 * (seed & 65535), hi = 16807 * (seed >> 16), lo += (hi & 32767) << 16, lo += hi >> 15, lo = (lo & 0x7fffffff) + (lo >> 31), seed = lo | 0;
				for (var i = 0; i < 3; ++i) next = seed >>> (i << 3), next ^= Math.floor(Math.random() * 256), b.putByte(next & 255);
			}
			return b.getBytes(needed);
		}
		return _crypto ? (ctx.seedFile = function(needed, callback) {
			_crypto.randomBytes(needed, function(err, bytes) {
				if (err) return callback(err);
				callback(null, bytes.toString("binary"));
			});
		}, ctx.seedFileSync = function(needed) {
			return _crypto.randomBytes(needed).toString("binary");
		}) : (ctx.seedFile = function(needed, callback) {
			try {
				callback(null, defaultSeedFile(needed));
			} catch (e) {
				callback(e);
			}
		}, ctx.seedFileSync = defaultSeedFile), ctx.collect = function(bytes) {
			for (var count = bytes.length, i = 0; i < count; ++i) ctx.pools[ctx.pool].update(bytes.substr(i, 1)), ctx.pool = ctx.pool === 31 ? 0 : ctx.pool + 1;
		}, ctx.collectInt = function(i, n) {
			for (var bytes = "", x = 0; x < n; x += 8) bytes += String.fromCharCode(i >> x & 255);
			ctx.collect(bytes);
		}, ctx.registerWorker = function(worker) {
			worker === self ? ctx.seedFile = function(needed, callback) {
				function listener(e) {
					var data = e.data;
					data.forge && data.forge.prng && (self.removeEventListener("message", listener), callback(data.forge.prng.err, data.forge.prng.bytes));
				}
				self.addEventListener("message", listener), self.postMessage({ forge: { prng: { needed } } });
			} : worker.addEventListener("message", function(e) {
				var data = e.data;
				data.forge && data.forge.prng && ctx.seedFile(data.forge.prng.needed, function(err, bytes) {
					worker.postMessage({ forge: { prng: {
						err,
						bytes
					} } });
				});
			});
		}, ctx;
	};
})), require_random = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_aes(), require_sha256(), require_prng(), require_util(), forge.random && forge.random.getBytes ? module.exports = forge.random : (function(jQuery) {
		var prng_aes = {}, _prng_aes_output = [
			,
			,
			,
			,
		], _prng_aes_buffer = forge.util.createBuffer();
		prng_aes.formatKey = function(key) {
			var tmp = forge.util.createBuffer(key);
			return key = [
				,
				,
				,
				,
			], key[0] = tmp.getInt32(), key[1] = tmp.getInt32(), key[2] = tmp.getInt32(), key[3] = tmp.getInt32(), forge.aes._expandKey(key, !1);
		}, prng_aes.formatSeed = function(seed) {
			var tmp = forge.util.createBuffer(seed);
			return seed = [
				,
				,
				,
				,
			], seed[0] = tmp.getInt32(), seed[1] = tmp.getInt32(), seed[2] = tmp.getInt32(), seed[3] = tmp.getInt32(), seed;
		}, prng_aes.cipher = function(key, seed) {
			return forge.aes._updateBlock(key, seed, _prng_aes_output, !1), _prng_aes_buffer.putInt32(_prng_aes_output[0]), _prng_aes_buffer.putInt32(_prng_aes_output[1]), _prng_aes_buffer.putInt32(_prng_aes_output[2]), _prng_aes_buffer.putInt32(_prng_aes_output[3]), _prng_aes_buffer.getBytes();
		}, prng_aes.increment = function(seed) {
			return ++seed[3], seed;
		}, prng_aes.md = forge.md.sha256;
		function spawnPrng() {
			var ctx = forge.prng.create(prng_aes);
			return ctx.getBytes = function(count, callback) {
				return ctx.generate(count, callback);
			}, ctx.getBytesSync = function(count) {
				return ctx.generate(count);
			}, ctx;
		}
		var _ctx = spawnPrng(), getRandomValues = null, globalScope = forge.util.globalScope, _crypto = globalScope.crypto || globalScope.msCrypto;
		if (_crypto && _crypto.getRandomValues && (getRandomValues = function(arr) {
			return _crypto.getRandomValues(arr);
		}), forge.options.usePureJavaScript || !forge.util.isNodejs && !getRandomValues) {
			if (typeof window > "u" || window.document, _ctx.collectInt(+new Date(), 32), typeof navigator < "u") {
				var _navBytes = "";
				for (var key in navigator) try {
					typeof navigator[key] == "string" && (_navBytes += navigator[key]);
				} catch {}
				_ctx.collect(_navBytes), _navBytes = null;
			}
			jQuery && (jQuery().mousemove(function(e) {
				_ctx.collectInt(e.clientX, 16), _ctx.collectInt(e.clientY, 16);
			}), jQuery().keypress(function(e) {
				_ctx.collectInt(e.charCode, 8);
			}));
		}
		if (!forge.random) forge.random = _ctx;
		else for (var key in _ctx) forge.random[key] = _ctx[key];
		forge.random.createInstance = spawnPrng, module.exports = forge.random;
	})(typeof jQuery < "u" ? jQuery : null);
})), require_rc2 = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_util();
	var piTable = [
		217,
		120,
		249,
		196,
		25,
		221,
		181,
		237,
		40,
		233,
		253,
		121,
		74,
		160,
		216,
		157,
		198,
		126,
		55,
		131,
		43,
		118,
		83,
		142,
		98,
		76,
		100,
		136,
		68,
		139,
		251,
		162,
		23,
		154,
		89,
		245,
		135,
		179,
		79,
		19,
		97,
		69,
		109,
		141,
		9,
		129,
		125,
		50,
		189,
		143,
		64,
		235,
		134,
		183,
		123,
		11,
		240,
		149,
		33,
		34,
		92,
		107,
		78,
		130,
		84,
		214,
		101,
		147,
		206,
		96,
		178,
		28,
		115,
		86,
		192,
		20,
		167,
		140,
		241,
		220,
		18,
		117,
		202,
		31,
		59,
		190,
		228,
		209,
		66,
		61,
		212,
		48,
		163,
		60,
		182,
		38,
		111,
		191,
		14,
		218,
		70,
		105,
		7,
		87,
		39,
		242,
		29,
		155,
		188,
		148,
		67,
		3,
		248,
		17,
		199,
		246,
		144,
		239,
		62,
		231,
		6,
		195,
		213,
		47,
		200,
		102,
		30,
		215,
		8,
		232,
		234,
		222,
		128,
		82,
		238,
		247,
		132,
		170,
		114,
		172,
		53,
		77,
		106,
		42,
		150,
		26,
		210,
		113,
		90,
		21,
		73,
		116,
		75,
		159,
		208,
		94,
		4,
		24,
		164,
		236,
		194,
		224,
		65,
		110,
		15,
		81,
		203,
		204,
		36,
		145,
		175,
		80,
		161,
		244,
		112,
		57,
		153,
		124,
		58,
		133,
		35,
		184,
		180,
		122,
		252,
		2,
		54,
		91,
		37,
		85,
		151,
		49,
		45,
		93,
		250,
		152,
		227,
		138,
		146,
		174,
		5,
		223,
		41,
		16,
		103,
		108,
		186,
		201,
		211,
		0,
		230,
		207,
		225,
		158,
		168,
		44,
		99,
		22,
		1,
		63,
		88,
		226,
		137,
		169,
		13,
		56,
		52,
		27,
		171,
		51,
		255,
		176,
		187,
		72,
		12,
		95,
		185,
		177,
		205,
		46,
		197,
		243,
		219,
		71,
		229,
		165,
		156,
		119,
		10,
		166,
		32,
		104,
		254,
		127,
		193,
		173
	], s = [
		1,
		2,
		3,
		5
	], rol = function(word, bits) {
		return word << bits & 65535 | (word & 65535) >> 16 - bits;
	}, ror = function(word, bits) {
		return (word & 65535) >> bits | word << 16 - bits & 65535;
	};
	module.exports = forge.rc2 = forge.rc2 || {}, forge.rc2.expandKey = function(key, effKeyBits) {
		typeof key == "string" && (key = forge.util.createBuffer(key)), effKeyBits ||= 128;
		for (var L = key, T = key.length(), T1 = effKeyBits, T8 = Math.ceil(T1 / 8), TM = 255 >> (-T1 & 7), i = T; i < 128; i++) L.putByte(piTable[L.at(i - 1) + L.at(i - T) & 255]);
		for (L.setAt(128 - T8, piTable[L.at(128 - T8) & TM]), i = 127 - T8; i >= 0; i--) L.setAt(i, piTable[L.at(i + 1) ^ L.at(i + T8)]);
		return L;
	};
	var createCipher = function(key, bits, encrypt) {
		var _finish = !1, _input = null, _output = null, _iv = null, mixRound, mashRound, i, j, K = [];
		for (key = forge.rc2.expandKey(key, bits), i = 0; i < 64; i++) K.push(key.getInt16Le());
		encrypt ? (mixRound = function(R) {
			for (i = 0; i < 4; i++) R[i] += K[j] + (R[(i + 3) % 4] & R[(i + 2) % 4]) + (~R[(i + 3) % 4] & R[(i + 1) % 4]), R[i] = rol(R[i], s[i]), j++;
		}, mashRound = function(R) {
			for (i = 0; i < 4; i++) R[i] += K[R[(i + 3) % 4] & 63];
		}) : (mixRound = function(R) {
			for (i = 3; i >= 0; i--) R[i] = ror(R[i], s[i]), R[i] -= K[j] + (R[(i + 3) % 4] & R[(i + 2) % 4]) + (~R[(i + 3) % 4] & R[(i + 1) % 4]), j--;
		}, mashRound = function(R) {
			for (i = 3; i >= 0; i--) R[i] -= K[R[(i + 3) % 4] & 63];
		});
		var runPlan = function(plan) {
			var R = [];
			for (i = 0; i < 4; i++) {
				var val = _input.getInt16Le();
				_iv !== null && (encrypt ? val ^= _iv.getInt16Le() : _iv.putInt16Le(val)), R.push(val & 65535);
			}
			j = encrypt ? 0 : 63;
			for (var ptr = 0; ptr < plan.length; ptr++) for (var ctr = 0; ctr < plan[ptr][0]; ctr++) plan[ptr][1](R);
			for (i = 0; i < 4; i++) _iv !== null && (encrypt ? _iv.putInt16Le(R[i]) : R[i] ^= _iv.getInt16Le()), _output.putInt16Le(R[i]);
		}, cipher = null;
		return cipher = {
			start: function(iv, output) {
				iv && typeof iv == "string" && (iv = forge.util.createBuffer(iv)), _finish = !1, _input = forge.util.createBuffer(), _output = output || new forge.util.createBuffer(), _iv = iv, cipher.output = _output;
			},
			update: function(input) {
				for (_finish || _input.putBuffer(input); _input.length() >= 8;) runPlan([
					[5, mixRound],
					[1, mashRound],
					[6, mixRound],
					[1, mashRound],
					[5, mixRound]
				]);
			},
			finish: function(pad) {
				var rval = !0;
				if (encrypt) {
					if (pad) rval = pad(8, _input, !encrypt);
					else {
						var padding = _input.length() === 8 ? 8 : 8 - _input.length();
						_input.fillWithByte(padding, padding);
					}
				}
				if (rval && (_finish = !0, cipher.update()), !encrypt && (rval = _input.length() === 0)) {
					if (pad) rval = pad(8, _output, !encrypt);
					else {
						var len = _output.length();
						if (len > 0) {
							var count = _output.at(len - 1);
							(count === 0 || count > 8 || count > len) && (rval = !1);
							for (var i = 2; rval && i <= count; ++i) _output.at(len - i) !== count && (rval = !1);
							rval && _output.truncate(count);
						}
					}
				}
				return rval;
			}
		};
	};
	forge.rc2.startEncrypting = function(key, iv, output) {
		var cipher = forge.rc2.createEncryptionCipher(key, 128);
		return cipher.start(iv, output), cipher;
	}, forge.rc2.createEncryptionCipher = function(key, bits) {
		return createCipher(key, bits, !0);
	}, forge.rc2.startDecrypting = function(key, iv, output) {
		var cipher = forge.rc2.createDecryptionCipher(key, 128);
		return cipher.start(iv, output), cipher;
	}, forge.rc2.createDecryptionCipher = function(key, bits) {
		return createCipher(key, bits, !1);
	};
})), require_jsbn = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_util(), module.exports = forge.jsbn = forge.jsbn || {};
	var dbits;
	function BigInteger(a, b, c) {
		this.data = [], a != null && (typeof a == "number" ? this.fromNumber(a, b, c) : b == null && typeof a != "string" ? this.fromString(a, 256) : this.fromString(a, b));
	}
	forge.jsbn.BigInteger = BigInteger;
	function nbi() {
		return new BigInteger(null);
	}
	function am3(i, x, w, j, c, n) {
		for (var xl = x & 16383, xh = x >> 14; --n >= 0;) {
			var l = this.data[i] & 16383, h = this.data[i++] >> 14, m = xh * l + h * xl;
			l = xl * l + ((m & 16383) << 14) + w.data[j] + c, c = (l >> 28) + (m >> 14) + xh * h, w.data[j++] = l & 0xfffffff;
		}
		return c;
	}
	forge.util.isNodejs ? (BigInteger.prototype.am = am3, dbits = 28) : navigator.appName == "Microsoft Internet Explorer" ? (BigInteger.prototype.am = function(i, x, w, j, c, n) {
		for (var xl = x & 32767, xh = x >> 15; --n >= 0;) {
			var l = this.data[i] & 32767, h = this.data[i++] >> 15, m = xh * l + h * xl;
			l = xl * l + ((m & 32767) << 15) + w.data[j] + (c & 0x3fffffff), c = (l >>> 30) + (m >>> 15) + xh * h + (c >>> 30), w.data[j++] = l & 0x3fffffff;
		}
		return c;
	}, dbits = 30) : navigator.appName == "Netscape" ? (BigInteger.prototype.am = am3, dbits = 28) : (BigInteger.prototype.am = function(i, x, w, j, c, n) {
		for (; --n >= 0;) {
			var v = x * this.data[i++] + w.data[j] + c;
			c = Math.floor(v / 67108864), w.data[j++] = v & 67108863;
		}
		return c;
	}, dbits = 26), BigInteger.prototype.DB = dbits, BigInteger.prototype.DM = (1 << dbits) - 1, BigInteger.prototype.DV = 1 << dbits, BigInteger.prototype.FV = 2 ** 52, BigInteger.prototype.F1 = 52 - dbits, BigInteger.prototype.F2 = 2 * dbits - 52;
	for (var BI_RM = "0123456789abcdefghijklmnopqrstuvwxyz", BI_RC = [], rr = 48, vv = 0; vv <= 9; ++vv) BI_RC[rr++] = vv;
	for (rr = 97, vv = 10; vv < 36; ++vv) BI_RC[rr++] = vv;
	for (rr = 65, vv = 10; vv < 36; ++vv) BI_RC[rr++] = vv;
	function int2char(n) {
		return BI_RM.charAt(n);
	}
	function intAt(s, i) {
		return BI_RC[s.charCodeAt(i)] ?? -1;
	}
	function nbv(i) {
		var r = nbi();
		return r.fromInt(i), r;
	}
	function nbits(x) {
		var r = 1, t;
		return (t = x >>> 16) != 0 && (x = t, r += 16), (t = x >> 8) != 0 && (x = t, r += 8), (t = x >> 4) != 0 && (x = t, r += 4), (t = x >> 2) != 0 && (x = t, r += 2), (t = x >> 1) != 0 && (x = t, r += 1), r;
	}
	function Classic(m) {
		this.m = m;
	}
	Classic.prototype.convert = function(x) {
		return x.s < 0 || x.compareTo(this.m) >= 0 ? x.mod(this.m) : x;
	}, Classic.prototype.revert = function(x) {
		return x;
	}, Classic.prototype.reduce = function(x) {
		x.divRemTo(this.m, null, x);
	}, Classic.prototype.mulTo = function(x, y, r) {
		x.multiplyTo(y, r), this.reduce(r);
	}, Classic.prototype.sqrTo = function(x, r) {
		x.squareTo(r), this.reduce(r);
	};
	function Montgomery(m) {
		this.m = m, this.mp = m.invDigit(), this.mpl = this.mp & 32767, this.mph = this.mp >> 15, this.um = (1 << m.DB - 15) - 1, this.mt2 = 2 * m.t;
	}
	Montgomery.prototype.convert = function(x) {
		var r = nbi();
		return x.abs().dlShiftTo(this.m.t, r), r.divRemTo(this.m, null, r), x.s < 0 && r.compareTo(BigInteger.ZERO) > 0 && this.m.subTo(r, r), r;
	}, Montgomery.prototype.revert = function(x) {
		var r = nbi();
		return x.copyTo(r), this.reduce(r), r;
	}, Montgomery.prototype.reduce = function(x) {
		for (; x.t <= this.mt2;) x.data[x.t++] = 0;
		for (var i = 0; i < this.m.t; ++i) {
			var j = x.data[i] & 32767, u0 = j * this.mpl + ((j * this.mph + (x.data[i] >> 15) * this.mpl & this.um) << 15) & x.DM;
			for (j = i + this.m.t, x.data[j] += this.m.am(0, u0, x, i, 0, this.m.t); x.data[j] >= x.DV;) x.data[j] -= x.DV, x.data[++j]++;
		}
		x.clamp(), x.drShiftTo(this.m.t, x), x.compareTo(this.m) >= 0 && x.subTo(this.m, x);
	}, Montgomery.prototype.mulTo = function(x, y, r) {
		x.multiplyTo(y, r), this.reduce(r);
	}, Montgomery.prototype.sqrTo = function(x, r) {
		x.squareTo(r), this.reduce(r);
	}, BigInteger.prototype.copyTo = function(r) {
		for (var i = this.t - 1; i >= 0; --i) r.data[i] = this.data[i];
		r.t = this.t, r.s = this.s;
	}, BigInteger.prototype.fromInt = function(x) {
		this.t = 1, this.s = x < 0 ? -1 : 0, x > 0 ? this.data[0] = x : x < -1 ? this.data[0] = x + this.DV : this.t = 0;
	}, BigInteger.prototype.fromString = function(s, b) {
		var k;
		if (b == 16) k = 4;
		else if (b == 8) k = 3;
		else if (b == 256) k = 8;
		else if (b == 2) k = 1;
		else if (b == 32) k = 5;
		else if (b == 4) k = 2;
		else {
			this.fromRadix(s, b);
			return;
		}
		this.t = 0, this.s = 0;
		for (var i = s.length, mi = !1, sh = 0; --i >= 0;) {
			var x = k == 8 ? s[i] & 255 : intAt(s, i);
			x < 0 ? s.charAt(i) == "-" && (mi = !0) : (mi = !1, sh == 0 ? this.data[this.t++] = x : sh + k > this.DB ? (this.data[this.t - 1] |= (x & (1 << this.DB - sh) - 1) << sh, this.data[this.t++] = x >> this.DB - sh) : this.data[this.t - 1] |= x << sh, (sh += k) >= this.DB && (sh -= this.DB));
		}
		k == 8 && s[0] & 128 && (this.s = -1, sh > 0 && (this.data[this.t - 1] |= (1 << this.DB - sh) - 1 << sh)), this.clamp(), mi && BigInteger.ZERO.subTo(this, this);
	}, BigInteger.prototype.clamp = function() {
		for (var c = this.s & this.DM; this.t > 0 && this.data[this.t - 1] == c;) --this.t;
	}, BigInteger.prototype.dlShiftTo = function(n, r) {
		for (var i = this.t - 1; i >= 0; --i) r.data[i + n] = this.data[i];
		for (i = n - 1; i >= 0; --i) r.data[i] = 0;
		r.t = this.t + n, r.s = this.s;
	}, BigInteger.prototype.drShiftTo = function(n, r) {
		for (var i = n; i < this.t; ++i) r.data[i - n] = this.data[i];
		r.t = Math.max(this.t - n, 0), r.s = this.s;
	}, BigInteger.prototype.lShiftTo = function(n, r) {
		for (var bs = n % this.DB, cbs = this.DB - bs, bm = (1 << cbs) - 1, ds = Math.floor(n / this.DB), c = this.s << bs & this.DM, i = this.t - 1; i >= 0; --i) r.data[i + ds + 1] = this.data[i] >> cbs | c, c = (this.data[i] & bm) << bs;
		for (i = ds - 1; i >= 0; --i) r.data[i] = 0;
		r.data[ds] = c, r.t = this.t + ds + 1, r.s = this.s, r.clamp();
	}, BigInteger.prototype.rShiftTo = function(n, r) {
		r.s = this.s;
		var ds = Math.floor(n / this.DB);
		if (ds >= this.t) r.t = 0;
		else {
			var bs = n % this.DB, cbs = this.DB - bs, bm = (1 << bs) - 1;
			r.data[0] = this.data[ds] >> bs;
			for (var i = ds + 1; i < this.t; ++i) r.data[i - ds - 1] |= (this.data[i] & bm) << cbs, r.data[i - ds] = this.data[i] >> bs;
			bs > 0 && (r.data[this.t - ds - 1] |= (this.s & bm) << cbs), r.t = this.t - ds, r.clamp();
		}
	}, BigInteger.prototype.subTo = function(a, r) {
		for (var i = 0, c = 0, m = Math.min(a.t, this.t); i < m;) c += this.data[i] - a.data[i], r.data[i++] = c & this.DM, c >>= this.DB;
		if (a.t < this.t) {
			for (c -= a.s; i < this.t;) c += this.data[i], r.data[i++] = c & this.DM, c >>= this.DB;
			c += this.s;
		} else {
			for (c += this.s; i < a.t;) c -= a.data[i], r.data[i++] = c & this.DM, c >>= this.DB;
			c -= a.s;
		}
		r.s = c < 0 ? -1 : 0, c < -1 ? r.data[i++] = this.DV + c : c > 0 && (r.data[i++] = c), r.t = i, r.clamp();
	}, BigInteger.prototype.multiplyTo = function(a, r) {
		var x = this.abs(), y = a.abs(), i = x.t;
		for (r.t = i + y.t; --i >= 0;) r.data[i] = 0;
		for (i = 0; i < y.t; ++i) r.data[i + x.t] = x.am(0, y.data[i], r, i, 0, x.t);
		r.s = 0, r.clamp(), this.s != a.s && BigInteger.ZERO.subTo(r, r);
	}, BigInteger.prototype.squareTo = function(r) {
		for (var x = this.abs(), i = r.t = 2 * x.t; --i >= 0;) r.data[i] = 0;
		for (i = 0; i < x.t - 1; ++i) {
			var c = x.am(i, x.data[i], r, 2 * i, 0, 1);
			(r.data[i + x.t] += x.am(i + 1, 2 * x.data[i], r, 2 * i + 1, c, x.t - i - 1)) >= x.DV && (r.data[i + x.t] -= x.DV, r.data[i + x.t + 1] = 1);
		}
		r.t > 0 && (r.data[r.t - 1] += x.am(i, x.data[i], r, 2 * i, 0, 1)), r.s = 0, r.clamp();
	}, BigInteger.prototype.divRemTo = function(m, q, r) {
		var pm = m.abs();
		if (!(pm.t <= 0)) {
			var pt = this.abs();
			if (pt.t < pm.t) q?.fromInt(0), r != null && this.copyTo(r);
			else {
				r ??= nbi();
				var y = nbi(), ts = this.s, ms = m.s, nsh = this.DB - nbits(pm.data[pm.t - 1]);
				nsh > 0 ? (pm.lShiftTo(nsh, y), pt.lShiftTo(nsh, r)) : (pm.copyTo(y), pt.copyTo(r));
				var ys = y.t, y0 = y.data[ys - 1];
				if (y0 != 0) {
					var yt = y0 * (1 << this.F1) + (ys > 1 ? y.data[ys - 2] >> this.F2 : 0), d1 = this.FV / yt, d2 = (1 << this.F1) / yt, e = 1 << this.F2, i = r.t, j = i - ys, t = q ?? nbi();
					for (y.dlShiftTo(j, t), r.compareTo(t) >= 0 && (r.data[r.t++] = 1, r.subTo(t, r)), BigInteger.ONE.dlShiftTo(ys, t), t.subTo(y, y); y.t < ys;) y.data[y.t++] = 0;
					for (; --j >= 0;) {
						var qd = r.data[--i] == y0 ? this.DM : Math.floor(r.data[i] * d1 + (r.data[i - 1] + e) * d2);
						if ((r.data[i] += y.am(0, qd, r, j, 0, ys)) < qd) for (y.dlShiftTo(j, t), r.subTo(t, r); r.data[i] < --qd;) r.subTo(t, r);
					}
					q != null && (r.drShiftTo(ys, q), ts != ms && BigInteger.ZERO.subTo(q, q)), r.t = ys, r.clamp(), nsh > 0 && r.rShiftTo(nsh, r), ts < 0 && BigInteger.ZERO.subTo(r, r);
				}
			}
		}
	}, BigInteger.prototype.invDigit = function() {
		if (this.t < 1) return 0;
		var x = this.data[0];
		if (!(x & 1)) return 0;
		var y = x & 3;
		return y = y * (2 - (x & 15) * y) & 15, y = y * (2 - (x & 255) * y) & 255, y = y * (2 - ((x & 65535) * y & 65535)) & 65535, (y = y * (2 - x * y % this.DV) % this.DV) > 0 ? this.DV - y : -y;
	}, BigInteger.prototype.isEven = function() {
		return (this.t > 0 ? this.data[0] & 1 : this.s) == 0;
	}, BigInteger.prototype.exp = function(e, z) {
		if (e > 0xffffffff || e < 1) return BigInteger.ONE;
		var r = nbi(), r2 = nbi(), g = z.convert(this), i = nbits(e) - 1;
		for (g.copyTo(r); --i >= 0;) if (z.sqrTo(r, r2), (e & 1 << i) > 0) z.mulTo(r2, g, r);
		else {
			var t = r;
			r = r2, r2 = t;
		}
		return z.revert(r);
	}, BigInteger.prototype.toString = function(b) {
		if (this.s < 0) return "-" + this.negate().toString(b);
		var k;
		if (b == 16) k = 4;
		else if (b == 8) k = 3;
		else if (b == 2) k = 1;
		else if (b == 32) k = 5;
		else if (b == 4) k = 2;
		else return this.toRadix(b);
		var km = (1 << k) - 1, d, m = !1, r = "", i = this.t, p = this.DB - i * this.DB % k;
		if (i-- > 0) for (p < this.DB && (d = this.data[i] >> p) > 0 && (m = !0, r = int2char(d)); i >= 0;) p < k ? (d = (this.data[i] & (1 << p) - 1) << k - p, d |= this.data[--i] >> (p += this.DB - k)) : (d = this.data[i] >> (p -= k) & km, p <= 0 && (p += this.DB, --i)), d > 0 && (m = !0), m && (r += int2char(d));
		return m ? r : "0";
	}, BigInteger.prototype.negate = function() {
		var r = nbi();
		return BigInteger.ZERO.subTo(this, r), r;
	}, BigInteger.prototype.abs = function() {
		return this.s < 0 ? this.negate() : this;
	}, BigInteger.prototype.compareTo = function(a) {
		var r = this.s - a.s;
		if (r != 0) return r;
		var i = this.t;
		if ((r = i - a.t) != 0) return this.s < 0 ? -r : r;
		for (; --i >= 0;) if ((r = this.data[i] - a.data[i]) != 0) return r;
		return 0;
	}, BigInteger.prototype.bitLength = function() {
		return this.t <= 0 ? 0 : this.DB * (this.t - 1) + nbits(this.data[this.t - 1] ^ this.s & this.DM);
	}, BigInteger.prototype.mod = function(a) {
		var r = nbi();
		return this.abs().divRemTo(a, null, r), this.s < 0 && r.compareTo(BigInteger.ZERO) > 0 && a.subTo(r, r), r;
	}, BigInteger.prototype.modPowInt = function(e, m) {
		var z = e < 256 || m.isEven() ? new Classic(m) : new Montgomery(m);
		return this.exp(e, z);
	}, BigInteger.ZERO = nbv(0), BigInteger.ONE = nbv(1);
	function op_and(x, y) {
		return x & y;
	}
	function op_or(x, y) {
		return x | y;
	}
	function op_xor(x, y) {
		return x ^ y;
	}
	function op_andnot(x, y) {
		return x & ~y;
	}
	function lbit(x) {
		if (x == 0) return -1;
		var r = 0;
		return x & 65535 || (x >>= 16, r += 16), x & 255 || (x >>= 8, r += 8), x & 15 || (x >>= 4, r += 4), x & 3 || (x >>= 2, r += 2), x & 1 || ++r, r;
	}
	function cbit(x) {
		for (var r = 0; x != 0;) x &= x - 1, ++r;
		return r;
	}
	function NullExp() {}
	function nNop(x) {
		return x;
	}
	NullExp.prototype.convert = nNop, NullExp.prototype.revert = nNop, NullExp.prototype.mulTo = function(x, y, r) {
		x.multiplyTo(y, r);
	}, NullExp.prototype.sqrTo = function(x, r) {
		x.squareTo(r);
	};
	function Barrett(m) {
		this.r2 = nbi(), this.q3 = nbi(), BigInteger.ONE.dlShiftTo(2 * m.t, this.r2), this.mu = this.r2.divide(m), this.m = m;
	}
	Barrett.prototype.convert = function(x) {
		if (x.s < 0 || x.t > 2 * this.m.t) return x.mod(this.m);
		if (x.compareTo(this.m) < 0) return x;
		var r = nbi();
		return x.copyTo(r), this.reduce(r), r;
	}, Barrett.prototype.revert = function(x) {
		return x;
	}, Barrett.prototype.reduce = function(x) {
		for (x.drShiftTo(this.m.t - 1, this.r2), x.t > this.m.t + 1 && (x.t = this.m.t + 1, x.clamp()), this.mu.multiplyUpperTo(this.r2, this.m.t + 1, this.q3), this.m.multiplyLowerTo(this.q3, this.m.t + 1, this.r2); x.compareTo(this.r2) < 0;) x.dAddOffset(1, this.m.t + 1);
		for (x.subTo(this.r2, x); x.compareTo(this.m) >= 0;) x.subTo(this.m, x);
	}, Barrett.prototype.mulTo = function(x, y, r) {
		x.multiplyTo(y, r), this.reduce(r);
	}, Barrett.prototype.sqrTo = function(x, r) {
		x.squareTo(r), this.reduce(r);
	};
	var lowprimes = [
		2,
		3,
		5,
		7,
		11,
		13,
		17,
		19,
		23,
		29,
		31,
		37,
		41,
		43,
		47,
		53,
		59,
		61,
		67,
		71,
		73,
		79,
		83,
		89,
		97,
		101,
		103,
		107,
		109,
		113,
		127,
		131,
		137,
		139,
		149,
		151,
		157,
		163,
		167,
		173,
		179,
		181,
		191,
		193,
		197,
		199,
		211,
		223,
		227,
		229,
		233,
		239,
		241,
		251,
		257,
		263,
		269,
		271,
		277,
		281,
		283,
		293,
		307,
		311,
		313,
		317,
		331,
		337,
		347,
		349,
		353,
		359,
		367,
		373,
		379,
		383,
		389,
		397,
		401,
		409,
		419,
		421,
		431,
		433,
		439,
		443,
		449,
		457,
		461,
		463,
		467,
		479,
		487,
		491,
		499,
		503,
		509,
		521,
		523,
		541,
		547,
		557,
		563,
		569,
		571,
		577,
		587,
		593,
		599,
		601,
		607,
		613,
		617,
		619,
		631,
		641,
		643,
		647,
		653,
		659,
		661,
		673,
		677,
		683,
		691,
		701,
		709,
		719,
		727,
		733,
		739,
		743,
		751,
		757,
		761,
		769,
		773,
		787,
		797,
		809,
		811,
		821,
		823,
		827,
		829,
		839,
		853,
		857,
		859,
		863,
		877,
		881,
		883,
		887,
		907,
		911,
		919,
		929,
		937,
		941,
		947,
		953,
		967,
		971,
		977,
		983,
		991,
		997
	], lplim = (1 << 26) / lowprimes[lowprimes.length - 1];
	function bnGetPrng() {
		return { nextBytes: function(x) {
			for (var i = 0; i < x.length; ++i) x[i] = Math.floor(Math.random() * 256);
		} };
	}
	BigInteger.prototype.chunkSize = function(r) {
		return Math.floor(Math.LN2 * this.DB / Math.log(r));
	}, BigInteger.prototype.toRadix = function(b) {
		if (b ??= 10, this.signum() == 0 || b < 2 || b > 36) return "0";
		var cs = this.chunkSize(b), a = b ** +cs, d = nbv(a), y = nbi(), z = nbi(), r = "";
		for (this.divRemTo(d, y, z); y.signum() > 0;) r = (a + z.intValue()).toString(b).substr(1) + r, y.divRemTo(d, y, z);
		return z.intValue().toString(b) + r;
	}, BigInteger.prototype.fromRadix = function(s, b) {
		this.fromInt(0), b ??= 10;
		for (var cs = this.chunkSize(b), d = b ** +cs, mi = !1, j = 0, w = 0, i = 0; i < s.length; ++i) {
			var x = intAt(s, i);
			x < 0 ? s.charAt(i) == "-" && this.signum() == 0 && (mi = !0) : (w = b * w + x, ++j >= cs && (this.dMultiply(d), this.dAddOffset(w, 0), w = j = 0));
		}
		j > 0 && (this.dMultiply(b ** +j), this.dAddOffset(w, 0)), mi && BigInteger.ZERO.subTo(this, this);
	}, BigInteger.prototype.fromNumber = function(a, b, c) {
		if (typeof b == "number") {
			if (a < 2) this.fromInt(1);
			else for (this.fromNumber(a, c), this.testBit(a - 1) || this.bitwiseTo(BigInteger.ONE.shiftLeft(a - 1), op_or, this), this.isEven() && this.dAddOffset(1, 0); !this.isProbablePrime(b);) this.dAddOffset(2, 0), this.bitLength() > a && this.subTo(BigInteger.ONE.shiftLeft(a - 1), this);
		} else {
			var x = [], t = a & 7;
			x.length = (a >> 3) + 1, b.nextBytes(x), t > 0 ? x[0] &= (1 << t) - 1 : x[0] = 0, this.fromString(x, 256);
		}
	}, BigInteger.prototype.bitwiseTo = function(a, op, r) {
		var i, f, m = Math.min(a.t, this.t);
		for (i = 0; i < m; ++i) r.data[i] = op(this.data[i], a.data[i]);
		if (a.t < this.t) {
			for (f = a.s & this.DM, i = m; i < this.t; ++i) r.data[i] = op(this.data[i], f);
			r.t = this.t;
		} else {
			for (f = this.s & this.DM, i = m; i < a.t; ++i) r.data[i] = op(f, a.data[i]);
			r.t = a.t;
		}
		r.s = op(this.s, a.s), r.clamp();
	}, BigInteger.prototype.changeBit = function(n, op) {
		var r = BigInteger.ONE.shiftLeft(n);
		return this.bitwiseTo(r, op, r), r;
	}, BigInteger.prototype.addTo = function(a, r) {
		for (var i = 0, c = 0, m = Math.min(a.t, this.t); i < m;) c += this.data[i] + a.data[i], r.data[i++] = c & this.DM, c >>= this.DB;
		if (a.t < this.t) {
			for (c += a.s; i < this.t;) c += this.data[i], r.data[i++] = c & this.DM, c >>= this.DB;
			c += this.s;
		} else {
			for (c += this.s; i < a.t;) c += a.data[i], r.data[i++] = c & this.DM, c >>= this.DB;
			c += a.s;
		}
		r.s = c < 0 ? -1 : 0, c > 0 ? r.data[i++] = c : c < -1 && (r.data[i++] = this.DV + c), r.t = i, r.clamp();
	}, BigInteger.prototype.dMultiply = function(n) {
		this.data[this.t] = this.am(0, n - 1, this, 0, 0, this.t), ++this.t, this.clamp();
	}, BigInteger.prototype.dAddOffset = function(n, w) {
		if (n != 0) {
			for (; this.t <= w;) this.data[this.t++] = 0;
			for (this.data[w] += n; this.data[w] >= this.DV;) this.data[w] -= this.DV, ++w >= this.t && (this.data[this.t++] = 0), ++this.data[w];
		}
	}, BigInteger.prototype.multiplyLowerTo = function(a, n, r) {
		var i = Math.min(this.t + a.t, n);
		for (r.s = 0, r.t = i; i > 0;) r.data[--i] = 0;
		for (var j = r.t - this.t; i < j; ++i) r.data[i + this.t] = this.am(0, a.data[i], r, i, 0, this.t);
		for (j = Math.min(a.t, n); i < j; ++i) this.am(0, a.data[i], r, i, 0, n - i);
		r.clamp();
	}, BigInteger.prototype.multiplyUpperTo = function(a, n, r) {
		--n;
		var i = r.t = this.t + a.t - n;
		for (r.s = 0; --i >= 0;) r.data[i] = 0;
		for (i = Math.max(n - this.t, 0); i < a.t; ++i) r.data[this.t + i - n] = this.am(n - i, a.data[i], r, 0, 0, this.t + i - n);
		r.clamp(), r.drShiftTo(1, r);
	}, BigInteger.prototype.modInt = function(n) {
		if (n <= 0) return 0;
		var d = this.DV % n, r = this.s < 0 ? n - 1 : 0;
		if (this.t > 0) {
			if (d == 0) r = this.data[0] % n;
			else for (var i = this.t - 1; i >= 0; --i) r = (d * r + this.data[i]) % n;
		}
		return r;
	}, BigInteger.prototype.millerRabin = function(t) {
		var n1 = this.subtract(BigInteger.ONE), k = n1.getLowestSetBit();
		if (k <= 0) return !1;
		for (var r = n1.shiftRight(k), prng = bnGetPrng(), a, i = 0; i < t; ++i) {
			do
				a = new BigInteger(this.bitLength(), prng);
			while (a.compareTo(BigInteger.ONE) <= 0 || a.compareTo(n1) >= 0);
			var y = a.modPow(r, this);
			if (y.compareTo(BigInteger.ONE) != 0 && y.compareTo(n1) != 0) {
				for (var j = 1; j++ < k && y.compareTo(n1) != 0;) if ((y = y.modPowInt(2, this)).compareTo(BigInteger.ONE) == 0) return !1;
				if (y.compareTo(n1) != 0) return !1;
			}
		}
		return !0;
	}, BigInteger.prototype.clone = function() {
		var r = nbi();
		return this.copyTo(r), r;
	}, BigInteger.prototype.intValue = function() {
		if (this.s < 0) {
			if (this.t == 1) return this.data[0] - this.DV;
			if (this.t == 0) return -1;
		} else if (this.t == 1) return this.data[0];
		else if (this.t == 0) return 0;
		return (this.data[1] & (1 << 32 - this.DB) - 1) << this.DB | this.data[0];
	}, BigInteger.prototype.byteValue = function() {
		return this.t == 0 ? this.s : this.data[0] << 24 >> 24;
	}, BigInteger.prototype.shortValue = function() {
		return this.t == 0 ? this.s : this.data[0] << 16 >> 16;
	}, BigInteger.prototype.signum = function() {
		return this.s < 0 ? -1 : this.t <= 0 || this.t == 1 && this.data[0] <= 0 ? 0 : 1;
	}, BigInteger.prototype.toByteArray = function() {
		var i = this.t, r = [];
		r[0] = this.s;
		var p = this.DB - i * this.DB % 8, d, k = 0;
		if (i-- > 0) for (p < this.DB && (d = this.data[i] >> p) != (this.s & this.DM) >> p && (r[k++] = d | this.s << this.DB - p); i >= 0;) p < 8 ? (d = (this.data[i] & (1 << p) - 1) << 8 - p, d |= this.data[--i] >> (p += this.DB - 8)) : (d = this.data[i] >> (p -= 8) & 255, p <= 0 && (p += this.DB, --i)), d & 128 && (d |= -256), k == 0 && (this.s & 128) != (d & 128) && ++k, (k > 0 || d != this.s) && (r[k++] = d);
		return r;
	}, BigInteger.prototype.equals = function(a) {
		return this.compareTo(a) == 0;
	}, BigInteger.prototype.min = function(a) {
		return this.compareTo(a) < 0 ? this : a;
	}, BigInteger.prototype.max = function(a) {
		return this.compareTo(a) > 0 ? this : a;
	}, BigInteger.prototype.and = function(a) {
		var r = nbi();
		return this.bitwiseTo(a, op_and, r), r;
	}, BigInteger.prototype.or = function(a) {
		var r = nbi();
		return this.bitwiseTo(a, op_or, r), r;
	}, BigInteger.prototype.xor = function(a) {
		var r = nbi();
		return this.bitwiseTo(a, op_xor, r), r;
	}, BigInteger.prototype.andNot = function(a) {
		var r = nbi();
		return this.bitwiseTo(a, op_andnot, r), r;
	}, BigInteger.prototype.not = function() {
		for (var r = nbi(), i = 0; i < this.t; ++i) r.data[i] = this.DM & ~this.data[i];
		return r.t = this.t, r.s = ~this.s, r;
	}, BigInteger.prototype.shiftLeft = function(n) {
		var r = nbi();
		return n < 0 ? this.rShiftTo(-n, r) : this.lShiftTo(n, r), r;
	}, BigInteger.prototype.shiftRight = function(n) {
		var r = nbi();
		return n < 0 ? this.lShiftTo(-n, r) : this.rShiftTo(n, r), r;
	}, BigInteger.prototype.getLowestSetBit = function() {
		for (var i = 0; i < this.t; ++i) if (this.data[i] != 0) return i * this.DB + lbit(this.data[i]);
		return this.s < 0 ? this.t * this.DB : -1;
	}, BigInteger.prototype.bitCount = function() {
		for (var r = 0, x = this.s & this.DM, i = 0; i < this.t; ++i) r += cbit(this.data[i] ^ x);
		return r;
	}, BigInteger.prototype.testBit = function(n) {
		var j = Math.floor(n / this.DB);
		return j >= this.t ? this.s != 0 : !!(this.data[j] & 1 << n % this.DB);
	}, BigInteger.prototype.setBit = function(n) {
		return this.changeBit(n, op_or);
	}, BigInteger.prototype.clearBit = function(n) {
		return this.changeBit(n, op_andnot);
	}, BigInteger.prototype.flipBit = function(n) {
		return this.changeBit(n, op_xor);
	}, BigInteger.prototype.add = function(a) {
		var r = nbi();
		return this.addTo(a, r), r;
	}, BigInteger.prototype.subtract = function(a) {
		var r = nbi();
		return this.subTo(a, r), r;
	}, BigInteger.prototype.multiply = function(a) {
		var r = nbi();
		return this.multiplyTo(a, r), r;
	}, BigInteger.prototype.divide = function(a) {
		var r = nbi();
		return this.divRemTo(a, r, null), r;
	}, BigInteger.prototype.remainder = function(a) {
		var r = nbi();
		return this.divRemTo(a, null, r), r;
	}, BigInteger.prototype.divideAndRemainder = function(a) {
		var q = nbi(), r = nbi();
		return this.divRemTo(a, q, r), [q, r];
	}, BigInteger.prototype.modPow = function(e, m) {
		var i = e.bitLength(), k, r = nbv(1), z;
		if (i <= 0) return r;
		k = i < 18 ? 1 : i < 48 ? 3 : i < 144 ? 4 : i < 768 ? 5 : 6, z = i < 8 ? new Classic(m) : m.isEven() ? new Barrett(m) : new Montgomery(m);
		var g = [], n = 3, k1 = k - 1, km = (1 << k) - 1;
		if (g[1] = z.convert(this), k > 1) {
			var g2 = nbi();
			for (z.sqrTo(g[1], g2); n <= km;) g[n] = nbi(), z.mulTo(g2, g[n - 2], g[n]), n += 2;
		}
		var j = e.t - 1, w, is1 = !0, r2 = nbi(), t;
		for (i = nbits(e.data[j]) - 1; j >= 0;) {
			for (i >= k1 ? w = e.data[j] >> i - k1 & km : (w = (e.data[j] & (1 << i + 1) - 1) << k1 - i, j > 0 && (w |= e.data[j - 1] >> this.DB + i - k1)), n = k; !(w & 1);) w >>= 1, --n;
			if ((i -= n) < 0 && (i += this.DB, --j), is1) g[w].copyTo(r), is1 = !1;
			else {
				for (; n > 1;) z.sqrTo(r, r2), z.sqrTo(r2, r), n -= 2;
				n > 0 ? z.sqrTo(r, r2) : (t = r, r = r2, r2 = t), z.mulTo(r2, g[w], r);
			}
			for (; j >= 0 && !(e.data[j] & 1 << i);) z.sqrTo(r, r2), t = r, r = r2, r2 = t, --i < 0 && (i = this.DB - 1, --j);
		}
		return z.revert(r);
	}, BigInteger.prototype.modInverse = function(m) {
		if (this.signum() <= 0 || m.signum() <= 0) return BigInteger.ZERO;
		var ac = m.isEven();
		if (this.isEven() && ac || m.signum() == 0) return BigInteger.ZERO;
		for (var u = m.clone(), v = this.clone(), a = nbv(1), b = nbv(0), c = nbv(0), d = nbv(1); u.signum() != 0;) {
			for (; u.isEven();) u.rShiftTo(1, u), ac ? (a.isEven() && b.isEven() || (a.addTo(this, a), b.subTo(m, b)), a.rShiftTo(1, a)) : b.isEven() || b.subTo(m, b), b.rShiftTo(1, b);
			for (; v.isEven();) v.rShiftTo(1, v), ac ? (c.isEven() && d.isEven() || (c.addTo(this, c), d.subTo(m, d)), c.rShiftTo(1, c)) : d.isEven() || d.subTo(m, d), d.rShiftTo(1, d);
			u.compareTo(v) >= 0 ? (u.subTo(v, u), ac && a.subTo(c, a), b.subTo(d, b)) : (v.subTo(u, v), ac && c.subTo(a, c), d.subTo(b, d));
		}
		if (v.compareTo(BigInteger.ONE) != 0) return BigInteger.ZERO;
		if (d.compareTo(m) >= 0) return d.subtract(m);
		if (d.signum() < 0) d.addTo(m, d);
		else return d;
		return d.signum() < 0 ? d.add(m) : d;
	}, BigInteger.prototype.pow = function(e) {
		return this.exp(e, new NullExp());
	}, BigInteger.prototype.gcd = function(a) {
		var x = this.s < 0 ? this.negate() : this.clone(), y = a.s < 0 ? a.negate() : a.clone();
		if (x.compareTo(y) < 0) {
			var t = x;
			x = y, y = t;
		}
		var i = x.getLowestSetBit(), g = y.getLowestSetBit();
		if (g < 0) return x;
		for (i < g && (g = i), g > 0 && (x.rShiftTo(g, x), y.rShiftTo(g, y)); x.signum() > 0;) (i = x.getLowestSetBit()) > 0 && x.rShiftTo(i, x), (i = y.getLowestSetBit()) > 0 && y.rShiftTo(i, y), x.compareTo(y) >= 0 ? (x.subTo(y, x), x.rShiftTo(1, x)) : (y.subTo(x, y), y.rShiftTo(1, y));
		return g > 0 && y.lShiftTo(g, y), y;
	}, BigInteger.prototype.isProbablePrime = function(t) {
		var i, x = this.abs();
		if (x.t == 1 && x.data[0] <= lowprimes[lowprimes.length - 1]) {
			for (i = 0; i < lowprimes.length; ++i) if (x.data[0] == lowprimes[i]) return !0;
			return !1;
		}
		if (x.isEven()) return !1;
		for (i = 1; i < lowprimes.length;) {
			for (var m = lowprimes[i], j = i + 1; j < lowprimes.length && m < lplim;) m *= lowprimes[j++];
			for (m = x.modInt(m); i < j;) if (m % lowprimes[i++] == 0) return !1;
		}
		return x.millerRabin(t);
	}, BigInteger.prototype.square = function() {
		var r = nbi();
		return this.squareTo(r), r;
	};
})), require_sha1 = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_md(), require_util();
	var sha1 = module.exports = forge.sha1 = forge.sha1 || {};
	forge.md.sha1 = forge.md.algorithms.sha1 = sha1, sha1.create = function() {
		_initialized ||= (_padding = "", _padding += forge.util.fillString("\0", 64), !0);
		var _state = null, _input = forge.util.createBuffer(), _w = Array(80), md = {
			algorithm: "sha1",
			blockLength: 64,
			digestLength: 20,
			messageLength: 0,
			fullMessageLength: null,
			messageLengthSize: 8
		};
		return md.start = function() {
			md.messageLength = 0, md.fullMessageLength = md.messageLength64 = [];
			for (var int32s = md.messageLengthSize / 4, i = 0; i < int32s; ++i) md.fullMessageLength.push(0);
			return _input = forge.util.createBuffer(), _state = {
				h0: 0x67452301,
				h1: 0xefcdab89,
				h2: 0x98badcfe,
				h3: 271733878,
				h4: 0xc3d2e1f0
			}, md;
		}, md.start(), md.update = function(msg, encoding) {
			encoding === "utf8" && (msg = forge.util.encodeUtf8(msg));
			var len = msg.length;
			md.messageLength += len, len = [len / 4294967296 >>> 0, len >>> 0];
			for (var i = md.fullMessageLength.length - 1; i >= 0; --i) md.fullMessageLength[i] += len[1], len[1] = len[0] + (md.fullMessageLength[i] / 4294967296 >>> 0), md.fullMessageLength[i] = md.fullMessageLength[i] >>> 0, len[0] = len[1] / 4294967296 >>> 0;
			return _input.putBytes(msg), _update(_state, _w, _input), (_input.read > 2048 || _input.length() === 0) && _input.compact(), md;
		}, md.digest = function() {
			var finalBlock = forge.util.createBuffer();
			finalBlock.putBytes(_input.bytes());
			var overflow = md.fullMessageLength[md.fullMessageLength.length - 1] + md.messageLengthSize & md.blockLength - 1;
			finalBlock.putBytes(_padding.substr(0, md.blockLength - overflow));
			for (var next, carry, bits = md.fullMessageLength[0] * 8, i = 0; i < md.fullMessageLength.length - 1; ++i) next = md.fullMessageLength[i + 1] * 8, carry = next / 4294967296 >>> 0, bits += carry, finalBlock.putInt32(bits >>> 0), bits = next >>> 0;
			finalBlock.putInt32(bits);
			var s2 = {
				h0: _state.h0,
				h1: _state.h1,
				h2: _state.h2,
				h3: _state.h3,
				h4: _state.h4
			};
			_update(s2, _w, finalBlock);
			var rval = forge.util.createBuffer();
			return rval.putInt32(s2.h0), rval.putInt32(s2.h1), rval.putInt32(s2.h2), rval.putInt32(s2.h3), rval.putInt32(s2.h4), rval;
		}, md;
	};
	var _padding = null, _initialized = !1;
	function _update(s, w, bytes) {
		for (var t, a, b, c, d, e, f, i, len = bytes.length(); len >= 64;) {
			for (a = s.h0, b = s.h1, c = s.h2, d = s.h3, e = s.h4, i = 0; i < 16; ++i) t = bytes.getInt32(), w[i] = t, f = d ^ b & (c ^ d), t = (a << 5 | a >>> 27) + f + e + 0x5a827999 + t, e = d, d = c, c = (b << 30 | b >>> 2) >>> 0, b = a, a = t;
			for (; i < 20; ++i) t = w[i - 3] ^ w[i - 8] ^ w[i - 14] ^ w[i - 16], t = t << 1 | t >>> 31, w[i] = t, f = d ^ b & (c ^ d), t = (a << 5 | a >>> 27) + f + e + 0x5a827999 + t, e = d, d = c, c = (b << 30 | b >>> 2) >>> 0, b = a, a = t;
			for (; i < 32; ++i) t = w[i - 3] ^ w[i - 8] ^ w[i - 14] ^ w[i - 16], t = t << 1 | t >>> 31, w[i] = t, f = b ^ c ^ d, t = (a << 5 | a >>> 27) + f + e + 0x6ed9eba1 + t, e = d, d = c, c = (b << 30 | b >>> 2) >>> 0, b = a, a = t;
			for (; i < 40; ++i) t = w[i - 6] ^ w[i - 16] ^ w[i - 28] ^ w[i - 32], t = t << 2 | t >>> 30, w[i] = t, f = b ^ c ^ d, t = (a << 5 | a >>> 27) + f + e + 0x6ed9eba1 + t, e = d, d = c, c = (b << 30 | b >>> 2) >>> 0, b = a, a = t;
			for (; i < 60; ++i) t = w[i - 6] ^ w[i - 16] ^ w[i - 28] ^ w[i - 32], t = t << 2 | t >>> 30, w[i] = t, f = b & c | d & (b ^ c), t = (a << 5 | a >>> 27) + f + e + 0x8f1bbcdc + t, e = d, d = c, c = (b << 30 | b >>> 2) >>> 0, b = a, a = t;
			for (; i < 80; ++i) t = w[i - 6] ^ w[i - 16] ^ w[i - 28] ^ w[i - 32], t = t << 2 | t >>> 30, w[i] = t, f = b ^ c ^ d, t = (a << 5 | a >>> 27) + f + e + 0xca62c1d6 + t, e = d, d = c, c = (b << 30 | b >>> 2) >>> 0, b = a, a = t;
			s.h0 = s.h0 + a | 0, s.h1 = s.h1 + b | 0, s.h2 = s.h2 + c | 0, s.h3 = s.h3 + d | 0, s.h4 = s.h4 + e | 0, len -= 64;
		}
	}
})), require_pkcs1 = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_util(), require_random(), require_sha1();
	var pkcs1 = module.exports = forge.pkcs1 = forge.pkcs1 || {};
	pkcs1.encode_rsa_oaep = function(key, message, options) {
		var label, seed, md, mgf1Md;
		typeof options == "string" ? (label = options, seed = arguments[3] || void 0, md = arguments[4] || void 0) : options && (label = options.label || void 0, seed = options.seed || void 0, md = options.md || void 0, options.mgf1 && options.mgf1.md && (mgf1Md = options.mgf1.md)), md ? md.start() : md = forge.md.sha1.create(), mgf1Md ||= md;
		var keyLength = Math.ceil(key.n.bitLength() / 8), maxLength = keyLength - 2 * md.digestLength - 2;
		if (message.length > maxLength) {
			var error = Error("RSAES-OAEP input message length is too long.");
			throw error.length = message.length, error.maxLength = maxLength, error;
		}
		label ||= "", md.update(label, "raw");
		for (var lHash = md.digest(), PS = "", PS_length = maxLength - message.length, i = 0; i < PS_length; i++) PS += "\0";
		var DB = lHash.getBytes() + PS + "" + message;
		if (!seed) seed = forge.random.getBytes(md.digestLength);
		else if (seed.length !== md.digestLength) {
			var error = Error("Invalid RSAES-OAEP seed. The seed length must match the digest length.");
			throw error.seedLength = seed.length, error.digestLength = md.digestLength, error;
		}
		var dbMask = rsa_mgf1(seed, keyLength - md.digestLength - 1, mgf1Md), maskedDB = forge.util.xorBytes(DB, dbMask, DB.length), seedMask = rsa_mgf1(maskedDB, md.digestLength, mgf1Md);
		return "\0" + forge.util.xorBytes(seed, seedMask, seed.length) + maskedDB;
	}, pkcs1.decode_rsa_oaep = function(key, em, options) {
		var label, md, mgf1Md;
		typeof options == "string" ? (label = options, md = arguments[3] || void 0) : options && (label = options.label || void 0, md = options.md || void 0, options.mgf1 && options.mgf1.md && (mgf1Md = options.mgf1.md));
		var keyLength = Math.ceil(key.n.bitLength() / 8);
		if (em.length !== keyLength) {
			var error = Error("RSAES-OAEP encoded message length is invalid.");
			throw error.length = em.length, error.expectedLength = keyLength, error;
		}
		if (md === void 0 ? md = forge.md.sha1.create() : md.start(), mgf1Md ||= md, keyLength < 2 * md.digestLength + 2) throw Error("RSAES-OAEP key is too short for the hash function.");
		label ||= "", md.update(label, "raw");
		for (var lHash = md.digest().getBytes(), y = em.charAt(0), maskedSeed = em.substring(1, md.digestLength + 1), maskedDB = em.substring(1 + md.digestLength), seedMask = rsa_mgf1(maskedDB, md.digestLength, mgf1Md), dbMask = rsa_mgf1(forge.util.xorBytes(maskedSeed, seedMask, maskedSeed.length), keyLength - md.digestLength - 1, mgf1Md), db = forge.util.xorBytes(maskedDB, dbMask, maskedDB.length), lHashPrime = db.substring(0, md.digestLength), error = y !== "\0", i = 0; i < md.digestLength; ++i) error |= lHash.charAt(i) !== lHashPrime.charAt(i);
		for (var in_ps = 1, index = md.digestLength, j = md.digestLength; j < db.length; j++) {
			var code = db.charCodeAt(j), is_0 = code & 1 ^ 1;
			error |= code & (in_ps ? 65534 : 0), in_ps &= is_0, index += in_ps;
		}
		if (error || db.charCodeAt(index) !== 1) throw Error("Invalid RSAES-OAEP padding.");
		return db.substring(index + 1);
	};
	function rsa_mgf1(seed, maskLength, hash) {
		hash ||= forge.md.sha1.create();
		for (var t = "", count = Math.ceil(maskLength / hash.digestLength), i = 0; i < count; ++i) {
			var c = String.fromCharCode(i >> 24 & 255, i >> 16 & 255, i >> 8 & 255, i & 255);
			hash.start(), hash.update(seed + c), t += hash.digest().getBytes();
		}
		return t.substring(0, maskLength);
	}
})), require_prime = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_util(), require_jsbn(), require_random(), (function() {
		if (forge.prime) {
			module.exports = forge.prime;
			return;
		}
		var prime = module.exports = forge.prime = forge.prime || {}, BigInteger = forge.jsbn.BigInteger, GCD_30_DELTA = [
			6,
			4,
			2,
			4,
			2,
			4,
			6,
			2
		], THIRTY = new BigInteger(null);
		THIRTY.fromInt(30);
		var op_or = function(x, y) {
			return x | y;
		};
		prime.generateProbablePrime = function(bits, options, callback) {
			typeof options == "function" && (callback = options, options = {}), options ||= {};
			var algorithm = options.algorithm || "PRIMEINC";
			typeof algorithm == "string" && (algorithm = { name: algorithm }), algorithm.options = algorithm.options || {};
			var prng = options.prng || forge.random, rng = { nextBytes: function(x) {
				for (var b = prng.getBytesSync(x.length), i = 0; i < x.length; ++i) x[i] = b.charCodeAt(i);
			} };
			if (algorithm.name === "PRIMEINC") return function(bits, rng, options, callback) {
				return "workers" in options ? primeincFindPrimeWithWorkers(bits, rng, options, callback) : primeincFindPrimeWithoutWorkers(bits, rng, options, callback);
			}(bits, rng, algorithm.options, callback);
			throw Error("Invalid prime generation algorithm: " + algorithm.name);
		};
		function primeincFindPrimeWithoutWorkers(bits, rng, options, callback) {
			var num = generateRandom(bits, rng), mrTests = getMillerRabinTests(num.bitLength());
			"millerRabinTests" in options && (mrTests = options.millerRabinTests);
			var maxBlockTime = 10;
			"maxBlockTime" in options && (maxBlockTime = options.maxBlockTime), _primeinc(num, bits, rng, 0, mrTests, maxBlockTime, callback);
		}
		function _primeinc(num, bits, rng, deltaIdx, mrTests, maxBlockTime, callback) {
			var start = +new Date();
			do {
				if (num.bitLength() > bits && (num = generateRandom(bits, rng)), num.isProbablePrime(mrTests)) return callback(null, num);
				num.dAddOffset(GCD_30_DELTA[deltaIdx++ % 8], 0);
			} while (maxBlockTime < 0 || +new Date() - start < maxBlockTime);
			forge.util.setImmediate(function() {
				_primeinc(num, bits, rng, deltaIdx, mrTests, maxBlockTime, callback);
			});
		}
		function primeincFindPrimeWithWorkers(bits, rng, options, callback) {
			if (typeof Worker > "u") return primeincFindPrimeWithoutWorkers(bits, rng, options, callback);
			var num = generateRandom(bits, rng), numWorkers = options.workers, workLoad = options.workLoad || 100, range = workLoad * 30 / 8, workerScript = options.workerScript || "forge/prime.worker.js";
			if (numWorkers === -1) return forge.util.estimateCores(function(err, cores) {
				err && (cores = 2), numWorkers = cores - 1, generate();
			});
			generate();
			function generate() {
				numWorkers = Math.max(1, numWorkers);
				for (var workers = [], i = 0; i < numWorkers; ++i) workers[i] = new Worker(workerScript);
				for (var running = numWorkers, i = 0; i < numWorkers; ++i) workers[i].addEventListener("message", workerMessage);
				var found = !1;
				function workerMessage(e) {
					if (!found) {
						--running;
						var data = e.data;
						if (data.found) {
							for (var i = 0; i < workers.length; ++i) workers[i].terminate();
							return found = !0, callback(null, new BigInteger(data.prime, 16));
						}
						num.bitLength() > bits && (num = generateRandom(bits, rng));
						var hex = num.toString(16);
						e.target.postMessage({
							hex,
							workLoad
						}), num.dAddOffset(range, 0);
					}
				}
			}
		}
		function generateRandom(bits, rng) {
			var num = new BigInteger(bits, rng), bits1 = bits - 1;
			return num.testBit(bits1) || num.bitwiseTo(BigInteger.ONE.shiftLeft(bits1), op_or, num), num.dAddOffset(31 - num.mod(THIRTY).byteValue(), 0), num;
		}
		function getMillerRabinTests(bits) {
			return bits <= 100 ? 27 : bits <= 150 ? 18 : bits <= 200 ? 15 : bits <= 250 ? 12 : bits <= 300 ? 9 : bits <= 350 ? 8 : bits <= 400 ? 7 : bits <= 500 ? 6 : bits <= 600 ? 5 : bits <= 800 ? 4 : bits <= 1250 ? 3 : 2;
		}
	})();
})), require_rsa = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	if (require_asn1(), require_jsbn(), require_oids(), require_pkcs1(), require_prime(), require_random(), require_util(), BigInteger === void 0) var BigInteger = forge.jsbn.BigInteger;
	var _crypto = forge.util.isNodejs ? __require()("crypto") : null, asn1 = forge.asn1, util = forge.util;
	forge.pki = forge.pki || {}, module.exports = forge.pki.rsa = forge.rsa = forge.rsa || {};
	var pki = forge.pki, GCD_30_DELTA = [
		6,
		4,
		2,
		4,
		2,
		4,
		6,
		2
	], privateKeyValidator = {
		name: "PrivateKeyInfo",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		value: [
			{
				name: "PrivateKeyInfo.version",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.INTEGER,
				constructed: !1,
				capture: "privateKeyVersion"
			},
			{
				name: "PrivateKeyInfo.privateKeyAlgorithm",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.SEQUENCE,
				constructed: !0,
				value: [{
					name: "AlgorithmIdentifier.algorithm",
					tagClass: asn1.Class.UNIVERSAL,
					type: asn1.Type.OID,
					constructed: !1,
					capture: "privateKeyOid"
				}]
			},
			{
				name: "PrivateKeyInfo",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.OCTETSTRING,
				constructed: !1,
				capture: "privateKey"
			}
		]
	}, rsaPrivateKeyValidator = {
		name: "RSAPrivateKey",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		value: [
			{
				name: "RSAPrivateKey.version",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.INTEGER,
				constructed: !1,
				capture: "privateKeyVersion"
			},
			{
				name: "RSAPrivateKey.modulus",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.INTEGER,
				constructed: !1,
				capture: "privateKeyModulus"
			},
			{
				name: "RSAPrivateKey.publicExponent",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.INTEGER,
				constructed: !1,
				capture: "privateKeyPublicExponent"
			},
			{
				name: "RSAPrivateKey.privateExponent",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.INTEGER,
				constructed: !1,
				capture: "privateKeyPrivateExponent"
			},
			{
				name: "RSAPrivateKey.prime1",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.INTEGER,
				constructed: !1,
				capture: "privateKeyPrime1"
			},
			{
				name: "RSAPrivateKey.prime2",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.INTEGER,
				constructed: !1,
				capture: "privateKeyPrime2"
			},
			{
				name: "RSAPrivateKey.exponent1",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.INTEGER,
				constructed: !1,
				capture: "privateKeyExponent1"
			},
			{
				name: "RSAPrivateKey.exponent2",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.INTEGER,
				constructed: !1,
				capture: "privateKeyExponent2"
			},
			{
				name: "RSAPrivateKey.coefficient",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.INTEGER,
				constructed: !1,
				capture: "privateKeyCoefficient"
			}
		]
	}, rsaPublicKeyValidator = {
		name: "RSAPublicKey",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		value: [{
			name: "RSAPublicKey.modulus",
			tagClass: asn1.Class.UNIVERSAL,
			type: asn1.Type.INTEGER,
			constructed: !1,
			capture: "publicKeyModulus"
		}, {
			name: "RSAPublicKey.exponent",
			tagClass: asn1.Class.UNIVERSAL,
			type: asn1.Type.INTEGER,
			constructed: !1,
			capture: "publicKeyExponent"
		}]
	}, publicKeyValidator = forge.pki.rsa.publicKeyValidator = {
		name: "SubjectPublicKeyInfo",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		captureAsn1: "subjectPublicKeyInfo",
		value: [{
			name: "SubjectPublicKeyInfo.AlgorithmIdentifier",
			tagClass: asn1.Class.UNIVERSAL,
			type: asn1.Type.SEQUENCE,
			constructed: !0,
			value: [{
				name: "AlgorithmIdentifier.algorithm",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.OID,
				constructed: !1,
				capture: "publicKeyOid"
			}]
		}, {
			name: "SubjectPublicKeyInfo.subjectPublicKey",
			tagClass: asn1.Class.UNIVERSAL,
			type: asn1.Type.BITSTRING,
			constructed: !1,
			value: [{
				name: "SubjectPublicKeyInfo.subjectPublicKey.RSAPublicKey",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.SEQUENCE,
				constructed: !0,
				optional: !0,
				captureAsn1: "rsaPublicKey"
			}]
		}]
	}, digestInfoValidator = {
		name: "DigestInfo",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		value: [{
			name: "DigestInfo.DigestAlgorithm",
			tagClass: asn1.Class.UNIVERSAL,
			type: asn1.Type.SEQUENCE,
			constructed: !0,
			value: [{
				name: "DigestInfo.DigestAlgorithm.algorithmIdentifier",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.OID,
				constructed: !1,
				capture: "algorithmIdentifier"
			}, {
				name: "DigestInfo.DigestAlgorithm.parameters",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.NULL,
				capture: "parameters",
				optional: !0,
				constructed: !1
			}]
		}, {
			name: "DigestInfo.digest",
			tagClass: asn1.Class.UNIVERSAL,
			type: asn1.Type.OCTETSTRING,
			constructed: !1,
			capture: "digest"
		}]
	}, _encodeDigestInfo = function(oid, digest, withParameters) {
		var digestAlgorithm = [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(oid).getBytes())];
		return withParameters && digestAlgorithm.push(asn1.create(asn1.Class.UNIVERSAL, asn1.Type.NULL, !1, "")), asn1.toDer(asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, digestAlgorithm), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OCTETSTRING, !1, digest)])).getBytes();
	}, emsaPkcs1v15encode = function(md) {
		var oid;
		if (md.algorithm in pki.oids) oid = pki.oids[md.algorithm];
		else {
			var error = Error("Unknown message digest algorithm.");
			throw error.algorithm = md.algorithm, error;
		}
		var oidBytes = asn1.oidToDer(oid).getBytes(), digestInfo = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, []), digestAlgorithm = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, []);
		digestAlgorithm.value.push(asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, oidBytes)), digestAlgorithm.value.push(asn1.create(asn1.Class.UNIVERSAL, asn1.Type.NULL, !1, ""));
		var digest = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OCTETSTRING, !1, md.digest().getBytes());
		return digestInfo.value.push(digestAlgorithm), digestInfo.value.push(digest), asn1.toDer(digestInfo).getBytes();
	}, _modPow = function(x, key, pub) {
		if (pub) {
			if (key.e.compareTo(BigInteger.ONE) <= 0 || !key.e.testBit(0)) throw Error("Invalid RSA public key; the public exponent must be an odd number of at least 3.");
			var nBits = key.n.bitLength();
			if (nBits > 16384) throw Error("Invalid RSA public key; the modulus is larger than 16384 bits.");
			if (key.e.compareTo(key.n) >= 0 || nBits > 3072 && key.e.bitLength() > 64) throw Error("Invalid RSA public key; the public exponent is too large for the modulus.");
			return x.modPow(key.e, key.n);
		}
		if (!key.p || !key.q) return x.modPow(key.d, key.n);
		key.dP ||= key.d.mod(key.p.subtract(BigInteger.ONE)), key.dQ ||= key.d.mod(key.q.subtract(BigInteger.ONE)), key.qInv ||= key.q.modInverse(key.p);
		var r;
		do
			r = new BigInteger(forge.util.bytesToHex(forge.random.getBytes(key.n.bitLength() / 8)), 16);
		while (r.compareTo(key.n) >= 0 || !r.gcd(key.n).equals(BigInteger.ONE));
		x = x.multiply(r.modPow(key.e, key.n)).mod(key.n);
		for (var xp = x.mod(key.p).modPow(key.dP, key.p), xq = x.mod(key.q).modPow(key.dQ, key.q); xp.compareTo(xq) < 0;) xp = xp.add(key.p);
		var y = xp.subtract(xq).multiply(key.qInv).mod(key.p).multiply(key.q).add(xq);
		return y = y.multiply(r.modInverse(key.n)).mod(key.n);
	};
	pki.rsa.encrypt = function(m, key, bt) {
		var pub = bt, eb, k = Math.ceil(key.n.bitLength() / 8);
		bt !== !1 && bt !== !0 ? (pub = bt === 2, eb = _encodePkcs1_v1_5(m, key, bt)) : (eb = forge.util.createBuffer()).putBytes(m);
		for (var yhex = _modPow(new BigInteger(eb.toHex(), 16), key, pub).toString(16), ed = forge.util.createBuffer(), zeros = k - Math.ceil(yhex.length / 2); zeros > 0;) ed.putByte(0), --zeros;
		return ed.putBytes(forge.util.hexToBytes(yhex)), ed.getBytes();
	}, pki.rsa.decrypt = function(ed, key, pub, ml) {
		var k = Math.ceil(key.n.bitLength() / 8);
		if (ed.length !== k) {
			var error = Error("Encrypted message length is invalid.");
			throw error.length = ed.length, error.expected = k, error;
		}
		var y = new BigInteger(forge.util.createBuffer(ed).toHex(), 16);
		if (y.compareTo(key.n) >= 0) throw Error("Encrypted message is invalid.");
		for (var xhex = _modPow(y, key, pub).toString(16), eb = forge.util.createBuffer(), zeros = k - Math.ceil(xhex.length / 2); zeros > 0;) eb.putByte(0), --zeros;
		return eb.putBytes(forge.util.hexToBytes(xhex)), ml === !1 ? eb.getBytes() : _decodePkcs1_v1_5(eb.getBytes(), key, pub);
	}, pki.rsa.createKeyPairGenerationState = function(bits, e, options) {
		if (typeof bits == "string" && (bits = parseInt(bits, 10)), typeof (bits ||= 2048) != "number" || !isFinite(bits) || bits < 256 || Math.floor(bits) !== bits) throw Error("Invalid RSA modulus size; it must be an integer of at least 256 bits.");
		if (typeof (e ||= 65537) != "number" || e < 3 || e > 0xffffffff || e % 2 != 1) throw Error("Invalid RSA public exponent; it must be an odd integer from 3 to 2^32 - 1.");
		options ||= {};
		var prng = options.prng || forge.random, rng = { nextBytes: function(x) {
			for (var b = prng.getBytesSync(x.length), i = 0; i < x.length; ++i) x[i] = b.charCodeAt(i);
		} }, algorithm = options.algorithm || "PRIMEINC", rval;
		if (algorithm === "PRIMEINC") (rval = {
			algorithm,
			state: 0,
			bits,
			rng,
			eInt: e,
			e: new BigInteger(null),
			p: null,
			q: null,
			qBits: bits >> 1,
			pBits: bits - (bits >> 1),
			pqState: 0,
			num: null,
			keys: null
		}).e.fromString(e.toString(16), 16);
		else throw Error("Invalid key generation algorithm: " + algorithm);
		return rval;
	}, pki.rsa.stepKeyPairGenerationState = function(state, n) {
		"algorithm" in state || (state.algorithm = "PRIMEINC");
		var THIRTY = new BigInteger(null);
		THIRTY.fromInt(30);
		for (var deltaIdx = 0, op_or = function(x, y) {
			return x | y;
		}, t1 = +new Date(), t2, total = 0; state.keys === null && (n <= 0 || total < n);) {
			if (state.state === 0) {
				var bits = state.p === null ? state.pBits : state.qBits, bits1 = bits - 1;
				state.pqState === 0 ? (state.num = new BigInteger(bits, state.rng), state.num.testBit(bits1) || state.num.bitwiseTo(BigInteger.ONE.shiftLeft(bits1), op_or, state.num), state.num.dAddOffset(31 - state.num.mod(THIRTY).byteValue(), 0), deltaIdx = 0, ++state.pqState) : state.pqState === 1 ? state.num.bitLength() > bits ? state.pqState = 0 : state.num.isProbablePrime(_getMillerRabinTests(state.num.bitLength())) ? ++state.pqState : state.num.dAddOffset(GCD_30_DELTA[deltaIdx++ % 8], 0) : state.pqState === 2 ? state.pqState = state.num.subtract(BigInteger.ONE).gcd(state.e).compareTo(BigInteger.ONE) === 0 ? 3 : 0 : state.pqState === 3 && (state.pqState = 0, state.p === null ? state.p = state.num : state.q = state.num, state.p !== null && state.q !== null && ++state.state, state.num = null);
			} else if (state.state === 1) state.p.compareTo(state.q) < 0 && (state.num = state.p, state.p = state.q, state.q = state.num), ++state.state;
			else if (state.state === 2) state.p1 = state.p.subtract(BigInteger.ONE), state.q1 = state.q.subtract(BigInteger.ONE), state.phi = state.p1.multiply(state.q1), ++state.state;
			else if (state.state === 3) state.phi.gcd(state.e).compareTo(BigInteger.ONE) === 0 ? ++state.state : (state.p = null, state.q = null, state.state = 0);
			else if (state.state === 4) state.n = state.p.multiply(state.q), state.n.bitLength() === state.bits ? ++state.state : (state.q = null, state.state = 0);
			else if (state.state === 5) {
				var d = state.e.modInverse(state.phi);
				state.keys = {
					privateKey: pki.rsa.setPrivateKey(state.n, state.e, d, state.p, state.q, d.mod(state.p1), d.mod(state.q1), state.q.modInverse(state.p)),
					publicKey: pki.rsa.setPublicKey(state.n, state.e)
				};
			}
			t2 = +new Date(), total += t2 - t1, t1 = t2;
		}
		return state.keys !== null;
	}, pki.rsa.generateKeyPair = function(bits, e, options, callback) {
		if (arguments.length === 1 ? typeof bits == "object" ? (options = bits, bits = void 0) : typeof bits == "function" && (callback = bits, bits = void 0) : arguments.length === 2 ? typeof bits == "number" ? typeof e == "function" ? (callback = e, e = void 0) : typeof e != "number" && (options = e, e = void 0) : (options = bits, callback = e, e = bits = void 0) : arguments.length === 3 && (typeof e == "number" ? typeof options == "function" && (callback = options, options = void 0) : (callback = options, options = e, e = void 0)), options ||= {}, bits === void 0 && (bits = options.bits || 2048), e === void 0 && (e = options.e || 65537), !forge.options.usePureJavaScript && !options.prng && bits >= 256 && bits <= 16384 && (e === 65537 || e === 3)) {
			if (callback) {
				if (_detectNodeCrypto("generateKeyPair")) return _crypto.generateKeyPair("rsa", {
					modulusLength: bits,
					publicExponent: e,
					publicKeyEncoding: {
						type: "spki",
						format: "pem"
					},
					privateKeyEncoding: {
						type: "pkcs8",
						format: "pem"
					}
				}, function(err, pub, priv) {
					if (err) return callback(err);
					callback(null, {
						privateKey: pki.privateKeyFromPem(priv),
						publicKey: pki.publicKeyFromPem(pub)
					});
				});
				if (_detectSubtleCrypto("generateKey") && _detectSubtleCrypto("exportKey")) return util.globalScope.crypto.subtle.generateKey({
					name: "RSASSA-PKCS1-v1_5",
					modulusLength: bits,
					publicExponent: _intToUint8Array(e),
					hash: { name: "SHA-256" }
				}, !0, ["sign", "verify"]).then(function(pair) {
					return util.globalScope.crypto.subtle.exportKey("pkcs8", pair.privateKey);
				}).then(void 0, function(err) {
					callback(err);
				}).then(function(pkcs8) {
					if (pkcs8) {
						var privateKey = pki.privateKeyFromAsn1(asn1.fromDer(forge.util.createBuffer(pkcs8)));
						callback(null, {
							privateKey,
							publicKey: pki.setRsaPublicKey(privateKey.n, privateKey.e)
						});
					}
				});
				if (_detectSubtleMsCrypto("generateKey") && _detectSubtleMsCrypto("exportKey")) {
					var genOp = util.globalScope.msCrypto.subtle.generateKey({
						name: "RSASSA-PKCS1-v1_5",
						modulusLength: bits,
						publicExponent: _intToUint8Array(e),
						hash: { name: "SHA-256" }
					}, !0, ["sign", "verify"]);
					genOp.oncomplete = function(e) {
						var pair = e.target.result, exportOp = util.globalScope.msCrypto.subtle.exportKey("pkcs8", pair.privateKey);
						exportOp.oncomplete = function(e) {
							var pkcs8 = e.target.result, privateKey = pki.privateKeyFromAsn1(asn1.fromDer(forge.util.createBuffer(pkcs8)));
							callback(null, {
								privateKey,
								publicKey: pki.setRsaPublicKey(privateKey.n, privateKey.e)
							});
						}, exportOp.onerror = function(err) {
							callback(err);
						};
					}, genOp.onerror = function(err) {
						callback(err);
					};
					return;
				}
			} else if (_detectNodeCrypto("generateKeyPairSync")) {
				var keypair = _crypto.generateKeyPairSync("rsa", {
					modulusLength: bits,
					publicExponent: e,
					publicKeyEncoding: {
						type: "spki",
						format: "pem"
					},
					privateKeyEncoding: {
						type: "pkcs8",
						format: "pem"
					}
				});
				return {
					privateKey: pki.privateKeyFromPem(keypair.privateKey),
					publicKey: pki.publicKeyFromPem(keypair.publicKey)
				};
			}
		}
		var state = pki.rsa.createKeyPairGenerationState(bits, e, options);
		if (!callback) return pki.rsa.stepKeyPairGenerationState(state, 0), state.keys;
		_generateKeyPair(state, options, callback);
	}, pki.setRsaPublicKey = pki.rsa.setPublicKey = function(n, e) {
		var key = {
			n,
			e
		};
		return key.encrypt = function(data, scheme, schemeOptions) {
			if (typeof scheme == "string" ? scheme = scheme.toUpperCase() : scheme === void 0 && (scheme = "RSAES-PKCS1-V1_5"), scheme === "RSAES-PKCS1-V1_5") scheme = { encode: function(m, key, pub) {
				return _encodePkcs1_v1_5(m, key, 2).getBytes();
			} };
			else if (scheme === "RSA-OAEP" || scheme === "RSAES-OAEP") scheme = { encode: function(m, key) {
				return forge.pkcs1.encode_rsa_oaep(key, m, schemeOptions);
			} };
			else if ([
				"RAW",
				"NONE",
				"NULL",
				null
			].indexOf(scheme) !== -1) scheme = { encode: function(e) {
				return e;
			} };
			else if (typeof scheme == "string") throw Error("Unsupported encryption scheme: \"" + scheme + "\".");
			var e = scheme.encode(data, key, !0);
			return pki.rsa.encrypt(e, key, !0);
		}, key.verify = function(digest, signature, scheme, options) {
			typeof scheme == "string" ? scheme = scheme.toUpperCase() : scheme === void 0 && (scheme = "RSASSA-PKCS1-V1_5"), options === void 0 && (options = {
				_parseAllDigestBytes: !0,
				_skipPaddingChecks: !1
			}), "_parseAllDigestBytes" in options || (options._parseAllDigestBytes = !0), "_skipPaddingChecks" in options || (options._skipPaddingChecks = !1), scheme === "RSASSA-PKCS1-V1_5" ? scheme = { verify: function(digest, d) {
				d = _decodePkcs1_v1_5(d, key, !0, void 0, options);
				var obj = asn1.fromDer(d, { parseAllBytes: options._parseAllDigestBytes }), capture = {}, errors = [];
				if (!asn1.validate(obj, digestInfoValidator, capture, errors) || obj.value.length !== 2) {
					var error = Error("ASN.1 object does not contain a valid RSASSA-PKCS1-v1_5 DigestInfo value.");
					throw error.errors = errors, error;
				}
				var oid = asn1.derToOid(capture.algorithmIdentifier);
				if (oid !== forge.oids.md2 && oid !== forge.oids.md5 && oid !== forge.oids.sha1 && oid !== forge.oids.sha224 && oid !== forge.oids.sha256 && oid !== forge.oids.sha384 && oid !== forge.oids.sha512 && oid !== forge.oids["sha512-224"] && oid !== forge.oids["sha512-256"]) {
					var error = Error("Unknown RSASSA-PKCS1-v1_5 DigestAlgorithm identifier.");
					throw error.oid = oid, error;
				}
				if ((oid === forge.oids.md2 || oid === forge.oids.md5) && !("parameters" in capture)) throw Error("ASN.1 object does not contain a valid RSASSA-PKCS1-v1_5 DigestInfo value. Missing algorithm identifier NULL parameters.");
				var withParameters = _encodeDigestInfo(oid, capture.digest, !0), withoutParameters = _encodeDigestInfo(oid, capture.digest, !1);
				if (d.substring(0, withParameters.length) !== withParameters && d.substring(0, withoutParameters.length) !== withoutParameters) throw Error("ASN.1 object does not contain a valid RSASSA-PKCS1-v1_5 DigestInfo value.");
				return digest === capture.digest;
			} } : (scheme === "NONE" || scheme === "NULL" || scheme === null) && (scheme = { verify: function(digest, d) {
				return d = _decodePkcs1_v1_5(d, key, !0, void 0, options), digest === d;
			} });
			var d = pki.rsa.decrypt(signature, key, !0, !1);
			return scheme.verify(digest, d, key.n.bitLength());
		}, key;
	}, pki.setRsaPrivateKey = pki.rsa.setPrivateKey = function(n, e, d, p, q, dP, dQ, qInv) {
		var key = {
			n,
			e,
			d,
			p,
			q,
			dP,
			dQ,
			qInv
		};
		return key.decrypt = function(data, scheme, schemeOptions) {
			typeof scheme == "string" ? scheme = scheme.toUpperCase() : scheme === void 0 && (scheme = "RSAES-PKCS1-V1_5");
			var d = pki.rsa.decrypt(data, key, !1, !1);
			if (scheme === "RSAES-PKCS1-V1_5") scheme = { decode: _decodePkcs1_v1_5 };
			else if (scheme === "RSA-OAEP" || scheme === "RSAES-OAEP") scheme = { decode: function(d, key) {
				return forge.pkcs1.decode_rsa_oaep(key, d, schemeOptions);
			} };
			else if ([
				"RAW",
				"NONE",
				"NULL",
				null
			].indexOf(scheme) !== -1) scheme = { decode: function(d) {
				return d;
			} };
			else throw Error("Unsupported encryption scheme: \"" + scheme + "\".");
			return scheme.decode(d, key, !1);
		}, key.sign = function(md, scheme) {
			var bt = !1;
			typeof scheme == "string" && (scheme = scheme.toUpperCase()), scheme === void 0 || scheme === "RSASSA-PKCS1-V1_5" ? (scheme = { encode: emsaPkcs1v15encode }, bt = 1) : (scheme === "NONE" || scheme === "NULL" || scheme === null) && (scheme = { encode: function() {
				return md;
			} }, bt = 1);
			var d = scheme.encode(md, key.n.bitLength());
			return pki.rsa.encrypt(d, key, bt);
		}, key;
	}, pki.wrapRsaPrivateKey = function(rsaKey) {
		return asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, asn1.integerToDer(0).getBytes()),
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(pki.oids.rsaEncryption).getBytes()), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.NULL, !1, "")]),
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OCTETSTRING, !1, asn1.toDer(rsaKey).getBytes())
		]);
	}, pki.privateKeyFromAsn1 = function(obj) {
		var capture = {}, errors = [];
		if (asn1.validate(obj, privateKeyValidator, capture, errors) && (obj = asn1.fromDer(forge.util.createBuffer(capture.privateKey))), capture = {}, errors = [], !asn1.validate(obj, rsaPrivateKeyValidator, capture, errors)) {
			var error = Error("Cannot read private key. ASN.1 object does not contain an RSAPrivateKey.");
			throw error.errors = errors, error;
		}
		if (capture.privateKeyVersion !== "\0" || obj.value.length !== 9) throw Error("Cannot read private key. Only two-prime RSAPrivateKey version 0 is supported.");
		var n = forge.util.createBuffer(capture.privateKeyModulus).toHex(), e = forge.util.createBuffer(capture.privateKeyPublicExponent).toHex(), d = forge.util.createBuffer(capture.privateKeyPrivateExponent).toHex(), p = forge.util.createBuffer(capture.privateKeyPrime1).toHex(), q = forge.util.createBuffer(capture.privateKeyPrime2).toHex(), dP = forge.util.createBuffer(capture.privateKeyExponent1).toHex(), dQ = forge.util.createBuffer(capture.privateKeyExponent2).toHex(), qInv = forge.util.createBuffer(capture.privateKeyCoefficient).toHex();
		return pki.setRsaPrivateKey(new BigInteger(n, 16), new BigInteger(e, 16), new BigInteger(d, 16), new BigInteger(p, 16), new BigInteger(q, 16), new BigInteger(dP, 16), new BigInteger(dQ, 16), new BigInteger(qInv, 16));
	}, pki.privateKeyToAsn1 = pki.privateKeyToRSAPrivateKey = function(key) {
		return asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, asn1.integerToDer(0).getBytes()),
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, _bnToBytes(key.n)),
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, _bnToBytes(key.e)),
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, _bnToBytes(key.d)),
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, _bnToBytes(key.p)),
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, _bnToBytes(key.q)),
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, _bnToBytes(key.dP)),
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, _bnToBytes(key.dQ)),
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, _bnToBytes(key.qInv))
		]);
	}, pki.publicKeyFromAsn1 = function(obj) {
		var capture = {}, errors = [];
		if (asn1.validate(obj, publicKeyValidator, capture, errors)) {
			var oid = asn1.derToOid(capture.publicKeyOid);
			if (oid !== pki.oids.rsaEncryption) {
				var error = Error("Cannot read public key. Unknown OID.");
				throw error.oid = oid, error;
			}
			obj = capture.rsaPublicKey;
		}
		if (errors = [], !asn1.validate(obj, rsaPublicKeyValidator, capture, errors)) {
			var error = Error("Cannot read public key. ASN.1 object does not contain an RSAPublicKey.");
			throw error.errors = errors, error;
		}
		var n = forge.util.createBuffer(capture.publicKeyModulus).toHex(), e = forge.util.createBuffer(capture.publicKeyExponent).toHex();
		return pki.setRsaPublicKey(new BigInteger(n, 16), new BigInteger(e, 16));
	}, pki.publicKeyToAsn1 = pki.publicKeyToSubjectPublicKeyInfo = function(key) {
		return asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(pki.oids.rsaEncryption).getBytes()), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.NULL, !1, "")]), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.BITSTRING, !1, [pki.publicKeyToRSAPublicKey(key)])]);
	}, pki.publicKeyToRSAPublicKey = function(key) {
		return asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, _bnToBytes(key.n)), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, _bnToBytes(key.e))]);
	};
	function _encodePkcs1_v1_5(m, key, bt) {
		var eb = forge.util.createBuffer(), k = Math.ceil(key.n.bitLength() / 8);
		if (m.length > k - 11) {
			var error = Error("Message is too long for PKCS#1 v1.5 padding.");
			throw error.length = m.length, error.max = k - 11, error;
		}
		eb.putByte(0), eb.putByte(bt);
		var padNum = k - 3 - m.length, padByte;
		if (bt === 0 || bt === 1) {
			padByte = bt === 0 ? 0 : 255;
			for (var i = 0; i < padNum; ++i) eb.putByte(padByte);
		} else for (; padNum > 0;) {
			for (var numZeros = 0, padBytes = forge.random.getBytes(padNum), i = 0; i < padNum; ++i) (padByte = padBytes.charCodeAt(i)) === 0 ? ++numZeros : eb.putByte(padByte);
			padNum = numZeros;
		}
		return eb.putByte(0), eb.putBytes(m), eb;
	}
	function _decodePkcs1_v1_5(em, key, pub, ml, options) {
		var k = Math.ceil(key.n.bitLength() / 8), eb = forge.util.createBuffer(em), first = eb.getByte(), bt = eb.getByte();
		if (first !== 0 || pub && bt !== 0 && bt !== 1 || !pub && bt !== 2 || pub && bt === 0 && ml === void 0) throw Error("Encryption block is invalid.");
		var padNum = 0;
		if (bt === 0) {
			padNum = k - 3 - ml;
			for (var i = 0; i < padNum; ++i) if (eb.getByte() !== 0) throw Error("Encryption block is invalid.");
		} else if (bt === 1) {
			for (padNum = 0; eb.length() > 1;) {
				if (eb.getByte() !== 255) {
					--eb.read;
					break;
				}
				++padNum;
			}
			if (padNum < 8 && !(options && options._skipPaddingChecks)) throw Error("Encryption block is invalid.");
		} else if (bt === 2) {
			for (padNum = 0; eb.length() > 1;) {
				if (eb.getByte() === 0) {
					--eb.read;
					break;
				}
				++padNum;
			}
			if (padNum < 8 && !(options && options._skipPaddingChecks)) throw Error("Encryption block is invalid.");
		}
		if (eb.getByte() !== 0 || padNum !== k - 3 - eb.length()) throw Error("Encryption block is invalid.");
		return eb.getBytes();
	}
	function _generateKeyPair(state, options, callback) {
		typeof options == "function" && (callback = options, options = {}), options ||= {};
		var opts = { algorithm: {
			name: options.algorithm || "PRIMEINC",
			options: {
				workers: options.workers || 2,
				workLoad: options.workLoad || 100,
				workerScript: options.workerScript
			}
		} };
		"prng" in options && (opts.prng = options.prng), generate();
		function generate() {
			getPrime(state.pBits, function(err, num) {
				if (err) return callback(err);
				if (state.p = num, state.q !== null) return finish(err, state.q);
				getPrime(state.qBits, finish);
			});
		}
		function getPrime(bits, callback) {
			forge.prime.generateProbablePrime(bits, opts, callback);
		}
		function finish(err, num) {
			if (err) return callback(err);
			if (state.q = num, state.p.compareTo(state.q) < 0) {
				var tmp = state.p;
				state.p = state.q, state.q = tmp;
			}
			if (state.p.subtract(BigInteger.ONE).gcd(state.e).compareTo(BigInteger.ONE) !== 0) state.p = null, generate();
			else if (state.q.subtract(BigInteger.ONE).gcd(state.e).compareTo(BigInteger.ONE) !== 0) state.q = null, getPrime(state.qBits, finish);
			else if (state.p1 = state.p.subtract(BigInteger.ONE), state.q1 = state.q.subtract(BigInteger.ONE), state.phi = state.p1.multiply(state.q1), state.phi.gcd(state.e).compareTo(BigInteger.ONE) !== 0) state.p = state.q = null, generate();
			else if (state.n = state.p.multiply(state.q), state.n.bitLength() !== state.bits) state.q = null, getPrime(state.qBits, finish);
			else {
				var d = state.e.modInverse(state.phi);
				state.keys = {
					privateKey: pki.rsa.setPrivateKey(state.n, state.e, d, state.p, state.q, d.mod(state.p1), d.mod(state.q1), state.q.modInverse(state.p)),
					publicKey: pki.rsa.setPublicKey(state.n, state.e)
				}, callback(null, state.keys);
			}
		}
	}
	function _bnToBytes(b) {
		var hex = b.toString(16);
		hex[0] >= "8" && (hex = "00" + hex);
		var bytes = forge.util.hexToBytes(hex);
		return bytes.length > 1 && (bytes.charCodeAt(0) === 0 && !(bytes.charCodeAt(1) & 128) || bytes.charCodeAt(0) === 255 && (bytes.charCodeAt(1) & 128) == 128) ? bytes.substr(1) : bytes;
	}
	function _getMillerRabinTests(bits) {
		return bits <= 100 ? 27 : bits <= 150 ? 18 : bits <= 200 ? 15 : bits <= 250 ? 12 : bits <= 300 ? 9 : bits <= 350 ? 8 : bits <= 400 ? 7 : bits <= 500 ? 6 : bits <= 600 ? 5 : bits <= 800 ? 4 : bits <= 1250 ? 3 : 2;
	}
	function _detectNodeCrypto(fn) {
		return forge.util.isNodejs && typeof _crypto[fn] == "function";
	}
	function _detectSubtleCrypto(fn) {
		return util.globalScope !== void 0 && typeof util.globalScope.crypto == "object" && typeof util.globalScope.crypto.subtle == "object" && typeof util.globalScope.crypto.subtle[fn] == "function";
	}
	function _detectSubtleMsCrypto(fn) {
		return util.globalScope !== void 0 && typeof util.globalScope.msCrypto == "object" && typeof util.globalScope.msCrypto.subtle == "object" && typeof util.globalScope.msCrypto.subtle[fn] == "function";
	}
	function _intToUint8Array(x) {
		for (var bytes = forge.util.hexToBytes(x.toString(16)), buffer = new Uint8Array(bytes.length), i = 0; i < bytes.length; ++i) buffer[i] = bytes.charCodeAt(i);
		return buffer;
	}
})), require_pbe = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	if (require_aes(), require_asn1(), require_des(), require_md(), require_oids(), require_pbkdf2(), require_pem(), require_random(), require_rc2(), require_rsa(), require_util(), BigInteger === void 0) var BigInteger = forge.jsbn.BigInteger;
	var asn1 = forge.asn1, pki = forge.pki = forge.pki || {};
	module.exports = pki.pbe = forge.pbe = forge.pbe || {};
	var oids = pki.oids;
	pki.pbe.maxIterations = 1e6;
	function _checkMaxIterations(count, name) {
		if (count > pki.pbe.maxIterations) throw Error(name + " iteration count is greater than the maximum of " + pki.pbe.maxIterations + " (pbe.maxIterations).");
	}
	var encryptedPrivateKeyValidator = {
		name: "EncryptedPrivateKeyInfo",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		value: [{
			name: "EncryptedPrivateKeyInfo.encryptionAlgorithm",
			tagClass: asn1.Class.UNIVERSAL,
			type: asn1.Type.SEQUENCE,
			constructed: !0,
			value: [{
				name: "AlgorithmIdentifier.algorithm",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.OID,
				constructed: !1,
				capture: "encryptionOid"
			}, {
				name: "AlgorithmIdentifier.parameters",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.SEQUENCE,
				constructed: !0,
				captureAsn1: "encryptionParams"
			}]
		}, {
			name: "EncryptedPrivateKeyInfo.encryptedData",
			tagClass: asn1.Class.UNIVERSAL,
			type: asn1.Type.OCTETSTRING,
			constructed: !1,
			capture: "encryptedData"
		}]
	}, PBES2AlgorithmsValidator = {
		name: "PBES2Algorithms",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		value: [{
			name: "PBES2Algorithms.keyDerivationFunc",
			tagClass: asn1.Class.UNIVERSAL,
			type: asn1.Type.SEQUENCE,
			constructed: !0,
			value: [{
				name: "PBES2Algorithms.keyDerivationFunc.oid",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.OID,
				constructed: !1,
				capture: "kdfOid"
			}, {
				name: "PBES2Algorithms.params",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.SEQUENCE,
				constructed: !0,
				value: [
					{
						name: "PBES2Algorithms.params.salt",
						tagClass: asn1.Class.UNIVERSAL,
						type: asn1.Type.OCTETSTRING,
						constructed: !1,
						capture: "kdfSalt"
					},
					{
						name: "PBES2Algorithms.params.iterationCount",
						tagClass: asn1.Class.UNIVERSAL,
						type: asn1.Type.INTEGER,
						constructed: !1,
						capture: "kdfIterationCount"
					},
					{
						name: "PBES2Algorithms.params.keyLength",
						tagClass: asn1.Class.UNIVERSAL,
						type: asn1.Type.INTEGER,
						constructed: !1,
						optional: !0,
						capture: "keyLength"
					},
					{
						name: "PBES2Algorithms.params.prf",
						tagClass: asn1.Class.UNIVERSAL,
						type: asn1.Type.SEQUENCE,
						constructed: !0,
						optional: !0,
						value: [{
							name: "PBES2Algorithms.params.prf.algorithm",
							tagClass: asn1.Class.UNIVERSAL,
							type: asn1.Type.OID,
							constructed: !1,
							capture: "prfOid"
						}]
					}
				]
			}]
		}, {
			name: "PBES2Algorithms.encryptionScheme",
			tagClass: asn1.Class.UNIVERSAL,
			type: asn1.Type.SEQUENCE,
			constructed: !0,
			value: [{
				name: "PBES2Algorithms.encryptionScheme.oid",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.OID,
				constructed: !1,
				capture: "encOid"
			}, {
				name: "PBES2Algorithms.encryptionScheme.iv",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.OCTETSTRING,
				constructed: !1,
				capture: "encIv"
			}]
		}]
	}, pkcs12PbeParamsValidator = {
		name: "pkcs-12PbeParams",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		value: [{
			name: "pkcs-12PbeParams.salt",
			tagClass: asn1.Class.UNIVERSAL,
			type: asn1.Type.OCTETSTRING,
			constructed: !1,
			capture: "salt"
		}, {
			name: "pkcs-12PbeParams.iterations",
			tagClass: asn1.Class.UNIVERSAL,
			type: asn1.Type.INTEGER,
			constructed: !1,
			capture: "iterations"
		}]
	};
	pki.encryptPrivateKeyInfo = function(obj, password, options) {
		options ||= {}, options.saltSize = options.saltSize || 8, options.count = options.count || 2048, options.algorithm = options.algorithm || "aes128", options.prfAlgorithm = options.prfAlgorithm || "sha1";
		var salt = forge.random.getBytesSync(options.saltSize), count = options.count, countBytes = asn1.integerToDer(count), dkLen, encryptionAlgorithm, encryptedData;
		if (options.algorithm.indexOf("aes") === 0 || options.algorithm === "des") {
			var ivLen, encOid, cipherFn;
			switch (options.algorithm) {
				case "aes128":
					ivLen = dkLen = 16, encOid = oids["aes128-CBC"], cipherFn = forge.aes.createEncryptionCipher;
					break;
				case "aes192":
					dkLen = 24, ivLen = 16, encOid = oids["aes192-CBC"], cipherFn = forge.aes.createEncryptionCipher;
					break;
				case "aes256":
					dkLen = 32, ivLen = 16, encOid = oids["aes256-CBC"], cipherFn = forge.aes.createEncryptionCipher;
					break;
				case "des":
					ivLen = dkLen = 8, encOid = oids.desCBC, cipherFn = forge.des.createEncryptionCipher;
					break;
				default:
					var error = Error("Cannot encrypt private key. Unknown encryption algorithm.");
					throw error.algorithm = options.algorithm, error;
			}
			var prfAlgorithm = "hmacWith" + options.prfAlgorithm.toUpperCase(), md = prfAlgorithmToMessageDigest(prfAlgorithm), dk = forge.pkcs5.pbkdf2(password, salt, count, dkLen, md), iv = forge.random.getBytesSync(ivLen), cipher = cipherFn(dk);
			cipher.start(iv), cipher.update(asn1.toDer(obj)), cipher.finish(), encryptedData = cipher.output.getBytes();
			var params = createPbkdf2Params(salt, countBytes, dkLen, prfAlgorithm);
			encryptionAlgorithm = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(oids.pkcs5PBES2).getBytes()), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(oids.pkcs5PBKDF2).getBytes()), params]), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(encOid).getBytes()), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OCTETSTRING, !1, iv)])])]);
		} else if (options.algorithm === "3des") {
			dkLen = 24;
			var saltBytes = new forge.util.ByteBuffer(salt), dk = pki.pbe.generatePkcs12Key(password, saltBytes, 1, count, dkLen), iv = pki.pbe.generatePkcs12Key(password, saltBytes, 2, count, dkLen), cipher = forge.des.createEncryptionCipher(dk);
			cipher.start(iv), cipher.update(asn1.toDer(obj)), cipher.finish(), encryptedData = cipher.output.getBytes(), encryptionAlgorithm = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(oids["pbeWithSHAAnd3-KeyTripleDES-CBC"]).getBytes()), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OCTETSTRING, !1, salt), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, countBytes.getBytes())])]);
		} else {
			var error = Error("Cannot encrypt private key. Unknown encryption algorithm.");
			throw error.algorithm = options.algorithm, error;
		}
		return asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [encryptionAlgorithm, asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OCTETSTRING, !1, encryptedData)]);
	}, pki.decryptPrivateKeyInfo = function(obj, password) {
		var rval = null, capture = {}, errors = [];
		if (!asn1.validate(obj, encryptedPrivateKeyValidator, capture, errors)) {
			var error = Error("Cannot read encrypted private key. ASN.1 object is not a supported EncryptedPrivateKeyInfo.");
			throw error.errors = errors, error;
		}
		var oid = asn1.derToOid(capture.encryptionOid), cipher = pki.pbe.getCipher(oid, capture.encryptionParams, password), encrypted = forge.util.createBuffer(capture.encryptedData);
		return cipher.update(encrypted), cipher.finish() && (rval = asn1.fromDer(cipher.output)), rval;
	}, pki.encryptedPrivateKeyToPem = function(epki, maxline) {
		var msg = {
			type: "ENCRYPTED PRIVATE KEY",
			body: asn1.toDer(epki).getBytes()
		};
		return forge.pem.encode(msg, { maxline });
	}, pki.encryptedPrivateKeyFromPem = function(pem) {
		var msg = forge.pem.decode(pem)[0];
		if (msg.type !== "ENCRYPTED PRIVATE KEY") {
			var error = Error("Could not convert encrypted private key from PEM; PEM header type is \"ENCRYPTED PRIVATE KEY\".");
			throw error.headerType = msg.type, error;
		}
		if (msg.procType && msg.procType.type === "ENCRYPTED") throw Error("Could not convert encrypted private key from PEM; PEM is encrypted.");
		return asn1.fromDer(msg.body);
	}, pki.encryptRsaPrivateKey = function(rsaKey, password, options) {
		if (!(options ||= {}).legacy) {
			var rval = pki.wrapRsaPrivateKey(pki.privateKeyToAsn1(rsaKey));
			return rval = pki.encryptPrivateKeyInfo(rval, password, options), pki.encryptedPrivateKeyToPem(rval);
		}
		var algorithm, iv, dkLen, cipherFn;
		switch (options.algorithm) {
			case "aes128":
				algorithm = "AES-128-CBC", dkLen = 16, iv = forge.random.getBytesSync(16), cipherFn = forge.aes.createEncryptionCipher;
				break;
			case "aes192":
				algorithm = "AES-192-CBC", dkLen = 24, iv = forge.random.getBytesSync(16), cipherFn = forge.aes.createEncryptionCipher;
				break;
			case "aes256":
				algorithm = "AES-256-CBC", dkLen = 32, iv = forge.random.getBytesSync(16), cipherFn = forge.aes.createEncryptionCipher;
				break;
			case "3des":
				algorithm = "DES-EDE3-CBC", dkLen = 24, iv = forge.random.getBytesSync(8), cipherFn = forge.des.createEncryptionCipher;
				break;
			case "des":
				algorithm = "DES-CBC", dkLen = 8, iv = forge.random.getBytesSync(8), cipherFn = forge.des.createEncryptionCipher;
				break;
			default:
				var error = Error("Could not encrypt RSA private key; unsupported encryption algorithm \"" + options.algorithm + "\".");
				throw error.algorithm = options.algorithm, error;
		}
		var dk = forge.pbe.opensslDeriveBytes(password, iv.substr(0, 8), dkLen), cipher = cipherFn(dk);
		cipher.start(iv), cipher.update(asn1.toDer(pki.privateKeyToAsn1(rsaKey))), cipher.finish();
		var msg = {
			type: "RSA PRIVATE KEY",
			procType: {
				version: "4",
				type: "ENCRYPTED"
			},
			dekInfo: {
				algorithm,
				parameters: forge.util.bytesToHex(iv).toUpperCase()
			},
			body: cipher.output.getBytes()
		};
		return forge.pem.encode(msg);
	}, pki.decryptRsaPrivateKey = function(pem, password) {
		var rval = null, msg = forge.pem.decode(pem)[0];
		if (msg.type !== "ENCRYPTED PRIVATE KEY" && msg.type !== "PRIVATE KEY" && msg.type !== "RSA PRIVATE KEY") {
			var error = Error("Could not convert private key from PEM; PEM header type is not \"ENCRYPTED PRIVATE KEY\", \"PRIVATE KEY\", or \"RSA PRIVATE KEY\".");
			throw error.headerType = error, error;
		}
		if (msg.procType && msg.procType.type === "ENCRYPTED") {
			var dkLen, cipherFn;
			switch (msg.dekInfo.algorithm) {
				case "DES-CBC":
					dkLen = 8, cipherFn = forge.des.createDecryptionCipher;
					break;
				case "DES-EDE3-CBC":
					dkLen = 24, cipherFn = forge.des.createDecryptionCipher;
					break;
				case "AES-128-CBC":
					dkLen = 16, cipherFn = forge.aes.createDecryptionCipher;
					break;
				case "AES-192-CBC":
					dkLen = 24, cipherFn = forge.aes.createDecryptionCipher;
					break;
				case "AES-256-CBC":
					dkLen = 32, cipherFn = forge.aes.createDecryptionCipher;
					break;
				case "RC2-40-CBC":
					dkLen = 5, cipherFn = function(key) {
						return forge.rc2.createDecryptionCipher(key, 40);
					};
					break;
				case "RC2-64-CBC":
					dkLen = 8, cipherFn = function(key) {
						return forge.rc2.createDecryptionCipher(key, 64);
					};
					break;
				case "RC2-128-CBC":
					dkLen = 16, cipherFn = function(key) {
						return forge.rc2.createDecryptionCipher(key, 128);
					};
					break;
				default:
					var error = Error("Could not decrypt private key; unsupported encryption algorithm \"" + msg.dekInfo.algorithm + "\".");
					throw error.algorithm = msg.dekInfo.algorithm, error;
			}
			var iv = forge.util.hexToBytes(msg.dekInfo.parameters), dk = forge.pbe.opensslDeriveBytes(password, iv.substr(0, 8), dkLen), cipher = cipherFn(dk);
			if (cipher.start(iv), cipher.update(forge.util.createBuffer(msg.body)), cipher.finish()) rval = cipher.output.getBytes();
			else return rval;
		} else rval = msg.body;
		return (rval = msg.type === "ENCRYPTED PRIVATE KEY" ? pki.decryptPrivateKeyInfo(asn1.fromDer(rval), password) : asn1.fromDer(rval)) !== null && (rval = pki.privateKeyFromAsn1(rval)), rval;
	}, pki.pbe.generatePkcs12Key = function(password, salt, id, iter, n, md) {
		var j, l;
		if (!(iter >= 1)) throw Error("PKCS#12 key derivation iteration count must be >= 1.");
		if (md == null) {
			if (!("sha1" in forge.md)) throw Error("\"sha1\" hash algorithm unavailable.");
			md = forge.md.sha1.create();
		}
		var u = md.digestLength, v = md.blockLength, result = new forge.util.ByteBuffer(), passBuf = new forge.util.ByteBuffer();
		if (password != null) {
			for (l = 0; l < password.length; l++) passBuf.putInt16(password.charCodeAt(l));
			passBuf.putInt16(0);
		}
		var p = passBuf.length(), s = salt.length(), D = new forge.util.ByteBuffer();
		D.fillWithByte(id, v);
		var Slen = v * Math.ceil(s / v), S = new forge.util.ByteBuffer();
		for (l = 0; l < Slen; l++) S.putByte(salt.at(l % s));
		var Plen = v * Math.ceil(p / v), P = new forge.util.ByteBuffer();
		for (l = 0; l < Plen; l++) P.putByte(passBuf.at(l % p));
		var I = S;
		I.putBuffer(P);
		for (var c = Math.ceil(n / u), i = 1; i <= c; i++) {
			var buf = new forge.util.ByteBuffer();
			buf.putBytes(D.bytes()), buf.putBytes(I.bytes());
			for (var round = 0; round < iter; round++) md.start(), md.update(buf.getBytes()), buf = md.digest();
			var B = new forge.util.ByteBuffer();
			for (l = 0; l < v; l++) B.putByte(buf.at(l % u));
			var k = Math.ceil(s / v) + Math.ceil(p / v), Inew = new forge.util.ByteBuffer();
			for (j = 0; j < k; j++) {
				var chunk = new forge.util.ByteBuffer(I.getBytes(v)), x = 511;
				for (l = B.length() - 1; l >= 0; l--) x >>= 8, x += B.at(l) + chunk.at(l), chunk.setAt(l, x & 255);
				Inew.putBuffer(chunk);
			}
			I = Inew, result.putBuffer(buf);
		}
		return result.truncate(result.length() - n), result;
	}, pki.pbe.getCipher = function(oid, params, password) {
		switch (oid) {
			case pki.oids.pkcs5PBES2: return pki.pbe.getCipherForPBES2(oid, params, password);
			case pki.oids["pbeWithSHAAnd3-KeyTripleDES-CBC"]:
			case pki.oids["pbewithSHAAnd40BitRC2-CBC"]: return pki.pbe.getCipherForPKCS12PBE(oid, params, password);
			default:
				var error = Error("Cannot read encrypted PBE data block. Unsupported OID.");
				throw error.oid = oid, error.supportedOids = [
					"pkcs5PBES2",
					"pbeWithSHAAnd3-KeyTripleDES-CBC",
					"pbewithSHAAnd40BitRC2-CBC"
				], error;
		}
	}, pki.pbe.getCipherForPBES2 = function(oid, params, password) {
		var capture = {}, errors = [];
		if (!asn1.validate(params, PBES2AlgorithmsValidator, capture, errors)) {
			var error = Error("Cannot read password-based-encryption algorithm parameters. ASN.1 object is not a supported EncryptedPrivateKeyInfo.");
			throw error.errors = errors, error;
		}
		if ((oid = asn1.derToOid(capture.kdfOid)) !== pki.oids.pkcs5PBKDF2) {
			var error = Error("Cannot read encrypted private key. Unsupported key derivation function OID.");
			throw error.oid = oid, error.supportedOids = ["pkcs5PBKDF2"], error;
		}
		if ((oid = asn1.derToOid(capture.encOid)) !== pki.oids["aes128-CBC"] && oid !== pki.oids["aes192-CBC"] && oid !== pki.oids["aes256-CBC"] && oid !== pki.oids["des-EDE3-CBC"] && oid !== pki.oids.desCBC) {
			var error = Error("Cannot read encrypted private key. Unsupported encryption scheme OID.");
			throw error.oid = oid, error.supportedOids = [
				"aes128-CBC",
				"aes192-CBC",
				"aes256-CBC",
				"des-EDE3-CBC",
				"desCBC"
			], error;
		}
		var salt = capture.kdfSalt, count = forge.util.createBuffer(capture.kdfIterationCount);
		count = count.getInt(count.length() << 3), _checkMaxIterations(count, "PBES2");
		var dkLen, cipherFn;
		switch (pki.oids[oid]) {
			case "aes128-CBC":
				dkLen = 16, cipherFn = forge.aes.createDecryptionCipher;
				break;
			case "aes192-CBC":
				dkLen = 24, cipherFn = forge.aes.createDecryptionCipher;
				break;
			case "aes256-CBC":
				dkLen = 32, cipherFn = forge.aes.createDecryptionCipher;
				break;
			case "des-EDE3-CBC":
				dkLen = 24, cipherFn = forge.des.createDecryptionCipher;
				break;
			case "desCBC": dkLen = 8, cipherFn = forge.des.createDecryptionCipher;
		}
		var md = prfOidToMessageDigest(capture.prfOid), dk = forge.pkcs5.pbkdf2(password, salt, count, dkLen, md), iv = capture.encIv, cipher = cipherFn(dk);
		return cipher.start(iv), cipher;
	}, pki.pbe.getCipherForPKCS12PBE = function(oid, params, password) {
		var capture = {}, errors = [];
		if (!asn1.validate(params, pkcs12PbeParamsValidator, capture, errors)) {
			var error = Error("Cannot read password-based-encryption algorithm parameters. ASN.1 object is not a supported EncryptedPrivateKeyInfo.");
			throw error.errors = errors, error;
		}
		var salt = forge.util.createBuffer(capture.salt), count = forge.util.createBuffer(capture.iterations);
		count = count.getInt(count.length() << 3), _checkMaxIterations(count, "PKCS#12 PBE");
		var dkLen, dIvLen, cipherFn;
		switch (oid) {
			case pki.oids["pbeWithSHAAnd3-KeyTripleDES-CBC"]:
				dkLen = 24, dIvLen = 8, cipherFn = forge.des.startDecrypting;
				break;
			case pki.oids["pbewithSHAAnd40BitRC2-CBC"]:
				dkLen = 5, dIvLen = 8, cipherFn = function(key, iv) {
					var cipher = forge.rc2.createDecryptionCipher(key, 40);
					return cipher.start(iv, null), cipher;
				};
				break;
			default:
				var error = Error("Cannot read PKCS #12 PBE data block. Unsupported OID.");
				throw error.oid = oid, error;
		}
		var md = prfOidToMessageDigest(capture.prfOid), key = pki.pbe.generatePkcs12Key(password, salt, 1, count, dkLen, md);
		md.start();
		var iv = pki.pbe.generatePkcs12Key(password, salt, 2, count, dIvLen, md);
		return cipherFn(key, iv);
	}, pki.pbe.opensslDeriveBytes = function(password, salt, dkLen, md) {
		if (md == null) {
			if (!("md5" in forge.md)) throw Error("\"md5\" hash algorithm unavailable.");
			md = forge.md.md5.create();
		}
		salt === null && (salt = "");
		for (var digests = [hash(md, password + salt)], length = 16, i = 1; length < dkLen; ++i, length += 16) digests.push(hash(md, digests[i - 1] + password + salt));
		return digests.join("").substr(0, dkLen);
	};
	function hash(md, bytes) {
		return md.start().update(bytes).digest().getBytes();
	}
	function prfOidToMessageDigest(prfOid) {
		var prfAlgorithm;
		if (!prfOid) prfAlgorithm = "hmacWithSHA1";
		else if (!(prfAlgorithm = pki.oids[asn1.derToOid(prfOid)])) {
			var error = Error("Unsupported PRF OID.");
			throw error.oid = prfOid, error.supported = [
				"hmacWithSHA1",
				"hmacWithSHA224",
				"hmacWithSHA256",
				"hmacWithSHA384",
				"hmacWithSHA512"
			], error;
		}
		return prfAlgorithmToMessageDigest(prfAlgorithm);
	}
	function prfAlgorithmToMessageDigest(prfAlgorithm) {
		var factory = forge.md;
		switch (prfAlgorithm) {
			case "hmacWithSHA224": factory = forge.md.sha512;
			case "hmacWithSHA1":
			case "hmacWithSHA256":
			case "hmacWithSHA384":
			case "hmacWithSHA512":
				prfAlgorithm = prfAlgorithm.substr(8).toLowerCase();
				break;
			default:
				var error = Error("Unsupported PRF algorithm.");
				throw error.algorithm = prfAlgorithm, error.supported = [
					"hmacWithSHA1",
					"hmacWithSHA224",
					"hmacWithSHA256",
					"hmacWithSHA384",
					"hmacWithSHA512"
				], error;
		}
		if (!factory || !(prfAlgorithm in factory)) throw Error("Unknown hash algorithm: " + prfAlgorithm);
		return factory[prfAlgorithm].create();
	}
	function createPbkdf2Params(salt, countBytes, dkLen, prfAlgorithm) {
		var params = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OCTETSTRING, !1, salt), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, countBytes.getBytes())]);
		return prfAlgorithm !== "hmacWithSHA1" && params.value.push(asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, forge.util.hexToBytes(dkLen.toString(16))), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(pki.oids[prfAlgorithm]).getBytes()), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.NULL, !1, "")])), params;
	}
})), require_pkcs7asn1 = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_asn1(), require_util();
	var asn1 = forge.asn1, p7v = module.exports = forge.pkcs7asn1 = forge.pkcs7asn1 || {};
	forge.pkcs7 = forge.pkcs7 || {}, forge.pkcs7.asn1 = p7v;
	var contentInfoValidator = {
		name: "ContentInfo",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		value: [{
			name: "ContentInfo.ContentType",
			tagClass: asn1.Class.UNIVERSAL,
			type: asn1.Type.OID,
			constructed: !1,
			capture: "contentType"
		}, {
			name: "ContentInfo.content",
			tagClass: asn1.Class.CONTEXT_SPECIFIC,
			type: 0,
			constructed: !0,
			optional: !0,
			captureAsn1: "content"
		}]
	};
	p7v.contentInfoValidator = contentInfoValidator;
	var encryptedContentInfoValidator = {
		name: "EncryptedContentInfo",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		value: [
			{
				name: "EncryptedContentInfo.contentType",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.OID,
				constructed: !1,
				capture: "contentType"
			},
			{
				name: "EncryptedContentInfo.contentEncryptionAlgorithm",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.SEQUENCE,
				constructed: !0,
				value: [{
					name: "EncryptedContentInfo.contentEncryptionAlgorithm.algorithm",
					tagClass: asn1.Class.UNIVERSAL,
					type: asn1.Type.OID,
					constructed: !1,
					capture: "encAlgorithm"
				}, {
					name: "EncryptedContentInfo.contentEncryptionAlgorithm.parameter",
					tagClass: asn1.Class.UNIVERSAL,
					captureAsn1: "encParameter"
				}]
			},
			{
				name: "EncryptedContentInfo.encryptedContent",
				tagClass: asn1.Class.CONTEXT_SPECIFIC,
				type: 0,
				capture: "encryptedContent",
				captureAsn1: "encryptedContentAsn1"
			}
		]
	};
	p7v.envelopedDataValidator = {
		name: "EnvelopedData",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		value: [{
			name: "EnvelopedData.Version",
			tagClass: asn1.Class.UNIVERSAL,
			type: asn1.Type.INTEGER,
			constructed: !1,
			capture: "version"
		}, {
			name: "EnvelopedData.RecipientInfos",
			tagClass: asn1.Class.UNIVERSAL,
			type: asn1.Type.SET,
			constructed: !0,
			captureAsn1: "recipientInfos"
		}].concat(encryptedContentInfoValidator)
	}, p7v.encryptedDataValidator = {
		name: "EncryptedData",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		value: [{
			name: "EncryptedData.Version",
			tagClass: asn1.Class.UNIVERSAL,
			type: asn1.Type.INTEGER,
			constructed: !1,
			capture: "version"
		}].concat(encryptedContentInfoValidator)
	};
	var signerValidator = {
		name: "SignerInfo",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		value: [
			{
				name: "SignerInfo.version",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.INTEGER,
				constructed: !1
			},
			{
				name: "SignerInfo.issuerAndSerialNumber",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.SEQUENCE,
				constructed: !0,
				value: [{
					name: "SignerInfo.issuerAndSerialNumber.issuer",
					tagClass: asn1.Class.UNIVERSAL,
					type: asn1.Type.SEQUENCE,
					constructed: !0,
					captureAsn1: "issuer"
				}, {
					name: "SignerInfo.issuerAndSerialNumber.serialNumber",
					tagClass: asn1.Class.UNIVERSAL,
					type: asn1.Type.INTEGER,
					constructed: !1,
					capture: "serial"
				}]
			},
			{
				name: "SignerInfo.digestAlgorithm",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.SEQUENCE,
				constructed: !0,
				value: [{
					name: "SignerInfo.digestAlgorithm.algorithm",
					tagClass: asn1.Class.UNIVERSAL,
					type: asn1.Type.OID,
					constructed: !1,
					capture: "digestAlgorithm"
				}, {
					name: "SignerInfo.digestAlgorithm.parameter",
					tagClass: asn1.Class.UNIVERSAL,
					constructed: !1,
					captureAsn1: "digestParameter",
					optional: !0
				}]
			},
			{
				name: "SignerInfo.authenticatedAttributes",
				tagClass: asn1.Class.CONTEXT_SPECIFIC,
				type: 0,
				constructed: !0,
				optional: !0,
				capture: "authenticatedAttributes"
			},
			{
				name: "SignerInfo.digestEncryptionAlgorithm",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.SEQUENCE,
				constructed: !0,
				capture: "signatureAlgorithm"
			},
			{
				name: "SignerInfo.encryptedDigest",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.OCTETSTRING,
				constructed: !1,
				capture: "signature"
			},
			{
				name: "SignerInfo.unauthenticatedAttributes",
				tagClass: asn1.Class.CONTEXT_SPECIFIC,
				type: 1,
				constructed: !0,
				optional: !0,
				capture: "unauthenticatedAttributes"
			}
		]
	};
	p7v.signedDataValidator = {
		name: "SignedData",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		value: [
			{
				name: "SignedData.Version",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.INTEGER,
				constructed: !1,
				capture: "version"
			},
			{
				name: "SignedData.DigestAlgorithms",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.SET,
				constructed: !0,
				captureAsn1: "digestAlgorithms"
			},
			contentInfoValidator,
			{
				name: "SignedData.Certificates",
				tagClass: asn1.Class.CONTEXT_SPECIFIC,
				type: 0,
				optional: !0,
				captureAsn1: "certificates"
			},
			{
				name: "SignedData.CertificateRevocationLists",
				tagClass: asn1.Class.CONTEXT_SPECIFIC,
				type: 1,
				optional: !0,
				captureAsn1: "crls"
			},
			{
				name: "SignedData.SignerInfos",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.SET,
				capture: "signerInfos",
				optional: !0,
				value: [signerValidator]
			}
		]
	}, p7v.recipientInfoValidator = {
		name: "RecipientInfo",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		value: [
			{
				name: "RecipientInfo.version",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.INTEGER,
				constructed: !1,
				capture: "version"
			},
			{
				name: "RecipientInfo.issuerAndSerial",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.SEQUENCE,
				constructed: !0,
				value: [{
					name: "RecipientInfo.issuerAndSerial.issuer",
					tagClass: asn1.Class.UNIVERSAL,
					type: asn1.Type.SEQUENCE,
					constructed: !0,
					captureAsn1: "issuer"
				}, {
					name: "RecipientInfo.issuerAndSerial.serialNumber",
					tagClass: asn1.Class.UNIVERSAL,
					type: asn1.Type.INTEGER,
					constructed: !1,
					capture: "serial"
				}]
			},
			{
				name: "RecipientInfo.keyEncryptionAlgorithm",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.SEQUENCE,
				constructed: !0,
				value: [{
					name: "RecipientInfo.keyEncryptionAlgorithm.algorithm",
					tagClass: asn1.Class.UNIVERSAL,
					type: asn1.Type.OID,
					constructed: !1,
					capture: "encAlgorithm"
				}, {
					name: "RecipientInfo.keyEncryptionAlgorithm.parameter",
					tagClass: asn1.Class.UNIVERSAL,
					constructed: !1,
					captureAsn1: "encParameter",
					optional: !0
				}]
			},
			{
				name: "RecipientInfo.encryptedKey",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.OCTETSTRING,
				constructed: !1,
				capture: "encKey"
			}
		]
	};
})), require_mgf1 = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_util(), forge.mgf = forge.mgf || {};
	var mgf1 = module.exports = forge.mgf.mgf1 = forge.mgf1 = forge.mgf1 || {};
	mgf1.create = function(md) {
		return { generate: function(seed, maskLen) {
			for (var t = new forge.util.ByteBuffer(), len = Math.ceil(maskLen / md.digestLength), i = 0; i < len; i++) {
				var c = new forge.util.ByteBuffer();
				c.putInt32(i), md.start(), md.update(seed + c.getBytes()), t.putBuffer(md.digest());
			}
			return t.truncate(t.length() - maskLen), t.getBytes();
		} };
	};
})), require_mgf = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_mgf1(), module.exports = forge.mgf = forge.mgf || {}, forge.mgf.mgf1 = forge.mgf1;
})), require_pss = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_random(), require_util();
	var pss = module.exports = forge.pss = forge.pss || {};
	pss.create = function(options) {
		arguments.length === 3 && (options = {
			md: arguments[0],
			mgf: arguments[1],
			saltLength: arguments[2]
		});
		var hash = options.md, mgf = options.mgf, hLen = hash.digestLength, salt_ = options.salt || null;
		typeof salt_ == "string" && (salt_ = forge.util.createBuffer(salt_));
		var sLen;
		if ("saltLength" in options) sLen = options.saltLength;
		else if (salt_ !== null) sLen = salt_.length();
		else throw Error("Salt length not specified or specific salt not given.");
		if (salt_ !== null && salt_.length() !== sLen) throw Error("Given salt length does not match length of given salt.");
		var prng = options.prng || forge.random, pssobj = {};
		return pssobj.encode = function(md, modBits) {
			var i, emBits = modBits - 1, emLen = Math.ceil(emBits / 8), mHash = md.digest().getBytes();
			if (emLen < hLen + sLen + 2) throw Error("Message is too long to encrypt.");
			var salt = salt_ === null ? prng.getBytesSync(sLen) : salt_.bytes(), m_ = new forge.util.ByteBuffer();
			m_.fillWithByte(0, 8), m_.putBytes(mHash), m_.putBytes(salt), hash.start(), hash.update(m_.getBytes());
			var h = hash.digest().getBytes(), ps = new forge.util.ByteBuffer();
			ps.fillWithByte(0, emLen - sLen - hLen - 2), ps.putByte(1), ps.putBytes(salt);
			var db = ps.getBytes(), maskLen = emLen - hLen - 1, dbMask = mgf.generate(h, maskLen), maskedDB = "";
			for (i = 0; i < maskLen; i++) maskedDB += String.fromCharCode(db.charCodeAt(i) ^ dbMask.charCodeAt(i));
			var mask = 65280 >> 8 * emLen - emBits & 255;
			return (maskedDB = String.fromCharCode(maskedDB.charCodeAt(0) & ~mask) + maskedDB.substr(1)) + h + "¼";
		}, pssobj.verify = function(mHash, em, modBits) {
			var i, emBits = modBits - 1, emLen = Math.ceil(emBits / 8);
			if (em = em.substr(-emLen), emLen < hLen + sLen + 2) throw Error("Inconsistent parameters to PSS signature verification.");
			if (em.charCodeAt(emLen - 1) !== 188) throw Error("Encoded message does not end in 0xBC.");
			var maskLen = emLen - hLen - 1, maskedDB = em.substr(0, maskLen), h = em.substr(maskLen, hLen), mask = 65280 >> 8 * emLen - emBits & 255;
			if ((maskedDB.charCodeAt(0) & mask) !== 0) throw Error("Bits beyond keysize not zero as expected.");
			var dbMask = mgf.generate(h, maskLen), db = "";
			for (i = 0; i < maskLen; i++) db += String.fromCharCode(maskedDB.charCodeAt(i) ^ dbMask.charCodeAt(i));
			db = String.fromCharCode(db.charCodeAt(0) & ~mask) + db.substr(1);
			var checkLen = emLen - hLen - sLen - 2;
			for (i = 0; i < checkLen; i++) if (db.charCodeAt(i) !== 0) throw Error("Leftmost octets not zero as expected");
			if (db.charCodeAt(checkLen) !== 1) throw Error("Inconsistent PSS signature, 0x01 marker not found");
			var salt = db.substr(db.length - sLen), m_ = new forge.util.ByteBuffer();
			return m_.fillWithByte(0, 8), m_.putBytes(mHash), m_.putBytes(salt), hash.start(), hash.update(m_.getBytes()), h === hash.digest().getBytes();
		}, pssobj;
	};
})), require_x509 = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_aes(), require_asn1(), require_des(), require_md(), require_mgf(), require_oids(), require_pem(), require_pss(), require_rsa(), require_util();
	var asn1 = forge.asn1, pki = module.exports = forge.pki = forge.pki || {}, oids = pki.oids, _shortNames = {};
	_shortNames.CN = oids.commonName, _shortNames.commonName = "CN", _shortNames.C = oids.countryName, _shortNames.countryName = "C", _shortNames.L = oids.localityName, _shortNames.localityName = "L", _shortNames.ST = oids.stateOrProvinceName, _shortNames.stateOrProvinceName = "ST", _shortNames.O = oids.organizationName, _shortNames.organizationName = "O", _shortNames.OU = oids.organizationalUnitName, _shortNames.organizationalUnitName = "OU", _shortNames.E = oids.emailAddress, _shortNames.emailAddress = "E";
	var publicKeyValidator = forge.pki.rsa.publicKeyValidator, x509CertificateValidator = {
		name: "Certificate",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		value: [
			{
				name: "Certificate.TBSCertificate",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.SEQUENCE,
				constructed: !0,
				captureAsn1: "tbsCertificate",
				value: [
					{
						name: "Certificate.TBSCertificate.version",
						tagClass: asn1.Class.CONTEXT_SPECIFIC,
						type: 0,
						constructed: !0,
						optional: !0,
						value: [{
							name: "Certificate.TBSCertificate.version.integer",
							tagClass: asn1.Class.UNIVERSAL,
							type: asn1.Type.INTEGER,
							constructed: !1,
							capture: "certVersion"
						}]
					},
					{
						name: "Certificate.TBSCertificate.serialNumber",
						tagClass: asn1.Class.UNIVERSAL,
						type: asn1.Type.INTEGER,
						constructed: !1,
						capture: "certSerialNumber"
					},
					{
						name: "Certificate.TBSCertificate.signature",
						tagClass: asn1.Class.UNIVERSAL,
						type: asn1.Type.SEQUENCE,
						constructed: !0,
						value: [{
							name: "Certificate.TBSCertificate.signature.algorithm",
							tagClass: asn1.Class.UNIVERSAL,
							type: asn1.Type.OID,
							constructed: !1,
							capture: "certinfoSignatureOid"
						}, {
							name: "Certificate.TBSCertificate.signature.parameters",
							tagClass: asn1.Class.UNIVERSAL,
							optional: !0,
							captureAsn1: "certinfoSignatureParams"
						}]
					},
					{
						name: "Certificate.TBSCertificate.issuer",
						tagClass: asn1.Class.UNIVERSAL,
						type: asn1.Type.SEQUENCE,
						constructed: !0,
						captureAsn1: "certIssuer"
					},
					{
						name: "Certificate.TBSCertificate.validity",
						tagClass: asn1.Class.UNIVERSAL,
						type: asn1.Type.SEQUENCE,
						constructed: !0,
						value: [
							{
								name: "Certificate.TBSCertificate.validity.notBefore (utc)",
								tagClass: asn1.Class.UNIVERSAL,
								type: asn1.Type.UTCTIME,
								constructed: !1,
								optional: !0,
								capture: "certValidity1UTCTime"
							},
							{
								name: "Certificate.TBSCertificate.validity.notBefore (generalized)",
								tagClass: asn1.Class.UNIVERSAL,
								type: asn1.Type.GENERALIZEDTIME,
								constructed: !1,
								optional: !0,
								capture: "certValidity2GeneralizedTime"
							},
							{
								name: "Certificate.TBSCertificate.validity.notAfter (utc)",
								tagClass: asn1.Class.UNIVERSAL,
								type: asn1.Type.UTCTIME,
								constructed: !1,
								optional: !0,
								capture: "certValidity3UTCTime"
							},
							{
								name: "Certificate.TBSCertificate.validity.notAfter (generalized)",
								tagClass: asn1.Class.UNIVERSAL,
								type: asn1.Type.GENERALIZEDTIME,
								constructed: !1,
								optional: !0,
								capture: "certValidity4GeneralizedTime"
							}
						]
					},
					{
						name: "Certificate.TBSCertificate.subject",
						tagClass: asn1.Class.UNIVERSAL,
						type: asn1.Type.SEQUENCE,
						constructed: !0,
						captureAsn1: "certSubject"
					},
					publicKeyValidator,
					{
						name: "Certificate.TBSCertificate.issuerUniqueID",
						tagClass: asn1.Class.CONTEXT_SPECIFIC,
						type: 1,
						constructed: !0,
						optional: !0,
						value: [{
							name: "Certificate.TBSCertificate.issuerUniqueID.id",
							tagClass: asn1.Class.UNIVERSAL,
							type: asn1.Type.BITSTRING,
							constructed: !1,
							captureBitStringValue: "certIssuerUniqueId"
						}]
					},
					{
						name: "Certificate.TBSCertificate.subjectUniqueID",
						tagClass: asn1.Class.CONTEXT_SPECIFIC,
						type: 2,
						constructed: !0,
						optional: !0,
						value: [{
							name: "Certificate.TBSCertificate.subjectUniqueID.id",
							tagClass: asn1.Class.UNIVERSAL,
							type: asn1.Type.BITSTRING,
							constructed: !1,
							captureBitStringValue: "certSubjectUniqueId"
						}]
					},
					{
						name: "Certificate.TBSCertificate.extensions",
						tagClass: asn1.Class.CONTEXT_SPECIFIC,
						type: 3,
						constructed: !0,
						captureAsn1: "certExtensions",
						optional: !0
					}
				]
			},
			{
				name: "Certificate.signatureAlgorithm",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.SEQUENCE,
				constructed: !0,
				value: [{
					name: "Certificate.signatureAlgorithm.algorithm",
					tagClass: asn1.Class.UNIVERSAL,
					type: asn1.Type.OID,
					constructed: !1,
					capture: "certSignatureOid"
				}, {
					name: "Certificate.TBSCertificate.signature.parameters",
					tagClass: asn1.Class.UNIVERSAL,
					optional: !0,
					captureAsn1: "certSignatureParams"
				}]
			},
			{
				name: "Certificate.signatureValue",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.BITSTRING,
				constructed: !1,
				captureBitStringValue: "certSignature"
			}
		]
	}, rsassaPssParameterValidator = {
		name: "rsapss",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		value: [
			{
				name: "rsapss.hashAlgorithm",
				tagClass: asn1.Class.CONTEXT_SPECIFIC,
				type: 0,
				constructed: !0,
				value: [{
					name: "rsapss.hashAlgorithm.AlgorithmIdentifier",
					tagClass: asn1.Class.UNIVERSAL,
					type: asn1.Class.SEQUENCE,
					constructed: !0,
					optional: !0,
					value: [{
						name: "rsapss.hashAlgorithm.AlgorithmIdentifier.algorithm",
						tagClass: asn1.Class.UNIVERSAL,
						type: asn1.Type.OID,
						constructed: !1,
						capture: "hashOid"
					}]
				}]
			},
			{
				name: "rsapss.maskGenAlgorithm",
				tagClass: asn1.Class.CONTEXT_SPECIFIC,
				type: 1,
				constructed: !0,
				value: [{
					name: "rsapss.maskGenAlgorithm.AlgorithmIdentifier",
					tagClass: asn1.Class.UNIVERSAL,
					type: asn1.Class.SEQUENCE,
					constructed: !0,
					optional: !0,
					value: [{
						name: "rsapss.maskGenAlgorithm.AlgorithmIdentifier.algorithm",
						tagClass: asn1.Class.UNIVERSAL,
						type: asn1.Type.OID,
						constructed: !1,
						capture: "maskGenOid"
					}, {
						name: "rsapss.maskGenAlgorithm.AlgorithmIdentifier.params",
						tagClass: asn1.Class.UNIVERSAL,
						type: asn1.Type.SEQUENCE,
						constructed: !0,
						value: [{
							name: "rsapss.maskGenAlgorithm.AlgorithmIdentifier.params.algorithm",
							tagClass: asn1.Class.UNIVERSAL,
							type: asn1.Type.OID,
							constructed: !1,
							capture: "maskGenHashOid"
						}]
					}]
				}]
			},
			{
				name: "rsapss.saltLength",
				tagClass: asn1.Class.CONTEXT_SPECIFIC,
				type: 2,
				optional: !0,
				value: [{
					name: "rsapss.saltLength.saltLength",
					tagClass: asn1.Class.UNIVERSAL,
					type: asn1.Class.INTEGER,
					constructed: !1,
					capture: "saltLength"
				}]
			},
			{
				name: "rsapss.trailerField",
				tagClass: asn1.Class.CONTEXT_SPECIFIC,
				type: 3,
				optional: !0,
				value: [{
					name: "rsapss.trailer.trailer",
					tagClass: asn1.Class.UNIVERSAL,
					type: asn1.Class.INTEGER,
					constructed: !1,
					capture: "trailer"
				}]
			}
		]
	}, certificationRequestInfoValidator = {
		name: "CertificationRequestInfo",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		captureAsn1: "certificationRequestInfo",
		value: [
			{
				name: "CertificationRequestInfo.integer",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.INTEGER,
				constructed: !1,
				capture: "certificationRequestInfoVersion"
			},
			{
				name: "CertificationRequestInfo.subject",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.SEQUENCE,
				constructed: !0,
				captureAsn1: "certificationRequestInfoSubject"
			},
			publicKeyValidator,
			{
				name: "CertificationRequestInfo.attributes",
				tagClass: asn1.Class.CONTEXT_SPECIFIC,
				type: 0,
				constructed: !0,
				optional: !0,
				capture: "certificationRequestInfoAttributes",
				value: [{
					name: "CertificationRequestInfo.attributes",
					tagClass: asn1.Class.UNIVERSAL,
					type: asn1.Type.SEQUENCE,
					constructed: !0,
					value: [{
						name: "CertificationRequestInfo.attributes.type",
						tagClass: asn1.Class.UNIVERSAL,
						type: asn1.Type.OID,
						constructed: !1
					}, {
						name: "CertificationRequestInfo.attributes.value",
						tagClass: asn1.Class.UNIVERSAL,
						type: asn1.Type.SET,
						constructed: !0
					}]
				}]
			}
		]
	}, certificationRequestValidator = {
		name: "CertificationRequest",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		captureAsn1: "csr",
		value: [
			certificationRequestInfoValidator,
			{
				name: "CertificationRequest.signatureAlgorithm",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.SEQUENCE,
				constructed: !0,
				value: [{
					name: "CertificationRequest.signatureAlgorithm.algorithm",
					tagClass: asn1.Class.UNIVERSAL,
					type: asn1.Type.OID,
					constructed: !1,
					capture: "csrSignatureOid"
				}, {
					name: "CertificationRequest.signatureAlgorithm.parameters",
					tagClass: asn1.Class.UNIVERSAL,
					optional: !0,
					captureAsn1: "csrSignatureParams"
				}]
			},
			{
				name: "CertificationRequest.signature",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.BITSTRING,
				constructed: !1,
				captureBitStringValue: "csrSignature"
			}
		]
	};
	pki.RDNAttributesAsArray = function(rdn, md) {
		for (var rval = [], set, attr, obj, si = 0; si < rdn.value.length; ++si) {
			set = rdn.value[si];
			for (var i = 0; i < set.value.length; ++i) obj = {}, attr = set.value[i], obj.type = asn1.derToOid(attr.value[0].value), obj.value = attr.value[1].value, obj.valueTagClass = attr.value[1].type, obj.type in oids && (obj.name = oids[obj.type], obj.name in _shortNames && (obj.shortName = _shortNames[obj.name])), md && (md.update(obj.type), md.update(obj.value)), rval.push(obj);
		}
		return rval;
	}, pki.CRIAttributesAsArray = function(attributes) {
		for (var rval = [], si = 0; si < attributes.length; ++si) for (var seq = attributes[si], type = asn1.derToOid(seq.value[0].value), values = seq.value[1].value, vi = 0; vi < values.length; ++vi) {
			var obj = {};
			if (obj.type = type, obj.value = values[vi].value, obj.valueTagClass = values[vi].type, obj.type in oids && (obj.name = oids[obj.type], obj.name in _shortNames && (obj.shortName = _shortNames[obj.name])), obj.type === oids.extensionRequest) {
				obj.extensions = [];
				for (var ei = 0; ei < obj.value.length; ++ei) obj.extensions.push(pki.certificateExtensionFromAsn1(obj.value[ei]));
			}
			rval.push(obj);
		}
		return rval;
	};
	function _getAttribute(obj, options) {
		typeof options == "string" && (options = { shortName: options });
		for (var rval = null, attr, i = 0; rval === null && i < obj.attributes.length; ++i) attr = obj.attributes[i], (options.type && options.type === attr.type || options.name && options.name === attr.name || options.shortName && options.shortName === attr.shortName) && (rval = attr);
		return rval;
	}
	var _readSignatureParameters = function(oid, obj, fillDefaults) {
		var params = {};
		if (oid !== oids["RSASSA-PSS"]) return params;
		fillDefaults && (params = {
			hash: { algorithmOid: oids.sha1 },
			mgf: {
				algorithmOid: oids.mgf1,
				hash: { algorithmOid: oids.sha1 }
			},
			saltLength: 20
		});
		var capture = {}, errors = [];
		if (!asn1.validate(obj, rsassaPssParameterValidator, capture, errors)) {
			var error = Error("Cannot read RSASSA-PSS parameter block.");
			throw error.errors = errors, error;
		}
		return capture.hashOid !== void 0 && (params.hash = params.hash || {}, params.hash.algorithmOid = asn1.derToOid(capture.hashOid)), capture.maskGenOid !== void 0 && (params.mgf = params.mgf || {}, params.mgf.algorithmOid = asn1.derToOid(capture.maskGenOid), params.mgf.hash = params.mgf.hash || {}, params.mgf.hash.algorithmOid = asn1.derToOid(capture.maskGenHashOid)), capture.saltLength !== void 0 && (params.saltLength = capture.saltLength.charCodeAt(0)), params;
	}, _createSignatureDigest = function(options) {
		switch (oids[options.signatureOid]) {
			case "sha1WithRSAEncryption":
			case "sha1WithRSASignature": return forge.md.sha1.create();
			case "md5WithRSAEncryption": return forge.md.md5.create();
			case "sha256WithRSAEncryption": return forge.md.sha256.create();
			case "sha384WithRSAEncryption": return forge.md.sha384.create();
			case "sha512WithRSAEncryption": return forge.md.sha512.create();
			case "RSASSA-PSS": return forge.md.sha256.create();
			default:
				var error = Error("Could not compute " + options.type + " digest. Unknown signature OID.");
				throw error.signatureOid = options.signatureOid, error;
		}
	}, _verifySignature = function(options) {
		var cert = options.certificate, publicKey = options.publicKey || cert.publicKey, scheme;
		switch (cert.signatureOid) {
			case oids.sha1WithRSAEncryption:
			case oids.sha1WithRSASignature: break;
			case oids["RSASSA-PSS"]:
				var hash = oids[cert.signatureParameters.mgf.hash.algorithmOid], mgf;
				if (hash === void 0 || forge.md[hash] === void 0) {
					var error = Error("Unsupported MGF hash function.");
					throw error.oid = cert.signatureParameters.mgf.hash.algorithmOid, error.name = hash, error;
				}
				if ((mgf = oids[cert.signatureParameters.mgf.algorithmOid]) === void 0 || forge.mgf[mgf] === void 0) {
					var error = Error("Unsupported MGF function.");
					throw error.oid = cert.signatureParameters.mgf.algorithmOid, error.name = mgf, error;
				}
				if (mgf = forge.mgf[mgf].create(forge.md[hash].create()), (hash = oids[cert.signatureParameters.hash.algorithmOid]) === void 0 || forge.md[hash] === void 0) {
					var error = Error("Unsupported RSASSA-PSS hash function.");
					throw error.oid = cert.signatureParameters.hash.algorithmOid, error.name = hash, error;
				}
				scheme = forge.pss.create(forge.md[hash].create(), mgf, cert.signatureParameters.saltLength);
		}
		return publicKey.verify(options.md.digest().getBytes(), options.signature, scheme);
	};
	pki.certificateFromPem = function(pem, computeHash, strict) {
		var msg = forge.pem.decode(pem)[0];
		if (msg.type !== "CERTIFICATE" && msg.type !== "X509 CERTIFICATE" && msg.type !== "TRUSTED CERTIFICATE") {
			var error = Error("Could not convert certificate from PEM; PEM header type is not \"CERTIFICATE\", \"X509 CERTIFICATE\", or \"TRUSTED CERTIFICATE\".");
			throw error.headerType = msg.type, error;
		}
		if (msg.procType && msg.procType.type === "ENCRYPTED") throw Error("Could not convert certificate from PEM; PEM is encrypted.");
		var obj = asn1.fromDer(msg.body, strict);
		return pki.certificateFromAsn1(obj, computeHash);
	}, pki.certificateToPem = function(cert, maxline) {
		var msg = {
			type: "CERTIFICATE",
			body: asn1.toDer(pki.certificateToAsn1(cert)).getBytes()
		};
		return forge.pem.encode(msg, { maxline });
	}, pki.publicKeyFromPem = function(pem) {
		var msg = forge.pem.decode(pem)[0];
		if (msg.type !== "PUBLIC KEY" && msg.type !== "RSA PUBLIC KEY") {
			var error = Error("Could not convert public key from PEM; PEM header type is not \"PUBLIC KEY\" or \"RSA PUBLIC KEY\".");
			throw error.headerType = msg.type, error;
		}
		if (msg.procType && msg.procType.type === "ENCRYPTED") throw Error("Could not convert public key from PEM; PEM is encrypted.");
		var obj = asn1.fromDer(msg.body);
		return pki.publicKeyFromAsn1(obj);
	}, pki.publicKeyToPem = function(key, maxline) {
		var msg = {
			type: "PUBLIC KEY",
			body: asn1.toDer(pki.publicKeyToAsn1(key)).getBytes()
		};
		return forge.pem.encode(msg, { maxline });
	}, pki.publicKeyToRSAPublicKeyPem = function(key, maxline) {
		var msg = {
			type: "RSA PUBLIC KEY",
			body: asn1.toDer(pki.publicKeyToRSAPublicKey(key)).getBytes()
		};
		return forge.pem.encode(msg, { maxline });
	}, pki.getPublicKeyFingerprint = function(key, options) {
		options ||= {};
		var md = options.md || forge.md.sha1.create(), type = options.type || "RSAPublicKey", bytes;
		switch (type) {
			case "RSAPublicKey":
				bytes = asn1.toDer(pki.publicKeyToRSAPublicKey(key)).getBytes();
				break;
			case "SubjectPublicKeyInfo":
				bytes = asn1.toDer(pki.publicKeyToAsn1(key)).getBytes();
				break;
			default: throw Error("Unknown fingerprint type \"" + options.type + "\".");
		}
		md.start(), md.update(bytes);
		var digest = md.digest();
		if (options.encoding === "hex") {
			var hex = digest.toHex();
			return options.delimiter ? hex.match(/.{2}/g).join(options.delimiter) : hex;
		}
		if (options.encoding === "binary") return digest.getBytes();
		if (options.encoding) throw Error("Unknown encoding \"" + options.encoding + "\".");
		return digest;
	}, pki.certificationRequestFromPem = function(pem, computeHash, strict) {
		var msg = forge.pem.decode(pem)[0];
		if (msg.type !== "CERTIFICATE REQUEST") {
			var error = Error("Could not convert certification request from PEM; PEM header type is not \"CERTIFICATE REQUEST\".");
			throw error.headerType = msg.type, error;
		}
		if (msg.procType && msg.procType.type === "ENCRYPTED") throw Error("Could not convert certification request from PEM; PEM is encrypted.");
		var obj = asn1.fromDer(msg.body, strict);
		return pki.certificationRequestFromAsn1(obj, computeHash);
	}, pki.certificationRequestToPem = function(csr, maxline) {
		var msg = {
			type: "CERTIFICATE REQUEST",
			body: asn1.toDer(pki.certificationRequestToAsn1(csr)).getBytes()
		};
		return forge.pem.encode(msg, { maxline });
	}, pki.createCertificate = function() {
		var cert = {};
		return cert.version = 2, cert.serialNumber = "00", cert.signatureOid = null, cert.signature = null, cert.siginfo = {}, cert.siginfo.algorithmOid = null, cert.validity = {}, cert.validity.notBefore = new Date(), cert.validity.notAfter = new Date(), cert.issuer = {}, cert.issuer.getField = function(sn) {
			return _getAttribute(cert.issuer, sn);
		}, cert.issuer.addField = function(attr) {
			_fillMissingFields([attr]), cert.issuer.attributes.push(attr);
		}, cert.issuer.attributes = [], cert.issuer.hash = null, cert.subject = {}, cert.subject.getField = function(sn) {
			return _getAttribute(cert.subject, sn);
		}, cert.subject.addField = function(attr) {
			_fillMissingFields([attr]), cert.subject.attributes.push(attr);
		}, cert.subject.attributes = [], cert.subject.hash = null, cert.extensions = [], cert.publicKey = null, cert.md = null, cert.setSubject = function(attrs, uniqueId) {
			_fillMissingFields(attrs), cert.subject.attributes = attrs, delete cert.subject.uniqueId, uniqueId && (cert.subject.uniqueId = uniqueId), cert.subject.hash = null;
		}, cert.setIssuer = function(attrs, uniqueId) {
			_fillMissingFields(attrs), cert.issuer.attributes = attrs, delete cert.issuer.uniqueId, uniqueId && (cert.issuer.uniqueId = uniqueId), cert.issuer.hash = null;
		}, cert.setExtensions = function(exts) {
			for (var i = 0; i < exts.length; ++i) _fillMissingExtensionFields(exts[i], { cert });
			cert.extensions = exts;
		}, cert.getExtension = function(options) {
			typeof options == "string" && (options = { name: options });
			for (var rval = null, ext, i = 0; rval === null && i < cert.extensions.length; ++i) ext = cert.extensions[i], (options.id && ext.id === options.id || options.name && ext.name === options.name) && (rval = ext);
			return rval;
		}, cert.sign = function(key, md) {
			cert.md = md || forge.md.sha1.create();
			var algorithmOid = oids[cert.md.algorithm + "WithRSAEncryption"];
			if (!algorithmOid) {
				var error = Error("Could not compute certificate digest. Unknown message digest algorithm OID.");
				throw error.algorithm = cert.md.algorithm, error;
			}
			cert.signatureOid = cert.siginfo.algorithmOid = algorithmOid, cert.tbsCertificate = pki.getTBSCertificate(cert);
			var bytes = asn1.toDer(cert.tbsCertificate);
			cert.md.update(bytes.getBytes()), cert.signature = key.sign(cert.md);
		}, cert.verify = function(child) {
			var rval = !1;
			if (!cert.issued(child)) {
				var issuer = child.issuer, subject = cert.subject, error = Error("The parent certificate did not issue the given child certificate; the child certificate's issuer does not match the parent's subject.");
				throw error.expectedIssuer = subject.attributes, error.actualIssuer = issuer.attributes, error;
			}
			var md = child.md;
			if (md === null) {
				md = _createSignatureDigest({
					signatureOid: child.signatureOid,
					type: "certificate"
				});
				var tbsCertificate = child.tbsCertificate || pki.getTBSCertificate(child), bytes = asn1.toDer(tbsCertificate);
				md.update(bytes.getBytes());
			}
			return md !== null && (rval = _verifySignature({
				certificate: child,
				publicKey: cert.publicKey,
				md,
				signature: child.signature
			})), rval;
		}, cert.isIssuer = function(parent) {
			var rval = !1, i = cert.issuer, s = parent.subject;
			if (i.hash && s.hash) rval = i.hash === s.hash;
			else if (i.attributes.length === s.attributes.length) {
				rval = !0;
				for (var iattr, sattr, n = 0; rval && n < i.attributes.length; ++n) iattr = i.attributes[n], sattr = s.attributes[n], (iattr.type !== sattr.type || iattr.value !== sattr.value) && (rval = !1);
			}
			return rval;
		}, cert.issued = function(child) {
			return child.isIssuer(cert);
		}, cert.generateSubjectKeyIdentifier = function() {
			return pki.getPublicKeyFingerprint(cert.publicKey, { type: "RSAPublicKey" });
		}, cert.verifySubjectKeyIdentifier = function() {
			for (var oid = oids.subjectKeyIdentifier, i = 0; i < cert.extensions.length; ++i) {
				var ext = cert.extensions[i];
				if (ext.id === oid) {
					var ski = cert.generateSubjectKeyIdentifier().getBytes();
					return forge.util.hexToBytes(ext.subjectKeyIdentifier) === ski;
				}
			}
			return !1;
		}, cert;
	}, pki.certificateFromAsn1 = function(obj, computeHash) {
		var capture = {}, errors = [];
		if (!asn1.validate(obj, x509CertificateValidator, capture, errors)) {
			var error = Error("Cannot read X.509 certificate. ASN.1 object is not an X509v3 Certificate.");
			throw error.errors = errors, error;
		}
		if (asn1.derToOid(capture.publicKeyOid) !== pki.oids.rsaEncryption) throw Error("Cannot read public key. OID is not RSA.");
		var cert = pki.createCertificate();
		cert.version = capture.certVersion ? capture.certVersion.charCodeAt(0) : 0, cert.serialNumber = forge.util.createBuffer(capture.certSerialNumber).toHex(), cert.signatureOid = forge.asn1.derToOid(capture.certSignatureOid), cert.signatureParameters = _readSignatureParameters(cert.signatureOid, capture.certSignatureParams, !0), cert.siginfo.algorithmOid = forge.asn1.derToOid(capture.certinfoSignatureOid), cert.siginfo.parameters = _readSignatureParameters(cert.siginfo.algorithmOid, capture.certinfoSignatureParams, !1), cert.signature = capture.certSignature;
		var validity = [];
		if (capture.certValidity1UTCTime !== void 0 && validity.push(asn1.utcTimeToDate(capture.certValidity1UTCTime)), capture.certValidity2GeneralizedTime !== void 0 && validity.push(asn1.generalizedTimeToDate(capture.certValidity2GeneralizedTime)), capture.certValidity3UTCTime !== void 0 && validity.push(asn1.utcTimeToDate(capture.certValidity3UTCTime)), capture.certValidity4GeneralizedTime !== void 0 && validity.push(asn1.generalizedTimeToDate(capture.certValidity4GeneralizedTime)), validity.length > 2) throw Error("Cannot read notBefore/notAfter validity times; more than two times were provided in the certificate.");
		if (validity.length < 2) throw Error("Cannot read notBefore/notAfter validity times; they were not provided as either UTCTime or GeneralizedTime.");
		if (cert.validity.notBefore = validity[0], cert.validity.notAfter = validity[1], cert.tbsCertificate = capture.tbsCertificate, computeHash) {
			cert.md = _createSignatureDigest({
				signatureOid: cert.signatureOid,
				type: "certificate"
			});
			var bytes = asn1.toDer(cert.tbsCertificate);
			cert.md.update(bytes.getBytes());
		}
		var imd = forge.md.sha1.create(), ibytes = asn1.toDer(capture.certIssuer);
		imd.update(ibytes.getBytes()), cert.issuer.getField = function(sn) {
			return _getAttribute(cert.issuer, sn);
		}, cert.issuer.addField = function(attr) {
			_fillMissingFields([attr]), cert.issuer.attributes.push(attr);
		}, cert.issuer.attributes = pki.RDNAttributesAsArray(capture.certIssuer), capture.certIssuerUniqueId && (cert.issuer.uniqueId = capture.certIssuerUniqueId), cert.issuer.hash = imd.digest().toHex();
		var smd = forge.md.sha1.create(), sbytes = asn1.toDer(capture.certSubject);
		return smd.update(sbytes.getBytes()), cert.subject.getField = function(sn) {
			return _getAttribute(cert.subject, sn);
		}, cert.subject.addField = function(attr) {
			_fillMissingFields([attr]), cert.subject.attributes.push(attr);
		}, cert.subject.attributes = pki.RDNAttributesAsArray(capture.certSubject), capture.certSubjectUniqueId && (cert.subject.uniqueId = capture.certSubjectUniqueId), cert.subject.hash = smd.digest().toHex(), cert.extensions = capture.certExtensions ? pki.certificateExtensionsFromAsn1(capture.certExtensions) : [], cert.publicKey = pki.publicKeyFromAsn1(capture.subjectPublicKeyInfo), cert;
	}, pki.certificateExtensionsFromAsn1 = function(exts) {
		for (var rval = [], i = 0; i < exts.value.length; ++i) for (var extseq = exts.value[i], ei = 0; ei < extseq.value.length; ++ei) rval.push(pki.certificateExtensionFromAsn1(extseq.value[ei]));
		return rval;
	}, pki.certificateExtensionFromAsn1 = function(ext) {
		var e = {};
		if (e.id = asn1.derToOid(ext.value[0].value), e.critical = !1, ext.value[1].type === asn1.Type.BOOLEAN ? (e.critical = ext.value[1].value.charCodeAt(0) !== 0, e.value = ext.value[2].value) : e.value = ext.value[1].value, e.id in oids) {
			if (e.name = oids[e.id], e.name === "keyUsage") {
				var ev = asn1.fromDer(e.value), b2 = 0, b3 = 0;
				ev.value.length > 1 && (b2 = ev.value.charCodeAt(1), b3 = ev.value.length > 2 ? ev.value.charCodeAt(2) : 0), e.digitalSignature = (b2 & 128) == 128, e.nonRepudiation = (b2 & 64) == 64, e.keyEncipherment = (b2 & 32) == 32, e.dataEncipherment = (b2 & 16) == 16, e.keyAgreement = (b2 & 8) == 8, e.keyCertSign = (b2 & 4) == 4, e.cRLSign = (b2 & 2) == 2, e.encipherOnly = (b2 & 1) == 1, e.decipherOnly = (b3 & 128) == 128;
			} else if (e.name === "basicConstraints") {
				var ev = asn1.fromDer(e.value);
				e.cA = ev.value.length > 0 && ev.value[0].type === asn1.Type.BOOLEAN && ev.value[0].value.charCodeAt(0) !== 0;
				var value = null;
				ev.value.length > 0 && ev.value[0].type === asn1.Type.INTEGER ? value = ev.value[0].value : ev.value.length > 1 && (value = ev.value[1].value), value !== null && (e.pathLenConstraint = asn1.derToInteger(value));
			} else if (e.name === "extKeyUsage") for (var ev = asn1.fromDer(e.value), vi = 0; vi < ev.value.length; ++vi) {
				var oid = asn1.derToOid(ev.value[vi].value);
				oid in oids ? e[oids[oid]] = !0 : e[oid] = !0;
			}
			else if (e.name === "nsCertType") {
				var ev = asn1.fromDer(e.value), b2 = 0;
				ev.value.length > 1 && (b2 = ev.value.charCodeAt(1)), e.client = (b2 & 128) == 128, e.server = (b2 & 64) == 64, e.email = (b2 & 32) == 32, e.objsign = (b2 & 16) == 16, e.reserved = (b2 & 8) == 8, e.sslCA = (b2 & 4) == 4, e.emailCA = (b2 & 2) == 2, e.objCA = (b2 & 1) == 1;
			} else if (e.name === "subjectAltName" || e.name === "issuerAltName") {
				e.altNames = [];
				for (var gn, ev = asn1.fromDer(e.value), n = 0; n < ev.value.length; ++n) {
					gn = ev.value[n];
					var altName = {
						type: gn.type,
						value: gn.value
					};
					switch (e.altNames.push(altName), gn.type) {
						case 1:
						case 2:
						case 6: break;
						case 7:
							altName.ip = forge.util.bytesToIP(gn.value);
							break;
						case 8: altName.oid = asn1.derToOid(gn.value);
					}
				}
			} else if (e.name === "nameConstraints" && e.id === "2.5.29.30") try {
				var nc = _readNameConstraints(asn1.fromDer(e.value));
				e.permittedSubtrees = nc.permittedSubtrees, e.excludedSubtrees = nc.excludedSubtrees, e.unsupportedSubtreeRange = nc.unsupportedSubtreeRange;
			} catch {}
			else if (e.name === "subjectKeyIdentifier") {
				var ev = asn1.fromDer(e.value);
				e.subjectKeyIdentifier = forge.util.bytesToHex(ev.value);
			}
		}
		return e;
	};
	function _readNameConstraints(ev) {
		var rval = {
			permittedSubtrees: [],
			excludedSubtrees: [],
			unsupportedSubtreeRange: !1
		};
		if (ev.tagClass !== asn1.Class.UNIVERSAL || ev.type !== asn1.Type.SEQUENCE || !forge.util.isArray(ev.value)) throw Error("Invalid nameConstraints extension.");
		for (var i = 0; i < ev.value.length; ++i) {
			var trees = ev.value[i], list;
			if (trees.tagClass === asn1.Class.CONTEXT_SPECIFIC && trees.type === 0) list = rval.permittedSubtrees;
			else if (trees.tagClass === asn1.Class.CONTEXT_SPECIFIC && trees.type === 1) list = rval.excludedSubtrees;
			else throw Error("Invalid nameConstraints extension.");
			if (!forge.util.isArray(trees.value)) throw Error("Invalid nameConstraints extension.");
			for (var n = 0; n < trees.value.length; ++n) {
				var subtree = trees.value[n];
				if (subtree.type !== asn1.Type.SEQUENCE || !forge.util.isArray(subtree.value) || subtree.value.length === 0 || subtree.value[0].tagClass !== asn1.Class.CONTEXT_SPECIFIC) throw Error("Invalid nameConstraints extension.");
				var gn = subtree.value[0], base = {
					type: gn.type,
					value: gn.value
				};
				gn.type === 4 && forge.util.isArray(gn.value) && gn.value.length === 1 && gn.value[0].type === asn1.Type.SEQUENCE && forge.util.isArray(gn.value[0].value) && (base.attributes = pki.RDNAttributesAsArray(gn.value[0]));
				for (var m = 1; m < subtree.value.length; ++m) {
					var bd = subtree.value[m];
					if (bd.tagClass === asn1.Class.CONTEXT_SPECIFIC && bd.type === 0) base.minimum = asn1.derToInteger(bd.value), base.minimum !== 0 && (rval.unsupportedSubtreeRange = !0);
					else if (bd.tagClass === asn1.Class.CONTEXT_SPECIFIC && bd.type === 1) base.maximum = asn1.derToInteger(bd.value), rval.unsupportedSubtreeRange = !0;
					else throw Error("Invalid nameConstraints extension.");
				}
				list.push(base);
			}
		}
		return rval;
	}
	pki.certificationRequestFromAsn1 = function(obj, computeHash) {
		var capture = {}, errors = [];
		if (!asn1.validate(obj, certificationRequestValidator, capture, errors)) {
			var error = Error("Cannot read PKCS#10 certificate request. ASN.1 object is not a PKCS#10 CertificationRequest.");
			throw error.errors = errors, error;
		}
		if (asn1.derToOid(capture.publicKeyOid) !== pki.oids.rsaEncryption) throw Error("Cannot read public key. OID is not RSA.");
		var csr = pki.createCertificationRequest();
		if (csr.version = capture.csrVersion ? capture.csrVersion.charCodeAt(0) : 0, csr.signatureOid = forge.asn1.derToOid(capture.csrSignatureOid), csr.signatureParameters = _readSignatureParameters(csr.signatureOid, capture.csrSignatureParams, !0), csr.siginfo.algorithmOid = forge.asn1.derToOid(capture.csrSignatureOid), csr.siginfo.parameters = _readSignatureParameters(csr.siginfo.algorithmOid, capture.csrSignatureParams, !1), csr.signature = capture.csrSignature, csr.certificationRequestInfo = capture.certificationRequestInfo, computeHash) {
			csr.md = _createSignatureDigest({
				signatureOid: csr.signatureOid,
				type: "certification request"
			});
			var bytes = asn1.toDer(csr.certificationRequestInfo);
			csr.md.update(bytes.getBytes());
		}
		var smd = forge.md.sha1.create();
		return csr.subject.getField = function(sn) {
			return _getAttribute(csr.subject, sn);
		}, csr.subject.addField = function(attr) {
			_fillMissingFields([attr]), csr.subject.attributes.push(attr);
		}, csr.subject.attributes = pki.RDNAttributesAsArray(capture.certificationRequestInfoSubject, smd), csr.subject.hash = smd.digest().toHex(), csr.publicKey = pki.publicKeyFromAsn1(capture.subjectPublicKeyInfo), csr.getAttribute = function(sn) {
			return _getAttribute(csr, sn);
		}, csr.addAttribute = function(attr) {
			_fillMissingFields([attr]), csr.attributes.push(attr);
		}, csr.attributes = pki.CRIAttributesAsArray(capture.certificationRequestInfoAttributes || []), csr;
	}, pki.createCertificationRequest = function() {
		var csr = {};
		return csr.version = 0, csr.signatureOid = null, csr.signature = null, csr.siginfo = {}, csr.siginfo.algorithmOid = null, csr.subject = {}, csr.subject.getField = function(sn) {
			return _getAttribute(csr.subject, sn);
		}, csr.subject.addField = function(attr) {
			_fillMissingFields([attr]), csr.subject.attributes.push(attr);
		}, csr.subject.attributes = [], csr.subject.hash = null, csr.publicKey = null, csr.attributes = [], csr.getAttribute = function(sn) {
			return _getAttribute(csr, sn);
		}, csr.addAttribute = function(attr) {
			_fillMissingFields([attr]), csr.attributes.push(attr);
		}, csr.md = null, csr.setSubject = function(attrs) {
			_fillMissingFields(attrs), csr.subject.attributes = attrs, csr.subject.hash = null;
		}, csr.setAttributes = function(attrs) {
			_fillMissingFields(attrs), csr.attributes = attrs;
		}, csr.sign = function(key, md) {
			csr.md = md || forge.md.sha1.create();
			var algorithmOid = oids[csr.md.algorithm + "WithRSAEncryption"];
			if (!algorithmOid) {
				var error = Error("Could not compute certification request digest. Unknown message digest algorithm OID.");
				throw error.algorithm = csr.md.algorithm, error;
			}
			csr.signatureOid = csr.siginfo.algorithmOid = algorithmOid, csr.certificationRequestInfo = pki.getCertificationRequestInfo(csr);
			var bytes = asn1.toDer(csr.certificationRequestInfo);
			csr.md.update(bytes.getBytes()), csr.signature = key.sign(csr.md);
		}, csr.verify = function() {
			var rval = !1, md = csr.md;
			if (md === null) {
				md = _createSignatureDigest({
					signatureOid: csr.signatureOid,
					type: "certification request"
				});
				var cri = csr.certificationRequestInfo || pki.getCertificationRequestInfo(csr), bytes = asn1.toDer(cri);
				md.update(bytes.getBytes());
			}
			return md !== null && (rval = _verifySignature({
				certificate: csr,
				md,
				signature: csr.signature
			})), rval;
		}, csr;
	};
	function _dnToAsn1(obj) {
		for (var rval = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, []), attr, set, attrs = obj.attributes, i = 0; i < attrs.length; ++i) {
			attr = attrs[i];
			var value = attr.value, valueTagClass = asn1.Type.PRINTABLESTRING;
			"valueTagClass" in attr && (valueTagClass = attr.valueTagClass) === asn1.Type.UTF8 && (value = forge.util.encodeUtf8(value)), set = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SET, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(attr.type).getBytes()), asn1.create(asn1.Class.UNIVERSAL, valueTagClass, !1, value)])]), rval.value.push(set);
		}
		return rval;
	}
	function _fillMissingFields(attrs) {
		for (var attr, i = 0; i < attrs.length; ++i) {
			if ((attr = attrs[i]).name === void 0 && (attr.type && attr.type in pki.oids ? attr.name = pki.oids[attr.type] : attr.shortName && attr.shortName in _shortNames && (attr.name = pki.oids[_shortNames[attr.shortName]])), attr.type === void 0) {
				if (attr.name && attr.name in pki.oids) attr.type = pki.oids[attr.name];
				else {
					var error = Error("Attribute type not specified.");
					throw error.attribute = attr, error;
				}
			}
			if (attr.shortName === void 0 && attr.name && attr.name in _shortNames && (attr.shortName = _shortNames[attr.name]), attr.type === oids.extensionRequest && (attr.valueConstructed = !0, attr.valueTagClass = asn1.Type.SEQUENCE, !attr.value && attr.extensions)) {
				attr.value = [];
				for (var ei = 0; ei < attr.extensions.length; ++ei) attr.value.push(pki.certificateExtensionToAsn1(_fillMissingExtensionFields(attr.extensions[ei])));
			}
			if (attr.value === void 0) {
				var error = Error("Attribute value not specified.");
				throw error.attribute = attr, error;
			}
		}
	}
	function _fillMissingExtensionFields(e, options) {
		if (options ||= {}, e.name === void 0 && e.id && e.id in pki.oids && (e.name = pki.oids[e.id]), e.id === void 0) {
			if (e.name && e.name in pki.oids) e.id = pki.oids[e.name];
			else {
				var error = Error("Extension ID not specified.");
				throw error.extension = e, error;
			}
		}
		if (e.value !== void 0) return e;
		if (e.name === "keyUsage") {
			var unused = 0, b2 = 0, b3 = 0;
			e.digitalSignature && (b2 |= 128, unused = 7), e.nonRepudiation && (b2 |= 64, unused = 6), e.keyEncipherment && (b2 |= 32, unused = 5), e.dataEncipherment && (b2 |= 16, unused = 4), e.keyAgreement && (b2 |= 8, unused = 3), e.keyCertSign && (b2 |= 4, unused = 2), e.cRLSign && (b2 |= 2, unused = 1), e.encipherOnly && (b2 |= 1, unused = 0), e.decipherOnly && (b3 |= 128, unused = 7);
			var value = String.fromCharCode(unused);
			b3 === 0 ? b2 !== 0 && (value += String.fromCharCode(b2)) : value += String.fromCharCode(b2) + String.fromCharCode(b3), e.value = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.BITSTRING, !1, value);
		} else if (e.name === "basicConstraints") e.value = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, []), e.cA && e.value.value.push(asn1.create(asn1.Class.UNIVERSAL, asn1.Type.BOOLEAN, !1, "ÿ")), "pathLenConstraint" in e && e.value.value.push(asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, asn1.integerToDer(e.pathLenConstraint).getBytes()));
		else if (e.name === "extKeyUsage") {
			e.value = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, []);
			var seq = e.value.value;
			for (var key in e) e[key] === !0 && (key in oids ? seq.push(asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(oids[key]).getBytes())) : key.indexOf(".") !== -1 && seq.push(asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(key).getBytes())));
		} else if (e.name === "nsCertType") {
			var unused = 0, b2 = 0;
			e.client && (b2 |= 128, unused = 7), e.server && (b2 |= 64, unused = 6), e.email && (b2 |= 32, unused = 5), e.objsign && (b2 |= 16, unused = 4), e.reserved && (b2 |= 8, unused = 3), e.sslCA && (b2 |= 4, unused = 2), e.emailCA && (b2 |= 2, unused = 1), e.objCA && (b2 |= 1, unused = 0);
			var value = String.fromCharCode(unused);
			b2 !== 0 && (value += String.fromCharCode(b2)), e.value = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.BITSTRING, !1, value);
		} else if (e.name === "subjectAltName" || e.name === "issuerAltName") {
			e.value = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, []);
			for (var altName, n = 0; n < e.altNames.length; ++n) {
				altName = e.altNames[n];
				var value = altName.value;
				if (altName.type === 7 && altName.ip) {
					if ((value = forge.util.bytesFromIP(altName.ip)) === null) {
						var error = Error("Extension \"ip\" value is not a valid IPv4 or IPv6 address.");
						throw error.extension = e, error;
					}
				} else altName.type === 8 && (value = altName.oid ? asn1.oidToDer(altName.oid).getBytes() : asn1.oidToDer(value).getBytes());
				e.value.value.push(asn1.create(asn1.Class.CONTEXT_SPECIFIC, altName.type, !1, value));
			}
		} else if (e.name === "nsComment" && options.cert) {
			if (!/^[\x00-\x7F]*$/.test(e.comment) || e.comment.length < 1 || e.comment.length > 128) throw Error("Invalid \"nsComment\" content.");
			e.value = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.IA5STRING, !1, e.comment);
		} else if (e.name === "subjectKeyIdentifier" && options.cert) {
			var ski = options.cert.generateSubjectKeyIdentifier();
			e.subjectKeyIdentifier = ski.toHex(), e.value = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OCTETSTRING, !1, ski.getBytes());
		} else if (e.name === "authorityKeyIdentifier" && options.cert) {
			e.value = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, []);
			var seq = e.value.value;
			if (e.keyIdentifier) {
				var keyIdentifier = e.keyIdentifier === !0 ? options.cert.generateSubjectKeyIdentifier().getBytes() : e.keyIdentifier;
				seq.push(asn1.create(asn1.Class.CONTEXT_SPECIFIC, 0, !1, keyIdentifier));
			}
			if (e.authorityCertIssuer) {
				var authorityCertIssuer = [asn1.create(asn1.Class.CONTEXT_SPECIFIC, 4, !0, [_dnToAsn1(e.authorityCertIssuer === !0 ? options.cert.issuer : e.authorityCertIssuer)])];
				seq.push(asn1.create(asn1.Class.CONTEXT_SPECIFIC, 1, !0, authorityCertIssuer));
			}
			if (e.serialNumber) {
				var serialNumber = forge.util.hexToBytes(e.serialNumber === !0 ? options.cert.serialNumber : e.serialNumber);
				seq.push(asn1.create(asn1.Class.CONTEXT_SPECIFIC, 2, !1, serialNumber));
			}
		} else if (e.name === "cRLDistributionPoints") {
			e.value = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, []);
			for (var seq = e.value.value, subSeq = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, []), fullNameGeneralNames = asn1.create(asn1.Class.CONTEXT_SPECIFIC, 0, !0, []), altName, n = 0; n < e.altNames.length; ++n) {
				altName = e.altNames[n];
				var value = altName.value;
				if (altName.type === 7 && altName.ip) {
					if ((value = forge.util.bytesFromIP(altName.ip)) === null) {
						var error = Error("Extension \"ip\" value is not a valid IPv4 or IPv6 address.");
						throw error.extension = e, error;
					}
				} else altName.type === 8 && (value = altName.oid ? asn1.oidToDer(altName.oid).getBytes() : asn1.oidToDer(value).getBytes());
				fullNameGeneralNames.value.push(asn1.create(asn1.Class.CONTEXT_SPECIFIC, altName.type, !1, value));
			}
			subSeq.value.push(asn1.create(asn1.Class.CONTEXT_SPECIFIC, 0, !0, [fullNameGeneralNames])), seq.push(subSeq);
		}
		if (e.value === void 0) {
			var error = Error("Extension value not specified.");
			throw error.extension = e, error;
		}
		return e;
	}
	function _signatureParametersToAsn1(oid, params) {
		if (oid === oids["RSASSA-PSS"]) {
			var parts = [];
			return params.hash.algorithmOid !== void 0 && parts.push(asn1.create(asn1.Class.CONTEXT_SPECIFIC, 0, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(params.hash.algorithmOid).getBytes()), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.NULL, !1, "")])])), params.mgf.algorithmOid !== void 0 && parts.push(asn1.create(asn1.Class.CONTEXT_SPECIFIC, 1, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(params.mgf.algorithmOid).getBytes()), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(params.mgf.hash.algorithmOid).getBytes()), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.NULL, !1, "")])])])), params.saltLength !== void 0 && parts.push(asn1.create(asn1.Class.CONTEXT_SPECIFIC, 2, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, asn1.integerToDer(params.saltLength).getBytes())])), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, parts);
		}
		return asn1.create(asn1.Class.UNIVERSAL, asn1.Type.NULL, !1, "");
	}
	function _CRIAttributesToAsn1(csr) {
		var rval = asn1.create(asn1.Class.CONTEXT_SPECIFIC, 0, !0, []);
		if (csr.attributes.length === 0) return rval;
		for (var attrs = csr.attributes, i = 0; i < attrs.length; ++i) {
			var attr = attrs[i], value = attr.value, valueTagClass = asn1.Type.UTF8;
			"valueTagClass" in attr && (valueTagClass = attr.valueTagClass), valueTagClass === asn1.Type.UTF8 && (value = forge.util.encodeUtf8(value));
			var valueConstructed = !1;
			"valueConstructed" in attr && (valueConstructed = attr.valueConstructed);
			var seq = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(attr.type).getBytes()), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SET, !0, [asn1.create(asn1.Class.UNIVERSAL, valueTagClass, valueConstructed, value)])]);
			rval.value.push(seq);
		}
		return rval;
	}
	var jan_1_1950 = new Date("1950-01-01T00:00:00Z"), jan_1_2050 = new Date("2050-01-01T00:00:00Z");
	function _dateToAsn1(date) {
		return date >= jan_1_1950 && date < jan_1_2050 ? asn1.create(asn1.Class.UNIVERSAL, asn1.Type.UTCTIME, !1, asn1.dateToUtcTime(date)) : asn1.create(asn1.Class.UNIVERSAL, asn1.Type.GENERALIZEDTIME, !1, asn1.dateToGeneralizedTime(date));
	}
	pki.getTBSCertificate = function(cert) {
		var notBefore = _dateToAsn1(cert.validity.notBefore), notAfter = _dateToAsn1(cert.validity.notAfter), tbs = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [
			asn1.create(asn1.Class.CONTEXT_SPECIFIC, 0, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, asn1.integerToDer(cert.version).getBytes())]),
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, forge.util.hexToBytes(cert.serialNumber)),
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(cert.siginfo.algorithmOid).getBytes()), _signatureParametersToAsn1(cert.siginfo.algorithmOid, cert.siginfo.parameters)]),
			_dnToAsn1(cert.issuer),
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [notBefore, notAfter]),
			_dnToAsn1(cert.subject),
			pki.publicKeyToAsn1(cert.publicKey)
		]);
		return cert.issuer.uniqueId && tbs.value.push(asn1.create(asn1.Class.CONTEXT_SPECIFIC, 1, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.BITSTRING, !1, "\0" + cert.issuer.uniqueId)])), cert.subject.uniqueId && tbs.value.push(asn1.create(asn1.Class.CONTEXT_SPECIFIC, 2, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.BITSTRING, !1, "\0" + cert.subject.uniqueId)])), cert.extensions.length > 0 && tbs.value.push(pki.certificateExtensionsToAsn1(cert.extensions)), tbs;
	}, pki.getCertificationRequestInfo = function(csr) {
		return asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, asn1.integerToDer(csr.version).getBytes()),
			_dnToAsn1(csr.subject),
			pki.publicKeyToAsn1(csr.publicKey),
			_CRIAttributesToAsn1(csr)
		]);
	}, pki.distinguishedNameToAsn1 = function(dn) {
		return _dnToAsn1(dn);
	}, pki.certificateToAsn1 = function(cert) {
		var tbsCertificate = cert.tbsCertificate || pki.getTBSCertificate(cert);
		return asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [
			tbsCertificate,
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(cert.signatureOid).getBytes()), _signatureParametersToAsn1(cert.signatureOid, cert.signatureParameters)]),
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.BITSTRING, !1, "\0" + cert.signature)
		]);
	}, pki.certificateExtensionsToAsn1 = function(exts) {
		var rval = asn1.create(asn1.Class.CONTEXT_SPECIFIC, 3, !0, []), seq = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, []);
		rval.value.push(seq);
		for (var i = 0; i < exts.length; ++i) seq.value.push(pki.certificateExtensionToAsn1(exts[i]));
		return rval;
	}, pki.certificateExtensionToAsn1 = function(ext) {
		var extseq = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, []);
		extseq.value.push(asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(ext.id).getBytes())), ext.critical && extseq.value.push(asn1.create(asn1.Class.UNIVERSAL, asn1.Type.BOOLEAN, !1, "ÿ"));
		var value = ext.value;
		return typeof ext.value != "string" && (value = asn1.toDer(value).getBytes()), extseq.value.push(asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OCTETSTRING, !1, value)), extseq;
	}, pki.certificationRequestToAsn1 = function(csr) {
		var cri = csr.certificationRequestInfo || pki.getCertificationRequestInfo(csr);
		return asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [
			cri,
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(csr.signatureOid).getBytes()), _signatureParametersToAsn1(csr.signatureOid, csr.signatureParameters)]),
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.BITSTRING, !1, "\0" + csr.signature)
		]);
	}, pki.createCaStore = function(certs) {
		var caStore = { certs: {} };
		caStore.getIssuer = function(cert) {
			return getBySubject(cert.issuer);
		}, caStore.addCertificate = function(cert) {
			if (typeof cert == "string" && (cert = forge.pki.certificateFromPem(cert)), ensureSubjectHasHash(cert.subject), !caStore.hasCertificate(cert)) {
				if (cert.subject.hash in caStore.certs) {
					var tmp = caStore.certs[cert.subject.hash];
					forge.util.isArray(tmp) || (tmp = [tmp]), tmp.push(cert), caStore.certs[cert.subject.hash] = tmp;
				} else caStore.certs[cert.subject.hash] = cert;
			}
		}, caStore.hasCertificate = function(cert) {
			typeof cert == "string" && (cert = forge.pki.certificateFromPem(cert));
			var match = getBySubject(cert.subject);
			if (!match) return !1;
			forge.util.isArray(match) || (match = [match]);
			for (var der1 = asn1.toDer(pki.certificateToAsn1(cert)).getBytes(), i = 0; i < match.length; ++i) if (der1 === asn1.toDer(pki.certificateToAsn1(match[i])).getBytes()) return !0;
			return !1;
		}, caStore.listAllCertificates = function() {
			var certList = [];
			for (var hash in caStore.certs) if (caStore.certs.hasOwnProperty(hash)) {
				var value = caStore.certs[hash];
				if (!forge.util.isArray(value)) certList.push(value);
				else for (var i = 0; i < value.length; ++i) certList.push(value[i]);
			}
			return certList;
		}, caStore.removeCertificate = function(cert) {
			var result;
			if (typeof cert == "string" && (cert = forge.pki.certificateFromPem(cert)), ensureSubjectHasHash(cert.subject), !caStore.hasCertificate(cert)) return null;
			var match = getBySubject(cert.subject);
			if (!forge.util.isArray(match)) return result = caStore.certs[cert.subject.hash], delete caStore.certs[cert.subject.hash], result;
			for (var der1 = asn1.toDer(pki.certificateToAsn1(cert)).getBytes(), i = 0; i < match.length; ++i) der1 === asn1.toDer(pki.certificateToAsn1(match[i])).getBytes() && (result = match[i], match.splice(i, 1));
			return match.length === 0 && delete caStore.certs[cert.subject.hash], result;
		};
		function getBySubject(subject) {
			return ensureSubjectHasHash(subject), caStore.certs[subject.hash] || null;
		}
		function ensureSubjectHasHash(subject) {
			if (!subject.hash) {
				var md = forge.md.sha1.create();
				subject.attributes = pki.RDNAttributesAsArray(_dnToAsn1(subject), md), subject.hash = md.digest().toHex();
			}
		}
		if (certs) for (var i = 0; i < certs.length; ++i) {
			var cert = certs[i];
			caStore.addCertificate(cert);
		}
		return caStore;
	}, pki.certificateError = {
		bad_certificate: "forge.pki.BadCertificate",
		unsupported_certificate: "forge.pki.UnsupportedCertificate",
		certificate_revoked: "forge.pki.CertificateRevoked",
		certificate_expired: "forge.pki.CertificateExpired",
		certificate_unknown: "forge.pki.CertificateUnknown",
		unknown_ca: "forge.pki.UnknownCertificateAuthority"
	};
	var _generalNameTypes = {
		0: "otherName",
		1: "rfc822Name",
		2: "dNSName",
		3: "x400Address",
		4: "directoryName",
		5: "ediPartyName",
		6: "uniformResourceIdentifier",
		7: "iPAddress",
		8: "registeredID"
	}, _maxNameConstraintChecks = 1 << 20;
	function _getNameConstraints(cert) {
		for (var rval = [], i = 0; i < cert.extensions.length; ++i) {
			var ext = cert.extensions[i];
			if (ext.id === "2.5.29.30") {
				var nc;
				try {
					var value = ext.value;
					typeof value == "string" && (value = asn1.fromDer(value)), nc = _readNameConstraints(value);
				} catch {
					rval.push({ invalid: !0 });
					continue;
				}
				rval.push({
					permitted: _prepareSubtrees(nc.permittedSubtrees),
					excluded: _prepareSubtrees(nc.excludedSubtrees)
				});
			}
		}
		return rval;
	}
	function _prepareSubtrees(subtrees) {
		for (var rval = [], i = 0; i < subtrees.length; ++i) {
			var subtree = subtrees[i], st = {
				type: subtree.type,
				supported: _isSupportedSubtree(subtree)
			};
			if (st.supported) switch (st.type) {
				case 1:
					var at = subtree.value.lastIndexOf("@");
					st.local = at === -1 ? null : subtree.value.substr(0, at), st.host = subtree.value.substr(at + 1).toLowerCase();
					break;
				case 2:
				case 6:
					st.host = subtree.value.toLowerCase();
					break;
				case 4:
					st.attributes = _canonicalAttributes(subtree.attributes), st.supported = st.attributes !== null;
					break;
				case 7: st.value = subtree.value;
			}
			rval.push(st);
		}
		return rval;
	}
	function _isSupportedSubtree(subtree) {
		if (subtree.minimum && subtree.minimum !== 0 || "maximum" in subtree) return !1;
		switch (subtree.type) {
			case 1:
			case 2:
			case 6: return typeof subtree.value == "string";
			case 4: return forge.util.isArray(subtree.attributes);
			case 7: return typeof subtree.value == "string" && (subtree.value.length === 8 || subtree.value.length === 32);
		}
		return !1;
	}
	function _decodeAttributeValue(value, type) {
		if (type === asn1.Type.UTF8) try {
			return forge.util.decodeUtf8(value);
		} catch {
			return null;
		}
		if (type === asn1.Type.BMPSTRING) return /[\ud800-\udfff]/.test(value) ? null : value;
		if (type === 28) {
			if (value.length % 4 != 0) return null;
			for (var rval = "", i = 0; i < value.length; i += 4) {
				if (value.charCodeAt(i) !== 0 || value.charCodeAt(i + 1) > 16) return null;
				var c = value.charCodeAt(i + 1) << 16 | value.charCodeAt(i + 2) << 8 | value.charCodeAt(i + 3);
				if (c >= 55296 && c <= 57343) return null;
				c > 65535 ? (c -= 65536, rval += String.fromCharCode(55296 + (c >> 10), 56320 + (c & 1023))) : rval += String.fromCharCode(c);
			}
			return rval;
		}
		return value;
	}
	function _canonicalAttributes(attrs) {
		for (var rval = [], i = 0; i < attrs.length; ++i) {
			var value = attrs[i].value;
			if (typeof value == "string") {
				if ((value = _decodeAttributeValue(value, attrs[i].valueTagClass)) === null) return null;
				(value = value.replace(/[ \t\n\v\f\r]+/g, " ")).charAt(0) === " " && (value = value.substr(1)), value.charAt(value.length - 1) === " " && (value = value.substr(0, value.length - 1)), value = value.replace(/[A-Z]+/g, function(s) {
					return s.toLowerCase();
				});
			}
			rval.push({
				type: attrs[i].type,
				value
			});
		}
		return rval;
	}
	function _isHostName(value) {
		if (typeof value != "string") return !1;
		value.charAt(value.length - 1) === "." && (value = value.substr(0, value.length - 1));
		for (var labels = !1, i = 0; i < value.length; ++i) {
			var c = value.charAt(i);
			if (!(/[a-zA-Z0-9_]/.test(c) || c === "*" && value.indexOf(".") > i)) {
				if (i > 0 && i < value.length - 1) {
					if (c === "-") continue;
					var next = value.charAt(i + 1);
					if (c === "." && next !== "." && next !== "-" && value.charAt(i - 1) !== "-") {
						labels = !0;
						continue;
					}
				}
				return !1;
			}
		}
		return labels;
	}
	function _getConstrainedNames(cert, leaf) {
		var rval = {
			names: [],
			unsupported: {},
			types: {}
		}, attrs = cert.subject.attributes, i;
		for (attrs.length > 0 && _addConstrainedName(rval, 4, attrs), i = 0; i < attrs.length; ++i) attrs[i].type === oids.emailAddress && _addConstrainedName(rval, 1, attrs[i].value);
		var hasDnsName = !1;
		for (i = 0; i < cert.extensions.length; ++i) {
			var san = cert.extensions[i];
			if (san.id === "2.5.29.17" || san.id === "2.5.29.7") for (var altNames = san.altNames || [], n = 0; n < altNames.length; ++n) {
				var altName = altNames[n], value = altName.value;
				switch (altName.type === 2 && san.id === "2.5.29.17" && (hasDnsName = !0), altName.type) {
					case 4:
						value = null, forge.util.isArray(altName.value) && altName.value.length === 1 && altName.value[0].type === asn1.Type.SEQUENCE && forge.util.isArray(altName.value[0].value) && (value = pki.RDNAttributesAsArray(altName.value[0]));
						break;
					case 7: altName.ip && (value = forge.util.bytesFromIP(altName.ip));
				}
				_addConstrainedName(rval, altName.type, value);
			}
		}
		if (leaf && !hasDnsName) {
			for (i = 0; i < attrs.length; ++i) if (attrs[i].type === oids.commonName && typeof attrs[i].value == "string") {
				var cn = _decodeAttributeValue(attrs[i].value, attrs[i].valueTagClass);
				_isHostName(cn) && _addConstrainedName(rval, 2, cn);
			}
		}
		return rval;
	}
	function _addConstrainedName(names, type, value) {
		var name = {
			type,
			value
		}, ok = !1;
		switch (names.types[type] = !0, type) {
			case 1:
				if (ok = typeof value == "string" && value.lastIndexOf("@") !== -1) {
					var at = value.lastIndexOf("@");
					name.local = value.substr(0, at), name.host = value.substr(at + 1).toLowerCase();
				}
				break;
			case 2:
				(ok = typeof value == "string") && (name.host = value.toLowerCase());
				break;
			case 4:
				forge.util.isArray(value) && (name.attributes = _canonicalAttributes(value), ok = name.attributes !== null);
				break;
			case 6:
				var m = typeof value == "string" && /^[a-zA-Z][a-zA-Z0-9+.\-]*:\/\/([^\/?#]*)/.exec(value);
				if (m && /[^\x21-\x7e]|\\/.test(m[1]) && (m = null), m) {
					var host = m[1].substr(m[1].lastIndexOf("@") + 1);
					if (host.charAt(0) === "[") name.host = null;
					else {
						var colon = host.indexOf(":");
						colon !== -1 && (host = host.substr(0, colon)), name.host = host.toLowerCase();
					}
					ok = host.length > 0 && host.indexOf("%") === -1;
				}
				break;
			case 7: ok = typeof value == "string" && (value.length === 4 || value.length === 16);
		}
		ok ? names.names.push(name) : names.unsupported[type] = !0;
	}
	function _trimHost(host) {
		return typeof host == "string" && host.charAt(host.length - 1) === "." ? host.substr(0, host.length - 1) : host;
	}
	function _isMalformedHost(host) {
		return typeof host == "string" && (host === "." || host.substr(host.length - 2) === "..");
	}
	function _hostMatchesConstraint(host, base) {
		return base.length === 0 ? !0 : base.charAt(0) === "." ? host.length > base.length && host.substr(host.length - base.length) === base : host === base;
	}
	function _nameMatchesConstraint(name, subtree) {
		var value = _trimHost(name.host), base = _trimHost(subtree.host), i;
		switch (name.type) {
			case 1: return subtree.local === null ? _hostMatchesConstraint(value, base) : (subtree.local === "" || name.local === subtree.local) && value === base;
			case 2: return base.length === 0 ? !0 : base.charAt(0) === "." ? value.length > base.length && value.substr(value.length - base.length) === base : value === base || value.length > base.length && value.substr(value.length - base.length - 1) === "." + base;
			case 6: return value !== null && _hostMatchesConstraint(value, base);
			case 4:
				var battrs = subtree.attributes, attrs = name.attributes;
				if (battrs.length > attrs.length) return !1;
				for (i = 0; i < battrs.length; ++i) if (battrs[i].type !== attrs[i].type || battrs[i].value !== attrs[i].value) return !1;
				return !0;
			case 7:
				if (value = name.value, (base = subtree.value).length !== value.length * 2) return !1;
				for (i = 0; i < value.length; ++i) {
					var mask = base.charCodeAt(value.length + i);
					if ((value.charCodeAt(i) & mask) !== (base.charCodeAt(i) & mask)) return !1;
				}
				return !0;
		}
		return !1;
	}
	function _wildcardMatchesConstraint(name, subtree) {
		var host = name.host;
		if (name.type !== 2 || typeof host != "string") return !1;
		var dot = host.indexOf("."), label = dot === -1 ? host : host.substr(0, dot);
		if (label.indexOf("*") === -1) return !1;
		var base = subtree.host, bdot = base.indexOf("."), blabel = bdot === -1 ? base : base.substr(0, bdot);
		return blabel.length !== 0 && _nameMatchesConstraint({
			type: 2,
			host: blabel + host.substr(label.length)
		}, subtree);
	}
	function _nameToString(name) {
		if (name.type === 4) {
			for (var parts = [], i = 0; i < name.value.length; ++i) {
				var attr = name.value[i];
				parts.push((attr.shortName || attr.name || attr.type) + "=" + attr.value);
			}
			return parts.join(", ");
		}
		return name.type === 7 ? forge.util.bytesToIP(name.value) : name.value;
	}
	function _checkNameConstraints(cert, constraints, count, leaf, work) {
		if (count === 0) return null;
		for (var subject = _getConstrainedNames(cert, leaf), names = subject.names, i, n, k = 0, nc, subtree, typeName; k < names.length; ++k) _isMalformedHost(names[k].host) && (subject.unsupported[names[k].type] = !0);
		for (i = 0; i < count && work.checks <= _maxNameConstraintChecks; ++i) nc = constraints[i], work.checks += (names.length + 1) * (nc.invalid ? 1 : nc.permitted.length + nc.excluded.length + 1);
		if (work.checks > _maxNameConstraintChecks) return {
			message: "Certificate name constraints require too many checks.",
			error: pki.certificateError.unsupported_certificate
		};
		for (i = 0; i < count; ++i) {
			if ((nc = constraints[i]).invalid) return {
				message: "Certificate name constraint could not be parsed.",
				error: pki.certificateError.unsupported_certificate
			};
			var all = nc.permitted.concat(nc.excluded);
			for (n = 0; n < all.length; ++n) if ((subtree = all[n]).type in subject.unsupported || (!subtree.supported || _isMalformedHost(subtree.host)) && subtree.type in subject.types) return typeName = _generalNameTypes[subtree.type] || String(subtree.type), {
				message: "Certificate name constraint of type " + typeName + " is not supported.",
				error: pki.certificateError.unsupported_certificate,
				nameType: typeName
			};
		}
		for (k = 0; k < names.length; ++k) {
			var name = names[k];
			for (i = 0; i < count; ++i) {
				nc = constraints[i];
				var found = !1, matched = !1;
				for (n = 0; !matched && n < nc.permitted.length; ++n) (subtree = nc.permitted[n]).type === name.type && (found = !0, matched = _nameMatchesConstraint(name, subtree));
				if (found && !matched) return {
					message: "Certificate subject name is not permitted by a name constraint.",
					error: pki.certificateError.bad_certificate,
					nameValue: _nameToString(name),
					nameType: _generalNameTypes[name.type]
				};
				for (n = 0; n < nc.excluded.length; ++n) if ((subtree = nc.excluded[n]).type === name.type && (_nameMatchesConstraint(name, subtree) || _wildcardMatchesConstraint(name, subtree))) return {
					message: "Certificate subject name is excluded by a name constraint.",
					error: pki.certificateError.bad_certificate,
					nameValue: _nameToString(name),
					nameType: _generalNameTypes[name.type]
				};
			}
		}
		return null;
	}
	pki.verifyCertificateChain = function(caStore, chain, options) {
		typeof options == "function" && (options = { verify: options }), options ||= {}, chain = chain.slice(0);
		var certs = chain.slice(0), validityCheckDate = options.validityCheckDate;
		validityCheckDate === void 0 && (validityCheckDate = new Date());
		var ncList = [], ncCount = [], ncWork = { checks: 0 }, last = certs[certs.length - 1];
		if (last) {
			var anchors = caStore.getIssuer(last);
			anchors = anchors ? forge.util.isArray(anchors) ? anchors.slice() : [anchors] : [];
			for (var lastDer = last.isIssuer(last) ? asn1.toDer(pki.certificateToAsn1(last)).getBytes() : null, ai = 0; ai < anchors.length; ++ai) {
				var anchorNc = _getNameConstraints(anchors[ai]);
				if (anchorNc.length > 0 && (lastDer === null || lastDer !== asn1.toDer(pki.certificateToAsn1(anchors[ai])).getBytes())) {
					var anchorVerified = !1;
					try {
						anchorVerified = anchors[ai].verify(last);
					} catch {}
					for (var an = 0; anchorVerified && an < anchorNc.length; ++an) ncList.push(anchorNc[an]);
				}
			}
		}
		for (var ci = certs.length - 1; ci >= 0; --ci) {
			ncCount[ci] = ncList.length;
			for (var certNc = ci > 0 ? _getNameConstraints(certs[ci]) : [], cn = 0; cn < certNc.length; ++cn) ncList.push(certNc[cn]);
		}
		var first = !0, error = null, depth = 0;
		do {
			var cert = chain.shift(), parent = null, selfSigned = !1;
			if (validityCheckDate && (validityCheckDate < cert.validity.notBefore || validityCheckDate > cert.validity.notAfter) && (error = {
				message: "Certificate is not valid yet or has expired.",
				error: pki.certificateError.certificate_expired,
				notBefore: cert.validity.notBefore,
				notAfter: cert.validity.notAfter,
				now: validityCheckDate
			}), error === null) {
				if ((parent = chain[0] || caStore.getIssuer(cert)) === null && cert.isIssuer(cert) && (selfSigned = !0, parent = cert), parent) {
					for (var parents = forge.util.isArray(parent) ? parent.slice() : [parent], verified = !1; !verified && parents.length > 0;) {
						parent = parents.shift();
						try {
							verified = parent.verify(cert);
						} catch {}
					}
					verified || (error = {
						message: "Certificate signature is invalid.",
						error: pki.certificateError.bad_certificate
					});
				}
				error !== null || parent && !selfSigned || caStore.hasCertificate(cert) || (error = {
					message: "Certificate is not trusted.",
					error: pki.certificateError.unknown_ca
				});
			}
			if (error === null && parent && !cert.isIssuer(parent) && (error = {
				message: "Certificate issuer is invalid.",
				error: pki.certificateError.bad_certificate
			}), error === null && (first || !cert.isIssuer(cert)) && (error = _checkNameConstraints(cert, ncList, ncCount[depth], first, ncWork)), error === null) for (var se = {
				keyUsage: !0,
				basicConstraints: !0,
				nameConstraints: !0
			}, seen = {}, i = 0; error === null && i < cert.extensions.length; ++i) {
				var ext = cert.extensions[i];
				ext.id in seen ? error = {
					message: "Certificate has a duplicate extension.",
					error: pki.certificateError.bad_certificate
				} : ext.critical && (!(ext.name in se) || ext.name === "nameConstraints" && ext.id !== "2.5.29.30" || ext.name === "basicConstraints" && ext.id !== "2.5.29.19") && (error = {
					message: "Certificate has an unsupported critical extension.",
					error: pki.certificateError.unsupported_certificate
				}), seen[ext.id] = !0;
			}
			if (error === null && (!first || chain.length === 0 && (!parent || selfSigned))) {
				var bcExt = cert.getExtension({ id: "2.5.29.19" }), keyUsageExt = cert.getExtension("keyUsage");
				keyUsageExt !== null && (keyUsageExt.keyCertSign && bcExt !== null || (error = {
					message: "Certificate keyUsage or basicConstraints conflict or indicate that the certificate is not a CA. If the certificate is the only one in the chain or isn't the first then the certificate must be a valid CA.",
					error: pki.certificateError.bad_certificate
				})), error === null && bcExt === null && (error = {
					message: "Certificate is missing basicConstraints extension and cannot be used as a CA.",
					error: pki.certificateError.bad_certificate
				}), error === null && bcExt !== null && !bcExt.cA && (error = {
					message: "Certificate basicConstraints indicates the certificate is not a CA.",
					error: pki.certificateError.bad_certificate
				}), error === null && bcExt !== null && "pathLenConstraint" in bcExt && depth - 1 > bcExt.pathLenConstraint && (error = {
					message: "Certificate basicConstraints pathLenConstraint violated.",
					error: pki.certificateError.bad_certificate
				});
			}
			var vfd = error === null || error.error, ret = options.verify ? options.verify(vfd, depth, certs) : vfd;
			if (ret === !0) error = null;
			else throw vfd === !0 && (error = {
				message: "The application rejected the certificate.",
				error: pki.certificateError.bad_certificate
			}), (ret || ret === 0) && (typeof ret == "object" && !forge.util.isArray(ret) ? (ret.message && (error.message = ret.message), ret.error && (error.error = ret.error)) : typeof ret == "string" && (error.error = ret)), error;
			first = !1, ++depth;
		} while (chain.length > 0);
		return !0;
	};
})), require_pkcs12 = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_asn1(), require_hmac(), require_oids(), require_pkcs7asn1(), require_pbe(), require_random(), require_rsa(), require_sha1(), require_util(), require_x509();
	var asn1 = forge.asn1, pki = forge.pki, p12 = module.exports = forge.pkcs12 = forge.pkcs12 || {}, contentInfoValidator = {
		name: "ContentInfo",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		value: [{
			name: "ContentInfo.contentType",
			tagClass: asn1.Class.UNIVERSAL,
			type: asn1.Type.OID,
			constructed: !1,
			capture: "contentType"
		}, {
			name: "ContentInfo.content",
			tagClass: asn1.Class.CONTEXT_SPECIFIC,
			constructed: !0,
			captureAsn1: "content"
		}]
	}, pfxValidator = {
		name: "PFX",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		value: [
			{
				name: "PFX.version",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.INTEGER,
				constructed: !1,
				capture: "version"
			},
			contentInfoValidator,
			{
				name: "PFX.macData",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.SEQUENCE,
				constructed: !0,
				optional: !0,
				captureAsn1: "mac",
				value: [
					{
						name: "PFX.macData.mac",
						tagClass: asn1.Class.UNIVERSAL,
						type: asn1.Type.SEQUENCE,
						constructed: !0,
						value: [{
							name: "PFX.macData.mac.digestAlgorithm",
							tagClass: asn1.Class.UNIVERSAL,
							type: asn1.Type.SEQUENCE,
							constructed: !0,
							value: [{
								name: "PFX.macData.mac.digestAlgorithm.algorithm",
								tagClass: asn1.Class.UNIVERSAL,
								type: asn1.Type.OID,
								constructed: !1,
								capture: "macAlgorithm"
							}, {
								name: "PFX.macData.mac.digestAlgorithm.parameters",
								optional: !0,
								tagClass: asn1.Class.UNIVERSAL,
								captureAsn1: "macAlgorithmParameters"
							}]
						}, {
							name: "PFX.macData.mac.digest",
							tagClass: asn1.Class.UNIVERSAL,
							type: asn1.Type.OCTETSTRING,
							constructed: !1,
							capture: "macDigest"
						}]
					},
					{
						name: "PFX.macData.macSalt",
						tagClass: asn1.Class.UNIVERSAL,
						type: asn1.Type.OCTETSTRING,
						constructed: !1,
						capture: "macSalt"
					},
					{
						name: "PFX.macData.iterations",
						tagClass: asn1.Class.UNIVERSAL,
						type: asn1.Type.INTEGER,
						constructed: !1,
						optional: !0,
						capture: "macIterations"
					}
				]
			}
		]
	}, safeBagValidator = {
		name: "SafeBag",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		value: [
			{
				name: "SafeBag.bagId",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.OID,
				constructed: !1,
				capture: "bagId"
			},
			{
				name: "SafeBag.bagValue",
				tagClass: asn1.Class.CONTEXT_SPECIFIC,
				constructed: !0,
				captureAsn1: "bagValue"
			},
			{
				name: "SafeBag.bagAttributes",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.SET,
				constructed: !0,
				optional: !0,
				capture: "bagAttributes"
			}
		]
	}, attributeValidator = {
		name: "Attribute",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		value: [{
			name: "Attribute.attrId",
			tagClass: asn1.Class.UNIVERSAL,
			type: asn1.Type.OID,
			constructed: !1,
			capture: "oid"
		}, {
			name: "Attribute.attrValues",
			tagClass: asn1.Class.UNIVERSAL,
			type: asn1.Type.SET,
			constructed: !0,
			capture: "values"
		}]
	}, certBagValidator = {
		name: "CertBag",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		value: [{
			name: "CertBag.certId",
			tagClass: asn1.Class.UNIVERSAL,
			type: asn1.Type.OID,
			constructed: !1,
			capture: "certId"
		}, {
			name: "CertBag.certValue",
			tagClass: asn1.Class.CONTEXT_SPECIFIC,
			constructed: !0,
			value: [{
				name: "CertBag.certValue[0]",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Class.OCTETSTRING,
				constructed: !1,
				capture: "cert"
			}]
		}]
	};
	function _getBagsByAttribute(safeContents, attrName, attrValue, bagType) {
		for (var result = [], i = 0; i < safeContents.length; i++) for (var j = 0; j < safeContents[i].safeBags.length; j++) {
			var bag = safeContents[i].safeBags[j];
			(bagType === void 0 || bag.type === bagType) && (attrName === null || bag.attributes[attrName] !== void 0 && bag.attributes[attrName].indexOf(attrValue) >= 0) && result.push(bag);
		}
		return result;
	}
	p12.pkcs12FromAsn1 = function(obj, strict, password) {
		typeof strict == "string" ? (password = strict, strict = !0) : strict === void 0 && (strict = !0);
		var capture = {};
		if (!asn1.validate(obj, pfxValidator, capture, [])) {
			var error = Error("Cannot read PKCS#12 PFX. ASN.1 object is not an PKCS#12 PFX.");
			throw error.errors = error, error;
		}
		var pfx = {
			version: capture.version.charCodeAt(0),
			safeContents: [],
			getBags: function(filter) {
				var rval = {}, localKeyId;
				return "localKeyId" in filter ? localKeyId = filter.localKeyId : "localKeyIdHex" in filter && (localKeyId = forge.util.hexToBytes(filter.localKeyIdHex)), localKeyId === void 0 && !("friendlyName" in filter) && "bagType" in filter && (rval[filter.bagType] = _getBagsByAttribute(pfx.safeContents, null, null, filter.bagType)), localKeyId !== void 0 && (rval.localKeyId = _getBagsByAttribute(pfx.safeContents, "localKeyId", localKeyId, filter.bagType)), "friendlyName" in filter && (rval.friendlyName = _getBagsByAttribute(pfx.safeContents, "friendlyName", filter.friendlyName, filter.bagType)), rval;
			},
			getBagsByFriendlyName: function(friendlyName, bagType) {
				return _getBagsByAttribute(pfx.safeContents, "friendlyName", friendlyName, bagType);
			},
			getBagsByLocalKeyId: function(localKeyId, bagType) {
				return _getBagsByAttribute(pfx.safeContents, "localKeyId", localKeyId, bagType);
			}
		};
		if (capture.version.charCodeAt(0) !== 3) {
			var error = Error("PKCS#12 PFX of version other than 3 not supported.");
			throw error.version = capture.version.charCodeAt(0), error;
		}
		if (asn1.derToOid(capture.contentType) !== pki.oids.data) {
			var error = Error("Only PKCS#12 PFX in password integrity mode supported.");
			throw error.oid = asn1.derToOid(capture.contentType), error;
		}
		var data = capture.content.value[0];
		if (data.tagClass !== asn1.Class.UNIVERSAL || data.type !== asn1.Type.OCTETSTRING) throw Error("PKCS#12 authSafe content data is not an OCTET STRING.");
		if (data = _decodePkcs7Data(data), capture.mac) {
			var md = null, macKeyBytes = 0, macAlgorithm = asn1.derToOid(capture.macAlgorithm);
			switch (macAlgorithm) {
				case pki.oids.sha1:
					md = forge.md.sha1.create(), macKeyBytes = 20;
					break;
				case pki.oids.sha256:
					md = forge.md.sha256.create(), macKeyBytes = 32;
					break;
				case pki.oids.sha384:
					md = forge.md.sha384.create(), macKeyBytes = 48;
					break;
				case pki.oids.sha512:
					md = forge.md.sha512.create(), macKeyBytes = 64;
					break;
				case pki.oids.md5: md = forge.md.md5.create(), macKeyBytes = 16;
			}
			if (md === null) throw Error("PKCS#12 uses unsupported MAC algorithm: " + macAlgorithm);
			var macSalt = new forge.util.ByteBuffer(capture.macSalt), macIterations = "macIterations" in capture ? parseInt(forge.util.bytesToHex(capture.macIterations), 16) : 1;
			if (!(macIterations >= 1)) throw Error("PKCS#12 MAC iteration count must be >= 1.");
			if (macIterations > 0x1fffffffffffff) throw Error("PKCS#12 MAC iteration count is too large.");
			if (macIterations > pki.pbe.maxIterations) throw Error("PKCS#12 MAC iteration count is greater than the maximum of " + pki.pbe.maxIterations + " (pbe.maxIterations).");
			var macKey = p12.generateKey(password, macSalt, 3, macIterations, macKeyBytes, md), mac = forge.hmac.create();
			if (mac.start(md, macKey), mac.update(data.value), mac.getMac().getBytes() !== capture.macDigest) throw Error("PKCS#12 MAC could not be verified. Invalid password?");
		} else if (Array.isArray(obj.value) && obj.value.length > 2) throw Error("Invalid PKCS#12. macData field present but MAC was not validated.");
		return _decodeAuthenticatedSafe(pfx, data.value, strict, password), pfx;
	};
	function _decodePkcs7Data(data) {
		if (data.composed || data.constructed) {
			for (var value = forge.util.createBuffer(), i = 0; i < data.value.length; ++i) value.putBytes(data.value[i].value);
			data.composed = data.constructed = !1, data.value = value.getBytes();
		}
		return data;
	}
	function _decodeAuthenticatedSafe(pfx, authSafe, strict, password) {
		if ((authSafe = asn1.fromDer(authSafe, strict)).tagClass !== asn1.Class.UNIVERSAL || authSafe.type !== asn1.Type.SEQUENCE || authSafe.constructed !== !0) throw Error("PKCS#12 AuthenticatedSafe expected to be a SEQUENCE OF ContentInfo");
		for (var i = 0; i < authSafe.value.length; i++) {
			var contentInfo = authSafe.value[i], capture = {}, errors = [];
			if (!asn1.validate(contentInfo, contentInfoValidator, capture, errors)) {
				var error = Error("Cannot read ContentInfo.");
				throw error.errors = errors, error;
			}
			var obj = { encrypted: !1 }, safeContents = null, data = capture.content.value[0];
			switch (asn1.derToOid(capture.contentType)) {
				case pki.oids.data:
					if (data.tagClass !== asn1.Class.UNIVERSAL || data.type !== asn1.Type.OCTETSTRING) throw Error("PKCS#12 SafeContents Data is not an OCTET STRING.");
					safeContents = _decodePkcs7Data(data).value;
					break;
				case pki.oids.encryptedData:
					safeContents = _decryptSafeContents(data, password), obj.encrypted = !0;
					break;
				default:
					var error = Error("Unsupported PKCS#12 contentType.");
					throw error.contentType = asn1.derToOid(capture.contentType), error;
			}
			obj.safeBags = _decodeSafeContents(safeContents, strict, password), pfx.safeContents.push(obj);
		}
	}
	function _decryptSafeContents(data, password) {
		var capture = {}, errors = [];
		if (!asn1.validate(data, forge.pkcs7.asn1.encryptedDataValidator, capture, errors)) {
			var error = Error("Cannot read EncryptedContentInfo.");
			throw error.errors = errors, error;
		}
		var oid = asn1.derToOid(capture.contentType);
		if (oid !== pki.oids.data) {
			var error = Error("PKCS#12 EncryptedContentInfo ContentType is not Data.");
			throw error.oid = oid, error;
		}
		oid = asn1.derToOid(capture.encAlgorithm);
		var cipher = pki.pbe.getCipher(oid, capture.encParameter, password), encryptedContentAsn1 = _decodePkcs7Data(capture.encryptedContentAsn1), encrypted = forge.util.createBuffer(encryptedContentAsn1.value);
		if (cipher.update(encrypted), !cipher.finish()) throw Error("Failed to decrypt PKCS#12 SafeContents.");
		return cipher.output.getBytes();
	}
	function _decodeSafeContents(safeContents, strict, password) {
		if (!strict && safeContents.length === 0) return [];
		if ((safeContents = asn1.fromDer(safeContents, strict)).tagClass !== asn1.Class.UNIVERSAL || safeContents.type !== asn1.Type.SEQUENCE || safeContents.constructed !== !0) throw Error("PKCS#12 SafeContents expected to be a SEQUENCE OF SafeBag.");
		for (var res = [], i = 0; i < safeContents.value.length; i++) {
			var safeBag = safeContents.value[i], capture = {}, errors = [];
			if (!asn1.validate(safeBag, safeBagValidator, capture, errors)) {
				var error = Error("Cannot read SafeBag.");
				throw error.errors = errors, error;
			}
			var bag = {
				type: asn1.derToOid(capture.bagId),
				attributes: _decodeBagAttributes(capture.bagAttributes)
			};
			res.push(bag);
			var validator, decoder, bagAsn1 = capture.bagValue.value[0];
			switch (bag.type) {
				case pki.oids.pkcs8ShroudedKeyBag: if ((bagAsn1 = pki.decryptPrivateKeyInfo(bagAsn1, password)) === null) throw Error("Unable to decrypt PKCS#8 ShroudedKeyBag, wrong password?");
				case pki.oids.keyBag:
					try {
						bag.key = pki.privateKeyFromAsn1(bagAsn1);
					} catch {
						bag.key = null, bag.asn1 = bagAsn1;
					}
					continue;
				case pki.oids.certBag:
					validator = certBagValidator, decoder = function() {
						if (asn1.derToOid(capture.certId) !== pki.oids.x509Certificate) {
							var error = Error("Unsupported certificate type, only X.509 supported.");
							throw error.oid = asn1.derToOid(capture.certId), error;
						}
						var certAsn1 = asn1.fromDer(capture.cert, strict);
						try {
							bag.cert = pki.certificateFromAsn1(certAsn1, !0);
						} catch {
							bag.cert = null, bag.asn1 = certAsn1;
						}
					};
					break;
				default:
					var error = Error("Unsupported PKCS#12 SafeBag type.");
					throw error.oid = bag.type, error;
			}
			if (validator !== void 0 && !asn1.validate(bagAsn1, validator, capture, errors)) {
				var error = Error("Cannot read PKCS#12 " + validator.name);
				throw error.errors = errors, error;
			}
			decoder();
		}
		return res;
	}
	function _decodeBagAttributes(attributes) {
		var decodedAttrs = {};
		if (attributes !== void 0) for (var i = 0; i < attributes.length; ++i) {
			var capture = {}, errors = [];
			if (!asn1.validate(attributes[i], attributeValidator, capture, errors)) {
				var error = Error("Cannot read PKCS#12 BagAttribute.");
				throw error.errors = errors, error;
			}
			var oid = asn1.derToOid(capture.oid);
			if (pki.oids[oid] !== void 0) {
				decodedAttrs[pki.oids[oid]] = [];
				for (var j = 0; j < capture.values.length; ++j) decodedAttrs[pki.oids[oid]].push(capture.values[j].value);
			}
		}
		return decodedAttrs;
	}
	p12.toPkcs12Asn1 = function(key, cert, password, options) {
		options ||= {}, options.saltSize = options.saltSize || 8, options.count = options.count || 2048, options.algorithm = options.algorithm || options.encAlgorithm || "aes128", "useMac" in options || (options.useMac = !0), "localKeyId" in options || (options.localKeyId = null), "generateLocalKeyId" in options || (options.generateLocalKeyId = !0);
		var localKeyId = options.localKeyId, bagAttrs;
		if (localKeyId !== null) localKeyId = forge.util.hexToBytes(localKeyId);
		else if (options.generateLocalKeyId) {
			if (cert) {
				var pairedCert = forge.util.isArray(cert) ? cert[0] : cert;
				typeof pairedCert == "string" && (pairedCert = pki.certificateFromPem(pairedCert));
				var sha1 = forge.md.sha1.create();
				sha1.update(asn1.toDer(pki.certificateToAsn1(pairedCert)).getBytes()), localKeyId = sha1.digest().getBytes();
			} else localKeyId = forge.random.getBytes(20);
		}
		var attrs = [];
		localKeyId !== null && attrs.push(asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(pki.oids.localKeyId).getBytes()), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SET, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OCTETSTRING, !1, localKeyId)])])), "friendlyName" in options && attrs.push(asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(pki.oids.friendlyName).getBytes()), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SET, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.BMPSTRING, !1, options.friendlyName)])])), attrs.length > 0 && (bagAttrs = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SET, !0, attrs));
		var contents = [], chain = [];
		cert !== null && (chain = forge.util.isArray(cert) ? cert : [cert]);
		for (var certSafeBags = [], i = 0; i < chain.length; ++i) {
			typeof (cert = chain[i]) == "string" && (cert = pki.certificateFromPem(cert));
			var certBagAttrs = i === 0 ? bagAttrs : void 0, certAsn1 = pki.certificateToAsn1(cert), certSafeBag = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [
				asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(pki.oids.certBag).getBytes()),
				asn1.create(asn1.Class.CONTEXT_SPECIFIC, 0, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(pki.oids.x509Certificate).getBytes()), asn1.create(asn1.Class.CONTEXT_SPECIFIC, 0, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OCTETSTRING, !1, asn1.toDer(certAsn1).getBytes())])])]),
				certBagAttrs
			]);
			certSafeBags.push(certSafeBag);
		}
		if (certSafeBags.length > 0) {
			var certSafeContents = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, certSafeBags), certCI = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(pki.oids.data).getBytes()), asn1.create(asn1.Class.CONTEXT_SPECIFIC, 0, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OCTETSTRING, !1, asn1.toDer(certSafeContents).getBytes())])]);
			contents.push(certCI);
		}
		var keyBag = null;
		if (key !== null) {
			var pkAsn1 = pki.wrapRsaPrivateKey(pki.privateKeyToAsn1(key));
			keyBag = password === null ? asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [
				asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(pki.oids.keyBag).getBytes()),
				asn1.create(asn1.Class.CONTEXT_SPECIFIC, 0, !0, [pkAsn1]),
				bagAttrs
			]) : asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [
				asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(pki.oids.pkcs8ShroudedKeyBag).getBytes()),
				asn1.create(asn1.Class.CONTEXT_SPECIFIC, 0, !0, [pki.encryptPrivateKeyInfo(pkAsn1, password, options)]),
				bagAttrs
			]);
			var keySafeContents = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [keyBag]), keyCI = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(pki.oids.data).getBytes()), asn1.create(asn1.Class.CONTEXT_SPECIFIC, 0, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OCTETSTRING, !1, asn1.toDer(keySafeContents).getBytes())])]);
			contents.push(keyCI);
		}
		var safe = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, contents), macData;
		if (options.useMac) {
			var sha1 = forge.md.sha1.create(), macSalt = new forge.util.ByteBuffer(forge.random.getBytes(options.saltSize)), count = options.count, key = p12.generateKey(password, macSalt, 3, count, 20), mac = forge.hmac.create();
			mac.start(sha1, key), mac.update(asn1.toDer(safe).getBytes());
			var macValue = mac.getMac();
			macData = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [
				asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(pki.oids.sha1).getBytes()), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.NULL, !1, "")]), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OCTETSTRING, !1, macValue.getBytes())]),
				asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OCTETSTRING, !1, macSalt.getBytes()),
				asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, asn1.integerToDer(count).getBytes())
			]);
		}
		return asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, asn1.integerToDer(3).getBytes()),
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(pki.oids.data).getBytes()), asn1.create(asn1.Class.CONTEXT_SPECIFIC, 0, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OCTETSTRING, !1, asn1.toDer(safe).getBytes())])]),
			macData
		]);
	}, p12.generateKey = forge.pbe.generatePkcs12Key;
})), require_pki = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_asn1(), require_oids(), require_pbe(), require_pem(), require_pbkdf2(), require_pkcs12(), require_pss(), require_rsa(), require_util(), require_x509();
	var asn1 = forge.asn1, pki = module.exports = forge.pki = forge.pki || {};
	pki.pemToDer = function(pem) {
		var msg = forge.pem.decode(pem)[0];
		if (msg.procType && msg.procType.type === "ENCRYPTED") throw Error("Could not convert PEM to DER; PEM is encrypted.");
		return forge.util.createBuffer(msg.body);
	}, pki.privateKeyFromPem = function(pem) {
		var msg = forge.pem.decode(pem)[0];
		if (msg.type !== "PRIVATE KEY" && msg.type !== "RSA PRIVATE KEY") {
			var error = Error("Could not convert private key from PEM; PEM header type is not \"PRIVATE KEY\" or \"RSA PRIVATE KEY\".");
			throw error.headerType = msg.type, error;
		}
		if (msg.procType && msg.procType.type === "ENCRYPTED") throw Error("Could not convert private key from PEM; PEM is encrypted.");
		var obj = asn1.fromDer(msg.body);
		return pki.privateKeyFromAsn1(obj);
	}, pki.privateKeyToPem = function(key, maxline) {
		var msg = {
			type: "RSA PRIVATE KEY",
			body: asn1.toDer(pki.privateKeyToAsn1(key)).getBytes()
		};
		return forge.pem.encode(msg, { maxline });
	}, pki.privateKeyInfoToPem = function(pki, maxline) {
		var msg = {
			type: "PRIVATE KEY",
			body: asn1.toDer(pki).getBytes()
		};
		return forge.pem.encode(msg, { maxline });
	};
})), require_tls = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_asn1(), require_hmac(), require_md5(), require_pem(), require_pki(), require_random(), require_sha1(), require_util();
	var prf_TLS1 = function(secret, label, seed, length) {
		var rval = forge.util.createBuffer(), idx = secret.length >> 1, slen = idx + (secret.length & 1), s1 = secret.substr(0, slen), s2 = secret.substr(idx, slen), ai = forge.util.createBuffer(), hmac = forge.hmac.create();
		seed = label + seed;
		var md5itr = Math.ceil(length / 16), sha1itr = Math.ceil(length / 20);
		hmac.start("MD5", s1);
		var md5bytes = forge.util.createBuffer();
		ai.putBytes(seed);
		for (var i = 0; i < md5itr; ++i) hmac.start(null, null), hmac.update(ai.getBytes()), ai.putBuffer(hmac.digest()), hmac.start(null, null), hmac.update(ai.bytes() + seed), md5bytes.putBuffer(hmac.digest());
		hmac.start("SHA1", s2);
		var sha1bytes = forge.util.createBuffer();
		ai.clear(), ai.putBytes(seed);
		for (var i = 0; i < sha1itr; ++i) hmac.start(null, null), hmac.update(ai.getBytes()), ai.putBuffer(hmac.digest()), hmac.start(null, null), hmac.update(ai.bytes() + seed), sha1bytes.putBuffer(hmac.digest());
		return rval.putBytes(forge.util.xorBytes(md5bytes.getBytes(), sha1bytes.getBytes(), length)), rval;
	}, hmac_sha1 = function(key, seqNum, record) {
		var hmac = forge.hmac.create();
		hmac.start("SHA1", key);
		var b = forge.util.createBuffer();
		return b.putInt32(seqNum[0]), b.putInt32(seqNum[1]), b.putByte(record.type), b.putByte(record.version.major), b.putByte(record.version.minor), b.putInt16(record.length), b.putBytes(record.fragment.bytes()), hmac.update(b.getBytes()), hmac.digest().getBytes();
	}, deflate = function(c, record, s) {
		var rval = !1;
		try {
			var bytes = c.deflate(record.fragment.getBytes());
			record.fragment = forge.util.createBuffer(bytes), record.length = bytes.length, rval = !0;
		} catch {}
		return rval;
	}, inflate = function(c, record, s) {
		var rval = !1;
		try {
			var bytes = c.inflate(record.fragment.getBytes());
			record.fragment = forge.util.createBuffer(bytes), record.length = bytes.length, rval = !0;
		} catch {}
		return rval;
	}, readVector = function(b, lenBytes) {
		var len = 0;
		switch (lenBytes) {
			case 1:
				len = b.getByte();
				break;
			case 2:
				len = b.getInt16();
				break;
			case 3:
				len = b.getInt24();
				break;
			case 4: len = b.getInt32();
		}
		return forge.util.createBuffer(b.getBytes(len));
	}, writeVector = function(b, lenBytes, v) {
		b.putInt(v.length(), lenBytes << 3), b.putBuffer(v);
	}, tls = {};
	tls.Versions = {
		TLS_1_0: {
			major: 3,
			minor: 1
		},
		TLS_1_1: {
			major: 3,
			minor: 2
		},
		TLS_1_2: {
			major: 3,
			minor: 3
		}
	}, tls.SupportedVersions = [tls.Versions.TLS_1_1, tls.Versions.TLS_1_0], tls.Version = tls.SupportedVersions[0], tls.MaxFragment = 15360, tls.ConnectionEnd = {
		server: 0,
		client: 1
	}, tls.PRFAlgorithm = { tls_prf_sha256: 0 }, tls.BulkCipherAlgorithm = {
		none: null,
		rc4: 0,
		des3: 1,
		aes: 2
	}, tls.CipherType = {
		stream: 0,
		block: 1,
		aead: 2
	}, tls.MACAlgorithm = {
		none: null,
		hmac_md5: 0,
		hmac_sha1: 1,
		hmac_sha256: 2,
		hmac_sha384: 3,
		hmac_sha512: 4
	}, tls.CompressionMethod = {
		none: 0,
		deflate: 1
	}, tls.ContentType = {
		change_cipher_spec: 20,
		alert: 21,
		handshake: 22,
		application_data: 23,
		heartbeat: 24
	}, tls.HandshakeType = {
		hello_request: 0,
		client_hello: 1,
		server_hello: 2,
		certificate: 11,
		server_key_exchange: 12,
		certificate_request: 13,
		server_hello_done: 14,
		certificate_verify: 15,
		client_key_exchange: 16,
		finished: 20
	}, tls.Alert = {}, tls.Alert.Level = {
		warning: 1,
		fatal: 2
	}, tls.Alert.Description = {
		close_notify: 0,
		unexpected_message: 10,
		bad_record_mac: 20,
		decryption_failed: 21,
		record_overflow: 22,
		decompression_failure: 30,
		handshake_failure: 40,
		bad_certificate: 42,
		unsupported_certificate: 43,
		certificate_revoked: 44,
		certificate_expired: 45,
		certificate_unknown: 46,
		illegal_parameter: 47,
		unknown_ca: 48,
		access_denied: 49,
		decode_error: 50,
		decrypt_error: 51,
		export_restriction: 60,
		protocol_version: 70,
		insufficient_security: 71,
		internal_error: 80,
		user_canceled: 90,
		no_renegotiation: 100
	}, tls.HeartbeatMessageType = {
		heartbeat_request: 1,
		heartbeat_response: 2
	}, tls.CipherSuites = {}, tls.getCipherSuite = function(twoBytes) {
		var rval = null;
		for (var key in tls.CipherSuites) {
			var cs = tls.CipherSuites[key];
			if (cs.id[0] === twoBytes.charCodeAt(0) && cs.id[1] === twoBytes.charCodeAt(1)) {
				rval = cs;
				break;
			}
		}
		return rval;
	}, tls.handleUnexpected = function(c, record) {
		(c.open || c.entity !== tls.ConnectionEnd.client) && c.error(c, {
			message: "Unexpected message. Received TLS record out of order.",
			send: !0,
			alert: {
				level: tls.Alert.Level.fatal,
				description: tls.Alert.Description.unexpected_message
			}
		});
	}, tls.handleHelloRequest = function(c, record, length) {
		!c.handshaking && c.handshakes > 0 && (tls.queue(c, tls.createAlert(c, {
			level: tls.Alert.Level.warning,
			description: tls.Alert.Description.no_renegotiation
		})), tls.flush(c)), c.process();
	}, tls.parseHelloMessage = function(c, record, length) {
		var msg = null, client = c.entity === tls.ConnectionEnd.client;
		if (length < 38) c.error(c, {
			message: client ? "Invalid ServerHello message. Message too short." : "Invalid ClientHello message. Message too short.",
			send: !0,
			alert: {
				level: tls.Alert.Level.fatal,
				description: tls.Alert.Description.illegal_parameter
			}
		});
		else {
			var b = record.fragment, remaining = b.length();
			if (msg = {
				version: {
					major: b.getByte(),
					minor: b.getByte()
				},
				random: forge.util.createBuffer(b.getBytes(32)),
				session_id: readVector(b, 1),
				extensions: []
			}, client ? (msg.cipher_suite = b.getBytes(2), msg.compression_method = b.getByte()) : (msg.cipher_suites = readVector(b, 2), msg.compression_methods = readVector(b, 1)), (remaining = length - (remaining - b.length())) > 0) {
				for (var exts = readVector(b, 2); exts.length() > 0;) msg.extensions.push({
					type: [exts.getByte(), exts.getByte()],
					data: readVector(exts, 2)
				});
				if (!client) for (var i = 0; i < msg.extensions.length; ++i) {
					var ext = msg.extensions[i];
					if (ext.type[0] === 0 && ext.type[1] === 0) for (var snl = readVector(ext.data, 2); snl.length() > 0 && snl.getByte() === 0;) c.session.extensions.server_name.serverNameList.push(readVector(snl, 2).getBytes());
				}
			}
			if (c.session.version && (msg.version.major !== c.session.version.major || msg.version.minor !== c.session.version.minor)) return c.error(c, {
				message: "TLS version change is disallowed during renegotiation.",
				send: !0,
				alert: {
					level: tls.Alert.Level.fatal,
					description: tls.Alert.Description.protocol_version
				}
			});
			if (client) c.session.cipherSuite = tls.getCipherSuite(msg.cipher_suite);
			else for (var tmp = forge.util.createBuffer(msg.cipher_suites.bytes()); tmp.length() > 0 && (c.session.cipherSuite = tls.getCipherSuite(tmp.getBytes(2)), c.session.cipherSuite === null););
			if (c.session.cipherSuite === null) return c.error(c, {
				message: "No cipher suites in common.",
				send: !0,
				alert: {
					level: tls.Alert.Level.fatal,
					description: tls.Alert.Description.handshake_failure
				},
				cipherSuite: forge.util.bytesToHex(msg.cipher_suite)
			});
			if (client) {
				if (msg.compression_method !== tls.CompressionMethod.none) return c.error(c, {
					message: "Unsupported compression method.",
					send: !0,
					alert: {
						level: tls.Alert.Level.fatal,
						description: tls.Alert.Description.illegal_parameter
					}
				});
				c.session.compressionMethod = msg.compression_method;
			} else c.session.compressionMethod = tls.CompressionMethod.none;
		}
		return msg;
	}, tls.createSecurityParameters = function(c, msg) {
		var client = c.entity === tls.ConnectionEnd.client, msgRandom = msg.random.bytes(), cRandom = client ? c.session.sp.client_random : msgRandom, sRandom = client ? msgRandom : tls.createRandom().getBytes();
		c.session.sp = {
			entity: c.entity,
			prf_algorithm: tls.PRFAlgorithm.tls_prf_sha256,
			bulk_cipher_algorithm: null,
			cipher_type: null,
			enc_key_length: null,
			block_length: null,
			fixed_iv_length: null,
			record_iv_length: null,
			mac_algorithm: null,
			mac_length: null,
			mac_key_length: null,
			compression_algorithm: c.session.compressionMethod,
			pre_master_secret: null,
			master_secret: null,
			client_random: cRandom,
			server_random: sRandom
		};
	}, tls.handleServerHello = function(c, record, length) {
		var msg = tls.parseHelloMessage(c, record, length);
		if (!c.fail) {
			if (msg.version.minor <= c.version.minor) c.version.minor = msg.version.minor;
			else return c.error(c, {
				message: "Incompatible TLS version.",
				send: !0,
				alert: {
					level: tls.Alert.Level.fatal,
					description: tls.Alert.Description.protocol_version
				}
			});
			c.session.version = c.version;
			var sessionId = msg.session_id.bytes();
			sessionId.length > 0 && sessionId === c.session.id ? (c.expect = SCC, c.session.resuming = !0, c.session.sp.server_random = msg.random.bytes()) : (c.expect = SCE, c.session.resuming = !1, tls.createSecurityParameters(c, msg)), c.session.id = sessionId, c.process();
		}
	}, tls.handleClientHello = function(c, record, length) {
		var msg = tls.parseHelloMessage(c, record, length);
		if (!c.fail) {
			var sessionId = msg.session_id.bytes(), session = null;
			if (c.sessionCache && sessionId.length > 0 && ((session = c.sessionCache.getSession(sessionId)) === null ? sessionId = "" : (session.version.major !== msg.version.major || session.version.minor > msg.version.minor) && (session = null, sessionId = "")), sessionId.length === 0 && (sessionId = forge.random.getBytes(32)), c.session.id = sessionId, c.session.clientHelloVersion = msg.version, c.session.sp = {}, session) c.version = c.session.version = session.version, c.session.sp = session.sp;
			else {
				for (var version, i = 1; i < tls.SupportedVersions.length && !((version = tls.SupportedVersions[i]).minor <= msg.version.minor); ++i);
				c.version = {
					major: version.major,
					minor: version.minor
				}, c.session.version = c.version;
			}
			session === null ? (c.expect = c.verifyClient === !1 ? CKE : CCE, c.session.resuming = !1, tls.createSecurityParameters(c, msg)) : (c.expect = CCC, c.session.resuming = !0, c.session.sp.client_random = msg.random.bytes()), c.open = !0, tls.queue(c, tls.createRecord(c, {
				type: tls.ContentType.handshake,
				data: tls.createServerHello(c)
			})), c.session.resuming ? (tls.queue(c, tls.createRecord(c, {
				type: tls.ContentType.change_cipher_spec,
				data: tls.createChangeCipherSpec()
			})), c.state.pending = tls.createConnectionState(c), c.state.current.write = c.state.pending.write, tls.queue(c, tls.createRecord(c, {
				type: tls.ContentType.handshake,
				data: tls.createFinished(c)
			}))) : (tls.queue(c, tls.createRecord(c, {
				type: tls.ContentType.handshake,
				data: tls.createCertificate(c)
			})), c.fail || (tls.queue(c, tls.createRecord(c, {
				type: tls.ContentType.handshake,
				data: tls.createServerKeyExchange(c)
			})), c.verifyClient !== !1 && tls.queue(c, tls.createRecord(c, {
				type: tls.ContentType.handshake,
				data: tls.createCertificateRequest(c)
			})), tls.queue(c, tls.createRecord(c, {
				type: tls.ContentType.handshake,
				data: tls.createServerHelloDone(c)
			})))), tls.flush(c), c.process();
		}
	}, tls.handleCertificate = function(c, record, length) {
		if (length < 3) return c.error(c, {
			message: "Invalid Certificate message. Message too short.",
			send: !0,
			alert: {
				level: tls.Alert.Level.fatal,
				description: tls.Alert.Description.illegal_parameter
			}
		});
		var msg = { certificate_list: readVector(record.fragment, 3) }, cert, asn1, certs = [];
		try {
			for (; msg.certificate_list.length() > 0;) cert = readVector(msg.certificate_list, 3), asn1 = forge.asn1.fromDer(cert), cert = forge.pki.certificateFromAsn1(asn1, !0), certs.push(cert);
		} catch (ex) {
			return c.error(c, {
				message: "Could not parse certificate list.",
				cause: ex,
				send: !0,
				alert: {
					level: tls.Alert.Level.fatal,
					description: tls.Alert.Description.bad_certificate
				}
			});
		}
		var client = c.entity === tls.ConnectionEnd.client;
		(client || c.verifyClient === !0) && certs.length === 0 ? c.error(c, {
			message: client ? "No server certificate provided." : "No client certificate provided.",
			send: !0,
			alert: {
				level: tls.Alert.Level.fatal,
				description: tls.Alert.Description.illegal_parameter
			}
		}) : certs.length === 0 ? c.expect = client ? SKE : CKE : (client ? c.session.serverCertificate = certs[0] : c.session.clientCertificate = certs[0], tls.verifyCertificateChain(c, certs) && (c.expect = client ? SKE : CKE)), c.process();
	}, tls.handleServerKeyExchange = function(c, record, length) {
		if (length > 0) return c.error(c, {
			message: "Invalid key parameters. Only RSA is supported.",
			send: !0,
			alert: {
				level: tls.Alert.Level.fatal,
				description: tls.Alert.Description.unsupported_certificate
			}
		});
		c.expect = SCR, c.process();
	}, tls.handleClientKeyExchange = function(c, record, length) {
		if (length < 48) return c.error(c, {
			message: "Invalid key parameters. Only RSA is supported.",
			send: !0,
			alert: {
				level: tls.Alert.Level.fatal,
				description: tls.Alert.Description.unsupported_certificate
			}
		});
		var msg = { enc_pre_master_secret: readVector(record.fragment, 2).getBytes() }, privateKey = null;
		if (c.getPrivateKey) try {
			privateKey = c.getPrivateKey(c, c.session.serverCertificate), privateKey = forge.pki.privateKeyFromPem(privateKey);
		} catch (ex) {
			c.error(c, {
				message: "Could not get private key.",
				cause: ex,
				send: !0,
				alert: {
					level: tls.Alert.Level.fatal,
					description: tls.Alert.Description.internal_error
				}
			});
		}
		if (privateKey === null) return c.error(c, {
			message: "No private key set.",
			send: !0,
			alert: {
				level: tls.Alert.Level.fatal,
				description: tls.Alert.Description.internal_error
			}
		});
		try {
			var sp = c.session.sp;
			sp.pre_master_secret = privateKey.decrypt(msg.enc_pre_master_secret);
			var version = c.session.clientHelloVersion;
			if (version.major !== sp.pre_master_secret.charCodeAt(0) || version.minor !== sp.pre_master_secret.charCodeAt(1)) throw Error("TLS version rollback attack detected.");
		} catch {
			sp.pre_master_secret = forge.random.getBytes(48);
		}
		c.expect = CCC, c.session.clientCertificate !== null && (c.expect = CCV), c.process();
	}, tls.handleCertificateRequest = function(c, record, length) {
		if (length < 3) return c.error(c, {
			message: "Invalid CertificateRequest. Message too short.",
			send: !0,
			alert: {
				level: tls.Alert.Level.fatal,
				description: tls.Alert.Description.illegal_parameter
			}
		});
		var b = record.fragment, msg = {
			certificate_types: readVector(b, 1),
			certificate_authorities: readVector(b, 2)
		};
		c.session.certificateRequest = msg, c.expect = SHD, c.process();
	}, tls.handleCertificateVerify = function(c, record, length) {
		if (length < 2) return c.error(c, {
			message: "Invalid CertificateVerify. Message too short.",
			send: !0,
			alert: {
				level: tls.Alert.Level.fatal,
				description: tls.Alert.Description.illegal_parameter
			}
		});
		var b = record.fragment;
		b.read -= 4;
		var msgBytes = b.bytes();
		b.read += 4;
		var msg = { signature: readVector(b, 2).getBytes() }, verify = forge.util.createBuffer();
		verify.putBuffer(c.session.md5.digest()), verify.putBuffer(c.session.sha1.digest()), verify = verify.getBytes();
		try {
			if (!c.session.clientCertificate.publicKey.verify(verify, msg.signature, "NONE")) throw Error("CertificateVerify signature does not match.");
			c.session.md5.update(msgBytes), c.session.sha1.update(msgBytes);
		} catch {
			return c.error(c, {
				message: "Bad signature in CertificateVerify.",
				send: !0,
				alert: {
					level: tls.Alert.Level.fatal,
					description: tls.Alert.Description.handshake_failure
				}
			});
		}
		c.expect = CCC, c.process();
	}, tls.handleServerHelloDone = function(c, record, length) {
		if (length > 0) return c.error(c, {
			message: "Invalid ServerHelloDone message. Invalid length.",
			send: !0,
			alert: {
				level: tls.Alert.Level.fatal,
				description: tls.Alert.Description.record_overflow
			}
		});
		if (c.session.serverCertificate === null) {
			var error = {
				message: "No server certificate provided. Not enough security.",
				send: !0,
				alert: {
					level: tls.Alert.Level.fatal,
					description: tls.Alert.Description.insufficient_security
				}
			}, ret = c.verify(c, error.alert.description, 0, []);
			return ret !== !0 && (ret || ret === 0) && (typeof ret == "object" && !forge.util.isArray(ret) ? (ret.message && (error.message = ret.message), ret.alert && (error.alert.description = ret.alert)) : typeof ret == "number" && (error.alert.description = ret)), c.error(c, error);
		}
		c.session.certificateRequest !== null && (record = tls.createRecord(c, {
			type: tls.ContentType.handshake,
			data: tls.createCertificate(c)
		}), tls.queue(c, record));
		var clientKeyExchange;
		try {
			clientKeyExchange = tls.createClientKeyExchange(c);
		} catch (ex) {
			return c.error(c, {
				message: "Could not encrypt the premaster secret with the server certificate's public key.",
				cause: ex,
				send: !0,
				alert: {
					level: tls.Alert.Level.fatal,
					description: tls.Alert.Description.bad_certificate
				}
			});
		}
		record = tls.createRecord(c, {
			type: tls.ContentType.handshake,
			data: clientKeyExchange
		}), tls.queue(c, record), c.expect = SER;
		var callback = function(c, signature) {
			c.session.certificateRequest !== null && c.session.clientCertificate !== null && tls.queue(c, tls.createRecord(c, {
				type: tls.ContentType.handshake,
				data: tls.createCertificateVerify(c, signature)
			})), tls.queue(c, tls.createRecord(c, {
				type: tls.ContentType.change_cipher_spec,
				data: tls.createChangeCipherSpec()
			})), c.state.pending = tls.createConnectionState(c), c.state.current.write = c.state.pending.write, tls.queue(c, tls.createRecord(c, {
				type: tls.ContentType.handshake,
				data: tls.createFinished(c)
			})), c.expect = SCC, tls.flush(c), c.process();
		};
		if (c.session.certificateRequest === null || c.session.clientCertificate === null) return callback(c, null);
		tls.getClientSignature(c, callback);
	}, tls.handleChangeCipherSpec = function(c, record) {
		if (record.fragment.getByte() !== 1) return c.error(c, {
			message: "Invalid ChangeCipherSpec message received.",
			send: !0,
			alert: {
				level: tls.Alert.Level.fatal,
				description: tls.Alert.Description.illegal_parameter
			}
		});
		var client = c.entity === tls.ConnectionEnd.client;
		(c.session.resuming && client || !c.session.resuming && !client) && (c.state.pending = tls.createConnectionState(c)), c.state.current.read = c.state.pending.read, (!c.session.resuming && client || c.session.resuming && !client) && (c.state.pending = null), c.expect = client ? SFI : CFI, c.process();
	}, tls.handleFinished = function(c, record, length) {
		var b = record.fragment;
		b.read -= 4;
		var msgBytes = b.bytes();
		b.read += 4;
		var vd = record.fragment.getBytes();
		(b = forge.util.createBuffer()).putBuffer(c.session.md5.digest()), b.putBuffer(c.session.sha1.digest());
		var client = c.entity === tls.ConnectionEnd.client, label = client ? "server finished" : "client finished";
		if ((b = prf_TLS1(c.session.sp.master_secret, label, b.getBytes(), 12)).getBytes() !== vd) return c.error(c, {
			message: "Invalid verify_data in Finished message.",
			send: !0,
			alert: {
				level: tls.Alert.Level.fatal,
				description: tls.Alert.Description.decrypt_error
			}
		});
		c.session.md5.update(msgBytes), c.session.sha1.update(msgBytes), (c.session.resuming && client || !c.session.resuming && !client) && (tls.queue(c, tls.createRecord(c, {
			type: tls.ContentType.change_cipher_spec,
			data: tls.createChangeCipherSpec()
		})), c.state.current.write = c.state.pending.write, c.state.pending = null, tls.queue(c, tls.createRecord(c, {
			type: tls.ContentType.handshake,
			data: tls.createFinished(c)
		}))), c.expect = client ? SAD : CAD, c.handshaking = !1, ++c.handshakes, c.peerCertificate = client ? c.session.serverCertificate : c.session.clientCertificate, tls.flush(c), c.isConnected = !0, c.connected(c), c.process();
	}, tls.handleAlert = function(c, record) {
		var b = record.fragment, alert = {
			level: b.getByte(),
			description: b.getByte()
		}, msg;
		switch (alert.description) {
			case tls.Alert.Description.close_notify:
				msg = "Connection closed.";
				break;
			case tls.Alert.Description.unexpected_message:
				msg = "Unexpected message.";
				break;
			case tls.Alert.Description.bad_record_mac:
				msg = "Bad record MAC.";
				break;
			case tls.Alert.Description.decryption_failed:
				msg = "Decryption failed.";
				break;
			case tls.Alert.Description.record_overflow:
				msg = "Record overflow.";
				break;
			case tls.Alert.Description.decompression_failure:
				msg = "Decompression failed.";
				break;
			case tls.Alert.Description.handshake_failure:
				msg = "Handshake failure.";
				break;
			case tls.Alert.Description.bad_certificate:
				msg = "Bad certificate.";
				break;
			case tls.Alert.Description.unsupported_certificate:
				msg = "Unsupported certificate.";
				break;
			case tls.Alert.Description.certificate_revoked:
				msg = "Certificate revoked.";
				break;
			case tls.Alert.Description.certificate_expired:
				msg = "Certificate expired.";
				break;
			case tls.Alert.Description.certificate_unknown:
				msg = "Certificate unknown.";
				break;
			case tls.Alert.Description.illegal_parameter:
				msg = "Illegal parameter.";
				break;
			case tls.Alert.Description.unknown_ca:
				msg = "Unknown certificate authority.";
				break;
			case tls.Alert.Description.access_denied:
				msg = "Access denied.";
				break;
			case tls.Alert.Description.decode_error:
				msg = "Decode error.";
				break;
			case tls.Alert.Description.decrypt_error:
				msg = "Decrypt error.";
				break;
			case tls.Alert.Description.export_restriction:
				msg = "Export restriction.";
				break;
			case tls.Alert.Description.protocol_version:
				msg = "Unsupported protocol version.";
				break;
			case tls.Alert.Description.insufficient_security:
				msg = "Insufficient security.";
				break;
			case tls.Alert.Description.internal_error:
				msg = "Internal error.";
				break;
			case tls.Alert.Description.user_canceled:
				msg = "User canceled.";
				break;
			case tls.Alert.Description.no_renegotiation:
				msg = "Renegotiation not supported.";
				break;
			default: msg = "Unknown error.";
		}
		if (alert.description === tls.Alert.Description.close_notify) return c.close();
		c.error(c, {
			message: msg,
			send: !1,
			origin: c.entity === tls.ConnectionEnd.client ? "server" : "client",
			alert
		}), c.process();
	}, tls.handleHandshake = function(c, record) {
		var b = record.fragment, type = b.getByte(), length = b.getInt24();
		if (length > b.length()) return c.fragmented = record, record.fragment = forge.util.createBuffer(), b.read -= 4, c.process();
		c.fragmented = null, b.read -= 4;
		var bytes = b.bytes(length + 4);
		b.read += 4, type in hsTable[c.entity][c.expect] && (c.session || c.entity === tls.ConnectionEnd.server) ? (c.entity === tls.ConnectionEnd.server && !c.open && !c.fail && (c.handshaking = !0, c.session = {
			version: null,
			extensions: { server_name: { serverNameList: [] } },
			cipherSuite: null,
			compressionMethod: null,
			serverCertificate: null,
			clientCertificate: null,
			md5: forge.md.md5.create(),
			sha1: forge.md.sha1.create()
		}), type !== tls.HandshakeType.hello_request && type !== tls.HandshakeType.certificate_verify && type !== tls.HandshakeType.finished && (c.session.md5.update(bytes), c.session.sha1.update(bytes)), hsTable[c.entity][c.expect][type](c, record, length)) : tls.handleUnexpected(c, record);
	}, tls.handleApplicationData = function(c, record) {
		c.data.putBuffer(record.fragment), c.dataReady(c), c.process();
	}, tls.handleHeartbeat = function(c, record) {
		var b = record.fragment, type = b.getByte(), length = b.getInt16(), payload = b.getBytes(length);
		if (type === tls.HeartbeatMessageType.heartbeat_request) {
			if (c.handshakes === 0 || c.handshaking || length > payload.length) return c.process();
			tls.queue(c, tls.createRecord(c, {
				type: tls.ContentType.heartbeat,
				data: tls.createHeartbeat(tls.HeartbeatMessageType.heartbeat_response, payload)
			})), tls.flush(c);
		} else if (type === tls.HeartbeatMessageType.heartbeat_response) {
			if (payload !== c.expectedHeartbeatPayload) return c.process();
			c.heartbeatReceived && c.heartbeatReceived(c, forge.util.createBuffer(payload));
		}
		c.process();
	};
	var SHE = 0, SCE = 1, SKE = 2, SCR = 3, SHD = 4, SCC = 5, SFI = 6, SAD = 7, SER = 8, CHE = 0, CCE = 1, CKE = 2, CCV = 3, CCC = 4, CFI = 5, CAD = 6, __ = tls.handleUnexpected, R0 = tls.handleChangeCipherSpec, R1 = tls.handleAlert, R2 = tls.handleHandshake, R3 = tls.handleApplicationData, R4 = tls.handleHeartbeat, ctTable = [];
	ctTable[tls.ConnectionEnd.client] = [
		[
			__,
			R1,
			R2,
			__,
			R4
		],
		[
			__,
			R1,
			R2,
			__,
			R4
		],
		[
			__,
			R1,
			R2,
			__,
			R4
		],
		[
			__,
			R1,
			R2,
			__,
			R4
		],
		[
			__,
			R1,
			R2,
			__,
			R4
		],
		[
			R0,
			R1,
			__,
			__,
			R4
		],
		[
			__,
			R1,
			R2,
			__,
			R4
		],
		[
			__,
			R1,
			R2,
			R3,
			R4
		],
		[
			__,
			R1,
			R2,
			__,
			R4
		]
	], ctTable[tls.ConnectionEnd.server] = [
		[
			__,
			R1,
			R2,
			__,
			R4
		],
		[
			__,
			R1,
			R2,
			__,
			R4
		],
		[
			__,
			R1,
			R2,
			__,
			R4
		],
		[
			__,
			R1,
			R2,
			__,
			R4
		],
		[
			R0,
			R1,
			__,
			__,
			R4
		],
		[
			__,
			R1,
			R2,
			__,
			R4
		],
		[
			__,
			R1,
			R2,
			R3,
			R4
		],
		[
			__,
			R1,
			R2,
			__,
			R4
		]
	];
	var H0 = tls.handleHelloRequest, H1 = tls.handleServerHello, H2 = tls.handleCertificate, H3 = tls.handleServerKeyExchange, H4 = tls.handleCertificateRequest, H5 = tls.handleServerHelloDone, H6 = tls.handleFinished, hsTable = [];
	hsTable[tls.ConnectionEnd.client] = [
		[
			__,
			__,
			H1,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__
		],
		[
			H0,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			H2,
			H3,
			H4,
			H5,
			__,
			__,
			__,
			__,
			__,
			__
		],
		[
			H0,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			H3,
			H4,
			H5,
			__,
			__,
			__,
			__,
			__,
			__
		],
		[
			H0,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			H4,
			H5,
			__,
			__,
			__,
			__,
			__,
			__
		],
		[
			H0,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			H5,
			__,
			__,
			__,
			__,
			__,
			__
		],
		[
			H0,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__
		],
		[
			H0,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			H6
		],
		[
			H0,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__
		],
		[
			H0,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__
		]
	];
	var H7 = tls.handleClientHello, H8 = tls.handleClientKeyExchange, H9 = tls.handleCertificateVerify;
	hsTable[tls.ConnectionEnd.server] = [
		[
			__,
			H7,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__
		],
		[
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			H2,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__
		],
		[
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			H8,
			__,
			__,
			__,
			__
		],
		[
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			H9,
			__,
			__,
			__,
			__,
			__
		],
		[
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__
		],
		[
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			H6
		],
		[
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__
		],
		[
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__,
			__
		]
	], tls.generateKeys = function(c, sp) {
		var prf = prf_TLS1, random = sp.client_random + sp.server_random;
		c.session.resuming || (sp.master_secret = prf(sp.pre_master_secret, "master secret", random, 48).bytes(), sp.pre_master_secret = null), random = sp.server_random + sp.client_random;
		var length = 2 * sp.mac_key_length + 2 * sp.enc_key_length, tls10 = c.version.major === tls.Versions.TLS_1_0.major && c.version.minor === tls.Versions.TLS_1_0.minor;
		tls10 && (length += 2 * sp.fixed_iv_length);
		var km = prf(sp.master_secret, "key expansion", random, length), rval = {
			client_write_MAC_key: km.getBytes(sp.mac_key_length),
			server_write_MAC_key: km.getBytes(sp.mac_key_length),
			client_write_key: km.getBytes(sp.enc_key_length),
			server_write_key: km.getBytes(sp.enc_key_length)
		};
		return tls10 && (rval.client_write_IV = km.getBytes(sp.fixed_iv_length), rval.server_write_IV = km.getBytes(sp.fixed_iv_length)), rval;
	}, tls.createConnectionState = function(c) {
		var client = c.entity === tls.ConnectionEnd.client, createMode = function() {
			var mode = {
				sequenceNumber: [0, 0],
				macKey: null,
				macLength: 0,
				macFunction: null,
				cipherState: null,
				cipherFunction: function(record) {
					return !0;
				},
				compressionState: null,
				compressFunction: function(record) {
					return !0;
				},
				updateSequenceNumber: function() {
					mode.sequenceNumber[1] === 0xffffffff ? (mode.sequenceNumber[1] = 0, ++mode.sequenceNumber[0]) : ++mode.sequenceNumber[1];
				}
			};
			return mode;
		}, state = {
			read: createMode(),
			write: createMode()
		};
		if (state.read.update = function(c, record) {
			return state.read.cipherFunction(record, state.read) ? state.read.compressFunction(c, record, state.read) || c.error(c, {
				message: "Could not decompress record.",
				send: !0,
				alert: {
					level: tls.Alert.Level.fatal,
					description: tls.Alert.Description.decompression_failure
				}
			}) : c.error(c, {
				message: "Could not decrypt record or bad MAC.",
				send: !0,
				alert: {
					level: tls.Alert.Level.fatal,
					description: tls.Alert.Description.bad_record_mac
				}
			}), !c.fail;
		}, state.write.update = function(c, record) {
			return state.write.compressFunction(c, record, state.write) ? state.write.cipherFunction(record, state.write) || c.error(c, {
				message: "Could not encrypt record.",
				send: !1,
				alert: {
					level: tls.Alert.Level.fatal,
					description: tls.Alert.Description.internal_error
				}
			}) : c.error(c, {
				message: "Could not compress record.",
				send: !1,
				alert: {
					level: tls.Alert.Level.fatal,
					description: tls.Alert.Description.internal_error
				}
			}), !c.fail;
		}, c.session) {
			var sp = c.session.sp;
			switch (c.session.cipherSuite.initSecurityParameters(sp), sp.keys = tls.generateKeys(c, sp), state.read.macKey = client ? sp.keys.server_write_MAC_key : sp.keys.client_write_MAC_key, state.write.macKey = client ? sp.keys.client_write_MAC_key : sp.keys.server_write_MAC_key, c.session.cipherSuite.initConnectionState(state, c, sp), sp.compression_algorithm) {
				case tls.CompressionMethod.none: break;
				case tls.CompressionMethod.deflate:
					state.read.compressFunction = inflate, state.write.compressFunction = deflate;
					break;
				default: throw Error("Unsupported compression algorithm.");
			}
		}
		return state;
	}, tls.createRandom = function() {
		var d = new Date(), utc = +d + d.getTimezoneOffset() * 6e4, rval = forge.util.createBuffer();
		return rval.putInt32(utc), rval.putBytes(forge.random.getBytes(28)), rval;
	}, tls.createRecord = function(c, options) {
		return options.data ? {
			type: options.type,
			version: {
				major: c.version.major,
				minor: c.version.minor
			},
			length: options.data.length(),
			fragment: options.data
		} : null;
	}, tls.createAlert = function(c, alert) {
		var b = forge.util.createBuffer();
		return b.putByte(alert.level), b.putByte(alert.description), tls.createRecord(c, {
			type: tls.ContentType.alert,
			data: b
		});
	}, tls.createClientHello = function(c) {
		c.session.clientHelloVersion = {
			major: c.version.major,
			minor: c.version.minor
		};
		for (var cipherSuites = forge.util.createBuffer(), i = 0; i < c.cipherSuites.length; ++i) {
			var cs = c.cipherSuites[i];
			cipherSuites.putByte(cs.id[0]), cipherSuites.putByte(cs.id[1]);
		}
		var cSuites = cipherSuites.length(), compressionMethods = forge.util.createBuffer();
		compressionMethods.putByte(tls.CompressionMethod.none);
		var cMethods = compressionMethods.length(), extensions = forge.util.createBuffer();
		if (c.virtualHost) {
			var ext = forge.util.createBuffer();
			ext.putByte(0), ext.putByte(0);
			var serverName = forge.util.createBuffer();
			serverName.putByte(0), writeVector(serverName, 2, forge.util.createBuffer(c.virtualHost));
			var snList = forge.util.createBuffer();
			writeVector(snList, 2, serverName), writeVector(ext, 2, snList), extensions.putBuffer(ext);
		}
		var extLength = extensions.length();
		extLength > 0 && (extLength += 2);
		var sessionId = c.session.id, length = sessionId.length + 1 + 2 + 4 + 28 + 2 + cSuites + 1 + cMethods + extLength, rval = forge.util.createBuffer();
		return rval.putByte(tls.HandshakeType.client_hello), rval.putInt24(length), rval.putByte(c.version.major), rval.putByte(c.version.minor), rval.putBytes(c.session.sp.client_random), writeVector(rval, 1, forge.util.createBuffer(sessionId)), writeVector(rval, 2, cipherSuites), writeVector(rval, 1, compressionMethods), extLength > 0 && writeVector(rval, 2, extensions), rval;
	}, tls.createServerHello = function(c) {
		var sessionId = c.session.id, length = sessionId.length + 1 + 2 + 4 + 28 + 2 + 1, rval = forge.util.createBuffer();
		return rval.putByte(tls.HandshakeType.server_hello), rval.putInt24(length), rval.putByte(c.version.major), rval.putByte(c.version.minor), rval.putBytes(c.session.sp.server_random), writeVector(rval, 1, forge.util.createBuffer(sessionId)), rval.putByte(c.session.cipherSuite.id[0]), rval.putByte(c.session.cipherSuite.id[1]), rval.putByte(c.session.compressionMethod), rval;
	}, tls.createCertificate = function(c) {
		var client = c.entity === tls.ConnectionEnd.client, cert = null;
		if (c.getCertificate) {
			var hint = client ? c.session.certificateRequest : c.session.extensions.server_name.serverNameList;
			cert = c.getCertificate(c, hint);
		}
		var certList = forge.util.createBuffer();
		if (cert !== null) try {
			forge.util.isArray(cert) || (cert = [cert]);
			for (var asn1 = null, i = 0; i < cert.length; ++i) {
				var msg = forge.pem.decode(cert[i])[0];
				if (msg.type !== "CERTIFICATE" && msg.type !== "X509 CERTIFICATE" && msg.type !== "TRUSTED CERTIFICATE") {
					var error = Error("Could not convert certificate from PEM; PEM header type is not \"CERTIFICATE\", \"X509 CERTIFICATE\", or \"TRUSTED CERTIFICATE\".");
					throw error.headerType = msg.type, error;
				}
				if (msg.procType && msg.procType.type === "ENCRYPTED") throw Error("Could not convert certificate from PEM; PEM is encrypted.");
				var der = forge.util.createBuffer(msg.body);
				asn1 === null && (asn1 = forge.asn1.fromDer(der.bytes(), !1));
				var certBuffer = forge.util.createBuffer();
				writeVector(certBuffer, 3, der), certList.putBuffer(certBuffer);
			}
			cert = forge.pki.certificateFromAsn1(asn1), client ? c.session.clientCertificate = cert : c.session.serverCertificate = cert;
		} catch (ex) {
			return c.error(c, {
				message: "Could not send certificate list.",
				cause: ex,
				send: !0,
				alert: {
					level: tls.Alert.Level.fatal,
					description: tls.Alert.Description.bad_certificate
				}
			});
		}
		var length = 3 + certList.length(), rval = forge.util.createBuffer();
		return rval.putByte(tls.HandshakeType.certificate), rval.putInt24(length), writeVector(rval, 3, certList), rval;
	}, tls.createClientKeyExchange = function(c) {
		var b = forge.util.createBuffer();
		b.putByte(c.session.clientHelloVersion.major), b.putByte(c.session.clientHelloVersion.minor), b.putBytes(forge.random.getBytes(46));
		var sp = c.session.sp;
		sp.pre_master_secret = b.getBytes(), b = c.session.serverCertificate.publicKey.encrypt(sp.pre_master_secret);
		var length = b.length + 2, rval = forge.util.createBuffer();
		return rval.putByte(tls.HandshakeType.client_key_exchange), rval.putInt24(length), rval.putInt16(b.length), rval.putBytes(b), rval;
	}, tls.createServerKeyExchange = function(c) {
		return forge.util.createBuffer();
	}, tls.getClientSignature = function(c, callback) {
		var b = forge.util.createBuffer();
		b.putBuffer(c.session.md5.digest()), b.putBuffer(c.session.sha1.digest()), b = b.getBytes(), c.getSignature = c.getSignature || function(c, b, callback) {
			var privateKey = null;
			if (c.getPrivateKey) try {
				privateKey = c.getPrivateKey(c, c.session.clientCertificate), privateKey = forge.pki.privateKeyFromPem(privateKey);
			} catch (ex) {
				c.error(c, {
					message: "Could not get private key.",
					cause: ex,
					send: !0,
					alert: {
						level: tls.Alert.Level.fatal,
						description: tls.Alert.Description.internal_error
					}
				});
			}
			privateKey === null ? c.error(c, {
				message: "No private key set.",
				send: !0,
				alert: {
					level: tls.Alert.Level.fatal,
					description: tls.Alert.Description.internal_error
				}
			}) : b = privateKey.sign(b, null), callback(c, b);
		}, c.getSignature(c, b, callback);
	}, tls.createCertificateVerify = function(c, signature) {
		var length = signature.length + 2, rval = forge.util.createBuffer();
		return rval.putByte(tls.HandshakeType.certificate_verify), rval.putInt24(length), rval.putInt16(signature.length), rval.putBytes(signature), rval;
	}, tls.createCertificateRequest = function(c) {
		var certTypes = forge.util.createBuffer();
		certTypes.putByte(1);
		var cAs = forge.util.createBuffer();
		for (var key in c.caStore.certs) {
			var cert = c.caStore.certs[key], dn = forge.pki.distinguishedNameToAsn1(cert.subject), byteBuffer = forge.asn1.toDer(dn);
			cAs.putInt16(byteBuffer.length()), cAs.putBuffer(byteBuffer);
		}
		var length = 1 + certTypes.length() + 2 + cAs.length(), rval = forge.util.createBuffer();
		return rval.putByte(tls.HandshakeType.certificate_request), rval.putInt24(length), writeVector(rval, 1, certTypes), writeVector(rval, 2, cAs), rval;
	}, tls.createServerHelloDone = function(c) {
		var rval = forge.util.createBuffer();
		return rval.putByte(tls.HandshakeType.server_hello_done), rval.putInt24(0), rval;
	}, tls.createChangeCipherSpec = function() {
		var rval = forge.util.createBuffer();
		return rval.putByte(1), rval;
	}, tls.createFinished = function(c) {
		var b = forge.util.createBuffer();
		b.putBuffer(c.session.md5.digest()), b.putBuffer(c.session.sha1.digest());
		var client = c.entity === tls.ConnectionEnd.client, sp = c.session.sp, prf = prf_TLS1, label = client ? "client finished" : "server finished";
		b = prf(sp.master_secret, label, b.getBytes(), 12);
		var rval = forge.util.createBuffer();
		return rval.putByte(tls.HandshakeType.finished), rval.putInt24(b.length()), rval.putBuffer(b), rval;
	}, tls.createHeartbeat = function(type, payload, payloadLength) {
		payloadLength === void 0 && (payloadLength = payload.length);
		var rval = forge.util.createBuffer();
		rval.putByte(type), rval.putInt16(payloadLength), rval.putBytes(payload);
		var plaintextLength = rval.length(), paddingLength = Math.max(16, plaintextLength - payloadLength - 3);
		return rval.putBytes(forge.random.getBytes(paddingLength)), rval;
	}, tls.queue = function(c, record) {
		if (record && (record.fragment.length() !== 0 || record.type !== tls.ContentType.handshake && record.type !== tls.ContentType.alert && record.type !== tls.ContentType.change_cipher_spec)) {
			if (record.type === tls.ContentType.handshake) {
				var bytes = record.fragment.bytes();
				c.session.md5.update(bytes), c.session.sha1.update(bytes), bytes = null;
			}
			var records;
			if (record.fragment.length() <= tls.MaxFragment) records = [record];
			else {
				records = [];
				for (var data = record.fragment.bytes(); data.length > tls.MaxFragment;) records.push(tls.createRecord(c, {
					type: record.type,
					data: forge.util.createBuffer(data.slice(0, tls.MaxFragment))
				})), data = data.slice(tls.MaxFragment);
				data.length > 0 && records.push(tls.createRecord(c, {
					type: record.type,
					data: forge.util.createBuffer(data)
				}));
			}
			for (var i = 0; i < records.length && !c.fail; ++i) {
				var rec = records[i];
				c.state.current.write.update(c, rec) && c.records.push(rec);
			}
		}
	}, tls.flush = function(c) {
		for (var i = 0; i < c.records.length; ++i) {
			var record = c.records[i];
			c.tlsData.putByte(record.type), c.tlsData.putByte(record.version.major), c.tlsData.putByte(record.version.minor), c.tlsData.putInt16(record.fragment.length()), c.tlsData.putBuffer(c.records[i].fragment);
		}
		return c.records = [], c.tlsDataReady(c);
	};
	var _certErrorToAlertDesc = function(error) {
		switch (error) {
			case !0: return !0;
			case forge.pki.certificateError.bad_certificate: return tls.Alert.Description.bad_certificate;
			case forge.pki.certificateError.unsupported_certificate: return tls.Alert.Description.unsupported_certificate;
			case forge.pki.certificateError.certificate_revoked: return tls.Alert.Description.certificate_revoked;
			case forge.pki.certificateError.certificate_expired: return tls.Alert.Description.certificate_expired;
			case forge.pki.certificateError.certificate_unknown: return tls.Alert.Description.certificate_unknown;
			case forge.pki.certificateError.unknown_ca: return tls.Alert.Description.unknown_ca;
			default: return tls.Alert.Description.bad_certificate;
		}
	}, _alertDescToCertError = function(desc) {
		switch (desc) {
			case !0: return !0;
			case tls.Alert.Description.bad_certificate: return forge.pki.certificateError.bad_certificate;
			case tls.Alert.Description.unsupported_certificate: return forge.pki.certificateError.unsupported_certificate;
			case tls.Alert.Description.certificate_revoked: return forge.pki.certificateError.certificate_revoked;
			case tls.Alert.Description.certificate_expired: return forge.pki.certificateError.certificate_expired;
			case tls.Alert.Description.certificate_unknown: return forge.pki.certificateError.certificate_unknown;
			case tls.Alert.Description.unknown_ca: return forge.pki.certificateError.unknown_ca;
			default: return forge.pki.certificateError.bad_certificate;
		}
	};
	for (var key in tls.verifyCertificateChain = function(c, chain) {
		try {
			var options = {};
			for (var key in c.verifyOptions) options[key] = c.verifyOptions[key];
			options.verify = function(vfd, depth, chain) {
				_certErrorToAlertDesc(vfd);
				var ret = c.verify(c, vfd, depth, chain);
				if (ret !== !0) {
					if (typeof ret == "object" && !forge.util.isArray(ret)) {
						var error = Error("The application rejected the certificate.");
						throw error.send = !0, error.alert = {
							level: tls.Alert.Level.fatal,
							description: tls.Alert.Description.bad_certificate
						}, ret.message && (error.message = ret.message), ret.alert && (error.alert.description = ret.alert), error;
					}
					ret !== vfd && (ret = _alertDescToCertError(ret));
				}
				return ret;
			}, forge.pki.verifyCertificateChain(c.caStore, chain, options);
		} catch (ex) {
			var err = ex;
			(typeof err != "object" || forge.util.isArray(err)) && (err = {
				send: !0,
				alert: {
					level: tls.Alert.Level.fatal,
					description: _certErrorToAlertDesc(ex)
				}
			}), "send" in err || (err.send = !0), "alert" in err || (err.alert = {
				level: tls.Alert.Level.fatal,
				description: _certErrorToAlertDesc(err.error)
			}), c.error(c, err);
		}
		return !c.fail;
	}, tls.createSessionCache = function(cache, capacity) {
		var rval = null;
		if (cache && cache.getSession && cache.setSession && cache.order) rval = cache;
		else {
			for (var key in rval = {}, rval.cache = cache || {}, rval.capacity = Math.max(capacity || 100, 1), rval.order = [], cache) rval.order.length <= capacity ? rval.order.push(key) : delete cache[key];
			rval.getSession = function(sessionId) {
				var session = null, key = null;
				if (sessionId ? key = forge.util.bytesToHex(sessionId) : rval.order.length > 0 && (key = rval.order[0]), key !== null && key in rval.cache) {
					for (var i in session = rval.cache[key], delete rval.cache[key], rval.order) if (rval.order[i] === key) {
						rval.order.splice(i, 1);
						break;
					}
				}
				return session;
			}, rval.setSession = function(sessionId, session) {
				if (rval.order.length === rval.capacity) {
					var key = rval.order.shift();
					delete rval.cache[key];
				}
				var key = forge.util.bytesToHex(sessionId);
				rval.order.push(key), rval.cache[key] = session;
			};
		}
		return rval;
	}, tls.createConnection = function(options) {
		var caStore = null;
		caStore = options.caStore ? forge.util.isArray(options.caStore) ? forge.pki.createCaStore(options.caStore) : options.caStore : forge.pki.createCaStore();
		var cipherSuites = options.cipherSuites || null;
		if (cipherSuites === null) for (var key in cipherSuites = [], tls.CipherSuites) cipherSuites.push(tls.CipherSuites[key]);
		var entity = options.server ? tls.ConnectionEnd.server : tls.ConnectionEnd.client, sessionCache = options.sessionCache ? tls.createSessionCache(options.sessionCache) : null, c = {
			version: {
				major: tls.Version.major,
				minor: tls.Version.minor
			},
			entity,
			sessionId: options.sessionId,
			caStore,
			sessionCache,
			cipherSuites,
			connected: options.connected,
			virtualHost: options.virtualHost || null,
			verifyClient: options.verifyClient || !1,
			verify: options.verify || function(cn, vfd, dpth, cts) {
				return vfd;
			},
			verifyOptions: options.verifyOptions || {},
			getCertificate: options.getCertificate || null,
			getPrivateKey: options.getPrivateKey || null,
			getSignature: options.getSignature || null,
			input: forge.util.createBuffer(),
			tlsData: forge.util.createBuffer(),
			data: forge.util.createBuffer(),
			tlsDataReady: options.tlsDataReady,
			dataReady: options.dataReady,
			heartbeatReceived: options.heartbeatReceived,
			closed: options.closed,
			error: function(c, ex) {
				ex.origin = ex.origin || (c.entity === tls.ConnectionEnd.client ? "client" : "server"), ex.send && (tls.queue(c, tls.createAlert(c, ex.alert)), tls.flush(c));
				var fatal = ex.fatal !== !1;
				fatal && (c.fail = !0), options.error(c, ex), fatal && c.close(!1);
			},
			deflate: options.deflate || null,
			inflate: options.inflate || null
		};
		c.reset = function(clearFail) {
			c.version = {
				major: tls.Version.major,
				minor: tls.Version.minor
			}, c.record = null, c.session = null, c.peerCertificate = null, c.state = {
				pending: null,
				current: null
			}, c.expect = c.entity === tls.ConnectionEnd.client ? SHE : CHE, c.fragmented = null, c.records = [], c.open = !1, c.handshakes = 0, c.handshaking = !1, c.isConnected = !1, c.fail = !(clearFail || clearFail === void 0), c.input.clear(), c.tlsData.clear(), c.data.clear(), c.state.current = tls.createConnectionState(c);
		}, c.reset();
		var _update = function(c, record) {
			var aligned = record.type - tls.ContentType.change_cipher_spec, handlers = ctTable[c.entity][c.expect];
			aligned in handlers ? handlers[aligned](c, record) : tls.handleUnexpected(c, record);
		}, _readRecordHeader = function(c) {
			var rval = 0, b = c.input, len = b.length();
			if (len < 5) rval = 5 - len;
			else {
				c.record = {
					type: b.getByte(),
					version: {
						major: b.getByte(),
						minor: b.getByte()
					},
					length: b.getInt16(),
					fragment: forge.util.createBuffer(),
					ready: !1
				};
				var compatibleVersion = c.record.version.major === c.version.major;
				compatibleVersion && c.session && c.session.version && (compatibleVersion = c.record.version.minor === c.version.minor), compatibleVersion || c.error(c, {
					message: "Incompatible TLS version.",
					send: !0,
					alert: {
						level: tls.Alert.Level.fatal,
						description: tls.Alert.Description.protocol_version
					}
				});
			}
			return rval;
		}, _readRecord = function(c) {
			var rval = 0, b = c.input, len = b.length();
			if (len < c.record.length) rval = c.record.length - len;
			else if (c.record.fragment.putBytes(b.getBytes(c.record.length)), b.compact(), c.state.current.read.update(c, c.record)) {
				if (c.fragmented !== null) {
					if (c.fragmented.type === c.record.type) c.fragmented.fragment.putBuffer(c.record.fragment), c.record = c.fragmented;
					else return c.error(c, {
						message: "Invalid fragmented record.",
						send: !0,
						alert: {
							level: tls.Alert.Level.fatal,
							description: tls.Alert.Description.unexpected_message
						}
					}), rval;
				}
				c.record.ready = !0;
			}
			return rval;
		};
		c.handshake = function(sessionId) {
			if (c.entity !== tls.ConnectionEnd.client) c.error(c, {
				message: "Cannot initiate handshake as a server.",
				fatal: !1
			});
			else if (c.handshaking) c.error(c, {
				message: "Handshake already in progress.",
				fatal: !1
			});
			else {
				c.fail && !c.open && c.handshakes === 0 && (c.fail = !1), c.handshaking = !0, sessionId ||= "";
				var session = null;
				sessionId.length > 0 && (c.sessionCache && (session = c.sessionCache.getSession(sessionId)), session === null && (sessionId = "")), sessionId.length === 0 && c.sessionCache && (session = c.sessionCache.getSession()) !== null && (sessionId = session.id), c.session = {
					id: sessionId,
					version: null,
					cipherSuite: null,
					compressionMethod: null,
					serverCertificate: null,
					certificateRequest: null,
					clientCertificate: null,
					sp: {},
					md5: forge.md.md5.create(),
					sha1: forge.md.sha1.create()
				}, session && (c.version = session.version, c.session.sp = session.sp), c.session.sp.client_random = tls.createRandom().getBytes(), c.open = !0, tls.queue(c, tls.createRecord(c, {
					type: tls.ContentType.handshake,
					data: tls.createClientHello(c)
				})), tls.flush(c);
			}
		};
		var _processing = !1, _processNext = !1, _processRecord = function(c) {
			var rval = 0;
			return c.fail || (c.record !== null && c.record.ready && c.record.fragment.isEmpty() && (c.record = null), c.record === null && (rval = _readRecordHeader(c)), !c.fail && c.record !== null && !c.record.ready && (rval = _readRecord(c)), !c.fail && c.record !== null && c.record.ready && _update(c, c.record)), rval;
		};
		return c.process = function(data) {
			var rval = 0;
			if (data && c.input.putBytes(data), _processing && data === void 0) return _processNext = !0, rval;
			var processing = _processing, processNext = _processNext;
			_processing = !0, _processNext = !1;
			try {
				for (rval = _processRecord(c); _processNext;) _processNext = !1, _processRecord(c);
			} finally {
				_processing = processing, _processNext = processNext;
			}
			return rval;
		}, c.prepare = function(data) {
			return tls.queue(c, tls.createRecord(c, {
				type: tls.ContentType.application_data,
				data: forge.util.createBuffer(data)
			})), tls.flush(c);
		}, c.prepareHeartbeatRequest = function(payload, payloadLength) {
			return payload instanceof forge.util.ByteBuffer && (payload = payload.bytes()), payloadLength === void 0 && (payloadLength = payload.length), c.expectedHeartbeatPayload = payload, tls.queue(c, tls.createRecord(c, {
				type: tls.ContentType.heartbeat,
				data: tls.createHeartbeat(tls.HeartbeatMessageType.heartbeat_request, payload, payloadLength)
			})), tls.flush(c);
		}, c.close = function(clearFail) {
			if (!c.fail && c.sessionCache && c.session && !c.handshaking && c.handshakes > 0) {
				var session = {
					id: c.session.id,
					version: c.session.version,
					sp: c.session.sp
				};
				session.sp.keys = null, c.sessionCache.setSession(session.id, session);
			}
			c.open && (c.open = !1, c.input.clear(), (c.isConnected || c.handshaking) && (c.isConnected = c.handshaking = !1, tls.queue(c, tls.createAlert(c, {
				level: tls.Alert.Level.warning,
				description: tls.Alert.Description.close_notify
			})), tls.flush(c)), c.closed(c)), c.reset(clearFail);
		}, c;
	}, module.exports = forge.tls = forge.tls || {}, tls) typeof tls[key] != "function" && (forge.tls[key] = tls[key]);
	forge.tls.prf_tls1 = prf_TLS1, forge.tls.hmac_sha1 = hmac_sha1, forge.tls.createSessionCache = tls.createSessionCache, forge.tls.createConnection = tls.createConnection;
})), require_aesCipherSuites = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_aes(), require_tls();
	var tls = module.exports = forge.tls;
	tls.CipherSuites.TLS_RSA_WITH_AES_128_CBC_SHA = {
		id: [0, 47],
		name: "TLS_RSA_WITH_AES_128_CBC_SHA",
		initSecurityParameters: function(sp) {
			sp.bulk_cipher_algorithm = tls.BulkCipherAlgorithm.aes, sp.cipher_type = tls.CipherType.block, sp.enc_key_length = 16, sp.block_length = 16, sp.fixed_iv_length = 16, sp.record_iv_length = 16, sp.mac_algorithm = tls.MACAlgorithm.hmac_sha1, sp.mac_length = 20, sp.mac_key_length = 20;
		},
		initConnectionState
	}, tls.CipherSuites.TLS_RSA_WITH_AES_256_CBC_SHA = {
		id: [0, 53],
		name: "TLS_RSA_WITH_AES_256_CBC_SHA",
		initSecurityParameters: function(sp) {
			sp.bulk_cipher_algorithm = tls.BulkCipherAlgorithm.aes, sp.cipher_type = tls.CipherType.block, sp.enc_key_length = 32, sp.block_length = 16, sp.fixed_iv_length = 16, sp.record_iv_length = 16, sp.mac_algorithm = tls.MACAlgorithm.hmac_sha1, sp.mac_length = 20, sp.mac_key_length = 20;
		},
		initConnectionState
	};
	function initConnectionState(state, c, sp) {
		var client = c.entity === forge.tls.ConnectionEnd.client;
		state.read.cipherState = {
			init: !1,
			cipher: forge.cipher.createDecipher("AES-CBC", client ? sp.keys.server_write_key : sp.keys.client_write_key),
			iv: client ? sp.keys.server_write_IV : sp.keys.client_write_IV
		}, state.write.cipherState = {
			init: !1,
			cipher: forge.cipher.createCipher("AES-CBC", client ? sp.keys.client_write_key : sp.keys.server_write_key),
			iv: client ? sp.keys.client_write_IV : sp.keys.server_write_IV
		}, state.read.cipherFunction = decrypt_aes_cbc_sha1, state.write.cipherFunction = encrypt_aes_cbc_sha1, state.read.macLength = state.write.macLength = sp.mac_length, state.read.macFunction = state.write.macFunction = tls.hmac_sha1;
	}
	function encrypt_aes_cbc_sha1(record, s) {
		var rval = !1, mac = s.macFunction(s.macKey, s.sequenceNumber, record);
		record.fragment.putBytes(mac), s.updateSequenceNumber();
		var iv = record.version.minor === tls.Versions.TLS_1_0.minor ? s.cipherState.init ? null : s.cipherState.iv : forge.random.getBytesSync(16);
		s.cipherState.init = !0;
		var cipher = s.cipherState.cipher;
		return cipher.start({ iv }), record.version.minor >= tls.Versions.TLS_1_1.minor && cipher.output.putBytes(iv), cipher.update(record.fragment), cipher.finish(encrypt_aes_cbc_sha1_padding) && (record.fragment = cipher.output, record.length = record.fragment.length(), rval = !0), rval;
	}
	function encrypt_aes_cbc_sha1_padding(blockSize, input, decrypt) {
		if (!decrypt) {
			var padding = blockSize - input.length() % blockSize;
			input.fillWithByte(padding - 1, padding);
		}
		return !0;
	}
	function decrypt_aes_cbc_sha1_padding(blockSize, output, decrypt) {
		var rval = !0;
		if (decrypt) {
			for (var len = output.length(), paddingLength = output.last(), i = len - 1 - paddingLength; i < len - 1; ++i) rval &&= output.at(i) == paddingLength;
			rval && output.truncate(paddingLength + 1);
		}
		return rval;
	}
	function decrypt_aes_cbc_sha1(record, s) {
		var rval = !1, iv;
		if (record.version.minor === tls.Versions.TLS_1_0.minor) iv = s.cipherState.init ? null : s.cipherState.iv;
		else {
			if (record.fragment.length() < 16) return !1;
			iv = record.fragment.getBytes(16);
		}
		s.cipherState.init = !0;
		var cipher = s.cipherState.cipher;
		cipher.start({ iv }), cipher.update(record.fragment), rval = cipher.finish(decrypt_aes_cbc_sha1_padding);
		var macLen = s.macLength, mac = forge.random.getBytesSync(macLen), len = cipher.output.length();
		len >= macLen ? (record.fragment = cipher.output.getBytes(len - macLen), mac = cipher.output.getBytes(macLen)) : record.fragment = cipher.output.getBytes(), record.fragment = forge.util.createBuffer(record.fragment), record.length = record.fragment.length();
		var mac2 = s.macFunction(s.macKey, s.sequenceNumber, record);
		return s.updateSequenceNumber(), rval = compareMacs(s.macKey, mac, mac2) && rval;
	}
	function compareMacs(key, mac1, mac2) {
		var hmac = forge.hmac.create();
		return hmac.start("SHA1", key), hmac.update(mac1), mac1 = hmac.digest().getBytes(), hmac.start(null, null), hmac.update(mac2), mac2 = hmac.digest().getBytes(), mac1 === mac2;
	}
})), require_sha512 = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_md(), require_util();
	var sha512 = module.exports = forge.sha512 = forge.sha512 || {};
	forge.md.sha512 = forge.md.algorithms.sha512 = sha512;
	var sha384 = forge.sha384 = forge.sha512.sha384 = forge.sha512.sha384 || {};
	sha384.create = function() {
		return sha512.create("SHA-384");
	}, forge.md.sha384 = forge.md.algorithms.sha384 = sha384, forge.sha512.sha256 = forge.sha512.sha256 || { create: function() {
		return sha512.create("SHA-512/256");
	} }, forge.md["sha512/256"] = forge.md.algorithms["sha512/256"] = forge.sha512.sha256, forge.sha512.sha224 = forge.sha512.sha224 || { create: function() {
		return sha512.create("SHA-512/224");
	} }, forge.md["sha512/224"] = forge.md.algorithms["sha512/224"] = forge.sha512.sha224, sha512.create = function(algorithm) {
		if (_initialized || _init(), algorithm === void 0 && (algorithm = "SHA-512"), !(algorithm in _states)) throw Error("Invalid SHA-512 algorithm: " + algorithm);
		for (var _state = _states[algorithm], _h = null, _input = forge.util.createBuffer(), _w = Array(80), wi = 0; wi < 80; ++wi) _w[wi] = [, ,];
		var digestLength = 64;
		switch (algorithm) {
			case "SHA-384":
				digestLength = 48;
				break;
			case "SHA-512/256":
				digestLength = 32;
				break;
			case "SHA-512/224": digestLength = 28;
		}
		var md = {
			algorithm: algorithm.replace("-", "").toLowerCase(),
			blockLength: 128,
			digestLength,
			messageLength: 0,
			fullMessageLength: null,
			messageLengthSize: 16
		};
		return md.start = function() {
			md.messageLength = 0, md.fullMessageLength = md.messageLength128 = [];
			for (var int32s = md.messageLengthSize / 4, i = 0; i < int32s; ++i) md.fullMessageLength.push(0);
			_input = forge.util.createBuffer(), _h = Array(_state.length);
			for (var i = 0; i < _state.length; ++i) _h[i] = _state[i].slice(0);
			return md;
		}, md.start(), md.update = function(msg, encoding) {
			encoding === "utf8" && (msg = forge.util.encodeUtf8(msg));
			var len = msg.length;
			md.messageLength += len, len = [len / 4294967296 >>> 0, len >>> 0];
			for (var i = md.fullMessageLength.length - 1; i >= 0; --i) md.fullMessageLength[i] += len[1], len[1] = len[0] + (md.fullMessageLength[i] / 4294967296 >>> 0), md.fullMessageLength[i] = md.fullMessageLength[i] >>> 0, len[0] = len[1] / 4294967296 >>> 0;
			return _input.putBytes(msg), _update(_h, _w, _input), (_input.read > 2048 || _input.length() === 0) && _input.compact(), md;
		}, md.digest = function() {
			var finalBlock = forge.util.createBuffer();
			finalBlock.putBytes(_input.bytes());
			var overflow = md.fullMessageLength[md.fullMessageLength.length - 1] + md.messageLengthSize & md.blockLength - 1;
			finalBlock.putBytes(_padding.substr(0, md.blockLength - overflow));
			for (var next, carry, bits = md.fullMessageLength[0] * 8, i = 0; i < md.fullMessageLength.length - 1; ++i) next = md.fullMessageLength[i + 1] * 8, carry = next / 4294967296 >>> 0, bits += carry, finalBlock.putInt32(bits >>> 0), bits = next >>> 0;
			finalBlock.putInt32(bits);
			for (var h = Array(_h.length), i = 0; i < _h.length; ++i) h[i] = _h[i].slice(0);
			_update(h, _w, finalBlock);
			for (var rval = forge.util.createBuffer(), hlen = algorithm === "SHA-512" ? h.length : algorithm === "SHA-384" ? h.length - 2 : h.length - 4, i = 0; i < hlen; ++i) rval.putInt32(h[i][0]), (i !== hlen - 1 || algorithm !== "SHA-512/224") && rval.putInt32(h[i][1]);
			return rval;
		}, md;
	};
	var _padding = null, _initialized = !1, _k = null, _states = null;
	function _init() {
		_padding = "", _padding += forge.util.fillString("\0", 128), _k = [
			[0x428a2f98, 0xd728ae22],
			[0x71374491, 602891725],
			[0xb5c0fbcf, 0xec4d3b2f],
			[0xe9b5dba5, 0x8189dbbc],
			[961987163, 0xf348b538],
			[0x59f111f1, 0xb605d019],
			[0x923f82a4, 0xaf194f9b],
			[0xab1c5ed5, 0xda6d8118],
			[0xd807aa98, 0xa3030242],
			[310598401, 0x45706fbe],
			[607225278, 0x4ee4b28c],
			[0x550c7dc3, 0xd5ffb4e2],
			[0x72be5d74, 0xf27b896f],
			[0x80deb1fe, 991336113],
			[0x9bdc06a7, 633803317],
			[0xc19bf174, 0xcf692694],
			[0xe49b69c1, 0x9ef14ad2],
			[0xefbe4786, 944711139],
			[0xfc19dc6, 0x8b8cd5b5],
			[604807628, 0x77ac9c65],
			[770255983, 0x592b0275],
			[0x4a7484aa, 0x6ea6e483],
			[0x5cb0a9dc, 0xbd41fbd4],
			[0x76f988da, 0x831153b5],
			[0x983e5152, 0xee66dfab],
			[0xa831c66d, 766784016],
			[0xb00327c8, 0x98fb213f],
			[0xbf597fc7, 0xbeef0ee4],
			[0xc6e00bf3, 0x3da88fc2],
			[0xd5a79147, 0x930aa725],
			[0x6ca6351, 0xe003826f],
			[338241895, 0xa0e6e70],
			[666307205, 0x46d22ffc],
			[773529912, 0x5c26c926],
			[0x4d2c6dfc, 0x5ac42aed],
			[0x53380d13, 0x9d95b3df],
			[0x650a7354, 0x8baf63de],
			[0x766a0abb, 0x3c77b2a8],
			[0x81c2c92e, 0x47edaee6],
			[0x92722c85, 344077627],
			[0xa2bfe8a1, 0x4cf10364],
			[0xa81a664b, 0xbc423001],
			[0xc24b8b70, 0xd0f89791],
			[0xc76c51a3, 0x654be30],
			[0xd192e819, 0xd6ef5218],
			[0xd6990624, 0x5565a910],
			[0xf40e3585, 0x5771202a],
			[275423344, 851169720],
			[430227734, 0xb8d2d0c8],
			[506948616, 0x5141ab53],
			[659060556, 0xdf8eeb99],
			[883997877, 0xe19b48a8],
			[958139571, 0xc5c95a63],
			[0x4ed8aa4a, 0xe3418acb],
			[0x5b9cca4f, 0x7763e373],
			[0x682e6ff3, 0xd6b2b8a3],
			[0x748f82ee, 0x5defb2fc],
			[0x78a5636f, 0x43172f60],
			[0x84c87814, 0xa1f0ab72],
			[0x8cc70208, 442776044],
			[0x90befffa, 593698344],
			[0xa4506ceb, 0xde82bde9],
			[0xbef9a3f7, 0xb2c67915],
			[0xc67178f2, 0xe372532b],
			[0xca273ece, 0xea26619c],
			[0xd186b8c7, 566280711],
			[0xeada7dd6, 0xcde0eb1e],
			[0xf57d4f7f, 0xee6ed178],
			[0x6f067aa, 0x72176fba],
			[0xa637dc5, 0xa2c898a6],
			[289380356, 0xbef90dae],
			[460393269, 320620315],
			[685471733, 587496836],
			[852142971, 0x40c72493],
			[0x3c9ebe0a, 365543100],
			[0x431d67c4, 0x9c100d4c],
			[0x4cc5d4be, 0xcb3e42b6],
			[0x597f299c, 0xfc657e2a],
			[0x5fcb6fab, 987167468],
			[0x6c44198c, 0x4a475817]
		], _states = {}, _states["SHA-512"] = [
			[0x6a09e667, 0xf3bcc908],
			[0xbb67ae85, 0x84caa73b],
			[0x3c6ef372, 0xfe94f82b],
			[0xa54ff53a, 0x5f1d36f1],
			[0x510e527f, 0xade682d1],
			[0x9b05688c, 725511199],
			[528734635, 0xfb41bd6b],
			[0x5be0cd19, 327033209]
		], _states["SHA-384"] = [
			[0xcbbb9d5d, 0xc1059ed8],
			[0x629a292a, 914150663],
			[0x9159015a, 812702999],
			[355462360, 0xf70e5939],
			[0x67332667, 0xffc00b31],
			[0x8eb44a87, 0x68581511],
			[0xdb0c2e0d, 0x64f98fa7],
			[0x47b5481d, 0xbefa4fa4]
		], _states["SHA-512/256"] = [
			[573645204, 0xfc2bf72c],
			[0x9f555fa3, 0xc84c64c2],
			[596883563, 0x6f53b151],
			[0x96387719, 0x5940eabd],
			[0x96283ee2, 0xa88effe3],
			[0xbe5e1e25, 0x53863992],
			[721525244, 746961066],
			[0xeb72ddc, 0x81c52ca2]
		], _states["SHA-512/224"] = [
			[0x8c3d37c8, 424955298],
			[0x73e19966, 0x89dcd4d6],
			[502970286, 855612546],
			[0x679dd514, 0x582f9fcf],
			[0xf6d2b69, 0x7bd44da8],
			[0x77e36f73, 79989058],
			[0x3f9d85a8, 0x6a1d36c8],
			[286451373, 0x91d692a1]
		], _initialized = !0;
	}
	function _update(s, w, bytes) {
		for (var t1_hi, t1_lo, t2_hi, t2_lo, s0_hi, s0_lo, s1_hi, s1_lo, ch_hi, ch_lo, maj_hi, maj_lo, a_hi, a_lo, b_hi, b_lo, c_hi, c_lo, d_hi, d_lo, e_hi, e_lo, f_hi, f_lo, g_hi, g_lo, h_hi, h_lo, i, hi, lo, w2, w7, w15, w16, len = bytes.length(); len >= 128;) {
			for (i = 0; i < 16; ++i) w[i][0] = bytes.getInt32() >>> 0, w[i][1] = bytes.getInt32() >>> 0;
			for (; i < 80; ++i) w2 = w[i - 2], hi = w2[0], lo = w2[1], t1_hi = ((hi >>> 19 | lo << 13) ^ (lo >>> 29 | hi << 3) ^ hi >>> 6) >>> 0, t1_lo = ((hi << 13 | lo >>> 19) ^ (lo << 3 | hi >>> 29) ^ (hi << 26 | lo >>> 6)) >>> 0, w15 = w[i - 15], hi = w15[0], lo = w15[1], t2_hi = ((hi >>> 1 | lo << 31) ^ (hi >>> 8 | lo << 24) ^ hi >>> 7) >>> 0, t2_lo = ((hi << 31 | lo >>> 1) ^ (hi << 24 | lo >>> 8) ^ (hi << 25 | lo >>> 7)) >>> 0, w7 = w[i - 7], w16 = w[i - 16], lo = t1_lo + w7[1] + t2_lo + w16[1], w[i][0] = t1_hi + w7[0] + t2_hi + w16[0] + (lo / 4294967296 >>> 0) >>> 0, w[i][1] = lo >>> 0;
			for (a_hi = s[0][0], a_lo = s[0][1], b_hi = s[1][0], b_lo = s[1][1], c_hi = s[2][0], c_lo = s[2][1], d_hi = s[3][0], d_lo = s[3][1], e_hi = s[4][0], e_lo = s[4][1], f_hi = s[5][0], f_lo = s[5][1], g_hi = s[6][0], g_lo = s[6][1], h_hi = s[7][0], h_lo = s[7][1], i = 0; i < 80; ++i) s1_hi = ((e_hi >>> 14 | e_lo << 18) ^ (e_hi >>> 18 | e_lo << 14) ^ (e_lo >>> 9 | e_hi << 23)) >>> 0, s1_lo = ((e_hi << 18 | e_lo >>> 14) ^ (e_hi << 14 | e_lo >>> 18) ^ (e_lo << 23 | e_hi >>> 9)) >>> 0, ch_hi = (g_hi ^ e_hi & (f_hi ^ g_hi)) >>> 0, ch_lo = (g_lo ^ e_lo & (f_lo ^ g_lo)) >>> 0, s0_hi = ((a_hi >>> 28 | a_lo << 4) ^ (a_lo >>> 2 | a_hi << 30) ^ (a_lo >>> 7 | a_hi << 25)) >>> 0, s0_lo = ((a_hi << 4 | a_lo >>> 28) ^ (a_lo << 30 | a_hi >>> 2) ^ (a_lo << 25 | a_hi >>> 7)) >>> 0, maj_hi = (a_hi & b_hi | c_hi & (a_hi ^ b_hi)) >>> 0, maj_lo = (a_lo & b_lo | c_lo & (a_lo ^ b_lo)) >>> 0, lo = h_lo + s1_lo + ch_lo + _k[i][1] + w[i][1], t1_hi = h_hi + s1_hi + ch_hi + _k[i][0] + w[i][0] + (lo / 4294967296 >>> 0) >>> 0, t1_lo = lo >>> 0, lo = s0_lo + maj_lo, t2_hi = s0_hi + maj_hi + (lo / 4294967296 >>> 0) >>> 0, t2_lo = lo >>> 0, h_hi = g_hi, h_lo = g_lo, g_hi = f_hi, g_lo = f_lo, f_hi = e_hi, f_lo = e_lo, lo = d_lo + t1_lo, e_hi = d_hi + t1_hi + (lo / 4294967296 >>> 0) >>> 0, e_lo = lo >>> 0, d_hi = c_hi, d_lo = c_lo, c_hi = b_hi, c_lo = b_lo, b_hi = a_hi, b_lo = a_lo, lo = t1_lo + t2_lo, a_hi = t1_hi + t2_hi + (lo / 4294967296 >>> 0) >>> 0, a_lo = lo >>> 0;
			lo = s[0][1] + a_lo, s[0][0] = s[0][0] + a_hi + (lo / 4294967296 >>> 0) >>> 0, s[0][1] = lo >>> 0, lo = s[1][1] + b_lo, s[1][0] = s[1][0] + b_hi + (lo / 4294967296 >>> 0) >>> 0, s[1][1] = lo >>> 0, lo = s[2][1] + c_lo, s[2][0] = s[2][0] + c_hi + (lo / 4294967296 >>> 0) >>> 0, s[2][1] = lo >>> 0, lo = s[3][1] + d_lo, s[3][0] = s[3][0] + d_hi + (lo / 4294967296 >>> 0) >>> 0, s[3][1] = lo >>> 0, lo = s[4][1] + e_lo, s[4][0] = s[4][0] + e_hi + (lo / 4294967296 >>> 0) >>> 0, s[4][1] = lo >>> 0, lo = s[5][1] + f_lo, s[5][0] = s[5][0] + f_hi + (lo / 4294967296 >>> 0) >>> 0, s[5][1] = lo >>> 0, lo = s[6][1] + g_lo, s[6][0] = s[6][0] + g_hi + (lo / 4294967296 >>> 0) >>> 0, s[6][1] = lo >>> 0, lo = s[7][1] + h_lo, s[7][0] = s[7][0] + h_hi + (lo / 4294967296 >>> 0) >>> 0, s[7][1] = lo >>> 0, len -= 128;
		}
	}
})), require_asn1_validator = __commonJSMin(((exports) => {
	var forge = require_forge();
	require_asn1();
	var asn1 = forge.asn1;
	exports.privateKeyValidator = {
		name: "PrivateKeyInfo",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		value: [
			{
				name: "PrivateKeyInfo.version",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.INTEGER,
				constructed: !1,
				capture: "privateKeyVersion"
			},
			{
				name: "PrivateKeyInfo.privateKeyAlgorithm",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.SEQUENCE,
				constructed: !0,
				value: [{
					name: "AlgorithmIdentifier.algorithm",
					tagClass: asn1.Class.UNIVERSAL,
					type: asn1.Type.OID,
					constructed: !1,
					capture: "privateKeyOid"
				}]
			},
			{
				name: "PrivateKeyInfo",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.OCTETSTRING,
				constructed: !1,
				capture: "privateKey"
			}
		]
	}, exports.publicKeyValidator = {
		name: "SubjectPublicKeyInfo",
		tagClass: asn1.Class.UNIVERSAL,
		type: asn1.Type.SEQUENCE,
		constructed: !0,
		captureAsn1: "subjectPublicKeyInfo",
		value: [{
			name: "SubjectPublicKeyInfo.AlgorithmIdentifier",
			tagClass: asn1.Class.UNIVERSAL,
			type: asn1.Type.SEQUENCE,
			constructed: !0,
			value: [{
				name: "AlgorithmIdentifier.algorithm",
				tagClass: asn1.Class.UNIVERSAL,
				type: asn1.Type.OID,
				constructed: !1,
				capture: "publicKeyOid"
			}]
		}, {
			tagClass: asn1.Class.UNIVERSAL,
			type: asn1.Type.BITSTRING,
			constructed: !1,
			composed: !0,
			captureBitStringValue: "ed25519PublicKey"
		}]
	};
})), require_ed25519 = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_jsbn(), require_random(), require_sha512(), require_util();
	var asn1Validator = require_asn1_validator(), publicKeyValidator = asn1Validator.publicKeyValidator, privateKeyValidator = asn1Validator.privateKeyValidator;
	if (BigInteger === void 0) var BigInteger = forge.jsbn.BigInteger;
	var ByteBuffer = forge.util.ByteBuffer, NativeBuffer = typeof Buffer > "u" ? Uint8Array : Buffer;
	forge.pki = forge.pki || {}, module.exports = forge.pki.ed25519 = forge.ed25519 = forge.ed25519 || {};
	var ed25519 = forge.ed25519;
	ed25519.constants = {}, ed25519.constants.PUBLIC_KEY_BYTE_LENGTH = 32, ed25519.constants.PRIVATE_KEY_BYTE_LENGTH = 64, ed25519.constants.SEED_BYTE_LENGTH = 32, ed25519.constants.SIGN_BYTE_LENGTH = 64, ed25519.constants.HASH_BYTE_LENGTH = 64, ed25519.generateKeyPair = function(options) {
		options ||= {};
		var seed = options.seed;
		if (seed === void 0) seed = forge.random.getBytesSync(ed25519.constants.SEED_BYTE_LENGTH);
		else if (typeof seed == "string") {
			if (seed.length !== ed25519.constants.SEED_BYTE_LENGTH) throw TypeError("\"seed\" must be " + ed25519.constants.SEED_BYTE_LENGTH + " bytes in length.");
		} else if (!(seed instanceof Uint8Array)) throw TypeError("\"seed\" must be a node.js Buffer, Uint8Array, or a binary string.");
		seed = messageToNativeBuffer({
			message: seed,
			encoding: "binary"
		});
		for (var pk = new NativeBuffer(ed25519.constants.PUBLIC_KEY_BYTE_LENGTH), sk = new NativeBuffer(ed25519.constants.PRIVATE_KEY_BYTE_LENGTH), i = 0; i < 32; ++i) sk[i] = seed[i];
		return crypto_sign_keypair(pk, sk), {
			publicKey: pk,
			privateKey: sk
		};
	}, ed25519.privateKeyFromAsn1 = function(obj) {
		var capture = {}, errors = [];
		if (!forge.asn1.validate(obj, privateKeyValidator, capture, errors)) {
			var error = Error("Invalid Key.");
			throw error.errors = errors, error;
		}
		var oid = forge.asn1.derToOid(capture.privateKeyOid), ed25519Oid = forge.oids.EdDSA25519;
		if (oid !== ed25519Oid) throw Error("Invalid OID \"" + oid + "\"; OID must be \"" + ed25519Oid + "\".");
		var privateKey = capture.privateKey;
		return { privateKeyBytes: messageToNativeBuffer({
			message: forge.asn1.fromDer(privateKey).value,
			encoding: "binary"
		}) };
	}, ed25519.publicKeyFromAsn1 = function(obj) {
		var capture = {}, errors = [];
		if (!forge.asn1.validate(obj, publicKeyValidator, capture, errors)) {
			var error = Error("Invalid Key.");
			throw error.errors = errors, error;
		}
		var oid = forge.asn1.derToOid(capture.publicKeyOid), ed25519Oid = forge.oids.EdDSA25519;
		if (oid !== ed25519Oid) throw Error("Invalid OID \"" + oid + "\"; OID must be \"" + ed25519Oid + "\".");
		var publicKeyBytes = capture.ed25519PublicKey;
		if (publicKeyBytes.length !== ed25519.constants.PUBLIC_KEY_BYTE_LENGTH) throw Error("Key length is invalid.");
		return messageToNativeBuffer({
			message: publicKeyBytes,
			encoding: "binary"
		});
	}, ed25519.publicKeyFromPrivateKey = function(options) {
		options ||= {};
		var privateKey = messageToNativeBuffer({
			message: options.privateKey,
			encoding: "binary"
		});
		if (privateKey.length !== ed25519.constants.PRIVATE_KEY_BYTE_LENGTH) throw TypeError("\"options.privateKey\" must have a byte length of " + ed25519.constants.PRIVATE_KEY_BYTE_LENGTH);
		for (var pk = new NativeBuffer(ed25519.constants.PUBLIC_KEY_BYTE_LENGTH), i = 0; i < pk.length; ++i) pk[i] = privateKey[32 + i];
		return pk;
	}, ed25519.sign = function(options) {
		options ||= {};
		var msg = messageToNativeBuffer(options), privateKey = messageToNativeBuffer({
			message: options.privateKey,
			encoding: "binary"
		});
		if (privateKey.length === ed25519.constants.SEED_BYTE_LENGTH) privateKey = ed25519.generateKeyPair({ seed: privateKey }).privateKey;
		else if (privateKey.length !== ed25519.constants.PRIVATE_KEY_BYTE_LENGTH) throw TypeError("\"options.privateKey\" must have a byte length of " + ed25519.constants.SEED_BYTE_LENGTH + " or " + ed25519.constants.PRIVATE_KEY_BYTE_LENGTH);
		var signedMsg = new NativeBuffer(ed25519.constants.SIGN_BYTE_LENGTH + msg.length);
		crypto_sign(signedMsg, msg, msg.length, privateKey);
		for (var sig = new NativeBuffer(ed25519.constants.SIGN_BYTE_LENGTH), i = 0; i < sig.length; ++i) sig[i] = signedMsg[i];
		return sig;
	}, ed25519.verify = function(options) {
		options ||= {};
		var msg = messageToNativeBuffer(options);
		if (options.signature === void 0) throw TypeError("\"options.signature\" must be a node.js Buffer, a Uint8Array, a forge ByteBuffer, or a binary string.");
		var sig = messageToNativeBuffer({
			message: options.signature,
			encoding: "binary"
		});
		if (sig.length !== ed25519.constants.SIGN_BYTE_LENGTH) throw TypeError("\"options.signature\" must have a byte length of " + ed25519.constants.SIGN_BYTE_LENGTH);
		var publicKey = messageToNativeBuffer({
			message: options.publicKey,
			encoding: "binary"
		});
		if (publicKey.length !== ed25519.constants.PUBLIC_KEY_BYTE_LENGTH) throw TypeError("\"options.publicKey\" must have a byte length of " + ed25519.constants.PUBLIC_KEY_BYTE_LENGTH);
		for (var sm = new NativeBuffer(ed25519.constants.SIGN_BYTE_LENGTH + msg.length), m = new NativeBuffer(ed25519.constants.SIGN_BYTE_LENGTH + msg.length), i = 0; i < ed25519.constants.SIGN_BYTE_LENGTH; ++i) sm[i] = sig[i];
		for (i = 0; i < msg.length; ++i) sm[i + ed25519.constants.SIGN_BYTE_LENGTH] = msg[i];
		return crypto_sign_open(m, sm, sm.length, publicKey) >= 0;
	};
	function messageToNativeBuffer(options) {
		var message = options.message;
		if (message instanceof Uint8Array || message instanceof NativeBuffer) return message;
		var encoding = options.encoding;
		if (message === void 0) {
			if (options.md) message = options.md.digest().getBytes(), encoding = "binary";
			else throw TypeError("\"options.message\" or \"options.md\" not specified.");
		}
		if (typeof message == "string" && !encoding) throw TypeError("\"options.encoding\" must be \"binary\" or \"utf8\".");
		if (typeof message == "string") {
			if (typeof Buffer < "u") return Buffer.from(message, encoding);
			message = new ByteBuffer(message, encoding);
		} else if (!(message instanceof ByteBuffer)) throw TypeError("\"options.message\" must be a node.js Buffer, a Uint8Array, a forge ByteBuffer, or a string with \"options.encoding\" specifying its encoding.");
		for (var buffer = new NativeBuffer(message.length()), i = 0; i < buffer.length; ++i) buffer[i] = message.at(i);
		return buffer;
	}
	var gf0 = gf(), gf1 = gf([1]), D = gf([
		30883,
		4953,
		19914,
		30187,
		55467,
		16705,
		2637,
		112,
		59544,
		30585,
		16505,
		36039,
		65139,
		11119,
		27886,
		20995
	]), D2 = gf([
		61785,
		9906,
		39828,
		60374,
		45398,
		33411,
		5274,
		224,
		53552,
		61171,
		33010,
		6542,
		64743,
		22239,
		55772,
		9222
	]), X = gf([
		54554,
		36645,
		11616,
		51542,
		42930,
		38181,
		51040,
		26924,
		56412,
		64982,
		57905,
		49316,
		21502,
		52590,
		14035,
		8553
	]), Y = gf([
		26200,
		26214,
		26214,
		26214,
		26214,
		26214,
		26214,
		26214,
		26214,
		26214,
		26214,
		26214,
		26214,
		26214,
		26214,
		26214
	]), L = new Float64Array([
		237,
		211,
		245,
		92,
		26,
		99,
		18,
		88,
		214,
		156,
		247,
		162,
		222,
		249,
		222,
		20,
		0,
		0,
		0,
		0,
		0,
		0,
		0,
		0,
		0,
		0,
		0,
		0,
		0,
		0,
		0,
		16
	]), I = gf([
		41136,
		18958,
		6951,
		50414,
		58488,
		44335,
		6150,
		12099,
		55207,
		15867,
		153,
		11085,
		57099,
		20417,
		9344,
		11139
	]);
	function sha512(msg, msgLen) {
		var md = forge.md.sha512.create(), buffer = new ByteBuffer(msg);
		md.update(buffer.getBytes(msgLen), "binary");
		var hash = md.digest().getBytes();
		if (typeof Buffer < "u") return Buffer.from(hash, "binary");
		for (var out = new NativeBuffer(ed25519.constants.HASH_BYTE_LENGTH), i = 0; i < 64; ++i) out[i] = hash.charCodeAt(i);
		return out;
	}
	function crypto_sign_keypair(pk, sk) {
		var p = [
			gf(),
			gf(),
			gf(),
			gf()
		], i, d = sha512(sk, 32);
		for (d[0] &= 248, d[31] &= 127, d[31] |= 64, scalarbase(p, d), pack(pk, p), i = 0; i < 32; ++i) sk[i + 32] = pk[i];
		return 0;
	}
	function crypto_sign(sm, m, n, sk) {
		var i, j, x = new Float64Array(64), p = [
			gf(),
			gf(),
			gf(),
			gf()
		], d = sha512(sk, 32);
		d[0] &= 248, d[31] &= 127, d[31] |= 64;
		var smlen = n + 64;
		for (i = 0; i < n; ++i) sm[64 + i] = m[i];
		for (i = 0; i < 32; ++i) sm[32 + i] = d[32 + i];
		var r = sha512(sm.subarray(32), n + 32);
		for (reduce(r), scalarbase(p, r), pack(sm, p), i = 32; i < 64; ++i) sm[i] = sk[i];
		var h = sha512(sm, n + 64);
		for (reduce(h), i = 32; i < 64; ++i) x[i] = 0;
		for (i = 0; i < 32; ++i) x[i] = r[i];
		for (i = 0; i < 32; ++i) for (j = 0; j < 32; j++) x[i + j] += h[i] * d[j];
		return modL(sm.subarray(32), x), smlen;
	}
	function crypto_sign_open(m, sm, n, pk) {
		var i, t = new NativeBuffer(32), p = [
			gf(),
			gf(),
			gf(),
			gf()
		], q = [
			gf(),
			gf(),
			gf(),
			gf()
		];
		if (n < 64 || unpackneg(q, pk) || _isSmallOrder(q) || !_isCanonicalSignatureScalar(sm, 32)) return -1;
		for (i = 0; i < n; ++i) m[i] = sm[i];
		for (i = 0; i < 32; ++i) m[i + 32] = pk[i];
		var h = sha512(m, n);
		if (reduce(h), scalarmult(p, q, h), scalarbase(q, sm.subarray(32)), add(p, q), pack(t, p), n -= 64, crypto_verify_32(sm, 0, t, 0)) {
			for (i = 0; i < n; ++i) m[i] = 0;
			return -1;
		}
		for (i = 0; i < n; ++i) m[i] = sm[i + 64];
		return n;
	}
	function _isCanonicalSignatureScalar(bytes, offset) {
		for (var i = 31; i >= 0; --i) {
			if (bytes[offset + i] < L[i]) return !0;
			if (bytes[offset + i] > L[i]) return !1;
		}
		return !1;
	}
	function _isSmallOrder(p) {
		var i, t = new NativeBuffer(32), r = [
			gf(p[0]),
			gf(p[1]),
			gf(p[2]),
			gf(p[3])
		];
		for (i = 0; i < 3; ++i) add(r, r);
		if (pack(t, r), t[0] !== 1) return !1;
		for (i = 1; i < 32; ++i) if (t[i] !== 0) return !1;
		return !0;
	}
	function modL(r, x) {
		for (var carry, i = 63, j, k; i >= 32; --i) {
			for (carry = 0, j = i - 32, k = i - 12; j < k; ++j) x[j] += carry - 16 * x[i] * L[j - (i - 32)], carry = x[j] + 128 >> 8, x[j] -= carry * 256;
			x[j] += carry, x[i] = 0;
		}
		for (j = carry = 0; j < 32; ++j) x[j] += carry - (x[31] >> 4) * L[j], carry = x[j] >> 8, x[j] &= 255;
		for (j = 0; j < 32; ++j) x[j] -= carry * L[j];
		for (i = 0; i < 32; ++i) x[i + 1] += x[i] >> 8, r[i] = x[i] & 255;
	}
	function reduce(r) {
		for (var x = new Float64Array(64), i = 0; i < 64; ++i) x[i] = r[i], r[i] = 0;
		modL(r, x);
	}
	function add(p, q) {
		var a = gf(), b = gf(), c = gf(), d = gf(), e = gf(), f = gf(), g = gf(), h = gf(), t = gf();
		Z(a, p[1], p[0]), Z(t, q[1], q[0]), M(a, a, t), A(b, p[0], p[1]), A(t, q[0], q[1]), M(b, b, t), M(c, p[3], q[3]), M(c, c, D2), M(d, p[2], q[2]), A(d, d, d), Z(e, b, a), Z(f, d, c), A(g, d, c), A(h, b, a), M(p[0], e, f), M(p[1], h, g), M(p[2], g, f), M(p[3], e, h);
	}
	function cswap(p, q, b) {
		for (var i = 0; i < 4; ++i) sel25519(p[i], q[i], b);
	}
	function pack(r, p) {
		var tx = gf(), ty = gf(), zi = gf();
		inv25519(zi, p[2]), M(tx, p[0], zi), M(ty, p[1], zi), pack25519(r, ty), r[31] ^= par25519(tx) << 7;
	}
	function pack25519(o, n) {
		var i, j, b, m = gf(), t = gf();
		for (i = 0; i < 16; ++i) t[i] = n[i];
		for (car25519(t), car25519(t), car25519(t), j = 0; j < 2; ++j) {
			for (m[0] = t[0] - 65517, i = 1; i < 15; ++i) m[i] = t[i] - 65535 - (m[i - 1] >> 16 & 1), m[i - 1] &= 65535;
			m[15] = t[15] - 32767 - (m[14] >> 16 & 1), b = m[15] >> 16 & 1, m[14] &= 65535, sel25519(t, m, 1 - b);
		}
		for (i = 0; i < 16; i++) o[2 * i] = t[i] & 255, o[2 * i + 1] = t[i] >> 8;
	}
	function unpackneg(r, p) {
		var t = gf(), chk = gf(), num = gf(), den = gf(), den2 = gf(), den4 = gf(), den6 = gf();
		return set25519(r[2], gf1), function(o, n) {
			for (var i = 0; i < 16; ++i) o[i] = n[2 * i] + (n[2 * i + 1] << 8);
			o[15] &= 32767;
		}(r[1], p), S(num, r[1]), M(den, num, D), Z(num, num, r[2]), A(den, r[2], den), S(den2, den), S(den4, den2), M(den6, den4, den2), M(t, den6, num), M(t, t, den), pow2523(t, t), M(t, t, num), M(t, t, den), M(t, t, den), M(r[0], t, den), S(chk, r[0]), M(chk, chk, den), neq25519(chk, num) && M(r[0], r[0], I), S(chk, r[0]), M(chk, chk, den), neq25519(chk, num) ? -1 : (par25519(r[0]) === p[31] >> 7 && Z(r[0], gf0, r[0]), M(r[3], r[0], r[1]), 0);
	}
	function pow2523(o, i) {
		for (var c = gf(), a = 0; a < 16; ++a) c[a] = i[a];
		for (a = 250; a >= 0; --a) S(c, c), a !== 1 && M(c, c, i);
		for (a = 0; a < 16; ++a) o[a] = c[a];
	}
	function neq25519(a, b) {
		var c = new NativeBuffer(32), d = new NativeBuffer(32);
		return pack25519(c, a), pack25519(d, b), crypto_verify_32(c, 0, d, 0);
	}
	function crypto_verify_32(x, xi, y, yi) {
		return vn(x, xi, y, yi, 32);
	}
	function vn(x, xi, y, yi, n) {
		var i, d = 0;
		for (i = 0; i < n; ++i) d |= x[xi + i] ^ y[yi + i];
		return (1 & d - 1 >>> 8) - 1;
	}
	function par25519(a) {
		var d = new NativeBuffer(32);
		return pack25519(d, a), d[0] & 1;
	}
	function scalarmult(p, q, s) {
		var b, i;
		for (set25519(p[0], gf0), set25519(p[1], gf1), set25519(p[2], gf1), set25519(p[3], gf0), i = 255; i >= 0; --i) b = s[i / 8 | 0] >> (i & 7) & 1, cswap(p, q, b), add(q, p), add(p, p), cswap(p, q, b);
	}
	function scalarbase(p, s) {
		var q = [
			gf(),
			gf(),
			gf(),
			gf()
		];
		set25519(q[0], X), set25519(q[1], Y), set25519(q[2], gf1), M(q[3], X, Y), scalarmult(p, q, s);
	}
	function set25519(r, a) {
		for (var i = 0; i < 16; i++) r[i] = a[i] | 0;
	}
	function inv25519(o, i) {
		for (var c = gf(), a = 0; a < 16; ++a) c[a] = i[a];
		for (a = 253; a >= 0; --a) S(c, c), a !== 2 && a !== 4 && M(c, c, i);
		for (a = 0; a < 16; ++a) o[a] = c[a];
	}
	function car25519(o) {
		var i, v, c = 1;
		for (i = 0; i < 16; ++i) v = o[i] + c + 65535, c = Math.floor(v / 65536), o[i] = v - c * 65536;
		o[0] += c - 1 + 37 * (c - 1);
	}
	function sel25519(p, q, b) {
		for (var t, c = ~(b - 1), i = 0; i < 16; ++i) t = c & (p[i] ^ q[i]), p[i] ^= t, q[i] ^= t;
	}
	function gf(init) {
		var i, r = new Float64Array(16);
		if (init) for (i = 0; i < init.length; ++i) r[i] = init[i];
		return r;
	}
	function A(o, a, b) {
		for (var i = 0; i < 16; ++i) o[i] = a[i] + b[i];
	}
	function Z(o, a, b) {
		for (var i = 0; i < 16; ++i) o[i] = a[i] - b[i];
	}
	function S(o, a) {
		M(o, a, a);
	}
	function M(o, a, b) {
		var v, c, t0 = 0, t1 = 0, t2 = 0, t3 = 0, t4 = 0, t5 = 0, t6 = 0, t7 = 0, t8 = 0, t9 = 0, t10 = 0, t11 = 0, t12 = 0, t13 = 0, t14 = 0, t15 = 0, t16 = 0, t17 = 0, t18 = 0, t19 = 0, t20 = 0, t21 = 0, t22 = 0, t23 = 0, t24 = 0, t25 = 0, t26 = 0, t27 = 0, t28 = 0, t29 = 0, t30 = 0, b0 = b[0], b1 = b[1], b2 = b[2], b3 = b[3], b4 = b[4], b5 = b[5], b6 = b[6], b7 = b[7], b8 = b[8], b9 = b[9], b10 = b[10], b11 = b[11], b12 = b[12], b13 = b[13], b14 = b[14], b15 = b[15];
		v = a[0], t0 += v * b0, t1 += v * b1, t2 += v * b2, t3 += v * b3, t4 += v * b4, t5 += v * b5, t6 += v * b6, t7 += v * b7, t8 += v * b8, t9 += v * b9, t10 += v * b10, t11 += v * b11, t12 += v * b12, t13 += v * b13, t14 += v * b14, t15 += v * b15, v = a[1], t1 += v * b0, t2 += v * b1, t3 += v * b2, t4 += v * b3, t5 += v * b4, t6 += v * b5, t7 += v * b6, t8 += v * b7, t9 += v * b8, t10 += v * b9, t11 += v * b10, t12 += v * b11, t13 += v * b12, t14 += v * b13, t15 += v * b14, t16 += v * b15, v = a[2], t2 += v * b0, t3 += v * b1, t4 += v * b2, t5 += v * b3, t6 += v * b4, t7 += v * b5, t8 += v * b6, t9 += v * b7, t10 += v * b8, t11 += v * b9, t12 += v * b10, t13 += v * b11, t14 += v * b12, t15 += v * b13, t16 += v * b14, t17 += v * b15, v = a[3], t3 += v * b0, t4 += v * b1, t5 += v * b2, t6 += v * b3, t7 += v * b4, t8 += v * b5, t9 += v * b6, t10 += v * b7, t11 += v * b8, t12 += v * b9, t13 += v * b10, t14 += v * b11, t15 += v * b12, t16 += v * b13, t17 += v * b14, t18 += v * b15, v = a[4], t4 += v * b0, t5 += v * b1, t6 += v * b2, t7 += v * b3, t8 += v * b4, t9 += v * b5, t10 += v * b6, t11 += v * b7, t12 += v * b8, t13 += v * b9, t14 += v * b10, t15 += v * b11, t16 += v * b12, t17 += v * b13, t18 += v * b14, t19 += v * b15, v = a[5], t5 += v * b0, t6 += v * b1, t7 += v * b2, t8 += v * b3, t9 += v * b4, t10 += v * b5, t11 += v * b6, t12 += v * b7, t13 += v * b8, t14 += v * b9, t15 += v * b10, t16 += v * b11, t17 += v * b12, t18 += v * b13, t19 += v * b14, t20 += v * b15, v = a[6], t6 += v * b0, t7 += v * b1, t8 += v * b2, t9 += v * b3, t10 += v * b4, t11 += v * b5, t12 += v * b6, t13 += v * b7, t14 += v * b8, t15 += v * b9, t16 += v * b10, t17 += v * b11, t18 += v * b12, t19 += v * b13, t20 += v * b14, t21 += v * b15, v = a[7], t7 += v * b0, t8 += v * b1, t9 += v * b2, t10 += v * b3, t11 += v * b4, t12 += v * b5, t13 += v * b6, t14 += v * b7, t15 += v * b8, t16 += v * b9, t17 += v * b10, t18 += v * b11, t19 += v * b12, t20 += v * b13, t21 += v * b14, t22 += v * b15, v = a[8], t8 += v * b0, t9 += v * b1, t10 += v * b2, t11 += v * b3, t12 += v * b4, t13 += v * b5, t14 += v * b6, t15 += v * b7, t16 += v * b8, t17 += v * b9, t18 += v * b10, t19 += v * b11, t20 += v * b12, t21 += v * b13, t22 += v * b14, t23 += v * b15, v = a[9], t9 += v * b0, t10 += v * b1, t11 += v * b2, t12 += v * b3, t13 += v * b4, t14 += v * b5, t15 += v * b6, t16 += v * b7, t17 += v * b8, t18 += v * b9, t19 += v * b10, t20 += v * b11, t21 += v * b12, t22 += v * b13, t23 += v * b14, t24 += v * b15, v = a[10], t10 += v * b0, t11 += v * b1, t12 += v * b2, t13 += v * b3, t14 += v * b4, t15 += v * b5, t16 += v * b6, t17 += v * b7, t18 += v * b8, t19 += v * b9, t20 += v * b10, t21 += v * b11, t22 += v * b12, t23 += v * b13, t24 += v * b14, t25 += v * b15, v = a[11], t11 += v * b0, t12 += v * b1, t13 += v * b2, t14 += v * b3, t15 += v * b4, t16 += v * b5, t17 += v * b6, t18 += v * b7, t19 += v * b8, t20 += v * b9, t21 += v * b10, t22 += v * b11, t23 += v * b12, t24 += v * b13, t25 += v * b14, t26 += v * b15, v = a[12], t12 += v * b0, t13 += v * b1, t14 += v * b2, t15 += v * b3, t16 += v * b4, t17 += v * b5, t18 += v * b6, t19 += v * b7, t20 += v * b8, t21 += v * b9, t22 += v * b10, t23 += v * b11, t24 += v * b12, t25 += v * b13, t26 += v * b14, t27 += v * b15, v = a[13], t13 += v * b0, t14 += v * b1, t15 += v * b2, t16 += v * b3, t17 += v * b4, t18 += v * b5, t19 += v * b6, t20 += v * b7, t21 += v * b8, t22 += v * b9, t23 += v * b10, t24 += v * b11, t25 += v * b12, t26 += v * b13, t27 += v * b14, t28 += v * b15, v = a[14], t14 += v * b0, t15 += v * b1, t16 += v * b2, t17 += v * b3, t18 += v * b4, t19 += v * b5, t20 += v * b6, t21 += v * b7, t22 += v * b8, t23 += v * b9, t24 += v * b10, t25 += v * b11, t26 += v * b12, t27 += v * b13, t28 += v * b14, t29 += v * b15, v = a[15], t15 += v * b0, t16 += v * b1, t17 += v * b2, t18 += v * b3, t19 += v * b4, t20 += v * b5, t21 += v * b6, t22 += v * b7, t23 += v * b8, t24 += v * b9, t25 += v * b10, t26 += v * b11, t27 += v * b12, t28 += v * b13, t29 += v * b14, t30 += v * b15, t0 += 38 * t16, t1 += 38 * t17, t2 += 38 * t18, t3 += 38 * t19, t4 += 38 * t20, t5 += 38 * t21, t6 += 38 * t22, t7 += 38 * t23, t8 += 38 * t24, t9 += 38 * t25, t10 += 38 * t26, t11 += 38 * t27, t12 += 38 * t28, t13 += 38 * t29, t14 += 38 * t30, c = 1, v = t0 + c + 65535, c = Math.floor(v / 65536), t0 = v - c * 65536, v = t1 + c + 65535, c = Math.floor(v / 65536), t1 = v - c * 65536, v = t2 + c + 65535, c = Math.floor(v / 65536), t2 = v - c * 65536, v = t3 + c + 65535, c = Math.floor(v / 65536), t3 = v - c * 65536, v = t4 + c + 65535, c = Math.floor(v / 65536), t4 = v - c * 65536, v = t5 + c + 65535, c = Math.floor(v / 65536), t5 = v - c * 65536, v = t6 + c + 65535, c = Math.floor(v / 65536), t6 = v - c * 65536, v = t7 + c + 65535, c = Math.floor(v / 65536), t7 = v - c * 65536, v = t8 + c + 65535, c = Math.floor(v / 65536), t8 = v - c * 65536, v = t9 + c + 65535, c = Math.floor(v / 65536), t9 = v - c * 65536, v = t10 + c + 65535, c = Math.floor(v / 65536), t10 = v - c * 65536, v = t11 + c + 65535, c = Math.floor(v / 65536), t11 = v - c * 65536, v = t12 + c + 65535, c = Math.floor(v / 65536), t12 = v - c * 65536, v = t13 + c + 65535, c = Math.floor(v / 65536), t13 = v - c * 65536, v = t14 + c + 65535, c = Math.floor(v / 65536), t14 = v - c * 65536, v = t15 + c + 65535, c = Math.floor(v / 65536), t15 = v - c * 65536, t0 += c - 1 + 37 * (c - 1), c = 1, v = t0 + c + 65535, c = Math.floor(v / 65536), t0 = v - c * 65536, v = t1 + c + 65535, c = Math.floor(v / 65536), t1 = v - c * 65536, v = t2 + c + 65535, c = Math.floor(v / 65536), t2 = v - c * 65536, v = t3 + c + 65535, c = Math.floor(v / 65536), t3 = v - c * 65536, v = t4 + c + 65535, c = Math.floor(v / 65536), t4 = v - c * 65536, v = t5 + c + 65535, c = Math.floor(v / 65536), t5 = v - c * 65536, v = t6 + c + 65535, c = Math.floor(v / 65536), t6 = v - c * 65536, v = t7 + c + 65535, c = Math.floor(v / 65536), t7 = v - c * 65536, v = t8 + c + 65535, c = Math.floor(v / 65536), t8 = v - c * 65536, v = t9 + c + 65535, c = Math.floor(v / 65536), t9 = v - c * 65536, v = t10 + c + 65535, c = Math.floor(v / 65536), t10 = v - c * 65536, v = t11 + c + 65535, c = Math.floor(v / 65536), t11 = v - c * 65536, v = t12 + c + 65535, c = Math.floor(v / 65536), t12 = v - c * 65536, v = t13 + c + 65535, c = Math.floor(v / 65536), t13 = v - c * 65536, v = t14 + c + 65535, c = Math.floor(v / 65536), t14 = v - c * 65536, v = t15 + c + 65535, c = Math.floor(v / 65536), t15 = v - c * 65536, t0 += c - 1 + 37 * (c - 1), o[0] = t0, o[1] = t1, o[2] = t2, o[3] = t3, o[4] = t4, o[5] = t5, o[6] = t6, o[7] = t7, o[8] = t8, o[9] = t9, o[10] = t10, o[11] = t11, o[12] = t12, o[13] = t13, o[14] = t14, o[15] = t15;
	}
})), require_kem = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_util(), require_random(), require_jsbn(), module.exports = forge.kem = forge.kem || {};
	var BigInteger = forge.jsbn.BigInteger;
	forge.kem.rsa = {}, forge.kem.rsa.create = function(kdf, options) {
		options ||= {};
		var prng = options.prng || forge.random, kem = {};
		return kem.encrypt = function(publicKey, keyLength) {
			var byteLength = Math.ceil(publicKey.n.bitLength() / 8), r;
			do
				r = new BigInteger(forge.util.bytesToHex(prng.getBytesSync(byteLength)), 16).mod(publicKey.n);
			while (r.compareTo(BigInteger.ONE) <= 0);
			r = forge.util.hexToBytes(r.toString(16));
			var zeros = byteLength - r.length;
			return zeros > 0 && (r = forge.util.fillString("\0", zeros) + r), {
				encapsulation: publicKey.encrypt(r, "NONE"),
				key: kdf.generate(r, keyLength)
			};
		}, kem.decrypt = function(privateKey, encapsulation, keyLength) {
			var r = privateKey.decrypt(encapsulation, "NONE");
			return kdf.generate(r, keyLength);
		}, kem;
	}, forge.kem.kdf1 = function(md, digestLength) {
		_createKDF(this, md, 0, digestLength || md.digestLength);
	}, forge.kem.kdf2 = function(md, digestLength) {
		_createKDF(this, md, 1, digestLength || md.digestLength);
	};
	function _createKDF(kdf, md, counterStart, digestLength) {
		kdf.generate = function(x, length) {
			for (var key = new forge.util.ByteBuffer(), k = Math.ceil(length / digestLength) + counterStart, c = new forge.util.ByteBuffer(), i = counterStart; i < k; ++i) {
				c.putInt32(i), md.start(), md.update(x + c.getBytes());
				var hash = md.digest();
				key.putBytes(hash.getBytes(digestLength));
			}
			return key.truncate(key.length() - length), key.getBytes();
		};
	}
})), require_log = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_util(), module.exports = forge.log = forge.log || {}, forge.log.levels = [
		"none",
		"error",
		"warning",
		"info",
		"debug",
		"verbose",
		"max"
	];
	var sLevelInfo = {}, sLoggers = [], sConsoleLogger = null;
	forge.log.LEVEL_LOCKED = 2, forge.log.NO_LEVEL_CHECK = 4, forge.log.INTERPOLATE = 8;
	for (var i = 0; i < forge.log.levels.length; ++i) {
		var level = forge.log.levels[i];
		sLevelInfo[level] = {
			index: i,
			name: level.toUpperCase()
		};
	}
	forge.log.logMessage = function(message) {
		for (var messageLevelIndex = sLevelInfo[message.level].index, i = 0; i < sLoggers.length; ++i) {
			var logger = sLoggers[i];
			logger.flags & forge.log.NO_LEVEL_CHECK ? logger.f(message) : messageLevelIndex <= sLevelInfo[logger.level].index && logger.f(logger, message);
		}
	}, forge.log.prepareStandard = function(message) {
		"standard" in message || (message.standard = sLevelInfo[message.level].name + " [" + message.category + "] " + message.message);
	}, forge.log.prepareFull = function(message) {
		if (!("full" in message)) {
			var args = [message.message];
			args = args.concat([]), message.full = forge.util.format.apply(this, args);
		}
	}, forge.log.prepareStandardFull = function(message) {
		"standardFull" in message || (forge.log.prepareStandard(message), message.standardFull = message.standard);
	};
	for (var levels = [
		"error",
		"warning",
		"info",
		"debug",
		"verbose"
	], i = 0; i < levels.length; ++i) {
		let level = levels[i];
		forge.log[level] = function(category, message) {
			var args = Array.prototype.slice.call(arguments).slice(2), msg = {
				timestamp: new Date(),
				level,
				category,
				message,
				arguments: args
			};
			forge.log.logMessage(msg);
		};
	}
	if (forge.log.makeLogger = function(logFunction) {
		var logger = {
			flags: 0,
			f: logFunction
		};
		return forge.log.setLevel(logger, "none"), logger;
	}, forge.log.setLevel = function(logger, level) {
		var rval = !1;
		if (logger && !(logger.flags & forge.log.LEVEL_LOCKED)) {
			for (var i = 0; i < forge.log.levels.length; ++i) if (level == forge.log.levels[i]) {
				logger.level = level, rval = !0;
				break;
			}
		}
		return rval;
	}, forge.log.lock = function(logger, lock) {
		lock === void 0 || lock ? logger.flags |= forge.log.LEVEL_LOCKED : logger.flags &= ~forge.log.LEVEL_LOCKED;
	}, forge.log.addLogger = function(logger) {
		sLoggers.push(logger);
	}, typeof console < "u" && "log" in console) {
		var logger;
		if (console.error && console.warn && console.info && console.debug) {
			var levelHandlers = {
				error: console.error,
				warning: console.warn,
				info: console.info,
				debug: console.debug,
				verbose: console.debug
			}, f = function(logger, message) {
				forge.log.prepareStandard(message);
				var handler = levelHandlers[message.level], args = [message.standard];
				args = args.concat(message.arguments.slice()), handler.apply(console, args);
			};
			logger = forge.log.makeLogger(f);
		} else {
			var f = function(logger, message) {
				forge.log.prepareStandardFull(message), console.log(message.standardFull);
			};
			logger = forge.log.makeLogger(f);
		}
		forge.log.setLevel(logger, "debug"), forge.log.addLogger(logger), sConsoleLogger = logger;
	} else console = { log: function() {} };
	if (sConsoleLogger !== null && typeof window < "u" && window.location && window.location.href && typeof URL == "function") {
		var query = new URL(window.location.href).searchParams;
		query.has("console.level") && forge.log.setLevel(sConsoleLogger, query.get("console.level").slice(-1)[0]), query.has("console.lock") && query.get("console.lock").slice(-1)[0] == "true" && forge.log.lock(sConsoleLogger);
	}
	forge.log.consoleLogger = sConsoleLogger;
})), require_md_all = __commonJSMin(((exports, module) => {
	module.exports = require_md(), require_md5(), require_sha1(), require_sha256(), require_sha512();
})), require_pkcs7 = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_aes(), require_asn1(), require_des(), require_oids(), require_pem(), require_pkcs7asn1(), require_random(), require_util(), require_x509();
	var asn1 = forge.asn1, p7 = module.exports = forge.pkcs7 = forge.pkcs7 || {};
	p7.messageFromPem = function(pem) {
		var msg = forge.pem.decode(pem)[0];
		if (msg.type !== "PKCS7") {
			var error = Error("Could not convert PKCS#7 message from PEM; PEM header type is not \"PKCS#7\".");
			throw error.headerType = msg.type, error;
		}
		if (msg.procType && msg.procType.type === "ENCRYPTED") throw Error("Could not convert PKCS#7 message from PEM; PEM is encrypted.");
		var obj = asn1.fromDer(msg.body);
		return p7.messageFromAsn1(obj);
	}, p7.messageToPem = function(msg, maxline) {
		var pemObj = {
			type: "PKCS7",
			body: asn1.toDer(msg.toAsn1()).getBytes()
		};
		return forge.pem.encode(pemObj, { maxline });
	}, p7.messageFromAsn1 = function(obj) {
		var capture = {}, errors = [];
		if (!asn1.validate(obj, p7.asn1.contentInfoValidator, capture, errors)) {
			var error = Error("Cannot read PKCS#7 message. ASN.1 object is not an PKCS#7 ContentInfo.");
			throw error.errors = errors, error;
		}
		var contentType = asn1.derToOid(capture.contentType), msg;
		switch (contentType) {
			case forge.pki.oids.envelopedData:
				msg = p7.createEnvelopedData();
				break;
			case forge.pki.oids.encryptedData:
				msg = p7.createEncryptedData();
				break;
			case forge.pki.oids.signedData:
				msg = p7.createSignedData();
				break;
			default: throw Error("Cannot read PKCS#7 message. ContentType with OID " + contentType + " is not (yet) supported.");
		}
		return msg.fromAsn1(capture.content.value[0]), msg;
	}, p7.createSignedData = function() {
		var msg = null;
		return msg = {
			type: forge.pki.oids.signedData,
			version: 1,
			certificates: [],
			crls: [],
			signers: [],
			digestAlgorithmIdentifiers: [],
			contentInfo: null,
			signerInfos: [],
			fromAsn1: function(obj) {
				if (_fromAsn1(msg, obj, p7.asn1.signedDataValidator), msg.certificates = [], msg.crls = [], msg.digestAlgorithmIdentifiers = [], msg.contentInfo = null, msg.signerInfos = [], msg.rawCapture.certificates) for (var certs = msg.rawCapture.certificates.value, i = 0; i < certs.length; ++i) msg.certificates.push(forge.pki.certificateFromAsn1(certs[i]));
			},
			toAsn1: function() {
				msg.contentInfo || msg.sign();
				for (var certs = [], i = 0; i < msg.certificates.length; ++i) certs.push(forge.pki.certificateToAsn1(msg.certificates[i]));
				var crls = [], signedData = asn1.create(asn1.Class.CONTEXT_SPECIFIC, 0, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [
					asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, asn1.integerToDer(msg.version).getBytes()),
					asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SET, !0, msg.digestAlgorithmIdentifiers),
					msg.contentInfo
				])]);
				return certs.length > 0 && signedData.value[0].value.push(asn1.create(asn1.Class.CONTEXT_SPECIFIC, 0, !0, certs)), crls.length > 0 && signedData.value[0].value.push(asn1.create(asn1.Class.CONTEXT_SPECIFIC, 1, !0, crls)), signedData.value[0].value.push(asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SET, !0, msg.signerInfos)), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(msg.type).getBytes()), signedData]);
			},
			addSigner: function(signer) {
				var issuer = signer.issuer, serialNumber = signer.serialNumber;
				if (signer.certificate) {
					var cert = signer.certificate;
					typeof cert == "string" && (cert = forge.pki.certificateFromPem(cert)), issuer = cert.issuer.attributes, serialNumber = cert.serialNumber;
				}
				var key = signer.key;
				if (!key) throw Error("Could not add PKCS#7 signer; no private key specified.");
				typeof key == "string" && (key = forge.pki.privateKeyFromPem(key));
				var digestAlgorithm = signer.digestAlgorithm || forge.pki.oids.sha1;
				switch (digestAlgorithm) {
					case forge.pki.oids.sha1:
					case forge.pki.oids.sha256:
					case forge.pki.oids.sha384:
					case forge.pki.oids.sha512:
					case forge.pki.oids.md5: break;
					default: throw Error("Could not add PKCS#7 signer; unknown message digest algorithm: " + digestAlgorithm);
				}
				var authenticatedAttributes = signer.authenticatedAttributes || [];
				if (authenticatedAttributes.length > 0) {
					for (var contentType = !1, messageDigest = !1, i = 0; i < authenticatedAttributes.length; ++i) {
						var attr = authenticatedAttributes[i];
						if (!contentType && attr.type === forge.pki.oids.contentType) {
							if (contentType = !0, messageDigest) break;
						} else if (!messageDigest && attr.type === forge.pki.oids.messageDigest && (messageDigest = !0, contentType)) break;
					}
					if (!contentType || !messageDigest) throw Error("Invalid signer.authenticatedAttributes. If signer.authenticatedAttributes is specified, then it must contain at least two attributes, PKCS #9 content-type and PKCS #9 message-digest.");
				}
				msg.signers.push({
					key,
					version: 1,
					issuer,
					serialNumber,
					digestAlgorithm,
					signatureAlgorithm: forge.pki.oids.rsaEncryption,
					signature: null,
					authenticatedAttributes,
					unauthenticatedAttributes: []
				});
			},
			sign: function(options) {
				if (options ||= {}, (typeof msg.content != "object" || msg.contentInfo === null) && (msg.contentInfo = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(forge.pki.oids.data).getBytes())]), "content" in msg)) {
					var content;
					msg.content instanceof forge.util.ByteBuffer ? content = msg.content.bytes() : typeof msg.content == "string" && (content = forge.util.encodeUtf8(msg.content)), options.detached ? msg.detachedContent = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OCTETSTRING, !1, content) : msg.contentInfo.value.push(asn1.create(asn1.Class.CONTEXT_SPECIFIC, 0, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OCTETSTRING, !1, content)]));
				}
				msg.signers.length !== 0 && addSignerInfos(addDigestAlgorithmIds());
			},
			verify: function() {
				throw Error("PKCS#7 signature verification not yet implemented.");
			},
			addCertificate: function(cert) {
				typeof cert == "string" && (cert = forge.pki.certificateFromPem(cert)), msg.certificates.push(cert);
			},
			addCertificateRevokationList: function(crl) {
				throw Error("PKCS#7 CRL support not yet implemented.");
			}
		};
		function addDigestAlgorithmIds() {
			for (var mds = {}, i = 0; i < msg.signers.length; ++i) {
				var signer = msg.signers[i], oid = signer.digestAlgorithm;
				oid in mds || (mds[oid] = forge.md[forge.pki.oids[oid]].create()), signer.md = signer.authenticatedAttributes.length === 0 ? mds[oid] : forge.md[forge.pki.oids[oid]].create();
			}
			for (var oid in msg.digestAlgorithmIdentifiers = [], mds) msg.digestAlgorithmIdentifiers.push(asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(oid).getBytes()), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.NULL, !1, "")]));
			return mds;
		}
		function addSignerInfos(mds) {
			var content;
			if (msg.detachedContent ? content = msg.detachedContent : (content = msg.contentInfo.value[1], content = content.value[0]), !content) throw Error("Could not sign PKCS#7 message; there is no content to sign.");
			var contentType = asn1.derToOid(msg.contentInfo.value[0].value), bytes = asn1.toDer(content);
			for (var oid in bytes.getByte(), asn1.getBerValueLength(bytes), bytes = bytes.getBytes(), mds) mds[oid].start().update(bytes);
			for (var signingTime = new Date(), i = 0; i < msg.signers.length; ++i) {
				var signer = msg.signers[i];
				if (signer.authenticatedAttributes.length === 0) {
					if (contentType !== forge.pki.oids.data) throw Error("Invalid signer; authenticatedAttributes must be present when the ContentInfo content type is not PKCS#7 Data.");
				} else {
					signer.authenticatedAttributesAsn1 = asn1.create(asn1.Class.CONTEXT_SPECIFIC, 0, !0, []);
					for (var attrsAsn1 = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SET, !0, []), ai = 0; ai < signer.authenticatedAttributes.length; ++ai) {
						var attr = signer.authenticatedAttributes[ai];
						attr.type === forge.pki.oids.messageDigest ? attr.value = mds[signer.digestAlgorithm].digest() : attr.type === forge.pki.oids.signingTime && (attr.value ||= signingTime), attrsAsn1.value.push(_attributeToAsn1(attr)), signer.authenticatedAttributesAsn1.value.push(_attributeToAsn1(attr));
					}
					bytes = asn1.toDer(attrsAsn1).getBytes(), signer.md.start().update(bytes);
				}
				signer.signature = signer.key.sign(signer.md, "RSASSA-PKCS1-V1_5");
			}
			msg.signerInfos = function(signers) {
				for (var ret = [], i = 0; i < signers.length; ++i) ret.push(_signerToAsn1(signers[i]));
				return ret;
			}(msg.signers);
		}
	}, p7.createEncryptedData = function() {
		var msg = null;
		return msg = {
			type: forge.pki.oids.encryptedData,
			version: 0,
			encryptedContent: { algorithm: forge.pki.oids["aes256-CBC"] },
			fromAsn1: function(obj) {
				_fromAsn1(msg, obj, p7.asn1.encryptedDataValidator);
			},
			decrypt: function(key) {
				key !== void 0 && (msg.encryptedContent.key = key), _decryptContent(msg);
			}
		};
	}, p7.createEnvelopedData = function() {
		var msg = null;
		return msg = {
			type: forge.pki.oids.envelopedData,
			version: 0,
			recipients: [],
			encryptedContent: { algorithm: forge.pki.oids["aes256-CBC"] },
			fromAsn1: function(obj) {
				var capture = _fromAsn1(msg, obj, p7.asn1.envelopedDataValidator);
				msg.recipients = function(infos) {
					for (var ret = [], i = 0; i < infos.length; ++i) ret.push(_recipientFromAsn1(infos[i]));
					return ret;
				}(capture.recipientInfos.value);
			},
			toAsn1: function() {
				return asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(msg.type).getBytes()), asn1.create(asn1.Class.CONTEXT_SPECIFIC, 0, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [
					asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, asn1.integerToDer(msg.version).getBytes()),
					asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SET, !0, function(recipients) {
						for (var ret = [], i = 0; i < recipients.length; ++i) ret.push(_recipientToAsn1(recipients[i]));
						return ret;
					}(msg.recipients)),
					asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, _encryptedContentToAsn1(msg.encryptedContent))
				])])]);
			},
			findRecipient: function(cert) {
				for (var sAttr = cert.issuer.attributes, i = 0; i < msg.recipients.length; ++i) {
					var r = msg.recipients[i], rAttr = r.issuer;
					if (r.serialNumber === cert.serialNumber && rAttr.length === sAttr.length) {
						for (var match = !0, j = 0; j < sAttr.length; ++j) if (rAttr[j].type !== sAttr[j].type || rAttr[j].value !== sAttr[j].value) {
							match = !1;
							break;
						}
						if (match) return r;
					}
				}
				return null;
			},
			decrypt: function(recipient, privKey) {
				if (msg.encryptedContent.key === void 0 && recipient !== void 0 && privKey !== void 0) switch (recipient.encryptedContent.algorithm) {
					case forge.pki.oids.rsaEncryption:
					case forge.pki.oids.desCBC:
						var key = privKey.decrypt(recipient.encryptedContent.content);
						msg.encryptedContent.key = forge.util.createBuffer(key);
						break;
					default: throw Error("Unsupported asymmetric cipher, OID " + recipient.encryptedContent.algorithm);
				}
				_decryptContent(msg);
			},
			addRecipient: function(cert) {
				msg.recipients.push({
					version: 0,
					issuer: cert.issuer.attributes,
					serialNumber: cert.serialNumber,
					encryptedContent: {
						algorithm: forge.pki.oids.rsaEncryption,
						key: cert.publicKey
					}
				});
			},
			encrypt: function(key, cipher) {
				if (msg.encryptedContent.content === void 0) {
					cipher ||= msg.encryptedContent.algorithm, key ||= msg.encryptedContent.key;
					var keyLen, ivLen, ciphFn;
					switch (cipher) {
						case forge.pki.oids["aes128-CBC"]:
							ivLen = keyLen = 16, ciphFn = forge.aes.createEncryptionCipher;
							break;
						case forge.pki.oids["aes192-CBC"]:
							keyLen = 24, ivLen = 16, ciphFn = forge.aes.createEncryptionCipher;
							break;
						case forge.pki.oids["aes256-CBC"]:
							keyLen = 32, ivLen = 16, ciphFn = forge.aes.createEncryptionCipher;
							break;
						case forge.pki.oids["des-EDE3-CBC"]:
							keyLen = 24, ivLen = 8, ciphFn = forge.des.createEncryptionCipher;
							break;
						default: throw Error("Unsupported symmetric cipher, OID " + cipher);
					}
					if (key === void 0) key = forge.util.createBuffer(forge.random.getBytes(keyLen));
					else if (key.length() != keyLen) throw Error("Symmetric key has wrong length; got " + key.length() + " bytes, expected " + keyLen + ".");
					msg.encryptedContent.algorithm = cipher, msg.encryptedContent.key = key, msg.encryptedContent.parameter = forge.util.createBuffer(forge.random.getBytes(ivLen));
					var ciph = ciphFn(key);
					if (ciph.start(msg.encryptedContent.parameter.copy()), ciph.update(msg.content), !ciph.finish()) throw Error("Symmetric encryption failed.");
					msg.encryptedContent.content = ciph.output;
				}
				for (var i = 0; i < msg.recipients.length; ++i) {
					var recipient = msg.recipients[i];
					if (recipient.encryptedContent.content === void 0) {
						if (recipient.encryptedContent.algorithm === forge.pki.oids.rsaEncryption) recipient.encryptedContent.content = recipient.encryptedContent.key.encrypt(msg.encryptedContent.key.data);
						else throw Error("Unsupported asymmetric cipher, OID " + recipient.encryptedContent.algorithm);
					}
				}
			}
		};
	};
	function _recipientFromAsn1(obj) {
		var capture = {}, errors = [];
		if (!asn1.validate(obj, p7.asn1.recipientInfoValidator, capture, errors)) {
			var error = Error("Cannot read PKCS#7 RecipientInfo. ASN.1 object is not an PKCS#7 RecipientInfo.");
			throw error.errors = errors, error;
		}
		return {
			version: capture.version.charCodeAt(0),
			issuer: forge.pki.RDNAttributesAsArray(capture.issuer),
			serialNumber: forge.util.createBuffer(capture.serial).toHex(),
			encryptedContent: {
				algorithm: asn1.derToOid(capture.encAlgorithm),
				parameter: capture.encParameter ? capture.encParameter.value : void 0,
				content: capture.encKey
			}
		};
	}
	function _recipientToAsn1(obj) {
		return asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, asn1.integerToDer(obj.version).getBytes()),
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [forge.pki.distinguishedNameToAsn1({ attributes: obj.issuer }), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, forge.util.hexToBytes(obj.serialNumber))]),
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(obj.encryptedContent.algorithm).getBytes()), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.NULL, !1, "")]),
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OCTETSTRING, !1, obj.encryptedContent.content)
		]);
	}
	function _signerToAsn1(obj) {
		var rval = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, asn1.integerToDer(obj.version).getBytes()),
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [forge.pki.distinguishedNameToAsn1({ attributes: obj.issuer }), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.INTEGER, !1, forge.util.hexToBytes(obj.serialNumber))]),
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(obj.digestAlgorithm).getBytes()), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.NULL, !1, "")])
		]);
		if (obj.authenticatedAttributesAsn1 && rval.value.push(obj.authenticatedAttributesAsn1), rval.value.push(asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(obj.signatureAlgorithm).getBytes()), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.NULL, !1, "")])), rval.value.push(asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OCTETSTRING, !1, obj.signature)), obj.unauthenticatedAttributes.length > 0) {
			for (var attrsAsn1 = asn1.create(asn1.Class.CONTEXT_SPECIFIC, 1, !0, []), i = 0; i < obj.unauthenticatedAttributes.length; ++i) {
				var attr = obj.unauthenticatedAttributes[i];
				attrsAsn1.values.push(_attributeToAsn1(attr));
			}
			rval.value.push(attrsAsn1);
		}
		return rval;
	}
	function _attributeToAsn1(attr) {
		var value;
		if (attr.type === forge.pki.oids.contentType) value = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(attr.value).getBytes());
		else if (attr.type === forge.pki.oids.messageDigest) value = asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OCTETSTRING, !1, attr.value.bytes());
		else if (attr.type === forge.pki.oids.signingTime) {
			var jan_1_1950 = new Date("1950-01-01T00:00:00Z"), jan_1_2050 = new Date("2050-01-01T00:00:00Z"), date = attr.value;
			if (typeof date == "string") {
				var timestamp = Date.parse(date);
				date = isNaN(timestamp) ? date.length === 13 ? asn1.utcTimeToDate(date) : asn1.generalizedTimeToDate(date) : new Date(timestamp);
			}
			value = date >= jan_1_1950 && date < jan_1_2050 ? asn1.create(asn1.Class.UNIVERSAL, asn1.Type.UTCTIME, !1, asn1.dateToUtcTime(date)) : asn1.create(asn1.Class.UNIVERSAL, asn1.Type.GENERALIZEDTIME, !1, asn1.dateToGeneralizedTime(date));
		}
		return asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(attr.type).getBytes()), asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SET, !0, [value])]);
	}
	function _encryptedContentToAsn1(ec) {
		return [
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(forge.pki.oids.data).getBytes()),
			asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, !1, asn1.oidToDer(ec.algorithm).getBytes()), ec.parameter ? asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OCTETSTRING, !1, ec.parameter.getBytes()) : void 0]),
			asn1.create(asn1.Class.CONTEXT_SPECIFIC, 0, !0, [asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OCTETSTRING, !1, ec.content.getBytes())])
		];
	}
	function _fromAsn1(msg, obj, validator) {
		var capture = {};
		if (!asn1.validate(obj, validator, capture, [])) {
			var error = Error("Cannot read PKCS#7 message. ASN.1 object is not a supported PKCS#7 message.");
			throw error.errors = error, error;
		}
		if (asn1.derToOid(capture.contentType) !== forge.pki.oids.data) throw Error("Unsupported PKCS#7 message. Only wrapped ContentType Data supported.");
		if (capture.encryptedContent) {
			var content = "";
			if (forge.util.isArray(capture.encryptedContent)) for (var i = 0; i < capture.encryptedContent.length; ++i) {
				if (capture.encryptedContent[i].type !== asn1.Type.OCTETSTRING) throw Error("Malformed PKCS#7 message, expecting encrypted content constructed of only OCTET STRING objects.");
				content += capture.encryptedContent[i].value;
			}
			else content = capture.encryptedContent;
			msg.encryptedContent = {
				algorithm: asn1.derToOid(capture.encAlgorithm),
				parameter: forge.util.createBuffer(capture.encParameter.value),
				content: forge.util.createBuffer(content)
			};
		}
		if (capture.content) {
			var content = "";
			if (forge.util.isArray(capture.content)) for (var i = 0; i < capture.content.length; ++i) {
				if (capture.content[i].type !== asn1.Type.OCTETSTRING) throw Error("Malformed PKCS#7 message, expecting content constructed of only OCTET STRING objects.");
				content += capture.content[i].value;
			}
			else content = capture.content;
			msg.content = forge.util.createBuffer(content);
		}
		return msg.version = capture.version.charCodeAt(0), msg.rawCapture = capture, capture;
	}
	function _decryptContent(msg) {
		if (msg.encryptedContent.key === void 0) throw Error("Symmetric key not available.");
		if (msg.content === void 0) {
			var ciph;
			switch (msg.encryptedContent.algorithm) {
				case forge.pki.oids["aes128-CBC"]:
				case forge.pki.oids["aes192-CBC"]:
				case forge.pki.oids["aes256-CBC"]:
					ciph = forge.aes.createDecryptionCipher(msg.encryptedContent.key);
					break;
				case forge.pki.oids.desCBC:
				case forge.pki.oids["des-EDE3-CBC"]:
					ciph = forge.des.createDecryptionCipher(msg.encryptedContent.key);
					break;
				default: throw Error("Unsupported symmetric cipher, OID " + msg.encryptedContent.algorithm);
			}
			if (ciph.start(msg.encryptedContent.parameter), ciph.update(msg.encryptedContent.content), !ciph.finish()) throw Error("Symmetric decryption failed.");
			msg.content = ciph.output;
		}
	}
})), require_ssh = __commonJSMin(((exports, module) => {
	var forge = require_forge();
	require_aes(), require_hmac(), require_md5(), require_sha1(), require_util();
	var ssh = module.exports = forge.ssh = forge.ssh || {};
	ssh.privateKeyToPutty = function(privateKey, passphrase, comment) {
		comment ||= "", passphrase ||= "";
		var algorithm = "ssh-rsa", encryptionAlgorithm = passphrase === "" ? "none" : "aes256-cbc", ppk = "PuTTY-User-Key-File-2: " + algorithm + "\r\n";
		ppk += "Encryption: " + encryptionAlgorithm + "\r\n", ppk += "Comment: " + comment + "\r\n";
		var pubbuffer = forge.util.createBuffer();
		_addStringToBuffer(pubbuffer, algorithm), _addBigIntegerToBuffer(pubbuffer, privateKey.e), _addBigIntegerToBuffer(pubbuffer, privateKey.n);
		var pub = forge.util.encode64(pubbuffer.bytes(), 64), length = Math.floor(pub.length / 66) + 1;
		ppk += "Public-Lines: " + length + "\r\n", ppk += pub;
		var privbuffer = forge.util.createBuffer();
		_addBigIntegerToBuffer(privbuffer, privateKey.d), _addBigIntegerToBuffer(privbuffer, privateKey.p), _addBigIntegerToBuffer(privbuffer, privateKey.q), _addBigIntegerToBuffer(privbuffer, privateKey.qInv);
		var priv;
		if (!passphrase) priv = forge.util.encode64(privbuffer.bytes(), 64);
		else {
			var encLen = privbuffer.length() + 16 - 1;
			encLen -= encLen % 16;
			var padding = _sha1(privbuffer.bytes());
			padding.truncate(padding.length() - encLen + privbuffer.length()), privbuffer.putBuffer(padding);
			var aeskey = forge.util.createBuffer();
			aeskey.putBuffer(_sha1("\0\0\0\0", passphrase)), aeskey.putBuffer(_sha1("\0\0\0", passphrase));
			var cipher = forge.aes.createEncryptionCipher(aeskey.truncate(8), "CBC");
			cipher.start(forge.util.createBuffer().fillWithByte(0, 16)), cipher.update(privbuffer.copy()), cipher.finish();
			var encrypted = cipher.output;
			encrypted.truncate(16), priv = forge.util.encode64(encrypted.bytes(), 64);
		}
		length = Math.floor(priv.length / 66) + 1, ppk += "\r\nPrivate-Lines: " + length + "\r\n", ppk += priv;
		var mackey = _sha1("putty-private-key-file-mac-key", passphrase), macbuffer = forge.util.createBuffer();
		_addStringToBuffer(macbuffer, algorithm), _addStringToBuffer(macbuffer, encryptionAlgorithm), _addStringToBuffer(macbuffer, comment), macbuffer.putInt32(pubbuffer.length()), macbuffer.putBuffer(pubbuffer), macbuffer.putInt32(privbuffer.length()), macbuffer.putBuffer(privbuffer);
		var hmac = forge.hmac.create();
		return hmac.start("sha1", mackey), hmac.update(macbuffer.bytes()), ppk += "\r\nPrivate-MAC: " + hmac.digest().toHex() + "\r\n";
	}, ssh.publicKeyToOpenSSH = function(key, comment) {
		var type = "ssh-rsa";
		comment ||= "";
		var buffer = forge.util.createBuffer();
		return _addStringToBuffer(buffer, type), _addBigIntegerToBuffer(buffer, key.e), _addBigIntegerToBuffer(buffer, key.n), type + " " + forge.util.encode64(buffer.bytes()) + " " + comment;
	}, ssh.privateKeyToOpenSSH = function(privateKey, passphrase) {
		return passphrase ? forge.pki.encryptRsaPrivateKey(privateKey, passphrase, {
			legacy: !0,
			algorithm: "aes128"
		}) : forge.pki.privateKeyToPem(privateKey);
	}, ssh.getPublicKeyFingerprint = function(key, options) {
		options ||= {};
		var md = options.md || forge.md.md5.create(), buffer = forge.util.createBuffer();
		_addStringToBuffer(buffer, "ssh-rsa"), _addBigIntegerToBuffer(buffer, key.e), _addBigIntegerToBuffer(buffer, key.n), md.start(), md.update(buffer.getBytes());
		var digest = md.digest();
		if (options.encoding === "hex") {
			var hex = digest.toHex();
			return options.delimiter ? hex.match(/.{2}/g).join(options.delimiter) : hex;
		}
		if (options.encoding === "binary") return digest.getBytes();
		if (options.encoding) throw Error("Unknown encoding \"" + options.encoding + "\".");
		return digest;
	};
	function _addBigIntegerToBuffer(buffer, val) {
		var hexVal = val.toString(16);
		hexVal[0] >= "8" && hexVal.length % 2 == 0 && (hexVal = "00" + hexVal);
		var bytes = forge.util.hexToBytes(hexVal);
		buffer.putInt32(bytes.length), buffer.putBytes(bytes);
	}
	function _addStringToBuffer(buffer, val) {
		buffer.putInt32(val.length), buffer.putString(val);
	}
	function _sha1() {
		for (var sha = forge.md.sha1.create(), num = arguments.length, i = 0; i < num; ++i) sha.update(arguments[i]);
		return sha.digest();
	}
})), import_lib = __toESM(__commonJSMin(((exports, module) => {
	module.exports = require_forge(), require_aes(), require_aesCipherSuites(), require_asn1(), require_cipher(), require_des(), require_ed25519(), require_hmac(), require_kem(), require_log(), require_md_all(), require_mgf1(), require_pbkdf2(), require_pem(), require_pkcs1(), require_pkcs12(), require_pkcs7(), require_pki(), require_prime(), require_prng(), require_pss(), require_random(), require_rc2(), require_ssh(), require_tls(), require_util();
}))(), 1);
const DAY = 864e5;
async function makeCertificate(host = LOOPBACK) {
	let { publicKey, privateKey } = await promisify(generateKeyPair)("rsa", {
		modulusLength: 2048,
		publicKeyEncoding: {
			type: "spki",
			format: "pem"
		},
		privateKeyEncoding: {
			type: "pkcs8",
			format: "pem"
		}
	}), cert = import_lib.default.pki.createCertificate(), name = [{
		name: "commonName",
		value: `worldgate ${randomBytes(4).toString("hex")}`
	}];
	cert.publicKey = import_lib.default.pki.publicKeyFromPem(publicKey), cert.serialNumber = `01${randomBytes(8).toString("hex")}`, cert.validity.notBefore = new Date(Date.now() - DAY), cert.validity.notAfter = new Date(Date.now() + 30 * DAY), cert.setSubject(name), cert.setIssuer(name);
	let [DNS, IP] = [2, 7], names = new Set([
		"localhost",
		"*.localhost",
		...isIP(host) ? [] : [host, `*.${host}`]
	]);
	return cert.setExtensions([
		{
			name: "basicConstraints",
			cA: !1
		},
		{
			name: "extKeyUsage",
			serverAuth: !0
		},
		{ name: "subjectKeyIdentifier" },
		{
			name: "subjectAltName",
			altNames: [...[...names].map((value) => ({
				type: DNS,
				value
			})), {
				type: IP,
				ip: LOOPBACK
			}]
		}
	]), cert.sign(import_lib.default.pki.privateKeyFromPem(privateKey), import_lib.default.md.sha256.create()), {
		key: privateKey,
		cert: import_lib.default.pki.certificateToPem(cert)
	};
}
function trustVariables(cert, inherited, dir) {
	let names = [
		"NODE_EXTRA_CA_CERTS",
		"SSL_CERT_FILE",
		"CURL_CA_BUNDLE",
		"REQUESTS_CA_BUNDLE"
	], files = new Set(names.flatMap((name) => inherited[name] || []).filter((path) => existsSync(path))), path = join(dir, "trusted.pem");
	return writeFileSync(path, [
		cert,
		...[...files].map((file) => readFileSync(file, "utf8")),
		...tls.rootCertificates
	].join("\n")), Object.fromEntries(names.map((name) => [name, path]));
}
function trustHere(cert) {
	let store = tls;
	store.setDefaultCACertificates?.([...store.getCACertificates?.() ?? [], cert]);
}
export { makeCertificate, trustHere, trustVariables };
