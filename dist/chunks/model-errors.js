// src/model/errors.ts
var UsageError = class extends Error {
	name = "UsageError";
}, Halt = class extends Error {
	name = "Halt";
	outcome;
	constructor(outcome, message) {
		super(message), this.outcome = outcome;
	}
};
const INTERRUPTED = "the run was interrupted";
var Excuse = class extends Halt {
	kind;
	constructor(kind, message) {
		super("excused", message), this.kind = kind;
	}
};
function messageOf(error) {
	if (error instanceof AggregateError && !error.message) return error.errors.map(messageOf).join("; ");
	if (!(error instanceof Error)) return String(error);
	let cause = error.cause instanceof Error ? messageOf(error.cause) : "";
	return error.message.includes(cause) ? error.message : `${error.message}: ${cause}`;
}
function codeOf(error) {
	return error instanceof Error && "code" in error ? String(error.code) : void 0;
}
function attempt(read) {
	try {
		return read();
	} catch {}
}
export { attempt as a, UsageError as i, Halt as n, codeOf as o, INTERRUPTED as r, messageOf as s, Excuse as t };
