import { a as attempt } from "./model-errors.js";
import { _ as object, s as array, w as unknown, x as string } from "./zod-v4-classic-schemas.js";
import { t as excerpt } from "./kinds-suites-excerpt.js";
// src/kinds/eve/session/events.ts
const id = string(), options = array(object({ id })).default([]), error = object({ message: string() }).optional();
function on(data, read) {
	return data.transform(read);
}
function result(callId, outcome) {
	return [{
		type: "result",
		id: callId,
		status: outcome === "completed" || outcome === "rejected" ? outcome : "failed"
	}];
}
const failure = (message) => ({
	type: "failure",
	message
}), message = object({ message: string() }), action = object({
	callId: id,
	kind: string(),
	toolName: string().optional(),
	name: string().optional(),
	input: unknown().optional()
}), events = {
	"message.completed": on(object({ message: string().nullish() }), (data) => data.message ? [{
		type: "text",
		text: data.message
	}] : []),
	"actions.requested": on(object({ actions: array(action) }), (data) => data.actions.map((each) => ({
		type: "call",
		id: each.callId,
		name: each.toolName ?? each.name ?? each.kind.replaceAll("-", "_"),
		input: each.input,
		agent: each.kind.endsWith("agent-call")
	}))),
	"action.result": on(object({
		status: string(),
		result: object({ callId: id })
	}), (data) => result(data.result.callId, data.status)),
	"input.requested": on(object({ requests: array(object({
		requestId: id,
		prompt: string(),
		action,
		options
	})) }), (data) => data.requests.map((each) => ({
		type: "request",
		request: {
			id: each.requestId,
			idKey: "requestId",
			approval: each.prompt.startsWith("Approve tool call"),
			prompt: each.prompt,
			callId: each.action.callId,
			call: {
				name: each.action.toolName ?? each.action.kind,
				input: each.action.input
			},
			options: each.options.map((option) => option.id)
		}
	}))),
	"turn.failed": on(message, (data) => [failure(data.message)]),
	"turn.cancelled": on(unknown(), () => [failure("the turn was cancelled")]),
	"session.failed": on(message, (data) => [failure(data.message), { type: "idle" }]),
	"session.completed": on(unknown(), () => [{ type: "idle" }]),
	"session.waiting": on(object({ continuationToken: string().optional() }), (data) => [{
		type: "idle",
		token: data.continuationToken
	}])
}, facts = {
	"content.completed": on(object({
		kind: string(),
		value: unknown().optional()
	}), ({ kind, value }) => kind === "text" && typeof value == "string" && value ? [{
		type: "text",
		text: value
	}] : []),
	"call.requested": on(object({
		callId: id,
		capability: object({
			kind: string(),
			name: string()
		}),
		input: unknown().optional()
	}), ({ callId, capability: { kind, name }, input }) => kind === "control" ? [] : [{
		type: "call",
		id: callId,
		name,
		input,
		agent: kind === "agent"
	}]),
	"call.settled": on(object({
		callId: id,
		outcome: string()
	}), (data) => result(data.callId, data.outcome)),
	"interaction.opened": on(object({
		interactionId: id,
		subject: object({ callId: id.optional() }),
		request: object({
			kind: string(),
			prompt: string(),
			options
		}),
		origin: object({ call: object({
			callId: id,
			name: string(),
			input: unknown().optional()
		}).optional() }).optional()
	}), ({ interactionId, subject, request, origin }) => [{
		type: "request",
		request: {
			id: interactionId,
			idKey: "interactionId",
			approval: request.kind === "approval",
			prompt: request.prompt,
			callId: origin?.call?.callId ?? subject.callId,
			call: origin?.call,
			options: request.options.map((option) => option.id)
		}
	}]),
	"turn.paused": on(object({ awaiting: array(object({ interactionId: id.optional() })) }), (data) => [{
		type: "idle",
		on: data.awaiting.flatMap((each) => each.interactionId ?? [])
	}]),
	"turn.settled": on(object({
		outcome: string(),
		error
	}), (data) => [...data.outcome === "completed" ? [] : [failure(data.error?.message ?? `the turn ended as ${data.outcome}`)], { type: "idle" }]),
	"session.ended": on(object({
		outcome: string(),
		error
	}), (data) => [...data.outcome === "completed" ? [] : [failure(data.error?.message ?? "the session failed")], { type: "idle" }]),
	"delivery.settled": on(object({
		deliveryId: id,
		outcome: string(),
		reason: string().optional()
	}), (data) => [
		"refused",
		"failed",
		"ignored"
	].includes(data.outcome) ? [{
		type: "undelivered",
		deliveryId: data.deliveryId,
		message: data.reason ?? `the message was ${data.outcome}`
	}] : [])
}, envelope = object({
	type: string(),
	data: unknown().optional()
}), record = object({
	...envelope.partial().shape,
	$eve: string().optional(),
	facts: array(envelope).optional()
});
function decode(table, { type = "", data }) {
	let parsed = Object.hasOwn(table, type) ? table[type]?.safeParse(data) : void 0;
	if (parsed?.success === !1) throw Error(`eve sent a "${type}" event in a form that worldgate cannot read`);
	return parsed?.data ?? [];
}
function readEvent(event) {
	return attempt(() => decode({
		...events,
		...facts
	}, event)) ?? [];
}
function readLine(line) {
	if (!line.trim()) return;
	let parsed;
	try {
		parsed = record.parse(JSON.parse(line));
	} catch {
		throw Error(`the session's stream holds a line that is not an eve event: ${excerpt(line, 120)}`);
	}
	if (!parsed.$eve) return parsed.facts ? parsed.facts.flatMap((fact) => decode(facts, fact)) : decode(events, parsed);
}
export { readLine as n, readEvent as t };
