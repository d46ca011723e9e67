import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { globSync } from "tinyglobby";
import { parse } from "yaml";
import { code, table } from "./markdown.mjs";

function section(title, file) {
  const yaml = parse(readFileSync(file, "utf8"));
  const { description, inputs = {}, secrets = {}, outputs = {} } = yaml.on?.workflow_call ?? yaml;
  const rows = (entries) => Object.entries(entries).map(([name, each]) => [code(name), each.description]);
  const defaults = Object.values(inputs).map((each) => ((each.default ?? "") === "" ? "" : code(each.default)));
  const inputRows = rows(inputs).map(([name, meaning], i) => [name, defaults[i], meaning]);
  return [
    `## ${title}`,
    description,
    table(["Input", "Default", "Meaning"], inputRows),
    table(["Secret", "Meaning"], rows(secrets)),
    table(["Output", "Meaning"], rows(outputs)),
  ];
}

export const actionsPage = () => [
  "# Inputs and outputs of the actions",
  "[The actions](../actions.md) shows how to use them.",
  ...section("The reusable workflow", ".github/workflows/e2e.yml"),
  ...section("The root action", "action.yml"),
  ...globSync("actions/*/action.yml")
    .sort()
    .flatMap((file) => section(code(dirname(file)), file)),
];
