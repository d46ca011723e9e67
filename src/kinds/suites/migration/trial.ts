// A stack of its own, in whose database the base's data is made again and the change's migration is tried.
import type { Build } from "../../../model/app.ts";
import { Halt } from "../../../model/errors.ts";
import type { Stack } from "../../../model/stack.ts";
import { type Contents, readContents } from "../../services/postgres/inspect/contents.ts";
import { readSchema, type SchemaObjects } from "../../services/postgres/inspect/schema.ts";
import { asPostgres, type Copy, type PostgresInstance } from "../../services/postgres/instance.ts";
import { Recorder } from "../../services/postgres/recording/recorder.ts";
import type { SqlRecording, Statement } from "../../services/postgres/recording/recording.ts";
import { type Ids, Player } from "../../services/postgres/replay/player.ts";
import { type SqlStep, type Transaction, transactionsOf } from "../../services/postgres/replay/transactions.ts";

export interface State {
  readonly schema: SchemaObjects;
  readonly contents: Contents;
}

/** The base's database, before any test. */
export interface BaseData {
  readonly migrated: Copy;
  /** What `migrated` holds. */
  readonly unseeded: State;
  readonly seeded: Copy;
  readonly ids: Ids;
}

export interface Attempt {
  /** What it sent. */
  readonly transactions: readonly Transaction[];
  readonly failure?: {
    /** The database's last error, or how the command ended. */
    readonly error: string;
    readonly statement: string | undefined;
    readonly log: string;
  };
}

/** Only what a migration or a seed did in the database itself, and what it did not take back. */
export function ownWork(statements: readonly Statement[]): Transaction[] {
  return transactionsOf(statements.filter(({ session }) => session.own)).flatMap((each) => {
    const steps = each.steps.filter(({ kind, failed }) => kind !== "outside" && (each.end || !failed));
    return steps.length && !(each.end && steps.at(-1)?.failed) ? { ...each, steps } : [];
  });
}

export class TrialDatabase {
  readonly stack: Stack;
  readonly postgres: PostgresInstance;
  readonly empty: Copy;

  private constructor(stack: Stack, postgres: PostgresInstance, empty: Copy) {
    this.stack = stack;
    this.postgres = postgres;
    this.empty = empty;
  }

  /** Nothing must have been built or migrated in the stack yet. */
  static async on(stack: Stack): Promise<TrialDatabase> {
    const postgres = asPostgres(stack.service("postgres"));
    if (!postgres) throw new Halt("broken", "the migration check needs worldgate's Postgres");
    return new TrialDatabase(stack, postgres, await postgres.keep());
  }

  async state(): Promise<State> {
    const { url } = this.postgres.database;
    const [schema, contents] = await Promise.all([readSchema(url), readContents(url)]);
    return { schema, contents };
  }

  /** Leaves the database as a version's migration makes a new one. */
  async anew(build: Build): Promise<State> {
    await this.postgres.restore(this.empty);
    await this.stack.migrate(build);
    return this.state();
  }

  /** Gives the `Halt` with which some work ended, unless the whole stack has. */
  #orHalt<T>(work: Promise<T>): Promise<T | Halt> {
    return work.catch((error: unknown) => {
      this.stack.ctx.signal.throwIfAborted();
      if (error instanceof Halt) return error;
      throw error;
    });
  }

  /** Runs a version's migration with its own tool, on the database as it is. */
  async migrate(build: Build): Promise<Attempt> {
    const { stack } = this;
    const recorder = new Recorder();
    let refused: { text: string; error: string } | undefined;
    const stop = stack.events.listen((event) => {
      recorder.hear(event);
      if (event.kind !== "statement" || !event.error) return;
      if (!refused || !event.error.startsWith("current transaction is aborted"))
        refused = { text: event.text, error: event.error };
    });
    const halt = await this.#orHalt(stack.migrate(build)).finally(stop);
    const transactions = ownWork(recorder.recording().migration);
    if (!(halt instanceof Halt)) return { transactions };
    const [ended = "", ...log] = halt.message.split("\n");
    const error = refused?.error ?? ended.replace(/^the migration/, "it");
    return { transactions, failure: { error, statement: refused?.text, log: log.join("\n") } };
  }

  /** Gives `work` a player, and the transactions as the proxy would pass them: a role may exist for another stack. */
  async withPlayer<T>(
    transactions: readonly Transaction[],
    work: (player: Player, admitted: Transaction[]) => Promise<T>,
    ids?: Ids,
  ): Promise<T> {
    const admitted: Transaction[] = [];
    for (const each of transactions) {
      const steps: SqlStep[] = [];
      for (const step of each.steps) steps.push({ ...step, text: (await this.postgres.admit(step.text)) ?? step.text });
      admitted.push({ ...each, steps });
    }
    const player = new Player(this.postgres.database, this.stack.ctx.signal, ids);
    return work(player, admitted).finally(() => player.disconnect());
  }

  /** Says whether there was anything to play. It halts if the server refuses what it took then. */
  async #play(statements: readonly Statement[], ids: Ids): Promise<boolean> {
    const playAll = async (player: Player, transactions: readonly Transaction[]): Promise<void> => {
      for (const each of transactions) if (await player.play(each)) throw new Halt("broken", "it was refused");
    };
    await this.withPlayer(ownWork(statements), playAll, ids);
    return statements.length > 0;
  }

  async #make(run: (part: "migration" | "seed") => Promise<boolean>, ids: Ids): Promise<BaseData> {
    const { postgres } = this;
    await postgres.restore(this.empty);
    await run("migration");
    const [unseeded, migrated] = [await this.state(), await postgres.keep()];
    return { migrated, unseeded, seeded: (await run("seed")) ? await postgres.keep() : migrated, ids };
  }

  /** Leaves the database as the base seeded it. The base's own commands run only if its statements cannot do that. */
  async makeBase(recording: SqlRecording, base: () => Promise<Build>): Promise<BaseData> {
    const { stack } = this;
    const ids: Ids = new Map();
    const played =
      recording.hasData && (await this.#orHalt(this.#make((part) => this.#play(recording[part], ids), ids)));
    if (played && !(played instanceof Halt)) return played;
    stack.ctx.log("make the base's data with its own commands");
    const build = await base();
    return this.#make((part) => (part === "seed" ? stack.seed(build) : stack.migrate(build)), new Map());
  }
}
