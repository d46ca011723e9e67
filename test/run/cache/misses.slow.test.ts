import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pickedPorts } from "../../../src/run/cache/key.ts";
import { project } from "../../support/project.ts";

const passes = [{ run: "true", report: "none" }];
const app = (build, more = {}) => ({
  install: false,
  app: { build: `mkdir -p out; ${build}`, output: ["out"] },
  suites: passes,
  ...more,
});

/** Runs every fixture, and gives what each said of its build. */
async function builds(repository) {
  const { stderr, stdout } = await repository.run();
  const said = {};
  for (const [, name, line] of stderr.matchAll(/^\[local\/(\S+)\] (build\b.*)/gm)) said[name] = line;
  return { said, stdout };
}

test("a miss names what changed, even where git ignores it, and a test or a picked port is no change", async () => {
  const fixtures = {
    "library/package.json": { dependencies: { ui: "file:../../ui" }, e2e: app("true") },
    "imports/e2e.json": app("cat ../../ui/dist/index.js"),
    "link/e2e.json": app("true"),
    "generated/e2e.json": app("true"),
    "tests/e2e.json": app("true", { tests: ["spec", "**/*.test.js"] }),
    "restored/e2e.json": app("true", { suites: [{ run: "false", report: "none" }] }),
  };
  const repository = project({
    ".gitignore": "out\ndist\ndata\ngenerated.ts\ntest-results\n",
    "matrix.json": {
      worlds: [{ name: "local", setup: 'echo "API=http://127.0.0.1:$(cat ../../data/port)" > "$WORLDGATE_ENV"' }],
    },
    "ui/package.json": { name: "ui" },
    ...Object.fromEntries(Object.entries(fixtures).map(([path, keys]) => [`fixtures/${path}`, keys])),
  });
  symlinkSync("../../data/texts", join(repository.dir, "fixtures/link/texts"));
  repository.commit();
  const write = (text, port) =>
    repository.write({
      "data/port": port,
      "data/texts/en.txt": text,
      "ui/dist/index.js": text,
      "fixtures/generated/src/generated.ts": text,
      "fixtures/tests/spec/data.txt": text,
      "fixtures/tests/src/a.test.js": text,
      "fixtures/tests/test-results/trace.js": text,
    });
  write("one", "40001");
  expect((await builds(repository)).said.library).toBe("build, as the cache has no earlier build");
  write("two", "40002");
  const { said, stdout } = await builds(repository);
  expect(said).toEqual({
    library: "build, as ui/dist/index.js changed since the cached build",
    imports: "build, as ui/dist/index.js changed since the cached build",
    link: "build, as fixtures/link/texts changed since the cached build",
    generated: "build, as fixtures/generated/src/generated.ts changed since the cached build",
    tests: "build restored from the cache",
    restored: "build restored from the cache",
  });
  expect(stdout.match(/was restored from the cache.*WORLDGATE_NO_CACHE=1/g)).toHaveLength(1);
});

test("a build that is not cached says why, and one that is late names its deadline", async () => {
  const late = app("sleep 60");
  const repository = project({
    ".gitignore": "out\nnode_modules\nclient.ts\n*.d.ts\n",
    "fixtures/prisma/e2e.json": app("mkdir -p node_modules/.client; touch node_modules/.client/index.js"),
    "fixtures/client/e2e.json": app("touch client.ts"),
    "fixtures/types/e2e.json": app("touch next-env.d.ts; echo 140001 0.40001 [39999, 40001] > out/numbers", {
      env: { A_PORT: 40001 },
    }),
    "fixtures/edits/e2e.json": app("echo more >> notes.txt"),
    "fixtures/edits/notes.txt": "",
    "fixtures/port/e2e.json": app("echo $API_PORT > out/config", { env: { API_PORT: 40001 } }),
    "fixtures/late/e2e.json": { ...late, app: { ...late.app, buildTimeout: "100ms" } },
  });
  const { said, stdout } = await builds(repository);
  expect(said).toMatchObject({
    prisma: expect.stringMatching(
      /^build not cached: it also wrote .*node_modules\/\.client\. Add that to app\.output/,
    ),
    client: expect.stringContaining("it also wrote fixtures/client/client.ts"),
    types: "build, as the cache has no earlier build",
    edits: expect.stringContaining("notes.txt changed while it ran. If the build writes that file, commit it"),
    port: "build not cached: out/config holds 40001, which is only true of this run",
  });
  expect(stdout).toContain("the build timed out after");
});

test.each([
  ["is restored into the next run's copy", "page.txt", 1],
  ["is not cached when it holds the path of its copy", "$PWD/page.txt", 0],
])("an old version's build %s", async (_, path, restored) => {
  const server = `require("http").createServer((_, r) => r.end(require("fs").readFileSync(require("fs").readFileSync("out/page", "utf8").trim()))).listen(process.env.PORT)`;
  const asks = (text) =>
    `node -e 'fetch(process.env.WORLDGATE_URL).then((r) => r.text()).then((t) => process.exit(+(t !== "${text}")))'`;
  const repository = project({
    ".gitignore": "out\n",
    "server.cjs": server,
    "page.txt": "old",
    "e2e.json": {
      app: { build: `mkdir out; echo "${path}" > out/page`, output: ["out"], start: "node server.cjs" },
      suites: [{ kind: "upgrade", before: asks("old"), after: asks("new") }],
    },
  });
  repository.write({ "page.txt": "new" });
  repository.commit();
  const restores = async () => {
    const { code, stdout, stderr } = await repository.run();
    expect(code, stdout).toBe(0);
    return stderr.match(/build restored from the cache/g)?.length ?? 0;
  };
  expect([await restores(), await restores()]).toEqual([0, restored]);
});

test("only a long port on this machine counts as picked for one run", () => {
  const env = {
    A_PORT: "40001",
    B: "redis://localhost:40002/0",
    C: "host=a port=40003",
    DB_PORT: "5432",
    ZIP: "40004",
  };
  expect(pickedPorts(env)).toEqual(["40001", "40002", "40003"]);
});
