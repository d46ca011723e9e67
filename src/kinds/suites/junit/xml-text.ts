import { decodeBuffer } from "encoding-sniffer";
import { MiB } from "../../../host/input/text.ts";

/** The parser builds a value character by character, at some thirty bytes each. */
const MAX_VALUE = 4 * MiB;
const MAX_ELEMENTS = 1_000_000;
const MAX_DEPTH = 100;

const CDATA = String.raw`<!\[CDATA\[.*?(?:\]\]>|$)`;
/** The source of a pattern for the stretches in which a tag is only text. */
const OPAQUE = `${CDATA}|<!--.*?(?:-->|$)`;
/** Group 1 stays, and the rest goes. Nothing here can fail once it has begun, so one pass is enough. */
const surplus = new RegExp(
  [
    `(${OPAQUE})`,
    `(<system-(?:out|err)>)[^<]*(?:${CDATA}[^<]*){0,1000}`,
    String.raw`<\?xml\s[^>]{0,200}\?>|<!DOCTYPE[^>[]{0,500}>`,
  ].join("|"),
  "gs",
);

// biome-ignore lint/suspicious/noControlCharactersInRegex: test tools write colour codes raw
const forbidden = /(?:\x1b|&#27;|&#x1[bB];)\[[\d;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\ufeff\ufffe\uffff]/g;

/** The parser refuses references to what XML forbids. Java writes an emoji as two of them. */
function repairReference(reference: string, digits: string): string {
  const code = Number(digits.replace("x", "0x"));
  if (code >= 0xd800 && code <= 0xdfff) return String.fromCharCode(code);
  return String.fromCharCode(code).match(forbidden) && code <= 0xffff ? "" : reference;
}

/** Counted first, as the parser would spend a gigabyte on its way to a limit. A comment or a CDATA section counts. */
function refuseHugeTree(text: string): void {
  let [elements, depth] = [0, 0];
  for (const [token] of text.matchAll(new RegExp(`${OPAQUE}|<[/?!]?|/>`, "gs"))) {
    if (token === "</" || token === "/>") depth--;
    else if (++elements > MAX_ELEMENTS) throw new Error(`it holds more than ${MAX_ELEMENTS} elements`);
    if (token === "<" && ++depth > MAX_DEPTH) throw new Error(`it is nested more than ${MAX_DEPTH} levels deep`);
  }
}

/** Cuts before tags. A replacement holds all of its matches at once, so it gets one piece at a time. */
function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  let from = 0;
  while (from + MAX_VALUE < text.length) {
    const last = text.lastIndexOf("<", from + MAX_VALUE);
    if (last <= from) throw new Error(`it holds a value of more than ${MAX_VALUE / MiB} MiB`);
    pieces.push(text.slice(from, last));
    from = last;
  }
  return [...pieces, text.slice(from)];
}

function withoutForbidden(piece: string): string {
  return piece
    .split(forbidden)
    .join("")
    .split(/\r\n?/)
    .join("\n")
    .replace(/&#(\d{1,8}|x[\da-fA-F]{1,8});/g, repairReference);
}

/** A report's text, without its captured output, its declarations and the characters that XML forbids. */
export function xmlContent(bytes: Buffer): string {
  // Only the first tag may declare the encoding, and not a <meta charset> in a page that a test printed.
  const text = decodeBuffer(bytes, { defaultEncoding: "utf-8", maxBytes: bytes.indexOf(">") + 1 });
  refuseHugeTree(text);
  return piecesOf(text.replace(surplus, "$1$2")).map(withoutForbidden).join("");
}
