// The SQL that one version sent, and the form in which a record keeps it.
import { createHmac, randomBytes } from "node:crypto";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import * as z from "zod";
import { MiB } from "../../../../host/input/text.ts";
import { attempt } from "../../../../model/errors.ts";
import type { SqlRequest, SqlValue } from "../../../../model/events.ts";
import { uuid } from "../sql/kinds.ts";
import { shapeOf } from "../sql/text.ts";

const session = z.object({
  database: z.string(),
  user: z.string(),
  settings: z.record(z.string(), z.string()),
  /** Whether it was in the stack's own database, and not in one that a suite made. */
  own: z.boolean(),
  /** Whether it came from the app, and not from a tool or from a test's own code. */
  ofApp: z.boolean(),
});

/** A UUID that the server made, and where in a result it first stood: the row, the column, and which UUID of that value. */
const madeId = z.tuple([z.string(), z.int(), z.int(), z.int()]);
const bytes = z.object({ base64: z.string() }).transform(({ base64 }) => Buffer.from(base64, "base64"));

const statement = z.object({
  session: z.int(),
  text: z.int(),
  parameters: z.array(z.union([z.string(), z.null(), bytes])).optional(),
  types: z.array(z.int()).optional(),
  input: bytes.optional(),
  name: z.string().optional(),
  failed: z.boolean().optional(),
  made: z.array(madeId).optional(),
  /** When it ended, in milliseconds since 1970. */
  at: z.number(),
  /** Absent for what the app sent outside any suite, as at its start. */
  suite: z.string().optional(),
  test: z.string().optional(),
  /** Set when the statements before it were left out, so that the rows that it needs may be missing. */
  alone: z.boolean().optional(),
});

const stored = z.object({
  version: z.literal(1),
  /** The same for two migrations that do the same. */
  digest: z.string(),
  /** Whether the statements of the migration and the seed can make the data that the suites began with. */
  hasData: z.boolean(),
  /** How many statements of the suites were not kept. */
  leftOut: z.int(),
  migration: z.array(statement),
  seed: z.array(statement),
  suites: z.array(statement),
  texts: z.array(z.string()),
  sessions: z.array(session),
});

export type Session = z.output<typeof session>;
export type MadeId = z.output<typeof madeId>;
export type Statement = SqlRequest &
  Omit<z.output<typeof statement>, keyof SqlRequest | "session"> & { session: Session };
export type SqlRecording = Pick<z.output<typeof stored>, "digest" | "hasData" | "leftOut"> &
  Record<"migration" | "seed" | "suites", readonly Statement[]>;

/** Puts noise of the same length in place of a secret, so that values stay as long and as distinct as they were. */
function masking(redact: (text: string) => string): (text: string) => string {
  const key = randomBytes(32);
  return (text) => {
    const safe = redact(text);
    if (safe === text) return text;
    const noise = createHmac("sha256", key).update(text).digest("hex");
    if (text.match(uuid)?.[0] === text) return noise.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");
    const parts = safe.split("***");
    const size = Math.ceil((text.length - parts.join("").length) / (parts.length - 1));
    return parts.join("".padEnd(size, noise));
  };
}

/** Brotli of JSON, in base64. Each text and session stands in it once. */
export function pack(recording: SqlRecording, redact: (text: string) => string): string {
  const mask = masking(redact);
  const [texts, sessions] = [new Map<string, number>(), new Map<Session, number>()];
  const number = <T>(table: Map<T, number>, item: T): number => table.get(item) ?? table.set(item, table.size).size - 1;
  const binary = (data: Uint8Array): { base64: string } => {
    const text = Buffer.from(data).toString();
    const safe = mask(text);
    return { base64: Buffer.from(safe === text ? data : Buffer.from(safe)).toString("base64") };
  };
  const value = (each: SqlValue): unknown => (typeof each === "string" ? mask(each) : each && binary(each));
  const packed = (list: readonly Statement[]): unknown[] =>
    list.map((each) => ({
      ...each,
      session: number(sessions, each.session),
      text: number(texts, each.text),
      parameters: each.parameters?.map(value),
      input: each.input && binary(each.input),
      made: each.made?.map(([id, ...place]) => [mask(id), ...place]),
      name: each.name && mask(each.name),
      test: each.test && redact(each.test),
    }));
  const { migration, seed, suites } = recording;
  const distinct = (list: readonly Statement[]): string[] => [...new Set(list.map(({ text }) => text))];
  // A secret may also be a word such as a table's name. A change then has to run the base's own commands.
  const hasData = recording.hasData && distinct(migration).every((text) => redact(text) === text);
  const keepsShape = (text: string): boolean => redact(text) === text || shapeOf(redact(text)) === shapeOf(text);
  const playable = distinct(suites).every(keepsShape) ? suites : [];
  const json = JSON.stringify({
    ...recording,
    hasData,
    migration: packed(migration),
    seed: packed(seed),
    suites: packed(playable),
    version: 1,
    texts: [...texts.keys()].map(mask),
    sessions: [...sessions.keys()].map((each) => ({
      ...each,
      database: mask(each.database),
      user: mask(each.user),
      settings: Object.fromEntries(Object.entries(each.settings).map(([name, text]) => [name, mask(text)])),
    })),
  });
  return brotliCompressSync(json, { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } }).toString("base64");
}

/** It gives nothing for one that is damaged, or that a newer release wrote. */
export function unpack(text: string): SqlRecording | undefined {
  return attempt(() => {
    const json = brotliDecompressSync(Buffer.from(text, "base64"), { maxOutputLength: 128 * MiB }).toString();
    const { texts, sessions, migration, seed, suites, ...rest } = stored.parse(JSON.parse(json));
    const unpacked = (list: z.output<typeof statement>[]): Statement[] =>
      list.map((each) => {
        const [session, text] = [sessions[each.session], texts[each.text]];
        if (!session || text === undefined) throw new Error("it is damaged");
        return { ...each, session, text };
      });
    return { ...rest, migration: unpacked(migration), seed: unpacked(seed), suites: unpacked(suites) };
  });
}

/** As one, the recordings of legs that each ran a part of the suites. */
export function merged([first, ...others]: readonly SqlRecording[]): SqlRecording | undefined {
  if (!first) return undefined;
  const all = [first, ...others];
  return {
    ...first,
    suites: all.flatMap(({ suites }) => suites),
    leftOut: all.reduce((sum, { leftOut }) => sum + leftOut, 0),
  };
}
