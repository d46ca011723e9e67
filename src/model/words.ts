/** "1 leg", "2 legs". */
export function count(n: number, noun: string): string {
  return `${n} ${noun}${n === 1 ? "" : "s"}`;
}

/** The first few names, and how many are left out. */
export function few(names: readonly string[], most = 3): string {
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}

export function firstLine(text: string): string {
  return text.split("\n", 1)[0] ?? "";
}

/** Cuts between characters, never inside one. */
export function clip(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** A reason, with its detail on the lines after it. */
export function withDetail(reason: string, detail: string | undefined): string {
  return detail?.trim() ? `${reason}\n${detail.trimEnd()}` : reason;
}

/** Starts a command that is printed for a user. Without `--no`, npx would download any package of that name. */
export const WORLDGATE = "npx --no worldgate";
