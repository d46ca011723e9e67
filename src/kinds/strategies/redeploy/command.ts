import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { pathOf } from "../../../host/process/path.ts";
import type { Scope } from "../../../model/context.ts";

/** From this module's place in the bundle, dist/chunks/. */
const CLI = fileURLToPath(new URL("../cli.js", import.meta.url));

const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

/** A PATH that has the `worldgate` command, which a project that uses only the actions has never installed. */
export function pathWithCommand({ scratch, host }: Scope): string {
  const bin = join(scratch, "bin");
  mkdirSync(bin, { recursive: true });
  const script = `#!/bin/sh\nexec ${quoted(process.execPath)} ${quoted(CLI)} "$@"\n`;
  writeFileSync(join(bin, "worldgate"), script, { mode: 0o755 });
  return [bin, ...pathOf(host)].join(delimiter);
}
