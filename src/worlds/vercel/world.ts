import type { World } from "../../model/world.ts";
import { accountLacks } from "./account.ts";
import { sweep } from "./cleanup.ts";
import type { Options } from "./options.ts";
import { openSite } from "./site.ts";

export { release } from "./cleanup.ts";

export function create(options: Options): World {
  return {
    target: "vercel",
    lacks: async (host) => accountLacks(host),
    setup: (x) => openSite(x, options),
    sweep,
  };
}
