import { type Token, tokensOf } from "./js-source.ts";

/** The fixed pieces of a title, between which the code puts values. A plain title is one piece. */
export type Title = readonly string[];

/** A test as its source declares it. */
export interface Declaration {
  readonly title: Title;
  /** The titles of the groups around it, outermost first. */
  readonly groups: readonly Title[];
  /** The call up to its body, without layout. It changes when the title, a modifier or an option does. */
  readonly signature: string;
  /** Whether it, or a group around it, has `.only`. */
  readonly focused: boolean;
  readonly skipped: boolean;
}

export const SCRIPT = /\.[cm]?[jt]sx?$/;

const GROUP = /^[fx]?(describe|context|suite)$/;
/** Wrappers are commonly named like `dbTest` or `itWithUser`. */
const TEST = /^([fx]?(it|test|specify|scenario)|\w*[a-z](Test|It)|(it|test)[A-Z]\w*)$/;
/** Modifiers that take arguments of their own, before the title. */
const CURRIED = /^(each|for|skipIf|runIf|if|extend)$/;
const PLACEHOLDER = /%[sdifjoOp#$]|\$[\w#]+(?:\.\w+)*/;
const FUNCTION = /\b(?:def|func|fn|fun|void|function|Task)[ \t]+(\w+)|^[ \t]*(?:it|test)[ \t(]+(["'])(.+?)\2/gm;

function nesting({ text, string }: Token): number {
  if (string !== undefined) return 0;
  const opens = /^[([{]$/.test(text) || text.endsWith("${");
  return Number(opens) - Number(/^[)\]]$|^\}/.test(text));
}

/** The index after the bracket or template that opens at `start`. */
function after(tokens: readonly Token[], start: number): number {
  let [at, depth] = [start, 0];
  do depth += nesting(tokens[at++] as Token);
  while (depth > 0 && at < tokens.length);
  return at;
}

/** Reads the first argument of a call, from `start`. Whatever is not plain text separates two pieces. */
function titleAt(tokens: readonly Token[], start: number): { title: string[]; end: number } {
  const title = [""];
  let at = start;
  for (let depth = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    if (depth === 0 && token.string === undefined && /^[,)]$/.test(token.text)) break;
    const outer = Math.min(depth, depth + nesting(token)) === 0 || (depth === 1 && /^\}.*\$\{$/s.test(token.text));
    const part = /^[`}](.*)(?:\$\{|`)$/s.exec(token.text)?.[1]?.replace(/\\(.)/g, "$1");
    const fixed = outer ? (token.string ?? part) : undefined;
    if (fixed !== undefined) title[title.length - 1] += fixed;
    else if (token.text !== "+" && (title.length === 1 || title.at(-1))) title.push("");
    depth += nesting(token);
  }
  return { title, end: at };
}

/** Reads `test.only.each(table)` from its first name, and gives its names and the index of what follows. */
function calleeAt(tokens: readonly Token[], start: number): { names: string[]; end: number } {
  const names = [tokens[start]?.text ?? ""];
  let at = start + 1;
  while (tokens[at]?.text === "." && tokens[at + 1]) {
    const name = tokens[at + 1]?.text ?? "";
    names.push(name);
    at += 2;
    if (!CURRIED.test(name)) continue;
    // Type arguments, and then a table or a condition.
    if (tokens[at]?.text === "<") while (at < tokens.length && !/^[(`]/.test(tokens[at]?.text ?? "")) at++;
    if (at < tokens.length) at = after(tokens, at);
  }
  return { names, end: at };
}

function inScript(source: string): Declaration[] {
  const tokens = tokensOf(source);
  const found: Declaration[] = [];
  const around: (Declaration & { readonly until: number })[] = [];
  for (const [at, { text }] of tokens.entries()) {
    if (!GROUP.test(text) && !TEST.test(text)) continue;
    const { names, end: open } = calleeAt(tokens, at);
    // `test.describe` was read from `test`.
    if (tokens[open]?.text !== "(" || (tokens[at - 1]?.text === "." && TEST.test(tokens[at - 2]?.text ?? ""))) continue;
    const { title, end } = titleAt(tokens, open + 1);
    if (tokens[end]?.text !== ",") continue;
    while ((around.at(-1)?.until ?? Number.POSITIVE_INFINITY) <= at) around.pop();
    const parent = around.at(-1);
    const options = tokens[end + 1]?.text === "{" ? tokens.slice(end + 1, after(tokens, end + 1)) : [];
    const words = [...names, ...options.map((each) => each.text)];
    const spelled = [...tokens.slice(open + 1, end), ...options].filter((each) => each.text !== ",");
    const tabled = names.includes("each") || names.includes("for");
    // Jasmine's `fit` is also a common name for a function, so it counts only with a title.
    const prefixed = /^f(it|describe)$/.test(text) && tokens[at - 1]?.text !== "." && title.some(Boolean);
    const declaration: Declaration = {
      title: tabled ? title.flatMap((piece) => piece.split(PLACEHOLDER)) : title,
      groups: parent ? [...parent.groups, parent.title] : [],
      signature: [...names, ...spelled.map((each) => each.string ?? each.text)].join(" "),
      focused: parent?.focused || names.includes("only") || prefixed,
      skipped: parent?.skipped || words.some((word) => /^(skip|fixme|todo|x(it|test|describe))$/.test(word)),
    };
    // Node's tests can hold tests, so a test is a group too.
    around.push({ ...declaration, until: after(tokens, open) });
    if (!names.some((name) => GROUP.test(name))) found.push(declaration);
  }
  return found;
}

/** The tests of a file, read without running it. Outside JavaScript, every function is taken for one. */
export function declarationsIn(path: string, source: string): Declaration[] {
  if (SCRIPT.test(path)) return /\b[fx]?(it|test|specify|scenario)|Test|It\b/.test(source) ? inScript(source) : [];
  return [...source.matchAll(FUNCTION)].map(([signature, name, , quoted]) => ({
    title: [name ?? quoted ?? ""],
    groups: [],
    signature,
    focused: false,
    skipped: false,
  }));
}

export function hasFocus(path: string, source: string | undefined): boolean {
  if (!source || !/\.only\b|\bf(it|describe)\b/.test(source)) return false;
  return declarationsIn(path, source).some(({ focused }) => focused);
}
