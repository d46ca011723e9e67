// Sorts statements into transactions, so that one connection can send what many did, and never wait for itself.
import type { Session, Statement } from "../recording/recording.ts";
import { kindOf, type SqlKind } from "../sql/kinds.ts";
import { shapeOf, statementsIn } from "../sql/text.ts";

/** One statement, of a text that may have held several. */
export interface SqlStep extends Statement {
  readonly shape: string;
  readonly kind: SqlKind;
}

export interface Transaction {
  readonly session: Session;
  /** Without BEGIN and its end. */
  readonly steps: readonly SqlStep[];
  /** Absent for a statement that stood by itself. */
  readonly end?: "commit" | "rollback" | undefined;
}

export const stepsOf = (transactions: readonly Transaction[]): SqlStep[] => transactions.flatMap(({ steps }) => steps);

type Piece = Pick<SqlStep, "text" | "shape" | "kind">;

function pieceOf(text: string): Piece {
  const shape = shapeOf(text);
  return { text, shape, kind: /^do\b/.test(shape) && /\btruncate\b/i.test(text) ? "cleanup" : kindOf(shape) };
}

/** The name that a PREPARE or a DEALLOCATE gives. */
const preparedName = (shape: string): string | undefined =>
  /^(?:prepare|deallocate(?: prepare)?) (?!all$)"?([\w$]+)/.exec(shape)?.[1];

/** In the order in which they ended. */
export function transactionsOf(statements: readonly Statement[]): Transaction[] {
  const read = new Map<string, Piece[]>();
  const done: Transaction[] = [];
  const open = new Map<Session, SqlStep[]>();
  const prepared = new Set<string>();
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
    const parts = read.get(statement.text) ?? statementsIn(statement.text).map(pieceOf);
    read.set(statement.text, parts);
    // The statements of one text are one transaction.
    let implicit = parts.length > 1 && !open.has(session) && !alone;
    for (const part of parts) {
      const { kind } = part;
      if (kind === "commit" || kind === "rollback") close(session, failed ? "rollback" : kind);
      else if (!alone && (kind === "begin" || implicit) && !open.has(session)) open.set(session, []);
      if (kind === "begin") implicit = false;
      if (kind === "begin" || kind === "commit" || kind === "rollback") continue;
      // Rails, PDO and psycopg prepare by the protocol and deallocate by SQL. A replay has no such statement to drop.
      const name = preparedName(part.shape);
      if (name && part.shape.startsWith("prepare")) prepared.add(name);
      if (name && !prepared.has(name)) continue;
      const step = { ...statement, ...part };
      if (!open.get(session)?.push(step)) done.push({ session, steps: [step] });
    }
    if (implicit) close(session, failed ? "rollback" : "commit");
  }
  closeAll();
  return done;
}
