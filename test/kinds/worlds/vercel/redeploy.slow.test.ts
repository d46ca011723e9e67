import { expect, test } from "vitest";
import { aliasName } from "../../../../src/kinds/worlds/vercel/tags.ts";
import { failure } from "../../../stand-ins/vercel/index.ts";
import { importRedeploy } from "../../../support/apps.ts";
import { scratch } from "../../../support/project.ts";
import { app, changeUpgrades, ended, setUp, upgrades } from "./support.ts";

const lagging = { aliasLag: 7, protection: "header" };
const redeploys = (run) => ({ suites: [{ name: "moves", run, report: "none", redeploy: true }] });

test("an upgrade behind an alias that lags is red when old data breaks, and green when it does not", async () => {
  const { vercel, repo, run, ledger } = await setUp({
    settings: lagging,
    world: { keepFailed: false },
    files: upgrades(),
  });
  changeUpgrades(repo);
  const { legs, stdout } = await run();

  expect(legs, stdout).toMatchObject({
    "vercel/breaks~redeploy": { outcome: "failed", cases: { passed: 1, failed: 1 } },
    "vercel/keeps~redeploy": { outcome: "passed", cases: { passed: 2 } },
  });
  for (const leg of Object.keys(legs)) {
    const ids = vercel.created.filter(({ meta }) => meta.worldgateLeg === leg).map(({ id }) => id);
    const notes = vercel.visits.filter(({ url, deploymentId }) => url === "/note" && ids.includes(deploymentId));
    expect(notes.map(({ deploymentId }) => deploymentId)).toEqual(ids);
    expect(notes[0].headers.host).toBe(notes[1].headers.host);
  }
  expect(new Set(vercel.callsTo("assignAlias").map(({ json }) => json.alias)).size).toBe(2);
  expect([...vercel.leftovers(), ...ledger()]).toEqual([]);
  expect(repo.git("status", "--porcelain")).toBe("");
});

test("a failed build leaves the alias; the next moves it, and a turn held on the old deployment goes on", async () => {
  const script = `
    import assert from "node:assert/strict";
    ${importRedeploy}
    const headers = JSON.parse(process.env.WORLDGATE_HEADERS);
    const ask = (path, method) => fetch(process.env.WORLDGATE_URL + path, { method, headers });
    const turn = await ask("/hold");

    await assert.rejects(redeploy({ files: { "handler.mjs": null } }), /the build exited with code 1/);
    assert.equal(await (await ask("/colour")).text(), "red");
    await redeploy({ env: { COLOUR: "blue" } });
    // Skew Protection keeps a request that names its deployment there, and the header tells the two apart.
    const versionOf = (response) => response.headers.get("x-worldgate-deployment");
    assert.equal(versionOf(await ask("/health?dpl=red")), versionOf(turn));
    assert.notEqual(versionOf(await ask("/health")), versionOf(turn));
    for (let i = 0; i < 3; i++) assert.equal(await (await ask("/colour")).text(), "blue");

    for (const path of ["/note", "/cancel"]) await ask(path, "POST");
    assert.equal(await turn.text(), "held, then remember in red");`;
  const env = { COLOUR: "red", DATA_FILE: `${scratch()}/note.json` };
  const { vercel, run } = await setUp({
    settings: lagging,
    files: { ...app({ ...redeploys("node moves.mjs"), env }), "fixtures/shop/moves.mjs": script },
  });
  // Vercel answers the repeat with a 409.
  vercel.fault("assignAlias", "lose", 1);
  const { leg, stdout } = await run();

  expect(leg.outcome, stdout).toBe("passed");
  expect(vercel.created).toHaveLength(2);
  expect(vercel.leftovers()).toEqual([]);
});

test("a 409 for an alias that does not point there is no success", async () => {
  const { vercel, run } = await setUp({ world: { keepFailed: false }, files: app(redeploys("true")) });
  vercel.fault("assignAlias", failure(409, "conflict", "The domain is not allowed"));
  expect((await run()).leg).toMatchObject(ended("broken", /Could not point worldgate-.*The domain is not allowed/));
  expect(vercel.leftovers()).toEqual([]);
});

test("an alias is one valid label, and differs by repository, run, attempt and leg", () => {
  const nameOf = ({ leg = `vercel/${"Ünï_cødé.".repeat(20)}~redeploy`, ...run }) =>
    aliasName({ run: { repository: "acme/app", id: "12", attempt: 1, ...run }, leg: { id: leg } });
  const changes = [
    {},
    { repository: "acme/b" },
    { id: "1", attempt: 21 },
    { attempt: 2 },
    { leg: "vercel/b~redeploy" },
  ];
  const names = changes.map(nameOf);
  for (const name of names) expect(name).toMatch(/^[a-z0-9][a-z0-9-]{0,61}[a-z0-9]\.vercel\.app$/);
  // Less the expiry, which would tell them apart by chance.
  expect(new Set(names.map((name) => name.replace(/-\d{10}-/, ""))).size).toBe(changes.length);
});
