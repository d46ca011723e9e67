import { a as __toESM } from "./rolldown-runtime.js";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, isAbsolute, join, posix, relative, resolve } from "node:path";
import { n as findFiles } from "./host-input-glob.js";
import { C as union, _ as object, c as boolean, g as number, i as _enum, p as literal$1, s as array, u as int, w as unknown, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { a as attempt } from "./model-errors.js";
import { a as readText, t as MiB } from "./host-input-text.js";
import { i as few } from "./model-words.js";
import { stripVTControlCharacters } from "node:util";
import { i as require_picomatch, t as escapePath } from "./tinyglobby-dist-index.js";
import { t as parseYaml } from "./host-input-yaml.js";
import { t as digestOf } from "./host-store-files.js";
import { p as totalOf } from "./model-measures.js";
// src/kinds/suites/junit/xml.ts
const UNNAMED = "(unnamed)";
function attribute(element, name) {
	let value = element[name];
	return typeof value == "string" && value ? value : void 0;
}
function children(element, ...names) {
	let found = [];
	for (let name of names) Array.isArray(element[name]) && (found = found.concat(element[name]));
	return found;
}
function numberIn(text) {
	let number = text?.trim() ? Number(text) : NaN;
	return Number.isFinite(number) ? number : void 0;
}
const countIn = (suite, name) => numberIn(attribute(suite, name)) ?? NaN, withQuotes = (text) => text.replaceAll("&quot;", "\"");
// src/kinds/runners/words.ts
function quote(text) {
	return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
function unquote(word) {
	return word.replace(/'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/gs, (_, single, double, escaped) => single ?? double ?? escaped);
}
function hasFlag(args, ...flags) {
	return args.some((word) => flags.includes(unquote(word).replace(/=.*/s, "")));
}
const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll("\n", "\\n").replace(/(?<=(localhost|127\\\.0\\\.0\\\.1):)\d{5}\b/g, "[0-9]{5}"), anyOf = (patterns) => `(?:${[...new Set(patterns)].join("|")})`;
function namePattern(patterns, except = !1) {
	return `^(?${except ? "!" : "="}\\s*${anyOf(patterns)}\\s*$)`;
}
// src/kinds/runners/cypress.ts
const configs$3 = ["cypress.config.*"], isSpec = (word, index, args) => /^(--spec|-s)(=|$)/.test(word) || /^(--spec|-s)$/.test(args[index - 1] ?? "");
function globsAt(config, key, otherwise) {
	let places = config.split(RegExp(`\\b${key}\\b`)).slice(1);
	if (!places.length) return otherwise;
	let value = /^\s*:\s*((["'])[^"'\n]*\2|\[(\s*(["'])[^"'\n]*\4\s*,?)*\s*\])\s*[,}]/.exec(places[0] ?? "")?.[1];
	return places.length === 1 ? value?.match(/(["'])[^"'\n]*\1/g)?.map((glob) => glob.slice(1, -1)) : void 0;
}
function specsOf({ args, dir }) {
	if (hasFlag(args, "--component", "--config-file", "-C", "--project", "-P", "--parallel")) return [];
	let [file] = findFiles(configs$3, dir, []), config = `${file ? readFileSync(join(dir, file), "utf8") : ""}
${args.join(" ")}`, wanted = globsAt(config, "specPattern", ["cypress/e2e/**/*.cy.{js,jsx,ts,tsx}"]), unwanted = globsAt(config, "excludeSpecPattern", []);
	if (!wanted || !unwanted) return [];
	let ignore = ["node_modules/**", ...unwanted].map((glob) => `**/${glob}`), specs = wanted.flatMap((glob) => findFiles([glob], dir, ignore)), named = args.filter(isSpec).flatMap((word) => unquote(word).replace(/^(--spec|-s)=?/, "").split(",")), chosen = new Set(findFiles(named.filter(Boolean), dir, ignore));
	return named.length ? specs.filter((spec) => chosen.has(spec)) : specs;
}
const cypress = {
	name: "cypress",
	called: /^cypress run(?= |$)/,
	configs: configs$3,
	report({ args, hasReport, scratch }) {
		let options = `--reporter-options=mochaFile=${join(scratch, "reports", "[hash].xml")}`;
		return { args: hasReport ? args : [
			...args,
			"--reporter=junit",
			quote(options)
		] };
	},
	correctSuite(root, _suite, cases) {
		let [first = {}] = children(root, "testsuite"), file = attribute(first, "name") === "Root Suite" ? attribute(first, "file") : void 0;
		return file ? {
			cases: cases.map((each) => ({
				...each,
				file: each.file ?? file
			})),
			problems: []
		} : void 0;
	},
	standsFor: ({ name, file }, others) => name.includes("An uncaught error was detected outside of a test") ? others.filter((other) => other.file === file) : void 0,
	list: () => void 0,
	listed: (run) => specsOf(run).map((file) => ({ file })),
	select({ args }, { files }) {
		if (files && !files.run.some(({ path }) => /[,[\]{}()*]/.test(path))) return { args: [...args.filter((...each) => !isSpec(...each)), quote(`--spec=${files.run.map(({ path }) => path).join(",")}`)] };
	}
}, LISTING = "listing.ndjson", RECORD = "const record = (name, value) =>\n  require(\"node:fs\").appendFileSync(__dirname + \"/\" + name, JSON.stringify(value) + \"\\n\");\n";
function written({ scratch }, name, text) {
	return writeFileSync(join(scratch, name), text), join(scratch, name);
}
function textOf$1({ scratch }, name) {
	return existsSync(join(scratch, name)) ? readFileSync(join(scratch, name), "utf8") : "";
}
function recorded(run, name, schema) {
	return textOf$1(run, name).split("\n").filter(Boolean).flatMap((line) => attempt(() => [schema.parse(JSON.parse(line))]) ?? []);
}
function configsMention(dir, globs, pattern) {
	return findFiles(globs, dir, []).some((file) => pattern.test(readFileSync(join(dir, file), "utf8")));
}
const retry = object({
	name: string(),
	tries: int()
});
function withRetries(run, name, report) {
	let triesOf = new Map(recorded(run, name, retry).map((each) => [each.name, each.tries]));
	if (!report || !triesOf.size) return report;
	let unmatched = new Map(triesOf), marked = report.cases.map((each) => {
		let title = [each.name, `${each.group} ${each.name}`].find((one) => triesOf.has(one));
		return title === void 0 ? each : (unmatched.delete(title), each.status === "passed" ? {
			...each,
			tries: triesOf.get(title)
		} : each);
	}), renamed = [...unmatched].map(([title, tries]) => ({
		name: title,
		status: "passed",
		tries
	}));
	return {
		...report,
		cases: [...marked, ...renamed]
	};
}
const STARTS = "starts.ndjson", started = object({
	name: string(),
	start: number()
});
function withStarts(run, report) {
	let starts = new Map();
	for (let { name, start } of recorded(run, STARTS, started)) starts.set(name, starts.has(name) ? void 0 : start);
	let timed = (each) => ({
		...each,
		start: starts.get(`${each.group} ${each.name}`) ?? starts.get(each.name) ?? each.start
	});
	return report && starts.size ? {
		...report,
		cases: report.cases.map(timed)
	} : report;
}
const CASES$1 = "cases.ndjson", recordedCase = object({
	name: string(),
	group: string(),
	status: _enum([
		"passed",
		"failed",
		"skipped"
	]),
	file: string().optional(),
	line: number().optional(),
	seconds: number().optional(),
	message: string().optional()
});
function recordedCases(run, junit) {
	let cases = (junit ? [] : recorded(run, CASES$1, recordedCase)).map((each) => ({
		...each,
		file: each.file ? relative(run.home, each.file) : void 0
	}));
	return cases.length ? {
		cases,
		problems: []
	} : junit;
}
// src/kinds/runners/go.ts
const EVENTS$1 = "go-events.ndjson", PACKAGE = "TestMain", event$1 = object({
	Action: string(),
	Package: string().default(""),
	ImportPath: string().optional(),
	FailedBuild: string().optional(),
	Test: string().optional(),
	Output: string().default(""),
	Elapsed: number().optional()
}), statuses = {
	pass: "passed",
	fail: "failed",
	skip: "skipped"
};
function readEvents(run) {
	let events = recorded(run, EVENTS$1, event$1), cases = new Map(), output = new Map(), failed = new Set();
	for (let { Action, Package: group, Test: name, Output, Elapsed: seconds, ImportPath, FailedBuild } of events) {
		let key = ImportPath ?? `${group} ${name}`, status = Action === "run" ? "failed" : statuses[Action];
		if (output.set(key, (output.get(key) ?? "") + Output), !status || failed.has(key) || !name && (Action !== "fail" || failed.has(group))) continue;
		Action === "fail" && failed.add(key).add(group);
		let message = status === "passed" ? void 0 : (output.get(FailedBuild) ?? output.get(key))?.trim();
		cases.set(key, {
			name: name ?? PACKAGE,
			group,
			status,
			seconds,
			message: message || void 0
		});
	}
	return events.length ? {
		cases: [...cases.values()],
		problems: []
	} : void 0;
}
function byName(args, { cases }) {
	if (!cases || hasFlag(args, "-run", "-skip", "-args")) return;
	let top = ({ name }) => name.replace(/\/.*/s, ""), due = new Set(cases.rest?.map(top)), names = cases.names.map(top).filter((name) => !due.has(name));
	return names.length ? [quote(`-${cases.except ? "skip" : "run"}=^${anyOf(names.map(literal))}$`)] : void 0;
}
const go = {
	name: "go",
	called: /^go test(?= |$)/,
	report: ({ args, hasReport }) => ({
		args: [
			...hasFlag(args, "-count") ? [] : ["-count=1"],
			...hasReport ? [] : ["-json"],
			...args
		],
		stdout: hasReport ? void 0 : EVENTS$1
	}),
	read: (run, junit) => junit ?? readEvents(run),
	standsFor: ({ name, group }, others) => name === PACKAGE || /^(Failure|\[(build|setup) failed\])$/.test(name) ? others.filter((other) => other.group === group) : void 0,
	select({ args }, selection) {
		let flags = byName(args, selection);
		return flags && { args: [...flags, ...args] };
	}
}, gotestsum = {
	name: "gotestsum",
	called: /^gotestsum(?= |$)/,
	reportVariables: ["GOTESTSUM_JUNITFILE"],
	report: ({ env }) => ({ env: { GOFLAGS: `-count=1 ${env.GOFLAGS ?? ""}` } }),
	select({ args }, selection) {
		let flags = hasFlag(args, "--raw-command") ? void 0 : byName(args, selection), dashes = args.indexOf("--");
		if (flags) return dashes >= 0 ? { args: args.toSpliced(dashes + 1, 0, ...flags) } : { args: [
			...args,
			"--",
			...flags,
			...hasFlag(args, "--packages") ? [] : ["./..."]
		] };
	}
}, EVENTS = "japa-events.ndjson", event = union([object({
	event: _enum(["group:start", "group:end"]),
	title: string()
}), object({
	event: literal$1("test:end"),
	title: object({ expanded: string() }),
	filePath: string().optional(),
	duration: number(),
	isSkipped: boolean().optional(),
	isTodo: boolean().optional(),
	isPinned: boolean().optional(),
	retryAttempt: number().optional(),
	errors: array(object({ error: object({ message: string() }).catch({ message: "" }) }))
})]), japa = {
	name: "japa",
	called: /^ace(\.js)? test(?= |$)/,
	report: ({ args, hasReport }) => hasReport ? {} : {
		args: [...args, "--reporters=ndjson"],
		stdout: EVENTS
	},
	read(run, junit) {
		let group, events = recorded(run, EVENTS, event), problems = events.flatMap((each) => each.event === "test:end" && each.isPinned ? `"${each.title.expanded}" is pinned, so the other tests did not run. Remove .pin().` : []), cases = events.flatMap((each) => {
			if (each.event !== "test:end") return group = each.event === "group:start" ? each.title : void 0, [];
			let { title, filePath, duration, isSkipped, isTodo, retryAttempt = 1, errors } = each, status = errors.length ? "failed" : isSkipped || isTodo ? "skipped" : "passed", message = errors.map(({ error }) => error.message).join("\n") || void 0, tries = status === "passed" && retryAttempt > 1 ? retryAttempt : void 0, file = filePath && relative(run.home, filePath);
			return [{
				name: title.expanded,
				group,
				file,
				status,
				message,
				tries,
				seconds: duration / 1e3
			}];
		});
		return junit ?? (cases.length ? {
			cases,
			problems
		} : void 0);
	}
}, JSON_REPORT = "jest.json", UNLOADED = "Test suite failed to run", configs$2 = ["package.json", "*jest*.{js,cjs,mjs,ts,json}"], sequencer = (paths) => `const paths = ${JSON.stringify(paths)};
module.exports = class {
  sort = (tests) => paths.flatMap((path) => tests.filter((test) => test.path === path));
  cacheResults() {}
};
`, assertion = object({
	fullName: string(),
	status: string(),
	duration: number().nullish(),
	startAt: number().nullish(),
	invocations: number().default(1),
	failureMessages: array(string()).nullish()
}), results = object({ testResults: array(object({
	name: string(),
	status: string(),
	message: string(),
	assertionResults: array(assertion)
})) });
function caseOf$1(file, each) {
	let { status, duration, invocations } = each;
	return {
		name: each.fullName,
		group: file,
		file,
		status: status === "passed" || status === "failed" ? status : "skipped",
		message: each.failureMessages?.join("\n") || void 0,
		seconds: duration ? duration / 1e3 : void 0,
		start: each.startAt ?? void 0,
		tries: status === "passed" && invocations > 1 ? invocations : void 0
	};
}
function readJson(path, dir) {
	let cases = (attempt(() => results.parse(JSON.parse(readText(path, path, 128 * MiB))))?.testResults)?.flatMap(({ name, status, message, assertionResults }) => {
		let file = relative(dir, name), own = assertionResults.map((each) => caseOf$1(file, each));
		return status !== "failed" || own.some((each) => each.status === "failed") ? own : [...own, {
			name: file,
			group: UNLOADED,
			file,
			status: "failed",
			message: message.trim()
		}];
	});
	return cases && {
		cases,
		problems: []
	};
}
const jest = {
	name: "jest",
	called: /^jest(\.js)?(?= |$)/,
	configs: configs$2,
	reportVariables: ["JEST_JUNIT_OUTPUT_FILE"],
	env: (run) => ({
		JEST_JUNIT_REPORT_TEST_SUITE_ERRORS: "true",
		JEST_JUNIT_ADD_FILE_ATTRIBUTE: "true",
		...!(Object.keys(run.env).some((name) => name.startsWith("JEST_JUNIT_TEST_CASE_PROPERTIES")) || existsSync(join(run.dir, "junitTestCaseProperties.js")) || configsMention(run.dir, configs$2, /testCaseProperties|JEST_JUNIT_TEST_CASE_PROPERTIES/)) && {
			JEST_JUNIT_TEST_CASE_PROPERTIES_DIR: "/",
			JEST_JUNIT_TEST_CASE_PROPERTIES_JSON_FILE: written(run, "jest-properties.cjs", "module.exports = ({ status, invocations, startAt }) => ({\n  ...(startAt && { \"worldgate.start\": startAt }),\n  ...(status === \"todo\" && { \"worldgate.todo\": true }),\n  ...(invocations > 1 && { \"worldgate.tries\": invocations }),\n});\n")
		}
	}),
	report: ({ args, hasReport, scratch }) => ({ args: hasReport ? args : [
		...args,
		"--json",
		quote(`--outputFile=${join(scratch, JSON_REPORT)}`)
	] }),
	read: (run, junit) => junit ?? readJson(run.report, run.home) ?? readJson(join(run.scratch, JSON_REPORT), run.home),
	correctSuite(root, suite, cases) {
		if (attribute(root, "name") !== "jest tests" && !cases.every(({ name, group }) => name === group)) return;
		let passes = countIn(suite, "tests") - countIn(suite, "failures") - countIn(suite, "skipped"), todos = cases.filter(({ status }) => status === "passed").length - passes, isTodo = ({ status, seconds }) => status === "passed" && seconds === 0 && todos-- > 0;
		return {
			cases: cases.map((each) => isTodo(each) ? {
				...each,
				status: "skipped",
				message: "todo"
			} : each),
			problems: []
		};
	},
	standsFor: ({ name, group, file }, others) => group === UNLOADED || /^\s*Test execution failure: /.test(name) ? others.filter((other) => other.file === file) : void 0,
	list: ({ args }) => ({
		args: [
			...args,
			"--listTests",
			"--json=false"
		],
		stdout: "files.txt"
	}),
	listed: (run) => textOf$1(run, "files.txt").split("\n").filter((line) => line.startsWith("/") && existsSync(line)).map((file) => ({ file })),
	select(run, { files, cases }) {
		if (files && hasFlag(run.args, "--testSequencer", "--onlyFailures", "-f")) return;
		let paths = files?.run.map(({ path }) => resolve(run.dir, path)), order = paths && `--testSequencer=${written(run, "jest-sequencer.cjs", sequencer(paths))}`, names = (hasFlag(run.args, "-t", "--testNamePattern") ? void 0 : cases?.names)?.map(({ name }) => literal(name.trim())), pattern = names && `--testNamePattern=${namePattern(names, cases?.except)}`;
		return { args: [...run.args, ...[order, pattern].flatMap((word) => word ? quote(word) : [])] };
	}
}, RETRIES$1 = "mocha-retries.ndjson", hooks = `${RECORD}exports.mochaHooks = {
  beforeEach() {
    if (!this.currentTest.currentRetry()) record("${STARTS}", { name: this.currentTest.fullTitle(), start: Date.now() });
  },
  afterEach() {
    const test = this.currentTest;
    if (test.state === "passed" && test.currentRetry())
      record("${RETRIES$1}", { name: test.fullTitle(), tries: test.currentRetry() + 1 });
  },
};
`, lister$2 = `${RECORD}exports.mochaGlobalSetup = function () {
  this.suite.eachTest((test) => this._grep.test(test.fullTitle()) !== !!this._invert && record("${LISTING}", { file: test.file }));
  process.exit(0);
};
`, selector$1 = (choice) => `const { skip, titles, except } = ${JSON.stringify(choice)};
const [skipped, named] = [new Set(skip), new Set(titles)];
const isNamed = (test) => named.has(test.title) || named.has(test.fullTitle());
function prune(suite) {
  suite.tests = suite.tests.filter((test) => !skipped.has(test.file) && (!titles || isNamed(test) !== except));
  suite.suites.forEach(prune);
}
exports.mochaHooks = { beforeAll() { prune(this.test.parent); } };
`, mocha = {
	name: "mocha",
	called: /^_?mocha(\.js)?(?= |$)/,
	configs: [".mocharc*"],
	env: (run) => ({ MOCHA_OPTIONS: `${run.env.MOCHA_OPTIONS ?? ""} --require "${written(run, "mocha-hooks.cjs", hooks)}"` }),
	report: ({ args, hasReport, report }) => ({ args: hasReport ? args : [
		...args,
		"--reporter=xunit",
		quote(`--reporter-option=output=${report}`)
	] }),
	read: (run, junit) => withStarts(run, withRetries(run, RETRIES$1, junit)),
	standsFor: ({ name, file }, others) => /"(before|after) (all|each)" hook/.test(name) ? others.filter((other) => !file || other.file === file) : void 0,
	list: (run) => ({ args: [
		quote(`--require=${written(run, "mocha-list.cjs", lister$2)}`),
		...run.args,
		"--no-parallel"
	] }),
	select(run, { files, cases }) {
		let choice = {
			skip: files?.skip.map(({ path }) => resolve(run.dir, path)),
			titles: cases?.names.map(({ name }) => name),
			except: cases?.except ?? !1
		};
		return { args: [...run.args, quote(`--require=${written(run, "mocha-select.cjs", selector$1(choice))}`)] };
	}
}, UNFINISHED = "node-unfinished.ndjson", PLACES = "node-places.ndjson", reporter$2 = `${RECORD}module.exports = async function* (events) {
  const [queued, printed] = [new Map(), new Map()];
  for await (const { type, data } of events) {
    if (!data?.file) continue;
    const names = queued.get(data.file) ?? queued.set(data.file, []).get(data.file);
    const path = require("node:path").resolve(data.file);
    if (type === "test:stderr") printed.set(path, ((printed.get(path) ?? "") + data.message).slice(-4000));
    else if (type === "test:summary") names.length = 0;
    else if (type === "test:enqueue" && !data.file.endsWith(data.name)) names.push(data.name);
    else if (/^test:(pass|fail)$/.test(type)) {
      if (names.includes(data.name)) names.splice(names.indexOf(data.name), 1);
      const parent = data.details?.type !== "suite" && data.details?.error?.failureType === "subtestsFailed";
      const crash = data.details?.error?.exitCode ? printed.get(path) : undefined;
      record("${PLACES}", { name: data.name, file: data.file, failed: type === "test:fail", parent, crash });
    }
  }
  for (const name of [...queued.values()].flat()) record("${UNFINISHED}", name);
};
`, lister$1 = `${RECORD}if (process.env.NODE_TEST_CONTEXT) process.exit(0);
module.exports = async function* (events) {
  for await (const { type, data } of events) {
    if (type === "test:enqueue") record("${LISTING}", { file: data.name });
    else if (/^test:(pass|fail)$/.test(type)) process.exit(0);
  }
};
`, isFileArgument = function(takesValue) {
	return (word, index, args) => !unquote(word).startsWith("-") && !takesValue.test(args[index - 1] ?? "");
}(/^(-r|-C|--(require|import|(experimental-)?loader|conditions|env-file(-if-exists)?|tsconfig|disable-warning|test-(reporter(-destination)?|concurrency|timeout|(name|skip)-pattern|shard|isolation|global-setup|coverage-\w+)))$/);
function withReporters(args, ...added) {
	let own = hasFlag(args, "--test-reporter") && !hasFlag(args, "--test-reporter-destination");
	return [
		...added.flatMap(([name, to]) => [`--test-reporter=${name}`, `--test-reporter-destination=${to}`]).map(quote),
		...own ? ["--test-reporter-destination=stdout"] : [],
		...args
	];
}
const isScript = ({ name, group }) => group === "test" && /\.[cm]?[jt]sx?$/.test(name);
function isFile(each) {
	let { name, status, file } = each;
	return !isScript(each) || status !== "passed" ? !1 : file ? `/${file}`.endsWith(`/${name.replace(/^(\.*\/)+/, "")}`) : isAbsolute(name) && existsSync(name);
}
const place = object({
	name: string(),
	file: string(),
	failed: boolean(),
	parent: boolean(),
	crash: string().optional()
}), errorIn = (crash) => crash.slice(Math.max(0, crash.search(/^\w*Error\b/m))).replace(/^Node\.js v.*/m, "").trim(), node = {
	name: "node",
	called: /^(node|tsx)(?=( \S+)* --test( |$))/,
	report(run) {
		let own = [[written(run, "node-reporter.cjs", reporter$2), "stderr"]];
		return run.hasReport || own.push(["junit", run.report]), hasFlag(run.args, "--test-reporter") || own.push(["spec", "stdout"]), { args: [quote(`--require=${written(run, "node-listeners.cjs", "if (!process.env.NODE_TEST_CONTEXT) require('node:events').defaultMaxListeners = 30;")}`), ...withReporters(run.args, ...own)] };
	},
	read(run, junit) {
		if (!junit) return;
		let files = new Map(), places = recorded(run, PLACES, place);
		for (let { name, file, failed } of places) {
			let key = `${failed} ${name}`;
			files.get(key)?.push(file) || files.set(key, [file]);
		}
		let withSubtests = new Set(places.filter(({ parent }) => parent).map(({ file }) => file)), crashes = new Map(places.flatMap(({ name, crash }) => crash ? [[name, errorIn(crash)]] : [])), cases = junit.cases.map((each) => {
			let file = files.get(`${each.status === "failed"} ${each.name}`)?.shift();
			if (!file) return each;
			let message = crashes.get(each.name) || each.message;
			return {
				...each,
				message,
				file: each.file ?? relative(run.home, file),
				serial: withSubtests.has(file) || void 0
			};
		}), unfinished = recorded(run, UNFINISHED, string()), early = `a test file exited before these tests were reported: ${few(unfinished, 10)}. Remove its process.exit(), or use --test-force-exit`;
		return {
			cases,
			problems: unfinished.length ? [...junit.problems, early] : junit.problems
		};
	},
	correctFile(cases, bytes) {
		if (!cases.some(({ group }) => group === "test")) return cases;
		let counts = [...bytes.toString("latin1").matchAll(/<!-- pass (\d+) -->/g)].map(([, each]) => Number(each)), files = new Set(cases.filter(isFile)), nonePassed = counts.length > 0 && counts.reduce((sum, each) => sum + each) <= files.size;
		return cases.map((each) => {
			if (each.group !== "test") return each;
			let name = withQuotes(each.name);
			return each.status === "passed" && (nonePassed || files.has(each)) ? {
				...each,
				name,
				status: "skipped",
				message: `${name} ran no test. A plain script needs "report": "none".`
			} : {
				...each,
				name
			};
		});
	},
	standsFor: (failure, others) => isScript(failure) ? others.filter(({ file }) => file === failure.file) : void 0,
	list(run) {
		if (run.args.some((word) => /isolation/.test(word))) return;
		let hook = written(run, "node-list.cjs", lister$1);
		return { args: [quote(`--require=${hook}`), ...withReporters(run.args, [hook, "stderr"])] };
	},
	select({ args }, { files, cases }) {
		let patterns = (hasFlag(args, "--test-name-pattern") ? [] : (cases?.except ? cases.rest : cases?.names) ?? []).map(({ name }) => quote(`--test-name-pattern=^${literal(name)}$`));
		if (!files) return { args: [...patterns, ...args] };
		let flags = args.filter((...each) => !isFileArgument(...each));
		return { args: [
			...patterns,
			...flags,
			...files.run.map(({ path }) => quote(path))
		] };
	}
}, phpunit = {
	name: "phpunit",
	called: /^(phpunit|pest|paratest|artisan test)(?= |$)/,
	report: ({ args, hasReport, report }) => ({ args: hasReport ? args : [...args, quote(`--log-junit=${report}`)] })
}, CASES = "playwright-cases.ndjson", reporter$1 = `${RECORD}module.exports = class {
  printsToStdio = () => false;
  onBegin(config, suite) {
    const needed = new Set(config.projects.flatMap((each) => [...(each.dependencies ?? []), each.teardown]));
    const asked = process.argv.map((word) => word.replace("--project=", ""));
    this.isSetup = (name) => needed.has(name) && (!asked.includes(name) || /set-?up|teardown|auth|login|seed/i.test(name));
    this.suite = suite;
    if (!asked.includes("--list")) return;
    const whyNotCopy = config.webServer || process.env.WORLDGATE_WEB_SERVERS
      ? 'Playwright starts a webServer on a fixed port. Start that as "app.start" or in "app.processes", and set "playwright"'
      : undefined;
    for (const project of suite.suites.filter(({ title }) => !this.isSetup(title)))
      for (const { location, title } of project.suites) record("${LISTING}", { file: location.file, group: title, whyNotCopy });
  }
  onEnd() {
    for (const test of this.suite?.allTests() ?? []) {
      const [, project, group, ...titles] = test.titlePath();
      let serial = false;
      for (let suite = test.parent; suite; suite = suite.parent) serial ||= suite._parallelMode === "serial";
      const errors = test.results.find(({ errors }) => errors.length)?.errors ?? [];
      record("${CASES}", {
        project, group, name: titles.join(" › "), ...test.location, serial, setup: this.isSetup(project),
        outcome: test.outcome(), tries: test.results.length, start: test.results[0]?.startTime.getTime(),
        seconds: Math.max(0, test.results.at(-1)?.duration ?? 0) / 1000,
        message: errors.map((error) => error.stack ?? error.message ?? error.value).join("\\n"),
      });
    }
  }
};
`, line = object({
	project: string(),
	group: string(),
	name: string(),
	file: string(),
	line: int(),
	serial: boolean(),
	setup: boolean(),
	outcome: _enum([
		"skipped",
		"expected",
		"unexpected",
		"flaky"
	]),
	tries: int(),
	start: number().optional(),
	seconds: number(),
	message: string()
});
function factsOf(run, { file, line, start, setup, serial }) {
	return {
		file: relative(run.home, file),
		line,
		start,
		setup: setup || void 0,
		serial: serial || void 0
	};
}
function caseOf({ name, group, project, outcome, tries, seconds, message }) {
	return {
		name,
		group,
		project: project || void 0,
		status: outcome === "skipped" ? "skipped" : outcome === "unexpected" ? "failed" : "passed",
		message: outcome === "expected" ? void 0 : stripVTControlCharacters(message) || void 0,
		tries: outcome === "flaky" ? tries : void 0,
		seconds
	};
}
const keyOf = ({ project = "", group, name }) => JSON.stringify([
	project,
	group,
	name
]);
function titlePattern({ project, group, name }) {
	return `${[`${project ? `^\\s*${literal(project)}` : ""} ${group ? literal(group) : "\\S+\\.[cm]?[jt]sx?"}`, ...name.split(" › ").map(literal)].join("(?: @\\S+)* +")}(?: @\\S+)*$`;
}
function withConfig({ args, env }) {
	let config = env.WORLDGATE_PLAYWRIGHT_CONFIG;
	return config && !hasFlag(args, "-c", "--config") ? [...args, quote(`--config=${config}`)] : args;
}
const playwright = {
	name: "playwright",
	called: /^playwright test(?= |$)/,
	configs: ["playwright*.config.*"],
	reportVariables: ["PLAYWRIGHT_JUNIT_OUTPUT_FILE", "PLAYWRIGHT_JUNIT_OUTPUT_NAME"],
	env: (run) => ({
		PLAYWRIGHT_JUNIT_INCLUDE_RETRIES: "1",
		PW_TEST_REPORTER: written(run, "playwright-reporter.cjs", reporter$1)
	}),
	report: (run) => ({ args: withConfig(run) }),
	read(run, junit) {
		let lines = recorded(run, CASES, line);
		if (!lines.length || !junit && existsSync(run.report)) return junit;
		if (!junit) return {
			cases: lines.map((each) => ({
				...caseOf(each),
				...factsOf(run, each)
			})),
			problems: []
		};
		let byKey = new Map(lines.map((each) => [keyOf(each), each])), cases = junit.cases.map((each) => {
			let found = byKey.get(keyOf(each)) ?? byKey.get(keyOf({
				...each,
				name: each.name.replace(/^\[.*?\] /, "")
			}));
			return found ? {
				...each,
				...factsOf(run, found)
			} : each;
		});
		return {
			...junit,
			cases
		};
	},
	correctSuite(root, suite, cases) {
		let project = "id" in root ? attribute(suite, "hostname") : void 0;
		return project ? {
			cases: cases.map((each) => ({
				...each,
				project
			})),
			problems: []
		} : void 0;
	},
	list: (run) => ({ args: [
		...withConfig(run),
		"--list",
		"--reporter=null"
	] }),
	select({ args }, { files, cases }) {
		let [greps, inverts] = [hasFlag(args, "-g", "--grep"), hasFlag(args, "-G", "--grep-invert")];
		if (greps && inverts) return;
		let skipped = files?.skip.map(({ group = "" }) => literal(group)) ?? [], kept = [skipped.length ? `(?![^]*(?:^| )${anyOf(skipped)} )` : "", cases ? `(?${cases.except ? "!" : "="}[^]*${anyOf(cases.names.map(titlePattern))})` : ""].join("");
		return { args: [...args, quote(greps ? `--grep-invert=/^(?!${kept})/` : `--grep=/^${kept}/`)] };
	}
};
// src/model/edits.ts
var import_picomatch = __toESM(require_picomatch(), 1);
function onlyGains(before, now) {
	let wanted = before.split("\n").filter((line) => line.trim()), found = 0;
	for (let line of now.split("\n")) line === wanted[found] && found++;
	return found === wanted.length;
}
// src/kinds/runners/promptfoo/output.ts
const GROUP = "promptfoo", maybe = (schema) => schema.optional().catch(void 0), [amount, words] = [maybe(number()), maybe(string())], vars = record(string(), unknown()).catch({}), testCase = object({
	description: words,
	vars
}), check = object({
	pass: boolean(),
	reason: words,
	assertion: maybe(object({
		type: words,
		metric: words
	}))
}), result = object({
	success: boolean(),
	testCase,
	testIdx: int().catch(0),
	promptIdx: int().catch(0),
	score: amount,
	namedScores: record(string(), number().nullable()).catch({}),
	error: words,
	failureReason: amount,
	gradingResult: maybe(object({
		tokensUsed: maybe(object({ total: amount })),
		componentResults: maybe(array(check))
	})),
	response: maybe(object({
		output: unknown().optional(),
		tokenUsage: maybe(object({ total: amount }))
	})),
	cost: amount,
	latencyMs: amount
}), output = object({
	config: maybe(object({ defaultTest: maybe(object({ vars })) })),
	results: object({
		results: array(result),
		prompts: array(object({ provider: words })).catch([])
	})
}), textOf = (value) => typeof value == "string" ? value : JSON.stringify(value) ?? "";
function varsOf(test, shared) {
	let own = Object.entries(test.vars).filter(([key, value]) => !/^_|^sessionId$/.test(key) && textOf(shared[key]) !== textOf(value)), shown = (text) => text.length > 60 ? `${text.slice(0, 60)}…${digestOf([text], 6)}` : text;
	return own.map(([key, value]) => `${key}=${shown(textOf(value))}`).join(", ").replace(/\s/g, " ");
}
function nameOf(test, shared = {}) {
	return test.description || "vars: " + varsOf(test, shared);
}
function measuresOf({ score, namedScores, gradingResult, response, failureReason, cost }) {
	if (failureReason === 2) return {};
	let scores = Object.entries({
		score,
		...namedScores
	}), reasons = (gradingResult?.componentResults?.filter(({ reason }) => reason && reason !== "Assertion passed") ?? []).sort((a, b) => Number(b.pass) - Number(a.pass)).map((each) => [each.assertion?.metric ?? "score", each.reason]);
	return {
		scores: Object.fromEntries(scores.flatMap(([name, value]) => typeof value == "number" ? [[name, value]] : [])),
		unscored: scores.flatMap(([name, value]) => value === null ? name : []),
		reasons: reasons.length ? Object.fromEntries(reasons) : void 0,
		tokens: totalOf([response?.tokenUsage?.total, gradingResult?.tokensUsed?.total]) || void 0,
		usd: cost || void 0
	};
}
function casesIn(text, file) {
	let read = attempt(() => output.parse(JSON.parse(text))), shared = read?.config?.defaultTest?.vars ?? {}, providers = read?.results.prompts.map(({ provider }) => provider) ?? [], firstVars = new Map();
	return (read?.results.results.sort((a, b) => a.testIdx - b.testIdx || a.promptIdx - b.promptIdx))?.map((each) => {
		let [name, own] = [nameOf(each.testCase, shared), varsOf(each.testCase, shared)];
		firstVars.has(name) || firstVars.set(name, own);
		let project = function(column, providers) {
			let provider = [...new Set(providers)].indexOf(providers[column]), prompt = providers.length ? providers.slice(0, column).filter((each) => each === providers[column]).length : column;
			return [provider > 0 && `provider ${provider + 1}`, prompt > 0 && `prompt ${prompt + 1}`].filter(Boolean).join(", ") || void 0;
		}(each.promptIdx, providers), answer = textOf(each.response?.output);
		return {
			name: firstVars.get(name) === own ? name : `${name} [${own}]`,
			group: project ? `${GROUP}, ${project}` : GROUP,
			project,
			file,
			status: each.success ? "passed" : "failed",
			message: each.success ? void 0 : [each.error, answer && `output: ${answer}`].filter(Boolean).join("\n"),
			seconds: each.latencyMs && each.latencyMs / 1e3,
			...measuresOf(each)
		};
	});
}
// src/kinds/runners/promptfoo/edits.ts
const SHARED = [
	"defaultTest",
	"scenarios",
	"assertionTemplates",
	"derivedMetrics"
], DATA = /\.(ya?ml|json)$/i, parsed = (path, text) => DATA.test(path) ? attempt(() => parseYaml(text ?? "", path).value) : void 0, keysOf = (value) => record(string(), unknown()).catch({}).parse(value), pick = (from, keys) => Object.fromEntries(keys.map((key) => [key, from[key]]));
function referencesIn(value, from) {
	if (typeof value == "string") {
		let [, path] = /^(?:file:\/\/)?(\S+\.\w+)(?::\w+)?$/.exec(value) ?? [];
		return path ? [posix.join(posix.dirname(from), path)] : [];
	}
	return (value && typeof value == "object" ? Object.entries(value) : []).flatMap(([key, each]) => key === "vars" ? [] : referencesIn(each, from));
}
function testsIn(list) {
	let tests = new Map();
	for (let each of Array.isArray(list) ? list : []) {
		let test = testCase.safeParse(each).data;
		test && tests.set(nameOf(test), (tests.get(nameOf(test)) ?? "") + JSON.stringify(each));
	}
	return tests;
}
function editsOf(config, changed, cases, read) {
	let [now, before] = [read(config), changed.get(config)?.before ?? read(config)].map((text) => keysOf(parsed(config, text))), evalsOf = (keys = {}) => pick(keys, ["tests", ...SHARED]), direct = referencesIn(evalsOf(before), config), isReferenced = (0, import_picomatch.default)([...direct, ...direct.flatMap((path) => referencesIn(parsed(path, read(path)), path))]), files = { [config]: JSON.stringify({
		...now,
		...evalsOf(before)
	}) }, lists = [[before?.tests, now?.tests]], allAffected = JSON.stringify(pick(before ?? {}, SHARED)) !== JSON.stringify(pick(now ?? {}, SHARED));
	for (let [path, texts] of changed) {
		if (texts.before === void 0 || path === config || !isReferenced(path)) continue;
		files[path] = texts.before;
		let [old, own] = [parsed(path, texts.before), parsed(path, texts.now)];
		Array.isArray(old) ? lists.push([old, own]) : allAffected ||= !/\.(csv|jsonl)$/i.test(path) || !onlyGains(texts.before, texts.now ?? "");
	}
	let edits = new Map();
	for (let [old, own] of lists.map((pair) => pair.map(testsIn))) for (let [name, text] of own ?? []) {
		let earlier = old?.get(name);
		earlier === void 0 ? edits.set(name, "added") : text.startsWith(earlier) || edits.set(name, "edited");
	}
	let names = new Set(cases.map(({ name }) => name));
	return allAffected ||= [...edits].some(([name, edit]) => edit === "edited" && !names.has(name)), {
		files,
		of: ({ name }) => edits.get(name) ?? edits.get(name.split(" [")[0] ?? "") ?? (allAffected ? "affected" : void 0)
	};
}
// src/kinds/runners/promptfoo/runner.ts
const OUTPUT = "promptfoo.json", configs$1 = ["promptfooconfig.{yaml,yml,json,js,cjs,mjs,ts,cts,mts}"], filter = (pattern, names) => `const [pattern, names] = ${JSON.stringify([pattern, names])};
const fits = (name) => ([key, value]) =>
  typeof value !== "string" || value.startsWith("file://") || !name.includes(key + "=") ||
  name.includes(key + "=" + value.slice(0, 60).replace(/\\s/g, " "));
const isWanted = ({ description, vars = {} }) =>
  description ? RegExp(pattern).test(description) : names.some((name) => Object.entries(vars).every(fits(name)));
exports.beforeAll = ({ suite }) => ({ suite: { ...suite, tests: suite.tests?.filter(isWanted) } });
`;
function configOf({ args, dir, home }) {
	let words = args.flatMap((word) => unquote(word).split(/(?<=^--config)=/)), at = words.findIndex((word) => word === "-c" || word === "--config"), [file] = at < 0 ? findFiles(configs$1, dir, []) : words.slice(at + 1);
	return file && relative(home, resolve(dir, file));
}
const promptfoo = {
	name: "promptfoo",
	called: /^promptfoo(@\S+)? eval(?= |$)/,
	configs: configs$1,
	env: () => ({ PROMPTFOO_CACHE_ENABLED: "false" }),
	report: ({ args, scratch }) => ({ args: [
		...args,
		"--no-cache",
		"-o",
		quote(join(scratch, OUTPUT))
	] }),
	read(run, junit) {
		let cases = casesIn(textOf$1(run, OUTPUT), configOf(run));
		return cases ? {
			cases,
			problems: []
		} : junit;
	},
	select(run, { files, cases }) {
		if (files || !cases || cases.except) return;
		let names = cases.names.map(({ name }) => name), byVars = names.filter((name) => name.startsWith("vars: ")), descriptions = names.flatMap((name) => [name, ...[...name.matchAll(/ \[/g)].map(({ index }) => name.slice(0, index))]), pattern = `^${anyOf(descriptions.map(literal))}$`, added = byVars.length ? ["--extension", `file://${written(run, "promptfoo-filter.cjs", filter(pattern, byVars))}:beforeAll`] : ["--filter-pattern", pattern];
		return { args: [...run.args, ...added.map(quote)] };
	},
	edits(changed, cases, read) {
		let config = cases.find(({ group }) => group === GROUP)?.file;
		return config ? editsOf(config, changed, cases, read) : void 0;
	}
}, lister = `import json, os, re

def pytest_collection_finish(session):
    with open(os.path.join(os.path.dirname(__file__), "${LISTING}"), "a") as listing:
        for item in session.items:
            group = re.sub(r"\\.py$", "", item.nodeid.split("::")[0]).replace("/", ".")
            listing.write(json.dumps({"file": str(item.fspath), "group": group}) + "\\n")
`, selector = (choice) => `import json

choice = json.loads(${JSON.stringify(JSON.stringify(choice))})
skip, names = set(choice.get("skip", [])), set(choice.get("names", []))

def pytest_collection_modifyitems(items):
    items[:] = [
        item for item in items
        if str(item.fspath) not in skip and ("names" not in choice or (item.name in names) != choice["except"])
    ]
`;
function withPlugin(run, source, ...more) {
	written(run, "worldgate_plugin.py", source);
	let PYTHONPATH = [run.env.PYTHONPATH, run.scratch].filter(Boolean).join(delimiter);
	return {
		args: [
			...run.args,
			"-p",
			"worldgate_plugin",
			...more
		],
		env: { PYTHONPATH }
	};
}
function foldReruns(cases) {
	let folded = [], places = new Map();
	for (let each of cases) {
		let key = JSON.stringify([each.group, each.name]), place = places.get(key) ?? -1, earlier = folded[place];
		earlier?.status === "passed" ? folded[place] = each.status === "passed" ? {
			...each,
			tries: (earlier.tries ?? 1) + 1
		} : each : places.set(key, folded.push(each) - 1);
	}
	return folded;
}
const pytest = {
	name: "pytest",
	called: /^py\.?test(?= |$)/,
	configs: [
		"{pytest,tox}.ini",
		"pyproject.toml",
		"setup.cfg"
	],
	report: ({ args, hasReport, report }) => ({ args: hasReport ? args : [...args, quote(`--junitxml=${report}`)] }),
	correctSuite(root, suite, cases) {
		if (attribute(root, "name") !== "pytest tests" && attribute(suite, "name") !== "pytest") return;
		let ended = cases.filter(({ name }) => name !== UNNAMED), problems = ended.length < cases.length ? ["pytest stopped in the middle of a test, and ran no more"] : [];
		return {
			cases: ended.length > countIn(suite, "tests") ? foldReruns(ended) : ended,
			problems
		};
	},
	standsFor: ({ name, message }, others) => message?.startsWith("collection failure") ? others.filter(({ group }) => `.${group}.`.includes(`.${name}.`)) : void 0,
	list: (run) => withPlugin(run, lister, "--collect-only"),
	select(run, { files, cases }) {
		let skip = files?.skip.map(({ path }) => resolve(run.dir, path));
		return withPlugin(run, selector({
			skip,
			names: cases?.names.map(({ name }) => name),
			except: !!cases?.except
		}));
	}
}, hook$1 = (reporter, methods) => `module WorldgateReporter
  def worldgate_record(values)
    text = ->(value) { '"' + value.to_s.scrub.gsub(/["\\\\\\x00-\\x1f]/) { |char| format("\\\\u%04x", char.ord) } + '"' }
    pairs = values.compact.map { |key, value| "#{text.(key)}:#{value.is_a?(Numeric) ? value : text.(value)}" }
    File.write(File.join(__dir__, "${CASES$1}"), "{#{pairs.join(",")}}\\n", mode: "a")
  end
${methods}end

TracePoint.new(:end) do |trace|
  next unless Module.instance_method(:name).bind(trace.self).call == "${reporter}"
  trace.self.prepend(WorldgateReporter)
  trace.disable
end.enable
`;
function hooked(run, text) {
	if (run.hasReport) return {};
	written(run, "worldgate_reporter.rb", text);
	let { RUBYLIB, RUBYOPT = "" } = run.env;
	return { env: {
		RUBYLIB: [run.scratch, RUBYLIB].filter(Boolean).join(":"),
		RUBYOPT: `${RUBYOPT} -rworldgate_reporter`
	} };
}
const rspecHook = hook$1("RSpec::Core::Reporter", "  def example_finished(example)\n    result = example.execution_result\n    file, line = example.location_rerun_argument.split(/[:\\[]/)\n    worldgate_record(\n      name: example.full_description, group: file.delete_prefix(\"./\"), file: File.expand_path(file), line: line.to_i,\n      status: result.status == :pending ? \"skipped\" : result.status, seconds: result.run_time,\n      message: result.exception&.message || result.pending_message\n    )\n    super\n  end\n"), minitestHook = hook$1("Minitest::CompositeReporter", "  def record(result)\n    file, line = result.source_location\n    worldgate_record(\n      name: result.name, group: result.klass, file: File.expand_path(file), line: line, seconds: result.time,\n      status: result.skipped? ? \"skipped\" : result.passed? ? \"passed\" : \"failed\", message: result.failure&.message\n    )\n    super\n  end\n"), rspec = {
	name: "rspec",
	called: /^rspec(?= |$)/,
	report: (run) => hooked(run, rspecHook),
	read: recordedCases
}, minitest = {
	name: "minitest",
	called: /^(rails|rake)( db:\S+)* test(:\w+)?(?= |$)/,
	report: (run) => hooked(run, minitestHook),
	read: recordedCases
}, hook = `import importlib, json, os, sys, time, traceback, unittest

here = os.path.dirname(__file__)


def record(method, status):
    original = getattr(unittest.TextTestResult, method)

    def recorded(result, test, *args):
        original(result, test, *args)
        if method == "addSubTest" and args[1] is None:
            return
        named = args[0] if method == "addSubTest" else test
        group = type(test).__module__ + "." + type(test).__qualname__
        case = {"name": named.id().replace(group + ".", "", 1), "group": group, "status": status}
        case["seconds"] = time.monotonic() - getattr(result, "worldgate_start", time.monotonic())
        if isinstance(test, unittest.TestCase) and not group.startswith("unittest."):
            case["file"] = getattr(sys.modules.get(type(test).__module__), "__file__", "")
        if args:
            case["message"] = args[-1] if isinstance(args[-1], str) else "".join(traceback.format_exception(*args[-1]))
        with open(os.path.join(here, "${CASES$1}"), "a") as file:
            file.write(json.dumps(case) + "\\n")

    setattr(unittest.TextTestResult, method, recorded)


def start(result, test, original=unittest.TextTestResult.startTest):
    result.worldgate_start = time.monotonic()
    original(result, test)


unittest.TextTestResult.startTest = start
record("addSuccess", "passed")
for method in ["addSkip", "addExpectedFailure"]:
    record(method, "skipped")
for method in ["addFailure", "addError", "addSubTest", "addUnexpectedSuccess"]:
    record(method, "failed")

sys.path[:] = [path for path in sys.path if path != here]
own = sys.modules.pop(__name__)
try:
    importlib.import_module(__name__)
except ImportError:
    sys.modules[__name__] = own
`, unittest = {
	name: "unittest",
	called: /^((manage(\.py)?|django-admin|django) test|unittest)(?= |$)/,
	report(run) {
		return run.hasReport ? {} : (written(run, "sitecustomize.py", hook), { env: { PYTHONPATH: [run.scratch, run.env.PYTHONPATH].filter(Boolean).join(":") } });
	},
	read: recordedCases
}, RETRIES = "vitest-retries.ndjson", configs = ["{vitest,vite}.config.*"], ERRORS = "vitest-errors.ndjson", FILES = "vitest-files.json", reporter = `${RECORD}module.exports = class {
  onTestCaseResult(test) {
    const { flaky, retryCount, startTime } = test.diagnostic() ?? {};
    record("${STARTS}", { name: test.fullName, start: startTime });
    if (flaky) record("${RETRIES}", { name: test.fullName, tries: retryCount + 1 });
  }
  onTestRunEnd(_, errors) {
    for (const error of errors) record("${ERRORS}", String(error.message));
  }
};
`, runners = [
	pytest,
	playwright,
	jest,
	{
		name: "vitest",
		called: /^vitest(\.mjs)?(?= |$)(?! (bench|list|related|init)( |$))/,
		configs,
		report(run) {
			let { args, report } = run, named = hasFlag(args, "--reporter"), retries = hasFlag(args, "--retry") || configsMention(run.dir, configs, /\bretry\s*:\s*(?!0\b)\S/), hasReport = run.hasReport && (named || !retries);
			if (hasReport && !named) return {};
			let junit = args.some((word) => /(^|=)junit$/.test(word)) ? [] : ["--reporter=junit"], added = [
				...named ? [] : ["--reporter=default"],
				...hasReport ? [] : [...junit, `--outputFile.junit=${report}`],
				`--reporter=${written(run, "vitest-reporter.cjs", reporter)}`
			];
			return { args: [...args, ...added.map(quote)] };
		},
		read(run, junit) {
			let report = withStarts(run, withRetries(run, RETRIES, junit)), errors = report?.cases.some(({ status }) => status === "failed") ? recorded(run, ERRORS, string()) : [];
			return report && {
				...report,
				problems: [...report.problems, ...errors.map((text) => `unhandled error: ${text}`)]
			};
		},
		standsFor({ name, group }, others) {
			let inFile = others.filter((other) => other.group === group && other.name !== group);
			if (name === group && /^\S+\.[cm]?[jt]sx?$/.test(name)) return inFile;
			let inside = inFile.filter((other) => other.name.startsWith(`${name} > `));
			return inside.length ? inside : void 0;
		},
		list: ({ args, scratch }) => ({ args: [
			"list",
			...args.filter((word) => word !== "run"),
			"--filesOnly",
			quote(`--json=${join(scratch, FILES)}`)
		] }),
		listed: (run) => attempt(() => array(object({ file: string() })).parse(JSON.parse(textOf$1(run, FILES)))) ?? [],
		reorders: !0,
		select({ args, dir }, { files, cases }) {
			let names = (hasFlag(args, "-t", "--testNamePattern") ? void 0 : cases?.names)?.map(({ name }) => literal(name).replaceAll(" > ", "(?: >)? ")), added = [
				"--no-cache",
				...files?.skip.map(({ path }) => `--exclude=${escapePath(join(dir, path))}`) ?? [],
				...names ? [`--testNamePattern=${namePattern(names, cases?.except)}`] : []
			];
			return { args: [...args, ...added.map(quote)] };
		}
	},
	mocha,
	node,
	cypress,
	go,
	gotestsum,
	promptfoo,
	unittest,
	rspec,
	minitest,
	phpunit,
	japa
];
function standsFor(failure, others) {
	return runners.map((runner) => runner.standsFor?.(failure, others)).find(Boolean);
}
export { configsMention as a, unquote as c, children as d, numberIn as f, LISTING as i, UNNAMED as l, standsFor as n, recorded as o, withQuotes as p, onlyGains as r, quote as s, runners as t, attribute as u };
