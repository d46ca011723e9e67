// The migration check: what the change's migration does to the base's data, and to the base's statements.
import type { Build } from "../../../model/app.ts";
import { Excuse, messageOf } from "../../../model/errors.ts";
import type { Judgement } from "../../../model/stack.ts";
import { count, few, withDetail } from "../../../model/words.ts";
import type { Database } from "../../services/postgres/database.ts";
import { watchLocks } from "../../services/postgres/inspect/locks.ts";
import { type Difference, differences } from "../../services/postgres/inspect/schema.ts";
import type { Copy } from "../../services/postgres/instance.ts";
import { MOST_SUITES } from "../../services/postgres/recording/recorder.ts";
import type { Recording } from "../../services/postgres/recording/recording.ts";
import { momentsOf } from "../../services/postgres/replay/moments.ts";
import { Player } from "../../services/postgres/replay/player.ts";
import { isAboutData, segmentsOf } from "../../services/postgres/replay/script.ts";
import { SideBySide } from "../../services/postgres/replay/side-by-side.ts";
import type { Step, Transaction } from "../../services/postgres/replay/transactions.ts";
import { bookkeeping, tablesDeletedFrom, tablesWritten, wordsIn } from "../../services/postgres/sql/kinds.ts";
import { withoutLayout } from "../../services/postgres/sql/text.ts";
import { type Circumstances, lossesBetween } from "./data-loss.ts";
import { rowDrift, schemaDrift } from "./drift.ts";
import { type Finding, judge, type Question, questions } from "./findings.ts";
import { frozenRows } from "./frozen-rows.ts";
import { replay } from "./old-code.ts";
import type { Options } from "./options.ts";
import { type Attempt, type BaseData, ownWork, type State, type Trial } from "./trial.ts";
import { admissionFinding, breakFinding, causeOf, lockFindings, untestedDrops } from "./wording.ts";

export interface Subject extends Pick<Options, "suite" | "oldCode" | "locks"> {
  /** The base's. */
  readonly recording: Recording;
  readonly head: Build;
  /** Called only if the recording cannot make the base's data. */
  base(): Promise<Build>;
}

export const unchanged = (): Excuse =>
  new Excuse("migration", "This change's migrations do what the base branch's did.");

const stepsOf = (transactions: readonly Transaction[]): Step[] => transactions.flatMap(({ steps }) => steps);

function failureOf({ error, statement, log }: NonNullable<Attempt["failure"]>, rows: string): Finding {
  const detail = [
    `It ran on ${rows}.`,
    "Fill or mend the rows that exist in the same migration, before the step that needs it.",
  ];
  const text = `This change's migration fails on the base branch's data: ${error.replace(/\.$/, "")}.`;
  return {
    question: "rows",
    level: "fail",
    text,
    statement,
    detail: withDetail(detail.join("\n"), statement ? undefined : log),
  };
}

const shapesOf = (steps: readonly Step[]): string[] => [
  ...new Set(steps.filter(isAboutData).map(({ shape }) => shape)),
];

const NO_LIST =
  '"app.migrate" does not learn from the database which migrations it has applied, so it cannot be tried on a deployed one. ' +
  "Use a tool that keeps that list in the database, or remove this suite.";
const KEEPS_NO_LIST: Judgement = { outcome: "empty", reason: NO_LIST, cases: [], highlights: [NO_LIST] };

/** A migration that repeats a statement of the base's is to blame only if the base's own would not repeat it too. */
async function failsInBaseToo(trial: Trial, subject: Subject, data: BaseData, statement = ""): Promise<boolean> {
  if (!subject.recording.migration.some(({ text }) => withoutLayout(text) === withoutLayout(statement))) return false;
  await trial.postgres.restore(data.seeded);
  return (await trial.migrate(await subject.base())).failure !== undefined;
}

function usageIn(shapes: readonly string[]): Circumstances["isUsed"] {
  const statements = shapes.map(wordsIn);
  return (table, column = table) => statements.some((words) => words.has(table) && words.has(column));
}

