import { posix } from "node:path";
import type { Part } from "./parts.ts";

/** Something that a repository shows. */
export interface Sign {
  /** Where, in words that fit after "From". */
  readonly from: string;
  /** What was found: a name, a command, or a pattern's first group. */
  readonly text: string;
  /** The file that it is in. */
  readonly file: string;
}

/** Every place where a part shows one thing. */
export type Finder = (part: Part) => Sign[];

export const CODE = "**/*.{js,jsx,mjs,cjs,ts,tsx,mts,cts,svelte,vue,py}";
export const SCRIPT = "{js,mjs,cjs,ts,mts,cts}";
export const COMPOSE = "{docker-,}compose*.{yml,yaml}";
const TEST =
  /(^|\/)(tests?|__tests__|e2e|specs?|cypress)\/|[._-](test|spec|cy|e2e)\.\w+$|(^|\/)(test_\w+|tests|conftest)\.py$/;

export const isTest = (path: string): boolean => TEST.test(path);

export function dependency(...names: string[]): Finder {
  return ({ dependencies }) =>
    names.flatMap((text) => {
      const file = dependencies.get(text);
      return file ? [{ from: `the dependency ${text} in ${file}`, text, file }] : [];
    });
}

export function file(glob: string): Finder {
  return (part) => part.files(glob).map((path) => ({ from: path, text: posix.relative(part.dir, path), file: path }));
}

/** A line that is commented out shows nothing. */
export function withoutComments(text: string): string {
  return text.replace(/^[ \t]*(\/\/|#|--|\/?\*).*$/gm, "");
}

/** Matches in the app's own files, and not in its tests. */
export function content(glob: string, pattern: RegExp): Finder {
  const everywhere = new RegExp(pattern, `${pattern.flags}g`);
  return (part) =>
    part
      .files(glob)
      .filter((path) => !isTest(posix.relative(part.dir, path)))
      .flatMap((path) =>
        [...withoutComments(part.read(path)).matchAll(everywhere)].map(([whole, text = whole]) => ({
          from: path,
          text,
          file: path,
        })),
      );
}

/** Scripts of package.json, the earlier names first. The sign's text is the script's name. */
export function script(...names: string[]): Finder {
  return ({ dir, scripts }) => {
    const path = posix.join(dir, "package.json");
    return names
      .filter((name) => scripts[name])
      .map((text) => ({ from: `the script "${text}" in ${path}`, text, file: path }));
  };
}

export const any =
  (...finders: Finder[]): Finder =>
  (part) =>
    finders.flatMap((find) => find(part));

/** What the first finds, provided that the part shows the second too. */
export const given =
  (find: Finder, condition: Finder): Finder =>
  (part) =>
    condition(part).length ? find(part) : [];

export const unless =
  (find: Finder, exception: Finder): Finder =>
  (part) =>
    exception(part).length ? [] : find(part);

/** npm-run-all's way to run scripts one after another. */
const IN_SERIES = /^(?:run-s|npm-run-all(?: -s)?)((?: +\w[\w:.-]*)+)$/;

/** The simple commands of a script, in order. */
export function steps(command: string): string[] {
  return command
    .split(/&&|;|\n/)
    .map((step) => step.trim())
    .filter((step) => step && !step.startsWith("#"))
    .flatMap(
      (step) =>
        IN_SERIES.exec(step)?.[1]
          ?.match(/\S+/g)
          ?.map((name) => `npm run ${name}`) ?? step,
    );
}

/** How the project itself calls a program. */
export interface Call {
  readonly from: string;
  /** What follows the program's name. */
  readonly args: string;
  /** Variables that the script sets first. */
  readonly env: Readonly<Record<string, string>>;
}

/** Flags that wait for a person, or that a draft sets itself. */
const REPLACED =
  /(^|\s)(--(watch(All)?|ui|headed|debug|open|coverage|passWithNoTests|forbid-only)(=\S+)?|-w|(--(test-)?reporters?(-options?|-destination)?|-R)[= ]\S+|"?\$[@*]"?)(?=\s|$)/g;

/** The plainest call of `program` in the part's scripts, or in a shell file that one of them names. */
export function callOf(part: Part, program: RegExp): Call | undefined {
  const pattern = new RegExp(`(?:^|[\\s/])(?:${program.source})(?=\\s|$)([^|>]*)`);
  const calls = Object.entries(part.scripts).flatMap(([name, command]) => {
    const shellFile = /^(?:(?:ba)?sh )?(\S+\.sh)$/.exec(command)?.[1];
    const all = steps(shellFile ? part.read(posix.join(part.dir, shellFile)) : command);
    const at = all.findIndex((step) => pattern.test(step));
    const match = pattern.exec(all[at] ?? "");
    if (!match) return [];
    const before = [
      ...all.slice(0, at).filter((step) => step.startsWith("export ")),
      match.input.slice(0, match.index),
    ];
    const settings = [
      ...before.join(" ").matchAll(/(?:^|\s)([A-Z_][A-Z\d_]*)=(?:"([^"$]*)"|'([^']*)'|([^\s"'$]+)(?=\s|$))/g),
    ];
    const env = Object.fromEntries(settings.map(([, key = "", ...values]) => [key, values.join("")]));
    const args = (match[1] ?? "").replace(REPLACED, "").trim();
    const rank = /e2e|integration/.test(name) ? 0 : name === "test" ? 1 : 2;
    return [{ from: script(name)(part)[0]?.from ?? name, args, env, rank }];
  });
  return calls.sort((a, b) => a.rank - b.rank || a.args.length - b.args.length)[0];
}
