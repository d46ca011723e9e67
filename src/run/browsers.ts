import { readFileSync } from "node:fs";
import { homedir, release } from "node:os";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { managerOf } from "../host/packages/manager.ts";
import { readManifest, upward } from "../host/packages/packages.ts";
import { lock } from "../host/process/lock.ts";
import { findProgram } from "../host/process/path.ts";
import { type Browser, parseBrowsers } from "../model/browsers.ts";
import type { Command, Scope } from "../model/context.ts";
import type { Env } from "../model/data.ts";
import { attempt } from "../model/errors.ts";
import type { Runner } from "./runner.ts";

/** A test runner that downloads browsers of its own. */
interface Installer {
  /** Its programs. The first that the fixture has is used. */
  readonly programs: readonly string[];
  /** The packages that bring those programs. */
  readonly packages: RegExp;
  readonly browsers: readonly Browser[];
  readonly version: readonly string[];
  install(browsers: readonly Browser[], host: Env): string[];
  directory(env: Env): string;
}

function userCache(env: Env, name: string): string {
  const home = env.HOME ?? homedir();
  if (process.platform === "darwin") return join(home, "Library/Caches", name);
  return join(env.XDG_CACHE_HOME || join(home, ".cache"), name);
}

const installers: readonly Installer[] = [
  {
    programs: ["playwright", "playwright-core"],
    packages: /^(playwright|@playwright\/test)$/,
    browsers: ["chromium", "firefox", "webkit"],
    version: ["--version"],
    // System libraries need sudo, which only a runner of GitHub's is sure to give.
    install: (browsers, host) => [
      "install",
      ...(host.RUNNER_ENVIRONMENT === "github-hosted" ? ["--with-deps"] : []),
      ...browsers,
    ],
    directory: (env) => env.PLAYWRIGHT_BROWSERS_PATH || userCache(env, "ms-playwright"),
  },
  {
    programs: ["cypress"],
    packages: /^cypress$/,
    browsers: ["cypress"],
    version: ["version", "--component", "package"],
    install: () => ["install"],
    directory: (env) => env.CYPRESS_CACHE_FOLDER || userCache(env, "Cypress"),
  },
];

/** Playwright has a build of WebKit for each release of a system, and keeps them all under one name. */
function systemRelease(): string {
  const fields = attempt(() => readFileSync("/etc/os-release", "utf8"))?.match(/(?<=^(ID|VERSION_ID)="?)[\w.]+/gm);
  return fields?.sort().join("-") ?? release();
}

/** How to run the fixture's own copy of the installer, or `undefined` when it has none. */
async function programOf(installer: Installer, dir: string, top: string): Promise<[string, ...string[]] | undefined> {
  // The tests may be a package below the fixture, such as its front end.
  const below = globSync("{*,*/*}/package.json", { cwd: dir, absolute: true, ignore: ["**/node_modules/**"] }).sort();
  const bins = [...upward(dir, top), ...below.map(dirname)].flatMap((each) => [
    join(each, "node_modules/.bin"),
    join(each, ".venv/bin"),
  ]);
  const [path] = installer.programs.flatMap((name) => findProgram(name, bins) ?? []);
  if (path) return [path];
  // Yarn's Plug'n'Play writes no node_modules.
  const { dependencies, devDependencies } = readManifest(dir) ?? {};
  const declared = Object.keys({ ...dependencies, ...devDependencies }).some((name) => installer.packages.test(name));
  const manager = declared ? await managerOf(dir, top) : undefined;
  return manager?.name === "yarn" ? manager.script(installer.programs[0] ?? "") : undefined;
}

/**
 * Installs the browsers that WORLDGATE_BROWSERS names, with the Playwright or Cypress that was just installed in
 * `dir`. So they match the lockfile under any package manager, and an old version of the app gets its own.
 */
export async function installBrowsers(runner: Runner, ctx: Scope, dir: string, top: string): Promise<void> {
  const wanted = parseBrowsers(ctx.host.WORLDGATE_BROWSERS ?? "", "WORLDGATE_BROWSERS");
  for (const installer of installers) {
    const browsers = installer.browsers.filter((name) => wanted.includes(name));
    const program = browsers.length > 0 ? await programOf(installer, dir, top) : undefined;
    if (!program) continue;
    const what = [installer.programs[0], ...installer.install(browsers, ctx.host)].join(" ");
    // The setup action turns off Cypress's download during the install, which would come before the cache.
    const env = ctx.env.CYPRESS_INSTALL_BINARY === "0" ? { CYPRESS_INSTALL_BINARY: undefined } : {};
    const command = (args: readonly string[]): Command => ({
      run: [...program, ...args],
      cwd: dir,
      label: "install",
      env,
    });

    const { stdout } = await ctx.execOrThrow(what, { ...command(installer.version), capture: true });
    const version = /\d+\.\d+[\w.-]*/.exec(stdout)?.[0];
    const key = ["worldgate-browsers", process.platform, systemRelease(), process.arch, ...browsers, version].join("-");
    await runner.shared(key, async () => {
      const paths = [installer.directory(ctx.env)];
      const cache = version ? runner.cache : undefined;
      const restored = (await cache?.restore(paths, key)) === key;
      ctx.log(`${what}${restored ? ", from the cache" : ""}`);
      // Two versions must take turns, as apt does not wait for its own lock.
      const unlock = await lock(`the browsers in ${paths}`, ctx.signal);
      await ctx.execOrThrow(what, command(installer.install(browsers, ctx.host))).finally(unlock);
      if (cache && !restored) runner.background.push(cache.save(paths, key));
    });
  }
}
