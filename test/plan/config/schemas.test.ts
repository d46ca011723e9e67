import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { parseJson } from "../../../src/host/input/json.ts";
import { repository } from "../../support/project.ts";

const read = (path) => parseJson(readFileSync(join(repository, path), "utf8"), path).value;
const ajv = new Ajv({ allowMatchingProperties: true, allowUnionTypes: true });
const [matrix, e2e] = ["matrix", "e2e"].map((name) => ajv.compile(read(`schemas/${name}.schema.json`)));

test("the schemas accept every registry and fixture of this repository", () => {
  const find = (name) =>
    globSync([name, `{fixtures,test/promises}/**/${name}`], { cwd: repository, ignore: ["**/node_modules", "**/.*"] });
  const files = [
    ...find("matrix.json").map((path) => [path, matrix, read(path)]),
    ...find("e2e.json").map((path) => [path, e2e, read(path)]),
    ...find("package.json").map((path) => [path, e2e, read(path).e2e ?? {}]),
  ];
  expect(files.length).toBeGreaterThan(5);
  for (const [path, check, value] of files) expect(check(value), `${path}: ${ajv.errorsText(check.errors)}`).toBe(true);
});

test.each([
  [{ $comment: 1, worlds: [{ $note: "", name: "postgres", env: { $comment: {}, A: 1 } }] }, true],
  [{ worlds: [{ name: "preview", kind: "url", deployment: "Preview" }] }, true],
  [{ wrlds: [] }, false],
  [{ worlds: [{ name: "postgres", pakage: "x" }] }, false],
  [{ worlds: [{ name: "Postgres" }] }, false],
  [{ worlds: [{ name: "redis", deployment: "Preview" }] }, false],
  [{ worlds: [{ name: "redis", keepFailed: "1h" }] }, false],
  [{ worlds: [{ name: "vercel", keepFailed: "1h" }] }, true],
  [{ worlds: [{ name: "redis", env: { "A-B": "x" } }] }, false],
  [{ jobTarget: 180 }, false],
])("matrix.json %j is valid: %s", (value, valid) => {
  expect(matrix(value)).toBe(valid);
});

test.each([
  [{ suites: [{ run: "x" }, { kind: "eve", tags: ["a"] }] }, true],
  [{ suites: [{ kind: "command" }] }, false],
  [{ suites: [{ run: "x", tags: ["a"] }] }, false],
  [{ suites: [{ run: "x", policy: "optional" }] }, false],
  [{ app: { strat: "x" } }, false],
  [{ modelMatrix: "all" }, false],
])("e2e.json %j is valid: %s", (value, valid) => {
  expect(e2e(value)).toBe(valid);
});
