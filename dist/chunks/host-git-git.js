import { execFile } from "node:child_process";
// src/host/git/git.ts
function git(args, { cwd, env, noMatch }) {
	let variables = {
		...process.env,
		...env,
		GIT_TERMINAL_PROMPT: "0",
		GIT_OPTIONAL_LOCKS: "0",
		LC_ALL: "C"
	}, all = [
		"-c",
		"diff.autoRefreshIndex=false",
		...args
	];
	return new Promise((resolve, reject) => {
		execFile("git", all, {
			cwd,
			env: variables,
			maxBuffer: 2 ** 29,
			timeout: 3e5
		}, (error, stdout, stderr) => {
			error && (noMatch === void 0 || error.code !== noMatch) ? reject(Error(stderr.trim() || error.message)) : resolve(stdout);
		});
	});
}
function askGit(args, options) {
	return git(args, options).then((output) => output.trim(), () => void 0);
}
async function gitList(args, options) {
	return (await git(args, options)).split("\0").filter(Boolean);
}
const tops = new Map();
async function topOf(dir) {
	return tops.get(dir) || tops.set(dir, await askGit(["rev-parse", "--show-toplevel"], { cwd: dir })), tops.get(dir);
}
function gitRefusal(dir) {
	return git(["rev-parse", "--git-dir"], { cwd: dir }).then(() => void 0, ({ message }) => /not a git repository \(or any/.test(message) ? void 0 : `git cannot read this checkout: ${message}`);
}
function commitOf(ref, dir) {
	return askGit([
		"rev-parse",
		"--verify",
		"--quiet",
		"--end-of-options",
		`${ref}^{commit}`
	], { cwd: dir });
}
async function parentsOf(commit, dir) {
	let [header = ""] = (await git([
		"cat-file",
		"commit",
		commit
	], { cwd: dir })).split("\n\n");
	return header.match(/(?<=^parent )\w+/gm) ?? [];
}
async function branchesOf(dir) {
	let listed = await askGit([
		"for-each-ref",
		"--format=%(refname):%(objectname):%(symref):%(HEAD)",
		"refs/heads",
		"refs/remotes/origin"
	], { cwd: dir }), branches = new Map();
	for (let line of listed?.split("\n") ?? []) {
		let [name = "", commit = "", target, mark] = line.split(":");
		branches.set(name, {
			commit,
			target: target || void 0,
			isCurrent: mark === "*"
		});
	}
	return branches;
}
export { gitList as a, topOf as c, git as i, branchesOf as n, gitRefusal as o, commitOf as r, parentsOf as s, askGit as t };
