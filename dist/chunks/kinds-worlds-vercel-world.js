import { a as isLoopback, i as headerPreload, n as NO_TOOLBAR, r as credential, t as BYPASS_HEADER } from "./host-process-protection.js";
import { _ as object, g as number, m as looseObject, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { a as attempt, n as Halt, s as messageOf } from "./model-errors.js";
import { i as within, t as sleep } from "./host-process-wait.js";
import { t as formatDuration } from "./model-time.js";
import { C as hasStatus, S as Refusal, _ as listDeployments, c as stampOf, d as deleteAlias, f as deleteDeployment, g as listAliases, h as getDeployment, i as checkOutput, l as withMarker, m as getBuildLog, p as getAlias, r as MARKER_HEADER, s as replaceFile, t as refuseReserved, u as assignAlias, v as mintOidcToken, w as formatDate, y as pullPreview } from "./kinds-worlds-vercel-request.js";
import { createHash, randomUUID } from "node:crypto";
import { n as awaitAnswer, t as LoginWall } from "./host-process-probe.js";
import { i as few } from "./model-words.js";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { t as parseJson } from "./host-input-json.js";
import { a as readText, t as MiB } from "./host-input-text.js";
import { i as validate } from "./host-input-document.js";
import { a as readManifest } from "./host-packages-packages.js";
// src/kinds/worlds/vercel/account.ts
const advices = {
	VERCEL_TOKEN: "Create one at https://vercel.com/account/tokens.",
	VERCEL_ORG_ID: "Set it to the Team ID in the team's settings.",
	VERCEL_PROJECT_ID: "Set it to the Project ID in the project's settings."
};
function missingAccount(host) {
	let lacks = Object.entries(advices).flatMap(([name, advice]) => {
		try {
			return credential(host, name) ? [] : [`${name} is not set. ${advice}`];
		} catch (error) {
			return [messageOf(error)];
		}
	}), api = apiOf(host);
	return URL.canParse(api) && (new URL(api).protocol === "https:" || isPlainLoopback(api)) || lacks.push("WORLDGATE_VERCEL_API must be an https address, or an http one on loopback. Correct it, or unset it."), lacks;
}
function readAccount(host) {
	let lacks = missingAccount(host);
	if (lacks.length > 0) throw new Halt("unavailable", lacks.join(" "));
	let read = (name) => credential(host, name) ?? "";
	return {
		api: apiOf(host),
		token: read("VERCEL_TOKEN"),
		orgId: read("VERCEL_ORG_ID"),
		projectId: read("VERCEL_PROJECT_ID")
	};
}
function urlOf(account, host) {
	return isPlainLoopback(account.api) && isPlainLoopback(`http://${host}`) ? `http://${host}` : `https://${host}`;
}
function apiOf(host) {
	return (host.WORLDGATE_VERCEL_API?.trim() || "https://api.vercel.com").replace(/\/+$/, "");
}
function isPlainLoopback(address) {
	return URL.canParse(address) && new URL(address).protocol === "http:" && isLoopback(new URL(address));
}
// src/kinds/worlds/vercel/tags.ts
const HOUR = 36e5, SHORTEST_LIFE = 6 * HOUR;
function tagsFor({ run, leg }, keep) {
	return {
		worldgate: "1",
		worldgateRepository: run.repository,
		worldgateRun: `${run.id}.${run.attempt}`,
		worldgateLeg: leg.id,
		worldgateExpires: new Date(Date.now() + Math.max(keep, SHORTEST_LIFE)).toISOString(),
		worldgateKey: randomUUID()
	};
}
async function findByKey(caller, key, madeAt) {
	let found = [];
	for await (let each of listDeployments(caller, {
		"meta-worldgateKey": key,
		since: String(madeAt - HOUR)
	})) each.meta?.worldgateKey === key && found.push(each);
	return found;
}
function deploymentHasExpired({ meta }, repository) {
	return meta?.worldgate === "1" && String(meta.worldgateRepository).toLowerCase() === repository.toLowerCase() && Date.parse(String(meta.worldgateExpires)) < Date.now();
}
function aliasName({ run, leg }) {
	let expires = Math.ceil((Date.now() + SHORTEST_LIFE) / 1e3), unique = digest(JSON.stringify([
		run.id,
		run.attempt,
		leg.id
	]), 16);
	return `${aliasPrefix(run.repository)}${expires}-${unique}.vercel.app`;
}
function aliasHasExpired(name, repository) {
	let expires = RegExp(`^${aliasPrefix(repository)}(\\d+)-[0-9a-f]{16}\\.vercel\\.app$`).exec(name)?.[1];
	return Number(expires) * 1e3 < Date.now();
}
function aliasPrefix(repository) {
	return `worldgate-${digest(repository.toLowerCase(), 8)}-`;
}
function digest(text, length) {
	return createHash("sha256").update(text).digest("hex").slice(0, length);
}
// src/kinds/worlds/vercel/cleanup.ts
const RELEASE_TIME = 12e4, SWEEP_TIME = 18e5, entry = object({
	orgId: string(),
	projectId: string(),
	alias: string().optional(),
	id: string().optional(),
	tagged: object({
		key: string(),
		madeAt: number()
	}).optional()
});
function resourceOf({ orgId, projectId }, label, names) {
	return {
		kind: names.alias ? "vercel.alias" : "vercel.deployment",
		label,
		data: {
			orgId,
			projectId,
			...names
		}
	};
}
function isPreview({ target, customEnvironment }) {
	return (target ?? "preview") === "preview" && !customEnvironment;
}
async function release(resource, host) {
	let { orgId, projectId, alias, id, tagged } = entry.parse(resource.data), account = readAccount({
		...host,
		VERCEL_ORG_ID: orgId,
		VERCEL_PROJECT_ID: projectId
	});
	await within({
		timeout: RELEASE_TIME,
		expired: () => new Halt("broken", `Vercel took over ${formatDuration(RELEASE_TIME)} to remove it.`)
	}, async (signal) => {
		let caller = {
			account,
			signal,
			patience: RELEASE_TIME / 2
		};
		if (alias) return deleteAlias(caller, alias);
		let found = tagged ? await findByKey(caller, tagged.key, tagged.madeAt) : [], unlisted = id && !found.some((each) => each.id === id) && await getDeployment(caller, id);
		unlisted && found.push(unlisted);
		for (let each of removable(caller, found)) await deleteDeployment(caller, each.id);
	});
}
async function sweep(host, request) {
	let account = readAccount(host), removed = [], failures = [];
	if (await within({
		timeout: SWEEP_TIME,
		expired: () => new Halt("broken", `The sweep took over ${formatDuration(SWEEP_TIME)}. Run it again.`)
	}, async (signal) => {
		let caller = {
			account,
			signal,
			patience: 6e5
		};
		for (let { label, remove } of await expiredIn(caller, request.repository)) try {
			request.dryRun || await remove(), removed.push(label);
		} catch (error) {
			if (failures.push(messageOf(error)), signal.aborted || error instanceof Halt && error.outcome === "unavailable") break;
		}
	}), failures.length === 0) return removed;
	throw new Halt("broken", [...failures, ...removed.map((label) => `Removed ${label}.`)].join("\n"));
}
async function expiredIn(caller, repository) {
	let aliases = [];
	for await (let { alias, projectId } of listAliases(caller)) projectId === caller.account.projectId && aliasHasExpired(alias, repository) && aliases.push(alias);
	let deployments = [];
	for await (let each of listDeployments(caller, { "meta-worldgate": "1" })) deploymentHasExpired(each, repository) && deployments.push(each);
	return [...aliases.map((name) => ({
		label: `Vercel alias ${name}`,
		remove: () => deleteAlias(caller, name)
	})), ...removable(caller, deployments).map(({ id, meta }) => ({
		label: `Vercel deployment ${id} of ${meta?.worldgateLeg}`,
		remove: () => deleteDeployment(caller, id)
	}))];
}
function removable(caller, candidates) {
	return candidates.filter((each) => isPreview(each) && each.projectId === caller.account.projectId);
}
function trackAlias(ctx, caller) {
	let name = aliasName(ctx);
	return ctx.track(resourceOf(caller.account, `Vercel alias ${name}`, { alias: name })), {
		name,
		async point(to, remote, timeout) {
			let url = urlOf(caller.account, (await assign(caller, to.id, name)).alias), marker = {
				header: MARKER_HEADER,
				value: to.tags.worldgateKey,
				times: 5
			};
			return await awaitAnswer({
				...remote,
				url
			}, {
				timeout,
				signal: ctx.signal,
				marker
			}), ctx.log(`${url} serves ${to.id}.`), url;
		}
	};
}
async function assign(caller, id, name) {
	try {
		return await assignAlias(caller, id, name);
	} catch (error) {
		let existing = hasStatus(error, 409) ? await getAlias(caller, name) : void 0;
		if (existing?.deploymentId === id) return existing;
		throw error;
	}
}
// src/kinds/worlds/vercel/data.ts
const databaseScheme = /^(jdbc:)?(postgres(ql)?|mysql|mariadb|mongodb|rediss?|libsql|sqlserver|prisma)(\+\w+)?:\/\//i, databaseName = /(^|_)(DATABASE|DB|POSTGRES(QL)?|PG|MYSQL|MONGO(DB)?|REDIS|KV|SUPABASE|TURSO|CONVEX)_(\w+_)?(UR[LI]|HOST|CONNECTION_STRING)(_|$)|^(PGHOST(_\w+)?|DIRECT_URL)$/i, derivedName = /^PG(HOST|PORT|USER|PASSWORD|DATABASE)$/;
function namesDatabase(name, value) {
	return databaseName.test(name) || databaseScheme.test(value);
}
function projectDatabases({ readable, sensitive }) {
	let all = [...Object.entries(readable), ...sensitive.map((name) => [name, ""])];
	return Object.fromEntries(all.filter(([name, value]) => namesDatabase(name, value)));
}
function reachOf(project, { exported, deployed }) {
	let place = (url) => url.replace(/\?.*/s, ""), places = Object.values(project).filter((value) => value.includes("://")).map(place), passedOn = Object.entries(deployed).filter(([, value]) => places.includes(place(value))).map(([name]) => name);
	return {
		ownsDatabase: passedOn.length === 0 && Object.entries(exported).some(([name, value]) => value !== "" && deployed[name] === value && namesDatabase(name, value) && !passedOn.includes(name)),
		shared: [...Object.keys(project).filter((name) => !(name in deployed)), ...passedOn].sort()
	};
}
function dataNotes(project, variables, steps) {
	let { ownsDatabase, shared } = reachOf(project, variables);
	if (shared.length === 0 && (ownsDatabase || steps.length === 0)) return [];
	let names = `The deployment reaches data that it shares with others through ${few(shared, 12)}.`, orDeclare = "or set \"writes\": true on the world if that data is disposable.";
	if (ownsDatabase) return [`${names} So worldgate sends the app no writes of its own. Export those from the world's "setup" too, set them in "env", ${orDeclare}`];
	let skipped = steps.length > 0 ? `does not run ${steps.map((step) => `"${step}"`).join(" or ")}, and ` : "";
	return [`${shared.length > 0 ? names : "The leg has no database of its own."} So worldgate ${skipped}sends no writes of its own, though your build and tests still can. Export a database from the world's "setup", ${orDeclare}`];
}
const otherConfigs = [
	"toml",
	"ts",
	"mts",
	"js",
	"mjs",
	"cjs"
].map((ending) => `vercel.${ending}`);
function link(dir, { orgId, projectId }, tags) {
	if (mkdirSync(join(dir, ".vercel"), { recursive: !0 }), replaceFile(join(dir, ".vercel", "project.json"), JSON.stringify({
		projectId,
		orgId
	})), otherConfigs.some((name) => existsSync(join(dir, name)))) return;
	let file = join(dir, "vercel.json"), text = existsSync(file) ? readText(file, "vercel.json", MiB) : "{}", config = looseObject({ meta: looseObject({}).optional() }).safeParse(parseJson(text, "vercel.json", { allowRepeats: !0 }).value).data;
	config && replaceFile(file, JSON.stringify({
		...config,
		meta: {
			...config.meta,
			...tags
		}
	}, null, 2));
}
function watch(ctx, caller, alias, ours, tags) {
	let label = `Vercel deployment made by the evals of ${ctx.leg.id}`, tagged = {
		key: tags.worldgateKey,
		madeAt: Date.now()
	};
	ctx.track(resourceOf(caller.account, label, { tagged }));
	let theirs = new Set();
	async function look() {
		let id = (await getAlias(caller, alias))?.deploymentId;
		if (!id || theirs.has(id) || ours.some((each) => each.id === id)) return;
		let deployment = await getDeployment(caller, id);
		ours.some((each) => (deployment?.createdAt ?? 0) >= each.createdAt) && (deployment?.meta?.worldgateKey ?? tagged.key) === tagged.key && (theirs.add(id), ctx.track(resourceOf(caller.account, label, { id })));
	}
	let looking = Promise.resolve(), timer = setInterval(() => {
		looking = looking.then(look).catch((error) => ctx.log(messageOf(error)));
	}, 1e4);
	return ctx.defer(() => (clearInterval(timer), looking)), {
		tags,
		async collect() {
			return clearInterval(timer), await looking, await look(), theirs.size;
		}
	};
}
// src/kinds/worlds/vercel/production.ts
async function requireProduction(caller) {
	for await (let { target, readyState } of listDeployments(caller, {
		target: "production",
		state: "READY",
		limit: "1"
	})) if (target === "production" && readyState === "READY") return;
	throw new Halt("unavailable", "The Vercel project has no production deployment, so Vercel would put this one in production. Nothing was deployed. Deploy anything to production once, as with \"vercel deploy --prod\", and run again.");
}
async function withdraw(caller, id) {
	let fate = await deleteDeployment({
		...caller,
		signal: void 0
	}, id).then(() => "It has been deleted. Check that the project has a production deployment of its own.", (error) => `Delete it now, as worldgate could not.
${messageOf(error)}`);
	return new Halt("broken", `Vercel did not make ${id} a preview, so it may be live. ${fate}`);
}
const endings = {
	ERROR: "failed",
	CANCELED: "was canceled",
	BLOCKED: "was blocked",
	DELETED: "was deleted"
};
function deployPreview(ctx, outer, order) {
	let progress = "The upload to Vercel had not finished";
	return within({
		timeout: order.timeout,
		signal: ctx.signal,
		expired: () => new Halt("broken", `${progress} after ${formatDuration(order.timeout)}. If it needs longer, raise the world's "timeout".`)
	}, async (signal) => {
		let caller = {
			...outer,
			signal
		}, made = await create$1(ctx, caller, order), { id } = made.deployment, now = made.deployment;
		for (let polls = 0, misses = 0;; polls++) {
			if (!isPreview(now)) throw await withdraw(caller, id);
			if (now.readyState in endings) throw await failureOf(caller, now);
			if (now.readyState === "READY" && now.url) return {
				...made,
				id,
				url: urlOf(caller.account, now.url),
				createdAt: now.createdAt ?? Date.now()
			};
			progress = `Vercel deployment ${id} was still ${now.readyState}`, await sleep(Math.min(250 * 1.5 ** polls, 2e3), signal);
			let latest = await getDeployment(caller, id);
			misses = latest ? 0 : misses + 1, now = {
				...now,
				...latest,
				...misses >= 3 && { readyState: "DELETED" }
			};
		}
	});
}
async function create$1(ctx, caller, { output, config, env, newTags }) {
	let { upload } = await import("./kinds-worlds-vercel-upload.js");
	await requireProduction(caller);
	let tags = newTags(), tagged = {
		key: tags.worldgateKey,
		madeAt: Date.now()
	}, label = `Vercel deployment of ${ctx.leg.id}`, lease = ctx.track(resourceOf(caller.account, label, { tagged })), find = async () => (await findByKey(caller, tagged.key, tagged.madeAt))[0], scratch = mkdtempSync(join(ctx.scratch, "upload-")), start = () => upload(caller, {
		output,
		config,
		env,
		tags,
		scratch,
		find
	}), deployment = await (ctx.leg.stage === "redeploy" ? withMarker(output, tagged.key, start) : start());
	return lease.update(resourceOf(caller.account, label, {
		tagged,
		id: deployment.id
	}).data), ctx.log(`Created Vercel deployment ${deployment.id}.`), {
		deployment,
		tags,
		lease
	};
}
async function failureOf(caller, deployment) {
	let { id, readyState, errorCode, errorMessage } = deployment, cause = [errorCode, errorMessage].filter(Boolean).join(": ").replace(/\.$/, ""), log = await getBuildLog({
		...caller,
		patience: 0
	}, id).catch((error) => [messageOf(error)]), reason = `Vercel deployment ${id} ${endings[readyState]} (${readyState})${cause && `: ${cause}`}.`;
	return new Halt("broken", [reason, ...log.slice(-60)].join("\n"));
}
// src/kinds/worlds/vercel/environment.ts
const withheld = new Set(["VERCEL_TEAM_ID", "VERCEL_TOKEN"]), publicName = /^(VERCEL_(ENV|TARGET_ENV|PROJECT_ID|GIT_.*|(.*_)?URL)|TURBO_(CACHE|RUN_SUMMARY)|NODE_ENV|NEXT_PUBLIC_.*)$/, systemName = /^VERCEL_/;
async function pullEnvironment(ctx, caller, bypassEnv) {
	let pulled = await pullPreview(caller);
	if (!pulled) throw new Halt("unavailable", "Vercel has no project VERCEL_PROJECT_ID in the team VERCEL_ORG_ID. Check both against its settings.");
	let readable = {}, sensitive = [];
	for (let [name, value] of Object.entries(pulled)) withheld.has(name) || (!value || value === "[SENSITIVE]" ? systemName.test(name) || sensitive.push(name) : (value.length >= 8 && !publicName.test(name) && ctx.secret(value), readable[name] = value));
	let bypass = credential(ctx.host, bypassEnv) ?? credential(readable, bypassEnv), oidcToken = readable.VERCEL_OIDC_TOKEN ?? await mintOidcToken(caller).catch(unlessRefused);
	for (let secret of [bypass, oidcToken]) secret && ctx.secret(secret);
	let isOverridden = (name, value) => name in ctx.env && (!namesDatabase(name, value) || ctx.fixture.requires.includes(name)), isDerived = (name) => derivedName.test(name) && /^postgres/.test(readable.DATABASE_URL ?? ""), own = Object.entries(readable).filter(([name, value]) => !isOverridden(name, value) && !isDerived(name));
	return {
		readable,
		sensitive,
		variables: {
			...Object.fromEntries(own),
			...oidcToken && { VERCEL_OIDC_TOKEN: oidcToken }
		},
		oidcToken,
		headers: {
			...NO_TOOLBAR,
			...bypass ? { [BYPASS_HEADER]: bypass } : oidcToken && { "x-vercel-trusted-oidc-idp-token": oidcToken }
		},
		advice: bypass ? `Check that ${bypassEnv} holds this project's Protection Bypass for Automation secret.` : `Set ${bypassEnv} to the project's Protection Bypass for Automation secret${oidcToken ? ": its OIDC token did not get through" : ""}.`
	};
}
function sensitiveNotes({ sensitive }, given) {
	let lacking = sensitive.filter((name) => !(name in given)).sort();
	return lacking.length === 0 ? [] : [`These Preview variables are sensitive or empty, and could not be pulled: ${few(lacking, 20)}. The deployment has them, but the build and "env" do not. Where they need one, set it where worldgate runs.`];
}
function unlessRefused(error) {
	if (!(error instanceof Refusal && error.facts.wait === void 0)) throw error;
}
// src/kinds/worlds/vercel/project-files.ts
const strings = record(string(), string()).optional(), vercelJson = looseObject({
	env: strings,
	meta: strings,
	bulkRedirectsPath: string().optional()
}), projectJson = looseObject({ settings: looseObject({}).optional() }), configFiles = ["vercel.json", ".vercel/vercel.json"];
function readVercelJson(dir) {
	let file = configFiles.find((name) => existsSync(join(dir, name)));
	if (!file) return {};
	try {
		return validate(parseJson(readText(join(dir, file), file, MiB), file, { allowRepeats: !0 }), vercelJson);
	} catch (error) {
		throw new Halt("broken", messageOf(error));
	}
}
async function withSettings(dir, account, build) {
	let file = join(dir, ".vercel", "project.json"), original = existsSync(file) ? readFileSync(file) : void 0, link = original && attempt(() => projectJson.parse(JSON.parse(String(original)))), { dependencies, devDependencies } = readManifest(dir) ?? {}, settings = {
		framework: dependencies?.next ?? devDependencies?.next ? "nextjs" : null,
		...link?.settings,
		installCommand: "",
		rootDirectory: null
	};
	mkdirSync(join(dir, ".vercel"), { recursive: !0 }), replaceFile(file, JSON.stringify({
		projectId: account.projectId,
		orgId: account.orgId,
		...link,
		settings
	}));
	try {
		await build();
	} finally {
		original ? (mkdirSync(join(dir, ".vercel"), { recursive: !0 }), replaceFile(file, original)) : rmSync(file, { force: !0 });
	}
}
async function openInstance(ctx, options) {
	let { timeout, keepFailed, writes, bypassEnv = "VERCEL_AUTOMATION_BYPASS_SECRET" } = options, account = readAccount(ctx.host);
	if (ctx.secret(account.token), "VERCEL_TEAM_ID" in ctx.env) throw new Halt("broken", "A build must not see VERCEL_TEAM_ID, which its functions will lack. Take it out of \"env\".");
	let caller = {
		account,
		signal: ctx.signal,
		patience: Math.min(3e5, timeout),
		log: (line) => ctx.log(line)
	}, environment = await ctx.idle(async () => {
		let pulled = await pullEnvironment(ctx, caller, bypassEnv);
		return await requireProduction(caller), pulled;
	}), { variables, headers, advice } = environment, databases = projectDatabases(environment), references = {
		...variables,
		VERCEL: "1",
		VERCEL_ENV: "preview",
		VERCEL_TARGET_ENV: "preview",
		VERCEL_PROJECT_ID: account.projectId
	}, stampBefore = ctx.fixture.eve || ctx.fixture.app.build ? stampOf(ctx.dir) : void 0, newTags = () => tagsFor(ctx, keepFailed || 0), answer = (remote) => awaitAnswer(remote, {
		timeout: ctx.fixture.app.timeout,
		signal: ctx.signal
	}), previews = [], alias, pointings = 0, delegation, previewOf = ({ id }) => {
		let found = previews.find((each) => each.id === id);
		if (!found) throw new Halt("broken", "This run made no such Vercel deployment.");
		return found;
	};
	return {
		headers,
		references,
		roleEnv: {
			build: {
				...references,
				VERCEL_FIRST_DEPLOYMENT: "1"
			},
			migrate: function(environment, disposable, required) {
				let blank = ["DATABASE_URL", ...Object.keys(projectDatabases(environment))].filter((name) => !required.includes(name) && !derivedName.test(name)).map((name) => [name, ""]);
				return {
					...Object.fromEntries(blank),
					...disposable && environment.variables
				};
			}(environment, writes, ctx.fixture.requires),
			suite: ctx.fixture.eve && evalVariables(ctx, environment)
		},
		writable: (leg, through) => writes || function(project, variables, through) {
			let { ownsDatabase, shared } = reachOf(project, variables);
			return ownsDatabase && (through === "commands" || shared.length === 0);
		}(databases, leg, through),
		review(leg) {
			refuseReserved(leg.deployed);
			let steps = ["migrate", "seed"].filter((step) => ctx.fixture.app[step]);
			return [...writes ? [] : dataNotes(databases, leg, steps), ...sensitiveNotes(environment, {
				...ctx.env,
				...leg.deployed
			})];
		},
		building: ({ dir, fixture }, build) => fixture.app.build ? withSettings(dir, account, build) : build(),
		deploy: (build, env) => ctx.idle(async () => {
			let output = checkOutput(build, stampBefore), config = readVercelJson(build.dir), preview = await deployPreview(ctx, caller, {
				output,
				config,
				env,
				timeout,
				newTags
			}), remote = {
				url: preview.url,
				health: build.commands.health,
				headers,
				advice
			};
			return previews.push({
				...preview,
				remote
			}), await answer(remote).catch((error) => {
				throw error instanceof LoginWall && previews.pop(), error;
			}), {
				build,
				id: preview.id,
				url: preview.url
			};
		}),
		alias: (to) => ctx.idle(async () => {
			let preview = previewOf(to);
			alias ??= trackAlias(ctx, caller);
			let url = await alias.point(preview, preview.remote, timeout);
			return pointings++, url;
		}),
		async delegate(dir, url) {
			if (!alias) throw new Halt("broken", "The app has no alias for its evals to repoint.");
			return delegation ??= watch(ctx, caller, alias.name, previews, newTags()), link(dir, account, delegation.tags), {
				...variables,
				EVE_E2E_REDEPLOY_ALIAS: new URL(url).host,
				VERCEL_TOKEN: account.token,
				VERCEL_ORG_ID: account.orgId,
				VERCEL_PROJECT_ID: account.projectId
			};
		},
		prove: (deployment) => ctx.idle(async () => {
			let { id, url, remote } = previewOf(deployment), state = (await getDeployment(caller, id))?.readyState ?? "DELETED";
			if (state !== "READY") throw new Halt("broken", `Vercel deployment ${id} was ${state} after the suites.`);
			if (await delegation?.collect() === 0 && pointings < 2) throw new Halt("empty", "The evals tagged redeploy never moved the alias to a new deployment, so they showed nothing about a redeploy.");
			return `Vercel deployment ${id} is READY, and ${url} ${await answer(remote)}`;
		}),
		async finish(green) {
			if (await delegation?.collect().catch((error) => ctx.log(messageOf(error))), ctx.keep || !green && keepFailed && !ctx.signal.aborted) for (let each of previews) keep(ctx, each);
		}
	};
}
function keep(ctx, { id, url, tags, lease }) {
	lease.forget();
	let text = `Vercel deployment ${id} is kept until ${formatDate(Date.parse(tags.worldgateExpires))}, when worldgate sweep may remove it.`;
	ctx.note({
		text,
		url
	});
}
function evalVariables(ctx, { oidcToken }) {
	let chosen = "EVE_EVAL_AUTH_TOKEN" in ctx.env || "EVE_EVAL_OIDC_TOKEN" in ctx.env;
	return {
		...headerPreload(ctx),
		...oidcToken && { VERCEL_OIDC_TOKEN: oidcToken },
		...!chosen && { EVE_EVAL_AUTH_TOKEN: oidcToken ?? "none" }
	};
}
// src/kinds/worlds/vercel/world.ts
function create(options) {
	return {
		target: "vercel",
		lacks: async (host) => missingAccount(host),
		setup: (ctx) => openInstance(ctx, options),
		sweep
	};
}
export { create, release };
