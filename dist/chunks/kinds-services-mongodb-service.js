import { connect } from "node:net";
import { t as LOOPBACK } from "./host-process-ports.js";
import { r as until } from "./host-process-wait.js";
import { n as Halt } from "./model-errors.js";
import { t as databaseService } from "./kinds-services-command-database.js";
import { t as serverTool } from "./kinds-services-command-program.js";
// node_modules/bson/lib/bson.mjs
const map = new WeakMap(), TYPES = {
	ArrayBuffer: "[object ArrayBuffer]",
	SharedArrayBuffer: "[object SharedArrayBuffer]",
	Uint8Array: "[object Uint8Array]",
	BigInt64Array: "[object BigInt64Array]",
	BigUint64Array: "[object BigUint64Array]",
	RegExp: "[object RegExp]",
	Map: "[object Map]",
	Date: "[object Date]"
};
function getPrototypeString(value) {
	let str = map.get(value);
	return str || (str = Object.prototype.toString.call(value), typeof value == "object" && value && map.set(value, str)), str;
}
function isAnyArrayBuffer(value) {
	let type = getPrototypeString(value);
	return type === TYPES.ArrayBuffer || type === TYPES.SharedArrayBuffer;
}
function isUint8Array(value) {
	return getPrototypeString(value) === TYPES.Uint8Array;
}
function isRegExp(d) {
	return getPrototypeString(d) === TYPES.RegExp;
}
function isMap(d) {
	return getPrototypeString(d) === TYPES.Map;
}
function isDate(d) {
	return getPrototypeString(d) === TYPES.Date;
}
function defaultInspect(x, _options) {
	return JSON.stringify(x, (k, v) => typeof v == "bigint" ? { $numberLong: `${v}` } : isMap(v) ? Object.fromEntries(v) : v);
}
function getStylizeFunction(options) {
	if (typeof options == "object" && options && "stylize" in options && typeof options.stylize == "function") return options.stylize;
}
const BSON_VERSION_SYMBOL = Symbol.for("@@mdb.bson.version"), BSON_INT32_MAX = 0x7fffffff, BSON_INT32_MIN = -0x80000000, BSON_INT64_MAX = 2 ** 63 - 1, BSON_INT64_MIN = -(2 ** 63), JS_INT_MAX = 2 ** 53, JS_INT_MIN = -(2 ** 53);
Object.freeze({
	double: 1,
	string: 2,
	object: 3,
	array: 4,
	binData: 5,
	undefined: 6,
	objectId: 7,
	bool: 8,
	date: 9,
	null: 10,
	regex: 11,
	dbPointer: 12,
	javascript: 13,
	symbol: 14,
	javascriptWithScope: 15,
	int: 16,
	timestamp: 17,
	long: 18,
	decimal: 19,
	minKey: -1,
	maxKey: 127
});
var BSONError = class extends Error {
	get bsonError() {
		return !0;
	}
	get name() {
		return "BSONError";
	}
	constructor(message, options) {
		super(message, options);
	}
	static isBSONError(value) {
		return typeof value == "object" && !!value && "bsonError" in value && value.bsonError === !0 && "name" in value && "message" in value && "stack" in value;
	}
}, BSONVersionError = class extends BSONError {
	get name() {
		return "BSONVersionError";
	}
	constructor() {
		super("Unsupported BSON version, bson types must be from bson 6.x.x");
	}
}, BSONRuntimeError = class extends BSONError {
	get name() {
		return "BSONRuntimeError";
	}
	constructor(message) {
		super(message);
	}
}, BSONOffsetError = class extends BSONError {
	get name() {
		return "BSONOffsetError";
	}
	constructor(message, offset, options) {
		super(`${message}. offset: ${offset}`, options), this.offset = offset;
	}
};
let TextDecoderFatal, TextDecoderNonFatal;
function parseUtf8(buffer, start, end, fatal) {
	if (fatal) {
		TextDecoderFatal ??= new TextDecoder("utf8", { fatal: !0 });
		try {
			return TextDecoderFatal.decode(buffer.subarray(start, end));
		} catch (cause) {
			throw new BSONError("Invalid UTF-8 string in BSON document", { cause });
		}
	}
	return (TextDecoderNonFatal ??= new TextDecoder("utf8", { fatal: !1 })).decode(buffer.subarray(start, end));
}
function tryReadBasicLatin(uint8array, start, end) {
	if (uint8array.length === 0) return "";
	let stringByteLength = end - start;
	if (stringByteLength === 0) return "";
	if (stringByteLength > 20) return null;
	if (stringByteLength === 1 && uint8array[start] < 128) return String.fromCharCode(uint8array[start]);
	if (stringByteLength === 2 && uint8array[start] < 128 && uint8array[start + 1] < 128) return String.fromCharCode(uint8array[start]) + String.fromCharCode(uint8array[start + 1]);
	if (stringByteLength === 3 && uint8array[start] < 128 && uint8array[start + 1] < 128 && uint8array[start + 2] < 128) return String.fromCharCode(uint8array[start]) + String.fromCharCode(uint8array[start + 1]) + String.fromCharCode(uint8array[start + 2]);
	let latinBytes = [];
	for (let i = start; i < end; i++) {
		let byte = uint8array[i];
		if (byte > 127) return null;
		latinBytes.push(byte);
	}
	return String.fromCharCode(...latinBytes);
}
function tryWriteBasicLatin(destination, source, offset) {
	if (source.length === 0) return 0;
	if (source.length > 25 || destination.length - offset < source.length) return null;
	for (let charOffset = 0, destinationOffset = offset; charOffset < source.length; charOffset++, destinationOffset++) {
		let char = source.charCodeAt(charOffset);
		if (char > 127) return null;
		destination[destinationOffset] = char;
	}
	return source.length;
}
function nodejsMathRandomBytes(byteLength) {
	return nodeJsByteUtils.fromNumberArray(Array.from({ length: byteLength }, () => Math.floor(Math.random() * 256)));
}
const nodeJsByteUtils = {
	toLocalBufferType(potentialBuffer) {
		if (Buffer.isBuffer(potentialBuffer)) return potentialBuffer;
		if (ArrayBuffer.isView(potentialBuffer)) return Buffer.from(potentialBuffer.buffer, potentialBuffer.byteOffset, potentialBuffer.byteLength);
		let stringTag = potentialBuffer?.[Symbol.toStringTag] ?? Object.prototype.toString.call(potentialBuffer);
		if (stringTag === "ArrayBuffer" || stringTag === "SharedArrayBuffer" || stringTag === "[object ArrayBuffer]" || stringTag === "[object SharedArrayBuffer]") return Buffer.from(potentialBuffer);
		throw new BSONError(`Cannot create Buffer from ${String(potentialBuffer)}`);
	},
	allocate(size) {
		return Buffer.alloc(size);
	},
	allocateUnsafe(size) {
		return Buffer.allocUnsafe(size);
	},
	equals(a, b) {
		return nodeJsByteUtils.toLocalBufferType(a).equals(b);
	},
	fromNumberArray(array) {
		return Buffer.from(array);
	},
	fromBase64(base64) {
		return Buffer.from(base64, "base64");
	},
	toBase64(buffer) {
		return nodeJsByteUtils.toLocalBufferType(buffer).toString("base64");
	},
	fromISO88591(codePoints) {
		return Buffer.from(codePoints, "binary");
	},
	toISO88591(buffer) {
		return nodeJsByteUtils.toLocalBufferType(buffer).toString("binary");
	},
	fromHex(hex) {
		return Buffer.from(hex, "hex");
	},
	toHex(buffer) {
		return nodeJsByteUtils.toLocalBufferType(buffer).toString("hex");
	},
	toUTF8(buffer, start, end, fatal) {
		let basicLatin = end - start <= 20 ? tryReadBasicLatin(buffer, start, end) : null;
		if (basicLatin != null) return basicLatin;
		let string = nodeJsByteUtils.toLocalBufferType(buffer).toString("utf8", start, end);
		if (fatal) {
			for (let i = 0; i < string.length; i++) if (string.charCodeAt(i) === 65533) {
				parseUtf8(buffer, start, end, !0);
				break;
			}
		}
		return string;
	},
	utf8ByteLength(input) {
		return Buffer.byteLength(input, "utf8");
	},
	encodeUTF8Into(buffer, source, byteOffset) {
		return tryWriteBasicLatin(buffer, source, byteOffset) ?? nodeJsByteUtils.toLocalBufferType(buffer).write(source, byteOffset, void 0, "utf8");
	},
	randomBytes: await (async () => {
		try {
			return (await import("crypto")).randomBytes;
		} catch {
			return nodejsMathRandomBytes;
		}
	})()
};
function webMathRandomBytes(byteLength) {
	if (byteLength < 0) throw RangeError(`The argument 'byteLength' is invalid. Received ${byteLength}`);
	return webByteUtils.fromNumberArray(Array.from({ length: byteLength }, () => Math.floor(Math.random() * 256)));
}
const webRandomBytes = (() => {
	let { crypto } = globalThis;
	if (crypto != null && typeof crypto.getRandomValues == "function") return (byteLength) => crypto.getRandomValues(webByteUtils.allocate(byteLength));
	if (function() {
		let { navigator } = globalThis;
		return typeof navigator == "object" && navigator.product === "ReactNative";
	}()) {
		let { console } = globalThis;
		console?.warn?.("BSON: For React Native please polyfill crypto.getRandomValues, e.g. using: https://www.npmjs.com/package/react-native-get-random-values.");
	}
	return webMathRandomBytes;
})(), HEX_DIGIT = /(\d|[a-f])/i, webByteUtils = {
	toLocalBufferType(potentialUint8array) {
		let stringTag = potentialUint8array?.[Symbol.toStringTag] ?? Object.prototype.toString.call(potentialUint8array);
		if (stringTag === "Uint8Array") return potentialUint8array;
		if (ArrayBuffer.isView(potentialUint8array)) return new Uint8Array(potentialUint8array.buffer.slice(potentialUint8array.byteOffset, potentialUint8array.byteOffset + potentialUint8array.byteLength));
		if (stringTag === "ArrayBuffer" || stringTag === "SharedArrayBuffer" || stringTag === "[object ArrayBuffer]" || stringTag === "[object SharedArrayBuffer]") return new Uint8Array(potentialUint8array);
		throw new BSONError(`Cannot make a Uint8Array from ${String(potentialUint8array)}`);
	},
	allocate(size) {
		if (typeof size != "number") throw TypeError(`The "size" argument must be of type number. Received ${String(size)}`);
		return new Uint8Array(size);
	},
	allocateUnsafe(size) {
		return webByteUtils.allocate(size);
	},
	equals(a, b) {
		if (a.byteLength !== b.byteLength) return !1;
		for (let i = 0; i < a.byteLength; i++) if (a[i] !== b[i]) return !1;
		return !0;
	},
	fromNumberArray(array) {
		return Uint8Array.from(array);
	},
	fromBase64(base64) {
		return Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
	},
	toBase64(uint8array) {
		return btoa(webByteUtils.toISO88591(uint8array));
	},
	fromISO88591(codePoints) {
		return Uint8Array.from(codePoints, (c) => c.charCodeAt(0) & 255);
	},
	toISO88591(uint8array) {
		return Array.from(Uint16Array.from(uint8array), (b) => String.fromCharCode(b)).join("");
	},
	fromHex(hex) {
		let evenLengthHex = hex.length % 2 == 0 ? hex : hex.slice(0, hex.length - 1), buffer = [];
		for (let i = 0; i < evenLengthHex.length; i += 2) {
			let firstDigit = evenLengthHex[i], secondDigit = evenLengthHex[i + 1];
			if (!HEX_DIGIT.test(firstDigit) || !HEX_DIGIT.test(secondDigit)) break;
			let hexDigit = Number.parseInt(`${firstDigit}${secondDigit}`, 16);
			buffer.push(hexDigit);
		}
		return Uint8Array.from(buffer);
	},
	toHex(uint8array) {
		return Array.from(uint8array, (byte) => byte.toString(16).padStart(2, "0")).join("");
	},
	toUTF8(uint8array, start, end, fatal) {
		return (end - start <= 20 ? tryReadBasicLatin(uint8array, start, end) : null) ?? parseUtf8(uint8array, start, end, fatal);
	},
	utf8ByteLength(input) {
		return new TextEncoder().encode(input).byteLength;
	},
	encodeUTF8Into(uint8array, source, byteOffset) {
		let bytes = new TextEncoder().encode(source);
		return uint8array.set(bytes, byteOffset), bytes.byteLength;
	},
	randomBytes: webRandomBytes
}, ByteUtils = typeof Buffer == "function" && Buffer.prototype?._isBuffer !== !0 ? nodeJsByteUtils : webByteUtils;
var BSONValue = class {
	get [BSON_VERSION_SYMBOL]() {
		return 6;
	}
	[Symbol.for("nodejs.util.inspect.custom")](depth, options, inspect) {
		return this.inspect(depth, options, inspect);
	}
}, Binary = class Binary extends BSONValue {
	get _bsontype() {
		return "Binary";
	}
	constructor(buffer, subType) {
		if (super(), buffer != null && typeof buffer == "string" && !ArrayBuffer.isView(buffer) && !isAnyArrayBuffer(buffer) && !Array.isArray(buffer)) throw new BSONError("Binary can only be constructed from Uint8Array or number[]");
		this.sub_type = subType ?? Binary.BSON_BINARY_SUBTYPE_DEFAULT, buffer == null ? (this.buffer = ByteUtils.allocate(Binary.BUFFER_SIZE), this.position = 0) : (this.buffer = Array.isArray(buffer) ? ByteUtils.fromNumberArray(buffer) : ByteUtils.toLocalBufferType(buffer), this.position = this.buffer.byteLength);
	}
	put(byteValue) {
		if (typeof byteValue == "string" && byteValue.length !== 1) throw new BSONError("only accepts single character String");
		if (typeof byteValue != "number" && byteValue.length !== 1) throw new BSONError("only accepts single character Uint8Array or Array");
		let decodedByte;
		if ((decodedByte = typeof byteValue == "string" ? byteValue.charCodeAt(0) : typeof byteValue == "number" ? byteValue : byteValue[0]) < 0 || decodedByte > 255) throw new BSONError("only accepts number in a valid unsigned byte range 0-255");
		if (this.buffer.byteLength > this.position) this.buffer[this.position++] = decodedByte;
		else {
			let newSpace = ByteUtils.allocate(Binary.BUFFER_SIZE + this.buffer.length);
			newSpace.set(this.buffer, 0), this.buffer = newSpace, this.buffer[this.position++] = decodedByte;
		}
	}
	write(sequence, offset) {
		if (offset = typeof offset == "number" ? offset : this.position, this.buffer.byteLength < offset + sequence.length) {
			let newSpace = ByteUtils.allocate(this.buffer.byteLength + sequence.length);
			newSpace.set(this.buffer, 0), this.buffer = newSpace;
		}
		if (ArrayBuffer.isView(sequence)) this.buffer.set(ByteUtils.toLocalBufferType(sequence), offset), this.position = offset + sequence.byteLength > this.position ? offset + sequence.length : this.position;
		else if (typeof sequence == "string") throw new BSONError("input cannot be string");
	}
	read(position, length) {
		return length = length && length > 0 ? length : this.position, this.buffer.slice(position, position + length);
	}
	value() {
		return this.buffer.length === this.position ? this.buffer : this.buffer.subarray(0, this.position);
	}
	length() {
		return this.position;
	}
	toJSON() {
		return ByteUtils.toBase64(this.buffer.subarray(0, this.position));
	}
	toString(encoding) {
		return encoding === "hex" ? ByteUtils.toHex(this.buffer.subarray(0, this.position)) : encoding === "base64" ? ByteUtils.toBase64(this.buffer.subarray(0, this.position)) : ByteUtils.toUTF8(this.buffer, 0, this.position, !1);
	}
	toExtendedJSON(options) {
		options ||= {};
		let base64String = ByteUtils.toBase64(this.buffer), subType = Number(this.sub_type).toString(16);
		return options.legacy ? {
			$binary: base64String,
			$type: subType.length === 1 ? "0" + subType : subType
		} : { $binary: {
			base64: base64String,
			subType: subType.length === 1 ? "0" + subType : subType
		} };
	}
	toUUID() {
		if (this.sub_type === Binary.SUBTYPE_UUID) return new UUID(this.buffer.slice(0, this.position));
		throw new BSONError(`Binary sub_type "${this.sub_type}" is not supported for converting to UUID. Only "${Binary.SUBTYPE_UUID}" is currently supported.`);
	}
	static createFromHexString(hex, subType) {
		return new Binary(ByteUtils.fromHex(hex), subType);
	}
	static createFromBase64(base64, subType) {
		return new Binary(ByteUtils.fromBase64(base64), subType);
	}
	static fromExtendedJSON(doc, options) {
		options ||= {};
		let data, type;
		if ("$binary" in doc ? options.legacy && typeof doc.$binary == "string" && "$type" in doc ? (type = doc.$type ? parseInt(doc.$type, 16) : 0, data = ByteUtils.fromBase64(doc.$binary)) : typeof doc.$binary != "string" && (type = doc.$binary.subType ? parseInt(doc.$binary.subType, 16) : 0, data = ByteUtils.fromBase64(doc.$binary.base64)) : "$uuid" in doc && (type = 4, data = UUID.bytesFromString(doc.$uuid)), !data) throw new BSONError(`Unexpected Binary Extended JSON format ${JSON.stringify(doc)}`);
		return type === 4 ? new UUID(data) : new Binary(data, type);
	}
	inspect(depth, options, inspect) {
		inspect ??= defaultInspect;
		let base64 = ByteUtils.toBase64(this.buffer.subarray(0, this.position));
		return `Binary.createFromBase64(${inspect(base64, options)}, ${inspect(this.sub_type, options)})`;
	}
};
Binary.BSON_BINARY_SUBTYPE_DEFAULT = 0, Binary.BUFFER_SIZE = 256, Binary.SUBTYPE_DEFAULT = 0, Binary.SUBTYPE_FUNCTION = 1, Binary.SUBTYPE_BYTE_ARRAY = 2, Binary.SUBTYPE_UUID_OLD = 3, Binary.SUBTYPE_UUID = 4, Binary.SUBTYPE_MD5 = 5, Binary.SUBTYPE_ENCRYPTED = 6, Binary.SUBTYPE_COLUMN = 7, Binary.SUBTYPE_SENSITIVE = 8, Binary.SUBTYPE_USER_DEFINED = 128;
const UUID_WITHOUT_DASHES = /^[0-9A-F]{32}$/i, UUID_WITH_DASHES = /^[0-9A-F]{8}-[0-9A-F]{4}-[0-9A-F]{4}-[0-9A-F]{4}-[0-9A-F]{12}$/i;
var UUID = class UUID extends Binary {
	constructor(input) {
		let bytes;
		if (input == null) bytes = UUID.generate();
		else if (input instanceof UUID) bytes = ByteUtils.toLocalBufferType(new Uint8Array(input.buffer));
		else if (ArrayBuffer.isView(input) && input.byteLength === 16) bytes = ByteUtils.toLocalBufferType(input);
		else if (typeof input == "string") bytes = UUID.bytesFromString(input);
		else throw new BSONError("Argument passed in UUID constructor must be a UUID, a 16 byte Buffer or a 32/36 character hex string (dashes excluded/included, format: xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx).");
		super(bytes, 4);
	}
	get id() {
		return this.buffer;
	}
	set id(value) {
		this.buffer = value;
	}
	toHexString(includeDashes = !0) {
		return includeDashes ? [
			ByteUtils.toHex(this.buffer.subarray(0, 4)),
			ByteUtils.toHex(this.buffer.subarray(4, 6)),
			ByteUtils.toHex(this.buffer.subarray(6, 8)),
			ByteUtils.toHex(this.buffer.subarray(8, 10)),
			ByteUtils.toHex(this.buffer.subarray(10, 16))
		].join("-") : ByteUtils.toHex(this.buffer);
	}
	toString(encoding) {
		return encoding === "hex" ? ByteUtils.toHex(this.id) : encoding === "base64" ? ByteUtils.toBase64(this.id) : this.toHexString();
	}
	toJSON() {
		return this.toHexString();
	}
	equals(otherId) {
		if (!otherId) return !1;
		if (otherId instanceof UUID) return ByteUtils.equals(otherId.id, this.id);
		try {
			return ByteUtils.equals(new UUID(otherId).id, this.id);
		} catch {
			return !1;
		}
	}
	toBinary() {
		return new Binary(this.id, Binary.SUBTYPE_UUID);
	}
	static generate() {
		let bytes = ByteUtils.randomBytes(16);
		return bytes[6] = bytes[6] & 15 | 64, bytes[8] = bytes[8] & 63 | 128, bytes;
	}
	static isValid(input) {
		return input ? typeof input == "string" ? UUID.isValidUUIDString(input) : isUint8Array(input) ? input.byteLength === 16 : input._bsontype === "Binary" && input.sub_type === this.SUBTYPE_UUID && input.buffer.byteLength === 16 : !1;
	}
	static createFromHexString(hexString) {
		let buffer = UUID.bytesFromString(hexString);
		return new UUID(buffer);
	}
	static createFromBase64(base64) {
		return new UUID(ByteUtils.fromBase64(base64));
	}
	static bytesFromString(representation) {
		if (!UUID.isValidUUIDString(representation)) throw new BSONError("UUID string representation must be 32 hex digits or canonical hyphenated representation");
		return ByteUtils.fromHex(representation.replace(/-/g, ""));
	}
	static isValidUUIDString(representation) {
		return UUID_WITHOUT_DASHES.test(representation) || UUID_WITH_DASHES.test(representation);
	}
	inspect(depth, options, inspect) {
		return inspect ??= defaultInspect, `new UUID(${inspect(this.toHexString(), options)})`;
	}
}, Code = class Code extends BSONValue {
	get _bsontype() {
		return "Code";
	}
	constructor(code, scope) {
		super(), this.code = code.toString(), this.scope = scope ?? null;
	}
	toJSON() {
		return this.scope == null ? { code: this.code } : {
			code: this.code,
			scope: this.scope
		};
	}
	toExtendedJSON() {
		return this.scope ? {
			$code: this.code,
			$scope: this.scope
		} : { $code: this.code };
	}
	static fromExtendedJSON(doc) {
		return new Code(doc.$code, doc.$scope);
	}
	inspect(depth, options, inspect) {
		inspect ??= defaultInspect;
		let parametersString = inspect(this.code, options), multiLineFn = parametersString.includes("\n");
		this.scope != null && (parametersString += `,${multiLineFn ? "\n" : " "}${inspect(this.scope, options)}`);
		let endingNewline = multiLineFn && this.scope === null;
		return `new Code(${multiLineFn ? "\n" : ""}${parametersString}${endingNewline ? "\n" : ""})`;
	}
};
function isDBRefLike(value) {
	return typeof value == "object" && !!value && "$id" in value && value.$id != null && "$ref" in value && typeof value.$ref == "string" && (!("$db" in value) || "$db" in value && typeof value.$db == "string");
}
var DBRef = class DBRef extends BSONValue {
	get _bsontype() {
		return "DBRef";
	}
	constructor(collection, oid, db, fields) {
		super();
		let parts = collection.split(".");
		parts.length === 2 && (db = parts.shift(), collection = parts.shift()), this.collection = collection, this.oid = oid, this.db = db, this.fields = fields || {};
	}
	get namespace() {
		return this.collection;
	}
	set namespace(value) {
		this.collection = value;
	}
	toJSON() {
		let o = Object.assign({
			$ref: this.collection,
			$id: this.oid
		}, this.fields);
		return this.db != null && (o.$db = this.db), o;
	}
	toExtendedJSON(options) {
		options ||= {};
		let o = {
			$ref: this.collection,
			$id: this.oid
		};
		return options.legacy ? o : (this.db && (o.$db = this.db), o = Object.assign(o, this.fields));
	}
	static fromExtendedJSON(doc) {
		let copy = Object.assign({}, doc);
		return delete copy.$ref, delete copy.$id, delete copy.$db, new DBRef(doc.$ref, doc.$id, doc.$db, copy);
	}
	inspect(depth, options, inspect) {
		inspect ??= defaultInspect;
		let args = [
			inspect(this.namespace, options),
			inspect(this.oid, options),
			...this.db ? [inspect(this.db, options)] : [],
			...Object.keys(this.fields).length > 0 ? [inspect(this.fields, options)] : []
		];
		return args[1] = inspect === defaultInspect ? `new ObjectId(${args[1]})` : args[1], `new DBRef(${args.join(", ")})`;
	}
};
function removeLeadingZerosAndExplicitPlus(str) {
	if (str === "") return str;
	let startIndex = 0, isNegative = str[startIndex] === "-", isExplicitlyPositive = str[startIndex] === "+";
	(isExplicitlyPositive || isNegative) && (startIndex += 1);
	let foundInsignificantZero = !1;
	for (; startIndex < str.length && str[startIndex] === "0"; ++startIndex) foundInsignificantZero = !0;
	return foundInsignificantZero ? `${isNegative ? "-" : ""}${str.length === startIndex ? "0" : str.slice(startIndex)}` : isExplicitlyPositive ? str.slice(1) : str;
}
function validateStringCharacters(str, radix) {
	radix ??= 10;
	let validCharacters = "0123456789abcdefghijklmnopqrstuvwxyz".slice(0, radix);
	return !RegExp(`[^-+${validCharacters}]`, "i").test(str) && str;
}
let wasm;
try {
	wasm = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array([
		0,
		97,
		115,
		109,
		1,
		0,
		0,
		0,
		1,
		13,
		2,
		96,
		0,
		1,
		127,
		96,
		4,
		127,
		127,
		127,
		127,
		1,
		127,
		3,
		7,
		6,
		0,
		1,
		1,
		1,
		1,
		1,
		6,
		6,
		1,
		127,
		1,
		65,
		0,
		11,
		7,
		50,
		6,
		3,
		109,
		117,
		108,
		0,
		1,
		5,
		100,
		105,
		118,
		95,
		115,
		0,
		2,
		5,
		100,
		105,
		118,
		95,
		117,
		0,
		3,
		5,
		114,
		101,
		109,
		95,
		115,
		0,
		4,
		5,
		114,
		101,
		109,
		95,
		117,
		0,
		5,
		8,
		103,
		101,
		116,
		95,
		104,
		105,
		103,
		104,
		0,
		0,
		10,
		191,
		1,
		6,
		4,
		0,
		35,
		0,
		11,
		36,
		1,
		1,
		126,
		32,
		0,
		173,
		32,
		1,
		173,
		66,
		32,
		134,
		132,
		32,
		2,
		173,
		32,
		3,
		173,
		66,
		32,
		134,
		132,
		126,
		34,
		4,
		66,
		32,
		135,
		167,
		36,
		0,
		32,
		4,
		167,
		11,
		36,
		1,
		1,
		126,
		32,
		0,
		173,
		32,
		1,
		173,
		66,
		32,
		134,
		132,
		32,
		2,
		173,
		32,
		3,
		173,
		66,
		32,
		134,
		132,
		127,
		34,
		4,
		66,
		32,
		135,
		167,
		36,
		0,
		32,
		4,
		167,
		11,
		36,
		1,
		1,
		126,
		32,
		0,
		173,
		32,
		1,
		173,
		66,
		32,
		134,
		132,
		32,
		2,
		173,
		32,
		3,
		173,
		66,
		32,
		134,
		132,
		128,
		34,
		4,
		66,
		32,
		135,
		167,
		36,
		0,
		32,
		4,
		167,
		11,
		36,
		1,
		1,
		126,
		32,
		0,
		173,
		32,
		1,
		173,
		66,
		32,
		134,
		132,
		32,
		2,
		173,
		32,
		3,
		173,
		66,
		32,
		134,
		132,
		129,
		34,
		4,
		66,
		32,
		135,
		167,
		36,
		0,
		32,
		4,
		167,
		11,
		36,
		1,
		1,
		126,
		32,
		0,
		173,
		32,
		1,
		173,
		66,
		32,
		134,
		132,
		32,
		2,
		173,
		32,
		3,
		173,
		66,
		32,
		134,
		132,
		130,
		34,
		4,
		66,
		32,
		135,
		167,
		36,
		0,
		32,
		4,
		167,
		11
	])), {}).exports;
} catch {}
const TWO_PWR_16_DBL = 65536, TWO_PWR_32_DBL = TWO_PWR_16_DBL * TWO_PWR_16_DBL, INT_CACHE = {}, UINT_CACHE = {}, DECIMAL_REG_EX = /^(\+?0|(\+|-)?[1-9][0-9]*)$/;
var Long = class Long extends BSONValue {
	get _bsontype() {
		return "Long";
	}
	get __isLong__() {
		return !0;
	}
	constructor(lowOrValue = 0, highOrUnsigned, unsigned) {
		super();
		let unsignedBool = typeof highOrUnsigned == "boolean" ? highOrUnsigned : !!unsigned, high = typeof highOrUnsigned == "number" ? highOrUnsigned : 0, res = typeof lowOrValue == "string" ? Long.fromString(lowOrValue, unsignedBool) : typeof lowOrValue == "bigint" ? Long.fromBigInt(lowOrValue, unsignedBool) : {
			low: lowOrValue | 0,
			high: high | 0,
			unsigned: unsignedBool
		};
		this.low = res.low, this.high = res.high, this.unsigned = res.unsigned;
	}
	static fromBits(lowBits, highBits, unsigned) {
		return new Long(lowBits, highBits, unsigned);
	}
	static fromInt(value, unsigned) {
		let obj, cachedObj, cache;
		return unsigned ? (value >>>= 0, (cache = 0 <= value && value < 256) && (cachedObj = UINT_CACHE[value]) ? cachedObj : (obj = Long.fromBits(value, (value | 0) < 0 ? -1 : 0, !0), cache && (UINT_CACHE[value] = obj), obj)) : (value |= 0, (cache = -128 <= value && value < 128) && (cachedObj = INT_CACHE[value]) ? cachedObj : (obj = Long.fromBits(value, value < 0 ? -1 : 0, !1), cache && (INT_CACHE[value] = obj), obj));
	}
	static fromNumber(value, unsigned) {
		if (isNaN(value)) return unsigned ? Long.UZERO : Long.ZERO;
		if (unsigned) {
			if (value < 0) return Long.UZERO;
			if (value >= 0x10000000000000000) return Long.MAX_UNSIGNED_VALUE;
		} else {
			if (value <= -0x8000000000000000) return Long.MIN_VALUE;
			if (value + 1 >= 0x8000000000000000) return Long.MAX_VALUE;
		}
		return value < 0 ? Long.fromNumber(-value, unsigned).neg() : Long.fromBits(value % TWO_PWR_32_DBL | 0, value / TWO_PWR_32_DBL | 0, unsigned);
	}
	static fromBigInt(value, unsigned) {
		let FROM_BIGINT_BIT_MASK = BigInt(0xffffffff), FROM_BIGINT_BIT_SHIFT = BigInt(32);
		return new Long(Number(value & FROM_BIGINT_BIT_MASK), Number(value >> FROM_BIGINT_BIT_SHIFT & FROM_BIGINT_BIT_MASK), unsigned);
	}
	static _fromString(str, unsigned, radix) {
		if (str.length === 0) throw new BSONError("empty string");
		if (radix < 2 || 36 < radix) throw new BSONError("radix");
		let p;
		if ((p = str.indexOf("-")) > 0) throw new BSONError("interior hyphen");
		if (p === 0) return Long._fromString(str.substring(1), unsigned, radix).neg();
		let radixToPower = Long.fromNumber(radix ** 8), result = Long.ZERO;
		for (let i = 0; i < str.length; i += 8) {
			let size = Math.min(8, str.length - i), value = parseInt(str.substring(i, i + size), radix);
			if (size < 8) {
				let power = Long.fromNumber(radix ** +size);
				result = result.mul(power).add(Long.fromNumber(value));
			} else result = result.mul(radixToPower), result = result.add(Long.fromNumber(value));
		}
		return result.unsigned = unsigned, result;
	}
	static fromStringStrict(str, unsignedOrRadix, radix) {
		let unsigned = !1;
		if (typeof unsignedOrRadix == "number" ? (radix = unsignedOrRadix, unsignedOrRadix = !1) : unsigned = !!unsignedOrRadix, radix ??= 10, str.trim() !== str) throw new BSONError(`Input: '${str}' contains leading and/or trailing whitespace`);
		if (!validateStringCharacters(str, radix)) throw new BSONError(`Input: '${str}' contains invalid characters for radix: ${radix}`);
		let cleanedStr = removeLeadingZerosAndExplicitPlus(str), result = Long._fromString(cleanedStr, unsigned, radix);
		if (result.toString(radix).toLowerCase() !== cleanedStr.toLowerCase()) throw new BSONError(`Input: ${str} is not representable as ${result.unsigned ? "an unsigned" : "a signed"} 64-bit Long ${radix == null ? "" : `with radix: ${radix}`}`);
		return result;
	}
	static fromString(str, unsignedOrRadix, radix) {
		let unsigned = !1;
		return typeof unsignedOrRadix == "number" ? (radix = unsignedOrRadix, unsignedOrRadix = !1) : unsigned = !!unsignedOrRadix, radix ??= 10, str === "NaN" && radix < 24 || (str === "Infinity" || str === "+Infinity" || str === "-Infinity") && radix < 35 ? Long.ZERO : Long._fromString(str, unsigned, radix);
	}
	static fromBytes(bytes, unsigned, le) {
		return le ? Long.fromBytesLE(bytes, unsigned) : Long.fromBytesBE(bytes, unsigned);
	}
	static fromBytesLE(bytes, unsigned) {
		return new Long(bytes[0] | bytes[1] << 8 | bytes[2] << 16 | bytes[3] << 24, bytes[4] | bytes[5] << 8 | bytes[6] << 16 | bytes[7] << 24, unsigned);
	}
	static fromBytesBE(bytes, unsigned) {
		return new Long(bytes[4] << 24 | bytes[5] << 16 | bytes[6] << 8 | bytes[7], bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3], unsigned);
	}
	static isLong(value) {
		return typeof value == "object" && !!value && "__isLong__" in value && value.__isLong__ === !0;
	}
	static fromValue(val, unsigned) {
		return typeof val == "number" ? Long.fromNumber(val, unsigned) : typeof val == "string" ? Long.fromString(val, unsigned) : Long.fromBits(val.low, val.high, typeof unsigned == "boolean" ? unsigned : val.unsigned);
	}
	add(addend) {
		Long.isLong(addend) || (addend = Long.fromValue(addend));
		let a48 = this.high >>> 16, a32 = this.high & 65535, a16 = this.low >>> 16, a00 = this.low & 65535, b48 = addend.high >>> 16, b32 = addend.high & 65535, b16 = addend.low >>> 16, b00 = addend.low & 65535, c48 = 0, c32 = 0, c16 = 0, c00 = 0;
		return c00 += a00 + b00, c16 += c00 >>> 16, c00 &= 65535, c16 += a16 + b16, c32 += c16 >>> 16, c16 &= 65535, c32 += a32 + b32, c48 += c32 >>> 16, c32 &= 65535, c48 += a48 + b48, c48 &= 65535, Long.fromBits(c16 << 16 | c00, c48 << 16 | c32, this.unsigned);
	}
	and(other) {
		return Long.isLong(other) || (other = Long.fromValue(other)), Long.fromBits(this.low & other.low, this.high & other.high, this.unsigned);
	}
	compare(other) {
		if (Long.isLong(other) || (other = Long.fromValue(other)), this.eq(other)) return 0;
		let thisNeg = this.isNegative(), otherNeg = other.isNegative();
		return thisNeg && !otherNeg ? -1 : !thisNeg && otherNeg ? 1 : this.unsigned ? other.high >>> 0 > this.high >>> 0 || other.high === this.high && other.low >>> 0 > this.low >>> 0 ? -1 : 1 : this.sub(other).isNegative() ? -1 : 1;
	}
	comp(other) {
		return this.compare(other);
	}
	divide(divisor) {
		if (Long.isLong(divisor) || (divisor = Long.fromValue(divisor)), divisor.isZero()) throw new BSONError("division by zero");
		if (wasm) {
			if (!this.unsigned && this.high === -0x80000000 && divisor.low === -1 && divisor.high === -1) return this;
			let low = (this.unsigned ? wasm.div_u : wasm.div_s)(this.low, this.high, divisor.low, divisor.high);
			return Long.fromBits(low, wasm.get_high(), this.unsigned);
		}
		if (this.isZero()) return this.unsigned ? Long.UZERO : Long.ZERO;
		let approx, rem, res;
		if (this.unsigned) {
			if (divisor.unsigned || (divisor = divisor.toUnsigned()), divisor.gt(this)) return Long.UZERO;
			if (divisor.gt(this.shru(1))) return Long.UONE;
			res = Long.UZERO;
		} else {
			if (this.eq(Long.MIN_VALUE)) return divisor.eq(Long.ONE) || divisor.eq(Long.NEG_ONE) ? Long.MIN_VALUE : divisor.eq(Long.MIN_VALUE) ? Long.ONE : (approx = this.shr(1).div(divisor).shl(1)).eq(Long.ZERO) ? divisor.isNegative() ? Long.ONE : Long.NEG_ONE : (rem = this.sub(divisor.mul(approx)), res = approx.add(rem.div(divisor)));
			if (divisor.eq(Long.MIN_VALUE)) return this.unsigned ? Long.UZERO : Long.ZERO;
			if (this.isNegative()) return divisor.isNegative() ? this.neg().div(divisor.neg()) : this.neg().div(divisor).neg();
			if (divisor.isNegative()) return this.div(divisor.neg()).neg();
			res = Long.ZERO;
		}
		for (rem = this; rem.gte(divisor);) {
			approx = Math.max(1, Math.floor(rem.toNumber() / divisor.toNumber()));
			let log2 = Math.ceil(Math.log(approx) / Math.LN2), delta = log2 <= 48 ? 1 : 2 ** (log2 - 48), approxRes = Long.fromNumber(approx), approxRem = approxRes.mul(divisor);
			for (; approxRem.isNegative() || approxRem.gt(rem);) approx -= delta, approxRes = Long.fromNumber(approx, this.unsigned), approxRem = approxRes.mul(divisor);
			approxRes.isZero() && (approxRes = Long.ONE), res = res.add(approxRes), rem = rem.sub(approxRem);
		}
		return res;
	}
	div(divisor) {
		return this.divide(divisor);
	}
	equals(other) {
		return Long.isLong(other) || (other = Long.fromValue(other)), this.unsigned !== other.unsigned && this.high >>> 31 == 1 && other.high >>> 31 == 1 ? !1 : this.high === other.high && this.low === other.low;
	}
	eq(other) {
		return this.equals(other);
	}
	getHighBits() {
		return this.high;
	}
	getHighBitsUnsigned() {
		return this.high >>> 0;
	}
	getLowBits() {
		return this.low;
	}
	getLowBitsUnsigned() {
		return this.low >>> 0;
	}
	getNumBitsAbs() {
		if (this.isNegative()) return this.eq(Long.MIN_VALUE) ? 64 : this.neg().getNumBitsAbs();
		let val = this.high === 0 ? this.low : this.high, bit = 31;
		for (; bit > 0 && !(val & 1 << bit); bit--);
		return this.high === 0 ? bit + 1 : bit + 33;
	}
	greaterThan(other) {
		return this.comp(other) > 0;
	}
	gt(other) {
		return this.greaterThan(other);
	}
	greaterThanOrEqual(other) {
		return this.comp(other) >= 0;
	}
	gte(other) {
		return this.greaterThanOrEqual(other);
	}
	ge(other) {
		return this.greaterThanOrEqual(other);
	}
	isEven() {
		return !(this.low & 1);
	}
	isNegative() {
		return !this.unsigned && this.high < 0;
	}
	isOdd() {
		return (this.low & 1) == 1;
	}
	isPositive() {
		return this.unsigned || this.high >= 0;
	}
	isZero() {
		return this.high === 0 && this.low === 0;
	}
	lessThan(other) {
		return this.comp(other) < 0;
	}
	lt(other) {
		return this.lessThan(other);
	}
	lessThanOrEqual(other) {
		return this.comp(other) <= 0;
	}
	lte(other) {
		return this.lessThanOrEqual(other);
	}
	modulo(divisor) {
		if (Long.isLong(divisor) || (divisor = Long.fromValue(divisor)), wasm) {
			let low = (this.unsigned ? wasm.rem_u : wasm.rem_s)(this.low, this.high, divisor.low, divisor.high);
			return Long.fromBits(low, wasm.get_high(), this.unsigned);
		}
		return this.sub(this.div(divisor).mul(divisor));
	}
	mod(divisor) {
		return this.modulo(divisor);
	}
	rem(divisor) {
		return this.modulo(divisor);
	}
	multiply(multiplier) {
		if (this.isZero()) return Long.ZERO;
		if (Long.isLong(multiplier) || (multiplier = Long.fromValue(multiplier)), wasm) {
			let low = wasm.mul(this.low, this.high, multiplier.low, multiplier.high);
			return Long.fromBits(low, wasm.get_high(), this.unsigned);
		}
		if (multiplier.isZero()) return Long.ZERO;
		if (this.eq(Long.MIN_VALUE)) return multiplier.isOdd() ? Long.MIN_VALUE : Long.ZERO;
		if (multiplier.eq(Long.MIN_VALUE)) return this.isOdd() ? Long.MIN_VALUE : Long.ZERO;
		if (this.isNegative()) return multiplier.isNegative() ? this.neg().mul(multiplier.neg()) : this.neg().mul(multiplier).neg();
		if (multiplier.isNegative()) return this.mul(multiplier.neg()).neg();
		if (this.lt(Long.TWO_PWR_24) && multiplier.lt(Long.TWO_PWR_24)) return Long.fromNumber(this.toNumber() * multiplier.toNumber(), this.unsigned);
		let a48 = this.high >>> 16, a32 = this.high & 65535, a16 = this.low >>> 16, a00 = this.low & 65535, b48 = multiplier.high >>> 16, b32 = multiplier.high & 65535, b16 = multiplier.low >>> 16, b00 = multiplier.low & 65535, c48 = 0, c32 = 0, c16 = 0, c00 = 0;
		return c00 += a00 * b00, c16 += c00 >>> 16, c00 &= 65535, c16 += a16 * b00, c32 += c16 >>> 16, c16 &= 65535, c16 += a00 * b16, c32 += c16 >>> 16, c16 &= 65535, c32 += a32 * b00, c48 += c32 >>> 16, c32 &= 65535, c32 += a16 * b16, c48 += c32 >>> 16, c32 &= 65535, c32 += a00 * b32, c48 += c32 >>> 16, c32 &= 65535, c48 += a48 * b00 + a32 * b16 + a16 * b32 + a00 * b48, c48 &= 65535, Long.fromBits(c16 << 16 | c00, c48 << 16 | c32, this.unsigned);
	}
	mul(multiplier) {
		return this.multiply(multiplier);
	}
	negate() {
		return !this.unsigned && this.eq(Long.MIN_VALUE) ? Long.MIN_VALUE : this.not().add(Long.ONE);
	}
	neg() {
		return this.negate();
	}
	not() {
		return Long.fromBits(~this.low, ~this.high, this.unsigned);
	}
	notEquals(other) {
		return !this.equals(other);
	}
	neq(other) {
		return this.notEquals(other);
	}
	ne(other) {
		return this.notEquals(other);
	}
	or(other) {
		return Long.isLong(other) || (other = Long.fromValue(other)), Long.fromBits(this.low | other.low, this.high | other.high, this.unsigned);
	}
	shiftLeft(numBits) {
		return Long.isLong(numBits) && (numBits = numBits.toInt()), (numBits &= 63) == 0 ? this : numBits < 32 ? Long.fromBits(this.low << numBits, this.high << numBits | this.low >>> 32 - numBits, this.unsigned) : Long.fromBits(0, this.low << numBits - 32, this.unsigned);
	}
	shl(numBits) {
		return this.shiftLeft(numBits);
	}
	shiftRight(numBits) {
		return Long.isLong(numBits) && (numBits = numBits.toInt()), (numBits &= 63) == 0 ? this : numBits < 32 ? Long.fromBits(this.low >>> numBits | this.high << 32 - numBits, this.high >> numBits, this.unsigned) : Long.fromBits(this.high >> numBits - 32, this.high >= 0 ? 0 : -1, this.unsigned);
	}
	shr(numBits) {
		return this.shiftRight(numBits);
	}
	shiftRightUnsigned(numBits) {
		if (Long.isLong(numBits) && (numBits = numBits.toInt()), (numBits &= 63) == 0) return this;
		{
			let high = this.high;
			if (numBits < 32) {
				let low = this.low;
				return Long.fromBits(low >>> numBits | high << 32 - numBits, high >>> numBits, this.unsigned);
			}
			return numBits === 32 ? Long.fromBits(high, 0, this.unsigned) : Long.fromBits(high >>> numBits - 32, 0, this.unsigned);
		}
	}
	shr_u(numBits) {
		return this.shiftRightUnsigned(numBits);
	}
	shru(numBits) {
		return this.shiftRightUnsigned(numBits);
	}
	subtract(subtrahend) {
		return Long.isLong(subtrahend) || (subtrahend = Long.fromValue(subtrahend)), this.add(subtrahend.neg());
	}
	sub(subtrahend) {
		return this.subtract(subtrahend);
	}
	toInt() {
		return this.unsigned ? this.low >>> 0 : this.low;
	}
	toNumber() {
		return this.unsigned ? (this.high >>> 0) * TWO_PWR_32_DBL + (this.low >>> 0) : this.high * TWO_PWR_32_DBL + (this.low >>> 0);
	}
	toBigInt() {
		return BigInt(this.toString());
	}
	toBytes(le) {
		return le ? this.toBytesLE() : this.toBytesBE();
	}
	toBytesLE() {
		let hi = this.high, lo = this.low;
		return [
			lo & 255,
			lo >>> 8 & 255,
			lo >>> 16 & 255,
			lo >>> 24,
			hi & 255,
			hi >>> 8 & 255,
			hi >>> 16 & 255,
			hi >>> 24
		];
	}
	toBytesBE() {
		let hi = this.high, lo = this.low;
		return [
			hi >>> 24,
			hi >>> 16 & 255,
			hi >>> 8 & 255,
			hi & 255,
			lo >>> 24,
			lo >>> 16 & 255,
			lo >>> 8 & 255,
			lo & 255
		];
	}
	toSigned() {
		return this.unsigned ? Long.fromBits(this.low, this.high, !1) : this;
	}
	toString(radix) {
		if ((radix ||= 10) < 2 || 36 < radix) throw new BSONError("radix");
		if (this.isZero()) return "0";
		if (this.isNegative()) {
			if (this.eq(Long.MIN_VALUE)) {
				let radixLong = Long.fromNumber(radix), div = this.div(radixLong), rem1 = div.mul(radixLong).sub(this);
				return div.toString(radix) + rem1.toInt().toString(radix);
			}
			return "-" + this.neg().toString(radix);
		}
		let radixToPower = Long.fromNumber(radix ** 6, this.unsigned), rem = this, result = "";
		for (;;) {
			let remDiv = rem.div(radixToPower), digits = (rem.sub(remDiv.mul(radixToPower)).toInt() >>> 0).toString(radix);
			if ((rem = remDiv).isZero()) return digits + result;
			for (; digits.length < 6;) digits = "0" + digits;
			result = "" + digits + result;
		}
	}
	toUnsigned() {
		return this.unsigned ? this : Long.fromBits(this.low, this.high, !0);
	}
	xor(other) {
		return Long.isLong(other) || (other = Long.fromValue(other)), Long.fromBits(this.low ^ other.low, this.high ^ other.high, this.unsigned);
	}
	eqz() {
		return this.isZero();
	}
	le(other) {
		return this.lessThanOrEqual(other);
	}
	toExtendedJSON(options) {
		return options && options.relaxed ? this.toNumber() : { $numberLong: this.toString() };
	}
	static fromExtendedJSON(doc, options) {
		let { useBigInt64 = !1, relaxed = !0 } = { ...options };
		if (doc.$numberLong.length > 20) throw new BSONError("$numberLong string is too long");
		if (!DECIMAL_REG_EX.test(doc.$numberLong)) throw new BSONError(`$numberLong string "${doc.$numberLong}" is in an invalid format`);
		if (useBigInt64) {
			let bigIntResult = BigInt(doc.$numberLong);
			return BigInt.asIntN(64, bigIntResult);
		}
		let longResult = Long.fromString(doc.$numberLong);
		return relaxed ? longResult.toNumber() : longResult;
	}
	inspect(depth, options, inspect) {
		return inspect ??= defaultInspect, `new Long(${inspect(this.toString(), options)}${this.unsigned ? `, ${inspect(this.unsigned, options)}` : ""})`;
	}
};
Long.TWO_PWR_24 = Long.fromInt(16777216), Long.MAX_UNSIGNED_VALUE = Long.fromBits(-1, -1, !0), Long.ZERO = Long.fromInt(0), Long.UZERO = Long.fromInt(0, !0), Long.ONE = Long.fromInt(1), Long.UONE = Long.fromInt(1, !0), Long.NEG_ONE = Long.fromInt(-1), Long.MAX_VALUE = Long.fromBits(-1, 0x7fffffff, !1), Long.MIN_VALUE = Long.fromBits(0, -0x80000000, !1);
const PARSE_STRING_REGEXP = /^(\+|-)?(\d+|(\d*\.\d*))?(E|e)?([-+])?(\d+)?$/, PARSE_INF_REGEXP = /^(\+|-)?(Infinity|inf)$/i, PARSE_NAN_REGEXP = /^(\+|-)?NaN$/i, EXPONENT_MAX = 6111, EXPONENT_MIN = -6176, EXPONENT_BIAS = 6176, NAN_BUFFER = ByteUtils.fromNumberArray([
	124,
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
	0
].reverse()), INF_NEGATIVE_BUFFER = ByteUtils.fromNumberArray([
	248,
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
	0
].reverse()), INF_POSITIVE_BUFFER = ByteUtils.fromNumberArray([
	120,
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
	0
].reverse()), EXPONENT_REGEX = /^([-+])?(\d+)?$/, EXPONENT_MASK = 16383;
function isDigit(value) {
	return !isNaN(parseInt(value, 10));
}
function divideu128(value) {
	let DIVISOR = Long.fromNumber(1e9), _rem = Long.fromNumber(0);
	if (!value.parts[0] && !value.parts[1] && !value.parts[2] && !value.parts[3]) return {
		quotient: value,
		rem: _rem
	};
	for (let i = 0; i <= 3; i++) _rem = _rem.shiftLeft(32), _rem = _rem.add(new Long(value.parts[i], 0)), value.parts[i] = _rem.div(DIVISOR).low, _rem = _rem.modulo(DIVISOR);
	return {
		quotient: value,
		rem: _rem
	};
}
function multiply64x2(left, right) {
	if (!left && !right) return {
		high: Long.fromNumber(0),
		low: Long.fromNumber(0)
	};
	let leftHigh = left.shiftRightUnsigned(32), leftLow = new Long(left.getLowBits(), 0), rightHigh = right.shiftRightUnsigned(32), rightLow = new Long(right.getLowBits(), 0), productHigh = leftHigh.multiply(rightHigh), productMid = leftHigh.multiply(rightLow), productMid2 = leftLow.multiply(rightHigh), productLow = leftLow.multiply(rightLow);
	return productHigh = productHigh.add(productMid.shiftRightUnsigned(32)), productMid = new Long(productMid.getLowBits(), 0).add(productMid2).add(productLow.shiftRightUnsigned(32)), productHigh = productHigh.add(productMid.shiftRightUnsigned(32)), productLow = productMid.shiftLeft(32).add(new Long(productLow.getLowBits(), 0)), {
		high: productHigh,
		low: productLow
	};
}
function lessThan(left, right) {
	let uhleft = left.high >>> 0, uhright = right.high >>> 0;
	return uhleft < uhright || uhleft === uhright && left.low >>> 0 < right.low >>> 0;
}
function invalidErr(string, message) {
	throw new BSONError(`"${string}" is not a valid Decimal128 string - ${message}`);
}
var Decimal128 = class Decimal128 extends BSONValue {
	get _bsontype() {
		return "Decimal128";
	}
	constructor(bytes) {
		if (super(), typeof bytes == "string") this.bytes = Decimal128.fromString(bytes).bytes;
		else if (bytes instanceof Uint8Array || isUint8Array(bytes)) {
			if (bytes.byteLength !== 16) throw new BSONError("Decimal128 must take a Buffer of 16 bytes");
			this.bytes = bytes;
		} else throw new BSONError("Decimal128 must take a Buffer or string");
	}
	static fromString(representation) {
		return Decimal128._fromString(representation, { allowRounding: !1 });
	}
	static fromStringWithRounding(representation) {
		return Decimal128._fromString(representation, { allowRounding: !0 });
	}
	static _fromString(representation, options) {
		let isNegative = !1, sawSign = !1, sawRadix = !1, foundNonZero = !1, significantDigits = 0, nDigitsRead = 0, nDigits = 0, radixPosition = 0, firstNonZero = 0, digits = [0], nDigitsStored = 0, digitsInsert = 0, lastDigit = 0, exponent = 0, significandHigh = new Long(0, 0), significandLow = new Long(0, 0), biasedExponent = 0, index = 0;
		if (representation.length >= 7e3) throw new BSONError("" + representation + " not a valid Decimal128 string");
		let stringMatch = representation.match(PARSE_STRING_REGEXP), infMatch = representation.match(PARSE_INF_REGEXP), nanMatch = representation.match(PARSE_NAN_REGEXP);
		if (!stringMatch && !infMatch && !nanMatch || representation.length === 0) throw new BSONError("" + representation + " not a valid Decimal128 string");
		if (stringMatch) {
			let unsignedNumber = stringMatch[2], e = stringMatch[4], expSign = stringMatch[5], expNumber = stringMatch[6];
			e && expNumber === void 0 && invalidErr(representation, "missing exponent power"), e && unsignedNumber === void 0 && invalidErr(representation, "missing exponent base"), e === void 0 && (expSign || expNumber) && invalidErr(representation, "missing e before exponent");
		}
		if ((representation[index] === "+" || representation[index] === "-") && (sawSign = !0, isNegative = representation[index++] === "-"), !isDigit(representation[index]) && representation[index] !== ".") {
			if (representation[index] === "i" || representation[index] === "I") return new Decimal128(isNegative ? INF_NEGATIVE_BUFFER : INF_POSITIVE_BUFFER);
			if (representation[index] === "N") return new Decimal128(NAN_BUFFER);
		}
		for (; isDigit(representation[index]) || representation[index] === ".";) representation[index] === "." ? (sawRadix && invalidErr(representation, "contains multiple periods"), sawRadix = !0, index += 1) : (nDigitsStored < 34 && (representation[index] !== "0" || foundNonZero) && (foundNonZero || (firstNonZero = nDigitsRead), foundNonZero = !0, digits[digitsInsert++] = parseInt(representation[index], 10), nDigitsStored += 1), foundNonZero && (nDigits += 1), sawRadix && (radixPosition += 1), nDigitsRead += 1, index += 1);
		if (sawRadix && !nDigitsRead) throw new BSONError("" + representation + " not a valid Decimal128 string");
		if (representation[index] === "e" || representation[index] === "E") {
			let match = representation.substr(++index).match(EXPONENT_REGEX);
			if (!match || !match[2]) return new Decimal128(NAN_BUFFER);
			exponent = parseInt(match[0], 10), index += match[0].length;
		}
		if (representation[index]) return new Decimal128(NAN_BUFFER);
		if (!nDigitsStored) digits[0] = 0, nDigitsStored = nDigits = 1, significantDigits = 0;
		else if (lastDigit = nDigitsStored - 1, (significantDigits = nDigits) !== 1) for (; representation[firstNonZero + significantDigits - 1 + Number(sawSign) + Number(sawRadix)] === "0";) --significantDigits;
		for (exponent <= radixPosition && radixPosition > exponent + 16384 ? exponent = EXPONENT_MIN : exponent -= radixPosition; exponent > EXPONENT_MAX;) {
			if ((lastDigit += 1) >= 34) {
				if (significantDigits === 0) {
					exponent = EXPONENT_MAX;
					break;
				}
				invalidErr(representation, "overflow");
			}
			--exponent;
		}
		if (options.allowRounding) {
			for (; exponent < EXPONENT_MIN || nDigitsStored < nDigits;) {
				if (lastDigit === 0 && significantDigits < nDigitsStored) {
					exponent = EXPONENT_MIN, significantDigits = 0;
					break;
				}
				if (nDigitsStored < nDigits ? --nDigits : --lastDigit, exponent < EXPONENT_MAX) exponent += 1;
				else {
					if (digits.join("").match(/^0+$/)) {
						exponent = EXPONENT_MAX;
						break;
					}
					invalidErr(representation, "overflow");
				}
			}
			if (lastDigit + 1 < significantDigits) {
				let endOfString = nDigitsRead;
				sawRadix && (firstNonZero += 1, endOfString += 1), sawSign && (firstNonZero += 1, endOfString += 1);
				let roundDigit = parseInt(representation[firstNonZero + lastDigit + 1], 10), roundBit = 0;
				if (roundDigit >= 5 && (roundBit = 1, roundDigit === 5)) {
					roundBit = +(digits[lastDigit] % 2 == 1);
					for (let i = firstNonZero + lastDigit + 2; i < endOfString; i++) if (parseInt(representation[i], 10)) {
						roundBit = 1;
						break;
					}
				}
				if (roundBit) {
					let dIdx = lastDigit;
					for (; dIdx >= 0 && ++digits[dIdx] > 9; dIdx--) if (digits[dIdx] = 0, dIdx === 0) {
						if (exponent < EXPONENT_MAX) exponent += 1, digits[dIdx] = 1;
						else return new Decimal128(isNegative ? INF_NEGATIVE_BUFFER : INF_POSITIVE_BUFFER);
					}
				}
			}
		} else {
			for (; exponent < EXPONENT_MIN || nDigitsStored < nDigits;) {
				if (lastDigit === 0) {
					if (significantDigits === 0) {
						exponent = EXPONENT_MIN;
						break;
					}
					invalidErr(representation, "exponent underflow");
				}
				nDigitsStored < nDigits ? (representation[nDigits - 1 + Number(sawSign) + Number(sawRadix)] !== "0" && significantDigits !== 0 && invalidErr(representation, "inexact rounding"), --nDigits) : (digits[lastDigit] !== 0 && invalidErr(representation, "inexact rounding"), --lastDigit), exponent < EXPONENT_MAX ? exponent += 1 : invalidErr(representation, "overflow");
			}
			lastDigit + 1 < significantDigits && (sawRadix && (firstNonZero += 1), sawSign && (firstNonZero += 1), parseInt(representation[firstNonZero + lastDigit + 1], 10) !== 0 && invalidErr(representation, "inexact rounding"));
		}
		if (significandHigh = Long.fromNumber(0), significandLow = Long.fromNumber(0), significantDigits === 0) significandHigh = Long.fromNumber(0), significandLow = Long.fromNumber(0);
		else if (lastDigit < 17) {
			let dIdx = 0;
			for (significandLow = Long.fromNumber(digits[dIdx++]), significandHigh = new Long(0, 0); dIdx <= lastDigit; dIdx++) significandLow = significandLow.multiply(Long.fromNumber(10)), significandLow = significandLow.add(Long.fromNumber(digits[dIdx]));
		} else {
			let dIdx = 0;
			for (significandHigh = Long.fromNumber(digits[dIdx++]); dIdx <= lastDigit - 17; dIdx++) significandHigh = significandHigh.multiply(Long.fromNumber(10)), significandHigh = significandHigh.add(Long.fromNumber(digits[dIdx]));
			for (significandLow = Long.fromNumber(digits[dIdx++]); dIdx <= lastDigit; dIdx++) significandLow = significandLow.multiply(Long.fromNumber(10)), significandLow = significandLow.add(Long.fromNumber(digits[dIdx]));
		}
		let significand = multiply64x2(significandHigh, Long.fromString("100000000000000000"));
		significand.low = significand.low.add(significandLow), lessThan(significand.low, significandLow) && (significand.high = significand.high.add(Long.fromNumber(1))), biasedExponent = exponent + EXPONENT_BIAS;
		let dec = {
			low: Long.fromNumber(0),
			high: Long.fromNumber(0)
		};
		significand.high.shiftRightUnsigned(49).and(Long.fromNumber(1)).equals(Long.fromNumber(1)) ? (dec.high = dec.high.or(Long.fromNumber(3).shiftLeft(61)), dec.high = dec.high.or(Long.fromNumber(biasedExponent).and(Long.fromNumber(16383).shiftLeft(47))), dec.high = dec.high.or(significand.high.and(Long.fromNumber(0x7fffffffffff)))) : (dec.high = dec.high.or(Long.fromNumber(biasedExponent & 16383).shiftLeft(49)), dec.high = dec.high.or(significand.high.and(Long.fromNumber(0x1ffffffffffff)))), dec.low = significand.low, isNegative && (dec.high = dec.high.or(Long.fromString("9223372036854775808")));
		let buffer = ByteUtils.allocateUnsafe(16);
		return index = 0, buffer[index++] = dec.low.low & 255, buffer[index++] = dec.low.low >> 8 & 255, buffer[index++] = dec.low.low >> 16 & 255, buffer[index++] = dec.low.low >> 24 & 255, buffer[index++] = dec.low.high & 255, buffer[index++] = dec.low.high >> 8 & 255, buffer[index++] = dec.low.high >> 16 & 255, buffer[index++] = dec.low.high >> 24 & 255, buffer[index++] = dec.high.low & 255, buffer[index++] = dec.high.low >> 8 & 255, buffer[index++] = dec.high.low >> 16 & 255, buffer[index++] = dec.high.low >> 24 & 255, buffer[index++] = dec.high.high & 255, buffer[index++] = dec.high.high >> 8 & 255, buffer[index++] = dec.high.high >> 16 & 255, buffer[index++] = dec.high.high >> 24 & 255, new Decimal128(buffer);
	}
	toString() {
		let biased_exponent, significand_digits = 0, significand = Array(36);
		for (let i = 0; i < significand.length; i++) significand[i] = 0;
		let index = 0, is_zero = !1, significand_msb, significand128 = { parts: [
			0,
			0,
			0,
			0
		] }, j, k, string = [];
		index = 0;
		let buffer = this.bytes, low = buffer[index++] | buffer[index++] << 8 | buffer[index++] << 16 | buffer[index++] << 24, midl = buffer[index++] | buffer[index++] << 8 | buffer[index++] << 16 | buffer[index++] << 24, midh = buffer[index++] | buffer[index++] << 8 | buffer[index++] << 16 | buffer[index++] << 24, high = buffer[index++] | buffer[index++] << 8 | buffer[index++] << 16 | buffer[index++] << 24;
		index = 0, {
			low: new Long(low, midl),
			high: new Long(midh, high)
		}.high.lessThan(Long.ZERO) && string.push("-");
		let combination = high >> 26 & 31;
		if (combination >> 3 == 3) {
			if (combination === 30) return string.join("") + "Infinity";
			if (combination === 31) return "NaN";
			biased_exponent = high >> 15 & EXPONENT_MASK, significand_msb = 8 + (high >> 14 & 1);
		} else significand_msb = high >> 14 & 7, biased_exponent = high >> 17 & EXPONENT_MASK;
		let exponent = biased_exponent - EXPONENT_BIAS;
		if (significand128.parts[0] = (high & 16383) + ((significand_msb & 15) << 14), significand128.parts[1] = midh, significand128.parts[2] = midl, significand128.parts[3] = low, significand128.parts[0] === 0 && significand128.parts[1] === 0 && significand128.parts[2] === 0 && significand128.parts[3] === 0) is_zero = !0;
		else for (k = 3; k >= 0; k--) {
			let least_digits = 0, result = divideu128(significand128);
			if (significand128 = result.quotient, least_digits = result.rem.low) for (j = 8; j >= 0; j--) significand[k * 9 + j] = least_digits % 10, least_digits = Math.floor(least_digits / 10);
		}
		if (is_zero) significand_digits = 1, significand[index] = 0;
		else for (significand_digits = 36; !significand[index];) --significand_digits, index += 1;
		let scientific_exponent = significand_digits - 1 + exponent;
		if (scientific_exponent >= 34 || scientific_exponent <= -7 || exponent > 0) {
			if (significand_digits > 34) return string.push("0"), exponent > 0 ? string.push(`E+${exponent}`) : exponent < 0 && string.push(`E${exponent}`), string.join("");
			string.push(`${significand[index++]}`), --significand_digits && string.push(".");
			for (let i = 0; i < significand_digits; i++) string.push(`${significand[index++]}`);
			string.push("E"), scientific_exponent > 0 ? string.push(`+${scientific_exponent}`) : string.push(`${scientific_exponent}`);
		} else if (exponent >= 0) for (let i = 0; i < significand_digits; i++) string.push(`${significand[index++]}`);
		else {
			let radix_position = significand_digits + exponent;
			if (radix_position > 0) for (let i = 0; i < radix_position; i++) string.push(`${significand[index++]}`);
			else string.push("0");
			for (string.push("."); radix_position++ < 0;) string.push("0");
			for (let i = 0; i < significand_digits - Math.max(radix_position - 1, 0); i++) string.push(`${significand[index++]}`);
		}
		return string.join("");
	}
	toJSON() {
		return { $numberDecimal: this.toString() };
	}
	toExtendedJSON() {
		return { $numberDecimal: this.toString() };
	}
	static fromExtendedJSON(doc) {
		return Decimal128.fromString(doc.$numberDecimal);
	}
	inspect(depth, options, inspect) {
		return inspect ??= defaultInspect, `new Decimal128(${inspect(this.toString(), options)})`;
	}
}, Double = class Double extends BSONValue {
	get _bsontype() {
		return "Double";
	}
	constructor(value) {
		super(), value instanceof Number && (value = value.valueOf()), this.value = +value;
	}
	static fromString(value) {
		let coercedValue = Number(value);
		if (value === "NaN") return new Double(NaN);
		if (value === "Infinity") return new Double(1e400);
		if (value === "-Infinity") return new Double(-1e400);
		if (!Number.isFinite(coercedValue)) throw new BSONError(`Input: ${value} is not representable as a Double`);
		if (value.trim() !== value) throw new BSONError(`Input: '${value}' contains whitespace`);
		if (value === "") throw new BSONError("Input is an empty string");
		if (/[^-0-9.+eE]/.test(value)) throw new BSONError(`Input: '${value}' is not in decimal or exponential notation`);
		return new Double(coercedValue);
	}
	valueOf() {
		return this.value;
	}
	toJSON() {
		return this.value;
	}
	toString(radix) {
		return this.value.toString(radix);
	}
	toExtendedJSON(options) {
		return options && (options.legacy || options.relaxed && isFinite(this.value)) ? this.value : Object.is(Math.sign(this.value), -0) ? { $numberDouble: "-0.0" } : { $numberDouble: Number.isInteger(this.value) ? this.value.toFixed(1) : this.value.toString() };
	}
	static fromExtendedJSON(doc, options) {
		let doubleValue = parseFloat(doc.$numberDouble);
		return options && options.relaxed ? doubleValue : new Double(doubleValue);
	}
	inspect(depth, options, inspect) {
		return inspect ??= defaultInspect, `new Double(${inspect(this.value, options)})`;
	}
}, Int32 = class Int32 extends BSONValue {
	get _bsontype() {
		return "Int32";
	}
	constructor(value) {
		super(), value instanceof Number && (value = value.valueOf()), this.value = value | 0;
	}
	static fromString(value) {
		let cleanedValue = removeLeadingZerosAndExplicitPlus(value), coercedValue = Number(value);
		if (BSON_INT32_MAX < coercedValue) throw new BSONError(`Input: '${value}' is larger than the maximum value for Int32`);
		if (BSON_INT32_MIN > coercedValue) throw new BSONError(`Input: '${value}' is smaller than the minimum value for Int32`);
		if (!Number.isSafeInteger(coercedValue)) throw new BSONError(`Input: '${value}' is not a safe integer`);
		if (coercedValue.toString() !== cleanedValue) throw new BSONError(`Input: '${value}' is not a valid Int32 string`);
		return new Int32(coercedValue);
	}
	valueOf() {
		return this.value;
	}
	toString(radix) {
		return this.value.toString(radix);
	}
	toJSON() {
		return this.value;
	}
	toExtendedJSON(options) {
		return options && (options.relaxed || options.legacy) ? this.value : { $numberInt: this.value.toString() };
	}
	static fromExtendedJSON(doc, options) {
		return options && options.relaxed ? parseInt(doc.$numberInt, 10) : new Int32(doc.$numberInt);
	}
	inspect(depth, options, inspect) {
		return inspect ??= defaultInspect, `new Int32(${inspect(this.value, options)})`;
	}
}, MaxKey = class MaxKey extends BSONValue {
	get _bsontype() {
		return "MaxKey";
	}
	toExtendedJSON() {
		return { $maxKey: 1 };
	}
	static fromExtendedJSON() {
		return new MaxKey();
	}
	inspect() {
		return "new MaxKey()";
	}
}, MinKey = class MinKey extends BSONValue {
	get _bsontype() {
		return "MinKey";
	}
	toExtendedJSON() {
		return { $minKey: 1 };
	}
	static fromExtendedJSON() {
		return new MinKey();
	}
	inspect() {
		return "new MinKey()";
	}
};
const FLOAT = new Float64Array(1), FLOAT_BYTES = new Uint8Array(FLOAT.buffer, 0, 8);
FLOAT[0] = -1;
const isBigEndian = FLOAT_BYTES[7] === 0, NumberUtils = {
	getNonnegativeInt32LE(source, offset) {
		if (source[offset + 3] > 127) throw RangeError(`Size cannot be negative at offset: ${offset}`);
		return source[offset] | source[offset + 1] << 8 | source[offset + 2] << 16 | source[offset + 3] << 24;
	},
	getInt32LE(source, offset) {
		return source[offset] | source[offset + 1] << 8 | source[offset + 2] << 16 | source[offset + 3] << 24;
	},
	getUint32LE(source, offset) {
		return source[offset] + source[offset + 1] * 256 + source[offset + 2] * 65536 + source[offset + 3] * 16777216;
	},
	getUint32BE(source, offset) {
		return source[offset + 3] + source[offset + 2] * 256 + source[offset + 1] * 65536 + source[offset] * 16777216;
	},
	getBigInt64LE(source, offset) {
		let hi = BigInt(source[offset + 4] + source[offset + 5] * 256 + source[offset + 6] * 65536 + (source[offset + 7] << 24)), lo = BigInt(source[offset] + source[offset + 1] * 256 + source[offset + 2] * 65536 + source[offset + 3] * 16777216);
		return (hi << BigInt(32)) + lo;
	},
	getFloat64LE: isBigEndian ? (source, offset) => (FLOAT_BYTES[7] = source[offset], FLOAT_BYTES[6] = source[offset + 1], FLOAT_BYTES[5] = source[offset + 2], FLOAT_BYTES[4] = source[offset + 3], FLOAT_BYTES[3] = source[offset + 4], FLOAT_BYTES[2] = source[offset + 5], FLOAT_BYTES[1] = source[offset + 6], FLOAT_BYTES[0] = source[offset + 7], FLOAT[0]) : (source, offset) => (FLOAT_BYTES[0] = source[offset], FLOAT_BYTES[1] = source[offset + 1], FLOAT_BYTES[2] = source[offset + 2], FLOAT_BYTES[3] = source[offset + 3], FLOAT_BYTES[4] = source[offset + 4], FLOAT_BYTES[5] = source[offset + 5], FLOAT_BYTES[6] = source[offset + 6], FLOAT_BYTES[7] = source[offset + 7], FLOAT[0]),
	setInt32BE(destination, offset, value) {
		return destination[offset + 3] = value, value >>>= 8, destination[offset + 2] = value, value >>>= 8, destination[offset + 1] = value, value >>>= 8, destination[offset] = value, 4;
	},
	setInt32LE(destination, offset, value) {
		return destination[offset] = value, value >>>= 8, destination[offset + 1] = value, value >>>= 8, destination[offset + 2] = value, value >>>= 8, destination[offset + 3] = value, 4;
	},
	setBigInt64LE(destination, offset, value) {
		let mask32bits = BigInt(0xffffffff), lo = Number(value & mask32bits);
		destination[offset] = lo, lo >>= 8, destination[offset + 1] = lo, lo >>= 8, destination[offset + 2] = lo, lo >>= 8, destination[offset + 3] = lo;
		let hi = Number(value >> BigInt(32) & mask32bits);
		return destination[offset + 4] = hi, hi >>= 8, destination[offset + 5] = hi, hi >>= 8, destination[offset + 6] = hi, hi >>= 8, destination[offset + 7] = hi, 8;
	},
	setFloat64LE: isBigEndian ? (destination, offset, value) => (FLOAT[0] = value, destination[offset] = FLOAT_BYTES[7], destination[offset + 1] = FLOAT_BYTES[6], destination[offset + 2] = FLOAT_BYTES[5], destination[offset + 3] = FLOAT_BYTES[4], destination[offset + 4] = FLOAT_BYTES[3], destination[offset + 5] = FLOAT_BYTES[2], destination[offset + 6] = FLOAT_BYTES[1], destination[offset + 7] = FLOAT_BYTES[0], 8) : (destination, offset, value) => (FLOAT[0] = value, destination[offset] = FLOAT_BYTES[0], destination[offset + 1] = FLOAT_BYTES[1], destination[offset + 2] = FLOAT_BYTES[2], destination[offset + 3] = FLOAT_BYTES[3], destination[offset + 4] = FLOAT_BYTES[4], destination[offset + 5] = FLOAT_BYTES[5], destination[offset + 6] = FLOAT_BYTES[6], destination[offset + 7] = FLOAT_BYTES[7], 8)
};
let PROCESS_UNIQUE = null;
var ObjectId = class ObjectId extends BSONValue {
	get _bsontype() {
		return "ObjectId";
	}
	constructor(inputId) {
		super();
		let workingId;
		if (typeof inputId == "object" && inputId && "id" in inputId) {
			if (typeof inputId.id != "string" && !ArrayBuffer.isView(inputId.id)) throw new BSONError("Argument passed in must have an id that is of type string or Buffer");
			workingId = "toHexString" in inputId && typeof inputId.toHexString == "function" ? ByteUtils.fromHex(inputId.toHexString()) : inputId.id;
		} else workingId = inputId;
		if (workingId == null || typeof workingId == "number") this.buffer = ObjectId.generate(typeof workingId == "number" ? workingId : void 0);
		else if (ArrayBuffer.isView(workingId) && workingId.byteLength === 12) this.buffer = ByteUtils.toLocalBufferType(workingId);
		else if (typeof workingId == "string") {
			if (ObjectId.validateHexString(workingId)) this.buffer = ByteUtils.fromHex(workingId);
			else throw new BSONError("input must be a 24 character hex string, 12 byte Uint8Array, or an integer");
		} else throw new BSONError("Argument passed in does not match the accepted types");
		ObjectId.cacheHexString && (this.__id = ByteUtils.toHex(this.id));
	}
	get id() {
		return this.buffer;
	}
	set id(value) {
		this.buffer = value, ObjectId.cacheHexString && (this.__id = ByteUtils.toHex(value));
	}
	static validateHexString(string) {
		if (string?.length !== 24) return !1;
		for (let i = 0; i < 24; i++) {
			let char = string.charCodeAt(i);
			if (!(char >= 48 && char <= 57 || char >= 97 && char <= 102 || char >= 65 && char <= 70)) return !1;
		}
		return !0;
	}
	toHexString() {
		if (ObjectId.cacheHexString && this.__id) return this.__id;
		let hexString = ByteUtils.toHex(this.id);
		return ObjectId.cacheHexString && !this.__id && (this.__id = hexString), hexString;
	}
	static getInc() {
		return ObjectId.index = (ObjectId.index + 1) % 0xffffff;
	}
	static generate(time) {
		typeof time != "number" && (time = Math.floor(Date.now() / 1e3));
		let inc = ObjectId.getInc(), buffer = ByteUtils.allocateUnsafe(12);
		return NumberUtils.setInt32BE(buffer, 0, time), PROCESS_UNIQUE === null && (PROCESS_UNIQUE = ByteUtils.randomBytes(5)), buffer[4] = PROCESS_UNIQUE[0], buffer[5] = PROCESS_UNIQUE[1], buffer[6] = PROCESS_UNIQUE[2], buffer[7] = PROCESS_UNIQUE[3], buffer[8] = PROCESS_UNIQUE[4], buffer[11] = inc & 255, buffer[10] = inc >> 8 & 255, buffer[9] = inc >> 16 & 255, buffer;
	}
	toString(encoding) {
		return encoding === "base64" ? ByteUtils.toBase64(this.id) : this.toHexString();
	}
	toJSON() {
		return this.toHexString();
	}
	static is(variable) {
		return typeof variable == "object" && !!variable && "_bsontype" in variable && variable._bsontype === "ObjectId";
	}
	equals(otherId) {
		if (otherId == null) return !1;
		if (ObjectId.is(otherId)) return this.buffer[11] === otherId.buffer[11] && ByteUtils.equals(this.buffer, otherId.buffer);
		if (typeof otherId == "string") return otherId.toLowerCase() === this.toHexString();
		if (typeof otherId == "object" && typeof otherId.toHexString == "function") {
			let otherIdString = otherId.toHexString(), thisIdString = this.toHexString();
			return typeof otherIdString == "string" && otherIdString.toLowerCase() === thisIdString;
		}
		return !1;
	}
	getTimestamp() {
		let timestamp = new Date(), time = NumberUtils.getUint32BE(this.buffer, 0);
		return timestamp.setTime(Math.floor(time) * 1e3), timestamp;
	}
	static createPk() {
		return new ObjectId();
	}
	serializeInto(uint8array, index) {
		return uint8array[index] = this.buffer[0], uint8array[index + 1] = this.buffer[1], uint8array[index + 2] = this.buffer[2], uint8array[index + 3] = this.buffer[3], uint8array[index + 4] = this.buffer[4], uint8array[index + 5] = this.buffer[5], uint8array[index + 6] = this.buffer[6], uint8array[index + 7] = this.buffer[7], uint8array[index + 8] = this.buffer[8], uint8array[index + 9] = this.buffer[9], uint8array[index + 10] = this.buffer[10], uint8array[index + 11] = this.buffer[11], 12;
	}
	static createFromTime(time) {
		let buffer = ByteUtils.allocate(12);
		for (let i = 11; i >= 4; i--) buffer[i] = 0;
		return NumberUtils.setInt32BE(buffer, 0, time), new ObjectId(buffer);
	}
	static createFromHexString(hexString) {
		if (hexString?.length !== 24) throw new BSONError("hex string must be 24 characters");
		return new ObjectId(ByteUtils.fromHex(hexString));
	}
	static createFromBase64(base64) {
		if (base64?.length !== 16) throw new BSONError("base64 string must be 16 characters");
		return new ObjectId(ByteUtils.fromBase64(base64));
	}
	static isValid(id) {
		if (id == null) return !1;
		if (typeof id == "string") return ObjectId.validateHexString(id);
		try {
			return new ObjectId(id), !0;
		} catch {
			return !1;
		}
	}
	toExtendedJSON() {
		return this.toHexString ? { $oid: this.toHexString() } : { $oid: this.toString("hex") };
	}
	static fromExtendedJSON(doc) {
		return new ObjectId(doc.$oid);
	}
	inspect(depth, options, inspect) {
		return inspect ??= defaultInspect, `new ObjectId(${inspect(this.toHexString(), options)})`;
	}
};
ObjectId.index = Math.floor(Math.random() * 0xffffff);
function alphabetize(str) {
	return str.split("").sort().join("");
}
var BSONRegExp = class BSONRegExp extends BSONValue {
	get _bsontype() {
		return "BSONRegExp";
	}
	constructor(pattern, options) {
		if (super(), this.pattern = pattern, this.options = alphabetize(options ?? ""), this.pattern.indexOf("\0") !== -1) throw new BSONError(`BSON Regex patterns cannot contain null bytes, found: ${JSON.stringify(this.pattern)}`);
		if (this.options.indexOf("\0") !== -1) throw new BSONError(`BSON Regex options cannot contain null bytes, found: ${JSON.stringify(this.options)}`);
		for (let i = 0; i < this.options.length; i++) if (this.options[i] !== "i" && this.options[i] !== "m" && this.options[i] !== "x" && this.options[i] !== "l" && this.options[i] !== "s" && this.options[i] !== "u") throw new BSONError(`The regular expression option [${this.options[i]}] is not supported`);
	}
	static parseOptions(options) {
		return options ? options.split("").sort().join("") : "";
	}
	toExtendedJSON(options) {
		return (options ||= {}).legacy ? {
			$regex: this.pattern,
			$options: this.options
		} : { $regularExpression: {
			pattern: this.pattern,
			options: this.options
		} };
	}
	static fromExtendedJSON(doc) {
		if ("$regex" in doc) {
			if (typeof doc.$regex != "string") {
				if (doc.$regex._bsontype === "BSONRegExp") return doc;
			} else return new BSONRegExp(doc.$regex, BSONRegExp.parseOptions(doc.$options));
		}
		if ("$regularExpression" in doc) return new BSONRegExp(doc.$regularExpression.pattern, BSONRegExp.parseOptions(doc.$regularExpression.options));
		throw new BSONError(`Unexpected BSONRegExp EJSON object form: ${JSON.stringify(doc)}`);
	}
	inspect(depth, options, inspect) {
		let stylize = getStylizeFunction(options) ?? ((v) => v);
		return inspect ??= defaultInspect, `new BSONRegExp(${stylize(inspect(this.pattern), "regexp")}, ${stylize(inspect(this.options), "regexp")})`;
	}
}, BSONSymbol = class BSONSymbol extends BSONValue {
	get _bsontype() {
		return "BSONSymbol";
	}
	constructor(value) {
		super(), this.value = value;
	}
	valueOf() {
		return this.value;
	}
	toString() {
		return this.value;
	}
	toJSON() {
		return this.value;
	}
	toExtendedJSON() {
		return { $symbol: this.value };
	}
	static fromExtendedJSON(doc) {
		return new BSONSymbol(doc.$symbol);
	}
	inspect(depth, options, inspect) {
		return inspect ??= defaultInspect, `new BSONSymbol(${inspect(this.value, options)})`;
	}
};
const LongWithoutOverridesClass = Long;
var Timestamp = class Timestamp extends LongWithoutOverridesClass {
	get _bsontype() {
		return "Timestamp";
	}
	get i() {
		return this.low >>> 0;
	}
	get t() {
		return this.high >>> 0;
	}
	constructor(low) {
		if (low == null) super(0, 0, !0);
		else if (typeof low == "bigint") super(low, !0);
		else if (Long.isLong(low)) super(low.low, low.high, !0);
		else if (typeof low == "object" && "t" in low && "i" in low) {
			if (typeof low.t != "number" && (typeof low.t != "object" || low.t._bsontype !== "Int32")) throw new BSONError("Timestamp constructed from { t, i } must provide t as a number");
			if (typeof low.i != "number" && (typeof low.i != "object" || low.i._bsontype !== "Int32")) throw new BSONError("Timestamp constructed from { t, i } must provide i as a number");
			let t = Number(low.t), i = Number(low.i);
			if (t < 0 || Number.isNaN(t)) throw new BSONError("Timestamp constructed from { t, i } must provide a positive t");
			if (i < 0 || Number.isNaN(i)) throw new BSONError("Timestamp constructed from { t, i } must provide a positive i");
			if (t > 0xffffffff) throw new BSONError("Timestamp constructed from { t, i } must provide t equal or less than uint32 max");
			if (i > 0xffffffff) throw new BSONError("Timestamp constructed from { t, i } must provide i equal or less than uint32 max");
			super(i, t, !0);
		} else throw new BSONError("A Timestamp can only be constructed with: bigint, Long, or { t: number; i: number }");
	}
	toJSON() {
		return { $timestamp: this.toString() };
	}
	static fromInt(value) {
		return new Timestamp(Long.fromInt(value, !0));
	}
	static fromNumber(value) {
		return new Timestamp(Long.fromNumber(value, !0));
	}
	static fromBits(lowBits, highBits) {
		return new Timestamp({
			i: lowBits,
			t: highBits
		});
	}
	static fromString(str, optRadix) {
		return new Timestamp(Long.fromString(str, !0, optRadix));
	}
	toExtendedJSON() {
		return { $timestamp: {
			t: this.t,
			i: this.i
		} };
	}
	static fromExtendedJSON(doc) {
		let i = Long.isLong(doc.$timestamp.i) ? doc.$timestamp.i.getLowBitsUnsigned() : doc.$timestamp.i, t = Long.isLong(doc.$timestamp.t) ? doc.$timestamp.t.getLowBitsUnsigned() : doc.$timestamp.t;
		return new Timestamp({
			t,
			i
		});
	}
	inspect(depth, options, inspect) {
		return inspect ??= defaultInspect, `new Timestamp({ t: ${inspect(this.t, options)}, i: ${inspect(this.i, options)} })`;
	}
};
Timestamp.MAX_VALUE = Long.MAX_UNSIGNED_VALUE;
const JS_INT_MAX_LONG = Long.fromNumber(JS_INT_MAX), JS_INT_MIN_LONG = Long.fromNumber(JS_INT_MIN);
function internalDeserialize(buffer, options, isArray) {
	options ??= {};
	let index = options && options.index ? options.index : 0, size = NumberUtils.getInt32LE(buffer, index);
	if (size < 5) throw new BSONError(`bson size must be >= 5, is ${size}`);
	if (options.allowObjectSmallerThanBufferSize && buffer.length < size) throw new BSONError(`buffer length ${buffer.length} must be >= bson size ${size}`);
	if (!options.allowObjectSmallerThanBufferSize && buffer.length !== size) throw new BSONError(`buffer length ${buffer.length} must === bson size ${size}`);
	if (size + index > buffer.byteLength) throw new BSONError(`(bson size ${size} + options.index ${index} must be <= buffer length ${buffer.byteLength})`);
	if (buffer[index + size - 1] !== 0) throw new BSONError("One object, sized correctly, with a spot for an EOO, but the EOO isn't 0x00");
	return deserializeObject(buffer, index, options, isArray);
}
const allowedDBRefKeys = /^\$ref$|^\$id$|^\$db$/;
function deserializeObject(buffer, index, options, isArray = !1) {
	let fieldsAsRaw = options.fieldsAsRaw == null ? null : options.fieldsAsRaw, raw = options.raw != null && options.raw, bsonRegExp = typeof options.bsonRegExp == "boolean" && options.bsonRegExp, promoteBuffers = options.promoteBuffers ?? !1, promoteLongs = options.promoteLongs ?? !0, promoteValues = options.promoteValues ?? !0, useBigInt64 = options.useBigInt64 ?? !1;
	if (useBigInt64 && !promoteValues || useBigInt64 && !promoteLongs) throw new BSONError("Must either request bigint or Long for int64 deserialization");
	let validation = options.validation == null ? { utf8: !0 } : options.validation, globalUTFValidation = !0, validationSetting, utf8KeysSet, utf8ValidatedKeys = validation.utf8;
	if (typeof utf8ValidatedKeys == "boolean") validationSetting = utf8ValidatedKeys;
	else {
		globalUTFValidation = !1;
		let utf8ValidationValues = Object.keys(utf8ValidatedKeys).map(function(key) {
			return utf8ValidatedKeys[key];
		});
		if (utf8ValidationValues.length === 0) throw new BSONError("UTF-8 validation setting cannot be empty");
		if (typeof utf8ValidationValues[0] != "boolean") throw new BSONError("Invalid UTF-8 validation option, must specify boolean values");
		if (validationSetting = utf8ValidationValues[0], !utf8ValidationValues.every((item) => item === validationSetting)) throw new BSONError("Invalid UTF-8 validation option - keys must be all true or all false");
	}
	if (!globalUTFValidation) {
		utf8KeysSet = new Set();
		for (let key of Object.keys(utf8ValidatedKeys)) utf8KeysSet.add(key);
	}
	let startIndex = index;
	if (buffer.length < 5) throw new BSONError("corrupt bson message < 5 bytes long");
	let size = NumberUtils.getInt32LE(buffer, index);
	if (index += 4, size < 5 || size > buffer.length) throw new BSONError("corrupt bson message");
	let object = isArray ? [] : {}, arrayIndex = 0, isPossibleDBRef = !isArray && null;
	for (;;) {
		let elementType = buffer[index++];
		if (elementType === 0) break;
		let i = index;
		for (; buffer[i] !== 0 && i < buffer.length;) i++;
		if (i >= buffer.byteLength) throw new BSONError("Bad BSON Document: illegal CString");
		let name = isArray ? arrayIndex++ : ByteUtils.toUTF8(buffer, index, i, !1), shouldValidateKey = !0, value;
		if (shouldValidateKey = globalUTFValidation || utf8KeysSet?.has(name) ? validationSetting : !validationSetting, isPossibleDBRef !== !1 && name[0] === "$" && (isPossibleDBRef = allowedDBRefKeys.test(name)), index = i + 1, elementType === 2) {
			let stringSize = NumberUtils.getInt32LE(buffer, index);
			if (index += 4, stringSize <= 0 || stringSize > buffer.length - index || buffer[index + stringSize - 1] !== 0) throw new BSONError("bad string length in bson");
			value = ByteUtils.toUTF8(buffer, index, index + stringSize - 1, shouldValidateKey), index += stringSize;
		} else if (elementType === 7) {
			let oid = ByteUtils.allocateUnsafe(12);
			for (let i = 0; i < 12; i++) oid[i] = buffer[index + i];
			value = new ObjectId(oid), index += 12;
		} else if (elementType === 16 && promoteValues === !1) value = new Int32(NumberUtils.getInt32LE(buffer, index)), index += 4;
		else if (elementType === 16) value = NumberUtils.getInt32LE(buffer, index), index += 4;
		else if (elementType === 1) value = NumberUtils.getFloat64LE(buffer, index), index += 8, promoteValues === !1 && (value = new Double(value));
		else if (elementType === 9) {
			let lowBits = NumberUtils.getInt32LE(buffer, index), highBits = NumberUtils.getInt32LE(buffer, index + 4);
			index += 8, value = new Date(new Long(lowBits, highBits).toNumber());
		} else if (elementType === 8) {
			if (buffer[index] !== 0 && buffer[index] !== 1) throw new BSONError("illegal boolean type value");
			value = buffer[index++] === 1;
		} else if (elementType === 3) {
			let _index = index, objectSize = NumberUtils.getInt32LE(buffer, index);
			if (objectSize <= 0 || objectSize > buffer.length - index) throw new BSONError("bad embedded document length in bson");
			if (raw) value = buffer.slice(index, index + objectSize);
			else {
				let objectOptions = options;
				globalUTFValidation || (objectOptions = {
					...options,
					validation: { utf8: shouldValidateKey }
				}), value = deserializeObject(buffer, _index, objectOptions, !1);
			}
			index += objectSize;
		} else if (elementType === 4) {
			let _index = index, objectSize = NumberUtils.getInt32LE(buffer, index), arrayOptions = options, stopIndex = index + objectSize;
			if (fieldsAsRaw && fieldsAsRaw[name] && (arrayOptions = {
				...options,
				raw: !0
			}), globalUTFValidation || (arrayOptions = {
				...arrayOptions,
				validation: { utf8: shouldValidateKey }
			}), value = deserializeObject(buffer, _index, arrayOptions, !0), index += objectSize, buffer[index - 1] !== 0) throw new BSONError("invalid array terminator byte");
			if (index !== stopIndex) throw new BSONError("corrupted array bson");
		} else if (elementType === 6) value = void 0;
		else if (elementType === 10) value = null;
		else if (elementType === 18) {
			if (useBigInt64) value = NumberUtils.getBigInt64LE(buffer, index), index += 8;
			else {
				let lowBits = NumberUtils.getInt32LE(buffer, index), highBits = NumberUtils.getInt32LE(buffer, index + 4);
				index += 8;
				let long = new Long(lowBits, highBits);
				value = promoteLongs && promoteValues === !0 && long.lessThanOrEqual(JS_INT_MAX_LONG) && long.greaterThanOrEqual(JS_INT_MIN_LONG) ? long.toNumber() : long;
			}
		} else if (elementType === 19) {
			let bytes = ByteUtils.allocateUnsafe(16);
			for (let i = 0; i < 16; i++) bytes[i] = buffer[index + i];
			index += 16, value = new Decimal128(bytes);
		} else if (elementType === 5) {
			let binarySize = NumberUtils.getInt32LE(buffer, index);
			index += 4;
			let totalBinarySize = binarySize, subType = buffer[index++];
			if (binarySize < 0) throw new BSONError("Negative binary type element size found");
			if (binarySize > buffer.byteLength) throw new BSONError("Binary type size larger than document size");
			if (buffer.slice != null) {
				if (subType === Binary.SUBTYPE_BYTE_ARRAY) {
					if (binarySize = NumberUtils.getInt32LE(buffer, index), index += 4, binarySize < 0) throw new BSONError("Negative binary type element size found for subtype 0x02");
					if (binarySize > totalBinarySize - 4) throw new BSONError("Binary type with subtype 0x02 contains too long binary size");
					if (binarySize < totalBinarySize - 4) throw new BSONError("Binary type with subtype 0x02 contains too short binary size");
				}
				promoteBuffers && promoteValues ? value = ByteUtils.toLocalBufferType(buffer.slice(index, index + binarySize)) : (value = new Binary(buffer.slice(index, index + binarySize), subType), subType === 4 && UUID.isValid(value) && (value = value.toUUID()));
			} else {
				if (subType === Binary.SUBTYPE_BYTE_ARRAY) {
					if (binarySize = NumberUtils.getInt32LE(buffer, index), index += 4, binarySize < 0) throw new BSONError("Negative binary type element size found for subtype 0x02");
					if (binarySize > totalBinarySize - 4) throw new BSONError("Binary type with subtype 0x02 contains too long binary size");
					if (binarySize < totalBinarySize - 4) throw new BSONError("Binary type with subtype 0x02 contains too short binary size");
				}
				if (promoteBuffers && promoteValues) for (value = ByteUtils.allocateUnsafe(binarySize), i = 0; i < binarySize; i++) value[i] = buffer[index + i];
				else value = new Binary(buffer.slice(index, index + binarySize), subType), subType === 4 && UUID.isValid(value) && (value = value.toUUID());
			}
			index += binarySize;
		} else if (elementType === 11 && bsonRegExp === !1) {
			for (i = index; buffer[i] !== 0 && i < buffer.length;) i++;
			if (i >= buffer.length) throw new BSONError("Bad BSON Document: illegal CString");
			let source = ByteUtils.toUTF8(buffer, index, i, !1);
			for (i = index = i + 1; buffer[i] !== 0 && i < buffer.length;) i++;
			if (i >= buffer.length) throw new BSONError("Bad BSON Document: illegal CString");
			let regExpOptions = ByteUtils.toUTF8(buffer, index, i, !1);
			index = i + 1;
			let optionsArray = Array(regExpOptions.length);
			for (i = 0; i < regExpOptions.length; i++) switch (regExpOptions[i]) {
				case "m":
					optionsArray[i] = "m";
					break;
				case "s":
					optionsArray[i] = "g";
					break;
				case "i": optionsArray[i] = "i";
			}
			value = new RegExp(source, optionsArray.join(""));
		} else if (elementType === 11 && bsonRegExp === !0) {
			for (i = index; buffer[i] !== 0 && i < buffer.length;) i++;
			if (i >= buffer.length) throw new BSONError("Bad BSON Document: illegal CString");
			let source = ByteUtils.toUTF8(buffer, index, i, !1);
			for (i = index = i + 1; buffer[i] !== 0 && i < buffer.length;) i++;
			if (i >= buffer.length) throw new BSONError("Bad BSON Document: illegal CString");
			let regExpOptions = ByteUtils.toUTF8(buffer, index, i, !1);
			index = i + 1, value = new BSONRegExp(source, regExpOptions);
		} else if (elementType === 14) {
			let stringSize = NumberUtils.getInt32LE(buffer, index);
			if (index += 4, stringSize <= 0 || stringSize > buffer.length - index || buffer[index + stringSize - 1] !== 0) throw new BSONError("bad string length in bson");
			let symbol = ByteUtils.toUTF8(buffer, index, index + stringSize - 1, shouldValidateKey);
			value = promoteValues ? symbol : new BSONSymbol(symbol), index += stringSize;
		} else if (elementType === 17) value = new Timestamp({
			i: NumberUtils.getUint32LE(buffer, index),
			t: NumberUtils.getUint32LE(buffer, index + 4)
		}), index += 8;
		else if (elementType === 255) value = new MinKey();
		else if (elementType === 127) value = new MaxKey();
		else if (elementType === 13) {
			let stringSize = NumberUtils.getInt32LE(buffer, index);
			if (index += 4, stringSize <= 0 || stringSize > buffer.length - index || buffer[index + stringSize - 1] !== 0) throw new BSONError("bad string length in bson");
			value = new Code(ByteUtils.toUTF8(buffer, index, index + stringSize - 1, shouldValidateKey)), index += stringSize;
		} else if (elementType === 15) {
			let totalSize = NumberUtils.getInt32LE(buffer, index);
			if (index += 4, totalSize < 13) throw new BSONError("code_w_scope total size shorter minimum expected length");
			let stringSize = NumberUtils.getInt32LE(buffer, index);
			if (index += 4, stringSize <= 0 || stringSize > buffer.length - index || buffer[index + stringSize - 1] !== 0) throw new BSONError("bad string length in bson");
			let functionString = ByteUtils.toUTF8(buffer, index, index + stringSize - 1, shouldValidateKey);
			index += stringSize;
			let _index = index, objectSize = NumberUtils.getInt32LE(buffer, index), scopeObject = deserializeObject(buffer, _index, options, !1);
			if (index += objectSize, totalSize < 8 + objectSize + stringSize) throw new BSONError("code_w_scope total size is too short, truncating scope");
			if (totalSize > 8 + objectSize + stringSize) throw new BSONError("code_w_scope total size is too long, clips outer document");
			value = new Code(functionString, scopeObject);
		} else if (elementType === 12) {
			let stringSize = NumberUtils.getInt32LE(buffer, index);
			if (index += 4, stringSize <= 0 || stringSize > buffer.length - index || buffer[index + stringSize - 1] !== 0) throw new BSONError("bad string length in bson");
			let namespace = ByteUtils.toUTF8(buffer, index, index + stringSize - 1, shouldValidateKey);
			index += stringSize;
			let oidBuffer = ByteUtils.allocateUnsafe(12);
			for (let i = 0; i < 12; i++) oidBuffer[i] = buffer[index + i];
			let oid = new ObjectId(oidBuffer);
			index += 12, value = new DBRef(namespace, oid);
		} else throw new BSONError(`Detected unknown BSON type ${elementType.toString(16)} for fieldname "${name}"`);
		name === "__proto__" ? Object.defineProperty(object, name, {
			value,
			writable: !0,
			enumerable: !0,
			configurable: !0
		}) : object[name] = value;
	}
	if (size !== index - startIndex) throw isArray ? new BSONError("corrupt array bson") : new BSONError("corrupt object bson");
	if (!isPossibleDBRef) return object;
	if (isDBRefLike(object)) {
		let copy = Object.assign({}, object);
		return delete copy.$ref, delete copy.$id, delete copy.$db, new DBRef(object.$ref, object.$id, object.$db, copy);
	}
	return object;
}
const regexp = /\x00/, ignoreKeys = new Set([
	"$db",
	"$ref",
	"$id",
	"$clusterTime"
]);
function serializeString(buffer, key, value, index) {
	buffer[index++] = 2;
	let numberOfWrittenBytes = ByteUtils.encodeUTF8Into(buffer, key, index);
	index = index + numberOfWrittenBytes + 1, buffer[index - 1] = 0;
	let size = ByteUtils.encodeUTF8Into(buffer, value, index + 4);
	return NumberUtils.setInt32LE(buffer, index, size + 1), index = index + 4 + size, buffer[index++] = 0, index;
}
function serializeNumber(buffer, key, value, index) {
	let type = !Object.is(value, -0) && Number.isSafeInteger(value) && value <= BSON_INT32_MAX && value >= BSON_INT32_MIN ? 16 : 1;
	buffer[index++] = type;
	let numberOfWrittenBytes = ByteUtils.encodeUTF8Into(buffer, key, index);
	return index += numberOfWrittenBytes, buffer[index++] = 0, index += type === 16 ? NumberUtils.setInt32LE(buffer, index, value) : NumberUtils.setFloat64LE(buffer, index, value);
}
function serializeBigInt(buffer, key, value, index) {
	buffer[index++] = 18;
	let numberOfWrittenBytes = ByteUtils.encodeUTF8Into(buffer, key, index);
	return index += numberOfWrittenBytes, buffer[index++] = 0, index += NumberUtils.setBigInt64LE(buffer, index, value);
}
function serializeNull(buffer, key, _, index) {
	buffer[index++] = 10;
	let numberOfWrittenBytes = ByteUtils.encodeUTF8Into(buffer, key, index);
	return index += numberOfWrittenBytes, buffer[index++] = 0, index;
}
function serializeBoolean(buffer, key, value, index) {
	buffer[index++] = 8;
	let numberOfWrittenBytes = ByteUtils.encodeUTF8Into(buffer, key, index);
	return index += numberOfWrittenBytes, buffer[index++] = 0, buffer[index++] = +!!value, index;
}
function serializeDate(buffer, key, value, index) {
	buffer[index++] = 9;
	let numberOfWrittenBytes = ByteUtils.encodeUTF8Into(buffer, key, index);
	index += numberOfWrittenBytes, buffer[index++] = 0;
	let dateInMilis = Long.fromNumber(value.getTime()), lowBits = dateInMilis.getLowBits(), highBits = dateInMilis.getHighBits();
	return index += NumberUtils.setInt32LE(buffer, index, lowBits), index += NumberUtils.setInt32LE(buffer, index, highBits);
}
function serializeRegExp(buffer, key, value, index) {
	buffer[index++] = 11;
	let numberOfWrittenBytes = ByteUtils.encodeUTF8Into(buffer, key, index);
	if (index += numberOfWrittenBytes, buffer[index++] = 0, value.source && value.source.match(regexp) != null) throw new BSONError("value " + value.source + " must not contain null bytes");
	return index += ByteUtils.encodeUTF8Into(buffer, value.source, index), buffer[index++] = 0, value.ignoreCase && (buffer[index++] = 105), value.global && (buffer[index++] = 115), value.multiline && (buffer[index++] = 109), buffer[index++] = 0, index;
}
function serializeBSONRegExp(buffer, key, value, index) {
	buffer[index++] = 11;
	let numberOfWrittenBytes = ByteUtils.encodeUTF8Into(buffer, key, index);
	if (index += numberOfWrittenBytes, buffer[index++] = 0, value.pattern.match(regexp) != null) throw new BSONError("pattern " + value.pattern + " must not contain null bytes");
	index += ByteUtils.encodeUTF8Into(buffer, value.pattern, index), buffer[index++] = 0;
	let sortedOptions = value.options.split("").sort().join("");
	return index += ByteUtils.encodeUTF8Into(buffer, sortedOptions, index), buffer[index++] = 0, index;
}
function serializeMinMax(buffer, key, value, index) {
	value === null ? buffer[index++] = 10 : value._bsontype === "MinKey" ? buffer[index++] = 255 : buffer[index++] = 127;
	let numberOfWrittenBytes = ByteUtils.encodeUTF8Into(buffer, key, index);
	return index += numberOfWrittenBytes, buffer[index++] = 0, index;
}
function serializeObjectId(buffer, key, value, index) {
	buffer[index++] = 7;
	let numberOfWrittenBytes = ByteUtils.encodeUTF8Into(buffer, key, index);
	return index += numberOfWrittenBytes, buffer[index++] = 0, index += value.serializeInto(buffer, index);
}
function serializeBuffer(buffer, key, value, index) {
	buffer[index++] = 5;
	let numberOfWrittenBytes = ByteUtils.encodeUTF8Into(buffer, key, index);
	index += numberOfWrittenBytes, buffer[index++] = 0;
	let size = value.length;
	if (index += NumberUtils.setInt32LE(buffer, index, size), buffer[index++] = 0, size <= 16) for (let i = 0; i < size; i++) buffer[index + i] = value[i];
	else buffer.set(value, index);
	return index += size;
}
function serializeObject(buffer, key, value, index, checkKeys, depth, serializeFunctions, ignoreUndefined, path) {
	if (path.has(value)) throw new BSONError("Cannot convert circular structure to BSON");
	path.add(value), buffer[index++] = Array.isArray(value) ? 4 : 3;
	let numberOfWrittenBytes = ByteUtils.encodeUTF8Into(buffer, key, index);
	index += numberOfWrittenBytes, buffer[index++] = 0;
	let endIndex = serializeInto(buffer, value, checkKeys, index, depth + 1, serializeFunctions, ignoreUndefined, path);
	return path.delete(value), endIndex;
}
function serializeDecimal128(buffer, key, value, index) {
	buffer[index++] = 19;
	let numberOfWrittenBytes = ByteUtils.encodeUTF8Into(buffer, key, index);
	index += numberOfWrittenBytes, buffer[index++] = 0;
	for (let i = 0; i < 16; i++) buffer[index + i] = value.bytes[i];
	return index + 16;
}
function serializeLong(buffer, key, value, index) {
	buffer[index++] = value._bsontype === "Long" ? 18 : 17;
	let numberOfWrittenBytes = ByteUtils.encodeUTF8Into(buffer, key, index);
	index += numberOfWrittenBytes, buffer[index++] = 0;
	let lowBits = value.getLowBits(), highBits = value.getHighBits();
	return index += NumberUtils.setInt32LE(buffer, index, lowBits), index += NumberUtils.setInt32LE(buffer, index, highBits);
}
function serializeInt32(buffer, key, value, index) {
	value = value.valueOf(), buffer[index++] = 16;
	let numberOfWrittenBytes = ByteUtils.encodeUTF8Into(buffer, key, index);
	return index += numberOfWrittenBytes, buffer[index++] = 0, index += NumberUtils.setInt32LE(buffer, index, value);
}
function serializeDouble(buffer, key, value, index) {
	buffer[index++] = 1;
	let numberOfWrittenBytes = ByteUtils.encodeUTF8Into(buffer, key, index);
	return index += numberOfWrittenBytes, buffer[index++] = 0, index += NumberUtils.setFloat64LE(buffer, index, value.value);
}
function serializeFunction(buffer, key, value, index) {
	buffer[index++] = 13;
	let numberOfWrittenBytes = ByteUtils.encodeUTF8Into(buffer, key, index);
	index += numberOfWrittenBytes, buffer[index++] = 0;
	let functionString = value.toString(), size = ByteUtils.encodeUTF8Into(buffer, functionString, index + 4) + 1;
	return NumberUtils.setInt32LE(buffer, index, size), index = index + 4 + size - 1, buffer[index++] = 0, index;
}
function serializeCode(buffer, key, value, index, checkKeys = !1, depth = 0, serializeFunctions = !1, ignoreUndefined = !0, path) {
	if (value.scope && typeof value.scope == "object") {
		buffer[index++] = 15;
		let numberOfWrittenBytes = ByteUtils.encodeUTF8Into(buffer, key, index);
		index += numberOfWrittenBytes, buffer[index++] = 0;
		let startIndex = index, functionString = value.code;
		index += 4;
		let codeSize = ByteUtils.encodeUTF8Into(buffer, functionString, index + 4) + 1;
		NumberUtils.setInt32LE(buffer, index, codeSize), buffer[index + 4 + codeSize - 1] = 0, index = index + codeSize + 4;
		let endIndex = serializeInto(buffer, value.scope, checkKeys, index, depth + 1, serializeFunctions, ignoreUndefined, path);
		index = endIndex - 1;
		let totalSize = endIndex - startIndex;
		startIndex += NumberUtils.setInt32LE(buffer, startIndex, totalSize), buffer[index++] = 0;
	} else {
		buffer[index++] = 13;
		let numberOfWrittenBytes = ByteUtils.encodeUTF8Into(buffer, key, index);
		index += numberOfWrittenBytes, buffer[index++] = 0;
		let functionString = value.code.toString(), size = ByteUtils.encodeUTF8Into(buffer, functionString, index + 4) + 1;
		NumberUtils.setInt32LE(buffer, index, size), index = index + 4 + size - 1, buffer[index++] = 0;
	}
	return index;
}
function serializeBinary(buffer, key, value, index) {
	buffer[index++] = 5;
	let numberOfWrittenBytes = ByteUtils.encodeUTF8Into(buffer, key, index);
	index += numberOfWrittenBytes, buffer[index++] = 0;
	let data = value.buffer, size = value.position;
	if (value.sub_type === Binary.SUBTYPE_BYTE_ARRAY && (size += 4), index += NumberUtils.setInt32LE(buffer, index, size), buffer[index++] = value.sub_type, value.sub_type === Binary.SUBTYPE_BYTE_ARRAY && (size -= 4, index += NumberUtils.setInt32LE(buffer, index, size)), size <= 16) for (let i = 0; i < size; i++) buffer[index + i] = data[i];
	else buffer.set(data, index);
	return index += value.position;
}
function serializeSymbol(buffer, key, value, index) {
	buffer[index++] = 14;
	let numberOfWrittenBytes = ByteUtils.encodeUTF8Into(buffer, key, index);
	index += numberOfWrittenBytes, buffer[index++] = 0;
	let size = ByteUtils.encodeUTF8Into(buffer, value.value, index + 4) + 1;
	return NumberUtils.setInt32LE(buffer, index, size), index = index + 4 + size - 1, buffer[index++] = 0, index;
}
function serializeDBRef(buffer, key, value, index, depth, serializeFunctions, path) {
	buffer[index++] = 3;
	let numberOfWrittenBytes = ByteUtils.encodeUTF8Into(buffer, key, index);
	index += numberOfWrittenBytes, buffer[index++] = 0;
	let startIndex = index, output = {
		$ref: value.collection || value.namespace,
		$id: value.oid
	};
	value.db != null && (output.$db = value.db), output = Object.assign(output, value.fields);
	let endIndex = serializeInto(buffer, output, !1, index, depth + 1, serializeFunctions, !0, path), size = endIndex - startIndex;
	return startIndex += NumberUtils.setInt32LE(buffer, index, size), endIndex;
}
function serializeInto(buffer, object, checkKeys, startingIndex, depth, serializeFunctions, ignoreUndefined, path) {
	if (path == null) {
		if (object == null) return buffer[0] = 5, buffer[1] = 0, buffer[2] = 0, buffer[3] = 0, buffer[4] = 0, 5;
		if (Array.isArray(object)) throw new BSONError("serialize does not support an array as the root input");
		if (typeof object != "object") throw new BSONError("serialize does not support non-object as the root input");
		if ("_bsontype" in object && typeof object._bsontype == "string") throw new BSONError("BSON types cannot be serialized as a document");
		if (isDate(object) || isRegExp(object) || isUint8Array(object) || isAnyArrayBuffer(object)) throw new BSONError("date, regexp, typedarray, and arraybuffer cannot be BSON documents");
		path = new Set();
	}
	path.add(object);
	let index = startingIndex + 4;
	if (Array.isArray(object)) for (let i = 0; i < object.length; i++) {
		let key = `${i}`, value = object[i];
		typeof value?.toBSON == "function" && (value = value.toBSON());
		let type = typeof value;
		if (value === void 0) index = serializeNull(buffer, key, value, index);
		else if (value === null) index = serializeNull(buffer, key, value, index);
		else if (type === "string") index = serializeString(buffer, key, value, index);
		else if (type === "number") index = serializeNumber(buffer, key, value, index);
		else if (type === "bigint") index = serializeBigInt(buffer, key, value, index);
		else if (type === "boolean") index = serializeBoolean(buffer, key, value, index);
		else if (type === "object" && value._bsontype == null) index = value instanceof Date || isDate(value) ? serializeDate(buffer, key, value, index) : value instanceof Uint8Array || isUint8Array(value) ? serializeBuffer(buffer, key, value, index) : value instanceof RegExp || isRegExp(value) ? serializeRegExp(buffer, key, value, index) : serializeObject(buffer, key, value, index, checkKeys, depth, serializeFunctions, ignoreUndefined, path);
		else if (type === "object") {
			if (value[BSON_VERSION_SYMBOL] !== 6) throw new BSONVersionError();
			if (value._bsontype === "ObjectId") index = serializeObjectId(buffer, key, value, index);
			else if (value._bsontype === "Decimal128") index = serializeDecimal128(buffer, key, value, index);
			else if (value._bsontype === "Long" || value._bsontype === "Timestamp") index = serializeLong(buffer, key, value, index);
			else if (value._bsontype === "Double") index = serializeDouble(buffer, key, value, index);
			else if (value._bsontype === "Code") index = serializeCode(buffer, key, value, index, checkKeys, depth, serializeFunctions, ignoreUndefined, path);
			else if (value._bsontype === "Binary") index = serializeBinary(buffer, key, value, index);
			else if (value._bsontype === "BSONSymbol") index = serializeSymbol(buffer, key, value, index);
			else if (value._bsontype === "DBRef") index = serializeDBRef(buffer, key, value, index, depth, serializeFunctions, path);
			else if (value._bsontype === "BSONRegExp") index = serializeBSONRegExp(buffer, key, value, index);
			else if (value._bsontype === "Int32") index = serializeInt32(buffer, key, value, index);
			else if (value._bsontype === "MinKey" || value._bsontype === "MaxKey") index = serializeMinMax(buffer, key, value, index);
			else if (value._bsontype !== void 0) throw new BSONError(`Unrecognized or invalid _bsontype: ${String(value._bsontype)}`);
		} else type === "function" && serializeFunctions && (index = serializeFunction(buffer, key, value, index));
	}
	else if (object instanceof Map || isMap(object)) {
		let iterator = object.entries(), done = !1;
		for (; !done;) {
			let entry = iterator.next();
			if (done = !!entry.done) continue;
			let key = entry.value[0], value = entry.value[1];
			typeof value?.toBSON == "function" && (value = value.toBSON());
			let type = typeof value;
			if (typeof key == "string" && !ignoreKeys.has(key)) {
				if (key.match(regexp) != null) throw new BSONError("key " + key + " must not contain null bytes");
				if (checkKeys) {
					if (key[0] === "$") throw new BSONError("key " + key + " must not start with '$'");
					if (key.includes(".")) throw new BSONError("key " + key + " must not contain '.'");
				}
			}
			if (value === void 0) ignoreUndefined === !1 && (index = serializeNull(buffer, key, value, index));
			else if (value === null) index = serializeNull(buffer, key, value, index);
			else if (type === "string") index = serializeString(buffer, key, value, index);
			else if (type === "number") index = serializeNumber(buffer, key, value, index);
			else if (type === "bigint") index = serializeBigInt(buffer, key, value, index);
			else if (type === "boolean") index = serializeBoolean(buffer, key, value, index);
			else if (type === "object" && value._bsontype == null) index = value instanceof Date || isDate(value) ? serializeDate(buffer, key, value, index) : value instanceof Uint8Array || isUint8Array(value) ? serializeBuffer(buffer, key, value, index) : value instanceof RegExp || isRegExp(value) ? serializeRegExp(buffer, key, value, index) : serializeObject(buffer, key, value, index, checkKeys, depth, serializeFunctions, ignoreUndefined, path);
			else if (type === "object") {
				if (value[BSON_VERSION_SYMBOL] !== 6) throw new BSONVersionError();
				if (value._bsontype === "ObjectId") index = serializeObjectId(buffer, key, value, index);
				else if (value._bsontype === "Decimal128") index = serializeDecimal128(buffer, key, value, index);
				else if (value._bsontype === "Long" || value._bsontype === "Timestamp") index = serializeLong(buffer, key, value, index);
				else if (value._bsontype === "Double") index = serializeDouble(buffer, key, value, index);
				else if (value._bsontype === "Code") index = serializeCode(buffer, key, value, index, checkKeys, depth, serializeFunctions, ignoreUndefined, path);
				else if (value._bsontype === "Binary") index = serializeBinary(buffer, key, value, index);
				else if (value._bsontype === "BSONSymbol") index = serializeSymbol(buffer, key, value, index);
				else if (value._bsontype === "DBRef") index = serializeDBRef(buffer, key, value, index, depth, serializeFunctions, path);
				else if (value._bsontype === "BSONRegExp") index = serializeBSONRegExp(buffer, key, value, index);
				else if (value._bsontype === "Int32") index = serializeInt32(buffer, key, value, index);
				else if (value._bsontype === "MinKey" || value._bsontype === "MaxKey") index = serializeMinMax(buffer, key, value, index);
				else if (value._bsontype !== void 0) throw new BSONError(`Unrecognized or invalid _bsontype: ${String(value._bsontype)}`);
			} else type === "function" && serializeFunctions && (index = serializeFunction(buffer, key, value, index));
		}
	} else {
		if (typeof object?.toBSON == "function" && (object = object.toBSON()) != null && typeof object != "object") throw new BSONError("toBSON function did not return an object");
		for (let key of Object.keys(object)) {
			let value = object[key];
			typeof value?.toBSON == "function" && (value = value.toBSON());
			let type = typeof value;
			if (typeof key == "string" && !ignoreKeys.has(key)) {
				if (key.match(regexp) != null) throw new BSONError("key " + key + " must not contain null bytes");
				if (checkKeys) {
					if (key[0] === "$") throw new BSONError("key " + key + " must not start with '$'");
					if (key.includes(".")) throw new BSONError("key " + key + " must not contain '.'");
				}
			}
			if (value === void 0) ignoreUndefined === !1 && (index = serializeNull(buffer, key, value, index));
			else if (value === null) index = serializeNull(buffer, key, value, index);
			else if (type === "string") index = serializeString(buffer, key, value, index);
			else if (type === "number") index = serializeNumber(buffer, key, value, index);
			else if (type === "bigint") index = serializeBigInt(buffer, key, value, index);
			else if (type === "boolean") index = serializeBoolean(buffer, key, value, index);
			else if (type === "object" && value._bsontype == null) index = value instanceof Date || isDate(value) ? serializeDate(buffer, key, value, index) : value instanceof Uint8Array || isUint8Array(value) ? serializeBuffer(buffer, key, value, index) : value instanceof RegExp || isRegExp(value) ? serializeRegExp(buffer, key, value, index) : serializeObject(buffer, key, value, index, checkKeys, depth, serializeFunctions, ignoreUndefined, path);
			else if (type === "object") {
				if (value[BSON_VERSION_SYMBOL] !== 6) throw new BSONVersionError();
				if (value._bsontype === "ObjectId") index = serializeObjectId(buffer, key, value, index);
				else if (value._bsontype === "Decimal128") index = serializeDecimal128(buffer, key, value, index);
				else if (value._bsontype === "Long" || value._bsontype === "Timestamp") index = serializeLong(buffer, key, value, index);
				else if (value._bsontype === "Double") index = serializeDouble(buffer, key, value, index);
				else if (value._bsontype === "Code") index = serializeCode(buffer, key, value, index, checkKeys, depth, serializeFunctions, ignoreUndefined, path);
				else if (value._bsontype === "Binary") index = serializeBinary(buffer, key, value, index);
				else if (value._bsontype === "BSONSymbol") index = serializeSymbol(buffer, key, value, index);
				else if (value._bsontype === "DBRef") index = serializeDBRef(buffer, key, value, index, depth, serializeFunctions, path);
				else if (value._bsontype === "BSONRegExp") index = serializeBSONRegExp(buffer, key, value, index);
				else if (value._bsontype === "Int32") index = serializeInt32(buffer, key, value, index);
				else if (value._bsontype === "MinKey" || value._bsontype === "MaxKey") index = serializeMinMax(buffer, key, value, index);
				else if (value._bsontype !== void 0) throw new BSONError(`Unrecognized or invalid _bsontype: ${String(value._bsontype)}`);
			} else type === "function" && serializeFunctions && (index = serializeFunction(buffer, key, value, index));
		}
	}
	path.delete(object), buffer[index++] = 0;
	let size = index - startingIndex;
	return startingIndex += NumberUtils.setInt32LE(buffer, startingIndex, size), index;
}
const keysToCodecs = {
	$oid: ObjectId,
	$binary: Binary,
	$uuid: Binary,
	$symbol: BSONSymbol,
	$numberInt: Int32,
	$numberDecimal: Decimal128,
	$numberDouble: Double,
	$numberLong: Long,
	$minKey: MinKey,
	$maxKey: MaxKey,
	$regex: BSONRegExp,
	$regularExpression: BSONRegExp,
	$timestamp: Timestamp
};
function deserializeValue(value, options = {}) {
	if (typeof value == "number") {
		let in32BitRange = value <= BSON_INT32_MAX && value >= BSON_INT32_MIN, in64BitRange = value <= BSON_INT64_MAX && value >= BSON_INT64_MIN;
		if (options.relaxed || options.legacy) return value;
		if (Number.isInteger(value) && !Object.is(value, -0)) {
			if (in32BitRange) return new Int32(value);
			if (in64BitRange) return options.useBigInt64 ? BigInt(value) : Long.fromNumber(value);
		}
		return new Double(value);
	}
	if (typeof value != "object" || !value) return value;
	if (value.$undefined) return null;
	let keys = Object.keys(value).filter((k) => k.startsWith("$") && value[k] != null);
	for (let i = 0; i < keys.length; i++) {
		let c = keysToCodecs[keys[i]];
		if (c) return c.fromExtendedJSON(value, options);
	}
	if (value.$date != null) {
		let d = value.$date, date = new Date();
		if (options.legacy) {
			if (typeof d == "number") date.setTime(d);
			else if (typeof d == "string") date.setTime(Date.parse(d));
			else if (typeof d == "bigint") date.setTime(Number(d));
			else throw new BSONRuntimeError(`Unrecognized type for EJSON date: ${typeof d}`);
		} else if (typeof d == "string") date.setTime(Date.parse(d));
		else if (Long.isLong(d)) date.setTime(d.toNumber());
		else if (typeof d == "number" && options.relaxed) date.setTime(d);
		else if (typeof d == "bigint") date.setTime(Number(d));
		else throw new BSONRuntimeError(`Unrecognized type for EJSON date: ${typeof d}`);
		return date;
	}
	if (value.$code != null) {
		let copy = Object.assign({}, value);
		return value.$scope && (copy.$scope = deserializeValue(value.$scope)), Code.fromExtendedJSON(value);
	}
	if (isDBRefLike(value) || value.$dbPointer) {
		let v = value.$ref ? value : value.$dbPointer;
		if (v instanceof DBRef) return v;
		let dollarKeys = Object.keys(v).filter((k) => k.startsWith("$")), valid = !0;
		if (dollarKeys.forEach((k) => {
			[
				"$ref",
				"$id",
				"$db"
			].indexOf(k) === -1 && (valid = !1);
		}), valid) return DBRef.fromExtendedJSON(v);
	}
	return value;
}
function serializeArray(array, options) {
	return array.map((v, index) => {
		options.seenObjects.push({
			propertyName: `index ${index}`,
			obj: null
		});
		try {
			return serializeValue(v, options);
		} finally {
			options.seenObjects.pop();
		}
	});
}
function getISOString(date) {
	let isoStr = date.toISOString();
	return date.getUTCMilliseconds() === 0 ? isoStr.slice(0, -5) + "Z" : isoStr;
}
function serializeValue(value, options) {
	if (value instanceof Map || isMap(value)) {
		let obj = Object.create(null);
		for (let [k, v] of value) {
			if (typeof k != "string") throw new BSONError("Can only serialize maps with string keys");
			obj[k] = v;
		}
		return serializeValue(obj, options);
	}
	if ((typeof value == "object" || typeof value == "function") && value !== null) {
		let index = options.seenObjects.findIndex((entry) => entry.obj === value);
		if (index !== -1) {
			let props = options.seenObjects.map((entry) => entry.propertyName), leadingPart = props.slice(0, index).map((prop) => `${prop} -> `).join(""), alreadySeen = props[index], circularPart = " -> " + props.slice(index + 1, props.length - 1).map((prop) => `${prop} -> `).join(""), current = props[props.length - 1];
			throw new BSONError(`Converting circular structure to EJSON:
    ${leadingPart}${alreadySeen}${circularPart}${current}
    ${" ".repeat(leadingPart.length + alreadySeen.length / 2)}\\${"-".repeat(circularPart.length + (alreadySeen.length + current.length) / 2 - 1)}/`);
		}
		options.seenObjects[options.seenObjects.length - 1].obj = value;
	}
	if (Array.isArray(value)) return serializeArray(value, options);
	if (value === void 0) return null;
	if (value instanceof Date || isDate(value)) {
		let dateNum = value.getTime(), inRange = dateNum > -1 && dateNum < 2534023188e5;
		return options.legacy ? options.relaxed && inRange ? { $date: value.getTime() } : { $date: getISOString(value) } : options.relaxed && inRange ? { $date: getISOString(value) } : { $date: { $numberLong: value.getTime().toString() } };
	}
	if (typeof value == "number" && (!options.relaxed || !isFinite(value))) {
		if (Number.isInteger(value) && !Object.is(value, -0)) {
			if (value >= BSON_INT32_MIN && value <= BSON_INT32_MAX) return { $numberInt: value.toString() };
			if (value >= BSON_INT64_MIN && value <= BSON_INT64_MAX) return { $numberLong: value.toString() };
		}
		return { $numberDouble: Object.is(value, -0) ? "-0.0" : value.toString() };
	}
	if (typeof value == "bigint") return options.relaxed ? Number(BigInt.asIntN(64, value)) : { $numberLong: BigInt.asIntN(64, value).toString() };
	if (value instanceof RegExp || isRegExp(value)) {
		let flags = value.flags;
		if (flags === void 0) {
			let match = value.toString().match(/[gimuy]*$/);
			match && (flags = match[0]);
		}
		return new BSONRegExp(value.source, flags).toExtendedJSON(options);
	}
	return typeof value == "object" && value ? serializeDocument(value, options) : value;
}
const BSON_TYPE_MAPPINGS = {
	Binary: (o) => new Binary(o.value(), o.sub_type),
	Code: (o) => new Code(o.code, o.scope),
	DBRef: (o) => new DBRef(o.collection || o.namespace, o.oid, o.db, o.fields),
	Decimal128: (o) => new Decimal128(o.bytes),
	Double: (o) => new Double(o.value),
	Int32: (o) => new Int32(o.value),
	Long: (o) => Long.fromBits(o.low == null ? o.low_ : o.low, o.low == null ? o.high_ : o.high, o.low == null ? o.unsigned_ : o.unsigned),
	MaxKey: () => new MaxKey(),
	MinKey: () => new MinKey(),
	ObjectId: (o) => new ObjectId(o),
	BSONRegExp: (o) => new BSONRegExp(o.pattern, o.options),
	BSONSymbol: (o) => new BSONSymbol(o.value),
	Timestamp: (o) => Timestamp.fromBits(o.low, o.high)
};
function serializeDocument(doc, options) {
	if (typeof doc != "object" || !doc) throw new BSONError("not an object instance");
	let bsontype = doc._bsontype;
	if (bsontype === void 0) {
		let _doc = {};
		for (let name of Object.keys(doc)) {
			options.seenObjects.push({
				propertyName: name,
				obj: null
			});
			try {
				let value = serializeValue(doc[name], options);
				name === "__proto__" ? Object.defineProperty(_doc, name, {
					value,
					writable: !0,
					enumerable: !0,
					configurable: !0
				}) : _doc[name] = value;
			} finally {
				options.seenObjects.pop();
			}
		}
		return _doc;
	}
	if (typeof doc == "object" && doc && typeof doc._bsontype == "string" && doc[BSON_VERSION_SYMBOL] !== 6) throw new BSONVersionError();
	if (typeof doc == "object" && doc && "_bsontype" in doc && typeof doc._bsontype == "string") {
		let outDoc = doc;
		if (typeof outDoc.toExtendedJSON != "function") {
			let mapper = BSON_TYPE_MAPPINGS[doc._bsontype];
			if (!mapper) throw new BSONError("Unrecognized or invalid _bsontype: " + doc._bsontype);
			outDoc = mapper(outDoc);
		}
		return bsontype === "Code" && outDoc.scope ? outDoc = new Code(outDoc.code, serializeValue(outDoc.scope, options)) : bsontype === "DBRef" && outDoc.oid && (outDoc = new DBRef(serializeValue(outDoc.collection, options), serializeValue(outDoc.oid, options), serializeValue(outDoc.db, options), serializeValue(outDoc.fields, options))), outDoc.toExtendedJSON(options);
	}
	throw new BSONError("_bsontype must be a string, but was: " + typeof bsontype);
}
function parse(text, options) {
	let ejsonOptions = {
		useBigInt64: options?.useBigInt64 ?? !1,
		relaxed: options?.relaxed ?? !0,
		legacy: options?.legacy ?? !1
	};
	return JSON.parse(text, (key, value) => {
		if (key.indexOf("\0") !== -1) throw new BSONError(`BSON Document field names cannot contain null bytes, found: ${JSON.stringify(key)}`);
		return deserializeValue(value, ejsonOptions);
	});
}
function stringify(value, replacer, space, options) {
	typeof space == "object" && space && (options = space, space = 0), typeof replacer == "object" && replacer && !Array.isArray(replacer) && (options = replacer, replacer = void 0, space = 0);
	let doc = serializeValue(value, Object.assign({
		relaxed: !0,
		legacy: !1
	}, options, { seenObjects: [{
		propertyName: "(root)",
		obj: null
	}] }));
	return JSON.stringify(doc, replacer, space);
}
const EJSON = Object.create(null);
EJSON.parse = parse, EJSON.stringify = stringify, EJSON.serialize = function(value, options) {
	return options ||= {}, JSON.parse(stringify(value, options));
}, EJSON.deserialize = function(ejson, options) {
	return options ||= {}, parse(JSON.stringify(ejson), options);
}, Object.freeze(EJSON);
function getSize(source, offset) {
	try {
		return NumberUtils.getNonnegativeInt32LE(source, offset);
	} catch (cause) {
		throw new BSONOffsetError("BSON size cannot be negative", offset, { cause });
	}
}
function findNull(bytes, offset) {
	let nullTerminatorOffset = offset;
	for (; bytes[nullTerminatorOffset] !== 0; nullTerminatorOffset++);
	if (nullTerminatorOffset === bytes.length - 1) throw new BSONOffsetError("Null terminator not found", offset);
	return nullTerminatorOffset;
}
const onDemand = Object.create(null);
onDemand.parseToElements = function(bytes, startOffset = 0) {
	if (startOffset ??= 0, bytes.length < 5) throw new BSONOffsetError(`Input must be at least 5 bytes, got ${bytes.length} bytes`, startOffset);
	let documentSize = getSize(bytes, startOffset);
	if (documentSize > bytes.length - startOffset) throw new BSONOffsetError(`Parsed documentSize (${documentSize} bytes) does not match input length (${bytes.length} bytes)`, startOffset);
	if (bytes[startOffset + documentSize - 1] !== 0) throw new BSONOffsetError("BSON documents must end in 0x00", startOffset + documentSize);
	let elements = [], offset = startOffset + 4;
	for (; offset <= documentSize + startOffset;) {
		let type = bytes[offset];
		if (offset += 1, type === 0) {
			if (offset - startOffset !== documentSize) throw new BSONOffsetError("Invalid 0x00 type byte", offset);
			break;
		}
		let nameOffset = offset, nameLength = findNull(bytes, offset) - nameOffset, length;
		if (offset += nameLength + 1, type === 1 || type === 18 || type === 9 || type === 17) length = 8;
		else if (type === 16) length = 4;
		else if (type === 7) length = 12;
		else if (type === 19) length = 16;
		else if (type === 8) length = 1;
		else if (type === 10 || type === 6 || type === 127 || type === 255) length = 0;
		else if (type === 11) length = findNull(bytes, findNull(bytes, offset) + 1) + 1 - offset;
		else if (type === 3 || type === 4 || type === 15) length = getSize(bytes, offset);
		else if (type === 2 || type === 5 || type === 12 || type === 13 || type === 14) length = getSize(bytes, offset) + 4, type === 5 && (length += 1), type === 12 && (length += 12);
		else throw new BSONOffsetError(`Invalid 0x${type.toString(16).padStart(2, "0")} type byte`, offset);
		if (length > documentSize) throw new BSONOffsetError("value reports length larger than document", offset);
		elements.push([
			type,
			nameOffset,
			nameLength,
			offset,
			length
		]), offset += length;
	}
	return elements;
}, onDemand.ByteUtils = ByteUtils, onDemand.NumberUtils = NumberUtils, Object.freeze(onDemand);
const MAXSIZE = 17825792;
let buffer = ByteUtils.allocate(MAXSIZE);
function serialize(object, options = {}) {
	let checkKeys = typeof options.checkKeys == "boolean" && options.checkKeys, serializeFunctions = typeof options.serializeFunctions == "boolean" && options.serializeFunctions, ignoreUndefined = typeof options.ignoreUndefined != "boolean" || options.ignoreUndefined, minInternalBufferSize = typeof options.minInternalBufferSize == "number" ? options.minInternalBufferSize : MAXSIZE;
	buffer.length < minInternalBufferSize && (buffer = ByteUtils.allocate(minInternalBufferSize));
	let serializationIndex = serializeInto(buffer, object, checkKeys, 0, 0, serializeFunctions, ignoreUndefined, null), finishedBuffer = ByteUtils.allocateUnsafe(serializationIndex);
	return finishedBuffer.set(buffer.subarray(0, serializationIndex), 0), finishedBuffer;
}
function deserialize(buffer, options = {}) {
	return internalDeserialize(ByteUtils.toLocalBufferType(buffer), options);
}
// src/kinds/services/mongodb/service.ts
const tool = serverTool(["mongod"], {
	name: "MongoDB",
	brew: "mongodb/brew/mongodb-community",
	conda: ["mongodb"]
}), NAME = "worldgate";
async function ask(port, command) {
	let message = Buffer.concat([Buffer.alloc(21), serialize({
		...command,
		$db: "admin"
	})]);
	message.writeInt32LE(message.length, 0), message.writeInt32LE(2013, 12);
	let socket = connect({
		port,
		host: LOOPBACK,
		signal: AbortSignal.timeout(6e4)
	});
	socket.write(message);
	let reply = Buffer.alloc(0);
	for await (let chunk of socket) if ((reply = Buffer.concat([reply, chunk])).length > 21 && reply.length >= reply.readInt32LE(0)) return deserialize(reply.subarray(21));
	throw new Halt("broken", `MongoDB did not answer ${Object.keys(command)[0]}`);
}
async function elect({ fixture, signal }, port) {
	let members = [{
		_id: 0,
		host: `${LOOPBACK}:${port}`
	}], config = {
		_id: NAME,
		version: 1,
		members,
		writeConcernMajorityJournalDefault: !1
	}, answer = {};
	await until({
		timeout: fixture.app.timeout,
		signal,
		expired: () => new Halt("broken", `MongoDB did not become a primary: ${answer.errmsg ?? "no answer"}`)
	}, async () => (answer.ok || (answer = await ask(port, { replSetInitiate: config })), answer.code === 23 && (answer = await ask(port, {
		replSetReconfig: config,
		force: !0
	})), (await ask(port, { isMaster: 1 })).ismaster || void 0));
}
function server(ctx, { program, port, dir }) {
	let address = [
		"--bind_ip",
		LOOPBACK,
		"--port",
		String(port),
		"--nounixsocket",
		"--replSet",
		NAME
	], sizes = [
		"--oplogSize",
		"128",
		"--wiredTigerCacheSizeGB",
		"0.5"
	], settings = ["diagnosticDataCollectionEnabled=false", "shutdownTimeoutMillisForSignaledShutdown=0"].flatMap((each) => ["--setParameter", each]);
	return {
		url: `mongodb://${LOOPBACK}:${port}/${NAME}`,
		run: [
			program,
			"--dbpath",
			dir,
			"--quiet",
			...address,
			...sizes,
			...settings
		],
		ready: { kind: "port" },
		errorLine: /"s":"[EF]"/,
		started: () => elect(ctx, port),
		async served() {
			let { reads, writes, transactions } = (await ask(port, { serverStatus: 1 })).opLatencies;
			return Number(reads.ops) + Number(writes.ops) + Number(transactions.ops);
		}
	};
}
function create({ name }) {
	return databaseService(name, {
		tool,
		usualPort: 27017,
		variable: "MONGODB_URL",
		noun: "operation",
		server
	});
}
export { create };
