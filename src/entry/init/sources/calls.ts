// Sees through a command to what it calls: a wrapper's program, a package's script, a make target or a shell file.
import { posix } from "node:path";
import picomatch from "picomatch";
import * as z from "zod";
import { readConfig } from "../../../host/input/config-file.ts";
import { holds, type Repo, type RepoPart } from "./repository.ts";
import { flagValues, parseCommands, type ShellCommand, textOf, valuesOf, type Word } from "./shell.ts";

/** Programs that only run the rest of the line. */
const WRAPPER = new RegExp(
  `^(?:${[
    "(?:npx|bunx|pnpx|npm exec|pnpm exec|pnpm dlx|vp exec|yarn exec|yarn dlx|bun x)(?: -\\S+)*",
    "(?:cross-env|env|exec|time|nohup|\\w+=\\S*|xvfb-run(?: -\\S+)*|timeout \\d\\S*)",
    "(?:env-cmd|dotenvx? run|dotenv|doppler run|c8|nyc)(?: .*? --| --|(?: -[ef] \\S+| -\\S+)*)",
    "(?:uv|poetry|pipenv|pdm) run(?: --(?:with|extra|group|package|python) \\S+| -\\S+)*",
    "(?:\\S*/)?(?:python[\\d.]*(?: -[WX] \\S+| -[WXubBO]\\S*)*|coverage run(?: \\S+)*?) (?:-m|--module)",
    "(?:\\S*/)?(?:python[\\d.]*|coverage run)(?: -[WX] \\S+| -\\S+)*(?= \\S*manage\\.py)",
    "bundle exec|@?php[\\d.]*(?: -d \\S+)*",
    "node(?: -\\S+)*(?= \\S*node_modules/(?:\\.bin/|jest/))",
  ].join("|")}) `,
);

export interface ProgramCall {
  readonly wrappers: readonly Word[];
  /** The program and its arguments. */
  readonly words: readonly Word[];
  /** The same as one line to match, with the program's name alone, as in `phpunit --testsuite Unit`. */
  readonly line: string;
}

export function unwrap({ words }: Pick<ShellCommand, "words">): ProgramCall {
  const values = words.map(({ value }) => value.replace(/\s/g, "_"));
  let at = 0;
  for (let more = 1; more > 0; at += more) {
    more = (WRAPPER.exec(values.slice(at).join(" "))?.[0] ?? "").split(" ").length - 1;
  }
  const [program = "", ...args] = values.slice(at);
  const line = [
    posix
      .basename(program)
      .replace(/(?<=.)@.*/, "")
      .replace(/^manage$/, "manage.py"),
    ...args,
  ].join(" ");
  return { wrappers: words.slice(0, at), words: words.slice(at), line };
}

interface Script {
  readonly commands: readonly ShellCommand[];
  /** The name of the script or the target. */
  readonly name?: string | undefined;
  /** Whether the commands find Node's programs without a wrapper. */
  readonly hasBins?: boolean;
}

type Opener = (call: ProgramCall, command: ShellCommand, repo: Repo) => Script | undefined;

function scriptOf(
  { dir, manifest }: RepoPart,
  name: string,
  args: readonly Word[],
  command: ShellCommand,
): ShellCommand[] {
  return [`pre${name}`, name, `post${name}`].flatMap((each) => {
    const body = manifest?.scripts[each];
    return body ? parseCommands(each === name ? `${body} ${textOf(args)}` : body, { ...command, dir }) : [];
  });
}

function members(repo: Repo, filters: readonly string[]): RepoPart[] {
  const wanted = filters.map((filter) => filter.replace(/^\.\/|\^?\.\.\.|[{}]/g, "")).filter(Boolean);
  const isWanted = ({ dir, manifest }: RepoPart): boolean =>
    [dir, manifest?.name ?? dir, posix.basename(manifest?.name ?? dir)].some((name) => picomatch.isMatch(name, wanted));
  return repo.parts.slice(1).filter((part) => part.manifest && (!wanted.length || isWanted(part)));
}

const FILTER = /^(--filter|-F|--workspace|-w|--scope|workspace)$/;
const DIRECTORY = /^(--prefix|--dir|-C|--cwd)$/;
const EVERY = /^(-r|--recursive|--workspaces|-ws|workspaces|foreach)$/;

