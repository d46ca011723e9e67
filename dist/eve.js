import { mockModel } from "eve/evals";
// src/entry/harness/eve.ts
const defaultModel = "openai/gpt-5.6-sol";
const mockContextWindow = 1e6;
const echo = ({ lastUserMessage }) => `Mock reply: ${lastUserMessage ?? ""}`;
/** A workflow turns a matrix key that is absent into an empty variable, so blank means unset. */
function variable(name) {
	return process.env[name]?.trim() || void 0;
}
/** The leg's model, for a nested slot such as a compaction model. */
function e2eModel(options = {}) {
	const id = variable("EVE_E2E_MODEL");
	if (id === void 0) return options.model ?? defaultModel;
	return id === "mock" ? mockModel(options.mock ?? echo) : id;
}
/** The leg's model, to spread into a subagent's `defineAgent`. */
function e2eSubagentConfig(options = {}) {
	const model = e2eModel(options);
	return variable("EVE_E2E_MODEL") === "mock" ? {
		model,
		modelContextWindowTokens: mockContextWindow
	} : { model };
}
/** The leg's model and workflow world, to spread into the root agent's `defineAgent`. */
function e2eAgentConfig(options = {}) {
	const world = variable("EVE_E2E_WORKFLOW_WORLD");
	return {
		...e2eSubagentConfig(options),
		...world && { experimental: { workflow: { world } } }
	};
}
/**
* The judge for `evals.config.ts`. Always a real model, as a mock cannot judge:
* tag the evals that use it `real-model`, and it is never called under the mock.
*/
function e2eJudgeModel() {
	const id = variable("EVE_E2E_MODEL");
	return id === void 0 || id === "mock" ? defaultModel : id;
}
export { e2eAgentConfig, e2eJudgeModel, e2eModel, e2eSubagentConfig };
