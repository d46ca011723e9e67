import { expect, test } from "vitest";
import { aliasName } from "../../src/worlds/vercel/tags.ts";
import { failure } from "../stand-ins/vercel/index.ts";
import { cli, scratch } from "../support/project.ts";
import { app, ended, setUp } from "./support.ts";

const lagging = { aliasLag: 7, protection: "header" };
const redeploy = `node ${JSON.stringify(cli)} redeploy`;
const redeploys = (run) => ({ suites: [{ name: "moves", run, report: "none", redeploy: true }] });

test("an upgrade behind an alias that lags is red when old data breaks, and green when it does not", async () => {
  const suites = [
    { name: "notes", kind: "upgrade", before: "node check.mjs POST /note", after: "node check.mjs GET /note remember" },
  ];
  const fixture = (name) => app({ suites, env: { DATA_FILE: `${scratch()}/note.json` } }, `fixtures/${name}`);
  const { vercel, repo, run, ledger } = await setUp({
    settings: lagging,
    world: { keepFailed: false },
    files: { ...fixture("breaks"), ...fixture("keeps") },
  });
  const handler = repo.read("fixtures/keeps/handler.mjs");
  repo.write({
    "fixtures/breaks/handler.mjs": handler.replace('field = "text"', 'field = "body"'),
    "fixtures/keeps/handler.mjs": handler.replace('"ok"', '"fine"'),
  });
  repo.commit();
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

test("a version that does not build leaves the alias, and the next one moves it", async () => {
  const steps = [
    `! ${redeploy} --remove handler.mjs`,
    "node check.mjs GET /colour red",
    `${redeploy} --env COLOUR=blue`,
    "node check.mjs GET /colour blue",
  ];
  const { vercel, run } = await setUp({
    settings: lagging,
    files: app({ ...redeploys(steps.join(" && ")), env: { COLOUR: "red" } }),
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
