import { Halt } from "../../model/errors.ts";
import type { Suite } from "../../model/suite.ts";
import type { Options } from "./options.ts";

export function create(_options: Options): Suite {
  throw new Halt("unavailable", "The access suite is not built yet.");
}
