// The request that creates a deployment, as `vercel deploy --prebuilt` would make it.
import type { Env } from "../../../model/data.ts";
import { Halt } from "../../../model/errors.ts";
import type { VercelJson } from "./project-files.ts";
import type { Tags } from "./tags.ts";

const reserved =
  /^(TZ|NOW_REGION|LAMBDA_(TASK_ROOT|RUNTIME_DIR)|AWS_(SECRET_KEY|EXECUTION_ENV|LAMBDA_(LOG_(GROUP|STREAM)_NAME|FUNCTION_(NAME|MEMORY_SIZE|VERSION))))$/;

/** The CLI leaves out the first four. The rest could send a deployment somewhere other than a preview's own address. */
const unsent = new Set([
  ...["images", "scope", "github", "public"],
  ...["alias", "target", "customEnvironmentSlugOrId", "deploymentId", "gitSource"],
]);

/** The keys of vercel.json that stand in for a setting of the project. */
const settingNames = {
  buildCommand: "buildCommand",
  devCommand: "devCommand",
  framework: "framework",
  ignoreCommand: "commandForIgnoringBuildStep",
  installCommand: "installCommand",
  outputDirectory: "outputDirectory",
};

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
  /** The fixture's directory from the root of the upload, or null when they are the same. */
  readonly rootDirectory: string | null;
  readonly env: Env;
  readonly tags: Tags;
}

export function requestBody({ projectId, config, rootDirectory, env, tags }: Parts): object {
  const allEnv = { ...config.env, ...env };
  refuseReserved(allEnv);
  const overrides = Object.entries(settingNames).flatMap(([key, name]) => (key in config ? [[name, config[key]]] : []));
  return {
    ...Object.fromEntries(Object.entries(config).filter(([key]) => !unsent.has(key))),
    name: "worldgate",
    project: projectId,
    env: allEnv,
    meta: { ...config.meta, ...tags },
    projectSettings: { ...Object.fromEntries(overrides), rootDirectory, sourceFilesOutsideRootDirectory: true },
  };
}
