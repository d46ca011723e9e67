import { unescape as percentDecode } from "node:querystring";
import { SHORTEST } from "../../host/process/needles.ts";

/** What service containers are given. Masking these would blank the word in every log. */
export const placeholder = /^(postgres|password|secret)$/;

const isPlain = (text: string): boolean => text.length < SHORTEST || placeholder.test(text);

/** A URL's user and password, wherever in the text it stands. */
const IN_URL = /\w:\/\/([^:/@\s]*)(?::([^/]*|(?!\d*\/)[^@]*))?@/g;
/** With no scheme, as in Go's `user:password@tcp(host)/db`, and in Oracle's `user/password@host:1521/service`. */
const BARE = [
  /^(?!mailto:|sips?:|npm:|jdbc:)([\w.-]+):(?!\/\/)(\S+)@(?!sha256:)[\w([/][^@\s]*$/g,
  /(?:^jdbc:oracle:\w+:|^)(\w+)\/([^/\s]+)@(?=\/\/|\(|[\w.-]+:\d)/g,
];

function inUserInfo(text: string): string[] {
  return [IN_URL, ...BARE]
    .flatMap((form) => [...text.matchAll(form)])
    .flatMap(([, user = "", password]) => {
      if (password) return [isPlain(password) || password === user ? `${user}:${password}@` : password];
      // A long user with no password is a token.
      return user.length >= 20 ? [user] : [];
    });
}

/** As in `{"password": "…"}`. */
function inJson(text: string): string[] {
  const values = text.matchAll(
    /"[\w-]*(?:pass(?:word|wd)?|pwd|secret|token|[a-z][_-]?key)"\s*:\s*"((?:[^"\\]|\\.)*)"/gi,
  );
  return [...values].map(([, value = ""]) => value.replaceAll("\\n", "\n")).filter((value) => !isPlain(value));
}

/** Such as `Password=`, `AccountKey=` and `?api_key=`. Group 1 is the separator before it. */
const SECRET_KEY =
  /(^|[;,] ?|[?&#\s])[\w.-]{0,40}(?:pass(?:word|wd|phrase)?|pwd|secret|token|(?<!ssl|public[_-]?)key|sig(?:nature)?|auth|credentials?) ?= ?/gi;
/** As libpq, ADO.NET and ODBC quote a value. */
const QUOTED = /^(?:'((?:[^'\\]|\\.|'')*)'|"((?:[^"]|"")*)"|\{((?:[^}]|\}\})*)\})/s;

/** What ends a value that has no quotes: it depends on the kind of string. */
function endOfValue(text: string, separator: string): RegExp {
  if (/[?&#]/.test(separator)) return /[&#\s]/;
  if (/[;,]/.test(separator)) return separator.startsWith(";") ? /;/ : /,/;
  return !separator && /;\s*([\w ]+=|$)/.test(text) ? /;/ : /\s/;
}

function inPairs(text: string): string[] {
  return [...text.matchAll(SECRET_KEY)].flatMap(({ 0: key, 1: separator = "", index }) => {
    const rest = text.slice(index + key.length);
    const [, single, double, braced] = QUOTED.exec(rest) ?? [];
    const value = single ?? double ?? braced ?? rest.split(endOfValue(text, separator), 1)[0] ?? "";
    return isPlain(value) ? [] : [value, value.replace(/(['"}])\1/g, "$1")];
  });
}

/** Keys that their makers mark, whatever the variable is called: OpenAI's, Stripe's, GitHub's, Slack's, and a webhook's. */
const MARKED =
  /^(?:sk-|[rs]k_(?:live|test)_|whsec_|gh[opsu]_|github_pat_|xox[abp]-)[\w-]{16,}$|(?<=^https:\/\/\S*hooks?\b\S*\/)[\w-]{20,}$/;

/** The passwords and keys in a URL, in its query, or in a connection string of any other form. */
export function credentialsIn(text: string): string[] {
  const marked = (text.length < 1000 && MARKED.exec(text)) || [];
  return [...inUserInfo(text), ...inPairs(text), ...inJson(text), ...marked].flatMap((each) => [
    each,
    percentDecode(each),
  ]);
}
