// What the actions install for the fixtures. Each download comes from loopback or from a directory.
import { execFileSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { findProgram, pathOf } from "../../../src/host/process/path.ts";
import { redis } from "../../../src/kinds/services/redis/service.ts";
import { listen } from "../../stand-ins/vercel/loopback.ts";
import { gitHub } from "../../support/act.ts";
import { project, repository, scratch } from "../../support/project.ts";
import { script } from "./consumer.ts";
import { startJob } from "./runner.ts";

const zip = (files) => zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

test("the fixture's own Playwright installs its browser, and a second runner takes it from the cache", async () => {
  const downloads = [];
  const programs = ["chrome-linux/chrome", "chrome-linux64/chrome", "chrome-linux/headless_shell", "ffmpeg-linux"];
  const more = ["chrome-headless-shell-linux64/chrome-headless-shell"];
  const archive = zip(Object.fromEntries([...programs, ...more].map((path) => [path, ""])));
  const cdn = await listen((request, response) => response.end(downloads.push(request.url) && archive));
  onTestFinished(cdn.close);

  const playwright = join(repository, "fixtures/recorded-shop/node_modules/playwright-core");
  const install = `cd web && mkdir -p node_modules/.bin && ln -s "${playwright}/cli.js" node_modules/.bin/playwright`;
  const finds = `node -e 'fs.accessSync(require("${playwright}").chromium.executablePath())'`;
  const repo = project({
    ...script("ui", finds, { install }),
    ...script("plain"),
    "fixtures/ui/web/package.json": {},
    ".gitignore": "node_modules",
  });
  const [github, home] = [await gitHub(), scratch()];
  async function run(browsers) {
    const env = { PLAYWRIGHT_DOWNLOAD_HOST: cdn.url, PLAYWRIGHT_BROWSERS_PATH: join(home, "temp/browsers") };
    const job = startJob(repo, github, { home, env });
    const setup = await job.uses("setup", { browsers });
    const { code, log } = setup.code === 0 ? await job.uses(".") : setup;
    return { code, log, downloads: downloads.splice(0).length };
  }

  const cold = await run("chromium");
  expect([cold.code, cold.downloads > 0], cold.log).toEqual([0, true]);
  const release = execFileSync("sh", ["-c", ". /etc/os-release; echo $VERSION_ID"], { encoding: "utf8" }).trim();
  const key = new RegExp(`${release}.*-chromium-1\\.\\d+\\.\\d+$`);
  expect(github.cache.entries.map((each) => each.key)).toContainEqual(expect.stringMatching(key));
  expect(await run("Chromium")).toMatchObject({ code: 0, downloads: 0 });
  expect(await run("safari")).toMatchObject({ code: 1, log: expect.stringContaining('unknown browser "safari"') });
});

test("a Python package manager that a fixture runs is installed", async () => {
  const info = "pdm-1.0.dist-info";
  const index = project({
    "pdm-1.0-py3-none-any.whl": Buffer.from(
      zip({
        "pdm.py": "def main(): print('a wheel of this test')",
        [`${info}/METADATA`]: "Metadata-Version: 2.1\nName: pdm\nVersion: 1.0\n",
        [`${info}/WHEEL`]: "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        [`${info}/entry_points.txt`]: "[console_scripts]\npdm = pdm:main\n",
        [`${info}/RECORD`]: "",
      }),
    ),
  });
  const repo = project(script("api", "pdm run pytest | grep wheel"));
  const env = { PIP_NO_INDEX: "1", PIP_FIND_LINKS: index.dir };
  const { code, log } = await startJob(repo, await gitHub(), { env }).uses(".");
  expect(code, log).toBe(0);
});

test("a runner without Redis gets it from conda-forge or apt, and one with neither still gets a verdict", async () => {
  const bin = scratch();
  for (const name of ["sh", "bash", "git", "ln", "mkdir", "tar", "gzip"]) {
    symlinkSync(findProgram(name, pathOf(process.env)), join(bin, name));
  }
  // These stand for the runner's own, which a test must not run. The package lists start out stale.
  const stub = (name, lines) => writeFileSync(join(bin, name), `#!/bin/sh\n${lines}\n`, { mode: 0o755 });
  stub("sudo", 'shift; exec "$@"');
  stub("apt-get", "exit 100");
  const repo = project(script("queue", 'test -n "$REDIS_URL"', { services: { redis: {} } }));
  const run = async () => startJob(repo, await gitHub(), { env: { PATH: bin } }).uses(".");

  const failed = await run();
  expect(failed.log).toContain("::warning::Redis could not be installed");
  expect(failed.summary).toContain("local/queue (unavailable)");

  const creates = `while [ "$1" != --prefix ]; do shift; done; mkdir -p "$2/bin"; ln -s "${redis.find(process.env)}" "$2/bin/redis-server"`;
  stub("conda", `case "$*" in *conda-forge\\ redis-server) ${creates};; esac`);
  const fromConda = await run();
  expect(fromConda.code, fromConda.log).toBe(0);
  stub("conda", "exit 1");

  const install = `[ -e "${bin}/lists" ] && ln -s "${redis.find(process.env)}" "${bin}/redis-server"`;
  stub("apt-get", `case "$*" in update) : > "${bin}/lists";; install*redis-server) ${install};; esac`);
  const { code, log } = await run();
  expect(code, log).toBe(0);
});
