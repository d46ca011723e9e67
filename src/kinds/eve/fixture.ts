// What makes a directory an eve fixture, and what its configuration says of its evals.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Document, Path } from "../../host/input/document.ts";
import { readManifest, upward } from "../../host/packages/packages.ts";
import type { EveConfig, Fixture, ModelShard, SuiteConfig } from "../../model/config.ts";
import { attempt } from "../../model/errors.ts";
import { checkShards, refuseMisnamed, scanEvals } from "./evals.ts";
import { hasOwnModel } from "./own-model.ts";
import { REAL_MODEL } from "./placement.ts";

export interface Agent {
  /** The suite that `evals/` implies, when the fixture declares none for them. */
  readonly implied: SuiteConfig["kind"] | undefined;
  /** Checks the rest of its keys. `undefined` means that the fixture is no eve agent. */
  config(): EveConfig | undefined;
}

export interface Declared {
  readonly document: Document;
  readonly at: Path;
  readonly dependencies: Readonly<Record<string, unknown>>;
  readonly suites: readonly SuiteConfig[];
  /** Whether the fixture says how its server starts. */
  readonly starts: boolean;
  readonly modelShards: readonly ModelShard[] | undefined;
  readonly redeployWorlds: readonly string[];
}

/** Whether a package.json above `dir` lists eve, as that of a workspace does for its agents. */
export function inheritsEve(root: string, dir: string): boolean {
  return upward(join(root, dir), root).some((each) => {
    const manifest = attempt(() => readManifest(each));
    return (manifest?.dependencies.eve ?? manifest?.devDependencies.eve) !== undefined;
  });
}

export function readAgent(root: string, dir: string, declared: Declared): Agent {
  const { document, at, suites, modelShards, redeployWorlds } = declared;
  const has = (name: string): boolean => existsSync(join(root, dir, name));
  const { misnamed, ...files } = scanEvals(root, dir);
  const usesEve =
    Boolean(declared.dependencies.eve) || ((has("agent") || !has("package.json")) && inheritsEve(root, dir));
  const named = suites.some(({ kind }) => kind === "eve");
  // Other kinds of app have an `evals` folder too.
  const implied = has("evals") && !named && usesEve;
  return {
    implied: implied ? "eve" : undefined,
    config() {
      if (implied || named) refuseMisnamed(misnamed);
      if (modelShards) checkShards(document, [...at, "modelShards"], modelShards, files.evals);
      if (!implied && !named && !(usesEve && has("agent") && !declared.starts)) return undefined;
      const ownModel = hasOwnModel(join(root, dir));
      return { ...files, ownModel, modelShards: modelShards ?? [], modelSuiteEvals: "all", redeployWorlds };
    },
  };
}

type Choice = EveConfig["modelSuiteEvals"] | undefined;

/** Gives each agent its `modelSuiteEvals`: its own, else the registry's, else what the other fixtures suggest. */
export function withModelSuites(
  drafts: readonly { fixture: Fixture; modelSuiteEvals: Choice }[],
  registry: Choice,
): Fixture[] {
  // A fixture needs to say "all" only where the rest mean "real-model".
  const usual = registry ?? (drafts.some((draft) => draft.modelSuiteEvals === "all") ? REAL_MODEL : "all");
  return drafts.map(({ fixture, modelSuiteEvals = usual }) => ({
    ...fixture,
    eve: fixture.eve && { ...fixture.eve, modelSuiteEvals },
  }));
}
