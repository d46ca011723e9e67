import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { c as self, l as require_fs, n as listingDir } from "./live-CwRPkEEe.js";
import { dirname, join } from "node:path";
import { F as writeJson, Rt as suggest, j as fileName } from "./store-NUwqG30O.js";
import { at as registerSecrets, tt as withBins, ut as unlessAborted } from "./run-lq1eLfg5.js";
import { t as serveControl } from "./control-CY5TJ3eO.js";
import { D as loadSuite } from "./plan-CRocGIUB.js";
// src/run/live/stay-up.ts
var import_fs = __toESM(require_fs(), 1);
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
		(0, import_fs.mkdirSync)(dirname(listing), { recursive: !0 }), (0, import_fs.chmodSync)(dirname(listing), 448), writeJson(listing, {
			leg: id,
			world,
			fixture,
			control,
			owner: {
				pid,
				start
			}
		}), scope.defer(() => (0, import_fs.rmSync)(listing, { force: !0 })), announce(viewOf(stack)), await unlessAborted(new Promise(() => {}), until).catch(() => {});
	} finally {
		await leg.close(resources);
	}
}
export { stayUp as t };
