// Sends a statement again as its driver sent it, and gives the answer without reading anything into it.
import type pg from "pg";
import type { SqlRequest } from "../../../../model/events.ts";
import { connect } from "../client.ts";

export interface SqlError {
  readonly code: string;
  readonly message: string;
  readonly constraint?: string | undefined;
}

export interface SqlAnswer {
  error?: SqlError;
  /** The first few. */
  readonly rows: (string | null)[][];
  /** The names and types of the result, as PostgreSQL compares them for a prepared statement. */
  columns: string;
  types?: readonly number[];
}

/** What node-postgres's own queries use, and its types leave out. */
interface Wire extends NodeJS.EventEmitter {
  readonly stream: { cork(): void; uncork(): void };
  query(text: string): void;
  parse(statement: { text: string; types: readonly number[] }): void;
  bind(portal: { values: readonly unknown[] }): void;
  describe(what: { type: "S" | "P" }): void;
  execute(portal: object): void;
  sync(): void;
  sendCopyFromChunk(data: Uint8Array): void;
  endCopyFrom(): void;
}

/** The numbers of an app's own types differ between databases. With 0, the server works a type out. */
const builtIn = (oid: number): number => (oid < 16384 ? oid : 0);

export class Connection {
  readonly #client: pg.Client;
  readonly #signal: AbortSignal;
  readonly #abort = (): void => void this.close();

  private constructor(client: pg.Client, signal: AbortSignal) {
    this.#client = client;
    this.#signal = signal;
    signal.addEventListener("abort", this.#abort);
  }

  static async open(url: string, signal: AbortSignal): Promise<Connection> {
    signal.throwIfAborted();
    return new Connection(await connect(new URL(url), 0), signal);
  }

  /** It rejects only when the connection is lost. */
  #ask(send: (wire: Wire, answer: SqlAnswer) => void, input?: Uint8Array): Promise<SqlAnswer> {
    const answer: SqlAnswer = { rows: [], columns: "" };
    const nothing = (): void => {};
    return new Promise((resolve, reject) => {
      const query = {
        submit(wire: Wire) {
          wire.stream.cork();
          send(wire, answer);
          wire.stream.uncork();
        },
        handleRowDescription({ fields }: { fields: pg.FieldDef[] }) {
          answer.columns = fields.map((each) => [each.name, builtIn(each.dataTypeID), each.dataTypeModifier]).join();
        },
        handleDataRow: ({ fields }: { fields: (string | null)[] }) =>
          answer.rows.length < 20 && answer.rows.push(fields),
        handleCopyInResponse(wire: Wire) {
          if (input) wire.sendCopyFromChunk(input);
          wire.endCopyFrom();
        },
        handleError: (error: Partial<pg.DatabaseError>) => {
          const { code, message = "", constraint, severity } = error;
          if (!code || !severity) reject(this.#signal.reason ?? error);
          else resolve({ ...answer, error: { code, message, constraint } });
        },
        handleReadyForQuery: () => resolve(answer),
        handleCommandComplete: nothing,
        handleEmptyQuery: nothing,
        handleCopyData: nothing,
      };
      this.#client.query(query as unknown as pg.Submittable);
    });
  }

  send({ text, parameters, types = [], input }: SqlRequest): Promise<SqlAnswer> {
    return this.#ask((wire) => {
      if (!parameters?.length) return wire.query(text);
      wire.parse({ text, types: types.map(builtIn) });
      wire.bind({ values: parameters });
      wire.describe({ type: "P" });
      wire.execute({});
      wire.sync();
    }, input);
  }

  /** Has the server read a statement, and not run it. */
  describe({ text, types = [] }: SqlRequest): Promise<SqlAnswer> {
    return this.#ask((wire, answer) => {
      wire.removeAllListeners("parameterDescription").once("parameterDescription", ({ dataTypeIDs }) => {
        answer.types = dataTypeIDs;
      });
      wire.parse({ text, types: types.map(builtIn) });
      wire.describe({ type: "S" });
      wire.sync();
    });
  }

  async close(): Promise<void> {
    this.#signal.removeEventListener("abort", this.#abort);
    await this.#client.end().catch(() => {});
  }
}
