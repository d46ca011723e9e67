import { ecosystems } from "../ecosystems/all.ts";
import type { Answers, Ecosystem, Guess, StepRole } from "../ecosystems/ecosystem.ts";
import type { Repo, RepoPart } from "../sources/repository.ts";
import { type DraftStep, stepsAs } from "./steps.ts";

export type Guessed<Key extends keyof Answers = never> = Guess & {
  readonly part: RepoPart;
  readonly ecosystem: Ecosystem;
} & {
  readonly [K in Key]-?: NonNullable<Answers[K]>;
};

/** The guesses that answer one question, the best first. */
export type Guesses = <Key extends keyof Answers>(key: Key) => Guessed<Key>[];

export function guessesOf(repo: Repo): Guesses {
  const all = ecosystems.flatMap((ecosystem) =>
    repo.parts.flatMap(
      (part) => ecosystem.guess?.(part).flatMap((each) => (each ? { ...each, part, ecosystem } : [])) ?? [],
    ),
  );
  return <Key extends keyof Answers>(key: Key) => all.filter((each): each is Guessed<Key> => each[key] !== undefined);
}

export function stepsOfGuess(role: StepRole, command: string, { part, from }: Guessed): DraftStep[] {
  return stepsAs(role, command, { dir: part.dir, env: {}, from }, part.repo);
}
