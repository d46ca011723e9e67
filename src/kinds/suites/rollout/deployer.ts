import type { Build, Deployment } from "../../../model/app.ts";
import type { SuiteConfig } from "../../../model/config.ts";
import { collectErrors } from "../../../model/logged-errors.ts";
import type { Router } from "../../../model/routing.ts";
import type { MigrationFinding, TableChanges } from "../../../model/service.ts";
import type { Stack } from "../../../model/stack.ts";
import type { Version } from "../../../model/version.ts";

export type Deployer = ReturnType<typeof deployerFor>;

export function deployerFor(stack: Stack, first: Deployment) {
  stack.supervised = false;
  const database = stack.service("postgres");
  const started = [first];
  return {
    first,
    failure: () => started.map((each) => each.failure?.()).find(Boolean),
    confirm: () => stack.failure(),
    build: (version: Version) => stack.build(version, { beside: true }),
    migrate: (build: Build) => stack.migrate(build),
    async start(build: Build) {
      const deployment = await stack.start(build);
      started.push(deployment);
      return deployment;
    },
    stop: (deployment: Deployment) => stack.stop(deployment),
    async restart() {
      if (first.id) return undefined;
      await stack.reset();
      started.length = 0;
      return stack.deployment;
    },
    test: (config: SuiteConfig, from: Build, router: Router<Deployment>, label: string) =>
      stack.test(config, { from, router, label, shard: { index: 1, count: 1 } }),
    async watchMigration(migrate: () => Promise<void>): Promise<readonly MigrationFinding[]> {
      return database?.watchMigration?.(migrate) ?? migrate().then(() => []);
    },
    async watchTables(work: () => Promise<void>): Promise<TableChanges> {
      return database?.watchTables?.(work) ?? work().then(() => ({ redefined: [], emptied: [] }));
    },
    collectErrors: () => collectErrors(stack.events),
  };
}
