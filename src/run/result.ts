import type { Redactor } from "../host/process/redact.ts";
import type { Measures } from "../model/measures.ts";
import type { LegResult } from "../model/result.ts";
import { clip } from "../model/words.ts";

/** Redacts every free text of a result. Cutting comes second, so that it cannot leave half a secret. */
export function redactResult(result: LegResult, redactor: Redactor): LegResult {
  const safe = (text: string, most = 20_000): string => clip(redactor.text(text), most);
  const maybe = (text: string | undefined, most: number): string | undefined => text && safe(text, most);
  const safeScores = ({ scores }: Measures): Measures["scores"] =>
    scores && Object.fromEntries(Object.entries(scores).map(([name, n]) => [safe(name, 200), n]));
  return {
    ...result,
    reason: safe(result.reason),
    proof: result.proof && safe(result.proof),
    notes: result.notes.map(({ text, url }) => ({ text: safe(text), url: maybe(url, 2000) })),
    suites: result.suites.map((suite) => ({
      ...suite,
      reason: safe(suite.reason),
      errors: suite.errors?.map((each) => ({ ...each, text: safe(each.text, 500) })),
      highlights: suite.highlights?.map((each) => safe(each, 1000)),
      cases: suite.cases.map((each) => ({
        ...each,
        name: safe(each.name, 2000),
        group: maybe(each.group, 2000),
        project: maybe(each.project, 2000),
        file: maybe(each.file, 2000),
        message: maybe(each.message, 8000),
        scores: safeScores(each),
        unscored: undefined,
        reasons:
          each.reasons &&
          Object.fromEntries(Object.entries(each.reasons).map(([name, why]) => [safe(name, 200), safe(why, 1000)])),
        incidents: each.incidents && {
          ...each.incidents,
          list: each.incidents.list.map((one) => ({ ...one, text: safe(one.text), error: maybe(one.error, 500) })),
        },
        outage: maybe(each.outage, 500),
        base: each.base && { ...each.base, message: maybe(each.base.message, 8000), scores: safeScores(each.base) },
      })),
    })),
  };
}
