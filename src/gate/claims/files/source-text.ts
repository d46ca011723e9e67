import { tidy, VARIANT } from "../match.ts";

/** Comments that start a line, and `//` after a statement. A wider pattern would match globs and URLs in strings. */
const COMMENT = /^[ \t]*(\/\/.*|#(?!\[).*|\/\*[\s\S]*?(\*\/|$(?![\s\S])))|(?<=[;{}] )\/\/ .*/gm;
const WORD = /[\p{L}\p{N}_]/u;

/** Backslashes are removed from both the title and the source, because the source may escape characters. */
function plain(text: string): string {
  return tidy(text.replaceAll("\\", ""));
}

/** Finds an unquoted title: a function's name, or the rest of a line of YAML, Gherkin or Robot. */
function standsBare(line: string, title: string): boolean {
  const at = line.indexOf(title);
  if (at < 0) return false;
  const [before, after] = [line.slice(0, at), line.slice(at + title.length)];
  if ((before.match(/["'`]/g)?.length ?? 0) % 2) return false;
  if (title.includes(" ")) return !after && /(^|[:-] )$/.test(before);
  return !WORD.test(before.slice(-1)) && !WORD.test(after.slice(0, 1));
}

/** A test file in any language, without its comments. */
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

  /** Whether the title is several strings joined, as Jest joins a test's title to its groups' titles. */
  #joins(title: string): boolean {
    const words = title.split(" ");
    const starts = [0];
    for (let end = 1; end <= words.length; end++) {
      if (starts.some((start) => this.quotes(words.slice(start, end).join(" ")))) starts.push(end);
    }
    return starts.includes(words.length);
  }
}
