import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { identify, self } from "../../../src/host/process/table.ts";
import { fixtures, server, started } from "../../support/apps.ts";
import { reporting } from "../../support/project.ts";
import { decoy, lives, waitFor, watched } from "./watch.ts";

const waiting = { "e2e.json": { suites: [{ run: `${reporting()}; ${waitFor("../../go")}` }] } };
const sweep = async (app, ...flags) => JSON.parse((await app.cli(["sweep", "--json", ...flags])).stdout);

async function killedAt(app, mark, args = ["run"]) {
  const { child, done } = app.start(args);
  await app.reaches(mark);
  child.kill("SIGKILL");
  await done;
}

test("a sweep takes what a dead run left, and nothing of a live one in the same ledger", async () => {
  const app = watched(fixtures({ dead: waiting, live: waiting }));
  await killedAt(app, "fixtures/dead/waiting", ["run", "--fixture", "dead"]);
  const left = app.ledger().map(({ resource }) => resource.label);
  // Not from the ledger: the kill may come before the run has noted its child's id.
  const [leader] = app.running().filter(({ command }) => /^\S*sh .*-c /.test(command));
  const live = app.run(["--fixture", "live"]);
  await app.reaches("fixtures/live/waiting");

  expect((await sweep(app, "--dry-run")).removed.sort()).toEqual(left.sort());
  expect(lives(leader.pid)).toBe(true);
  expect((await sweep(app)).removed.sort()).toEqual(left);
  expect(lives(leader.pid)).toBe(false);
  expect((await app.cli(["sweep"])).stdout).toBe("Nothing to remove.\n");

  app.write({ go: "" });
  const { code, stderr } = await live;
  expect(code).toBe(0);
  expect(stderr).toContain('Run "worldgate sweep"');
  expect(app.leftovers()).toEqual([]);
});

test("a sweep takes the rewrite of an entry that a kill cut short, and leaves that of a live run", async () => {
  const app = watched({});
  const { machine, ...live } = self();
  const resource = { kind: "directory", label: "scratch", data: { path: join(app.tmp, "worldgate-0123456789ab") } };
  const rewriting = (name, owner) => ({
    [`.worldgate/ledger/${name}.json`]: { version: 1, owner, machine, resource },
    [`.worldgate/ledger/${name}.json.20f38eb5.partial`]: "",
  });
  app.write({ ...rewriting("dead", { ...live, start: "before the id was reused" }), ...rewriting("live", live) });
  expect((await sweep(app)).removed).toEqual(["scratch"]);
  expect(readdirSync(join(app.dir, ".worldgate/ledger")).sort()).toEqual(["live.json", "live.json.20f38eb5.partial"]);
});

test("a sweep goes by a process's id and its start, and removes only what worldgate makes", async () => {
  const app = watched({ "precious/file": "" });
  const [reused, abroad, ours] = [decoy(), decoy(), decoy()];
  const earlier = { pid: reused, start: "before the id was reused" };
  const entry = (label, kind, data, machine = self().machine) => ({
    [`.worldgate/ledger/${label}.json`]: { version: 1, owner: earlier, machine, resource: { kind, label, data } },
  });
  const tree = (leader) => ({ marker: `WORLDGATE_TREE_${"0".repeat(16)}`, signal: "SIGTERM", leader });
  const link = join(app.tmp, "worldgate-0123456789ab");
  symlinkSync(join(app.dir, "precious"), link);
  const lookalike = join(app.dir, "worldgate-20240101-notes");
  mkdirSync(lookalike);
  app.write({
    ...entry("reused", "process", tree(earlier)),
    ...entry("ours", "process", tree(identify(ours))),
    ...entry("abroad", "process", tree(identify(abroad)), "another machine"),
    ...entry("link", "directory", { path: link }),
    ...entry("precious", "directory", { path: join(app.dir, "precious") }),
    ...entry("lookalike", "directory", { path: lookalike }),
    ...entry("novel", "comet", {}),
    ".worldgate/ledger/cut.json": '{"version": 1, "own',
  });
  const { removed, skipped, failed } = await sweep(app);
  expect([reused, abroad, ours].map(lives)).toEqual([true, true, false]);
  expect(removed.sort()).toEqual(["link", "ours", "reused"]);
  expect(skipped).toEqual(["abroad: it is from another machine or container"]);
  expect(failed.sort()).toEqual([
    expect.stringMatching(/^an entry that cannot be read.*cut\.json/s),
    expect.stringMatching(/^lookalike: its entry does not describe/),
    expect.stringMatching(/^novel: .* does not know "comet"/),
    expect.stringMatching(/^precious: its entry does not describe/),
  ]);
  expect([app.has("precious/file"), existsSync(lookalike), existsSync(link)]).toEqual([true, true, false]);
});

