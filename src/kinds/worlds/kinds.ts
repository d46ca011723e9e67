import type * as z from "zod";
import type { WorldConfig, WorldKind } from "../../model/config.ts";
import type { World, WorldCapabilities, WorldKindFacts, WorldModule } from "../../model/world.ts";
import * as postgres from "./postgres/options.ts";
import * as url from "./url/options.ts";
import { facts as vercelFacts } from "./vercel/kind.ts";
import * as vercel from "./vercel/options.ts";

interface Entry<Options = unknown> extends WorldKindFacts {
  /** The kind's own keys. It may carry refinements, and no transform of the whole. */
  readonly options?: z.ZodObject & z.ZodType<Options>;
  load(): Promise<WorldModule<Options>>;
}

function entry<Options>(kind: Entry<Options>): Entry {
  return kind;
}

const onThisMachine: WorldCapabilities = { redeploy: true, cacheBuilds: true };

/** Options load at start-up, and must stay light. A kind's code loads when a leg uses it. */
export const worldKinds: Readonly<Record<WorldKind, Entry>> = {
  local: entry({ named: true, can: onThisMachine, load: () => import("./local/world.ts") }),
  postgres: entry({
    named: true,
    withheld: ["WORLDGATE_POSTGRES_URL"],
    options: postgres.options,
    can: onThisMachine,
    load: () => import("./postgres/world.ts"),
  }),
  vercel: entry({
    ...vercelFacts,
    options: vercel.options,
    load: () => import("./vercel/world.ts"),
  }),
  url: entry({
    options: url.options,
    can: { redeploy: false, cacheBuilds: false },
    load: () => import("./url/world.ts"),
  }),
  custom: entry({ can: onThisMachine, load: () => import("./custom/world.ts") }),
};

export const namedKinds: readonly WorldKind[] = (Object.keys(worldKinds) as WorldKind[]).filter(
  (kind) => worldKinds[kind].named,
);

/** One of the lists, joined over every kind. */
export function ofAllWorlds(list: "secrets" | "withheld" | "leaves"): string[] {
  return Object.values(worldKinds).flatMap((kind) => kind[list] ?? []);
}

export async function loadWorld(config: WorldConfig): Promise<World> {
  return (await worldKinds[config.kind].load()).create(config.options);
}
