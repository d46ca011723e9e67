import type { World } from "../../../model/world.ts";
import type { Options } from "./options.ts";

/** A production build on this machine, whose proof is that it used the Postgres service. */
export function create(options: Options): World {
  return {
    target: "server",
    services: [{ name: "postgres", options }],
    lacks: async () => [],
    setup: async () => ({}),
  };
}
