import { setImmediate } from "node:timers/promises";
import { Halt } from "../../../model/errors.ts";
import { type Case, countCases, type Evidence } from "../../../model/result.ts";
import type { Suite, SuiteContext, Target } from "../../../model/suite.ts";
import { count } from "../../../model/words.ts";
import { signIn } from "../sign-in.ts";
import { type Request, sender } from "./http.ts";
import { type AccessResult, judgeControl, judgeIntrusion, wasServed } from "./judge.ts";
import { declaresCookie, isWrite, listOperations, type Operation, protectedOperations } from "./operations.ts";
import type { Options } from "./options.ts";
import { openContract } from "./part.ts";
import { type Answers, byEffect, intruders, type Prober, prober } from "./probe.ts";
import { buildRequest } from "./request.ts";
import { onApp, onDisk } from "./source.ts";

interface Trial {
  readonly operation: Operation;
  readonly request: Request;
  /** Absent for a write that the world does not allow. */
  answers?: Answers;
}

export function create(options: Options): Suite {
  return { run: (ctx, target) => run(options, ctx, target) };
}

async function run(options: Options, ctx: SuiteContext, target: Target): Promise<Evidence> {
  if (!target.url) throw new Halt("broken", 'An access suite needs a running app. Give the fixture an "app.start".');
  const app = new URL(target.url);
  const send = sender(app.origin, target.headers, ctx.signal);
  const session = await signIn(ctx, options.signIn);
  const contract = await openContract(
    options.contract.startsWith("/")
      ? onApp(options.contract, app.origin, session, send)
      : onDisk(options.contract, ctx.dir, ctx.root),
  );
  const operations = await listOperations(contract);
  const trials: Trial[] = [];
  for (const operation of protectedOperations(operations, options.public)) {
    trials.push({ operation, request: await buildRequest(operation, app) });
    // Yield to the event loop, so that the timeout can fire and other legs can run.
    await setImmediate();
    ctx.signal.throwIfAborted();
  }

  const allowed = trials.filter(({ request }) => target.writable || !isWrite(request.method));
  const writes = allowed.some(({ request }) => isWrite(request.method));
  if (writes && session.cookie === undefined && (await declaresCookie(contract))) {
    throw new Halt("broken", "The contract has a cookie scheme, and signIn printed no Cookie header. Print one.");
  }
  const { probe, sent } = prober(send, app.origin, session, () => signIn(ctx, options.signIn));
  for (const trial of allowed.toSorted((a, b) => byEffect(a.request, b.request))) {
    trial.answers = await probe(trial.request);
  }

  const cases = trials.flatMap(casesOf);
  const why = target.writable ? "signIn printed no cookie" : "this world allows no writes";
  const { skipped } = countCases(cases);
  const unsent = skipped > 0 ? ` ${skipped} not sent: ${why}.` : "";
  ctx.note({ text: `${ctx.suite.name}: ${tally(operations.length, trials, sent)}${unsent}` });
  const blind = allowed.length > 0 && !allowed.some(({ answers }) => answers && wasServed(answers.control));
  const problems = blind ? ["No signed-in request reached a route, so the refusals prove nothing."] : [];
  return { report: { cases, problems } };
}

function casesOf({ operation, request, answers }: Trial): Case[] {
  const named = (what: string, { status, message }: AccessResult): Case => ({
    name: `${operation.route} ${what}`,
    status,
    message: status === "failed" ? `${request.method} ${request.path} ${message}` : message,
  });
  const unsent: AccessResult = {
    status: "skipped",
    message: answers
      ? "signIn printed no Cookie header, and an Origin check guards only cookies."
      : 'It is a write, and this world has not set "writes": true.',
  };
  const refusals = intruders(request).map((intruder) => {
    const answer = answers?.intrusions.get(intruder);
    return named(`refuses ${intruder}`, answers && answer ? judgeIntrusion(intruder, answer, answers.control) : unsent);
  });
  const control = answers ? judgeControl(answers.control, operation.path.includes("{")) : unsent;
  return [...refusals, named("lets a signed-in user in", control)];
}

function tally(routes: number, trials: readonly Trial[], { stranger, forged, signedIn }: Prober["sent"]): string {
  const again = signedIn - trials.filter(({ answers }) => answers).length;
  const writes = count(trials.filter(({ request }) => isWrite(request.method)).length, "write");
  return (
    `${count(routes, "route")}: ${routes - trials.length} public, ${trials.length} protected (${writes}). ` +
    `${count(stranger + forged + signedIn, "request")}: ${stranger} as a stranger, ` +
    `${forged} with a missing or wrong Origin, ${signedIn} signed in.` +
    (again > 0 ? ` The requests of ${count(again, "route")} were sent twice, after signing in again.` : "")
  );
}
