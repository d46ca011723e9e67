// Holds a leg's model against the models that eve's events name.
import { MOCK, OWN } from "../../../model/config.ts";
import { Halt } from "../../../model/errors.ts";
import type { Leg } from "../../../model/plan.ts";
import { few } from "../../../model/words.ts";
import type { EvalRun } from "./record.ts";

export interface ModelProof {
  readonly proof?: string;
  readonly note?: string;
}

const isMock = (id: string): boolean => id.startsWith("eve-mock/");
/** A provider called directly spells a model otherwise than the gateway does: `claude-4-5` for `claude-4.5`. */
const plain = (id: string): string =>
  id
    .replace(/^.*[/:]/, "")
    .toLowerCase()
    .replaceAll(".", "-");

/**
 * Says which models answered. It halts when a leg that exists to test another model than the default never reached it.
 * `replaced` says that eve put its own mock in the model's place, which its events do not show.
 */
export function proveModel(leg: Leg, runs: readonly EvalRun[], replaced: boolean): ModelProof {
  const models = [...new Set(runs.flatMap(({ outage, models }) => (outage ? [] : models)))].sort();
  if (replaced) return { proof: models.length ? `eve's mock answered in place of ${few(models)}` : undefined };
  const real = models.filter((id) => !isMock(id));
  const who = real.length ? few(models, 6) : "only a mock";
  const proof = models.length ? `${who} answered` : undefined;
  if (leg.modelId === OWN) return { proof, note: real.length ? `the agent ran on its own model, ${who}` : undefined };
  if (leg.model === MOCK) {
    const advice = "Unless that is a mock too, take the model from e2eAgentConfig() or e2eSubagentConfig()";
    return { proof, note: real.length ? `${few(real)} answered on the mock's leg. ${advice}` : undefined };
  }
  // eve 0.30.8 names only the fallback of a model that is chosen as the agent runs.
  if (models.some((id) => id.startsWith("dynamic:")))
    return { note: `eve does not say which model a dynamic agent chose, so ${leg.modelId} is not proved` };
  // After an outage the suite has a better reason to give.
  if (real.some((id) => plain(id) === plain(leg.modelId)) || (!models.length && runs.some(({ outage }) => outage)))
    return { proof };
  const found = proof ?? "no model answered";
  if (!leg.otherModel) return { proof, note: `${found}, so this says nothing of the model ${leg.model}` };
  const advice = "Spread e2eAgentConfig() from worldgate/eve into defineAgent, and set no model after it";
  throw new Halt("broken", `this run is for ${leg.modelId}, and ${found}. ${advice}`);
}