async function locksOf(
  trial: Trial,
  data: BaseData,
  { transactions }: Attempt,
  isRoutine: (step: Step) => boolean,
  level: Finding["level"],
): Promise<Finding[]> {
  await trial.postgres.restore(data.seeded);
  const { signal } = trial.stack.ctx;
  const player = new Player(trial.postgres.database, signal);
  try {
    const admitted = [];
    for (const each of transactions) admitted.push(await trial.admitted(each));
    return lockFindings(await watchLocks(player, admitted, isRoutine), level);
  } catch (error) {
    signal.throwIfAborted();
    return [
      {
        question: "locks",
        level: "unproved",
        text: `The migration's locks could not be watched: ${messageOf(error)}.`,
      },
    ];
  } finally {
    await player.disconnect();
  }
}

const constraintsIn = (changes: readonly Difference[]): Set<string> =>
  new Set(changes.flatMap(({ to }) => (to?.kind === "constraint" || to?.kind === "index" ? to.name : [])));

/** It throws an `Excuse` when the migration turns out to do nothing new. */
export async function check(trial: Trial, subject: Subject): Promise<Judgement> {
  const { recording, head } = subject;
  const { postgres } = trial;
  const { signal, log, redact } = trial.stack.ctx;

  log("try the migration on the base's data");
  const data = await trial.makeBase(recording, subject.base);
  const before = await trial.state();
  const upgrade = await trial.migrate(head);
  if (upgrade.failure) {
    if (await failsInBaseToo(trial, subject, data, upgrade.failure.statement)) return KEEPS_NO_LIST;
    const text = "Nothing more could be checked, as the migration failed.";
    const rest = (Object.keys(questions) as Question[]).map(
      (question): Finding => ({ question, level: "unproved", text }),
    );
    const { cases, ...judged } = judge(
      [failureOf(upgrade.failure, "the base branch's database, before any test"), ...rest],
      undefined,
      redact,
    );
    return { ...judged, cases: cases.filter(({ status }) => status === "failed") };
  }
  const [after, upgraded] = [await trial.state(), await postgres.keep()];
  const fresh = await trial.anew(head);
  if (!upgrade.transactions.length && after.schema.size && !fresh.schema.size) return KEEPS_NO_LIST;
  const segments = segmentsOf(recording, subject.suite);
  const unseeded: Copy =
    segments.every(({ seeded }) => seeded) || data.seeded === data.migrated ? upgraded : await postgres.keep();

  // A script that is safe to repeat sends the same statements in every deploy.
  const ofBase = new Set(stepsOf(ownWork(recording.migration)).map(({ text }) => withoutLayout(text)));
  const isKnown = ({ text }: Step): boolean => ofBase.has(withoutLayout(text));
  const steps = stepsOf(upgrade.transactions);
  const changes = differences(before.schema, after.schema);
  const named = new Set(steps.flatMap(({ shape }) => [...wordsIn(shape)]));
  const drift = [
    ...schemaDrift(after.schema, fresh.schema),
    ...(await rowDrift(
      { migrated: data.migratedContents, upgraded: after.contents, fresh: fresh.contents },
      (table) => named.has(table),
      async (version) => (await trial.anew(version === "head" ? head : await subject.base())).contents,
    )),
  ];
  const rowCounts = ({ contents }: State): string =>
    contents
      .map(({ name, rows }) => `${name} ${rows}`)
      .sort()
      .join();
  const isNews = (step: Step): boolean =>
    (step.kind !== "query" || isAboutData(step)) &&
    !isKnown(step) &&
    ![...wordsIn(step.shape)].some((word) => bookkeeping.test(word));
  if (!changes.length && !drift.length && rowCounts(before) === rowCounts(after) && !steps.some(isNews))
    throw unchanged();

  log("play the base's statements on both schemas");
  const tables = before.contents.map(({ bare }) => bare).filter((table) => !bookkeeping.test(table));
  const changed = new Set([
    ...changes.flatMap(({ from, to }) => (from ?? to)?.table ?? []),
    ...steps.filter(isNews).flatMap(({ shape }) => [...tablesWritten(shape), ...tablesDeletedFrom(shape)]),
  ]);
  // A function, a type or a DO block may concern any table.
  const isOpaque =
    changes.some(({ from }) => from && !from.table) ||
    steps.some((each) => /^(do|call)\b/.test(each.shape) && isNews(each));
  const concerned = tables.filter((table) => changed.has(table) || named.has(table));
  const moments = momentsOf(segments, new Set(isOpaque && !concerned.length ? tables : concerned));
  const comparison = new SideBySide(constraintsIn(changes));
  const kept = await replay(comparison, {
    segments,
    moments,
    old: data,
    upgraded: { seeded: upgraded, migrated: unseeded },
    ids: data.ids,
    signal,
  });

  const ofApp = shapesOf(
    segments.flatMap(({ transactions }) => stepsOf(transactions)).filter(({ session }) => session.ofApp),
  );
  const isUsed = usageIn(ofApp);
  const losses = (from: State, to: State, { transactions }: Attempt): Finding[] =>
    lossesBetween(from.contents, to.contents, {
      migrated: data.migratedContents,
      isUsed,
      statements: shapesOf(stepsOf(transactions)),
    });
  const frozen = ({ url }: Database, state: State): Promise<Finding[]> =>
    frozenRows(url, changes, state.contents, ofApp, subject.oldCode);
  const findings = [...losses(before, after, upgrade), ...(await frozen(upgraded.template, after)), ...drift];
  const filled = new Set(before.contents.flatMap(({ bare, rows }) => (rows ? bare : [])));
  for (const { moment, copy } of kept) {
    await postgres.restore(copy);
    const then = await trial.state();
    for (const { bare, rows } of then.contents) if (rows) filled.add(bare);
    const attempt = await trial.migrate(head);
    if (attempt.failure) {
      findings.push(failureOf(attempt.failure, `rows that were written by ${causeOf(moment.cause)}`));
      findings.push({
        question: "data",
        level: "unproved",
        text: "Lost data could not be looked for in the rows on which the migration failed.",
      });
      break;
    }
    const now = await trial.state();
    findings.push(
      ...losses(then, now, attempt),
      ...(await frozen(postgres.database, now)),
      ...schemaDrift(now.schema, fresh.schema),
    );
  }

  const breaks = [...comparison.breaks.values()];
  const isRoutine = (step: Step): boolean => isKnown(step) && /\b(if (not )?exists|or replace)\b/i.test(step.text);
  findings.push(
    ...breaks.map((each) => breakFinding(each, subject.oldCode)),
    ...(await locksOf(trial, data, upgrade, isRoutine, subject.locks)),
    ...untestedDrops(changes, isUsed),
    ...[...comparison.admitted.values()].map(admissionFinding),
  );

  const existing = tables.filter((table) => changed.has(table));
  const empty = existing.filter((table) => !filled.has(table));
  const hasRows = !empty.length || empty.length < existing.length;
  if (empty.length) {
    const text = `This change's migration changes ${few(empty, 10)}, which had no rows, so nothing shows that it works on existing data. Add rows in "app.seed" or in a test.`;
    for (const question of ["rows", "data"] as const)
      findings.push({ question, level: hasRows ? "note" : "unproved", text });
  }
  if (recording.leftOut) {
    const text = `The base branch's tests sent more than ${MOST_SUITES >> 20} MiB of SQL, so the check took a sample, and left out ${count(recording.leftOut, "statement")}.`;
    findings.push({ question: "data", level: "note", text });
  }
  const judged = comparison.judged.size;
  if (!judged) {
    const whose = subject.suite ? `The base branch's suite ${subject.suite}` : "The base branch's tests";
    const text = `${whose} caused no statement that reads or writes a table, so nothing shows that its code works on the new schema.`;
    return judge([...findings, { question: "oldCode", level: "unproved", text }], undefined, redact);
  }
  const migration = hasRows
    ? "This change's migration runs on the base branch's data"
    : "This change's migration met no rows";
  const oldCode = breaks.some(({ step }) => step.session.ofApp)
    ? "but the base branch's code fails on the new schema, so the deploy needs downtime"
    : `and the base branch's code works on the new schema, as far as ${count(judged, "distinct statement")} can show`;
  return judge(findings, `${migration}, ${oldCode}.`, redact);
}
