import { s as Halt } from "./errors-CORK4A4V.js";
import { n as makeVersion, t as copyCheckout } from "./versions-KWhdIuur.js";
// src/run/redeploy/redeployer.ts
var Redeployer = class {
	aliasUrl;
	redeploys = 0;
	builtUnconfigured = !1;
	#round;
	#queue = Promise.resolve();
	constructor(round) {
		this.#round = round;
	}
	async build(version, beside = !1) {
		let { leg, options, signal } = this.#round, ctx = leg.context(options.resources, options.checkout, leg.environment().all, signal), checkout = await makeVersion(leg, options.checkout, version, ctx);
		return this.builtUnconfigured = checkout.unconfigured ?? !1, this.#round.build(checkout, version.env, beside);
	}
	async deploy(build, options) {
		let deployment = await this.#round.deploy(build, options);
		if (!deployment.url) throw new Halt("broken", "a redeploy needs a server. Give the fixture an \"app.start\"");
		return this.aliasUrl = await this.#round.instance.alias?.(deployment), deployment;
	}
	redeploy(version, options) {
		let done = this.#queue.then(async () => {
			this.#round.options.resources.log(`redeploy ${version.ref ?? "the checkout"}`);
			let build = await this.build(version);
			return await this.deploy(build, options), this.redeploys++, { dir: build.dir };
		});
		return this.#queue = done.catch(() => {}), done;
	}
};
export { Redeployer, copyCheckout };
