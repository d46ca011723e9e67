import { join, relative, resolve } from "node:path";
import { askGit } from "../host/git/git.ts";
import { isDefaultBranch } from "../host/github/event.ts";
import { compileCache } from "../host/process/compile-cache.ts";
import { digestOf } from "../host/store/files.ts";
import type { AppCommands } from "../model/app.ts";
import type { Command, Context } from "../model/context.ts";
import { messageOf } from "../model/errors.ts";
import { restoreBuild, storeBuild } from "./cache/builds.ts";
import { type BuildEnv, buildKey, readSources } from "./cache/key.ts";
import type { LegContext } from "./leg-context.ts";

/** A restore empties the output first, so it must lie inside the fixture and hold nothing that git tracks. */
async function isDisposable(dir: string, output: readonly string[]): Promise<boolean> {
  const inside = output.every((path) => !/^(\.\.(\/|$)|$)/.test(relative(dir, resolve(dir, path))));
  return output.length > 0 && inside && (await askGit(["ls-files", "--", ...output], { cwd: dir })) === "";
}

/** Values from outside the key that this build can see. Output that holds one would be wrong for the next run. */
function valuesOfThisRun(
  { runner }: LegContext,
  ctx: Context,
  given: Command["env"],
  { perRunValues }: BuildEnv,
): string[] {
  const seen = Object.values({ ...ctx.env, ...given });
  const { GITHUB_RUN_ID, GITHUB_REF, GITHUB_HEAD_REF } = ctx.host;
  const ofThisRun = [runner.plan.commit?.slice(0, 7), GITHUB_RUN_ID, GITHUB_REF, GITHUB_HEAD_REF];
  return [
    ...perRunValues.filter((value) => seen.some((each) => each?.includes(value))),
    ...ofThisRun.filter((value): value is string => (value?.length ?? 0) > 6),
  ];
}

/** Runs the build, unless the cache holds the output of one that read the very same things. */
export async function build(
  legContext: LegContext,
  ctx: Context,
  app: AppCommands,
  env: BuildEnv,
  cacheable: boolean,
): Promise<void> {
  const { runner, leg } = legContext;
  if (!app.build) return;
  const output = app.output.map((path) => path.replace(/\/\*\*(\/\*)?$/, ""));
  const skip = (error: unknown): undefined => void ctx.log(`the build cache was left out: ${messageOf(error)}`);
  const usable = cacheable && !ctx.host.WORLDGATE_NO_CACHE && (await isDisposable(ctx.dir, output));
  const sources = usable ? await readSources(legContext, output).catch(skip) : undefined;
  const key = sources && buildKey(legContext, { ...app, output }, env, sources);
  // One slot for each fixture, world and model keeps the cache from growing.
  const slot = join(runner.workspace.out, "cache", "builds", digestOf([leg.world, leg.fixture, leg.model], 16));
  const remoteKey = `worldgate-build-${key}`;
  const restore = (): boolean => key !== undefined && restoreBuild(slot, key, ctx.dir, output);
  // These runs are what catches a file that a build reads and `inputs` does not list, so they trust no key.
  const mayRestore = key && !runner.plan.flags.release && !isDefaultBranch(ctx.host);
  if (mayRestore && (restore() || ((await runner.cache?.restore([slot], remoteKey)) && restore()))) {
    ctx.log("build restored from the cache");
    legContext.hooks.usedCachedBuild();
    return;
  }

  ctx.log("build");
  // A port's five digits turn up by chance in a large bundle, so a build that needs no address is given none.
  const given = { ...(await compileCache(ctx)), ...(app.hermetic && { PORT: undefined, WORLDGATE_URL: undefined }) };
  await ctx.execOrThrow("the build", { run: app.build, label: "build", env: given });
  if (!sources || !key) return;
  const values = valuesOfThisRun(legContext, ctx, given, env);
  const { redactor } = runner.resources.options;
  const { packsSecret } = await import("./archives.ts");
  const unfit = (bytes: Buffer): boolean =>
    values.some((value) => bytes.includes(value)) || redactor.finds(bytes) || packsSecret(bytes, redactor);
  try {
    const now = await readSources(legContext, output);
    const [moved] = [...sources].find(([path, digest]) => now.get(path) !== digest) ?? [];
    if (moved) ctx.log(`build not cached: ${moved} changed while it ran`);
    else if (!storeBuild(slot, key, ctx.dir, output, unfit))
      ctx.log("build not cached: its output is absent, or holds a secret or a value of this run");
    else if (runner.cache) runner.background.push(runner.cache.save([slot], remoteKey));
  } catch (error) {
    skip(error);
  }
}
