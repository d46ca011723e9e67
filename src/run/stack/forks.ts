import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { findFiles } from "../../host/input/glob.ts";
import type { Build } from "../../model/app.ts";
import { pinnedPort } from "../../model/config.ts";
import type { Span } from "../../model/result.ts";
import { holdsValue } from "../build.ts";
import type { StackWorld } from "./world.ts";

/** File times run on a coarser clock. */
const SLACK = 20;

/** The first file that the build wrote, and that holds an address of this stack. Logs and tools' caches are never served. */
function inlinedIn(world: StackWorld, build: Build, { start, seconds }: Span): string | undefined {
  if (!build.commands.build || build.commands.hermetic) return undefined;
  const values = world.ownValues(build).filter((value) => /\d{5}|^\//.test(value));
  const unserved = ["**/{node_modules,.git,.worldgate,cache,.cache}/**", "**/*.log"];
  return findFiles(["**"], build.dir, unserved).find((file) => {
    const written = statSync(join(build.dir, file), { throwIfNoEntry: false })?.ctimeMs ?? 0;
    if (written < start - SLACK || written > start + seconds * 1000 + SLACK) return false;
    const bytes = readFileSync(join(build.dir, file));
    return values.some((value) => holdsValue(bytes, value));
  });
}

/** Why a second stack on the same build could not be kept apart from this one, with the mend. */
export async function whyNotFork(world: StackWorld, build: Build, builtDuring: Span): Promise<string | undefined> {
  if (!world.isLocal) return "the app does not run on this machine in this world";
  if (world.leg.world.setup) return `the data comes from the world's "setup", which worldgate cannot copy`;
  if (build.commands.data) return `the app keeps its data in its own directory, in ${build.commands.data}`;
  if (pinnedPort(build.fixture.app))
    return `"app.url" pins the port. Leave the port out, so that each copy gets its own`;
  const file = inlinedIn(world, build, builtDuring);
  return file && `the build holds an address of this run, in ${file}. Have the app read its addresses when it starts`;
}

const WRITES = /(^|;)\s*(alter|create|drop|insert|update|delete)\s/im;

/** Runs `work`, and says whether it wrote to a service's data or to the stack's files. */
export async function watchData({ events, data }: StackWorld, work: () => Promise<void>): Promise<boolean> {
  const stamps = (): string =>
    findFiles(["*"], data, [])
      .map((file) => statSync(join(data, file), { throwIfNoEntry: false })?.mtimeMs)
      .join();
  const before = stamps();
  let wrote = false;
  const stop = events.listen((event) => {
    wrote ||= event.kind === "statement" && WRITES.test(event.text);
  });
  await work().finally(stop);
  return wrote || stamps() !== before;
}
