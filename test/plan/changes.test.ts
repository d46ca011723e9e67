import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeRecord } from "../../src/host/store/records.ts";
import { planProject } from "../../src/plan/step.ts";
import { project, projectAt, scratch } from "../support/project.ts";
import { recordPass } from "../support/records.ts";
import { script } from "./config/make.ts";

const files = {
  "matrix.json": { ignore: ["docs", "**/*.md", "!docs/api/**"] },
  "package.json": { workspaces: ["packages/*", "fixtures/*"] },
  "packages/ui/package.json": { name: "ui", dependencies: { core: "workspace:*" } },
  "packages/core/package.json": { name: "core", devDependencies: { ui: "*" } },
  "packages/unused/package.json": { name: "unused" },
  "vendor/lib/package.json": { name: "lib" },
  "backend/main.py": "",
  "web/(shop)/[id]/layout.tsx": "",
  "fixtures/c/shared/seed.sql": "",
  "fixtures/a/package.json": { name: "a", dependencies: { ui: "^1.0.0" }, e2e: script },
  "fixtures/a/page.txt": "a page that is long enough for git to follow",
  "fixtures/ab/e2e.json": { ...script, inputs: ["../../backend/**/*.py", "../../web/(shop)/[id]", "../c/shared"] },
  "fixtures/c/package.json": { name: "c", dependencies: { lib: "file:../../vendor/lib" }, e2e: script },
};
const all = ["a", "ab", "c"];

const plan = (root, request, host = {}) => planProject({ root, out: join(root, ".worldgate"), host }, request);
const running = ({ legs }) => legs.filter(({ excused }) => !excused).map(({ fixture }) => fixture);

const recorded = new Set();
/** Plans the change since the last commit but one, at which everything passed. */
async function since(root) {
  if (!recorded.has(root)) await recordPass(root, "HEAD^");
  recorded.add(root);
  return plan(root, { since: "HEAD^" });
}

