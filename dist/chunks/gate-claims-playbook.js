import { i as UsageError } from "./model-errors.js";
import { _ as object, i as _enum, k as _isoDateTime, p as literal, s as array, t as ZodISODateTime, v as preprocess, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { s as signoffFile } from "./model-config.js";
import { i as few } from "./model-words.js";
import { i as validate, t as mistake } from "./host-input-document.js";
import { n as suggest } from "./host-input-suggest.js";
import { t as parseJson } from "./host-input-json.js";
import { a as readText, t as MiB } from "./host-input-text.js";
import { n as add } from "./gate-base-tests.js";
import { a as object$1, c as text } from "./host-input-fields.js";
import { existsSync } from "node:fs";
import { createHash } from "node:crypto";
// src/gate/claims/match.ts
const SEPARATOR = / [>›»] |::/g, VARIANT = / ?\[.*\]$/, SOURCE_FILE = /\.([cm]?[jt]sx?|py|rb|go|rs|php|exs|ya?ml|feature)$/;
function tidy(text) {
	return text.normalize("NFC").replace(/\s+/g, " ").trim();
}
function titles({ name, group }) {
	let full = tidy(name), found = new Set();
	for (let spelling of [
		full,
		full.replace(VARIANT, ""),
		full.replace(/ ?\[[^[]*\]$/, "")
	]) {
		found.add(spelling);
		for (let mark of spelling.matchAll(SEPARATOR)) found.add(spelling.slice(mark.index + mark[0].length));
	}
	return group && full.endsWith(` ${tidy(group)}`) && found.add(tidy(group)), found;
}
function segments(path) {
	return `/${path.replaceAll("\\", "/").replace(/^(\.{0,2}\/)+/, "")}`;
}
function fileOf({ file, group }) {
	return file ?? (group && SOURCE_FILE.test(group) ? group : void 0);
}
function inModule({ group = "" }, file) {
	let stem = /([^/]+?)(\.[^./]*)?$/.exec(segments(file))?.[1];
	return group.split(/[.$]/).some((part) => part === stem);
}
function inFile(found, file) {
	if (file === void 0) return found;
	let placed = found.filter((each) => {
		let own = fileOf(each.case);
		return own === void 0 ? inModule(each.case, file) : function(a, b) {
			return segments(a).endsWith(segments(b)) || segments(b).endsWith(segments(a));
		}(own, file);
	});
	return placed.length > 0 || /\.(py|java|kt)$/.test(file) ? placed : found.filter((each) => fileOf(each.case) === void 0);
}
function finder(items, written) {
	let byTitle = new Map();
	for (let item of items) for (let title of titles(item.case)) add(byTitle, title, item);
	return (citation) => {
		let title = tidy(citation.title), exact = inFile(byTitle.get(title) ?? [], citation.file);
		if (exact.length > 0 || citation.file === void 0) return exact;
		let quoted = (own) => written({
			...citation,
			title: own
		}, "quoted");
		return inFile(items.filter(({ case: { name } }) => name.endsWith(` ${title}`) && quoted(title) && !function(name, title) {
			let words = name.split(" ");
			return words.map((_, at) => words.slice(at).join(" ")).filter((each) => each.length > title.length);
		}(name, title).some(quoted)), citation.file);
	};
}
// src/gate/claims/files/tables.ts
const DELIMITER = /^[\s|:–—-]+$/;
function cellsOf(line) {
	let cells = [""];
	for (let [token] of line.matchAll(/\\.|(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)|`+|[^\\`|]+|./gs)) token === "|" ? cells.push("") : cells[cells.length - 1] += token.replaceAll("\\|", "|");
	if (cells.length !== 1) return cells[0] === "" && cells.shift(), cells.at(-1) === "" && cells.pop(), cells.map((cell) => cell.replace(/\s+/g, " ").trim());
}
function visibleLines(text, name) {
	let closer, opened = 0, lines = text.split("\n").map((raw, index) => {
		let line = raw.replace(/^[\s>]+/, "").trimEnd();
		if (closer) {
			closer.test(line) && (closer = void 0);
			return;
		}
		opened = index + 1;
		let fence = /^(`{3,}(?!.*`)|~{3,})/.exec(line)?.[1];
		if (fence) closer = RegExp(`^${fence}${fence[0]}*$`);
		else if (line.startsWith("<!--")) line.includes("-->") || (closer = /-->/);
		else return line.replace(/(?<=\|)\s*<!--[^|]*-->$/, "");
	});
	if (closer) throw new UsageError(`${name}:${opened}: this code block or comment never ends. Close it.`);
	return lines;
}
function readTables(text, name, isHead) {
	let lines = visibleLines(text, name), isDelimiter = (line = "") => DELIMITER.test(line) && line.includes("|") && /--|[–—]|:-|-:|\|-/.test(line), tables = [], open;
	return lines.forEach((line, index) => {
		if (line === void 0 || isDelimiter(line) || line === "" && open?.edged) return;
		let cells = cellsOf(line), edged = line.startsWith("|");
		cells && (isDelimiter(lines[index + 1]) || isHead(cells)) ? (open = {
			table: {
				head: {
					line: index + 1,
					cells
				},
				rows: []
			},
			edged
		}, tables.push(open.table)) : cells && (edged || open && (!open.edged || lines[index - 1] !== "")) ? (open || (open = {
			table: { rows: [] },
			edged
		}, tables.push(open.table)), open.table.rows.push({
			line: index + 1,
			cells
		})) : open = void 0;
	}), tables;
}
// src/gate/claims/files/playbook.ts
const COLUMNS = [
	"surface",
	"type this",
	"working looks like"
], COVERED_BY = "covered by", HEADER = "| Surface | Type this | Working looks like |";
function columnOf(heading) {
	return tidy(heading.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " "));
}
function known(cells) {
	return COLUMNS.filter((column) => cells.some((cell) => columnOf(cell) === column)).length;
}
function citationOf(cell) {
	let text = cell.replace(/^`([^`]*)`$/, "$1").trim();
	if (/^([-–—]*|n\/a|none|manual)$/i.test(text)) return;
	let [, file, title] = /^(\S+\.\w+) ?:: ?(.+)$/.exec(text) ?? [];
	return file && title ? {
		file,
		title
	} : { title: text };
}
function rowOf(head, { line, cells }, name) {
	if (cells.slice(head.cells.length).some(Boolean)) throw new UsageError(`${name}:${line}: the row has ${cells.length} cells, and its header ${head.cells.length}. Write a | in text as \\|.`);
	let columns = head.cells.map(columnOf), surface = tidy(cells[columns.indexOf("surface")] ?? "");
	if (!surface) throw new UsageError(`${name}:${line}: the row names no surface. Fill in its Surface cell.`);
	return {
		line,
		surface,
		cells: head.cells.flatMap((heading, index) => {
			let text = tidy(cells[index] ?? "");
			return text && columns[index] !== "surface" && columns[index] !== COVERED_BY ? [[heading, text]] : [];
		}),
		coveredBy: citationOf(cells[columns.indexOf(COVERED_BY)] ?? "")
	};
}
function parsePlaybook(text, name) {
	let found = [];
	for (let { head, rows } of readTables(text, name, (cells) => known(cells) >= 2)) {
		let filled = rows.filter(({ cells }) => cells.some(Boolean));
		if (!head && found.length > 0 && filled[0]) throw new UsageError(`${name}:${filled[0].line}: the row is under no header. Join it to its table, or add ${HEADER}`);
		if (!(!head || known(head.cells) < 2)) {
			if (known(head.cells) < COLUMNS.length) throw new UsageError(`${name}:${head.line}: the header lacks a column. It must contain ${HEADER}`);
			for (let row of filled) found.push(rowOf(head, row, name));
		}
	}
	if (found.length === 0) throw new UsageError(`${name}: has no rows. Add a table under the header ${HEADER}`);
	let repeats = new Map();
	return found.map((row) => {
		let words = JSON.stringify([row.surface, row.cells.map(([heading, cell]) => [columnOf(heading), cell]).sort()]), repeat = repeats.get(words) ?? 0;
		return repeats.set(words, repeat + 1), {
			...row,
			digest: createHash("sha256").update(`${words}${repeat}`).digest("hex")
		};
	});
}
function readPlaybook(path, name) {
	return parsePlaybook(readText(path, name, MiB), name);
}
// src/gate/claims/files/scenarios.ts
const levels = [
	"NORMAL",
	"EDGE",
	"EXTREME"
];
function schemaFor(worlds) {
	let world = text.refine((name) => worlds.includes(name), { error: (issue) => `the fixture does not run in a world "${issue.input}". ${suggest(String(issue.input), worlds)}` }), citation = object({
		testTitle: string().trim().min(1),
		file: text.optional(),
		worlds: array(world).min(1).optional()
	}).transform(({ testTitle, ...rest }) => ({
		title: testTitle,
		...rest
	})), behaviors = array(object({
		behavior: text,
		evidence: array(citation)
	})).default([]), gap = preprocess((value) => typeof value == "string" ? { missingBehavior: value } : value, object({ missingBehavior: text })), gaps = array(gap.transform(({ missingBehavior }) => missingBehavior)).default([]), coverage = preprocess(upperCaseKeys, object$1({
		NORMAL: behaviors,
		EDGE: behaviors,
		EXTREME: behaviors
	}));
	return object({
		scenarios: record(string(), object({
			coverage,
			knownGaps: gaps
		})),
		knownGaps: gaps,
		closedGaps: array(object({
			id: text.default(""),
			evidence: array(citation).default([])
		})).default([])
	});
}
function upperCaseKeys(value) {
	if (typeof value != "object" || !value || Array.isArray(value)) return value;
	let entries = Object.entries(value).map(([key, each]) => [key.toUpperCase(), each]);
	return new Map(entries).size === entries.length ? Object.fromEntries(entries) : value;
}
function readScenarios(path, name, worlds) {
	let document = parseJson(readText(path, name, 16 * MiB), name);
	validate(document, object({ schemaVersion: literal(1) }));
	let map = validate(document, schemaFor(worlds));
	if (!Object.values(map.scenarios).some(({ coverage }) => levels.some((level) => coverage[level].length > 0))) throw mistake(document, ["scenarios"], "claims no behavior. Add one, or remove the map from `claims`.");
	return map;
}
// src/gate/claims/files/signoffs.ts
const signoff = object({
	surface: text,
	digest: text,
	result: _enum(["passed", "failed"]),
	by: text,
	at: function(params) {
		return _isoDateTime(ZodISODateTime, params);
	}({
		offset: !0,
		error: "must be a time such as 2026-01-31T09:30:00Z."
	}),
	commit: text.nullable(),
	note: string().optional()
}), stored = object({
	version: literal(1),
	rows: array(signoff)
});
function readSignoffs(path, name) {
	if (!existsSync(signoffFile(path))) return [];
	let file = signoffFile(name);
	return validate(parseJson(readText(signoffFile(path), file, 16 * MiB), file), stored).rows;
}
// src/gate/claims/scenarios.ts
function nameOf({ title, file }) {
	return `"${title}"${file ? ` (${file})` : ""}`;
}
function cell(behaviors) {
	if (behaviors.length === 0) return "none";
	let broken = behaviors.filter((all) => all.length === 0 || all.some(({ state }) => state === "unproven")).length, proven = behaviors.filter((all) => all.length > 0 && all.every(({ state }) => state === "passed")).length, waiting = behaviors.length - broken - proven;
	return [
		`${proven}/${behaviors.length}`,
		broken && `${broken} unproven`,
		waiting && `${waiting} not judged here`
	].filter(Boolean).join(", ");
}
function deferrals(cited) {
	let byReason = new Map();
	for (let { citation, standing } of cited) standing.state === "deferred" && byReason.set(standing.why, [...byReason.get(standing.why) ?? [], citation]);
	return [...byReason].map(([why, citations]) => `Not judged here: ${few(citations.map(({ title }) => `"${title}"`))}. ${citations.length > 1 ? "Each" : "It"} ${why}.`);
}
function judgeScenarios(map, judge) {
	let problems = [], cited = new Map(), standings = (place, text, evidence) => (evidence.length === 0 && problems.push(`${place}: "${text}" has no evidence. Cite a test, or make it a known gap.`), evidence.map((citation) => {
		let key = JSON.stringify([
			citation.title,
			citation.file,
			citation.worlds
		]), entry = cited.get(key) ?? {
			citation,
			standing: judge(citation),
			places: new Set()
		};
		return cited.set(key, entry), entry.places.add(place), entry.standing;
	})), tasks = Object.entries(map.scenarios), rows = tasks.map(([name, { coverage, knownGaps }]) => [
		name,
		...levels.map((level) => coverage[level].map(({ behavior, evidence }) => standings(`${name}/${level.toLowerCase()}`, behavior, evidence))).map(cell),
		String(knownGaps.length)
	]);
	for (let { id, evidence } of map.closedGaps) evidence.length && standings(`closed gap ${id}`, id, evidence);
	let all = [...cited.values()];
	for (let { citation, standing, places } of all) standing.state === "unproven" && problems.push(`${[...places].join(", ")}: ${nameOf(citation)} ${standing.why}`);
	return {
		title: `Scenario map: ${all.filter(({ standing }) => standing.state === "passed").length} of ${all.length} cited tests passed`,
		required: !0,
		problems,
		table: {
			head: [
				"Task",
				"Normal",
				"Edge",
				"Extreme",
				"Known gaps"
			],
			rows
		},
		notes: [
			...deferrals(all),
			...map.knownGaps.map((gap) => `Known gap: ${gap}`),
			...tasks.flatMap(([name, { knownGaps }]) => knownGaps.map((gap) => `Known gap in ${name}: ${gap}`))
		]
	};
}
// src/gate/claims/playbook.ts
function signingOf(row, rows, signoffs) {
	let own = signoffs.filter(({ digest }) => digest === row.digest), exact = own.find(({ result }) => result === "failed") ?? own[0];
	if (exact) return {
		state: exact.result,
		signoff: exact
	};
	let earlier = signoffs.find(({ surface, digest }) => surface === row.surface && !rows.some((other) => other.digest === digest));
	return earlier ? {
		state: "changed",
		signoff: earlier
	} : { state: "unsigned" };
}
function describeSigning(signing) {
	if (signing.state === "unsigned") return "is not signed off";
	let { by, at, commit, note } = signing.signoff, stamp = `${by}, ${at.slice(0, 10)}${commit ? `, at ${commit.slice(0, 7)}` : ""}`;
	return signing.state === "changed" ? `changed since its sign-off (${stamp})` : `${signing.state} (${stamp})${note ? `: ${note}` : ""}`;
}
function judgePlaybook(playbook, judge, release) {
	let { signWith, rows, signoffs } = playbook, judged = rows.map((row) => {
		if (row.coveredBy) {
			let standing = judge(row.coveredBy), text = `${nameOf(row.coveredBy)} ${standing.state === "passed" ? "passed" : standing.why}`;
			return {
				row,
				state: standing.state,
				text
			};
		}
		let signing = signingOf(row, rows, signoffs);
		return {
			row,
			state: signing.state === "passed" ? "passed" : "unproven",
			text: describeSigning(signing)
		};
	}), open = judged.filter(({ state }) => state === "unproven");
	return {
		title: `Playbook: ${judged.filter(({ state }) => state === "passed").length} of ${rows.length} rows passed`,
		required: release,
		problems: open.map(({ row, text }) => `${row.surface} (line ${row.line})${row.coveredBy ? ":" : ""} ${text}`),
		table: {
			head: [
				"Surface",
				"Checked by",
				"State"
			],
			rows: judged.map(({ row, text }) => [
				row.surface,
				row.coveredBy ? "a test" : "a person",
				text
			])
		},
		notes: open.some(({ row }) => !row.coveredBy) ? [`To sign off, run: ${signWith}`] : []
	};
}
export { readSignoffs as a, SEPARATOR as c, tidy as d, judgeScenarios as i, VARIANT as l, judgePlaybook as n, readScenarios as o, signingOf as r, readPlaybook as s, describeSigning as t, finder as u };
