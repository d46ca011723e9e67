// Reading one report of 100,000 cases.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { root } from "../../scripts/tools/machine.mjs";
import { compare, measure, printTable } from "../measure.mjs";
import { write } from "../repository.mjs";

const counts = { passed: 97_000, failed: 1000, skipped: 2000 };

/** In Jest's dialect, which every reader knows: 1,000 suites, each with one failure and two skips in 100. */
function report() {
  const stack = "Error: expected 1 to be 2\n    at Object.test (src/module.test.js:10:5)\n".repeat(3);
  const suites = Array.from({ length: 1000 }, (_, suite) => {
    const cases = Array.from({ length: 100 }, (_, index) => {
      const child = index === 0 ? `<failure>${stack}</failure>` : index < 3 ? "<skipped/>" : "";
      return `<testcase classname="module ${suite}" name="handles input ${index}" time="0.012">${child}</testcase>`;
    });
    const head = `name="module-${suite}.test.js" tests="100" failures="1" errors="0" skipped="2" time="1.2"`;
    return `<testsuite ${head}>\n${cases.join("\n")}\n</testsuite>`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites time="1200">\n${suites.join("\n")}\n</testsuites>\n`;
}

const readers = {
  worldgate: `
    import { readJunit } from "./src/kinds/suites/junit/junit.ts";
    import { countCases } from "./src/model/result.ts";
    const { cases } = await readJunit([{ path: process.argv[2], name: "report" }]);
    console.log(JSON.stringify(countCases(cases)));`,
  // The usual library for JUnit, on the same XML parser, called as its manual says.
  junit2json: `
    import { readFileSync } from "node:fs";
    import { parse } from "junit2json";
    const counts = { passed: 0, failed: 0, skipped: 0 };
    for (const suite of (await parse(readFileSync(process.argv[2], "utf8"))).testsuite) {
      for (const each of suite.testcase) counts[each.failure ? "failed" : each.skipped ? "skipped" : "passed"]++;
    }
    console.log(JSON.stringify(counts));`,
};

/** Bundles a reader as a program of its own, like the peer's. */
async function buildReader(contents, outfile) {
  const input = join(root, "reader.mjs");
  const load = (id) => (id === input ? contents : null);
  const plugins = [{ name: "reader", resolveId: (id) => (id === input ? id : null), load }];
  await build({ input, plugins, platform: "node", output: { file: outfile, codeSplitting: false } });
}

export async function run(home, { rounds, peer }) {
  const file = join(home, "report.xml");
  write(file, report());
  const commands = {};
  for (const [name, contents] of Object.entries(readers)) {
    await buildReader(contents, join(home, `${name}.mjs`));
    commands[name] = `node "$READERS/${name}.mjs" "$REPORT"`;
  }
  if (peer) commands.peer = peer.replaceAll("{}", '"$REPORT"');

  const options = { env: { READERS: home, REPORT: file }, sample: 10 };
  const tasks = Object.values(commands).map((command) => () => measure(command, options));
  const results = await compare(rounds, tasks);
  for (const { runs } of results) assert.deepEqual(JSON.parse(runs[0].output), counts);
  printTable(
    `Reading 100,000 cases (${(statSync(file).size / 1e6).toFixed(1)} MB), whole process: median of ${rounds}`,
    ["Reader", "Time", "Against junit2json", "Peak memory"],
    Object.keys(commands).map((name, i) => [
      name,
      `${results[i].seconds.toFixed(2)} s`,
      `${(results[i].seconds / results[1].seconds).toFixed(2)}×`,
      `${results[i].peak.toFixed(0)} MB`,
    ]),
  );
}
