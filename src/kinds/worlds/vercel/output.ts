import { existsSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import * as z from "zod";
import type { Build } from "../../../model/app.ts";
import { Halt, messageOf } from "../../../model/errors.ts";

/** Build Output that is fit to upload. */
export interface Output {
  readonly dir: string;
  /** The directory that uploaded files are named from. */
  readonly root: string;
}

export const MARKER_HEADER = "x-worldgate-deployment";

const config = z.looseObject({ version: z.literal(3), routes: z.array(z.unknown()).optional() });
const functionConfig = z.object({ filePathMap: z.record(z.string(), z.string()).optional() });

const outputIn = (dir: string): string => join(dir, ".vercel", "output");

/** Changes whenever a build writes the output. Nothing when there is none. */
export function stampOf(dir: string): string | undefined {
  const stats = statSync(join(outputIn(dir), "config.json"), { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.ino}:${stats.ctimeNs}`;
}

/** @vercel/client would deploy an empty site, or functions that lack files, without a word. */
export function checkOutput(build: Build, stampBefore: string | undefined): Output {
  const stamp = stampOf(build.dir);
  if (!stamp || stamp === stampBefore) {
    const found = stamp ? "the .vercel/output that is there is from an earlier build" : "it left no .vercel/output";
    throw new Halt(
      "broken",
      `The build gave nothing to deploy: ${found}. Have "app.build" write Build Output, config.json included.`,
    );
  }
  const dir = outputIn(build.dir);
  readConfig(dir, "config.json", config);
  const sources = functionsIn(dir, "functions").flatMap((file) =>
    Object.values(readConfig(dir, file, functionConfig).filePathMap ?? {}),
  );
  const lackedBy = (root: string): string | undefined =>
    sources.find(
      (source) => relative(root, join(root, source)).split(sep)[0] === ".." || !existsSync(join(root, source)),
    );
  const root = [build.dir, build.top].find((each) => lackedBy(each) === undefined);
  if (root) return { dir, root };
  throw new Halt(
    "broken",
    `A function's filePathMap names ${lackedBy(build.dir)}, which would not be uploaded. ` +
      "Its paths must all lie inside the fixture, or all start from the repository's root.",
  );
}

/** No header of Vercel's tells which deployment answered, so for the time of `upload` a route adds one. */
export async function withMarker<T>(output: Output, value: string, upload: () => Promise<T>): Promise<T> {
  const file = join(output.dir, "config.json");
  const original = readFileSync(file);
  const { routes = [], ...rest } = readConfig(output.dir, "config.json", config);
  const marker = { src: "^/.*$", headers: { [MARKER_HEADER]: value }, continue: true };
  replaceFile(file, JSON.stringify({ ...rest, routes: [marker, ...routes] }));
  try {
    return await upload();
  } finally {
    replaceFile(file, original);
  }
}

/** Writing in place would go through a link, and change the file that it came from. */
export function replaceFile(file: string, content: string | Buffer): void {
  writeFileSync(`${file}.new`, content);
  renameSync(`${file}.new`, file);
}

function functionsIn(dir: string, folder: string): string[] {
  if (folder.endsWith(".func")) return [join(folder, ".vc-config.json")];
  if (!existsSync(join(dir, folder))) return [];
  return readdirSync(join(dir, folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap((entry) => functionsIn(dir, join(folder, entry.name)));
}

/** Vercel reads these as plain JSON, so nothing looser is accepted. */
function readConfig<T>(dir: string, file: string, shape: z.ZodType<T>): T {
  try {
    return shape.parse(JSON.parse(readFileSync(join(dir, file), "utf8")));
  } catch (error) {
    const why = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new Halt("broken", `.vercel/output/${file} is not Build Output, version 3. Mend the build.\n${why}`);
  }
}
