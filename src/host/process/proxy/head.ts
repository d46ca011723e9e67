import { MAX_HEADER_BYTES } from "../ports.ts";

const nameOf = (line: string): string => line.slice(0, line.indexOf(":")).toLowerCase();
const contentOf = (line: string): string => line.slice(line.indexOf(":") + 1).trim();

/** The head of an HTTP/1 request or response. What is not edited keeps its bytes: order, letter case and repeats. */
export class Head {
  /** The words of its first line. */
  readonly words: readonly string[];
  /** How many bytes it came in. */
  readonly size: number;
  readonly #first: string;
  #lines: string[];

  private constructor(text: string) {
    [this.#first = "", ...this.#lines] = text.split("\r\n");
    this.words = this.#first.split(" ");
    this.size = text.length + 4;
  }

  /** Reads the head that `bytes` start with. `other` means that they are not HTTP. */
  static read(bytes: Buffer): Head | "incomplete" | "other" {
    const lineEnd = bytes.indexOf("\n");
    const first = bytes.toString("latin1", 0, lineEnd < 0 ? 32 : lineEnd);
    const start = lineEnd < 0 ? /^([A-Z_-]*( |$)|HTTP\/)/ : /^([A-Z_-]+ \S+ HTTP\/\d\.\d|HTTP\/1\.\d \d{3}.*)\r$/;
    if (!start.test(first)) return "other";
    const end = bytes.indexOf("\r\n\r\n");
    if (end >= 0) return new Head(bytes.toString("latin1", 0, end));
    return bytes.length > MAX_HEADER_BYTES ? "other" : "incomplete";
  }

  /** By their names in lower case. Of a repeated header, the last counts. */
  get headers(): Record<string, string | undefined> {
    return Object.fromEntries(this.#lines.map((line) => [nameOf(line), contentOf(line)]));
  }

  /** `name` is in lower case. */
  edit(name: string, change: (value: string) => string): void {
    this.#lines = this.#lines.map((line) => {
      const value = nameOf(line) === name ? change(contentOf(line)) : undefined;
      return value === undefined || value === contentOf(line) ? line : `${line.slice(0, name.length)}: ${value}`;
    });
  }

  add(name: string, value: string): void {
    if (/[\r\n\0]/.test(name + value)) throw new Error(`the header ${JSON.stringify(name)} holds a line break`);
    this.#lines.push(`${name}: ${value}`);
  }

  set(name: string, value: string): void {
    this.#lines = this.#lines.filter((line) => nameOf(line) !== name.toLowerCase());
    this.add(name, value);
  }

  toBytes(): Buffer {
    return Buffer.from([this.#first, ...this.#lines, "", ""].join("\r\n"), "latin1");
  }
}
