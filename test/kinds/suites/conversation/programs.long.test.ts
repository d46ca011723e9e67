// The acp and terminal drivers, through the CLI, against fixtures/conversation-coder.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { addFixture, type Changes } from "../../../support/eve.ts";
import { project, scratch } from "../../../support/project.ts";
import { plant, run } from "./run.ts";

function coder(changes: Changes = {}) {
  const app = project();
  const dir = addFixture(app.dir, "conversation-coder", { ...changes, e2e: { install: false, ...changes.e2e } });
  return { app, dir };
}

const acp = (name: string, more = {}) => ({ name, kind: "conversation", driver: "acp", run: "node acp.js", ...more });
const terminal = (name: string, more = {}) =>
  acp(name, { driver: "terminal", run: "node terminal.js", ready: "^>$", ...more });
const hello = "prompts: [{ text: hello, expect: { contains: create } }]";

test("the example passes, and leaves the fixture as it was", async () => {
  const { app, dir } = coder();
  const before = readdirSync(dir);
  const { code, output, cases, suites } = await run(app);
  expect(code, output).toBe(0);
  expect(Object.values(cases).map((each) => each.status)).toEqual(Array(8).fill("passed"));
  expect(suites["acp-complex"].cases.map((each) => each.name)).toEqual(["write-and-review"]);
  expect(readdirSync(dir)).toEqual(before);
});

test("a write that happens although it was denied is red, with its turn, timeline and directory", async () => {
  const { app, dir } = coder();
  for (const face of ["acp.js", "terminal.js"]) plant(join(dir, face), "if (allowed) work();", "work();");
  const { code, cases, failed } = await run(app, ["--keep"], { TMPDIR: scratch() });
  expect([code, failed]).toEqual([1, ["denied-write", "permission", "write-and-review"]]);
  expect(cases["denied-write"].message).toContain("hello.txt was changed although that was denied");

  const { message, file, line } = cases.permission;
  expect(message).toMatch(/^turn 2 \("create no.txt that says hi"\): expected no.txt not to exist, and it does\n/);
  expect(message).toMatch(/turn 2 +denied +permission\? write no.txt/);
  expect(readFileSync(join(dir, file), "utf8").split("\n")[line - 1]).toContain("filePath: no.txt");
  const kept = /^Kept: (.*)$/m.exec(message)[1];
  expect(readdirSync(kept).filter((name) => name.endsWith(".txt"))).toEqual(["no.txt", "yes.txt"]);
  expect(Object.values(app.stored("**/timelines/permission-*.txt"))).toEqual([expect.stringContaining("yes.txt")]);
});

test("a session that is forgotten after a relaunch is red, even when its history is replayed", async () => {
  const suites = [acp("acp", { files: "**/relaunch.yaml" }), terminal("terminal", { files: "**/resume.yaml" })];
  const { app, dir } = coder({ e2e: { suites } });
  plant(join(dir, "acp.js"), "await say(reply);", "await say(reply);\ncoder.history = [];");
  plant(join(dir, "terminal.js"), '"--resume"', '"--continue"');
  const { code, cases, failed } = await run(app);
  expect([code, failed]).toEqual([1, ["relaunch", "resume"]]);
  for (const name of failed) expect(cases[name].message).toMatch(/^turn 4 .*to contain "Ada".*You have not told me/);
});

test("a tier with the release policy decides only under --release", async () => {
  const suites = [
    acp("short", { files: "t", tiers: ["simple"] }),
    acp("long", { files: "t", tiers: ["complex"], policy: "release" }),
  ];
  const files = { "t/a.yaml": hello, "t/complex/b.yaml": hello.replace("create", "never") };
  const { app } = coder({ files, e2e: { suites } });
  expect(await run(app)).toMatchObject({ code: 0, failed: ["t/complex/b.yaml"] });
  expect(await run(app, ["--release"])).toMatchObject({ code: 1, failed: ["t/complex/b.yaml"] });
});

test("a retry plays only what failed, shards play each file once, and tags select", async () => {
  const launches = join(scratch(), "launches");
  const command = `echo x >> '${launches}'; [ $(wc -l < '${launches}') != 1 ] && node acp.js`;
  const files = {
    "t/a.yaml": `id: same\n${hello}`,
    "t/b.yaml": `id: same\n${hello}`,
    "t/c.yml": hello,
    "t/d.yaml": "tags: [old]\nbehavior: { expectedModel: x }",
  };
  const suites = [
    acp("retried", { files: ["t", "!t/c.yml"], excludeTags: ["old"], run: command, retries: 1 }),
    acp("sharded", { files: "t", excludeTags: ["old"], shards: 2 }),
  ];
  const { app } = coder({ files, e2e: { suites } });
  const { code, stderr } = await app.run();
  expect(code, stderr).toBe(0);
  const ran = Object.values(app.stored("results/**/*.json")).flatMap((result) => JSON.parse(result).suites);
  expect(ran.filter(({ name }) => name === "retried")).toMatchObject([{ outcome: "flaky" }]);
  expect(readFileSync(launches, "utf8")).toBe("x\n".repeat(3));
  const shards = ran.filter(({ name }) => name === "sharded").map(({ cases }) => cases.map(({ name }) => name));
  expect(shards).toEqual([["same (t/a.yaml)", "t/c.yml"], ["same (t/b.yaml)"]]);
});

