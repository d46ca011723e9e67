import * as z from "zod";
import { object } from "../../host/input/fields.ts";
import { suiteKinds } from "../../kinds/suites/kinds.ts";
import { namedKinds, worldKinds } from "../../kinds/worlds/kinds.ts";
import type { SuiteKind, WorldKind } from "../../model/config.ts";
import { fixtureKeys, registryKeys, suiteKeys, worldKeys } from "./schema.ts";

type Kinds = Readonly<Record<string, { readonly options?: z.ZodObject }>>;

const purposes: Readonly<Record<SuiteKind | WorldKind, string>> = {
  command: "Runs a command, and reads the report of its tests. A suite with no `kind` is one of these.",
  eve: "Runs an eve agent's evals. A fixture that depends on eve and has `evals/` gets one by itself.",
  upgrade: "Makes state on an old version, deploys the checkout, and checks that the state still works.",
  rollout: "Rehearses a deploy: runs another suite at each stage from the old version to the new one, and back.",
  migration: "Checks that the change's migration runs on the base's rows, loses no data, and lets the old code work.",
  recorded: "Replays recorded browser tests, with no model.",
  conversation: "Plays scripted conversations with an agent.",
  access: "Checks that each operation of an OpenAPI contract refuses strangers.",
  local: 'Runs the app on this machine. It is there unless it is listed with `"enabled": false`.',
  postgres: "Runs the app on this machine, with a new PostgreSQL database for each leg.",
  vercel: "Deploys the app as a Vercel preview, and tests that.",
  url: "Tests an app that is already deployed.",
  custom: "Runs the app on this machine, between your own `setup`, `proof` and `teardown`.",
};

function variants(common: z.ZodObject, kinds: Kinds, usual: string, byName: readonly string[] = []): z.ZodType {
  const each = Object.entries(kinds).flatMap(([name, { options }]) => {
    const literal = z.literal(name).describe(purposes[name as keyof typeof purposes]);
    const kind = name === usual ? literal.optional() : literal;
    const shape = { ...common.shape, ...options?.shape };
    // These kinds follow from the name.
    const named = options && byName.includes(name) ? [object({ ...shape, name: literal })] : [];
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
  const worlds = variants(worldKeys, worldKinds, "custom", namedKinds).describe(
    `The places where the app runs, each with its own check. A world named ${namedKinds.join(" or ")} needs no \`kind\`.`,
  );
  const suites = variants(suiteKeys, suiteKinds, "command").describe("The tests, in the order in which they run.");
  return {
    matrix: publish("worldgate registry (matrix.json)", object({ ...registryKeys.shape, worlds })),
    e2e: publish("worldgate fixture (e2e.json)", object({ ...fixtureKeys.shape, suites })),
  };
}
