import { standsFor } from "../../kinds/runners/kinds.ts";
import type { CaseDifference, Vanished } from "./vanished.ts";

/** A runner reports a file that cannot load, or a hook that throws, as a failed case. Once that is mended, its tests run. */
function isMended({ case: each, now }: Vanished): boolean {
  if (each.status !== "failed" || !now) return false;
  const ran = [...now.ran.values()];
  // pytest's are told by a message that no record keeps, but they are named after their module.
  return Boolean(standsFor(each, ran)?.length) || ran.some(({ group }) => `${group}.`.startsWith(`${each.name}.`));
}

export function withoutNonTests(difference: CaseDifference): CaseDifference {
  return { ...difference, vanished: difference.vanished.filter((each) => !isMended(each)) };
}
