import { a as propertyOf, i as parseScript, n as namesOf, o as spellingOf, r as nodesIn, s as stringOf, t as childrenOf } from "./host-input-js-source.js";
// src/host/input/test-source.ts
const SCRIPT = /\.[cm]?[jt]sx?$/, GROUP = /^[fx]?(describe|context|suite)$/, TEST = /^([fx]?(it|test|specify|scenario)|\w*[a-z](Test|It)|(it|test)[A-Z]\w*)$/, HOOK = /^((before|after)(Each|All)?|step|use|extend|configure)$/, PLACEHOLDER = /%[sdifjoOp#$]|\$[\w#]+(?:\.\w+)*/, LOOP = /^(For(Of|In)?|(Do)?While)Statement$/, isFunction = ({ type }) => /Function(Expression|Declaration)$|Method$/.test(type);
function kindOf(node) {
	if (node.type !== "CallExpression") return;
	let names = namesOf(node.callee);
	if (HOOK.test(names.at(-1) ?? "")) return "hook";
	if (!node.arguments.slice(1).every((each) => stringOf(each) !== void 0)) return names.some((name) => GROUP.test(name)) ? "group" : names.some((name) => TEST.test(name)) ? "test" : void 0;
}
function titleOf(node) {
	if (node?.type === "TemplateLiteral") return node.quasis.map(({ value }) => value.cooked ?? "");
	if (node?.type !== "BinaryExpression") return node?.type === "StringLiteral" ? [node.value] : ["", ""];
	let [left, [first, ...right]] = [titleOf(node.left), titleOf(node.right)];
	return [
		...left.slice(0, -1),
		`${left.at(-1)}${first}`,
		...right
	];
}
function subjectsOf(node) {
	let named = (root) => nodesIn(root ?? void 0).flatMap((each) => each.type === "Identifier" ? each.name : []);
	if (node.type === "ImportDeclaration") return node.specifiers.map(({ local }) => local.name);
	if (node.type === "VariableDeclarator" || node.type === "FunctionDeclaration" || node.type === "TSEnumDeclaration" || node.type === "ClassDeclaration") return named(node.id);
	if (node.type === "AssignmentExpression") return namesOf(node.left).slice(0, 1);
	if (node.type !== "ExpressionStatement") return [];
	let call = node.expression.type === "AwaitExpression" ? node.expression.argument : node.expression;
	return call.type !== "CallExpression" || kindOf(call) === "hook" ? [] : [call.callee, ...call.arguments].map((each) => namesOf(each)[0] ?? "");
}
function collecting(root) {
	let bodies = new Set();
	return nodesIn(root, (node) => {
		let kind = kindOf(node);
		if (kind === "test") for (let each of node.arguments.filter(isFunction)) bodies.add(each);
		return kind === "hook" || bodies.has(node);
	});
}
function generatorOf(root, statements) {
	let parts = new Set([root]), nodes = [];
	for (let part of parts) for (let node of collecting(part)) {
		nodes.push(node);
		let name = node.type === "Identifier" ? node.name : "";
		if (!(!name || GROUP.test(name) || /^(it|test|require)$/.test(name))) for (let statement of statements.get(name) ?? []) parts.add(statement);
	}
	return {
		code: spellingOf(nodes),
		strings: nodes.flatMap((node) => stringOf(node) ?? titleOf(node))
	};
}
function inScript(program) {
	let found = [], statements = new Map(), generators = new Map(), generator = (root) => () => {
		let known = generators.get(root) ?? generatorOf(root, statements);
		return generators.set(root, known), known;
	}, declare = (call, isTest, around) => {
		let [first, second] = call.arguments, names = namesOf(call.callee), has = (key) => {
			let option = propertyOf(second, key);
			return names.includes(key) || option !== void 0 && spellingOf([option]) !== "false";
		}, tabled = names.includes("each") || names.includes("for"), title = tabled ? titleOf(first).flatMap((piece) => piece.split(PLACEHOLDER)) : titleOf(first), root = around.root ?? (tabled || title.length > 1 ? call : void 0), focused = around.focused || has("only") || /^f(it|describe)$/.test(names[0] ?? "") && title.some(Boolean), skipped = around.skipped || [
			"skip",
			"fixme",
			"todo"
		].some(has) || /^x/.test(names[0] ?? ""), bodies = call.arguments.filter(isFunction);
		if (isTest) {
			let options = second?.type === "ObjectExpression" ? nodesIn(second) : [];
			found.push({
				title,
				groups: around.groups,
				signature: `${names.join(".")} ${spellingOf([...nodesIn(first), ...options])}`,
				body: spellingOf(bodies.flatMap((body) => nodesIn(body))),
				focused,
				skipped,
				inHelper: around.inHelper,
				generator: root && generator(root)
			});
		}
		let inside = {
			...around,
			groups: [...around.groups, title],
			focused,
			skipped,
			root,
			inTest: isTest
		};
		for (let child of bodies.flatMap(childrenOf)) visit(child, inside);
	}, visit = (node, around) => {
		let kind = kindOf(node);
		if (kind && kind !== "hook" && declare(node, kind === "test", around), kind) return;
		let subjects = around.inTest ? [] : subjectsOf(node);
		for (let name of subjects) statements.set(name, (statements.get(name) ?? new Set()).add(around.root ?? node));
		let owner = /Statement$|Declarat(or|ion)$/.test(node.type) ? node : around.owner, isHelper = isFunction(node), root = around.root ?? (isHelper || LOOP.test(node.type) ? owner : void 0), inside = {
			...around,
			owner,
			root,
			inHelper: around.inHelper || isHelper
		};
		for (let child of childrenOf(node)) visit(child, inside);
	};
	return visit(program, {
		groups: [],
		focused: !1,
		skipped: !1,
		inHelper: !1
	}), found;
}
const FUNCTION = /^(?:[ \t]*(?:@|#\[|\[).*\n)*(?:.*?\b(?:def|func|fn|fun|void|function|Task)[ \t]+(\w+)|[ \t]*@?(?:it|test)[ \t(]+(["'])(.+?)\2)/gm, COMMENT = /^[ \t]*((#(?!\[)|\/\/).*|\/\*[\s\S]*?\*\/)/gm;
function inOtherLanguage(source) {
	let code = source.replace(COMMENT, ""), starts = [...code.matchAll(FUNCTION)], generator = () => ({
		code: source,
		strings: source.match(/(?<=["'])[\w./*-]+(?=["'])/g) ?? []
	});
	return starts.map(({ 1: name, 3: quoted = "", index }, at) => ({
		title: [name ?? quoted],
		groups: [],
		signature: name ?? quoted,
		body: code.slice(index, starts[at + 1]?.index).trim(),
		focused: !1,
		skipped: !1,
		inHelper: !1,
		generator
	}));
}
function declarationsIn(path, source) {
	if (!SCRIPT.test(path)) return inOtherLanguage(source);
	let program = /\b[fx]?(it|test|specify|scenario)|Test|It\b/.test(source) ? parseScript(source) : void 0;
	return program ? inScript(program) : [];
}
function frameOf(source) {
	return spellingOf(nodesIn(parseScript(source), (node) => node.type === "ExpressionStatement" && (kindOf(node.expression) === "hook" || /^[fx]?(it|test)$/.test(namesOf(node.expression)[0] ?? "")) && kindOf(node.expression) !== "group"));
}
export { declarationsIn as n, frameOf as r, SCRIPT as t };
