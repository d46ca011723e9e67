import type { Options as UrlOptions } from "../../kinds/worlds/url/options.ts";
import type { WorldConfig } from "../../model/config.ts";

/** The app that reports the checks of workflow jobs. */
export const GITHUB_ACTIONS_APP = 15368;

export const VERCEL_SECRETS = ["VERCEL_TOKEN", "VERCEL_ORG_ID", "VERCEL_PROJECT_ID"] as const;

/** Whether the job that calls a world needs `deployments: read`. */
export function readsDeployments(world: WorldConfig): boolean {
  return world.kind === "url" && (world.options as UrlOptions).deployment !== undefined;
}
