import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { aliasName } from "../../../../src/kinds/worlds/vercel/tags.ts";
import { failure } from "../../../stand-ins/vercel/index.ts";
import { app, asks, expectNoSecret, setUp } from "./support.ts";

const HOUR = 3_600_000;
const repository = { GITHUB_REPOSITORY: "acme/app" };
const eventually = (check) => vi.waitFor(check, { timeout: 120_000, interval: 50 });
const expired = (meta = {}) => ({
  worldgate: "1",
  worldgateRepository: "acme/app",
  worldgateLeg: "vercel/shop",
  worldgateExpires: new Date(Date.now() - 1000).toISOString(),
  ...meta,
});

function aliasOfAge(hours, owner = "acme/app") {
  const now = vi.spyOn(Date, "now").mockReturnValue(Date.now() - hours * HOUR);
  const name = aliasName({ run: { id: "1", attempt: 1, repository: owner }, leg: { id: "vercel/shop~redeploy" } });
  now.mockRestore();
  return name;
}

test("a red leg's deployment is kept, with its link, until a sweep finds it expired", async () => {
  const files = app({ suites: [asks("GET /health wrong")] });
  const { vercel, repo, run, ledger } = await setUp({ files, world: { keepFailed: "12h" } });
  const { leg, summary, stdout } = await run();

  const [{ id, host, meta, createdAt }] = vercel.created;
  expect(leg.outcome).toBe("failed");
  expect((Date.parse(meta.worldgateExpires) - createdAt) / HOUR).toBeCloseTo(12, 1);
  for (const shown of [summary, stdout]) {
    expect(shown).toContain(`http://${host}`);
    expect(shown).toContain(`kept until ${meta.worldgateExpires.slice(0, 10)}`);
  }
  expect(await (await fetch(`http://${host}/health`)).text()).toBe("ok");
  expect(ledger()).toEqual([]);

  expect(await repo.cli(["sweep"], vercel.env)).toMatchObject({ code: 0, stdout: "Nothing to remove.\n" });
  meta.worldgateExpires = expired().worldgateExpires;
  expect(await repo.cli(["sweep"], vercel.env)).toMatchObject({ code: 0, stdout: expect.stringContaining(id) });
  expect(vercel.leftovers()).toEqual([]);
});

test("--keep keeps a green leg's deployment, and says where it is", async () => {
  const { vercel, repo, run } = await setUp();
  const { code, stdout } = await run(["--keep"]);
  await repo.cli(["sweep"], vercel.env);

  const [{ id, host }] = vercel.created;
  expect([code, vercel.leftovers()]).toEqual([0, [id]]);
  expect(stdout).toContain(`http://${host}`);
});

test("a sweep reads every page, and takes only this repository's expired previews and aliases", async () => {
  const { vercel, repo } = await setUp({ settings: { filtersByMeta: false } });
  const ours = Array.from({ length: 105 }, () => vercel.seed({ meta: expired() }).id);
  const spared = [
    { meta: expired(), target: "production" },
    { meta: expired(), target: "staging" },
    { meta: expired(), customEnvironment: { id: "env_qa", slug: "qa" } },
    { meta: expired(), projectId: "prj_other" },
    { meta: expired({ worldgateRepository: "acme/other" }) },
    { meta: expired({ worldgateExpires: new Date(Date.now() + HOUR).toISOString() }) },
    { meta: expired({ worldgateExpires: "never" }) },
    { meta: expired({ worldgate: "2" }) },
    {},
  ].map((fields) => vercel.seed(fields).id);
  const [old, ...others] = [aliasOfAge(7), aliasOfAge(5), aliasOfAge(7, "acme/other"), "shop.vercel.app"];
  for (const name of [old, ...others]) await vercel.openAlias(name);
  const sweep = async (...flags) =>
    JSON.parse((await repo.cli(["sweep", "--json", ...flags], { ...vercel.env, ...repository })).stdout);

  const foreseen = await sweep("--dry-run");
  expect(foreseen.removed.map((label) => label.split(" ")[2]).sort()).toEqual([...ours, old].sort());
  expect(vercel.callsTo().filter(({ operation }) => !operation.startsWith("list"))).toEqual([]);

  expect(await sweep()).toMatchObject({ removed: foreseen.removed, failed: [] });
  expect(vercel.leftovers()).toEqual([...spared, ...others]);
});

test("a sweep goes on past one that it cannot delete", async () => {
  const { vercel, repo } = await setUp();
  const [gone, stuck] = [1, 2].map(() => vercel.seed({ meta: expired() }).id);
  vercel.fault("deleteDeployment", failure(400, "bad_request", "Not now"), 1);

  const { code, stdout } = await repo.cli(["sweep"], { ...vercel.env, ...repository });
  expect(code).toBe(1);
  expect(stdout).toMatch(new RegExp(`delete ${stuck}.*Not now.*${gone}`, "s"));
  expect(vercel.leftovers()).toEqual([stuck]);
});

test("a deployment that could not be deleted is reported, and the next sweep takes it", async () => {
  const { vercel, repo, run } = await setUp();
  vercel.fault("deleteDeployment", failure(400, "bad_request", "Not now"), 1);
  const { leg, summary } = await run();
  expect(leg.outcome).toBe("passed");
  expect(summary).toMatch(/was not removed.*Not now/);

  expect((await repo.cli(["sweep"], vercel.env)).code).toBe(0);
  expect(vercel.leftovers()).toEqual([]);
});

test.each(["SIGINT", "SIGKILL"])("%s in a redeploy leg leaves no deployment and no alias", async (signal) => {
  const suites = [{ name: "waits", run: 'touch "$STARTED"; sleep 600', report: "none", redeploy: true }];
  const { vercel, repo, ledger } = await setUp({ files: app({ suites }) });
  const STARTED = join(repo.dir, "../started");
  const { child, done } = repo.start(["run"], { ...vercel.env, STARTED });
  await eventually(() => expect(existsSync(STARTED)).toBe(true));
  expect(vercel.leftovers()).toHaveLength(2);
  expectNoSecret(vercel, Object.values(repo.stored("ledger/*")).join());

  child.kill(signal);
  expect((await done).code).not.toBe(0);
  if (signal === "SIGKILL") {
    expect(vercel.leftovers()).toHaveLength(2);
    expect((await repo.cli(["sweep"], vercel.env)).code).toBe(0);
  }
  expect([...vercel.leftovers(), ...ledger()]).toEqual([]);
});

test("a run that is killed before it learns its deployment's id is swept too", async () => {
  const { vercel, repo, ledger } = await setUp();
  vercel.fault("createDeployment", "lose");
  vercel.fault("listDeployments", "hang", 1);
  const { child, done } = repo.start(["run"], vercel.env);
  await eventually(() => expect(vercel.callsTo("listDeployments")).toHaveLength(1));
  child.kill("SIGKILL");
  await done;
  expect(vercel.leftovers()).toHaveLength(1);

  expect((await repo.cli(["sweep"], vercel.env)).code).toBe(0);
  expect([...vercel.leftovers(), ...ledger()]).toEqual([]);
});
