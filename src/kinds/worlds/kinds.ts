import type * as z from "zod";
import type { WorldConfig, WorldKind } from "../../model/config.ts";
import type { World, WorldModule } from "../../model/world.ts";
import * as url from "./url/options.ts";
import * as vercel from "./vercel/options.ts";

interface Entry<Options = unknown> {
  /** The kind's own keys. It may carry refinements, and no transform of the whole. */
  readonly options?: z.ZodObject & z.ZodType<Options>;
  load(): Promise<WorldModule<Options>>;
}

function entry<Options>(kind: Entry<Options>): Entry {
  return kind;
}

/** Options load at start-up, and must stay light. A kind's code loads when a leg uses it. */
export const worldKinds: Readonly<Record<WorldKind, Entry>> = {
  local: entry({ load: () => import("./local/world.ts") }),
  postgres: entry({ load: () => import("./postgres/world.ts") }),
  vercel: entry({ options: vercel.options, load: () => import("./vercel/world.ts") }),
  url: entry({ options: url.options, load: () => import("./url/world.ts") }),
  custom: entry({ load: () => import("./custom/world.ts") }),
};

export async function loadWorld(config: WorldConfig): Promise<World> {
  return (await worldKinds[config.kind].load()).create(config.options);
}
