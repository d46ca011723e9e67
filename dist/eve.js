// src/entry/harness/eve.ts
import { mockModel } from "eve/evals";
var defaultModel = "openai/gpt-5.6-sol";
var mockContextWindow = 1e6;
var echo = ({ lastUserMessage }) => `Mock reply: ${lastUserMessage ?? ""}`;
function variable(name) {
  return process.env[name]?.trim() || void 0;
}
function e2eModel(options = {}) {
  const id = variable("EVE_E2E_MODEL");
  if (id === void 0) return options.model ?? defaultModel;
  return id === "mock" ? mockModel(options.mock ?? echo) : id;
}
function e2eSubagentConfig(options = {}) {
  const model = e2eModel(options);
  return variable("EVE_E2E_MODEL") === "mock" ? { model, modelContextWindowTokens: mockContextWindow } : { model };
}
function e2eAgentConfig(options = {}) {
  const world = variable("EVE_E2E_WORKFLOW_WORLD");
  return { ...e2eSubagentConfig(options), ...world && { experimental: { workflow: { world } } } };
}
function e2eJudgeModel() {
  const id = variable("EVE_E2E_MODEL");
  return id === void 0 || id === "mock" ? defaultModel : id;
}
export {
  e2eAgentConfig,
  e2eJudgeModel,
  e2eModel,
  e2eSubagentConfig
};
