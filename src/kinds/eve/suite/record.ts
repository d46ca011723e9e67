// Reads what eve leaves in `.eve/evals/<timestamp>/`. eve promises no shape for these files, and its two lines differ,
// so whatever cannot be read is left out. The JUnit report alone decides whether an eval passed.
import { join } from "node:path";
import type * as z from "zod";
import { MiB, readText } from "../../../host/input/text.ts";
import { attempt } from "../../../model/errors.ts";
import { combine, type Measures, totalOf } from "../../../model/measures.ts";
import { outageIn } from "../../suites/grading/outage.ts";
import { REFUSAL } from "../no-provider.ts";
import { type Assertion, details, type Event, event, summary, type Usage } from "./record-shapes.ts";
import { transcriptOf } from "./transcript.ts";

/** One run of one eval. Under `repeat`, an eval has several. */
export interface EvalRun extends Measures {
  /** As eve's JUnit names it: `<id>`, or `<id>#<n>`. */
  readonly name: string;
  readonly assertions: number;
  readonly models: readonly string[];
  /** How the model's provider failed it, if it did. */
  readonly outage: string | undefined;
  /** Whether it asked a provider for something under `--model mock`. */
  readonly refused: boolean;
  readonly transcript: string;
}

/** A labelled or soft assertion is a score, and so is a gate with a threshold below 1. eve 0.30.8 has the label in the name. */
function scoresOf(assertions: readonly Assertion[]): Measures["scores"] {
  const scored = assertions.flatMap(({ name, key, score, severity, threshold }) => {
    const label = key ?? / \[(.+)\]$/.exec(name)?.[1];
    const counts = label !== undefined || severity === "soft" || (threshold ?? 1) < 1;
    return counts && score !== undefined ? [{ scores: { [label ?? name.replace(/\(.*/s, "")]: score } }] : [];
  });
  return combine(scored).scores;
}

/** Other signs of the provider's fault in a failed model call. The AI SDK retries only errors that should pass. */
const PROVIDER_FAULT =
  /Failed after \d+ attempts|Cannot connect to API|fetch failed|credit|billing|budget|rate.limit|unavailable|timed out|ended the model stream/i;

/** A model call that failed is the provider's doing when it was refused or never answered, and else the agent's. */
function outageOf(events: readonly Event[], assertions: readonly Assertion[]): string | undefined {
  for (const { type, data } of events) {
    if (!/^(turn|session)\.(failed|settled|ended)$/.test(type)) continue;
    const { error, ...own } = details.catch({}).parse(data);
    const { code, message = "" } = error ?? own;
    if (!code?.startsWith("MODEL_")) continue;
    const cause = outageIn(message) ?? (PROVIDER_FAULT.test(message) && `an error (${message.slice(0, 200)})`);
    if (cause) return cause;
  }
  // A judge is a model too. eve 0.30.8 does not mark one that threw.
  const judges = assertions.filter(({ name, errored, metadata }) => errored ?? (name.startsWith("judge") && !metadata));
  return judges.map(({ message = "" }) => outageIn(message)).find(Boolean);
}

function readEvents(run: string, id: string, repeat: number | undefined): Event[] {
  const name = `${id.replace(/[^\w/-]/g, "_")}${repeat ? `.attempt-${repeat}` : ""}.events.ndjson`;
  const text = attempt(() => readText(join(run, "evals", name), name, 64 * MiB)) ?? "";
  return text.split("\n").flatMap((line) => (line && attempt(() => event.parse(JSON.parse(line)))) || []);
}

/** The evals of one run of eve, or `undefined` if its files cannot be read. */
export function readEvalRuns(run: string): EvalRun[] | undefined {
  const read = attempt(() => summary.parse(JSON.parse(readText(join(run, "summary.json"), "summary.json", 64 * MiB))));
  return read?.evals.map(({ id, attempt: repeat, error, assertions }) => {
    const events = readEvents(run, id, repeat);
    const dataOf = (...types: string[]): z.output<typeof details>[] =>
      events.filter(({ type }) => types.includes(type)).map(({ data }) => details.catch({}).parse(data));
    // eve 0.30.8 names the model as a session starts, and counts tokens by step. 1.x does both for each call.
    const models = dataOf("session.started", "model.started").flatMap(
      (each) => each.modelId ?? each.runtime?.modelId ?? [],
    );
    const used: Usage[] = [
      ...dataOf("step.completed", "usage.recorded").map((each) => each.usage),
      ...assertions.map(({ metadata }) => metadata?.usage),
    ];
    return {
      name: repeat ? `${id}#${repeat}` : id,
      assertions: assertions.length,
      models: [...new Set(models.map((each) => each.replace(/^gateway\//, "")))],
      outage: outageOf(events, assertions),
      refused: [error, ...assertions, ...events].some((each) => JSON.stringify(each ?? "").includes(REFUSAL)),
      transcript: transcriptOf(events, assertions, error),
      scores: scoresOf(assertions),
      tokens: totalOf(used.flatMap((each) => [each?.inputTokens, each?.outputTokens])),
      usd: totalOf(used.map((each) => each?.costUsd)),
    };
  });
}
