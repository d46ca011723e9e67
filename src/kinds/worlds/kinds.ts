import type * as z from "zod";
import type { WorldConfig, WorldKind } from "../../model/config.ts";
import type { World, WorldCapabilities, WorldModule } from "../../model/world.ts";
import * as postgres from "./postgres/options.ts";
import * as url from "./url/options.ts";
import * as vercel from "./vercel/options.ts";

interface Entry<Options = unknown> {
  /** The kind's own keys. It may carry refinements, and no transform of the whole. */
  readonly options?: z.ZodObject & z.ZodType<Options>;
  readonly can: WorldCapabilities;
  /** The variables without which it is unavailable. */
  readonly secrets?: readonly string[];
  load(): Promise<WorldModule<Options>>;
}

function entry<Options>(kind: Entry<Options>): Entry {
  return kind;
}

const onThisMachine: WorldCapabilities = { redeploy: true, cacheBuilds: true };

/** Options load at start-up, and must stay light. A kind's code loads when a leg uses it. */
export const worldKinds: Readonly<Record<WorldKind, Entry>> = {
  local: entry({ can: onThisMachine, load: () => import("./local/world.ts") }),
  postgres: entry({ options: postgres.options, can: onThisMachine, load: () => import("./postgres/world.ts") }),
  vercel: entry({
    options: vercel.options,
    secrets: ["VERCEL_TOKEN", "VERCEL_ORG_ID", "VERCEL_PROJECT_ID"],
    can: { redeploy: true, cacheBuilds: false },
    load: () => import("./vercel/world.ts"),
  }),
  url: entry({
    options: url.options,
    can: { redeploy: false, cacheBuilds: false },
    load: () => import("./url/world.ts"),
  }),
  custom: entry({ can: onThisMachine, load: () => import("./custom/world.ts") }),
};

export async function loadWorld(config: WorldConfig): Promise<World> {
  return (await worldKinds[config.kind].load()).create(config.options);
}
