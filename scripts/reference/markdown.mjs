export const code = (text) => `\`${text}\``;

/** Nothing, for no rows. */
export function table(head, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.trim().replaceAll("|", "\\|")).join(" | ")} |`;
  return rows.length ? [head, head.map(() => "---"), ...rows].map(line).join("\n") : "";
}
