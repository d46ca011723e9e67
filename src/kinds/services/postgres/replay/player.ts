// Plays recorded statements in another database, on one connection that takes each session's part in turn.
import type { SqlRequest, SqlValue } from "../../../../model/events.ts";
import { identifier, literal } from "../client.ts";
import type { Database } from "../database.ts";
import { idsIn } from "../recording/recorder.ts";
import type { Session } from "../recording/recording.ts";
import { ownName, uuid } from "../sql/kinds.ts";
import { Connection, type SqlAnswer } from "./connection.ts";
import type { SqlStep, Transaction } from "./transactions.ts";

/** For each UUID that the server made then, the one that it has made now. */
export type Ids = Map<string, string>;

const MOST_SETTINGS = 100;

/** What a session said as it connected, as statements. */
function greetingOf({ user, settings }: Session): SqlRequest[] {
  const { options = "", application_name: _, client_encoding: __, ...named } = settings;
  const flags = [...options.matchAll(/(?:-c\s*|--)([\w.]+)=(\S+)/g)].map(([, name = "", value = ""]) => [name, value]);
  const texts = [...Object.entries(named), ...flags].map((pair) => `SELECT set_config(${pair.map(literal)}, false)`);
  return [...texts, ...(user.match(ownName) ? [] : [`SET ROLE ${identifier(user)}`])].map((text) => ({ text }));
}

/**
 * A suite's cleanup names the tables that it knows, and would fail on a new table that refers to one of them. That is no
 * fault of a deploy, so it goes on as well as it can.
 */
function lenient({ text, shape }: SqlStep): string {
  const [, list, rest = ""] =
    /^truncate (?:table )?(.*?)( restart identity)?(?: continue identity)?(?: cascade| restrict)?$/.exec(shape) ?? [];
  const names = list?.split(",").map((name) => literal(name.replace("only ", "").trim()));
  const present = `SELECT string_agg(to_regclass(name)::text, ',') FROM unnest(ARRAY[${names}]) name`;
  const statement = list ? `'TRUNCATE ' || (${present}) || '${rest} CASCADE'` : literal(text);
  return `DO $worldgate$ BEGIN EXECUTE ${statement}; EXCEPTION WHEN OTHERS THEN NULL; END $worldgate$`;
}

export class Player {
  readonly ids: Ids;
  readonly database: Database;
  readonly #signal: AbortSignal;
  readonly #settings = new Map<Session, Map<string, SqlRequest>>();
  #connection: Promise<Connection> | undefined;
  /** The settings that are in force, as one text. */
  #inForce = "";

  constructor(database: Database, signal: AbortSignal, ids: Ids = new Map()) {
    this.database = database;
    this.#signal = signal;
    this.ids = ids;
  }

  get connection(): Promise<Connection> {
    this.#connection ??= Connection.open(this.database.url, this.#signal);
    return this.#connection;
  }

  async sql(text: string): Promise<SqlAnswer> {
    return (await this.connection).send({ text });
  }

  #settingsOf(session: Session): Map<string, SqlRequest> {
    const settings = this.#settings.get(session) ?? new Map(greetingOf(session).map((each) => [each.text, each]));
    this.#settings.set(session, settings);
    return settings;
  }

  /** Takes the transaction's session, and begins it. */
  async begin({ session, end }: Pick<Transaction, "session" | "end">): Promise<void> {
    const settings = this.#settingsOf(session);
    const wanted = [...settings.keys()].join();
    if (wanted !== this.#inForce) {
      await this.sql("DISCARD ALL");
      for (const each of settings.values()) await (await this.connection).send(each);
      this.#inForce = wanted;
    }
    if (end) await this.sql("BEGIN");
  }

  #text(text: string): string {
    const { name, role } = this.database;
    return text
      .replace(uuid, (id) => this.ids.get(id) ?? id)
      .replace(ownName, (_, at: number) =>
        /database\s+"?$/i.test(text.slice(Math.max(0, at - 20), at)) ? name : role,
      );
  }

  #value(value: SqlValue): SqlValue {
    if (typeof value === "string") return this.#text(value);
    const id = value?.length === 16 && this.ids.get(idsIn(value)[0] ?? "");
    return id ? Buffer.from(id.replaceAll("-", ""), "hex") : value;
  }

  async send(step: SqlStep): Promise<SqlAnswer> {
    const { kind, parameters, types, input, session, made = [] } = step;
    const text = this.#text(kind === "cleanup" && !parameters?.length ? lenient(step) : step.text);
    const request = { text, parameters: parameters?.map((each) => this.#value(each)), types, input };
    const answer = await (await this.connection).send(request);
    for (const [id, row, column, nth] of made) {
      const now = answer.rows[row]?.[column]?.match(uuid)?.[nth];
      if (now) this.ids.set(id, now);
    }
    if (kind === "setting" && !answer.error) {
      const settings = this.#settingsOf(session);
      const key = `${text} ${request.parameters}`;
      settings.delete(key);
      settings.set(key, request);
      for (const [oldest] of settings) if (settings.size > MOST_SETTINGS) settings.delete(oldest);
      this.#inForce = [...settings.keys()].join();
    }
    return answer;
  }

  /** Plays a whole transaction, and gives the first refusal of what the server took then. */
  async play(transaction: Transaction): Promise<SqlAnswer["error"]> {
    let refusal: SqlAnswer["error"];
    await this.begin(transaction);
    for (const step of transaction.steps) {
      const { error } = await this.send(step);
      if (!step.failed) refusal ??= error;
    }
    return transaction.end ? ((await this.sql(transaction.end)).error ?? refusal) : refusal;
  }

  /** It connects again when it is next used. */
  async disconnect(): Promise<void> {
    const connection = this.#connection;
    this.#connection = undefined;
    this.#inForce = "";
    await (await connection?.catch(() => undefined))?.close();
  }
}
