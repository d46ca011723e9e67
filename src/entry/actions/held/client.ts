import { fork } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import * as core from "@actions/core";
import { ask, type Control } from "../../../host/process/control-client.ts";
import { within } from "../../../host/process/wait.ts";
import { readPlan } from "../../../host/store/plan.ts";
import { Halt, messageOf, UsageError } from "../../../model/errors.ts";
import type { Phase } from "../../../model/result.ts";
import { explain, requireGreen } from "../explain.ts";
import { hostVariables, jobFile } from "../inputs.ts";
import { printable, say } from "../log.ts";
import type { Assignment, Greeting, LegStanding, PhaseRequest } from "./protocol.ts";

const START_TIME = 120_000;
const TEARDOWN_TIME = 15 * 60_000;

/** Tells the job's later steps where its one open leg answers. */
const controlFile = (): string => jobFile("open-leg.json");

/** Starts `script` as the holder of a leg, in a session of its own so that it outlives the step. */
export async function startHolder(script: URL, assignment: Assignment): Promise<void> {
  const child = fork(script, { detached: true, stdio: ["ignore", "ignore", "ignore", "ipc"] });
  child.send(assignment);
  const expired = (): Halt => new Halt("broken", "the process that holds the leg did not start");
  const [started]: Greeting[] = await within({ timeout: START_TIME, expired }, () =>
    Promise.race([once(child, "message"), once(child, "disconnect").then(() => [])]),
  );
  if (!started) throw expired();
  if ("error" in started) throw new Halt("broken", started.error);
  writeFileSync(controlFile(), JSON.stringify(started), { mode: 0o600 });
}

/** The phases have deadlines of their own, and a holder that dies closes the connection. */
async function tell(request: PhaseRequest, signal: AbortSignal): Promise<LegStanding> {
  const control = JSON.parse(readFileSync(controlFile(), "utf8")) as Control;
  const reply = await ask<LegStanding>(control, request, { signal, say });
  signal.throwIfAborted();
  if (!reply) throw new Halt("broken", "the process that holds the leg has died, as when the runner is out of memory");
  if ("error" in reply) throw new Halt("broken", reply.error);
  return reply;
}

/** Takes the open leg through `phase`, with this step's variables. The step fails if that ends the leg red. */
export async function advanceLeg(phase: Phase, signal: AbortSignal): Promise<LegStanding> {
  if (!existsSync(controlFile())) {
    throw new UsageError("No leg is open. Run worldgate's setup-world action earlier in this job.");
  }
  const standing = await tell({ phase, host: hostVariables() }, signal);
  if (standing.ended) {
    const { verdict, out } = standing.ended;
    explain(out, readPlan(out), [verdict]);
    requireGreen([verdict]);
  }
  return standing;
}

/** Ends the open leg wherever it stands. If its holder is dead, what it made is still in the ledger. */
export async function closeLeg(): Promise<void> {
  if (!existsSync(controlFile())) return;
  const expired = (): Error => new Error("it took more than 15 minutes");
  await within({ timeout: TEARDOWN_TIME, expired }, (signal) => tell({ phase: "teardown", host: {} }, signal)).catch(
    (error: unknown) => core.warning(printable(`The leg was not closed: ${messageOf(error)}`)),
  );
  rmSync(controlFile());
}
