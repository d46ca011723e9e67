import { i as few, r as count } from "./model-words.js";
import { n as RULESET } from "./entry-init-ruleset.js";
// src/entry/init/describe.ts
const layouts = {
	single: "one job for each world",
	matrix: "for each world a plan job, as many jobs as its legs need, and the check"
};
function table(taken) {
	let isVariable = (key) => key.startsWith("env."), rows = taken.filter(({ keys }) => !keys.every(isVariable) || keys.length > 2).map(({ from, keys }) => {
		let variables = keys.filter(isVariable).length;
		return [from, [...keys.filter((key) => !isVariable(key)), ...variables ? [count(variables, "variable")] : []].join(", ")];
	}), width = Math.max(0, ...rows.map(([from]) => from.length));
	return rows.length ? [
		`${"From".padEnd(width + 2)}  Taken`,
		...rows.map(([from, keys]) => `  ${from.padEnd(width)}  ${keys}`),
		""
	] : [];
}
function describeInit(done) {
	let { uses, layout, branch, fixtures, checks, secrets, taken, questions, warnings, files } = done, steps = [
		...files.flatMap(({ path, copy }) => copy ? `${path} had edits of yours, which are now in ${copy}. Move those that you want, and delete it.` : []),
		...warnings,
		!uses && "Say where worldgate lives on GitHub: the workflows name the placeholder YOUR_ORGANISATION/worldgate.\n     Run: npx --no worldgate init --force --uses owner/repo@ref",
		secrets.length > 0 && `Add to the repository's secrets: ${secrets.join(", ")}.`,
		"Try it here with: npx --no worldgate run",
		`Commit these files and merge them into ${branch}.`,
		`Only once the workflow is on ${branch}, import ${RULESET} under Settings > Rules > Rulesets.
     Any earlier, it blocks every pull request on checks that nothing reports.
     GitHub does not enforce rulesets in a private repository on the Free plan.`
	].filter(Boolean), hint = (state) => state === "kept" ? "  (it differs; --force replaces it)" : "";
	return [
		`Found ${count(fixtures.length, "fixture")}: ${few(fixtures, 10)}`,
		`Checks to require: ${checks.join(", ")}`,
		`Layout: ${layout} (${layouts[layout]})`,
		"",
		...files.map(({ path, state }) => `  ${state.padEnd(9)} ${path}${hint(state)}`),
		"",
		...table(taken),
		...questions.length ? [
			"Left to do in e2e.json:",
			...questions.map((question) => `  - ${question}`),
			""
		] : [],
		"Next:",
		...steps.map((step, index) => `  ${index + 1}. ${step}`)
	].join("\n");
}
export { describeInit };
