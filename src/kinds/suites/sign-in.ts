import { validateHeaderName, validateHeaderValue } from "node:http";
import * as z from "zod";
import type { Env } from "../../model/data.ts";
import { Halt } from "../../model/errors.ts";
import type { SuiteContext } from "../../model/suite.ts";

type Header = readonly [name: string, value: string];

const TIMEOUT = 120_000;
/** What npm, pnpm and Yarn print around a script's own output. */
const SCRIPT_BANNER = /^(> |\$ |yarn run v|Done in \d)/;
const jsonHeaders = z.record(z.string(), z.union([z.string(), z.array(z.string())]));

/** Runs a suite's `signIn` command. Returns the headers that it printed, named in lower case and marked secret. */
export async function signIn(ctx: SuiteContext, command: string): Promise<Env> {
  const { stdout } = await ctx.execOrThrow("signIn", {
    run: command,
    label: "sign-in",
    capture: true,
    timeout: TIMEOUT,
  });
  const headers = new Map<string, string>();
  for (const [name, value] of parseHeaders(stdout)) {
    // The app's own address is no secret, and hiding it would blot every log.
    if (name !== "origin") for (const secret of secretsIn(name, value)) ctx.secret(secret);
    const earlier = headers.get(name);
    headers.set(name, earlier === undefined ? value : `${earlier}${name === "cookie" ? ";" : ","} ${value}`);
  }
  if (headers.size === 0) throw misprinted("no header");
  return Object.fromEntries(headers);
}

function parseHeaders(stdout: string): Header[] {
  const lines = stdout
    .split(/\r?\n/)
    .map((line, index) => ({ text: line.trim(), number: index + 1 }))
    .filter(({ text }) => text !== "" && !SCRIPT_BANNER.test(text));
  if (lines[0]?.text.startsWith("{")) return fromJson(lines.map(({ text }) => text).join("\n"));
  return lines.map(({ text, number }) => {
    const colon = text.indexOf(":");
    return header(text.slice(0, Math.max(colon, 0)), text.slice(colon + 1), `on line ${number}`);
  });
}

function fromJson(text: string): Header[] {
  let parsed: z.infer<typeof jsonHeaders>;
  try {
    parsed = jsonHeaders.parse(JSON.parse(text));
  } catch {
    throw misprinted("JSON that is not one object of strings");
  }
  return Object.entries(parsed).flatMap(([name, values], index) =>
    [values].flat().map((value) => header(name, value, `as key ${index + 1} of its JSON`)),
  );
}

function header(rawName: string, rawValue: string, place: string): Header {
  const name = rawName.trim().toLowerCase();
  const value = rawValue.trim();
  try {
    validateHeaderName(name);
    validateHeaderValue(name, value);
  } catch {
    throw misprinted(`something that is not a header ${place}`);
  }
  if (value === "") throw misprinted(`a header with no value ${place}`);
  return name === "set-cookie" ? ["cookie", value.replace(/\s*;.*/, "")] : [name, value];
}

/** A server logs a token without its scheme, and a cookie without its name. */
function secretsIn(name: string, value: string): string[] {
  if (name === "cookie") return [value, ...value.split(";").map((pair) => pair.slice(pair.indexOf("=") + 1).trim())];
  return [value, value.replace(/^\S+\s+/, "")];
}

/** Never quotes the output: what could not be read is not yet marked secret. */
function misprinted(what: string): Halt {
  return new Halt(
    "broken",
    `signIn printed ${what}. Print only "Name: value" lines or one JSON object, and send anything else to stderr.`,
  );
}
