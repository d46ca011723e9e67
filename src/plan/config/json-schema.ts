import * as z from "zod";
import { object } from "../../host/input/fields.ts";
import { suiteKinds } from "../../kinds/suites/kinds.ts";
import { namedKinds, worldKinds } from "../../kinds/worlds/kinds.ts";
import { fixtureKeys, registryKeys, suiteKeys, worldKeys } from "./schema.ts";

type Kinds = Readonly<Record<string, { readonly options?: z.ZodObject }>>;

function variants(common: z.ZodObject, kinds: Kinds, usual: string, byName: readonly string[] = []): z.ZodType {
  const each = Object.entries(kinds).flatMap(([name, { options }]) => {
    const kind = name === usual ? z.literal(name).optional() : z.literal(name);
    const shape = { ...common.shape, ...options?.shape };
    // These kinds follow from the name.
    const named = options && byName.includes(name) ? [object({ ...shape, name: z.literal(name) })] : [];
    return [object({ ...shape, kind }), ...named];
  });
  return z.array(z.union(each)).optional();
}

function publish(title: string, schema: z.ZodType): object {
  const body = z.toJSONSchema(schema, {
    io: "input",
    target: "draft-7",
    override: ({ jsonSchema }) => {
      // Keys that start with $ are comments, wherever they stand.
      const { additionalProperties, propertyNames } = jsonSchema;
      if (additionalProperties !== undefined) jsonSchema.patternProperties = { "^\\$": {} };
      if (typeof propertyNames === "object") {
        jsonSchema.propertyNames = { anyOf: [propertyNames, { type: "string", pattern: "^\\$" }] };
      }
    },
  });
  return { title, ...body };
}

/** The JSON Schemas of the two configuration files, by file name. */
export function jsonSchemas(): Record<string, object> {
  const worlds = variants(worldKeys, worldKinds, "custom", namedKinds);
  const suites = variants(suiteKeys, suiteKinds, "command");
  return {
    matrix: publish("worldgate registry (matrix.json)", object({ ...registryKeys.shape, worlds })),
    e2e: publish("worldgate fixture (e2e.json)", object({ ...fixtureKeys.shape, suites })),
  };
}
