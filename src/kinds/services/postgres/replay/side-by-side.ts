// Plays the old code's statements on the old schema and on the new, and keeps what only the new one refuses.
import type { SqlAnswer, SqlError } from "./connection.ts";
import type { Player } from "./player.ts";
import { isAboutData } from "./script.ts";
import type { SqlStep, Transaction } from "./transactions.ts";

export interface Break {
  readonly step: SqlStep;
  readonly error: SqlError;
}

export interface BothSchemas {
  readonly old: Player;
  readonly migrated: Player;
}

/** No data could have caused these: something is gone, or has another type. */
const ofSchema = /^(42|0A|3F)/;
/** These say nothing of the statement: its transaction had failed already, or the server was busy. */
const ofCircumstance = /^(25P02|3B|40|53|55P03|57)/;
const ofOtherRows = /^(23503|23505|23P01|23001)$/;
/** Its work is to wait for other sessions, or to end them. */
const involvesOthers = /\bpg_(sleep\w*|terminate_backend|cancel_backend|advisory_(xact_)?lock\w*|reload_conf)\b/;
const RESULT_CHANGED = { code: "0A000", message: "cached plan must not change result type" };

/** postgres.js, asyncpg, JDBC and Rails prepare such a statement again, unless it failed in a transaction. */
function preparesAgain({ name = "", session }: SqlStep): boolean {
  return session.settings.application_name === "postgres.js" || /^(__asyncpg|S_\d|a\d+$)/.test(name);
}

export class SideBySide {
  /** The first statement of each shape that broke. */
  readonly breaks = new Map<string, Break>();
  /** By the constraint that refused a statement of the app, and does so no more. */
  readonly admitted = new Map<string, Break>();
  /** The shapes that the old schema took, and on which the new one has had its say. */
  readonly judged = new Set<string>();
  /** The constraints and unique indexes that the migration adds or changes. */
  readonly #changed: ReadonlySet<string>;
  readonly #types = new Map<string, readonly number[] | undefined>();
  /** Set once the two sides hold different rows, so that later errors may only follow from the first. */
  #apart = false;

  constructor(changedConstraints: ReadonlySet<string>) {
    this.#changed = changedConstraints;
  }

  #isOwnFault({ shape, alone }: SqlStep, { code, constraint = "" }: SqlError): boolean {
    if (ofSchema.test(code)) return true;
    if (this.#apart || alone) return /^(23502|23514|22)/.test(code) && !/\bselect\b/.test(shape);
    // An old constraint fails anew only over rows that the migration added, which shift a test's ids.
    return !ofOtherRows.test(code) || this.#changed.has(constraint);
  }

  #compare(step: SqlStep, then: SqlAnswer, now: SqlAnswer, inTransaction: boolean): void {
    if (step.kind !== "query" || ofCircumstance.test(then.error?.code ?? "")) return;
    if (now.error && ofCircumstance.test(now.error.code)) return;
    const reshaped =
      step.name && !then.error && then.columns !== now.columns && (inTransaction || !preparesAgain(step));
    const error = now.error ?? (reshaped ? RESULT_CHANGED : undefined);
    const isNew = error && (!then.error || (ofSchema.test(error.code) && !ofSchema.test(then.error.code)));
    const key = `${step.session.ofApp} ${step.shape}`;
    if (isNew && this.#isOwnFault(step, error) && !this.breaks.has(key)) this.breaks.set(key, { step, error });
    const isAdmitted = step.failed && step.session.ofApp && !now.error && !this.#apart;
    if (isAdmitted && then.error?.constraint) this.admitted.set(then.error.constraint, { step, error: then.error });
    if (!then.error && isAboutData(step)) this.judged.add(step.shape);
    if (!then.error !== !now.error) this.#apart = true;
  }

  /** A driver that sends bytes first asks the server for their types, and would ask again after the migration. */
  async #typed(step: SqlStep, { old }: BothSchemas): Promise<SqlStep> {
    if (!step.parameters?.some((value, index) => value instanceof Uint8Array && !step.types?.[index])) return step;
    if (!this.#types.has(step.text)) this.#types.set(step.text, (await (await old.connection).describe(step)).types);
    const asked = this.#types.get(step.text);
    const types = step.parameters.map(
      (value, index) => step.types?.[index] || (value instanceof Uint8Array && asked?.[index]) || 0,
    );
    return { ...step, types };
  }

  /** Call it before each segment, as both sides then hold the same rows again. */
  startOver(): void {
    this.#apart = false;
  }

  async play(transaction: Transaction, sides: BothSchemas): Promise<void> {
    const { old, migrated } = sides;
    const { steps, end } = transaction;
    const wasApart = this.#apart;
    await Promise.all([old.begin(transaction), migrated.begin(transaction)]);
    for (const each of steps.filter(({ shape }) => !involvesOthers.test(shape))) {
      const step = await this.#typed(each, sides);
      this.#compare(step, ...(await Promise.all([old.send(step), migrated.send(step)])), end === "commit");
    }
    if (!end) return;
    const [then, now] = await Promise.all([old.sql(end), migrated.sql(end)]);
    // A deferred constraint speaks only at the commit.
    const last = steps.findLast(isAboutData);
    if (last && now.error) this.#compare(last, then, now, true);
    if (end === "rollback") this.#apart = wasApart;
  }

  /** Has both sides read the statements that could not be run, as after an error in their transaction. */
  async describeRest(transactions: readonly Transaction[], { old, migrated }: BothSchemas): Promise<void> {
    const tried = new Set<string>();
    for (const { session, steps } of transactions) {
      for (const step of steps) {
        if (!isAboutData(step) || this.judged.has(step.shape) || tried.has(step.shape)) continue;
        tried.add(step.shape);
        const describe = async (player: Player): Promise<SqlAnswer> => {
          await player.begin({ session });
          return (await player.connection).describe(step);
        };
        this.#compare(step, ...(await Promise.all([describe(old), describe(migrated)])), false);
      }
    }
  }
}
