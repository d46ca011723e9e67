import { type MockModelResponder, mockModel } from "eve/evals";
/** A gateway model id, or a mock. */
export type E2EModel = string | ReturnType<typeof mockModel>;
export interface E2EModelOptions {
    /** What the model says under `EVE_E2E_MODEL=mock`: a script, or one fixed reply. Default: it echoes the user. */
    readonly mock?: MockModelResponder | string;
}
export interface E2ESubagentConfig {
    readonly model: E2EModel;
    readonly modelContextWindowTokens?: number;
}
export interface E2EAgentConfig extends E2ESubagentConfig {
    readonly experimental?: {
        readonly workflow: {
            readonly world: string;
        };
    };
}
/** The leg's model, for a nested slot such as a compaction model. */
export declare function e2eModel(options?: E2EModelOptions): E2EModel;
/** The leg's model, to spread into a subagent's `defineAgent`. */
export declare function e2eSubagentConfig(options?: E2EModelOptions): E2ESubagentConfig;
/** The leg's model and workflow world, to spread into the root agent's `defineAgent`. */
export declare function e2eAgentConfig(options?: E2EModelOptions): E2EAgentConfig;
/**
 * The judge for `evals.config.ts`. Always a real model, as a mock cannot judge:
 * tag the evals that use it `real-model`, and it is never called under the mock.
 */
export declare function e2eJudgeModel(): string;
