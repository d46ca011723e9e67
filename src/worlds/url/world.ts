import { Halt } from "../../model/errors.ts";
import type { World } from "../../model/world.ts";

export function create(_options: unknown): World {
  throw new Halt("unavailable", "The url world is not built yet.");
}
