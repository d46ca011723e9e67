import type * as z from "zod";
import { type Document, mistake, type Path, validate } from "../../../host/input/document.ts";
import { parseJson } from "../../../host/input/json.ts";
import { MiB } from "../../../host/input/text.ts";
import { UsageError } from "../../../model/errors.ts";
import { type ContractSource, MAX_BYTES } from "./source.ts";

interface File {
  readonly url: URL;
  readonly document: Document;
  readonly source: ContractSource;
  open(url: URL): Promise<Part>;
}

const MAX_FILES = 10_000;
/** Reading YAML takes about 50 times its size in memory. */
const MAX_YAML_BYTES = 16 * MiB;
const MAX_HOPS = 100;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A value in a contract, which knows its place. A `$ref` is followed, and its file read, only when it is needed. */
export class Part {
  readonly value: unknown;
  readonly #file: File;
  readonly #path: Path;

  constructor(file: File, path: Path, value: unknown) {
    this.value = value;
    this.#file = file;
    this.#path = path;
  }

  get present(): boolean {
    return this.value !== undefined;
  }

  at(key: string | number): Part {
    const { value } = this;
    const has = typeof value === "object" && value !== null && Object.hasOwn(value, key);
    return new Part(this.#file, [...this.#path, key], has ? (value as Record<string, unknown>)[key] : undefined);
  }

  keys(): string[] {
    return isObject(this.value) ? Object.keys(this.value) : [];
  }

  items(): Part[] {
    return Array.isArray(this.value) ? this.value.map((_, index) => this.at(index)) : [];
  }

  parse<T>(schema: z.ZodType<T>): T {
    return validate(this.#file.document, schema, this.#path);
  }

  mistake(message: string): UsageError {
    return mistake(this.#file.document, this.#path, message);
  }

  /** This part, then each one that its `$ref`s lead to. A `$ref` may have sibling keys. */
  async chain(): Promise<Part[]> {
    const chain: Part[] = [this];
    for (let last: Part = this; last.at("$ref").present; chain.push(last)) {
      const next = await last.at("$ref").#target();
      if (chain.some((part) => part.value === next.value)) {
        throw last.at("$ref").mistake("leads back to itself. Point it at a definition.");
      }
      if (chain.length > MAX_HOPS) throw this.mistake(`is more than ${MAX_HOPS} $refs from its definition.`);
      last = next;
    }
    return chain;
  }

  async resolved(): Promise<Part> {
    return (await this.chain()).at(-1) ?? this;
  }

  async #target(): Promise<Part> {
    const { url, source, open } = this.#file;
    const ref = this.value;
    if (typeof ref !== "string" || !URL.canParse(ref, url.href)) {
      throw this.mistake('must be a reference in quotes, like "#/components/schemas/Note".');
    }
    const to = new URL(ref, url);
    if (!source.holds(to)) {
      throw this.mistake(`"${ref}" is on another origin, and is never fetched. Bundle it into the contract.`);
    }
    const [anchor, ...keys] = decode(to.hash.slice(1)).split("/");
    if (anchor) throw this.mistake(`"${ref}" names an anchor. Use a pointer, like "#/components/schemas/Note".`);
    to.hash = "";
    let part = await open(to);
    for (const key of keys) {
      part = part.at(Array.isArray(part.value) ? Number(key) : key.replaceAll("~1", "/").replaceAll("~0", "~"));
    }
    if (!part.present) throw this.mistake(`"${ref}" points at nothing. Correct it.`);
    return part;
  }
}

/** Reads a contract's first file. */
export function openContract(source: ContractSource): Promise<Part> {
  const files = new Map<string, Part>();
  let size = 0;
  let yamlSize = 0;
  const open = async (url: URL): Promise<Part> => {
    const known = files.get(url.href);
    if (known) return known;
    const name = source.name(url);
    const text = await source.read(url);
    size += Buffer.byteLength(text);
    if (size > MAX_BYTES || files.size >= MAX_FILES) {
      const limit = `${MAX_BYTES / MiB} MiB in ${MAX_FILES} files`;
      throw new UsageError(`${name}: takes the contract over its limit of ${limit}. Give each API a suite of its own.`);
    }
    const json = isJson(text, name);
    if (!json) yamlSize += Buffer.byteLength(text);
    if (yamlSize > MAX_YAML_BYTES) {
      const limit = `${MAX_YAML_BYTES / MiB} MiB of YAML`;
      throw new UsageError(`${name}: takes the contract over its limit of ${limit}. Convert it to JSON.`);
    }
    const document = json ? parseJson(text, name) : (await import("../../../host/input/yaml.ts")).parseYaml(text, name);
    const root = new Part({ url, document, source, open }, [], document.value);
    files.set(url.href, root);
    return root;
  };
  return open(source.entry);
}

function isJson(text: string, name: string): boolean {
  if (/^\s*</.test(text)) throw new UsageError(`${name}: is a web page. Name the JSON or YAML that it shows.`);
  return /\.jsonc?$/i.test(name) || (!/\.ya?ml$/i.test(name) && /^\s*\{/.test(text));
}

/** Tolerates an unescaped `%`, which is common in hand-written pointers. */
function decode(pointer: string): string {
  try {
    return decodeURIComponent(pointer);
  } catch {
    return pointer;
  }
}
