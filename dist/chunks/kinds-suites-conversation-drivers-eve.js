import { n as Halt } from "./model-errors.js";
import { n as decision, r as eveEndpoint, t as EveSession } from "./kinds-eve-session-session.js";
import { c as ran, i as is, n as argument, o as newCall, r as endsWithPath, s as pathsOf, t as acts } from "./kinds-suites-conversation-calls.js";
var EveAgent = class {
	#conversation;
	#session;
	#calls = new Map();
	#questions = [];
	#working = !1;
	constructor(conversation, session) {
		this.#conversation = conversation, this.#session = session;
	}
	async play({ text = "" }, signal) {
		let wait = {
			timeout: 864e5,
			signal,
			onEvent: (event) => this.#record(event)
		}, answers = this.#questions.map((request) => {
			let optionId = request.options.find((option) => option === text.trim());
			return {
				request,
				value: optionId ? { optionId } : { text }
			};
		});
		this.#questions = [], this.#working = !0;
		let turn = await (answers.length ? this.#session.answer(answers, wait) : this.#session.send(text, wait));
		for (; turn.status === "asking";) {
			this.#questions = turn.requests.filter((request) => !request.approval);
			let decisions = turn.requests.filter((request) => request.approval).map((request) => this.#decide(request));
			if (!decisions.length) break;
			turn = await this.#session.answer(decisions, wait);
		}
		if (this.#working = !1, "reason" in turn) throw Error(turn.reason);
	}
	#decide(request) {
		let call = this.#calls.get(request.callId ?? "") ?? (request.call && newCall(request.call.name, request.call.input)), text = [request.prompt, JSON.stringify(call?.input)].filter(Boolean).join(" ");
		return decision(request, this.#conversation.approve(text, call));
	}
	#record(event) {
		let { timeline } = this.#conversation;
		if (event.type === "text" && timeline.add({
			type: "agent",
			text: event.text
		}), event.type === "request" && !event.request.approval && timeline.add({
			type: "agent",
			text: event.request.prompt
		}), event.type === "call" && !this.#calls.has(event.id) && this.#calls.set(event.id, timeline.add(newCall(event.name, event.input, event.agent ? ["task"] : []))), event.type === "result") {
			let call = this.#calls.get(event.id);
			call && (call.status = event.status);
		}
	}
	file(path) {
		for (let call of this.#conversation.timeline.calls().filter(acts).filter(ran).reverse()) {
			let here = pathsOf(call).some((each) => endsWithPath(each, path));
			if (is(call, "write", "edit") && (call.status === "failed" || pathsOf(call).length && !here)) continue;
			let content = is(call, "write") && here && call.status === "completed" ? argument(call, "content") : void 0;
			if (content !== void 0) return content;
			throw Error(`${call.name} may have changed it, and of eve's sandbox only whole writes can be seen`);
		}
	}
	stderr() {
		return "";
	}
	async close() {
		this.#working && await this.#session.cancel(), this.#working = !1;
	}
};
function create() {
	return {
		local: !1,
		open(conversation, { url, headers }) {
			if (!url) {
				let advice = `Set "driver" to "acp" or "terminal", or add "app.start", in ${conversation.ctx.fixture.file}.`;
				throw new Halt("broken", `The eve driver talks to the fixture's server, and it has none. ${advice}`);
			}
			return new EveAgent(conversation, new EveSession(eveEndpoint(url, headers, conversation.ctx.env)));
		}
	};
}
export { create };
