import { a as __toESM } from "./rolldown-runtime-C8Lg6hxW.js";
import { once } from "node:events";
import { c as self, l as require_fs, n as listingDir } from "./live-DGCuNrSL.js";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { M as writeJson, O as fileName, Pt as suggest } from "./store-D9bV6Afg.js";
import { G as withBins, X as registerSecrets, d as openAccess, nt as unlessAborted } from "./run-Dxpj1X40.js";
import { k as loadSuite } from "./plan-CIID34lU.js";
import { d as messageOf } from "./errors-CORK4A4V.js";
// src/run/live/stay-up.ts
var import_fs = __toESM(require_fs(), 1);
async function answer(round, scope, request, usual) {
	let { leg, options } = round, { suites } = leg.fixture, name = request.suite ?? usual, suite = suites.find((each) => each.name === name);
	if (name !== void 0 && !suite) {
		let known = suites.map((each) => each.name);
		return { error: `--suite: ${leg.fixture.name} has no suite "${name}". ${suggest(name, known)}` };
	}
	let host = {
		...leg.host,
		...request.host
	};
	registerSecrets(leg.redactor, host, suite?.requires);
	let { roles, address, target } = await openAccess(round, scope, { traffic: !1 }), words = target.url && leg.app.adapt?.(request.words, target.url) || request.words, adapted = suite && (await loadSuite(suite)).adapt?.(scope, words, target.url), providers = [{ env: {
		WORLDGATE_REPORT: join(scope.scratch, "junit.xml"),
		...adapted?.env
	} }], { all } = round.environment(roles, {
		host,
		address,
		providers,
		declared: suite?.env,
		requires: suite?.requires
	}), cwd = options.checkout.dir;
	return {
		words: adapted?.words ?? words,
		cwd,
		env: {
			...withBins(all, cwd),
			PWD: cwd
		}
	};
}
function viewOf(round, url) {
	let given = Object.assign({}, round.addresses.variables(), ...round.services.instances.map(({ env }) => env)), exported = Object.entries(round.exported).map(([name, value]) => [name, round.leg.redactor.text(value)]), urls = Object.entries({
		...given,
		...Object.fromEntries(exported),
		...url && { WORLDGATE_URL: url }
	});
	return {
		addresses: Object.fromEntries(urls.filter(([name]) => /(^|_)URL(_|$)/.test(name))),
		logs: round.leg.logs
	};
}
async function stayUp({ round, url }, usualSuite, until, announce) {
	if (!round) return;
	let { leg } = round, resources = leg.newScope("exec."), scope = resources.scope({
		dir: round.options.checkout.dir,
		env: {},
		signal: until
	}), serve = async (connection, line) => {
		let reply = await Promise.resolve(line).then((text) => answer(round, scope, JSON.parse(text), usualSuite)).catch((error) => ({ error: messageOf(error) }));
		connection.end(`${JSON.stringify(reply)}
`);
	}, server = createServer((connection) => {
		createInterface({ input: connection }).on("error", () => {}).once("line", (line) => serve(connection, line));
	});
	try {
		let socket = join(scope.scratch, "socket");
		await once(server.listen(socket), "listening"), scope.defer(() => void server.close());
		let { id, world, fixture } = leg.leg, { pid, start } = self(), listing = join(listingDir(leg.runner.workspace.out), `${fileName(id)}.json`);
		writeJson(listing, {
			leg: id,
			world,
			fixture,
			socket,
			owner: {
				pid,
				start
			}
		}), scope.defer(() => (0, import_fs.rmSync)(listing, { force: !0 })), announce(viewOf(round, url)), await unlessAborted(new Promise(() => {}), until).catch(() => {});
	} finally {
		await leg.close(resources);
	}
}
export { stayUp as t };