describe("what a change affects", () => {
  test("path by path", async () => {
    const app = project(files);
    app.commit("second");
    for (const [path, expected] of [
      ["fixtures/a/src/new.js", ["a"]],
      ['fixtures/ab/ü "odd"\nname.js', ["ab"]],
      ["fixtures/a/instructions.md", ["a"]],
      ["backend/.deep/main.py", ["ab"]],
      ["backend/two\nlines/main.py", ["ab"]],
      ["web/(shop)/[id]/page.tsx", ["ab"]],
      ["fixtures/c/shared/data.sql", ["ab", "c"]],
      ["packages/core/index.js", ["a"]],
      ["vendor/lib/index.js", ["c"]],
      ["README.md", []],
      ["docs/deep/picture.png", []],
      ["docs/api/openapi.md", all],
      ["packages/unused/index.js", all],
      ["backend/schema.sql", all],
      ["package-lock.json", all],
    ]) {
      app.write({ [path]: "new" });
      expect(running(await since(app.dir)), path).toEqual(expected);
      app.write({ [path]: null });
    }
  });

  test("what claims and suites name affects their fixture, even where it is ignored", async () => {
    const claims = { scenarios: "../../docs/map.json", playbooks: ["../../docs/walk.md"] };
    const named = {
      claims: { ...script, claims },
      access: { suites: [{ kind: "access", contract: "../../docs/api/openapi.yaml", signIn: "true" }] },
      talk: { suites: [{ kind: "conversation", files: "../../docs/talks/*.yaml" }] },
      replay: { suites: [{ kind: "recorded", dir: "../../docs/e2e" }] },
    };
    const app = project({
      "matrix.json": { ignore: ["docs/**"] },
      ...Object.fromEntries(Object.entries(named).map(([name, keys]) => [`fixtures/${name}/e2e.json`, keys])),
    });
    app.commit("second");
    for (const [path, expected] of [
      ["docs/map.json", ["claims"]],
      ["docs/walk.md", ["claims"]],
      ["docs/walk.signoff.json", ["claims"]],
      ["docs/api/routes.yaml", ["access"]],
      ["docs/talks/new.yaml", ["talk"]],
      ["docs/e2e/cart.e2e.ts", ["replay"]],
      ["docs/guide.md", []],
    ]) {
      app.write({ [path]: "new" });
      expect(running(await since(app.dir)), path).toEqual(expected);
      app.write({ [path]: null });
    }
  });

  test("a fixture whose input is astray always runs, and a release runs everything", async () => {
    const listing = (glob) => ({ ...script, inputs: [glob] });
    const app = project({
      "fixtures/api/e2e.json": script,
      "fixtures/from-root/e2e.json": listing("fixtures/api/**"),
      "fixtures/misspelled/e2e.json": listing("../apo/**"),
      "fixtures/mistyped/e2e.json": listing("../api/*.hs"),
      "fixtures/unbuilt/e2e.json": listing("generated/**"),
    });
    app.write({ "fixtures/api/lib.sh": "new" });
    app.commit();
    expect(running(await since(app.dir))).toEqual(["api", "from-root", "misspelled", "mistyped"]);
    const release = await plan(app.dir, { since: "HEAD~1", release: true });
    expect([running(release).length, release.base]).toEqual([5, app.git("rev-parse", "HEAD~1")]);
  });

  test("a rename counts at both ends, and the base is where the branch left", async () => {
    const app = project(files);
    const base = app.git("rev-parse", "HEAD");
    app.write({ "fixtures/ab/on-main.js": "" });
    app.commit();
    app.git("switch", "--quiet", "-c", "topic", base);
    app.git("mv", "fixtures/a/page.txt", "fixtures/c/page.txt");
    app.commit();
    await recordPass(app.dir, base);
    const made = await plan(app.dir, { since: "main" });
    expect([made.base, running(made)]).toEqual([base, ["a", "c"]]);
  });

  test("the registry cannot ignore its own change, and a restored cache is no change", async () => {
    const app = project({ ...files, "matrix.json": { ignore: ["*.json"] } });
    app.commit("second");
    app.write({ ".worldgate/cache/timings.json": "{}" });
    expect(running(await since(app.dir))).toEqual([]);
    app.write({ "matrix.json": { ignore: ["**", "/", "!"] } });
    expect(running(await since(app.dir))).toEqual(all);
  });

  test("in a project below the repository's root, with pnpm's workspace above it", async () => {
    const app = project({
      "pnpm-workspace.yaml": "packages:\n  - libs/*\n  - site/fixtures/*\n",
      "libs/ui/package.json": { name: "@x/ui" },
      "site/matrix.json": { ignore: ["../notes/**"] },
      "site/fixtures/a/package.json": { dependencies: { alias: "workspace:@x/ui@*" }, e2e: script },
      "site/fixtures/b/e2e.json": script,
    });
    app.write({ "libs/ui/index.js": "", "notes/todo.txt": "" });
    app.commit();
    expect(running(await since(join(app.dir, "site")))).toEqual(["a"]);
    app.write({ "elsewhere.txt": "" });
    expect(running(await since(join(app.dir, "site")))).toEqual(["a", "b"]);
  });

  test("a fixture at the root heeds ignore, but not for its agent or evals", async () => {
    const app = project({ "matrix.json": { ignore: ["**/*.md"] }, "e2e.json": script });
    app.write({ "README.md": "" });
    app.commit();
    expect(running(await since(app.dir))).toEqual([]);
    app.write({ "agent/instructions.md": "" });
    expect(running(await since(app.dir))).toEqual(["app"]);
  });

  test("through links, submodules and a shared lockfile, and always where git cannot see", async () => {
    const library = project({ "src/index.js": "one" });
    const app = project({
      ".gitignore": "fixtures/generated\n",
      "matrix.json": { ignore: ["vendor/**", "docs/**"] },
      "package.json": { workspaces: ["fixtures/*"] },
      "package-lock.json": {},
      "fixtures/generated/e2e.json": script,
      "fixtures/inputs/e2e.json": { ...script, inputs: ["../../vendor/lib/src/**", "../../package-lock.json"] },
      "fixtures/linked/e2e.json": script,
      "fixtures/member/package.json": { name: "member", e2e: script },
    });
    app.git("-c", "protocol.file.allow=always", "submodule", "--quiet", "add", library.dir, "vendor/lib");
    app.write({ "docs/old.md": "" });
    for (const [link, target] of Object.entries({
      "fixtures/linked/shared": "../member/shared",
      "fixtures/linked/tsconfig.json": "../../tsconfig.json",
      "fixtures/linked/page.md": "../../docs/latest.md",
      "docs/latest.md": "v2.md",
    })) {
      symlinkSync(target, join(app.dir, link));
    }
    app.commit();
    app.commit("nothing");
    for (const [path, expected] of [
      ["docs/other.md", []],
      ["vendor/lib/src/new.js", ["inputs"]],
      ["fixtures/member/shared/code.js", ["linked", "member"]],
      ["fixtures/member/own.js", ["member"]],
      ["docs/v2.md", ["linked"]],
      ["tsconfig.json", ["inputs", "linked", "member"]],
      ["package-lock.json", ["inputs", "member"]],
    ]) {
      app.write({ [path]: "new" });
      expect(running(await since(app.dir)), path).toEqual(["generated", ...expected]);
      app.write({ [path]: null });
    }
  });

  test("a model that no chosen fixture runs on is refused, not swapped for the mock", async () => {
    const app = project({ "matrix.json": { models: [{ name: "sol", id: "lab/sol" }] }, "e2e.json": script });
    await expect(plan(app.dir, { model: "sol" })).rejects.toThrow("--model sol: no chosen fixture runs on it");
    app.write({ "e2e.json": { ...script, modelMatrix: "full" } });
    expect((await plan(app.dir, { model: "sol" })).legs).toMatchObject([{ id: "local/app@sol" }]);
  });

  test("everything runs with no base, or a base that is the head", async () => {
    const app = project(files);
    app.git("switch", "--quiet", "--orphan", "unrelated");
    app.commit("another root");
    app.git("switch", "--quiet", "main");
    for (const since of [undefined, "auto", "HEAD", "0".repeat(40), "unrelated"]) {
      const made = await plan(app.dir, { since });
      expect([made.flags.since, running(made)], since).toEqual([false, all]);
    }
    for (const since of ["mian", "--upload-pack=false"]) {
      await expect(plan(app.dir, { since })).rejects.toThrow(`--since ${since}: no such commit, here or at origin`);
    }
  });

  test("an uncommitted edit changes the digest", async () => {
    const app = project(files);
    const digests = [];
    for (const text of [files["fixtures/a/page.txt"], "one", "two", files["fixtures/a/page.txt"]]) {
      app.write({ "fixtures/a/page.txt": text });
      digests.push((await plan(app.dir, {})).digest);
    }
    expect(digests.map((digest) => digests.indexOf(digest))).toEqual([0, 1, 2, 0]);
  });
});

