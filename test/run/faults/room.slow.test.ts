import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixtures, outcomes } from "../../support/apps.ts";
import { junit, reporting } from "../../support/project.ts";
import { watched } from "./watch.ts";

const isLinux = process.platform === "linux";
const ownMounts = ["unshare", "--map-current-user", "--keep-caps", "--mount"];
const canMount = spawnSync(ownMounts[0], [...ownMounts.slice(1), "mount", "-t", "tmpfs", "none", "/mnt"]).status === 0;

// Only Linux counts mapped memory against the limit.
test.runIf(isLinux)("a suite that prints 400 MB passes under a memory cap that could not hold it", async () => {
  const key = "Zq8Lm3xVt7Wp2Rk9";
  const flood = 'set +o pipefail; yes "a line of a log" | head -c 80000000; head -c 320000000 /dev/zero | tr "\\0" x';
  const app = watched({
    "e2e.json": { suites: [{ run: `echo first; ${flood}; echo " last $API_KEY"; ${reporting()}` }] },
  });
  // Node 24 reserves about 500 MB of this before it runs a line.
  const capped = (script) => app.shell(`ulimit -c 0; ulimit -d 750000; ${script}`, { API_KEY: key });
  const holding = (bytes) => `"$NODE" -e 'Buffer.alloc(${bytes}, 1)'`;
  expect(() => capped(holding(4e8))).toThrow(/allocation.failed/i);

  capped("worldgate run");
  const [[path, log]] = Object.entries(app.stored("logs/**/*output.log"));
  expect(statSync(join(app.dir, ".worldgate", path)).size).toBeLessThan(33 * 2 ** 20);
  expect(log.slice(0, 22)).toBe("first\na line of a log\n");
  expect(log.slice(-300_000)).toMatch(/\n\[worldgate left out 366\d{6} bytes\]\nx+ last \*\*\*\n$/);
});

test("a log, an artifact or a result that does not fit is red, and leaves no half of a file", async () => {
  const many = Object.fromEntries(Array.from({ length: 9000 }, (_, at) => [`case ${at}`, "passed"]));
  const app = watched(
    fixtures({
      log: { "e2e.json": { suites: [{ run: `${reporting()}; head -c 500000 /dev/zero` }] } },
      artifact: {
        "e2e.json": { suites: [{ run: `touch big; ${reporting()}`, artifacts: ["big"] }] },
        big: "x".repeat(500_000),
      },
      result: { "e2e.json": { suites: [{ run: "touch big.xml", report: "big.xml" }] }, "big.xml": junit(many) },
      small: { "e2e.json": { suites: [{ run: reporting() }] } },
    }),
  );
  const output = app.shell('ulimit -f 200; worldgate run 2>&1; echo "exit $?"');
  expect(output).toMatch(/^worldgate: .*EFBIG.*\nexit 1\n$/m);
  expect(output).not.toMatch(/^\s+at /m);
  expect(app.leftovers()).toEqual([]);
  expect(app.stored("artifacts/**")).toEqual({});
  const { legs } = JSON.parse((await app.cli(["gate", "--json"])).stdout).checks[0];
  expect(outcomes(legs)).toEqual({
    "local/log": "failed",
    "local/artifact": "broken",
    "local/result": "missing",
    "local/small": "passed",
  });
});

test.runIf(canMount).each(["setup", "build", "test"])(
  "a disk that fills up in the %s phase is red, and the world is still taken down",
  (phase) => {
    // It is bounded too, so that it could not fill any other disk.
    const at = (now) => (now === phase ? "head -c 2000000 /dev/zero > tiny/ballast; echo full" : "true");
    const app = watched({
      "matrix.json": {
        worlds: [{ name: "local", setup: `sleep 300 & ${at("setup")}`, teardown: "touch torn-down" }],
      },
      "e2e.json": { app: { build: at("build") }, suites: [{ run: `${reporting()}; ${at("test")}` }] },
    });
    // The filesystem is in memory, and only this shell can see it.
    const script = `mkdir tiny && mount -t tmpfs -o size=1m none tiny || exit
      export TMPDIR="$PWD/tiny"
      worldgate run --out tiny/out 2>&1; echo "run $?"
      worldgate sweep --out tiny/out; echo "sweep $?"
      rm tiny/ballast
      worldgate gate --out tiny/out > /dev/null; echo "gate $?"
      cp -R tiny/out .worldgate; cp -R tiny/worldgate* ${JSON.stringify(app.tmp)}; true`;
    const output = app.shell(script, {}, ownMounts);
    expect(output).toContain("ENOSPC");
    expect(output).not.toMatch(/^\s+at /m);
    expect(output.match(/^\w+ \d$/gm)).toEqual(["run 1", "sweep 0", "gate 1"]);
    expect(app.has("torn-down")).toBe(true);
    expect(app.leftovers()).toEqual([]);
    for (const text of Object.values(app.stored("**/*.json"))) JSON.parse(text);
  },
);
