// The containers that a compose file or a workflow's `services` start.
import { posix } from "node:path";
import { type ComposePort, composeFileNames, readComposeFile } from "../../../kinds/services/compose/file.ts";
import type { Env } from "../../../model/data.ts";
import type { ProgramCall } from "./calls.ts";
import type { Repo } from "./repository.ts";
import { flagValues, type Origin, parseCommands, type ShellCommand, textOf, valuesOf } from "./shell.ts";
import { envOf, exampleFiles, readVariables } from "./variables.ts";

export interface TeamContainer {
  readonly name: string;
  /** For one that the project builds, the path of its Dockerfile. */
  readonly image: string;
  readonly built?: boolean;
  readonly command?: string | undefined;
  readonly ports: readonly ComposePort[];
  readonly env: Env;
  readonly from: string;
  /** The compose files that describe it, if any. */
  readonly files?: readonly string[];
  readonly envFiles?: readonly string[];
  readonly dependsOn?: readonly string[];
  /** It starts only when it is asked for by name. */
  readonly optional?: boolean;
}

/** The files that `docker compose` reads in a directory when none is named. */
function defaultFiles(repo: Repo, dir: string): string[] {
  const file = composeFileNames.map((name) => posix.join(dir, name)).find(repo.has);
  return file ? [file, file.replace(/\.(?=\w+$)/, ".override.")].filter(repo.has) : [];
}

function readCompose(repo: Repo, files: readonly string[], envFiles: readonly string[]): TeamContainer[] {
  const dir = posix.dirname(files[0] ?? "");
  const sources = [...exampleFiles(repo.partOf(dir)).slice(0, 1), posix.join(dir, ".env"), ...envFiles];
  const variables = envOf(sources.flatMap((file) => readVariables(repo, file)));
  const all = new Map<string, TeamContainer>();
  for (const from of files.filter(repo.has)) {
    for (const each of repo.tolerate(() => readComposeFile(repo.root, from, variables).services) ?? []) {
      const before = all.get(each.name);
      const built = each.build && posix.join(dir, each.build.context, each.build.dockerfile ?? "Dockerfile");
      all.set(each.name, {
        name: each.name,
        image: built ?? (before?.built ? undefined : each.image) ?? before?.image ?? "",
        built: Boolean(built ?? before?.built),
        command: each.command ?? before?.command,
        ports: [...(before?.ports ?? []), ...each.ports],
        env: { ...before?.env, ...each.environment },
        from: before?.from ?? from,
        files,
        envFiles: [...(before?.envFiles ?? []), ...each.envFiles.map((file) => posix.join(dir, file))],
        dependsOn: [...(before?.dependsOn ?? []), ...each.dependsOn],
        optional: each.profiles.length > 0,
      });
    }
  }
  return [...all.values()];
}

/** What a developer would start: the compose file for tests or for development, or else the usual one. */
export function usualContainers(repo: Repo): TeamContainer[] {
  const named = repo.parts[0].files("{,docker/,.docker/,.devcontainer/,infra/}{docker-,}compose*.{yml,yaml}");
  const special = ["test|ci", "dev|local"].map((name) => named.filter((file) => RegExp(`\\b(${name})\\b`).test(file)));
  const usual = repo.parts.map(({ dir }) => defaultFiles(repo, dir));
  const choices = [...usual.slice(0, 1), ...special, ...usual.slice(1), named].filter((files) => files.length);
  const sets = choices.map((files) => readCompose(repo, usual.includes(files) ? files : files.slice(0, 1), []));
  // A file that only builds the app, or only overrides another, names no service.
  return sets.find((all) => all.some(({ image, built }) => image && !built))?.filter(({ optional }) => !optional) ?? [];
}

/** What an image runs to build, and then its command, as commands for the checkout. */
function commandsOf(
  { image, command }: TeamContainer,
  given: string,
  place: Origin,
  repo: Repo,
  end = "",
): ShellCommand[] {
  const home = repo.partOf(image).dir;
  let [dir, usual] = [home, ""];
  const builds: ShellCommand[] = [];
  for (const [, keyword, rest = ""] of repo
    .read(image)
    .replace(/\\\n/g, " ")
    .matchAll(/^(RUN|CMD|WORKDIR) +(.*\S)/gm)) {
    if (keyword === "WORKDIR")
      dir = repo.parts.find((part) => rest.replace(/\/$/, "").endsWith(`/${part.dir}`))?.dir ?? home;
    else if (keyword === "CMD") usual = rest.startsWith("[") ? rest.slice(1, -1).replace(/",\s*"/g, '" "') : rest;
    else if (/^(npm|pnpm|yarn|bun)( run)? build\S*$/.test(rest)) builds.push(...parseCommands(rest, { ...place, dir }));
  }
  return [...builds, ...parseCommands((given || command || usual) + end, { ...place, dir: home })];
}

export interface ComposeCall {
  readonly containers: readonly TeamContainer[];
  readonly envFiles: readonly string[];
  /** The variables of the app's containers, and the name by which they know its server. */
  readonly env?: Env;
  readonly host?: string | undefined;
  /** What it runs in the app's own container, as commands for the checkout. */
  readonly commands: readonly ShellCommand[];
}

const TAKES_VALUE = /^(-[fpewuv]|--(file|project-name|env-file|profile|exit-code-from|wait-timeout|env|user|workdir))$/;

export function composeCall({ words, line }: ProgramCall, command: ShellCommand, repo: Repo): ComposeCall | undefined {
  if (!/^docker[ -]compose /.test(line)) return undefined;
  const args = valuesOf(words);
  const plain = [...args.keys()].filter(
    (at) => at && args[at] !== "compose" && !args[at]?.startsWith("-") && !TAKES_VALUE.test(args[at - 1] ?? ""),
  );
  const [verb = "", ...names] = plain.map((at) => args[at] ?? "");
  if (!/^(up|run|exec)$/.test(verb)) return undefined;
  const paths = (flag: RegExp): string[] =>
    flagValues(args.slice(0, plain[0]), flag).map((path) => posix.join(command.dir, path));
  const [named, envFiles] = [paths(/^(-f|--file)$/), paths(/^--env-file$/)];
  const all = readCompose(repo, named.length ? named : defaultFiles(repo, command.dir), envFiles);
  const [inside] = verb === "up" ? flagValues(args, /^--exit-code-from$/) : names;
  const wanted = new Set(verb === "up" ? names : names.slice(0, 1));
  for (const name of wanted)
    for (const need of all.find((each) => each.name === name)?.dependsOn ?? []) wanted.add(need);
  const started = all.filter(({ name, optional }) => (wanted.size ? wanted.has(name) : !optional));
  const app = all.find(({ name, built }) => name === inside && built);
  if (!app) return { containers: started, envFiles, commands: [] };

  const given = verb === "up" ? "" : textOf(words.slice((plain[1] ?? 0) + 1));
  // Tests in one container may call the app in another.
  const server = started.find((each) => each !== app && each.built && !/mail/.test(each.image) && each.ports.length);
  return {
    containers: started.filter((each) => each !== app && each !== server),
    envFiles: [...envFiles, ...(app.envFiles ?? [])],
    env: { ...server?.env, ...app.env },
    host: server?.name,
    commands: [
      ...(server ? commandsOf(server, "", command, repo, " &") : []),
      ...commandsOf(app, given, command, repo),
    ],
  };
}
