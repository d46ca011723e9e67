import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, readdirSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { i as UsageError } from "./model-errors.js";
// src/host/process/table.ts
function read(path) {
	try {
		return readFileSync(path, "utf8");
	} catch {
		return "";
	}
}
const boot = read("/proc/sys/kernel/random/boot_id").slice(0, 8), ticksOf = (start) => Number(start.split(":")[1]);
function fromProc(pid) {
	let stat = read(`/proc/${pid}/stat`), fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
	if (!stat || /[ZX]/.test(fields[0] ?? "") && Number(fields[17]) <= 1) return [];
	let start = `${boot}:${fields[19]}`, has = (variable, origin) => !(origin && ticksOf(start) < ticksOf(origin.start)) && read(`/proc/${pid}/environ`).includes(`${variable}=`), command = () => read(`/proc/${pid}/cmdline`).replaceAll("\0", " ").trim(), isRunning = /[RD]/.test(fields[0] ?? "");
	return [{
		pid,
		parent: Number(fields[1]),
		group: Number(fields[2]),
		start,
		isRunning,
		command,
		has
	}];
}
const proc = {
	list: (pid) => (pid ? [pid] : readdirSync("/proc").map(Number).filter(Boolean)).flatMap(fromProc),
	machine: () => `${hostname()} ${readlinkSync("/proc/self/ns/pid")}`
}, ps = {
	list(only) {
		let columns = [
			"pid",
			"ppid",
			"pgid",
			"stat",
			"lstart",
			"command"
		].flatMap((name) => ["-o", `${name}=`]), which = only ? ["-p", `${only}`] : ["axeww"], options = {
			env: {
				LC_ALL: "C",
				TZ: "UTC"
			},
			maxBuffer: 2 ** 28,
			detached: !0
		}, { stdout, error } = spawnSync("/bin/ps", [...which, ...columns], options);
		if (error) throw error;
		return `${stdout}`.split("\n").flatMap((line) => {
			let [pid, parent, group, state, ...start] = line.trim().split(/\s+/, 9);
			return !state || state.startsWith("Z") ? [] : {
				pid: Number(pid),
				parent: Number(parent),
				group: Number(group),
				start: start.join(" "),
				isRunning: /^[RDU]/.test(state),
				command: () => line.replace(/^\s*(\S+\s+){9}/, "").replace(/ \w+=.*/s, ""),
				has: (variable) => line.includes(` ${variable}=`)
			};
		});
	},
	machine() {
		try {
			let device = execFileSync("/usr/sbin/ioreg", [
				"-rd1",
				"-c",
				"IOPlatformExpertDevice"
			], { encoding: "utf8" });
			return /"IOPlatformUUID" = "(.+)"/.exec(device)?.[1] ?? hostname();
		} catch {
			return hostname();
		}
	}
};
function table() {
	if (process.platform === "win32") throw new UsageError("Fixtures cannot run on Windows itself. Use WSL.");
	return process.platform === "linux" ? proc : ps;
}
function allRunning() {
	return table().list();
}
function identify(pid) {
	let [found] = table().list(pid);
	return found && {
		pid,
		start: found.start
	};
}
function isAlive({ pid, start }) {
	return pid === process.pid ? start === self().start : identify(pid)?.start === start;
}
let known;
function self() {
	return known ??= {
		pid: process.pid,
		start: identify(process.pid)?.start ?? "",
		machine: table().machine()
	};
}
export { self as i, identify as n, isAlive as r, allRunning as t };
