import { posix } from "node:path";
import { slug, type With } from "./app.ts";
import { Commented } from "./jsonc.ts";
import { inDirectory } from "./tools.ts";

export const SMOKE = "smoke";

export interface Setting {
  readonly hasServer: boolean;
  readonly postgres: boolean;
  /** The path to ask for, when no test uses the server. */
  readonly smoke: string | undefined;
}

export interface Suites {
  readonly list: Commented[];
  /** The name of the first suite that uses the server. */
  readonly driver: string | undefined;
}

function smokeSuite(path: string): Commented {
  const run = `curl --fail --silent --show-error --location --output /dev/null "$WORLDGATE_URL${path}"`;
  const why = "No test that uses the server was found, so this only asks it for one page.";
  return new Commented({ name: SMOKE, run, report: "none", traffic: true }, why);
}

/** Suites that use the server come first, and those after them start on the data as it was seeded. */
export function draftSuites(found: readonly With<"tests">[], { hasServer, postgres, smoke }: Setting): Suites {
  const usesServer = ({ tests }: With<"tests">): boolean => hasServer && tests.reach === "server";
  const nameOf = ({ tests, part }: With<"tests">): string => {
    const isShared = found.filter((each) => each.tests.name === tests.name).length > 1;
    return isShared && part.root ? `${slug(posix.normalize(part.dir))}-${tests.name}` : tests.name;
  };
  const drivers = found.filter(usesServer);
  const list = [...drivers, ...found.filter((guess) => !usesServer(guess))].map((guess, index) => {
    const { keys, reach, env } = guess.tests;
    // An app that listens as soon as it is loaded must not take the server's port.
    const own = reach === "server" ? {} : { ...env, ...(hasServer && reach === "app" && { PORT: "0" }) };
    const suite = {
      name: nameOf(guess),
      ...keys,
      run: inDirectory(guess.part.dir, keys.run),
      env: Object.keys(own).length ? own : undefined,
      traffic: usesServer(guess) || undefined,
      fresh: (postgres && index > 0 && reach !== "units") || undefined,
    };
    return new Commented(suite, `From ${guess.from}.`);
  });
  return smoke ? { list: [smokeSuite(smoke), ...list], driver: SMOKE } : { list, driver: drivers.map(nameOf)[0] };
}

/** An eve agent needs no suite to reuse. */
export function rolloutSuite(suite: string | undefined): Commented {
  const why =
    'Tries each deploy on the data of the version before it. Once you trust it, remove "policy" so that it blocks.';
  return new Commented({ kind: "rollout", suite, policy: "advisory", worlds: ["postgres"] }, why);
}
