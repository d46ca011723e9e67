// An app that keeps a list in its data directory, and tests that say where they ran.
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { project, repository, scratch } from "../../support/project.ts";
import { realRunners } from "../../support/runners.ts";

const server = `const fs = require("node:fs"), list = process.env.WORLDGATE_DATA + "/list";
require("node:http").createServer((request, response) => {
  const [, verb, item] = request.url.split("/");
  if (verb === "add") fs.appendFileSync(list, item + " ");
  response.end(verb === "port" ? process.env.PORT : fs.readFileSync(list));
}).listen(process.env.PORT, "127.0.0.1");`;

export const ask = (path) => `(await (await fetch(process.env.WORLDGATE_URL + "/${path}")).text())`;
export const needs = (item) => `if (!${ask("list")}.includes("${item}")) throw new Error("no ${item}");`;
export const FAIL = 'throw new Error("no");';
export const failsOnce = `{ const fs = await import("node:fs"), mark = process.env.LOG + ".tried";
  if (!fs.existsSync(mark)) { fs.writeFileSync(mark, ""); ${FAIL} } }`;

/** Test files, as `{ file: { title: code } }`. Each test logs its title and its copy's port. */
export function testFiles(files, runner = realRunners.node) {
  const logged = ([title, code]) => [
    title,
    `(await import("node:fs")).appendFileSync(process.env.LOG, "${title} " + ${ask("port")} + "\\n"); ${code}`,
  ];
  return Object.fromEntries(
    Object.entries(files).map(([name, tests]) => [runner.path(name), runner.source(Object.entries(tests).map(logged))]),
  );
}

export function splitApp(files, suite = {}, { app, env, suites = [], ...keys } = {}) {
  const log = join(scratch(), "log");
  const repo = project({
    ".gitignore": "node_modules\n.worldgate\ntest-results\n.auth\n__pycache__\n",
    "server.js": server,
    "e2e.json": {
      install: false,
      env: { LOG: log, ...env },
      app: { seed: `printf 'seeded ' >> "$WORLDGATE_DATA/list"`, start: "node server.js", ...app },
      suites: [{ name: "api", run: realRunners.node.run, ...suite }, ...suites],
      ...keys,
    },
    ...files,
  });
  symlinkSync(join(repository, "node_modules"), join(repo.dir, "node_modules"));
  let seen = 0;
  const logged = () =>
    readFileSync(log, { encoding: "utf8", flag: "a+" })
      .split("\n")
      .slice(0, -1)
      .map((line) => line.split(" "));
  return {
    ...repo,
    ran: logged,
    /** The run, with the first suite's result, every note, and `[title, port]` for each test that ran. */
    async run(args = []) {
      const run = await repo.run(args);
      const results = Object.values(repo.stored("results/**/*.json")).map((text) => JSON.parse(text));
      const ran = logged().slice(seen);
      seen += ran.length;
      const notes = results.flatMap((result) => result.notes.map(({ text }) => text));
      return { ...run, results, suite: results[0].suites[0], notes, ran, titles: ran.map(([title]) => title) };
    },
  };
}
