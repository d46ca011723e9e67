import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";
import { onTestFinished, vi } from "vitest";

export const repository = fileURLToPath(new URL("../..", import.meta.url));
export const cli = join(repository, "dist/cli.js");

/** The Node that started the tests. It may be the oldest that worldgate supports, and it starts faster than a fetched one. */
export const baseNode = process.env.TEST_BASE_NODE ?? process.execPath;

/** A PATH that leads to Node 24 or newer, which eve and GitHub's runner have. The tests' own PATH has `baseNode`. */
export const newNodePath = () => `${dirname(process.execPath)}:${process.env.PATH}`;

/** Gives that PATH to all that the current test starts. */
export function useNewNode() {
  vi.stubEnv("PATH", newNodePath());
}

/** The machine's variables, without those of the test runner, of CI, and any real credential. */
export function cleanEnv(extra = {}) {
  const foreign =
    /^(CI$|NODE_ENV$|TEST$|VITEST|GITHUB_|GH_|RUNNER_|ACTIONS_|VERCEL_|WORLDGATE_|AI_GATEWAY|FORCE_COLOR|DATABASE_URL$|NODE_EXTRA_CA_CERTS$|npm_(?!config_))/;
  const own = Object.entries(process.env).filter(([name]) => !foreign.test(name));
  const git = {
    GIT_AUTHOR_NAME: "test",
    GIT_AUTHOR_EMAIL: "test@example.invalid",
    GIT_COMMITTER_NAME: "test",
    GIT_COMMITTER_EMAIL: "test@example.invalid",
  };
  // Every Node process would parse these certificates as it starts, and only a package manager needs them.
  const certificates = process.env.NODE_EXTRA_CA_CERTS && { npm_config_cafile: process.env.NODE_EXTRA_CA_CERTS };
  return { ...certificates, ...Object.fromEntries(own), ...git, DO_NOT_TRACK: "1", ...extra };
}

/** A directory that goes when the test ends. */
export function scratch() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "wg-test-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true, maxRetries: 3 }));
  return dir;
}

/** The ways to work with the project in `dir` as a user would. */
export function projectAt(dir) {
  const printed = (program, args) =>
    execFileSync(program, args, { cwd: dir, env: cleanEnv(), encoding: "utf8", stdio: "pipe" }).trim();
  const git = (...args) => printed("git", args);
  const read = (path) => readFileSync(join(dir, path), "utf8");
  const json = (path) => JSON.parse(read(path));

  /** Starts the CLI. `done` gives `{ code, signal, stdout, stderr }`. */
  function start(args, env = {}, node = baseNode) {
    const child = spawn(node, [cli, ...args], { cwd: dir, env: cleanEnv(env), stdio: ["ignore", "pipe", "pipe"] });
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) {
      child[name].setEncoding("utf8").on("data", (text) => {
        output[name] += text;
      });
    }
    const done = new Promise((resolve) => child.on("close", (code, signal) => resolve({ code, signal, ...output })));
    return { child, output, done };
  }

  return {
    dir,
    git,
    read,
    json,
    start,
    cli: (args, env) => start(args, env).done,
    /** Strings and buffers are written as they are, `null` removes, and anything else becomes JSON. */
    write(files) {
      for (const [name, content] of Object.entries(files)) {
        const path = join(dir, name);
        mkdirSync(dirname(path), { recursive: true });
        if (content === null) rmSync(path, { recursive: true, force: true });
        else
          writeFileSync(
            path,
            typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2),
          );
      }
    },
    commit(message = "change") {
      // One shell, because each process that a test's large worker starts costs more than git itself.
      const script =
        'git add -A && git -c maintenance.auto=false commit -q --allow-empty -m "$0" && git rev-parse HEAD';
      return printed("sh", ["-c", script, message]);
    },
    /** `worldgate run`, with the verdict, and its legs by id. */
    async run(args = [], env = {}) {
      const exit = await start(["run", ...args], env).done;
      if (exit.code !== 0 && exit.code !== 1)
        throw new Error(`worldgate run ended with ${exit.code ?? exit.signal}:\n${exit.stderr}`);
      const verdict = json(".worldgate/verdict.json");
      const legs = Object.fromEntries(verdict.checks.flatMap((check) => check.legs).map((leg) => [leg.id, leg]));
      return { ...exit, verdict, legs, summary: read(".worldgate/summary.md") };
    },
    /** The files under `.worldgate` that match, as text by path. */
    stored(glob = "**") {
      const paths = globSync(glob, { cwd: join(dir, ".worldgate"), dot: true }).sort();
      return Object.fromEntries(paths.map((path) => [path, read(join(".worldgate", path))]));
    },
  };
}

/** A git repository with one commit of these files, which goes when the test ends. */
export function project(files = {}) {
  const made = projectAt(join(scratch(), "app"));
  mkdirSync(made.dir);
  made.git("init", "--quiet", "--initial-branch=main");
  made.write(files);
  made.commit("first");
  return made;
}

/** JUnit for cases given as `{ name: "passed" | "failed" | "skipped" }`. */
export function junit(cases = { works: "passed" }) {
  const inner = { passed: "", failed: '<failure message="it broke"/>', skipped: "<skipped/>" };
  const quote = (name) => name.replace(/[&<>"'\n]/g, (char) => `&#${char.charCodeAt(0)};`);
  return `<testsuite>${Object.entries(cases)
    .map(([name, status]) => `<testcase name="${quote(name)}">${inner[status]}</testcase>`)
    .join("")}</testsuite>`;
}

/** A shell command that writes such a report where worldgate looks for it. */
export function reporting(cases) {
  return `printf '%s' '${junit(cases)}' > "$WORLDGATE_REPORT"`;
}
