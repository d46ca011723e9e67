// Real eve for tests, in a temporary project of their own. Nothing here writes under the repository's fixtures/.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { useNewNode } from "./project.ts";

const repository = fileURLToPath(new URL("../..", import.meta.url));
const fixtures = join(repository, "fixtures");
const generated = ["node_modules", ".eve", ".output", ".vercel", ".worldgate", "__pycache__"];

/** Paths from the fixture's directory; `null` removes the file. */
export type Files = Record<string, string | null>;

export interface Changes {
  files?: Files;
  /** Merged into the `e2e` key of its package.json. */
  e2e?: Record<string, unknown>;
}

/** Copies one of the repository's fixtures to `<project>/fixtures/<as>`, installed, and returns that directory. */
export function addFixture(project: string, name: string, changes: Changes & { as?: string } = {}): string {
  const source = join(fixtures, name);
  const dir = join(project, "fixtures", changes.as ?? name);
  cpSync(source, dir, { recursive: true, filter: (path) => !generated.includes(basename(path)) });
  if (existsSync(join(source, "package-lock.json"))) linkInstall(source, dir);
  else if (existsSync(join(source, "package.json"))) joinWorkspace(project, basename(dir));
  if (["agent", ".e2e"].some((each) => existsSync(join(source, each)))) useNewNode();
  change(dir, changes);
  return dir;
}

/** An eve 0.30.8 agent that echoes, with no evals but those in `files`. */
export function addAgent(project: string, name: string, changes: Changes = {}): string {
  const evals = { "evals/echo.eval.ts": null, "evals/multi-turn.eval.ts": null, "evals/explains.eval.ts": null };
  const e2e = { suites: undefined, ...changes.e2e };
  return addFixture(project, "agent-basic", { as: name, e2e, files: { ...evals, ...changes.files } });
}

/** The text of an eval file. `body` is that of `async test(t)`; by default, one turn that must be echoed. */
export function evalFile({ body = 'await t.send("hello"); t.messageIncludes("hello");', tags = [] as string[] } = {}) {
  return `import { defineEval } from "eve/evals";
export default defineEval({ tags: ${JSON.stringify(tags)}, async test(t) { ${body} } });
`;
}

function change(dir: string, { files = {}, e2e }: Changes): void {
  if (existsSync(join(dir, "package.json"))) {
    editJson(join(dir, "package.json"), (json) => ({
      ...json,
      name: basename(dir),
      ...(e2e && { e2e: { ...json.e2e, ...e2e } }),
    }));
  }
  for (const [path, text] of Object.entries(files)) {
    const file = join(dir, path);
    mkdirSync(dirname(file), { recursive: true });
    if (text === null) rmSync(file, { recursive: true, force: true });
    else writeFileSync(file, text);
  }
}

/** Makes `<project>/fixtures` an installed npm workspace, like the repository's, with `member` in it. */
function joinWorkspace(project: string, member: string): void {
  const workspace = join(project, "fixtures");
  const manifest = join(workspace, "package.json");
  if (!existsSync(manifest)) {
    for (const file of [".npmrc", "package-lock.json"]) cpSync(join(fixtures, file), join(workspace, file));
    writeFileSync(manifest, JSON.stringify({ name: "worldgate-fixtures", private: true, workspaces: [] }));
    writeFileSync(join(workspace, ".gitignore"), `${generated.join("\n")}\n`);
    linkInstall(fixtures, workspace);
  }
  editJson(manifest, (json) => ({ ...json, workspaces: [...json.workspaces, member] }));
}

/** Hard links are near-free, and unlike a symlink they keep eve's real paths, and so its caches, inside the project. */
function linkInstall(from: string, to: string): void {
  const [source, target] = [join(from, "node_modules"), join(to, "node_modules")];
  if (!existsSync(source)) throw new Error(`${from} is not installed. Run the tests with npm test.`);
  // A copy of a symlink would lead the removals below to the original.
  if (spawnSync("cp", ["-al", realpathSync(source), target]).status !== 0) {
    rmSync(target, { recursive: true, force: true });
    cpSync(realpathSync(source), target, { recursive: true, verbatimSymlinks: true });
  }
  // These are written in place, which would reach the repository's copy through the link.
  for (const cache of [".cache", ".nitro"]) rmSync(join(target, cache), { recursive: true, force: true });
  replace(join(source, ".package-lock.json"), join(target, ".package-lock.json"));
  if (existsSync(join(target, "worldgate"))) replace(join(repository, "dist"), join(target, "worldgate/dist"));
}

function replace(from: string, to: string): void {
  if (!existsSync(from)) return;
  rmSync(to, { recursive: true, force: true });
  cpSync(from, to, { recursive: true });
}

type Manifest = { e2e?: object; workspaces: string[] };

function editJson(file: string, edit: (json: Manifest) => object): void {
  writeFileSync(file, `${JSON.stringify(edit(JSON.parse(readFileSync(file, "utf8"))), null, 2)}\n`);
}
