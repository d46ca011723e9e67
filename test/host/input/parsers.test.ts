import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { parseJson } from "../../../src/host/input/json.ts";
import { decodeText, readExactText } from "../../../src/host/input/text.ts";
import { parseYaml } from "../../../src/host/input/yaml.ts";
import { fileName } from "../../../src/host/store/files.ts";
import { scanEvals } from "../../../src/kinds/eve/evals.ts";
import { UsageError } from "../../../src/model/errors.ts";
import { loadProject } from "../../../src/plan/config/project.ts";
import { tree } from "../../plan/config/make.ts";

const settings = { seed: 1, numRuns: 300 };
const values = fc
  .jsonValue({ stringUnit: "grapheme", maxDepth: 4 })
  .map((value) =>
    JSON.parse(JSON.stringify(value, (key, inner) => (["__proto__", "<<"].includes(key) ? undefined : inner))),
  );
const noise = fc.constantFrom(..."{}[]\",:\\/*'&!|>#-\n\t\0", "", "//", "/*", "*a", "&a ", "---\n", "1e999");
const damaged = (texts) =>
  fc.tuple(texts, fc.nat(), fc.nat(3), noise).map(([text, at, cut, put]) => {
    const from = at % (text.length + 1);
    return text.slice(0, from) + put + text.slice(from + cut);
  });

/** The value, or `undefined` after a refusal that names the file. Anything else that is thrown fails the test. */
function outcomeOf(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    expect(error.message).toMatch(/^\S+\.(json|yaml)(:\d+:\d+)?: /);
    return undefined;
  }
}

test.each([
  ["json", parseJson, (value) => JSON.stringify(value, null, 1)],
  ["yaml", parseYaml, (value) => stringify(value)],
])("%s gives back what was written, and refuses damage by name", (extension, parse, write) => {
  const name = `a.${extension}`;
  fc.assert(
    fc.property(values, (value) => void expect(parse(write(value), name).value).toEqual(value)),
    settings,
  );
  fc.assert(
    fc.property(damaged(values.map(write)), (text) => void outcomeOf(() => parse(text, name).locate([0, "a"]))),
    settings,
  );
});

test.each([
  [parseJson, "```json\n{}\n```", "a:1:1: not valid JSON: it is inside a Markdown code fence"],
  [parseJson, '{\n"a":\u00a01}', "a:2:5: not valid JSON: this line contains a no-break space"],
  [parseJson, '{"\u00a0": NaN}', 'a:1:7: not valid JSON: unexpected text "NaN"'],
  [parseYaml, "```yaml\na: 1\n```", "not valid YAML: it is inside a Markdown code fence"],
  [parseYaml, "a:\u00a01\nb: 2", "a:1:1: not valid YAML: this line contains a no-break space"],
])("what comes with pasting is named as the cause (%#)", (parse, text, message) => {
  expect(() => parse(text, "a")).toThrow(message);
});

test("keys cannot reach an object's prototype", () => {
  const { value } = parseJson('{"__proto__": {"run": "x"}, "constructor": 1}', "a.json");
  expect([value.run, value.constructor]).toEqual([undefined, 1]);
});

test("YAML aliases that multiply, or hold themselves, are refused", () => {
  const levels = Array.from({ length: 9 }, (_, i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`);
  expect(() => parseYaml(["a0: &a0 []", ...levels].join("\n"), "a.yaml")).toThrow("aliases expand to more than");
  expect(() => parseYaml("&a [*a]", "a.yaml")).toThrow("nested more than 200 levels");
});

test("any value under any known key of the configuration is read, or refused by name", () => {
  const registry = {
    fixtures: ["."],
    ignore: ["a"],
    models: [{ name: "m", id: "i" }],
    worlds: [{ name: "w", kind: "custom", env: { A: "a" } }],
  };
  const fixture = {
    inputs: ["a"],
    app: { timeout: "1s" },
    worlds: ["w"],
    suites: [{ kind: "command", name: "s", run: "a", shards: 2 }],
  };
  const places = (value) =>
    Object.keys(value).flatMap((key) => [
      [key],
      ...(typeof value[key] === "object" ? places(value[key]).map((rest) => [key, ...rest]) : []),
    ]);
  const good = { "matrix.json": registry, "e2e.json": fixture };
  const app = tree(good);
  const odd = fc.oneof(values, fc.constantFrom("constructor", "toString", "!", "[", "{", "a\\"));
  const property = fc.property(
    fc.constantFrom(...places(good).filter((path) => path.length > 1)),
    odd,
    (path, value) => {
      const files = structuredClone(good);
      path.slice(0, -1).reduce((parent, key) => parent[key], files)[path.at(-1)] = value;
      // A glob that climbs would search the machine.
      fc.pre(path[1] !== "fixtures" || !/\/|\\\\[^"]|\.\./.test(JSON.stringify(value)));
      app.write(files);
      outcomeOf(() => loadProject(app.dir));
    },
  );
  fc.assert(property, settings);
});

test("text is the same in each Unicode encoding", () => {
  const property = fc.property(fc.string({ unit: "grapheme" }), (text) => {
    const wide = () => Buffer.from(`\ufeff{${text}`, "utf16le");
    for (const bytes of [Buffer.from(`\ufeff{${text}`), wide(), wide().swap16()]) {
      expect(decodeText(bytes)).toBe(`{${text}`);
    }
  });
  fc.assert(property, settings);
});

test("a replacement character is text like any other, and UTF-16 with no byte order mark is refused", () => {
  const text = '{"a": "\uFFFD"}';
  const files = { utf8: text, marked: Buffer.from(`\uFEFF${text}`, "utf16le"), bare: Buffer.from("{}", "utf16le") };
  const { dir } = tree(files);
  const read = (name) => readExactText(join(dir, name), name, 100);
  expect([read("utf8"), read("marked")]).toEqual([text, text]);
  expect(() => read("bare")).toThrow("bare:1:2: this character is not UTF-8. Save the file as UTF-8.");
});

test("an eval's tags are read from its code, and not from its comments or strings", () => {
  const sources = {
    quoted: '({ "tags": [...["a"], `real-model`] })',
    slashes: '({ url: "http://a", tags: [/* ] */ "real-model"] })',
    trailing: '({ tags: ["a"] }); // tags: ["real-model"]',
    inside: '({ tags: ["a", // "real-model",\n] })',
    block: '/*\ntags: ["real-model"]\n*/',
    string: `say('tags: ["real-model"]')`,
    after: '({ tags: ["a"], title: "real-model" })',
  };
  const { dir } = tree(Object.fromEntries(Object.entries(sources).map(([id, text]) => [`evals/${id}.eval.ts`, text])));
  expect(scanEvals(dir, ".").realModelEvals).toEqual(["quoted", "slashes"]);
});

test("any name gives a safe file name of its own", () => {
  const names = fc.string({
    unit: fc.constantFrom(...'a./\\%2E:*"\n 世😀'),
    minLength: 1,
    maxLength: 120,
    size: "max",
  });
  const property = fc.property(names, names, (a, b) => {
    expect(fileName(a)).toMatch(/^(?!\.)[^/\\:*"\n ]+(?<!\.)$/);
    expect(Buffer.byteLength(fileName(a))).toBeLessThanOrEqual(160);
    expect(fileName(a + b)).not.toBe(fileName(a));
  });
  fc.assert(property, settings);
});
