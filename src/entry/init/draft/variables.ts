import type { Part } from "./parts.ts";
import { CODE, COMPOSE, type Finder, type Sign, withoutComments } from "./signs.ts";

/** A variable that the app reads. The sign's text is its name. */
export interface Variable extends Sign {
  /** Its example or default. It is evidence only, and never copied into a draft. */
  readonly example: string;
}

export const EXAMPLES = "{.env,.env.{dist,test,development},{.,}env*{example,sample,template}*,{.,}example.env}";
export const LOOPBACK = /^https?:\/\/(?:localhost|127\.0\.0\.1|0\.0\.0\.0)(?::(\d+))?(\/[\w/.-]*)?$/;

const NAME = "([A-Z][A-Z\\d_]*)";
const FALLBACK = `(?:\\s*(?:\\|\\||\\?\\?|,(?:\\s*default\\s*=)?)\\s*["'\`]([^"'\`\\n]*))?`;
/** Where names stand, and how each is written. The groups are the name and its example. */
const PLACES: readonly (readonly [string, RegExp])[] = [
  [EXAMPLES, new RegExp(`^(?:export )?${NAME}[ \\t]*=[ \\t]*["']?([^"'\\s]*)`, "gm")],
  // Vite's own BASE_URL is a path.
  [CODE, new RegExp(`\\b(?<!import\\.meta\\.(?=env\\.BASE_URL))env\\.${NAME}\\b${FALLBACK}`, "g")],
  [
    CODE.replace("}", ",prisma}"),
    new RegExp(`\\b(?:env|environ|getenv|config)(?:\\.\\w+)?\\s*[[(:]\\s*["']${NAME}["']${FALLBACK}`, "g"),
  ],
  // The fields of a settings class, as pydantic reads them.
  ["**/{config,settings}.py", new RegExp(`^ {4}${NAME}: [^=\\n]+(?:= ["']([^"'\\n]*))?`, "gm")],
];

const known = new WeakMap<Part, Variable[]>();

function variablesOf(part: Part): Variable[] {
  const found =
    known.get(part) ??
    PLACES.flatMap(([glob, pattern]) =>
      part.files(glob).flatMap((file) =>
        [...withoutComments(part.read(file)).matchAll(pattern)].map(([, text = "", example = ""]) => ({
          from: file,
          file,
          text,
          example,
        })),
      ),
    );
  known.set(part, found);
  return found;
}

/** The variables with such a name, each once, with the first example that any place gives. */
export function variables(part: Part, name: RegExp): Variable[] {
  const all = variablesOf(part).filter(({ text }) => name.test(text));
  return all
    .filter(({ text }, index) => all.findIndex((each) => each.text === text) === index)
    .map((first) => all.find(({ text, example }) => text === first.text && example) ?? first);
}

export const variable =
  (name: RegExp): Finder =>
  (part) =>
    variables(part, name);

/** The variables for a web address, unless the example shows it to be somebody else's. */
export function address(name: RegExp, { needsExample = false } = {}): Finder {
  return (part) =>
    variables(part, name).filter(({ example }) => LOOPBACK.test(example) || !(needsExample || example.includes("://")));
}

/** The path that a variable's example has after its host, such as `/api`. */
export function pathOf(part: Part, name: string): string {
  const [found] = variables(part, new RegExp(`^${name}$`));
  return LOOPBACK.exec(found?.example ?? "")?.[2] ?? "";
}

/** What a run provides itself, or a development server alone wants. */
const NOT_FOR_A_RUN = /^(\w*PORT|\w*_URL|HOST(NAME)?|PG[A-Z]+)=|:\/\/|^NODE_ENV=development/;

/** The plain values among the properties of an object in a script. */
export function literalsIn(properties: string): Record<string, string> {
  const found = [
    ...properties.matchAll(
      new RegExp(`(?:^|,)\\s*["']?${NAME}["']?:\\s*["'\`]([^"'\`$\\\\]*)["'\`](?=\\s*(?:,|$))`, "gm"),
    ),
  ];
  return Object.fromEntries(
    found.map(([, name, value]) => [name, value]).filter((pair) => !NOT_FOR_A_RUN.test(pair.join("="))),
  );
}

/** The images of a compose file's services. The sign's text is the image, without its registry or tag. */
export function image(name: RegExp): Finder {
  return (part) =>
    part
      .files(COMPOSE)
      .flatMap((file) =>
        [...withoutComments(part.read(file)).matchAll(/^\s+image:\s*["']?(?:\S+\/)?([\w.-]+)/gm)]
          .map(([, text = ""]) => ({ from: `the image ${text} in ${file}`, text, file }))
          .filter(({ text }) => name.test(text)),
      );
}
