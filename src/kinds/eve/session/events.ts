import * as z from "zod";
import { attempt } from "../../../model/errors.ts";
import { excerpt } from "../../suites/excerpt.ts";

/** Something that a turn waits for a person to answer. */
export interface EveRequest {
  readonly id: string;
  /** The key that names it in an answer, which differs between eve's lines. */
  readonly idKey: "requestId" | "interactionId";
  readonly approval: boolean;
  readonly prompt: string;
  readonly callId?: string;
  /** The call, when a subagent asks: the parent's stream does not show it otherwise. */
  readonly call?: { readonly name: string; readonly input?: unknown };
  readonly options: readonly string[];
}

/** What happened in a session, in words that both of eve's lines share. */
export type EveEvent =
  | { readonly type: "text"; readonly text: string }
  | {
      readonly type: "call";
      readonly id: string;
      readonly name: string;
      readonly input: unknown;
      readonly agent: boolean;
    }
  | { readonly type: "result"; readonly id: string; readonly status: "completed" | "failed" | "rejected" }
  | { readonly type: "request"; readonly request: EveRequest }
  | { readonly type: "failure"; readonly message: string }
  /** eve has stopped working. `on` lists the requests that it says it waits for. */
  | { readonly type: "idle"; readonly token?: string; readonly on?: readonly string[] }
  | { readonly type: "undelivered"; readonly deliveryId: string; readonly message: string };

const id = z.string();
const options = z.array(z.object({ id })).default([]);
const error = z.object({ message: z.string() }).optional();

function on<T>(data: z.ZodType<T>, read: (data: T) => EveEvent[]): z.ZodType<EveEvent[]> {
  return data.transform(read);
}

function result(callId: string, outcome: string): EveEvent[] {
  return [
    { type: "result", id: callId, status: outcome === "completed" || outcome === "rejected" ? outcome : "failed" },
  ];
}

const failure = (message: string): EveEvent => ({ type: "failure", message });
const message = z.object({ message: z.string() });
const action = z.object({
  callId: id,
  kind: z.string(),
  toolName: z.string().optional(),
  name: z.string().optional(),
  input: z.unknown().optional(),
});

/** eve 0.x: one event a line. */
const events: Readonly<Record<string, z.ZodType<EveEvent[]>>> = {
  "message.completed": on(z.object({ message: z.string().nullish() }), (data) =>
    data.message ? [{ type: "text", text: data.message }] : [],
  ),
  "actions.requested": on(z.object({ actions: z.array(action) }), (data) =>
    data.actions.map((each) => ({
      type: "call",
      id: each.callId,
      name: each.toolName ?? each.name ?? each.kind.replaceAll("-", "_"),
      input: each.input,
      agent: each.kind.endsWith("agent-call"),
    })),
  ),
  "action.result": on(z.object({ status: z.string(), result: z.object({ callId: id }) }), (data) =>
    result(data.result.callId, data.status),
  ),
  "input.requested": on(
    z.object({ requests: z.array(z.object({ requestId: id, prompt: z.string(), action, options })) }),
    (data) =>
      data.requests.map((each) => ({
        type: "request",
        request: {
          id: each.requestId,
          idKey: "requestId",
          // Early versions give no kind; every version words an approval so.
          approval: each.prompt.startsWith("Approve tool call"),
          prompt: each.prompt,
          callId: each.action.callId,
          call: { name: each.action.toolName ?? each.action.kind, input: each.action.input },
          options: each.options.map((option) => option.id),
        },
      })),
  ),
  "turn.failed": on(message, (data) => [failure(data.message)]),
  "turn.cancelled": on(z.unknown(), () => [failure("the turn was cancelled")]),
  "session.failed": on(message, (data) => [failure(data.message), { type: "idle" }]),
  "session.completed": on(z.unknown(), () => [{ type: "idle" }]),
  "session.waiting": on(z.object({ continuationToken: z.string().optional() }), (data) => [
    { type: "idle", token: data.continuationToken },
  ]),
};

