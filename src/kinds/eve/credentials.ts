import { isNamedModel } from "../../model/config.ts";
import type { Context } from "../../model/context.ts";
import { Halt } from "../../model/errors.ts";
import { readEnvFiles } from "./env-files.ts";

const GATEWAY_KEYS = ["AI_GATEWAY_API_KEY", "VERCEL_OIDC_TOKEN"];

/** The variable from which the AI SDK's client for a model's provider takes its key. */
function providerKey(modelId: string): string {
  const provider = modelId.replace(/(-api)?\/.*/, "");
  return `${provider === "google" ? "GOOGLE_GENERATIVE_AI" : provider.toUpperCase().replace(/\W/g, "_")}_API_KEY`;
}

/** Halts unless a real model's leg has a key, in its environment or in a file that eve loads. */
export function checkCredentials({ leg, env, dir, fixture, secret }: Context): void {
  const files = readEnvFiles(dir);
  // A provider's error may repeat the key, and transcripts show errors.
  for (const [name, { value }] of files)
    if (/_(API_KEY|TOKEN)$/.test(name) || leg.requires?.includes(name)) secret(value);
  if (!isNamedModel(leg.modelId)) return;
  const isSet = (name: string): boolean => Boolean(env[name] ?? files.get(name)?.value);
  const lacks = (what: string): Halt =>
    new Halt("unavailable", `the model ${leg.model} needs ${what}. Set it, or pass --model mock`);
  if (leg.requires) {
    const unset = leg.requires.filter((name) => !isSet(name));
    if (unset.length) throw lacks(`${unset.join(" and ")}, which is not set`);
    return;
  }
  const own = providerKey(leg.modelId);
  if ([...GATEWAY_KEYS, own].some(isSet)) return;
  // An agent that picks its model may call any provider.
  if (
    fixture.eve?.ownModel &&
    [...Object.keys(env), ...files.keys()].some((name) => name.endsWith("_API_KEY") && isSet(name))
  )
    return;
  throw lacks(`AI_GATEWAY_API_KEY, or ${own} where the agent calls the provider directly`);
}
