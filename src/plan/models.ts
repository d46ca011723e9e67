import { type Fixture, MOCK, type Model, type Project } from "../model/config.ts";

export const mock: Model = { name: MOCK, id: MOCK };

/** The real models that a fixture runs on, its default first. `asked` picks one, from the whole registry. */
export function modelsOf(project: Pick<Project, "models">, fixture: Fixture, asked: string | null = null): Model[] {
  if (!fixture.eve && !fixture.modelMatrix && !fixture.additionalModels.length) return [];
  const registered = asked || fixture.modelMatrix === "full" ? project.models : project.models.slice(0, 1);
  const models = [...registered, ...fixture.additionalModels];
  if (asked) return models.filter(({ name }) => name === asked).slice(0, 1);
  return models.filter((model, i) => models.findIndex(({ id, name }) => id === model.id || name === model.name) === i);
}

/** One shard of a fixture's model suite, or all of it. */
export interface Part {
  readonly shard: string | undefined;
  /** The evals that run on real models, and those that run on the mock. */
  readonly real: readonly string[];
  readonly mocked: readonly string[];
  /** Whether only the evals tagged `real-model` get real models. */
  readonly split: boolean;
}

export function partsOf({ eve }: Fixture): Part[] {
  const split = eve?.modelSuiteEvals === "real-model";
  const shards = eve?.modelShards.length ? eve.modelShards : [{ name: undefined, evals: eve?.evals ?? [] }];
  return shards.map(({ name, evals }) => ({
    shard: name,
    real: evals.filter((id) => !split || eve.realModelEvals.includes(id)),
    mocked: evals.filter((id) => split && !eve.realModelEvals.includes(id)),
    split,
  }));
}
