// Sorts statements into transactions, so that one connection can send what many did, and never wait for itself.
import type { Session, Statement } from "../recording/recording.ts";
import { type Kind, kindOf } from "../sql/kinds.ts";
import { shapeOf, statementsIn } from "../sql/text.ts";

/** One statement, of a text that may have held several. */
export interface Step extends Statement {
  readonly shape: string;
  readonly kind: Kind;
}

export interface Transaction {
  readonly session: Session;
  /** Without BEGIN and its end. */
  readonly steps: readonly Step[];
  /** Absent for a statement that stood by itself. */
  readonly end?: "commit" | "rollback" | undefined;
}

/** In the order in which they ended. */
export function transactionsOf(statements: readonly Statement[]): Transaction[] {
  const read = new Map<string, Pick<Step, "text" | "shape" | "kind">[]>();
  const partsOf = (whole: string): Pick<Step, "text" | "shape" | "kind">[] => {
    const parts =
      read.get(whole) ??
      statementsIn(whole).map((text) => {
        const shape = shapeOf(text);
        return { text, shape, kind: /^do\b/.test(shape) && /\btruncate\b/i.test(text) ? "cleanup" : kindOf(shape) };
      });
    read.set(whole, parts);
    return parts;
  };
  const done: Transaction[] = [];
  const open = new Map<Session, Step[]>();
  const close = (session: Session, end: Transaction["end"]): void => {
    const steps = open.get(session);
    open.delete(session);
    if (steps?.length) done.push({ session, steps, end });
  };
  const closeAll = (): void => {
    for (const session of open.keys()) close(session, "rollback");
  };
  for (const statement of statements) {
    const { session, alone, failed } = statement;
    if (alone) closeAll();
    const parts = partsOf(statement.text);
    // The statements of one text are one transaction.
    let implicit = parts.length > 1 && !open.has(session) && !alone;
    for (const part of parts) {
      const { kind } = part;
      if (kind === "commit" || kind === "rollback") close(session, failed ? "rollback" : kind);
      else if (!alone && (kind === "begin" || implicit) && !open.has(session)) open.set(session, []);
      if (kind === "begin") implicit = false;
      if (kind === "begin" || kind === "commit" || kind === "rollback") continue;
      const step = { ...statement, ...part };
      if (!open.get(session)?.push(step)) done.push({ session, steps: [step] });
    }
    if (implicit) close(session, failed ? "rollback" : "commit");
  }
  closeAll();
  return done;
}
