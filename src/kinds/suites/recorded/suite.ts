import { randomBytes } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { MiB, readText } from "../../../host/input/text.ts";
import { startProxy } from "../../../host/process/proxy.ts";
import type { Env } from "../../../model/data.ts";
import { Halt, messageOf, UsageError } from "../../../model/errors.ts";
import { isGreen } from "../../../model/outcome.ts";
import type { Evidence } from "../../../model/result.ts";
import type { Suite, SuiteContext, Target } from "../../../model/suite.ts";
import { few, withDetail } from "../../../model/words.ts";
import { judgeSuite } from "../judge.ts";
import { signIn } from "../sign-in.ts";
import { fetchBases } from "./base.ts";
import { reportChanges } from "./changes.ts";
import { redirectedConfig } from "./config.ts";
import { idleTests } from "./idle.ts";
import type { Options } from "./options.ts";
import { type Folder, findFolder, findProgram, folderAt, programEnv, refusesNode } from "./recordings/folder.ts";
import { CACHE } from "./recordings/recording.ts";
import { review } from "./recordings/review.ts";
import { type Replay, readReplay } from "./report.ts";

/** Where the browser finds the app, or nothing when the config starts the app itself. */
async function addressOf(ctx: SuiteContext, { url, headers }: Target, options: Options): Promise<string | undefined> {
  if (url === undefined) {
    if (options.signIn) throw new Halt("broken", "signIn needs a running app. Give the fixture an app.start.");
    return undefined;
  }
  // Leave out `Origin`, because the browser sets it.
  const { origin: _origin, ...session } = options.signIn ? await signIn(ctx, options.signIn) : ({} as Env);
  const all = { ...headers, ...session };
  // The framework accepts plain HTTP only on loopback.
  const allowed = /^(https:|http:\/\/(127\.0\.0\.1|localhost)([:/]|$))/.test(url);
  // The framework's `headers` option would send the headers to a whole domain, such as every *.vercel.app.
  if (allowed && !Object.keys(all).length) return url;
  const proxy = await startProxy(ctx, () => ({ to: url }), { headers: all });
  return proxy.urlFor(url);
}

/** The framework wants its config and its output inside the project, so they cannot go to `scratch`. */
function temporary(ctx: SuiteContext, folder: Folder, pattern: string): string {
  const name = pattern.replace("*", `worldgate-${randomBytes(4).toString("hex")}`);
  ctx.track({ kind: "directory", label: folder.nameOf(name), data: { path: join(folder.path, name) } });
  return name;
}

async function replay(ctx: SuiteContext, target: Target, options: Options): Promise<Evidence> {
  const folder = findFolder(ctx.root, ctx.dir, options.dir, '"dir"');
  const name = folder.nameOf(".");
  if (!folder.config) throw new Halt("broken", `${name} has no e2e.config.ts. Set "dir" to the folder that has it.`);
  const changes = await review(
    folderAt(ctx.checkout, join(ctx.checkout, relative(ctx.root, folder.path))),
    await fetchBases(ctx),
  );
  const program = findProgram(folder);
  if (!program)
    throw new Halt("unavailable", `e2e is not installed for ${name}. Add it to the fixture's devDependencies.`);

  const url = await addressOf(ctx, target, options);
  const config = url ? temporary(ctx, folder, "*.config.mjs") : folder.config;
  if (url) writeFileSync(join(folder.path, config), redirectedConfig(folder.config, url));
  const output = temporary(ctx, folder, ".e2e/*");
  const exit = await ctx.exec({
    run: [
      program,
      // With no tests the framework writes no report, and the steps of the deleted ones would not be shown.
      ...["run", "--strict-cache", "--retries=0", "--reporter=list", "--pass-with-no-tests"],
      ...[`--config=${config}`, `--cache-dir=${CACHE}`, `--output=${output}`],
      ...options.tags.map((tag) => `--tag=${tag}`),
      ...(ctx.shard.count > 1 ? [`--shard=${ctx.shard.index}/${ctx.shard.count}`] : []),
    ],
    label: ctx.suite.name,
    cwd: folder.path,
    env: { ...programEnv, ...(url && { WORLDGATE_URL: url }) },
    timeout: ctx.suite.timeout,
  });
  if (exit.code === 2 && refusesNode(exit.tail)) {
    throw new Halt("unavailable", withDetail("e2e does not run on this Node.js. Use 24.8 or newer", exit.tail));
  }
  const ending = { output: exit.tail, failure: exit.ok ? undefined : { reason: exit.ended, timedOut: exit.timedOut } };

  const path = join(folder.path, output, "report.json");
  if (!existsSync(path)) return { ...ending, report: { unreadable: "e2e wrote no report" } };
  await ctx.attach(["report.json", "results/**"], join(folder.path, output));
  let replayed: Replay;
  try {
    replayed = readReplay(readText(path, "report.json", 256 * MiB));
  } catch (error) {
    return { ...ending, report: { unreadable: messageOf(error) } };
  }
  const { cases, notes } = ctx.shard.index > 1 ? { cases: [], notes: [] } : reportChanges(folder, changes, replayed);
  const idle = idleTests(changes, replayed);
  if (ctx.attempt === 1) {
    for (const note of notes) ctx.note(note);
    if (idle.length > 0) ctx.note({ text: `Not replayed, as the test or its step was skipped: ${few(idle, 20)}` });
  }
  const evidence = { ...ending, report: { ...replayed.report, cases: [...replayed.report.cases, ...cases] } };
  // Only a pass becomes `empty`, because a failure is more informative.
  if (idle.length > 0 && replayed.replayed.size === 0 && isGreen(judgeSuite(evidence).outcome)) {
    throw new Halt("empty", `no recording was replayed: every recorded step was skipped, in ${few(idle)}`);
  }
  return evidence;
}

export function create(options: Options): Suite {
  return {
    run: (ctx, target) =>
      replay(ctx, target, options).catch((error) => {
        throw error instanceof UsageError ? new Halt("broken", error.message) : error;
      }),
  };
}
