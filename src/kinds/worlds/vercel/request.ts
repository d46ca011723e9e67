// The request that creates a deployment. It changes nothing about the project.
import type { Env } from "../../../model/data.ts";
import { Halt } from "../../../model/errors.ts";
import type { VercelJson } from "./project-files.ts";
import type { Tags } from "./tags.ts";

const reserved =
  /^(TZ|NOW_REGION|LAMBDA_(TASK_ROOT|RUNTIME_DIR)|AWS_(SECRET_KEY|EXECUTION_ENV|LAMBDA_(LOG_(GROUP|STREAM)_NAME|FUNCTION_(NAME|MEMORY_SIZE|VERSION))))$/;

/** The keys of vercel.json that are left out. */
const unsent = new Set([
  // As the CLI does.
  ...["images", "scope", "github", "public"],
  // These could send a deployment somewhere other than a preview's own address.
  ...["alias", "target", "customEnvironmentSlugOrId", "deploymentId", "gitSource"],
  // Vercel saves these as the project's settings, and a deployment that is already built needs none of them.
  ...["projectSettings", "framework", "outputDirectory"],
  ...["buildCommand", "devCommand", "ignoreCommand", "installCommand"],
]);

export function refuseReserved(env: Env): void {
  const names = Object.keys(env).filter((name) => reserved.test(name));
  if (names.length === 0) return;
  throw new Halt(
    "broken",
    `Vercel reserves ${names.join(", ")}, so a deployment cannot be given ${names.length > 1 ? "them" : "it"}. ` +
      'Use the "env" of a suite or of the other worlds instead.',
  );
}

export interface Parts {
  readonly projectId: string;
  readonly config: VercelJson;
  readonly env: Env;
  readonly tags: Tags;
}

export function requestBody({ projectId, config, env, tags }: Parts): object {
  const allEnv = { ...config.env, ...env };
  refuseReserved(allEnv);
  return {
    ...Object.fromEntries(Object.entries(config).filter(([key]) => !unsent.has(key))),
    name: "worldgate",
    project: projectId,
    env: allEnv,
    meta: { ...config.meta, ...tags },
  };
}
