import { statSync } from "node:fs";
import { join } from "node:path";
import { findFiles } from "../../../host/input/glob.ts";
import type { Build } from "../../../model/app.ts";
import type { Context } from "../../../model/context.ts";
import { Halt } from "../../../model/errors.ts";
import { few } from "../../../model/words.ts";

/** Each version has a directory of its own. With the database in there, the head's migration never meets the base. */
export function refuseUnsharedData({ env }: Context, { dir }: Build, since: number): void {
  const hasServer = /^(?!file:|sqlite)[\w+]+:\/\//.test(env.DATABASE_URL ?? "");
  if (hasServer || !env.WORLDGATE_DATA || findFiles(["**"], env.WORLDGATE_DATA, []).length) return;
  const written = findFiles(["**/*.{db,sqlite,sqlite3}{,-wal}"], dir, ["**/node_modules/**", "**/.nx/**"])
    .filter((file) => statSync(join(dir, file)).mtimeMs >= since)
    .map((file) => file.replace(/-wal$/, ""));
  if (!written.length) return;
  const fault = `the app keeps its data in its own directory (${few([...new Set(written)])}), which versions do not share`;
  throw new Halt("empty", `${fault}, so a rollout would prove nothing. Keep that file in $WORLDGATE_DATA`);
}
