import { realpathSync } from "node:fs";
import { join } from "node:path";
import { worldKinds } from "../../kinds/worlds/kinds.ts";
import type { Options as PostgresOptions } from "../../kinds/worlds/postgres/options.ts";
import type { Options as UrlOptions } from "../../kinds/worlds/url/options.ts";
import { BROWSERS, type Browser } from "../../model/browsers.ts";
import { type Fixture, isNamedModel, type Project, type WorldConfig } from "../../model/config.ts";
import type { Leg } from "../../model/plan.ts";
import { legsOf } from "../../plan/legs.ts";
import { browsersOf } from "./browsers.ts";
import { commandsOf } from "./commands.ts";
import { type NodeRange, nodeRanges } from "./node-versions.ts";
import { isOldPlaywright } from "./playwright-version.ts";
import type { PostgresNeeds } from "./postgres-images.ts";
import { type Secret, secretsOf } from "./secrets.ts";
import { nodeFor, pythonDirs, pythonFor, type Toolchain } from "./toolchains.ts";

export const GATEWAY_KEY = "AI_GATEWAY_API_KEY";

/** What a job must have to run some worlds. `init` writes it into the workflow, and `doctor` looks for it there. */
export interface Needs {
  readonly node: Toolchain;
  readonly nodeRanges: readonly NodeRange[];
  readonly python: Toolchain | undefined;
  readonly browsers: readonly Browser[];
  /** Whether a Playwright that downloads them is too old for GitHub's newest image. */
  readonly oldPlaywright: boolean;
  /** Whether a fixture has a built-in service, whose program the actions may have to install. */
  readonly services: boolean;
  /** By the name of each Postgres world. */
  readonly postgres: ReadonlyMap<string, PostgresNeeds>;
  /** A name may come more than once. */
  readonly secrets: readonly Secret[];
  /** Whether the token needs `deployments: read`. */
  readonly deployments: boolean;
  /** What the fixtures run, to see whether they install something themselves. */
  readonly commands: string;
}

/** The legs of a whole run of a world. */
export function legsIn(project: Project, world: WorldConfig, fixtures: readonly Fixture[] = project.fixtures): Leg[] {
  const whole = { worlds: [], fixtures: [], model: null, since: false, release: false, untrusted: false };
  return fixtures.flatMap((fixture) => legsOf(project, fixture, world, { ...whole, flaky: project.flaky }));
}

export function fixturesIn(project: Project, world: WorldConfig): Fixture[] {
  return project.fixtures.filter((fixture) => legsIn(project, world, [fixture]).length > 0);
}

function worldSecrets(project: Project, world: WorldConfig): Secret[] {
  const { secrets = [] } = worldKinds[world.kind];
  const legs = legsIn(project, world);
  const real = legs.some(({ modelId, required, requires }) => required && isNamedModel(modelId) && !requires);
  return [
    ...secrets.map((name): Secret => ({ name, when: "required" })),
    ...legs.flatMap(({ required, requires = [] }) =>
      requires.map((name): Secret => ({ name, when: required ? "required" : "optional" })),
    ),
    ...(world.models ? [{ name: GATEWAY_KEY, when: real ? "required" : "optional" } as const] : []),
  ];
}

/** `top` is the repository's root. */
export function needsOf(project: Project, worlds: readonly WorldConfig[], top: string): Needs {
  const root = realpathSync(project.root);
  const placed = worlds.flatMap((world) =>
    fixturesIn(project, world).map((fixture) => ({
      world,
      fixture,
      dir: join(root, fixture.dir),
      commands: commandsOf(project, fixture, world),
    })),
  );
  const browsing = placed.map(({ dir, commands }) => ({ dir, browsers: browsersOf(dir, commands) }));
  const python = placed.flatMap(({ dir, commands }) => pythonDirs(dir, commands));
  const databases = worlds.filter(({ kind }) => kind === "postgres");
  const eve = placed.some(({ fixture }) => fixture.eve);
  const ranges = nodeRanges([root, ...placed.map(({ dir }) => dir)], top, eve);
  return {
    node: nodeFor(ranges),
    nodeRanges: ranges,
    python: python.length > 0 ? pythonFor(python, top) : undefined,
    browsers: BROWSERS.filter((name) => browsing.some(({ browsers }) => browsers.includes(name))),
    oldPlaywright: browsing.some(
      ({ dir, browsers }) => browsers.some((name) => name !== "cypress") && isOldPlaywright(dir, top),
    ),
    services: placed.some(({ fixture }) => fixture.services.some(({ start }) => start === undefined)),
    postgres: new Map(
      databases.map(({ name, options }) => [name, { extensions: [], ...(options as Partial<PostgresOptions>) }]),
    ),
    secrets: [
      ...worlds.flatMap((world) => worldSecrets(project, world)),
      ...placed.flatMap(({ fixture, world }) => secretsOf(root, fixture, world)),
    ],
    deployments: worlds.some(({ kind, options }) => kind === "url" && (options as UrlOptions).deployment !== undefined),
    commands: placed.map(({ commands }) => commands).join("\n"),
  };
}