const packageScript: Opener = ({ words, line }, command, repo) => {
  const [manager = ""] = /^(npm|pnpm|yarn|bun(?! test\b)|turbo|lerna|vp(?= run )|node(?= --run))(?= )/.exec(line) ?? [];
  if (!manager) return undefined;
  const values = valuesOf(words);
  const takesValue = (flag = ""): boolean =>
    (FILTER.test(flag) && (flag !== "-w" || manager === "npm")) || DIRECTORY.test(flag);
  const isOwn = (value: string, index: number): boolean =>
    !index || /^(-|run(-script)?$)/.test(value) || EVERY.test(value) || [value, values[index - 1]].some(takesValue);
  const at = values.findIndex((value, index) => !isOwn(value, index));
  if (at < 0) return undefined;
  const isRunner = /turbo|lerna/.test(manager);
  // npm and the task runners read flags up to `--`, wherever they stand.
  const dashes = values.includes("--") ? values.indexOf("--") : values.length;
  const own = values.slice(0, manager === "npm" || isRunner ? dashes : at);
  const args = words.slice(Math.max(at + 1, own.length)).filter(({ value }, index) => index || value !== "--");
  const filters = flagValues(
    own.filter((value) => value !== "-w" || manager === "npm"),
    FILTER,
  );
  const isMany = filters.length > 0 || isRunner || own.some((value) => EVERY.test(value));
  const here = repo.partOf(posix.join(command.dir, flagValues(own, DIRECTORY)[0] ?? ""));
  const parts = isMany ? members(repo, filters) : [here];
  const name = manager === "npm" && values[at] === "t" ? "test" : (values[at] ?? "");
  const names = isRunner ? own.slice(at).filter((value) => !value.startsWith("-")) : [name];
  const commands = names.flatMap((each) => parts.flatMap((part) => scriptOf(part, each, args, command)));
  if (commands.length) return { commands, name, hasBins: true };
  if (manager === "npm" || isRunner || /^(install|i|ci|add|global|audit|config|store|cache|set)$/.test(name))
    return undefined;
  // These managers also run a package's program by its name.
  const program = words.slice(name === "exec" ? at + 1 : at);
  return { commands: parts.map(({ dir }) => ({ ...command, dir, words: program })), hasBins: true };
};

/** Programs that run several scripts or commands. */
const several: Opener = ({ words, line }, command, repo) => {
  const args = valuesOf(words.slice(1));
  const scripts = Object.keys(repo.partOf(command.dir).manifest?.scripts ?? {});
  const run = (text: string): string[] => {
    const [pattern = "", ...rest] = text.replace(/^(npm|pnpm|yarn):/, "").split(" ");
    const slashed = (name: string): string => name.replaceAll(":", "/");
    const named = scripts.filter((name) => pattern && picomatch.isMatch(slashed(name), slashed(pattern)));
    return named.length ? named.map((name) => ["npm run", name, ...rest].join(" ")) : [text];
  };
  const takesValue = /^(-[nc]|--(names|prefix-colors|success|max-parallel|expect))$/;
  const plain = args.filter(
    (arg, index) => !arg.startsWith("-") && !takesValue.test(args[index - 1] ?? "") && arg !== "first",
  );
  const isAddress = (arg: string): boolean => /^(https?(-get)?:|tcp:|:?\d+$)/.test(arg);
  let texts: string[];
  if (/^(run-[sp]|npm-run-all2?) /.test(line)) texts = plain.flatMap(run);
  else if (/^glob (-c|--cmd) /.test(line)) texts = [`${args[1]} ${textOf(words.slice(3))}`];
  else if (line.startsWith("pglite-server ")) texts = ["docker run postgres", ...flagValues(args, /^(-r|--run)$/)];
  else if (line.startsWith("concurrently ")) texts = plain.flatMap(run).map((text) => `${text} &`);
  else if (/^(start-server-and-test|server-test|start-test) /.test(line)) {
    const all = [...(isAddress(plain[0] ?? "") ? ["start"] : []), ...plain];
    texts = [...all, ...(isAddress(all.at(-1) ?? "") ? ["test"] : [])].flatMap((arg, index) =>
      isAddress(arg)
        ? `wait-on ${arg}`
        : run(arg).map((text) => (isAddress(all[index + 1] ?? "") ? `${text} &` : text)),
    );
  } else return undefined;
  return { commands: texts.flatMap((text) => parseCommands(text, command)), hasBins: true };
};

const composerScripts = z.object({ scripts: z.record(z.string(), z.union([z.string(), z.array(z.string())])) });

