import { existsSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { n as findFiles } from "./host-input-glob.js";
import { _ as object, x as string } from "./zod-v4-classic-schemas.js";
import { a as readText, t as MiB } from "./host-input-text.js";
import { a as attempt, i as UsageError, n as Halt } from "./model-errors.js";
import { o as withDetail } from "./model-words.js";
import { t as digestOf } from "./host-store-files.js";
import { n as evidenceOf, t as caseOf } from "./kinds-suites-evidence.js";
import { t as readJunit } from "./kinds-suites-junit-junit.js";
import { t as isScript } from "./kinds-suites-command-options.js";
import { a as readManifest } from "./host-packages-packages.js";
import { t as findCall } from "./kinds-runners-call.js";
import { a as configsMention, o as recorded, t as runners } from "./kinds-runners-kinds.js";
function playwrightVariables(scope, file, hasServer) {
	if (!file) return {};
	let own = resolve(scope.dir, file);
	if (!existsSync(own)) throw new Halt("broken", `"playwright" names ${file}, which does not exist. Correct the path`);
	if (!hasServer) return { WORLDGATE_PLAYWRIGHT_CONFIG: own };
	let extension = /\.m[jt]s$/.test(own) ? "mts" : "ts", path = join(dirname(own), `.worldgate-${digestOf([scope.scratch, own], 8)}.config.${extension}`);
	return scope.track({
		kind: "directory",
		label: `file ${path}`,
		data: { path }
	}), writeFileSync(path, function(file) {
		return `// Written by worldgate for one run of a suite, and removed after it.
import loaded from ${JSON.stringify(`./${file}`)};

const config = loaded.default ?? loaded;
const address = new URL(process.env.WORLDGATE_URL);
const parse = (url) => (URL.canParse(url) ? new URL(url) : undefined);
const portOf = (server) => String(server.port ?? parse(server.url)?.port);
const servers = [config.webServer ?? []].flat();
const own = [config, ...(config.projects ?? [])].map((each) => parse(each.use?.baseURL)).find(Boolean);
const others = servers.length > 1 ? servers.filter((server) => portOf(server) !== own?.port) : [];
if (others.length) process.env.WORLDGATE_WEB_SERVERS = "1";

const isLocal = ({ hostname }) => /^(127\\.0\\.0\\.1|(.*\\.)?localhost)$/.test(hostname);
// An app that is told its address may refuse another name for it, as in a check of the Origin header.
const isTold = Object.entries(process.env).some(([name, value]) => !name.startsWith("WORLDGATE_") && value.includes(address.host));

/** The project's own name for this machine stays: a tenant or a passkey may depend on it. */
function originFor(before) {
  const isOwn = before && (isLocal(before) || (before.port && servers.some((server) => portOf(server) === before.port)));
  const isPlain = isOwn && /^(localhost|[\\d.]+|\\[.*)$/.test(before.hostname);
  const keeps = isOwn && isLocal(address) && (!isPlain || (before.hostname === "localhost" && address.hostname === "127.0.0.1" && !isTold));
  return keeps ? address.origin.replace(address.hostname, before.hostname) : address.origin;
}

function pointed(use) {
  const before = parse(use?.baseURL);
  if (others.some((server) => portOf(server) === before?.port)) return use;
  const path = before && (before.pathname !== "/" || use.baseURL.endsWith("/")) ? before.pathname : "";
  const selfSigned = address.protocol === "https:" && isLocal(address);
  return { ...use, baseURL: originFor(before) + path, ...(selfSigned && { ignoreHTTPSErrors: true }) };
}

export default {
  ...config,
  // The suite's PORT is the app's, and is taken.
  webServer: others.length ? others.map((server) => ({ ...server, env: { PORT: undefined, ...server.env } })) : undefined,
  use: pointed(config.use),
  projects: config.projects?.map((project) => (project.use?.baseURL ? { ...project, use: pointed(project.use) } : project)),
};
`;
	}(basename(own))), { WORLDGATE_PLAYWRIGHT_CONFIG: path };
}
const SHARD_FLAG = /--(test-)?shard[= ]/, COVERAGE = /^[^"\n]*(--(coverage|cov|experimental-test-coverage)(?!=false)\b|\b(c8|nyc|coverage run) )|collectCoverage"?:\s*true|coverage:\s*\{[^}]*enabled:\s*true/m;
function callOf({ dir }, { run }) {
	return findCall(run, (inner) => attempt(() => readManifest(resolve(dir, inner)))?.scripts ?? {});
}
function mentions(ctx, call, pattern) {
	return pattern.test(call.text.replaceAll("\"", "")) || configsMention(resolve(ctx.dir, call.dir), call.runner.configs ?? [], pattern);
}
function runOf(ctx, options, call, env) {
	let isNamed = Object.values(ctx.suite.env).some((value) => value.includes("WORLDGATE_REPORT"));
	return {
		dir: resolve(ctx.dir, call?.dir ?? "."),
		home: ctx.dir,
		env: {
			...ctx.env,
			...env
		},
		scratch: ctx.scratch,
		report: ctx.report,
		args: call?.args ?? [],
		hasReport: !!options.report || isNamed || call !== void 0 && mentions(ctx, call, /WORLDGATE_REPORT/)
	};
}
function changed(run, { args = run.args, env = {} }) {
	let added = Object.entries(env).filter(([name, value]) => value.includes(run.env[name] ?? ""));
	return {
		...run,
		args,
		env: {
			...run.env,
			...Object.fromEntries(added)
		}
	};
}
function instrumented(run) {
	return runners.reduce((now, runner) => changed(now, { env: runner.env?.(now) }), run);
}
function canSelect(ctx, call) {
	return !(mentions(ctx, call, /WORLDGATE_SHARD/) ? ctx.shard.count > 1 : SHARD_FLAG.test(call.text)) && !call.text.includes("WORLDGATE_CASES") && !(ctx.attempt > 1 && mentions(ctx, call, COVERAGE));
}
function testCommand(ctx, options, env, selection) {
	let call = callOf(ctx, options), reports = options.report ? [] : runners.flatMap(({ reportVariables = [] }) => reportVariables), plain = runOf(ctx, options, call, {
		...env,
		...Object.fromEntries(reports.map((name) => [name, ctx.report]))
	}), reporting = call?.runner.report?.(plain) ?? {}, run = changed(instrumented(plain), reporting);
	if (call && selection && canSelect(ctx, call)) {
		let selected = changed(run, call.runner.select?.(run, selection) ?? {});
		Buffer.byteLength(call.with(selected.args)) < 12e4 && (run = selected);
	}
	let copyStdout = reporting.stdout && join(ctx.scratch, reporting.stdout);
	return {
		command: {
			run: call?.with(run.args) ?? options.run,
			label: "output",
			env: run.env,
			copyStdout
		},
		read: (junit) => runners.reduce((report, runner) => (report || runner === call?.runner || existsSync(ctx.report)) && runner.read?.(run, report) || report, junit)
	};
}
const listed = object({
	file: string(),
	group: string().optional(),
	whyNotCopy: string().optional()
});
async function listFiles(ctx, options, env) {
	let call = callOf(ctx, options);
	if (!call?.runner.list || mentions(ctx, call, /WORLDGATE_SHARD/)) return;
	let { runner, earlier } = call;
	if (SHARD_FLAG.test(call.text)) return "its command names a shard. Remove that flag";
	let plain = instrumented(runOf(ctx, options, call, env)), listing = runner.list?.(plain), run = changed(plain, listing ?? {});
	if (listing) {
		let copyStdout = listing.stdout && join(ctx.scratch, listing.stdout), exit = await ctx.exec({
			run: call.alone(run.args),
			label: "list",
			env: run.env,
			copyStdout
		});
		if (!exit.ok) return `${runner.name} could not list its files: it ${exit.ended}`;
	}
	let lines = runner.listed?.(run) ?? recorded(run, "listing.ndjson", listed), files = new Map();
	for (let { file, group } of lines) {
		let path = resolve(run.dir, file), bytes = files.get(path)?.bytes ?? statSync(path, { throwIfNoEntry: !1 })?.size ?? 0;
		files.set(path, {
			path: relative(run.dir, path),
			group,
			bytes
		});
	}
	let all = [...files.values()];
	return all.length ? runner.select?.(plain, { files: {
		run: all,
		skip: []
	} }) ? {
		files: all,
		ordered: !runner.reorders,
		selectsCases: runner.select?.(plain, { cases: { names: [{ name: "any" }] } }) !== void 0 && !mentions(ctx, call, COVERAGE),
		whyNotSplit: earlier && `its command first runs ${earlier}, and each part would. Move that to "app.build" or "app.seed"`,
		whyNotCopy: mentions(ctx, call, COVERAGE) ? "it measures coverage, of which each copy would see a part. Measure that in a suite of its own" : lines.find(({ whyNotCopy }) => whyNotCopy)?.whyNotCopy
	} : `${runner.name} cannot be told which files to run` : `${runner.name} listed no file`;
}
async function runScript(ctx, run, env) {
	let path = join(ctx.scratch, "output"), exit = await ctx.exec({
		run,
		label: "output",
		copyStdout: path,
		env
	});
	if (statSync(path).size) {
		let name = function(path) {
			try {
				return JSON.parse(readText(path, path, 16 * MiB)), !0;
			} catch {
				return !1;
			}
		}(path) ? "output.json" : "output.txt";
		renameSync(path, join(ctx.scratch, name)), await ctx.attach([name], ctx.scratch);
	}
	return { report: {
		cases: [caseOf(ctx.suite.name, exit)],
		problems: []
	} };
}
function stamps(ctx, glob) {
	let files = findFiles(glob ? [glob.replaceAll("\\", "/")] : [], ctx.dir, ["**/node_modules/**"]);
	return new Map(files.map((file) => {
		let path = resolve(ctx.dir, file), { ino, ctimeNs, size } = statSync(path, { bigint: !0 });
		return [path, `${ino} ${ctimeNs} ${size}`];
	}));
}
async function readReports(ctx, glob, before) {
	let fresh = [...stamps(ctx, glob)].filter(([path, stamp]) => before.get(path) !== stamp).map(([path]) => path);
	if (fresh.length) return readJunit(fresh.map((path) => ({
		path,
		name: relative(ctx.dir, path)
	})));
	if (existsSync(ctx.report)) return readJunit([{
		path: ctx.report,
		name: "the report"
	}]);
	let several = findFiles(["reports/*.xml"], ctx.scratch, []);
	return several.length ? readJunit(several.map((name) => ({
		path: join(ctx.scratch, name),
		name: "a report"
	}))) : glob ? { unreadable: `it wrote no report to ${glob}${before.size ? " (what is there is from before this run)" : ""}` } : { unreadable: "it wrote no report. Have it write JUnit to $WORLDGATE_REPORT, or set \"report\" to a glob, or to \"none\"" };
}
function refuseFixedShard({ shard }, run) {
	if (shard.count !== 1 && !run.includes("WORLDGATE_SHARD") && /--(test-)?shard[= ]["']?\d+\//.test(run)) throw new UsageError(`all ${shard.count} shards would run the same part of the tests. In "run", write the shard as $WORLDGATE_SHARD/$WORLDGATE_SHARDS.`);
}
async function runTests(ctx, options, env, selection) {
	let { run, report } = options;
	if (refuseFixedShard(ctx, run), isScript(report)) return runScript(ctx, run, env);
	let before = stamps(ctx, report), tests = testCommand(ctx, options, env, selection), exit = await ctx.exec(tests.command), junit = await readReports(ctx, report, before), read = tests.read("cases" in junit ? junit : void 0) ?? junit;
	if (exit.code === 127 && "unreadable" in read) throw new Halt("unavailable", withDetail("it needs a program that is not on the PATH", exit.tail));
	return evidenceOf(exit, read);
}
function create(options) {
	return {
		async run(ctx, { url }, only) {
			return runTests(ctx, options, playwrightVariables(ctx, options.playwright, url !== void 0), ctx.select ?? (only && { cases: { names: only.map((name) => ({ name })) } }));
		},
		files: async (ctx, { url }) => isScript(options.report) ? void 0 : listFiles(ctx, options, playwrightVariables(ctx, options.playwright, url !== void 0)),
		adapt(scope, words, url) {
			let env = playwrightVariables(scope, options.playwright, url !== void 0);
			return {
				words: function(words, env) {
					let config = env.WORLDGATE_PLAYWRIGHT_CONFIG, test = words.findIndex((word, index) => word === "test" && basename(words[index - 1] ?? "") === "playwright");
					return !config || test < 0 || words.slice(test).some((word) => /^(-c|--config)/.test(word)) ? words : words.toSpliced(test + 1, 0, "--config", config);
				}(words, env),
				env
			};
		}
	};
}
export { create, runTests };
