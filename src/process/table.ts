import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";

/** A process id is reused in time; together with its start it is not. */
export type Identity = { readonly pid: number; readonly start: string };

export interface Running extends Identity {
  readonly parent: number;
  readonly group: number;
}

const hasProc = existsSync("/proc/self/stat");

function read(path: string): string {
  try {
    return readFileSync(path, "latin1");
  } catch {
    return "";
  }
}

const boot = read("/proc/sys/kernel/random/boot_id").slice(0, 8);

function fromProc(pid: number): Running[] {
  const stat = read(`/proc/${pid}/stat`);
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  if (!stat || fields[0] === "Z") return [];
  return [{ pid, parent: Number(fields[1]), group: Number(fields[2]), start: `${boot}:${fields[19]}` }];
}

function fromPs(): Running[] {
  const env = { ...process.env, LC_ALL: "C", TZ: "UTC" };
  const lines = execFileSync("ps", ["-axo", "pid=,ppid=,pgid=,stat=,lstart="], { encoding: "utf8", env }).split("\n");
  return lines.flatMap((line) => {
    const [pid, parent, group, state, ...start] = line.trim().split(/\s+/);
    if (!state || state.startsWith("Z")) return [];
    return { pid: Number(pid), parent: Number(parent), group: Number(group), start: start.join(" ") };
  });
}

export function allRunning(): Running[] {
  return hasProc
    ? readdirSync("/proc").flatMap((name) => (/^\d+$/.test(name) ? fromProc(Number(name)) : []))
    : fromPs();
}

export function identify(pid: number): Identity | undefined {
  const found = (hasProc ? fromProc(pid) : fromPs()).find((each) => each.pid === pid);
  return found && { pid, start: found.start };
}

export function isAlive({ pid, start }: Identity): boolean {
  return identify(pid)?.start === start;
}

/** Only Linux can tell. */
export function hasVariable(pid: number, name: string): boolean {
  return hasProc && read(`/proc/${pid}/environ`).includes(`${name}=`);
}

export const self: Identity = identify(process.pid) ?? { pid: process.pid, start: "" };

/** Where process ids mean what they mean here. */
export const machine = `${hostname()}${hasProc ? ` ${readlinkSync("/proc/self/ns/pid")}` : ""}`;