const composerScript: Opener = ({ line }, command, repo) => {
  const [, name = "", args = ""] = /^composer (?:run(?:-script)? )?(\S+)(?: --)?(.*)/.exec(line) ?? [];
  const file = posix.join(command.dir, "composer.json");
  if (!name || !repo.has(file)) return undefined;
  const body = composerScripts.safeParse(repo.tolerate(() => readConfig(repo.root, file).value)).data?.scripts[name];
  const texts = [body ?? []]
    .flat()
    .filter((text) => !/^[\w\\]+::/.test(text))
    .map((text) => text.replace(/^@(?=php |composer )/, "").replace(/^@putenv/, "export"))
    .map((text) => text.replace(/^@/, "composer ").replace(/^(?=(phpunit|pest|paratest)\b)/, "vendor/bin/"));
  return body ? { commands: parseCommands(texts.join("\n") + args, command), name } : undefined;
};

/** Reads plain rules and variables. What make would have to compute stays as `$(…)`, which no draft runs. */
const makeTarget: Opener = ({ words, line }, command, repo) => {
  if (!/^make( |$)/.test(line)) return undefined;
  const args = valuesOf(words.slice(1));
  const dir = posix.join(command.dir, flagValues(args, /^-C$/)[0] ?? "");
  const text = repo
    .read(posix.join(dir, "Makefile"))
    .replace(/\\\n\s*/g, " ")
    .replace(/\$\(shell (?:command -v|which) (\w+)[^)]*\)/g, "$1");
  const assigned = [...[text, ...args].join("\n").matchAll(/^(?:export +)?(\w+) *[:?]?= *(.*)/gm)];
  const variables = new Map([["MAKE", "make"], ...assigned.map(([, name, value]) => [name, value] as const)]);
  const fill = (recipe: string, depth = 0): string =>
    recipe.replace(/\$(?:\$|[({](\w+)[)}])/g, (_, name?: string) =>
      name ? (depth < 5 ? fill(variables.get(name) ?? "", depth + 1) : "") : "$",
    );
  const rules = [...text.matchAll(/^([\w./ -]+):(?!=)([^\n#]*).*\n((?:(?:\t.*|#.*|)(?:\n|$))*)/gm)];
  const ruleOf = (target: string) => rules.find(([, names = ""]) => names.split(/\s+/).includes(target));
  const exported = [...text.matchAll(/^export +(\w+)/gm)].map(([, name = ""]) => [name, fill(`$(${name})`)]);
  const env = { ...Object.fromEntries(exported.filter(([, value]) => value)), ...command.env };
  const targets = args.filter(ruleOf);
  const commands = targets.flatMap((target) => {
    const [, , needs = "", recipe = ""] = ruleOf(target) ?? [];
    const before = fill(needs)
      .split(/\s+/)
      .filter((need) => ruleOf(need) && !/node_modules|vendor|venv/.test(need));
    const lines = [...before.map((need) => `make ${need}`), ...recipe.split("\n")];
    return lines.flatMap((each) => parseCommands(fill(each.replace(/^[\t @+-]+/, "")), { ...command, dir, env }));
  });
  return targets.length ? { commands, name: targets.at(-1) } : undefined;
};

const shellFile: Opener = ({ words, line }, command, repo) => {
  const isShell = /^(ba)?sh /.test(line);
  const [path, ...args] = words.slice(Number(isShell)).filter(({ value }, index) => index || !/^-[eux]+$/.test(value));
  if (isShell && path?.value === "-c") return { commands: parseCommands(args[0]?.value ?? "", command) };
  if (!path || !(isShell || path.value.includes("/"))) return undefined;
  // An image keeps the repository's script in a place of its own.
  const file = path.value.startsWith("/")
    ? repo.files.find((each) => holds(command.dir, each) && posix.basename(each) === posix.basename(path.value))
    : posix.join(command.dir, path.value);
  const text = file ? repo.read(file) : "";
  if (!text || !(isShell || path.value.endsWith(".sh") || /^#!.*\b(ba)?sh\b/.test(text))) return undefined;
  const source = text.replace(/"\$[@*]"|\$[@*]/g, () => textOf(args));
  return { commands: parseCommands(source, command, file), name: posix.basename(path.value) };
};

export function open(call: ProgramCall, command: ShellCommand, repo: Repo): Script | undefined {
  for (const opener of [packageScript, several, composerScript, makeTarget, shellFile]) {
    const opened = opener(call, command, repo);
    if (opened) return opened;
  }
  return undefined;
}
