import { decodeText } from "../input/text.ts";

function declaredEncoding(bytes: Buffer): string {
  const label = /^\s*<\?xml[^>]*encoding\s*=\s*["']([\w.-]+)["']/.exec(bytes.toString("latin1", 0, 200))?.[1];
  try {
    const { encoding } = new TextDecoder(label);
    // A declaration that reads as ASCII is not in UTF-16, whatever it says.
    return encoding.startsWith("utf-16") ? "utf-8" : encoding;
  } catch {
    return "utf-8";
  }
}

/** A report's text, less what may not stand inside an element: declarations, and characters that XML forbids. */
export function xmlContent(bytes: Buffer): string {
  return (
    decodeText(bytes, declaredEncoding(bytes))
      .replace(/<\?xml\s[^>]{0,200}\?>|<!DOCTYPE[^>[]{0,500}>/g, "")
      // biome-ignore lint/suspicious/noControlCharactersInRegex: test tools write colour codes raw
      .replace(/(?:\x1b|&#27;|&#x1[bB];)\[[\d;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\ufeff\ufffe\uffff]|&#x?0+;/g, "")
  );
}
