import { UsageError } from "../../model/errors.ts";

/** Where the workflows find worldgate on GitHub. */
export interface ActionRepository {
  readonly repository: string;
  readonly ref: string;
}

/** Stands in until `--uses` says more. No account can have this name, so nobody else's code can get the secrets. */
export const PLACEHOLDER = "YOUR_ORGANISATION/worldgate";

export function parseUses(value: string): ActionRepository {
  const [, repository, ref] = /^([\w-]+\/[\w.-]+)@(\w[\w./-]*)$/.exec(value.trim()) ?? [];
  if (repository && ref) return { repository, ref };
  throw new UsageError(`--uses ${value}: must be owner/repo@ref, like acme/worldgate@v1.`);
}

/** The source of a dependency on worldgate such as `github:acme/worldgate#v1`. */
export function sourceOfDependency(spec: string): ActionRepository | undefined {
  const pattern = /^(?:github:|.*github\.com[:/])?([\w-]+\/[\w.-]+?)(?:\.git)?#(\w[\w./-]*)$/;
  const [, repository, ref] = pattern.exec(spec) ?? [];
  return repository && ref ? { repository, ref } : undefined;
}

/** The value of a `uses` key, for a path in worldgate's repository. */
export function uses({ repository, ref }: ActionRepository, path: string): string {
  const pinned = /^[0-9a-f]{40}$/.test(ref);
  return `${repository}/${path}@${ref}${pinned ? "" : " # zizmor: ignore[unpinned-uses] follows the ref given to init"}`;
}
