import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readManifest } from "../../host/packages/packages.ts";
import { attempt } from "../../model/errors.ts";
import type { Layout } from "../../model/layout.ts";

/** Whether `root` is what `eve init --agents` makes: one package, with its agents in `agents/<name>/`. */
function isWorkspace(root: string): boolean {
  if (!existsSync(join(root, "agents")) || existsSync(join(root, "agent"))) return false;
  return attempt(() => readManifest(root))?.dependencies.eve !== undefined;
}

function workspaceOf(dir: string): string | undefined {
  const root = dirname(dirname(dir));
  const isMember = basename(dirname(dir)) === "agents" && !existsSync(join(dir, "package.json")) && isWorkspace(root);
  return isMember ? root : undefined;
}

/** Where an agent's package.json and `.env` files are. */
export function packageDirOf(dir: string): string {
  return workspaceOf(dir) ?? dir;
}

export const eveLayout: Layout = {
  sources: ["agent"],
  tests: ["evals"],
  testFile: /(^|\/)evals\/.*\.eval\.ts$/,
  state: ".eve",
  fixturesIn: (root) => (isWorkspace(root) ? ["agents/*"] : []),
  sharedPackage: workspaceOf,
};
