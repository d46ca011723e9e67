import type { World } from "../../../model/world.ts";
import { postgres } from "../../services/postgres/service.ts";
import type { Options } from "./options.ts";

export { releaseDatabase as release } from "../../services/postgres/database.ts";

/** A production build on this machine, whose proof is that it used the Postgres service. */
export function create(options: Options): World {
  const service = postgres(options);
  return {
    target: "server",
    services: [service],
    lacks: async (host) => (await service.lacks?.(host)) ?? [],
    setup: async () => ({}),
  };
}
