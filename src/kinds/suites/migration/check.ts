// The migration check: what the change's migration does to the base's data, and to the base's statements.
import { isDeepStrictEqual } from "node:util";
import type { Build } from "../../../model/app.ts";
import { Excuse, messageOf } from "../../../model/errors.ts";
import type { Judgement } from "../../../model/stack.ts";
import { count, few } from "../../../model/words.ts";
import { watchLocks } from "../../services/postgres/inspect/locks.ts";
import { differences } from "../../services/postgres/inspect/schema.ts";
import { MOST_SUITES } from "../../services/postgres/recording/recorder.ts";
import type { SqlRecording } from "../../services/postgres/recording/recording.ts";
import { momentsOf } from "../../services/postgres/replay/moments.ts";
import { isAboutData, segmentsOf } from "../../services/postgres/replay/script.ts";
import { SideBySide } from "../../services/postgres/replay/side-by-side.ts";
import { type SqlStep, stepsOf } from "../../services/postgres/replay/transactions.ts";
import { bookkeeping, isCall, tablesDeletedFrom, tablesWritten, wordsIn } from "../../services/postgres/sql/kinds.ts";
import { shapesWithin, withoutLayout } from "../../services/postgres/sql/text.ts";
import { lossesBetween } from "./data-loss.ts";
import { figuresOf, rowDrift, schemaDrift } from "./drift.ts";
import { judge, type MigrationFinding, NO_ROWS, unproved } from "./findings.ts";
import { frozenRows } from "./frozen-rows.ts";
import { replay } from "./old-code.ts";
import type { Options } from "./options.ts";
import { type Attempt, type BaseData, ownWork, type State, type TrialDatabase } from "./trial.ts";
import { admissionFinding, breakFinding, causeOf, failureFinding, lockFindings, untestedDrops } from "./wording.ts";

export interface MigrationChange extends Pick<Options, "suite" | "oldCode" | "locks"> {
  /** The base's. */
  readonly recording: SqlRecording;
  readonly head: Build;
  /** Called only if the recording cannot make the base's data. */
  base(): Promise<Build>;
}

export const unchanged = (): Excuse =>
  new Excuse("migration", "This change's migrations do what the base branch's did.");

const NO_LIST =
  '"app.migrate" does not learn from the database which migrations it has applied, so it cannot be tried on a deployed one. ' +
  "Use a tool that keeps that list in the database, or remove this suite.";
const KEEPS_NO_LIST: Judgement = { outcome: "empty", reason: NO_LIST, cases: [], highlights: [NO_LIST] };

const tablesChangedBy = (shape: string): string[] => [...tablesWritten(shape), ...tablesDeletedFrom(shape)];

/** The shapes of the statements that read or write rows. Of those in a DO block, only the writes can be told. */
function shapesOf(steps: readonly SqlStep[]): string[] {
  const shapes = steps
    .filter(isAboutData)
    .flatMap(({ shape, text }) =>
      shape.startsWith("do ") ? shapesWithin(text).filter((each) => tablesChangedBy(each).length) : shape,
    );
  return [...new Set(shapes)];
}

/** A migration that repeats a statement of the base's is to blame only if the base's own would not repeat it too. */
async function failsInBaseToo(
  trial: TrialDatabase,
  change: MigrationChange,
  data: BaseData,
  statement = "",
): Promise<boolean> {
  if (!change.recording.migration.some(({ text }) => withoutLayout(text) === withoutLayout(statement))) return false;
  await trial.postgres.restore(data.seeded);
  return (await trial.migrate(await change.base())).failure !== undefined;
}

