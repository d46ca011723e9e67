import { ecosystems } from "../ecosystems/all.ts";
import type { Ecosystem, Facts, Guess, Role } from "../ecosystems/ecosystem.ts";
import type { Part, Repo } from "../sources/repository.ts";
import { type Step, stepsAs } from "./steps.ts";

export type Found<Key extends keyof Facts = never> = Guess & { readonly part: Part; readonly ecosystem: Ecosystem } & {
  readonly [K in Key]-?: NonNullable<Facts[K]>;
};

/** The guesses that answer one question, the best first. */
export type Guesses = <Key extends keyof Facts>(key: Key) => Found<Key>[];

export function guessesOf(repo: Repo): Guesses {
  const all = ecosystems.flatMap((ecosystem) =>
    repo.parts.flatMap(
      (part) => ecosystem.guess?.(part).flatMap((each) => (each ? { ...each, part, ecosystem } : [])) ?? [],
    ),
  );
  return <Key extends keyof Facts>(key: Key) => all.filter((each): each is Found<Key> => each[key] !== undefined);
}

export function stepsOfGuess(role: Role, command: string, { part, from }: Found): Step[] {
  return stepsAs(role, command, { dir: part.dir, env: {}, from }, part.repo);
}
