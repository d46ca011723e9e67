// A client that is given no address finds the developer's server on its usual port. No variable or file names that
// server, so each Node process gets a preload that refuses the port.
import { join } from "node:path";
import { isPortTaken } from "../../host/process/ports.ts";
import { writeWhole } from "../../host/store/files.ts";
import type { Env } from "../../model/data.ts";
import { portsNamedBy } from "./named-servers.ts";

/** By port, the preload that refuses it. */
export type Refusals = ReadonlyMap<number, string>;

const preload = (port: number): string => `const { prototype } = require("net").Socket;
const { connect } = prototype;
prototype.connect = function (...args) {
  const [first, second] = args.flat();
  const { port, host } = Object(first) === first ? first : { port: first, host: typeof second === "string" && second };
  if (Number(port) !== ${port} || !/^(localhost|127[.\\d]+|::1?|0\\.0\\.0\\.0)$/.test(host || "localhost")) return connect.apply(this, args);
  const message = 'worldgate keeps commands from your own server on port ${port}. Have the app read the address of one of its "services". To use your server, put its address in a variable that "requires" lists';
  this.connecting = true;
  process.nextTick(() => this.destroy(Object.assign(new Error(message), { code: "ECONNREFUSED" })));
  return this;
};
`;

/** Of the ports on which a server already runs. Their files keep one path, since a build's variables are in its cache key. */
export async function writeRefusals(ports: Iterable<number>, out: string): Promise<Refusals> {
  const refusals = new Map<number, string>();
  for (const port of ports) {
    if (!(await isPortTaken(port))) continue;
    const path = join(out, "cache", `refuse-${port}.cjs`);
    writeWhole(path, preload(port));
    refusals.set(port, path);
  }
  return refusals;
}

/** What a command with `env` gets as well. It may use the ports in the variables that the configuration has `chosen`. */
export function refusing(refusals: Refusals, env: Env, chosen: Env): Env {
  const meant = portsNamedBy(Object.values(chosen));
  const flags = [...refusals].flatMap(([port, path]) =>
    meant.includes(port) ? [] : `--require ${JSON.stringify(path)}`,
  );
  return flags.length ? { NODE_OPTIONS: [env.NODE_OPTIONS, ...flags].filter(Boolean).join(" ") } : {};
}
