import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { cleanEnv, cli, project, scratch } from "../../support/project.ts";

export const eventually = (check) => vi.waitFor(check, { timeout: 80_000, interval: 50 });

/** A shell command that leaves the file `mark`, and ends once the file `go` is there. It gives up in five minutes. */
export const waitFor = (go, mark = "waiting") =>
  `touch ${mark}; i=0; until [ -e ${go} ] || [ $((i += 1)) -gt 1500 ]; do sleep 0.2; done`;

/** Live processes with their variables, as `ps` sees them, which is not how worldgate finds them on Linux. */
function processes() {
  const table = execFileSync("ps", ["axeww", "-o", "pid=,stat=,command="], { encoding: "utf8", maxBuffer: 2 ** 28 });
  return table.split("\n").flatMap((line) => {
    const [, pid, state, command] = /^\s*(\d+) +(\S+) +(.*)/.exec(line) ?? [];
    return pid && !state.startsWith("Z") ? { pid: Number(pid), command } : [];
  });
}

export const lives = (pid) => processes().some((each) => each.pid === pid);

/** A process that is none of worldgate's, and leads a group as worldgate's children do. */
export function decoy() {
  const child = spawn("sleep", ["300"], { detached: true, stdio: "ignore" });
  onTestFinished(() => void child.kill("SIGKILL"));
  return child.pid;
}

/** A project whose runs have a temporary directory of their own, and pass `$TAG` to all that they start. */
export function watched(files, env = {}) {
  const app = project(files);
  const tmp = scratch();
  const own = { TAG: randomBytes(12).toString("hex"), TMPDIR: tmp, NODE_DISABLE_COMPILE_CACHE: "1", ...env };
  const running = () => processes().filter(({ command }) => command.includes(`TAG=${own.TAG}`));
  const ledger = () => Object.values(app.stored("ledger/*.json")).map((text) => JSON.parse(text));
  const start = (args, more) => app.start(args, { ...own, ...more });
  /** Ends what a failed test left, among the processes that carry its tag. */
  const end = (which) => {
    for (const { pid } of running().filter(({ command }) => command.includes(which))) {
      try {
        process.kill(pid, "SIGKILL");
      } catch {
        // It ended meanwhile.
      }
    }
  };
  onTestFinished(async () => {
    end(` ${cli} `);
    app.write({ go: "" });
    if (Object.keys(app.stored("ledger/*.json")).length) await app.cli(["sweep"], own);
    end("");
  }, 60_000);
  const has = (path) => existsSync(join(app.dir, path));
  return {
    ...app,
    tmp,
    has,
    start,
    running,
    ledger,
    cli: (args, more) => start(args, more).done,
    run: (args, more) => app.run(args, { ...own, ...more }),
    reaches: (...paths) => eventually(() => expect(paths.filter((path) => !has(path))).toEqual([])),
    /** All that runs have left on this machine. */
    leftovers: () => [
      ...running().map(({ command }) => command.slice(0, 60)),
      ...ledger().map(({ resource }) => resource.label),
      ...readdirSync(tmp).filter((name) => name.startsWith("worldgate")),
      ...Object.keys(app.stored("**/*.partial")),
    ],
    /** Runs a shell script in which `worldgate` is the CLI, under `wrapper` if there is one. */
    shell(script, more = {}, wrapper = []) {
      const [program, ...args] = [...wrapper, "sh", "-c", `worldgate() { "$NODE" "$CLI" "$@"; }\n${script}`];
      const env = cleanEnv({ ...own, ...more, NODE: process.execPath, CLI: cli });
      return execFileSync(program, args, { cwd: app.dir, env, encoding: "utf8", stdio: "pipe", timeout: 400_000 });
    },
  };
}
