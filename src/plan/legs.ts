import { worldKinds } from "../kinds/worlds/kinds.ts";
import { type Fixture, MOCK, type Model, type Project, type SuiteConfig, type WorldConfig } from "../model/config.ts";
import { decides, type Leg, type PlanFlags, type Stage } from "../model/plan.ts";
import { mock, modelsOf, partsOf } from "./models.ts";

function suitesIn(fixture: Fixture, world: WorldConfig): SuiteConfig[] {
  if (world.fixtures && !world.fixtures.includes(fixture.name)) return [];
  const listed = fixture.worlds?.includes(world.name) ?? true;
  // For evals, the fixture's `worlds` picks the world suites. The model suite always runs.
  return fixture.suites
    .filter(({ kind }) => listed || (kind === "eve" && world.name === "local"))
    .filter(({ worlds }) => worlds?.includes(world.name) ?? true);
}

interface Slice {
  readonly model: Model;
  readonly stage: Stage;
  readonly suites: readonly SuiteConfig[];
  readonly evalShard?: string | undefined;
  readonly index?: number | undefined;
}

/** Suites with no shards ride with the first, so that they cost no leg of their own. */
function sharded(slice: Slice): Slice[] {
  const count = Math.max(1, ...slice.suites.map(({ shards }) => shards));
  if (count === 1) return [slice];
  return Array.from({ length: count }, (_, i) => ({
    ...slice,
    index: i + 1,
    suites: slice.suites.filter(({ shards }) => i < shards),
  }));
}

function mainSlices(
  fixture: Fixture,
  world: WorldConfig,
  models: Model[],
  flags: PlanFlags,
  suites: SuiteConfig[],
): Slice[] {
  if (!world.models) return sharded({ model: mock, stage: "run", suites });
  const evals = suites.filter(({ kind }) => kind === "eve");
  return partsOf(fixture).flatMap((part, i) => {
    const real = part.split && !part.real.length ? [] : models;
    const others = i === 0 ? suites.filter(({ kind }) => kind !== "eve") : [];
    const mocks = !real.length || (part.split && !flags.model && part.mocked.length + others.length > 0);
    return [...real, ...(mocks ? [mock] : [])].flatMap((model) => {
      const mine = [...evals, ...(model === mock || !part.split ? others : [])];
      return sharded({
        model,
        stage: "run",
        evalShard: part.shard,
        suites: suites.filter((each) => mine.includes(each)),
      });
    });
  });
}

function slices(project: Pick<Project, "models">, fixture: Fixture, world: WorldConfig, flags: PlanFlags): Slice[] {
  const here = suitesIn(fixture, world);
  const { evals = [], redeployEvals = [], redeployWorlds = [] } = fixture.eve ?? {};
  const redeploys =
    redeployEvals.length > 0 && (worldKinds[world.kind].can.delegate || redeployWorlds.includes(world.name));
  const nothingElse = evals.length > 0 && evals.length === redeployEvals.length;
  const main = here.filter((suite) => !suite.redeploy && !(suite.kind === "eve" && nothingElse));
  const later = here.filter((suite) => suite.redeploy || (suite.kind === "eve" && redeploys));

  const mockOnly = flags.model === MOCK || (flags.untrusted && world.untrusted === "excuse" && world.kind === "local");
  const models = mockOnly ? [] : modelsOf(project, fixture, flags.model);
  const all: Slice[] = [
    ...mainSlices(fixture, world, models, flags, main),
    { model: mock, stage: "redeploy", suites: worldKinds[world.kind].can.redeploy ? later : [] },
  ];
  return all.filter(({ suites }) => suites.length > 0);
}

/** The legs of one fixture in one world, before any is excused. */
export function legsOf(
  project: Pick<Project, "models">,
  fixture: Fixture,
  world: WorldConfig,
  flags: PlanFlags,
): Leg[] {
  return slices(project, fixture, world, flags).map(({ model, stage, suites, evalShard, index }) => {
    const shard = [evalShard, index].filter(Boolean).join(".") || undefined;
    const marks = [model !== mock && `@${model.name}`, shard && `+${shard}`, stage === "redeploy" && "~redeploy"];
    return {
      id: `${world.name}/${fixture.name}${marks.filter(Boolean).join("")}`,
      world: world.name,
      fixture: fixture.name,
      model: model.name,
      modelId: model.id,
      shard,
      evalShard,
      shardIndex: index,
      stage,
      required:
        !fixture.optionalModels.includes(model.name) && suites.some(({ policy }) => decides(policy, flags.release)),
      suites: suites.map(({ name, policy }) => ({ name, policy })),
    };
  });
}
