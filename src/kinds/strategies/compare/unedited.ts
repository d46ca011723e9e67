// A change may lower an eval's own bar. So the evals that it touches also run as the base wrote them, on the changed agent.
import type { Edits } from "../../../model/edits.ts";
import { Halt, UsageError } from "../../../model/errors.ts";
import { type Case, caseId } from "../../../model/result.ts";
import { count, few, firstLine } from "../../../model/words.ts";
import { compare } from "../../suites/grading/comparison.ts";
import type { Grading } from "../../suites/grading/options.ts";
import { Runs } from "../../suites/grading/runs.ts";
import { brokenLimits } from "../../suites/grading/scores.ts";
import type { Said } from "../../suites/grading/wording.ts";
import type { Reruns } from "./sides.ts";

const couldNot = (why: string): string =>
  `The evals that this change edits could not be run as the base branch wrote them: ${why}`;

async function failuresOf(
  reruns: Reruns,
  files: Edits["files"],
  touched: readonly Case[],
  all: readonly Case[],
  grading: Grading,
): Promise<string[]> {
  const sides = await reruns.sidesWith(files);
  const reported = await sides.run("head", touched);
  const ids = new Set(touched.map(caseId));
  const first = reported.filter((each) => ids.has(caseId(each)));
  // A file that does not load is reported as a case of another name.
  const crash = reported.find(({ status }) => status === "failed");
  if (crash && !first.some(({ status }) => status !== "skipped"))
    return [couldNot(firstLine(crash.message ?? crash.name))];

  const runs = new Runs(first, sides);
  const { findings } = await compare({ mode: "quick", rounds: grading.compare?.rounds ?? 10 }, runs, () => false);
  const failing = first
    .filter((each) => /worse|unreliable/.test(findings.get(caseId(each)) ?? ""))
    .map(({ name }) => name);
  if (failing.length) {
    const [them, fail] = failing.length > 1 ? ["them", "fail"] : ["it", "fails"];
    return [
      `This change edits ${count(failing.length, "eval")} that ${fail} as the base branch wrote ${them}: ${few(failing, 5)}.`,
    ];
  }
  const rescored = all.map((each) => {
    const unedited = runs.cases.get(caseId(each));
    return unedited ? { ...each, scores: runs.merged(unedited).scores } : each;
  });
  return brokenLimits(grading.scores, rescored).map(
    (words) => `With the evals as the base branch wrote them, ${words}.`,
  );
}

/** It never turns a suite red, since a change of behaviour that is meant comes with an edit of its eval. */
export async function judgeUnedited(
  reruns: Reruns,
  edits: Edits,
  cases: readonly Case[],
  grading: Grading,
): Promise<Said> {
  const touched = cases.filter((each) => each.status !== "skipped" && /edited|affected/.test(edits.of(each) ?? ""));
  if (!touched.length) return {};
  try {
    return { highlights: await failuresOf(reruns, edits.files, touched, cases, grading) };
  } catch (error) {
    const isItsOwn = error instanceof UsageError || (error instanceof Halt && error.outcome !== "unavailable");
    if (!isItsOwn) throw error;
    return { highlights: [couldNot(firstLine(error.message))] };
  }
}
