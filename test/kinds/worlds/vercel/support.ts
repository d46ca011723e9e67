import { readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { startVercel } from "../../../stand-ins/vercel/index.ts";
import { project, scratch } from "../../../support/project.ts";

const source = new URL("app/", import.meta.url);

/** A suite that makes one request, and expects that answer. */
export const asks = (request = "GET /health ok") => ({ name: "api", run: `node check.mjs ${request}`, report: "none" });

/** The files of a plain app that builds Build Output. `config` goes over its e2e.json. */
export function app(config = {}, dir = "fixtures/shop") {
  return {
    ...Object.fromEntries(readdirSync(source).map((name) => [`${dir}/${name}`, readFileSync(new URL(name, source))])),
    [`${dir}/e2e.json`]: { app: { build: "node build.mjs", health: "/health" }, suites: [asks()], ...config },
  };
}

/** Two fixtures whose upgrade suite reads, on the new version, a note that the old one wrote. */
export function upgrades() {
  const suites = [
    { name: "notes", kind: "upgrade", before: "node check.mjs POST /note", after: "node check.mjs GET /note remember" },
  ];
  const fixture = (name) => app({ suites, env: { DATA_FILE: `${scratch()}/note.json` } }, `fixtures/${name}`);
  return { ...fixture("breaks"), ...fixture("keeps") };
}

/** Commits a change to each, after which only `keeps` can read the old notes. */
export function changeUpgrades(repo) {
  const handler = repo.read("fixtures/keeps/handler.mjs");
  repo.write({
    "fixtures/breaks/handler.mjs": handler.replace('field = "text"', 'field = "body"'),
    "fixtures/keeps/handler.mjs": handler.replace('"ok"', '"fine"'),
  });
  repo.commit();
}

export function registry(world = {}) {
  return {
    ".gitignore": ".vercel\n",
    "matrix.json": {
      worlds: [
        { name: "local", enabled: false },
        { name: "vercel", ...world },
      ],
    },
  };
}

/** A stand-in that lasts for the current test. */
export async function standIn(settings = {}) {
  const vercel = await startVercel(settings);
  onTestFinished(vercel.close);
  return vercel;
}

/** A project with a Vercel world, and a stand-in for it. `run` also checks that no secret was shown or stored. */
export async function setUp({ world = {}, files = app(), settings = {} } = {}) {
  const vercel = await standIn(settings);
  const repo = project({ ...registry(world), ...files });
  async function run(args = [], env = {}) {
    const ran = await repo.run(args, { ...vercel.env, ...env });
    expectNoSecret(vercel, [ran.stdout, ran.stderr, ...Object.values(repo.stored())].join("\n"));
    return { ...ran, leg: Object.values(ran.legs)[0] };
  }
  return { vercel, repo, run, ledger: () => Object.keys(repo.stored("ledger/*")) };
}

export function expectNoSecret({ token, oidcToken, bypassSecret }, text) {
  for (const secret of [token, oidcToken, bypassSecret]) expect(text).not.toContain(secret);
}

/** What a verdict says of a leg with this outcome, and a reason that matches. */
export const ended = (outcome, reason = /./) => ({ outcome, reason: expect.stringMatching(reason) });
