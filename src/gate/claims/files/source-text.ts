import { tidy, VARIANT } from "../match.ts";

/** Those that start a line, and `//` after a statement. A glob or a URL in a string would pass for any other. */
const COMMENT = /^[ \t]*(\/\/.*|#(?!\[).*|\/\*[\s\S]*?(\*\/|$(?![\s\S])))|(?<=[;{}] )\/\/ .*/gm;
const WORD = /[\p{L}\p{N}_]/u;

/** Escapes differ between a title and its source, so both lose their backslashes. */
function plain(text: string): string {
  return tidy(text.replaceAll("\\", ""));
}

/** Outside any string: as the name of a function, or as all the rest of a line of YAML, Gherkin or Robot. */
function standsBare(line: string, title: string): boolean {
  const at = line.indexOf(title);
  if (at < 0) return false;
  const [before, after] = [line.slice(0, at), line.slice(at + title.length)];
  if ((before.match(/["'`]/g)?.length ?? 0) % 2) return false;
  if (title.includes(" ")) return !after && /(^|[:-] )$/.test(before);
  return !WORD.test(before.slice(-1)) && !WORD.test(after.slice(0, 1));
}

/** A test file in any language, less its comments. */
export class SourceText {
  readonly #lines: readonly string[];
  readonly #whole: string;

  constructor(source: string) {
    this.#lines = source.replace(COMMENT, "").split("\n").map(plain).filter(Boolean);
    this.#whole = this.#lines.join(" ");
  }

  /** Whether the title is the whole of a string. */
  quotes(title: string): boolean {
    return ['"', "'", "`"].some((quote) => this.#whole.includes(plain(`${quote}${title}${quote}`)));
  }

  /** Whether some test could have this title, and not only a longer one. Parameters in brackets are left out. */
  names(title: string): boolean {
    const spellings = new Set([title, title.replace(VARIANT, "")].map(plain).filter(Boolean));
    return [...spellings].some((each) => this.#joins(each) || this.#lines.some((line) => standsBare(line, each)));
  }

  /** Whether strings make it up, as Jest joins a test's title to those of its groups. */
  #joins(title: string): boolean {
    const words = title.split(" ");
    const starts = [0];
    for (let end = 1; end <= words.length; end++) {
      if (starts.some((start) => this.quotes(words.slice(start, end).join(" ")))) starts.push(end);
    }
    return starts.includes(words.length);
  }
}
