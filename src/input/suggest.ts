import { distance } from "fastest-levenshtein";

/** The mend for a name that is not among `known`: the nearest one, or else the list. */
export function suggest(name: string, known: readonly string[]): string {
  const far = (other: string): number => distance(name.toLowerCase(), other.toLowerCase());
  const nearest = known.toSorted((a, b) => far(a) - far(b))[0];
  if (nearest === undefined) return "There are none.";
  if (far(nearest) <= Math.max(2, name.length / 3)) return `Did you mean "${nearest}"?`;
  return `Use one of: ${known.slice(0, 25).join(", ")}${known.length > 25 ? ", …" : "."}`;
}
