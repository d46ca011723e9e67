// Where a runner's report does not say what happened, but holds enough to work it out.
import type { Case, Report } from "../../../model/result.ts";
import { numberIn } from "./measures.ts";
import { attribute, type Element } from "./xml.ts";

const countIn = (suite: Element, name: string): number => numberIn(attribute(suite, name)) ?? Number.NaN;

/** jest-junit writes a `test.todo` as a pass that took no time, and leaves it out of the header's `tests`. */
function skipTodos(suite: Element, cases: readonly Case[]): readonly Case[] {
  const passes = countIn(suite, "tests") - countIn(suite, "failures") - countIn(suite, "skipped");
  let todos = cases.filter(({ status }) => status === "passed").length - passes;
  if (!(todos > 0)) return cases;
  return cases.map((each) =>
    each.status === "passed" && each.seconds === 0 && todos-- > 0
      ? { ...each, status: "skipped", message: "todo" }
      : each,
  );
}

/** pytest-rerunfailures writes each failed try as a pass of the same name, which the header does not count. */
function foldReruns(suite: Element, cases: readonly Case[]): readonly Case[] {
  if (!(cases.length > countIn(suite, "tests"))) return cases;
  const folded: Case[] = [];
  const places = new Map<string, number>();
  for (const each of cases) {
    const key = JSON.stringify([each.group, each.name]);
    const place = places.get(key) ?? -1;
    const earlier = folded[place];
    if (earlier?.status !== "passed") places.set(key, folded.push(each) - 1);
    else folded[place] = each.status === "passed" ? { ...each, tries: (earlier.tries ?? 1) + 1 } : each;
  }
  return folded;
}

export const UNNAMED = "(unnamed)";

/** Corrects the cases of one `<testsuite>` for the runner that wrote it. `root` is the element around it. */
export function correctDialect(root: Element, suite: Element, cases: readonly Case[]): Report {
  const runner = attribute(root, "name");
  if (runner === "pytest tests" || attribute(suite, "name") === "pytest") {
    // pytest names a case only once it has ended.
    const ended = cases.filter(({ name }) => name !== UNNAMED);
    const problems = ended.length < cases.length ? ["pytest stopped in the middle of a test, and ran no more"] : [];
    return { cases: foldReruns(suite, ended), problems };
  }
  if (runner === "jest tests" || cases.every(({ name, group }) => name === group)) {
    return { cases: skipTodos(suite, cases), problems: [] };
  }
  // Playwright alone gives the root an id. Its "hostname" is the project, such as a browser.
  const project = "id" in root ? attribute(suite, "hostname") : undefined;
  return { cases: project ? cases.map((each) => ({ ...each, project })) : cases, problems: [] };
}
