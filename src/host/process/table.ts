import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { UsageError } from "../../model/errors.ts";

/** Process ids are reused, so a process is identified by its id and its start time. */
export type Identity = { readonly pid: number; readonly start: string };

export interface Running extends Identity {
  readonly parent: number;
  readonly group: number;
  /** Whether it is using a processor or the disk, or waiting for its turn at one. */
  readonly isRunning: boolean;
  /** Its program and arguments. */
  command(): string;
  /** Whether it was started with a variable of this name. One that is older than `origin` cannot have inherited it. */
  has(variable: string, origin?: Identity): boolean;
}

interface Table {
  /** Every live process, or only the one. */
  list(pid?: number): Running[];
  /** Identifies this machine or container, within which process ids are valid. */
  machine(): string;
}

function read(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

const boot = read("/proc/sys/kernel/random/boot_id").slice(0, 8);

const ticksOf = (start: string): number => Number(start.split(":")[1]);

function fromProc(pid: number): Running[] {
  const stat = read(`/proc/${pid}/stat`);
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  // A zombie's other threads may still hold its port.
  if (!stat || (/[ZX]/.test(fields[0] ?? "") && Number(fields[17]) <= 1)) return [];
  const start = `${boot}:${fields[19]}`;
  const has = (variable: string, origin?: Identity): boolean =>
    !(origin && ticksOf(start) < ticksOf(origin.start)) && read(`/proc/${pid}/environ`).includes(`${variable}=`);
  const command = (): string => read(`/proc/${pid}/cmdline`).replaceAll("\0", " ").trim();
  const isRunning = /[RD]/.test(fields[0] ?? "");
  return [{ pid, parent: Number(fields[1]), group: Number(fields[2]), start, isRunning, command, has }];
}

const proc: Table = {
  list: (pid) => (pid ? [pid] : readdirSync("/proc").map(Number).filter(Boolean)).flatMap(fromProc),
  machine: () => `${hostname()} ${readlinkSync("/proc/self/ns/pid")}`,
};

const ps: Table = {
  list(only) {
    const columns = ["pid", "ppid", "pgid", "stat", "lstart", "command"].flatMap((name) => ["-o", `${name}=`]);
    // Without a dash, `e` adds the variables to the command.
    const which = only ? ["-p", `${only}`] : ["axeww"];
    // Detached, since a Ctrl-C that ended it would make every process look dead.
    const options = { env: { LC_ALL: "C", TZ: "UTC" }, maxBuffer: 2 ** 28, detached: true };
    const { stdout, error } = spawnSync("/bin/ps", [...which, ...columns], options);
    if (error) throw error;
    return `${stdout}`.split("\n").flatMap((line) => {
      const [pid, parent, group, state, ...start] = line.trim().split(/\s+/, 9);
      if (!state || state.startsWith("Z")) return [];
      const has = (variable: string): boolean => line.includes(` ${variable}=`);
      const command = (): string => line.replace(/^\s*(\S+\s+){9}/, "").replace(/ \w+=.*/s, "");
      const ids = { pid: Number(pid), parent: Number(parent), group: Number(group) };
      return { ...ids, start: start.join(" "), isRunning: /^[RDU]/.test(state), command, has };
    });
  },
  machine() {
    try {
      // A Mac's host name changes with its network.
      const device = execFileSync("/usr/sbin/ioreg", ["-rd1", "-c", "IOPlatformExpertDevice"], { encoding: "utf8" });
      return /"IOPlatformUUID" = "(.+)"/.exec(device)?.[1] ?? hostname();
    } catch {
      return hostname();
    }
  },
};

function table(): Table {
  if (process.platform === "win32") throw new UsageError("Fixtures cannot run on Windows itself. Use WSL.");
  return process.platform === "linux" ? proc : ps;
}

export function allRunning(): Running[] {
  return table().list();
}

export function identify(pid: number): Identity | undefined {
  const [found] = table().list(pid);
  return found && { pid, start: found.start };
}

export function isAlive({ pid, start }: Identity): boolean {
  return pid === process.pid ? start === self().start : identify(pid)?.start === start;
}

let known: (Identity & { readonly machine: string }) | undefined;

export function self(): Identity & { readonly machine: string } {
  known ??= { pid: process.pid, start: identify(process.pid)?.start ?? "", machine: table().machine() };
  return known;
}
