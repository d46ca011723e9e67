// The packages that an eve agent needs, and the versions of them that work together.
import { installed, readManifest } from "../../host/packages/packages.ts";
import type { Fixture, WorldConfig } from "../../model/config.ts";
import { packageDirOf } from "./layout.ts";

export const POSTGRES_PACKAGE = "@workflow/world-postgres";

/** For each line of eve, newest first, the releases of the Postgres world that it starts with. */
const POSTGRES_RELEASES: readonly { eve: string; least: string; advice: string }[] = [
  { eve: "1.9.0", least: "5.1.1", advice: "5.1.1 or newer" },
  { eve: "1.0.0", least: "5.0.0", advice: "version 5" },
  { eve: "0.27.0", least: "5.0.0", advice: "5.0.0-beta.27" },
];

/** Compares major, minor and patch. A prerelease counts as its release. */
export function isAtLeast(version: string, least: string): boolean {
  const sortable = (each: string): string =>
    each.replace(/[-+].*/, "").replace(/\d+/g, (part) => part.padStart(9, "0"));
  return sortable(version) >= sortable(least);
}

/** The version that is installed, or else the lowest that package.json allows. Empty when it names none. */
export function versionOf(name: string, dir: string): string | undefined {
  const path = installed(name, dir);
  if (path) return readManifest(path)?.version ?? "";
  const manifest = readManifest(packageDirOf(dir));
  const range = manifest?.dependencies[name] ?? manifest?.devDependencies[name];
  return range && (/^[\^~=]?(\d+\.\d+\.\d+\S*)$/.exec(range)?.[1] ?? "");
}

export function worldPackageOf(world: WorldConfig): string | undefined {
  return world.package ?? (world.kind === "postgres" ? POSTGRES_PACKAGE : undefined);
}

/** Why the world's package is absent, or cannot work with the agent's eve. */
export function worldPackageFault(fixture: Fixture, dir: string, world: WorldConfig): string | undefined {
  const name = worldPackageOf(world);
  if (!name) return undefined;
  const [eve, has] = [versionOf("eve", dir), versionOf(name, dir)];
  const wanted =
    eve && name === POSTGRES_PACKAGE ? POSTGRES_RELEASES.find((each) => isAtLeast(eve, each.eve)) : undefined;
  const otherwise = "or keep the fixture out of this world";
  if (has === undefined)
    return `${fixture.name} does not depend on ${name}. Add ${wanted ? `${wanted.advice}, which eve ${eve} needs` : "it"}, ${otherwise}.`;
  if (!has || !wanted || isAtLeast(has, wanted.least)) return undefined;
  return `${fixture.name} has ${name} ${has}, and eve ${eve} needs ${wanted.advice}. Install that, ${otherwise}.`;
}

/** What `doctor` reports. It reads package.json where nothing is installed. */
export function lacks(fixture: Fixture, dir: string, world: WorldConfig): string[] {
  const eve = versionOf("eve", dir);
  const needsBash = eve && isAtLeast(eve, "1.0.0") && versionOf("just-bash", dir) === undefined;
  return [
    needsBash &&
      `${fixture.name} does not depend on just-bash, so eve ${eve} would install it in the middle of an eval. Add version 3.`,
    eve !== undefined && worldPackageFault(fixture, dir, world),
  ].flatMap((each) => each || []);
}
