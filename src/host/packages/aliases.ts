import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import * as z from "zod";
import { attempt } from "../../model/errors.ts";
import { parseJson } from "../input/json.ts";
import { MiB, readText } from "../input/text.ts";
import { upward } from "./packages.ts";

const tsconfig = z.object({
  compilerOptions: z.object({
    baseUrl: z.string().optional(),
    paths: z.record(z.string(), z.array(z.string())).default({}),
  }),
});

/** Gives the paths that an import may mean. */
export type Aliases = (specifier: string) => string[];

export const isTsconfig = (path: string): boolean => /\/[tj]sconfig[^/]*\.json$/.test(path);

/** Reads `paths` and `baseUrl`. It follows no `extends`, which may name a package that is not installed yet. */
export function readAliases(file: string, top: string): Aliases | undefined {
  const read = (): unknown => parseJson(readText(file, file, MiB), file, { allowRepeats: true }).value;
  const options = attempt(() => tsconfig.parse(read()).compilerOptions);
  if (!options) return undefined;
  const { baseUrl, paths } = options;
  // An inherited `baseUrl` is nearly always a directory above the file.
  const bases = baseUrl === undefined ? upward(dirname(file), top) : [resolve(dirname(file), baseUrl)];
  const locate = (target: string): string | undefined =>
    bases.find((base) => existsSync(resolve(base, target.replace(/[^/]*(\*.*)?$/, "")))) ?? bases[0];
  const rules = Object.entries({ ...(baseUrl !== undefined && { "*": ["*"] }), ...paths }).flatMap(([key, targets]) => {
    const [prefix = "", suffix] = key.split("*");
    return targets.map((target) => ({ prefix, suffix, target: resolve(locate(target) ?? top, target) }));
  });
  return (specifier) =>
    rules.flatMap(({ prefix, suffix, target }) => {
      if (suffix === undefined) return specifier === prefix ? [target] : [];
      if (!specifier.startsWith(prefix) || !specifier.endsWith(suffix)) return [];
      return [target.replace("*", () => specifier.slice(prefix.length, specifier.length - suffix.length))];
    });
}
