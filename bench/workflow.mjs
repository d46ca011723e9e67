// worldgate's side: every job of the workflow that `init` writes. Directories stand for artifacts and the cache.
import { globSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { worlds as bothWorlds, readJson } from "./repository.mjs";
import { runJob } from "./runner.mjs";

const worldgate = 'node "$WORLDGATE_CLI"';

/** A shell line that merges `from` into `to`, if it exists. */
function carry(from, to) {
  return `if [ -e "${from}" ]; then mkdir -p "${to}"; cp -a "${from}" "${to}"; fi`;
}

const getPlan = carry("$ARTIFACTS/plan.json", ".worldgate");
const putPlan = carry(".worldgate/plan.json", "$ARTIFACTS");
const putResults = carry(".worldgate/results", "$ARTIFACTS");
/** The timings and the base's results: all of the cache but its builds. */
const putHistory = `mkdir -p "$CACHE/history"; tar -C .worldgate/cache --exclude ./builds -c . | tar -C "$CACHE/history" -x`;

/** Each runs the jobs of one world, the one that reports its check included. */
const layouts = {
  async single({ job, selection, getHistory, getBuilds, putBuilds }) {
    await job(
      "e2e",
      getHistory,
      getBuilds,
      `${worldgate} run ${selection}`,
      putPlan,
      putResults,
      putBuilds,
      putHistory,
    );
  },
  async matrix({ job, selection, plan, getHistory, getBuilds, putBuilds }) {
    await job("plan", getHistory, `${worldgate} plan ${selection} --jobs auto`, putPlan);
    for (const { name } of plan().jobs) {
      await job(name, getPlan, getBuilds, `${worldgate} run --job ${name}`, putResults, putBuilds);
    }
    await job("e2e", getPlan, getHistory, carry("$ARTIFACTS/results", ".worldgate"), `${worldgate} gate`, putHistory);
  },
};

/**
 * Runs every world once. `timings` and `builds` say which caches of earlier runs it may restore;
 * it saves both in any case.
 */
export async function runWorkflow(home, label, { layout = "matrix", worlds = bothWorlds, since, timings, builds }) {
  const [jobs, planned, results] = [[], [], []];
  for (const { name: world } of worlds) {
    const env = { ARTIFACTS: join(home, "artifacts"), CACHE: join(home, "cache", layout, world) };
    rmSync(env.ARTIFACTS, { recursive: true, force: true });
    mkdirSync(env.ARTIFACTS);
    const plan = () => readJson(join(env.ARTIFACTS, "plan.json"));
    await layouts[layout]({
      plan,
      selection: `--world ${world} ${since ? `--since ${since}` : ""}`,
      job: async (name, ...lines) =>
        jobs.push(await runJob(home, `${label} ${world} ${name}`, lines.filter(Boolean).join("\n"), env)),
      getHistory: timings && carry("$CACHE/history/.", ".worldgate/cache"),
      getBuilds: builds && carry("$CACHE/builds", ".worldgate/cache"),
      // The workflow uploads only what is new.
      putBuilds: !builds && carry(".worldgate/cache/builds", "$CACHE"),
    });
    planned.push(...plan().jobs.map(({ seconds }) => seconds));
    results.push(...globSync(join(env.ARTIFACTS, "results/**/*.json")).map(readJson));
  }
  const cases = results.flatMap(({ leg, suites }) =>
    suites.flatMap((suite) => suite.cases).map(({ name, status }) => `${leg}: ${name} ${status}`),
  );
  return { jobs, planned, cases };
}
