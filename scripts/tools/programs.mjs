// Each function leaves one tool on the PATH: the machine's own if it has one, else a fetched one.
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { fromCondaForge } from "./conda.mjs";
import {
  appendPath,
  ask,
  holds,
  install,
  isPublic,
  isRoot,
  Missing,
  onPath,
  pathDirs,
  prependPath,
  root,
  say,
  tools,
} from "./machine.mjs";

function isRecentNode(dir) {
  const [major, minor] = ask(join(dir, "node"), "--version").slice(1).split(".").map(Number);
  return major > 24 || (major === 24 && minor >= 8);
}

export function node() {
  const dirs = pathDirs().filter((dir) => holds(dir, "node"));
  const dir =
    [...dirs, dirname(process.execPath)].find(isRecentNode) ??
    fromCondaForge({
      what: "Node.js 24.8 or newer",
      specs: ["nodejs>=24.8,<25"],
      prefix: join(tools, "node"),
      mend: "Install it from https://nodejs.org",
    });
  if (dir !== dirs[0]) prependPath(dir);
}

/** Debian keeps the server off the PATH, in one directory for each version. Newest first. */
function debianPostgres() {
  const home = "/usr/lib/postgresql";
  const versions = existsSync(home) ? readdirSync(home) : [];
  return versions.sort((a, b) => b - a).map((version) => join(home, version, "bin"));
}

export function postgres() {
  // PostgreSQL refuses to run as root, so a cluster runs as another user, who must be able to reach it.
  const reachable = (path) => !isRoot || isPublic(realpathSync(path));
  const usable = (dir) => dir && holds(dir, "initdb") && reachable(join(dir, "initdb"));
  const dir =
    [...pathDirs(), ...debianPostgres()].find(usable) ??
    [ask("pg_config", "--bindir")].find(usable) ??
    fromCondaForge({
      what: "PostgreSQL",
      specs: ["postgresql>=15"],
      prefix: reachable(root) ? join(tools, "postgres") : "/var/cache/worldgate/postgres",
      mend: "Install its server (apt-get install postgresql, or brew install postgresql)",
    });
  const first = pathDirs().find((each) => holds(each, "initdb"));
  if (first === undefined) appendPath(dir);
  else if (first !== dir) prependPath(dir);
}

export function redis() {
  if (["redis-server", "valkey-server"].some(onPath)) return;
  const mend = "Install its server (apt-get install redis-server, or brew install valkey)";
  appendPath(
    fromCondaForge({ what: "Redis or Valkey", specs: ["valkey-server"], prefix: join(tools, "valkey"), mend }),
  );
}

export function python() {
  if (onPath("python3")) return;
  const mend = "Install it from https://www.python.org";
  appendPath(fromCondaForge({ what: "Python 3", specs: ["python>=3.9"], prefix: join(tools, "python"), mend }));
}

/** They run and lint the workflow files. */
export function workflowTools() {
  const versions = { act: "0.2.87", actionlint: "1.7.12", zizmor: "1.23.1" };
  for (const [name, version] of Object.entries(versions)) {
    if (onPath(name)) continue;
    const mend = `Put ${name} ${version} on the PATH`;
    appendPath(fromCondaForge({ what: name, specs: [`${name}=${version}`], prefix: join(tools, name), mend }));
  }
}

export function chromium() {
  if (["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"].some(onPath)) return;
  if (isRoot && onPath("apt-get")) {
    say("installing Chromium with apt-get");
    const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
    install("apt-get", ["update", "-qq"], options);
    if (install("apt-get", ["install", "-qq", "--no-install-recommends", "chromium"], options)) return;
  }
  throw new Missing(
    "Chromium is needed and was not found. Put `chromium` or `google-chrome` on the PATH (sudo apt-get install chromium).",
  );
}
