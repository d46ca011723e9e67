// What GitHub's runner does to a workflow that looks right.
import * as z from "zod";
import { stringsIn } from "../needs/commands.ts";
import type { Problem } from "./problem.ts";
import { callsWorldgate, type GitHubJob, runnerOf, runsLegs } from "./workflows.ts";

const services = z.record(z.string(), z.object({ ports: z.array(z.coerce.string()) }).catch({ ports: [] })).catch({});

/** Docker publishes a port on every interface unless it is told otherwise. GitHub's own runners take no connections. */
function* openPorts(job: GitHubJob): Generator<Problem> {
  if (!runsLegs(job) || /^ubuntu-/.test(runnerOf(job))) return;
  for (const [name, { ports }] of Object.entries(services.parse(job.services))) {
    const open = ports.findIndex((port) => !/^(127\.|\[::1\]|\$\{\{)/.test(port));
    if (open < 0) continue;
    const [inner, outer = ""] = (ports[open] ?? "").split(":").reverse();
    yield {
      at: job.at("services", name, "ports", open),
      message: `this offers ${name} to the whole network of the runner. Write "127.0.0.1:${outer}:${inner}".`,
    };
  }
}

function* databaseVariables(job: GitHubJob): Generator<Problem> {
  const earlier = JSON.stringify([job.env, job.workflow.env]);
  for (const { env, at } of job.steps) {
    const { WORLDGATE_POSTGRES_URL: url, WORLDGATE_POSTGRES_DISPOSABLE: disposable } = Object(env);
    if (job.container && /@(127\.0\.0\.1|localhost)\b/.test(url)) {
      yield {
        at: at("env", "WORLDGATE_POSTGRES_URL"),
        message: "a job in a container reaches a service by its name, and not at this address. Use postgres:5432.",
      };
    }
    const name = "WORLDGATE_POSTGRES_DISPOSABLE";
    if (earlier.includes(name) && /\$\{\{/.test(disposable) && !disposable.includes(`env.${name}`)) {
      yield {
        at: at("env", name),
        message: `this replaces the ${name} that the job sets. Start the expression with \`env.${name} ||\`.`,
      };
    }
  }
}

function* commands(job: GitHubJob): Generator<Problem> {
  for (const { run, at } of job.steps) {
    if (/\b(npx( -y| --yes)?|bunx|dlx) worldgate\b/.test(run)) {
      const risk = "where worldgate is not installed, this downloads and runs whichever package has that name.";
      yield { at: at("run"), message: `${risk} Write \`npx --no worldgate\`.` };
    }
    if (/^(?!\s*(exec\b|#)).*\bworldgate run\b/m.test(run)) {
      const message = "a cancel signals only the shell, so worldgate cannot clean up. Start the line with `exec`.";
      yield { at: at("run"), message, note: true };
    }
  }
}

function* secrets(job: GitHubJob): Generator<Problem> {
  const given = [callsWorldgate(job) && job.secrets, ...job.steps.map((step) => step.action && step.with)];
  if (stringsIn(given).some((text) => /^\s*NODE_OPTIONS\s*[:=]/im.test(text))) {
    const message = 'GitHub passes no NODE_OPTIONS on to later steps. Put it in the "env" of e2e.json.';
    yield { at: job.at(job.uses ? "secrets" : "steps"), message };
  }
  const plans = job.steps.some(({ action }) => action === "plan");
  const listed = Object.entries(Object(job.outputs)).find(([, value]) =>
    /outputs\.(run|redeploy)-jobs/.test(String(value)),
  );
  if (plans && listed && /\bsecrets\.(?!GITHUB_TOKEN)/.test(JSON.stringify([job.env, job.steps, job.workflow.env]))) {
    yield {
      at: job.at("outputs", listed[0]),
      note: true,
      message:
        "GitHub drops this list if a line of one of this job's secrets is a lone bracket. Use the plan's `run-numbers` and `redeploy-numbers`.",
    };
  }
}

/** The workflows that name every other action by its commit may be under a policy that refuses a tag. */
function* tags(jobs: readonly GitHubJob[]): Generator<Problem> {
  const remote = ({ steps }: GitHubJob) => steps.filter(({ uses }) => /^[\w-]+\/.*@/.test(uses));
  const tagged = jobs.flatMap(remote).filter(({ uses }) => !/@[0-9a-f]{40}$/.test(uses));
  const written = jobs.filter(({ steps }) => steps.some(({ action }) => action)).map(({ workflow }) => workflow);
  const theirs = jobs.filter(({ workflow }) => !written.includes(workflow)).flatMap(remote);
  const [first] = tagged;
  if (!first || theirs.length === 0 || !tagged.every(({ action }) => action)) return;
  yield {
    at: first.at("uses"),
    note: true,
    message:
      "your other actions are named by their commits. If a policy requires that, GitHub refuses this one. Run `worldgate init --force --uses owner/repo@COMMIT`.",
  };
}

export function* runnerProblems(jobs: readonly GitHubJob[]): Generator<Problem> {
  for (const job of jobs) for (const find of [openPorts, databaseVariables, commands, secrets]) yield* find(job);
  yield* tags(jobs);
}
