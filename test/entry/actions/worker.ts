// Runs one job under the worker of GitHub's own runner. The test plays GitHub's part: it sends the job down the worker's
// pipe, and every address in it leads to the stand-in. The runner is never registered, and its listener never starts.
import { spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { globSync } from "tinyglobby";
import { onTestFinished } from "vitest";
import { gitHub, stage, standIns, USES } from "../../support/act.ts";
import { newNodePath, repository, scratch } from "../../support/project.ts";
import { tokensOf } from "./parser.ts";

const INSTALL = join(repository, ".tools/actions-runner");
const [JOB_MESSAGE, CANCEL_MESSAGE] = [1, 2];

/** conda-forge builds the runner for Linux on x64 alone. */
export const hasWorker = process.platform === "linux" && process.arch === "x64";

/** A runner's home of its own, since the worker keeps its state beside its program. */
function runnerHome() {
  const [home, bin] = [scratch(), join(INSTALL, "lib/actions-runner/bin")];
  if (!existsSync(bin)) throw new Error("GitHub's runner is not in .tools/. Run the tests with npm test.");
  if (spawnSync("cp", ["-al", bin, home]).status !== 0) cpSync(bin, join(home, "bin"), { recursive: true });
  // This release knows no `node24`, so the actions ask for `node20`, and get Node 24 under that name.
  mkdirSync(join(home, "externals/node20/bin"), { recursive: true });
  symlinkSync(process.execPath, join(home, "externals/node20/bin/node"));
  writeFileSync(join(home, ".runner"), JSON.stringify({ agentId: 1, agentName: "test", workFolder: "_work" }));
  return home;
}

/** worldgate as the worker downloads it. Its workflows are in `.github/workflows`. */
export function stagedForWorker() {
  const staged = stage(join(scratch(), "worldgate"));
  for (const file of globSync("**/action.yml", { cwd: staged, absolute: true })) {
    writeFileSync(file, readFileSync(file, "utf8").replace("using: node24", "using: node20"));
  }
  return staged;
}

const fields = (token) => Object.fromEntries((token?.map ?? []).map(({ Key, Value }) => [Key.lit ?? Key, Value]));
const mapping = (entries) => ({ type: 2, map: Object.entries(entries).map(([Key, Value]) => ({ Key, Value })) });
const literal = (token) => token?.lit ?? token;

function contextData(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return { t: 1, a: value.map(contextData) };
  return { t: 2, d: Object.entries(value).map(([k, v]) => ({ k, v: contextData(v) })) };
}

function stepMessage(token, index) {
  const { id, name, uses, run, env, if: when, with: inputs } = fields(token);
  const condition = when?.expr ?? literal(when) ?? "true";
  const [, repo, path, ref] = /^([^/]+\/[^/@]+)\/?([^@]*)@(.*)$/.exec(literal(uses)) ?? [];
  const action = repo
    ? { repositoryType: "GitHub", name: repo, path, ref }
    : { repositoryType: "self", path: literal(uses) };
  return {
    type: "action",
    id: randomUUID(),
    name: `step${index}`,
    contextName: literal(id) ?? `step${index}`,
    displayNameToken: name,
    condition: /\b(always|failure|cancelled|success)\(/.test(condition) ? condition : `success() && (${condition})`,
    reference: run ? { type: "script" } : { type: "repository", ...action },
    inputs: run ? mapping({ script: run }) : inputs,
    environment: env,
  };
}

function jobMessage(job, { id, github, secrets, contexts, runId }) {
  const { steps, env, services, outputs } = fields(job);
  const token = github.env(runId).ACTIONS_RUNTIME_TOKEN;
  const plain = {
    "system.github.launch_endpoint": github.url,
    "system.github.results_endpoint": github.url,
    "system.runnerEnvironment": "self-hosted",
    "DistributedTask.UploadStepSummary": "true",
    actions_uses_cache_service_v2: "true",
  };
  const hidden = { "system.github.token": "stand-in-github-token", github_token: "stand-in-github-token", ...secrets };
  const connection = {
    name: "SystemVssConnection",
    url: `${github.url}/`,
    authorization: { scheme: "OAuth", parameters: { AccessToken: token } },
    data: { ResultsServiceUrl: github.url },
  };
  return {
    messageType: "RunnerJobRequest",
    plan: { planId: randomUUID() },
    timeline: { id: randomUUID() },
    jobId: id,
    jobName: "job",
    jobDisplayName: "job",
    resources: { endpoints: [connection] },
    variables: Object.fromEntries([
      ...Object.entries(plain).map(([name, value]) => [name, { value }]),
      ...Object.entries(hidden).map(([name, value]) => [name, { value, isSecret: true }]),
    ]),
    contextData: Object.fromEntries(Object.entries(contexts).map(([name, value]) => [name, contextData(value)])),
    environmentVariables: env ? [env] : [],
    jobServiceContainers: services,
    jobOutputs: outputs,
    steps: steps.seq.map(stepMessage),
  };
}

function frame(type, body) {
  const bytes = Buffer.from(body, "utf16le");
  return Buffer.concat([Buffer.from(Int32Array.of(type, bytes.length).buffer), bytes]);
}

/**
 * Starts the job `id` of a workflow, by default the one that `init` wrote, on the commit at HEAD of `repo`. `contexts`
 * are those that GitHub would fill, such as `inputs`. `env` is the runner's own environment.
 */
export async function startWorker(repo, id, options = {}) {
  const { event, secrets, env, runId = "1", staged = stagedForWorker() } = options;
  const github = options.github ?? (await gitHub());
  const source = readFileSync(options.workflow ?? join(repo.dir, ".github/workflows/worldgate.yml"), "utf8");
  for (const [uses, dir] of [[USES, staged], ...standIns]) github.jobs.actions.set(uses, dir);
  const contexts = {
    github: {
      repository: "acme/app",
      sha: repo.git("rev-parse", "HEAD"),
      ref: event ? "refs/pull/7/merge" : "refs/heads/main",
      event_name: event?.name ?? "push",
      event: event?.payload ?? { repository: { default_branch: "main" } },
      actor: event?.payload.sender.login ?? "contributor",
      run_id: runId,
      run_attempt: "1",
      // On any other host the toolkit takes the server for GitHub Enterprise. Only links are made from this.
      server_url: "https://github.com",
      api_url: github.url,
    },
    ...{ inputs: {}, needs: {}, vars: {}, strategy: {}, matrix: null },
    ...options.contexts,
  };
  const [home, jobId] = [runnerHome(), randomUUID()];
  const sent = github.jobs.expect(jobId);
  const message = jobMessage(fields(fields(tokensOf(source)).jobs)[id], {
    id: jobId,
    github,
    secrets,
    contexts,
    runId,
  });
  const child = spawn(join(home, "bin/Runner.Worker"), ["spawnclient", "3", "4"], {
    cwd: home,
    stdio: ["ignore", "pipe", "pipe", "pipe", "pipe"],
    env: {
      PATH: newNodePath(),
      HOME: home,
      DOTNET_ROOT: join(INSTALL, "lib/dotnet"),
      DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
      DOTNET_EnableDiagnostics: "0",
      DO_NOT_TRACK: "1",
      STAND_IN_ORIGIN: repo.dir,
      _GITHUB_ACTION_DOWNLOAD_NO_BACKOFF: "1",
      ...env,
    },
  });
  const cancel = () => child.stdio[3].on("error", () => {}).write(frame(CANCEL_MESSAGE, " "));
  const exited = once(child, "exit");
  onTestFinished(async () => {
    if (child.exitCode === null) cancel();
    await exited;
  });
  child.stdio[3].write(frame(JOB_MESSAGE, JSON.stringify(message)));

  const printed = Promise.all([text(child.stdout), text(child.stderr)]);
  const done = exited.then(async () => {
    if (!sent.completion) throw new Error(`The worker ended with no result:\n${(await printed).join("\n")}`);
    const { conclusion, outputs = {}, annotations = [], stepResults } = sent.completion;
    return {
      github,
      conclusion,
      log: String(sent.log.bytes),
      summary: sent.summaries.map(({ bytes }) => bytes).join(""),
      outputs: Object.fromEntries(Object.entries(outputs).map(([name, { value }]) => [name, value])),
      annotations: [...annotations, ...stepResults.flatMap((step) => step.annotations ?? [])],
    };
  });
  return { done, cancel };
}

export async function worker(repo, id, options) {
  return (await startWorker(repo, id, options)).done;
}
