import { cpSync, existsSync, lstatSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import * as z from "zod";
import { upward } from "../../../host/packages/packages.ts";
import type { Build } from "../../../model/app.ts";
import { Halt, messageOf } from "../../../model/errors.ts";

/** Build Output that is fit to upload. */
export interface Output {
  readonly dir: string;
  /** The directory that uploaded files are named from. */
  readonly root: string;
  /** The files outside `dir` that its functions need, from `root`. */
  readonly sources: readonly string[];
}

export const MARKER_HEADER = "x-worldgate-deployment";

const config = z.looseObject({ version: z.literal(3), routes: z.array(z.unknown()).optional() });
const functionConfig = z.object({ filePathMap: z.record(z.string(), z.string()).optional() });
const outcome = { error: z.object({ message: z.string().optional() }).nullish() };
/** What `vercel build` records of itself. */
const buildsFile = z.object({
  target: z.string().optional(),
  builds: z.array(z.object(outcome)).optional(),
  ...outcome,
});

export const outputIn = (dir: string): string => join(dir, ".vercel", "output");

/** Changes whenever a build writes the output. Nothing when there is none. */
export function stampOf(dir: string): string | undefined {
  const stats = statSync(join(outputIn(dir), "config.json"), { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.ino}:${stats.ctimeNs}`;
}

/** @vercel/client would deploy an empty site, or functions that lack files, without a word. */
export function checkOutput(build: Build, stampBefore: string | undefined): Output {
  const dir = outputIn(build.dir);
  const stamp = stampOf(build.dir);
  // A failed `vercel build` writes no config.json.
  if (existsSync(join(dir, "builds.json"))) checkBuilds(readConfig(dir, "builds.json", buildsFile));
  if (!stamp || stamp === stampBefore) {
    const found = stamp ? "the .vercel/output that is there is from an earlier build" : "it left no .vercel/output";
    throw new Halt(
      "broken",
      `The build gave nothing to deploy: ${found}. ` +
        `Have this world's "app.build" write Build Output, as "vercel build" does.`,
    );
  }
  readConfig(dir, "config.json", config);
  const mapped = functionsIn(dir, "functions").map((file) => readConfig(dir, file, functionConfig).filePathMap ?? {});
  const sources = [...new Set(mapped.flatMap((each) => Object.values(each)))];
  const lackedBy = (root: string): string[] =>
    sources.filter((source) => {
      const path = join(root, source);
      return relative(root, path).split(sep)[0] === ".." || !lstatSync(path, { throwIfNoEntry: false });
    });
  // In a workspace the paths start at its root, which may lie anywhere above the fixture.
  const roots = upward(build.dir, build.top);
  const root = roots.find((each) => lackedBy(each).length === 0);
  if (root) return { dir, root, sources };
  const [fewest = []] = roots.map(lackedBy).sort((a, b) => a.length - b.length);
  throw new Halt(
    "broken",
    `A function's filePathMap names ${fewest[0]}, which would not be uploaded. ` +
      "Its paths must all start from the fixture's directory, or all from one above it in the repository.",
  );
}

/**
 * Vercel looks for the output at the top of an upload, or in the project's root directory, which is not worldgate's to
 * change. So the output of a workspace's member is copied to the top of `to`, with all that it names.
 */
export function lift({ dir, root, sources }: Output, extra: string | undefined, to: string): Output {
  const copy = (from: string, path: string): void => cpSync(from, path, { recursive: true, verbatimSymlinks: true });
  const member = dirname(dirname(dir));
  const ignoreFiles = [".vercelignore", ".nowignore"].filter((name) => existsSync(join(root, name)));
  copy(dir, outputIn(to));
  // A file that is named through a link comes before that link, which may lead nowhere in the copy.
  for (const source of [...sources, ...ignoreFiles].sort().reverse()) {
    if (!lstatSync(join(to, source), { throwIfNoEntry: false })) copy(join(root, source), join(to, source));
  }
  if (extra && existsSync(join(member, extra))) copy(join(member, extra), join(to, extra));
  return { dir: outputIn(to), root: to, sources };
}

function checkBuilds({ target = "preview", error, builds = [] }: z.output<typeof buildsFile>): void {
  const failure = error ?? builds.find((each) => each.error)?.error;
  if (failure) throw new Halt("broken", `"vercel build" failed, so nothing was deployed.\n${failure.message ?? ""}`);
  if (target === "preview") return;
  throw new Halt(
    "broken",
    `The output was built for "${target}", and may contain that environment's variables, so it was not deployed. ` +
      'Take --prod or --target off "vercel build".',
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
    throw new Halt("broken", `.vercel/output/${file} is not Build Output, version 3. Correct the build.\n${why}`);
  }
}
