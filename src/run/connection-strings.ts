import { unescape as percentDecode } from "node:querystring";
import { SHORTEST } from "../host/process/needles.ts";

/** What service containers are given. Masking these would blank the word in every log. */
export const placeholder = /^(postgres|password|secret)$/;

const isPlain = (text: string): boolean => text.length < SHORTEST || placeholder.test(text);

function inUserInfo(url: string): string[] {
  const [, user = "", password] = /^[\w+:]+:\/\/([^:/@]*)(?::([^/]*|(?!\d*\/)[^@]*))?@/.exec(url) ?? [];
  if (password) return [isPlain(password) || password === user ? `${user}:${password}@` : password];
  // A long user with no password is a token.
  return user.length >= 20 ? [user] : [];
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

/** The passwords and keys in a URL, in its query, or in a `key=value` connection string. */
export function credentialsIn(text: string): string[] {
  return [...inUserInfo(text), ...inPairs(text)].flatMap((each) => [each, percentDecode(each)]);
}
