import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { r as commitOf, t as askGit } from "./host-git-git.js";
import { o as writeJson } from "./host-store-files.js";
import { s as signoffFile } from "./model-config.js";
import { i as UsageError } from "./model-errors.js";
import { n as oneLine } from "./model-plain-text.js";
import { r as count } from "./model-words.js";
import { a as readSignoffs, r as signingOf, s as readPlaybook, t as describeSigning } from "./gate-claims-playbook.js";
// src/gate/claims/signoff-walk.ts
async function answerOf(ask) {
	for (;;) {
		let answer = (await ask("Does it work? [y]es, [n]o, [s]kip, [q]uit: "))?.toLowerCase() ?? "quit";
		if (/^(y|yes|p|pass)$/.test(answer)) return { result: "passed" };
		if (/^(n|no|f|fail)$/.test(answer)) return {
			result: "failed",
			note: await ask("What happened? ") || void 0
		};
		if (/^s(kip)?$/.test(answer)) return "skip";
		if (/^q(uit)?$/.test(answer)) return "quit";
	}
}
async function signer(root, by) {
	let setting = (key) => askGit(["config", `user.${key}`], { cwd: root }), [name, email] = by === void 0 ? await Promise.all([setting("name"), setting("email")]) : [by.trim()];
	if (!name) throw new UsageError("Nobody is named to sign. Pass --by NAME, or set git's user.name.");
	return email ? `${name} <${email}>` : name;
}
async function walk(root, file, flags, terminal) {
	let path = resolve(root, file), rows = readPlaybook(path, file), manual = rows.filter(({ coveredBy }) => !coveredBy), signoffs = readSignoffs(path, file), signing = (row) => signingOf(row, rows, signoffs), due = manual.filter((row) => flags.all || signing(row).state !== "passed"), by = await signer(root, flags.by), commit = await commitOf("HEAD", root) ?? null, reader = createInterface(terminal), lines = reader[Symbol.asyncIterator](), ask = async (question) => (reader.setPrompt(question), terminal.output.write(question), (await lines.next()).value?.trim());
	try {
		for (let [index, row] of due.entries()) {
			let text = [`[${index + 1}/${due.length}] ${row.surface} ${describeSigning(signing(row))}`, ...row.cells.map(([name, cell]) => `  ${name}: ${cell}`)];
			terminal.output.write(`
${text.map(oneLine).join("\n")}
`);
			let answer = await answerOf(ask);
			if (answer === "quit") break;
			if (answer === "skip") continue;
			let fresh = {
				surface: row.surface,
				digest: row.digest,
				...answer,
				by,
				at: new Date().toISOString(),
				commit
			}, kept = manual.flatMap((each) => {
				let earlier = signing(each);
				return each === row ? [fresh] : earlier.state === "unsigned" ? [] : [earlier.signoff];
			});
			signoffs = [...new Set(kept)], writeJson(signoffFile(path), {
				version: 1,
				rows: signoffs
			});
		}
	} finally {
		reader.close();
	}
	let states = rows.map((row) => ({
		line: row.line,
		surface: row.surface,
		state: row.coveredBy ? "automated" : signing(row).state
	})), signed = states.filter(({ state }) => state === "passed").length, total = `${signed} of ${count(manual.length, "manual row")} passed.`;
	return {
		document: {
			version: 1,
			passed: signed === manual.length,
			file: signoffFile(file),
			rows: states
		},
		line: `${due.length > 0 ? "\n" : ""}${total}${signoffs.length > 0 ? ` Commit ${signoffFile(file)}.` : ""}`
	};
}
export { walk };
