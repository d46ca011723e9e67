import { t as require_dist } from "./dist-CgL-lkhc.js";
import { c as UsageError, d as messageOf } from "./errors-CORK4A4V.js";
import { $ as position, Q as pastingFault } from "./store-D9bV6Afg.js";
// src/host/input/yaml.ts
var import_dist = require_dist();
const MAX_ALIASED_VALUES = 1e6;
function tooDeep(name) {
	return new UsageError(`${name}: nested more than 200 levels deep. Flatten it.`);
}
function* tokens(text, name) {
	let parser = new import_dist.Parser();
	for (let lexeme of new import_dist.Lexer().lex(text)) if (yield* parser.next(lexeme), parser.stack.length > 400) throw tooDeep(name);
	yield* parser.end();
}
function checkExpansion(root, name) {
	let anchors = new Map(), aliased = 0, measure = (node) => {
		if ((0, import_dist.isAlias)(node)) {
			let size = anchors.get(node.source) ?? {
				values: 1,
				depth: 0
			};
			if ((aliased += size.values) <= MAX_ALIASED_VALUES) return size;
			throw new UsageError(`${name}: its aliases expand to more than ${MAX_ALIASED_VALUES} values. Use fewer.`);
		}
		let anchor = (0, import_dist.isNode)(node) ? node.anchor : void 0;
		anchor && anchors.set(anchor, {
			values: 1,
			depth: 1e400
		});
		let children = (0, import_dist.isCollection)(node) ? node.items.flatMap((item) => (0, import_dist.isPair)(item) ? [item.key, item.value] : [item]) : [], size = {
			values: 1,
			depth: +!!(0, import_dist.isCollection)(node)
		};
		for (let child of children.map(measure)) size.values += child.values, size.depth = Math.max(size.depth, child.depth + 1);
		if (size.depth > 200) throw tooDeep(name);
		return anchor && anchors.set(anchor, size), size;
	};
	measure(root);
}
function parseYaml(text, name) {
	let refuse = (offset, message) => new UsageError(`${position(name, text, offset)}: not valid YAML: ${message}.`), [tree, second] = new import_dist.Composer({
		merge: !0,
		logLevel: "error"
	}).compose(tokens(text, name), !0, text.length);
	if (!tree) throw refuse(0, "it contains no document");
	let [error] = tree.errors, value;
	if (error) throw refuse(error.pos[0], pastingFault(text, error.pos[0]) ?? error.message);
	if (second) throw refuse(second.range[0], "it contains several documents. Put each in a file of its own");
	checkExpansion(tree.contents, name);
	try {
		value = tree.toJS({ maxAliasCount: -1 });
	} catch (error) {
		throw new UsageError(`${name}: not valid YAML: ${messageOf(error)}.`);
	}
	let offsetOf = (path) => {
		if (!path.length) return 0;
		let parent = tree.getIn(path.slice(0, -1), !0), node = (0, import_dist.isMap)(parent) ? parent.items.find(({ key }) => (0, import_dist.isScalar)(key) && String(key.value) === String(path.at(-1)))?.key : tree.getIn(path, !0);
		return (0, import_dist.isNode)(node) && node.range ? node.range[0] : offsetOf(path.slice(0, -1));
	};
	return {
		value,
		locate: (path) => position(name, text, offsetOf(path))
	};
}
export { parseYaml as t };
