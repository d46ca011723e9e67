import { judgeLeg } from "../../../gate/leg.ts";
import { progressLines } from "../../../gate/summary/progress.ts";
import { actionsCache } from "../../../host/github/cache.ts";
import { type Caller, serveControl } from "../../../host/process/control.ts";
import type { Control } from "../../../host/process/control-client.ts";
import { Halt } from "../../../model/errors.ts";
import { openLeg } from "../../../run/step.ts";
import { legOf } from "../legs.ts";
import type { Assignment, LegStanding, PhaseRequest } from "./protocol.ts";

/** The longest that a hosted job can last. It matters only when the runner is lost before the `post` step. */
const LONGEST_IDLE = 6 * 3_600_000;

/** Opens the leg, and serves steps until one asks for the teardown. Resolves once it is listening. */
export async function hold({ workspace, plan, leg: id }: Assignment): Promise<Control> {
  const leg = legOf(plan, id);
  const interruption = new AbortController();
  let listener: Caller | undefined;
  const observer = progressLines((line) => listener?.say(line));
  const open = await openLeg(workspace, plan, leg, { signal: interruption.signal, cache: actionsCache(), observer });

  let host = workspace.host;
  let ended: LegStanding["ended"];
  const advance = async (request: PhaseRequest): Promise<LegStanding> => {
    if (ended) return { ended };
    // An earlier step's secrets stay, as the teardown needs them.
    host = { ...host, ...request.host };
    const { halted, url } = request.phase === "teardown" ? { halted: true } : await open.advance(request.phase, host);
    if (!halted && request.phase !== "prove") return { url };
    ended = { verdict: judgeLeg(leg, plan.flags, await open.finish()), out: workspace.out };
    return { ended };
  };

  let queue: Promise<unknown> = Promise.resolve();
  const inTurn = (request: PhaseRequest, caller?: Caller): Promise<LegStanding> => {
    const turn = queue.then(() => {
      listener = caller;
      return advance(request).finally(() => {
        listener = undefined;
      });
    });
    queue = turn.catch(() => {});
    return turn;
  };
  const interrupt = (): void => interruption.abort(new Halt("broken", "the step was interrupted"));
  const abandon = (): void => {
    interrupt();
    void inTurn({ phase: "teardown", host }).finally(() => process.exit());
  };
  const idle = setTimeout(abandon, LONGEST_IDLE);
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, abandon);

  // The server ends with the process.
  return serveControl({ defer() {} }, (body, caller) => {
    const request = JSON.parse(body) as PhaseRequest;
    idle.refresh();
    // A step that is cancelled, or runs out of time, hangs up.
    caller.signal.addEventListener("abort", interrupt);
    const standing = inTurn(request, caller);
    if (request.phase === "teardown") void Promise.allSettled([standing, caller.ended]).then(() => process.exit());
    return standing;
  });
}
