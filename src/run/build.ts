import { existsSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { askGit } from "../host/git/git.ts";
import { isDefaultBranch } from "../host/github/event.ts";
import { upward } from "../host/packages/packages.ts";
import { compileCache } from "../host/process/compile-cache.ts";
import { digestOf } from "../host/store/files.ts";
import type { Build } from "../model/app.ts";
import type { Command, Context } from "../model/context.ts";
import { attempt, messageOf } from "../model/errors.ts";
import { type Place, restoreBuild, stampsOf, storeBuild } from "./cache/builds.ts";
import { generatedPackage } from "./cache/files.ts";
import { type BuildEnv, buildKey, pickedPorts } from "./cache/key.ts";
import { readSources, type Sources } from "./cache/sources.ts";
import type { LegContext } from "./leg-context.ts";

/** The key leaves the output out, so it must lie inside the fixture and hold nothing that git tracks. */
async function isDisposable({ dir, ref }: Build, output: readonly string[]): Promise<boolean> {
  if (!output.length || output.some((path) => /^(\.\.(\/|$)|$)/.test(relative(dir, resolve(dir, path))))) return false;
  if (ref !== undefined) return !output.some((path) => existsSync(join(dir, path)));
  return (await askGit(["ls-files", "--", ...output], { cwd: dir })) === "";
}

/** Values from outside the key that this build can see. Output that holds one would be wrong for the next run. */
function valuesOfThisRun({ runner }: LegContext, ctx: Context, given: Command["env"], env: BuildEnv): string[] {
  const seen = Object.values({ ...ctx.env, ...given });
  const { GITHUB_RUN_ID, GITHUB_REF, GITHUB_HEAD_REF } = ctx.host;
  const ofThisRun = [runner.plan.commit?.slice(0, 7), GITHUB_RUN_ID, GITHUB_REF, GITHUB_HEAD_REF];
  return [
    ...env.perRunValues.filter((value) => seen.some((each) => each?.includes(value))),
    ...ofThisRun.filter((value): value is string => (value?.length ?? 0) > 6),
  ];
}

/**
 * A port's five digits turn up by chance in any large bundle. So they count only as a whole number, and not in a list of
 * numbers, such as a parser's table of code points.
 */
export function holdsValue(bytes: Buffer, value: string): boolean {
  if (!bytes.includes(value)) return false;
  if (!/^\d{5}$/.test(value)) return true;
  return new RegExp(String.raw`${value}(?<!(?:[\da-f.]|\d,\s*)${value})(?!\d)`).test(bytes.toString("latin1"));
}

/** What the build did outside its output, which a restore would not do again. */
function sideEffect(version: Build, before: Sources, after: Sources, began: number): string | undefined {
  const [changed] = [...before].find(([path, digest]) => after.get(path) !== digest) ?? [];
  if (changed) {
    return `${changed} changed while it ran. If the build writes that file, commit it as written, or list it in .gitignore`;
  }
  // Type declarations and the hidden directories of tools are not needed to run the app.
  const added = [...after.keys()].find((path) => !before.has(path) && !/(^|\/)\.\w[^/]*\/|\.d\.ts$/.test(path));
  const generated = added ?? generatedPackage(upward(version.dir, version.top), began);
  if (!generated) return undefined;
  const path = relative(version.root, resolve(version.root, generated));
  return `it also wrote ${path}. Add that to app.output, or generate it in the registry's "prepare"`;
}

/** By slot, the last build that went into the cache. The leg goes on meanwhile. */
const storing = new Map<string, Promise<void>>();

/** Runs the build, unless the cache holds the output of one that read the very same things. */
export async function build(
  legContext: LegContext,
  ctx: Context,
  version: Build,
  variables: BuildEnv,
  cacheable: boolean,
): Promise<void> {
  const { runner, leg, redactor } = legContext;
  const { build: run, hermetic } = version.commands;
  if (!run) return;
  const env = { ...variables, perRunValues: [...variables.perRunValues, ...pickedPorts(variables.all)] };
  const output = version.commands.output.map((path) => path.replace(/\/\*\*(\/\*)?$/, ""));
  const isOld = version.ref !== undefined;
  const place: Place = { dir: version.dir, output };
  const skip = (error: unknown): undefined => void ctx.log(`the build cache was left out: ${messageOf(error)}`);
  const usable = cacheable && !ctx.host.WORLDGATE_NO_CACHE && (await isDisposable(version, output));
  const sources = usable ? await readSources(legContext, version, output).catch(skip) : undefined;
  const key = sources && buildKey(legContext, version, { build: run, output }, env, sources);
  // One slot for each fixture, world and model, and one for its old version, keeps the cache from growing.
  const slotName = digestOf([leg.world, leg.fixture, leg.model, ...(isOld ? ["old"] : [])], 16);
  const slot = join(runner.workspace.out, "cache", "builds", slotName);
  const remoteKey = `worldgate-build-${key?.digest}`;
  await storing.get(slot);
  // These runs are what catches a file that a build reads and `inputs` does not list, so they trust no key.
  if (key && !runner.plan.flags.release && !isDefaultBranch(ctx.host)) {
    const restore = (): string => attempt(() => restoreBuild(slot, key, place) ?? "") ?? "the restore failed";
    const local = restore();
    const miss = local && (await runner.cache?.restore([slot], remoteKey)) ? restore() : local;
    if (!miss) {
      ctx.log("build restored from the cache");
      legContext.hooks.usedCachedBuild();
      return;
    }
    ctx.log(`build, as ${miss}`);
  } else ctx.log("build");

  // A build that needs no address is given none, so that its output cannot hold one.
  const given = { ...(await compileCache(ctx)), ...(hermetic && { PORT: undefined, WORLDGATE_URL: undefined }) };
  const before = (key && attempt(() => stampsOf(place))) ?? new Map<string, string>();
  // File times run on a coarser clock.
  const began = Date.now() - 10;
  await ctx.execOrThrow("the build", { run, label: "build", env: given, timeout: version.fixture.app.buildTimeout });
  if (!sources || !key) return;
  const values = valuesOfThisRun(legContext, ctx, given, env);
  const { packsSecret } = await import("./archives.ts");
  const unfit = async (bytes: Buffer): Promise<string | undefined> => {
    if (redactor.finds(bytes) || (await packsSecret(bytes, redactor))) return "a secret";
    if (isOld && bytes.includes(basename(dirname(version.top)))) return "the name of a temporary directory";
    const value = values.find((each) => holdsValue(bytes, each));
    return value && `${value}, which is only true of this run`;
  };
  const after = await readSources(legContext, version, output).catch(skip);
  if (!after) return;
  const store = async (): Promise<void> => {
    const refusal =
      sideEffect(version, sources, after, began) ??
      (await storeBuild(slot, key, place, { scratch: ctx.scratch, unfit, before }));
    if (refusal) ctx.log(`build not cached: ${refusal}`);
    else if (runner.cache) runner.background.push(runner.cache.save([slot], remoteKey));
  };
  const stored = store().catch(skip);
  storing.set(slot, stored);
  ctx.defer(() => stored);
}
