// The findings about a failed migration, the old code and locks, each with the usual way out.
import { few, withDetail } from "../../../model/words.ts";
import type { Blocking } from "../../services/postgres/inspect/locks.ts";
import type { SchemaChange } from "../../services/postgres/inspect/schema.ts";
import type { Statement } from "../../services/postgres/recording/recording.ts";
import type { Break } from "../../services/postgres/replay/side-by-side.ts";
import type { MigrationFinding } from "./findings.ts";
import type { Attempt } from "./trial.ts";

const IN_TWO_STEPS = "Release code that works on both schemas first, and migrate in a later release.";

/** By PostgreSQL's error code. */
const mends: readonly (readonly [RegExp, string])[] = [
  [
    /^(42703|42P01|3F000)$/,
    "Add the new name first and keep the old one. Drop it in a later release, once no running code uses it.",
  ],
  [/^23502$/, "Give the column a default, or make it required in a later release, once all running code sets it."],
  [/^23/, "Release code that obeys the constraint first, and add the constraint in a later release."],
  [/^(42P10|42704)$/, "Keep the old constraint or index until no running code relies on it."],
  [
    /^(42883|42804|22)/,
    "Add a column of the new type beside the old one, move the code over, and drop the old one in a later release.",
  ],
  [
    /^0A000$/,
    "A connection that prepared it before the migration will fail. Name the columns instead of *, in an earlier release.",
  ],
];

export function causeOf({ suite, test }: Statement): string {
  if (!suite) return "the app, outside any suite";
  return test ? `the test "${test}" of the suite ${suite}` : `the suite ${suite}`;
}

export function failureFinding(
  { error, statement, log }: NonNullable<Attempt["failure"]>,
  rows: string,
): MigrationFinding {
  const text = `This change's migration fails on the base branch's data: ${error.replace(/\.$/, "")}.`;
  const mend = `It ran on ${rows}.\nFill or mend the rows that exist in the same migration, before the step that needs it.`;
  return { question: "rows", level: "fail", text, statement, detail: withDetail(mend, statement ? undefined : log) };
}

export function breakFinding({ step, error }: Break, level: MigrationFinding["level"]): MigrationFinding {
  const [statement, cause] = [step.text, `Caused by ${causeOf(step)}.`];
  if (!step.session.ofApp) {
    const text = `A statement that the base branch's tests send themselves fails after this change's migration: ${error.message}.`;
    return { question: "oldCode", level: "note", text, statement, detail: `${cause} No deploy runs that code.` };
  }
  const mend = mends.find(([code]) => code.test(error.code))?.[1] ?? IN_TWO_STEPS;
  const text = `The base branch's code fails after this change's migration: ${error.message}.`;
  return { question: "oldCode", level, text, statement, detail: `${cause}\n${mend}` };
}

export function admissionFinding({ step, error }: Break): MigrationFinding {
  const text = `After this change's migration, the database takes a write that ${error.constraint} used to refuse.`;
  const detail = `Caused by ${causeOf(step)}. The base branch's code may rely on that refusal.`;
  return { question: "data", level: "note", text, statement: step.text, detail };
}

type LockWords = (tables: string, blocks: string) => [text: string, mend: string];

const lockWords: Readonly<Record<Blocking["kind"], LockWords>> = {
  rewrite: (tables) => [
    `rewrites ${tables}, which blocks reads and writes until every row is copied`,
    "Add a new column, fill it in batches, and drop the old one in a later release.",
  ],
  scan: (tables, blocks) => [
    `scans ${tables} while it blocks ${blocks}`,
    "Build indexes CONCURRENTLY, add constraints as NOT VALID, and validate them or fill columns in a later transaction.",
  ],
  "no-timeout": (tables, blocks) => [
    `locks ${tables} with no timeout, so behind a long transaction ${blocks} would wait too`,
    "Set lock_timeout first, as in SET lock_timeout = '5s'.",
  ],
};

/** One for each kind, with its first statement. */
export function lockFindings(all: readonly Blocking[], level: MigrationFinding["level"]): MigrationFinding[] {
  return Object.entries(lockWords).flatMap(([kind, words]) => {
    const own = all.filter((each) => each.kind === kind);
    const names = own.map(({ table }) => `"${table}"`);
    const tables = `the table${own.length > 1 ? "s" : ""} ${few(names, 8)}`;
    const [text, detail] = words(tables, own.some(({ blocks }) => blocks === "writes") ? "writes" : "reads and writes");
    const finding = { question: "locks", level, text: `This change's migration ${text}.`, detail } as const;
    return own[0] ? { ...finding, statement: own[0].statement } : [];
  });
}

/** For what the migration drops and no statement names. */
export function untestedDrops(
  changes: readonly SchemaChange[],
  isUsed: (table: string, column?: string) => boolean,
): MigrationFinding[] {
  const gone = changes.flatMap(({ label, from, to }) => (from && !to ? { ...from, label } : []));
  const tables = gone.filter(({ kind }) => kind === "table");
  const columns = gone.filter(({ kind, table }) => kind === "column" && !tables.some((each) => each.table === table));
  const labels = [
    ...tables.filter(({ table }) => !isUsed(table)),
    ...columns.filter(({ table, name }) => !isUsed(table, name)),
  ].map(({ label }) => label);
  const text = `This change's migration drops ${few(labels, 10)}, which no test used, so nothing shows that the running code can do without.`;
  return labels.length ? [{ question: "data", level: "note", text }] : [];
}
