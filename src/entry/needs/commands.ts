import { join } from "node:path";
import { readManifest } from "../../host/packages/packages.ts";
import { type Fixture, inWorld, type Project, type WorldConfig } from "../../model/config.ts";

/** Every string in a part of the configuration, however deep. */
export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(stringsIn) : [];
}

/** The commands, and after them the package.json scripts that they run, however indirectly. */
function withScripts(dir: string, commands: readonly string[]): string[] {
  const scripts = new Map(Object.entries(readManifest(dir)?.scripts ?? {}));
  const all = new Set(commands);
  for (const command of all) {
    if (!/\b(npm|pnpm|yarn|bun|run-[sp]|node --run)\b/.test(command)) continue;
    for (const word of command.split(/[\s;&|"']+/)) all.add(scripts.get(word) ?? command);
  }
  return [...all];
}

/** What a fixture runs in a world, one command a line. It is for searching, so it may hold other settings too. */
export function commandsOf({ root, prepare }: Project, fixture: Fixture, world: WorldConfig): string {
  const suites = fixture.suites.filter(({ worlds }) => worlds?.includes(world.name) ?? true);
  const own = stringsIn([
    fixture.install,
    inWorld(fixture, world.name).app,
    suites.map(({ options }) => options),
    world.setup,
  ]);
  if (fixture.hasPrepareScript) own.push("npm run e2e:prepare");
  const shared = withScripts(root, stringsIn([prepare, world.prepare]));
  return [...shared, ...withScripts(join(root, fixture.dir), own)].join("\n");
}

/** Whether one of the commands has the program as a word of its own. `program` is a regular expression. */
export function runs(commands: string, program: string): boolean {
  return new RegExp(`(^|[\\s;&|("'/])(${program})($|[\\s;&|)"'])`).test(commands);
}