/** eve 1.x: a line holds the facts of one change. */
const facts: Readonly<Record<string, z.ZodType<EveEvent[]>>> = {
  "content.completed": on(z.object({ kind: z.string(), value: z.unknown().optional() }), ({ kind, value }) =>
    kind === "text" && typeof value === "string" && value ? [{ type: "text", text: value }] : [],
  ),
  "call.requested": on(
    z.object({
      callId: id,
      capability: z.object({ kind: z.string(), name: z.string() }),
      input: z.unknown().optional(),
    }),
    ({ callId, capability: { kind, name }, input }) =>
      kind === "control" ? [] : [{ type: "call", id: callId, name, input, agent: kind === "agent" }],
  ),
  "call.settled": on(z.object({ callId: id, outcome: z.string() }), (data) => result(data.callId, data.outcome)),
  "interaction.opened": on(
    z.object({
      interactionId: id,
      subject: z.object({ callId: id.optional() }),
      request: z.object({ kind: z.string(), prompt: z.string(), options }),
      origin: z
        .object({ call: z.object({ callId: id, name: z.string(), input: z.unknown().optional() }).optional() })
        .optional(),
    }),
    ({ interactionId, subject, request, origin }) => [
      {
        type: "request",
        request: {
          id: interactionId,
          idKey: "interactionId",
          approval: request.kind === "approval",
          prompt: request.prompt,
          callId: origin?.call?.callId ?? subject.callId,
          call: origin?.call,
          options: request.options.map((option) => option.id),
        },
      },
    ],
  ),
  "turn.paused": on(z.object({ awaiting: z.array(z.object({ interactionId: id.optional() })) }), (data) => [
    { type: "idle", on: data.awaiting.flatMap((each) => each.interactionId ?? []) },
  ]),
  "turn.settled": on(z.object({ outcome: z.string(), error }), (data) => [
    ...(data.outcome === "completed" ? [] : [failure(data.error?.message ?? `the turn ended as ${data.outcome}`)]),
    { type: "idle" },
  ]),
  "session.ended": on(z.object({ outcome: z.string(), error }), (data) => [
    ...(data.outcome === "completed" ? [] : [failure(data.error?.message ?? "the session failed")]),
    { type: "idle" },
  ]),
  "delivery.settled": on(z.object({ deliveryId: id, outcome: z.string(), reason: z.string().optional() }), (data) =>
    ["refused", "failed", "ignored"].includes(data.outcome)
      ? [
          {
            type: "undelivered",
            deliveryId: data.deliveryId,
            message: data.reason ?? `the message was ${data.outcome}`,
          },
        ]
      : [],
  ),
};

const envelope = z.object({ type: z.string(), data: z.unknown().optional() });
const record = z.object({
  ...envelope.partial().shape,
  $eve: z.string().optional(),
  facts: z.array(envelope).optional(),
});

function decode(table: typeof events, { type = "", data }: Partial<z.output<typeof envelope>>): EveEvent[] {
  const parsed = Object.hasOwn(table, type) ? table[type]?.safeParse(data) : undefined;
  if (parsed?.success === false) throw new Error(`eve sent a "${type}" event in a form that worldgate cannot read`);
  return parsed?.data ?? [];
}

/** One event of either line, as an eval's files keep it. An event in a form that is not known says nothing. */
export function readEvent(event: z.output<typeof envelope>): EveEvent[] {
  return attempt(() => decode({ ...events, ...facts }, event)) ?? [];
}

/** The events of one line of the stream, or `undefined` for a line that the cursor does not count. */
export function readLine(line: string): EveEvent[] | undefined {
  if (!line.trim()) return undefined;
  let parsed: z.output<typeof record>;
  try {
    parsed = record.parse(JSON.parse(line));
  } catch {
    throw new Error(`the session's stream holds a line that is not an eve event: ${excerpt(line, 120)}`);
  }
  if (parsed.$eve) return undefined;
  return parsed.facts ? parsed.facts.flatMap((fact) => decode(facts, fact)) : decode(events, parsed);
}
