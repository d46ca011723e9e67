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

function quotedForms(secret: string): string[] {
  const json = JSON.stringify(secret).slice(1, -1);
  const markup = secret.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const attribute = markup.replaceAll('"', "&quot;");
  return [
    json,
    json.replaceAll("/", "\\/"),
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

/** The ways in which a program may come to print a secret, or a telling part of it. */
export function formsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  return [
    secret,
    ...secret.split(/\r?\n/).filter((line) => line.length >= 16),
    ...excerpts(secret),
    ...urlForms(bytes),
    ...base64Forms(bytes),
    ...quotedForms(secret),
    bytes.toString("hex"),
    bytes.toString("hex").toUpperCase(),
  ];
}
