import { n as __esmMin } from "./rolldown-runtime.js";
// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text, ignoreTrivia = !1) {
	let len = text.length, pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
	function scanHexDigits(count, exact) {
		let digits = 0, value = 0;
		for (; digits < count || !exact;) {
			let ch = text.charCodeAt(pos);
			if (ch >= 48 && ch <= 57) value = value * 16 + ch - 48;
			else if (ch >= 65 && ch <= 70) value = value * 16 + ch - 65 + 10;
			else if (ch >= 97 && ch <= 102) value = value * 16 + ch - 97 + 10;
			else break;
			pos++, digits++;
		}
		return digits < count && (value = -1), value;
	}
	function scanNumber() {
		let start = pos;
		if (text.charCodeAt(pos) === 48) pos++;
		else for (pos++; pos < text.length && isDigit(text.charCodeAt(pos));) pos++;
		if (pos < text.length && text.charCodeAt(pos) === 46) {
			if (++pos < text.length && isDigit(text.charCodeAt(pos))) for (pos++; pos < text.length && isDigit(text.charCodeAt(pos));) pos++;
			else return scanError = 3, text.substring(start, pos);
		}
		let end = pos;
		if (pos < text.length && (text.charCodeAt(pos) === 69 || text.charCodeAt(pos) === 101)) {
			if ((++pos < text.length && text.charCodeAt(pos) === 43 || text.charCodeAt(pos) === 45) && pos++, pos < text.length && isDigit(text.charCodeAt(pos))) {
				for (pos++; pos < text.length && isDigit(text.charCodeAt(pos));) pos++;
				end = pos;
			} else scanError = 3;
		}
		return text.substring(start, end);
	}
	function scanString() {
		let result = "", start = pos;
		for (;;) {
			if (pos >= len) {
				result += text.substring(start, pos), scanError = 2;
				break;
			}
			let ch = text.charCodeAt(pos);
			if (ch === 34) {
				result += text.substring(start, pos), pos++;
				break;
			}
			if (ch === 92) {
				if (result += text.substring(start, pos), ++pos >= len) {
					scanError = 2;
					break;
				}
				switch (text.charCodeAt(pos++)) {
					case 34:
						result += "\"";
						break;
					case 92:
						result += "\\";
						break;
					case 47:
						result += "/";
						break;
					case 98:
						result += "\b";
						break;
					case 102:
						result += "\f";
						break;
					case 110:
						result += "\n";
						break;
					case 114:
						result += "\r";
						break;
					case 116:
						result += "	";
						break;
					case 117:
						let ch3 = scanHexDigits(4, !0);
						ch3 >= 0 ? result += String.fromCharCode(ch3) : scanError = 4;
						break;
					default: scanError = 5;
				}
				start = pos;
			} else {
				if (ch >= 0 && ch <= 31) {
					if (isLineBreak(ch)) {
						result += text.substring(start, pos), scanError = 2;
						break;
					}
					scanError = 6;
				}
				pos++;
			}
		}
		return result;
	}
	function scanNext() {
		if (value = "", scanError = 0, tokenOffset = pos, lineStartOffset = lineNumber, prevTokenLineStartOffset = tokenLineStartOffset, pos >= len) return tokenOffset = len, token = 17;
		let code = text.charCodeAt(pos);
		if (isWhiteSpace(code)) {
			do
				pos++, value += String.fromCharCode(code), code = text.charCodeAt(pos);
			while (isWhiteSpace(code));
			return token = 15;
		}
		if (isLineBreak(code)) return pos++, value += String.fromCharCode(code), code === 13 && text.charCodeAt(pos) === 10 && (pos++, value += "\n"), lineNumber++, tokenLineStartOffset = pos, token = 14;
		switch (code) {
			case 123: return pos++, token = 1;
			case 125: return pos++, token = 2;
			case 91: return pos++, token = 3;
			case 93: return pos++, token = 4;
			case 58: return pos++, token = 6;
			case 44: return pos++, token = 5;
			case 34: return pos++, value = scanString(), token = 10;
			case 47:
				let start = pos - 1;
				if (text.charCodeAt(pos + 1) === 47) {
					for (pos += 2; pos < len && !isLineBreak(text.charCodeAt(pos));) pos++;
					return value = text.substring(start, pos), token = 12;
				}
				if (text.charCodeAt(pos + 1) === 42) {
					pos += 2;
					let safeLength = len - 1, commentClosed = !1;
					for (; pos < safeLength;) {
						let ch = text.charCodeAt(pos);
						if (ch === 42 && text.charCodeAt(pos + 1) === 47) {
							pos += 2, commentClosed = !0;
							break;
						}
						pos++, isLineBreak(ch) && (ch === 13 && text.charCodeAt(pos) === 10 && pos++, lineNumber++, tokenLineStartOffset = pos);
					}
					return commentClosed || (pos++, scanError = 1), value = text.substring(start, pos), token = 13;
				}
				return value += String.fromCharCode(code), pos++, token = 16;
			case 45: if (value += String.fromCharCode(code), ++pos === len || !isDigit(text.charCodeAt(pos))) return token = 16;
			case 48:
			case 49:
			case 50:
			case 51:
			case 52:
			case 53:
			case 54:
			case 55:
			case 56:
			case 57: return value += scanNumber(), token = 11;
			default:
				for (; pos < len && isUnknownContentCharacter(code);) pos++, code = text.charCodeAt(pos);
				if (tokenOffset !== pos) {
					switch (value = text.substring(tokenOffset, pos)) {
						case "true": return token = 8;
						case "false": return token = 9;
						case "null": return token = 7;
					}
					return token = 16;
				}
				return value += String.fromCharCode(code), pos++, token = 16;
		}
	}
	function isUnknownContentCharacter(code) {
		if (isWhiteSpace(code) || isLineBreak(code)) return !1;
		switch (code) {
			case 125:
			case 93:
			case 123:
			case 91:
			case 34:
			case 58:
			case 44:
			case 47: return !1;
		}
		return !0;
	}
	return {
		setPosition: function(newPosition) {
			pos = newPosition, value = "", tokenOffset = 0, token = 16, scanError = 0;
		},
		getPosition: () => pos,
		scan: ignoreTrivia ? function() {
			let result;
			do
				result = scanNext();
			while (result >= 12 && result <= 15);
			return result;
		} : scanNext,
		getToken: () => token,
		getTokenValue: () => value,
		getTokenOffset: () => tokenOffset,
		getTokenLength: () => pos - tokenOffset,
		getTokenStartLine: () => lineStartOffset,
		getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
		getTokenError: () => scanError
	};
}
function isWhiteSpace(ch) {
	return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
	return ch === 10 || ch === 13;
}
function isDigit(ch) {
	return ch >= 48 && ch <= 57;
}
var CharacterCodes, init_scanner = __esmMin((() => {
	{
		let ___0 = CharacterCodes ||= {};
		___0[___0.lineFeed = 10] = "lineFeed", ___0[___0.carriageReturn = 13] = "carriageReturn", ___0[___0.space = 32] = "space", ___0[___0._0 = 48] = "_0", ___0[___0._1 = 49] = "_1", ___0[___0._2 = 50] = "_2", ___0[___0._3 = 51] = "_3", ___0[___0._4 = 52] = "_4", ___0[___0._5 = 53] = "_5", ___0[___0._6 = 54] = "_6", ___0[___0._7 = 55] = "_7", ___0[___0._8 = 56] = "_8", ___0[___0._9 = 57] = "_9", ___0[___0.a = 97] = "a", ___0[___0.b = 98] = "b", ___0[___0.c = 99] = "c", ___0[___0.d = 100] = "d", ___0[___0.e = 101] = "e", ___0[___0.f = 102] = "f", ___0[___0.g = 103] = "g", ___0[___0.h = 104] = "h", ___0[___0.i = 105] = "i", ___0[___0.j = 106] = "j", ___0[___0.k = 107] = "k", ___0[___0.l = 108] = "l", ___0[___0.m = 109] = "m", ___0[___0.n = 110] = "n", ___0[___0.o = 111] = "o", ___0[___0.p = 112] = "p", ___0[___0.q = 113] = "q", ___0[___0.r = 114] = "r", ___0[___0.s = 115] = "s", ___0[___0.t = 116] = "t", ___0[___0.u = 117] = "u", ___0[___0.v = 118] = "v", ___0[___0.w = 119] = "w", ___0[___0.x = 120] = "x", ___0[___0.y = 121] = "y", ___0[___0.z = 122] = "z", ___0[___0.A = 65] = "A", ___0[___0.B = 66] = "B", ___0[___0.C = 67] = "C", ___0[___0.D = 68] = "D", ___0[___0.E = 69] = "E", ___0[___0.F = 70] = "F", ___0[___0.G = 71] = "G", ___0[___0.H = 72] = "H", ___0[___0.I = 73] = "I", ___0[___0.J = 74] = "J", ___0[___0.K = 75] = "K", ___0[___0.L = 76] = "L", ___0[___0.M = 77] = "M", ___0[___0.N = 78] = "N", ___0[___0.O = 79] = "O", ___0[___0.P = 80] = "P", ___0[___0.Q = 81] = "Q", ___0[___0.R = 82] = "R", ___0[___0.S = 83] = "S", ___0[___0.T = 84] = "T", ___0[___0.U = 85] = "U", ___0[___0.V = 86] = "V", ___0[___0.W = 87] = "W", ___0[___0.X = 88] = "X", ___0[___0.Y = 89] = "Y", ___0[___0.Z = 90] = "Z", ___0[___0.asterisk = 42] = "asterisk", ___0[___0.backslash = 92] = "backslash", ___0[___0.closeBrace = 125] = "closeBrace", ___0[___0.closeBracket = 93] = "closeBracket", ___0[___0.colon = 58] = "colon", ___0[___0.comma = 44] = "comma", ___0[___0.dot = 46] = "dot", ___0[___0.doubleQuote = 34] = "doubleQuote", ___0[___0.minus = 45] = "minus", ___0[___0.openBrace = 123] = "openBrace", ___0[___0.openBracket = 91] = "openBracket", ___0[___0.plus = 43] = "plus", ___0[___0.slash = 47] = "slash", ___0[___0.formFeed = 12] = "formFeed", ___0[___0.tab = 9] = "tab";
	}
})), maxCachedValues, init_string_intern = __esmMin((() => {
	Array(20).fill(0).map((_, index) => " ".repeat(index)), maxCachedValues = 200, Array(maxCachedValues).fill(0).map((_, index) => "\n" + " ".repeat(index)), Array(maxCachedValues).fill(0).map((_, index) => "\r" + " ".repeat(index)), Array(maxCachedValues).fill(0).map((_, index) => "\r\n" + " ".repeat(index)), Array(maxCachedValues).fill(0).map((_, index) => "\n" + "	".repeat(index)), Array(maxCachedValues).fill(0).map((_, index) => "\r" + "	".repeat(index)), Array(maxCachedValues).fill(0).map((_, index) => "\r\n" + "	".repeat(index));
})), init_format = __esmMin((() => {
	init_scanner(), init_string_intern();
}));
// node_modules/jsonc-parser/lib/esm/impl/parser.js
function parse$1(text, errors = [], options = ParseOptions.DEFAULT) {
	let currentProperty = null, currentParent = [], previousParents = [];
	function onValue(value) {
		Array.isArray(currentParent) ? currentParent.push(value) : currentProperty !== null && (currentParent[currentProperty] = value);
	}
	return visit$1(text, {
		onObjectBegin: () => {
			let object = {};
			onValue(object), previousParents.push(currentParent), currentParent = object, currentProperty = null;
		},
		onObjectProperty: (name) => {
			currentProperty = name;
		},
		onObjectEnd: () => {
			currentParent = previousParents.pop();
		},
		onArrayBegin: () => {
			let array = [];
			onValue(array), previousParents.push(currentParent), currentParent = array, currentProperty = null;
		},
		onArrayEnd: () => {
			currentParent = previousParents.pop();
		},
		onLiteralValue: onValue,
		onError: (error, offset, length) => {
			errors.push({
				error,
				offset,
				length
			});
		}
	}, options), currentParent[0];
}
function parseTree$1(text, errors = [], options = ParseOptions.DEFAULT) {
	let currentParent = {
		type: "array",
		offset: -1,
		length: -1,
		children: [],
		parent: void 0
	};
	function ensurePropertyComplete(endOffset) {
		currentParent.type === "property" && (currentParent.length = endOffset - currentParent.offset, currentParent = currentParent.parent);
	}
	function onValue(valueNode) {
		return currentParent.children.push(valueNode), valueNode;
	}
	visit$1(text, {
		onObjectBegin: (offset) => {
			currentParent = onValue({
				type: "object",
				offset,
				length: -1,
				parent: currentParent,
				children: []
			});
		},
		onObjectProperty: (name, offset, length) => {
			currentParent = onValue({
				type: "property",
				offset,
				length: -1,
				parent: currentParent,
				children: []
			}), currentParent.children.push({
				type: "string",
				value: name,
				offset,
				length,
				parent: currentParent
			});
		},
		onObjectEnd: (offset, length) => {
			ensurePropertyComplete(offset + length), currentParent.length = offset + length - currentParent.offset, currentParent = currentParent.parent, ensurePropertyComplete(offset + length);
		},
		onArrayBegin: (offset, length) => {
			currentParent = onValue({
				type: "array",
				offset,
				length: -1,
				parent: currentParent,
				children: []
			});
		},
		onArrayEnd: (offset, length) => {
			currentParent.length = offset + length - currentParent.offset, currentParent = currentParent.parent, ensurePropertyComplete(offset + length);
		},
		onLiteralValue: (value, offset, length) => {
			onValue({
				type: getNodeType(value),
				offset,
				length,
				parent: currentParent,
				value
			}), ensurePropertyComplete(offset + length);
		},
		onSeparator: (sep, offset, length) => {
			currentParent.type === "property" && (sep === ":" ? currentParent.colonOffset = offset : sep === "," && ensurePropertyComplete(offset));
		},
		onError: (error, offset, length) => {
			errors.push({
				error,
				offset,
				length
			});
		}
	}, options);
	let result = currentParent.children[0];
	return result && delete result.parent, result;
}
function findNodeAtLocation$1(root, path) {
	if (!root) return;
	let node = root;
	for (let segment of path) if (typeof segment == "string") {
		if (node.type !== "object" || !Array.isArray(node.children)) return;
		let found = !1;
		for (let propertyNode of node.children) if (Array.isArray(propertyNode.children) && propertyNode.children[0].value === segment && propertyNode.children.length === 2) {
			node = propertyNode.children[1], found = !0;
			break;
		}
		if (!found) return;
	} else {
		let index = segment;
		if (node.type !== "array" || index < 0 || !Array.isArray(node.children) || index >= node.children.length) return;
		node = node.children[index];
	}
	return node;
}
function visit$1(text, visitor, options = ParseOptions.DEFAULT) {
	let _scanner = createScanner(text, !1), _jsonPath = [], suppressedCallbacks = 0;
	function toOneArgVisit(visitFunction) {
		return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => !0;
	}
	function toOneArgVisitWithPath(visitFunction) {
		return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => !0;
	}
	function toBeginVisit(visitFunction) {
		return visitFunction ? () => {
			suppressedCallbacks > 0 ? suppressedCallbacks++ : visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) === !1 && (suppressedCallbacks = 1);
		} : () => !0;
	}
	function toEndVisit(visitFunction) {
		return visitFunction ? () => {
			suppressedCallbacks > 0 && suppressedCallbacks--, suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
		} : () => !0;
	}
	let onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = function(visitFunction) {
		return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => !0;
	}(visitor.onComment), onError = toOneArgVisit(visitor.onError), disallowComments = options && options.disallowComments, allowTrailingComma = options && options.allowTrailingComma;
	function scanNext() {
		for (;;) {
			let token = _scanner.scan();
			switch (_scanner.getTokenError()) {
				case 4:
					handleError(14);
					break;
				case 5:
					handleError(15);
					break;
				case 3:
					handleError(13);
					break;
				case 1:
					disallowComments || handleError(11);
					break;
				case 2:
					handleError(12);
					break;
				case 6: handleError(16);
			}
			switch (token) {
				case 12:
				case 13:
					disallowComments ? handleError(10) : onComment();
					break;
				case 16:
					handleError(1);
					break;
				case 15:
				case 14: break;
				default: return token;
			}
		}
	}
	function handleError(error, skipUntilAfter = [], skipUntil = []) {
		if (onError(error), skipUntilAfter.length + skipUntil.length > 0) {
			let token = _scanner.getToken();
			for (; token !== 17;) {
				if (skipUntilAfter.indexOf(token) !== -1) {
					scanNext();
					break;
				}
				if (skipUntil.indexOf(token) !== -1) break;
				token = scanNext();
			}
		}
	}
	function parseString(isValue) {
		let value = _scanner.getTokenValue();
		return isValue ? onLiteralValue(value) : (onObjectProperty(value), _jsonPath.push(value)), scanNext(), !0;
	}
	function parseLiteral() {
		switch (_scanner.getToken()) {
			case 11:
				let tokenValue = _scanner.getTokenValue(), value = Number(tokenValue);
				isNaN(value) && (handleError(2), value = 0), onLiteralValue(value);
				break;
			case 7:
				onLiteralValue(null);
				break;
			case 8:
				onLiteralValue(!0);
				break;
			case 9:
				onLiteralValue(!1);
				break;
			default: return !1;
		}
		return scanNext(), !0;
	}
	function parseProperty() {
		return _scanner.getToken() === 10 ? (parseString(!1), _scanner.getToken() === 6 ? (onSeparator(":"), scanNext(), parseValue() || handleError(4, [], [2, 5])) : handleError(5, [], [2, 5]), _jsonPath.pop(), !0) : (handleError(3, [], [2, 5]), !1);
	}
	function parseObject() {
		onObjectBegin(), scanNext();
		let needsComma = !1;
		for (; _scanner.getToken() !== 2 && _scanner.getToken() !== 17;) {
			if (_scanner.getToken() === 5) {
				if (needsComma || handleError(4, [], []), onSeparator(","), scanNext(), _scanner.getToken() === 2 && allowTrailingComma) break;
			} else needsComma && handleError(6, [], []);
			parseProperty() || handleError(4, [], [2, 5]), needsComma = !0;
		}
		return onObjectEnd(), _scanner.getToken() === 2 ? scanNext() : handleError(7, [2], []), !0;
	}
	function parseArray() {
		onArrayBegin(), scanNext();
		let isFirstElement = !0, needsComma = !1;
		for (; _scanner.getToken() !== 4 && _scanner.getToken() !== 17;) {
			if (_scanner.getToken() === 5) {
				if (needsComma || handleError(4, [], []), onSeparator(","), scanNext(), _scanner.getToken() === 4 && allowTrailingComma) break;
			} else needsComma && handleError(6, [], []);
			isFirstElement ? (_jsonPath.push(0), isFirstElement = !1) : _jsonPath[_jsonPath.length - 1]++, parseValue() || handleError(4, [], [4, 5]), needsComma = !0;
		}
		return onArrayEnd(), isFirstElement || _jsonPath.pop(), _scanner.getToken() === 4 ? scanNext() : handleError(8, [4], []), !0;
	}
	function parseValue() {
		switch (_scanner.getToken()) {
			case 3: return parseArray();
			case 1: return parseObject();
			case 10: return parseString(!0);
			default: return parseLiteral();
		}
	}
	return scanNext(), _scanner.getToken() === 17 ? options.allowEmptyContent ? !0 : (handleError(4, [], []), !1) : parseValue() ? (_scanner.getToken() !== 17 && handleError(9, [], []), !0) : (handleError(4, [], []), !1);
}
function getNodeType(value) {
	switch (typeof value) {
		case "boolean": return "boolean";
		case "number": return "number";
		case "string": return "string";
		case "object": return value ? Array.isArray(value) ? "array" : "object" : "null";
		default: return "null";
	}
}
var ParseOptions, init_parser = __esmMin((() => {
	init_scanner();
	{
		let ___1 = ParseOptions ||= {};
		___1.DEFAULT = { allowTrailingComma: !1 };
	}
})), init_edit = __esmMin((() => {
	init_format(), init_parser();
}));
// node_modules/jsonc-parser/lib/esm/main.js
function printParseErrorCode(code) {
	switch (code) {
		case 1: return "InvalidSymbol";
		case 2: return "InvalidNumberFormat";
		case 3: return "PropertyNameExpected";
		case 4: return "ValueExpected";
		case 5: return "ColonExpected";
		case 6: return "CommaExpected";
		case 7: return "CloseBraceExpected";
		case 8: return "CloseBracketExpected";
		case 9: return "EndOfFileExpected";
		case 10: return "InvalidCommentToken";
		case 11: return "UnexpectedEndOfComment";
		case 12: return "UnexpectedEndOfString";
		case 13: return "UnexpectedEndOfNumber";
		case 14: return "InvalidUnicode";
		case 15: return "InvalidEscapeCharacter";
		case 16: return "InvalidCharacter";
	}
	return "<unknown ParseErrorCode>";
}
var ScanError, SyntaxKind, parse, parseTree, findNodeAtLocation, visit, ParseErrorCode, init_main = __esmMin((() => {
	init_format(), init_edit(), init_scanner(), init_parser();
	{
		let ___2 = ScanError ||= {};
		___2[___2.None = 0] = "None", ___2[___2.UnexpectedEndOfComment = 1] = "UnexpectedEndOfComment", ___2[___2.UnexpectedEndOfString = 2] = "UnexpectedEndOfString", ___2[___2.UnexpectedEndOfNumber = 3] = "UnexpectedEndOfNumber", ___2[___2.InvalidUnicode = 4] = "InvalidUnicode", ___2[___2.InvalidEscapeCharacter = 5] = "InvalidEscapeCharacter", ___2[___2.InvalidCharacter = 6] = "InvalidCharacter";
	}
	{
		let ___3 = SyntaxKind ||= {};
		___3[___3.OpenBraceToken = 1] = "OpenBraceToken", ___3[___3.CloseBraceToken = 2] = "CloseBraceToken", ___3[___3.OpenBracketToken = 3] = "OpenBracketToken", ___3[___3.CloseBracketToken = 4] = "CloseBracketToken", ___3[___3.CommaToken = 5] = "CommaToken", ___3[___3.ColonToken = 6] = "ColonToken", ___3[___3.NullKeyword = 7] = "NullKeyword", ___3[___3.TrueKeyword = 8] = "TrueKeyword", ___3[___3.FalseKeyword = 9] = "FalseKeyword", ___3[___3.StringLiteral = 10] = "StringLiteral", ___3[___3.NumericLiteral = 11] = "NumericLiteral", ___3[___3.LineCommentTrivia = 12] = "LineCommentTrivia", ___3[___3.BlockCommentTrivia = 13] = "BlockCommentTrivia", ___3[___3.LineBreakTrivia = 14] = "LineBreakTrivia", ___3[___3.Trivia = 15] = "Trivia", ___3[___3.Unknown = 16] = "Unknown", ___3[___3.EOF = 17] = "EOF";
	}
	parse = parse$1, parseTree = parseTree$1, findNodeAtLocation = findNodeAtLocation$1, visit = visit$1;
	{
		let ___4 = ParseErrorCode ||= {};
		___4[___4.InvalidSymbol = 1] = "InvalidSymbol", ___4[___4.InvalidNumberFormat = 2] = "InvalidNumberFormat", ___4[___4.PropertyNameExpected = 3] = "PropertyNameExpected", ___4[___4.ValueExpected = 4] = "ValueExpected", ___4[___4.ColonExpected = 5] = "ColonExpected", ___4[___4.CommaExpected = 6] = "CommaExpected", ___4[___4.CloseBraceExpected = 7] = "CloseBraceExpected", ___4[___4.CloseBracketExpected = 8] = "CloseBracketExpected", ___4[___4.EndOfFileExpected = 9] = "EndOfFileExpected", ___4[___4.InvalidCommentToken = 10] = "InvalidCommentToken", ___4[___4.UnexpectedEndOfComment = 11] = "UnexpectedEndOfComment", ___4[___4.UnexpectedEndOfString = 12] = "UnexpectedEndOfString", ___4[___4.UnexpectedEndOfNumber = 13] = "UnexpectedEndOfNumber", ___4[___4.InvalidUnicode = 14] = "InvalidUnicode", ___4[___4.InvalidEscapeCharacter = 15] = "InvalidEscapeCharacter", ___4[___4.InvalidCharacter = 16] = "InvalidCharacter";
	}
}));
export { printParseErrorCode as a, parseTree as i, init_main as n, visit as o, parse as r, findNodeAtLocation as t };
