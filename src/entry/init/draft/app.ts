import { posix } from "node:path";
import type { Facts, Guess } from "./facts.ts";
import { Commented, type Value } from "./jsonc.ts";
import { withLibraries } from "./parts.ts";
import { chain, inDirectory, isWorkspace } from "./tools.ts";

export type With<Key extends keyof Facts> = Guess & { readonly [K in Key]-?: NonNullable<Facts[K]> };

/** The guesses that answer `key`. */
export function having<Key extends keyof Facts>(guesses: readonly Guess[], key: Key): With<Key>[] {
  return guesses.filter((guess): guess is With<Key> => guess[key] !== undefined);
}

export function firstOfEach<Item>(items: readonly Item[], identity: (item: Item) => unknown): Item[] {
  return items.filter((item, index) => items.findIndex((each) => identity(each) === identity(item)) === index);
}

const perPart = <Key extends keyof Facts>(guesses: readonly Guess[], key: Key): With<Key>[] =>
  firstOfEach(having(guesses, key), ({ part }) => part);

export function sourced(value: Value, ...guesses: readonly { from: string }[]): Commented | undefined {
  const sources = [...new Set(guesses.map(({ from }) => from))];
  return sources.length ? new Commented(value, `From ${sources.join(", and ")}.`) : undefined;
}

/** The servers of the app: the one at the public address, and an API behind it. */
export interface Servers {
  readonly front: With<"server"> | undefined;
  readonly api: With<"server"> | undefined;
  /** A front end that is built, and that `front` sends. */
  readonly pages: With<"server"> | undefined;
  readonly unused: readonly With<"server">[];
}

export function chooseServers(guesses: readonly Guess[]): Servers {
  const all = perPart(guesses, "server");
  const whole = all.find(({ server }) => server.kind === "whole");
  if (whole) return { front: whole, api: undefined, pages: undefined, unused: [] };
  // The start script of a workspace's root only calls those of its members.
  const own = all.filter(({ part }) => part.root || !isWorkspace(part) || all.length === 1);
  const tested = (guess: Guess): number =>
    Number(guesses.some(({ part, tests }) => part === guess.part && tests?.reach === "server"));
  const [pages] = own.filter(({ server }) => server.kind === "pages").sort((a, b) => tested(b) - tested(a));
  const [api] = own.filter(
    ({ server, from }) => server.kind === "api" && !(own.length > 1 && from.startsWith("webServer")),
  );
  const unused = own.filter((each) => each !== pages && each !== api && !each.from.startsWith("webServer"));
  const sendsPages = api && guesses.some(({ part, servesPages }) => servesPages && part === api.part);
  if (pages && sendsPages) return { front: api, api: undefined, pages, unused };
  return { front: pages ?? api, api: pages && api, pages: undefined, unused };
}

/** A name that a process, or a suite, may have. */
export function slug(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-")
    .replace(/^-|-$/g, "");
}

function commands(guesses: readonly Guess[], key: "build" | "migrate" | "seed"): Value {
  return sourced(chain(guesses.map((guess) => inDirectory(guess.part.dir, guess[key] ?? ""))), ...guesses);
}

/** A script at the root does the work of the whole repository. */
function rootOrEach<Key extends keyof Facts>(guesses: readonly Guess[], key: Key): With<Key>[] {
  const all = perPart(guesses, key);
  const root = all.filter(({ part }) => !part.root && isWorkspace(part));
  return root.length ? root : all;
}

/** The `app` key. `cacheable` is false when a build may hold an address of one run. */
export function draftApp(
  guesses: readonly Guess[],
  { front, api, pages }: Servers,
  cacheable: boolean,
): Record<string, Value> {
  const serving = [front, api, pages].filter((each) => each !== undefined);
  const roots = guesses.filter(({ part }) => !part.root);
  const built = withLibraries([...roots, ...serving].map(({ part }) => part));
  const ofServers = built.flatMap((part) => guesses.filter((guess) => guess.part === part));
  const generated = firstOfEach(having(guesses, "generate"), ({ part, generate }) => `${part.dir} ${generate}`).map(
    (guess) => ({ ...guess, build: guess.generate }),
  );
  const builds = [...generated, ...rootOrEach(ofServers, "build")];
  const outputs = serving.flatMap(({ part }) => perPart(guesses, "output").filter((each) => each.part === part));
  // A cached build is restored from its outputs alone, so every one must be known.
  const generates =
    generated.length > 0 || builds.some(({ part, build }) => /\bgenerate\b/.test(`${build} ${part.scripts.build}`));
  const isWhole =
    builds.length > 0 && !generates && builds.every(({ part }) => outputs.some((each) => each.part === part));
  const healthOf = (server: Guess | undefined): Value => {
    const found = having(guesses, "health").find(({ part }) => part === server?.part);
    return found && sourced(found.health, found);
  };
  const startOf = (guess: With<"server">, before = ""): Value =>
    sourced(inDirectory(guess.part.dir, before + guess.server.start), guess);
  const workers = firstOfEach(having(front ? guesses : [], "process"), ({ process }) => slug(process.name));
  const processes = [
    ...(api
      ? [["api", { start: startOf(api), ...(healthOf(api) ? { health: healthOf(api) } : { ready: "port" }) }]]
      : []),
    ...workers.map((guess) => [
      slug(guess.process.name),
      { start: sourced(inDirectory(guess.part.dir, guess.process.start), guess) },
    ]),
  ];
  return {
    build: commands(builds, "build"),
    output:
      cacheable && isWhole
        ? sourced(
            outputs.map(({ part, output }) => posix.join(part.dir, output)),
            ...outputs,
          )
        : undefined,
    migrate: commands(rootOrEach(guesses, "migrate"), "migrate"),
    seed: commands(rootOrEach(guesses, "seed"), "seed"),
    processes: processes.length ? Object.fromEntries(processes) : undefined,
    // A server sends the built front end only in production, as a rule.
    start: front && startOf(front, pages ? "NODE_ENV=production " : ""),
    health: healthOf(front),
    https: front && sourced(true, ...having(guesses, "https").slice(0, 1)),
  };
}
