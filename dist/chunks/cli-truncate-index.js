import { a as ansiStyles, n as eastAsianWidth, t as stripAnsi } from "./strip-ansi-index.js";
import { t as isFullwidthCodePoint } from "./is-fullwidth-code-point-index.js";
const ESCAPES = new Set([
	27,
	144,
	152,
	155,
	156,
	157,
	158,
	159
]), ANSI_HYPERLINK_ESC_PREFIX = "\x1B]8;", ANSI_HYPERLINK_C1_PREFIX = "8;", ANSI_HYPERLINK_ESC_CLOSE = `${ANSI_HYPERLINK_ESC_PREFIX};`, ANSI_HYPERLINK_C1_CLOSE = `${ANSI_HYPERLINK_C1_PREFIX};`, CODE_POINT_0 = "0".codePointAt(0), CODE_POINT_9 = "9".codePointAt(0), CODE_POINT_SEMICOLON = ";".codePointAt(0), CODE_POINT_COLON = ":".codePointAt(0), CODE_POINT_CSI_PARAMETER_START = "0".codePointAt(0), CODE_POINT_CSI_PARAMETER_END = "?".codePointAt(0), CODE_POINT_CSI_INTERMEDIATE_START = " ".codePointAt(0), CODE_POINT_CSI_INTERMEDIATE_END = "/".codePointAt(0), CODE_POINT_CSI_FINAL_START = "@".codePointAt(0), CODE_POINT_CSI_FINAL_END = "~".codePointAt(0), EMOJI_PRESENTATION_GRAPHEME_REGEX = /\p{Emoji_Presentation}/u, GRAPHEME_SEGMENTER = new Intl.Segmenter(void 0, { granularity: "grapheme" }), endCodeNumbers = new Set();
for (let [, end] of ansiStyles.codes) endCodeNumbers.add(end);
function isSgrParameterCharacter(codePoint) {
	return codePoint >= CODE_POINT_0 && codePoint <= CODE_POINT_9 || codePoint === CODE_POINT_SEMICOLON || codePoint === CODE_POINT_COLON;
}
function isCsiParameterCharacter(codePoint) {
	return codePoint >= CODE_POINT_CSI_PARAMETER_START && codePoint <= CODE_POINT_CSI_PARAMETER_END;
}
function isCsiIntermediateCharacter(codePoint) {
	return codePoint >= CODE_POINT_CSI_INTERMEDIATE_START && codePoint <= CODE_POINT_CSI_INTERMEDIATE_END;
}
function isCsiFinalCharacter(codePoint) {
	return codePoint >= CODE_POINT_CSI_FINAL_START && codePoint <= CODE_POINT_CSI_FINAL_END;
}
function isRegionalIndicatorCodePoint(codePoint) {
	return codePoint >= 127462 && codePoint <= 127487;
}
function createControlParseResult(code, endIndex) {
	return {
		token: {
			type: "control",
			code
		},
		endIndex
	};
}
function isEmojiStyleGrapheme(grapheme) {
	if (EMOJI_PRESENTATION_GRAPHEME_REGEX.test(grapheme)) return !0;
	for (let character of grapheme) {
		let codePoint = character.codePointAt(0);
		if (codePoint === 65039 || codePoint === 8419) return !0;
	}
	return !1;
}
function getGraphemeWidth(grapheme) {
	let regionalIndicatorCount = 0;
	for (let character of grapheme) {
		let codePoint = character.codePointAt(0);
		if (isFullwidthCodePoint(codePoint)) return 2;
		isRegionalIndicatorCodePoint(codePoint) && regionalIndicatorCount++;
	}
	return regionalIndicatorCount >= 1 || isEmojiStyleGrapheme(grapheme) ? 2 : 1;
}
function createSgrCode(prefix, values) {
	return `${prefix}${values.join(";")}m`;
}
function getSgrFragments(code) {
	let fragments = [], sgrPrefix = code.startsWith("") ? "" : "\x1B[", parameterString;
	if (code.startsWith("\x1B[")) parameterString = code.slice(2, -1);
	else if (code.startsWith("")) parameterString = code.slice(1, -1);
	else return fragments;
	let rawCodes = parameterString.length === 0 ? ["0"] : parameterString.split(";"), index = 0;
	for (; index < rawCodes.length;) {
		let codeNumber = Number.parseInt(rawCodes[index], 10);
		if (Number.isNaN(codeNumber)) {
			index++;
			continue;
		}
		if (codeNumber === 0) {
			fragments.push({ type: "reset" }), index++;
			continue;
		}
		if (codeNumber === 38 || codeNumber === 48) {
			let colorType = Number.parseInt(rawCodes[index + 1], 10);
			if (colorType === 5 && index + 2 < rawCodes.length) {
				let openCode = createSgrCode(sgrPrefix, rawCodes.slice(index, index + 3));
				fragments.push({
					type: "start",
					code: openCode,
					endCode: ansiStyles.color.ansi(codeNumber === 38 ? 39 : 49)
				}), index += 3;
				continue;
			}
			if (colorType === 2 && index + 4 < rawCodes.length) {
				let openCode = createSgrCode(sgrPrefix, rawCodes.slice(index, index + 5));
				fragments.push({
					type: "start",
					code: openCode,
					endCode: ansiStyles.color.ansi(codeNumber === 38 ? 39 : 49)
				}), index += 5;
				continue;
			}
			let openCode = createSgrCode(sgrPrefix, [rawCodes[index]]);
			fragments.push({
				type: "start",
				code: openCode,
				endCode: ansiStyles.color.ansi(codeNumber === 38 ? 39 : 49)
			}), index++;
			continue;
		}
		if (endCodeNumbers.has(codeNumber)) {
			fragments.push({
				type: "end",
				endCode: ansiStyles.color.ansi(codeNumber)
			}), index++;
			continue;
		}
		let mappedEndCode = ansiStyles.codes.get(codeNumber);
		if (mappedEndCode !== void 0) {
			let openCode = createSgrCode(sgrPrefix, [rawCodes[index]]);
			fragments.push({
				type: "start",
				code: openCode,
				endCode: ansiStyles.color.ansi(mappedEndCode)
			}), index++;
			continue;
		}
		let openCode = createSgrCode(sgrPrefix, [rawCodes[index]]);
		fragments.push({
			type: "start",
			code: openCode,
			endCode: ansiStyles.reset.open
		}), index++;
	}
	return fragments.length === 0 && fragments.push({ type: "reset" }), fragments;
}
function parseCsiCode(string, index) {
	let escapeCodePoint = string.codePointAt(index), sequenceStartIndex;
	if (escapeCodePoint === 27) {
		if (string[index + 1] !== "[") return;
		sequenceStartIndex = index + 2;
	} else if (escapeCodePoint === 155) sequenceStartIndex = index + 1;
	else return;
	let hasCanonicalSgrParameters = !0;
	for (let sequenceIndex = sequenceStartIndex; sequenceIndex < string.length; sequenceIndex++) {
		let codePoint = string.codePointAt(sequenceIndex);
		if (isCsiFinalCharacter(codePoint)) {
			let code = string.slice(index, sequenceIndex + 1);
			return string[sequenceIndex] !== "m" || !hasCanonicalSgrParameters ? createControlParseResult(code, sequenceIndex + 1) : {
				token: {
					type: "sgr",
					code,
					fragments: getSgrFragments(code)
				},
				endIndex: sequenceIndex + 1
			};
		}
		if (isCsiParameterCharacter(codePoint)) {
			isSgrParameterCharacter(codePoint) || (hasCanonicalSgrParameters = !1);
			continue;
		}
		if (isCsiIntermediateCharacter(codePoint)) {
			hasCanonicalSgrParameters = !1;
			continue;
		}
		let endIndex = sequenceIndex;
		return createControlParseResult(string.slice(index, endIndex), endIndex);
	}
	return createControlParseResult(string.slice(index), string.length);
}
function parseHyperlinkCode(string, index) {
	let hyperlinkPrefix, hyperlinkClose, codePoint = string.codePointAt(index);
	if (codePoint === 27 && string.startsWith(ANSI_HYPERLINK_ESC_PREFIX, index)) hyperlinkPrefix = ANSI_HYPERLINK_ESC_PREFIX, hyperlinkClose = ANSI_HYPERLINK_ESC_CLOSE;
	else if (codePoint === 157 && string.startsWith(ANSI_HYPERLINK_C1_PREFIX, index)) hyperlinkPrefix = ANSI_HYPERLINK_C1_PREFIX, hyperlinkClose = ANSI_HYPERLINK_C1_CLOSE;
	else return;
	let uriStart = string.indexOf(";", index + hyperlinkPrefix.length);
	if (uriStart === -1) return createControlParseResult(string.slice(index), string.length);
	for (let sequenceIndex = uriStart + 1; sequenceIndex < string.length; sequenceIndex++) {
		let character = string[sequenceIndex];
		if (character === "\x07") return {
			token: {
				type: "hyperlink",
				code: string.slice(index, sequenceIndex + 1),
				action: sequenceIndex === uriStart + 1 ? "close" : "open",
				closePrefix: hyperlinkClose,
				terminator: "\x07"
			},
			endIndex: sequenceIndex + 1
		};
		if (character === "\x1B" && string[sequenceIndex + 1] === "\\") return {
			token: {
				type: "hyperlink",
				code: string.slice(index, sequenceIndex + 2),
				action: sequenceIndex === uriStart + 1 ? "close" : "open",
				closePrefix: hyperlinkClose,
				terminator: "\x1B\\"
			},
			endIndex: sequenceIndex + 2
		};
		if (character === "") return {
			token: {
				type: "hyperlink",
				code: string.slice(index, sequenceIndex + 1),
				action: sequenceIndex === uriStart + 1 ? "close" : "open",
				closePrefix: hyperlinkClose,
				terminator: ""
			},
			endIndex: sequenceIndex + 1
		};
	}
	return createControlParseResult(string.slice(index), string.length);
}
function parseControlStringCode(string, index) {
	let codePoint = string.codePointAt(index), sequenceStartIndex, supportsBellTerminator = !1;
	switch (codePoint) {
		case 27:
			switch (string[index + 1]) {
				case "]":
					sequenceStartIndex = index + 2, supportsBellTerminator = !0;
					break;
				case "P":
				case "X":
				case "^":
				case "_":
					sequenceStartIndex = index + 2;
					break;
				case "\\": return createControlParseResult("\x1B\\", index + 2);
				default: return;
			}
			break;
		case 157:
			sequenceStartIndex = index + 1, supportsBellTerminator = !0;
			break;
		case 144:
		case 152:
		case 158:
		case 159:
			sequenceStartIndex = index + 1;
			break;
		case 156: return createControlParseResult("", index + 1);
		default: return;
	}
	for (let sequenceIndex = sequenceStartIndex; sequenceIndex < string.length; sequenceIndex++) {
		if (supportsBellTerminator && string[sequenceIndex] === "\x07") return createControlParseResult(string.slice(index, sequenceIndex + 1), sequenceIndex + 1);
		if (string[sequenceIndex] === "\x1B" && string[sequenceIndex + 1] === "\\") return createControlParseResult(string.slice(index, sequenceIndex + 2), sequenceIndex + 2);
		if (string[sequenceIndex] === "") return createControlParseResult(string.slice(index, sequenceIndex + 1), sequenceIndex + 1);
	}
	return createControlParseResult(string.slice(index), string.length);
}
function parseAnsiCode(string, index) {
	let codePoint = string.codePointAt(index);
	if (codePoint === 27 || codePoint === 157) {
		let hyperlinkCode = parseHyperlinkCode(string, index);
		if (hyperlinkCode) return hyperlinkCode;
	}
	return parseControlStringCode(string, index) || parseCsiCode(string, index);
}
function appendTrailingAnsiTokens(string, index, tokens) {
	for (; index < string.length;) {
		let nextCodePoint = string.codePointAt(index);
		if (!ESCAPES.has(nextCodePoint)) break;
		let escapeCode = parseAnsiCode(string, index);
		if (!escapeCode) break;
		tokens.push(escapeCode.token), index = escapeCode.endIndex;
	}
	return index;
}
function parseCharacterTokenWithRawSegmentation(string, index, graphemeSegments) {
	let segment = graphemeSegments.containing(index);
	if (segment && segment.index === index) return {
		token: {
			type: "character",
			value: segment.segment,
			visibleWidth: getGraphemeWidth(segment.segment),
			isGraphemeContinuation: !1
		},
		endIndex: index + segment.segment.length
	};
}
function collectVisibleCharacters(string) {
	let visibleCharacters = [], index = 0;
	for (; index < string.length;) {
		let codePoint = string.codePointAt(index);
		if (ESCAPES.has(codePoint)) {
			let code = parseAnsiCode(string, index);
			if (code) {
				index = code.endIndex;
				continue;
			}
		}
		let value = String.fromCodePoint(codePoint);
		visibleCharacters.push({
			value,
			visibleWidth: 1,
			isGraphemeContinuation: !1
		}), index += value.length;
	}
	return visibleCharacters;
}
function applyGraphemeMetadata(visibleCharacters) {
	if (visibleCharacters.length === 0) return;
	let visibleString = visibleCharacters.map(({ value }) => value).join(""), scalarOffsets = [], scalarOffset = 0;
	for (let visibleCharacter of visibleCharacters) scalarOffsets.push(scalarOffset), scalarOffset += visibleCharacter.value.length;
	let scalarIndex = 0;
	for (let segment of GRAPHEME_SEGMENTER.segment(visibleString)) {
		for (; scalarIndex < visibleCharacters.length && scalarOffsets[scalarIndex] < segment.index;) scalarIndex++;
		let graphemeIndex = scalarIndex, isFirstInGrapheme = !0;
		for (; graphemeIndex < visibleCharacters.length && scalarOffsets[graphemeIndex] < segment.index + segment.segment.length;) visibleCharacters[graphemeIndex].visibleWidth = isFirstInGrapheme ? getGraphemeWidth(segment.segment) : 0, visibleCharacters[graphemeIndex].isGraphemeContinuation = !isFirstInGrapheme, isFirstInGrapheme = !1, graphemeIndex++;
		scalarIndex = graphemeIndex;
	}
}
function tokenizeAnsiWithVisibleSegmentation(string, { endCharacter = 1e400 } = {}) {
	let tokens = [], visibleCharacters = collectVisibleCharacters(string);
	applyGraphemeMetadata(visibleCharacters);
	let index = 0, visibleCharacterIndex = 0, visibleCount = 0;
	for (; index < string.length;) {
		let codePoint = string.codePointAt(index);
		if (ESCAPES.has(codePoint)) {
			let code = parseAnsiCode(string, index);
			if (code) {
				tokens.push(code.token), index = code.endIndex;
				continue;
			}
		}
		let value = String.fromCodePoint(codePoint), visibleCharacter = visibleCharacters[visibleCharacterIndex], visibleWidth = isFullwidthCodePoint(codePoint) ? 2 : value.length;
		visibleCharacter && (visibleWidth = visibleCharacter.visibleWidth);
		let token = {
			type: "character",
			value,
			visibleWidth,
			isGraphemeContinuation: visibleCharacter ? visibleCharacter.isGraphemeContinuation : !1
		};
		if (tokens.push(token), index += value.length, visibleCharacterIndex++, (visibleCount += token.visibleWidth) >= endCharacter) {
			let nextVisibleCharacter = visibleCharacters[visibleCharacterIndex];
			if (!nextVisibleCharacter || !nextVisibleCharacter.isGraphemeContinuation) {
				index = appendTrailingAnsiTokens(string, index, tokens);
				break;
			}
		}
	}
	return tokens;
}
function areValuesInSameGrapheme(leftValue, rightValue) {
	let pair = `${leftValue}${rightValue}`, splitIndex = leftValue.length;
	for (let segment of GRAPHEME_SEGMENTER.segment(pair)) {
		if (segment.index === splitIndex) return !1;
		if (segment.index > splitIndex) return !0;
	}
	return !0;
}
function hasAnsiSplitContinuationAhead(string, startIndex, previousVisibleValue, graphemeSegments) {
	if (!previousVisibleValue) return !1;
	let index = startIndex, hasAnsiCode = !1;
	for (; index < string.length;) {
		let codePoint = string.codePointAt(index);
		if (ESCAPES.has(codePoint)) {
			let code = parseAnsiCode(string, index);
			if (code) {
				hasAnsiCode = !0, index = code.endIndex;
				continue;
			}
		}
		if (!hasAnsiCode) return !1;
		let characterToken = parseCharacterTokenWithRawSegmentation(string, index, graphemeSegments);
		return !characterToken || areValuesInSameGrapheme(previousVisibleValue, characterToken.token.value);
	}
	return !1;
}
function tokenizeAnsi(string, { endCharacter = 1e400 } = {}) {
	let tokens = [], graphemeSegments = GRAPHEME_SEGMENTER.segment(string), index = 0, visibleCount = 0, previousVisibleValue, hasAnsiSinceLastVisible = !1;
	for (; index < string.length;) {
		let codePoint = string.codePointAt(index);
		if (ESCAPES.has(codePoint)) {
			let code = parseAnsiCode(string, index);
			if (code) {
				tokens.push(code.token), index = code.endIndex, hasAnsiSinceLastVisible = !0;
				continue;
			}
		}
		let characterToken = parseCharacterTokenWithRawSegmentation(string, index, graphemeSegments);
		if (!characterToken || hasAnsiSinceLastVisible && previousVisibleValue && areValuesInSameGrapheme(previousVisibleValue, characterToken.token.value)) return tokenizeAnsiWithVisibleSegmentation(string, { endCharacter });
		if (tokens.push(characterToken.token), index = characterToken.endIndex, visibleCount += characterToken.token.visibleWidth, hasAnsiSinceLastVisible = !1, previousVisibleValue = characterToken.token.value, visibleCount >= endCharacter) {
			if (hasAnsiSplitContinuationAhead(string, index, previousVisibleValue, graphemeSegments)) return tokenizeAnsiWithVisibleSegmentation(string, { endCharacter });
			index = appendTrailingAnsiTokens(string, index, tokens);
			break;
		}
	}
	return tokens;
}
// node_modules/slice-ansi/index.js
function applySgrFragments(activeStyles, fragments) {
	for (let fragment of fragments) switch (fragment.type) {
		case "reset":
			activeStyles.clear();
			break;
		case "end":
			activeStyles.delete(fragment.endCode);
			break;
		case "start": activeStyles.delete(fragment.endCode), activeStyles.set(fragment.endCode, fragment.code);
	}
	return activeStyles;
}
function shouldIncludeSgrAfterEnd(token, activeStyles) {
	let hasStartFragment = !1, hasClosingEffect = !1;
	for (let fragment of token.fragments) fragment.type === "start" ? hasStartFragment = !0 : (fragment.type === "reset" && activeStyles.size > 0 || fragment.type === "end" && activeStyles.has(fragment.endCode)) && (hasClosingEffect = !0);
	return hasClosingEffect && !hasStartFragment;
}
const tokenHandlers = {
	sgr: function({ token, isPastEnd, activeStyles, returnValue, include, activeHyperlink, position }) {
		return isPastEnd && !shouldIncludeSgrAfterEnd(token, activeStyles) || (activeStyles = applySgrFragments(activeStyles, token.fragments), include && (returnValue += token.code)), {
			activeStyles,
			activeHyperlink,
			position,
			returnValue,
			include
		};
	},
	hyperlink: function({ token, isPastEnd, activeStyles, activeHyperlink, position, returnValue, include }) {
		return isPastEnd && (token.action !== "close" || !activeHyperlink) || (token.action === "open" ? activeHyperlink = token : token.action === "close" && (activeHyperlink = void 0), include && (returnValue += token.code)), {
			activeStyles,
			activeHyperlink,
			position,
			returnValue,
			include
		};
	},
	control: function({ token, isPastEnd, activeStyles, activeHyperlink, position, returnValue, include }) {
		return !isPastEnd && include && (returnValue += token.code), {
			activeStyles,
			activeHyperlink,
			position,
			returnValue,
			include
		};
	},
	character: function({ token, start, activeStyles, activeHyperlink, position, returnValue, include }) {
		return !include && position >= start && !token.isGraphemeContinuation && (include = !0, returnValue = [...activeStyles.values()].join(""), activeHyperlink && (returnValue += activeHyperlink.code)), include && (returnValue += token.value), position += token.visibleWidth, {
			activeStyles,
			activeHyperlink,
			position,
			returnValue,
			include
		};
	}
};
function applyToken(parameters) {
	let tokenHandler = tokenHandlers[parameters.token.type];
	if (!tokenHandler) {
		let { activeStyles, activeHyperlink, position, returnValue, include } = parameters;
		return {
			activeStyles,
			activeHyperlink,
			position,
			returnValue,
			include
		};
	}
	return tokenHandler(parameters);
}
function createHasContinuationAheadMap(tokens) {
	let hasContinuationAhead = Array.from({ length: tokens.length }, () => !1), nextCharacterIsContinuation = !1;
	for (let tokenIndex = tokens.length - 1; tokenIndex >= 0; tokenIndex--) {
		let token = tokens[tokenIndex];
		hasContinuationAhead[tokenIndex] = nextCharacterIsContinuation, token.type === "character" && (nextCharacterIsContinuation = !!token.isGraphemeContinuation);
	}
	return hasContinuationAhead;
}
function sliceAnsi(string, start, end) {
	var _0;
	let tokens = tokenizeAnsi(string, { endCharacter: end }), hasContinuationAhead = createHasContinuationAheadMap(tokens), activeStyles = new Map(), activeHyperlink, position = 0, returnValue = "", include = !1;
	for (let [tokenIndex, token] of tokens.entries()) {
		let isPastEnd = end !== void 0 && position >= end;
		if (isPastEnd && token.type !== "character" && hasContinuationAhead[tokenIndex] && (isPastEnd = !1), isPastEnd && token.type === "character" && !token.isGraphemeContinuation) break;
		({activeStyles, activeHyperlink, position, returnValue, include} = applyToken({
			token,
			isPastEnd,
			start,
			activeStyles,
			activeHyperlink,
			position,
			returnValue,
			include
		}));
	}
	return include ? (activeHyperlink && (returnValue += (_0 = activeHyperlink, `${_0.closePrefix}${_0.terminator}`)), returnValue += function(activeStyles) {
		return [...activeStyles.keys()].reverse().join("");
	}(activeStyles)) : "";
}
// node_modules/cli-truncate/node_modules/string-width/index.js
const segmenter = new Intl.Segmenter(), visibleCharacterRegex = /[^\p{Default_Ignorable_Code_Point}\p{Control}\p{Format}\p{Nonspacing_Mark}\p{Enclosing_Mark}\p{Surrogate}]/v, spacingMarkRegex = /\p{Spacing_Mark}/v, rgiEmojiRegex = /^\p{RGI_Emoji}$/v, unqualifiedKeycapRegex = /^[\d#*]\u20E3$/, extendedPictographicRegex = /\p{Extended_Pictographic}/gu;
function isDoubleWidthNonRgiEmojiSequence(segment) {
	if (segment.length > 50) return !1;
	if (unqualifiedKeycapRegex.test(segment)) return !0;
	if (segment.includes("‍")) {
		let pictographics = segment.match(extendedPictographicRegex);
		return pictographics !== null && pictographics.length >= 2;
	}
	return !1;
}
function baseVisible(segment) {
	let index = segment.search(visibleCharacterRegex);
	return index === -1 ? void 0 : segment.slice(index);
}
function isHangulLeadingJamo(codePoint) {
	return codePoint >= 4352 && codePoint <= 4447 || codePoint >= 43360 && codePoint <= 43388;
}
function isHangulVowelJamo(codePoint) {
	return codePoint >= 4448 && codePoint <= 4519 || codePoint >= 55216 && codePoint <= 55238;
}
function isHangulTrailingJamo(codePoint) {
	return codePoint >= 4520 && codePoint <= 4607 || codePoint >= 55243 && codePoint <= 55291;
}
function isHangulJamo(codePoint) {
	return isHangulLeadingJamo(codePoint) || isHangulVowelJamo(codePoint) || isHangulTrailingJamo(codePoint);
}
function hangulClusterWidth(visibleSegment, eastAsianWidthOptions) {
	let codePoints = [];
	for (let character of visibleSegment) visibleCharacterRegex.test(character) && codePoints.push(character.codePointAt(0));
	if (codePoints.length === 0) return;
	let width = 0;
	for (let index = 0; index < codePoints.length; index++) {
		let codePoint = codePoints[index];
		if (!isHangulJamo(codePoint)) {
			if (width === 0) return;
			for (let remaining = index; remaining < codePoints.length; remaining++) width += eastAsianWidth(codePoints[remaining], eastAsianWidthOptions);
			return width;
		}
		isHangulLeadingJamo(codePoint) && isHangulVowelJamo(codePoints[index + 1]) ? (width += 2, index += isHangulTrailingJamo(codePoints[index + 2]) ? 2 : 1) : width += eastAsianWidth(codePoint, eastAsianWidthOptions);
	}
	return width;
}
function trailingWidth(visibleSegment, eastAsianWidthOptions) {
	let extra = 0, first = !0;
	for (let character of visibleSegment) first ? first = !1 : (spacingMarkRegex.test(character) || character >= "＀" && character <= "￯") && (extra += eastAsianWidth(character.codePointAt(0), eastAsianWidthOptions));
	return extra;
}
function stringWidth(input, options = {}) {
	if (typeof input != "string" || input.length === 0) return 0;
	let { ambiguousIsNarrow = !0, countAnsiEscapeCodes = !1 } = options, string = input;
	if (!countAnsiEscapeCodes && (string.includes("\x1B") || string.includes("")) && (string = stripAnsi(string)), string.length === 0) return 0;
	if (/^[\u0020-\u007E]*$/.test(string)) return string.length;
	let width = 0, eastAsianWidthOptions = { ambiguousAsWide: !ambiguousIsNarrow };
	for (let { segment } of segmenter.segment(string)) {
		let visibleSegment = baseVisible(segment);
		if (visibleSegment === void 0) continue;
		if (rgiEmojiRegex.test(segment) || isDoubleWidthNonRgiEmojiSequence(segment)) {
			width += 2;
			continue;
		}
		let hangulWidth = hangulClusterWidth(visibleSegment, eastAsianWidthOptions);
		if (hangulWidth !== void 0) {
			width += hangulWidth;
			continue;
		}
		let codePoint = visibleSegment.codePointAt(0);
		width += eastAsianWidth(codePoint, eastAsianWidthOptions), width += trailingWidth(visibleSegment, eastAsianWidthOptions);
	}
	return width;
}
// node_modules/cli-truncate/index.js
function getIndexOfNearestSpace(string, wantedIndex, shouldSearchRight) {
	if (string.charAt(wantedIndex) === " ") return wantedIndex;
	let direction = shouldSearchRight ? 1 : -1;
	for (let index = 0; index <= 3; index++) {
		let finalIndex = wantedIndex + index * direction;
		if (string.charAt(finalIndex) === " ") return finalIndex;
	}
	return wantedIndex;
}
function cliTruncate(text, columns, options = {}) {
	let { position = "end", space = !1, preferTruncationOnSpace = !1 } = options, { truncationCharacter = "…" } = options;
	if (typeof text != "string") throw TypeError(`Expected \`input\` to be a string, got ${typeof text}`);
	if (typeof columns != "number") throw TypeError(`Expected \`columns\` to be a number, got ${typeof columns}`);
	if (columns < 1) return "";
	let length = stringWidth(text);
	if (length <= columns) return text;
	if (columns === 1) return truncationCharacter;
	let ANSI = {
		ESC: 27,
		LEFT_BRACKET: 91,
		LETTER_M: 109
	}, isSgrParameter = (code) => code >= 48 && code <= 57 || code === 59;
	function leadingSgrSpanEndIndex(string) {
		let index = 0;
		for (; index + 2 < string.length && string.codePointAt(index) === ANSI.ESC && string.codePointAt(index + 1) === ANSI.LEFT_BRACKET;) {
			let j = index + 2;
			for (; j < string.length && isSgrParameter(string.codePointAt(j));) j++;
			if (j < string.length && string.codePointAt(j) === ANSI.LETTER_M) index = j + 1;
			else break;
		}
		return index;
	}
	function trailingSgrSpanStartIndex(string) {
		let start = string.length;
		for (; start > 1 && string.codePointAt(start - 1) === ANSI.LETTER_M;) {
			let j = start - 2;
			for (; j >= 0 && isSgrParameter(string.codePointAt(j));) j--;
			if (j >= 1 && string.codePointAt(j - 1) === ANSI.ESC && string.codePointAt(j) === ANSI.LEFT_BRACKET) start = j - 1;
			else break;
		}
		return start;
	}
	function appendWithInheritedStyleFromEnd(visible, suffix) {
		let start = trailingSgrSpanStartIndex(visible);
		return start === visible.length ? visible + suffix : visible.slice(0, start) + suffix + visible.slice(start);
	}
	function prependWithInheritedStyleFromStart(prefix, visible) {
		let end = leadingSgrSpanEndIndex(visible);
		return end === 0 ? prefix + visible : visible.slice(0, end) + prefix + visible.slice(end);
	}
	if (position === "start") {
		if (preferTruncationOnSpace) {
			let right = sliceAnsi(text, getIndexOfNearestSpace(text, length - columns + 1, !0), length).trim();
			return prependWithInheritedStyleFromStart(truncationCharacter, right);
		}
		space && (truncationCharacter += " ");
		let right = sliceAnsi(text, length - columns + stringWidth(truncationCharacter), length);
		return prependWithInheritedStyleFromStart(truncationCharacter, right);
	}
	if (position === "middle") {
		space && (truncationCharacter = ` ${truncationCharacter} `);
		let half = Math.floor(columns / 2);
		if (preferTruncationOnSpace) {
			let spaceNearFirstBreakPoint = getIndexOfNearestSpace(text, half), spaceNearSecondBreakPoint = getIndexOfNearestSpace(text, length - (columns - half) + 1, !0);
			return sliceAnsi(text, 0, spaceNearFirstBreakPoint) + truncationCharacter + sliceAnsi(text, spaceNearSecondBreakPoint, length).trim();
		}
		return sliceAnsi(text, 0, half) + truncationCharacter + sliceAnsi(text, length - (columns - half) + stringWidth(truncationCharacter), length);
	}
	if (position === "end") return preferTruncationOnSpace ? appendWithInheritedStyleFromEnd(sliceAnsi(text, 0, getIndexOfNearestSpace(text, columns - 1)), truncationCharacter) : (space && (truncationCharacter = ` ${truncationCharacter}`), appendWithInheritedStyleFromEnd(sliceAnsi(text, 0, columns - stringWidth(truncationCharacter)), truncationCharacter));
	throw Error(`Expected \`options.position\` to be either \`start\`, \`middle\` or \`end\`, got ${position}`);
}
export { cliTruncate as default };
