// The variables that would keep a leg's real model from answering. Both the eve app and the eve suite check them.
import { isNamedModel } from "../../model/config.ts";
import type { Env } from "../../model/data.ts";
import { Halt } from "../../model/errors.ts";
import type { Leg } from "../../model/plan.ts";

/** Either makes eve swap the model for a mock of its own, and its events still name the real one. */
export const MOCK_SWITCHES: Env = { NODE_ENV: "test", EVE_MOCK_AUTHORED_MODELS: "1" };

export function switchedToMock(leg: Leg, name: string, place: string): Halt {
  const fault = `${name}=${MOCK_SWITCHES[name]} makes eve answer with a mock in place of the model ${leg.model}`;
  return new Halt("broken", `${fault}. Remove it from ${place}, or pass --model mock`);
}

/** What a leg inherits is cleared of these, so any that is left was declared. */
export function refuseOverrides(leg: Leg, env: Env): void {
  if (!isNamedModel(leg.modelId)) return;
  const place = 'the "env" or "setup" that sets it';
  if (env.EVE_E2E_MODEL !== leg.modelId) {
    const fault = `EVE_E2E_MODEL is "${env.EVE_E2E_MODEL ?? ""}", and this run is for the model ${leg.modelId}`;
    throw new Halt("broken", `${fault}. Remove it from ${place}: "models" and --model choose the model`);
  }
  for (const [name, value] of Object.entries(MOCK_SWITCHES)) {
    if (env[name] === value) throw switchedToMock(leg, name, place);
  }
}
