import { chmodSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { n as suggest } from "./host-input-suggest.js";
import { n as withBins } from "./host-process-child.js";
import { t as serveControl } from "./host-process-control.js";
import { i as self } from "./host-process-table.js";
import { n as unlessAborted } from "./host-process-wait.js";
import { n as fileName, o as writeJson } from "./host-store-files.js";
import { t as loadSuite } from "./kinds-suites-kinds.js";
import { i as registerSecrets } from "./run-credentials.js";
import { n as listingDir } from "./run-live-listing2.js";
// src/run/live/stay-up.ts
async function answer(stack, scope, request, usual) {
	let { leg } = stack.world, { suites } = leg.fixture, name = request.suite ?? usual, suite = suites.find((each) => each.name === name);
	if (name !== void 0 && !suite) {
		let known = suites.map((each) => each.name);
		return { error: `--suite: ${leg.fixture.name} has no suite "${name}". ${suggest(name, known)}` };
	}
	await leg.runner.isolation.refresh();
	let host = {
		...leg.host,
		...request.host
	};
	registerSecrets(leg.redactor, host, suite?.requires);
	let { roles, address, target } = await stack.reach(), words = target.url && leg.app.adapt?.(request.words, target.url) || request.words, loaded = suite && await loadSuite(suite), adapted = loaded && "run" in loaded ? loaded.adapt?.(scope, words, target.url) : void 0, providers = [{ env: {
		WORLDGATE_REPORT: join(scope.scratch, "junit.xml"),
		...adapted?.env
	} }], { all } = stack.world.environment(roles, {
		host,
		address,
		providers,
		declared: suite?.env,
		requires: suite?.requires
	}), cwd = stack.checkout.dir;
	return {
		words: adapted?.words ?? words,
		cwd,
		env: {
			...withBins(all, cwd),
			PWD: cwd
		}
	};
}
function viewOf({ world, url }) {
	let given = Object.assign({}, world.addresses.variables(), ...world.services.instances.map(({ env }) => env)), exported = Object.entries(world.exported).map(([name, value]) => [name, world.leg.redactor.text(value)]), urls = Object.entries({
		...given,
		...Object.fromEntries(exported),
		...url && { WORLDGATE_URL: url }
	});
	return {
		addresses: Object.fromEntries(urls.filter(([name]) => /(^|_)URL(_|$)/.test(name))),
		logs: world.leg.logs
	};
}
async function stayUp(stack, usualSuite, until, announce) {
	let { leg } = stack.world, resources = leg.newScope("exec."), scope = resources.scope({
		dir: stack.checkout.dir,
		env: {},
		signal: until
	});
	try {
		let control = await serveControl(scope, (body) => answer(stack, scope, JSON.parse(body), usualSuite)), { id, world, fixture } = leg.leg, { pid, start } = self(), listing = join(listingDir(leg.runner.workspace.out), `${fileName(id)}.json`);
		mkdirSync(dirname(listing), { recursive: !0 }), chmodSync(dirname(listing), 448), writeJson(listing, {
			leg: id,
			world,
			fixture,
			control,
			owner: {
				pid,
				start
			}
		}), scope.defer(() => rmSync(listing, { force: !0 })), announce(viewOf(stack)), await unlessAborted(new Promise(() => {}), until).catch(() => {});
	} finally {
		await leg.close(resources);
	}
}
export { stayUp as t };
