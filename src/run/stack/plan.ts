import { suiteKinds } from "../../kinds/suites/kinds.ts";
import type { World } from "../../model/world.ts";
import type { LegContext } from "../leg-context.ts";
import type { SuiteRun } from "../suite.ts";
import type { RoundPlan } from "./steps.ts";

/** The next round of a leg, for the suites that have no result yet. */
export function nextRound({ leg, fixture }: LegContext, world: World, pending: readonly SuiteRun[]): RoundPlan {
  const target = world.target === "dev" ? "server" : world.target;
  if (leg.stage === "redeploy") return { suites: pending.slice(0, 1), target };
  // Where the world allows it, the suites at the front that bring a server of their own run before the app is built.
  const needsServer = ({ config }: SuiteRun): boolean => !suiteKinds[config.kind].bringsServer || config.traffic;
  const served = pending.findIndex(needsServer);
  if (world.target !== "dev" || served === 0 || !pending.length) return { suites: pending, target };
  return { suites: served < 0 || fixture.app.start ? pending : pending.slice(0, served), target: "dev" };
}
