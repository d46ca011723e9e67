// The base's side of a comparison: a second stack beside the head's, with its own services, data and address.
import { relative, resolve } from "node:path";
import { changedSince } from "../../../host/git/changes.ts";
import { Trees } from "../../../host/git/trees.ts";
import { readRecord } from "../../../host/store/records.ts";
import type { Checkout } from "../../../model/app.ts";
import type { SuiteConfig } from "../../../model/config.ts";
import type { Context } from "../../../model/context.ts";
import { Halt } from "../../../model/errors.ts";
import { baseCases, type RecordedCase } from "../../../model/record.ts";
import type { Case } from "../../../model/result.ts";
import type { Stack } from "../../../model/stack.ts";
import { worldKinds } from "../../worlds/kinds.ts";

/** A suite that can be run again and again on one version. */
export interface Rerunnable {
  readonly stack: Stack;
  readonly suite: SuiteConfig;
  /** The version whose tests run. */
  readonly from: Checkout;
  readonly label: string;
}

/** Deploys the base. It halts, saying why, where the base cannot be run. */
export async function deployBase(head: Stack, config: SuiteConfig): Promise<Rerunnable> {
  const { plan, world, log } = head.ctx;
  const ref = plan.base;
  if (!ref) throw new Halt("empty", "there is no earlier commit");
  if (!worldKinds[world.kind].can.redeploy) throw new Halt("empty", "worldgate cannot deploy it in this world");
  const label = `${config.name}.base`;
  log(`${config.name}: deploy the base, ${ref.slice(0, 7)}`);
  const stack = await head.open({ ref }, label);
  const { url } = await stack.deploy(await stack.build());
  const { checkout } = stack;
  // With no server, the tests and the code that they test are in one tree.
  const own = url || checkout.unconfigured ? config : checkout.fixture.suites.find(({ name }) => name === config.name);
  if (!own) throw new Halt("empty", `it has no suite named ${config.name}`);
  return { stack, suite: own, from: url ? head.checkout : checkout, label };
}

/** The suite's cases in the base's record, by `caseKey`. Empty when this job has no record. */
export function recordedCases({ plan, out, leg }: Context, suite: string): Map<string, RecordedCase> {
  const commit = plan.baseline?.records[leg.world];
  const record = commit && readRecord(out, leg.world, commit);
  return baseCases(typeof record === "string" ? undefined : record, leg, suite);
}

/** Says of a case whether the change edits its file, or adds its title to any file. */
export async function editedCases({ plan, checkout, fixture }: Context): Promise<(each: Case) => boolean> {
  const { base } = plan;
  const trees = await Trees.open(checkout);
  if (!base || !trees) return () => false;
  const changed = new Set(await changedSince(base, checkout));
  const now = [...changed].map((path) => trees.read(path)).join("\0");
  const before = [...(await trees.readAt(base, (path) => changed.has(path))).values()].join("\0");
  return ({ name, file, group }) => {
    // Runners that name no file put it in the class name: Vitest as a path, and pytest as a module.
    const modules = group?.split(".").map((_, at, all) => `${all.slice(0, at + 1).join("/")}.py`) ?? [];
    const paths = [file, group, ...modules].flatMap((path) =>
      path ? relative(checkout, resolve(checkout, fixture.dir, path)) : [],
    );
    if (paths.some((path) => changed.has(path))) return true;
    return !file && mentions(now, name) && !mentions(before, name);
  };
}

/** Whether the title stands in the text as a whole, and not as a part of a longer word. */
function mentions(text: string, title: string): boolean {
  return new RegExp(`(?<!\\w)${title.replace(/[^\w\s]/g, "\\$&")}(?!\\w)`).test(text);
}
