// The variables that a container gets.
import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parseEnvFile } from "../../../host/input/env-file.ts";
import { MiB, readText } from "../../../host/input/text.ts";
import type { Context } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import { attempt } from "../../../model/errors.ts";
import { divertData } from "../data-addresses.ts";
import { readComposeFile } from "./file.ts";
import type { Container } from "./model.ts";

/** A name with a dot, or an address. Inside a container, loopback is the container itself. */
const outsideHost = /(^|[@/(=])(?!127\.|0\.0\.0\.0)[\w-]+(\.[\w-]+)+(?=$|[:/?;,)\s])/;

function definedIn({ environment }: Container): [string, string][] {
  return Object.entries(environment).flatMap(([name, value]) => (value ? [[name, value]] : []));
}

/** Paths in a project's compose files start at the first of those files. */
export function readEnvFiles(dir: string, [first = "."]: readonly string[], paths: readonly string[]): Env {
  const entries = paths
    .map((path) => resolve(dir, dirname(first), path))
    .flatMap((path) => attempt(() => parseEnvFile(readText(path, path, MiB), path).entries) ?? []);
  return Object.fromEntries(entries.map(({ name, value }) => [name, value]));
}

/** What a service's `env_file` says in `dir`. A line that would lead a process astray may be harmless in a container. */
export function inEnvFiles(dir: string, files: readonly string[], service: string): Env {
  const services = files.flatMap((file) => attempt(() => readComposeFile(dir, file).services) ?? []);
  const paths = services.flatMap(({ name, envFiles }) => (name === service ? envFiles : []));
  return readEnvFiles(dir, files, paths);
}

/** Those whose values come from the shell or an env file, and are not written in the compose files. */
export function fromOutside({ dir }: Context, files: readonly string[], container: Container): Env {
  const written = files.map((file) => attempt(() => readFileSync(join(dir, file), "utf8"))).join();
  return Object.fromEntries(definedIn(container).filter(([, value]) => !written.includes(value)));
}

/** What replaces the values that would lead a container out of the project, to a database of the developer's. */
export function withheldFrom(ctx: Context, container: Container, services: readonly string[]): Env {
  const given = Object.fromEntries(definedIn(container));
  const diverted = divertData(given, { dir: ctx.dir, hasContainers: true, allowed: ctx.fixture.requires });
  // What the leg's own commands get has been judged already.
  const judged = Object.values(ctx.env);
  const leadsOut = (value = ""): boolean =>
    container.network_mode === "host" ||
    (outsideHost.test(value) && !services.some((name) => name.includes(".") && value.includes(name)));
  return Object.fromEntries(
    [...diverted]
      .filter(([name, { isWithheld }]) => isWithheld && leadsOut(given[name]) && !judged.includes(given[name] ?? ""))
      .map(([name, { value }]) => [name, value]),
  );
}

/** On this machine's own network, the app gets what a process would. In another, the leg's addresses lead nowhere. */
export function forApp({ env, host, fixture }: Context, { network_mode }: Container): Env {
  const isGiven = ([name, value]: [string, string]): boolean =>
    network_mode === "host" ? value !== host[name] || fixture.requires.includes(name) : name === "WORLDGATE_URL";
  return Object.fromEntries(Object.entries(env).filter(isGiven));
}
