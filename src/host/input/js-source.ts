import jsTokens from "js-tokens";

export interface Token {
  readonly text: string;
  /** What a string literal says. */
  readonly string?: string;
}

const ESCAPE = /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|([\s\S]))/gi;
const ESCAPED: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", "\n": "" };

/** The tokens of JavaScript or TypeScript source, without its comments and white space. */
export function tokensOf(source: string): Token[] {
  return [...jsTokens(source)].flatMap(({ type, value }): Token[] => {
    if (/Comment|WhiteSpace|LineTerminator/.test(type)) return [];
    if (type !== "StringLiteral" && type !== "NoSubstitutionTemplate") return [{ text: value }];
    const string = value.slice(1, -1).replace(ESCAPE, (_all, long, short, byte, letter) => {
      return letter ? (ESCAPED[letter] ?? letter) : String.fromCodePoint(Number.parseInt(long ?? short ?? byte, 16));
    });
    return [{ text: value, string }];
  });
}
