import { type Document, mistake, type Path } from "../../host/input/document.ts";
import { suiteKinds } from "../../kinds/suites/kinds.ts";
import type { Fixture } from "../../model/config.ts";
import type { Registry } from "./registry.ts";

/** Refuses a suite that names worlds, itself or through its fixture, and that another list keeps out of them all. */
export function refuseStranded(
  document: Document,
  at: Path,
  { name, worlds, suites }: Pick<Fixture, "name" | "worlds" | "suites">,
  registry: Registry,
): void {
  // An empty list is a way to switch a fixture off.
  if (worlds?.length === 0) return;
  const admits = (world: string): boolean =>
    registry.worlds.find((each) => each.name === world)?.fixtures?.includes(name) ?? true;
  for (const [index, suite] of suites.entries()) {
    const { worldKind } = suiteKinds[suite.kind];
    const fitting = registry.worlds.filter(({ kind }) => kind === worldKind).map((each) => each.name);
    if (worldKind && !(suite.worlds ?? worlds ?? fitting).some((each) => fitting.includes(each))) {
      const advice = `a ${suite.kind} suite needs a ${worldKind} world, so it would never run. Name one in ${registry.file}, and in any "worlds" here.`;
      throw mistake(document, [...at, "suites", index, "kind"], advice);
    }
    const allowed = worlds?.concat(suiteKinds[suite.kind].placement?.alwaysIn ?? []);
    const wanted = suite.worlds?.filter((world) => allowed?.includes(world) ?? true) ?? allowed;
    if (!wanted || wanted.some(admits) || (!worlds && !wanted.length)) continue;
    const advice = wanted.length
      ? `${registry.file} leaves "${name}" out of the "fixtures" of each, so it would never run. Add it there.`
      : `its fixture runs only in ${worlds?.join(", ")}, so it would never run. Name a world in both lists.`;
    throw mistake(document, [...at, ...(suite.worlds ? ["suites", index] : []), "worlds"], advice);
  }
}
