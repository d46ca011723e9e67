import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { l as require_fs } from "./live-DGCuNrSL.js";
import { basename, dirname, join, relative, resolve } from "node:path";
import { R as isScript, it as findFiles } from "./plan-CIID34lU.js";
import { D as digestOf, K as MiB, Kt as array, Lt as few, X as readText, Yt as int, an as string, nn as object, tn as number, zt as withDetail } from "./store-D9bV6Afg.js";
import { q as pipeThatHidesFailure } from "./run-Dxpj1X40.js";
import { c as UsageError, l as attempt, s as Halt } from "./errors-CORK4A4V.js";
import { n as evidenceOf, t as caseOf$1 } from "./evidence-CNO1oISR.js";
import { t as readJunit } from "./junit-eZn0xNFc.js";
// src/kinds/suites/command/jest.ts
var import_fs = __toESM(require_fs(), 1);
const assertion = object({
	fullName: string(),
	status: string(),
	duration: number().nullish(),
	invocations: number().optional(),
	failureMessages: array(string()).nullish()
}), results = object({ testResults: array(object({
	name: string(),
	status: string(),
	message: string(),
	assertionResults: array(assertion)
})) });
function caseOf(file, { fullName, status, duration, invocations = 1, failureMessages }) {
	return {
		name: fullName,
		group: file,
		file,
		status: status === "passed" || status === "failed" ? status : "skipped",
		message: failureMessages?.join("\n") || void 0,
		seconds: duration ? duration / 1e3 : void 0,
		tries: status === "passed" && invocations > 1 ? invocations : void 0
	};
}
function readJestJson(path, dir) {
	let files = attempt(() => results.parse(JSON.parse(readText(path, path, 128 * MiB))))?.testResults;
	if (files) return {
		cases: files.flatMap(({ name, assertionResults }) => assertionResults.map((each) => caseOf(relative(dir, name), each))),
		problems: files.filter(({ status, assertionResults }) => status === "failed" && !assertionResults.some((each) => each.status === "failed")).map(({ name, message }) => `${relative(dir, name)} failed outside any case: ${message.trim()}`)
	};
}
function playwrightVariables(scope, file, hasServer) {
	if (!file) return {};
	let own = resolve(scope.dir, file);
	if (!(0, import_fs.existsSync)(own)) throw new Halt("broken", `"playwright" names ${file}, which does not exist. Correct the path`);
	if (!hasServer) return { WORLDGATE_PLAYWRIGHT_CONFIG: own };
	let extension = /\.m[jt]s$/.test(own) ? "mts" : "ts", path = join(dirname(own), `.worldgate-${digestOf([scope.scratch, own], 8)}.config.${extension}`);
	return (0, import_fs.writeFileSync)(path, function(file) {
		return `// Written by worldgate for one run of a suite, and removed after it.
import loaded from ${JSON.stringify(`./${file}`)};

const config = loaded.default ?? loaded;
const address = new URL(process.env.WORLDGATE_URL);
const parse = (url) => (URL.canParse(url) ? new URL(url) : undefined);
const portOf = (server) => String(server.port ?? parse(server.url)?.port);
const servers = [config.webServer ?? []].flat();
const own = [config, ...(config.projects ?? [])].map((each) => parse(each.use?.baseURL)).find(Boolean);
const others = servers.length > 1 ? servers.filter((server) => portOf(server) !== own?.port) : [];

function pointed(use) {
  const before = parse(use?.baseURL);
  if (others.some((server) => portOf(server) === before?.port)) return use;
  const path = before && (before.pathname !== "/" || use.baseURL.endsWith("/")) ? before.pathname : "";
  const selfSigned = address.protocol === "https:" && ["127.0.0.1", "localhost"].includes(address.hostname);
  return { ...use, baseURL: address.origin + path, ...(selfSigned && { ignoreHTTPSErrors: true }) };
}

export default {
  ...config,
  // The suite's PORT is the app's, and is taken.
  webServer: others.length ? others.map((server) => ({ ...server, env: { PORT: undefined, ...server.env } })) : undefined,
  use: pointed(config.use),
  projects: config.projects?.map((project) => (project.use?.baseURL ? { ...project, use: pointed(project.use) } : project)),
};
`;
	}(basename(own))), scope.defer(() => (0, import_fs.rmSync)(path, { force: !0 })), { WORLDGATE_PLAYWRIGHT_CONFIG: path };
}
// src/kinds/suites/command/runners.ts
const RETRIES = "retries.ndjson", UNFINISHED = "unfinished.txt", record = `const record = (retry) =>
  require("node:fs").appendFileSync(__dirname + "/${RETRIES}", JSON.stringify(retry) + "\\n");
`, mochaHooks = `${record}exports.mochaHooks = {
  afterEach() {
    const test = this.currentTest;
    if (test.state === "passed" && test.currentRetry()) record({ name: test.fullTitle(), tries: test.currentRetry() + 1 });
  },
};
`, vitestReporter = `${record}module.exports = class {
  onTestCaseResult(test) {
    const { flaky, retryCount } = test.diagnostic() ?? {};
    if (flaky) record({ name: test.fullName, tries: retryCount + 1 });
  }
};
`, NODE_CALL = /^\s*(?:node|tsx) [^;&|"'\n]*?(?=--test-reporter)(?=[^;&|\n]*--test-reporter-destination)/, VITEST_CALL = /^\s*(?:(?:npx|bunx|yarn|pnpm(?: exec)?) +)?vitest\b[^;&|"'\n]*?(?= --reporter[= ])/;
function configsMention(ctx, globs, pattern) {
	return findFiles(globs, ctx.dir, []).some((file) => pattern.test((0, import_fs.readFileSync)(join(ctx.dir, file), "utf8")));
}
function instrument(ctx, run) {
	let script = (name, text) => ((0, import_fs.writeFileSync)(join(ctx.scratch, name), text), join(ctx.scratch, name)), settings = {
		PLAYWRIGHT_JUNIT_INCLUDE_RETRIES: "1",
		JEST_JUNIT_REPORT_TEST_SUITE_ERRORS: "true",
		JEST_JUNIT_ADD_FILE_ATTRIBUTE: "true",
		...!function(ctx, run) {
			return `${run} ${Object.keys(ctx.env)}`.includes("JEST_JUNIT_TEST_CASE_PROPERTIES") || (0, import_fs.existsSync)(join(ctx.dir, "junitTestCaseProperties.js")) || configsMention(ctx, ["package.json", "*jest*.{js,cjs,mjs,ts,json}"], /testCaseProperties/);
		}(ctx, run) && {
			JEST_JUNIT_TEST_CASE_PROPERTIES_DIR: "/",
			JEST_JUNIT_TEST_CASE_PROPERTIES_JSON_FILE: script("jest-properties.cjs", "module.exports = ({ status, invocations }) => ({\n  ...(status === \"todo\" && { \"worldgate.todo\": true }),\n  ...(invocations > 1 && { \"worldgate.tries\": invocations }),\n});\n")
		}
	}, env = {
		...Object.fromEntries(Object.entries(settings).filter(([name]) => !(name in ctx.env))),
		MOCHA_OPTIONS: `${ctx.env.MOCHA_OPTIONS ?? ""} --require "${script("mocha-hooks.cjs", mochaHooks)}"`.trim()
	};
	if (NODE_CALL.test(run)) return {
		run: run.replace(NODE_CALL, "$&--test-reporter=\"$WORLDGATE_NODE_REPORTER\" --test-reporter-destination=\"$WORLDGATE_UNFINISHED\" "),
		env: {
			...env,
			WORLDGATE_NODE_REPORTER: script("node-reporter.cjs", "module.exports = async function* (events) {\n  const queued = new Map();\n  for await (const { type, data } of events) {\n    if (!data?.file) continue;\n    const names = queued.get(data.file) ?? queued.set(data.file, []).get(data.file);\n    if (type === \"test:summary\") names.length = 0;\n    else if (type === \"test:enqueue\" && !data.file.endsWith(data.name)) names.push(data.name);\n    else if (/^test:(pass|fail)$/.test(type) && names.includes(data.name)) names.splice(names.indexOf(data.name), 1);\n  }\n  for (const name of [...queued.values()].flat()) yield name + \"\\n\";\n};\n"),
			WORLDGATE_UNFINISHED: join(ctx.scratch, UNFINISHED)
		}
	};
	if (VITEST_CALL.test(run)) return {
		run: run.replace(VITEST_CALL, "$& --reporter=\"$WORLDGATE_VITEST_REPORTER\""),
		env: {
			...env,
			WORLDGATE_VITEST_REPORTER: script("vitest-reporter.cjs", vitestReporter)
		}
	};
	let retries = /\bretry\s*:\s*(?!0\b)\S|vitest\b.* --retry\b/, configs = /vitest|\b(npm|pnpm|yarn|bun)\b/.test(run) ? ["vitest.config.*", "package.json"] : [];
	return ctx.attempt === 1 && (retries.test(run) || configsMention(ctx, configs, retries)) && ctx.note({ text: `${ctx.suite.name}: Vitest's own retries cannot be seen, so a flaky case counts as passed. Start the command with "vitest run --reporter=junit", or use the suite's "retries".` }), {
		run,
		env
	};
}
const retry = object({
	name: string(),
	tries: int()
});
function linesOf(ctx, name) {
	let path = join(ctx.scratch, name);
	return (0, import_fs.existsSync)(path) ? (0, import_fs.readFileSync)(path, "utf8").split("\n").filter(Boolean) : [];
}
function markRetries(cases, lines) {
	if (!lines.length) return cases;
	let retries = lines.flatMap((line) => attempt(() => retry.parse(JSON.parse(line))) ?? []), triesOf = new Map(retries.map(({ name, tries }) => [name, tries])), unmatched = new Map(triesOf);
	return [...cases.map((each) => {
		let name = [each.name, `${each.group} ${each.name}`].find((title) => triesOf.has(title));
		return name === void 0 ? each : (unmatched.delete(name), each.status === "passed" ? {
			...each,
			tries: triesOf.get(name)
		} : each);
	}), ...[...unmatched].map(([name, tries]) => ({
		name,
		status: "passed",
		tries
	}))];
}
function withRecorded(ctx, { cases, problems }) {
	let unfinished = linesOf(ctx, UNFINISHED), early = `a test file exited before these tests were reported: ${few(unfinished, 10)}. Remove its process.exit(), or use --test-force-exit`;
	return {
		cases: markRetries(cases, linesOf(ctx, RETRIES)),
		problems: unfinished.length ? [...problems, early] : problems
	};
}
async function runScript(ctx, run, env) {
	let path = join(ctx.scratch, "output"), exit = await ctx.exec({
		run,
		label: "output",
		copyStdout: path,
		env
	});
	if ((0, import_fs.statSync)(path).size) {
		let name = function(path) {
			try {
				return JSON.parse(readText(path, path, 16 * MiB)), !0;
			} catch {
				return !1;
			}
		}(path) ? "output.json" : "output.txt";
		(0, import_fs.renameSync)(path, join(ctx.scratch, name)), await ctx.attach([name], ctx.scratch);
	}
	return { report: {
		cases: [caseOf$1(ctx.suite.name, exit)],
		problems: []
	} };
}
function stamps(ctx, glob) {
	let files = findFiles(glob ? [glob.replaceAll("\\", "/")] : [], ctx.dir, ["**/node_modules/**"]);
	return new Map(files.map((file) => {
		let path = resolve(ctx.dir, file), { ino, ctimeNs, size } = (0, import_fs.statSync)(path, { bigint: !0 });
		return [path, `${ino} ${ctimeNs} ${size}`];
	}));
}
async function readReports(ctx, glob, before) {
	let fresh = [...stamps(ctx, glob)].filter(([path, stamp]) => before.get(path) !== stamp).map(([path]) => path);
	if (fresh.length) return readJunit(fresh.map((path) => ({
		path,
		name: relative(ctx.dir, path)
	})));
	if ((0, import_fs.existsSync)(ctx.report)) {
		let junit = await readJunit([{
			path: ctx.report,
			name: "the report"
		}]);
		return "unreadable" in junit ? readJestJson(ctx.report, ctx.dir) ?? junit : junit;
	}
	return glob ? { unreadable: `it wrote no report to ${glob}${before.size ? " (what is there is from before this run)" : ""}` } : { unreadable: "it wrote no report. Have it write JUnit to $WORLDGATE_REPORT, or set \"report\" to a glob, or to \"none\"" };
}
function refuseFixedShard({ shard }, run) {
	if (shard.count !== 1 && !run.includes("WORLDGATE_SHARD") && /--(test-)?shard[= ]["']?\d+\//.test(run)) throw new UsageError(`all ${shard.count} shards would run the same part of the tests. In "run", write the shard as $WORLDGATE_SHARD/$WORLDGATE_SHARDS.`);
}
async function runTests(ctx, { run, report }, env) {
	if (refuseFixedShard(ctx, run), isScript(report)) return runScript(ctx, run, env);
	(function(ctx, run) {
		let program = pipeThatHidesFailure(run);
		!program || ctx.attempt > 1 || ctx.note({ text: `${ctx.suite.name}: a failure inside the pipeline with ${program} would not be seen. Remove that pipe, or start the command with "set -o pipefail;".` });
	})(ctx, run);
	let before = stamps(ctx, report), reports = Object.fromEntries((report ? [] : [
		"PLAYWRIGHT_JUNIT_OUTPUT_FILE",
		"PLAYWRIGHT_JUNIT_OUTPUT_NAME",
		"JEST_JUNIT_OUTPUT_FILE"
	]).map((name) => [name, ctx.report])), command = instrument(ctx, run), exit = await ctx.exec({
		run: command.run,
		label: "output",
		env: {
			...command.env,
			...env,
			...reports
		}
	}), read = await readReports(ctx, report, before);
	if (exit.code === 127 && "unreadable" in read) throw new Halt("unavailable", withDetail("it needs a program that is not on the PATH", exit.tail));
	return evidenceOf(exit, "cases" in read ? withRecorded(ctx, read) : read);
}
function create(options) {
	return {
		run: async (ctx, { url }) => runTests(ctx, options, playwrightVariables(ctx, options.playwright, url !== void 0)),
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
export { create };
