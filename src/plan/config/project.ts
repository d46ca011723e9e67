import { join, posix } from "node:path";
import * as z from "zod";
import { entriesOf, fileNamed, refuseUnknown } from "../../host/input/config-file.ts";
import { mistake } from "../../host/input/document.ts";
import { findDirectories } from "../../host/input/glob.ts";
import { MiB, readText } from "../../host/input/text.ts";
import { layouts } from "../../kinds/apps/layouts.ts";
import { withModelSuites } from "../../kinds/eve/fixture.ts";
import type { Fixture, Project } from "../../model/config.ts";
import { attempt, UsageError } from "../../model/errors.ts";
import { type FixtureDraft, readFixture } from "./fixture.ts";
import { type Registry, readRegistry } from "./registry.ts";

export const defaultGlobs: readonly string[] = ["e2e/fixtures/*", "apps/fixtures/*", "fixtures/*"];
const WHAT = 'a directory with evals/, an e2e.json, or "e2e" in package.json';

/** The first fixture under a default glob would otherwise take the root's own suites out of every check. */
function refuseForgottenRoot(root: string, drafts: readonly FixtureDraft[]): void {
  const file = fileNamed("e2e.json", entriesOf(root), ".") ?? (hasSuitesInManifest(root) && "package.json");
  if (!file) return;
  const globs = [...new Set(drafts.map(({ fixture }) => `"${posix.dirname(fixture.dir)}/*"`))].join(", ");
  throw new UsageError(
    `${file}: its suites would not run, as ${drafts[0]?.fixture.dir} is a fixture. ` +
      `In matrix.json write "fixtures": [".", ${globs}], or leave "." out if that is meant.`,
  );
}

const withSuites = z.object({ e2e: z.object({ suites: z.array(z.unknown()) }) });

function hasSuitesInManifest(root: string): boolean {
  // Whether it is absent or broken is for the install to say.
  const manifest = attempt(() => JSON.parse(readText(join(root, "package.json"), "package.json", 16 * MiB)));
  return withSuites.safeParse(manifest).success;
}

/** A root that is configured as a fixture speaks for all that it contains. */
function impliedGlobs(root: string): string[] {
  const globs = layouts.flatMap((layout) => layout.fixturesIn(root));
  return globs.length && (fileNamed("e2e.json", entriesOf(root), ".") || hasSuitesInManifest(root)) ? [] : globs;
}

function discover(root: string, registry: Registry): FixtureDraft[] {
  const globs = (registry.fixtures ?? [...defaultGlobs, ...impliedGlobs(root)]).map((glob) =>
    glob.replaceAll("\\", "/"),
  );
  const ignore = ["**/node_modules/**", ...globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1))];
  const found = new Map<string, FixtureDraft | undefined>();
  for (const [index, glob] of globs.entries()) {
    if (glob.startsWith("!")) continue;
    const matches = /^\.\/?$/.test(glob) ? ["."] : findDirectories(glob, root, ignore);
    const dirs = matches.map((match) => posix.normalize(match).replace(/\/$/, ""));
    const drafts = dirs.sort().map((dir) => {
      if (!found.has(dir)) found.set(dir, readFixture(root, dir, registry));
      return found.get(dir);
    });
    if (registry.fixtures && !drafts.some(Boolean)) {
      const message = `"${glob}" matches no fixture (${WHAT}). Correct it or remove it; globs start at the project's root.`;
      throw mistake(registry.document, ["fixtures", index], message);
    }
  }
  const drafts = [...found.values()].filter((draft) => draft !== undefined);
  const only = drafts.length || registry.fixtures ? undefined : readFixture(root, ".", registry);
  if (only) return [only];
  if (drafts.length && !registry.fixtures) refuseForgottenRoot(root, drafts);
  if (drafts.length) return drafts;
  if (registry.fixtures)
    throw mistake(registry.document, ["fixtures"], 'every glob starts with "!". Add one that matches.');
  throw new UsageError(
    `No fixture in ${globs.join(", ")} or in ${root} itself. A fixture is ${WHAT}.\n` +
      'Run worldgate init to draft an e2e.json, or name "fixtures" in matrix.json.',
  );
}

function refuseTwins(fixtures: readonly Fixture[]): void {
  const seen = new Map<string, Fixture>();
  for (const fixture of fixtures) {
    // Their results would share a file where letter case does not count.
    const twin = seen.get(fixture.name.toLowerCase());
    if (twin) {
      throw new UsageError(
        `${twin.dir} and ${fixture.dir}: two fixtures are named "${twin.name}". Rename one directory.`,
      );
    }
    seen.set(fixture.name.toLowerCase(), fixture);
  }
}

/** Reads the registry and every fixture. Any mistake in them is a UsageError. */
export function loadProject(root: string): Project {
  const registry = readRegistry(root);
  const drafts = discover(root, registry);
  const fixtures = withModelSuites(drafts, registry.modelSuiteEvals);
  refuseTwins(fixtures);
  const names = fixtures.map(({ name }) => name);
  for (const [index, world] of registry.worlds.entries()) {
    refuseUnknown(registry.document, ["worlds", index, "fixtures"], world.fixtures, names, "fixture");
  }
  const { file, prepare, ignore, flaky, lost, retired, jobTarget, models } = registry;
  const worlds = registry.worlds
    .filter(({ enabled }) => enabled)
    .sort((a, b) => Number(b.name === "local") - Number(a.name === "local"));
  return { root, registry: file, prepare, ignore, flaky, lost, retired, jobTarget, models, worlds, fixtures };
}
