import { existsSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { digestOf } from "../../host/store/files.ts";
import type { Scope } from "../../model/context.ts";
import type { Env } from "../../model/data.ts";
import { Halt } from "../../model/errors.ts";

/**
 * A configuration that extends the project's own. It replaces the web server that `baseURL` names, whose port is
 * fixed as a rule, with the leg's. Other web servers, such as a mock API, still start.
 */
function extending(file: string): string {
  return `// Written by worldgate for one run of a suite, and removed after it.
import loaded from ${JSON.stringify(`./${file}`)};

const config = loaded.default ?? loaded;
const address = new URL(process.env.WORLDGATE_URL);
const parse = (url) => (URL.canParse(url) ? new URL(url) : undefined);
const portOf = (server) => String(server.port ?? parse(server.url)?.port);
const servers = [config.webServer ?? []].flat();
const own = [config, ...(config.projects ?? [])].map((each) => parse(each.use?.baseURL)).find(Boolean);
const others = servers.length > 1 ? servers.filter((server) => portOf(server) !== own?.port) : [];
if (others.length) process.env.WORLDGATE_WEB_SERVERS = "1";

const isLocal = ({ hostname }) => /^(127\\.0\\.0\\.1|(.*\\.)?localhost)$/.test(hostname);
// An app that is told its address may refuse another name for it, as in a check of the Origin header.
const isTold = Object.entries(process.env).some(([name, value]) => !name.startsWith("WORLDGATE_") && value.includes(address.host));

/** The project's own name for this machine stays: a tenant or a passkey may depend on it. */
function originFor(before) {
  const isOwn = before && (isLocal(before) || (before.port && servers.some((server) => portOf(server) === before.port)));
  const isPlain = isOwn && /^(localhost|[\\d.]+|\\[.*)$/.test(before.hostname);
  const keeps = isOwn && isLocal(address) && (!isPlain || (before.hostname === "localhost" && address.hostname === "127.0.0.1" && !isTold));
  return keeps ? address.origin.replace(address.hostname, before.hostname) : address.origin;
}

function pointed(use) {
  const before = parse(use?.baseURL);
  if (others.some((server) => portOf(server) === before?.port)) return use;
  const path = before && (before.pathname !== "/" || use.baseURL.endsWith("/")) ? before.pathname : "";
  const selfSigned = address.protocol === "https:" && isLocal(address);
  return { ...use, baseURL: originFor(before) + path, ...(selfSigned && { ignoreHTTPSErrors: true }) };
}

export default {
  ...config,
  // The suite's PORT is the app's, and is taken.
  webServer: others.length ? others.map((server) => ({ ...server, env: { PORT: undefined, ...server.env } })) : undefined,
  use: pointed(config.use),
  projects: config.projects?.map((project) => (project.use?.baseURL ? { ...project, use: pointed(project.use) } : project)),
};
`;
}

/** The variable that names the configuration to use until the scope ends. With no server, that is the project's own. */
export function playwrightVariables(scope: Scope, file: string | undefined, hasServer: boolean): Env {
  if (!file) return {};
  const own = resolve(scope.dir, file);
  if (!existsSync(own)) throw new Halt("broken", `"playwright" names ${file}, which does not exist. Correct the path`);
  if (!hasServer) return { WORLDGATE_PLAYWRIGHT_CONFIG: own };
  // Playwright reads every path in a configuration from that file's directory, so this one must lie beside it.
  const extension = /\.m[jt]s$/.test(own) ? "mts" : "ts";
  const path = join(dirname(own), `.worldgate-${digestOf([scope.scratch, own], 8)}.config.${extension}`);
  scope.track({ kind: "directory", label: `file ${path}`, data: { path } });
  writeFileSync(path, extending(basename(own)));
  return { WORLDGATE_PLAYWRIGHT_CONFIG: path };
}
