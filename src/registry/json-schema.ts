import * as z from "zod";
import { object } from "../input/fields.ts";
import { suiteKinds } from "../suites/kinds.ts";
import { worldKinds } from "../worlds/kinds.ts";
import { fixtureKeys, registryKeys, suiteKeys, worldKeys } from "./schema.ts";

type Kinds = Readonly<Record<string, { readonly options?: z.ZodObject }>>;

function variants(common: z.ZodObject, kinds: Kinds, implied: readonly string[]): z.ZodType {
  const each = Object.entries(kinds).map(([name, { options }]) => {
    const kind = implied.includes(name) ? z.literal(name).optional() : z.literal(name);
    return object({ ...common.shape, ...options?.shape, kind });
  });
  return z.array(z.union(each)).optional();
}

function publish(title: string, schema: z.ZodType): object {
  const body = z.toJSONSchema(schema, {
    io: "input",
    target: "draft-7",
    override: ({ jsonSchema }) => {
      if (jsonSchema.additionalProperties === false) jsonSchema.patternProperties = { "^\\$": {} };
    },
  });
  return { title, ...body };
}

/** The JSON Schemas of the two configuration files, by file name. */
export function jsonSchemas(): Record<string, object> {
  const worlds = variants(worldKeys, worldKinds, ["local", "postgres", "vercel", "custom"]);
  const suites = variants(suiteKeys, suiteKinds, ["command"]);
  return {
    matrix: publish("worldgate registry (matrix.json)", object({ ...registryKeys.shape, worlds })),
    e2e: publish("worldgate fixture (e2e.json)", object({ ...fixtureKeys.shape, suites })),
  };
}
