// worldgate's side, job by job as the reusable workflow runs it. Directories stand for artifacts and the cache.
import { globSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readJson, worlds } from "./repository.mjs";
import { runJob } from "./runner.mjs";

const worldgate = 'node "$WORLDGATE_CLI"';

/** A shell line that merges `from` into `to`, if it exists. */
function carry(from, to) {
  return `if [ -e "${from}" ]; then mkdir -p "${to}"; cp -a "${from}" "${to}"; fi`;
}

/**
 * Runs every world once. `timings` and `builds` say which caches of earlier runs it may restore;
 * it saves both in any case.
 */
export async function runWorkflow(home, label, { since, timings, builds }) {
  const [jobs, planned, results] = [[], [], []];
  for (const { name: world } of worlds) {
    const env = { ARTIFACTS: join(home, "artifacts"), CACHE: join(home, "cache", world) };
    rmSync(env.ARTIFACTS, { recursive: true, force: true });
    mkdirSync(env.ARTIFACTS);
    const job = async (name, ...lines) =>
      jobs.push(await runJob(home, `${label} ${world} ${name}`, lines.filter(Boolean).join("\n"), env));
    const getTimings = timings && carry("$CACHE/timings.json", ".worldgate/cache");
    const getPlan = carry("$ARTIFACTS/plan.json", ".worldgate");

    await job(
      "plan",
      getTimings,
      `${worldgate} plan --world ${world} --jobs auto ${since ? `--since ${since}` : ""}`,
      carry(".worldgate/plan.json", "$ARTIFACTS"),
    );
    for (const { name, seconds } of readJson(join(env.ARTIFACTS, "plan.json")).jobs) {
      planned.push(seconds);
      await job(
        name,
        getPlan,
        builds && carry("$CACHE/builds", ".worldgate/cache"),
        `${worldgate} run --job ${name}`,
        carry(".worldgate/results", "$ARTIFACTS"),
        // The workflow uploads only what is new.
        !builds && carry(".worldgate/cache/builds", "$CACHE"),
      );
    }
    await job(
      "gate",
      getPlan,
      getTimings,
      carry("$ARTIFACTS/results", ".worldgate"),
      `${worldgate} gate`,
      carry(".worldgate/cache/timings.json", "$CACHE"),
    );
    results.push(...globSync(join(env.ARTIFACTS, "results/**/*.json")).map(readJson));
  }
  const cases = results.flatMap(({ leg, suites }) =>
    suites.flatMap((suite) => suite.cases).map(({ name, status }) => `${leg}: ${name} ${status}`),
  );
  return { jobs, planned, cases };
}
