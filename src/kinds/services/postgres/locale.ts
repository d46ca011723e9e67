import { attempt } from "../../../model/errors.ts";

/** The ICU name of a locale such as "de_DE.UTF-8" or "de-DE", if ICU knows its language. */
export function icuLocale(name: string): string | undefined {
  return attempt(() => Intl.Collator.supportedLocalesOf(name.replace(/\.UTF-?8$/i, "").replaceAll("_", "-"))[0]);
}

/** The clauses of CREATE DATABASE that give this locale, best first. Few machines have many system locales. */
export function localeClauses(name: string, serverVersion: number): string[] {
  const icu = icuLocale(name);
  const system = icu ? `${icu.replace("-", "_")}.UTF-8` : name.toUpperCase();
  if (serverVersion < 15) return [`LOCALE '${system}'`];
  const bySystem = `LOCALE_PROVIDER libc LOCALE '${system}'`;
  if (!icu) return [bySystem];
  const byIcu = `LOCALE_PROVIDER icu ICU_LOCALE '${icu}'`;
  return /[_.]/.test(name) ? [bySystem, byIcu] : [byIcu, bySystem];
}

/**
 * The flags of initdb that come closest to the postgres image's en_US.utf8, best first. The later ones are for
 * PostgreSQL 14, for builds without ICU, and for machines that lack a locale.
 */
export const clusterLocales: readonly (readonly string[])[] = [
  ["--locale=C.UTF-8", "--locale-provider=icu", "--icu-locale=en-US"],
  ["--locale=en_US.UTF-8", "--locale-provider=icu", "--icu-locale=en-US"],
  ["--locale=en_US.UTF-8"],
  ["--locale=C.UTF-8"],
  ["--no-locale"],
];
