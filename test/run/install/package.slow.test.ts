// The package as a user gets it, outside this checkout.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { baseNode, cleanEnv, project, projectAt, repository, scratch } from "../../support/project.ts";

/** With an empty cache and no network, so the package must need nothing from a registry, and no build. */
function shell(dir, node = process.execPath) {
  const env = cleanEnv({
    PATH: [dirname(node), process.env.PATH].join(delimiter),
    npm_config_cache: scratch(),
    npm_config_offline: "true",
    npm_config_update_notifier: "false",
  });
  return (line, code = 0) => {
    const { status, stdout, stderr } = spawnSync(line, { shell: true, cwd: dir, env, encoding: "utf8" });
    expect(status, `${line}\n${stdout}${stderr}`).toBe(code);
    return stdout.trim();
  };
}

function tarball() {
  const dir = scratch();
  shell(repository)(`npm pack --pack-destination "${dir}"`);
  return join(dir, readdirSync(dir)[0]);
}

/** A repository of the working tree, as a release has it. */
function gitUrl() {
  const copy = project();
  const tracked = projectAt(repository).git("ls-files", "-z").split("\0");
  for (const path of [...tracked.filter((each) => each && !/^(dist|schemas)\//.test(each)), "dist", "schemas"]) {
    if (existsSync(join(repository, path))) cpSync(join(repository, path), join(copy.dir, path), { recursive: true });
  }
  copy.commit();
  copy.git("tag", "v0");
  return `git+file://${copy.dir}#v0`;
}

function newProject(source, node) {
  const made = project({
    ".gitignore": "node_modules\n",
    "package.json": { name: "app", private: true, type: "module" },
    "e2e.json": {
      app: { start: "node server.js" },
      suites: [
        { run: 'node --test --test-reporter=junit --test-reporter-destination="$WORLDGATE_REPORT" app.test.js' },
      ],
    },
    "server.js": server("hello"),
    "app.test.js": `import assert from "node:assert";
      import test from "node:test";
      test("greets", async () => assert.equal(await (await fetch(process.env.WORLDGATE_URL)).text(), "hello"));`,
  });
  const sh = shell(made.dir, node);
  sh(`npm install --save-dev "${source}"`);
  sh("npx --no worldgate init --uses acme/worldgate@v0");
  expect(made.read(".github/workflows/worldgate.yml")).toContain("uses: acme/worldgate@v0");
  made.commit();
  sh("npx --no worldgate run");
  expect(made.json(".worldgate/verdict.json").checks).toMatchObject([
    { name: "e2e-local", passed: true, legs: [{ id: "local/app", cases: { passed: 1 } }] },
  ]);
  expect(made.git("status", "--porcelain")).toBe("");
  return { made, sh };
}

function server(greeting) {
  return `import { createServer } from "node:http";
    createServer((_, reply) => reply.end("${greeting}")).listen(process.env.PORT, "127.0.0.1");`;
}

test("from a git URL, on the user's own Node, a new project is green, and red once it is at fault", () => {
  const { made, sh } = newProject(gitUrl(), baseNode);
  expect(sh("node -p process.execPath")).toBe(sh(`"${baseNode}" -p process.execPath`));
  expect(sh(`node -e 'import("worldgate/testing").then((m) => console.log(typeof m.redeploy))'`)).toBe("function");
  made.write({ "server.js": server("goodbye") });
  sh("npx --no worldgate run", 1);
  expect(made.json(".worldgate/verdict.json").checks[0].legs[0].outcome).toBe("failed");
});

test("from the tarball, a new project is green, and both libraries import with their types", () => {
  const { made, sh } = newProject(tarball());
  expect(readdirSync(join(made.dir, "node_modules")).filter((name) => name[0] !== ".")).toEqual(["worldgate"]);
  expect(made.json("node_modules/worldgate/schemas/matrix.schema.json").properties).toHaveProperty("worlds");

  symlinkSync(join(repository, "fixtures/node_modules/eve"), join(made.dir, "node_modules/eve"));
  made.write({
    // Each expected error fails the check if the type is `any`.
    "use.ts": `import { defineAgent } from "eve";
      import { e2eAgentConfig, e2eJudgeModel } from "worldgate/eve";
      import { redeploy } from "worldgate/testing";
      const config = e2eAgentConfig({ mock: ({ lastUserMessage }) => lastUserMessage ?? "" });
      defineAgent({ ...config });
      export async function wrong() {
        // @ts-expect-error
        e2eAgentConfig({ mock: 1 });
        // @ts-expect-error
        const url: number = (await redeploy({ ref: "base" })).url;
      }
      console.log(typeof config.model, typeof e2eJudgeModel(), typeof redeploy);`,
  });
  const tsc = `"${repository}/node_modules/.bin/tsc" --strict --skipLibCheck --target es2023`;
  sh(`${tsc} --module preserve --noEmit use.ts`);
  sh(`${tsc} --module nodenext use.ts`);
  expect(sh("EVE_E2E_MODEL=mock node use.js")).toBe("object string function");
});
