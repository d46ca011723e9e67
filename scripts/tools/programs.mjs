// Each function puts one tool on the PATH. If the machine lacks it, the function returns its install, for `provide`.
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { fromCondaForge } from "./conda.mjs";
import {
  appendPath,
  ask,
  hasProgram,
  install,
  isPublic,
  isRoot,
  Missing,
  onPath,
  pathDirs,
  prependPath,
  root,
  tools,
} from "./machine.mjs";

function isRecentNode(dir) {
  const [major, minor] = ask(join(dir, "node"), "--version").slice(1).split(".").map(Number);
  return major > 24 || (major === 24 && minor >= 8);
}

export function node() {
  const dirs = pathDirs().filter((dir) => hasProgram(dir, "node"));
  const dir = [...dirs, dirname(process.execPath)].find(isRecentNode);
  if (dir) return dir === dirs[0] ? undefined : prependPath(dir);
  const pending = fromCondaForge({
    what: "Node.js 24.8 or newer",
    specs: ["nodejs>=24.8,<25"],
    prefix: join(tools, "node"),
    otherwise: "Install it from https://nodejs.org",
    addToPath: prependPath,
  });
  return pending && { ...pending, isNode: true };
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
  const usable = (dir) => dir && hasProgram(dir, "initdb") && reachable(join(dir, "initdb"));
  const first = pathDirs().find((each) => hasProgram(each, "initdb"));
  function addToPath(dir) {
    if (first === undefined) appendPath(dir);
    else if (first !== dir) prependPath(dir);
  }
  const dir = [...pathDirs(), ...debianPostgres()].find(usable) ?? [ask("pg_config", "--bindir")].find(usable);
  if (dir) return addToPath(dir);
  return fromCondaForge({
    what: "PostgreSQL",
    specs: ["postgresql>=15"],
    prefix: reachable(root) ? join(tools, "postgres") : "/var/cache/worldgate/postgres",
    otherwise: "Install its server (apt-get install postgresql, or brew install postgresql)",
    addToPath,
  });
}

export function redis() {
  if (["redis-server", "valkey-server"].some(onPath)) return undefined;
  const otherwise = "Install its server (apt-get install redis-server, or brew install valkey)";
  return fromCondaForge({
    what: "Redis or Valkey",
    specs: ["valkey-server"],
    prefix: join(tools, "valkey"),
    otherwise,
  });
}

export function mysql() {
  if (["mysqld", "mariadbd"].some(onPath)) return undefined;
  const otherwise = "Install its server (apt-get install mariadb-server-core, or brew install mysql)";
  return fromCondaForge({ what: "MySQL", specs: ["mysql-server"], prefix: join(tools, "mysql"), otherwise });
}

export function mongodb() {
  if (onPath("mongod")) return undefined;
  const otherwise = "Put its `mongod` on the PATH";
  return fromCondaForge({ what: "MongoDB", specs: ["mongodb"], prefix: join(tools, "mongodb"), otherwise });
}

export function python() {
  if (onPath("python3")) return undefined;
  const otherwise = "Install it from https://www.python.org";
  return fromCondaForge({ what: "Python 3", specs: ["python>=3.9"], prefix: join(tools, "python"), otherwise });
}

/** The test runners that are no npm package. */
export function testRunners() {
  return Object.entries({ pytest: "pytest>=8", go: "go-nocgo>=1.21" }).flatMap(([name, spec]) => {
    if (onPath(name)) return [];
    const otherwise = `Put ${name} on the PATH`;
    return fromCondaForge({ what: name, specs: [spec], prefix: join(tools, name), otherwise }) ?? [];
  });
}

/** They run and lint the workflow files. */
export function workflowTools() {
  const versions = { act: "0.2.87", actionlint: "1.7.12", zizmor: "1.23.1" };
  return Object.entries(versions).flatMap(([name, version]) => {
    if (onPath(name)) return [];
    const otherwise = `Put ${name} ${version} on the PATH`;
    return fromCondaForge({ what: name, specs: [`${name}=${version}`], prefix: join(tools, name), otherwise }) ?? [];
  });
}

/** GitHub's own runner. The tests start its worker by its path, and conda-forge builds it for Linux on x64 alone. */
export function actionsRunner() {
  if (process.platform !== "linux" || process.arch !== "x64") return undefined;
  return fromCondaForge({
    what: "GitHub's Actions runner",
    specs: ["actions-runner=2.324.0"],
    prefix: join(tools, "actions-runner"),
    otherwise: "Run `npm run test:quick`, which does not need it",
    addToPath() {},
  });
}

/** apt's installs take turns, after one update. */
let aptTurn;

function fromApt(...names) {
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  const add = () => install("apt-get", ["install", "-qq", "--no-install-recommends", ...names], options);
  aptTurn = (aptTurn ?? install("apt-get", ["update", "-qq"], options)).then(add);
  return aptTurn;
}

/** Podman, for the tests of `compose`. They run it in namespaces of their own, and skip where they cannot. */
export function containers() {
  if (!isRoot || !onPath("apt-get") || !ask("unshare", "--net", "--mount", "echo", "yes")) return undefined;
  const engine = fromCondaForge({
    what: "Podman and Docker's clients",
    specs: ["podman", "docker-compose", ...(onPath("docker") ? [] : ["docker-cli"])],
    prefix: join(tools, "containers"),
    otherwise: "Run `npm run test:quick`, which does not need them",
    addToPath() {},
  });
  const packages = ["iproute2", "iptables", "aardvark-dns", "busybox-static"];
  const system = {
    what: `${packages.join(", ")}, with apt-get, for the whole machine`,
    run: () => fromApt(...packages),
  };
  const isThere = (name) => ask("dpkg-query", "--show", "--showformat=${db:Status-Status}", name) === "installed";
  return [engine ?? [], packages.every(isThere) ? [] : system].flat();
}

export function chromium() {
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  if (names.some(onPath)) return undefined;
  const missing = new Missing(
    "Chromium is needed and was not found. Put `chromium` or `google-chrome` on the PATH (sudo apt-get install chromium).",
  );
  if (!isRoot || !onPath("apt-get")) throw missing;
  return {
    what: "Chromium, with apt-get, for the whole machine",
    async run() {
      // The headless shell starts far sooner, but not every distribution has it.
      if (!(await fromApt("chromium-headless-shell")) && !(await fromApt("chromium"))) throw missing;
    },
  };
}
