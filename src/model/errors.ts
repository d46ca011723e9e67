import type { ExcuseKind } from "./outcome.ts";

/** A mistake in flags or files. It is shown without a stack and exits 2; the message names the place and the mend. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

/** Ends a leg, or one suite of it, with an outcome. The first line is the reason; the rest is detail, such as a log. */
export class Halt extends Error {
  override readonly name = "Halt";
  readonly outcome: "unavailable" | "broken" | "failed" | "empty" | "excused";

  constructor(outcome: Halt["outcome"], message: string) {
    super(message);
    this.outcome = outcome;
  }
}

/** The reason of a leg that a signal stopped. Such a run leaves no record. */
export const INTERRUPTED = "the run was interrupted";

export class Excuse extends Halt {
  readonly kind: ExcuseKind;

  constructor(kind: ExcuseKind, message: string) {
    super("excused", message);
    this.kind = kind;
  }
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && !error.message) return error.errors.map(messageOf).join("; ");
  if (!(error instanceof Error)) return String(error);
  // fetch hides the useful part in `cause`.
  const cause = error.cause instanceof Error ? messageOf(error.cause) : "";
  return error.message.includes(cause) ? error.message : `${error.message}: ${cause}`;
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** What `read` gives, or nothing if it throws. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
