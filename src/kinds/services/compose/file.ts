// What a compose file says, as far as that can be read with no Docker. A run asks `docker compose config` instead.
import { join } from "node:path";
import * as z from "zod";
import { type Document, validate } from "../../../host/input/document.ts";
import { MiB, readText } from "../../../host/input/text.ts";
import { parseYaml } from "../../../host/input/yaml.ts";
import type { Env } from "../../../model/data.ts";

/** In the order in which `docker compose` looks for them. */
export const composeFileNames = ["compose.yaml", "compose.yml", "docker-compose.yml", "docker-compose.yaml"] as const;

export interface ComposePort {
  /** Inside the container. */
  readonly target: number;
  /** On the host, where the file fixes it. */
  readonly published: number | undefined;
}

export interface ComposeService {
  readonly name: string;
  readonly image: string | undefined;
  /** Set when the project builds its image. `context` starts at the compose file's directory. */
  readonly build: { readonly context: string; readonly dockerfile: string | undefined } | undefined;
  readonly command: string | undefined;
  readonly ports: readonly ComposePort[];
  readonly environment: Env;
  readonly envFiles: readonly string[];
  readonly dependsOn: readonly string[];
  readonly profiles: readonly string[];
}

const reference = /\$(?:\$|(\w+)|\{(\w+)(?:(:?)([-+?])((?:[^{}]|\{[^{}]*\})*))?\})/g;

/** Fills in `$NAME`, `${NAME:-default}` and their kin. A variable that is not set is empty, as it is for compose. */
function interpolate(text: string, variables: Env): string {
  return text.replace(reference, (whole, bare, braced, colon, operator, word) => {
    if (whole === "$$") return "$";
    const value = Object.hasOwn(variables, bare ?? braced) ? variables[bare ?? braced] : undefined;
    const isSet = colon ? Boolean(value) : value !== undefined;
    if (operator === "+") return isSet ? interpolate(word, variables) : "";
    return operator === "-" && !isSet ? interpolate(word, variables) : (value ?? "");
  });
}

function servicesSchema(variables: Env): z.ZodType<ComposeService[]> {
  const word = z
    .union([z.string(), z.number(), z.boolean()], "must be text or a number.")
    .transform((value) => interpolate(String(value), variables));
  const words = z.array(word).nullish();
  const shortPort = word.transform((text) => {
    const [target, published] = text.split(":").reverse();
    return { target, published };
  });
  const port = z
    .union([shortPort, z.object({ target: word, published: word.optional() })], 'must be a port, like "8025:80".')
    .transform(({ target = "", published = "" }) => ({
      target: Number.parseInt(target, 10),
      published: Number.parseInt(published, 10) || undefined,
    }));
  const pairs = z
    .array(word)
    .transform((all) => Object.fromEntries(all.map((each) => each.split(/=(.*)/s, 2) as [string, string?])));
  const path = z.union([word, z.object({ path: word }).transform(({ path }) => path)]);
  const service = z.object({
    image: word.nullish(),
    build: z
      .union([
        word.transform((context) => ({ context, dockerfile: undefined })),
        z.object({ context: word.default("."), dockerfile: word.optional() }),
      ])
      .nullish(),
    command: z.union([word, z.array(word).transform((all) => all.join(" "))]).nullish(),
    ports: z.array(port).nullish(),
    environment: z.union([pairs, z.record(z.string(), word.nullable())], "must be a list or a map.").nullish(),
    env_file: z.union([path, z.array(path)], "must be a path or a list of paths.").nullish(),
    depends_on: z.union([words, z.record(z.string(), z.unknown()).transform(Object.keys)]).optional(),
    profiles: words,
  });
  return z.object({ services: z.record(z.string(), service).nullish() }).transform(({ services }) =>
    Object.entries(services ?? {}).map(([name, each]) => ({
      name,
      image: each.image ?? undefined,
      build: each.build ? { context: each.build.context, dockerfile: each.build.dockerfile } : undefined,
      command: each.command ?? undefined,
      ports: (each.ports ?? []).filter(({ target }) => target > 0),
      environment: Object.fromEntries(
        Object.entries(each.environment ?? {}).flatMap(([key, given]) => {
          const value = given ?? variables[key];
          return typeof value === "string" ? [[key, value]] : [];
        }),
      ),
      envFiles: [each.env_file ?? []].flat(),
      dependsOn: each.depends_on ?? [],
      profiles: each.profiles ?? [],
    })),
  );
}

/** Reads `file`, a path from `root`, or throws a UsageError with its line. It follows no `include` or `extends`. */
export function readComposeFile(
  root: string,
  file: string,
  variables: Env = {},
): { services: ComposeService[]; document: Document } {
  const document = parseYaml(readText(join(root, file), file, MiB), file);
  return { services: validate(document, servicesSchema(variables)), document };
}
