import type { Env, Json } from "../../../model/data.ts";
import type { Part } from "./parts.ts";
import type { Finder, Sign } from "./signs.ts";

export interface Server {
  readonly start: string;
  /** A `whole` app comes from a Procfile. The first of these kinds that the repository has gets the public address. */
  readonly kind: "whole" | "pages" | "api";
}

export interface Tests {
  readonly name: string;
  /** The suite's keys. `run` starts in the part's directory. */
  readonly keys: { readonly run: string } & Readonly<Record<string, Json>>;
  /** What the tests exercise: a running server, one that they start, the app inside their process, or only its functions. */
  readonly reach: "server" | "own server" | "app" | "units";
  /** Variables that the project's own script sets for them. */
  readonly env?: Env | undefined;
}

/** What a rule can conclude. Commands start in the part's directory. */
export interface Facts {
  /** Where the conclusion comes from, if the sign does not say it best. */
  readonly from?: string | undefined;
  readonly node?: string;
  /** Writes code that the build and the app need. */
  readonly generate?: string;
  readonly build?: string | undefined;
  readonly output?: string;
  readonly migrate?: string | undefined;
  readonly seed?: string | undefined;
  readonly server?: Server;
  /** The server sends the front end's files itself. */
  readonly servesPages?: true;
  readonly health?: string;
  readonly https?: true;
  readonly process?: { readonly name: string; readonly start: string };
  readonly uses?: "postgres" | "redis" | "other database";
  readonly extension?: string;
  readonly env?: Env;
  readonly tests?: Tests;
  /** What the user has to decide or supply. */
  readonly question?: string | undefined;
  /** The facts count only when the app has this. */
  readonly with?: "postgres" | "redis" | "server" | "api";
}

export interface Rule {
  readonly when: Finder;
  readonly gives: Facts | ((sign: Sign, part: Part) => Facts);
}

export interface Guess extends Facts {
  readonly from: string;
  readonly part: Part;
}

/** Every conclusion, in the order of the rules. */
export function applyRules(rules: readonly Rule[], parts: readonly Part[]): Guess[] {
  return rules.flatMap(({ when, gives }) =>
    parts.flatMap((part) =>
      when(part).map((sign) => {
        const facts = typeof gives === "function" ? gives(sign, part) : gives;
        return { ...facts, from: facts.from ?? sign.from, part };
      }),
    ),
  );
}
