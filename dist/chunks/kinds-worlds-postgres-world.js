// src/kinds/worlds/postgres/world.ts
function create(options) {
	return {
		target: "server",
		services: [{
			name: "postgres",
			options
		}],
		lacks: async () => [],
		setup: async () => ({})
	};
}
export { create };
