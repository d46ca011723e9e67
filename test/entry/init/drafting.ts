import { stringify } from "yaml";
import { setUpProject } from "../../../src/entry/init/draft/project.ts";
import { parseJson } from "../../../src/host/input/json.ts";
import { projectAt, scratch } from "../../support/project.ts";

/** Drafts the configuration, which is also loaded, so a draft that worldgate would refuse fails every test. */
export function draft(files, worlds = []) {
  const repo = projectAt(scratch());
  repo.write(files);
  const { draft: drafted, project: loaded } = setUpProject(repo.dir, repo.dir, worlds, undefined);
  const text = repo.read("e2e.json");
  const config = parseJson(text, "e2e.json").value;
  return {
    ...repo,
    ...config,
    text,
    suite: (name) => config.suites.find((each) => (each.name ?? each.kind) === name),
    runs: config.suites.map(({ run, kind }) => run ?? kind),
    asks: drafted.questions.join("\n"),
    worlds: loaded.worlds.map(({ name }) => name),
  };
}

/** A package.json with these dependencies. */
export const uses = (names, scripts = {}) => ({
  scripts,
  dependencies: Object.fromEntries(names.split(" ").map((name) => [name, "1"])),
});

/** The team's own workflow. A job is its keys, and a step that is text is a command. */
export function workflow(jobs) {
  const all = Object.entries(jobs).map(([id, { steps, ...keys }]) => [
    id,
    { "runs-on": "ubuntu-latest", ...keys, steps: steps.map((run) => (typeof run === "string" ? { run } : run)) },
  ]);
  return { ".github/workflows/ci.yml": stringify({ on: "pull_request", jobs: Object.fromEntries(all) }) };
}
