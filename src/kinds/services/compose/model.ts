// A compose project, as `docker compose config` resolves it: merged, filled in, and in the long form of every key.
import { existsSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import * as z from "zod";
import type { ComposeConfig } from "../../../model/config.ts";
import type { Command, Context } from "../../../model/context.ts";
import { Halt, UsageError } from "../../../model/errors.ts";
import { withDetail } from "../../../model/words.ts";
import { composeFor, toEngine } from "./engine.ts";
import { readComposeFile } from "./file.ts";

const table = z.record(z.string(), z.looseObject({}).nullable());

const mount = z.looseObject({
  type: z.string(),
  source: z.string().optional(),
  target: z.string(),
  read_only: z.boolean().optional(),
});

const service = z.looseObject({
  image: z.string().optional(),
  build: z.looseObject({}).optional(),
  container_name: z.string().optional(),
  depends_on: z.record(z.string(), z.looseObject({ condition: z.string().optional() })).default({}),
  environment: z.record(z.string(), z.string().nullable()).default({}),
  expose: z.array(z.coerce.string()).optional(),
  network_mode: z.string().optional(),
  networks: z.record(z.string(), z.looseObject({ aliases: z.array(z.string()).optional() }).nullable()).optional(),
  ports: z
    .array(z.object({ target: z.int(), published: z.coerce.string().optional(), protocol: z.string().default("tcp") }))
    .default([]),
  restart: z.string().optional(),
  volumes: z.array(mount).default([]),
});

const model = z.looseObject({
  services: z.record(z.string(), service).default({}),
  networks: table.default({}),
  volumes: table.default({}),
});

export type Mount = z.output<typeof mount>;
export type Container = z.output<typeof service>;
export type Model = z.output<typeof model>;

/** Compose seldom says in which file and line a fault is. */
function placeOf(ctx: Context, files: readonly string[], said: string): string {
  const path = /\bservices(\.[\w-]+)+/.exec(said)?.[0].split(".") ?? [];
  const key = /propert(?:y|ies) '?([\w-]+)/i.exec(said)?.[1];
  const places = files.map((file) => {
    try {
      return readComposeFile(ctx.root, file).document.locate(key ? [...path, key] : path);
    } catch (error) {
      throw error instanceof UsageError ? new Halt("broken", withDetail(error.message, said)) : error;
    }
  });
  const named = places[files.findIndex((file) => said.includes(file))];
  return (path.length && named) || files.join(" and ");
}

/** The services that `config` names and what they depend on, as the files in `ctx.dir` have them. */
export async function resolveModel(
  ctx: Context,
  config: ComposeConfig,
  project: string,
  env: Command["env"],
): Promise<Model> {
  const files = config.files.map((file) => posix.join(ctx.fixture.dir, file));
  const absent = files.find((file) => !existsSync(join(ctx.root, file)));
  if (absent) throw new Halt("broken", `"compose" in ${ctx.fixture.file} names ${absent}, which does not exist`);
  const chosen = config.services ? [...config.services, ...(config.app ? [config.app] : [])] : [];
  const exit = await ctx.exec({
    run: [...composeFor(project, ...config.files), "config", "--format", "json", "--", ...chosen],
    label: "compose",
    capture: true,
    env: { ...env, ...toEngine(ctx.host) },
  });
  if (!exit.ok) {
    throw new Halt("broken", withDetail(`${placeOf(ctx, files, exit.tail)}: docker compose refuses it`, exit.tail));
  }
  const resolved = model.parse(JSON.parse(exit.stdout.replaceAll("$$", "$")));
  const names = Object.keys(resolved.services);
  if (config.app ? !names.includes(config.app) : !names.length) {
    const fault = config.app ? `no service "${config.app}", which "compose.app" names` : "no service to start";
    throw new Halt("broken", `${files.join(" and ")} has ${fault}. List one with a profile in "compose.services"`);
  }
  return resolved;
}

/** Compose fills in variables whenever it reads a file. */
export function writeModel(path: string, written: object): void {
  writeFileSync(path, JSON.stringify(written).split("$").join("$$"), { mode: 0o600 });
}
