import { n as Halt } from "./model-errors.js";
// src/kinds/worlds/custom/world.ts
function create() {
	return {
		target: "server",
		lacks: async () => [],
		async setup({ world }) {
			if (!world.proof) throw new Halt("broken", `nothing could show that the world "${world.name}" was used. Give it a "proof" command in the registry`);
			return {};
		}
	};
}
export { create };
