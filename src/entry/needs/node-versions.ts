import { existsSync } from "node:fs";
import { basename, join, relative } from "node:path";
import intersects from "semver/ranges/intersects.js";
import validRange from "semver/ranges/valid.js";
import * as z from "zod";
import { readConfig } from "../../host/input/config-file.ts";
import { MiB, readText } from "../../host/input/text.ts";
import { upward } from "../../host/packages/packages.ts";

/** The versions of Node.js that something asks for. */
export interface NodeRange {
  readonly range: string;
  /** A file, from the repository's top, or "eve". */
  readonly by: string;
  /** Set when it only says what the team works with, so that another version may do. */
  readonly preferred?: true;
}

const PINS = [".nvmrc", ".node-version", ".tool-versions"];

const withNode = z.object({ node: z.string() }).optional().catch(undefined);
const manifest = z.object({ volta: withNode, engines: withNode }).catch({});

/** The version in a file, as actions/setup-node reads it. `file` starts at `top`. */
export function nodeIn(top: string, file: string): string | undefined {
  if (!existsSync(join(top, file))) return undefined;
  if (basename(file) === "package.json") {
    const { volta, engines } = manifest.parse(readConfig(top, file).value);
    return (volta ?? engines)?.node;
  }
  const line = basename(file) === ".tool-versions" ? /^node(?:js)?\s+(\S+)/m : /^\s*v?([^\s#]\S*)/m;
  return line.exec(readText(join(top, file), file, MiB))?.[1];
}

/** What the packages in `dirs` ask for. The first is the one to set up. eve needs 24, whatever a manifest allows. */
export function nodeRanges(dirs: readonly string[], top: string, eve: boolean): NodeRange[] {
  const places = [...new Set(dirs.flatMap((dir) => upward(dir, top)))];
  const named = (name: string): NodeRange[] =>
    places.flatMap((dir) => {
      const by = relative(top, join(dir, name));
      const range = nodeIn(top, by);
      return range ? [{ range, by }] : [];
    });
  const isEngines = ({ by }: NodeRange): boolean => !manifest.parse(readConfig(top, by).value).volta;
  return [
    ...PINS.flatMap(named).map((each): NodeRange => ({ ...each, preferred: true })),
    ...(eve ? [{ range: ">=24", by: "eve" }] : []),
    ...named("package.json").map((each): NodeRange => (isEngines(each) ? each : { ...each, preferred: true })),
  ];
}

/** Whether no version is in both. An alias such as `lts/*` cannot be judged without the network. */
export function excludes(a: string, b: string): boolean {
  return validRange(a) !== null && validRange(b) !== null && !intersects(a, b);
}
