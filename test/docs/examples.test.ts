import Ajv from "ajv";
import { expect, test } from "vitest";
import { parseJson } from "../../src/host/input/json.ts";
import { jsonSchemas } from "../../src/plan/config/json-schema.ts";
import { tree } from "../plan/config/make.ts";
import { pages, read, tokensOf } from "./pages.ts";

const ajv = new Ajv({ allowMatchingProperties: true, allowUnionTypes: true });
const { e2e, matrix } = jsonSchemas();
const [isFixture, isRegistry] = [e2e, matrix].map((schema) => ajv.compile(schema));

/** The file that an example's first line names, as in `// matrix.json`. */
const fileOf = (text) => /^\/\/ (\S+\.json)\b/.exec(text)?.[1];

/** An example is a whole file, some of its keys, or some suites or worlds. Any other JSON names its file. */
function isValid(text) {
  const file = fileOf(text)?.replace(/.*\//, "");
  const isKeys = /^\s*"/.test(text.replace(/^\s*\/\/.*/gm, ""));
  return parseJson(isKeys ? `[{${text}\n}]` : `[${text}\n]`, "the example").value.every((value) => {
    const fixture = isFixture(value.e2e ?? value) || isFixture({ suites: [value] });
    const registry = isRegistry(value) || isRegistry({ worlds: [value] });
    if (file === "e2e.json" || value.e2e) return fixture;
    return file === "matrix.json" ? registry : Boolean(file) || "scenarios" in value || fixture || registry;
  });
}

const examplesOf = (page) =>
  tokensOf(page, "code")
    .filter(({ lang }) => /^jsonc?$/.test(lang))
    .flatMap(({ text }) => text.split(/^(?=\/\/ \S+\.json\b)/m));

test.each(pages.filter((page) => examplesOf(page).length))("the examples of configuration in %s are valid", (page) => {
  expect(examplesOf(page).filter((text) => !isValid(text))).toEqual([]);
});

test.each(['{ "run": "x", "retrys": 1 }', '"app": { "strat": "x" }', '// e2e.json\n{ "lost": "note" }'])(
  "the example %j would be refused",
  (text) => expect(isValid(text)).toBe(false),
);

test("the example of several apps plans as the page shows", async () => {
  const files = Object.fromEntries(examplesOf("docs/projects.md").map((text) => [fileOf(text), text]));
  const [, flags, shown] = /^ {4}\$ worldgate (.*)\n((?: {4}.*\n)+)/m.exec(read("docs/projects.md"));
  expect((await tree(files).cli(flags.split(" "))).stdout).toBe(shown.replace(/^ {4}/gm, ""));
});
