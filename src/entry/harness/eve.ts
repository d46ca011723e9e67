// `worldgate/eve`: how an agent takes its model and its workflow world from the leg that runs it.
// It is bundled into the agent, so it imports nothing but the fixture's own eve.
import { type MockModelResponder, mockModel } from "eve/evals";

/** A gateway model id, or a mock. */
export type E2EModel = string | ReturnType<typeof mockModel>;

export interface E2EModelOptions<Own = never> {
  /** The agent's own model, for wherever worldgate sets none, as in production. */
  readonly model?: Own;
  /** What the model says under `EVE_E2E_MODEL=mock`: a script, or one fixed reply. Default: it echoes the user. */
  readonly mock?: MockModelResponder | string;
}

export interface E2ESubagentConfig<Own = never> {
  readonly model: E2EModel | Own;
  readonly modelContextWindowTokens?: number;
}

export interface E2EAgentConfig<Own = never> extends E2ESubagentConfig<Own> {
  readonly experimental?: { readonly workflow: { readonly world: string } };
}

// Not the mock: a deployment that lost its variable must not pass a real model's evals with a script.
const defaultModel = "openai/gpt-5.6-sol";

// eve looks a model's window up in the gateway's catalog, which knows no mock.
const mockContextWindow = 1_000_000;

const echo: MockModelResponder = ({ lastUserMessage }) => `Mock reply: ${lastUserMessage ?? ""}`;

/** A workflow turns a matrix key that is absent into an empty variable, so blank means unset. */
function variable(name: "EVE_E2E_MODEL" | "EVE_E2E_WORKFLOW_WORLD"): string | undefined {
  return process.env[name]?.trim() || undefined;
}

/** The leg's model, for a nested slot such as a compaction model. */
export function e2eModel<Own = never>(options: E2EModelOptions<Own> = {}): E2EModel | Own {
  const id = variable("EVE_E2E_MODEL");
  if (id === undefined) return options.model ?? defaultModel;
  return id === "mock" ? mockModel(options.mock ?? echo) : id;
}

/** The leg's model, to spread into a subagent's `defineAgent`. */
export function e2eSubagentConfig<Own = never>(options: E2EModelOptions<Own> = {}): E2ESubagentConfig<Own> {
  const model = e2eModel(options);
  return variable("EVE_E2E_MODEL") === "mock" ? { model, modelContextWindowTokens: mockContextWindow } : { model };
}

/** The leg's model and workflow world, to spread into the root agent's `defineAgent`. */
export function e2eAgentConfig<Own = never>(options: E2EModelOptions<Own> = {}): E2EAgentConfig<Own> {
  const world = variable("EVE_E2E_WORKFLOW_WORLD");
  return { ...e2eSubagentConfig(options), ...(world && { experimental: { workflow: { world } } }) };
}

/**
 * The judge for `evals.config.ts`. Always a real model, as a mock cannot judge:
 * tag the evals that use it `real-model`, and it is never called under the mock.
 */
export function e2eJudgeModel(): string {
  const id = variable("EVE_E2E_MODEL");
  return id === undefined || id === "mock" ? defaultModel : id;
}
