// An app may write its database's address into its own files, where no variable can change it.
import { basename, join } from "node:path";
import { gitList } from "../../host/git/git.ts";
import { isPortTaken } from "../../host/process/ports.ts";
import { CLOSED_PORT, DATA_URL, NOWHERE, USUAL_PORTS } from "../../kinds/services/data-addresses.ts";
import { isEnvFileName } from "../env-files.ts";
import { PACKAGES, textOf } from "./survey.ts";

const HERE = String.raw`localhost|127\.0\.0\.1|\[::1\]`;
const LOCAL_URL = new RegExp(String.raw`(${DATA_URL.source}(?:[^\s/@]*@)?)(?:${HERE})(?::(\d+))?(?![\w.:-])`, "gi");
/** As in knex's, Sequelize's, Django's and Rails's settings: a port, within a few lines of a database's name. */
const PORT_KEY = /(\bport["']?\s*[:=]\s*["']?)(\d{4,5})\b/gi;
const NAME_KEY = /\b(database|dbname|dialect|adapter|engine)["']?\s*[:=]/i;
const NEAR = 200;
/** Prose, and what describes other machines. In worldgate's own files an address is the user's choice. */
const UNREAD =
  /\.(mdx?|rst|txt|html|snap|map|lock)$|(^|\/)(\.github\/|docs?\/|(e2e|matrix)\.json$)|compose[^/]*\.ya?ml$/;

function portsReplaced(text: string, isTaken: (port: number) => boolean): string {
  const usual = (start: string): number =>
    Object.entries(USUAL_PORTS).find(([name]) => start.replace(/:\/\/.*/s, "").includes(name))?.[1] ?? 0;
  return text
    .replace(LOCAL_URL, (whole, start: string, port?: string) =>
      isTaken(port ? Number(port) : usual(start)) ? start + NOWHERE : whole,
    )
    .replace(PORT_KEY, (whole, key: string, port: string, at: number, all: string) =>
      NAME_KEY.test(all.slice(Math.max(0, at - NEAR), at + NEAR)) && isTaken(Number(port)) ? key + CLOSED_PORT : whole,
    );
}

/** The ports on this machine at which a text says that a database is. */
function portsIn(text: string): number[] {
  const ports: number[] = [];
  portsReplaced(text, (port) => !ports.push(port));
  return ports;
}

/** The ports that these variables' values name, each by itself or in an address. */
export function portsNamedBy(values: readonly string[]): number[] {
  return values.flatMap((value) => [Number(value), ...portsIn(value)]);
}

/**
 * Each file that names a database server which already runs on this machine, with a text that leads nowhere instead.
 * A server stays within reach when one of the `allowed` values names it too.
 */
export async function withoutNamedServers(top: string, allowed: readonly string[]): Promise<Map<string, string>> {
  const hint = `[:@/](${HERE})|port.?[[:space:]]*[:=][[:space:]]*.?[0-9]{4}`;
  const asked = ["grep", "-zlIiE", "--untracked", hint];
  const texts = (await gitList(asked, { cwd: top, noMatch: 1 }).catch(() => []))
    .filter((path) => !UNREAD.test(path) && !PACKAGES.test(path) && !isEnvFileName(basename(path)))
    .map((path) => [join(top, path), textOf(join(top, path))] as const);
  const meant = portsNamedBy(allowed);
  const taken = new Set<number>();
  for (const port of new Set(texts.flatMap(([, text]) => portsIn(text)))) {
    if (!meant.includes(port) && (await isPortTaken(port))) taken.add(port);
  }
  const changed = texts.filter(([, text]) => taken.size && portsIn(text).some((port) => taken.has(port)));
  return new Map(changed.map(([path, text]) => [path, portsReplaced(text, (port) => taken.has(port))]));
}
