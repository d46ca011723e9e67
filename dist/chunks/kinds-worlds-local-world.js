// src/kinds/worlds/local/world.ts
function create() {
	return {
		target: "dev",
		lacks: async () => [],
		setup: async (ctx) => ({ async prove({ url }) {
			return url ? "our own server answered, and lived to the end" : ctx.fixture.eve ? "eve eval ran its own server" : "the suites ran here, with no server of ours";
		} })
	};
}
export { create };
