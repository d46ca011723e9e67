// Runs the actions as GitHub's runner does, with no workflow file. It is much quicker than act, and it can cancel a step
// and give one job the same paths as the job before.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { parse } from "yaml";
import { baseNode, cleanEnv, repository, scratch } from "../../support/project.ts";

/** Each step is a new process, and compiling the bundle is much of its time. */
const NODE_COMPILE_CACHE = join(tmpdir(), "worldgate-test-compile-cache");

/** What an action wrote to one of the runner's files of names and values. */
function valuesIn(file) {
  const entries = readFileSync(file, "utf8").matchAll(/^([^\n]+)<<(ghadelimiter_\S+)\n(.*?)\n\2$/gms);
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
}

function prefixed(prefix, values) {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [prefix(name), String(value)]));
}

/** A job with a fresh, shallow checkout of `repo`. Jobs that are given one `home` get the same paths. */
export function startJob(repo, github, { home = scratch(), runId = "1", attempt = 1, event, env = {} } = {}) {
  const [workspace, temp] = ["workspace", "temp"].map((name) => join(home, name));
  for (const dir of [workspace, temp]) rmSync(dir, { recursive: true, force: true });
  mkdirSync(temp);
  execFileSync("git", ["clone", "--quiet", "--depth=1", `file://${repo.dir}`, workspace]);
  const runner = { NODE_COMPILE_CACHE, GITHUB_WORKSPACE: workspace, RUNNER_TEMP: temp, GITHUB_REPOSITORY: "acme/app" };
  const trigger = event && {
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: join(temp, "event.json"),
    GITHUB_ACTOR: event.payload?.sender?.login ?? "contributor",
  };
  if (trigger) writeFileSync(trigger.GITHUB_EVENT_PATH, JSON.stringify(event.payload ?? {}));
  const variables = cleanEnv({ ...github.env(runId), ...runner, GITHUB_RUN_ATTEMPT: attempt, ...trigger, ...env });
  const posts = [];
  let serial = 0;

  function launch(args, own) {
    const names = ["OUTPUT", "STATE", "ENV", "PATH", "STEP_SUMMARY"];
    const files = Object.fromEntries(names.map((name) => [`GITHUB_${name}`, join(temp, `step-${serial++}`)]));
    for (const file of Object.values(files)) writeFileSync(file, "");
    const child = spawn(baseNode, args, { cwd: workspace, env: { ...variables, ...files, ...own } });
    onTestFinished(() => void child.kill("SIGKILL"));
    const done = Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]).then(([out, err]) => {
      Object.assign(variables, valuesIn(files.GITHUB_ENV));
      variables.PATH = readFileSync(files.GITHUB_PATH, "utf8").replaceAll("\n", ":") + variables.PATH;
      const summary = readFileSync(files.GITHUB_STEP_SUMMARY, "utf8");
      const [outputs, state] = [files.GITHUB_OUTPUT, files.GITHUB_STATE].map(valuesIn);
      return { code: child.exitCode, log: out + err, summary, outputs, state };
    });
    return { child, done };
  }

  /** `name` is a folder of actions/, or "." for the root action. */
  function start(name, given = {}) {
    const dir = join(repository, name === "." ? "" : `actions/${name}`);
    const { inputs = {}, runs } = parse(readFileSync(join(dir, "action.yml"), "utf8"));
    if (runs.using === "composite") {
      const [, script, argument] = /ACTION_PATH\/(\S+)" (\w+)/.exec(runs.steps[0].run);
      return launch([join(dir, script), argument], {});
    }
    const defaults = Object.entries(inputs).map(([input, each]) => [
      input,
      each.default?.replace("${{ github.token }}", "stand-in-github-token") ?? "",
    ]);
    const own = prefixed((input) => `INPUT_${input.toUpperCase()}`, { ...Object.fromEntries(defaults), ...given });
    const main = launch([join(dir, runs.main)], own);
    const post = async () => {
      const state = prefixed((key) => `STATE_${key}`, (await main.done).state);
      return launch([join(dir, runs.post)], { ...own, ...state }).done;
    };
    if (runs.post) posts.unshift(post);
    // A step that was waited for has cleaned up after itself, unless it leaves a leg open.
    onTestFinished(() => (name === "setup-world" || main.child.exitCode === null ? end() : undefined));
    return main;
  }

  /** Runs the `post` steps, and gives their log. */
  async function end() {
    let log = "";
    for (const post of posts.splice(0)) log += (await post()).log;
    return log;
  }
  return { workspace, variables, start, end, uses: (name, inputs) => start(name, inputs).done };
}

/** The gate's `needs` input, from each job's result. */
export function needs(results) {
  return JSON.stringify(Object.fromEntries(Object.entries(results).map(([job, result]) => [job, { result }])));
}

/** The options of a job that a push to the default branch started. */
export const onDefaultBranch = {
  event: { name: "push", payload: { repository: { default_branch: "main" } } },
  env: { GITHUB_REF: "refs/heads/main" },
};
