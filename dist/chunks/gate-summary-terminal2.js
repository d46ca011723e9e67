import { join } from "node:path";
import { i as visible, n as oneLine, r as shellWord } from "./model-plain-text.js";
import { t as formatDuration } from "./model-time.js";
import { i as few, n as clip, r as count, t as WORLDGATE } from "./model-words.js";
import { i as sectionsOfLegs, o as baseLine, r as idleLines, t as filesIn } from "./gate-document-files.js";
// src/gate/summary/terminal.ts
const styles = {
	good: ["✔", 32],
	warn: ["!", 33],
	bad: ["✖", 31],
	idle: ["-", 90]
}, plain = ({ tone, text, url }) => `${tone ? `${styles[tone][0]} ` : ""}${clip(text, 1500)}${url ? ` ${url}` : ""}`;
function paint(line, look, width = 0) {
	let padded = oneLine(plain(line)).padEnd(width);
	return look.colour && line.tone ? `[${styles[line.tone][1]}m${padded}[0m` : padded;
}
const indent = (text, by = 2) => visible(text).trimEnd().replace(/^/gm, " ".repeat(by));
function capped(lines, most) {
	return lines.length > most + 1 ? [...lines.slice(0, most), `…and ${lines.length - most} more`] : [...lines];
}
function blockOf(block, look) {
	let labelled = (label, lines) => lines.map((line, at) => `${(at ? "" : `${label}:`).padEnd(7)}${oneLine(line)}`);
	if (block.kind === "image") return [`Screenshot: ${join(look.out, block.path)}`];
	let inOut = (path) => join(look.out, path);
	if (block.kind === "files") return labelled(block.label, block.paths.slice(0, 2).map(inOut));
	if (block.kind === "commands") {
		let start = `${WORLDGATE} run`;
		return labelled(block.label, capped(block.commands.map((command) => look.root ? `${start} -C ${shellWord(look.root)}${command.slice(start.length)}` : command), 3));
	}
	let label = block.label ? [`${block.label}:`] : [];
	if (block.kind === "code") return [...label, indent(block.short ?? block.text)];
	let lines = capped(block.lines.map(plain).map(oneLine), block.brief ?? 40);
	return block.label && lines.length ? [...label, indent(lines.join("\n"))] : lines;
}
function entryOf({ tone, title, marks = [], place, blocks }, look) {
	return `${paint({
		tone,
		text: `${clip(title, 300)}${marks.length ? ` (${marks.join(", ")})` : ""}`
	}, look)}
${indent([...place ? [oneLine(place)] : [], ...blocks.flatMap((block) => blockOf(block, look))].join("\n"))}`;
}
function sectionOf({ from, title, lines = [], entries = [] }, look) {
	if (from !== "terminal") return [];
	let red = entries.filter(({ tone }) => tone === "bad" || tone === "warn"), hanging = lines.map((line) => plain(line).replaceAll("\n", "\n  "));
	return [
		...lines.length ? [`${oneLine(title)}
${indent(capped(hanging, 40).join("\n"))}`] : [],
		...red.slice(0, 20).map((entry) => entryOf(entry, look)),
		...red.length > 20 ? [`…and ${red.length - 20} more in ${join(look.out, "report.html")}`] : []
	];
}
function tableOf({ head, rows }, look) {
	let all = [head, ...rows.map(({ cells }) => cells)].map((cells) => cells.map((cell) => typeof cell == "string" ? { text: cell || "·" } : cell)), widths = head.map((_, at) => all.reduce((most, cells) => Math.max(most, oneLine(plain(cells[at] ?? { text: "" })).length), 0) + 3);
	return all.map((cells) => cells.map((cell, at) => paint(cell, look, widths[at]))).map((cells) => cells.join("").trimEnd()).join("\n");
}
function renderLegs(out, plan, legs, look) {
	return sectionsOfLegs(plan, legs, filesIn(out)).flatMap((section) => sectionOf(section, look));
}
function renderVerdict({ passed, checks, answers, context, grid, sections }, look) {
	let answered = answers.flatMap(({ tone, question, text, more }) => [`${paint({
		tone,
		text: question
	}, look)} ${oneLine(text)}`, ...more.map((each) => indent(oneLine(each), 4))]), verdicts = checks.map((each) => paint({
		tone: each.passed ? "good" : "bad",
		text: `${each.title}: ${each.reason}`
	}, look));
	return [
		...sections.flatMap((section) => sectionOf(section, look)),
		...grid.rows.length > 1 || grid.head.length > 2 ? [tableOf(grid, look)] : [],
		[
			...answered,
			...context,
			...passed ? [] : [`Report: ${join(look.out, "report.html")}`]
		].join("\n"),
		verdicts.reverse().join("\n")
	].join("\n\n");
}
function renderPlan(plan) {
	let legs = new Map(plan.legs.map((leg) => [leg.id, leg])), line = (id) => {
		let leg = legs.get(id), suites = few(leg?.suites.map(({ name }) => name) ?? [], 6);
		return `  ${oneLine(`${id}  (${leg?.excused ?? suites})${leg?.required ? "" : "  does not block"}`)}`;
	}, excused = plan.legs.filter((leg) => leg.excused).map(({ id }) => line(id)), bare = plan.worlds.filter((world) => !plan.legs.some((leg) => leg.world === world && leg.required));
	return [
		...[baseLine(plan), ...plan.baseline?.notes ?? []].map(oneLine),
		...plan.jobs.flatMap((job) => [`${job.name}, about ${formatDuration(job.seconds * 1e3)}`, ...job.legs.map(line)]),
		...excused.length ? ["excused", ...excused] : [],
		...idleLines(plan).map(oneLine),
		...bare.map((world) => `e2e-${world} has no required leg, and will fail.`),
		`${count(plan.legs.length - excused.length, "leg")} in ${count(plan.jobs.length, "job")}, for ${plan.worlds.map((world) => `e2e-${world}`).join(", ")}`
	].join("\n");
}
export { renderPlan as n, renderVerdict as r, renderLegs as t };
