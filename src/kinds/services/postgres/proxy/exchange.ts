// Pairs what a client sends on one connection with the server's answers, which come in the same order.
import type { SqlRequest, SqlStatement, SqlValue } from "../../../../model/events.ts";
import { type Frame, strings, values } from "./frames.ts";

export type RanStatement = SqlRequest & Pick<SqlStatement, "error" | "name" | "cut" | "rows">;

const MOST_ROWS = 20;
const LARGEST_ROW = 8 * 1024;
const LARGEST_INPUT = 8 * 1024 * 1024;

/** A message that awaits its answer: Query, Parse, Bind, Execute, Sync or a function call. */
interface Pending {
  readonly type: string;
  readonly statement?: RanStatement | undefined;
  rows?: Buffer[];
  input?: Buffer[];
  inputSize?: number;
  error?: string | undefined;
}

/** Which of the server's frames an exchange needs. */
export function isFollowed(type: string, size: number): boolean {
  return type === "D" ? size <= LARGEST_ROW : "ZCE12IsK".includes(type);
}

const after = (body: Buffer, texts: number): number => (texts ? body.indexOf(0, after(body, texts - 1)) + 1 : 0);

function parametersOf(bind: Buffer): SqlValue[] {
  const at = after(bind, 2);
  const formats = bind.readUInt16BE(at);
  const isBinary = (index: number): boolean =>
    formats > 0 && bind.readUInt16BE(at + 2 + 2 * (formats > 1 ? index : 0)) > 0;
  return values(bind, at + 2 + 2 * formats).map(
    (value, index) => value && (isBinary(index) ? Buffer.from(value) : value.toString()),
  );
}

function typesOf(parse: Buffer): number[] {
  const at = after(parse, 2);
  return Array.from({ length: parse.readUInt16BE(at) }, (_, index) => parse.readUInt32BE(at + 2 + 4 * index));
}

export class SqlExchange {
  /** The server's process, once the client has logged in. */
  pid: number | undefined;
  /** When the last frame passed, in either direction. */
  lastActive: number = Date.now();
  readonly #ran: (statement: RanStatement) => void;
  readonly #logError: (text: string) => void;
  readonly #prepared = new Map<string, RanStatement>();
  readonly #portals = new Map<string, RanStatement>();
  readonly #pending: Pending[] = [];
  /** An Execute that is done, though the commit at the next Sync may still refuse it. */
  #uncommitted: Pending | undefined;
  /** After an error, the server skips everything up to the next Sync. */
  #skipping = false;

  constructor(ran: (statement: RanStatement) => void, logError: (text: string) => void) {
    this.#ran = ran;
    this.#logError = logError;
  }

  /** Whether the client waits for the server. */
  get busy(): boolean {
    return this.pid === undefined || this.#pending.length > 0;
  }

  /** Follows a frame of the client's, and gives the SQL in it. */
  sent({ type, body }: Frame): string | undefined {
    this.lastActive = Date.now();
    if (type === "d" || type === "c" || type === "f") return void this.#copying(type, body);
    if (type === "S") this.#skipping = false;
    if (this.#skipping || !"QPBESFC".includes(type)) return undefined;
    const [first = "", second = ""] = strings(body, 2);
    if (type === "C") return void (first.startsWith("S") ? this.#prepared : this.#portals).delete(first.slice(1));
    let statement: RanStatement | undefined;
    if (type === "Q") statement = { text: first };
    else if (type === "P") {
      statement = { text: second, types: typesOf(body), name: first || undefined, parameters: [] };
      this.#prepared.set(first, statement);
    } else if (type === "B") {
      const prepared = this.#prepared.get(second);
      statement = prepared && { ...prepared, parameters: parametersOf(body) };
      if (statement) this.#portals.set(first, statement);
    } else if (type === "E") {
      // A cursor's later fetches are no new statements.
      statement = this.#portals.get(first);
      this.#portals.delete(first);
    }
    this.#pending.push({ type, statement });
    return type === "Q" || type === "P" ? statement?.text : undefined;
  }

  #copying(type: string, data: Buffer): void {
    const at = this.#pending.findIndex((each) => each.type === "Q" || each.type === "E");
    const copy = this.#pending[at];
    if (!copy) return;
    // The server ignores a Sync that comes before the data.
    if (copy.type === "E") while (this.#pending[at + 1]?.type === "S") this.#pending.splice(at + 1, 1);
    copy.input ??= [];
    if (type !== "d") return;
    const room = LARGEST_INPUT - (copy.inputSize ?? 0);
    if (room > 0) copy.input.push(data.subarray(0, room));
    copy.inputSize = (copy.inputSize ?? 0) + data.length;
  }

  /** Follows a frame of the server's. */
  answered({ type, body }: Frame): void {
    const [head] = this.#pending;
    if (type === "D") {
      if (head && (head.rows?.length ?? 0) < MOST_ROWS) head.rows = [...(head.rows ?? []), body];
      return;
    }
    this.lastActive = Date.now();
    if (type === "K") this.pid = body.readInt32BE(0);
    else if (type === "E") this.#refused(head, body);
    else if (type === "Z") this.#finish(this.#pending.shift());
    else if (head && "PBE".includes(head.type)) {
      this.#pending.shift();
      if (head.type !== "E") return;
      this.#finish();
      this.#uncommitted = head;
    }
  }

  #refused(head: Pending | undefined, body: Buffer): void {
    const fields = new Map(strings(body).map((field) => [field[0], field.slice(1)]));
    this.#logError(`${fields.get("V") ?? fields.get("S")}: ${fields.get("M")}`);
    const culprit = head?.type === "S" ? this.#uncommitted : head;
    if (culprit) culprit.error = fields.get("M");
    // At once, since a client may hang up as soon as it hears of the error.
    this.#finish(head);
    if (head && !"PBE".includes(head.type)) this.#pending[0] = { type: head.type };
    if (!head || !"PBE".includes(head.type)) return;
    const sync = this.#pending.findIndex((each) => each.type === "S");
    this.#skipping = sync < 0;
    this.#pending.splice(0, sync < 0 ? this.#pending.length : sync);
  }

  /** Reports what is done, in order. */
  #finish(latest?: Pending): void {
    for (const each of [this.#uncommitted, latest]) {
      if (!each?.statement?.text) continue;
      const { statement, rows, error, input, inputSize = 0 } = each;
      const data = input && Buffer.concat(input);
      const cut = inputSize > LARGEST_INPUT;
      this.#ran({ ...statement, rows, error, cut, input: cut ? data?.subarray(0, data.lastIndexOf("\n") + 1) : data });
    }
    this.#uncommitted = undefined;
  }
}
