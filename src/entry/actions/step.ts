import * as core from "@actions/core";
import { Halt, messageOf, UsageError } from "../../model/errors.ts";
import { printable, say } from "./log.ts";

/** The work was done, and its answer is no. */
export class Red extends Error {}

/** Runs an action. Its signal fires when the job is cancelled or times out. */
export async function step(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) {
    process.once(name, () => controller.abort(new Halt("broken", "the job was cancelled")));
  }
  try {
    await work(controller.signal);
    controller.signal.throwIfAborted();
  } catch (error) {
    const expected = [Red, UsageError, Halt].some((kind) => error instanceof kind);
    if (!expected && error instanceof Error) say(error.stack ?? "");
    core.setFailed(printable(messageOf(error)));
  }
  // The toolkit's idle connections would hold the runner for minutes.
  process.stdout.write("", () => process.exit());
}
