/** One line of at most `limit` characters. It never cuts inside a token, since redaction would miss half a secret. */
export function clip(text: string, limit: number): string {
  const line = text.trim().replace(/\s+/g, " ");
  if (line.length <= limit) return line;
  return `${line.slice(0, limit).replace(/(?<![\w+/=.~:@%-])[\w+/=.~:@%-]+$|[\ud800-\udbff]$/, "")}…`;
}
