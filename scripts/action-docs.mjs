// Rewrites the tables in the docs from the YAML that they describe. With --check, fails when one is stale instead.
import { readFileSync, writeFileSync } from "node:fs";
import { parse } from "yaml";

const top = new URL("..", import.meta.url);
const pages = ["docs/reference/actions.md"];
const region = /(<!-- tables of (\S+) -->\n).*?(<!-- end -->)/gs;

function table(head, rows) {
  if (rows.length === 0) return [];
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [[head, head.map(() => "---"), ...rows].map(line).join("\n")];
}

function tablesOf(file) {
  const yaml = parse(readFileSync(new URL(file, top), "utf8"));
  const { description, inputs = {}, secrets = {}, outputs = {} } = yaml.on?.workflow_call ?? yaml;
  const rows = (entries) => Object.entries(entries).map(([name, each]) => [`\`${name}\``, each.description]);
  const defaults = Object.values(inputs).map((each) => ((each.default ?? "") === "" ? "" : `\`${each.default}\``));
  const inputRows = rows(inputs).map(([name, meaning], i) => [name, defaults[i], meaning]);
  return [
    ...(description ? [description] : []),
    ...table(["Input", "Default", "Meaning"], inputRows),
    ...table(["Secret", "Meaning"], rows(secrets)),
    ...table(["Output", "Meaning"], rows(outputs)),
  ].join("\n\n");
}

for (const page of pages) {
  const before = readFileSync(new URL(page, top), "utf8");
  const after = before.replace(region, (_, start, file, end) => `${start}${tablesOf(file)}\n${end}`);
  if (after === before) continue;
  if (process.argv.includes("--check")) {
    console.error(`${page} is stale. Run: node scripts/action-docs.mjs`);
    process.exitCode = 1;
  } else writeFileSync(new URL(page, top), after);
}
