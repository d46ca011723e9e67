import type { World } from "../../../model/world.ts";

export function create(): World {
  return {
    target: "dev",
    lacks: async () => [],
    setup: async (ctx) => ({
      // The stack has watched the server since it first answered, and halts if it ends.
      async prove({ url }) {
        if (url) return "our own server answered, and lived to the end";
        return ctx.fixture.eve ? "eve eval ran its own server" : "the suites ran here, with no server of ours";
      },
    }),
  };
}
