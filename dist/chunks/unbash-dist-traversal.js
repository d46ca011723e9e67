// node_modules/unbash/dist/traversal.js
function forEachChild(node, callback) {
	switch (node.type) {
		case "Script":
		case "CompoundList":
		case "AndOr":
			for (let command of node.commands) callback(command);
			return;
		case "Statement":
			callback(node.command);
			return;
		case "Command":
			for (let child of node.prefix) callback(child);
			node.name && callback(node.name);
			for (let child of node.suffix) callback(child);
			return;
		case "Pipeline":
			for (let prefix of node.prefixes) callback(prefix);
			for (let command of node.commands) callback(command);
			return;
		case "Redirected":
			callback(node.command);
			for (let redirect of node.redirects) callback(redirect);
			return;
		case "If":
			callback(node.clause), callback(node.then);
			for (let branch of node.elif) callback(branch);
			node.else && callback(node.else);
			return;
		case "Elif":
			callback(node.clause), callback(node.then);
			return;
		case "For":
		case "Select":
			if (callback(node.name), node.wordlist) for (let word of node.wordlist) callback(word);
			callback(node.body);
			return;
		case "While":
			callback(node.clause), callback(node.body);
			return;
		case "Function":
		case "Coproc":
			node.name && callback(node.name), callback(node.body);
			return;
		case "Subshell":
		case "BraceGroup":
			callback(node.body);
			return;
		case "Case":
			callback(node.word);
			for (let item of node.items) callback(item);
			return;
		case "CaseItem":
			for (let pattern of node.pattern) callback(pattern);
			callback(node.body);
			return;
		case "ArithmeticFor": {
			let initialize = node.initialize;
			initialize && callback(initialize);
			let test = node.test;
			test && callback(test);
			let update = node.update;
			update && callback(update), callback(node.body);
			return;
		}
		case "Word":
		case "Glob":
		case "ArithmeticWord":
		case "HereDocBody":
		case "BraceExpansion":
		case "ExtendedGlob": {
			let parts = node.parts;
			if (parts) for (let part of parts) callback(part);
			return;
		}
		case "DoubleQuoted":
		case "LocaleString":
			for (let part of node.parts) callback(part);
			return;
		case "ParameterExpansion":
			node.index && callback(node.index), node.operation && callback(node.operation);
			return;
		case "Default":
		case "Remove":
		case "Transform":
			callback(node.operand);
			return;
		case "CaseModification":
			node.operand && callback(node.operand);
			return;
		case "Replace":
			callback(node.pattern), callback(node.replacement);
			return;
		case "Slice":
			callback(node.offset), node.length && callback(node.length);
			return;
		case "Assignment": {
			let index = node.index;
			index && callback(index), callback(node.value);
			return;
		}
		case "ArrayValue":
			for (let element of node.elements) callback(element);
			return;
		case "Redirect":
		case "HereString":
			node.descriptor && callback(node.descriptor), node.target && callback(node.target);
			return;
		case "HereDoc":
			node.descriptor && callback(node.descriptor), node.delimiter && callback(node.delimiter), callback(node.body);
			return;
		case "CommandExpansion":
		case "ProcessSubstitution":
		case "ArithmeticCommandExpansion": {
			let script = node.script;
			script && callback(script);
			return;
		}
		case "ArithmeticExpansion":
		case "ArithmeticCommand":
		case "ArithmeticGroup":
		case "TestCommand":
		case "TestGroup": {
			let expression = node.expression;
			expression && callback(expression);
			return;
		}
		case "ArithmeticBinary":
		case "TestBinary":
			callback(node.left), callback(node.right);
			return;
		case "ArithmeticUnary":
		case "TestUnary":
			callback(node.operand);
			return;
		case "ArithmeticTernary":
			callback(node.test), callback(node.consequent), callback(node.alternate);
			return;
		case "TestLogical":
			for (let operand of node.operands) callback(operand);
			return;
		case "TestNot":
			for (let negation of node.negations) callback(negation);
			callback(node.operand);
			return;
		case "Literal":
		case "SingleQuoted":
		case "AnsiCQuoted":
		case "SimpleExpansion":
		case "Names":
		case "Unknown":
		case "FileDescriptor":
		case "FileDescriptorVariable":
		case "HereDocDelimiter":
		case "Time":
		case "Negation": return;
		default: throw TypeError(`Unexpected syntax node: ${node}`);
	}
}
export { forEachChild as t };
