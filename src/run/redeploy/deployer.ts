import type { Deployment } from "../../model/app.ts";
import type { Deployer } from "../../model/deployer.ts";
import type { Running } from "../round/processes.ts";
import type { Round } from "../round/round.ts";
import { SuiteRun } from "../suite.ts";
import type { Redeployer } from "./redeployer.ts";

/** Hands the single steps of a round to a suite. `signal` fires at its timeout. */
export function deployerFor(round: Round, redeployer: Redeployer, first: Deployment, signal: AbortSignal): Deployer {
  round.supervised = false;
  const database = round.services.instances.find(({ watchMigration }) => watchMigration);
  const started: Running[] = [first];
  const failure = (): string | undefined => started.map((each) => each.failure?.()).find(Boolean);
  return {
    first,
    failure,
    confirm: () => Promise.all(started.map((each) => each.confirm?.())).then(failure),
    build: (version) => redeployer.build(version, true),
    migrate: (build) => round.migrate(build),
    async start(build) {
      const deployment = await round.start(build);
      started.push(deployment);
      return deployment;
    },
    stop: (deployment) => round.stop(deployment, 500),
    async test(config, tests, router, label) {
      const routing = {
        router: (request: Parameters<typeof router>[0]) => {
          const { to, ...route } = router(request);
          return { ...route, to: { url: to.url, ports: to.build.ports } };
        },
        ports: tests.ports,
      };
      const once = { ...config, retries: 0, traffic: false, fresh: false, shards: 1 };
      const run = new SuiteRun(round.leg, once, { checkout: tests, label, signal });
      await run.list();
      while (!run.result) await run.attempt(round, { routing });
      return run.result;
    },
    async watchMigration(migrate) {
      if (database?.watchMigration) return database.watchMigration(migrate);
      await migrate();
      return [];
    },
    async watchTables(work) {
      if (database?.watchTables) return database.watchTables(work);
      await work();
      return { redefined: [], emptied: [] };
    },
    collectErrors: () => round.errors.collect(),
  };
}
