// Which leg takes which eval. Planning, a leg's own selection and the check of claims all ask here.
import { type EveConfig, type Fixture, MOCK, OWN, type WorldConfig } from "../../model/config.ts";
import type { Leg } from "../../model/plan.ts";
import type { Part, Placement } from "../suites/placement.ts";

export const REAL_MODEL = "real-model";
export const REDEPLOY = "redeploy";
export const DEV_SERVER = "dev-server";

/** What decides the evals of a leg. */
export interface Place extends Pick<Leg, "stage" | "modelId"> {
  readonly world: Pick<WorldConfig, "kind" | "models">;
}

/** The tags that decide the leg, each with the files in whose source planning found it. */
export function placingTags(eve: EveConfig): [tag: string, files: readonly string[]][] {
  return [
    [REAL_MODEL, eve.realModelEvals],
    [REDEPLOY, eve.redeployEvals],
    [DEV_SERVER, eve.devServerEvals],
  ];
}

export function tagsOf(eve: EveConfig, file: string): string[] {
  return placingTags(eve).flatMap(([tag, files]) => (files.includes(file) ? [tag] : []));
}

/** The file that an eval comes from. A file that exports a list gives ids under its own. */
export function fileOf(id: string, eve: EveConfig): string | undefined {
  if (eve.evals.includes(id)) return id;
  const parent = id.replace(/[/#:[][^/#:[]*$/, "");
  return eve.evals.includes(parent) ? parent : undefined;
}

export interface TagFilter {
  /** An eval must have all of these. */
  readonly wanted: readonly string[];
  readonly excluded: readonly string[];
}

/** The tags that a leg's evals have, and those that they do not. */
export function filterOf(eve: EveConfig, { stage, modelId, world }: Place): TagFilter {
  const split = eve.modelSuiteEvals === REAL_MODEL;
  // An agent's own model takes the place of the registry's models, where there are none.
  const real = modelId === OWN ? world.models && !split && stage === "run" : modelId !== MOCK;
  return {
    wanted: [...(stage === "redeploy" ? [REDEPLOY] : []), ...(real && split ? [REAL_MODEL] : [])],
    excluded: [
      ...(stage === "run" ? [REDEPLOY] : []),
      ...(real ? [] : [REAL_MODEL]),
      ...(stage === "run" && world.kind === "local" ? [] : [DEV_SERVER]),
    ],
  };
}

export function takesEval(eve: EveConfig, place: Place, tags: readonly string[]): boolean {
  const { wanted, excluded } = filterOf(eve, place);
  return wanted.every((tag) => tags.includes(tag)) && !excluded.some((tag) => tags.includes(tag));
}

/** Whether a leg would take the eval if the right model ran there. */
export function takesOnSomeModel(eve: EveConfig, place: Omit<Place, "modelId">, tags: readonly string[]): boolean {
  return takesEval(
    eve,
    { ...place, modelId: MOCK },
    tags.filter((tag) => tag !== REAL_MODEL),
  );
}

export function partsOf({ eve }: Pick<Fixture, "eve">): Part[] {
  const split = eve?.modelSuiteEvals === REAL_MODEL;
  const shards = eve?.modelShards.length ? eve.modelShards : [{ name: undefined, evals: eve?.evals ?? [] }];
  return shards.map(({ name, evals }) => ({
    shard: name,
    real: evals.filter((id) => !split || eve.realModelEvals.includes(id)),
    mocked: evals.filter((id) => split && !eve.realModelEvals.includes(id)),
    split,
  }));
}

export const placement: Placement = {
  // A fixture's `worlds` picks where its infrastructure is tested. Its model suite always runs.
  alwaysIn: "local",
  runsAt({ eve }, world, stage) {
    if (!eve?.evals.length) return stage === "run";
    if (stage === "redeploy" && world.kind !== "vercel" && !eve.redeployWorlds.includes(world.name)) return false;
    return eve.evals.some((file) => takesOnSomeModel(eve, { stage, world }, tagsOf(eve, file)));
  },
  parts: partsOf,
  has: ({ eve }, title) => eve?.evals.includes(title) ?? false,
  takes: ({ eve }, title, leg, world) => eve !== undefined && takesEval(eve, { ...leg, world }, tagsOf(eve, title)),
};
