// `app.worlds`: the keys of `app` that differ in one world.
import * as z from "zod";
import { type Document, mistake, type Path } from "../../host/input/document.ts";
import { duration, object, slug, text, texts } from "../../host/input/fields.ts";
import { quote, suggest } from "../../host/input/suggest.ts";
import type { AppConfig } from "../../model/config.ts";
import { healthPath, isHttps, processesKeys, publicUrl, readProcesses, type servicesKeys } from "./processes.ts";

const command = z.union([text, z.literal(false)], "must be a command, or false for none.").optional();

const overrides = object({
  build: command,
  migrate: command,
  seed: command,
  start: command,
  processes: processesKeys.unwrap().optional(),
  https: z.boolean().optional(),
  url: publicUrl.optional(),
  health: z.union([healthPath, z.literal(false)], 'must be a path, like "/health", or false for none.').optional(),
  output: texts.optional(),
  buildTimeout: duration.optional(),
  timeout: duration.optional(),
});

export const worldAppsKeys = z.record(slug, overrides).default({});

/** The whole `app` of each world that has keys of its own. `at` is the path of the fixture's keys in `document`. */
export function readWorldApps(
  document: Document,
  at: Path,
  keys: { worlds: z.output<typeof worldAppsKeys>; services: z.output<typeof servicesKeys> },
  app: AppConfig,
  known: readonly string[],
): Record<string, AppConfig> {
  const apps = Object.entries(keys.worlds).map(([world, own]): [string, AppConfig] => {
    const path = [...at, "app", "worlds", world];
    if (!known.includes(world)) {
      const advice = `${suggest(world, known)} A new world goes under "worlds" in matrix.json.`;
      throw mistake(document, path, `unknown world ${quote(world)}. ${advice}`);
    }
    const pick = (key: "build" | "migrate" | "seed" | "start" | "health"): string | undefined =>
      (own[key] ?? app[key]) || undefined;
    const { processes } = own;
    return [
      world,
      {
        ...app,
        build: pick("build"),
        migrate: pick("migrate"),
        seed: pick("seed"),
        start: pick("start"),
        health: pick("health"),
        https: isHttps(own.url) || (own.https ?? app.https),
        url: own.url ?? app.url,
        buildTimeout: own.buildTimeout ?? app.buildTimeout,
        timeout: own.timeout ?? app.timeout,
        // Another build may write somewhere else, and a cache would then restore the wrong files.
        output: own.output ?? (own.build === undefined ? app.output : []),
        processes: processes ? readProcesses(document, at, { ...keys, processes }, path).processes : app.processes,
      },
    ];
  });
  return Object.fromEntries(apps);
}
