/** Worst first. */
export const outcomes = ["missing", "unavailable", "broken", "failed", "empty", "flaky", "passed", "excused"] as const;
export type Outcome = (typeof outcomes)[number];

/** The excuses that come to light only when a leg runs. */
export const excuseKinds = ["real-model", "upgrade", "untrusted", "production", "migration"] as const;
export type ExcuseKind = (typeof excuseKinds)[number];

export function isGreen(outcome: Outcome): boolean {
  return outcome === "passed" || outcome === "flaky" || outcome === "excused";
}

/** The first of the items that share the worst outcome. */
export function worst<T extends { readonly outcome: Outcome }>(items: readonly T[]): T | undefined {
  let found: T | undefined;
  for (const item of items) {
    if (!found || outcomes.indexOf(item.outcome) < outcomes.indexOf(found.outcome)) found = item;
  }
  return found;
}
