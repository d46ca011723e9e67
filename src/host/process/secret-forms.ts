import { inspect } from "node:util";

/** The fewest characters of a random key that give part of it away. */
const EXCERPT = 12;

const hexOf = (char: string, digits: number): string => char.charCodeAt(0).toString(16).padStart(digits, "0");
const urlSafe = (base64: string): string[] => [base64, base64.replaceAll("+", "-").replaceAll("/", "_")];

/** Inside a longer text, a value's base64 depends on where it starts; only the middle of each is its own. */
function base64Forms(bytes: Buffer): string[] {
  const middles = [0, 1, 2].map((lead) => {
    const encoded = Buffer.concat([Buffer.alloc(lead), bytes]).toString("base64");
    return encoded.slice(Math.ceil((lead * 4) / 3), Math.floor(((lead + bytes.length) * 4) / 3));
  });
  const forms = [bytes.toString("base64"), ...middles];
  return [...forms.flatMap(urlSafe), ...forms.map(encodeURIComponent)];
}

/** Each language's encoder leaves other characters alone. */
function urlForms(bytes: Buffer): string[] {
  const spared = [/[\w.~-]/, /[\w.~!*'()-]/, /[\w.*-]/, /[\w.~/-]/, /[\w.~!*'();/?:@&=+$,#-]/, /[a-z\d]/i, /(?!)/];
  return spared
    .map((keep) =>
      bytes.toString("latin1").replace(/./gs, (char) => (keep.test(char) ? char : `%${hexOf(char, 2).toUpperCase()}`)),
    )
    .flatMap((url) => [url, url.replaceAll("%20", "+"), url.replace(/%../g, (code) => code.toLowerCase())]);
}

/** `URL` escapes other characters in each part of an address, and leaves a `%` alone. */
function urlPartForms(secret: string): string[] {
  return ["http://host", "other://host"].flatMap((base) => {
    const url = Object.assign(new URL(base), { password: secret, pathname: secret, search: secret, hash: secret });
    return [url.password, ...[url.pathname, url.search, url.hash].map((part) => part.replace(/^[/?#]/, ""))];
  });
}

/** Assertion libraries cut a long value short, and mark the cut with an ellipsis. */
function cutForms(secret: string): string[] {
  const lengths = Array.from({ length: 31 }, (_, index) => index + 10).filter((length) => length < secret.length);
  return lengths.flatMap((n) => [`${secret.slice(0, n)}…`, `${secret.slice(0, n)}...`, `...${secret.slice(-n)}`]);
}

/** The search ignores backslashes, so a form that only adds those is not listed. */
function quotedForms(secret: string): string[] {
  const json = JSON.stringify(secret).slice(1, -1);
  const markup = secret.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const attribute = markup.replaceAll('"', "&quot;");
  return [
    json,
    ...[0, Number.POSITIVE_INFINITY].map((breakLength) => inspect(secret, { breakLength }).slice(1, -1)),
    // SQL doubles a quote, and a shell closes the string around it.
    ...["''", "'\\''", `'"'"'`].map((quote) => secret.replaceAll("'", quote)),
    secret.replace(/[&<>"'`]|[^\0-~]/gu, (char) => `&#x${char.codePointAt(0)?.toString(16).toUpperCase()};`),
    json.replace(/[^ -~]/g, (char) => `\\u${hexOf(char, 4)}`),
    markup,
    attribute,
    ...["&apos;", "&#39;", "&#x27;"].map((quote) => attribute.replaceAll("'", quote)),
  ];
}

/** Only of what looks random: a piece of "https://staging.example.com" would blank every other address. */
function excerpts(secret: string): string[] {
  return (secret.match(/[\w+/-]{16,}/g) ?? [])
    .flatMap((run) => Array.from({ length: run.length - EXCERPT + 1 }, (_, at) => run.slice(at, at + EXCERPT)))
    .filter((piece) => /\d|[a-z][A-Z]|[A-Z]{2}[a-z]/.test(piece) && new Set(piece).size > 4)
    .flatMap((piece) => [piece, ...urlSafe(Buffer.from(piece).toString("base64"))]);
}

/** The ways in which a program may come to write a secret, or a telling part of it. */
export function formsOf(secret: string): Buffer[] {
  const bytes = Buffer.from(secret);
  const texts = new Set([
    secret,
    ...secret.split(/\r?\n/).filter((line) => line.length >= 16),
    ...excerpts(secret),
    ...urlForms(bytes),
    ...urlPartForms(secret),
    ...cutForms(secret),
    ...base64Forms(bytes),
    ...quotedForms(secret),
    bytes.toString("hex"),
    bytes.toString("hex").toUpperCase(),
  ]);
  return [...texts].flatMap((text) => {
    // The search ignores zero bytes, so ASCII is found in UTF-16 as it is.
    if (Buffer.byteLength(text) === text.length) return [Buffer.from(text)];
    return [Buffer.from(text), Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()];
  });
}
