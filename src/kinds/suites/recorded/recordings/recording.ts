import * as z from "zod";
import { validate } from "../../../../host/input/document.ts";
import { text } from "../../../../host/input/fields.ts";
import { parseJson } from "../../../../host/input/json.ts";

/** Relative to the folder of the `e2e` config. */
export const CACHE = ".e2e/cache";

export const isRecording = (file: string): boolean => file.startsWith(`${CACHE}/`) && file.endsWith(".json");

/** All six fields are needed to identify a step: one instruction can run on two targets, with two agents, or twice. */
export const stepShape = z.object({
  testId: text,
  targetId: text,
  instructionDigest: text,
  paramsDigest: z.string().optional(),
  callIndex: z.number().optional(),
  agent: z.string().optional(),
});
export type RecordedStep = z.output<typeof stepShape>;

export const actionsShape = z.array(z.looseObject({ name: text, summary: z.string().optional() }));
export type Actions = z.output<typeof actionsShape>;

const entry = z.object({
  createdAt: z
    .string()
    .default("")
    .transform((time) => Date.parse(time) || 0),
  payload: z.object({ actions: actionsShape, summary: z.string().default(""), recordedFor: stepShape }),
});

export interface Recording {
  /** Relative to the folder of the `e2e` config. */
  readonly file: string;
  /** In milliseconds; 0 when it does not say. */
  readonly createdAt: number;
  readonly step: RecordedStep;
  readonly actions: Actions;
  readonly summary: string;
}

/** `name` is for messages. */
export function parseRecording(source: string, file: string, name: string): Recording {
  const document = parseJson(source, name);
  validate(document, z.object({ schemaVersion: z.literal("trace-1") }));
  const { createdAt, payload } = validate(document, entry);
  return { file, createdAt, step: payload.recordedFor, actions: payload.actions, summary: payload.summary };
}

function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, each) =>
    typeof each === "object" && each !== null && !Array.isArray(each)
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)))
      : each,
  );
}

export function stepKey(step: RecordedStep): string {
  return canonical(step);
}

/** What the actions do, without their wording. */
export function actionsKey(actions: Actions): string {
  return canonical(actions.map(({ summary: _wording, ...action }) => action));
}

/** The framework's own description, unless it hides how `actions` differ from `other`. */
export function describeActions(actions: Actions, other?: Actions): string {
  const words = (list: Actions): string => list.map((action) => action.summary ?? canonical(action)).join(", ");
  return other && words(other) === words(actions) ? actionsKey(actions) : words(actions) || "nothing";
}
