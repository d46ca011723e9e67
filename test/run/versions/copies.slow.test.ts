import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { server, started } from "../../support/apps.ts";
import { project, scratch } from "../../support/project.ts";

const ask = "curl -sSf --noproxy '*' $WORLDGATE_URL";

/** Each version's build appends what `line` prints to a file, whose lines it gives. */
async function seenByBuilds(line, files = {}, change = () => {}) {
  const seen = join(scratch(), "seen");
  const made = project({
    ".gitignore": "backups\ngenerated\n.env\nlocal\n",
    "server.mjs": server(),
    "e2e.json": {
      app: { ...started, build: `echo $(${line}) >> ${seen}` },
      suites: [{ kind: "upgrade", before: ask, after: ask }],
    },
    ...files,
  });
  made.git("tag", "v1");
  const old = made.git("rev-parse", "HEAD");
  made.write({ new: "" });
  const commits = [old, made.commit()];
  change(made);
  const { code, stdout } = await made.run();
  expect(code, stdout).toBe(0);
  return { lines: readFileSync(seen, "utf8").trim().split("\n"), commits };
}

test("each version's build is told its own commit and tag by git, and finds no edit", async () => {
  const { lines, commits } = await seenByBuilds("git rev-parse HEAD; git describe --tags --abbrev=0; git status -s");
  expect(lines).toEqual(commits.map((commit) => `${commit} v1`));
});

test("a copy leaves out what git ignores, but for settings, inputs and what prepare makes", async () => {
  const registry = { "matrix.json": { prepare: "echo > generated" } };
  const { lines } = await seenByBuilds("ls -A | grep -Ex 'backups|generated|.env|local|new'", registry, (made) => {
    made.write({ "backups/dump.sql": "", ".env": "", "local/font": "" });
    made.write({ "e2e.json": { ...made.json("e2e.json"), inputs: ["local/**"] } });
  });
  expect(lines.map((line) => line.split(" ").sort().join(" "))).toEqual([".env generated", ".env generated local new"]);
});
