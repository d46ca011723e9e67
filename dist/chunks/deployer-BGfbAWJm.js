import { Z as runsHere, u as SuiteRun } from "./run-Dxpj1X40.js";
function deployerFor(round, redeployer, first, signal) {
	round.supervised = !1;
	let database = round.services.instances.find(({ watchMigration }) => watchMigration), started = [first], up = new Set([first]), backend = ({ url, build }) => ({
		url,
		ports: build.ports
	}), serveFrom = (to) => round.addresses.route(() => ({ to })), failure = () => started.map((each) => each.failure?.()).find(Boolean), add = (deployment) => (started.push(deployment), up.add(deployment), deployment);
	return {
		first,
		failure,
		confirm: () => Promise.all(started.map((each) => each.confirm?.())).then(failure),
		build: (version) => redeployer.build(version, !0),
		migrate: (build) => round.migrate(build),
		async start(build) {
			return up.size || serveFrom({ ports: build.ports }), add(await round.start(build));
		},
		stop(deployment) {
			up.delete(deployment);
			for (let left of up) serveFrom(backend(left));
			return round.stop(deployment, 500);
		},
		async restart() {
			if (!runsHere(round.options.target)) return;
			serveFrom({ ports: first.build.ports }), await round.reset(first.build);
			let { deployment } = round;
			return up.clear(), started.length = 0, deployment && add(deployment);
		},
		async test(config, tests, router, label) {
			let serving = [...up].find(({ build }) => build === tests) ?? [...up][0], routing = {
				router: (request) => {
					let { to, ...route } = router(request);
					return {
						...route,
						to: backend(to)
					};
				},
				ports: new Map([...tests.ports, ...serving?.build.ports ?? []])
			}, once = {
				...config,
				retries: 0,
				traffic: !1,
				fresh: !1,
				shards: 1
			}, run = new SuiteRun(round.leg, once, {
				checkout: tests,
				label,
				signal
			});
			for (await run.list(); !run.result;) await run.attempt(round, { routing });
			return run.result;
		},
		async watchMigration(migrate) {
			return database?.watchMigration ? database.watchMigration(migrate) : (await migrate(), []);
		},
		async watchTables(work) {
			return database?.watchTables ? database.watchTables(work) : (await work(), {
				redefined: [],
				emptied: []
			});
		},
		collectErrors: () => round.errors.collect(2e3)
	};
}
export { deployerFor };
