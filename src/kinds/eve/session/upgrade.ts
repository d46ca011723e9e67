import { Halt } from "../../../model/errors.ts";
import type { Case } from "../../../model/result.ts";
import type { SuiteContext, Target } from "../../../model/suite.ts";
import { formatDuration } from "../../../model/time.ts";
import { withDetail } from "../../../model/words.ts";
import { EveSession, eveEndpoint } from "./session.ts";

/** The mock answers in about a second, so this much silence is a stranded session. */
const PATIENCE = 45_000;

export type Step = (name: "before" | "after") => Promise<Case>;

/** A server that retries prints the same error many times, each over a long stack. */
function errorsIn(log: string): string {
  const lines = log.split("\n").map((line) => line.trim());
  const errors = new Set(lines.filter((line) => /error/i.test(line) && !line.startsWith("at ")));
  return errors.size ? [...errors].slice(-10).join("\n") : log;
}

/** The default on an eve fixture: a session is opened on the old version, and continued on the new. */
export function sessionSteps(ctx: SuiteContext, target: Target): Step {
  if (!target.url) throw new Halt("broken", "an upgrade needs a server");
  const session = new EveSession(eveEndpoint(target.url, target.headers, ctx.env));
  return async (name) => {
    const message = name === "before" ? "Hello. I will be back in a moment." : "I am back. Are you still there?";
    const turn = await session.send(message, { timeout: PATIENCE, signal: ctx.signal });
    if (turn.status === "answered" || turn.status === "asking") return { name, status: "passed" };
    const what = name === "before" ? "the first message of the session" : "the session's follow-up";
    const why =
      turn.status === "unanswered"
        ? `${what} was accepted and never answered (waited ${formatDuration(PATIENCE)})`
        : `${what} went wrong: ${turn.reason}`;
    const log = errorsIn(target.serverLog());
    return { name, status: "failed", message: withDetail(why, log && `The server said:\n${log}`) };
  };
}
