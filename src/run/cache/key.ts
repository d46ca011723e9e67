import { realpathSync, statSync } from "node:fs";
import { relative } from "node:path";
import { findProgram, pathOf } from "../../host/process/path.ts";
import { digestOf } from "../../host/store/files.ts";
import type { AppCommands, Checkout } from "../../model/app.ts";
import type { Env } from "../../model/data.ts";
import { few } from "../../model/words.ts";
import type { LegContext } from "../leg-context.ts";
import type { Sources } from "./sources.ts";

/** Inherited variables that differ from one run or terminal to the next. Declaring one in `env` puts it in the key. */
const volatile =
  /^(GITHUB_|RUNNER_|WORLDGATE_|npm_(?!config_)|npm_config_(user_agent|local_prefix)|SSH_|TMUX|TERM|XDG_SESSION|SYSTEMD_|VSCODE_|(ImageVersion|INVOCATION_ID|JOURNAL_STREAM|PWD|OLDPWD|INIT_CWD|SHLVL|_|COLUMNS|LINES|HOSTNAME|WINDOWID)$)/;
const toolchain = "node bun deno python3 uv ruby php go cargo rustc java dotnet cc".split(" ");

export interface BuildEnv {
  readonly all: Env;
  readonly own: Env;
  /** Values that last one leg, such as its database's URL. They stay out of the key, and out of cached output. */
  readonly perRunValues: readonly string[];
}

/** The ports in these variables that were picked for one run. Those have five digits, and a fixed one seldom does. */
export function pickedPorts(env: Env): string[] {
  return Object.entries(env).flatMap(([name, value]) => {
    if (/(^|_)(PG)?PORT(_|$)/i.test(name) && /^\d{5}$/.test(value)) return [value];
    return value.match(/(?<=(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]):|\bport=)\d{5}\b/gi) ?? [];
  });
}

export interface BuildKey {
  readonly digest: string;
  /** A short digest of each input, by the words that name it, to explain a miss. Secrets are left out. */
  readonly inputs: Readonly<Record<string, string>>;
}

/** A digest of everything that the build reads: sources, local packages, lockfile, toolchain, world, model, variables. */
export function buildKey(
  { runner, world, leg, redactor }: LegContext,
  { top, dir, ref, fixture }: Checkout,
  { build, output }: Pick<AppCommands, "build" | "output">,
  { all, own, perRunValues }: BuildEnv,
  sources: Sources,
): BuildKey {
  // Longest first, as a URL holds its port.
  const changing = [...perRunValues, ...(ref === undefined ? [] : [top])].sort((a, b) => b.length - a.length);
  const steady = (text: string): string => changing.reduce((rest, each) => rest.replaceAll(each, "\0"), text);
  const variables = Object.entries(all)
    .filter(([name]) => (name in own ? !name.startsWith("WORLDGATE_SHARD") : !volatile.test(name)))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, value]) => [`the variable ${name}`, steady(value)] as const);
  const isSecret = ([, value]: readonly [string, string]): boolean => redactor.text(value) !== value;
  const tools = toolchain.map((name) => {
    const path = findProgram(name, pathOf(all));
    return [`the program ${name}`, path && [realpathSync(path), statSync(path).size]] as const;
  });
  const inputs: (readonly [string, unknown])[] = [
    ...sources,
    ...variables.filter((each) => !isSecret(each)),
    ...tools,
    ["a command", [build, output, runner.project.prepare, world.prepare, fixture.install]],
    ["the world or the model", [world.name, world.package, leg.modelId]],
    // Builds bake in their own path. An old version's is new in each run, so output that holds it is not stored.
    ["the directory", ref === undefined ? dir : relative(top, dir)],
    ["the platform", [process.platform, process.arch]],
  ];
  return {
    digest: digestOf([3, inputs, variables.filter(isSecret)]),
    inputs: Object.fromEntries(inputs.map(([name, value]) => [redactor.text(name), digestOf([value], 8)])),
  };
}

/** Why the stored build does not serve. */
export function explainMiss(stored: BuildKey["inputs"], wanted: BuildKey): string {
  const names = new Set([...Object.keys(wanted.inputs), ...Object.keys(stored)]);
  const changed = [...names].filter((name) => stored[name] !== wanted.inputs[name]);
  return `${few(changed) || "a secret"} changed since the cached build`;
}
