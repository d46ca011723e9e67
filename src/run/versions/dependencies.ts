import { readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { decodeText } from "../../host/input/text.ts";
import { type Manager, managerOf } from "../../host/packages/manager.ts";
import { installed, isExact, readManifest } from "../../host/packages/packages.ts";
import type { Checkout } from "../../model/app.ts";
import type { Context } from "../../model/context.ts";
import type { Env } from "../../model/data.ts";
import { Halt } from "../../model/errors.ts";
import { runInstall } from "../install.ts";

function declare(dir: string, dependencies: Env): void {
  const path = join(dir, "package.json");
  const manifest: Record<string, Env | undefined> = JSON.parse(decodeText(readFileSync(path)));
  for (const [name, range] of Object.entries(dependencies)) {
    const list = manifest.devDependencies?.[name] ? "devDependencies" : "dependencies";
    manifest[list] = { ...manifest[list], [name]: range };
  }
  writeFileSync(path, `${JSON.stringify(manifest, null, 2)}\n`);
}

/** A bare `npm install` can exit 0 and leave a workspace member's package at its old version. */
function commandFor({ name, update, workspace }: Manager, dir: string, dependencies: Env): Manager["update"] {
  if (name !== "npm") return update;
  const member = relative(workspace.root, dir);
  const specs = Object.entries(dependencies).map((entry) => entry.join("@"));
  return [...update, ...(member ? [`--workspace=./${member}`] : []), "--", ...specs];
}

/** An upgrade from a version to itself would pass, and prove nothing. */
function confirm(dir: string, dependencies: Env): void {
  for (const [name, wanted] of Object.entries(dependencies)) {
    const path = installed(name, dir);
    const found = path && readManifest(path)?.version;
    if (found && found !== wanted && isExact(wanted)) {
      throw new Halt(
        "broken",
        `the install left ${name} at ${found}, not ${wanted}. Look for an override or a setting that holds it`,
      );
    }
  }
}

/** Changes the versions of packages, in a copy. */
export async function installDependencies({ dir, top }: Checkout, dependencies: Env, ctx: Context): Promise<void> {
  const manager = await managerOf(dir, top);
  if (!manager) throw new Halt("broken", `"dependencies" needs a package.json in ${ctx.fixture.dir}`);
  declare(dir, dependencies);
  await runInstall(ctx, manager, commandFor(manager, dir, dependencies));
  confirm(dir, dependencies);
}
