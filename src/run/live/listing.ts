// How other terminals find the legs that are up. `worldgate exec` loads this, so it imports little.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Identity, isAlive } from "../../host/process/table.ts";
import type { Env } from "../../model/data.ts";
import { attempt } from "../../model/errors.ts";

/** It holds no secret: a command's variables come over the socket, which only its owner can open. */
export interface LiveLeg {
  readonly leg: string;
  readonly world: string;
  readonly fixture: string;
  readonly socket: string;
  readonly owner: Identity;
}

/** One line of JSON each way. */
export interface ExecRequest {
  readonly words: readonly string[];
  readonly suite: string | undefined;
  readonly host: Env;
}
export type ExecReply =
  { readonly words: readonly string[]; readonly cwd: string; readonly env: Env } | { readonly error: string };

export const listingDir = (out: string): string => join(out, "up", "live");

export function liveLegs(out: string): LiveLeg[] {
  const dir = listingDir(out);
  return (existsSync(dir) ? readdirSync(dir).sort() : []).flatMap(
    (name) =>
      attempt(() => {
        const live = JSON.parse(readFileSync(join(dir, name), "utf8")) as LiveLeg;
        return isAlive(live.owner) ? [live] : [];
      }) ?? [],
  );
}
