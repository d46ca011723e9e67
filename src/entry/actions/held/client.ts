import { fork } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import * as core from "@actions/core";
import { within } from "../../../host/process/wait.ts";
import { readPlan } from "../../../host/store/plan.ts";
import { Halt, messageOf, UsageError } from "../../../model/errors.ts";
import type { Phase } from "../../../model/result.ts";
import { explain, requireGreen } from "../explain.ts";
import { hostVariables } from "../inputs.ts";
import { printable, say } from "../log.ts";
import { type Assignment, type Reply, type Request, SOCKET_VARIABLE, type Standing } from "./protocol.ts";

const START_TIME = 120_000;
const TEARDOWN_TIME = 15 * 60_000;

function withoutSocket(host: Request["host"]): Request["host"] {
  const { [SOCKET_VARIABLE]: _, ...rest } = host;
  return rest;
}

/** Starts `script` as the holder of a leg, in a session of its own so that it outlives the step. */
export async function startHolder(script: URL, { workspace, plan, leg }: Omit<Assignment, "socket">): Promise<string> {
  // Not the runner's own temporary directory: a socket's path may be only about 100 bytes.
  const socket = join(mkdtempSync(join(tmpdir(), "worldgate-leg-")), "socket");
  core.saveState("socket", socket);
  core.exportVariable(SOCKET_VARIABLE, socket);
  const child = fork(script, { detached: true, stdio: ["ignore", "ignore", "ignore", "ipc"] });
  child.send({
    socket,
    workspace: { ...workspace, host: withoutSocket(workspace.host) },
    plan,
    leg,
  } satisfies Assignment);
  const expired = (): Halt => new Halt("broken", "the process that holds the leg did not start");
  const [error] = await within({ timeout: START_TIME, expired }, () =>
    Promise.race([once(child, "message"), once(child, "disconnect").then(() => [expired().message])]),
  );
  if (error) throw new Halt("broken", String(error));
  return socket;
}

/** The phases have deadlines of their own, and a holder that dies closes the connection. */
async function ask(socket: string, request: Request, signal: AbortSignal): Promise<Standing> {
  const connection = connect({ path: socket, signal });
  try {
    connection.write(`${JSON.stringify(request)}\n`);
    for await (const text of createInterface({ input: connection })) {
      const reply = JSON.parse(text) as Reply;
      if ("standing" in reply) return reply.standing;
      if ("error" in reply) throw new Halt("broken", reply.error);
      say(reply.line);
    }
  } catch (error) {
    if (error instanceof Halt) throw error;
  } finally {
    connection.destroy();
  }
  signal.throwIfAborted();
  throw new Halt("broken", "the process that holds the leg has died, as when the runner is out of memory");
}

/** Takes the open leg through `phase`, with this step's variables. The step fails if that ends the leg red. */
export async function advanceLeg(socket: string | undefined, phase: Phase, signal: AbortSignal): Promise<Standing> {
  if (!socket) throw new UsageError("No leg is open. Run worldgate's setup-world action earlier in this job.");
  const standing = await ask(socket, { phase, host: withoutSocket(hostVariables()) }, signal);
  if (standing.ended) {
    const { verdict, out } = standing.ended;
    explain(out, readPlan(out), [verdict]);
    requireGreen([verdict]);
  }
  return standing;
}

/** Ends a leg wherever it stands. If its holder is dead, what it made is still in the ledger. */
export async function closeLeg(socket: string | undefined): Promise<void> {
  if (!socket) return;
  const expired = (): Error => new Error("it took more than 15 minutes");
  try {
    if (!existsSync(socket)) return;
    await within({ timeout: TEARDOWN_TIME, expired }, (signal) => ask(socket, { phase: "teardown", host: {} }, signal));
  } catch (error) {
    core.warning(printable(`The leg was not closed: ${messageOf(error)}`));
  } finally {
    rmSync(dirname(socket), { recursive: true, force: true });
  }
}
