import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { code, table } from "./markdown.mjs";

export function variablesPage() {
  const sections = parse(readFileSync("scripts/reference/variables.yml", "utf8"));
  const rows = (names = {}) =>
    Object.entries(names).map(([name, text]) => [name.split(" ").map(code).join(", "), text]);
  return [
    "# Variables",
    ...sections.flatMap(({ title, text, names }) => [`## ${title}`, text, table(["Variable", "Meaning"], rows(names))]),
  ];
}
