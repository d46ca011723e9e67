import { n as Halt } from "./model-errors.js";
import { t as Semaphore } from "./host-process-semaphore.js";
import { i as git, o as gitRefusal, r as commitOf, s as parentsOf, t as askGit } from "./host-git-git.js";
// src/host/git/history.ts
async function credentials(dir, host) {
	let { GITHUB_TOKEN: token, GITHUB_SERVER_URL: server } = host;
	if (!token || !server) return {};
	let key = `http.${server}/.extraheader`;
	if (await askGit([
		"config",
		"--get",
		key
	], { cwd: dir })) return {};
	let slot = Number(host.GIT_CONFIG_COUNT ?? 0);
	return {
		GIT_CONFIG_COUNT: String(slot + 1),
		[`GIT_CONFIG_KEY_${slot}`]: key,
		[`GIT_CONFIG_VALUE_${slot}`]: `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`
	};
}
const fetching = new Semaphore(1);
async function fetch(dir, host, depth, refs) {
	let release = await fetching.acquire();
	try {
		let args = [
			"fetch",
			"--quiet",
			"--no-tags",
			"--no-recurse-submodules",
			...depth,
			"--end-of-options",
			"origin"
		];
		return await askGit([...args, ...refs], {
			cwd: dir,
			env: await credentials(dir, host)
		}) === void 0 ? void 0 : await commitOf("FETCH_HEAD", dir);
	} finally {
		release();
	}
}
async function isShallow(dir) {
	return (await git(["rev-parse", "--is-shallow-repository"], { cwd: dir })).trim() === "true";
}
async function findCommit(ref, dir, host) {
	let here = await commitOf(ref, dir) ?? await commitOf(`origin/${ref}`, dir);
	if (here || /[:*]|^[+-]/.test(ref)) return here;
	let shallow = await isShallow(dir);
	if (!/[~^]/.test(ref)) return fetch(dir, host, shallow ? ["--depth=1"] : [], [ref.replace(/^origin\//, "")]);
	let [, name = "HEAD", steps = ""] = /^([^~^]+)?(.*)$/s.exec(ref) ?? [], tip = await findCommit(name, dir, host);
	return tip && shallow && await fetch(dir, host, ["--deepen=200"], [tip]), tip && commitOf(tip + steps, dir);
}
async function mergeBase(a, b, dir, host) {
	for (let depth of [
		"--deepen=50",
		"--deepen=1000",
		"--unshallow",
		void 0
	]) {
		let base = await askGit([
			"merge-base",
			a,
			b
		], { cwd: dir });
		if (base || !depth || !await isShallow(dir)) return base;
		if (!await fetch(dir, host, [depth], [a, b]) && !await fetch(dir, host, [depth], [a])) break;
	}
}
async function ancestorsOf(commit, dir, host) {
	return await isShallow(dir) && await fetch(dir, host, ["--deepen=50"], [commit]), (await askGit([
		"rev-list",
		"--max-count=1000",
		commit
	], { cwd: dir }))?.split("\n").slice(1) ?? [];
}
async function resolveVersionRef(ref, { checkout, host, plan }) {
	if (!plan.commit) throw new Halt("broken", await gitRefusal(checkout) ?? `the ref "${ref}" needs a git repository with a commit`);
	let name = ref === "base" ? plan.base ?? (await parentsOf(plan.commit, checkout))[0] : ref, commit = name && await findCommit(name, checkout, host);
	if (commit || !name) return commit;
	throw new Halt("broken", `the ref "${name}" is not in this clone, nor at origin. Name a branch, a tag or a full commit id`);
}
export { resolveVersionRef as i, findCommit as n, mergeBase as r, ancestorsOf as t };
