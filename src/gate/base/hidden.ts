import { SCRIPT } from "../../host/input/test-source.ts";
import { type FocusedTest, isRetired, isWithin } from "../../model/baseline.ts";
import type { Plan } from "../../model/plan.ts";
import type { Case, LegResult } from "../../model/result.ts";
import type { HiddenCase } from "../../model/verdict.ts";
import { decidesCheck } from "./compare.ts";
import { add, TestIndex } from "./tests.ts";
import { suitesNow } from "./vanished.ts";

/** The tests that an `.only` kept from running. It needs no record: a focused test ran, and these did not. */
export function hiddenCases(plan: Plan, world: string, results: ReadonlyMap<string, LegResult>): HiddenCase[] {
  const { focus = [], retired = [] } = plan.baseline ?? {};
  if (!focus.length) return [];
  const byFile = new Map<string, FocusedTest[]>();
  for (const test of focus) add(byFile, test.path, test);
  const tests = new TestIndex(byFile.keys(), (path) => byFile.get(path) ?? []);
  const sourcesOf = (each: Case, dir: string): readonly FocusedTest[] => {
    const located = { ...each, dir };
    const file = tests.fileOf(located);
    if (!file && (each.file || SCRIPT.test(each.group ?? ""))) return [];
    const found = tests.findIn(file, located);
    // A title that is all computed fits any case of its file.
    return found.length ? found : (byFile.get(file ?? "")?.filter(({ title }) => !title.join("").trim()) ?? []);
  };
  const suites = [...suitesNow(plan, world, results).values()].map((suite) => ({
    suite,
    sources: new Set([...suite.ran.values()].flatMap((each) => sourcesOf(each, suite.dir))),
  }));
  const ran = new Set(suites.flatMap(({ sources }) => [...sources]));

  return suites.flatMap(({ suite: { fixture, name: suite, dir, ran: cases }, sources }) => {
    const files = [...new Set([...sources].filter(({ focused }) => focused).map(({ path }) => path))];
    const [first] = files;
    if (!first) return [];
    // Jest and Vitest focus one file. Mocha and Playwright focus the whole run, which then holds little else.
    const isWholeRun =
      [...sources].every(({ focused }) => focused) &&
      [...cases.values()].every((each) => sourcesOf(each, dir).length > 0 || each.setup);
    const ref = { world, fixture, suite };
    return focus
      .filter((test) => !test.focused && !ran.has(test))
      .filter(({ path }) => files.includes(path) || (isWholeRun && isWithin(dir, path)))
      .map(({ path, title }) => ({
        ...ref,
        name: title.join("*"),
        by: files.includes(path) ? path : first,
        required: decidesCheck(plan, ref),
      }))
      .filter(({ name }) => !isRetired(retired, ref, name));
  });
}