test("files that cannot be checked, or a selection of nothing, stop the leg before its world is set up", async () => {
  const files = {
    "bad/a.yaml": `${hello}\nbehavior: { expectedModel: x }`,
    "bad/b.yaml": "prompt: hi",
    "t/a.yaml": hello,
  };
  const suites = [
    acp("bad", { files: "bad" }),
    acp("glob", { files: ["t", "typo/*.yaml"] }),
    acp("tier", { files: "t", tiers: ["complex"] }),
    acp("tag", { files: "t", tags: ["smoke"] }),
  ];
  const { app } = coder({ files, e2e: { suites } });
  const mark = join(scratch(), "set-up");
  app.write({ "matrix.json": { worlds: [{ name: "local", setup: `touch '${mark}'` }] } });
  const result = await run(app);
  expect(result.code).toBe(1);
  expect(Object.values(result.suites).map((suite) => suite.outcome)).toEqual(["broken", "empty", "empty", "empty"]);
  expect(result.suites.bad.reason).toContain(
    "fixtures/conversation-coder/bad/a.yaml:2:13: behavior.expectedModel: cannot",
  );
  expect(result.suites.bad.reason).toContain("bad/b.yaml:1:1: expects nothing");
  expect(existsSync(mark)).toBe(false);
});

test("programs that crash, hang, stay silent or only echo are red, and none outlives its conversation", async () => {
  const pidFile = join(scratch(), "pid");
  const negative = "prompts: [{ text: hello, expect: { notContains: sorry } }]";
  const files = {
    "crash.yaml": negative,
    "hang.yaml": `timeout: 2s\n${negative}`,
    "silent.yaml": negative,
    "dies.yaml": "prompts: [{ press: Ctrl+C, expect: { notContains: sorry } }]",
    "echo.yaml": "prompts: [{ text: my name is Ada, expect: { contains: Ada } }]",
    "noisy.yaml": "prompts: [{ launch: { args: ['a; b'] }, expect: { exitCode: 0, stderr: { lines: 1 } } }]",
    "absent.yaml": "prompts: [{ launch: { args: [--wrong] }, expect: { exitCode: nonzero } }]",
    "unasked.yaml": "prompts: [{ text: /quit, approve: false }]",
    "never.yaml": "prompts: [{ text: /quit, during: [{ after: busy, press: Esc }], expect: { exitCode: 0 } }]",
  };
  const suites = [
    acp("crash", { files: "crash.yaml", run: 'echo "bad key $KEY" >&2; exit 3', requires: ["KEY"] }),
    acp("silent", { files: "silent.yaml" }),
    terminal("hang", { files: "hang.yaml", run: `nohup sleep 600 >/dev/null 2>&1 & echo $! > '${pidFile}'; cat` }),
    terminal("noisy", { files: "noisy.yaml", run: "f() { printf '%s\\n' one \"$1\" >&2; return 2; }; f" }),
    terminal("absent", { files: "absent.yaml", run: "no-such-program" }),
    terminal("rest", { files: ["dies.yaml", "echo.yaml", "unasked.yaml", "never.yaml"] }),
  ];
  const { app, dir } = coder({ files, e2e: { suites } });
  plant(join(dir, "acp.js"), "await coder.answer(params.prompt[0].text)", '""');
  const { cases, failed, output } = await run(app, [], { KEY: "a-secret-value-1234" });
  expect(failed).toEqual(Object.keys(files).sort());
  expect(cases["crash.yaml"].message).toMatch(/exited with code 3 before it answered.*stderr +bad key/s);
  expect(JSON.stringify(app.stored()) + output).not.toContain("a-secret-value");
  expect(cases["silent.yaml"].message).toContain("the agent gave neither");
  expect(cases["hang.yaml"].message).toMatch(/2s ran out.*does not match "ready"/s);
  expect(cases["noisy.yaml"].message).toMatch(
    /exit code 0, and it was 2\n.*1 line on stderr, and it had 2: "one a; b"/,
  );
  expect(cases["dies.yaml"].message).toContain("the program exited with code 130");
  expect(cases["echo.yaml"].message).toContain('to contain "Ada"');
  expect(cases["absent.yaml"].message).toContain("could not start");
  expect(cases["unasked.yaml"].message).toContain("expected a permission prompt");
  expect(cases["never.yaml"].message).toContain('"busy" during the turn, and it never showed');
  const state = spawnSync("ps", ["-o", "stat=", "-p", readFileSync(pidFile, "utf8").trim()], { encoding: "utf8" });
  expect(state.stdout.trim()).toMatch(/^(Z.*)?$/);
});
