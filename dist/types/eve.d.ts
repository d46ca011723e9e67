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
    readonly experimental?: {
        readonly workflow: {
            readonly world: string;
        };
    };
}
/** The leg's model, for a nested slot such as a compaction model. */
export declare function e2eModel<Own = never>(options?: E2EModelOptions<Own>): E2EModel | Own;
/** The leg's model, to spread into a subagent's `defineAgent`. */
export declare function e2eSubagentConfig<Own = never>(options?: E2EModelOptions<Own>): E2ESubagentConfig<Own>;
/** The leg's model and workflow world, to spread into the root agent's `defineAgent`. */
export declare function e2eAgentConfig<Own = never>(options?: E2EModelOptions<Own>): E2EAgentConfig<Own>;
/**
 * The judge for `evals.config.ts`. Always a real model, as a mock cannot judge:
 * tag the evals that use it `real-model`, and it is never called under the mock.
 */
export declare function e2eJudgeModel(): string;
