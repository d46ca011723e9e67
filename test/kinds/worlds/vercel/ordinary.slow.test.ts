import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../support/project.ts";
import { app, asks, ended, setUp } from "./support.ts";

const SHARED = "postgres://shared.invalid/shop";
const OWN = "postgres://branch.invalid/shop";
const builds = (after, more = {}) => ({ app: { build: `node build.mjs && ${after}`, health: "/health" }, ...more });
const requestOf = (vercel, leg) =>
  vercel.callsTo("createDeployment").findLast(({ json }) => json.meta.worldgateLeg === leg);

test("migrate and seed reach only a database of the leg's own, or one that is said to be disposable", async () => {
  const SEEN = scratch();
  const record = (step) => `echo "$DATABASE_URL,\${POSTGRES_URL-unset}" > "$SEEN/$WORLDGATE_WORLD.${step}"`;
  const worlds = [
    { name: "local", enabled: false },
    { name: "vercel" },
    { name: "branch", kind: "vercel", setup: `echo DATABASE_URL=${OWN} >> "$WORLDGATE_ENV"` },
    { name: "disposable", kind: "vercel", writes: true },
  ];
  const { run } = await setUp({
    settings: { env: { DATABASE_URL: SHARED }, sensitive: { POSTGRES_URL: SHARED, STRIPE_KEY: "k" } },
    files: {
      ...app({ app: { build: "node build.mjs", migrate: record("migrate"), seed: record("seed") } }),
      "matrix.json": { worlds },
    },
  });
  const shell = "postgres://shell.invalid/real";
  const { code, stdout, summary } = await run([], { SEEN, DATABASE_URL: shell, POSTGRES_URL: shell });

  expect(code, stdout).toBe(0);
  const seen = (name) => existsSync(join(SEEN, name)) && readFileSync(join(SEEN, name), "utf8").trim();
  for (const step of ["migrate", "seed"]) {
    expect(worlds.slice(1).map(({ name }) => seen(`${name}.${step}`))).toEqual([false, `${OWN},`, `${SHARED},`]);
  }
  const text = summary.replaceAll("\\", "");
  expect(text).toMatch(/through DATABASE_URL, POSTGRES_URL\. So worldgate does not run/);
  expect(text).toMatch(/through POSTGRES_URL\. So worldgate sends the app no writes/);
  expect(text).toMatch(/could not be pulled: STRIPE_KEY\./);
});

test("a deployment is made as the CLI would make it, changes no setting of the project, and has no toolbar", async () => {
  const config = {
    regions: ["fra1"],
    env: { COLOUR: "theirs", SIZE: "big" },
    framework: "vite",
    projectSettings: { nodeVersion: "20.x" },
    alias: ["shop.example"],
    target: "production",
    github: { silent: true },
  };
  const link = JSON.stringify({ projectId: "prj_theirs", orgId: "team_theirs" });
  const many = `node -e 'for (let i = 0; i < 1100; i++) fs.writeFileSync(".vercel/output/static/" + i, "n" + i)'`;
  const mapped = {
    env: { COLOUR: "${PULLED:-fallback}" },
    suites: [{ ...asks("GET /colour pulled"), run: 'test "$COLOUR" = pulled && node check.mjs GET /colour pulled' }],
  };
  const { vercel, repo, run } = await setUp({
    settings: { env: { PULLED: "pulled" } },
    files: {
      ...app(builds('test "$COLOUR" = pulled && cp .vercel/project.json ../../seen.json', mapped)),
      "fixtures/shop/vercel.json": `\ufeff${JSON.stringify(config)}`,
      "fixtures/shop/package.json": { dependencies: { next: "*" } },
      "fixtures/shop/.vercel/project.json": link,
      ...app(builds(many, { suites: [asks("GET /1099 n1099")] }), "fixtures/large"),
      ...app({ env: { TRACED: "member/data.txt" }, suites: [asks("GET /traced mine")] }, "fixtures/member"),
      "fixtures/member/data.txt": "mine",
    },
  });
  repo.write({ "fixtures/shop/e2e.json": { ...repo.json("fixtures/shop/e2e.json"), install: false } });
  const { code, stdout } = await run();

  expect(code, stdout).toBe(0);
  const { json, query } = requestOf(vercel, "vercel/shop");
  expect(json).toMatchObject({
    regions: ["fra1"],
    env: { COLOUR: "pulled", SIZE: "big" },
  });
  for (const key of ["alias", "target", "github", "framework", "projectSettings"]) expect(json).not.toHaveProperty(key);
  expect(query.get("skipAutoDetectionConfirmation")).toBe("1");
  expect(repo.json("seen.json")).toMatchObject({
    projectId: "prj_theirs",
    settings: { framework: "nextjs", installCommand: "" },
  });
  expect(repo.read("fixtures/shop/.vercel/project.json")).toBe(link);
  expect(existsSync(join(repo.dir, "fixtures/large/.vercel/project.json"))).toBe(false);
  expect(requestOf(vercel, "vercel/large").json.files).toMatchObject([{ file: ".vercel/source.tgz.part1" }]);
  expect(vercel.settings.project).toEqual({ framework: "nextjs", rootDirectory: "apps/production" });
  expect(new Set(vercel.visits.map(({ headers }) => headers["x-vercel-skip-toolbar"]))).toEqual(new Set(["1"]));
});

test("what the CLI or Vercel would refuse is refused before anything is sent", async () => {
  const records = (json) => builds(`echo '${JSON.stringify(json)}' > .vercel/output/builds.json`);
  const { vercel, run } = await setUp({
    files: {
      ...app(records({ target: "production" }), "fixtures/production"),
      ...app(records({ target: "preview", builds: [{ error: { message: "No pages" } }] }), "fixtures/failed"),
      ...app(builds("exit 9", { env: { TZ: "UTC" } }), "fixtures/reserved"),
      ...app({}, "fixtures/malformed"),
      "fixtures/malformed/vercel.json": { env: ["A"] },
    },
  });
  expect((await run()).legs).toMatchObject({
    "vercel/production": ended("broken", /built for "production".*--prod/),
    "vercel/failed": ended("broken", /"vercel build" failed.*No pages/s),
    "vercel/reserved": ended("broken", /Vercel reserves TZ/),
    "vercel/malformed": ended("broken", /vercel\.json.*env/),
  });
  expect(vercel.callsTo("createDeployment")).toEqual([]);
});

test("a world's own app keys apply to the checkout and to an old version, and to no other world", async () => {
  const upgrade = { kind: "upgrade", before: "node check.mjs GET /v old", after: "node check.mjs GET /v new" };
  const config = (version) => ({
    app: {
      build: "exit 9",
      health: "/absent",
      worlds: { vercel: { build: `node build.mjs && printf ${version} > .vercel/output/static/v`, health: "/health" } },
    },
    suites: [asks(), { ...upgrade, worlds: ["vercel"] }],
  });
  const { repo, run } = await setUp({
    files: { ...app(config("old")), "matrix.json": { worlds: [{ name: "vercel" }] } },
  });
  repo.write({ "fixtures/shop/e2e.json": config("new") });
  repo.commit();
  const { legs, stdout } = await run();
  expect(legs, stdout).toMatchObject({
    "local/shop": ended("broken", /code 9/),
    "vercel/shop": { outcome: "passed" },
    "vercel/shop~redeploy": { outcome: "passed", cases: { passed: 2 } },
  });
});
