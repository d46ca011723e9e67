import { Halt } from "../../../model/errors.ts";
import type { World } from "../../../model/world.ts";

/** The run itself calls any world's `setup`, `proof` and `teardown`. Here they are all there is. */
export function create(): World {
  return {
    target: "server",
    lacks: async () => [],
    async setup({ world }) {
      if (!world.proof) {
        throw new Halt(
          "broken",
          `nothing could show that the world "${world.name}" was used. Give it a "proof" command in the registry`,
        );
      }
      return {};
    },
  };
}
