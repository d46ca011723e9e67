import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { judgeLeg } from "../../../gate/leg.ts";
import { progressLines } from "../../../gate/summary/progress.ts";
import { actionsCache } from "../../../host/github/cache.ts";
import { Halt, messageOf } from "../../../model/errors.ts";
import { openLeg } from "../../../run/step.ts";
import { legOf } from "../legs.ts";
import type { Assignment, Reply, Request, Standing } from "./protocol.ts";

/** The longest that a hosted job can last. It matters only when the runner is lost before the `post` step. */
const LONGEST_IDLE = 6 * 3_600_000;

/** Opens the leg, and serves steps until one asks for the teardown. Resolves once it is listening. */
export async function hold({ socket, workspace, plan, leg: id }: Assignment): Promise<void> {
  const leg = legOf(plan, id);
  const interruption = new AbortController();
  let listener: Socket | undefined;
  const send = (reply: Reply): void => void listener?.write(`${JSON.stringify(reply)}\n`);
  const observer = progressLines((line) => send({ line }));
  const open = await openLeg(workspace, plan, leg, { signal: interruption.signal, cache: actionsCache(), observer });

  let host = workspace.host;
  let ended: Standing["ended"];
  const advance = async (request: Request): Promise<Standing> => {
    if (ended) return { ended };
    // An earlier step's secrets stay, as the teardown needs them.
    host = { ...host, ...request.host };
    const { halted, url } = request.phase === "teardown" ? { halted: true } : await open.advance(request.phase, host);
    if (!halted && request.phase !== "prove") return { url };
    ended = { verdict: judgeLeg(leg, plan.flags, await open.finish()), out: workspace.out };
    return { ended };
  };

  let queue: Promise<unknown> = Promise.resolve();
  const inTurn = (work: () => Promise<unknown>): void => {
    queue = queue.then(work);
  };
  const interrupt = (): void => interruption.abort(new Halt("broken", "the step was interrupted"));
  const quit = (): never => {
    rmSync(dirname(socket), { recursive: true, force: true });
    process.exit();
  };
  const abandon = (): void => {
    interrupt();
    inTurn(() => advance({ phase: "teardown", host }).finally(quit));
  };
  const idle = setTimeout(abandon, LONGEST_IDLE);
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, abandon);

  const serve = async (connection: Socket, request: Request): Promise<void> => {
    listener = connection;
    idle.refresh();
    // A step that is cancelled, or runs out of time, hangs up.
    connection.on("close", interrupt);
    const last = await advance(request).then(
      (standing): Reply => ({ standing }),
      (error): Reply => ({ error: messageOf(error) }),
    );
    connection.off("close", interrupt);
    listener = undefined;
    await new Promise<void>((resolve) => connection.write(`${JSON.stringify(last)}\n`, () => resolve()));
    if (request.phase === "teardown") quit();
    connection.end();
  };
  const server = createServer((connection) => {
    createInterface({ input: connection })
      .on("error", () => {})
      .once("line", (line) => inTurn(() => serve(connection, JSON.parse(line) as Request)));
  });
  await once(server.listen(socket), "listening");
}
