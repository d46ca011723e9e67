// How other terminals find the legs that are up. `worldgate exec` loads this, so it imports little.
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Control } from "../../host/process/control-client.ts";
import { type Identity, isAlive } from "../../host/process/table.ts";
import type { Env } from "../../model/data.ts";
import { attempt } from "../../model/errors.ts";

/** Only its owner can read it, since the token gets a command's variables. */
export interface LiveLeg {
  readonly leg: string;
  readonly world: string;
  readonly fixture: string;
  readonly control: Control;
  readonly owner: Identity;
}

/** What a person needs in order to look at a leg that is up. */
export interface LiveView {
  /** The addresses of the app, its processes and its services, by the name of their variable. */
  readonly addresses: Env;
  readonly logs: string;
}

export interface ExecRequest {
  readonly words: readonly string[];
  readonly suite: string | undefined;
  readonly host: Env;
}
export type ExecReply =
  { readonly words: readonly string[]; readonly cwd: string; readonly env: Env } | { readonly error: string };

export const listingDir = (out: string): string => join(out, "up", "live");

/** Each file of the listing, with its leg if that is still up. */
function listed(out: string): { path: string; live: LiveLeg | undefined }[] {
  const dir = listingDir(out);
  const names = existsSync(dir) ? readdirSync(dir).filter((name) => name.endsWith(".json")) : [];
  return names.sort().map((name) => {
    const path = join(dir, name);
    const live = attempt(() => {
      const found = JSON.parse(readFileSync(path, "utf8")) as LiveLeg;
      return isAlive(found.owner) ? found : undefined;
    });
    return { path, live };
  });
}

export function liveLegs(out: string): LiveLeg[] {
  return listed(out).flatMap(({ live }) => live ?? []);
}

/** Removes the entries of legs whose process was killed. */
export function forgetDeadLegs(out: string): void {
  for (const { path, live } of listed(out)) if (!live) rmSync(path, { force: true });
}

/** The legs that are up in the project at `dir`, or else in the nearest one above it. `out` is from a project's root. */
export function liveLegsAround(dir: string, out: string): LiveLeg[] {
  const found = liveLegs(resolve(dir, out));
  const isTop = dirname(dir) === dir || existsSync(join(dir, ".git"));
  return found.length || isTop ? found : liveLegsAround(dirname(dir), out);
}
