import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import * as z from "zod";
import { readConfig } from "../../host/input/config-file.ts";
import { lockedWorldgate } from "../../host/packages/own-package.ts";
import { UsageError } from "../../model/errors.ts";

/** Where the workflows find worldgate on GitHub. */
export interface ActionRepository {
  readonly repository: string;
  readonly ref: string;
  /** The name that `ref` was resolved from, when init found its commit. */
  readonly tag?: string | undefined;
}

/** Stands in until `--uses` says more. No account can have this name, so nobody else's code can get the secrets. */
export const PLACEHOLDER = "YOUR_ORGANISATION/worldgate";

/** Whether this is the placeholder of `init`, or that of the docs, which a stranger could register. */
export function isPlaceholder(repository: string): boolean {
  return /^(YOUR_ORGANISATION|OWNER)\//i.test(repository);
}

export function parseUses(value: string): ActionRepository {
  const [, repository, ref] = /^([\w-]+\/[\w.-]+)@(\w[\w./-]*)$/.exec(value.trim()) ?? [];
  if (repository && isPlaceholder(repository)) {
    throw new UsageError(`--uses ${value}: replace ${repository.split("/")[0]} with the account that hosts worldgate.`);
  }
  if (repository && ref) return { repository, ref };
  throw new UsageError(`--uses ${value}: must be owner/repo@ref, like acme/worldgate@v1.`);
}

/** The source of a dependency on worldgate such as `github:acme/worldgate#v1`. */
function sourceOfDependency(spec: string): ActionRepository | undefined {
  const pattern = /^(?:github:|.*github\.com[:/])?([\w-]+\/[\w.-]+?)(?:\.git)?#(\w[\w./-]*)$/;
  const [, repository, ref] = pattern.exec(spec) ?? [];
  return repository && ref && !isPlaceholder(repository) ? { repository, ref } : undefined;
}

const COMMIT = /^[0-9a-f]{40}$/;

/** An organisation can refuse actions that are not named by their commit. */
function pinned(source: ActionRepository | undefined, commit: string | undefined): ActionRepository | undefined {
  return source && commit && !COMMIT.test(source.ref) ? { ...source, ref: commit, tag: source.ref } : source;
}

const dependency = z.object({ worldgate: z.string() }).optional().catch(undefined);
const manifest = z
  .object({ dependencies: dependency, devDependencies: dependency, optionalDependencies: dependency })
  .catch({});

/** Where worldgate lives, if the project depends on it by a git address. */
function sourceInManifest(root: string, top: string): ActionRepository | undefined {
  if (!existsSync(join(root, "package.json"))) return undefined;
  const found = Object.values(manifest.parse(readConfig(root, "package.json").value)).find(Boolean);
  return pinned(sourceOfDependency(found?.worldgate ?? ""), lockedWorldgate(root, top)?.commit);
}

const released = z.object({
  version: z.string(),
  repository: z.object({ url: z.string() }),
  gitHead: z.string().regex(COMMIT).optional(),
});

/** The repository and commit that this copy of worldgate was released from. The release writes them into its manifest. */
function sourceOfRelease(): ActionRepository | undefined {
  const { data } = released.safeParse(createRequire(import.meta.url)("worldgate/package.json"));
  return data && pinned(sourceOfDependency(`${data.repository.url}#v${data.version}`), data.gitHead);
}

/** The source that the workflow has. A commit that an earlier init found moves with the installed worldgate. */
export function findSource(
  written: ActionRepository | undefined,
  root: string,
  top: string,
): ActionRepository | undefined {
  const installed = sourceInManifest(root, top) ?? sourceOfRelease();
  return !written || (written.tag && installed?.tag && installed.repository === written.repository)
    ? installed
    : written;
}

/** The comment after a `uses` key that names a tag or a branch. */
export function pinNote(target: string): string {
  return COMMIT.test(target.replace(/.*@/, "")) ? "" : " # zizmor: ignore[unpinned-uses] the ref that was chosen";
}

/** The value of a `uses` key, for a path in worldgate's repository. With no path, it is the root action. */
export function uses({ repository, ref, tag }: ActionRepository, path?: string): string {
  return `${repository}${path ? `/${path}` : ""}@${ref}${tag && COMMIT.test(ref) ? ` # ${tag}` : pinNote(ref)}`;
}
