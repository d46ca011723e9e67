// What source files reach without declaring it: by a relative path, by a tsconfig alias, or by the name of a workspace
// member that an install happens to hoist. It reads text and resolves no module, so it finds too much before too little.
import { dirname, join, resolve } from "node:path";
import { LOCKS } from "package-manager-detector/constants";
import { git } from "../host/git/git.ts";
import { type Aliases, isTsconfig, readAliases } from "../host/packages/aliases.ts";
import { holds, upward } from "../host/packages/packages.ts";

interface Reference {
  readonly file: string;
  /** A path that may lack its extension, or end in a glob. */
  readonly target: string;
}

interface TrackedFiles {
  readonly top: string;
  readonly files: readonly string[];
  /** The directories of fixtures and of local packages. */
  readonly packages: ReadonlySet<string>;
  /** The directories of workspace members, by name. */
  readonly members: ReadonlyMap<string, string>;
}

const IMPORT = `(from|import|require)[ (]*["'\`]`;
/** A slash, or the gap between two arguments, as in `join(dir, "..", "lib")`. */
const SLASH = `(/|["'], ?["'])`;
const PATTERNS = [`${IMPORT}[^"'\`. ][^"'\` ]*`, `(${IMPORT})?(\\.\\.${SLASH})+([^"'\` ,;:<>|&()\\\\]|${SLASH})*`];
const NOT_SOURCE = ["*.md", "*.map", "*.snap", ...Object.keys(LOCKS).map((name) => `*${name}`)];

async function mentions(top: string): Promise<{ file: string; text: string }[]> {
  const flags = ["--untracked", "--no-recurse-submodules", "--no-color", "--no-line-number", "--no-column", "-IozE"];
  const patterns = PATTERNS.flatMap((pattern) => ["-e", pattern]);
  const skipped = [...NOT_SOURCE, "*node_modules/*"].map((glob) => `:!${glob}`);
  const found = await git(["grep", ...flags, ...patterns, "--", ...skipped], { cwd: top, noMatch: 1 });
  return Array.from(found.matchAll(/([^\0]+)\0(.*)\n/g), ([, file = "", text = ""]) => ({
    file: join(top, file),
    text,
  }));
}

/** For each file and directory, the references that lead out of it. */
export async function findReferences({
  top,
  files,
  packages,
  members,
}: TrackedFiles): Promise<Map<string, Reference[]>> {
  const aliasesIn = new Map<string, Aliases[]>();
  for (const file of files.filter(isTsconfig)) {
    const aliases = readAliases(file, top);
    if (aliases) aliasesIn.set(dirname(file), [...(aliasesIn.get(dirname(file)) ?? []), aliases]);
  }
  const importStart = new RegExp(`^${IMPORT}`);
  const targetsOf = (file: string, text: string): string[] => {
    const above = upward(dirname(file), top);
    const specifier = text.replace(importStart, "").replace(/["'], ?["']/g, "/");
    if (!specifier.startsWith("../")) {
      const member = members.get(/^(@[^/]+\/)?[^/]*/.exec(specifier)?.[0] ?? "");
      const aliased = above.flatMap((dir) => aliasesIn.get(dir) ?? []).flatMap((aliases) => aliases(specifier));
      return member ? [member, ...aliased] : aliased;
    }
    // An import starts at its file. Any other path may also start where the package's commands run.
    const home = importStart.test(text) ? undefined : above.find((dir) => packages.has(dir));
    return [dirname(file), ...(home ? [home] : [])].map((dir) => resolve(dir, specifier));
  };
  const leaving = new Map<string, Reference[]>();
  for (const { file, text } of await mentions(top)) {
    for (const target of new Set(targetsOf(file, text))) {
      if (!holds(top, target)) continue;
      for (let path = file; !holds(path, target); path = dirname(path)) {
        if (!leaving.get(path)?.push({ file, target })) leaving.set(path, [{ file, target }]);
      }
    }
  }
  return leaving;
}
