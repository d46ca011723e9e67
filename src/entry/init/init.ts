import { join, posix } from "node:path";
import { repositoryOf } from "../../host/github/repository.ts";
import { MiB, readText } from "../../host/input/text.ts";
import { checkName } from "../../model/plan.ts";
import type { Drafted } from "./draft/draft.ts";
import { setUpProject } from "./draft/project.ts";
import { rulesetFile } from "./ruleset.ts";
import { findSource, PLACEHOLDER, parseUses } from "./uses.ts";
import { readExisting } from "./workflows/existing.ts";
import { workflowFiles } from "./workflows/files.ts";
import type { JobLayout } from "./workflows/parts.ts";
import { type PutFile, put } from "./workflows/replace.ts";
import { checkChoices, settle, type WorkflowChoices } from "./workflows/setting.ts";

interface InitRequest extends WorkflowChoices {
  readonly uses?: string | undefined;
  readonly worlds: readonly string[];
  readonly force: boolean;
}

export interface Initialised {
  readonly version: 1;
  /** Null when the workflows hold a placeholder. */
  readonly uses: string | null;
  readonly layout: JobLayout;
  readonly branch: string;
  readonly fixtures: readonly string[];
  readonly checks: readonly string[];
  /** The secrets that the worlds need, and that no other workflow shows the repository to have. */
  readonly secrets: readonly string[];
  /** What a drafted e2e.json took from where. */
  readonly taken: Drafted["taken"];
  /** What a drafted e2e.json leaves to the user. */
  readonly questions: readonly string[];
  /** What the workflows could not be given. */
  readonly warnings: readonly string[];
  readonly files: readonly PutFile[];
}

export function init(root: string, request: InitRequest): Initialised {
  const repository = repositoryOf(root);
  const existing = readExisting(repository.top);
  const given = request.uses === undefined ? undefined : parseUses(request.uses);
  const source = given ?? findSource(existing.source, root, repository.top);
  checkChoices(request);
  const { project, own, draft } = setUpProject(root, repository.top, request.worlds, source);
  const { worlds, fixtures } = project;
  const { dir, defaultBranch: branch } = repository;
  const { setting, missingSecrets, warnings } = settle(project, repository, source, existing, {
    ...request,
    team: draft?.team ?? request.team,
  });
  const checks = worlds.map(({ name }) => checkName(name));
  const files = [...workflowFiles(setting), rulesetFile(checks)].map((each) =>
    put(repository.top, each, request.force),
  );
  const unplaced = files.some(({ path }) => readText(join(repository.top, path), path, MiB).includes(PLACEHOLDER));
  return {
    version: 1,
    uses: source && !unplaced ? `${source.repository}@${source.ref}` : null,
    layout: setting.layout,
    branch,
    fixtures: fixtures.map(({ name }) => name),
    checks,
    secrets: missingSecrets,
    warnings,
    taken: draft?.taken ?? [],
    questions: draft?.questions ?? [],
    files: [...own.map(({ path, state }) => ({ path: posix.join(dir, path), state })), ...files],
  };
}
