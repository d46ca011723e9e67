import type { World } from "../../../model/world.ts";
import { missingAccount } from "./account.ts";
import { sweep } from "./cleanup.ts";
import type { Options } from "./options.ts";
import { openInstance } from "./site.ts";

export { release } from "./cleanup.ts";

export function create(options: Options): World {
  return {
    target: "vercel",
    lacks: async (host) => missingAccount(host),
    setup: (ctx) => openInstance(ctx, options),
    sweep,
  };
}
