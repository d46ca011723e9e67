// The hand-written matrix: one runner for each leg. It has no discovery or aggregate job, and runs everything on any
// change. On both sides each job has the machine to itself, a fresh clone and a warm package store, and pays for no
// runner's start and no transfer. Billed minutes round each job up.
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { parse } from "junit2json";
import { worlds as bothWorlds, installers } from "./repository.mjs";
import { runJob } from "./runner.mjs";

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer());
  await Promise.all(servers.map((server) => new Promise((resolve) => server.listen(0, "127.0.0.1", resolve))));
  const ports = servers.map((server) => String(server.address().port));
  await Promise.all(servers.map((server) => new Promise((resolve) => server.close(resolve))));
  return ports;
}

/** The script and the variables that run leg.sh from a checkout's root. */
export async function legCommand(home, world, fixture, exec) {
  const [PORT, PGPORT] = await freePorts(2);
  const LEG = join(import.meta.dirname, "leg.sh");
  return {
    script: `cd e2e/fixtures/${fixture}; bash "$LEG"`,
    env: { LEG, WORLD: world, EXEC: exec, JUNIT: join(home, "temp/junit.xml"), PORT, PGPORT },
  };
}

/** Read with the bare library, so that a fault in worldgate's own reader cannot make the two sides agree. */
async function casesIn(report, leg) {
  const { testcase } = await parse(readFileSync(report, "utf8"));
  const status = (each) => (each.failure || each.error ? "failed" : each.skipped ? "skipped" : "passed");
  return testcase.map((each) => `${leg}: ${each.name} ${status(each)}`);
}

/** By home. It runs everything on any change, so two sections can share one run. */
const baselines = new Map();

export async function runBaseline(home, names, installer, worlds = bothWorlds) {
  if (baselines.has(home)) return baselines.get(home);
  const { install, exec } = installers[installer];
  const [jobs, cases] = [[], []];
  for (const { name: world } of worlds) {
    for (const fixture of names) {
      const { script, env } = await legCommand(home, world, fixture, exec);
      const job = await runJob(home, `baseline ${world}/${fixture}`, `echo @step install; ${install}\n${script}`, env);
      jobs.push({ ...job, world });
      cases.push(...(await casesIn(env.JUNIT, `${world}/${fixture}`)));
    }
  }
  return baselines.set(home, { jobs, cases }).get(home);
}
