import type { Case } from "../../../model/result.ts";
import type { Stack } from "../../../model/stack.ts";
import type { SuiteContext, Target } from "../../../model/suite.ts";
import { withDetail } from "../../../model/words.ts";
import { EveSession, eveEndpoint } from "./session.ts";
import { takeTurn } from "./turn.ts";

export type UpgradeStep = (name: "before" | "after") => Promise<Case>;

/** A server that retries prints the same error many times, each over a long stack. */
function errorsIn(log: string): string {
  const lines = log.split("\n").map((line) => line.trim());
  const errors = new Set(lines.filter((line) => /error/i.test(line) && !line.startsWith("at ")));
  return errors.size ? [...errors].slice(-10).join("\n") : log;
}

/** The default on an eve fixture: a session is opened on the old version, and continued on the new. */
export function sessionSteps(ctx: SuiteContext, target: Target, stack: Stack): UpgradeStep {
  const session = new EveSession(eveEndpoint(target.url ?? "", target.headers, ctx.env));
  return async (name) => {
    const turn = await takeTurn(session, name, ctx.signal);
    const log = turn.message && errorsIn(stack.deployment?.serverLog?.() ?? "");
    return turn.message && log ? { ...turn, message: withDetail(turn.message, `The server said:\n${log}`) } : turn;
  };
}
