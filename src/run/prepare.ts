import { join, relative } from "node:path";
import { type Manager, managerOf } from "../host/packages/manager.ts";
import { lock } from "../host/process/lock.ts";
import { layouts } from "../kinds/apps/layouts.ts";
import type { Checkout } from "../model/app.ts";
import type { Scope } from "../model/context.ts";
import { installBrowsers } from "./browsers.ts";
import { installIfAbsent, requireManager, runOwnInstall } from "./install.ts";
import type { LegContext } from "./leg-context.ts";

/** The packages that one install must serve. A later one would replace files under the legs that are running. */
function servedBy({ workspace }: Manager, { runner, checkout }: LegContext, source: Checkout): string[] {
  const planned = new Set(runner.plan.legs.map(({ fixture }) => fixture));
  const fixtures = source.top === checkout.top ? runner.project.fixtures : [source.fixture];
  const members = new Set(workspace.members.values());
  return fixtures
    .filter(({ name, install }) => planned.has(name) && install === undefined)
    .map(({ dir }) => join(source.root, dir))
    .filter((dir) => members.has(dir));
}

/** Installs what is absent, and runs `prepare`: each once for all the legs that share `source`'s files. */
export async function prepare(legContext: LegContext, source: Checkout, ctx: Scope): Promise<void> {
  const { runner, world } = legContext;
  const { dir, root, top, fixture } = source;
  const once = (key: string, place: string, work: () => Promise<unknown>): Promise<unknown> =>
    runner.shared(`${key} in ${place}`, async () => {
      const unlock = await lock(`the preparation of ${top}`, ctx.signal);
      await work().finally(unlock);
    });
  const commands = [
    ["prepare", runner.project.prepare],
    [`prepare ${world.name}`, world.prepare],
  ] as const;

  await runner.isolation.ready;
  // File times run on a coarser clock.
  legContext.began ||= Date.now() - 10;
  legContext.redactEnvFiles(source);
  legContext.checkEnvFiles(source, true);
  const { install } = fixture;
  if (install) {
    await once("install command", dir, () => runOwnInstall(ctx, install, dir));
  } else if (install !== false) {
    const own = layouts.map((layout) => layout.sharedPackage(dir)).find(Boolean) ?? dir;
    // `prepare` runs at the root, with the root's own tools.
    for (const each of commands.some(([, run]) => run) ? [root, own] : [own]) {
      const manager = await managerOf(each, top);
      if (!manager) continue;
      await once("install", manager.workspace.root, () =>
        installIfAbsent(runner, ctx, manager, [each, ...servedBy(manager, legContext, source)]),
      );
    }
  }
  for (const [key, run] of commands) {
    if (!run) continue;
    await once(key, root, async () => {
      ctx.log(`${key} in ${relative(top, root) || "the root"}`);
      await ctx.execOrThrow(key, { run, cwd: root, label: "prepare" });
    });
  }
  legContext.redactEnvFiles(source);
  // An old version may be from before the file.
  legContext.checkEnvFiles(source, source.ref !== undefined || fixture.hasPrepareScript);
  await installBrowsers(runner, ctx, dir, top);
}

/** The fixture's own `e2e:prepare` script, which runs for each leg. */
export async function runPrepareScript(source: Checkout, ctx: Scope): Promise<void> {
  const manager = source.fixture.hasPrepareScript ? await managerOf(source.dir, source.top) : undefined;
  if (!manager) return;
  requireManager(ctx, manager);
  await ctx.execOrThrow("e2e:prepare", { run: manager.script("e2e:prepare"), cwd: source.dir, label: "prepare" });
}
