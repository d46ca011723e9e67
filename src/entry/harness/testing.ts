import { ask } from "../../host/process/control-client.ts";

/** The checkout, changed by any of these. */
export interface Version {
  /** A git ref, or `base` for the commit that the change is measured against. It gets its own install. */
  readonly ref?: string;
  /** Versions of packages, by name. */
  readonly dependencies?: Readonly<Record<string, string>>;
  /** Contents, by path from the fixture's directory. `null` removes the file. */
  readonly files?: Readonly<Record<string, string | null>>;
  readonly env?: Readonly<Record<string, string>>;
  /** `false` starts it without its migration, as a rollback does. */
  readonly migrate?: boolean;
}

/**
 * Builds a version, deploys it on the same data, and resolves once the alias serves it. It rejects if the build
 * fails, and the alias then stays where it was. The suite's timeout is its deadline.
 */
export async function redeploy(version: Version = {}): Promise<{ readonly url: string }> {
  const { WORLDGATE_REDEPLOY_URL: endpoint, WORLDGATE_REDEPLOY_TOKEN: token } = process.env;
  if (!endpoint || !token) {
    throw new Error('A redeploy works only inside a suite with "redeploy": true, or an eval tagged "redeploy".');
  }
  const reply = (await ask<{ url: string }>({ url: endpoint, token }, version)) ?? { error: "the leg has ended." };
  if ("error" in reply) throw new Error(`The redeploy failed: ${reply.error}`);
  return reply;
}
