import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import * as z from "zod";
import { type Repository, repositoryOf } from "../../host/github/repository.ts";
import { readConfig } from "../../host/input/config-file.ts";
import { MiB, readText } from "../../host/input/text.ts";
import { writeWhole } from "../../host/store/files.ts";
import { messageOf, UsageError } from "../../model/errors.ts";
import { checkName } from "../../model/plan.ts";
import { setUpProject } from "./draft/project.ts";
import { VERCEL_SECRETS } from "./requirements.ts";
import { ruleset } from "./ruleset.ts";
import { type ActionRepository, PLACEHOLDER, parseUses, sourceOfDependency } from "./uses.ts";
import { callerWorkflow, manualWorkflow, sweepWorkflow } from "./workflows.ts";

export const RULESET = ".github/rulesets/worldgate.json";

export interface InitRequest {
  readonly uses?: string | undefined;
  readonly worlds: readonly string[];
  readonly force: boolean;
}

export interface InitFile {
  /** From the repository's top. */
  readonly path: string;
  /** A file is `kept` when it differs from what init would write, and `--force` was not given. */
  readonly state: "written" | "unchanged" | "kept";
}

export interface Initialised {
  readonly version: 1;
  /** Null when the workflows hold a placeholder. */
  readonly uses: string | null;
  readonly branch: string;
  readonly fixtures: readonly string[];
  readonly checks: readonly string[];
  /** The repository secrets that the worlds need. */
  readonly secrets: readonly string[];
  /** What a drafted e2e.json leaves to the user. */
  readonly questions: readonly string[];
  readonly files: readonly InitFile[];
}

const CALLER = ".github/workflows/worldgate.yml";
const dependency = z.object({ worldgate: z.string() }).optional().catch(undefined);
const manifest = z.object({ dependencies: dependency, devDependencies: dependency }).catch({});

/** Where worldgate lives: as given, else as an earlier init wrote it, else as the project depends on it. */
function findSource(root: string, top: string, uses: string | undefined): ActionRepository | undefined {
  if (uses !== undefined) return parseUses(uses);
  const caller = existsSync(join(top, CALLER)) ? readText(join(top, CALLER), CALLER, MiB) : "";
  const [, repository, ref] =
    /uses: ["']?([\w-]+\/[\w.-]+)\/\.github\/workflows\/e2e\.yml@([\w./-]+)/.exec(caller) ?? [];
  if (repository && ref && repository !== PLACEHOLDER) return { repository, ref };
  if (!existsSync(join(root, "package.json"))) return undefined;
  const { dependencies, devDependencies } = manifest.parse(readConfig(root, "package.json").value);
  return sourceOfDependency((devDependencies ?? dependencies)?.worldgate ?? "");
}

function put({ top }: Repository, path: string, text: string, force: boolean): InitFile {
  const file = join(top, path);
  if (existsSync(file)) {
    if (readText(file, path, MiB) === text) return { path, state: "unchanged" };
    if (!force) return { path, state: "kept" };
  }
  try {
    writeWhole(file, text);
  } catch (error) {
    throw new UsageError(`${path}: cannot be written (${messageOf(error)}).`);
  }
  return { path, state: "written" };
}

export function init(root: string, request: InitRequest): Initialised {
  const repository = repositoryOf(root);
  const source = findSource(root, repository.top, request.uses);
  const { project, own, questions } = setUpProject(root, request.worlds, source);
  const { worlds, fixtures, models } = project;
  const { dir, defaultBranch: branch } = repository;
  const setting = { source: source ?? { repository: PLACEHOLDER, ref: "v0" }, worlds, branch, dir };
  const vercel = worlds.some((world) => world.kind === "vercel");
  const realModels = models.length > 0 && worlds.some((world) => world.models);
  const texts = {
    [CALLER]: callerWorkflow(setting),
    ".github/workflows/worldgate-manual.yml": manualWorkflow(setting),
    ...(vercel && { ".github/workflows/worldgate-sweep.yml": sweepWorkflow(setting) }),
    [RULESET]: `${JSON.stringify(ruleset(worlds), null, 2)}\n`,
  };
  const files = Object.entries(texts).map(([path, text]) => put(repository, path, text, request.force));
  const unplaced = files.some(({ path }) => readText(join(repository.top, path), path, MiB).includes(PLACEHOLDER));
  return {
    version: 1,
    uses: source && !unplaced ? `${source.repository}@${source.ref}` : null,
    branch,
    fixtures: fixtures.map(({ name }) => name),
    checks: worlds.map(({ name }) => checkName(name)),
    secrets: [...(vercel ? VERCEL_SECRETS : []), ...(realModels ? ["AI_GATEWAY_API_KEY"] : [])],
    questions,
    files: [...own.map(({ path, state }) => ({ path: posix.join(dir, path), state })), ...files],
  };
}
