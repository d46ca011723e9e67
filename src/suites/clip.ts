/** One line of at most `limit` characters. It cuts between words, since redaction would miss half a secret. */
export function clip(text: string, limit: number): string {
  const line = text.trim().replace(/\s+/g, " ");
  if (line.length <= limit) return line;
  const cut = Math.max(...[" ", '"', "<"].map((edge) => line.lastIndexOf(edge, limit)), 0);
  return `${line.slice(0, cut)}…`;
}
