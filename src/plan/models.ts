import { appKindOf } from "../kinds/apps/kinds.ts";
import { type Fixture, MOCK, type Model, OWN, type Project } from "../model/config.ts";

export const mock: Model = { name: MOCK, id: MOCK };

/** The real models that a fixture runs on, its default first. `asked` picks one, from the whole registry. */
export function modelsOf(project: Pick<Project, "models">, fixture: Fixture, asked: string | null = null): Model[] {
  if (!appKindOf(fixture).modelKey && !fixture.modelMatrix && !fixture.additionalModels.length) return [];
  const registered = asked || fixture.modelMatrix === "full" ? project.models : project.models.slice(0, 1);
  const models = [...registered, ...fixture.additionalModels];
  if (asked) return models.filter(({ name }) => name === asked).slice(0, 1);
  return models.filter((model, i) => models.findIndex(({ id, name }) => id === model.id || name === model.name) === i);
}

/** The model of a fixture's legs that run none of the registry's. `mocked` says that a flag asks for the mock. */
export function fallbackModel(fixture: Fixture, mocked: boolean): Model {
  return appKindOf(fixture).ownModel && !mocked ? { name: OWN, id: OWN } : mock;
}
