import { a as printParseErrorCode, i as parseTree, n as init_main, o as visit, t as findNodeAtLocation } from "./jsonc-parser-lib-esm-main.js";
import { i as UsageError } from "./model-errors.js";
import { n as pastingFault, r as position } from "./host-input-document.js";
import { t as quote } from "./host-input-suggest.js";
// src/host/input/json.ts
init_main();
const advices = {
	CommaExpected: "a comma is missing",
	ColonExpected: "a colon is missing",
	ValueExpected: "a value is missing",
	PropertyNameExpected: "a key in double quotes is missing",
	CloseBraceExpected: "a closing } is missing",
	CloseBracketExpected: "a closing ] is missing",
	EndOfFileExpected: "there is text after the end. Remove it",
	UnexpectedEndOfString: "a closing quote is missing",
	UnexpectedEndOfComment: "a closing */ is missing",
	InvalidCharacter: "text contains a tab or another control character. Write it as an escape, like \\t",
	InvalidEscapeCharacter: "a backslash starts no escape. Write it as \\\\"
};
function parseJson(text, name, options = {}) {
	let refuse = (offset, message) => {
		throw new UsageError(`${position(name, text, offset)}: ${message}.`);
	}, top = [], open = [top], key = "", room = options.maxValues ?? 1e400, add = (value, offset) => {
		--room < 0 && refuse(offset, `contains more than ${options.maxValues} values. Use globs, or split it`);
		let parent = open.at(-1);
		Array.isArray(parent) ? parent.push(value) : key !== "__proto__" && !options.drop?.(key) && parent && (parent[key] = value);
	}, begin = (value, offset) => {
		open.length > 200 && refuse(offset, "nested more than 200 levels deep. Flatten it"), add(value, offset), open.push(value);
	};
	visit(text, {
		onObjectBegin: (offset) => begin({}, offset),
		onArrayBegin: (offset) => begin([], offset),
		onObjectEnd: () => void open.pop(),
		onArrayEnd: () => void open.pop(),
		onLiteralValue: add,
		onObjectProperty: (property, offset) => {
			!options.allowRepeats && Object.hasOwn(open.at(-1) ?? {}, property) && refuse(offset, `duplicate key ${quote(property)}. Remove one`), key = property;
		},
		onError: (code, offset, length) => {
			text.trim() || refuse(0, "the file is empty. Write {} at least");
			let pasted = pastingFault(text, offset);
			pasted && refuse(offset, `not valid JSON: ${pasted}`);
			let kind = printParseErrorCode(code);
			if (kind === "InvalidSymbol") {
				let found = quote(text.slice(offset, offset + length));
				refuse(offset, `not valid JSON: unexpected text ${found}. Put keys and text in straight double quotes (")`);
			}
			refuse(offset, `not valid JSON: ${advices[kind] ?? kind.replace(/\B[A-Z]/g, " $&").toLowerCase()}`);
		}
	}, { allowTrailingComma: !0 });
	let tree;
	return {
		value: top[0],
		locate(path) {
			return tree ??= parseTree(text, [], { allowTrailingComma: !0 }), position(name, text, offsetOf(tree, path));
		}
	};
}
function offsetOf(tree, path) {
	let keys = path.map((key) => typeof key == "number" ? key : String(key));
	for (let length = keys.length; tree && length >= 0; length--) {
		let node = findNodeAtLocation(tree, keys.slice(0, length));
		if (node) return node.parent?.type === "property" ? node.parent.offset : node.offset;
	}
	return 0;
}
export { parseJson as t };
