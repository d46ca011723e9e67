import { t as formatDuration } from "./model-time.js";
// src/kinds/eve/session/turn.ts
const PATIENCE = 45e3;
async function takeTurn(session, name, signal) {
	let opens = !session.handle, message = opens ? "Hello. I will be back in a moment." : "I am back. Are you still there?", turn = await session.send(message, {
		timeout: PATIENCE,
		signal
	});
	if (turn.status === "answered" || turn.status === "asking") return {
		name,
		status: "passed"
	};
	let what = opens ? "the first message of the session" : "the session's follow-up";
	return {
		name,
		status: "failed",
		message: turn.status === "unanswered" ? `${what} was accepted and never answered (waited ${formatDuration(PATIENCE)})` : `${what} went wrong: ${turn.reason}`
	};
}
export { takeTurn as t };
