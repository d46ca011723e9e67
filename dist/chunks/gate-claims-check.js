import { posix, resolve } from "node:path";
import { i as UsageError } from "./model-errors.js";
import { r as shellWord } from "./model-plain-text.js";
import { i as few, t as WORLDGATE } from "./model-words.js";
import { n as loadProject } from "./plan-config-project.js";
import { t as legsOf } from "./plan-legs.js";
import { a as readSignoffs, c as SEPARATOR, d as tidy, i as judgeScenarios, l as VARIANT, n as judgePlaybook, o as readScenarios, s as readPlaybook, u as finder } from "./gate-claims-playbook.js";
import { statSync } from "node:fs";
import { r as globSync } from "./tinyglobby-dist-index.js";
import { a as readText, t as MiB } from "./host-input-text.js";
import { t as appKindOf } from "./kinds-apps-kinds.js";
import { n as suiteKinds } from "./kinds-suites-kinds.js";
import { r as decides } from "./model-plan.js";
// src/gate/claims/files/source-text.ts
const COMMENT = /^[ \t]*(\/\/.*|#(?!\[).*|\/\*[\s\S]*?(\*\/|$(?![\s\S])))|(?<=[;{}] )\/\/ .*/gm, WORD = /[\p{L}\p{N}_]/u;
function plain(text) {
	return tidy(text.replaceAll("\\", ""));
}
function standsBare(line, title) {
	let at = line.indexOf(title);
	if (at < 0) return !1;
	let [before, after] = [line.slice(0, at), line.slice(at + title.length)];
	return (before.match(/["'`]/g)?.length ?? 0) % 2 ? !1 : title.includes(" ") ? !after && /(^|[:-] )$/.test(before) : !WORD.test(before.slice(-1)) && !WORD.test(after.slice(0, 1));
}
var SourceText = class {
	#lines;
	#whole;
	constructor(source) {
		this.#lines = source.replace(COMMENT, "").split("\n").map(plain).filter(Boolean), this.#whole = this.#lines.join(" ");
	}
	quotes(title) {
		return [
			"\"",
			"'",
			"`"
		].some((quote) => this.#whole.includes(plain(`${quote}${title}${quote}`)));
	}
	names(title) {
		return [...new Set([title, title.replace(VARIANT, "")].map(plain).filter(Boolean))].some((each) => this.#joins(each) || this.#lines.some((line) => standsBare(line, each)));
	}
	#joins(title) {
		let words = title.split(" "), starts = [0];
		for (let end = 1; end <= words.length; end++) starts.some((start) => this.quotes(words.slice(start, end).join(" "))) && starts.push(end);
		return starts.includes(words.length);
	}
};
// src/gate/claims/files/sources.ts
const NOT_SOURCE = ["**/node_modules/**", "**/*.{md,markdown,xml,log,signoff.json,png,jpg,webm,zip}"], LIMIT = 4 * MiB;
function sourcesOf(root, dir, claims) {
	let texts = new Map(), textOf = (path) => {
		let text = texts.get(path);
		if (text === void 0) {
			let stats = statSync(path, { throwIfNoEntry: !1 });
			text = new SourceText(stats?.isFile() && stats.size <= LIMIT ? readText(path, path, LIMIT) : ""), texts.set(path, text);
		}
		return text;
	}, everything, filesOf = (file) => file === void 0 ? everything ??= globSync("**", {
		cwd: dir,
		absolute: !0,
		ignore: NOT_SOURCE,
		followSymbolicLinks: !1
	}).map((path) => resolve(path)).filter((path) => !claims.includes(path)) : [dir, root].map((from) => resolve(from, file.replaceAll("\\", "/")));
	return ({ title, file }, how) => {
		let own = how === "quoted" ? title : title.split(SEPARATOR).at(-1) ?? title;
		return filesOf(file).some((path) => how === "quoted" ? textOf(path).quotes(own) : textOf(path).names(own));
	};
}
// src/gate/claims/standing.ts
const deferred = (why) => ({
	state: "deferred",
	why
}), unproven = (why) => ({
	state: "unproven",
	why
}), FOR_RELEASE = "belongs to a suite that only a release has to pass";
function runsOf({ plan, results, fixture }) {
	return plan.legs.filter((leg) => leg.fixture === fixture.name).map((leg) => {
		let result = results.find((each) => each.leg === leg.id);
		return {
			leg,
			result,
			excuse: leg.excused ?? (result?.outcome === "excused" ? result.reason : void 0)
		};
	});
}
function caseRunsIn({ leg, result }) {
	return (result?.suites ?? []).flatMap(({ name, policy, cases }) => cases.map((each) => ({
		case: each,
		leg,
		suite: name,
		policy
	})));
}
function weigh(seen, release) {
	let deciding = seen.filter(({ leg, policy }) => leg.required && decides(policy, release)), first = (among, status) => among.find((each) => each.case.status === status), waits = ({ policy }) => policy === "release" && !release, binding = seen.filter((each) => !waits(each)), counter = first(deciding, "failed") ?? first(deciding, "passed") ?? first(binding, "failed") ?? first(seen, "failed") ?? first(seen, "passed") ?? seen.find(waits) ?? seen[0];
	if (!counter) return unproven("did not run");
	if (counter.case.status === "passed") return { state: "passed" };
	if (waits(counter)) return deferred(FOR_RELEASE);
	let verb = counter.case.status === "failed" ? "failed" : "was skipped";
	return unproven(`${verb} in suite ${counter.suite} of ${counter.leg.id}`);
}
const hasSuite = (leg, suite) => leg.suites.some(({ name }) => name === suite);
function couldHold({ suites }, suite, title) {
	return suites.find(({ name }) => name === suite)?.cases?.includes(title) ?? !0;
}
function otherPlaces({ fixture, everyLeg, worlds }, active, title) {
	let isPlaced = appKindOf(fixture).placement?.has(fixture, title) ?? !1;
	return fixture.suites.flatMap(({ name, kind }) => {
		let { placement } = suiteKinds[kind];
		if (isPlaced !== !!placement || !couldHold(fixture, name, title)) return [];
		let takes = (leg) => hasSuite(leg, name) && worlds.some((world) => world.name === leg.world && (placement?.takes(fixture, title, leg, world) ?? !0)), excused = ({ result }) => result?.suites.some((each) => each.name === name && each.outcome === "excused");
		return active.some((run) => takes(run.leg) && !excused(run)) ? [] : everyLeg.filter(takes).map((leg) => ({
			leg,
			suite: name,
			certain: isPlaced
		}));
	});
}
function judgeFor(situation, world) {
	let { release } = situation.plan.flags, runs = runsOf(situation), here = runs.filter(({ leg }) => leg.world === world), active = here.filter(({ excuse }) => excuse === void 0), find = finder(runs.flatMap(caseRunsIn), situation.written), silent = active.flatMap(({ leg, result }) => leg.suites.flatMap(({ name, policy }) => {
		let suite = result?.suites.find((each) => each.name === name);
		return suite && (suite.cases.length > 0 || suite.outcome === "excused") ? [] : [{
			name,
			policy,
			why: `suite ${name} of ${leg.id} is ${(suite ?? result)?.outcome ?? "missing"}`
		}];
	})), reported = ({ leg, suite }) => runs.some((run) => run.leg.id === leg.id && run.result?.suites.some(({ name, cases }) => name === suite && cases.length)), absent = (citation, elsewhere) => {
		let lost = silent.find(({ policy }) => policy === "required");
		if (lost) return unproven(`was not reported, and ${lost.why}`);
		let places = otherPlaces(situation, active, citation.title).filter(({ leg }) => !citation.worlds || leg.world === world), other = elsewhere.find(({ leg }) => places.some((home) => home.leg.id === leg.id));
		if (other) return deferred(`runs in ${other.leg.id}`);
		let unseen = places.filter((home) => !reported(home)), forRelease = !release && silent.some(({ name, policy }) => policy === "release" && couldHold(situation.fixture, name, citation.title));
		if ((unseen.length > 0 || forRelease) && (unseen[0]?.certain || situation.written(citation, "anywhere"))) {
			let ids = [...new Set(unseen.map(({ leg }) => leg.id))];
			return deferred(ids.length > 0 ? `did not run here, and is left to ${few(ids)}` : FOR_RELEASE);
		}
		let quiet = silent.find(({ policy }) => policy !== "release" || release);
		return unproven(quiet ? `was not reported, and ${quiet.why}` : "did not run. Was it renamed or removed?");
	};
	return (citation) => {
		if (citation.worlds && !citation.worlds.includes(world)) return deferred(`runs in ${citation.worlds.join(", ")}`);
		if (active.length === 0) return deferred(`was excused: ${here[0]?.excuse}`);
		let found = find(citation), seen = found.filter(({ leg }) => leg.world === world);
		return seen.length > 0 ? weigh(seen, release) : absent(citation, found);
	};
}
// src/gate/claims/check.ts
function open(file, title, read) {
	try {
		return {
			file,
			findings: read()
		};
	} catch (error) {
		if (!(error instanceof UsageError)) throw error;
		return {
			file,
			findings: () => ({
				title,
				required: !0,
				problems: error.message.split("\n"),
				notes: []
			})
		};
	}
}
function openAll(root, dir, claims, worlds, release) {
	let fromRoot = (path) => posix.join(dir, path.replaceAll("\\", "/")), maps = (claims.scenarios ? [fromRoot(claims.scenarios)] : []).map((file) => open(file, "Scenario map", () => {
		let map = readScenarios(resolve(root, file), file, worlds);
		return (judge) => judgeScenarios(map, judge);
	})), playbooks = claims.playbooks.map(fromRoot).map((file) => open(file, "Playbook", () => {
		let path = resolve(root, file), playbook = {
			signWith: `${WORLDGATE} signoff ${shellWord(file)}`,
			rows: readPlaybook(path, file),
			signoffs: readSignoffs(path, file)
		};
		return (judge) => judgePlaybook(playbook, judge, release);
	}));
	return [...maps, ...playbooks];
}
async function checkClaims(input) {
	let { root, plan, results } = input, project = loadProject(root), verdicts = new Map(plan.worlds.map((world) => [world, []]));
	for (let { name, dir, claims } of plan.fixtures) {
		if (!claims) continue;
		let fixture = project.fixtures.find((each) => each.name === name);
		if (!fixture) throw new UsageError(`${dir}: the plan has this fixture, and the checkout does not. Plan again.`);
		let flags = {
			...plan.flags,
			model: null,
			untrusted: !1
		}, everyLeg = project.worlds.flatMap((world) => legsOf(project, fixture, world, flags)), files = openAll(root, dir, claims, [...new Set(everyLeg.map(({ world }) => world))], flags.release), citing = files.map(({ file }) => resolve(root, file)), written = sourcesOf(root, resolve(root, dir), citing), situation = {
			plan,
			results,
			fixture,
			worlds: project.worlds,
			everyLeg,
			written
		};
		for (let [world, list] of verdicts) {
			if (!plan.legs.some((leg) => leg.world === world && leg.fixture === name)) continue;
			let judge = judgeFor(situation, world);
			list.push(...files.map(({ file, findings }) => ({
				fixture: name,
				file,
				...findings(judge)
			})));
		}
	}
	return verdicts;
}
export { checkClaims };
