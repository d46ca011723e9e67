// Copies, retries, marks and the printed command, with each real test runner.
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../support/project.ts";
import { realRunners } from "../../support/runners.ts";
import { ask, FAIL, splitApp } from "./split-app.ts";

/** It logs each name that it is asked. It refuses one that has a file in `$FAULTS`, and only once if that says so. */
const server = `const fs = require("node:fs");
require("node:http").createServer(({ url }, response) => {
  const fault = process.env.FAULTS + url, fails = url !== "/" && fs.existsSync(fault);
  if (url !== "/") fs.appendFileSync(process.env.LOG, url.slice(1) + " " + process.env.PORT + "\\n");
  if (fails && fs.readFileSync(fault, "utf8") === "once") fs.rmSync(fault);
  response.end(fails ? "no" : "ok");
}).listen(process.env.PORT, "127.0.0.1");`;

function faultyApp(files, suite) {
  const FAULTS = scratch();
  const app = splitApp({ ...files, "server.js": server, "package.json": {} }, suite, { env: { FAULTS } });
  const fail = (name, how = "always") => writeFileSync(join(FAULTS, name), how);
  return { ...app, fail, mend: (name) => rmSync(join(FAULTS, name)) };
}

function printedArguments(stdout) {
  const words = /Rerun: .*worldgate run (.*)/.exec(stdout)[1];
  return execFileSync("sh", ["-c", `printf '%s\\n' ${words}`], { encoding: "utf8" })
    .trim()
    .split("\n");
}

const javascript = ({ run, path, source }) => ({
  run,
  path,
  source: (names) => source(names.map((name) => [`${name} (it's $1)`, `if (${ask(name)} !== "ok") ${FAIL}`])),
});
const pytest = {
  run: "pytest",
  path: (name) => `test/test_${name}.py`,
  source: (names) =>
    [
      "import os, urllib.request",
      ...names.map(
        (name) =>
          `def test_${name}(): assert urllib.request.urlopen(os.environ["WORLDGATE_URL"] + "/${name}").read() == b"ok"`,
      ),
    ].join("\n"),
};
const runners = [...Object.entries(realRunners).map(([name, each]) => [name, javascript(each)]), ["pytest", pytest]];

test.each(runners)("%s is split, retried, marked and run again by name", async (_, { run, path, source }) => {
  const app = faultyApp(
    { [path("a")]: source(["one", "two", "three"]), [path("b")]: source(["four", "five"]) },
    { run, copies: 2, retries: 1 },
  );
  app.fail("five", "once");
  const flaky = await app.run();
  expect([flaky.suite.outcome, flaky.suite.cases.length, flaky.notes], flaky.stdout).toEqual(["flaky", 5, []]);
  const byPort = new Map(flaky.ran.map(([, port]) => [port, flaky.ran.filter((each) => each[1] === port)]));
  expect([...byPort.values()].map((ran) => ran.map(([name]) => name).join()).sort()).toEqual([
    "four,five,five",
    "one,two,three",
  ]);

  app.write({ [path("b")]: source(["five"]) });
  app.commit();
  app.fail("two");
  const red = await app.run(["--since", "HEAD~1"]);
  const failed = red.suite.cases.filter(({ status }) => status === "failed");
  expect([red.code, red.suite.cases.length, failed.length], red.stdout).toEqual([1, 4, 1]);
  expect(red.stdout).toContain("fails alone too");
  // A case is known again, on whichever copy it ran.
  expect(red.stdout).toMatch(/lose a test\? No. It removes 1 test/);

  const again = await app.run(printedArguments(red.stdout));
  expect([again.code, again.titles], again.stdout).toEqual([1, ["two", "two"]]);
});

/** It does the server's work itself, since net/http takes a minute to compile. */
const goPackage = (name) => `package ${name}

import ("os"; "testing")

func ok(name string) bool {
	log, _ := os.OpenFile(os.Getenv("LOG"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	log.WriteString("${name}-" + name + "\\n")
	fault := os.Getenv("FAULTS") + "/${name}-" + name
	how, absent := os.ReadFile(fault)
	if string(how) == "once" { os.Remove(fault) }
	return absent != nil
}
func TestMain(m *testing.M) {
	if !ok("before") { os.Exit(1) }
	code := m.Run()
	if !ok("after") { os.Exit(1) }
	os.Exit(code)
}
func TestSound(t *testing.T) { if !ok("sound") { t.Fail() } }
func TestOther${name}(t *testing.T) { t.Run("inner", func(t *testing.T) { if !ok("other") { t.Fail() } }) }
`;

test("Go's retry runs only the failed test, and no pass clears a TestMain that fails", async () => {
  const app = faultyApp(
    { "go.mod": "module shop\ngo 1.21\n", "a/a_test.go": goPackage("a"), "b/b_test.go": goPackage("b") },
    { run: "go test -vet=off ./...", retries: 1, traffic: false, env: { GOTOOLCHAIN: "local", GOPROXY: "off" } },
  );
  const tests = ({ titles }) => titles.filter((title) => /sound|other/.test(title)).sort();
  app.fail("a-other", "once");
  const narrow = await app.run();
  expect([narrow.suite.outcome, tests(narrow)], narrow.stdout).toEqual([
    "flaky",
    ["a-other", "a-other", "a-sound", "b-other", "b-sound"],
  ]);
  for (const place of ["b-before", "b-after"]) {
    app.fail(place, "once");
    const once = await app.run();
    expect([once.suite.outcome, tests(once)], once.stdout).toEqual(["flaky", expect.arrayContaining(["b-sound"])]);
    app.fail(place);
    app.fail("a-other", "once");
    const { suite, stdout } = await app.run();
    const failed = suite.cases.filter(({ status }) => status === "failed").map(({ group, name }) => `${group} ${name}`);
    expect([suite.outcome, failed], stdout).toEqual(["failed", ["shop/b TestMain"]]);
    app.mend(place);
  }
});
