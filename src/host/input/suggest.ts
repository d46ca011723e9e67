import { distance } from "fastest-levenshtein";
import { clip } from "../../model/words.ts";

/** A user's word in a message: on one line, and short. */
export function quote(word: string): string {
  return JSON.stringify(clip(word, 100));
}

/** Advice for a name that is not among `known`: the nearest known name, or else the whole list. */
export function suggest(name: string, known: readonly string[]): string {
  const typed = clip(name, 200).toLowerCase();
  const [nearest] = known
    .map((other) => ({ other, far: distance(typed, other.toLowerCase()) }))
    .sort((a, b) => a.far - b.far);
  if (!nearest) return "There are none.";
  if (nearest.far <= Math.max(2, typed.length / 3)) return `Did you mean ${quote(nearest.other)}?`;
  return `Use one of: ${known.slice(0, 25).join(", ")}${known.length > 25 ? ", …" : "."}`;
}
