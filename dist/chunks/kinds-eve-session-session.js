import { t as sleep } from "./host-process-wait.js";
import { _ as object, p as literal, u as int, x as string } from "./zod-v4-classic-schemas.js";
import { s as messageOf } from "./model-errors.js";
import { t as formatDuration } from "./model-time.js";
import { t as excerpt } from "./kinds-suites-excerpt.js";
import { n as readLine } from "./kinds-eve-session-events.js";
// src/kinds/eve/session/session.ts
function eveEndpoint(url, headers, env) {
	let token = env.EVE_EVAL_AUTH_TOKEN || env.EVE_EVAL_OIDC_TOKEN;
	return {
		url,
		headers: {
			...token && { authorization: `Bearer ${token}` },
			...headers
		}
	};
}
object({
	version: literal(1),
	sessionId: string(),
	cursor: int().min(0),
	token: string().optional()
});
function decision(request, approve) {
	let no = request.options.find((option) => option !== "approve") ?? "deny";
	return {
		request,
		value: { optionId: approve ? "approve" : no }
	};
}
const receipt = object({
	sessionId: string().optional(),
	continuationToken: string().optional(),
	deliveryId: string().optional()
});
var EveSession = class {
	#endpoint;
	#handle;
	#lastEnd;
	constructor(endpoint, saved) {
		this.#endpoint = endpoint, this.#handle = saved && { ...saved };
	}
	get handle() {
		return this.#handle && { ...this.#handle };
	}
	send(message, wait) {
		return this.#turn({ message }, wait);
	}
	answer(answers, wait) {
		let key = answers[0]?.request.idKey === "interactionId" ? "answers" : "inputResponses";
		return this.#turn({ [key]: answers.map(({ request, value }) => ({
			[request.idKey]: request.id,
			...value
		})) }, wait);
	}
	async cancel() {
		if (!this.#handle) return;
		let path = `/${encodeURIComponent(this.#handle.sessionId)}/cancel`;
		await this.#fetch(path, AbortSignal.timeout(5e3), {}).then((response) => response.body?.cancel()).catch(() => void 0);
	}
	async #turn(body, wait) {
		let deadline = AbortSignal.timeout(wait.timeout), signal = AbortSignal.any([wait.signal, deadline]), accepted = !1;
		try {
			let [at, deliveryId] = await this.#post(body, signal);
			return accepted = !0, await this.#read(at, deliveryId, {
				...wait,
				signal
			});
		} catch (error) {
			if (wait.signal.throwIfAborted(), !deadline.aborted) return {
				status: accepted ? "failed" : "refused",
				reason: messageOf(error)
			};
			let time = formatDuration(wait.timeout);
			return accepted ? {
				status: "unanswered",
				reason: `eve accepted the message and did not answer it within ${time}`
			} : {
				status: "refused",
				reason: `eve did not take the message within ${time}`
			};
		}
	}
	#fetch(path, signal, body) {
		let headers = new Headers(this.#endpoint.headers);
		return body && headers.set("content-type", "application/json"), fetch(`${this.#endpoint.url.replace(/\/+$/, "")}/eve/v1/session${path}`, {
			method: body ? "POST" : "GET",
			body: body && JSON.stringify(body),
			headers,
			redirect: "manual",
			signal
		});
	}
	async #post(body, signal) {
		let known = this.#handle, token = known?.token;
		for (;;) {
			let path = known ? `/${encodeURIComponent(known.sessionId)}` : "", response = await this.#fetch(path, signal, {
				...body,
				continuationToken: token
			}), text = await response.text();
			if (response.ok) {
				let got = text.startsWith("{") ? receipt.parse(JSON.parse(text)) : {};
				if (!got.sessionId) throw Error(`the answer is not eve's: ${describe(response, text)}`);
				if (known && got.sessionId !== known.sessionId) throw Error("eve began a new session in place of the one that the message was for");
				return this.#handle = known ?? {
					version: 1,
					sessionId: got.sessionId,
					cursor: 0,
					token: got.continuationToken
				}, [this.#handle, got.deliveryId];
			}
			if (response.status === 400 && token && text.includes("continuationToken")) token = void 0;
			else if (response.status === 409 && text.includes("session_not_ready")) await sleep(250, signal);
			else throw Error(`eve refused the message: ${describe(response, text)}`);
		}
	}
	async #read(at, deliveryId, wait) {
		let texts = [], requests = [], reason;
		for await (let line of this.#lines(at, wait.signal)) {
			let events = readLine(line);
			if (!events || (at.cursor++, line === this.#lastEnd)) continue;
			let over = !1;
			for (let event of events) wait.onEvent?.(event), event.type === "text" && texts.push(event.text), event.type === "request" && requests.push(event.request), event.type === "failure" && (reason ??= event.message), event.type === "undelivered" && event.deliveryId === deliveryId && (reason ??= event.message, over = !0), event.type === "idle" && (at.token = event.token ?? at.token, over ||= event.on?.some((id) => requests.some((request) => request.id === id)) ?? !0);
			if (over) {
				this.#lastEnd = line;
				break;
			}
		}
		if (reason !== void 0) return {
			status: "failed",
			reason: `the turn failed: ${reason}`
		};
		let reply = texts.join("\n");
		return requests.length ? {
			status: "asking",
			reply,
			requests
		} : {
			status: "answered",
			reply
		};
	}
	async *#lines(at, signal) {
		for (;;) {
			let path = `/${encodeURIComponent(at.sessionId)}/stream?startIndex=${at.cursor}`, response = await this.#fetch(path, signal).catch(() => void 0);
			if (response?.ok && response.body) {
				let rest = "";
				try {
					for await (let chunk of response.body.pipeThrough(new TextDecoderStream())) {
						let lines = (rest + chunk).split("\n");
						rest = lines.pop() ?? "", yield* lines;
					}
				} catch {}
			} else if (response) {
				let text = await response.text();
				if (!(response.status >= 500 || [
					404,
					425,
					429
				].includes(response.status) || /not_ready/.test(text))) throw Error(`eve refused to stream the session: ${describe(response, text)}`);
			}
			await sleep(100, signal);
		}
	}
};
function describe(response, body) {
	let advice = response.status === 401 ? " Set EVE_EVAL_AUTH_TOKEN to a credential that the agent accepts." : "";
	return `${response.status} ${excerpt(body, 300)}${advice}`;
}
export { decision as n, eveEndpoint as r, EveSession as t };
