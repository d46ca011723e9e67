import { a as __toESM } from "./rolldown-runtime.js";
import { join, posix } from "node:path";
import { i as require_picomatch, r as globSync } from "./tinyglobby-dist-index.js";
import { C as union, _ as object, c as boolean, g as number, i as _enum, m as looseObject, s as array, w as unknown, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { n as string$1 } from "./zod-v4-classic-coerce.js";
import { C as repositoryOf, a as settingArguments, i as lackedBy, o as versionOf, r as imageFor, s as HOOK, t as STOCK_IMAGE } from "./entry-needs-postgres-images.js";
import { n as loadService, r as servicesOf } from "./kinds-services-kinds.js";
import { i as worldKinds, t as loadWorld } from "./kinds-worlds-kinds.js";
import { i as UsageError } from "./model-errors.js";
import { a as STABLE_RUNNER, i as needsOf, n as fixturesIn, o as excludes, s as nodeIn, t as GATEWAY_KEY, u as stringsIn } from "./entry-needs-needs.js";
import { n as toolsOf, t as servicesIn } from "./entry-needs-tools.js";
import { n as managerOf, t as hasDependencies } from "./host-packages-manager.js";
import { a as readManifest } from "./host-packages-packages.js";
import { n as withBins } from "./host-process-child.js";
import { n as pathOf, t as findProgram } from "./host-process-path.js";
import { n as packageDirOf } from "./kinds-eve-layout.js";
import { r as lacks } from "./kinds-eve-requirements.js";
import { t as checkName } from "./model-plan.js";
import { o as isPlaceholder } from "./entry-init-ruleset.js";
import { a as readText, t as MiB } from "./host-input-text.js";
import { i as validate } from "./host-input-document.js";
import { t as parseYaml } from "./host-input-yaml.js";
import { existsSync } from "node:fs";
import { t as parseJson } from "./host-input-json.js";
// src/entry/doctor/fixtures.ts
async function managerLack(dir, top, host) {
	let manager = await managerOf(dir, top);
	if (!manager || hasDependencies([dir], manager.workspace)) return [];
	let { name, workspace } = manager;
	if (findProgram(name, pathOf(withBins(host, workspace.root)))) return [];
	let pinned = readManifest(workspace.root)?.packageManager?.replace(/\+.*/, "") ?? name;
	return [`The project's package manager, ${pinned}, is not on the PATH. Install it: npm install --global ${pinned}`];
}
function installerLacks(install, dir, host) {
	return [...install.matchAll(/(?:^|&&|;)\s*(pnpm|yarn|bun|uv|poetry|pdm|pipenv) /g)].filter(({ 1: name = "", index }) => !RegExp(`\\b(${name}|corepack)\\b`).test(install.slice(0, index))).filter(([, name = ""]) => !findProgram(name, pathOf(withBins(host, dir)))).map(([, name]) => `"install" runs ${name}, which is not on the PATH. Install it.`);
}
async function fixturesLack(project, world, host) {
	let { top } = repositoryOf(project.root), found = [];
	for (let fixture of fixturesIn(project, world)) {
		let dir = join(project.root, fixture.dir);
		fixture.install === void 0 && found.push(...await managerLack(packageDirOf(dir), top, host)), fixture.install && found.push(...installerLacks(fixture.install, dir, host)), fixture.eve && found.push(...lacks(fixture, dir, world));
	}
	return [...new Set(found)];
}
// src/entry/doctor/workflows.ts
const word = union([
	string(),
	number(),
	boolean()
]).transform(String), words = union([word.transform((one) => [one]), array(word)]), mapping = record(string(), unknown()), triggers = union([words.transform((names) => Object.fromEntries(names.map((name) => [name, null]))), mapping], "must name the events that start the workflow."), step = looseObject({
	uses: string().default(""),
	run: word.catch(""),
	if: word.optional(),
	with: mapping.nullish()
}), job = looseObject({
	name: word.optional(),
	if: word.optional(),
	needs: words.default([]),
	uses: string().optional(),
	with: mapping.nullish(),
	secrets: union([string(), mapping]).nullish(),
	permissions: union([string(), mapping]).nullish(),
	strategy: looseObject({ matrix: unknown().optional() }).nullish(),
	steps: array(step).nullish()
}), file = looseObject({
	on: triggers,
	permissions: job.shape.permissions,
	jobs: record(string(), job)
}), ACTION = /^([\w-]+\/[\w.-]+|\.)\/actions\/(plan|gate|run|redeploy|setup|setup-world|sweep)(?:@|$)/;
function readJobs(path, name) {
	let document = parseYaml(readText(path, name, MiB), name), workflow = {
		...validate(document, file),
		at: (...to) => document.locate(to)
	};
	return Object.entries(workflow.jobs).map(([id, each]) => {
		let at = (...to) => workflow.at("jobs", id, ...to), steps = (each.steps ?? []).map((one, index, all) => ({
			...one,
			action: function(uses, steps) {
				let path = uses.replace(/@.*/, ""), isRoot = /^[\w-]+\/worldgate$/i.test(path) || steps.some((each) => ACTION.exec(each.uses)?.[1] === path);
				return ACTION.exec(uses)?.[2] ?? (isRoot ? "root" : void 0);
			}(one.uses, all),
			at: (...to) => at("steps", index, ...to)
		}));
		return {
			...each,
			id,
			workflow,
			steps,
			at
		};
	});
}
function reportsAs(each, check) {
	return (each.name ?? each.id) === check && !each.uses && each.strategy?.matrix === void 0;
}
function mayReportAs(each, check) {
	let name = each.name ?? each.id, [start = ""] = name.split("${{");
	return start === name ? each.strategy?.matrix === void 0 ? each.uses ? check.startsWith(`${name} / `) : check === name : check.startsWith(`${name} (`) : check.startsWith(start);
}
function neededBy(each, jobs) {
	let ids = each.needs.map((id) => id.toLowerCase());
	return jobs.filter((other) => other.workflow === each.workflow && ids.includes(other.id.toLowerCase()));
}
function callsWorldgate(each) {
	return /\/\.github\/workflows\/e2e\.yml(@|$)/.test(each.uses ?? "");
}
function runnerOf(each) {
	let labels = each.uses ? each.with?.["runs-on"] ?? "ubuntu-24.04" : each["runs-on"] ?? "ubuntu-latest";
	return typeof labels == "string" ? labels : JSON.stringify(labels);
}
function usesAction({ action }, name) {
	return action === name || action === "root";
}
function runsActions(each) {
	return callsWorldgate(each) || each.steps.some(({ action = "" }) => /^(root|run|redeploy|setup-world)$/.test(action));
}
function runsLegs(each) {
	return runsActions(each) || each.steps.some(({ run }) => /\bworldgate run\b/.test(run));
}
// src/entry/doctor/leg-job.ts
function legJobOf(job, demands, repository) {
	let setup = job.uses ? job : job.steps.find(({ action }) => action === "setup"), hooks = (callsWorldgate(job) ? [HOOK] : job.steps.flatMap(({ uses }) => uses.startsWith("./") ? uses : [])).flatMap((dir) => globSync("action.{yml,yaml}", {
		cwd: join(repository.top, dir),
		absolute: !0
	})).map((path) => readText(path, path, MiB)).join("\n"), { workflow, ...own } = job;
	return {
		...demands,
		job,
		repository,
		inputs: setup?.with,
		at: (...to) => setup?.at("with", ...to) ?? job.at("steps"),
		hooks,
		text: [
			JSON.stringify([own, workflow.env]),
			...stringsIn(own),
			hooks
		].join("\n"),
		isHosted: !job.container && /^ubuntu-/.test(runnerOf(job))
	};
}
const OTHER_WAYS = /setup-node|mise-action|volta-cli|asdf-vm|setup-(micromamba|pixi)|\b(nvm|fnm) (install|use)/;
function* nodeProblems({ job, needs, hooks, text, isHosted, repository: { top } }) {
	let setup = job.uses ? job : job.steps.findLast(({ uses }) => uses.startsWith("actions/setup-node@")), at = (key) => (setup ?? job).at("with", key), [named, file] = ["node-version", "node-version-file"].map((key) => String(setup?.with?.[key] ?? ""));
	if (OTHER_WAYS.test(hooks) || `${named}${file}`.includes("${{")) return;
	let read = job.uses || !named ? file : "";
	if (read && !existsSync(join(top, read))) {
		yield {
			at: at("node-version-file"),
			message: `${read} does not exist. Run \`worldgate init --force\`.`
		};
		return;
	}
	let version = read ? nodeIn(top, read) : named || job.uses && "24";
	if (!version) {
		let [first] = needs.nodeRanges;
		if (!first || !isHosted || !setup && OTHER_WAYS.test(text)) return;
		let message = `${first.by} asks for Node.js ${first.range}, and this job has whichever the runner has. Set it up with actions/setup-node.`;
		yield {
			at: job.at("steps"),
			message,
			note: !0
		};
		return;
	}
	let unmet = needs.nodeRanges.filter(({ range }) => excludes(version, range)), [worst] = [...unmet.filter(({ preferred }) => !preferred), ...unmet];
	if (!worst) return;
	let key = read ? "node-version-file" : "node-version";
	yield {
		at: at(key),
		message: `this job sets up Node.js ${version}${read && `, from ${read}`}, and ${worst.by} asks for ${worst.range}. Change ${read || `\`${key}\``}.`,
		...worst.preferred && { note: !0 }
	};
}
// src/entry/doctor/needs.ts
const VERCEL_SECRETS = worldKinds.vercel.secrets ?? [], REWRITE = "Run `worldgate init --force`", ON_STABLE = `Run \`worldgate init --force --runs-on ${STABLE_RUNNER}\``, NEWEST = /^ubuntu-(latest|2[6-9])/;
function* needProblems(job) {
	for (let find of [
		permissionProblems,
		secretProblems,
		imageProblems,
		nodeProblems
	]) yield* find(job);
	if (job.isHosted) for (let find of [
		browserProblems,
		pythonProblems,
		playwrightProblems,
		toolProblems
	]) yield* find(job);
}
function* permissionProblems({ job, world, needs }) {
	let permissions = job.permissions ?? job.workflow.permissions, lacks = (scope) => typeof permissions != "string" && !/^(read|write)$/.test(String(permissions?.[scope]));
	permissions && lacks("contents") && (yield {
		at: job.at("permissions"),
		message: "this job cannot check out a private repository. Grant `contents: read`."
	}), needs.deployments && lacks("deployments") && (yield {
		at: job.at("permissions"),
		message: `the world "${world.name}" waits for a GitHub deployment. Grant \`deployments: read\`.`
	});
}
function* secretProblems({ job, world, needs, inputs, text, at, repository }) {
	let absent = [...new Set(needs.secrets.filter(({ when }) => when === "required").map(({ name }) => name))].filter((name) => !RegExp(`\\b${name}"?\\s*[:=<]`, "i").test(text)), place = job.uses ? job.at("secrets") : at("secrets"), needing = (names) => `the world "${world.name}" needs ${names.join(", ")}`;
	if (job.secrets === "inherit") {
		let [home = ""] = job.uses?.toLowerCase().split("/") ?? [], declared = [".", repository.owner?.toLowerCase()].includes(home) ? [...VERCEL_SECRETS, GATEWAY_KEY] : [], lost = absent.filter((name) => !declared.includes(name)), why = declared.length > 0 ? "only the secrets that the reusable workflow declares" : "nothing to another organisation's workflow";
		lost.length > 0 && (yield {
			at: place,
			message: `${needing(lost)}, and \`inherit\` passes ${why}. ${REWRITE}.`
		});
		return;
	}
	if (absent.length === 0) return;
	let couldBeInEnv = typeof job.secrets == "object" && job.secrets?.env !== void 0 && String(inputs?.gate) !== "false", vercel = VERCEL_SECRETS.filter((name) => absent.includes(name)).length;
	couldBeInEnv && (vercel === 0 || vercel === VERCEL_SECRETS.length) ? yield {
		at: place,
		note: !0,
		message: `${needing(absent)}. See that the \`env\` secret has each of them.`
	} : yield {
		at: place,
		message: `${needing(absent)}. ${REWRITE}, which passes each by its name.`
	};
}
const container = object({
	image: string(),
	command: string().optional()
}), services$1 = record(string(), container.catch({ image: "" })).catch({});
function* imageProblems({ job, world, needs, text, at }) {
	let wanted = needs.postgres.get(world.name);
	if (!wanted) return;
	let { extensions, version } = wanted, [name, service] = Object.entries(services$1.parse(job.services)).find((entry) => /postg|vector|timescale/.test(JSON.stringify(entry))) ?? [], place = (key) => job.uses ? at(`postgres-${key}`) : job.at("services", ...name ? [name, key] : []), unnamed = job.uses || !/WORLDGATE_POSTGRES_(URL|BIN)|postgresql-\d/.test(text) ? STOCK_IMAGE : "", image = String(job.with?.["postgres-image"] ?? service?.image ?? unnamed), lacked = lackedBy(image, extensions), better = imageFor(wanted), advice = lackedBy(better, extensions).length === 0 ? `Use ${better}` : "Use an image that has them all";
	if (lacked.length > 0 && (yield {
		at: place("image"),
		message: `the world "${world.name}" lists extensions that ${image} lacks: ${lacked.join(", ")}. ${advice}.`
	}), !image || !(job.uses || service)) return;
	version !== void 0 && (versionOf(image) ?? version) !== version && (yield {
		at: place("image"),
		message: `the world "${world.name}" asks for PostgreSQL ${version}, and this is ${image}. Use ${better}.`
	});
	let command = String(job.with?.["postgres-command"] ?? service?.command ?? ""), unset = settingArguments(wanted).filter((each) => !command.includes(each) && !command.includes("${{"));
	unset.length > 0 && (yield {
		at: place("command"),
		message: `the world "${world.name}" has settings that the container's command lacks: ${unset.join(" ")}. ${REWRITE}.`
	});
}
function* browserProblems({ job, needs, inputs, text, at }) {
	let listed = String(inputs?.browsers ?? "").toLowerCase();
	if (/\bnone\b|\$\{\{/.test(listed) || text.includes("WORLDGATE_BROWSERS")) return;
	let installsItself = (name) => (name === "cypress" ? /cypress install|cypress-io\// : /playwright\S* install/).test(`${text}
${needs.commands}`), absent = needs.browsers.filter((name) => !listed.includes(name) && !installsItself(name));
	if (absent.length === 0) return;
	let where = job.uses ? "this call" : "worldgate's setup action";
	yield {
		at: at("browsers"),
		message: `the tests need a browser that nothing installs: ${absent.join(", ")}. Give ${where} \`browsers: ${needs.browsers.join(", ")}\`, or \`browsers: none\` if they use the runner's own.`
	};
}
function* playwrightProblems({ job, needs, inputs }) {
	let runner = runnerOf(job);
	needs.oldPlaywright && inputs?.browsers !== "none" && NEWEST.test(runner) && (yield {
		at: job.uses ? job.at("with", "runs-on") : job.at("runs-on"),
		message: `${runner} is Ubuntu 26.04 or newer, where only Playwright 1.61 or newer installs its browsers. ${ON_STABLE}, or lock such a version.`
	});
}
function* pythonProblems({ needs, text, at }) {
	needs.python && !/python-version|setup-(python|uv|pdm|pixi|micromamba|miniconda)|pipx install/.test(text) && (yield {
		at: at(),
		message: `the fixtures need Python, and nothing sets it up. ${REWRITE}.`
	});
}
function* toolProblems({ job, text, at, tools }) {
	for (let { name, apt, conda = [] } of tools) {
		if (text.toLowerCase().includes(name.toLowerCase())) continue;
		if (runsActions(job)) {
			if (apt || !NEWEST.test(runnerOf(job)) || /conda|mamba/.test(text)) continue;
			let message = `${name} comes from conda-forge, and ${runnerOf(job)} has no conda. ${ON_STABLE}.`;
			yield {
				at: at(),
				message
			};
			continue;
		}
		let message = `the fixtures need ${name}, and nothing installs it. Install ${apt ?? conda.join(" ")} in an earlier step, or use worldgate's action, which does.`;
		yield {
			at: at(),
			message
		};
	}
}
// src/entry/doctor/selection.ts
const isExpression = (value) => value.includes("${{");
function namesIn(input) {
	let value = String(input ?? "");
	return (isExpression(value) ? [value] : value.split(/[,\n]/)).map((name) => name.trim()).filter(Boolean);
}
function isIn(dir, inputs) {
	return posix.relative(dir, String(inputs?.["working-directory"] ?? ".")) === "";
}
function plannersOf(job) {
	return callsWorldgate(job) ? [{
		inputs: job.with,
		worlds: namesIn(job.with?.world ?? "local"),
		at: (...to) => job.at("with", ...to)
	}] : job.steps.filter((step) => usesAction(step, "plan")).map((step) => ({
		inputs: step.with,
		worlds: namesIn(step.with?.world),
		at: (...to) => step.at("with", ...to)
	}));
}
function* selectionProblems(jobs, world, dir) {
	let check = checkName(world), planners = jobs.flatMap(plannersOf), ours = planners.filter(({ worlds }) => worlds.length === 0 || worlds.some((name) => name === world || isExpression(name)));
	for (let { at } of ours.length === 0 ? planners : []) yield {
		at: at("world"),
		message: `${check} takes its verdict from this job, which tests another world. Set \`world: ${world}\`.`
	};
	let here = ours.some(({ inputs }) => isIn(dir, inputs) || isExpression(String(inputs?.["working-directory"])));
	for (let { at } of here ? [] : ours) yield {
		at: at("working-directory"),
		message: `${check} takes its verdict from another directory's project. Set \`working-directory: ${dir}\`.`
	};
	for (let { inputs, at } of ours) for (let input of ["fixture", "model"].filter((name) => inputs?.[name])) yield {
		at: at(input),
		message: `with "${input}", a partial run reports as ${check}. Remove it, and use the manual workflow for those.`
	};
}
// src/entry/doctor/triggers.ts
var import_picomatch = __toESM(require_picomatch(), 1);
const EVENTS = ["pull_request", "merge_group"], BLOCKS = "and a required check that never reports blocks it";
function listOf(value) {
	return [value ?? []].flat().map(String);
}
function matches(patterns, branch) {
	let last = patterns.findLast((pattern) => import_picomatch.default.isMatch(branch, pattern.replace(/^!/, "") || "!"));
	return last !== void 0 && !last.startsWith("!");
}
function filterAgainst(workflow, event, branch) {
	let filters = workflow.on[event] ?? {};
	return filters.branches !== void 0 && !matches(listOf(filters.branches), branch) ? "branches" : matches(listOf(filters["branches-ignore"]), branch) ? "branches-ignore" : void 0;
}
function* triggerProblems(workflow, branch) {
	for (let event of EVENTS) {
		if (event in workflow.on) continue;
		let waits = event === "merge_group" ? "a merge queue" : "a pull request";
		yield {
			at: workflow.at("on"),
			message: `${event} is missing, so ${waits} waits for ever. Add it under "on".`
		};
	}
	"pull_request_target" in workflow.on && (yield {
		at: workflow.at("on", "pull_request_target"),
		message: `pull_request_target tests ${branch} and reports on the pull request. Use pull_request alone.`
	});
	let filters = workflow.on.pull_request ?? {}, at = (key) => workflow.at("on", "pull_request", key);
	for (let key of ["paths", "paths-ignore"].filter((each) => filters[each] !== void 0)) yield {
		at: at(key),
		message: `this path filter keeps the workflow from starting for some pull request, ${BLOCKS}. Remove it, and list such paths under "ignore" in the registry.`
	};
	for (let event of EVENTS) {
		let key = filterAgainst(workflow, event, branch);
		key && (yield {
			at: workflow.at("on", event, key),
			message: `this filter leaves out a pull request into ${branch}, ${BLOCKS}. Let ${branch} through.`
		});
	}
	(!("push" in workflow.on) || filterAgainst(workflow, "push", branch)) && (yield {
		at: workflow.at("on"),
		note: !0,
		message: `a push to ${branch} does not start this workflow, so pull requests get no results or caches from their base. Add it under "on".`
	});
	let absent = ["opened", "synchronize"].filter((type) => filters.types && !listOf(filters.types).includes(type));
	absent.length > 0 && (yield {
		at: at("types"),
		message: `some commits get no run without ${absent.join(" and ")}. Add it to the types.`
	});
}
// src/entry/doctor/gates.ts
function* gateProblems(all, jobs, repository) {
	let worlds = all.map(({ world }) => world), { dir, defaultBranch } = repository, gates = [];
	for (let demands of all) {
		let { world } = demands, check = checkName(world.name), [gate, ...others] = jobs.filter((job) => reportsAs(job, check));
		if (!gate) {
			yield noGate(world, jobs);
			continue;
		}
		gates.push(gate);
		for (let other of others) yield {
			at: other.at(),
			message: `${gate.at()} reports as ${check} too, so either could satisfy the ruleset. Rename one.`
		};
		yield* weaknesses(gate, check);
		let needed = neededBy(gate, jobs), misdirected = [...selectionProblems([gate, ...needed], world.name, dir)];
		yield* misdirected;
		for (let call of needed.filter(callsWorldgate)) yield* verdictProblems(call, gate, check);
		for (let job of misdirected.length > 0 ? [] : [gate, ...needed].filter(runsLegs)) {
			let named = plannersOf(job).flatMap((planner) => planner.worlds);
			(named.length === 0 || named.includes(world.name)) && (yield* needProblems(legJobOf(job, demands, repository)));
		}
	}
	for (let workflow of new Set(gates.map((gate) => gate.workflow))) yield* triggerProblems(workflow, defaultBranch);
	for (let job of jobs) yield* strayProblems(job, worlds, dir);
}
function* strayProblems(job, worlds, dir) {
	for (let planner of plannersOf(job).filter(({ inputs }) => isIn(dir, inputs))) for (let name of planner.worlds) name.includes("${{") || worlds.some((world) => world.name === name) || (yield {
		at: planner.at("world"),
		message: `the registry has no world "${name}", so this job always fails. Register the world or remove the job.`
	});
	let unplaced = [job, ...job.steps].find(({ uses = "" }) => isPlaceholder(uses));
	unplaced && (yield {
		at: unplaced.at("uses"),
		message: "this is a placeholder. Run `worldgate init --force --uses owner/repo@ref` with worldgate's repository."
	});
}
function noGate(world, jobs) {
	let check = checkName(world.name), near = jobs.find((job) => (job.name ?? job.id) === check);
	if (!near) return {
		at: ".github/workflows",
		message: `no job reports ${check}, so nothing gates the world "${world.name}". Add one with \`worldgate init --force\`.`
	};
	let reported = near.uses ? `"${check} / <job>"` : `"${check} (<matrix values>)"`;
	return {
		at: near.at(),
		message: `this job reports as ${reported}, never as ${check}. Rename it, and add a plain job ${check} that needs it.`
	};
}
function conditionOf(part) {
	return part.if?.replace(/\$\{\{|\}\}|\s/g, "").toLowerCase();
}
function canBeSkipped(step) {
	return !/^(always\(\)|success\(\)|!cancelled\(\))$|needs\./.test(conditionOf(step) ?? "success()");
}
function* weaknesses(gate, check) {
	let condition = conditionOf(gate);
	condition !== "always()" && (condition !== void 0 || gate.needs.length > 0) && (yield {
		at: gate.at("if"),
		message: `${check} can be skipped, and GitHub counts a skipped job as a pass. Give it exactly \`if: always()\`.`
	}), [gate, ...gate.steps].some((part) => part["continue-on-error"]) && (yield {
		at: gate.at(),
		message: `continue-on-error hides a failure of ${check}. Remove it.`
	});
	let deciding = gate.steps.filter((step) => usesAction(step, "gate") || /needs\./i.test(JSON.stringify(step)));
	deciding[0] && deciding.every(canBeSkipped) && (yield {
		at: deciding[0].at("if"),
		message: `when this step is skipped, ${check} passes with no verdict. Remove its condition.`
	}), gate.needs.length === 0 && !gate.steps.some((step) => usesAction(step, "plan") || /worldgate/i.test(step.run) || step.with?.world) && (yield {
		at: gate.at(),
		message: `${check} needs no job and runs no worldgate. Make it need its world's job.`
	});
}
function* verdictProblems(call, gate, check) {
	let step = gate.steps.find(({ action }) => action === "gate"), judges = step !== void 0 || String(call.with?.gate) === "false", text = JSON.stringify(judges ? step?.with ?? {} : [gate.env, gate.steps]).toLowerCase(), unread = (judges ? [`needs.${call.id}.outputs.plan`, "toJSON(needs)"] : [`needs.${call.id}.result`, `needs.${call.id}.outputs.verdict`]).filter((expression) => !text.includes(expression.toLowerCase()));
	if (unread.length === 0) return;
	let advice = judges ? "Run worldgate's gate action in it, with those as the inputs `plan` and `needs`." : "Make it fail unless the result is success and the verdict is passed.";
	yield {
		at: gate.at("steps"),
		message: `${check} never reads ${unread.join(" or ")}. ${advice}`
	};
}
// src/entry/doctor/rulesets.ts
const check = looseObject({
	context: string(),
	integration_id: number().nullish()
}), parameters = looseObject({ required_status_checks: array(check).default([]) }), ruleset = looseObject({
	enforcement: _enum([
		"active",
		"evaluate",
		"disabled"
	]).default("active"),
	rules: array(looseObject({ parameters: parameters.nullish() }))
});
function readRequiredChecks(path, name) {
	let document = parseJson(readText(path, name, MiB), name), { enforcement, rules } = validate(document, ruleset);
	return enforcement === "active" ? rules.flatMap((rule, i) => (rule.parameters?.required_status_checks ?? []).map((each, j) => ({
		name: each.context,
		app: each.integration_id ?? void 0,
		at: document.locate([
			"rules",
			i,
			"parameters",
			"required_status_checks",
			j
		])
	}))) : [];
}
function* rulesetProblems(worlds, required, jobs) {
	for (let name of worlds.map((world) => checkName(world.name))) required.some((each) => each.name === name) || (yield {
		at: ".github/rulesets",
		message: `no active ruleset here requires ${name}, so it blocks no merge. Add it with \`worldgate init --force\`, and update the ruleset on GitHub.`
	});
	let onPullRequests = jobs.filter(({ workflow }) => Object.keys(workflow.on).some((on) => /^(pull_request|push)/.test(on)));
	for (let { name, app, at } of required) (app === 15368 || app === void 0 && /^e2e\b/i.test(name)) && !onPullRequests.some((job) => mayReportAs(job, name)) && (yield {
		at,
		message: `no job reports "${name}" on a pull request, so requiring it blocks every merge. Add the job, or remove the check.`
	});
}
// src/entry/doctor/runner.ts
const services = record(string(), object({ ports: array(string$1()) }).catch({ ports: [] })).catch({});
function* openPorts(job) {
	if (runsLegs(job) && !/^ubuntu-/.test(runnerOf(job))) for (let [name, { ports }] of Object.entries(services.parse(job.services))) {
		let open = ports.findIndex((port) => !/^(127\.|\[::1\]|\$\{\{)/.test(port));
		if (open < 0) continue;
		let [inner, outer = ""] = (ports[open] ?? "").split(":").reverse();
		yield {
			at: job.at("services", name, "ports", open),
			message: `this offers ${name} to the whole network of the runner. Write "127.0.0.1:${outer}:${inner}".`
		};
	}
}
function* databaseVariables(job) {
	let earlier = JSON.stringify([job.env, job.workflow.env]);
	for (let { env, at } of job.steps) {
		let { WORLDGATE_POSTGRES_URL: url, WORLDGATE_POSTGRES_DISPOSABLE: disposable } = Object(env);
		job.container && /@(127\.0\.0\.1|localhost)\b/.test(url) && (yield {
			at: at("env", "WORLDGATE_POSTGRES_URL"),
			message: "a job in a container reaches a service by its name, and not at this address. Use postgres:5432."
		});
		let name = "WORLDGATE_POSTGRES_DISPOSABLE";
		earlier.includes(name) && /\$\{\{/.test(disposable) && !disposable.includes(`env.${name}`) && (yield {
			at: at("env", name),
			message: `this replaces the ${name} that the job sets. Start the expression with \`env.${name} ||\`.`
		});
	}
}
function* commands(job) {
	for (let { run, at } of job.steps) /\b(npx( -y| --yes)?|bunx|dlx) worldgate\b/.test(run) && (yield {
		at: at("run"),
		message: "where worldgate is not installed, this downloads and runs whichever package has that name. Write `npx --no worldgate`."
	}), /^(?!\s*(exec\b|#)).*\bworldgate run\b/m.test(run) && (yield {
		at: at("run"),
		message: "a cancel signals only the shell, so worldgate cannot clean up. Start the line with `exec`.",
		note: !0
	});
}
function* secrets(job) {
	let given = [callsWorldgate(job) && job.secrets, ...job.steps.map((step) => step.action && step.with)];
	stringsIn(given).some((text) => /^\s*NODE_OPTIONS\s*[:=]/im.test(text)) && (yield {
		at: job.at(job.uses ? "secrets" : "steps"),
		message: "GitHub passes no NODE_OPTIONS on to later steps. Put it in the \"env\" of e2e.json."
	});
	let plans = job.steps.some(({ action }) => action === "plan"), listed = Object.entries(Object(job.outputs)).find(([, value]) => /outputs\.(run|redeploy)-jobs/.test(String(value)));
	plans && listed && /\bsecrets\.(?!GITHUB_TOKEN)/.test(JSON.stringify([
		job.env,
		job.steps,
		job.workflow.env
	])) && (yield {
		at: job.at("outputs", listed[0]),
		note: !0,
		message: "GitHub drops this list if a line of one of this job's secrets is a lone bracket. Use the plan's `run-numbers` and `redeploy-numbers`."
	});
}
function* tags(jobs) {
	let remote = ({ steps }) => steps.filter(({ uses }) => /^[\w-]+\/.*@/.test(uses)), tagged = jobs.flatMap(remote).filter(({ uses }) => !/@[0-9a-f]{40}$/.test(uses)), written = jobs.filter(({ steps }) => steps.some(({ action }) => action)).map(({ workflow }) => workflow), theirs = jobs.filter(({ workflow }) => !written.includes(workflow)).flatMap(remote), [first] = tagged;
	first && theirs.length !== 0 && tagged.every(({ action }) => action) && (yield {
		at: first.at("uses"),
		note: !0,
		message: "your other actions are named by their commits. If a policy requires that, GitHub refuses this one. Run `worldgate init --force --uses owner/repo@COMMIT`."
	});
}
function* runnerProblems(jobs) {
	for (let job of jobs) for (let find of [
		openPorts,
		databaseVariables,
		commands,
		secrets
	]) yield* find(job);
	yield* tags(jobs);
}
// src/entry/doctor/doctor.ts
async function lacksFor(project, world, host) {
	let loaded = await loadWorld(world), parts = [loaded, ...await Promise.all(servicesOf(loaded, servicesIn(project, world)).map(loadService))];
	return [...new Set((await Promise.all(parts.map((part) => part.lacks?.(host) ?? []))).flat()), ...await fixturesLack(project, world, host)];
}
async function diagnose(project, host) {
	let worlds = await Promise.all(project.worlds.map(async (world) => ({
		name: world.name,
		lacks: await lacksFor(project, world, host)
	}))), { problems, notes } = await checkGitHub(project);
	return {
		version: 1,
		healthy: problems.length + worlds.flatMap(({ lacks }) => lacks).length === 0,
		worlds,
		problems,
		notes
	};
}
async function checkGitHub(project) {
	let repository = repositoryOf(project.root), { top } = repository, unreadable = [], readAll = (pattern, read) => globSync(pattern, {
		cwd: top,
		dot: !0
	}).sort().flatMap((name) => {
		try {
			return read(join(top, name), name);
		} catch (error) {
			if (!(error instanceof UsageError)) throw error;
			return unreadable.push(error.message), [];
		}
	}), jobs = readAll(".github/workflows/*.{yml,yaml}", readJobs), required = readAll(".github/rulesets/*.json", readRequiredChecks), demands = [];
	for (let world of project.worlds) demands.push({
		world,
		needs: needsOf(project, [world], top),
		tools: await toolsOf(servicesIn(project, world))
	});
	let found = [
		...gateProblems(demands, jobs, repository),
		...runnerProblems(jobs),
		...sweepProblems(project.worlds, jobs),
		...rulesetProblems(project.worlds, required, jobs)
	], lines = (notes) => [...new Set(found.filter(({ note = !1 }) => note === notes).map(({ at, message }) => `${at}: ${message}`))];
	return {
		problems: [...unreadable, ...lines(!1)],
		notes: lines(!0)
	};
}
function* sweepProblems(worlds, jobs) {
	let sweeps = (job) => "schedule" in job.workflow.on && job.steps.some((step) => /\bsweep\b/.test(`${step.uses} ${step.run}`)), remote = worlds.find(({ kind }) => worldKinds[kind].can.sweep);
	remote && !jobs.some(sweeps) && (yield {
		at: ".github/workflows",
		message: `nothing runs sweep on a schedule, so what the world "${remote.name}" keeps stays for ever. Run \`worldgate init\`.`
	});
}
function describeDiagnosis({ worlds, problems, notes }) {
	let machine = worlds.flatMap(({ name, lacks }) => lacks.length === 0 ? [`  ✓ ${name}`] : [`  ✗ ${name}`, ...lacks.map((lack) => `      ${lack}`)]), gitHub = problems.map((problem) => `  ✗ ${problem.replaceAll("\n", "\n    ")}`);
	return gitHub.length === 0 && gitHub.push("  ✓ the registry, the workflows and the ruleset agree"), [
		"Worlds on this machine",
		...machine,
		"",
		"GitHub",
		...gitHub,
		...notes.map((note) => `  ! ${note}`)
	].join("\n");
}
export { describeDiagnosis, diagnose };
