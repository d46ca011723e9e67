import { spawnSync } from "node:child_process";
import { mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { withBins } from "../../../src/host/process/child.ts";
import { listFiles } from "../../../src/kinds/suites/command/runner.ts";
import { runTests } from "../../../src/kinds/suites/command/suite.ts";
import { fileFinder, selectFiles } from "../../../src/model/selection.ts";
import { cleanEnv, projectAt, repository, scratch } from "../../support/project.ts";
import { realRunners } from "../../support/runners.ts";

const ODD = `it's "odd" (1+1) $HOME`;

function fixture(files) {
  const [dir, temporary] = [scratch(), scratch()];
  projectAt(dir).write(files);
  symlinkSync(join(repository, "node_modules"), join(dir, "node_modules"));
  return () => {
    const own = mkdtempSync(join(temporary, "run-"));
    const env = withBins(cleanEnv(), dir);
    const exec = async ({ run, env: more, copyStdout }) => {
      const { status, stdout, stderr } = spawnSync("sh", ["-c", run], { cwd: dir, env: { ...env, ...more } });
      if (copyStdout) writeFileSync(copyStdout, stdout);
      return {
        ok: status === 0,
        code: status,
        ended: `exited with code ${status}: ${stderr}`,
        tail: `${stdout}${stderr}`,
      };
    };
    return { dir, env, exec, scratch: own, report: join(own, "junit.xml"), suite: { env: {} }, shard: { count: 1 } };
  };
}

/** File `a` has a passing and a failing test, and `ab` has a namesake of the failing one. */
async function listsAndSelects(run, files, odd) {
  const ctx = fixture(files);
  const listing = await listFiles(ctx(), { run }, {});
  expect(listing.files?.map(({ path }) => path).sort(), listing).toEqual(
    Object.keys(files).filter((path) => /^test\//.test(path)),
  );
  const fileOf = fileFinder(listing.files);
  const ran = async (selection) => {
    const { report, output } = await runTests(ctx(), { run }, {}, selection);
    expect(report.cases, output).toBeDefined();
    return report.cases.filter(({ status }) => status !== "skipped");
  };
  const first = listing.files.find(({ path }) => !path.includes("ab"));
  const chosen = selectFiles(listing, (file) => file === first);
  const part = await ran({ files: chosen });
  expect(part.map((each) => [each.status, fileOf(each)])).toEqual([
    ["passed", first],
    ["failed", first],
  ]);
  const [passed, failed] = part;
  expect(failed.name).toContain(odd);
  for (const cases of [{ names: [failed] }, { names: [passed], except: true, rest: [failed] }])
    expect((await ran({ files: chosen, cases })).map(({ name }) => name)).toEqual([failed.name]);
}

test.each(Object.entries(realRunners))("%s, behind npm test, lists its files and runs some of them", (_, runner) =>
  listsAndSelects(
    "npm test",
    {
      "package.json": { scripts: { test: runner.run } },
      [runner.path("a")]: runner.source([
        [`${ODD} too`, ""],
        [ODD, 'throw new Error("no");'],
      ]),
      [runner.path("ab")]: runner.source([[ODD, ""]]),
    },
    ODD,
  ),
);

test("pytest lists its files and runs some of them", () =>
  listsAndSelects(
    "pytest",
    {
      "test/test_a.py": "class TestIt:\n  def test_odd_too(self): pass\n  def test_odd(self): assert False\n",
      "test/test_ab.py": "def test_odd(): pass\n",
    },
    "test_odd",
  ));

test("a file that node --test cannot load has its own error as the message", async () => {
  const ctx = fixture({
    "a.test.cjs": 'require("./missing");',
    "b.test.cjs": 'console.error("noise"); require("node:test")("fails", () => { throw new Error("no"); });',
  });
  const { report } = await runTests(ctx(), { run: "node --test" }, {});
  expect(report.cases.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^Error: Cannot find module '.\/missing'/),
    expect.not.stringContaining("noise"),
  ]);
});
