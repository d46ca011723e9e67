import { existsSync, readdirSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { type EnvEntry, parseEnvFile, readEnvFile } from "../host/input/env-file.ts";
import { MiB, readText } from "../host/input/text.ts";
import { upward } from "../host/packages/packages.ts";
import type { Checkout } from "../model/app.ts";
import type { Fixture } from "../model/config.ts";
import type { Env } from "../model/data.ts";
import { attempt } from "../model/errors.ts";

/** A variable, with its file's path from the project's root. */
export type Found = EnvEntry & { readonly file: string };

export const isEnvFileName = (name: string): boolean =>
  /^\.(env|flaskenv|dev\.vars)([.-]|$)|\.env$|^\.envrc/i.test(name);
export const isExample = (name: string): boolean => /example|sample|template|\.dist$/i.test(name);
export const hasContainers = ({ services }: Fixture): boolean => services.some(({ compose }) => compose);

export function valuesOf(entries: readonly EnvEntry[]): Env {
  return Object.fromEntries(entries.map(({ name, value }) => [name, value]));
}

function entriesAt(path: string, root: string): Found[] {
  const { entries } = parseEnvFile(attempt(() => readText(path, path, MiB)) ?? "", path);
  return entries.map((entry) => ({ ...entry, file: relative(root, path) }));
}

type Place = Pick<Checkout, "root" | "dir" | "fixture">;

/** What `envFile` names, as far as it can be read. The weakest come first. */
export function declaredEntries({ root, dir, fixture }: Place): Found[] {
  return fixture.envFile.flatMap((file) => entriesAt(resolve(dir, file), root));
}

/** Throws for a file of `envFile` that is broken or, unless `prepare` may yet write it, absent. */
export function checkEnvFiles({ root, dir, fixture }: Place, mayBeAbsent: boolean): void {
  for (const path of fixture.envFile.map((file) => resolve(dir, file))) {
    if (!mayBeAbsent || existsSync(path)) readEnvFile(path, relative(root, path));
  }
}

/** The `.env` files in and above the fixture as they are now, since a command may have written one. */
export function nearbyEntries({ root, dir, top }: Checkout): Found[] {
  return upward(dir, top).flatMap((each) =>
    (attempt(() => readdirSync(each)) ?? [])
      .filter((name) => isEnvFileName(name) && !isExample(name))
      .flatMap((name) => entriesAt(join(each, name), root)),
  );
}
