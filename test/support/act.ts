import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { parse, stringify } from "yaml";
import { type GitHub, startGitHub } from "../stand-ins/github/server.ts";
import { newNodePath } from "./project.ts";

const top = fileURLToPath(new URL("../..", import.meta.url));
const COMMIT = "0123456789abcdef0123456789abcdef01234567";

/** Where worldgate lives under act: pass it to `init --uses`. */
export const USES = `acme/worldgate@${COMMIT}`;

/** `action("actions/run")` for a step's `uses`, and `action()` for the root action. */
export const action = (path = "") => `acme/worldgate${path && `/${path}`}@${COMMIT}`;

const thirdParty = {
  "actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1": "checkout",
  "actions/setup-node@820762786026740c76f36085b0efc47a31fe5020": "setup-node",
  "actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97": "setup-python",
};
export const standIns = Object.entries(thirdParty).map(([uses, name]) => [
  uses,
  join(top, "test/stand-ins/github", name),
]);
export const CHECKOUT = Object.keys(thirdParty)[0];

export interface ActOptions {
  /** In .github/workflows. Default: the caller that `init` writes. */
  workflow?: string;
  /** Default: a push. */
  event?: { name: string; payload: object };
  secrets?: Record<string, string>;
  /** For every step. */
  env?: Record<string, string>;
  /** Give several runs one stand-in to share its cache and comments. */
  github?: GitHub;
  runId?: string;
}

export interface JobRun {
  result: "success" | "failure" | "skipped";
  log: string;
  summary: string;
  /** What its steps set. */
  outputs: Record<string, string>;
}

/**
 * Runs a workflow of the repository at `dir` under act, against this checkout's actions, reusable workflow and dist/.
 * Each job gets a shallow clone of HEAD, so commit first. Call it inside a test.
 *
 * `jobs` is keyed by job id (`e2e-local`), and by `caller/job` inside a called workflow (`local/gate`). A job of a
 * matrix with several has its number too (`local/run-2`).
 */
export async function act(dir: string, options: ActOptions = {}) {
  const scratch = mkdtempSync(join(tmpdir(), "act-"));
  onTestFinished(() => rmSync(scratch, { recursive: true, force: true }));
  const github = options.github ?? (await gitHub());
  const staged = stage(join(scratch, "worldgate"));
  const file = join(dir, ".github/workflows", options.workflow ?? "worldgate.yml");

  const jobs = await runAct(dir, file, { ...options, github, scratch, staged });
  const rest = afterFailedCalls(parse(readFileSync(file, "utf8")), jobs);
  if (rest) {
    writeFileSync(join(scratch, "rest.yml"), stringify(rest.workflow));
    const later = await runAct(dir, join(scratch, "rest.yml"), { ...options, github, scratch, staged });
    for (const id of rest.ids) jobs[id] = later[id];
  }
  const log = Object.entries(jobs).map(([id, job]) => `── ${id}: ${job?.result}\n${job?.log}`);
  return { jobs, github, log: log.join("\n") };
}

/** A stand-in that lasts for the current test. */
export async function gitHub() {
  const github = await startGitHub();
  onTestFinished(github.close);
  return github;
}

/** A pull request from `base` to HEAD, which stands for GitHub's merge commit too. */
export function pullRequest(dir: string, { base = "HEAD~1", fork = false, author = "contributor" } = {}) {
  const repo = (name) => ({ full_name: name, fork: name !== "acme/app" });
  const pull = {
    number: 7,
    user: { login: author },
    base: { ref: "main", sha: commitOf(dir, base), repo: repo("acme/app") },
    head: { ref: "change", sha: commitOf(dir, "HEAD"), repo: repo(fork ? "contributor/app" : "acme/app") },
  };
  const payload = { number: 7, pull_request: pull, repository: repo("acme/app"), sender: { login: author } };
  return { name: "pull_request", payload };
}

/** Copies what a runner would download. act and the linters know neither `$/` nor a service's `command`. */
export function stage(to: string) {
  for (const path of ["action.yml", "actions", ".github", "dist", "schemas", "package.json"]) {
    cpSync(join(top, path), join(to, path), { recursive: true });
  }
  for (const name of readdirSync(join(to, ".github/workflows"))) {
    const file = join(to, ".github/workflows", name);
    const source = readFileSync(file, "utf8").replace(/uses: \$\/(\S+)/g, (_, path) => `uses: ${action(path)}`);
    writeFileSync(file, source.replace(/^ +command: .*\n/m, ""));
  }
  return to;
}

function commitOf(dir, ref) {
  return execFileSync("git", ["rev-parse", ref], { cwd: dir, encoding: "utf8" }).trim();
}

