// The runs of the stage `mixed`, and the proof that they crossed between the versions.
import type { Deployment } from "../../../model/app.ts";
import type { Case } from "../../../model/result.ts";
import { count } from "../../../model/words.ts";
import { type Checked, type Checker, keysOf } from "./checker.ts";
import { Mixer, type Rule, type Side } from "./mixing.ts";
import type { Routing } from "./suite-runs.ts";

export type Pair = Readonly<Record<Side, Deployment>>;

/** Each run gets a new mixer, which is added to `used`. */
export function mixing(pair: Pair, rule: Rule, first: Side, used: Mixer[] = []): Routing {
  return () => {
    const mixer = new Mixer(first, rule);
    used.push(mixer);
    return (request) => {
      const route = mixer.route(request);
      return { ...route, to: pair[route.to] };
    };
  };
}

export async function runMixed(
  checker: Checker,
  pair: Pair,
  keys: readonly string[],
): Promise<Checked & { readonly proof: string }> {
  const mixers: Mixer[] = [];
  const passes: (Checked & { readonly mixer: Mixer | undefined })[] = [];
  const cases = new Map<string, Case>();
  const pass = async (label: string, rule: Rule, first: Side): Promise<void> => {
    const left = passes.length ? keysOf(cases, "passed") : keys;
    if (!left.length) return;
    const earlier = mixers.length;
    const checked = await checker.check(label, checker.control.tests, mixing(pair, rule, first, mixers), left);
    passes.push({ ...checked, mixer: mixers[earlier] });
    for (const [key, each] of checked.cases) cases.set(key, each);
  };
  await pass("mixed", "turns", "base");
  await pass("mixed-mirrored", "turns", "head");
  // In another order, as with parallel tests, the second run was no mirror of the first, and a retry was no repeat.
  if (new Set(mixers.map(({ order }) => order.join())).size > 1) {
    await pass("mixed-split", "split", "base");
    await pass("mixed-split-mirrored", "split", "head");
  }

  const answers = passes.flatMap((each) => each.answers);
  const answered = (side: Side): number => answers.filter(({ by }) => by === pair[side]).length;
  const afterWrites = (side: Side): number =>
    passes.reduce((sum, { mixer }) => sum + (mixer?.afterWrites[side] ?? 0), 0);
  const [byBase, byHead] = [afterWrites("base"), afterWrites("head")];
  if ((!byBase || !byHead) && keysOf(cases, "passed").length)
    checker.runs.note(
      "in mixed the suite sent too few writes (POST, PUT, PATCH, DELETE) to cross between the versions.",
    );
  return {
    cases,
    answers,
    flaky: passes.flatMap(({ flaky }) => flaky),
    errors: passes.flatMap(({ errors }) => errors),
    isCertain: passes.some(({ isCertain, cases: own }) => isCertain && keysOf(own, "failed").length),
    proof:
      `the base answered ${count(answered("base"), "request")} and the head ${answered("head")}; ` +
      `${byBase} of the base's followed a write to the head, and ${byHead} of the head's a write to the base`,
  };
}
