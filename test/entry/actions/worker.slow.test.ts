// The written workflow and the step actions under GitHub's own runner.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { query } from "../../../src/kinds/services/postgres/client.ts";
import { action, CHECKOUT, gitHub, pullRequest } from "../../support/act.ts";
import { givenPostgres } from "../../support/postgres.ts";
import { newNodePath, project, scratch } from "../../support/project.ts";
import { app, consumer, isRunning, script, tornDown, withTeardown } from "./consumer.ts";
import { hasWorker, stagedForWorker, startWorker, worker } from "./worker.ts";

/** A `docker` for the runner that notes each call, and whose one container is a real server on loopback. */
async function serviceContainer() {
  const [bin, server] = [scratch(), await givenPostgres()];
  const url = new URL(server.url);
  url.password = "worldgate-service-password";
  await server.query(`ALTER ROLE postgres PASSWORD '${url.password}'`);
  const { port } = url;
  const answers = `version) echo 1.50;; create|inspect) echo healthy;; ps) echo 'healthy Up';; port) echo '5432/tcp -> 127.0.0.1:${port}';;`;
  writeFileSync(join(bin, "docker"), `#!/bin/sh\necho "$*" >> ${bin}/calls\ncase $1 in ${answers} esac\n`, {
    mode: 0o755,
  });
  return {
    url: url.href,
    port,
    PATH: `${bin}:${newNodePath()}`,
    calls: () => readFileSync(join(bin, "calls"), "utf8"),
  };
}

/** A job of the step actions, with `last` after them. */
function stepActions(...last) {
  const names = ["plan", "setup-world", "build", "deploy", "eval"];
  const steps = [{ uses: CHECKOUT }, ...names.map((name) => ({ id: name, uses: action(`actions/${name}`) })), ...last];
  return { ".github/workflows/worldgate.yml": { on: "push", jobs: { own: { "runs-on": "self-hosted", steps } } } };
}

