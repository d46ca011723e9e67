// A stack of its own, in whose database the base's data is made again and the change's migration is tried.
import type { Build } from "../../../model/app.ts";
import { Halt } from "../../../model/errors.ts";
import type { Stack } from "../../../model/stack.ts";
import { readContents, type TableContents } from "../../services/postgres/inspect/contents.ts";
import { readSchema, type SchemaObjects } from "../../services/postgres/inspect/schema.ts";
import { asPostgres, type Copy, type PostgresInstance } from "../../services/postgres/instance.ts";
import { Recorder } from "../../services/postgres/recording/recorder.ts";
import type { Recording, Statement } from "../../services/postgres/recording/recording.ts";
import { type Ids, Player } from "../../services/postgres/replay/player.ts";
import { type Transaction, transactionsOf } from "../../services/postgres/replay/transactions.ts";

export interface State {
  readonly schema: SchemaObjects;
  readonly contents: readonly TableContents[];
}

/** The base's database, before any test. */
export interface BaseData {
  readonly migrated: Copy;
  readonly migratedContents: readonly TableContents[];
  readonly seeded: Copy;
  readonly ids: Ids;
}

export interface Attempt {
  /** What it sent. */
  readonly transactions: readonly Transaction[];
  readonly digest: string;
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

export class Trial {
  readonly stack: Stack;
  readonly postgres: PostgresInstance;
  readonly empty: Copy;

  private constructor(stack: Stack, postgres: PostgresInstance, empty: Copy) {
    this.stack = stack;
    this.postgres = postgres;
    this.empty = empty;
  }

  /** Nothing must have been built or migrated in the stack yet. */
  static async on(stack: Stack): Promise<Trial> {
    const postgres = asPostgres(stack.service("postgres"));
    if (!postgres) throw new Halt("broken", "the migration check needs worldgate's Postgres");
    return new Trial(stack, postgres, await postgres.keep());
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
    const halt = await stack
      .migrate(build)
      .then(
        () => undefined,
        (error: unknown) => {
          stack.ctx.signal.throwIfAborted();
          if (error instanceof Halt) return error;
          throw error;
        },
      )
      .finally(stop);
    const { migration, digest } = recorder.recording();
    const [ended = "", ...log] = halt?.message.split("\n") ?? [];
    const failure = halt && {
      error: refused?.error ?? ended.replace(/^the migration/, "it"),
      statement: refused?.text,
      log: log.join("\n"),
    };
    return { transactions: ownWork(migration), digest, failure };
  }

  /** Says whether the server took again all that it took then. */
  async #play(statements: readonly Statement[], ids: Ids): Promise<boolean> {
    const player = new Player(this.postgres.database, this.stack.ctx.signal, ids);
    try {
      for (const transaction of ownWork(statements)) {
        if (await player.play(await this.admitted(transaction))) return false;
      }
      return true;
    } finally {
      await player.disconnect();
    }
  }

  /** As the proxy would let it pass, since a role that it creates may exist for another stack. */
  async admitted(transaction: Transaction): Promise<Transaction> {
    const steps = [];
    for (const step of transaction.steps)
      steps.push({ ...step, text: (await this.postgres.admit(step.text)) ?? step.text });
    return { ...transaction, steps };
  }

  async #make(
    migrate: () => Promise<boolean>,
    seed: (() => Promise<boolean>) | undefined,
    ids: Ids,
  ): Promise<BaseData | undefined> {
    const { postgres } = this;
    await postgres.restore(this.empty);
    if (!(await migrate())) return undefined;
    const [migratedContents, migrated] = [await readContents(postgres.database.url), await postgres.keep()];
    if (seed && !(await seed())) return undefined;
    return { migrated, migratedContents, seeded: seed ? await postgres.keep() : migrated, ids };
  }

  /** Leaves the database as the base seeded it. The base's own commands run only if its statements cannot do that. */
  async makeBase({ migration, seed, hasData }: Recording, base: () => Promise<Build>): Promise<BaseData> {
    const { stack } = this;
    const ids: Ids = new Map();
    const played =
      hasData &&
      (await this.#make(() => this.#play(migration, ids), seed.length ? () => this.#play(seed, ids) : undefined, ids));
    if (played) return played;
    stack.ctx.log("make the base's data with its own commands");
    const build = await base();
    const made = await this.#make(
      () => stack.migrate(build).then(() => true),
      () => stack.seed(build).then(() => true),
      new Map(),
    );
    if (!made) throw new Halt("broken", "the base's data could not be made");
    return made;
  }
}
