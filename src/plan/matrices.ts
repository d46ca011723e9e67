import { type Fixture, isNamedModel, type Project } from "../model/config.ts";
import type { Leg, MatrixEntry } from "../model/plan.ts";
import { partsOf } from "./legs.ts";
import { mock } from "./models.ts";

function head(fixture: Fixture): MatrixEntry {
  return { name: fixture.name, package: fixture.packageName ?? fixture.name, dir: fixture.dir };
}

/** An entry for each model and shard. The mock's share of a split fixture goes with the first model. */
function modelEntries(fixture: Fixture, planned: readonly Leg[]): MatrixEntry[] {
  // Such a workflow hands the id to the agent, and an agent with a model of its own ignores it.
  const legs = planned
    .filter(({ stage }) => stage === "run")
    .map((leg) => (isNamedModel(leg.modelId) ? leg : { ...leg, model: mock.name, modelId: mock.id }));
  const models = [...new Map(legs.map((leg) => [leg.model, leg.modelId]))];
  models.sort(([a], [b]) => Number(b === mock.name) - Number(a === mock.name));
  return models.flatMap(([name, id]) =>
    partsOf(fixture).flatMap(({ shard, real, mocked, split }) => {
      const here = legs.filter((leg) => leg.evalShard === shard);
      const first = here.find((leg) => leg.model !== mock.name)?.model ?? mock.name;
      const isMock = name === mock.name;
      if (!here.some((leg) => leg.model === name) || (isMock && first !== name)) return [];
      const mocks = name === first && (isMock || mocked.length > 0);
      return {
        ...head(fixture),
        model_name: name,
        model_id: id,
        optional: fixture.optionalModels.includes(name),
        model_evals: isMock ? "none" : split ? "real-model" : "all",
        mock_evals: mocks,
        ...(shard && { shard }),
        ...(shard && !isMock && { eval_ids: real }),
        ...(shard && mocks && { mock_eval_ids: split ? mocked : real }),
      };
    }),
  );
}

/** The matrices for workflows that give each leg a runner of their own making. */
export function matricesOf(
  project: Project,
  worlds: readonly string[],
  legs: readonly Leg[],
): Record<string, MatrixEntry[]> {
  const fixtures = new Map(project.fixtures.map((fixture) => [fixture.name, fixture]));
  const matrices: Record<string, MatrixEntry[]> & { model_matrix: MatrixEntry[] } = { model_matrix: [] };
  for (const world of project.worlds.filter(({ name }) => worlds.includes(name))) {
    const groups = new Map<Fixture, Leg[]>();
    for (const leg of legs) {
      const fixture = fixtures.get(leg.fixture);
      if (fixture && leg.world === world.name && !leg.excused)
        groups.set(fixture, [...(groups.get(fixture) ?? []), leg]);
    }
    matrices[`world_matrix_${world.name}`] = [...groups.keys()].map((fixture) => ({
      ...head(fixture),
      ...(world.package && { world_package: world.package }),
    }));
    if (world.name !== "local") continue;
    matrices.model_matrix = [...groups].flatMap(([fixture, own]) => modelEntries(fixture, own));
  }
  return matrices;
}
