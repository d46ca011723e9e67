import { n as Halt, s as messageOf, t as Excuse } from "./model-errors.js";
import { t as formatDuration } from "./model-time.js";
import { i as within, t as sleep } from "./host-process-wait.js";
import { t as rateLimitWait } from "./host-github-rate-limit.js";
import { t as headCommit } from "./host-github-event.js";
import { n as awaitAnswer } from "./host-process-probe.js";
import { a as isLoopback, i as headerPreload, n as NO_TOOLBAR, r as credential } from "./host-process-protection.js";
import { r as productionOf, t as address } from "./kinds-worlds-url-options.js";
// src/host/github/deployments.ts
const dead = new Set([
	"failure",
	"error",
	"inactive"
]), tokenOf = (host) => host.GITHUB_TOKEN?.trim() || host.GH_TOKEN?.trim();
function wasSkipped({ state, url, description }) {
	return state === "inactive" && !!url && /not affected/i.test(description ?? "");
}
async function awaitDeployment(host, wanted, accept) {
	let { getOctokit } = await import("./actions-github-lib-github2.js"), octokit = getOctokit(tokenOf(host) ?? "", { baseUrl: host.GITHUB_API_URL || "https://api.github.com" }), { timeout, environment } = wanted, what = `deployment of ${wanted.commit.slice(0, 7)} in the environment "${environment}"`, deadline = Date.now() + timeout, last = "GitHub did not answer";
	return within({
		timeout,
		signal: wanted.signal,
		expired: () => new Halt("broken", `No ${what} was ready within ${formatDuration(timeout)}: ${last}.`)
	}, async (signal) => {
		for (let polls = 0, failures = 0;; polls++) {
			let pause = Math.min(500 * 1.5 ** polls, 15e3);
			try {
				let { matches, others } = await look(octokit, host.GITHUB_REPOSITORY ?? "", {
					...wanted,
					signal
				});
				matches[0] && accept?.(matches[0]);
				let chosen = choose(matches, what);
				if (chosen) return chosen;
				let elsewhere = others.length > 0 ? `the commit has deployments only in ${quoted(others)}` : "none appeared";
				last = matches.map(describe).join("; ") || elsewhere, failures = 0;
			} catch (error) {
				if (signal.throwIfAborted(), error instanceof Halt) throw error;
				if (pause = Math.max(pause, holdOff(error)), last = messageOf(error), ++failures >= 5 || Date.now() + pause > deadline) throw new Halt("unavailable", `GitHub would not list the commit's deployments: ${last}`);
			}
			await sleep(pause, signal);
		}
	});
}
async function look(octokit, repository, wanted) {
	let [owner = "", repo = ""] = repository.split("/"), { repos } = octokit.rest, shared = {
		owner,
		repo,
		request: { signal: wanted.signal }
	}, all = (await octokit.paginate(repos.listDeployments, {
		...shared,
		sha: wanted.commit,
		per_page: 100
	})).filter((each) => each.sha === wanted.commit), others = all.map((each) => each.environment), within = (name) => {
		let exact = all.filter((each) => plain(each.environment) === plain(name));
		return exact.length > 0 ? exact : all.filter((each) => isOwn(each.environment, name, wanted));
	}, first = within(wanted.environment), named = first.length === 0 && wanted.otherwise ? within(wanted.otherwise) : first, prefixes = [wanted.environment, wanted.otherwise ?? []].flat().map((name) => `${plain(name)} - `), strangers = others.filter((each) => prefixes.some((prefix) => plain(each).startsWith(prefix)));
	if (named.length === 0 && strangers.length > 0) {
		let { data: recent } = await repos.listDeployments({
			...shared,
			per_page: 100
		}), known = recent.map((each) => each.environment);
		if (!known.some((each) => isOwn(each, wanted.environment, wanted))) {
			let choices = [...known, ...others].filter((each) => plain(each).startsWith(`${plain(wanted.environment)} - `));
			throw new Halt("broken", `"${wanted.environment}" does not say which project's deployment to test, as Vercel names this repository's after their projects: ${quoted(choices.length > 0 ? choices : strangers)}. Set "deployment" to the full name, such as "${wanted.environment} – my-project".`);
		}
	}
	let matches = [];
	for (let { id, environment } of named) {
		let { data } = await repos.listDeploymentStatuses({
			...shared,
			deployment_id: id,
			per_page: 1
		}), [{ state = "pending", environment_url: url = void 0, description = void 0 } = {}] = data;
		matches.push({
			id,
			environment,
			state,
			url,
			description,
			isOtherwise: first.length === 0
		});
	}
	return {
		matches,
		others
	};
}
function isOwn(environment, name, { names = [] }) {
	return names.some((project) => plain(environment) === plain(`${name} - ${project}`));
}
function choose(matches, what) {
	let environments = matches.map((each) => each.environment);
	if (new Set(environments.map(plain)).size > 1) throw new Halt("broken", `There is more than one ${what}. Set "deployment" to one of ${quoted(environments)}.`);
	let alive = matches.filter((each) => !dead.has(each.state)), skipped = matches.every(wasSkipped) && matches[0];
	if (skipped) return skipped;
	let list = (alive.length > 0 ? alive : matches).map(describe).join("; ");
	if (matches.length > 0 && alive.length === 0) throw new Halt("broken", `The ${what} cannot be tested: ${list}.`);
	if (!alive.some((each) => each.state !== "success")) {
		if (new Set(alive.map((each) => each.url)).size > 1) throw new Halt("broken", `There is more than one ${what}: ${list}. Mark all but one inactive, or push a commit.`);
		if (alive[0] && !alive[0].url) throw new Halt("broken", `The ${what} has no environment_url. Have its status set one.`);
		return alive[0];
	}
}
function holdOff(error) {
	let { status = 500 } = error, wait = rateLimitWait(error);
	if (wait !== void 0 || status >= 500) return wait ?? 0;
	throw new Halt("unavailable", `GitHub refused to list deployments (${status}). Check GITHUB_TOKEN and GITHUB_REPOSITORY, and give the job the permission "deployments: read".
${messageOf(error)}`);
}
function plain(environment) {
	return environment.trim().toLowerCase().replace(/[–—]/g, "-");
}
function describe({ id, state, url, description }) {
	return `${id} is ${state}${url ? ` at ${url}` : ""}${description ? ` (${description})` : ""}`;
}
function quoted(names) {
	return [...new Set(names)].map((name) => `"${name}"`).join(", ");
}
// src/kinds/worlds/url/world.ts
function create(options) {
	let { deployment, bypassEnv } = options;
	return {
		target: "none",
		async lacks(host) {
			var _0;
			let lacks = deployment ? (_0 = [], tokenOf(host) || _0.push("GITHUB_TOKEN is not set. Set it to a token that can read deployments."), /^[^/\s]+\/[^/\s]+$/.test(host.GITHUB_REPOSITORY ?? "") || _0.push("GITHUB_REPOSITORY is not set. Set it to owner/name."), _0) : [];
			return bypassEnv && !host[bypassEnv]?.trim() && lacks.push(`${bypassEnv} is not set. Set it to the protection bypass secret, or remove "bypassEnv".`), lacks;
		},
		setup: (ctx) => ctx.idle(() => openInstance(ctx, options))
	};
}
async function openInstance(ctx, options) {
	let { bypassEnv } = options, bypass = bypassEnv && credential(ctx.host, bypassEnv);
	bypass && ctx.secret(bypass);
	let { url, origin, isProduction } = await locate(ctx, options);
	if (bypass && url.startsWith("http:") && !isLoopback(new URL(url))) throw new Halt("broken", `${bypassEnv} would go to ${url} unencrypted. Use https, or remove "bypassEnv".`);
	let headers = {
		...(bypass || new URL(url).hostname.endsWith(".vercel.app")) && NO_TOOLBAR,
		...bypass && { "x-vercel-protection-bypass": bypass }
	}, advice = bypass ? `Check that ${bypassEnv} holds its protection bypass secret.` : "Set the world's \"bypassEnv\" to the name of a variable that holds its protection bypass secret.", health, answer = () => ctx.idle(() => awaitAnswer({
		url,
		health,
		headers,
		advice
	}, {
		timeout: ctx.fixture.app.timeout,
		signal: ctx.signal
	}));
	return {
		headers,
		roleEnv: bypass && ctx.fixture.eve ? { suite: headerPreload(ctx) } : void 0,
		writable: () => options.writes && !isProduction,
		async deploy(build) {
			return health = build.commands.health, await answer(), {
				build,
				url
			};
		},
		prove: async () => `${url}${origin} ${await answer()}`
	};
}
async function locate(ctx, { url, deployment, timeout, production }) {
	if (deployment === void 0) return {
		url: url ?? "",
		origin: "",
		isProduction: !1
	};
	let commit = headCommit(ctx.host) ?? ctx.plan.commit;
	if (!commit) throw new Halt("unavailable", "There is no commit whose deployment to test. Run in a git repository.");
	let { fixture, plan } = ctx, names = [fixture.name, fixture.packageName?.replace(/^@.*\//, "") ?? []].flat(), otherwise = plan.flags.defaultBranch ? productionOf(deployment) : void 0, spareProduction = ({ isOtherwise, environment }) => {
		if (!isOtherwise || production) return;
		let why = `this commit went to "${environment}" and has no preview. Set "production": true on the world to test it there`;
		throw plan.flags.release ? new Halt("broken", why) : new Excuse("production", why);
	}, found = await ctx.shared(`deployment of ${ctx.world.name}/${fixture.name}`, (job) => {
		ctx.log(`Waiting for the ${deployment} deployment of ${commit.slice(0, 7)}.`);
		let wanted = {
			commit,
			environment: deployment,
			names,
			otherwise,
			timeout,
			signal: job.signal
		};
		return awaitDeployment(job.host, wanted, spareProduction);
	}), parsed = address.safeParse(found.url);
	if (!parsed.success) throw new Halt("broken", `The environment_url of GitHub deployment ${found.id} ${parsed.error.issues[0]?.message}`);
	let earlier = wasSkipped(found) ? " (an earlier build, as Vercel skipped this one as not affected)" : "", origin = `, GitHub deployment ${found.id} of ${commit.slice(0, 7)} in "${found.environment}"${earlier},`;
	return {
		url: parsed.data,
		origin,
		isProduction: found.isOtherwise
	};
}
export { create };
