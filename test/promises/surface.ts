// What users' files, scripts and rulesets refer to, a line each, read from what ships.
// After adding to it, run `node test/promises/surface.ts`: that records the new lines, and never drops one.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";
import { parse } from "yaml";
import { outcomes } from "../../src/model/outcome.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));
// The first release's lines, which never change, and those that were added since.
const [released, added] = ["test/promises/v1/surface.txt", "test/promises/added-surface.txt"];
const read = (path) => readFileSync(join(root, path), "utf8");
const run = (args, cwd) =>
  execFileSync(process.execPath, [join(root, "dist/cli.js"), ...args], { cwd, encoding: "utf8", stdio: "pipe" });

function commands(words = []) {
  const help = run([...words, "--help"]);
  const section = (title) => help.split("\n\n").find((part) => part.startsWith(`${title}:`)) ?? "";
  const name = ["cli", ...words].join(" ");
  const flags = [...section("Options").matchAll(/^ {2}(?:-\w, )?(-[\w-]+)( <)?/gm)];
  const below = section("Commands").match(/(?<=^ {2})(?!help\b)[\w-]+/gm) ?? [];
  return [
    name,
    ...flags.map(([, flag, value]) => `${name} ${flag}${value ? " VALUE" : ""}`),
    ...below.flatMap((word) => commands([...words, word])),
  ];
}

function keys(schema, path) {
  const kind = schema.properties?.kind?.const;
  const here = kind ? `${path}(${kind})` : path;
  return [
    ...[schema.type ?? []].flat().map((type) => `${here}: ${type}`),
    ...(schema.enum ?? []).map((value) => `${here} = ${value}`),
    ...(schema.anyOf ?? []).flatMap((each) => keys(each, here)),
    ...(schema.items ? keys(schema.items, `${here}[]`) : []),
    ...Object.entries(schema.properties ?? {}).flatMap(([key, each]) => keys(each, `${here}.${key}`)),
  ];
}

function callable(name, { inputs = {}, secrets = {}, outputs = {} }) {
  const required = Object.entries({ ...inputs, ...secrets }).flatMap(([key, each]) => (each?.required ? key : []));
  return [
    // One line for them all, since a new required input breaks callers as a removal does.
    `${name} requires ${required.sort().join(", ") || "nothing"}`,
    ...Object.entries({ input: inputs, secret: secrets, output: outputs }).flatMap(([what, all]) =>
      Object.keys(all).map((key) => `${name} ${what} ${key}`),
    ),
  ];
}

function exported() {
  const { bin, exports } = JSON.parse(read("package.json"));
  const names = (file) => read(file).match(/(?<=^export (?:declare )?(?:function|const|class|type|interface) )\w+/gm);
  return [
    ...Object.keys(bin).map((name) => `bin ${name}`),
    ...Object.entries(exports).flatMap(([path, { types }]) => [
      `export ${path}`,
      ...(types ? names(types) : []).map((name) => `export ${path} ${name}`),
    ]),
  ];
}

/** The names that a ruleset requires, and that the generated workflow's jobs report under. */
function checks() {
  const dir = mkdtempSync(join(tmpdir(), "wg-test-"));
  const made = (path) => readFileSync(join(dir, path), "utf8");
  try {
    execFileSync("git", ["init", "--quiet"], { cwd: dir });
    writeFileSync(join(dir, "matrix.json"), '{ "worlds": [{ "name": "postgres" }, { "name": "vercel" }] }');
    writeFileSync(join(dir, "e2e.json"), '{ "suites": [{ "run": "true" }] }');
    run(["init", "--uses", "example/worldgate@v1"], dir);
    const jobs = Object.entries(parse(made(".github/workflows/worldgate.yml")).jobs);
    return [
      ...made(".github/rulesets/worldgate.json")
        .match(/(?<="context": ")[^"]+/g)
        .map((name) => `check ${name} is required`),
      ...jobs.filter(([, job]) => !job.uses).map(([id, job]) => `check ${job.name ?? id} is reported`),
    ];
  } finally {
    rmSync(dir, { recursive: true });
  }
}

export function surface() {
  const actions = globSync(["action.yml", "actions/*/action.yml"], { cwd: root });
  return [
    ...commands(),
    ...["matrix", "e2e"].flatMap((name) => keys(JSON.parse(read(`schemas/${name}.schema.json`)), `config ${name}`)),
    ...actions.flatMap((file) => callable(file, parse(read(file)))),
    ...callable("workflow e2e.yml", parse(read(".github/workflows/e2e.yml")).on.workflow_call),
    ...exported(),
    ...checks(),
    ...outcomes.map((name) => `outcome ${name}`),
  ];
}

const linesOf = (path) => read(path).split("\n").filter(Boolean);
export const promised = () => [released, added].flatMap(linesOf);

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const lines = new Set([...promised(), ...surface()]).difference(new Set(linesOf(released)));
  writeFileSync(join(root, added), `${[...lines].sort().join("\n")}\n`);
}
