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
import { ruleset } from "./ruleset.ts";
import { type ActionRepository, PLACEHOLDER, parseUses, sourceOfDependency, sourceOfRelease } from "./uses.ts";
import { readExisting } from "./workflows/existing.ts";
import { workflowFiles } from "./workflows/files.ts";
import type { Layout } from "./workflows/parts.ts";
import { checkSecretNames, settle, type WorkflowChoices } from "./workflows/setting.ts";

export const RULESET = ".github/rulesets/worldgate.json";

export interface InitRequest extends WorkflowChoices {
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
  readonly layout: Layout;
  readonly branch: string;
  readonly fixtures: readonly string[];
  readonly checks: readonly string[];
  /** The secrets that the worlds need, and that no other workflow shows the repository to have. */
  readonly secrets: readonly string[];
  /** What a drafted e2e.json leaves to the user. */
  readonly questions: readonly string[];
  /** What the workflows could not be given. */
  readonly warnings: readonly string[];
  readonly files: readonly InitFile[];
}

const dependency = z.object({ worldgate: z.string() }).optional().catch(undefined);
const manifest = z.object({ dependencies: dependency, devDependencies: dependency }).catch({});

/** Where worldgate lives, if the project depends on it by a git address. */
function sourceInManifest(root: string): ActionRepository | undefined {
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
  const existing = readExisting(repository.top);
  const given = request.uses === undefined ? undefined : parseUses(request.uses);
  const source = given ?? existing.source ?? sourceInManifest(root) ?? sourceOfRelease();
  checkSecretNames(request.secrets);
  const { project, own, questions } = setUpProject(root, request.worlds, source);
  const { worlds, fixtures } = project;
  const { dir, defaultBranch: branch } = repository;
  const { setting, missingSecrets, warnings } = settle(project, repository, source, existing, request);
  const texts = { ...workflowFiles(setting), [RULESET]: `${JSON.stringify(ruleset(worlds), null, 2)}\n` };
  const files = Object.entries(texts).map(([path, text]) => put(repository, path, text, request.force));
  const unplaced = files.some(({ path }) => readText(join(repository.top, path), path, MiB).includes(PLACEHOLDER));
  return {
    version: 1,
    uses: source && !unplaced ? `${source.repository}@${source.ref}` : null,
    layout: setting.layout,
    branch,
    fixtures: fixtures.map(({ name }) => name),
    checks: worlds.map(({ name }) => checkName(name)),
    secrets: missingSecrets,
    warnings,
    questions,
    files: [...own.map(({ path, state }) => ({ path: posix.join(dir, path), state })), ...files],
  };
}
