import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../stand-ins/vercel/loopback.ts";
import { gitHub } from "../../support/act.ts";
import { cleanEnv, project, projectAt, scratch } from "../../support/project.ts";
import { script } from "./consumer.ts";
import { startJob } from "./runner.ts";

test.each(["npm", "pnpm", "yarn"])("%s installs a worldgate whose repository the job cannot read", async (manager) => {
  // Nothing that an earlier install fetched is left for the job to find.
  const caches = () => ({
    HOME: scratch(),
    XDG_DATA_HOME: scratch(),
    XDG_CACHE_HOME: scratch(),
    npm_config_cache: scratch(),
  });
  const home = project({ "package.json": { name: "worldgate", version: "0.2.0" } });
  const repo = project({
    ...script("a", `node --input-type=module -e 'import { redeploy } from "worldgate/testing"'`),
    "fixtures/a/package.json": { type: "module", devDependencies: { worldgate: `git+file://${home.dir}/.git#main` } },
    ".gitignore": "node_modules\n",
  });
  execFileSync(manager, ["install"], {
    cwd: join(repo.dir, "fixtures/a"),
    env: cleanEnv({ ...caches(), npm_config_audit: "false", npm_config_allow_git: "root" }),
    stdio: "pipe",
  });
  // The job finds the repository at an address that answers as GitHub does to a stranger.
  const server = await listen((_, response) => response.writeHead(404).end());
  onTestFinished(server.close);
  for (const path of globSync("fixtures/a/{package.json,*lock*}", { cwd: repo.dir })) {
    repo.write({ [path]: repo.read(path).replaceAll(`file://${home.dir}/.git`, `${server.url}/acme/worldgate.git`) });
  }
  repo.commit();

  const job = startJob(repo, await gitHub(), {
    env: { ...caches(), npm_config_allow_git: "root" },
  });
  const { code, log } = await job.uses(".");
  expect(code, log).toBe(0);
  expect(log).toContain("from this action's own files");
  expect(projectAt(job.workspace).git("status", "--porcelain")).toBe("");
});
