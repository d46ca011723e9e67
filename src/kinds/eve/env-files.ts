import { statSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { MiB, readText } from "../../host/input/text.ts";
import { packageDirOf } from "./layout.ts";

/** The files that eve loads, the weakest first. A variable that is already set wins over all of them. */
const ENV_FILES = [".env", ".env.development", ".env.local", ".env.development.local"];

/** The variables that eve loads for the agent in `dir`, each with the file that it comes from. */
export function readEnvFiles(dir: string): Map<string, { readonly value: string; readonly file: string }> {
  const found = new Map<string, { value: string; file: string }>();
  for (const file of ENV_FILES) {
    const path = join(packageDirOf(dir), file);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) continue;
    for (const [name, value = ""] of Object.entries(parseEnv(readText(path, file, MiB))))
      found.set(name, { value, file });
  }
  return found;
}
