import { a as __toESM, t as __commonJSMin } from "./rolldown-runtime.js";
import { a as attempt, n as Halt, o as codeOf, s as messageOf } from "./model-errors.js";
import { C as union, S as tuple, _ as object, c as boolean, g as number, o as _null, p as literal$1, s as array, u as int, x as string, y as record$1 } from "./zod-v4-classic-schemas.js";
import { n as unlessAborted, r as until, t as sleep } from "./host-process-wait.js";
import { t as MiB } from "./host-input-text.js";
import { t as formatDuration } from "./model-time.js";
import { r as localeClauses } from "./kinds-services-postgres-locale.js";
import { t as Semaphore } from "./host-process-semaphore.js";
import { join } from "node:path";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { brotliCompressSync, brotliDecompressSync, constants as constants$2 } from "node:zlib";
import { createHash, createHmac, randomBytes } from "node:crypto";
import { createRequire as __createRequire } from "node:module";
function __require() {
	let require = __createRequire(import.meta.url);
	return __require = () => require, require;
}
// node_modules/postgres-array/index.js
var require_postgres_array = __commonJSMin(((exports) => {
	exports.parse = function(source, transform) {
		return new ArrayParser(source, transform).parse();
	};
	var ArrayParser = class ArrayParser {
		constructor(source, transform) {
			this.source = source, this.transform = transform || identity, this.position = 0, this.entries = [], this.recorded = [], this.dimension = 0;
		}
		isEof() {
			return this.position >= this.source.length;
		}
		nextCharacter() {
			var character = this.source[this.position++];
			return character === "\\" ? {
				value: this.source[this.position++],
				escaped: !0
			} : {
				value: character,
				escaped: !1
			};
		}
		record(character) {
			this.recorded.push(character);
		}
		newEntry(includeEmpty) {
			var entry;
			(this.recorded.length > 0 || includeEmpty) && ((entry = this.recorded.join("")) === "NULL" && !includeEmpty && (entry = null), entry !== null && (entry = this.transform(entry)), this.entries.push(entry), this.recorded = []);
		}
		consumeDimensions() {
			if (this.source[0] === "[") for (; !this.isEof() && this.nextCharacter().value !== "=";);
		}
		parse(nested) {
			var character, parser, quote;
			for (this.consumeDimensions(); !this.isEof();) if ((character = this.nextCharacter()).value === "{" && !quote) this.dimension++, this.dimension > 1 && (parser = new ArrayParser(this.source.substr(this.position - 1), this.transform), this.entries.push(parser.parse(!0)), this.position += parser.position - 2);
			else if (character.value === "}" && !quote) {
				if (this.dimension--, !this.dimension && (this.newEntry(), nested)) return this.entries;
			} else character.value === "\"" && !character.escaped ? (quote && this.newEntry(!0), quote = !quote) : character.value === "," && !quote ? this.newEntry() : this.record(character.value);
			if (this.dimension !== 0) throw Error("array dimension not balanced");
			return this.entries;
		}
	};
	function identity(value) {
		return value;
	}
})), require_arrayParser = __commonJSMin(((exports, module) => {
	var array = require_postgres_array();
	module.exports = { create: function(source, transform) {
		return { parse: function() {
			return array.parse(source, transform);
		} };
	} };
})), require_postgres_date = __commonJSMin(((exports, module) => {
	var DATE_TIME = /(\d{1,})-(\d{2})-(\d{2}) (\d{2}):(\d{2}):(\d{2})(\.\d{1,})?.*?( BC)?$/, DATE = /^(\d{1,})-(\d{2})-(\d{2})( BC)?$/, TIME_ZONE = /([Z+-])(\d{2})?:?(\d{2})?:?(\d{2})?/, INFINITY = /^-?infinity$/;
	module.exports = function(isoDate) {
		if (INFINITY.test(isoDate)) return Number(isoDate.replace("i", "I"));
		var matches = DATE_TIME.exec(isoDate);
		if (!matches) return getDate(isoDate) || null;
		var isBC = !!matches[8], year = parseInt(matches[1], 10);
		isBC && (year = bcYearToNegativeYear(year));
		var month = parseInt(matches[2], 10) - 1, day = matches[3], hour = parseInt(matches[4], 10), minute = parseInt(matches[5], 10), second = parseInt(matches[6], 10), ms = matches[7];
		ms = ms ? 1e3 * parseFloat(ms) : 0;
		var date, offset = timeZoneOffset(isoDate);
		return offset == null ? (date = new Date(year, month, day, hour, minute, second, ms), is0To99(year) && date.setFullYear(year)) : (date = new Date(Date.UTC(year, month, day, hour, minute, second, ms)), is0To99(year) && date.setUTCFullYear(year), offset !== 0 && date.setTime(date.getTime() - offset)), date;
	};
	function getDate(isoDate) {
		var matches = DATE.exec(isoDate);
		if (matches) {
			var year = parseInt(matches[1], 10);
			matches[4] && (year = bcYearToNegativeYear(year));
			var month = parseInt(matches[2], 10) - 1, day = matches[3], date = new Date(year, month, day);
			return is0To99(year) && date.setFullYear(year), date;
		}
	}
	function timeZoneOffset(isoDate) {
		if (isoDate.endsWith("+00")) return 0;
		var zone = TIME_ZONE.exec(isoDate.split(" ")[1]);
		if (zone) {
			var type = zone[1];
			if (type === "Z") return 0;
			var sign = type === "-" ? -1 : 1;
			return (parseInt(zone[2], 10) * 3600 + parseInt(zone[3] || 0, 10) * 60 + parseInt(zone[4] || 0, 10)) * sign * 1e3;
		}
	}
	function bcYearToNegativeYear(year) {
		return -(year - 1);
	}
	function is0To99(num) {
		return num >= 0 && num < 100;
	}
})), require_mutable = __commonJSMin(((exports, module) => {
	module.exports = function(target) {
		for (var i = 1; i < arguments.length; i++) {
			var source = arguments[i];
			for (var key in source) hasOwnProperty.call(source, key) && (target[key] = source[key]);
		}
		return target;
	};
	var hasOwnProperty = Object.prototype.hasOwnProperty;
})), require_postgres_interval = __commonJSMin(((exports, module) => {
	var extend = require_mutable();
	module.exports = PostgresInterval;
	function PostgresInterval(raw) {
		if (!(this instanceof PostgresInterval)) return new PostgresInterval(raw);
		extend(this, parse(raw));
	}
	var properties = [
		"seconds",
		"minutes",
		"hours",
		"days",
		"months",
		"years"
	];
	PostgresInterval.prototype.toPostgres = function() {
		var filtered = properties.filter(this.hasOwnProperty, this);
		return this.milliseconds && filtered.indexOf("seconds") < 0 && filtered.push("seconds"), filtered.length === 0 ? "0" : filtered.map(function(property) {
			var value = this[property] || 0;
			return property === "seconds" && this.milliseconds && (value = (value + this.milliseconds / 1e3).toFixed(6).replace(/\.?0+$/, "")), value + " " + property;
		}, this).join(" ");
	};
	var propertiesISOEquivalent = {
		years: "Y",
		months: "M",
		days: "D",
		hours: "H",
		minutes: "M",
		seconds: "S"
	}, dateProperties = [
		"years",
		"months",
		"days"
	], timeProperties = [
		"hours",
		"minutes",
		"seconds"
	];
	PostgresInterval.prototype.toISOString = PostgresInterval.prototype.toISO = function() {
		var datePart = dateProperties.map(buildProperty, this).join(""), timePart = timeProperties.map(buildProperty, this).join("");
		return "P" + datePart + "T" + timePart;
		function buildProperty(property) {
			var value = this[property] || 0;
			return property === "seconds" && this.milliseconds && (value = (value + this.milliseconds / 1e3).toFixed(6).replace(/0+$/, "")), value + propertiesISOEquivalent[property];
		}
	};
	var NUMBER = "([+-]?\\d+)", YEAR = NUMBER + "\\s+years?", MONTH = NUMBER + "\\s+mons?", DAY = NUMBER + "\\s+days?", INTERVAL = new RegExp([
		YEAR,
		MONTH,
		DAY,
		"([+-])?([\\d]*):(\\d\\d):(\\d\\d)\\.?(\\d{1,6})?"
	].map(function(regexString) {
		return "(" + regexString + ")?";
	}).join("\\s*")), positions = {
		years: 2,
		months: 4,
		days: 6,
		hours: 9,
		minutes: 10,
		seconds: 11,
		milliseconds: 12
	}, negatives = [
		"hours",
		"minutes",
		"seconds",
		"milliseconds"
	];
	function parse(interval) {
		if (!interval) return {};
		var matches = INTERVAL.exec(interval), isNegative = matches[8] === "-";
		return Object.keys(positions).reduce(function(parsed, property) {
			var value = matches[positions[property]];
			return !value || !(value = property === "milliseconds" ? function(fraction) {
				var microseconds = fraction + "000000".slice(fraction.length);
				return parseInt(microseconds, 10) / 1e3;
			}(value) : parseInt(value, 10)) || (isNegative && ~negatives.indexOf(property) && (value *= -1), parsed[property] = value), parsed;
		}, {});
	}
})), require_postgres_bytea = __commonJSMin(((exports, module) => {
	var bufferFrom = Buffer.from || Buffer;
	module.exports = function(input) {
		if (/^\\x/.test(input)) return bufferFrom(input.substr(2), "hex");
		for (var output = "", i = 0; i < input.length;) if (input[i] !== "\\") output += input[i], ++i;
		else if (/[0-7]{3}/.test(input.substr(i + 1, 3))) output += String.fromCharCode(parseInt(input.substr(i + 1, 3), 8)), i += 4;
		else {
			for (var backslashes = 1; i + backslashes < input.length && input[i + backslashes] === "\\";) backslashes++;
			for (var k = 0; k < Math.floor(backslashes / 2); ++k) output += "\\";
			i += Math.floor(backslashes / 2) * 2;
		}
		return bufferFrom(output, "binary");
	};
})), require_textParsers = __commonJSMin(((exports, module) => {
	var array = require_postgres_array(), arrayParser = require_arrayParser(), parseDate = require_postgres_date(), parseInterval = require_postgres_interval(), parseByteA = require_postgres_bytea();
	function allowNull(fn) {
		return function(value) {
			return value === null ? value : fn(value);
		};
	}
	function parseBool(value) {
		return value === null ? value : value === "TRUE" || value === "t" || value === "true" || value === "y" || value === "yes" || value === "on" || value === "1";
	}
	function parseBoolArray(value) {
		return value ? array.parse(value, parseBool) : null;
	}
	function parseBaseTenInt(string) {
		return parseInt(string, 10);
	}
	function parseIntegerArray(value) {
		return value ? array.parse(value, allowNull(parseBaseTenInt)) : null;
	}
	function parseBigIntegerArray(value) {
		return value ? array.parse(value, allowNull(function(entry) {
			return parseBigInteger(entry).trim();
		})) : null;
	}
	var parsePointArray = function(value) {
		return value ? arrayParser.create(value, function(entry) {
			return entry !== null && (entry = parsePoint(entry)), entry;
		}).parse() : null;
	}, parseFloatArray = function(value) {
		return value ? arrayParser.create(value, function(entry) {
			return entry !== null && (entry = parseFloat(entry)), entry;
		}).parse() : null;
	}, parseStringArray = function(value) {
		return value ? arrayParser.create(value).parse() : null;
	}, parseDateArray = function(value) {
		return value ? arrayParser.create(value, function(entry) {
			return entry !== null && (entry = parseDate(entry)), entry;
		}).parse() : null;
	}, parseIntervalArray = function(value) {
		return value ? arrayParser.create(value, function(entry) {
			return entry !== null && (entry = parseInterval(entry)), entry;
		}).parse() : null;
	}, parseByteAArray = function(value) {
		return value ? array.parse(value, allowNull(parseByteA)) : null;
	}, parseInteger = function(value) {
		return parseInt(value, 10);
	}, parseBigInteger = function(value) {
		var valStr = String(value);
		return /^\d+$/.test(valStr) ? valStr : value;
	}, parseJsonArray = function(value) {
		return value ? array.parse(value, allowNull(JSON.parse)) : null;
	}, parsePoint = function(value) {
		return value[0] === "(" ? (value = value.substring(1, value.length - 1).split(","), {
			x: parseFloat(value[0]),
			y: parseFloat(value[1])
		}) : null;
	}, parseCircle = function(value) {
		if (value[0] !== "<" && value[1] !== "(") return null;
		for (var point = "(", radius = "", pointParsed = !1, i = 2; i < value.length - 1; i++) pointParsed || (point += value[i]), value[i] === ")" ? pointParsed = !0 : pointParsed && value[i] !== "," && (radius += value[i]);
		var result = parsePoint(point);
		return result.radius = parseFloat(radius), result;
	};
	module.exports = { init: function(register) {
		register(20, parseBigInteger), register(21, parseInteger), register(23, parseInteger), register(26, parseInteger), register(700, parseFloat), register(701, parseFloat), register(16, parseBool), register(1082, parseDate), register(1114, parseDate), register(1184, parseDate), register(600, parsePoint), register(651, parseStringArray), register(718, parseCircle), register(1e3, parseBoolArray), register(1001, parseByteAArray), register(1005, parseIntegerArray), register(1007, parseIntegerArray), register(1028, parseIntegerArray), register(1016, parseBigIntegerArray), register(1017, parsePointArray), register(1021, parseFloatArray), register(1022, parseFloatArray), register(1231, parseFloatArray), register(1014, parseStringArray), register(1015, parseStringArray), register(1008, parseStringArray), register(1009, parseStringArray), register(1040, parseStringArray), register(1041, parseStringArray), register(1115, parseDateArray), register(1182, parseDateArray), register(1185, parseDateArray), register(1186, parseInterval), register(1187, parseIntervalArray), register(17, parseByteA), register(114, JSON.parse.bind(JSON)), register(3802, JSON.parse.bind(JSON)), register(199, parseJsonArray), register(3807, parseJsonArray), register(3907, parseStringArray), register(2951, parseStringArray), register(791, parseStringArray), register(1183, parseStringArray), register(1270, parseStringArray);
	} };
})), require_pg_int8 = __commonJSMin(((exports, module) => {
	var BASE = 1e6;
	module.exports = function(buffer) {
		var high = buffer.readInt32BE(0), low = buffer.readUInt32BE(4), sign = "";
		high < 0 && (high = ~high + (low === 0), low = ~low + 1 >>> 0, sign = "-");
		var result = "", carry = high % BASE, t, digits, pad, l, i;
		if (high = high / BASE >>> 0, t = 4294967296 * carry + low, low = t / BASE >>> 0, digits = "" + (t - BASE * low), low === 0 && high === 0) return sign + digits + result;
		for (pad = "", l = 6 - digits.length, i = 0; i < l; i++) pad += "0";
		if (result = pad + digits + result, carry = high % BASE, high = high / BASE >>> 0, t = 4294967296 * carry + low, low = t / BASE >>> 0, digits = "" + (t - BASE * low), low === 0 && high === 0) return sign + digits + result;
		for (pad = "", l = 6 - digits.length, i = 0; i < l; i++) pad += "0";
		if (result = pad + digits + result, carry = high % BASE, high = high / BASE >>> 0, t = 4294967296 * carry + low, low = t / BASE >>> 0, digits = "" + (t - BASE * low), low === 0 && high === 0) return sign + digits + result;
		for (pad = "", l = 6 - digits.length, i = 0; i < l; i++) pad += "0";
		return result = pad + digits + result, carry = high % BASE, t = 4294967296 * carry + low, digits = "" + t % BASE, sign + digits + result;
	};
})), require_binaryParsers = __commonJSMin(((exports, module) => {
	var parseInt64 = require_pg_int8(), parseBits = function(data, bits, offset, invert, callback) {
		offset ||= 0, invert ||= !1, callback ||= function(lastValue, newValue, bits) {
			return lastValue * 2 ** bits + newValue;
		};
		var offsetBytes = offset >> 3, inv = function(value) {
			return invert ? ~value & 255 : value;
		}, mask = 255, firstBits = 8 - offset % 8;
		bits < firstBits && (mask = 255 << 8 - bits & 255, firstBits = bits), offset && (mask >>= offset % 8);
		var result = 0;
		offset % 8 + bits >= 8 && (result = callback(0, inv(data[offsetBytes]) & mask, firstBits));
		for (var bytes = bits + offset >> 3, i = offsetBytes + 1; i < bytes; i++) result = callback(result, inv(data[i]), 8);
		var lastBits = (bits + offset) % 8;
		return lastBits > 0 && (result = callback(result, inv(data[bytes]) >> 8 - lastBits, lastBits)), result;
	}, parseFloatFromBits = function(data, precisionBits, exponentBits) {
		var bias = 2 ** (exponentBits - 1) - 1, sign = parseBits(data, 1), exponent = parseBits(data, exponentBits, 1);
		if (exponent === 0) return 0;
		var precisionBitsCounter = 1, mantissa = parseBits(data, precisionBits, exponentBits + 1, !1, function(lastValue, newValue, bits) {
			lastValue === 0 && (lastValue = 1);
			for (var i = 1; i <= bits; i++) precisionBitsCounter /= 2, (newValue & 1 << bits - i) > 0 && (lastValue += precisionBitsCounter);
			return lastValue;
		});
		return exponent == 2 ** (exponentBits + 1) - 1 ? mantissa === 0 ? sign === 0 ? 1e400 : -1e400 : NaN : (sign === 0 ? 1 : -1) * 2 ** (exponent - bias) * mantissa;
	}, parseInt16 = function(value) {
		return parseBits(value, 1) == 1 ? -1 * (parseBits(value, 15, 1, !0) + 1) : parseBits(value, 15, 1);
	}, parseInt32 = function(value) {
		return parseBits(value, 1) == 1 ? -1 * (parseBits(value, 31, 1, !0) + 1) : parseBits(value, 31, 1);
	}, parseFloat32 = function(value) {
		return parseFloatFromBits(value, 23, 8);
	}, parseFloat64 = function(value) {
		return parseFloatFromBits(value, 52, 11);
	}, parseNumeric = function(value) {
		var sign = parseBits(value, 16, 32);
		if (sign == 49152) return NaN;
		for (var weight = 1e4 ** parseBits(value, 16, 16), result = 0, ndigits = parseBits(value, 16), i = 0; i < ndigits; i++) result += parseBits(value, 16, 64 + 16 * i) * weight, weight /= 1e4;
		var scale = 10 ** parseBits(value, 16, 48);
		return (sign === 0 ? 1 : -1) * Math.round(result * scale) / scale;
	}, parseDate = function(isUTC, value) {
		var sign = parseBits(value, 1), rawValue = parseBits(value, 63, 1), result = new Date((sign === 0 ? 1 : -1) * rawValue / 1e3 + 9466848e5);
		return isUTC || result.setTime(result.getTime() + result.getTimezoneOffset() * 6e4), result.usec = rawValue % 1e3, result.getMicroSeconds = function() {
			return this.usec;
		}, result.setMicroSeconds = function(value) {
			this.usec = value;
		}, result.getUTCMicroSeconds = function() {
			return this.usec;
		}, result;
	}, parseArray = function(value) {
		var dim = parseBits(value, 32);
		parseBits(value, 32, 32);
		for (var elementType = parseBits(value, 32, 64), offset = 96, dims = [], i = 0; i < dim; i++) dims[i] = parseBits(value, 32, offset), offset += 32, offset += 32;
		var parseElement = function(elementType) {
			var length = parseBits(value, 32, offset);
			if (offset += 32, length == 0xffffffff) return null;
			var result;
			if (elementType == 23 || elementType == 20) return result = parseBits(value, length * 8, offset), offset += length * 8, result;
			if (elementType == 25) return result = value.toString(this.encoding, offset >> 3, (offset += length << 3) >> 3);
			console.log("ERROR: ElementType not implemented: " + elementType);
		}, parse = function(dimension, elementType) {
			var array = [], i;
			if (dimension.length > 1) {
				var count = dimension.shift();
				for (i = 0; i < count; i++) array[i] = parse(dimension, elementType);
				dimension.unshift(count);
			} else for (i = 0; i < dimension[0]; i++) array[i] = parseElement(elementType);
			return array;
		};
		return parse(dims, elementType);
	}, parseText = function(value) {
		return value.toString("utf8");
	}, parseBool = function(value) {
		return value === null ? null : parseBits(value, 8) > 0;
	};
	module.exports = { init: function(register) {
		register(20, parseInt64), register(21, parseInt16), register(23, parseInt32), register(26, parseInt32), register(1700, parseNumeric), register(700, parseFloat32), register(701, parseFloat64), register(16, parseBool), register(1114, parseDate.bind(null, !1)), register(1184, parseDate.bind(null, !0)), register(1e3, parseArray), register(1007, parseArray), register(1016, parseArray), register(1008, parseArray), register(1009, parseArray), register(25, parseText);
	} };
})), require_builtins = __commonJSMin(((exports, module) => {
	module.exports = {
		BOOL: 16,
		BYTEA: 17,
		CHAR: 18,
		INT8: 20,
		INT2: 21,
		INT4: 23,
		REGPROC: 24,
		TEXT: 25,
		OID: 26,
		TID: 27,
		XID: 28,
		CID: 29,
		JSON: 114,
		XML: 142,
		PG_NODE_TREE: 194,
		SMGR: 210,
		PATH: 602,
		POLYGON: 604,
		CIDR: 650,
		FLOAT4: 700,
		FLOAT8: 701,
		ABSTIME: 702,
		RELTIME: 703,
		TINTERVAL: 704,
		CIRCLE: 718,
		MACADDR8: 774,
		MONEY: 790,
		MACADDR: 829,
		INET: 869,
		ACLITEM: 1033,
		BPCHAR: 1042,
		VARCHAR: 1043,
		DATE: 1082,
		TIME: 1083,
		TIMESTAMP: 1114,
		TIMESTAMPTZ: 1184,
		INTERVAL: 1186,
		TIMETZ: 1266,
		BIT: 1560,
		VARBIT: 1562,
		NUMERIC: 1700,
		REFCURSOR: 1790,
		REGPROCEDURE: 2202,
		REGOPER: 2203,
		REGOPERATOR: 2204,
		REGCLASS: 2205,
		REGTYPE: 2206,
		UUID: 2950,
		TXID_SNAPSHOT: 2970,
		PG_LSN: 3220,
		PG_NDISTINCT: 3361,
		PG_DEPENDENCIES: 3402,
		TSVECTOR: 3614,
		TSQUERY: 3615,
		GTSVECTOR: 3642,
		REGCONFIG: 3734,
		REGDICTIONARY: 3769,
		JSONB: 3802,
		REGNAMESPACE: 4089,
		REGROLE: 4096
	};
})), require_pg_types = __commonJSMin(((exports) => {
	var textParsers = require_textParsers(), binaryParsers = require_binaryParsers(), arrayParser = require_arrayParser(), builtinTypes = require_builtins();
	exports.getTypeParser = function(oid, format) {
		return format ||= "text", typeParsers[format] && typeParsers[format][oid] || noParse;
	}, exports.setTypeParser = function(oid, format, parseFn) {
		typeof format == "function" && (parseFn = format, format = "text"), typeParsers[format][oid] = parseFn;
	}, exports.arrayParser = arrayParser, exports.builtins = builtinTypes;
	var typeParsers = {
		text: {},
		binary: {}
	};
	function noParse(val) {
		return String(val);
	}
	textParsers.init(function(oid, converter) {
		typeParsers.text[oid] = converter;
	}), binaryParsers.init(function(oid, converter) {
		typeParsers.binary[oid] = converter;
	});
})), require_defaults = __commonJSMin(((exports, module) => {
	let user;
	try {
		user = process.platform === "win32" ? process.env.USERNAME : process.env.USER;
	} catch {}
	module.exports = {
		host: "localhost",
		user,
		database: void 0,
		password: null,
		connectionString: void 0,
		port: 5432,
		rows: 0,
		binary: !1,
		max: 10,
		idleTimeoutMillis: 3e4,
		client_encoding: "",
		ssl: !1,
		sslnegotiation: void 0,
		application_name: void 0,
		fallback_application_name: void 0,
		options: void 0,
		parseInputDatesAsUTC: !1,
		statement_timeout: !1,
		lock_timeout: !1,
		idle_in_transaction_session_timeout: !1,
		query_timeout: !1,
		connect_timeout: 0,
		keepalives: 1,
		keepalives_idle: 0
	};
	let pgTypes = require_pg_types(), parseBigInteger = pgTypes.getTypeParser(20, "text"), parseBigIntegerArray = pgTypes.getTypeParser(1016, "text");
	module.exports.__defineSetter__("parseInt8", function(val) {
		pgTypes.setTypeParser(20, "text", val ? pgTypes.getTypeParser(23, "text") : parseBigInteger), pgTypes.setTypeParser(1016, "text", val ? pgTypes.getTypeParser(1007, "text") : parseBigIntegerArray);
	});
})), require_utils$1 = __commonJSMin(((exports, module) => {
	let defaults = require_defaults(), nodeUtils = __require()("util"), { isDate } = __require()("util/types"), invalidDateDeprecationNotice = nodeUtils.deprecate(() => {}, "Sending an invalid date to Postgres is deprecated and will throw an error in the next major version of pg. Ensure any Date object passed as a query parameter is valid.", "PG_INVALID_DATE");
	function escapeElement(elementRepresentation) {
		return "\"" + elementRepresentation.replace(/\\/g, "\\\\").replace(/"/g, "\\\"") + "\"";
	}
	function arrayString(val) {
		let result = "{";
		for (let i = 0; i < val.length; i++) {
			i > 0 && (result += ",");
			let item = val[i];
			item == null ? result += "NULL" : Array.isArray(item) ? result += arrayString(item) : ArrayBuffer.isView(item) ? (item instanceof Buffer || (item = Buffer.from(item.buffer, item.byteOffset, item.byteLength)), result += "\\\\x" + item.toString("hex")) : result += escapeElement(prepareValue(item));
		}
		return result += "}";
	}
	let prepareValue = function(val, seen) {
		return val == null ? null : typeof val == "object" ? val instanceof Buffer ? val : ArrayBuffer.isView(val) ? Buffer.from(val.buffer, val.byteOffset, val.byteLength) : isDate(val) ? (isNaN(val.getTime()) && invalidDateDeprecationNotice(), defaults.parseInputDatesAsUTC ? dateToStringUTC(val) : dateToString(val)) : Array.isArray(val) ? arrayString(val) : prepareObject(val, seen) : val.toString();
	};
	function prepareObject(val, seen) {
		if (val && typeof val.toPostgres == "function") {
			if ((seen ||= []).indexOf(val) !== -1) throw Error("circular reference detected while preparing \"" + val + "\" for query");
			return seen.push(val), prepareValue(val.toPostgres(prepareValue), seen);
		}
		return JSON.stringify(val);
	}
	function dateToString(date) {
		let offset = -date.getTimezoneOffset(), year = date.getFullYear(), isBCYear = year < 1;
		isBCYear && (year = Math.abs(year) + 1);
		let ret = String(year).padStart(4, "0") + "-" + String(date.getMonth() + 1).padStart(2, "0") + "-" + String(date.getDate()).padStart(2, "0") + "T" + String(date.getHours()).padStart(2, "0") + ":" + String(date.getMinutes()).padStart(2, "0") + ":" + String(date.getSeconds()).padStart(2, "0") + "." + String(date.getMilliseconds()).padStart(3, "0");
		return offset < 0 ? (ret += "-", offset *= -1) : ret += "+", ret += String(Math.floor(offset / 60)).padStart(2, "0") + ":" + String(offset % 60).padStart(2, "0"), isBCYear && (ret += " BC"), ret;
	}
	function dateToStringUTC(date) {
		let year = date.getUTCFullYear(), isBCYear = year < 1;
		isBCYear && (year = Math.abs(year) + 1);
		let ret = String(year).padStart(4, "0") + "-" + String(date.getUTCMonth() + 1).padStart(2, "0") + "-" + String(date.getUTCDate()).padStart(2, "0") + "T" + String(date.getUTCHours()).padStart(2, "0") + ":" + String(date.getUTCMinutes()).padStart(2, "0") + ":" + String(date.getUTCSeconds()).padStart(2, "0") + "." + String(date.getUTCMilliseconds()).padStart(3, "0");
		return ret += "+00:00", isBCYear && (ret += " BC"), ret;
	}
	module.exports = {
		prepareValue: function(value) {
			return prepareValue(value);
		},
		normalizeQueryConfig: function(config, values, callback) {
			var ___0;
			return config = typeof config == "string" ? { text: config } : (___0 = config) == null ? ___0 : Object.defineProperties(Object.create(Object.getPrototypeOf(___0)), Object.getOwnPropertyDescriptors(___0)), values && (typeof values == "function" ? config.callback = values : config.values = values), callback && (config.callback = callback), config;
		},
		escapeIdentifier: function(str) {
			return "\"" + str.replace(/"/g, "\"\"") + "\"";
		},
		escapeLiteral: function(str) {
			let hasBackslash = !1, escaped = "'";
			if (str == null || typeof str != "string") return "''";
			for (let i = 0; i < str.length; i++) {
				let c = str[i];
				c === "'" ? escaped += c + c : c === "\\" ? (escaped += c + c, hasBackslash = !0) : escaped += c;
			}
			return escaped += "'", hasBackslash === !0 && (escaped = " E" + escaped), escaped;
		}
	};
})), require_utils = __commonJSMin(((exports, module) => {
	let nodeCrypto = __require()("crypto");
	module.exports = {
		postgresMd5PasswordHash: async function(user, password, salt) {
			let inner = await md5(password + user);
			return "md5" + await md5(Buffer.concat([Buffer.from(inner), salt]));
		},
		randomBytes: function(length) {
			return webCrypto.getRandomValues(Buffer.alloc(length));
		},
		deriveKey: async function(password, salt, iterations) {
			let key = await subtleCrypto.importKey("raw", textEncoder.encode(password), "PBKDF2", !1, ["deriveBits"]), params = {
				name: "PBKDF2",
				hash: "SHA-256",
				salt,
				iterations
			};
			return await subtleCrypto.deriveBits(params, key, 256, ["deriveBits"]);
		},
		sha256: async function(text) {
			return await subtleCrypto.digest("SHA-256", text);
		},
		hashByName: async function(hashName, text) {
			return await subtleCrypto.digest(hashName, text);
		},
		hmacSha256: async function(keyBuffer, msg) {
			let key = await subtleCrypto.importKey("raw", keyBuffer, {
				name: "HMAC",
				hash: "SHA-256"
			}, !1, ["sign"]);
			return await subtleCrypto.sign("HMAC", key, textEncoder.encode(msg));
		},
		md5
	};
	let webCrypto = nodeCrypto.webcrypto || globalThis.crypto, subtleCrypto = webCrypto.subtle, textEncoder = new TextEncoder();
	async function md5(string) {
		try {
			return nodeCrypto.createHash("md5").update(string, "utf-8").digest("hex");
		} catch {
			let data = typeof string == "string" ? textEncoder.encode(string) : string, hash = await subtleCrypto.digest("MD5", data);
			return Array.from(new Uint8Array(hash)).map((b) => b.toString(16).padStart(2, "0")).join("");
		}
	}
})), require_cert_signatures = __commonJSMin(((exports, module) => {
	function x509Error(msg, cert) {
		return Error("SASL channel binding: " + msg + " when parsing public certificate " + cert.toString("base64"));
	}
	function readASN1Length(data, index) {
		let length = data[index++];
		if (length < 128) return {
			length,
			index
		};
		let lengthBytes = length & 127;
		if (lengthBytes > 4) throw x509Error("bad length", data);
		length = 0;
		for (let i = 0; i < lengthBytes; i++) length = length << 8 | data[index++];
		return {
			length,
			index
		};
	}
	function readASN1OID(data, index) {
		if (data[index++] !== 6) throw x509Error("non-OID data", data);
		let { length: OIDLength, index: indexAfterOIDLength } = readASN1Length(data, index);
		index = indexAfterOIDLength;
		let lastIndex = index + OIDLength, byte1 = data[index++], oid = (byte1 / 40 | 0) + "." + byte1 % 40;
		for (; index < lastIndex;) {
			let value = 0;
			for (; index < lastIndex;) {
				let nextByte = data[index++];
				if (value = value << 7 | nextByte & 127, nextByte < 128) break;
			}
			oid += "." + value;
		}
		return {
			oid,
			index
		};
	}
	function expectASN1Seq(data, index) {
		if (data[index++] !== 48) throw x509Error("non-sequence data", data);
		return readASN1Length(data, index);
	}
	module.exports = { signatureAlgorithmHashFromCertificate: function(data, index) {
		index === void 0 && (index = 0), index = expectASN1Seq(data, index).index;
		let { length: certInfoLength, index: indexAfterCertInfoLength } = expectASN1Seq(data, index);
		index = indexAfterCertInfoLength + certInfoLength, index = expectASN1Seq(data, index).index;
		let { oid, index: indexAfterOID } = readASN1OID(data, index);
		switch (oid) {
			case "1.2.840.113549.1.1.4": return "MD5";
			case "1.2.840.113549.1.1.5": return "SHA-1";
			case "1.2.840.113549.1.1.11": return "SHA-256";
			case "1.2.840.113549.1.1.12": return "SHA-384";
			case "1.2.840.113549.1.1.13": return "SHA-512";
			case "1.2.840.113549.1.1.14": return "SHA-224";
			case "1.2.840.113549.1.1.15": return "SHA512-224";
			case "1.2.840.113549.1.1.16": return "SHA512-256";
			case "1.2.840.10045.4.1": return "SHA-1";
			case "1.2.840.10045.4.3.1": return "SHA-224";
			case "1.2.840.10045.4.3.2": return "SHA-256";
			case "1.2.840.10045.4.3.3": return "SHA-384";
			case "1.2.840.10045.4.3.4": return "SHA-512";
			case "1.2.840.113549.1.1.10": {
				if (index = indexAfterOID, index = expectASN1Seq(data, index).index, data[index++] !== 160) throw x509Error("non-tag data", data);
				index = readASN1Length(data, index).index, index = expectASN1Seq(data, index).index;
				let { oid: hashOID } = readASN1OID(data, index);
				switch (hashOID) {
					case "1.2.840.113549.2.5": return "MD5";
					case "1.3.14.3.2.26": return "SHA-1";
					case "2.16.840.1.101.3.4.2.1": return "SHA-256";
					case "2.16.840.1.101.3.4.2.2": return "SHA-384";
					case "2.16.840.1.101.3.4.2.3": return "SHA-512";
				}
				throw x509Error("unknown hash OID " + hashOID, data);
			}
			case "1.3.101.110":
			case "1.3.101.112": return "SHA-512";
			case "1.3.101.111":
			case "1.3.101.113": throw x509Error("Ed448 certificate channel binding is not currently supported by Postgres");
		}
		throw x509Error("unknown OID " + oid, data);
	} };
})), require_sasl = __commonJSMin(((exports, module) => {
	let crypto = require_utils(), { signatureAlgorithmHashFromCertificate } = require_cert_signatures(), DEFAULT_MAX_SCRAM_ITERATIONS = 1e5;
	function isBase64(text) {
		return /^(?:[a-zA-Z0-9+/]{4})*(?:[a-zA-Z0-9+/]{2}==|[a-zA-Z0-9+/]{3}=)?$/.test(text);
	}
	function parseAttributePairs(text) {
		if (typeof text != "string") throw TypeError("SASL: attribute pairs text must be a string");
		return new Map(text.split(",").map((attrValue) => {
			if (!/^.=/.test(attrValue)) throw Error("SASL: Invalid attribute pair entry");
			return [attrValue[0], attrValue.substring(2)];
		}));
	}
	function parseServerFirstMessage(data) {
		let attrPairs = parseAttributePairs(data), nonce = attrPairs.get("r");
		if (!nonce) throw Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: nonce missing");
		if (!function(text) {
			if (typeof text != "string") throw TypeError("SASL: text must be a string");
			return text.split("").map((_, i) => text.charCodeAt(i)).every((c) => c >= 33 && c <= 43 || c >= 45 && c <= 126);
		}(nonce)) throw Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: nonce must only contain printable characters");
		let salt = attrPairs.get("s");
		if (!salt) throw Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: salt missing");
		if (!isBase64(salt)) throw Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: salt must be base64");
		let iterationText = attrPairs.get("i");
		if (!iterationText) throw Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: iteration missing");
		if (!/^[1-9][0-9]*$/.test(iterationText)) throw Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: invalid iteration count");
		return {
			nonce,
			salt,
			iteration: parseInt(iterationText, 10)
		};
	}
	function parseServerFinalMessage(serverData) {
		let attrPairs = parseAttributePairs(serverData), error = attrPairs.get("e"), serverSignature = attrPairs.get("v");
		if (error) throw Error(`SASL: SCRAM-SERVER-FINAL-MESSAGE: server returned error: "${error}"`);
		if (!serverSignature) throw Error("SASL: SCRAM-SERVER-FINAL-MESSAGE: server signature is missing");
		if (!isBase64(serverSignature)) throw Error("SASL: SCRAM-SERVER-FINAL-MESSAGE: server signature must be base64");
		return { serverSignature };
	}
	function xorBuffers(a, b) {
		if (!Buffer.isBuffer(a)) throw TypeError("first argument must be a Buffer");
		if (!Buffer.isBuffer(b)) throw TypeError("second argument must be a Buffer");
		if (a.length !== b.length) throw Error("Buffer lengths must match");
		if (a.length === 0) throw Error("Buffers cannot be empty");
		return Buffer.from(a.map((_, i) => a[i] ^ b[i]));
	}
	module.exports = {
		startSession: function(mechanisms, stream, scramMaxIterations = DEFAULT_MAX_SCRAM_ITERATIONS) {
			let candidates = ["SCRAM-SHA-256"];
			stream && candidates.unshift("SCRAM-SHA-256-PLUS");
			let mechanism = candidates.find((candidate) => mechanisms.includes(candidate));
			if (!mechanism) throw Error("SASL: Only mechanism(s) " + candidates.join(" and ") + " are supported");
			if (mechanism === "SCRAM-SHA-256-PLUS" && typeof stream.getPeerCertificate != "function") throw Error("SASL: Mechanism SCRAM-SHA-256-PLUS requires a certificate");
			let clientNonce = crypto.randomBytes(18).toString("base64");
			return {
				mechanism,
				clientNonce,
				response: (mechanism === "SCRAM-SHA-256-PLUS" ? "p=tls-server-end-point" : stream ? "y" : "n") + ",,n=*,r=" + clientNonce,
				message: "SASLInitialResponse",
				scramMaxIterations
			};
		},
		continueSession: async function(session, password, serverData, stream) {
			if (session.message !== "SASLInitialResponse") throw Error("SASL: Last message was not SASLInitialResponse");
			if (typeof password != "string") throw Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: client password must be a string");
			if (password === "") throw Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: client password must be a non-empty string");
			if (typeof serverData != "string") throw Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: serverData must be a string");
			let sv = parseServerFirstMessage(serverData);
			if (!sv.nonce.startsWith(session.clientNonce)) throw Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: server nonce does not start with client nonce");
			if (sv.nonce.length === session.clientNonce.length) throw Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: server nonce is too short");
			let scramMaxIterations = typeof session.scramMaxIterations == "number" ? session.scramMaxIterations : DEFAULT_MAX_SCRAM_ITERATIONS;
			if (scramMaxIterations !== 0 && sv.iteration > scramMaxIterations) throw Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: iteration count " + sv.iteration + " exceeds scramMaxIterations of " + scramMaxIterations);
			let clientFirstMessageBare = "n=*,r=" + session.clientNonce, serverFirstMessage = "r=" + sv.nonce + ",s=" + sv.salt + ",i=" + sv.iteration, channelBinding = stream ? "eSws" : "biws";
			if (session.mechanism === "SCRAM-SHA-256-PLUS") {
				let peerCert = stream.getPeerCertificate().raw, hashName = signatureAlgorithmHashFromCertificate(peerCert);
				(hashName === "MD5" || hashName === "SHA-1") && (hashName = "SHA-256");
				let certHash = await crypto.hashByName(hashName, peerCert);
				channelBinding = Buffer.concat([Buffer.from("p=tls-server-end-point,,"), Buffer.from(certHash)]).toString("base64");
			}
			let clientFinalMessageWithoutProof = "c=" + channelBinding + ",r=" + sv.nonce, authMessage = clientFirstMessageBare + "," + serverFirstMessage + "," + clientFinalMessageWithoutProof, saltBytes = Buffer.from(sv.salt, "base64"), saltedPassword = await crypto.deriveKey(password.replace(/[\u00A0\u1680\u2000-\u200B\u202F\u205F\u3000]/g, " ").replace(/[\u00AD\u034F\u1806\u180B\u180C\u180D\u200C\u200D\u2060\uFE00-\uFE0F\uFEFF]/g, "").normalize("NFKC"), saltBytes, sv.iteration), clientKey = await crypto.hmacSha256(saltedPassword, "Client Key"), storedKey = await crypto.sha256(clientKey), clientSignature = await crypto.hmacSha256(storedKey, authMessage), clientProof = xorBuffers(Buffer.from(clientKey), Buffer.from(clientSignature)).toString("base64"), serverKey = await crypto.hmacSha256(saltedPassword, "Server Key"), serverSignatureBytes = await crypto.hmacSha256(serverKey, authMessage);
			session.message = "SASLResponse", session.serverSignature = Buffer.from(serverSignatureBytes).toString("base64"), session.response = clientFinalMessageWithoutProof + ",p=" + clientProof;
		},
		finalizeSession: function(session, serverData) {
			if (session.message !== "SASLResponse") throw Error("SASL: Last message was not SASLResponse");
			if (typeof serverData != "string") throw Error("SASL: SCRAM-SERVER-FINAL-MESSAGE: serverData must be a string");
			let { serverSignature } = parseServerFinalMessage(serverData);
			if (serverSignature !== session.serverSignature) throw Error("SASL: SCRAM-SERVER-FINAL-MESSAGE: server signature does not match");
		},
		DEFAULT_MAX_SCRAM_ITERATIONS
	};
})), require_type_overrides = __commonJSMin(((exports, module) => {
	let types = require_pg_types();
	function TypeOverrides(userTypes) {
		this._types = userTypes || types, this.text = {}, this.binary = {};
	}
	TypeOverrides.prototype.getOverrides = function(format) {
		switch (format) {
			case "text": return this.text;
			case "binary": return this.binary;
			default: return {};
		}
	}, TypeOverrides.prototype.setTypeParser = function(oid, format, parseFn) {
		typeof format == "function" && (parseFn = format, format = "text"), this.getOverrides(format)[oid] = parseFn;
	}, TypeOverrides.prototype.getTypeParser = function(oid, format) {
		return format ||= "text", this.getOverrides(format)[oid] || this._types.getTypeParser(oid, format);
	}, module.exports = TypeOverrides;
})), require_pg_connection_string = __commonJSMin(((exports, module) => {
	function parse(str, options = {}) {
		if (str.charAt(0) === "/") {
			let config = str.split(" ");
			return {
				host: config[0],
				database: config[1]
			};
		}
		let config = Object.create(null), result, dummyHost = !1;
		/ |%[^a-f0-9]|%[a-f0-9][^a-f0-9]/i.test(str) && (str = encodeURI(str).replace(/%25(\d\d)/g, "%$1"));
		try {
			try {
				result = new URL(str, "postgres://base");
			} catch {
				result = new URL(str.replace("@/", "@___DUMMY___/"), "postgres://base"), dummyHost = !0;
			}
		} catch (err) {
			throw err.input &&= "*****REDACTED*****", err;
		}
		for (let entry of result.searchParams.entries()) config[entry[0]] = entry[1];
		if (config.user = config.user || decodeURIComponent(result.username), config.password = config.password || decodeURIComponent(result.password), result.protocol == "socket:") return config.host = decodeURI(result.pathname), config.database = result.searchParams.get("db"), config.client_encoding = result.searchParams.get("encoding"), config;
		let hostname = (dummyHost ? "" : result.hostname).replace(/^\[(.+)\]$/, "$1");
		config.host ? hostname && /^%2f/i.test(hostname) && (result.pathname = hostname + result.pathname) : config.host = decodeURIComponent(hostname), config.port ||= result.port;
		let pathname = result.pathname.slice(1) || null;
		config.database = pathname ? decodeURI(pathname) : null, (config.ssl === "true" || config.ssl === "1") && (config.ssl = !0), config.ssl === "0" && (config.ssl = !1), (config.sslcert || config.sslkey || config.sslrootcert || config.sslmode) && (config.ssl = {}), config.sslnegotiation === "direct" && config.ssl === void 0 && (config.ssl = !0);
		let fs = config.sslcert || config.sslkey || config.sslrootcert ? __require()("fs") : null;
		if (config.sslcert && (config.ssl.cert = fs.readFileSync(config.sslcert).toString()), config.sslkey && (config.ssl.key = fs.readFileSync(config.sslkey).toString()), config.sslrootcert && (config.ssl.ca = fs.readFileSync(config.sslrootcert).toString()), options.useLibpqCompat && config.uselibpqcompat) throw Error("Both useLibpqCompat and uselibpqcompat are set. Please use only one of them.");
		if (config.uselibpqcompat === "true" || options.useLibpqCompat) switch (config.sslmode) {
			case "disable":
				config.ssl = !1;
				break;
			case "prefer":
				config.ssl.rejectUnauthorized = !1;
				break;
			case "require":
				config.sslrootcert ? config.ssl.checkServerIdentity = function() {} : config.ssl.rejectUnauthorized = !1;
				break;
			case "verify-ca":
				if (!config.ssl.ca) throw Error("SECURITY WARNING: Using sslmode=verify-ca requires specifying a CA with sslrootcert. If a public CA is used, verify-ca allows connections to a server that somebody else may have registered with the CA, making you vulnerable to Man-in-the-Middle attacks. Either specify a custom CA certificate with sslrootcert parameter or use sslmode=verify-full for proper security.");
				config.ssl.checkServerIdentity = function() {};
		}
		else switch (config.sslmode) {
			case "disable":
				config.ssl = !1;
				break;
			case "prefer":
			case "require":
			case "verify-ca":
			case "verify-full":
				config.sslmode !== "verify-full" && deprecatedSslModeWarning(config.sslmode);
				break;
			case "no-verify": config.ssl.rejectUnauthorized = !1;
		}
		return config;
	}
	function toClientConfig(config) {
		return Object.entries(config).reduce((c, [key, value]) => {
			if (key === "ssl") {
				let sslConfig = value;
				typeof sslConfig == "boolean" && (c[key] = sslConfig), typeof sslConfig == "object" && (c[key] = function(sslConfig) {
					return Object.entries(sslConfig).reduce((c, [key, value]) => (value != null && (c[key] = value), c), Object.create(null));
				}(sslConfig));
			} else if (value != null) {
				if (key === "port") {
					if (value !== "") {
						let v = parseInt(value, 10);
						if (isNaN(v)) throw Error(`Invalid ${key}: ${value}`);
						c[key] = v;
					}
				} else c[key] = value;
			}
			return c;
		}, Object.create(null));
	}
	function deprecatedSslModeWarning(sslmode) {
		!deprecatedSslModeWarning.warned && typeof process < "u" && process.emitWarning && (deprecatedSslModeWarning.warned = !0, process.emitWarning(`SECURITY WARNING: The SSL modes 'prefer', 'require', and 'verify-ca' are treated as aliases for 'verify-full'.
In the next major version (pg-connection-string v3.0.0 and pg v9.0.0), these modes will adopt standard libpq semantics, which have weaker security guarantees.

To prepare for this change:
- If you want the current behavior, explicitly use 'sslmode=verify-full'
- If you want libpq compatibility now, use 'uselibpqcompat=true&sslmode=${sslmode}'

See https://www.postgresql.org/docs/current/libpq-ssl.html for libpq SSL mode definitions.`));
	}
	module.exports = parse, parse.parse = parse, parse.toClientConfig = toClientConfig, parse.parseIntoClientConfig = function(str) {
		return toClientConfig(parse(str));
	};
})), require_connection_parameters = __commonJSMin(((exports, module) => {
	let dns = __require()("dns"), defaults = require_defaults(), parse = require_pg_connection_string().parse, val = function(key, config, envVar) {
		return config[key] ? config[key] : (envVar === void 0 ? envVar = process.env["PG" + key.toUpperCase()] : envVar === !1 || (envVar = process.env[envVar]), envVar || defaults[key]);
	}, readSSLConfigFromEnvironment = function() {
		switch (process.env.PGSSLMODE) {
			case "disable": return !1;
			case "prefer":
			case "require":
			case "verify-ca":
			case "verify-full": return !0;
			case "no-verify": return { rejectUnauthorized: !1 };
		}
		return defaults.ssl;
	}, quoteParamValue = function(value) {
		return "'" + ("" + value).replace(/\\/g, "\\\\").replace(/'/g, "\\'") + "'";
	}, add = function(params, config, paramName) {
		let value = config[paramName];
		value != null && params.push(paramName + "=" + quoteParamValue(value));
	};
	module.exports = class {
		constructor(config) {
			if ((config = typeof config == "string" ? parse(config) : config || {}).connectionString && (config = Object.assign({}, config, parse(config.connectionString))), this.user = val("user", config), this.database = val("database", config), this.database === void 0 && (this.database = this.user), this.port = parseInt(val("port", config), 10), this.host = val("host", config), Object.defineProperty(this, "password", {
				configurable: !0,
				enumerable: !1,
				writable: !0,
				value: val("password", config)
			}), this.binary = val("binary", config), this.options = val("options", config), this.ssl = config.ssl === void 0 ? readSSLConfigFromEnvironment() : config.ssl, typeof this.ssl == "string" && this.ssl === "true" && (this.ssl = !0), this.ssl === "no-verify" && (this.ssl = { rejectUnauthorized: !1 }), this.ssl && this.ssl.key && Object.defineProperty(this.ssl, "key", { enumerable: !1 }), this.sslnegotiation = val("sslnegotiation", config, "PGSSLNEGOTIATION"), this.sslnegotiation !== void 0 && this.sslnegotiation !== "postgres" && this.sslnegotiation !== "direct") throw Error(`Invalid sslnegotiation value: "${this.sslnegotiation}". Valid values are "postgres" and "direct".`);
			if (this.sslnegotiation === "direct" && !this.ssl) throw Error("sslnegotiation=direct requires SSL to be enabled");
			this.client_encoding = val("client_encoding", config), this.replication = val("replication", config), this.isDomainSocket = !(this.host || "").indexOf("/"), this.application_name = val("application_name", config, "PGAPPNAME"), this.fallback_application_name = val("fallback_application_name", config, !1), this.statement_timeout = val("statement_timeout", config, !1), this.lock_timeout = val("lock_timeout", config, !1), this.idle_in_transaction_session_timeout = val("idle_in_transaction_session_timeout", config, !1), this.query_timeout = val("query_timeout", config, !1), this.connect_timeout = config.connectionTimeoutMillis === void 0 ? process.env.PGCONNECT_TIMEOUT || 0 : Math.floor(config.connectionTimeoutMillis / 1e3), config.keepAlive === !1 ? this.keepalives = 0 : config.keepAlive === !0 && (this.keepalives = 1), typeof config.keepAliveInitialDelayMillis == "number" && (this.keepalives_idle = Math.floor(config.keepAliveInitialDelayMillis / 1e3));
		}
		getLibpqConnectionString(cb) {
			let params = [];
			add(params, this, "user"), add(params, this, "password"), add(params, this, "port"), add(params, this, "application_name"), add(params, this, "fallback_application_name"), add(params, this, "connect_timeout"), add(params, this, "options");
			let ssl = typeof this.ssl == "object" ? this.ssl : this.ssl ? { sslmode: this.ssl } : {};
			if (add(params, ssl, "sslmode"), add(params, ssl, "sslca"), add(params, ssl, "sslkey"), add(params, ssl, "sslcert"), add(params, ssl, "sslrootcert"), add(params, this, "sslnegotiation"), this.database && params.push("dbname=" + quoteParamValue(this.database)), this.replication && params.push("replication=" + quoteParamValue(this.replication)), this.host && params.push("host=" + quoteParamValue(this.host)), this.isDomainSocket) return cb(null, params.join(" "));
			this.client_encoding && params.push("client_encoding=" + quoteParamValue(this.client_encoding)), dns.lookup(this.host, function(err, address) {
				return err ? cb(err, null) : (params.push("hostaddr=" + quoteParamValue(address)), cb(null, params.join(" ")));
			});
		}
	};
})), require_result = __commonJSMin(((exports, module) => {
	let types = require_pg_types(), matchRegexp = /^([A-Za-z]+)(?: (\d+))?(?: (\d+))?/;
	module.exports = class {
		constructor(rowMode, types) {
			this.command = null, this.rowCount = null, this.oid = null, this.rows = [], this.fields = [], this._parsers = void 0, this._types = types, this.RowCtor = null, this.rowAsArray = rowMode === "array", this.rowAsArray && (this.parseRow = this._parseRowAsArray), this._prebuiltEmptyResultObject = null;
		}
		addCommandComplete(msg) {
			let match;
			(match = msg.text ? matchRegexp.exec(msg.text) : matchRegexp.exec(msg.command)) && (this.command = match[1], match[3] ? (this.oid = parseInt(match[2], 10), this.rowCount = parseInt(match[3], 10)) : match[2] && (this.rowCount = parseInt(match[2], 10)));
		}
		_parseRowAsArray(rowData) {
			let row = Array(rowData.length);
			for (let i = 0, len = rowData.length; i < len; i++) {
				let rawValue = rowData[i];
				rawValue === null ? row[i] = null : row[i] = this._parsers[i](rawValue);
			}
			return row;
		}
		parseRow(rowData) {
			let row = { ...this._prebuiltEmptyResultObject };
			for (let i = 0, len = rowData.length; i < len; i++) {
				let rawValue = rowData[i], field = this.fields[i].name;
				if (rawValue !== null) {
					let v = this.fields[i].format === "binary" ? Buffer.from(rawValue) : rawValue;
					row[field] = this._parsers[i](v);
				} else row[field] = null;
			}
			return row;
		}
		addRow(row) {
			this.rows.push(row);
		}
		addFields(fieldDescriptions) {
			this.fields = fieldDescriptions, this.fields.length && (this._parsers = Array(fieldDescriptions.length));
			let row = Object.create(null);
			for (let i = 0; i < fieldDescriptions.length; i++) {
				let desc = fieldDescriptions[i];
				row[desc.name] = null, this._types ? this._parsers[i] = this._types.getTypeParser(desc.dataTypeID, desc.format || "text") : this._parsers[i] = types.getTypeParser(desc.dataTypeID, desc.format || "text");
			}
			this._prebuiltEmptyResultObject = { ...row };
		}
	};
})), require_query$1 = __commonJSMin(((exports, module) => {
	let { EventEmitter } = __require()("events"), Result = require_result(), utils = require_utils$1();
	module.exports = class extends EventEmitter {
		constructor(config, values, callback) {
			super(), config = utils.normalizeQueryConfig(config, values, callback), this.text = config.text, this.values = config.values, this.rows = config.rows, this.types = config.types, this.name = config.name, this.queryMode = config.queryMode, this.binary = config.binary, this.portal = config.portal || "", this.callback = config.callback, this._rowMode = config.rowMode, process.domain && config.callback && (this.callback = process.domain.bind(config.callback)), this._result = new Result(this._rowMode, this.types), this._results = this._result, this._canceledDueToError = !1;
		}
		requiresPreparation() {
			return this.queryMode === "extended" || this.name || this.rows ? !0 : !this.text || !this.values ? !1 : this.values.length > 0;
		}
		_checkForMultirow() {
			this._result.command && (Array.isArray(this._results) || (this._results = [this._result]), this._result = new Result(this._rowMode, this._result._types), this._results.push(this._result));
		}
		handleRowDescription(msg) {
			this._checkForMultirow(), this._result.addFields(msg.fields), this._accumulateRows = this.callback || !this.listeners("row").length;
		}
		handleDataRow(msg) {
			let row;
			if (!this._canceledDueToError) {
				try {
					row = this._result.parseRow(msg.fields);
				} catch (err) {
					this._canceledDueToError = err;
					return;
				}
				this.emit("row", row, this._result), this._accumulateRows && this._result.addRow(row);
			}
		}
		handleCommandComplete(msg, connection) {
			this._checkForMultirow(), this._result.addCommandComplete(msg), this.rows && connection.sync();
		}
		handleEmptyQuery(connection) {
			this.rows && connection.sync();
		}
		handleError(err, connection) {
			if (this._canceledDueToError &&= (err = this._canceledDueToError, !1), this.callback) return this.callback(err);
			this.emit("error", err);
		}
		handleReadyForQuery(con) {
			if (this._canceledDueToError) return this.handleError(this._canceledDueToError, con);
			if (this.callback) try {
				this.callback(null, this._results);
			} catch (err) {
				process.nextTick(() => {
					throw err;
				});
			}
			this.emit("end", this._results);
		}
		submit(connection) {
			if (typeof this.text != "string" && typeof this.name != "string") return Error("A query must have either text or a name. Supplying neither is unsupported.");
			let previous = connection.parsedStatements[this.name] || connection.submittedNamedStatements[this.name];
			if (this.text && previous && this.text !== previous) return Error(`Prepared statements must be unique - '${this.name}' was used for a different statement`);
			if (this.values && !Array.isArray(this.values)) return Error("Query values must be an array");
			if (this.requiresPreparation()) {
				connection.stream.cork && connection.stream.cork();
				try {
					this.prepare(connection);
				} finally {
					connection.stream.uncork && connection.stream.uncork();
				}
			} else connection.query(this.text);
			return null;
		}
		hasBeenParsed(connection) {
			return this.name && (connection.parsedStatements[this.name] !== void 0 || connection.submittedNamedStatements[this.name] !== void 0);
		}
		handlePortalSuspended(connection) {
			this._getRows(connection, this.rows);
		}
		_getRows(connection, rows) {
			connection.execute({
				portal: this.portal,
				rows
			}), rows ? connection.flush() : connection.sync();
		}
		prepare(connection) {
			this.hasBeenParsed(connection) || (connection.parse({
				text: this.text,
				name: this.name,
				types: this.types
			}), this.name && (connection.submittedNamedStatements[this.name] = this.text));
			try {
				connection.bind({
					portal: this.portal,
					statement: this.name,
					values: this.values,
					binary: this.binary,
					valueMapper: utils.prepareValue
				});
			} catch (err) {
				connection.close({
					type: "S",
					name: this.name
				}), connection.sync(), this.handleError(err, connection);
				return;
			}
			connection.describe({
				type: "P",
				name: this.portal || ""
			}), this._getRows(connection, this.rows);
		}
		handleCopyInResponse(connection) {
			connection.sendCopyFail("No source stream defined");
		}
		handleCopyData(msg, connection) {}
	};
})), require_messages = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.NoticeMessage = exports.DataRowMessage = exports.CommandCompleteMessage = exports.ReadyForQueryMessage = exports.NotificationResponseMessage = exports.BackendKeyDataMessage = exports.AuthenticationMD5Password = exports.ParameterStatusMessage = exports.ParameterDescriptionMessage = exports.RowDescriptionMessage = exports.Field = exports.CopyResponse = exports.CopyDataMessage = exports.DatabaseError = exports.copyDone = exports.emptyQuery = exports.replicationStart = exports.portalSuspended = exports.noData = exports.closeComplete = exports.bindComplete = exports.parseComplete = void 0, exports.parseComplete = {
		name: "parseComplete",
		length: 5
	}, exports.bindComplete = {
		name: "bindComplete",
		length: 5
	}, exports.closeComplete = {
		name: "closeComplete",
		length: 5
	}, exports.noData = {
		name: "noData",
		length: 5
	}, exports.portalSuspended = {
		name: "portalSuspended",
		length: 5
	}, exports.replicationStart = {
		name: "replicationStart",
		length: 4
	}, exports.emptyQuery = {
		name: "emptyQuery",
		length: 4
	}, exports.copyDone = {
		name: "copyDone",
		length: 4
	}, exports.DatabaseError = class extends Error {
		constructor(message, length, name) {
			super(message), this.length = length, this.name = name;
		}
	}, exports.CopyDataMessage = class {
		constructor(length, chunk) {
			this.length = length, this.chunk = chunk, this.name = "copyData";
		}
	}, exports.CopyResponse = class {
		constructor(length, name, binary, columnCount) {
			this.length = length, this.name = name, this.binary = binary, this.columnTypes = Array(columnCount);
		}
	}, exports.Field = class {
		constructor(name, tableID, columnID, dataTypeID, dataTypeSize, dataTypeModifier, format) {
			this.name = name, this.tableID = tableID, this.columnID = columnID, this.dataTypeID = dataTypeID, this.dataTypeSize = dataTypeSize, this.dataTypeModifier = dataTypeModifier, this.format = format;
		}
	}, exports.RowDescriptionMessage = class {
		constructor(length, fieldCount) {
			this.length = length, this.fieldCount = fieldCount, this.name = "rowDescription", this.fields = Array(this.fieldCount);
		}
	}, exports.ParameterDescriptionMessage = class {
		constructor(length, parameterCount) {
			this.length = length, this.parameterCount = parameterCount, this.name = "parameterDescription", this.dataTypeIDs = Array(this.parameterCount);
		}
	}, exports.ParameterStatusMessage = class {
		constructor(length, parameterName, parameterValue) {
			this.length = length, this.parameterName = parameterName, this.parameterValue = parameterValue, this.name = "parameterStatus";
		}
	}, exports.AuthenticationMD5Password = class {
		constructor(length, salt) {
			this.length = length, this.salt = salt, this.name = "authenticationMD5Password";
		}
	}, exports.BackendKeyDataMessage = class {
		constructor(length, processID, secretKey) {
			this.length = length, this.processID = processID, this.secretKey = secretKey, this.name = "backendKeyData";
		}
	}, exports.NotificationResponseMessage = class {
		constructor(length, processId, channel, payload) {
			this.length = length, this.processId = processId, this.channel = channel, this.payload = payload, this.name = "notification";
		}
	}, exports.ReadyForQueryMessage = class {
		constructor(length, status) {
			this.length = length, this.status = status, this.name = "readyForQuery";
		}
	}, exports.CommandCompleteMessage = class {
		constructor(length, text) {
			this.length = length, this.text = text, this.name = "commandComplete";
		}
	}, exports.DataRowMessage = class {
		constructor(length, fields) {
			this.length = length, this.fields = fields, this.name = "dataRow", this.fieldCount = fields.length;
		}
	}, exports.NoticeMessage = class {
		constructor(length, message) {
			this.length = length, this.message = message, this.name = "notice";
		}
	};
})), require_buffer_writer = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.Writer = void 0, exports.Writer = class {
		constructor(size = 256) {
			this.size = size, this.offset = 5, this.headerPosition = 0, this.buffer = Buffer.allocUnsafe(size);
		}
		ensure(size) {
			if (this.buffer.length - this.offset < size) {
				let oldBuffer = this.buffer, newSize = oldBuffer.length + (oldBuffer.length >> 1) + size;
				this.buffer = Buffer.allocUnsafe(newSize), oldBuffer.copy(this.buffer, 0, 0, this.offset);
			}
		}
		addInt32(num) {
			return this.ensure(4), this.buffer[this.offset++] = num >>> 24 & 255, this.buffer[this.offset++] = num >>> 16 & 255, this.buffer[this.offset++] = num >>> 8 & 255, this.buffer[this.offset++] = num >>> 0 & 255, this;
		}
		addInt16(num) {
			return this.ensure(2), this.buffer[this.offset++] = num >>> 8 & 255, this.buffer[this.offset++] = num >>> 0 & 255, this;
		}
		addCString(string) {
			if (!string) this.ensure(1);
			else {
				let len = Buffer.byteLength(string);
				this.ensure(len + 1), this.buffer.write(string, this.offset, "utf-8"), this.offset += len;
			}
			return this.buffer[this.offset++] = 0, this;
		}
		addString(string = "") {
			let len = Buffer.byteLength(string);
			return this.ensure(len), this.buffer.write(string, this.offset), this.offset += len, this;
		}
		addInt32PrefixedString(string) {
			let len = Buffer.byteLength(string);
			this.ensure(4 + len);
			let buffer = this.buffer, offset = this.offset;
			return buffer[offset++] = len >>> 24 & 255, buffer[offset++] = len >>> 16 & 255, buffer[offset++] = len >>> 8 & 255, buffer[offset++] = len >>> 0 & 255, buffer.write(string, offset, "utf-8"), this.offset = offset + len, this;
		}
		add(otherBuffer) {
			return this.ensure(otherBuffer.length), otherBuffer.copy(this.buffer, this.offset), this.offset += otherBuffer.length, this;
		}
		reserveUnsafe(size) {
			let offset = this.offset;
			return this.ensure(size), this.offset += size, offset;
		}
		join(code) {
			if (code) {
				this.buffer[this.headerPosition] = code;
				let length = this.offset - (this.headerPosition + 1);
				this.buffer.writeInt32BE(length, this.headerPosition + 1);
			}
			return this.buffer.slice(code ? 0 : 5, this.offset);
		}
		flush(code) {
			let result = this.join(code);
			return this.offset = 5, this.headerPosition = 0, this.buffer = Buffer.allocUnsafe(this.size), result;
		}
		clear() {
			this.offset = 5, this.headerPosition = 0;
		}
	};
})), require_serializer = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.serialize = void 0;
	let buffer_writer_1 = require_buffer_writer(), writer = new buffer_writer_1.Writer(), startup = (opts) => {
		writer.addInt16(3).addInt16(0);
		for (let key of Object.keys(opts)) writer.addCString(key).addCString(opts[key]);
		writer.addCString("client_encoding").addCString("UTF8");
		let bodyBuffer = writer.addCString("").flush(), length = bodyBuffer.length + 4;
		return new buffer_writer_1.Writer().addInt32(length).add(bodyBuffer).flush();
	}, requestSsl = () => {
		let response = Buffer.allocUnsafe(8);
		return response.writeInt32BE(8, 0), response.writeInt32BE(80877103, 4), response;
	}, password = (password) => writer.addCString(password).flush(112), sendSASLInitialResponseMessage = function(mechanism, initialResponse) {
		return writer.addCString(mechanism).addInt32PrefixedString(initialResponse), writer.flush(112);
	}, sendSCRAMClientFinalMessage = function(additionalData) {
		return writer.addString(additionalData).flush(112);
	}, query = (text) => writer.addCString(text).flush(81), emptyArray = [], parse = (query) => {
		let name = query.name || "";
		name.length > 63 && (console.error("Warning! Postgres only supports 63 characters for query names."), console.error("You supplied %s (%s)", name, name.length), console.error("This can cause conflicts and silent errors executing queries"));
		let types = query.types || emptyArray, len = types.length, buffer = writer.addCString(name).addCString(query.text).addInt16(len);
		for (let i = 0; i < len; i++) buffer.addInt32(types[i]);
		return writer.flush(80);
	}, writeValues = function(values, valueMapper, formatsOffset) {
		let len = values.length;
		for (let i = 0; i < len; i++) {
			let mappedVal = valueMapper ? valueMapper(values[i], i) : values[i], formatByte = 0;
			mappedVal == null ? writer.addInt32(-1) : mappedVal instanceof Buffer ? (formatByte = 1, writer.addInt32(mappedVal.length), writer.add(mappedVal)) : writer.addInt32PrefixedString(mappedVal);
			let buf = writer.buffer;
			buf[formatsOffset++] = 0, buf[formatsOffset++] = formatByte;
		}
	}, bind = (config = {}) => {
		let portal = config.portal || "", statement = config.statement || "", binary = config.binary || !1, values = config.values || emptyArray, len = values.length;
		writer.addCString(portal).addCString(statement), writer.addInt16(len);
		let formatsOffset = writer.reserveUnsafe(len * 2);
		writer.addInt16(len);
		try {
			writeValues(values, config.valueMapper, formatsOffset);
		} catch (err) {
			throw writer.clear(), err;
		}
		return writer.addInt16(1), writer.addInt16(+!!binary), writer.flush(66);
	}, emptyExecute = Buffer.from([
		69,
		0,
		0,
		0,
		9,
		0,
		0,
		0,
		0,
		0
	]), execute = (config) => {
		if (!config || !config.portal && !config.rows) return emptyExecute;
		let portal = config.portal || "", rows = config.rows || 0, portalLength = Buffer.byteLength(portal), len = 4 + portalLength + 1 + 4, buff = Buffer.allocUnsafe(1 + len);
		return buff[0] = 69, buff.writeInt32BE(len, 1), buff.write(portal, 5, "utf-8"), buff[portalLength + 5] = 0, buff.writeUInt32BE(rows, buff.length - 4), buff;
	}, cancel = (processID, secretKey) => {
		let buffer = Buffer.allocUnsafe(16);
		return buffer.writeInt32BE(16, 0), buffer.writeInt16BE(1234, 4), buffer.writeInt16BE(5678, 6), buffer.writeInt32BE(processID, 8), buffer.writeInt32BE(secretKey, 12), buffer;
	}, cstringMessage = (code, string) => {
		let len = 4 + Buffer.byteLength(string) + 1, buffer = Buffer.allocUnsafe(1 + len);
		return buffer[0] = code, buffer.writeInt32BE(len, 1), buffer.write(string, 5, "utf-8"), buffer[len] = 0, buffer;
	}, emptyDescribePortal = writer.addCString("P").flush(68), emptyDescribeStatement = writer.addCString("S").flush(68), describe = (msg) => msg.name ? cstringMessage(68, `${msg.type}${msg.name || ""}`) : msg.type === "P" ? emptyDescribePortal : emptyDescribeStatement, close = (msg) => {
		let text = `${msg.type}${msg.name || ""}`;
		return cstringMessage(67, text);
	}, copyData = (chunk) => writer.add(chunk).flush(100), copyFail = (message) => cstringMessage(102, message), codeOnlyBuffer = (code) => Buffer.from([
		code,
		0,
		0,
		0,
		4
	]), flushBuffer = codeOnlyBuffer(72), syncBuffer = codeOnlyBuffer(83), endBuffer = codeOnlyBuffer(88), copyDoneBuffer = codeOnlyBuffer(99);
	exports.serialize = {
		startup,
		password,
		requestSsl,
		sendSASLInitialResponseMessage,
		sendSCRAMClientFinalMessage,
		query,
		parse,
		bind,
		execute,
		describe,
		close,
		flush: () => flushBuffer,
		sync: () => syncBuffer,
		end: () => endBuffer,
		copyData,
		copyDone: () => copyDoneBuffer,
		copyFail,
		cancel
	};
})), require_buffer_reader = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.BufferReader = void 0, exports.BufferReader = class {
		constructor(offset = 0) {
			this.offset = offset, this.buffer = Buffer.allocUnsafe(0), this.encoding = "utf-8";
		}
		setBuffer(offset, buffer) {
			this.offset = offset, this.buffer = buffer;
		}
		int16() {
			let result = this.buffer.readInt16BE(this.offset);
			return this.offset += 2, result;
		}
		byte() {
			let result = this.buffer[this.offset];
			return this.offset++, result;
		}
		int32() {
			let result = this.buffer.readInt32BE(this.offset);
			return this.offset += 4, result;
		}
		uint32() {
			let result = this.buffer.readUInt32BE(this.offset);
			return this.offset += 4, result;
		}
		string(length) {
			let result = this.buffer.toString(this.encoding, this.offset, this.offset + length);
			return this.offset += length, result;
		}
		cstring() {
			let start = this.offset, end = start;
			for (; this.buffer[end++];);
			return this.offset = end, this.buffer.toString(this.encoding, start, end - 1);
		}
		bytes(length) {
			let result = this.buffer.slice(this.offset, this.offset + length);
			return this.offset += length, result;
		}
	};
})), require_parser = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.Parser = void 0;
	let messages_1 = require_messages(), buffer_reader_1 = require_buffer_reader(), emptyBuffer = Buffer.allocUnsafe(0);
	exports.Parser = class {
		constructor(opts) {
			if (this.buffer = emptyBuffer, this.bufferLength = 0, this.bufferOffset = 0, this.reader = new buffer_reader_1.BufferReader(), opts?.mode === "binary") throw Error("Binary mode not supported yet");
			this.mode = opts?.mode || "text";
		}
		parse(buffer, callback) {
			this.mergeBuffer(buffer);
			let bufferFullLength = this.bufferOffset + this.bufferLength, offset = this.bufferOffset;
			for (; offset + 5 <= bufferFullLength;) {
				let code = this.buffer[offset], length = this.buffer.readUInt32BE(offset + 1), fullMessageLength = 1 + length;
				if (fullMessageLength + offset <= bufferFullLength) callback(this.handlePacket(offset + 5, code, length, this.buffer)), offset += fullMessageLength;
				else break;
			}
			offset === bufferFullLength ? (this.buffer = emptyBuffer, this.bufferLength = 0, this.bufferOffset = 0) : (this.bufferLength = bufferFullLength - offset, this.bufferOffset = offset);
		}
		mergeBuffer(buffer) {
			if (this.bufferLength > 0) {
				let newLength = this.bufferLength + buffer.byteLength;
				if (newLength + this.bufferOffset > this.buffer.byteLength) {
					let newBuffer;
					if (newLength <= this.buffer.byteLength && this.bufferOffset >= this.bufferLength) newBuffer = this.buffer;
					else {
						let newBufferLength = this.buffer.byteLength * 2;
						for (; newLength >= newBufferLength;) newBufferLength *= 2;
						newBuffer = Buffer.allocUnsafe(newBufferLength);
					}
					this.buffer.copy(newBuffer, 0, this.bufferOffset, this.bufferOffset + this.bufferLength), this.buffer = newBuffer, this.bufferOffset = 0;
				}
				buffer.copy(this.buffer, this.bufferOffset + this.bufferLength), this.bufferLength = newLength;
			} else this.buffer = buffer, this.bufferOffset = 0, this.bufferLength = buffer.byteLength;
		}
		handlePacket(offset, code, length, bytes) {
			let { reader } = this, message;
			switch (reader.setBuffer(offset, bytes), code) {
				case 50:
					message = messages_1.bindComplete;
					break;
				case 49:
					message = messages_1.parseComplete;
					break;
				case 51:
					message = messages_1.closeComplete;
					break;
				case 110:
					message = messages_1.noData;
					break;
				case 115:
					message = messages_1.portalSuspended;
					break;
				case 99:
					message = messages_1.copyDone;
					break;
				case 87:
					message = messages_1.replicationStart;
					break;
				case 73:
					message = messages_1.emptyQuery;
					break;
				case 68:
					message = parseDataRowMessage(reader);
					break;
				case 67:
					message = parseCommandCompleteMessage(reader);
					break;
				case 90:
					message = parseReadyForQueryMessage(reader);
					break;
				case 65:
					message = parseNotificationMessage(reader);
					break;
				case 82:
					message = parseAuthenticationResponse(reader, length);
					break;
				case 83:
					message = parseParameterStatusMessage(reader);
					break;
				case 75:
					message = parseBackendKeyData(reader);
					break;
				case 69:
					message = parseErrorMessage(reader, "error");
					break;
				case 78:
					message = parseErrorMessage(reader, "notice");
					break;
				case 84:
					message = parseRowDescriptionMessage(reader);
					break;
				case 116:
					message = parseParameterDescriptionMessage(reader);
					break;
				case 71:
					message = parseCopyInMessage(reader);
					break;
				case 72:
					message = parseCopyOutMessage(reader);
					break;
				case 100:
					message = parseCopyData(reader, length);
					break;
				default: return new messages_1.DatabaseError("received invalid response: " + code.toString(16), length, "error");
			}
			return reader.setBuffer(0, emptyBuffer), message.length = length, message;
		}
	};
	let parseReadyForQueryMessage = (reader) => {
		let status = reader.string(1);
		return new messages_1.ReadyForQueryMessage(-1, status);
	}, parseCommandCompleteMessage = (reader) => {
		let text = reader.cstring();
		return new messages_1.CommandCompleteMessage(-1, text);
	}, parseCopyData = (reader, length) => {
		let chunk = reader.bytes(length - 4);
		return new messages_1.CopyDataMessage(-1, chunk);
	}, parseCopyInMessage = (reader) => parseCopyMessage(reader, "copyInResponse"), parseCopyOutMessage = (reader) => parseCopyMessage(reader, "copyOutResponse"), parseCopyMessage = (reader, messageName) => {
		let isBinary = reader.byte() !== 0, columnCount = reader.int16(), message = new messages_1.CopyResponse(-1, messageName, isBinary, columnCount);
		for (let i = 0; i < columnCount; i++) message.columnTypes[i] = reader.int16();
		return message;
	}, parseNotificationMessage = (reader) => {
		let processId = reader.int32(), channel = reader.cstring(), payload = reader.cstring();
		return new messages_1.NotificationResponseMessage(-1, processId, channel, payload);
	}, parseRowDescriptionMessage = (reader) => {
		let fieldCount = reader.int16(), message = new messages_1.RowDescriptionMessage(-1, fieldCount);
		for (let i = 0; i < fieldCount; i++) message.fields[i] = parseField(reader);
		return message;
	}, parseField = (reader) => {
		let name = reader.cstring(), tableID = reader.uint32(), columnID = reader.int16(), dataTypeID = reader.uint32(), dataTypeSize = reader.int16(), dataTypeModifier = reader.int32(), mode = reader.int16() === 0 ? "text" : "binary";
		return new messages_1.Field(name, tableID, columnID, dataTypeID, dataTypeSize, dataTypeModifier, mode);
	}, parseParameterDescriptionMessage = (reader) => {
		let parameterCount = reader.int16(), message = new messages_1.ParameterDescriptionMessage(-1, parameterCount);
		for (let i = 0; i < parameterCount; i++) message.dataTypeIDs[i] = reader.uint32();
		return message;
	}, parseDataRowMessage = (reader) => {
		let fieldCount = reader.int16(), fields = Array(fieldCount);
		for (let i = 0; i < fieldCount; i++) {
			let len = reader.int32();
			fields[i] = len === -1 ? null : reader.string(len);
		}
		return new messages_1.DataRowMessage(-1, fields);
	}, parseParameterStatusMessage = (reader) => {
		let name = reader.cstring(), value = reader.cstring();
		return new messages_1.ParameterStatusMessage(-1, name, value);
	}, parseBackendKeyData = (reader) => {
		let processID = reader.int32(), secretKey = reader.int32();
		return new messages_1.BackendKeyDataMessage(-1, processID, secretKey);
	}, parseAuthenticationResponse = (reader, length) => {
		let code = reader.int32(), message = {
			name: "authenticationOk",
			length
		};
		switch (code) {
			case 0: break;
			case 3:
				message.length === 8 && (message.name = "authenticationCleartextPassword");
				break;
			case 5:
				if (message.length === 12) {
					message.name = "authenticationMD5Password";
					let salt = reader.bytes(4);
					return new messages_1.AuthenticationMD5Password(-1, salt);
				}
				break;
			case 10:
				{
					message.name = "authenticationSASL", message.mechanisms = [];
					let mechanism;
					do
						(mechanism = reader.cstring()) && message.mechanisms.push(mechanism);
					while (mechanism);
				}
				break;
			case 11:
				message.name = "authenticationSASLContinue", message.data = reader.string(length - 8);
				break;
			case 12:
				message.name = "authenticationSASLFinal", message.data = reader.string(length - 8);
				break;
			default: throw Error("Unknown authenticationOk message type " + code);
		}
		return message;
	}, parseErrorMessage = (reader, name) => {
		let fields = {}, fieldType = reader.string(1);
		for (; fieldType !== "\0";) fields[fieldType] = reader.cstring(), fieldType = reader.string(1);
		let messageValue = fields.M, message = name === "notice" ? new messages_1.NoticeMessage(-1, messageValue) : new messages_1.DatabaseError(messageValue, -1, name);
		return message.severity = fields.S, message.code = fields.C, message.detail = fields.D, message.hint = fields.H, message.position = fields.P, message.internalPosition = fields.p, message.internalQuery = fields.q, message.where = fields.W, message.schema = fields.s, message.table = fields.t, message.column = fields.c, message.dataType = fields.d, message.constraint = fields.n, message.file = fields.F, message.line = fields.L, message.routine = fields.R, message;
	};
})), require_dist = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.DatabaseError = exports.serialize = void 0, exports.parse = function(stream, callback) {
		let parser = new parser_1.Parser();
		return stream.on("data", (buffer) => parser.parse(buffer, callback)), new Promise((resolve) => stream.on("end", () => resolve()));
	};
	let messages_1 = require_messages();
	Object.defineProperty(exports, "DatabaseError", {
		enumerable: !0,
		get: function() {
			return messages_1.DatabaseError;
		}
	});
	let serializer_1 = require_serializer();
	Object.defineProperty(exports, "serialize", {
		enumerable: !0,
		get: function() {
			return serializer_1.serialize;
		}
	});
	let parser_1 = require_parser();
})), require_empty = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: !0 }), exports.default = {};
})), require_stream = __commonJSMin(((exports, module) => {
	let { getStream, getSecureStream } = function() {
		if (typeof navigator == "object" && navigator !== null && typeof navigator.userAgent == "string") return navigator.userAgent === "Cloudflare-Workers";
		if (typeof Response == "function") {
			let resp = new Response(null, { cf: { thing: !0 } });
			if (typeof resp.cf == "object" && resp.cf !== null && resp.cf.thing) return !0;
		}
		return !1;
	}() ? {
		getStream: function(ssl) {
			let { CloudflareSocket } = require_empty();
			return new CloudflareSocket(ssl);
		},
		getSecureStream: function(options) {
			return options.socket.startTls(options), options.socket;
		}
	} : {
		getStream: function(ssl) {
			return new (__require()("net")).Socket();
		},
		getSecureStream: function(options) {
			return __require()("tls").connect(options);
		}
	};
	module.exports = {
		getStream,
		getSecureStream
	};
})), require_connection = __commonJSMin(((exports, module) => {
	let EventEmitter = __require()("events").EventEmitter, { parse, serialize } = require_dist(), stream = require_stream(), { getStream } = stream, flushBuffer = serialize.flush(), syncBuffer = serialize.sync(), endBuffer = serialize.end();
	module.exports = class extends EventEmitter {
		constructor(config) {
			super(), config ||= {}, this.stream = config.stream || getStream(config.ssl), typeof this.stream == "function" && (this.stream = this.stream(config)), this._keepAlive = config.keepAlive, this._keepAliveInitialDelayMillis = config.keepAliveInitialDelayMillis, this.parsedStatements = {}, this.submittedNamedStatements = {}, this.ssl = config.ssl || !1, this.sslNegotiation = config.sslNegotiation || "postgres", this._ending = !1, this._emitMessage = !1;
			let self = this;
			this.on("newListener", function(eventName) {
				eventName === "message" && (self._emitMessage = !0);
			});
		}
		connect(port, host) {
			let self = this;
			this._connecting = !0, this.stream.setNoDelay(!0), this.stream.connect(port, host), this.stream.once("connect", function() {
				self._keepAlive && self.stream.setKeepAlive(!0, self._keepAliveInitialDelayMillis), self.emit("connect");
			});
			let reportStreamError = function(error) {
				(!self._ending || error.code !== "ECONNRESET" && error.code !== "EPIPE") && self.emit("error", error);
			};
			if (this.stream.on("error", reportStreamError), this.stream.on("close", function() {
				self.emit("end");
			}), !this.ssl) return this.attachListeners(this.stream);
			if (this.sslNegotiation === "direct") return this.stream.once("connect", function() {
				self.upgradeToSSL(host, reportStreamError);
			});
			this.stream.once("data", function(buffer) {
				switch (buffer.toString("utf8")) {
					case "S": break;
					case "N": return self.stream.end(), self.emit("error", Error("The server does not support SSL connections"));
					default: return self.stream.end(), self.emit("error", Error("There was an error establishing an SSL connection"));
				}
				self.upgradeToSSL(host, reportStreamError);
			});
		}
		upgradeToSSL(host, reportStreamError) {
			let self = this, options = {
				socket: self.stream,
				host
			};
			self.ssl !== !0 && (Object.assign(options, self.ssl), "key" in self.ssl && (options.key = self.ssl.key)), self.sslNegotiation === "direct" && (options.ALPNProtocols = ["postgresql"]);
			let net = __require()("net");
			net.isIP && net.isIP(host) === 0 && (options.servername = host);
			try {
				self.stream = stream.getSecureStream(options);
			} catch (err) {
				return self.emit("error", err);
			}
			self.attachListeners(self.stream), self.stream.on("error", reportStreamError), self.emit("sslconnect");
		}
		attachListeners(stream) {
			parse(stream, (msg) => {
				let eventName = msg.name === "error" ? "errorMessage" : msg.name;
				this._emitMessage && this.emit("message", msg), this.emit(eventName, msg);
			});
		}
		requestSsl() {
			this.stream.write(serialize.requestSsl());
		}
		startup(config) {
			this.stream.write(serialize.startup(config));
		}
		cancel(processID, secretKey) {
			this._send(serialize.cancel(processID, secretKey));
		}
		password(password) {
			this._send(serialize.password(password));
		}
		sendSASLInitialResponseMessage(mechanism, initialResponse) {
			this._send(serialize.sendSASLInitialResponseMessage(mechanism, initialResponse));
		}
		sendSCRAMClientFinalMessage(additionalData) {
			this._send(serialize.sendSCRAMClientFinalMessage(additionalData));
		}
		_send(buffer) {
			return this.stream.writable ? this.stream.write(buffer) : !1;
		}
		query(text) {
			this._send(serialize.query(text));
		}
		parse(query) {
			this._send(serialize.parse(query));
		}
		bind(config) {
			this._send(serialize.bind(config));
		}
		execute(config) {
			this._send(serialize.execute(config));
		}
		flush() {
			this.stream.writable && this.stream.write(flushBuffer);
		}
		sync() {
			this._send(syncBuffer);
		}
		ref() {
			this.stream.ref();
		}
		unref() {
			this.stream.unref();
		}
		end() {
			if (this._ending = !0, !this._connecting || !this.stream.writable) this.stream.end();
			else return this.stream.write(endBuffer, () => {
				this.stream.end();
			});
		}
		close(msg) {
			this._send(serialize.close(msg));
		}
		describe(msg) {
			this._send(serialize.describe(msg));
		}
		sendCopyFromChunk(chunk) {
			this._send(serialize.copyData(chunk));
		}
		endCopyFrom() {
			this._send(serialize.copyDone());
		}
		sendCopyFail(msg) {
			this._send(serialize.copyFail(msg));
		}
	};
})), require_split2 = __commonJSMin(((exports, module) => {
	let { Transform } = __require()("stream"), { StringDecoder } = __require()("string_decoder"), kLast = Symbol("last"), kDecoder = Symbol("decoder");
	function transform(chunk, enc, cb) {
		let list;
		if (this.overflow) {
			if ((list = this[kDecoder].write(chunk).split(this.matcher)).length === 1) return cb();
			list.shift(), this.overflow = !1;
		} else this[kLast] += this[kDecoder].write(chunk), list = this[kLast].split(this.matcher);
		this[kLast] = list.pop();
		for (let i = 0; i < list.length; i++) try {
			push(this, this.mapper(list[i]));
		} catch (error) {
			return cb(error);
		}
		this.overflow = this[kLast].length > this.maxLength, this.overflow && !this.skipOverflow ? cb(Error("maximum buffer reached")) : cb();
	}
	function flush(cb) {
		if (this[kLast] += this[kDecoder].end(), this[kLast]) try {
			push(this, this.mapper(this[kLast]));
		} catch (error) {
			return cb(error);
		}
		cb();
	}
	function push(self, val) {
		val !== void 0 && self.push(val);
	}
	function noop(incoming) {
		return incoming;
	}
	module.exports = function(matcher, mapper, options) {
		switch (matcher ||= /\r?\n/, mapper ||= noop, options ||= {}, arguments.length) {
			case 1:
				typeof matcher == "function" ? (mapper = matcher, matcher = /\r?\n/) : typeof matcher == "object" && !(matcher instanceof RegExp) && !matcher[Symbol.split] && (options = matcher, matcher = /\r?\n/);
				break;
			case 2: typeof matcher == "function" ? (options = mapper, mapper = matcher, matcher = /\r?\n/) : typeof mapper == "object" && (options = mapper, mapper = noop);
		}
		options = Object.assign({}, options), options.autoDestroy = !0, options.transform = transform, options.flush = flush, options.readableObjectMode = !0;
		let stream = new Transform(options);
		return stream[kLast] = "", stream[kDecoder] = new StringDecoder("utf8"), stream.matcher = matcher, stream.mapper = mapper, stream.maxLength = options.maxLength, stream.skipOverflow = options.skipOverflow || !1, stream.overflow = !1, stream._destroy = function(err, cb) {
			this._writableState.errorEmitted = !1, cb(err);
		}, stream;
	};
})), require_helper = __commonJSMin(((exports, module) => {
	var path = __require()("path"), Stream = __require()("stream").Stream, split = require_split2(), util = __require()("util"), defaultPort = 5432, isWin = process.platform === "win32", warnStream = process.stderr, S_IRWXG = 56, S_IRWXO = 7, S_IFMT = 61440, S_IFREG = 32768, fieldNames = [
		"host",
		"port",
		"database",
		"user",
		"password"
	], nrOfFields = fieldNames.length, passKey = fieldNames[nrOfFields - 1];
	function warn() {
		if (warnStream instanceof Stream && !0 === warnStream.writable) {
			var args = Array.prototype.slice.call(arguments).concat("\n");
			warnStream.write(util.format.apply(util, args));
		}
	}
	Object.defineProperty(module.exports, "isWin", {
		get: function() {
			return isWin;
		},
		set: function(val) {
			isWin = val;
		}
	}), module.exports.warnTo = function(stream) {
		var old = warnStream;
		return warnStream = stream, old;
	}, module.exports.getFileName = function(rawEnv) {
		var env = rawEnv || process.env;
		return env.PGPASSFILE || (isWin ? path.join(env.APPDATA || "./", "postgresql", "pgpass.conf") : path.join(env.HOME || "./", ".pgpass"));
	}, module.exports.usePgPass = function(stats, fname) {
		return Object.prototype.hasOwnProperty.call(process.env, "PGPASSWORD") ? !1 : isWin ? !0 : (fname ||= "<unkn>", (stats.mode & S_IFMT) == S_IFREG ? stats.mode & (S_IRWXG | S_IRWXO) ? (warn("WARNING: password file \"%s\" has group or world access; permissions should be u=rw (0600) or less", fname), !1) : !0 : (warn("WARNING: password file \"%s\" is not a plain file", fname), !1));
	};
	var matcher = module.exports.match = function(connInfo, entry) {
		return fieldNames.slice(0, -1).reduce(function(prev, field, idx) {
			return idx == 1 && Number(connInfo[field] || defaultPort) === Number(entry[field]) ? prev && !0 : prev && (entry[field] === "*" || entry[field] === connInfo[field]);
		}, !0);
	};
	module.exports.getPassword = function(connInfo, stream, cb) {
		var pass, lineStream = stream.pipe(split()), onEnd = function() {
			stream.destroy(), cb(pass);
		}, onErr = function(err) {
			stream.destroy(), warn("WARNING: error on reading file: %s", err), cb(void 0);
		};
		stream.on("error", onErr), lineStream.on("data", function(line) {
			var entry = parseLine(line);
			entry && isValidEntry(entry) && matcher(connInfo, entry) && (pass = entry[passKey], lineStream.end());
		}).on("end", onEnd).on("error", onErr);
	};
	var parseLine = module.exports.parseLine = function(line) {
		if (line.length < 11 || line.match(/^\s+#/)) return null;
		for (var curChar = "", prevChar = "", fieldIdx = 0, startIdx = 0, obj = {}, addToObj = function(idx, i0, i1) {
			var field = line.substring(i0, i1);
			Object.hasOwnProperty.call(process.env, "PGPASS_NO_DEESCAPE") || (field = field.replace(/\\([:\\])/g, "$1")), obj[fieldNames[idx]] = field;
		}, i = 0; i < line.length - 1; i += 1) {
			if (curChar = line.charAt(i + 1), prevChar = line.charAt(i), fieldIdx == nrOfFields - 1) {
				addToObj(fieldIdx, startIdx);
				break;
			}
			i >= 0 && curChar == ":" && prevChar !== "\\" && (addToObj(fieldIdx, startIdx, i + 1), startIdx = i + 2, fieldIdx += 1);
		}
		return obj = Object.keys(obj).length === nrOfFields ? obj : null;
	}, isValidEntry = module.exports.isValidEntry = function(entry) {
		for (var rules = {
			0: function(x) {
				return x.length > 0;
			},
			1: function(x) {
				return x === "*" || (x = Number(x), isFinite(x) && x > 0 && x < 0x20000000000000 && Math.floor(x) === x);
			},
			2: function(x) {
				return x.length > 0;
			},
			3: function(x) {
				return x.length > 0;
			},
			4: function(x) {
				return x.length > 0;
			}
		}, idx = 0; idx < fieldNames.length; idx += 1) if (!(0, rules[idx])(entry[fieldNames[idx]] || "")) return !1;
		return !0;
	};
})), require_lib$1 = __commonJSMin(((exports, module) => {
	__require()("path");
	var fs = __require()("fs"), helper = require_helper();
	module.exports = function(connInfo, cb) {
		var file = helper.getFileName();
		fs.stat(file, function(err, stat) {
			if (err || !helper.usePgPass(stat, file)) return cb(void 0);
			var st = fs.createReadStream(file);
			helper.getPassword(connInfo, st, cb);
		});
	}, module.exports.warnTo = helper.warnTo;
})), require_client$1 = __commonJSMin(((exports, module) => {
	let EventEmitter = __require()("events").EventEmitter, utils = require_utils$1(), nodeUtils = __require()("util"), sasl = require_sasl(), TypeOverrides = require_type_overrides(), ConnectionParameters = require_connection_parameters(), Query = require_query$1(), defaults = require_defaults(), Connection = require_connection(), crypto = require_utils(), activeQueryDeprecationNotice = nodeUtils.deprecate(() => {}, "Client.activeQuery is deprecated and will be removed in pg@9.0"), queryQueueDeprecationNotice = nodeUtils.deprecate(() => {}, "Client.queryQueue is deprecated and will be removed in pg@9.0."), pgPassDeprecationNotice = nodeUtils.deprecate(() => {}, "pgpass support is deprecated and will be removed in pg@9.0. You can provide an async function as the password property to the Client/Pool constructor that returns a password instead. Within this function you can call the pgpass module in your own code."), byoPromiseDeprecationNotice = nodeUtils.deprecate(() => {}, "Passing a custom Promise implementation to the Client/Pool constructor is deprecated and will be removed in pg@9.0."), queryQueueLengthDeprecationNotice = nodeUtils.deprecate(() => {}, "Calling client.query() when the client is already executing a query is deprecated and will be removed in pg@9.0. Use async/await or an external async flow control mechanism instead.");
	function coerceNumberOrDefault(value, defaultValue) {
		if (typeof value == "number") return Number.isFinite(value) ? value : defaultValue;
		if (typeof value == "string" && value.trim() !== "") {
			let n = Number(value);
			return Number.isFinite(n) ? n : defaultValue;
		}
		return defaultValue;
	}
	var Client = class extends EventEmitter {
		constructor(config) {
			super(), this.connectionParameters = new ConnectionParameters(config), this.user = this.connectionParameters.user, this.database = this.connectionParameters.database, this.port = this.connectionParameters.port, this.host = this.connectionParameters.host, Object.defineProperty(this, "password", {
				configurable: !0,
				enumerable: !1,
				writable: !0,
				value: this.connectionParameters.password
			}), this.replication = this.connectionParameters.replication;
			let c = config || {};
			c.Promise && byoPromiseDeprecationNotice(), this._Promise = c.Promise || global.Promise, this._types = new TypeOverrides(c.types), this._ending = !1, this._ended = !1, this._connecting = !1, this._connected = !1, this._connectionError = !1, this._queryable = !0, this._activeQuery = null, this._txStatus = null, this.enableChannelBinding = !!c.enableChannelBinding, this.scramMaxIterations = coerceNumberOrDefault(c.scramMaxIterations, sasl.DEFAULT_MAX_SCRAM_ITERATIONS), this.connection = c.connection || new Connection({
				stream: c.stream,
				ssl: this.connectionParameters.ssl,
				sslNegotiation: this.connectionParameters.sslnegotiation,
				keepAlive: c.keepAlive || !1,
				keepAliveInitialDelayMillis: c.keepAliveInitialDelayMillis || 0,
				encoding: this.connectionParameters.client_encoding || "utf8"
			}), this._queryQueue = [], this._sentQueryQueue = [], this.pipeline = !!c.pipeline, this.binary = c.binary || defaults.binary, this.processID = null, this.secretKey = null, this.ssl = this.connectionParameters.ssl || !1, this.sslNegotiation = this.connectionParameters.sslnegotiation || "postgres", this.ssl && this.ssl.key && Object.defineProperty(this.ssl, "key", { enumerable: !1 }), this._connectionTimeoutMillis = c.connectionTimeoutMillis || 0;
		}
		get activeQuery() {
			return activeQueryDeprecationNotice(), this._activeQuery;
		}
		set activeQuery(val) {
			activeQueryDeprecationNotice(), this._activeQuery = val;
		}
		_getActiveQuery() {
			return this._activeQuery;
		}
		_errorAllQueries(err) {
			let enqueueError = (query) => {
				process.nextTick(() => {
					query.handleError(err, this.connection);
				});
			}, activeQuery = this._getActiveQuery();
			activeQuery && (enqueueError(activeQuery), this._activeQuery = null), this._sentQueryQueue.forEach(enqueueError), this._sentQueryQueue.length = 0, this._queryQueue.forEach(enqueueError), this._queryQueue.length = 0;
		}
		_connect(callback) {
			let self = this, con = this.connection;
			if (this._connectionCallback = callback, this._connecting || this._connected) {
				let err = Error("Client has already been connected. You cannot reuse a client.");
				process.nextTick(() => {
					callback(err);
				});
			} else this._connecting = !0, this._connectionTimeoutMillis > 0 && (this.connectionTimeoutHandle = setTimeout(() => {
				con._ending = !0, con.stream.destroy(Error("timeout expired"));
			}, this._connectionTimeoutMillis), this.connectionTimeoutHandle.unref && this.connectionTimeoutHandle.unref()), this.host && this.host.indexOf("/") === 0 ? con.connect(this.host + "/.s.PGSQL." + this.port) : con.connect(this.port, this.host), con.on("connect", function() {
				self.ssl ? self.sslNegotiation !== "direct" && con.requestSsl() : con.startup(self.getStartupConf());
			}), con.on("sslconnect", function() {
				con.startup(self.getStartupConf());
			}), this._attachListeners(con), con.once("end", () => {
				let error = this._ending ? Error("Connection terminated") : Error("Connection terminated unexpectedly");
				clearTimeout(this.connectionTimeoutHandle), this._errorAllQueries(error), this._ended = !0, this._ending || (this._connecting && !this._connectionError ? this._connectionCallback ? this._connectionCallback(error) : this._handleErrorEvent(error) : this._connectionError || this._handleErrorEvent(error)), process.nextTick(() => {
					this.emit("end");
				});
			});
		}
		connect(callback) {
			if (callback) this._connect(callback);
			else return new this._Promise((resolve, reject) => {
				this._connect((error) => {
					error ? reject(error) : resolve(this);
				});
			});
		}
		_attachListeners(con) {
			con.on("authenticationCleartextPassword", this._handleAuthCleartextPassword.bind(this)), con.on("authenticationMD5Password", this._handleAuthMD5Password.bind(this)), con.on("authenticationSASL", this._handleAuthSASL.bind(this)), con.on("authenticationSASLContinue", this._handleAuthSASLContinue.bind(this)), con.on("authenticationSASLFinal", this._handleAuthSASLFinal.bind(this)), con.on("backendKeyData", this._handleBackendKeyData.bind(this)), con.on("error", this._handleErrorEvent.bind(this)), con.on("errorMessage", this._handleErrorMessage.bind(this)), con.on("readyForQuery", this._handleReadyForQuery.bind(this)), con.on("notice", this._handleNotice.bind(this)), con.on("rowDescription", this._handleRowDescription.bind(this)), con.on("dataRow", this._handleDataRow.bind(this)), con.on("portalSuspended", this._handlePortalSuspended.bind(this)), con.on("emptyQuery", this._handleEmptyQuery.bind(this)), con.on("commandComplete", this._handleCommandComplete.bind(this)), con.on("parseComplete", this._handleParseComplete.bind(this)), con.on("copyInResponse", this._handleCopyInResponse.bind(this)), con.on("copyData", this._handleCopyData.bind(this)), con.on("notification", this._handleNotification.bind(this));
		}
		_getPassword(cb) {
			let con = this.connection;
			if (typeof this.password == "function") this._Promise.resolve().then(() => this.password(this.connectionParameters)).then((pass) => {
				if (pass !== void 0) {
					if (typeof pass != "string") {
						con.emit("error", TypeError("Password must be a string"));
						return;
					}
					this.connectionParameters.password = this.password = pass;
				} else this.connectionParameters.password = this.password = null;
				cb();
			}).catch((err) => {
				con.emit("error", err);
			});
			else if (this.password !== null) cb();
			else try {
				require_lib$1()(this.connectionParameters, (pass) => {
					pass !== void 0 && (pgPassDeprecationNotice(), this.connectionParameters.password = this.password = pass), cb();
				});
			} catch (e) {
				this.emit("error", e);
			}
		}
		_handleAuthCleartextPassword(msg) {
			this._getPassword(() => {
				this.connection.password(this.password);
			});
		}
		_handleAuthMD5Password(msg) {
			this._getPassword(async () => {
				try {
					let hashedPassword = await crypto.postgresMd5PasswordHash(this.user, this.password, msg.salt);
					this.connection.password(hashedPassword);
				} catch (e) {
					this.emit("error", e);
				}
			});
		}
		_handleAuthSASL(msg) {
			this._getPassword(() => {
				try {
					this.saslSession = sasl.startSession(msg.mechanisms, this.enableChannelBinding && this.connection.stream, this.scramMaxIterations), this.connection.sendSASLInitialResponseMessage(this.saslSession.mechanism, this.saslSession.response);
				} catch (err) {
					this.connection.emit("error", err);
				}
			});
		}
		async _handleAuthSASLContinue(msg) {
			try {
				await sasl.continueSession(this.saslSession, this.password, msg.data, this.enableChannelBinding && this.connection.stream), this.connection.sendSCRAMClientFinalMessage(this.saslSession.response);
			} catch (err) {
				this.connection.emit("error", err);
			}
		}
		_handleAuthSASLFinal(msg) {
			try {
				sasl.finalizeSession(this.saslSession, msg.data), this.saslSession = null;
			} catch (err) {
				this.connection.emit("error", err);
			}
		}
		_handleBackendKeyData(msg) {
			this.processID = msg.processID, this.secretKey = msg.secretKey;
		}
		_handleReadyForQuery(msg) {
			this._connecting && (this._connecting = !1, this._connected = !0, clearTimeout(this.connectionTimeoutHandle), this._connectionCallback &&= (this._connectionCallback(null, this), null), this.emit("connect"));
			let activeQuery = this._getActiveQuery();
			this._activeQuery = null, this._txStatus = msg?.status ?? null, this.readyForQuery = !0, activeQuery && activeQuery.handleReadyForQuery(this.connection), this._pulseQueryQueue();
		}
		_handleErrorWhileConnecting(err) {
			if (!this._connectionError) {
				if (this._connectionError = !0, clearTimeout(this.connectionTimeoutHandle), this._connectionCallback) return this._connectionCallback(err);
				this.emit("error", err);
			}
		}
		_handleErrorEvent(err) {
			if (this._connecting) return this._handleErrorWhileConnecting(err);
			this._queryable = !1, this._errorAllQueries(err), this.emit("error", err);
		}
		_handleErrorMessage(msg) {
			if (this._connecting) return this._handleErrorWhileConnecting(msg);
			let activeQuery = this._getActiveQuery();
			activeQuery ? (this._activeQuery = null, activeQuery.name && delete this.connection.submittedNamedStatements[activeQuery.name], activeQuery.handleError(msg, this.connection)) : this._handleErrorEvent(msg);
		}
		_handleRowDescription(msg) {
			let activeQuery = this._getActiveQuery();
			if (activeQuery == null) {
				let error = Error("Received unexpected rowDescription message from backend.");
				this._handleErrorEvent(error);
			} else activeQuery.handleRowDescription(msg);
		}
		_handleDataRow(msg) {
			let activeQuery = this._getActiveQuery();
			if (activeQuery == null) {
				let error = Error("Received unexpected dataRow message from backend.");
				this._handleErrorEvent(error);
			} else activeQuery.handleDataRow(msg);
		}
		_handlePortalSuspended(msg) {
			let activeQuery = this._getActiveQuery();
			if (activeQuery == null) {
				let error = Error("Received unexpected portalSuspended message from backend.");
				this._handleErrorEvent(error);
			} else activeQuery.handlePortalSuspended(this.connection);
		}
		_handleEmptyQuery(msg) {
			let activeQuery = this._getActiveQuery();
			if (activeQuery == null) {
				let error = Error("Received unexpected emptyQuery message from backend.");
				this._handleErrorEvent(error);
			} else activeQuery.handleEmptyQuery(this.connection);
		}
		_handleCommandComplete(msg) {
			let activeQuery = this._getActiveQuery();
			if (activeQuery == null) {
				let error = Error("Received unexpected commandComplete message from backend.");
				this._handleErrorEvent(error);
			} else activeQuery.handleCommandComplete(msg, this.connection);
		}
		_handleParseComplete() {
			let activeQuery = this._getActiveQuery();
			if (activeQuery == null) {
				let error = Error("Received unexpected parseComplete message from backend.");
				this._handleErrorEvent(error);
			} else activeQuery.name && (this.connection.parsedStatements[activeQuery.name] = activeQuery.text, delete this.connection.submittedNamedStatements[activeQuery.name]);
		}
		_handleCopyInResponse(msg) {
			let activeQuery = this._getActiveQuery();
			if (activeQuery == null) {
				let error = Error("Received unexpected copyInResponse message from backend.");
				this._handleErrorEvent(error);
			} else activeQuery.handleCopyInResponse(this.connection);
		}
		_handleCopyData(msg) {
			let activeQuery = this._getActiveQuery();
			if (activeQuery == null) {
				let error = Error("Received unexpected copyData message from backend.");
				this._handleErrorEvent(error);
			} else activeQuery.handleCopyData(msg, this.connection);
		}
		_handleNotification(msg) {
			this.emit("notification", msg);
		}
		_handleNotice(msg) {
			this.emit("notice", msg);
		}
		getStartupConf() {
			let params = this.connectionParameters, data = {
				user: params.user,
				database: params.database
			}, appName = params.application_name || params.fallback_application_name;
			return appName && (data.application_name = appName), params.replication && (data.replication = "" + params.replication), params.statement_timeout && (data.statement_timeout = String(parseInt(params.statement_timeout, 10))), params.lock_timeout && (data.lock_timeout = String(parseInt(params.lock_timeout, 10))), params.idle_in_transaction_session_timeout && (data.idle_in_transaction_session_timeout = String(parseInt(params.idle_in_transaction_session_timeout, 10))), params.options && (data.options = params.options), data;
		}
		cancel(client, query) {
			if (client.activeQuery === query) {
				let con = this.connection;
				this.host && this.host.indexOf("/") === 0 ? con.connect(this.host + "/.s.PGSQL." + this.port) : con.connect(this.port, this.host), con.on("connect", function() {
					con.cancel(client.processID, client.secretKey);
				});
			} else client._queryQueue.indexOf(query) === -1 ? client._sentQueryQueue.indexOf(query) !== -1 && (query.callback = () => {}) : client._queryQueue.splice(client._queryQueue.indexOf(query), 1);
		}
		setTypeParser(oid, format, parseFn) {
			return this._types.setTypeParser(oid, format, parseFn);
		}
		getTypeParser(oid, format) {
			return this._types.getTypeParser(oid, format);
		}
		escapeIdentifier(str) {
			return utils.escapeIdentifier(str);
		}
		escapeLiteral(str) {
			return utils.escapeLiteral(str);
		}
		_pulseQueryQueue() {
			if (this.pipeline) this._pulsePipelinedQueryQueue();
			else if (this.readyForQuery === !0) {
				this._activeQuery = this._queryQueue.shift();
				let activeQuery = this._getActiveQuery();
				if (activeQuery) {
					this.readyForQuery = !1, this.hasExecuted = !0;
					let queryError = activeQuery.submit(this.connection);
					queryError && process.nextTick(() => {
						activeQuery.handleError(queryError, this.connection), this.readyForQuery = !0, this._pulseQueryQueue();
					});
				} else this.hasExecuted && (this._activeQuery = null, this.emit("drain"));
			}
		}
		_pulsePipelinedQueryQueue() {
			if (this._connected && this._queryable) {
				for (; this._queryQueue.length > 0;) {
					let query = this._queryQueue.shift();
					this.hasExecuted = !0;
					let queryError = query.submit(this.connection);
					queryError ? process.nextTick(() => {
						query.handleError(queryError, this.connection);
					}) : this._sentQueryQueue.push(query);
				}
				this.readyForQuery && !this._activeQuery && this._sentQueryQueue.length > 0 && (this._activeQuery = this._sentQueryQueue.shift(), this.readyForQuery = !1), !this._activeQuery && this._sentQueryQueue.length === 0 && this._queryQueue.length === 0 && this.hasExecuted && this.emit("drain");
			}
		}
		query(config, values, callback) {
			let query, result;
			if (config == null) throw TypeError("Client was passed a null or undefined query");
			if (typeof config.submit == "function") result = query = config, query.callback || (typeof values == "function" ? query.callback = values : callback && (query.callback = callback));
			else if (!(query = new Query(config, values, callback)).callback) result = new this._Promise((resolve, reject) => {
				query.callback = (err, res) => err ? reject(err) : resolve(res);
			}).catch((err) => {
				throw Error.captureStackTrace(err), err;
			});
			else if (typeof query.callback != "function") throw TypeError("callback is not a function");
			let readTimeout = config.query_timeout || this.connectionParameters.query_timeout;
			if (readTimeout) {
				let queryCallback = query.callback || (() => {}), readTimeoutTimer = setTimeout(() => {
					let error = Error("Query read timeout");
					process.nextTick(() => {
						query.handleError(error, this.connection);
					}), queryCallback(error), query.callback = () => {};
					let index = this._queryQueue.indexOf(query);
					if (index > -1) this._queryQueue.splice(index, 1);
					else if (this.pipeline) {
						this.connection.stream.destroy();
						return;
					}
					this._pulseQueryQueue();
				}, readTimeout);
				query.callback = (err, res) => {
					clearTimeout(readTimeoutTimer), queryCallback(err, res);
				};
			}
			if (this.binary && !query.binary && (query.binary = !0), query._result && !query._result._types && (query._result._types = this._types), this.pipeline) {
				let portalQuery = typeof config.submit == "function" && !(query instanceof Query) ? "Custom query classes such as pg-cursor and pg-query-stream are" : query.rows ? "The `rows` option is" : null;
				if (portalQuery) return process.nextTick(() => {
					query.handleError(Error(`${portalQuery} not supported in pipeline mode`), this.connection);
				}), result;
			}
			return this._queryable ? this._ending ? (process.nextTick(() => {
				query.handleError(Error("Client was closed and is not queryable"), this.connection);
			}), result) : (this._queryQueue.length > 0 && !this.pipeline && queryQueueLengthDeprecationNotice(), this._queryQueue.push(query), this._pulseQueryQueue(), result) : (process.nextTick(() => {
				query.handleError(Error("Client has encountered a connection error and is not queryable"), this.connection);
			}), result);
		}
		ref() {
			this.connection.ref();
		}
		unref() {
			this.connection.unref();
		}
		getTransactionStatus() {
			return this._txStatus;
		}
		end(cb) {
			if (this._ending = !0, !this.connection._connecting || this._ended) {
				if (cb) {
					cb();
					return;
				}
				return this._Promise.resolve();
			}
			if (this._queryable ? this.pipeline && (this._getActiveQuery() || this._sentQueryQueue.length > 0 || this._queryQueue.length > 0) ? this.once("drain", () => this.connection.end()) : this._getActiveQuery() ? this.connection.stream.destroy() : this.connection.end() : this.connection.stream.destroy(), cb) this.connection.once("end", cb);
			else return new this._Promise((resolve) => {
				this.connection.once("end", resolve);
			});
		}
		get queryQueue() {
			return queryQueueDeprecationNotice(), this._queryQueue;
		}
	};
	Client.Query = Query, module.exports = Client;
})), require_pg_pool = __commonJSMin(((exports, module) => {
	let EventEmitter = __require()("events").EventEmitter, NOOP = function() {}, removeWhere = (list, predicate) => {
		let i = list.findIndex(predicate);
		return i === -1 ? void 0 : list.splice(i, 1)[0];
	};
	var IdleItem = class {
		constructor(client, idleListener, timeoutId) {
			this.client = client, this.idleListener = idleListener, this.timeoutId = timeoutId;
		}
	}, PendingItem = class {
		constructor(callback) {
			this.callback = callback;
		}
	};
	function throwOnDoubleRelease() {
		throw Error("Release called on client which has already been released to the pool.");
	}
	function promisify(Promise, callback) {
		if (callback) return {
			callback,
			result: void 0
		};
		let rej, res;
		return {
			callback: function(err, client) {
				err ? rej(err) : res(client);
			},
			result: new Promise(function(resolve, reject) {
				res = resolve, rej = reject;
			}).catch((err) => {
				throw Error.captureStackTrace(err), err;
			})
		};
	}
	function makeIdleListener(pool, client) {
		return function idleListener(err) {
			err.client = client, client.removeListener("error", idleListener), client.on("error", () => {
				pool.log("additional client error after disconnection due to error", err);
			}), pool._remove(client), pool.emit("error", err, client);
		};
	}
	module.exports = class extends EventEmitter {
		constructor(options, Client) {
			super(), this.options = Object.assign({}, options), options != null && "password" in options && Object.defineProperty(this.options, "password", {
				configurable: !0,
				enumerable: !1,
				writable: !0,
				value: options.password
			}), options != null && options.ssl && options.ssl.key && Object.defineProperty(this.options.ssl, "key", { enumerable: !1 }), this.options.max = this.options.max || this.options.poolSize || 10, this.options.min = this.options.min || 0, this.options.maxUses = this.options.maxUses || 1e400, this.options.allowExitOnIdle = this.options.allowExitOnIdle || !1, this.options.maxLifetimeSeconds = this.options.maxLifetimeSeconds || 0, this.log = this.options.log || function() {}, this.Client = this.options.Client || Client || require_lib().Client, this.Promise = this.options.Promise || global.Promise, this.options.idleTimeoutMillis === void 0 && (this.options.idleTimeoutMillis = 1e4), this._clients = [], this._idle = [], this._expired = new WeakSet(), this._pendingQueue = [], this._endCallback = void 0, this.ending = !1, this.ended = !1;
		}
		_promiseTry(f) {
			let Promise = this.Promise;
			return typeof Promise.try == "function" ? Promise.try(f) : new Promise((resolve) => resolve(f()));
		}
		_isFull() {
			return this._clients.length >= this.options.max;
		}
		_isAboveMin() {
			return this._clients.length > this.options.min;
		}
		_pulseQueue() {
			if (this.log("pulse queue"), this.ended) {
				this.log("pulse queue ended");
				return;
			}
			if (this.ending) {
				this.log("pulse queue on ending"), this._idle.length && this._idle.slice().map((item) => {
					this._remove(item.client);
				}), this._clients.length || (this.ended = !0, this._endCallback());
				return;
			}
			if (!this._pendingQueue.length) {
				this.log("no queued requests");
				return;
			}
			if (!this._idle.length && this._isFull()) return;
			let pendingItem = this._pendingQueue.shift();
			if (this._idle.length) {
				let idleItem = this._idle.pop();
				clearTimeout(idleItem.timeoutId);
				let client = idleItem.client;
				client.ref && client.ref();
				let idleListener = idleItem.idleListener;
				return this._acquireClient(client, pendingItem, idleListener, !1);
			}
			if (!this._isFull()) return this.newClient(pendingItem);
			throw Error("unexpected condition");
		}
		_remove(client, callback) {
			let removed = removeWhere(this._idle, (item) => item.client === client);
			removed !== void 0 && clearTimeout(removed.timeoutId), this._clients = this._clients.filter((c) => c !== client);
			let context = this;
			client.end(() => {
				context.emit("remove", client), typeof callback == "function" && callback();
			});
		}
		connect(cb) {
			if (this.ending) {
				let err = Error("Cannot use a pool after calling end on the pool");
				return cb ? cb(err) : this.Promise.reject(err);
			}
			let response = promisify(this.Promise, cb), result = response.result;
			if (this._isFull() || this._idle.length) {
				if (this._idle.length && process.nextTick(() => this._pulseQueue()), !this.options.connectionTimeoutMillis) return this._pendingQueue.push(new PendingItem(response.callback)), result;
				let queueCallback = (err, res, done) => {
					clearTimeout(tid), response.callback(err, res, done);
				}, pendingItem = new PendingItem(queueCallback), tid = setTimeout(() => {
					removeWhere(this._pendingQueue, (i) => i.callback === queueCallback), pendingItem.timedOut = !0, response.callback(Error("timeout exceeded when trying to connect"));
				}, this.options.connectionTimeoutMillis);
				return tid.unref && tid.unref(), this._pendingQueue.push(pendingItem), result;
			}
			return this.newClient(new PendingItem(response.callback)), result;
		}
		newClient(pendingItem) {
			let client = new this.Client(this.options);
			this._clients.push(client);
			let idleListener = makeIdleListener(this, client);
			this.log("checking client timeout");
			let tid, timeoutHit = !1;
			this.options.connectionTimeoutMillis && (tid = setTimeout(() => {
				client.connection ? (this.log("ending client due to timeout"), timeoutHit = !0, client.connection.stream.destroy()) : client.isConnected() || (this.log("ending client due to timeout"), timeoutHit = !0, client.end());
			}, this.options.connectionTimeoutMillis)), this.log("connecting new client"), client.connect((err) => {
				if (tid && clearTimeout(tid), client.on("error", idleListener), err) this.log("client failed to connect", err), this._clients = this._clients.filter((c) => c !== client), timeoutHit && (err = Error("Connection terminated due to connection timeout", { cause: err })), this._pulseQueue(), pendingItem.timedOut || pendingItem.callback(err, void 0, NOOP);
				else {
					if (this.log("new client connected"), this.options.onConnect) {
						this._promiseTry(() => this.options.onConnect(client)).then(() => {
							this._afterConnect(client, pendingItem, idleListener);
						}, (hookErr) => {
							this._clients = this._clients.filter((c) => c !== client), client.end(() => {
								this._pulseQueue(), pendingItem.timedOut || pendingItem.callback(hookErr, void 0, NOOP);
							});
						});
						return;
					}
					return this._afterConnect(client, pendingItem, idleListener);
				}
			});
		}
		_afterConnect(client, pendingItem, idleListener) {
			if (this.options.maxLifetimeSeconds !== 0) {
				let maxLifetimeTimeout = setTimeout(() => {
					this.log("ending client due to expired lifetime"), this._expired.add(client), this._idle.findIndex((idleItem) => idleItem.client === client) !== -1 && this._acquireClient(client, new PendingItem((err, client, clientRelease) => clientRelease()), idleListener, !1);
				}, this.options.maxLifetimeSeconds * 1e3);
				maxLifetimeTimeout.unref(), client.once("end", () => clearTimeout(maxLifetimeTimeout));
			}
			return this._acquireClient(client, pendingItem, idleListener, !0);
		}
		_acquireClient(client, pendingItem, idleListener, isNew) {
			isNew && this.emit("connect", client), this.emit("acquire", client), client.release = this._releaseOnce(client, idleListener), client.removeListener("error", idleListener), pendingItem.timedOut ? isNew && this.options.verify ? this.options.verify(client, client.release) : client.release() : isNew && this.options.verify ? this.options.verify(client, (err) => {
				if (err) return client.release(err), pendingItem.callback(err, void 0, NOOP);
				pendingItem.callback(void 0, client, client.release);
			}) : pendingItem.callback(void 0, client, client.release);
		}
		_releaseOnce(client, idleListener) {
			let released = !1;
			return (err) => {
				released && throwOnDoubleRelease(), released = !0, this._release(client, idleListener, err);
			};
		}
		_release(client, idleListener, err) {
			if (client.on("error", idleListener), client._poolUseCount = (client._poolUseCount || 0) + 1, this.emit("release", err, client), err || this.ending || !client._queryable || client._ending || client._poolUseCount >= this.options.maxUses) return client._poolUseCount >= this.options.maxUses && this.log("remove expended client"), this._remove(client, this._pulseQueue.bind(this));
			if (this._expired.has(client)) return this.log("remove expired client"), this._expired.delete(client), this._remove(client, this._pulseQueue.bind(this));
			let tid;
			this.options.idleTimeoutMillis && this._isAboveMin() && (tid = setTimeout(() => {
				this._isAboveMin() && (this.log("remove idle client"), this._remove(client, this._pulseQueue.bind(this)));
			}, this.options.idleTimeoutMillis), this.options.allowExitOnIdle && tid.unref()), this.options.allowExitOnIdle && client.unref(), this._idle.push(new IdleItem(client, idleListener, tid)), this._pulseQueue();
		}
		query(text, values, cb) {
			if (typeof text == "function") {
				let response = promisify(this.Promise, text);
				return setImmediate(function() {
					return response.callback(Error("Passing a function as the first parameter to pool.query is not supported"));
				}), response.result;
			}
			typeof values == "function" && (cb = values, values = void 0);
			let response = promisify(this.Promise, cb);
			return cb = response.callback, this.connect((err, client) => {
				if (err) return cb(err);
				let clientReleased = !1, onError = (err) => {
					clientReleased || (clientReleased = !0, client.release(err), cb(err));
				};
				client.once("error", onError), this.log("dispatching query");
				try {
					client.query(text, values, (err, res) => {
						if (this.log("query dispatched"), client.removeListener("error", onError), !clientReleased) return clientReleased = !0, client.release(err), err ? cb(err) : cb(void 0, res);
					});
				} catch (err) {
					return client.release(err), cb(err);
				}
			}), response.result;
		}
		end(cb) {
			if (this.log("ending"), this.ending) {
				let err = Error("Called end on pool more than once");
				return cb ? cb(err) : this.Promise.reject(err);
			}
			this.ending = !0;
			let promised = promisify(this.Promise, cb);
			return this._endCallback = promised.callback, this._pulseQueue(), promised.result;
		}
		get waitingCount() {
			return this._pendingQueue.length;
		}
		get idleCount() {
			return this._idle.length;
		}
		get expiredCount() {
			return this._clients.reduce((acc, client) => acc + +!!this._expired.has(client), 0);
		}
		get totalCount() {
			return this._clients.length;
		}
	};
})), require_query = __commonJSMin(((exports, module) => {
	let EventEmitter = __require()("events").EventEmitter, util = __require()("util"), utils = require_utils$1(), NativeQuery = module.exports = function(config, values, callback) {
		EventEmitter.call(this), config = utils.normalizeQueryConfig(config, values, callback), this.text = config.text, this.values = config.values, this.name = config.name, this.queryMode = config.queryMode, this.callback = config.callback, this.state = "new", this._arrayMode = config.rowMode === "array", this._emitRowEvents = !1, this.on("newListener", function(event) {
			event === "row" && (this._emitRowEvents = !0);
		}.bind(this));
	};
	util.inherits(NativeQuery, EventEmitter);
	let errorFieldMap = {
		sqlState: "code",
		statementPosition: "position",
		messagePrimary: "message",
		messageDetail: "detail",
		messageHint: "hint",
		context: "where",
		schemaName: "schema",
		tableName: "table",
		columnName: "column",
		dataTypeName: "dataType",
		constraintName: "constraint",
		sourceFile: "file",
		sourceLine: "line",
		sourceFunction: "routine"
	};
	NativeQuery.prototype.handleError = function(err) {
		let fields = this.native && this.native.pq.resultErrorFields();
		if (fields) for (let key in fields) {
			let normalizedFieldName = errorFieldMap[key] || key;
			err[normalizedFieldName] = fields[key];
		}
		this.callback ? this.callback(err) : this.emit("error", err), this.state = "error";
	}, NativeQuery.prototype.then = function(onSuccess, onFailure) {
		return this._getPromise().then(onSuccess, onFailure);
	}, NativeQuery.prototype.catch = function(callback) {
		return this._getPromise().catch(callback);
	}, NativeQuery.prototype._getPromise = function() {
		return this._promise ||= new Promise(function(resolve, reject) {
			this._once("end", resolve), this._once("error", reject);
		}.bind(this)), this._promise;
	}, NativeQuery.prototype.submit = function(client) {
		this.state = "running";
		let self = this;
		this.native = client.native, client.native.arrayMode = this._arrayMode;
		let after = function(err, rows, results) {
			if (client.native.arrayMode = !1, setImmediate(function() {
				self.emit("_done");
			}), err) return self.handleError(err);
			self._emitRowEvents && (results.length > 1 ? rows.forEach((rowOfRows, i) => {
				rowOfRows.forEach((row) => {
					self.emit("row", row, results[i]);
				});
			}) : rows.forEach(function(row) {
				self.emit("row", row, results);
			})), self.state = "end", self.emit("end", results), self.callback && self.callback(null, results);
		};
		if (process.domain && (after = process.domain.bind(after)), this.name) {
			this.name.length > 63 && (console.error("Warning! Postgres only supports 63 characters for query names."), console.error("You supplied %s (%s)", this.name, this.name.length), console.error("This can cause conflicts and silent errors executing queries"));
			let values = (this.values || []).map(utils.prepareValue);
			if (client.namedQueries[this.name] !== void 0) {
				if (this.text && client.namedQueries[this.name] !== this.text) {
					let err = Error(`Prepared statements must be unique - '${this.name}' was used for a different statement`);
					return after(err);
				}
				return client.native.execute(this.name, values, after);
			}
			return client.native.prepare(this.name, this.text, values.length, function(err) {
				return err ? after(err) : (client.namedQueries[self.name] = self.text, self.native.execute(self.name, values, after));
			});
		}
		if (this.values) {
			if (!Array.isArray(this.values)) return after(Error("Query values must be an array"));
			let vals = this.values.map(utils.prepareValue);
			client.native.query(this.text, vals, after);
		} else this.queryMode === "extended" ? client.native.query(this.text, [], after) : client.native.query(this.text, after);
	};
})), require_client = __commonJSMin(((exports, module) => {
	let nodeUtils = __require()("util");
	var Native;
	try {
		Native = __require()("pg-native");
	} catch (e) {
		throw e;
	}
	let TypeOverrides = require_type_overrides(), EventEmitter = __require()("events").EventEmitter, util = __require()("util"), ConnectionParameters = require_connection_parameters(), NativeQuery = require_query(), queryQueueLengthDeprecationNotice = nodeUtils.deprecate(() => {}, "Calling client.query() when the client is already executing a query is deprecated and will be removed in pg@9.0. Use async/await or an external async flow control mechanism instead."), Client = module.exports = function(config) {
		EventEmitter.call(this), config ||= {}, this._Promise = config.Promise || global.Promise, this._types = new TypeOverrides(config.types), this.native = new Native({ types: this._types }), this._queryQueue = [], this._ending = !1, this._connecting = !1, this._connected = !1, this._queryable = !0, this.pipeline = !!config.pipeline, this._pipelineInFlight = !1;
		let cp = this.connectionParameters = new ConnectionParameters(config);
		config.nativeConnectionString && (cp.nativeConnectionString = config.nativeConnectionString), this.user = cp.user, Object.defineProperty(this, "password", {
			configurable: !0,
			enumerable: !1,
			writable: !0,
			value: cp.password
		}), this.database = cp.database, this.host = cp.host, this.port = cp.port, this.namedQueries = {};
	};
	Client.Query = NativeQuery, util.inherits(Client, EventEmitter), Client.prototype._errorAllQueries = function(err) {
		let enqueueError = (query) => {
			process.nextTick(() => {
				query.native = this.native, query.handleError(err);
			});
		};
		this._hasActiveQuery() && (enqueueError(this._activeQuery), this._activeQuery = null), this._queryQueue.forEach(enqueueError), this._queryQueue.length = 0;
	}, Client.prototype._connect = function(cb) {
		let self = this;
		this._connecting ? process.nextTick(() => cb(Error("Client has already been connected. You cannot reuse a client."))) : (this._connecting = !0, this.connectionParameters.getLibpqConnectionString(function(err, conString) {
			if (self.connectionParameters.nativeConnectionString && (conString = self.connectionParameters.nativeConnectionString), err) return cb(err);
			self.native.connect(conString, function(err) {
				if (err) return self.native.end(), cb(err);
				self._connected = !0, self.native.on("error", function(err) {
					self._queryable = !1, self._errorAllQueries(err), self.emit("error", err);
				}), self.native.on("notification", function(msg) {
					self.emit("notification", {
						channel: msg.relname,
						payload: msg.extra
					});
				}), self.emit("connect"), self._pulseQueryQueue(!0), cb(null, this);
			});
		}));
	}, Client.prototype.connect = function(callback) {
		if (callback) this._connect(callback);
		else return new this._Promise((resolve, reject) => {
			this._connect((error) => {
				error ? reject(error) : resolve(this);
			});
		});
	}, Client.prototype.query = function(config, values, callback) {
		let query, result, readTimeout, readTimeoutTimer, queryCallback;
		if (config == null) throw TypeError("Client was passed a null or undefined query");
		if (typeof config.submit == "function") readTimeout = config.query_timeout || this.connectionParameters.query_timeout, result = query = config, typeof values == "function" && (config.callback = values);
		else if (readTimeout = config.query_timeout || this.connectionParameters.query_timeout, !(query = new NativeQuery(config, values, callback)).callback) {
			let resolveOut, rejectOut;
			result = new this._Promise((resolve, reject) => {
				resolveOut = resolve, rejectOut = reject;
			}).catch((err) => {
				throw Error.captureStackTrace(err), err;
			}), query.callback = (err, res) => err ? rejectOut(err) : resolveOut(res);
		}
		return readTimeout && (queryCallback = query.callback || (() => {}), readTimeoutTimer = setTimeout(() => {
			let error = Error("Query read timeout");
			process.nextTick(() => {
				query.handleError(error, this.connection);
			}), queryCallback(error), query.callback = () => {};
			let index = this._queryQueue.indexOf(query);
			index > -1 && this._queryQueue.splice(index, 1), this._pulseQueryQueue();
		}, readTimeout), query.callback = (err, res) => {
			clearTimeout(readTimeoutTimer), queryCallback(err, res);
		}), this._queryable ? this._ending ? (query.native = this.native, process.nextTick(() => {
			query.handleError(Error("Client was closed and is not queryable"));
		}), result) : (this._queryQueue.length > 0 && !this.pipeline && queryQueueLengthDeprecationNotice(), this._queryQueue.push(query), this._pulseQueryQueue(), result) : (query.native = this.native, process.nextTick(() => {
			query.handleError(Error("Client has encountered a connection error and is not queryable"));
		}), result);
	}, Client.prototype.end = function(cb) {
		let self = this, result;
		this._ending = !0, this._connecting && !this._connected && this.once("connect", () => {
			this.end(() => {});
		}), cb || (result = new this._Promise(function(resolve, reject) {
			cb = (err) => err ? reject(err) : resolve();
		}));
		let doEnd = function() {
			self.native.end(function() {
				self._connected = !1, self._errorAllQueries(Error("Connection terminated")), process.nextTick(() => {
					self.emit("end"), cb && cb();
				});
			});
		};
		return this.pipeline && (this._pipelineInFlight || this._queryQueue.length > 0) ? this.once("drain", doEnd) : doEnd(), result;
	}, Client.prototype._hasActiveQuery = function() {
		return this._activeQuery && this._activeQuery.state !== "error" && this._activeQuery.state !== "end";
	}, Client.prototype._pulseQueryQueue = function(initialConnection) {
		if (!this._connected) return;
		if (this.pipeline && !initialConnection) return this._pulsePipelinedQueryQueue();
		if (this._hasActiveQuery()) return;
		let query = this._queryQueue.shift();
		if (!query) {
			initialConnection || this.emit("drain");
			return;
		}
		this._activeQuery = query, query.submit(this);
		let self = this;
		query.once("_done", function() {
			self._pulseQueryQueue();
		});
	}, Client.prototype._pulsePipelinedQueryQueue = function() {
		if (!this._connected || this._pipelineInFlight) return;
		if (this._queryQueue.length === 0) {
			this.hasExecuted && this.emit("drain");
			return;
		}
		this._pipelineInFlight = !0;
		let self = this, queries = [], nativeQueries = [], utils = require_utils$1();
		for (; this._queryQueue.length > 0;) {
			let query = this._queryQueue.shift();
			this.hasExecuted = !0, nativeQueries.push(query);
			let values = query.values ? query.values.map(utils.prepareValue) : null, pipelineEntry = {
				text: query.text,
				name: query.name,
				arrayMode: query._arrayMode
			};
			values && (pipelineEntry.values = values), query.name && this.namedQueries[query.name] && (pipelineEntry._alreadyPrepared = !0), queries.push(pipelineEntry);
		}
		this.native.pipeline(queries, function(err, results) {
			if (self._pipelineInFlight = !1, err) {
				self._connected = !1, self._queryable = !1;
				for (let i = 0; i < nativeQueries.length; i++) {
					let q = nativeQueries[i];
					q.native = self.native, q.handleError(err);
				}
				self._errorAllQueries(err), self.emit("error", err), self.emit("end");
			} else {
				for (let i = 0; i < nativeQueries.length; i++) {
					let q = nativeQueries[i], r = results[i];
					q.native = self.native, r.err ? q.handleError(r.err) : (q.name && (self.namedQueries[q.name] = q.text), q.state = "end", q.emit("end", r.result), q.callback && q.callback(null, r.result)), setImmediate(function() {
						q.emit("_done");
					});
				}
				self._pulsePipelinedQueryQueue();
			}
		});
	}, Client.prototype.cancel = function(query) {
		this._activeQuery === query ? this.native.cancel(function() {}) : this._queryQueue.indexOf(query) !== -1 && this._queryQueue.splice(this._queryQueue.indexOf(query), 1);
	}, Client.prototype.ref = function() {}, Client.prototype.unref = function() {}, Client.prototype.setTypeParser = function(oid, format, parseFn) {
		return this._types.setTypeParser(oid, format, parseFn);
	}, Client.prototype.getTypeParser = function(oid, format) {
		return this._types.getTypeParser(oid, format);
	}, Client.prototype.isConnected = function() {
		return this._connected;
	}, Client.prototype.getTransactionStatus = function() {
		return this.native.getTransactionStatus();
	};
})), require_native = __commonJSMin(((exports, module) => {
	module.exports = require_client();
})), require_lib = __commonJSMin(((exports, module) => {
	let Client = require_client$1(), defaults = require_defaults(), Connection = require_connection(), Result = require_result(), utils = require_utils$1(), Pool = require_pg_pool(), TypeOverrides = require_type_overrides(), { DatabaseError } = require_dist(), { escapeIdentifier, escapeLiteral } = require_utils$1(), poolFactory = (Client) => class extends Pool {
		constructor(options) {
			super(options, Client);
		}
	}, PG = function(clientConstructor) {
		this.defaults = defaults, this.Client = clientConstructor, this.Query = this.Client.Query, this.Pool = poolFactory(this.Client), this._pools = [], this.Connection = Connection, this.types = require_pg_types(), this.DatabaseError = DatabaseError, this.TypeOverrides = TypeOverrides, this.escapeIdentifier = escapeIdentifier, this.escapeLiteral = escapeLiteral, this.Result = Result, this.utils = utils;
	}, clientConstructor = Client, forceNative = !1;
	try {
		forceNative = !!process.env.NODE_PG_FORCE_NATIVE;
	} catch {}
	forceNative && (clientConstructor = require_native()), module.exports = new PG(clientConstructor), Object.defineProperty(module.exports, "native", {
		configurable: !0,
		enumerable: !1,
		get() {
			let native = null;
			try {
				native = new PG(require_native());
			} catch (err) {
				if (err.code !== "MODULE_NOT_FOUND") throw err;
			}
			return Object.defineProperty(module.exports, "native", { value: native }), native;
		}
	});
})), import_lib = __toESM(require_lib(), 1);
import_lib.default.Client, import_lib.default.Pool, import_lib.default.Connection, import_lib.default.types, import_lib.default.Query, import_lib.default.DatabaseError, import_lib.default.escapeIdentifier, import_lib.default.escapeLiteral, import_lib.default.Result, import_lib.default.TypeOverrides, import_lib.default.defaults;
var esm_default = import_lib.default;
// src/kinds/services/postgres/tls.ts
const MODES = [
	"disable",
	"allow",
	"prefer",
	"require",
	"verify-ca",
	"verify-full"
], tlsParameter = /^(ssl\w*|channel_binding|gssencmode|require_auth|uselibpqcompat)$/;
function setting(url, key) {
	return url.searchParams.get(key) || process.env[`PG${key.toUpperCase()}`] || void 0;
}
function sslMode(url) {
	let ssl = url.searchParams.get("ssl"), byFlag = ssl === null ? void 0 : /^(0|false)$/.test(ssl) ? "disable" : "require", bySystem = setting(url, "sslrootcert") === "system" ? "verify-full" : void 0, written = url.searchParams.get("sslmode") || byFlag || setting(url, "sslmode") || bySystem || "prefer", mode = MODES.find((each) => each === written.replace("no-verify", "require"));
	if (mode) return mode;
	throw Error(`sslmode is "${written}", and must be one of ${MODES.join(", ")}`);
}
function demandsTls(url) {
	return /^(require|verify)/.test(sslMode(url));
}
function tlsChoices(url) {
	let mode = sslMode(url);
	if (mode === "disable") return [!1];
	let read = (key) => {
		let path = setting(url, key);
		if (path && path !== "system") {
			if (!existsSync(path)) throw Error(`${key} names ${path}, which does not exist`);
			return readFileSync(path);
		}
	}, own = {
		cert: read("sslcert"),
		key: read("sslkey"),
		passphrase: setting(url, "sslpassword")
	}, unverified = {
		...own,
		rejectUnauthorized: !1
	};
	if (mode === "allow") return [!1, unverified];
	if (mode === "prefer") return [unverified, !1];
	let usual = join(homedir(), ".postgresql/root.crt"), ca = mode !== "require" && !setting(url, "sslrootcert") && existsSync(usual) ? readFileSync(usual) : read("sslrootcert");
	return mode === "require" && !ca ? [unverified] : [{
		...own,
		ca,
		...ca && mode !== "verify-full" && { checkServerIdentity: () => void 0 }
	}];
}
// src/kinds/services/postgres/client.ts
const identifier = esm_default.escapeIdentifier, literal = esm_default.escapeLiteral;
function withoutParameters(url, names) {
	let copy = new URL(url);
	for (let key of url.searchParams.keys()) names.test(key) && copy.searchParams.delete(key);
	return copy;
}
async function connect(url, queryTimeout = 12e4) {
	let connectionString = withoutParameters(url, tlsParameter).href, choices = hostOf(url).startsWith("/") ? [!1] : tlsChoices(url), refusal;
	for (let ssl of choices) {
		let client = new esm_default.Client({
			connectionString,
			ssl,
			connectionTimeoutMillis: 15e3,
			query_timeout: queryTimeout
		});
		client.on("error", () => {});
		try {
			return await client.connect(), client;
		} catch (error) {
			if (await client.end().catch(() => {}), refusal = error, codeOf(error) !== "28000" && !/SSL|TLS/.test(messageOf(error))) break;
		}
	}
	throw refusal;
}
async function query(url, ...statements) {
	let client = await connect(new URL(url));
	try {
		let value;
		for (let text of statements) value = [await client.query({
			text,
			rowMode: "array"
		})].flat().at(-1)?.rows[0]?.[0];
		return value;
	} finally {
		await client.end().catch(() => {});
	}
}
function hostOf({ searchParams, hostname }) {
	return (searchParams.get("host") ?? decodeURIComponent(hostname).replace(/^\[|\]$/g, "")) || process.env.PGHOST || "localhost";
}
function serverOf(url) {
	let { host, searchParams } = new URL(url);
	return searchParams.get("host") ?? host;
}
function isPermanent(error) {
	return /^(28|3D)|CERT|SIGNATURE/.test(codeOf(error) ?? "") || messageOf(error).includes("does not support SSL");
}
function awaitServer(url, timeout, signal, check) {
	let last = "no answer", refuse = (why) => new Halt("unavailable", `PostgreSQL at ${serverOf(url)} ${why}: ${last}`);
	return until({
		timeout,
		signal,
		expired: () => refuse(`was not ready within ${formatDuration(timeout)}`)
	}, async () => {
		await check?.();
		let settled = new URL(url), client;
		try {
			return await (client = await connect(settled)).query("SELECT true"), client.ssl ? demandsTls(settled) || settled.searchParams.set("sslmode", "prefer") : settled.searchParams.set("sslmode", "disable"), settled.href;
		} catch (error) {
			if (last = messageOf(error), isPermanent(error)) throw refuse("refused the URL");
			return;
		} finally {
			await client?.end().catch(() => {});
		}
	});
}
// src/kinds/services/postgres/database.ts
const record = object({
	server: string(),
	name: string().regex(/^worldgate_[0-9a-f]{16}$/)
});
function endSessions(name) {
	return `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = ${literal(name)}
    AND usesysid IS NOT NULL AND (usename ~ '^worldgate_' OR current_setting('is_superuser')::bool)`;
}
function disconnect(adminUrl, name) {
	return query(adminUrl, endSessions(name));
}
async function dropDatabase(adminUrl, name) {
	let statement = `DROP DATABASE IF EXISTS ${identifier(name)}`;
	await query(adminUrl, `${statement} WITH (FORCE)`).catch(async (error) => {
		if (codeOf(error) !== "42501" && codeOf(error) !== "42601") throw error;
		await disconnect(adminUrl, name), await query(adminUrl, statement).catch((inUse) => {
			throw codeOf(inUse) === "55006" ? Error(`${messageOf(inUse)}. If a pooler keeps that session open, set WORLDGATE_POSTGRES_URL to the server's direct address`) : inUse;
		});
	});
}
async function dropRole(adminUrl, name) {
	let owned = await query(adminUrl, `SELECT ARRAY(SELECT datname::text FROM pg_database WHERE datdba = r.oid OR datname = rolname AND rolname ~ '^worldgate_')
     FROM pg_roles r WHERE rolname = ${literal(name)}`);
	if (!Array.isArray(owned)) return;
	for (let database of owned) await dropDatabase(adminUrl, database);
	let statement = `DROP ROLE ${identifier(name)}`;
	await query(adminUrl, statement).catch((error) => {
		if (codeOf(error) !== "2BP01") throw error;
		return query(adminUrl, `DROP OWNED BY ${identifier(name)}`, statement);
	});
}
async function releaseDatabase({ data }, host) {
	let { server, name } = record.parse(data), url = host.WORLDGATE_POSTGRES_URL;
	if (!url || serverOf(url) !== server) throw Error(`set WORLDGATE_POSTGRES_URL to the server at ${server}`);
	await dropRole(url, name);
}
async function createWithLocale(adminUrl, statement, locale) {
	let version = Number(await query(adminUrl, "SELECT current_setting('server_version_num')::int / 10000")), refusal;
	for (let clause of localeClauses(locale, version)) try {
		await query(adminUrl, `${statement} ENCODING 'UTF8' ${clause}`);
		return;
	} catch (error) {
		if (codeOf(error) === "42501") throw error;
		refusal ??= error;
	}
	throw Error(`${messageOf(refusal)}. Choose a "locale" that the server has`);
}
async function copy(adminUrl, from, statement) {
	let allow = (open) => `ALTER DATABASE ${from} ALLOW_CONNECTIONS ${open}`;
	await query(adminUrl, allow(!1), endSessions(from), statement).finally(() => query(adminUrl, allow(!0)));
}
const newName = () => `worldgate_${randomBytes(8).toString("hex")}`;
function reserveDatabase(scope, server, { superuser, locale }) {
	let role = newName(), password = randomBytes(16).toString("hex");
	scope.secret(password);
	let hasRole = !1, ended = !1, turn = new Semaphore(1), inTurn = (work) => turn.acquire().then((release) => work().finally(release)), dropAll = () => inTurn(async () => {
		hasRole && await dropRole(server.url, role), hasRole = !1;
	});
	if (server.lasting) {
		let data = {
			server: serverOf(server.url),
			name: role
		};
		scope.track({
			kind: "postgres.database",
			label: `database ${role}`,
			data
		}, () => (ended = !0, dropAll()));
	}
	let make = async (name, template) => {
		if (ended) return;
		if (!hasRole) {
			hasRole = !0;
			let rights = server.disposable && superuser ? "SUPERUSER CREATEDB CREATEROLE" : "";
			await query(server.url, `CREATE ROLE ${role} LOGIN ${rights} PASSWORD ${literal(password)}${template ? ` IN ROLE ${template.role}` : ""}`, `GRANT ${role} TO CURRENT_USER`);
		}
		let statement = `CREATE DATABASE ${name} OWNER ${role} TEMPLATE ${template?.name ?? "template0"}`;
		template?.role === role ? await copy(server.url, template.name, statement) : await (locale && !template ? createWithLocale(server.url, statement, locale) : query(server.url, statement));
		let rest = [...server.disposable ? [] : [`REVOKE ALL ON DATABASE ${name} FROM PUBLIC`], ...template?.role === role ? [function(from, to) {
			return `DO $$ DECLARE each record; BEGIN
    FOR each IN SELECT setrole, unnest(setconfig) AS setting FROM pg_db_role_setting
      JOIN pg_database d ON d.oid = setdatabase WHERE datname = '${from}' LOOP
      DECLARE name text := split_part(each.setting, '=', 1); former text := current_setting(name, true); BEGIN
        PERFORM set_config(name, substr(each.setting, length(name) + 2), true);
        EXECUTE format('ALTER %s DATABASE ${to} SET %s FROM CURRENT',
          CASE WHEN each.setrole <> 0 THEN 'ROLE ' || each.setrole::regrole || ' IN' END, name);
        PERFORM set_config(name, former, true);
      END;
    END LOOP;
    FOR each IN SELECT (aclexplode(datacl)).* FROM pg_database WHERE datname = '${from}' LOOP
      EXECUTE format('GRANT %s ON DATABASE ${to} TO %s', each.privilege_type,
        CASE each.grantee WHEN 0 THEN 'PUBLIC' ELSE each.grantee::regrole::text END);
    END LOOP;
  END $$`;
		}(template.name, name)] : []];
		rest.length && await query(server.url, ...rest);
	}, refuse = (error) => {
		let needs = server.disposable && superuser ? "to be a superuser" : "CREATEDB and CREATEROLE", advice = codeOf(error) === "42501" ? `. The user in WORLDGATE_POSTGRES_URL needs ${needs}` : "";
		throw new Halt("unavailable", `PostgreSQL would not make a database: ${messageOf(error)}${advice}`);
	}, named = (name) => {
		let url = new URL(server.url);
		url.pathname = `/${name}`, url.searchParams.delete("dbname");
		let adminUrl = url.href;
		for (let key of ["user", "password"]) url.searchParams.delete(key);
		return url.hostname ? Object.assign(url, {
			username: role,
			password
		}) : url.search += `&user=${role}&password=${password}`, {
			name,
			role,
			url: url.href,
			adminUrl,
			create: (template) => inTurn(() => make(name, template).catch(refuse)),
			drop: () => inTurn(() => dropDatabase(server.url, name)),
			dropRole: dropAll,
			sibling: () => named(newName())
		};
	};
	return named(role);
}
// src/kinds/services/postgres/instance.ts
function asPostgres(service) {
	return service && "recorder" in service ? service : void 0;
}
function int32(value) {
	let bytes = Buffer.alloc(4);
	return bytes.writeInt32BE(value), bytes;
}
function encode(type, ...parts) {
	let body = parts.map((part) => typeof part == "string" ? Buffer.from(part) : part);
	return Buffer.concat([
		Buffer.from(type),
		int32(body.reduce((size, { length }) => size + length, 4)),
		...body
	]);
}
function strings(body, most = 1e400) {
	let found = [];
	for (let at = 0, end = body.indexOf(0); end >= 0 && found.length < most; at = end + 1, end = body.indexOf(0, at)) found.push(body.toString("utf8", at, end));
	return found;
}
function readBytes(socket, size) {
	return new Promise((resolve, reject) => {
		let attempt = () => {
			let bytes = size ? socket.read(size) : Buffer.alloc(0);
			(bytes || socket.destroyed) && (socket.off("readable", attempt).off("close", attempt), bytes?.length === size ? resolve(bytes) : reject(Error("the connection closed")));
		};
		socket.on("readable", attempt).on("close", attempt), attempt();
	});
}
async function readFrame(socket) {
	let header = await readBytes(socket, 5);
	return {
		type: header.toString("latin1", 0, 1),
		body: await readBytes(socket, header.readUInt32BE(1) - 4)
	};
}
function values(body, from = 0) {
	let at = from + 2;
	return Array.from({ length: body.readUInt16BE(from) }, () => {
		let size = body.readInt32BE(at);
		return at += 4 + Math.max(0, size), size < 0 ? null : body.subarray(at - size, at);
	});
}
function frameReader(wants) {
	let header = Buffer.alloc(5), filled = 0, missing = 0, parts = [], type = "", wanted = !1;
	return (chunk) => {
		let frames = [];
		for (let at = 0; at < chunk.length;) {
			if (filled < 5) {
				if (header[filled++] = chunk[at++] ?? 0, filled < 5) continue;
				missing = Math.max(0, header.readUInt32BE(1) - 4), type = String.fromCharCode(header[0] ?? 0), wanted = wants(type, missing);
			}
			let size = Math.min(missing, chunk.length - at);
			if (wanted && parts.push(chunk.subarray(at, at + size)), at += size, missing -= size) break;
			filled = 0, wanted && (frames.push({
				type,
				body: parts.length === 1 && parts[0] ? parts[0] : Buffer.concat(parts)
			}), parts = []);
		}
		return frames;
	};
}
// src/kinds/services/postgres/sql/kinds.ts
const kinds = [
	["begin", /^(begin|start transaction)\b/],
	["undo", /^rollback (work |transaction )?to\b/],
	["outside", /^((create|drop) database|alter system|\w+ (tablespace|subscription)|\w+ prepared|prepare transaction|listen|checkpoint)\b/],
	["commit", /^(commit|end)\b/],
	["rollback", /^(rollback|abort)\b/],
	["setting", /^(set (?!local|transaction|constraints)|reset|discard|prepare|deallocate|create (\w+ )?temp|select (pg_catalog\.)?set_config\(.*false\)$)/],
	["cleanup", /^(truncate|delete from \S+$|alter sequence .* restart|alter table .* (dis|en)able trigger|select (pg_catalog\.)?setval\()/],
	["definition", /^(create|alter|drop|grant|revoke|comment|reindex|cluster|vacuum|reassign|security label)\b/]
];
function kindOf(shape) {
	return kinds.find(([, pattern]) => pattern.test(shape))?.[0] ?? "query";
}
const name = String.raw`(?:(?:"[^"]+"|[\w$]+)\.)?("[^"]+"|[\w$]+)`, write = new RegExp(String.raw`\b(?:(?:insert|merge) into|(?<!(?:do|for|key|on) )update|copy) (?:only )?${name}`, "g"), removal = new RegExp(String.raw`\bdelete from (?:only )?${name}`, "g"), creation = RegExp(`^create (?:unlogged )?table (?:if not exists )?${name}`, "g"), update = new RegExp(String.raw`\b(?<!(?:do|for|key|on) )update (?:only )?${name}`, "g"), tables = (shape, pattern) => [...shape.matchAll(pattern)].map(([, table = ""]) => table.replaceAll("\"", "")), tablesWritten = (shape) => tables(shape, write), tablesUpdated = (shape) => tables(shape, update), tablesDeletedFrom = (shape) => tables(shape, removal), tablesCreated = (shape) => tables(shape, creation), isCall = (shape) => /^(call |select (\* from )?[\w."]+ ?\((?!.*\bfrom\b))/.test(shape);
function columnsOverwritten(shape) {
	return !shape.startsWith("update ") || /\bwhere\b/.test(shape) ? [] : tables(shape, /(?:\bset |, ?)("[^"]+"|\w+) ?= ?(?:\?|\$\d+|true|false|default)(?:::\w+)?(?=,|$)/g);
}
function wordsIn(shape) {
	let words = shape.replace(new RegExp(String.raw`\breferences ${name}`, "g"), "").match(/"[^"]+"|[\w$\x80-\uffff]+/g);
	return new Set(words?.map((word) => word.replaceAll("\"", "")));
}
const bookkeeping = /^_*((schema|django|knex|drizzle|prisma|pg|kysely|mikro_orm|sqlx|diesel_schema|seaql|payload|doctrine)_?)?migrations?(_lock|_versions)?$|^(alembic_version|ar_internal_metadata|atlas_schema_revisions|databasechangelog(lock)?|flyway_schema_history|goose_db_version|schema_?versions?|sequelizemeta|__efmigrationshistory)$/i, ownName = /worldgate_[0-9a-f]{16}/g, uuid = /[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12}/g, timestamp = /\d{4}-\d\d-\d\d[ T]\d\d:\d\d[\d:.]*/g, token = new RegExp([
	/(?<comment>--[^\n]*|\/\*[\s\S]*?(?:\*\/|$))/,
	/(?<constant>[eE]'(?:[^'\\]+|\\[\s\S]|'')*'?|'(?:[^']+|'')*'?|\$(?<tag>[A-Za-z_]\w*|)\$[\s\S]*?(?:\$\k<tag>\$|$)|\d[\d.]*)/,
	/(?<word>"(?:[^"]+|"")*"?|[A-Za-z_\x80-\uffff][\w$\x80-\uffff]*|\$\d+)/,
	/[;()]/
].map(({ source }) => source).join("|"), "g");
function shapeOf(sql) {
	return sql.replace(token, (text, comment, constant) => comment ? " " : constant ? "?" : text[0] === "\"" ? text : text.toLowerCase()).replace(/\s+/g, " ").replace(/[; ]+$|^ /g, "");
}
function statementsIn(sql) {
	let found = [], start = 0, depth = 0, blocks = 0, previous = "";
	for (let { 0: text, index, groups } of sql.matchAll(token)) {
		if (groups?.comment) continue;
		let word = groups?.word?.toLowerCase() ?? text;
		if (word === "(") depth++;
		else if (word === ")") depth--;
		else if (blocks ? word === "case" : word === "atomic" && previous === "begin") blocks++;
		else if (blocks && word === "end") blocks--;
		else if (word === ";" && depth <= 0 && !blocks) {
			previous && found.push(sql.slice(start, index).trim()), [start, previous] = [index + 1, ""];
			continue;
		}
		previous = word;
	}
	return previous ? [...found, sql.slice(start).trim()] : found;
}
function withoutLayout(sql) {
	return sql.replace(token, (text, comment, _, tag) => comment ? " " : tag === void 0 ? text : ` ${withoutLayout(text.slice(tag.length + 2, -tag.length - 2))} `).replace(/\s+/g, " ").replace(/ ?([(),;=]) ?/g, "$1").replace(/[; ]+$|^ /g, "");
}
function shapesWithin(sql) {
	let shape = shapeOf(sql);
	return shape.startsWith("do ") ? statementsIn(withoutLayout(sql)).map(shapeOf) : [shape];
}
function constantsIn(sql) {
	return [...sql.matchAll(token)].flatMap(({ groups }) => groups?.constant?.replace(/^e?'|'$/gi, "") ?? []);
}
// src/kinds/services/postgres/recording/digest.ts
const aboutCatalog = /^\(?(select|with)\b.*\b(pg_\w+|information_schema)\b/, measured = /\b(\d{1,6}|\d{13})\b/g;
function essenceOf({ text, parameters = [], input }) {
	let shape = shapeOf(text);
	if (aboutCatalog.test(shape) && !tablesWritten(shape).length) return "";
	let isHistory = tablesWritten(shape).some((table) => bookkeeping.test(table)), values = [...parameters, ...input ? [input] : []].map((value) => value instanceof Uint8Array ? isHistory && value.length === 8 ? "" : Buffer.from(value).toString() : value), steady = [withoutLayout(text), ...values].join("\0").replace(ownName, "").replace(uuid, "").replace(timestamp, (time) => function(time) {
		return Math.abs(Date.parse(time) - Date.now()) < 972e5;
	}(time) ? "" : time);
	return `${isHistory ? steady.replace(measured, "") : steady}
`;
}
// src/kinds/services/postgres/recording/recorder.ts
const MOST_DATA = 8 * MiB, MOST_SUITES = 12 * MiB, MOST_SAMPLES = 2 * MiB;
function idsIn(value) {
	if (typeof value == "string") return value.match(uuid) ?? [];
	if (!value) return [];
	let bytes = Buffer.from(value.buffer, value.byteOffset, value.length), text = bytes.toString("latin1");
	return bytes.length !== 16 || /^[ -~]*$/.test(text) ? idsIn(text) : [bytes.toString("hex").replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-")];
}
function testAt(at, cases = []) {
	let running = cases.length === 1 ? cases : cases.filter(({ start = NaN, seconds = 0 }) => start <= at && at <= start + seconds * 1e3);
	return running.length === 1 ? running[0]?.name : void 0;
}
var Recorder = class {
	#origin;
	#digest = createHash("sha256");
	#lists = {
		migration: [],
		seed: [],
		suites: []
	};
	#texts = new Map();
	#sessions = new WeakMap();
	#ids = new Set();
	#sampled = new Set();
	#dataSize = 0;
	#suitesSize = 0;
	#leftOut = 0;
	#resets = 0;
	#tested = !1;
	#stale = !1;
	constructor(origin) {
		this.#origin = origin;
	}
	hear(event) {
		if (event.kind !== "statement" || event.source !== "postgres" || !event.session) return;
		let { activity, session } = event;
		if (activity === "setup" || session.settings.replication) return;
		let makesData = activity === "build" || activity === "migrate" || activity === "seed";
		activity === "build" && /^(select|show)\b(?!.*\b(into|setval|set_config)\b)/.test(shapeOf(event.text)) || (makesData && (this.#tested || this.#origin) ? this.#stale = this.#tested : makesData ? this.#addData(event, session) : (this.#stale && this.#resets++, this.#stale = !1, this.#tested ||= activity === "suite", this.#addSuite(event, session, this.#resets), this.#origin && this.#origin.#addSuite(event, session, this.#resets)));
	}
	#addData(event, session) {
		let isSeed = event.activity === "seed";
		isSeed || this.#digest.update(essenceOf(event)), this.#dataSize += event.cut ? MOST_DATA : this.#sizeOf(event), this.#dataSize < MOST_DATA && this.#lists[isSeed ? "seed" : "migration"].push(this.#kept(event, session, 0));
	}
	#addSuite(event, session, resets) {
		let size = this.#sizeOf(event), alone = this.#suitesSize >= MOST_SUITES, fits = size < MOST_SAMPLES && this.#suitesSize + size < MOST_SUITES + MOST_SAMPLES, shape = fits && alone ? shapeOf(event.text) : "";
		if (!fits || this.#sampled.has(shape)) return void this.#leftOut++;
		alone && this.#sampled.add(shape), this.#suitesSize += size, this.#lists.suites.push({
			...this.#kept(event, session, resets),
			alone: alone || void 0
		});
	}
	#sizeOf({ text, parameters = [], input }) {
		let own = 100 + (this.#texts.has(text) ? 0 : text.length) + (input?.length ?? 0);
		return parameters.reduce((size, value) => size + 8 + (value?.length ?? 0), own);
	}
	#kept(event, from, resets) {
		let { parameters, types, input, name, error, at, suite, by } = event, text = this.#texts.get(event.text) ?? event.text;
		this.#texts.set(text, text);
		let session = this.#sessions.get(from) ?? {
			...from,
			database: resets ? `${from.database} ${resets}` : from.database,
			own: from.database.replace(ownName, "") === "",
			ofApp: by === "app"
		};
		return this.#sessions.set(from, session), {
			session,
			text,
			parameters,
			types,
			input,
			name,
			failed: error !== void 0 || void 0,
			made: this.#idsMade(event),
			at,
			suite
		};
	}
	#idsMade({ text, parameters = [], rows = [] }) {
		let isNew = (id) => this.#ids.size < 2e5 && this.#ids.size < this.#ids.add(id).size;
		for (let id of [text, ...parameters].flatMap(idsIn)) isNew(id);
		let made = rows.flatMap((row, r) => values(Buffer.from(row.buffer, row.byteOffset, row.length)).flatMap((value, c) => idsIn(value).flatMap((id, nth) => isNew(id) ? [[
			id,
			r,
			c,
			nth
		]] : [])));
		return made.length ? made : void 0;
	}
	recording(results = []) {
		let { migration, seed, suites } = this.#lists, timed = (cases) => cases.length > 1 ? cases.filter(({ start }) => start) : cases, byName = new Map(results.map(({ name, cases }) => [name, timed(cases)])), named = new Set(), withTest = (each) => named.size < 5e3 && named.size < named.add(each.text).size ? {
			...each,
			test: testAt(each.at, byName.get(each.suite ?? ""))
		} : each;
		return {
			...this.#origin?.recording() ?? {
				digest: this.#digest.copy().digest("hex"),
				migration: [...migration],
				seed: [...seed],
				hasData: this.#dataSize < MOST_DATA
			},
			suites: suites.map(withTest),
			leftOut: this.#leftOut
		};
	}
};
// src/kinds/services/postgres/recording/recording.ts
const session = object({
	database: string(),
	user: string(),
	settings: record$1(string(), string()),
	own: boolean(),
	ofApp: boolean()
}), madeId = tuple([
	string(),
	int(),
	int(),
	int()
]), bytes = object({ base64: string() }).transform(({ base64 }) => Buffer.from(base64, "base64")), statement = object({
	session: int(),
	text: int(),
	parameters: array(union([
		string(),
		_null(),
		bytes
	])).optional(),
	types: array(int()).optional(),
	input: bytes.optional(),
	name: string().optional(),
	failed: boolean().optional(),
	made: array(madeId).optional(),
	at: number(),
	suite: string().optional(),
	test: string().optional(),
	alone: boolean().optional()
}), stored = object({
	version: literal$1(1),
	digest: string(),
	hasData: boolean(),
	leftOut: int(),
	migration: array(statement),
	seed: array(statement),
	suites: array(statement),
	texts: array(string()),
	sessions: array(session)
});
function masking(redact) {
	let key = randomBytes(32);
	return (text) => {
		let safe = redact(text);
		if (safe === text) return text;
		let noise = createHmac("sha256", key).update(text).digest("hex");
		if (text.match(uuid)?.[0] === text) return noise.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");
		let parts = safe.split("***"), size = Math.ceil((text.length - parts.join("").length) / (parts.length - 1));
		return parts.join("".padEnd(size, noise));
	};
}
function pack(recording, redact) {
	let mask = masking(redact), [texts, sessions] = [new Map(), new Map()], number = (table, item) => table.get(item) ?? table.set(item, table.size).size - 1, binary = (data) => {
		let text = Buffer.from(data).toString(), safe = mask(text);
		return { base64: Buffer.from(safe === text ? data : Buffer.from(safe)).toString("base64") };
	}, value = (each) => typeof each == "string" ? mask(each) : each && binary(each), packed = (list) => list.map((each) => ({
		...each,
		session: number(sessions, each.session),
		text: number(texts, each.text),
		parameters: each.parameters?.map(value),
		input: each.input && binary(each.input),
		made: each.made?.map(([id, ...place]) => [mask(id), ...place]),
		name: each.name && mask(each.name),
		test: each.test && redact(each.test)
	})), { migration, seed, suites } = recording, distinct = (list) => [...new Set(list.map(({ text }) => text))], hasData = recording.hasData && distinct(migration).every((text) => redact(text) === text), playable = distinct(suites).every((text) => redact(text) === text || shapeOf(redact(text)) === shapeOf(text)) ? suites : [], json = JSON.stringify({
		...recording,
		hasData,
		migration: packed(migration),
		seed: packed(seed),
		suites: packed(playable),
		version: 1,
		texts: [...texts.keys()].map(mask),
		sessions: [...sessions.keys()].map((each) => ({
			...each,
			database: mask(each.database),
			user: mask(each.user),
			settings: Object.fromEntries(Object.entries(each.settings).map(([name, text]) => [name, mask(text)]))
		}))
	});
	return brotliCompressSync(json, { params: { [constants$2.BROTLI_PARAM_QUALITY]: 4 } }).toString("base64");
}
function unpack(text) {
	return attempt(() => {
		let json = brotliDecompressSync(Buffer.from(text, "base64"), { maxOutputLength: 128 * MiB }).toString(), { texts, sessions, migration, seed, suites, ...rest } = stored.parse(JSON.parse(json)), unpacked = (list) => list.map((each) => {
			let [session, text] = [sessions[each.session], texts[each.text]];
			if (!session || text === void 0) throw Error("it is damaged");
			return {
				...each,
				session,
				text
			};
		});
		return {
			...rest,
			migration: unpacked(migration),
			seed: unpacked(seed),
			suites: unpacked(suites)
		};
	});
}
function merged([first, ...others]) {
	if (!first) return;
	let all = [first, ...others];
	return {
		...first,
		suites: all.flatMap(({ suites }) => suites),
		leftOut: all.reduce((sum, { leftOut }) => sum + leftOut, 0)
	};
}
// src/kinds/services/postgres/shared-names.ts
const mention = /\b(create|drop)(?<=(?:^|[;$]|\*\/|\b(?:begin|then|else|loop)|\bexecute\s+')[ \t]*(?:create|drop))\s+(role|user|group|database)\s+(?:if\s+exists\s+)?(?!mapping\s)("(?:[^"]|"")+"|[\p{L}_][\p{L}\d_$]*)/gimu;
function namesIn(sql) {
	return [...sql.matchAll(mention)].map(({ 0: all, 1: verb = "", 2: what = "", 3: name = "", index }) => ({
		kind: what.toLowerCase() === "database" ? "database" : "role",
		name: name.startsWith("\"") ? name.slice(1, -1).replaceAll("\"\"", "\"") : name.toLowerCase(),
		creates: verb.toLowerCase() === "create",
		span: [index + all.length - name.length, index + all.length]
	}));
}
const keyOf = ({ kind, name }) => `${kind} "${name}"`;
var SharedNames = class {
	created;
	#ctx;
	#tenant;
	#signal;
	#claiming = Promise.resolve();
	constructor(ctx, tenant, created = []) {
		this.#ctx = ctx, this.#tenant = tenant, this.created = new Set(created);
		let ended = new AbortController();
		this.#signal = AbortSignal.any([ctx.signal, ended.signal]), ctx.defer(async () => {
			ended.abort(), await this.#claiming;
		});
	}
	admit(sql) {
		let mentions = this.#tenant.server.disposable ? namesIn(sql) : [];
		if (!mentions.length) return;
		let admitted = this.#claiming.then(async () => {
			let [text, from] = ["", 0];
			for (let each of mentions) {
				let other = await this.#admit(each);
				other && ([text, from] = [text + sql.slice(from, each.span[0]) + other, each.span[1]]);
			}
			return text + sql.slice(from);
		});
		return this.#claiming = admitted.catch(() => {}), admitted;
	}
	async #admit(mention) {
		let { kind, name, creates } = mention, { events } = this.#ctx, { url } = this.#tenant.server, key = keyOf(mention), claim = await this.#claim(mention), isBusy = ({ maker }) => maker !== void 0 && maker.events !== events && maker.events.activity === maker.during && (maker.during === "migrate" || maker.during === "suite" && kind === "database");
		for (; isBusy(claim);) await sleep(50, this.#signal);
		let earlier = claim.maker, ofSuite = earlier?.during === "suite", isOwn = this.created.has(key);
		creates ? this.created.add(key) : this.created.delete(key);
		let takesOver = kind === "database" && ofSuite && earlier.events !== events, stays = earlier && !takesOver && (creates ? !isOwn : !ofSuite && this.#tenant.shared);
		if (stays || (claim.maker = {
			events,
			during: events.activity
		}), takesOver && creates && claim.isNew && await dropDatabase(url, name), !stays || !claim.isNew || !await this.#exists(mention)) return;
		let spare = {
			kind,
			name: newName()
		};
		return await this.#claim(spare), creates || await query(url, `CREATE ${kind} ${spare.name}`), spare.name;
	}
	async #exists({ kind, name }) {
		let rows = kind === "role" ? "pg_roles WHERE rolname" : "pg_database WHERE datname";
		return !!await query(this.#tenant.server.url, `SELECT true FROM ${rows} = ${literal(name)}`);
	}
	async #claim({ kind, name }) {
		let { shared, leg, log } = this.#ctx, claims = await shared("postgres names", async () => new Map()), key = keyOf({
			kind,
			name
		});
		for (let held = claims.get(key); held; held = claims.get(key)) {
			if (this.#tenant.claims.includes(held)) return held;
			log(`wait for ${held.leg}, which also creates the ${key}`), await unlessAborted(held.released, this.#signal);
		}
		this.#signal.throwIfAborted();
		let release = () => {}, released = new Promise((resolve) => {
			release = () => {
				claims.delete(key), resolve();
			};
		}), claim = {
			kind,
			name,
			leg: leg.id,
			isNew: !1,
			released,
			release
		};
		return claims.set(key, claim), this.#tenant.claims.push(claim), claim.isNew = !await this.#exists(claim), claim;
	}
};
export { readFrame as A, connect as B, timestamp as C, frameReader as D, encode as E, dropDatabase as F, serverOf as G, identifier as H, dropRole as I, tlsChoices as J, withoutParameters as K, releaseDatabase as L, values as M, asPostgres as N, int32 as O, disconnect as P, reserveDatabase as R, tablesWritten as S, wordsIn as T, literal as U, hostOf as V, query as W, require_sasl as X, tlsParameter as Y, kindOf as _, unpack as a, tablesDeletedFrom as b, idsIn as c, shapesWithin as d, statementsIn as f, isCall as g, columnsOverwritten as h, pack as i, strings as j, readBytes as k, constantsIn as l, bookkeeping as m, namesIn as n, MOST_SUITES as o, withoutLayout as p, demandsTls as q, merged as r, Recorder as s, SharedNames as t, shapeOf as u, ownName as v, uuid as w, tablesUpdated as x, tablesCreated as y, awaitServer as z };
