// Finds the developer's own data in a checkout: what CI would not have, and what a seed or a test could destroy.
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gitList } from "../../host/git/git.ts";
import { MiB, readText } from "../../host/input/text.ts";
import { holds, upward } from "../../host/packages/packages.ts";
import { layouts } from "../../kinds/apps/layouts.ts";
import { TOOL_CACHES } from "../../kinds/apps/tool-caches.ts";
import { namesDatabase } from "../../kinds/services/data-addresses.ts";
import { hasDatabaseName, isDatabaseFile, isDatabaseFolder, looksLikeData } from "../../kinds/services/data-files.ts";
import { attempt } from "../../model/errors.ts";
import { isEnvFileName, isExample } from "../env-files.ts";

/** Neither searched nor copied, where git ignores them. */
export const REMADE: ReadonlySet<string> = new Set([
  ...TOOL_CACHES,
  ...layouts.map(({ state }) => state),
  ...".git .worldgate .coverage .idea .vs .terraform target".split(" "),
]);
/** Installed packages, which are copied and not searched. */
export const PACKAGES: RegExp = /(^|\/)(node_modules|vendor|\.?venv|site-packages|\.yarn|\.bundle|deps)(\/|$)/;
const SETTINGS = /\.(json[c5]?|ya?ml|toml|ini|conf|cfg|properties|py|php|rb|exs|[cm]?[jt]s|sh)$/;

/** All paths are absolute. */
export interface Listing {
  /** The files that git tracks, or would add. */
  readonly visible: readonly string[];
  readonly tracked: ReadonlySet<string>;
  /** The files and the whole folders that git ignores. */
  readonly ignored: ReadonlySet<string>;
}

export interface Survey extends Listing {
  /** Every `.env` file that an app may load. */
  readonly envFiles: readonly string[];
  /** Databases, and ignored settings that name one. A copy goes without them, as CI does. */
  readonly databases: readonly string[];
  /** Other data, which a copy may change as it likes. */
  readonly data: readonly string[];
}

export const textOf = (path: string): string => attempt(() => readText(path, path, MiB)) ?? "";

/** Everything below `path`. It follows a link only at the start, and gives a database's folder as one path. */
function below(path: string): string[] {
  if (REMADE.has(basename(path)) || PACKAGES.test(basename(path))) return [];
  const entries = attempt(() => readdirSync(path, { withFileTypes: true }));
  if (!entries || isDatabaseFolder(entries.map(({ name }) => name))) return [path];
  return entries.flatMap((entry) => (entry.isDirectory() ? below(join(path, entry.name)) : join(path, entry.name)));
}

export async function list(top: string): Promise<Listing> {
  const ask = async (...flags: string[]): Promise<string[]> =>
    (await gitList(["ls-files", "-z", ...flags], { cwd: top })).map((path) => join(top, path.replace(/\/$/, "")));
  if (!existsSync(join(top, ".git"))) return { visible: below(top), tracked: new Set(), ignored: new Set() };
  const others = ["--others", "--exclude-standard"];
  const asked = [ask("--recurse-submodules"), ask(...others), ask(...others, "--ignored", "--directory")];
  // Where git refuses the checkout, nothing is known to be the team's.
  const [tracked = [], added = [], ignored] = await Promise.all(asked).catch(() => [[], below(top)]);
  return { visible: [...tracked, ...added], tracked: new Set(tracked), ignored: new Set(ignored) };
}

/** `homes` are the folders of the apps that will run, and of their local packages. */
export async function survey(top: string, homes: readonly string[], out: string): Promise<Survey> {
  const listing = await list(top);
  const { visible, tracked, ignored } = listing;
  // A hidden folder beside the apps is some tool's own.
  const isSearched = (path: string): boolean =>
    !holds(out, path) && (homes.some((home) => holds(home, path)) || !/^\.(?!env|data)/.test(basename(path)));
  const unseen = [...ignored].filter(isSearched).flatMap((path) => (existsSync(join(path, ".git")) ? [] : below(path)));
  const added = visible.filter(
    (path) => !tracked.has(path) && !holds(out, path) && !PACKAGES.test(path.slice(top.length)),
  );
  const loaded = new Set(homes.flatMap((home) => [...upward(home, top), join(home, "prisma"), join(home, "config")]));
  // Any other that git tracks is a sample, or some test's input.
  const envFiles = [...unseen, ...added, ...[...tracked].filter((path) => loaded.has(dirname(path)))].filter(
    (path) => isEnvFileName(basename(path)) && !isExample(basename(path)),
  );
  const isFolder = (path: string): boolean => isDatabaseFolder(attempt(() => readdirSync(path)) ?? []);
  const isSettings = (path: string): boolean =>
    SETTINGS.test(path) && (ignored.has(path) || basename(dirname(path)) === "config") && !/lock/.test(basename(path));
  const databases = [
    ...added.filter(isDatabaseFile),
    ...unseen.filter((path) => isDatabaseFile(path) || isFolder(path)),
    ...unseen.filter((path) => isSettings(path) && namesDatabase(textOf(path))),
  ];
  const data = [
    ...[...tracked].filter((path) => hasDatabaseName(path) && attempt(() => statSync(path).isFile())),
    ...unseen.filter((path) => looksLikeData(path.slice(top.length))),
  ];
  return { ...listing, envFiles: [...new Set(envFiles)], databases: [...new Set(databases)], data };
}