async function runAct(dir, file, { scratch, staged, github, event, secrets, env, runId }) {
  const home = join(scratch, "home");
  mkdirSync(home, { recursive: true });
  writeFileSync(join(scratch, "event.json"), JSON.stringify(event?.payload ?? { ref: "refs/heads/main" }));
  const variables = {
    ...github.env(runId),
    GITHUB_REPOSITORY: "acme/app",
    SHA_REF: commitOf(dir, "HEAD"),
    STAND_IN_ORIGIN: dir,
    ...env,
  };
  const each = (flag, values) => Object.entries(values).flatMap(([key, value]) => [flag, `${key}=${value}`]);
  const flags = [
    [event?.name ?? "push", "--json", "--eventpath", join(scratch, "event.json"), "--workflows", file],
    ["--actor", event?.payload.sender?.login ?? "contributor", "--rm"],
    each("--platform", { "ubuntu-latest": "-self-hosted", "ubuntu-24.04": "-self-hosted" }),
    ["--action-offline-mode", "--no-skip-checkout", "--action-cache-path", join(scratch, "act")],
    ["--container-daemon-socket", "-", "--no-cache-server"],
    ["--cache-server-addr", "127.0.0.1", "--artifact-server-addr", "127.0.0.1"],
    each("--local-repository", { [USES]: staged, ...Object.fromEntries(standIns) }),
    each("--secret", { GITHUB_TOKEN: "stand-in-github-token", ...secrets }),
    each("--env", variables),
  ];
  const child = spawn("act", flags.flat(), {
    cwd: dir,
    env: { PATH: newNodePath(), HOME: home, ACT_DISABLE_VERSION_CHECK: "1", DO_NOT_TRACK: "1" },
    stdio: ["ignore", "pipe", "pipe"],
  });
  onTestFinished(() => void child.kill("SIGINT"));
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  const jobs = readLog(stdout);
  if (Object.keys(jobs).length === 0) throw new Error(`act ran no job:\n${stderr}\n${stdout}`);
  return jobs;
}

function readLog(stdout) {
  const jobs: Record<string, JobRun> = {};
  const failedStep = new Set();
  for (const line of stdout.split("\n").filter((each) => each.startsWith("{"))) {
    const entry = JSON.parse(line);
    if (!entry.jobID || entry.msg.startsWith("LocalRepositoryCache")) continue;
    // act names a job `[caller/]workflow/name[-number]`.
    const path = entry.job.trim().split("/");
    const number = Object.keys(entry.matrix ?? {}).length > 0 ? (/-\d+$/.exec(path.at(-1))?.[0] ?? "") : "";
    const id = `${path.length > 2 ? `${path[0]}/` : ""}${entry.jobID}${number}`;
    jobs[id] ??= { result: "skipped", log: "", summary: "", outputs: {} };
    if (entry.stepResult === "failure") failedStep.add(id);
    // act keeps one result for a whole matrix, so a job that ends after another has failed is said to have failed too.
    if (entry.jobResult) jobs[id].result = number && !failedStep.has(id) ? "success" : entry.jobResult;
    if (entry.command === "set-output") jobs[id].outputs[entry.name] = entry.arg;
    if (entry.command === "summary") jobs[id].summary += entry.content;
    else jobs[id].log += `${entry.msg.trimEnd()}\n`;
  }
  return jobs;
}

/**
 * act stops the caller once a called workflow has failed, where GitHub goes on to its `always()` jobs. This is the
 * caller again, with each call replaced by a plain job that ends as the call did.
 */
function afterFailedCalls(workflow, jobs) {
  const calls = Object.keys(workflow.jobs).filter((id) => workflow.jobs[id].uses);
  const failed = (id) => Object.keys(jobs).some((key) => key.startsWith(`${id}/`) && jobs[key].result === "failure");
  const ids = Object.keys(workflow.jobs).filter((id) => !calls.includes(id) && !jobs[id]);
  if (!calls.some(failed) || ids.length === 0) return undefined;
  for (const id of calls) {
    workflow.jobs[id] = recordedJob(
      { verdict: jobs[`${id}/gate`]?.outputs.verdict ?? "", plan: jobs[`${id}/plan`]?.outputs.plan ?? "" },
      failed(id),
    );
  }
  return { workflow, ids };
}

/** A job that only repeats how an earlier one ended. */
function recordedJob(outputs: Record<string, string>, failed = false) {
  return { "runs-on": "ubuntu-latest", outputs, steps: [{ run: `exit ${failed ? 1 : 0}` }] };
}
