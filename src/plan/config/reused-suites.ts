import { type Document, mistake, type Path } from "../../host/input/document.ts";
import { quote, suggest } from "../../host/input/suggest.ts";
import { suiteKinds } from "../../kinds/suites/kinds.ts";
import type { SuiteConfig } from "../../model/config.ts";

/** Checks each suite that runs another one, and by default gives it that suite's worlds. `at` is the path of `suites`. */
export function linkSuites(document: Document, at: Path, suites: readonly SuiteConfig[]): SuiteConfig[] {
  const usable = suites.filter(({ redeploy }) => !redeploy);
  return suites.map((suite, index) => {
    const name = suiteKinds[suite.kind].reusedSuite?.(suite.options);
    if (name === undefined) return suite;
    const reused = usable.find((each) => each.name === name);
    if (reused) return { ...suite, worlds: suite.worlds ?? reused.worlds };
    const others = usable.map((each) => each.name);
    const fault = suites.some((each) => each.name === name)
      ? `${quote(name)} deploys versions itself. Name a suite that only tests the running app.`
      : `unknown suite ${quote(name)}. ${suggest(name, others)}`;
    throw mistake(document, [...at, index, "suite"], fault);
  });
}
