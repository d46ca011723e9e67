import type { Case } from "../../../model/result.ts";
import { formatDuration } from "../../../model/time.ts";
import type { EveSession } from "./session.ts";

/** The mock answers in about a second, so this much silence is a stranded session. */
const PATIENCE = 45_000;

/** Opens the session, or continues it, as the case `name`. */
export async function takeTurn(session: EveSession, name: string, signal: AbortSignal): Promise<Case> {
  const opens = !session.handle;
  const message = opens ? "Hello. I will be back in a moment." : "I am back. Are you still there?";
  const turn = await session.send(message, { timeout: PATIENCE, signal });
  if (turn.status === "answered" || turn.status === "asking") return { name, status: "passed" };
  const what = opens ? "the first message of the session" : "the session's follow-up";
  const why =
    turn.status === "unanswered"
      ? `${what} was accepted and never answered (waited ${formatDuration(PATIENCE)})`
      : `${what} went wrong: ${turn.reason}`;
  return { name, status: "failed", message: why };
}
