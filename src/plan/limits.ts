// A change is judged by the base's limits too, so that it cannot lower one beside a regression.
import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { FileChange, Trees } from "../host/git/trees.ts";
import { parseJson } from "../host/input/json.ts";
import type { Grading } from "../kinds/suites/grading/options.ts";
import { suiteKinds } from "../kinds/suites/kinds.ts";
import type { Fixture, Project, SuiteConfig } from "../model/config.ts";
import { attempt } from "../model/errors.ts";
import { projectAt } from "./dropped.ts";

const CONFIG = /(^|\/)(e2e|package)\.json$/i;
const LIMITS = ["compare", "scores", "budget"];

const gradingOf = ({ kind, options }: SuiteConfig): Grading | undefined => suiteKinds[kind].gradingOf?.(options);

function withoutLimits(text: string | undefined): unknown {
  const plain = attempt(() => JSON.stringify(parseJson(text ?? "", "").value));
  return plain && JSON.parse(plain, (key, value) => (LIMITS.includes(key) ? undefined : value));
}

/** The base's suite that this one stands for: its namesake, or else the one with limits that has gone. */
function formerOf(suite: SuiteConfig, now: Fixture, before: Fixture): SuiteConfig | undefined {
  const isIn = ({ suites }: Fixture, { name }: SuiteConfig): boolean => suites.some((each) => each.name === name);
  if (isIn(before, suite)) return before.suites.find(({ name }) => name === suite.name);
  const gone = before.suites.filter((each) => !isIn(now, each) && gradingOf(each));
  const come = now.suites.filter((each) => !isIn(before, each) && each.kind === suite.kind);
  return gone.length === come.length ? gone[come.indexOf(suite)] : undefined;
}

/** By `fixture/suite`, the base's limits where they differ. There are none for a change of nothing but limits. */
export async function limitsAt(
  project: Project,
  trees: Trees,
  commit: string,
  changes: readonly FileChange[],
): Promise<Record<string, Grading> | undefined> {
  const paths = new Set(changes.flatMap(({ from = "" }) => (CONFIG.test(from) ? from : [])));
  const texts = paths.size ? await trees.readAt(commit, (path) => paths.has(path)) : new Map<string, string>();
  if (![...texts.values()].some((text) => LIMITS.some((key) => text.includes(`"${key}"`)))) return undefined;
  const isLimitsAlone = ({ from = "", to }: FileChange): boolean =>
    from === to &&
    texts.has(from) &&
    isDeepStrictEqual(withoutLimits(texts.get(from)), withoutLimits(trees.read(from)));
  if (changes.every(isLimitsAlone)) return undefined;

  const base = await projectAt(trees, commit, project.root);
  const entries = project.fixtures.flatMap((fixture) => {
    const dir = posix.dirname(changes.find(({ to }) => to === fixture.file)?.from ?? fixture.file);
    const before = base?.fixtures.find((each) => each.dir === dir);
    return fixture.suites.flatMap((suite) => {
      const former = before && formerOf(suite, fixture, before);
      const limits = former && gradingOf(former);
      return limits && !isDeepStrictEqual(limits, gradingOf(suite))
        ? [[`${fixture.name}/${suite.name}`, limits] as const]
        : [];
    });
  });
  return entries.length ? Object.fromEntries(entries) : undefined;
}
