import { n as clip, r as count } from "./model-words.js";
import { i as visible, n as oneLine } from "./model-plain-text.js";
const size = (text) => Buffer.byteLength(text) + 2;
function fit(parts, budget) {
	let filled = parts.filter(({ items }) => items.length > 0), need = new Map(filled.map((each) => [each, each.items.reduce((sum, item) => sum + size(item), size(each.head))])), rendered = new Map(), left = budget;
	for (let part of filled.toSorted((a, b) => (need.get(a) ?? 0) - (need.get(b) ?? 0))) {
		let share = Math.floor(left / (filled.length - rendered.size)), room = (need.get(part) ?? 0) <= share ? share : share - 160;
		room -= size(part.head);
		let kept = [];
		for (let item of part.items) {
			if ((room -= size(item)) < 0) break;
			kept.push(item);
		}
		let dropped = part.items.length - kept.length, notice = dropped ? `_Left out for size: ${count(dropped, part.noun)}. See verdict.json._` : "", body = [kept.length ? part.head + kept.join(part.gap) : "", notice].filter(Boolean).join("\n\n");
		rendered.set(part, size(body) <= share ? body : ""), left -= size(rendered.get(part) ?? "");
	}
	return `${filled.flatMap((part) => rendered.get(part) || []).join("\n\n")}
`;
}
// src/gate/summary/markdown.ts
const entities = {
	"&": "&amp;",
	"<": "&lt;",
	">": "&gt;",
	"|": "&#124;"
};
function text(raw) {
	return oneLine(raw).trim().replace(/[\\`*_[\]~$#]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/|[\w+-]+:)|(?<=www)\./g, "\\$&").replace(/[&<>|]/g, (char) => entities[char] ?? char).replace(/(?<!\w)@(?=\w)/g, "@⁠");
}
function block(raw, language = "text") {
	let body = visible(raw).trimEnd(), longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2), fence = "`".repeat(longest + 1);
	return `${fence}${language}
${body}
${fence}`;
}
function link(label, url) {
	return !url || !/^https?:\/\//.test(url) ? text(label) : `[${text(label)}](${url.replace(/[\s()<>\\|]/g, (char) => Buffer.from(char).toString("hex").replace(/../g, "%$&"))})`;
}
const marks = {
	good: "✅",
	warn: "⚠️",
	bad: "❌",
	idle: "➖"
};
function line(each, most = 1e3) {
	let { text: words, tone, url } = typeof each == "string" ? { text: each } : each;
	return `${tone ? `${marks[tone]} ` : ""}${link(clip(words, most), url)}`;
}
function blockOf(each) {
	if (each.kind === "image") return [];
	if (each.kind === "commands") return [block(each.commands.join("\n"), "sh")];
	if (each.kind === "files") return each.paths.slice(0, 1).map((path) => `${each.label}: ${text(path)}`);
	let label = each.label ? [`${text(each.label)}:`] : [];
	if (each.kind === "code") return [...label, block(clip(each.text, 6e3))];
	let [only] = each.lines;
	if (!only) return [];
	if (each.lines.length === 1 && !each.label) return [line(only)];
	let more = each.lines.length > 100 ? [`and ${each.lines.length - 100} more`] : [];
	return [...label, [...each.lines.slice(0, 100), ...more].map((item) => `- ${line(item)}`).join("\n")];
}
function entryOf({ tone, title, marks: own = [], place, blocks }) {
	return [
		`#### ${line({
			tone,
			text: title
		}, 300)}${own.length ? ` (${text(own.join(", "))})` : ""}`,
		...place ? [line(place)] : [],
		...blocks.flatMap(blockOf)
	].join("\n\n");
}
function tablePart({ head, rows }, noun) {
	let [top, ...items] = function(head, rows) {
		let line = (cells) => `| ${cells.join(" | ")} |`;
		return [`${line(head)}
${line(head.map(() => "---"))}`, ...rows.map(line)];
	}(head.map((cell) => line(cell, 300)), rows.map(({ cells }) => cells.map((cell) => line(cell, 300))));
	return {
		head: `${top}
`,
		noun,
		gap: "\n",
		items
	};
}
function briefOf({ tone, title, marks: own = [], blocks }) {
	let said = blocks.flatMap((each) => each.kind === "lines" ? each.lines.map(({ text: words }) => words) : []);
	return `- ${line({
		tone,
		text: [
			title,
			...own,
			...said
		].join(" · ")
	})}`;
}
function partsOf({ from, title, noun, lines = [], entries = [], table: own }) {
	let [first, ...rest] = [
		{
			head: "",
			noun,
			gap: "\n",
			items: lines.map((each) => `- ${line(each)}`)
		},
		from === "terminal" ? {
			head: "",
			noun,
			gap: "\n\n",
			items: entries.map(entryOf)
		} : {
			head: "",
			noun,
			gap: "\n",
			items: entries.map(briefOf)
		},
		...own ? [tablePart(own, noun)] : []
	].filter(({ items }) => items.length);
	return first ? [{
		...first,
		head: `### ${line(title, 600)}

${first.head}`
	}, ...rest] : [];
}
function renderSummary({ checks, answers, context, grid, sections }, budget = 1e6) {
	let top = `${fit([{
		head: "",
		noun: "line",
		gap: "\n\n",
		items: [
			...checks.map(({ passed, title, reason }) => `${marks[passed ? "good" : "bad"]} **${title}**: ${line(reason)}`),
			...answers.map(({ tone, question, text: said, more }) => [`- ${marks[tone]} **${question}** ${line(said)}`, ...more.map((each) => `  - ${line(each)}`)].join("\n")),
			...context.map((each) => line(each))
		]
	}], budget / 2)}
`;
	return top + fit([tablePart(grid, "app"), ...sections.filter(({ from }) => from !== "page").flatMap(partsOf)], budget - Buffer.byteLength(top));
}
export { block as n, link as r, renderSummary as t };
