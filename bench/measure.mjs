import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/tools/machine.mjs";

export const cli = join(root, "dist/cli.js");

export let interrupted = false;

const running = new Set();
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  // The command then fails, which ends the benchmark once the command has cleaned up.
  process.on(signal, () => {
    interrupted = true;
    if (running.size === 0) process.exit(130);
    for (const pid of running) process.kill(-pid, "SIGTERM");
  });
}

/** The resident memory, in MB, of `pids` and their descendants. Those join `pids`, so that an orphan still counts. */
function treeMemory(pids) {
  let kibibytes = 0;
  for (const pid of pids) {
    try {
      kibibytes += Number(/^VmRSS:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0);
      for (const thread of readdirSync(`/proc/${pid}/task`)) {
        const children = readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8").match(/\d+/g) ?? [];
        for (const child of children) pids.add(Number(child));
      }
    } catch {
      // It ended while it was read.
    }
  }
  return (kibibytes * 1024) / 1e6;
}

/** The time, and the CPU seconds that the whole machine has used: a process's own count misses those that it killed. */
function clocks() {
  const [user, nice, system, , , irq, softirq] = readFileSync("/proc/stat", "utf8").match(/\d+/g).map(Number);
  return { seconds: performance.now() / 1000, cpu: (user + nice + system + irq + softirq) / 100 };
}

function between(from, to) {
  return { seconds: to.seconds - from.seconds, cpu: to.cpu - from.cpu };
}

/**
 * Runs a bash script, or a program with its arguments, and gives its wall and CPU time, its output and, when `sample`
 * names an interval in milliseconds, the peak memory of its process tree. A line `@step NAME` in the output begins one
 * of its `steps`. Throws unless it exits 0.
 */
export async function measure(command, { cwd, env, sample } = {}) {
  const [program, ...args] = Array.isArray(command) ? command : ["bash", "-euo", "pipefail", "-c", command];
  const started = clocks();
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
    detached: true,
  });
  running.add(child.pid);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  const marks = [];
  child.stdout.on("data", (chunk) => {
    for (const [, name] of String(chunk).matchAll(/@step (.+)\n/g)) marks.push({ name, ...clocks() });
  });

  const pids = new Set([child.pid]);
  let peak = 0;
  const sampler = sample && setInterval(() => (peak = Math.max(peak, treeMemory(pids))), sample);
  const deadline = setTimeout(() => process.kill(-child.pid, "SIGTERM"), 15 * 60_000);
  const code = await new Promise((resolve, reject) => child.on("error", reject).on("close", resolve));
  const ended = clocks();
  clearInterval(sampler);
  clearTimeout(deadline);
  running.delete(child.pid);
  if (code !== 0) throw new Error(`This exited with ${code} in ${cwd}:\n${command}\n\n${output.slice(-4000)}`);
  const steps = marks.map((mark, index) => ({ name: mark.name, ...between(mark, marks[index + 1] ?? ended) }));
  return { ...between(started, ended), peak, output, steps };
}

/** Whether `seconds` more would still end within the benchmark's limit. */
export function fits(seconds, { minutes }) {
  return process.uptime() + seconds <= minutes * 60;
}

export function sum(values) {
  return values.reduce((a, b) => a + b, 0);
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * Runs each of `tasks` in turn, `rounds` times over, so that a drift of the machine touches all alike. Gives medians.
 * `another` is told how many seconds a round took, and may end it early.
 */
export async function compare(rounds, tasks, another = () => true) {
  const runs = tasks.map(() => []);
  for (let round = 0; round < rounds; round++) {
    const began = process.uptime();
    // Neither side always inherits what the other left behind.
    const order = round % 2 ? [...tasks.entries()].reverse() : tasks.entries();
    for (const [index, task] of order) runs[index].push(await task());
    if (!another(process.uptime() - began)) break;
  }
  return runs.map((each) => {
    const times = each.map(({ seconds }) => seconds);
    const peak = median(each.map((run) => run.peak));
    return { seconds: median(times), fastest: Math.min(...times), slowest: Math.max(...times), peak, runs: each };
  });
}

export function progress(line) {
  console.error(`  ${line}`);
}

export function printTable(title, head, rows) {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`### ${title}\n\n${lines.join("\n")}\n`);
}
