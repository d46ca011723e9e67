// Reads a stack's events into a recording, in bounded memory.
import { createHash } from "node:crypto";
import { MiB } from "../../../../host/input/text.ts";
import type { Event, SqlSession, SqlStatement } from "../../../../model/events.ts";
import type { Case, SuiteResult } from "../../../../model/result.ts";
import { values } from "../proxy/frames.ts";
import { ownName, uuid } from "../sql/kinds.ts";
import { shapeOf } from "../sql/text.ts";
import { essenceOf } from "./digest.ts";
import type { MadeId, Session, SqlRecording, Statement } from "./recording.ts";

/** For the migration and the seed together. */
const MOST_DATA = 8 * MiB;
/** Past this, only a statement of a new shape is kept. */
export const MOST_SUITES = 12 * MiB;
const MOST_SAMPLES = 2 * MiB;
/** About what a statement takes beside its text and values. */
const OVERHEAD = 100;

/** A UUID in binary is known only by its size. */
export function idsIn(value: string | Uint8Array | null | undefined): string[] {
  if (typeof value === "string") return value.match(uuid) ?? [];
  if (!value) return [];
  const bytes = Buffer.from(value.buffer, value.byteOffset, value.length);
  const text = bytes.toString("latin1");
  if (bytes.length !== 16 || /^[ -~]*$/.test(text)) return idsIn(text);
  return [bytes.toString("hex").replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-")];
}

/** The one test that was running, if the report tells. */
function testAt(at: number, cases: SuiteResult["cases"] = []): string | undefined {
  const isRunning = ({ start = Number.NaN, seconds = 0 }: Case): boolean => start <= at && at <= start + seconds * 1000;
  const running = cases.length === 1 ? cases : cases.filter(isRunning);
  return running.length === 1 ? running[0]?.name : undefined;
}

export class Recorder {
  readonly #origin: Recorder | undefined;
  readonly #digest = createHash("sha256");
  readonly #lists: Record<"migration" | "seed" | "suites", Statement[]> = { migration: [], seed: [], suites: [] };
  readonly #texts = new Map<string, string>();
  readonly #sessions = new WeakMap<SqlSession, Session>();
  readonly #ids = new Set<string>();
  readonly #sampled = new Set<string>();
  #dataSize = 0;
  #suitesSize = 0;
  #leftOut = 0;
  /** How often the data has been made anew since the suites began. */
  #resets = 0;
  #tested = false;
  #stale = false;

  /** `origin` is the recorder of the stack that this one is a fork of, and hears its suites too. */
  constructor(origin?: Recorder) {
    this.#origin = origin;
  }

  hear(event: Event): void {
    if (event.kind !== "statement" || event.source !== "postgres" || !event.session) return;
    const { activity, session } = event;
    if (activity === "setup" || session.settings.replication) return;
    const makesData = activity === "build" || activity === "migrate" || activity === "seed";
    // A build that reads, as to render pages, sends nothing when it comes from the cache.
    if (activity === "build" && /^(select|show)\b(?!.*\b(into|setval|set_config)\b)/.test(shapeOf(event.text))) return;
    if (makesData && (this.#tested || this.#origin)) this.#stale = this.#tested;
    else if (makesData) this.#addData(event, session);
    else {
      if (this.#stale) this.#resets++;
      this.#stale = false;
      this.#tested ||= activity === "suite";
      this.#addSuite(event, session, this.#resets);
      if (this.#origin) this.#origin.#addSuite(event, session, this.#resets);
    }
  }

  #addData(event: Event & SqlStatement, session: SqlSession): void {
    const isSeed = event.activity === "seed";
    if (!isSeed) this.#digest.update(essenceOf(event));
    this.#dataSize += event.cut ? MOST_DATA : this.#sizeOf(event);
    if (this.#dataSize < MOST_DATA) this.#lists[isSeed ? "seed" : "migration"].push(this.#kept(event, session, 0));
  }

  #addSuite(event: Event & SqlStatement, session: SqlSession, resets: number): void {
    const size = this.#sizeOf(event);
    const alone = this.#suitesSize >= MOST_SUITES;
    const fits = size < MOST_SAMPLES && this.#suitesSize + size < MOST_SUITES + MOST_SAMPLES;
    const shape = fits && alone ? shapeOf(event.text) : "";
    if (!fits || this.#sampled.has(shape)) return void this.#leftOut++;
    if (alone) this.#sampled.add(shape);
    this.#suitesSize += size;
    this.#lists.suites.push({ ...this.#kept(event, session, resets), alone: alone || undefined });
  }

  #sizeOf({ text, parameters = [], input }: SqlStatement): number {
    const own = OVERHEAD + (this.#texts.has(text) ? 0 : text.length) + (input?.length ?? 0);
    return parameters.reduce((size, value) => size + 8 + (value?.length ?? 0), own);
  }

  #kept(event: Event & SqlStatement, from: SqlSession, resets: number): Statement {
    const { parameters, types, input, name, error, at, suite, by } = event;
    const text = this.#texts.get(event.text) ?? event.text;
    this.#texts.set(text, text);
    const session = this.#sessions.get(from) ?? {
      ...from,
      database: resets ? `${from.database} ${resets}` : from.database,
      own: from.database.replace(ownName, "") === "",
      ofApp: by === "app",
    };
    this.#sessions.set(from, session);
    const failed = error !== undefined || undefined;
    return { session, text, parameters, types, input, name, failed, made: this.#idsMade(event), at, suite };
  }

  #idsMade({ text, parameters = [], rows = [] }: SqlStatement): MadeId[] | undefined {
    const isNew = (id: string): boolean => this.#ids.size < 200_000 && this.#ids.size < this.#ids.add(id).size;
    for (const id of [text, ...parameters].flatMap(idsIn)) isNew(id);
    const made = rows.flatMap((row, r) =>
      values(Buffer.from(row.buffer, row.byteOffset, row.length)).flatMap((value, c) =>
        idsIn(value).flatMap((id, nth): MadeId[] => (isNew(id) ? [[id, r, c, nth]] : [])),
      ),
    );
    return made.length ? made : undefined;
  }

  /** What it has heard so far. The suites' results say which test caused a statement. */
  recording(results: readonly Pick<SuiteResult, "name" | "cases">[] = []): SqlRecording {
    const { migration, seed, suites } = this.#lists;
    // A report that gives no times is not searched for each statement.
    const timed = (cases: readonly Case[]): readonly Case[] =>
      cases.length > 1 ? cases.filter(({ start }) => start) : cases;
    const byName = new Map(results.map(({ name, cases }) => [name, timed(cases)]));
    // A finding shows the first statement that fails, which is nearly always the first with its text.
    const named = new Set<string>();
    const withTest = (each: Statement): Statement =>
      named.size < 5000 && named.size < named.add(each.text).size
        ? { ...each, test: testAt(each.at, byName.get(each.suite ?? "")) }
        : each;
    const data = this.#origin?.recording() ?? {
      digest: this.#digest.copy().digest("hex"),
      migration: [...migration],
      seed: [...seed],
      hasData: this.#dataSize < MOST_DATA,
    };
    return { ...data, suites: suites.map(withTest), leftOut: this.#leftOut };
  }
}
