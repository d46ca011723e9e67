import { appKindOf } from "../kinds/apps/kinds.ts";
import { suiteKinds } from "../kinds/suites/kinds.ts";
import { needsMock, type Part, type Placement, runsIn } from "../kinds/suites/placement.ts";
import { worldKinds } from "../kinds/worlds/kinds.ts";
import {
  type Fixture,
  isNamedModel,
  MOCK,
  type Model,
  type Project,
  type SuiteConfig,
  type WorldConfig,
} from "../model/config.ts";
import { decides, type Leg, type PlanFlags, type Stage } from "../model/plan.ts";
import { fallbackModel, modelsOf } from "./models.ts";

const placementOf = ({ kind }: SuiteConfig): Placement | undefined => suiteKinds[kind].placement;

/** How a fixture's model suite is divided. With no such suite there is one part, which every model runs. */
export function partsOf(fixture: Fixture): Part[] {
  const placement = appKindOf(fixture).placement;
  return placement?.parts(fixture) ?? [{ shard: undefined, real: [], mocked: [], split: false }];
}

interface Slice {
  readonly model: Model;
  readonly stage: Stage;
  readonly suites: readonly SuiteConfig[];
  readonly evalShard?: string | undefined;
  readonly index?: number | undefined;
}

/** Suites with no shards run in the first, so that they cost no leg of their own. */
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
  mock: Model,
  flags: PlanFlags,
  suites: SuiteConfig[],
): Slice[] {
  if (!world.models) return sharded({ model: mock, stage: "run", suites });
  const placed = suites.filter(placementOf);
  return partsOf(fixture).flatMap((part, i) => {
    const real = part.split && !part.real.length ? [] : models;
    const others = i === 0 ? suites.filter((suite) => !placed.includes(suite)) : [];
    const mocks = !real.length || (!flags.model && needsMock(part, others.length));
    return [...real, ...(mocks ? [mock] : [])].flatMap((model) => {
      const mine = [...placed, ...(model === mock || !part.split ? others : [])];
      const inOrder = suites.filter((each) => mine.includes(each));
      return sharded({ model, stage: "run", evalShard: part.shard, suites: inOrder });
    });
  });
}

function slices(project: Pick<Project, "models">, fixture: Fixture, world: WorldConfig, flags: PlanFlags): Slice[] {
  const here = fixture.suites.filter(
    (suite) =>
      runsIn(suite, fixture, world, placementOf(suite)) &&
      (suiteKinds[suite.kind].worldKind ?? world.kind) === world.kind,
  );
  const main = here.filter((suite) => !suite.redeploy && (placementOf(suite)?.runsAt(fixture, world, "run") ?? true));
  const later = here.filter((suite) => suite.redeploy || placementOf(suite)?.runsAt(fixture, world, "redeploy"));

  const mockOnly = flags.model === MOCK || (flags.untrusted && world.untrusted === "excuse" && world.kind === "local");
  const models = mockOnly ? [] : modelsOf(project, fixture, flags.model);
  const mock = fallbackModel(fixture, mockOnly);
  const all: Slice[] = [
    ...mainSlices(fixture, world, models, mock, flags, main),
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
  const [usual] = modelsOf(project, fixture);
  return slices(project, fixture, world, flags).map(({ model, stage, suites, evalShard, index }) => {
    const shard = [evalShard, index].filter(Boolean).join(".") || undefined;
    const marks = [
      isNamedModel(model.id) && `@${model.name}`,
      shard && `+${shard}`,
      stage === "redeploy" && "~redeploy",
    ];
    return {
      id: `${world.name}/${fixture.name}${marks.filter(Boolean).join("")}`,
      world: world.name,
      fixture: fixture.name,
      model: model.name,
      modelId: model.id,
      otherModel: (isNamedModel(model.id) && model.id !== usual?.id) || undefined,
      requires: model.requires,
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
