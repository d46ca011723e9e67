import { createRequire } from "node:module";
import * as z from "zod";
import { UsageError } from "../../model/errors.ts";

/** Where the workflows find worldgate on GitHub. */
export interface ActionRepository {
  readonly repository: string;
  readonly ref: string;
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
export function sourceOfDependency(spec: string): ActionRepository | undefined {
  const pattern = /^(?:github:|.*github\.com[:/])?([\w-]+\/[\w.-]+?)(?:\.git)?#(\w[\w./-]*)$/;
  const [, repository, ref] = pattern.exec(spec) ?? [];
  return repository && ref && !isPlaceholder(repository) ? { repository, ref } : undefined;
}

const released = z.object({ version: z.string(), repository: z.object({ url: z.string() }) });

/** The repository and tag that this copy of worldgate was released from. The release writes them into its manifest. */
export function sourceOfRelease(): ActionRepository | undefined {
  const { data } = released.safeParse(createRequire(import.meta.url)("worldgate/package.json"));
  return data && sourceOfDependency(`${data.repository.url}#v${data.version}`);
}

/** The value of a `uses` key, for a path in worldgate's repository. With no path, it is the root action. */
export function uses({ repository, ref }: ActionRepository, path?: string): string {
  const pinned = /^[0-9a-f]{40}$/.test(ref);
  return `${repository}${path ? `/${path}` : ""}@${ref}${pinned ? "" : " # zizmor: ignore[unpinned-uses] follows the ref given to init"}`;
}