describe("on GitHub", () => {
  function event(name, payload, more) {
    const home = projectAt(scratch());
    home.write({ "event.json": payload });
    return { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: join(home.dir, "event.json"), ...more };
  }

  /** As actions/checkout leaves it: one commit, and no branch. */
  function checkout(origin, commit) {
    const clone = projectAt(scratch());
    clone.git("init", "--quiet");
    clone.git("remote", "add", "origin", `file://${origin.dir}`);
    clone.git("fetch", "--quiet", "--depth=1", "origin", commit);
    clone.git("checkout", "--quiet", "FETCH_HEAD");
    return clone;
  }

  /** Leaves a record in which every leg passed at these commits. */
  function proved(clone, ...commits) {
    const green = { dir: ".", model: "mock", outcome: "passed", green: true, suites: [] };
    const legs = all.map((fixture) => ({ id: `local/${fixture}`, fixture, ...green }));
    for (const commit of commits) {
      writeRecord(join(clone.dir, ".worldgate"), { version: 1, commit, world: "local", runs: 1, legs });
    }
    return clone.dir;
  }

  test("a shallow clone fetches the base that it needs", async () => {
    const origin = project(files);
    const fork = origin.git("rev-parse", "HEAD");
    origin.git("switch", "--quiet", "-c", "topic");
    origin.write({ "fixtures/a/early.js": "" });
    origin.commit();
    const head = origin.commit("later");
    origin.git("switch", "--quiet", "main");
    origin.write({ "fixtures/c/on-main.js": "" });
    const main = origin.commit();
    origin.git("switch", "--quiet", "-c", "merged");
    origin.git("merge", "--quiet", "--no-ff", "-m", "merge", "topic");
    const merge = origin.git("rev-parse", "HEAD");

    // The event's own base may be older than what the pull request was merged into.
    const pull = event("pull_request", { pull_request: { base: { sha: fork }, head: { sha: head } } });
    const group = event("merge_group", { merge_group: { base_sha: main } });
    for (const [what, commit, since, host, base] of [
      ["the merge of a pull request", merge, "auto", pull, main],
      ["its own head", head, "auto", event("pull_request", { pull_request: { base: { sha: main } } }), fork],
      ["a merge group", merge, "auto", group, main],
      ["a branch's name", head, "origin/main", {}, fork],
      ["a relative ref", head, "HEAD~2", {}, fork],
    ]) {
      const made = await plan(proved(checkout(origin, commit), base), { since }, host);
      expect([made.base, running(made)], what).toEqual([base, ["a"]]);
    }

    const into = (ref) =>
      event("pull_request", { pull_request: { base: { ref, sha: main } }, repository: { default_branch: "main" } });
    expect(running(await plan(proved(checkout(origin, head), fork), { since: "auto" }, into("main")))).toEqual(["a"]);
    const stacked = await plan(proved(checkout(origin, head), fork), { since: "auto" }, into("feature"));
    expect([stacked.base, running(stacked)], "only the default branch has had to pass").toEqual([fork, all]);

    const clone = checkout(origin, merge);
    expect(running(await plan(clone.dir, { since: "auto" }, event("push", { before: main })))).toEqual(all);
    clone.git("remote", "remove", "origin");
    expect(running(await plan(clone.dir, { since: "auto" }, pull))).toEqual(all);
    const pinned = await plan(checkout(origin, merge).dir, {}, pull);
    expect([pinned.base, running(pinned)]).toEqual([main, all]);
  });

  test("only a fork's or Dependabot's pull request is untrusted", async () => {
    const app = project(files);
    const from = (repo) => ({ pull_request: { base: { repo: { full_name: "o/app" } }, head: { repo } } });
    const bot = { GITHUB_ACTOR: "dependabot[bot]" };
    for (const [name, payload, more, untrusted] of [
      ["pull_request", from({ full_name: "o/app" }), {}, false],
      ["pull_request", from({ full_name: "fork/app" }), {}, true],
      ["pull_request", from(null), {}, true],
      ["pull_request", from({ full_name: "o/app" }), bot, true],
      ["pull_request_target", from({ full_name: "fork/app" }), {}, false],
      ["push", {}, bot, false],
      ["merge_group", {}, bot, false],
    ]) {
      const { flags } = await plan(app.dir, {}, event(name, payload, more));
      expect(flags.untrusted, JSON.stringify([name, payload, more])).toBe(untrusted);
    }
  });

  test("Dependabot is excused only when a secret that the world needs is really absent", async () => {
    const worlds = [{ name: "vercel", untrusted: "excuse" }];
    const app = project({ "matrix.json": { worlds }, "e2e.json": { ...script, requires: ["SHOP_KEY"] } });
    const all = { VERCEL_TOKEN: "t", VERCEL_ORG_ID: "o", VERCEL_PROJECT_ID: "p", SHOP_KEY: "k" };
    for (const [secrets, expected] of [
      [all, ["app"]],
      [{ ...all, VERCEL_TOKEN: "" }, []],
      [{ ...all, SHOP_KEY: undefined }, []],
    ]) {
      const host = event("pull_request", { pull_request: {} }, { GITHUB_ACTOR: "dependabot[bot]", ...secrets });
      expect(running(await plan(app.dir, { worlds: ["vercel"] }, host))).toEqual(expected);
    }
  });
});
