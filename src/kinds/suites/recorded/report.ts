import * as z from "zod";
import { validate } from "../../../host/input/document.ts";
import { parseJson } from "../../../host/input/json.ts";
import type { Case, Report } from "../../../model/result.ts";
import { CACHE } from "./recordings/recording.ts";
import type { TestName } from "./recordings/test-id.ts";

const error = z.object({ code: z.string(), message: z.string() });
const step = z.object({
  api: z.string(),
  label: z.string(),
  cache: z.object({ mode: z.string(), reason: z.string().optional(), entry: z.string().optional() }).optional(),
});
const attempt = z.object({ steps: z.array(step), error: error.optional() });
const result = z.object({
  testId: z.string(),
  file: z.string(),
  titlePath: z.array(z.string()),
  source: z.object({ line: z.number() }),
  targetId: z.string(),
  agent: z.string().default("default"),
  selected: z.boolean().default(true),
  serialGroupId: z.string().optional(),
  status: z.enum(["passed", "flaky", "failed", "timed-out", "interrupted", "skipped"]),
  skip: z.object({ reason: z.string() }).optional(),
  attempts: z.array(attempt),
});
const serialGroup = z.object({
  id: z.string(),
  attempts: z.array(z.object({ members: z.array(attempt.extend({ testId: z.string() })) })),
});
const shape = z.object({
  schemaVersion: z.literal("report-1"),
  run: z.object({ results: z.array(result), serialGroups: z.array(serialGroup), errors: z.array(error) }),
});

type Result = z.output<typeof result>;

interface KnownTest extends TestName {
  readonly target: string;
  readonly agent: string;
  /** Whether the tags and this shard select the test. */
  readonly selected: boolean;
  readonly passed: boolean;
  readonly failed: boolean;
}

export interface Replay {
  readonly report: Report;
  /** The recordings that it replayed, from the folder of the config. */
  readonly replayed: ReadonlySet<string>;
  /** Every test that the framework knows, selected or not. */
  readonly tests: readonly KnownTest[];
}

/** The framework lets the model drive such a step, and passes it. */
function unreplayed({ api, label, cache }: z.output<typeof step>): string[] {
  if (api !== "agent.act" || cache?.mode === "self-finalized") return [];
  if (!cache) return [`The step "${label}" ran with the cache off. Turn the cache on, and record it.`];
  if (cache.reason === "no-entry") {
    return [`The step "${label}" has no recording in ${CACHE}. Record it with \`e2e run\`, and commit the file.`];
  }
  return [`The step "${label}" did not replay (${cache.reason ?? cache.mode}).`];
}

function caseOf({ file, titlePath, source, targetId, agent, status, skip, attempts }: Result): Case {
  const name = `${titlePath.join(" > ")} [${targetId}${agent === "default" ? "" : `, ${agent}`}]`;
  const place = { name, group: file, file, line: source.line };
  const live = (attempts.at(-1)?.steps ?? []).flatMap(unreplayed);
  const errors = attempts.flatMap(({ error }) => (error ? [`${error.code}: ${error.message}`] : [])).slice(-1);
  if (status === "skipped") return { ...place, status, message: skip?.reason };
  if (live.length > 0 || (status !== "passed" && status !== "flaky")) {
    return { ...place, status: "failed", message: [...live, ...errors].join("\n") || status };
  }
  return { ...place, status: "passed", ...(status === "flaky" && { tries: attempts.length, message: errors[0] }) };
}

/** Reads `report.json`, the only report that tells a replayed step from one that the model drove. */
export function readReplay(text: string): Replay {
  const { run } = validate(parseJson(text, "report.json"), shape);
  // The members of a serial group keep their steps in the group.
  const results = run.results.map((each) => {
    const group = run.serialGroups.find(({ id }) => id === each.serialGroupId);
    const members = group?.attempts.flatMap(({ members }) => members.filter(({ testId }) => testId === each.testId));
    return { ...each, attempts: members ?? each.attempts };
  });
  const steps = results.flatMap(({ attempts }) => attempts.flatMap(({ steps }) => steps));
  return {
    report: {
      cases: results.filter(({ selected }) => selected).map(caseOf),
      problems: run.errors.map(({ code, message }) => `${code}: ${message}`),
    },
    replayed: new Set(
      steps.flatMap(({ cache }) => (cache?.mode === "self-finalized" ? [`${CACHE}/${cache.entry}.json`] : [])),
    ),
    tests: results.map((each) => {
      const { status } = caseOf(each);
      return { ...each, target: each.targetId, passed: status === "passed", failed: status === "failed" };
    }),
  };
}
