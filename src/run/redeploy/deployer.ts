import type { Deployment } from "../../model/app.ts";
import type { Deployer } from "../../model/deployer.ts";
import { runsHere } from "../../model/world.ts";
import type { Backend } from "../stack/addresses.ts";
import type { Running } from "../stack/processes.ts";
import type { Round } from "../stack/round.ts";
import { SuiteRun } from "../suite.ts";
import type { Redeployer } from "./redeployer.ts";

/** Enough to tell a new error from all those that a suite always causes. */
const MOST_ERRORS = 2000;

/** Hands the single steps of a round to a suite. `signal` fires at its timeout. */
export function deployerFor(round: Round, redeployer: Redeployer, first: Deployment, signal: AbortSignal): Deployer {
  round.supervised = false;
  const database = round.services.instances.find(({ watchMigration }) => watchMigration);
  const started: Running[] = [first];
  const up = new Set<Deployment>([first]);
  const backend = ({ url, build }: Deployment): Backend => ({ url, ports: build.ports });
  /** Between tests too the public address must lead to a running version, as the app itself may call it. */
  const serveFrom = (to: Backend): void => round.addresses.route(() => ({ to }));
  const failure = (): string | undefined => started.map((each) => each.failure?.()).find(Boolean);
  const add = (deployment: Running): Deployment => {
    started.push(deployment);
    up.add(deployment);
    return deployment;
  };
  return {
    first,
    failure,
    confirm: () => Promise.all(started.map((each) => each.confirm?.())).then(failure),
    build: (version) => redeployer.build(version, true),
    migrate: (build) => round.migrate(build),
    async start(build) {
      if (!up.size) serveFrom({ ports: build.ports });
      return add(await round.start(build));
    },
    stop(deployment) {
      up.delete(deployment);
      for (const left of up) serveFrom(backend(left));
      return round.stop(deployment, 500);
    },
    async restart() {
      if (!runsHere(round.options.target)) return undefined;
      serveFrom({ ports: first.build.ports });
      await round.reset(first.build);
      const { deployment } = round;
      up.clear();
      started.length = 0;
      return deployment && add(deployment);
    },
    async test(config, tests, router, label) {
      const serving = [...up].find(({ build }) => build === tests) ?? [...up][0];
      const routing = {
        router: (request: Parameters<typeof router>[0]) => {
          const { to, ...route } = router(request);
          return { ...route, to: backend(to) };
        },
        ports: new Map([...tests.ports, ...(serving?.build.ports ?? [])]),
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
    collectErrors: () => round.errors.collect(MOST_ERRORS),
  };
}