test("a swept teardown gets its secrets, which the ledger never held, while its services still run", async () => {
  const host = { GH_TOKEN: "gh-7Kq2mZ9xLp4w", ACME: "acme-Rt5vB8nC1dXs" };
  const local = {
    name: "local",
    env: { ACME_KEY: "${ACME}", AUTHORIZATION: "Bearer ${ACME}" },
    setup: `sleep 300 & printf 'SERVICE=%s\\nLEASE_TOKEN=lease-%s\\n' $! "$(cat lease)" >> "$WORLDGATE_ENV"`,
    teardown: 'kill -0 "$SERVICE" && echo "$GH_TOKEN $ACME_KEY $AUTHORIZATION $LEASE_TOKEN" | tee -a seen; test -e go',
  };
  const e2e = { requires: ["GH_TOKEN"], suites: [{ run: waitFor("never") }] };
  const app = watched({ "matrix.json": { worlds: [local] }, "e2e.json": e2e, lease: "Hy3jW6fN0gUa" }, host);
  await killedAt(app, "waiting");
  expect(JSON.stringify(app.stored())).not.toMatch(/7Kq2mZ9xLp4w|Rt5vB8nC1dXs|Hy3jW6fN0gUa/);

  const seen = `${host.GH_TOKEN} ${host.ACME} Bearer ${host.ACME} lease-Hy3jW6fN0gUa\n`;
  const { failed } = await sweep(app);
  expect(app.read("seen")).toBe(seen);
  expect(failed).toEqual([expect.stringContaining("it exited with code 1\n*** *** Bearer *** ***\nTo give up on it")]);
  expect(app.leftovers()).toEqual(["the teardown of local/app"]);

  app.write({ go: "" });
  const both = await Promise.all([sweep(app), sweep(app)]);
  expect(both.flatMap(({ removed }) => removed)).toEqual(["the teardown of local/app"]);
});

test("what --keep kept stays until a sweep, even when it is write-protected", async () => {
  const run = `cd "$WORLDGATE_DATA"; mkdir -p a/b; touch a/b/c; chmod -R a-w a; ${reporting()}`;
  const app = watched({ "e2e.json": { suites: [{ run }] } });
  expect((await app.run(["--keep"])).code).toBe(0);
  const kept = app.leftovers();
  expect(kept).not.toEqual([]);
  expect((await app.run()).stderr).not.toContain("sweep");
  expect(app.leftovers()).toEqual(kept);
  expect((await sweep(app)).failed).toEqual([]);
  expect(app.leftovers()).toEqual([]);
});

test("a sweep takes the Playwright configuration that a killed run left in the checkout", async () => {
  const app = watched({
    "server.mjs": server(),
    "playwright.config.js": "module.exports = {};",
    "e2e.json": { app: started, suites: [{ playwright: "playwright.config.js", run: waitFor("go"), report: "none" }] },
  });
  const generated = () => readdirSync(app.dir).filter((name) => name.includes(".config."));
  await killedAt(app, "waiting");
  expect(generated()).toHaveLength(2);
  await sweep(app);
  expect(generated()).toEqual(["playwright.config.js"]);
});
