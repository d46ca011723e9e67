// Stands where a CI runner would: each job has the machine to itself, and starts from nothing.
import { chmodSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { cli, measure, progress, sum } from "./measure.mjs";

/** The variables of a runner with an empty temporary directory. Its paths are the same each time, as on GitHub. */
export function freshRunner(home) {
  const temp = join(home, "temp");
  rmSync(temp, { recursive: true, force: true });
  mkdirSync(temp);
  chmodSync(temp, 0o1777);
  return { TMPDIR: temp, CI: "true", WORLDGATE_CLI: cli };
}

/** Times a checkout and then `script`. Clearing up after the job before is not counted. */
export async function runJob(home, name, script, env = {}) {
  const checkout = join(home, "checkout");
  rmSync(checkout, { recursive: true, force: true });
  const job = await measure(`echo @step checkout; git clone --quiet origin checkout; cd checkout\n${script}`, {
    cwd: home,
    env: { ...freshRunner(home), ...env },
    sample: 250,
  });
  progress(`${name}: ${job.seconds.toFixed(1)} s`);
  return job;
}

export function total(jobs) {
  const times = jobs.map(({ seconds }) => seconds);
  return {
    jobs: jobs.length,
    seconds: sum(times),
    cpu: sum(jobs.map(({ cpu }) => cpu)),
    billed: sum(times.map((seconds) => Math.ceil(seconds / 60))),
    longest: Math.max(...times),
    peak: Math.max(...jobs.map(({ peak }) => peak)),
  };
}