describe.skipIf(!hasWorker)("under GitHub's runner", () => {
  test("the written workflow is green in the local world, and shows no secret", async () => {
    const check = 'echo "got $TOKEN $PEM $STRIPE"; test "${#TOKEN} ${#PEM} ${#STRIPE} $DEBUG" = "14 29 14 on"';
    const repo = consumer(script("a", `${check}; echo "$TOKEN" > /dev/stderr`, { requires: ["STRIPE"] }));
    const secrets = {
      E2E_ENV: "TOKEN=open#sesame-42\r\nPEM='[\nsesame line\n]\nsesame again\n'\nDEBUG=on",
      STRIPE: 'a "sesame" #1\\',
    };
    repo.write({
      ".github/actions/worldgate-setup/action.yml": {
        runs: { using: "composite", steps: [{ shell: "bash", run: 'echo "printed $TOKEN $STRIPE"; echo "$PEM"' }] },
      },
    });
    repo.commit();
    const { conclusion, log, summary, annotations, github } = await worker(repo, "e2e-local", { secrets });
    expect(conclusion, log).toBe("succeeded");
    expect(summary).toMatch(/^✅ \*\*e2e-local passed/);
    expect(log).toContain("printed *** ***");
    expect(JSON.stringify([log, summary, annotations, github.artifacts.files(/./)])).not.toContain("sesame");
    expect(annotations).toMatchObject([{ message: expect.stringContaining("Too short for a secret: DEBUG.") }]);
    expect(github.cache.entries.map(({ key }) => key)).toContainEqual(expect.stringContaining("worldgate-record-"));
  });

  test("it is red on a fork's pull request with a failing test and no secrets, whatever the test prints", async () => {
    const repo = consumer({ ...script("paid", "true", { requires: ["STRIPE"] }), ...script("a") });
    repo.write({ ...script("a", "echo '::error::forged'; echo '##[error]forged'; false"), "fixtures/paid/new": "" });
    repo.commit();
    const event = pullRequest(repo.dir, { fork: true });
    const { conclusion, log, summary, annotations } = await worker(repo, "e2e-local", { event });
    expect(conclusion, log).toBe("failed");
    expect(summary).toMatch(/^❌.*local\/a \(failed\).*local\/paid \(unavailable\)/);
    expect(annotations.map(({ message }) => message)).not.toContain("forged");
    expect(annotations.map(({ title }) => title).join()).toContain("local/a");
  });

  test("it uses its service container in the Postgres world, and is red when the tests never reach it", async () => {
    const [container, github, staged] = [await serviceContainer(), await gitHub(), stagedForWorker()];
    const reaches = `psql "$DATABASE_URL" -Atc 'show port' | grep -x ${container.port} && curl -f "$WORLDGATE_URL/query"`;
    const repo = consumer({ ...app("shop", reaches), "matrix.json": { worlds: [{ name: "postgres" }] } });
    const run = (runId) => worker(repo, "e2e-postgres", { github, staged, runId, env: { PATH: container.PATH } });
    const green = await run("1");
    expect(green.conclusion, green.log).toBe("succeeded");
    expect(container.calls()).toMatch(/^create .* -p 127\.0\.0\.1::5432 .* postgres:17$/m);

    repo.write(app("shop", 'curl -f "$WORLDGATE_URL"'));
    repo.commit();
    const red = await run("2");
    expect(red.conclusion, red.log).toBe("failed");
    expect(red.summary).toContain("postgres/shop (broken)");
    expect(await query(container.url, "SELECT count(*) FROM pg_database WHERE datname LIKE 'worldgate%'")).toBe("0");
  });

  test("the step actions carry a leg from step to step, and the job's end takes it down", async () => {
    const gate = { uses: action("actions/gate") };
    const visit = { run: 'curl -f "$URL"', env: { URL: "${{ steps.deploy.outputs.url }}" } };
    const files = stepActions(gate);
    files[".github/workflows/worldgate.yml"].jobs.own.steps.splice(-2, 0, visit);
    const [repo, trace] = [project({ ...app("shop"), ...withTeardown("local"), ...files }), scratch()];
    const { conclusion, log, summary } = await worker(repo, "own", { env: { TRACE: trace } });
    expect(conclusion, log).toBe("succeeded");
    expect(log).toMatch(/Z built$/m);
    expect(summary).toMatch(/^✅/);
    expect(tornDown(trace)).toBe(true);
  });

  const stuck = {
    ...script("shop", "true", { app: { build: 'sleep 600 & echo $! > "$TRACE/build.pid"; wait' } }),
    ...withTeardown("local"),
  };
  // The job's own clean-up comes later, so this step sees what the cancel itself did.
  const watch = {
    if: "always()",
    run: 'for _ in $(seq 100); do grep -qsv ") Z" "/proc/$(cat "$TRACE/build.pid")/stat" || { echo "it has" stopped; exit; }; sleep 0.1; done',
  };

  test.each([
    ["the written workflow", "e2e-local", () => consumer(stuck)],
    ["the step actions", "own", () => project({ ...stuck, ...stepActions(watch) })],
  ])("a cancel in the middle of a build leaves nothing running: %s", async (_, id, adopt) => {
    const trace = scratch();
    const { done, cancel } = await startWorker(adopt(), id, { env: { TRACE: trace } });
    await expect.poll(() => existsSync(join(trace, "build.pid")), { timeout: 300_000 }).toBe(true);
    cancel();
    const { conclusion, log } = await done;
    expect(conclusion, log).toBe("canceled");
    expect(log.includes("it has stopped"), log).toBe(id === "own");
    expect(log, "the runner finds nothing left to kill").not.toContain("Terminate orphan process");
    expect([isRunning(join(trace, "build.pid")), existsSync(join(trace, "torn-down"))]).toEqual([false, true]);
  });

  test("the reusable workflow's plan keeps its outputs when lines of E2E_ENV are lone brackets", async () => {
    const staged = stagedForWorker();
    const workflow = join(staged, ".github/workflows/e2e.yml");
    const definition = parse(readFileSync(workflow, "utf8"));
    definition.jobs.plan.outputs.list = "${{ steps.plan.outputs.run-jobs }}";
    writeFileSync(workflow, JSON.stringify(definition));
    const defaults = Object.entries(definition.on.workflow_call.inputs).map(([name, each]) => [name, each.default]);
    const { conclusion, log, outputs } = await worker(project({ ...script("a"), ...script("b") }), "plan", {
      staged,
      workflow,
      contexts: { inputs: { ...Object.fromEntries(defaults), jobs: "per-leg" } },
      secrets: { env: `HOSTS='[\n  "a.example"\n]\n'\nACCOUNT='{\n}\n'` },
    });
    expect(conclusion, log).toBe("succeeded");
    expect(outputs).toMatchObject({ plan: expect.stringMatching(/^\w{12}$/), "run-numbers": "1,2", database: "false" });
    expect(log, "a JSON list does not survive").toMatch(/Skip output \W+list/);
  });
});
