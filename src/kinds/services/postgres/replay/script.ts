// Turns the suites' statements into what is worth playing again: no migrator, and nothing beyond the database.
import type { Session, SqlRecording, Statement } from "../recording/recording.ts";
import { namesIn } from "../shared-names.ts";
import { tablesCreated, wordsIn } from "../sql/kinds.ts";
import { type SqlStep, stepsOf, type Transaction, transactionsOf } from "./transactions.ts";

/** What happened in one database, from the time it was made. */
export interface Segment {
  /** False where a suite made the database itself, or emptied and migrated it. */
  readonly seeded: boolean;
  readonly transactions: Transaction[];
}

/** Each costs two copies of the database. Past this many, one must bring a statement of a new shape. */
const FREE_SEGMENTS = 8;

/** A suite that made no server send anything must run the app in its own process, so its statements are the app's. */
function withAppInProcess(statements: readonly Statement[]): Statement[] {
  const anyway = new Set(statements.flatMap(({ suite, text }) => (suite ? [] : text)));
  const served = new Set(
    statements.flatMap(({ suite, session, text }) => (session.ofApp && !anyway.has(text) && suite) || []),
  );
  const sessions = new Map<Session, Session>();
  return statements.map((each) => {
    if (each.session.ofApp || !each.suite || served.has(each.suite)) return each;
    const session = sessions.get(each.session) ?? { ...each.session, ofApp: true };
    sessions.set(each.session, session);
    return { ...each, session };
  });
}

/** `suite` picks one suite's statements, beside those of the app's start. */
export function segmentsOf({ migration, suites }: SqlRecording, suite: string | undefined): Segment[] {
  const ofMigration = new Set(stepsOf(transactionsOf(migration)).map(({ shape }) => shape));
  const tables = [...ofMigration].flatMap(tablesCreated);
  const all = transactionsOf(withAppInProcess(suites).filter((each) => !suite || (each.suite ?? suite) === suite));
  const migrators = new Set<Session>(
    all.filter(({ steps }) => steps.some(({ kind }) => kind === "definition")).map(({ session }) => session),
  );
  const isPlayed = ({ kind, shape, session }: SqlStep): boolean => {
    if (kind === "definition" || kind === "outside") return false;
    const isMigrators = migrators.has(session) && ofMigration.has(shape);
    return !isMigrators || kind === "setting" || kind === "undo" || /^(savepoint|release)\b/.test(shape);
  };
  const wipes = ({ shape, failed }: SqlStep): boolean =>
    !failed &&
    (/^drop (owned|schema)\b/.test(shape) ||
      (/^drop table\b/.test(shape) && tables.some((each) => wordsIn(shape).has(each))));

  const segments: Segment[] = [];
  const current = new Map<string, Segment>();
  const begin = (database: string, seeded: boolean): Segment => {
    const segment = { seeded, transactions: [] };
    segments.push(segment);
    current.set(database, segment);
    return segment;
  };
  for (const transaction of all) {
    const { session, end } = transaction;
    for (const step of transaction.steps) {
      if (step.kind === "outside" && !step.failed) for (const { name } of namesIn(step.text)) current.delete(name);
      else if (end !== "rollback" && wipes(step)) begin(session.database, false);
    }
    const steps = transaction.steps.filter(isPlayed);
    const segment = current.get(session.database) ?? begin(session.database, session.own);
    if (steps.length) segment.transactions.push({ ...transaction, steps });
  }

  const seen = new Set<string>();
  let kept = 0;
  return segments.filter(({ transactions }) => {
    const known = seen.size;
    const steps = stepsOf(transactions).filter(isAboutData);
    for (const { shape } of steps) seen.add(shape);
    return steps.length > 0 && (kept++ < FREE_SEGMENTS || seen.size > known);
  });
}

/** Whether it is a query that could depend on the app's schema, unlike `SELECT 1`. */
export function isAboutData({ kind, shape }: SqlStep): boolean {
  const readsCatalog = /\bfrom \(?"?(pg_\w+|information_schema)\b/.test(shape);
  const isBare =
    /^(savepoint|release|show|set)\b|^select (\?|\$\d|(pg_catalog\.)?(now|version|current_\w+|pg_\w+)\b)(?!.*\bfrom\b)/.test(
      shape,
    );
  return kind === "query" && !readsCatalog && !isBare;
}
