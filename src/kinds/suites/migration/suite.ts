import { Halt } from "../../../model/errors.ts";
import type { Procedure } from "../../../model/stack.ts";
import { againstBase } from "../../strategies/migration.ts";
import type { Options } from "./options.ts";

export function create(options: Options): Procedure {
  return {
    async prepare({ fixture }) {
      if (fixture.app.migrate) return undefined;
      throw new Halt("broken", `it has no migration to check. Set "app.migrate" in ${fixture.file}`);
    },
    strategy: (stack, suite) => againstBase(stack, suite.name, options),
  };
}