/** It throws an `Excuse` when the migration turns out to do nothing new. */
export async function check(trial: TrialDatabase, change: MigrationChange): Promise<Judgement> {
  const { recording, head } = change;
  const { postgres } = trial;
  const { signal, log, redact } = trial.stack.ctx;

  log("try the migration on the base's data");
  const data = await trial.makeBase(recording, change.base);
  const before = await trial.state();
  const upgrade = await trial.migrate(head);
  if (upgrade.failure) {
    if (await failsInBaseToo(trial, change, data, upgrade.failure.statement)) return KEEPS_NO_LIST;
    const failure = failureFinding(upgrade.failure, "the base branch's database, before any test");
    const { cases, ...judged } = judge([failure], undefined, redact);
    const highlights = ["Nothing more could be checked, as the migration failed."];
    return { ...judged, highlights, cases: cases.filter(({ status }) => status === "failed") };
  }
  const [after, seeded] = [await trial.state(), await postgres.keep()];
  const fresh = await trial.anew(head);
  if (!upgrade.transactions.length && after.schema.size && !fresh.schema.size) return KEEPS_NO_LIST;
  const segments = segmentsOf(recording, change.suite);
  const needsUnseeded = data.seeded !== data.migrated && segments.some((each) => !each.seeded);
  const upgraded = { seeded, migrated: needsUnseeded ? await postgres.keep() : seeded };

  // A script that is safe to repeat sends the same statements in every deploy.
  const ofBase = new Set(stepsOf(ownWork(recording.migration)).map(({ text }) => withoutLayout(text)));
  const isKnown = ({ text }: SqlStep): boolean => ofBase.has(withoutLayout(text));
  const steps = stepsOf(upgrade.transactions);
  const news = steps
    .filter((step) => (step.kind !== "query" || isAboutData(step)) && !isKnown(step))
    .filter(({ shape }) => ![...wordsIn(shape)].some((word) => bookkeeping.test(word)));
  const changes = differences(before.schema, after.schema);
  const named = new Set(steps.flatMap(({ text }) => shapesWithin(text)).flatMap((shape) => [...wordsIn(shape)]));
  const driftOf = (from: State, to: State): MigrationFinding[] =>
    schemaDrift(to.schema, fresh.schema, differences(data.unseeded.schema, from.schema));
  const ofRows = await rowDrift(
    { migrated: data.unseeded.contents, upgraded: after.contents, fresh: fresh.contents },
    (table) => named.has(table),
    async (version) => (await trial.anew(version === "head" ? head : await change.base())).contents,
  );
  // The tool's own list of migrations is among the contents, so a new one shows even if it repeats an old statement.
  const hasSameContents = isDeepStrictEqual(figuresOf(before.contents), figuresOf(after.contents));
  if (hasSameContents && ![changes, driftOf(before, after), ofRows, news].some(({ length }) => length))
    throw unchanged();

  log("play the base's statements on both schemas");
  const all = before.contents.map(({ bare }) => bare).filter((table) => !bookkeeping.test(table));
  const changed = new Set([
    ...changes.flatMap(({ from, to }) => (from ?? to)?.table ?? []),
    ...news.flatMap(({ text }) => shapesWithin(text)).flatMap(tablesChangedBy),
  ]);
  const concerned = all.filter((table) => changed.has(table) || named.has(table));
  // A function, a type or a sequence does not say which tables it concerns.
  const mayReachAny =
    changes.some(({ from }) => from && !from.table) ||
    news.some(({ shape }) => isCall(shape) || /^(do|alter sequence)\b/.test(shape));
  const moments = momentsOf(segments, { concerned, all }, mayReachAny);
  const constraints = changes.flatMap(({ to }) => (to?.kind === "constraint" || to?.kind === "index" ? to.name : []));
  const comparison = new SideBySide(new Set(constraints));
  const kept = await replay(comparison, { segments, moments, old: data, upgraded, signal });

  const breaks = [...comparison.breaks.values()];
  const ofApp = (some: readonly SqlStep[]): string[] => shapesOf(some.filter(({ session }) => session.ofApp));
  const sent = ofApp(segments.flatMap(({ transactions }) => stepsOf(transactions)));
  const broken = ofApp(breaks.map(({ step }) => step));
  // A statement that still works means another table's column of that name.
  const isUsed = (table: string, column?: string): boolean =>
    (column ? broken : sent).map(wordsIn).some((words) => words.has(table) && words.has(column ?? table));
  const compare = async (
    from: State,
    to: State,
    { transactions }: Attempt,
    url: string,
  ): Promise<MigrationFinding[]> => {
    const context = { migrated: data.unseeded.contents, isUsed, statements: shapesOf(stepsOf(transactions)) };
    const frozen = await frozenRows(url, changes, to.contents, sent, change.oldCode);
    return [...lossesBetween(from.contents, to.contents, context), ...frozen, ...driftOf(from, to)];
  };
  const findings = [...(await compare(before, after, upgrade, seeded.template.url)), ...ofRows];
  const states = [before];
  for (const [moment, copy] of kept) {
    await postgres.restore(copy);
    const then = await trial.state();
    states.push(then);
    const attempt = await trial.migrate(head);
    if (attempt.failure) {
      findings.push(
        failureFinding(attempt.failure, `rows that were written by ${causeOf(moment.cause)}`),
        unproved("data", "Lost data could not be looked for in the rows on which the migration failed."),
      );
      break;
    }
    findings.push(...(await compare(then, await trial.state(), attempt, postgres.database.url)));
  }

  await postgres.restore(data.seeded);
  const isRoutine = (step: SqlStep): boolean => isKnown(step) && /\b(if (not )?exists|or replace)\b/i.test(step.text);
  const locks = await trial
    .withPlayer(upgrade.transactions, (player, admitted) => watchLocks(player, admitted, isRoutine))
    .then((blockings) => lockFindings(blockings, change.locks))
    .catch((error: unknown) => [unproved("locks", `The migration's locks could not be watched: ${messageOf(error)}.`)]);
  signal.throwIfAborted();
  findings.push(
    ...breaks.map((each) => breakFinding(each, change.oldCode)),
    ...locks,
    ...untestedDrops(changes, isUsed),
    ...[...comparison.admitted.values()].map(admissionFinding),
  );
  const tables = all.filter((table) => changed.has(table));
  const coverage = {
    tables,
    states,
    judged: comparison.judged.size,
    isBroken: breaks.some(({ step }) => step.session.ofApp),
  };
  return conclude(findings, change, coverage, redact);
}

