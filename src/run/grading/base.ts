// The base's side of a comparison: a second round beside the head's, with its own services, data and address.
import { relative, resolve } from "node:path";
import { changedSince } from "../../host/git/changes.ts";
import { Trees } from "../../host/git/trees.ts";
import { readRecord } from "../../host/store/records.ts";
import { loadWorld, worldKinds } from "../../kinds/worlds/kinds.ts";
import type { SuiteConfig } from "../../model/config.ts";
import { Halt } from "../../model/errors.ts";
import { baseCases, type RecordedCase } from "../../model/record.ts";
import type { Case } from "../../model/result.ts";
import type { LegContext } from "../leg-context.ts";
import { makeVersion } from "../redeploy/versions.ts";
import { Round } from "../stack/round.ts";
import { SuiteRun } from "../suite.ts";

/** A suite that can be run again and again in one round. */
export interface Bench {
  readonly round: Round;
  readonly suite: SuiteRun;
}

/** Deploys the base. What it opens ends with `defer`. It halts, saying why, where the base cannot be run. */
export async function deployBase(
  head: Round,
  config: SuiteConfig,
  defer: (close: () => Promise<void>) => void,
): Promise<Bench> {
  const { leg, options, signal } = head;
  const ref = leg.runner.plan.base;
  if (!ref) throw new Halt("empty", "there is no earlier commit");
  if (!worldKinds[leg.world.kind].can.redeploy) throw new Halt("empty", "worldgate cannot deploy it in this world");
  const resources = leg.newScope(`${config.name}.base.`);
  let round: Round | undefined;
  defer(() => round?.close(true) ?? leg.close(resources));
  resources.log(`${config.name}: deploy the base, ${ref.slice(0, 7)}`);
  const ctx = leg.context(resources, leg.checkout, leg.environment().all, signal);
  const checkout = await makeVersion(leg, leg.checkout, { ref }, ctx);
  round = new Round(leg, await loadWorld(leg.world), { ...options, checkout, resources });
  await round.setup();
  const { url } = await round.deploy(await round.build(checkout));
  // With no server, the tests and the code that they test are in one tree.
  const own = url || checkout.unconfigured ? config : checkout.fixture.suites.find(({ name }) => name === config.name);
  if (!own) throw new Halt("empty", `it has no suite named ${config.name}`);
  const nested = { checkout: url ? leg.checkout : checkout, label: `${config.name}.base`, signal: round.signal };
  return { round, suite: new SuiteRun(leg, own, nested) };
}

/** The suite's cases in the base's record, by `caseKey`. Empty when this job has no record. */
export function recordedCases({ runner, leg }: LegContext, suite: string): Map<string, RecordedCase> {
  const commit = runner.plan.baseline?.records[leg.world];
  const record = commit && readRecord(runner.workspace.out, leg.world, commit);
  return baseCases(typeof record === "string" ? undefined : record, leg, suite);
}

/** Says of a case whether the change edits its file, or adds its title to any file. */
export async function editedCases({ runner, checkout }: LegContext): Promise<(each: Case) => boolean> {
  const { base } = runner.plan;
  const trees = await Trees.open(checkout.root);
  if (!base || !trees) return () => false;
  const changed = new Set(await changedSince(base, checkout.root));
  const now = [...changed].map((path) => trees.read(path)).join("\0");
  const before = [...(await trees.readAt(base, (path) => changed.has(path))).values()].join("\0");
  return ({ name, file, group }) => {
    // Runners that name no file put it in the class name: Vitest as a path, and pytest as a module.
    const modules = group?.split(".").map((_, at, all) => `${all.slice(0, at + 1).join("/")}.py`) ?? [];
    const paths = [file, group, ...modules].flatMap((path) =>
      path ? relative(checkout.root, resolve(checkout.dir, path)) : [],
    );
    if (paths.some((path) => changed.has(path))) return true;
    return !file && mentions(now, name) && !mentions(before, name);
  };
}

/** Whether the title stands in the text as a whole, and not as a part of a longer word. */
function mentions(text: string, title: string): boolean {
  return new RegExp(`(?<!\\w)${title.replace(/[^\w\s]/g, "\\$&")}(?!\\w)`).test(text);
}