/** How much the check had to go by. */
interface Coverage {
  /** The base's tables that the migration changes. */
  readonly tables: readonly string[];
  /** The databases that it ran on. */
  readonly states: readonly State[];
  /** How many distinct statements were tried on the new schema, and whether one of the app's failed there. */
  readonly judged: number;
  readonly isBroken: boolean;
}

/** Adds what could not be proved to the findings, and judges them. */
function conclude(
  findings: MigrationFinding[],
  { recording, suite }: MigrationChange,
  { tables, states, judged, isBroken }: Coverage,
  redact: (text: string) => string,
): Judgement {
  const filled = states.flatMap(({ contents }) => contents.flatMap(({ bare, rows }) => (rows ? bare : [])));
  const empty = tables.filter((table) => !filled.includes(table));
  const hasRows = !empty.length || empty.length < tables.length;
  if (empty.length) {
    const text = `This change's migration changes ${few(empty, 10)}, which had no rows, so nothing shows that it works on existing data. Add rows in "app.seed" or in a test.`;
    for (const question of ["rows", "data"] as const)
      findings.push({ question, level: hasRows ? "note" : "unproved", text });
  }
  if (recording.leftOut) {
    const text = `The base branch's tests sent more than ${MOST_SUITES >> 20} MiB of SQL, so the check took a sample, and left out ${count(recording.leftOut, "statement")}.`;
    findings.push({ question: "data", level: "note", text });
  }
  if (!judged) {
    const whose = suite ? `The base branch's suite ${suite}` : "The base branch's tests";
    const text = `${whose} caused no statement that reads or writes a table, so nothing shows that its code works on the new schema.`;
    return judge([...findings, unproved("oldCode", text)], undefined, redact);
  }
  const migration = hasRows ? "This change's migration runs on the base branch's data" : NO_ROWS;
  const oldCode = isBroken
    ? "but the base branch's code fails on the new schema, so the deploy needs downtime"
    : `and the base branch's code works on the new schema, as far as ${count(judged, "distinct statement")} can show`;
  return judge(findings, `${migration}, ${oldCode}.`, redact);
}
