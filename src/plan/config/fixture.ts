import { basename, join, posix, resolve } from "node:path";
import * as z from "zod";
import {
  entriesOf,
  fileNamed,
  readConfig,
  readKind,
  refuseRepeats,
  refuseUnknown,
} from "../../host/input/config-file.ts";
import { type Document, mistake, type Path, validate } from "../../host/input/document.ts";
import { MiB, readText } from "../../host/input/text.ts";
import { layouts } from "../../kinds/apps/layouts.ts";
import { readAgent } from "../../kinds/eve/fixture.ts";
import { suiteKinds } from "../../kinds/suites/kinds.ts";
import { type Fixture, type SuiteConfig, signoffFile } from "../../model/config.ts";
import { UsageError } from "../../model/errors.ts";
import { isHttps, readCompose, readProcesses } from "./processes.ts";
import type { Registry } from "./registry.ts";
import { linkSuites } from "./reused-suites.ts";
import { type FixtureKeys, fixtureKeys, suiteKeys } from "./schema.ts";
import { refuseStranded } from "./stranded.ts";
import { readWorldApps } from "./world-apps.ts";

const table = z.record(z.string(), z.unknown()).catch({});
const manifestKeys = z.object({
  name: z.string().optional().catch(undefined),
  scripts: table,
  dependencies: table,
  devDependencies: table,
  e2e: z.unknown().optional(),
});

/** A fixture, before the project has settled the default of `modelSuiteEvals`. */
export interface FixtureDraft {
  readonly fixture: Fixture;
  readonly modelSuiteEvals: FixtureKeys["modelSuiteEvals"];
}

function readSuite(document: Document, path: Path, kind: SuiteConfig["kind"], worlds: string[]): SuiteConfig {
  const { options, shardable, redeploys, casesOf, timeout = 20 * 60_000 } = suiteKinds[kind];
  const keys = readKind(document, path, suiteKeys, options);
  const redeploy = keys.redeploy || redeploys === true;
  refuseUnknown(document, [...path, "worlds"], keys.worlds, worlds, "world");
  for (const key of ["shards", "copies"] as const) {
    if (keys[key] === 1 || (shardable && !redeploy)) continue;
    throw mistake(document, [...path, key], `a ${redeploy ? "redeploy" : kind} suite has no ${key}. Remove the key.`);
  }
  if (keys.from && !redeploy)
    throw mistake(document, [...path, "from"], 'only a redeploy suite starts on an old version. Add "redeploy": true.');
  if (suiteKinds[kind].gradingOf?.(keys.options)?.compare && (keys.retries || redeploy)) {
    const [key, why] = redeploy
      ? ["redeploy", "deploys the base itself"]
      : ["retries", "reruns failed cases by its own rule"];
    throw mistake(document, [...path, key], `"compare" ${why}. Remove one of the two keys.`);
  }
  const name = keys.name ?? kind;
  return { ...keys, name, cases: casesOf?.(keys.options, name), timeout: keys.timeout ?? timeout, redeploy };
}

function namedBy({ claims }: Pick<FixtureKeys, "claims">, suites: readonly SuiteConfig[]): string[] {
  return [
    ...(claims?.scenarios ? [claims.scenarios] : []),
    ...(claims?.playbooks ?? []).flatMap((playbook) => [playbook, signoffFile(playbook)]),
    ...suites.flatMap(({ kind, options }) => suiteKinds[kind].pathsOf?.(options) ?? []),
  ];
}

const UNTESTED =
  'nothing tests this fixture. Add "suites": [{ "run": "…" }], or for an eve agent an evals/ directory and eve in package.json.';

const impliedSuites = new Map<SuiteConfig["kind"], SuiteConfig>();

/** Reads the directory as a fixture, or gives `undefined` when it is none. */
export function readFixture(root: string, dir: string, registry: Registry): FixtureDraft | undefined {
  const entries = entriesOf(join(root, dir));
  const has = (name: string): boolean => entries.some((entry) => entry.name === name);
  const manifestFile = posix.join(dir, "package.json");
  const own = fileNamed("e2e.json", entries, dir);
  // Test data lives in `fixtures` too, and its package.json may be broken on purpose.
  const mentioned = (): boolean => /"e2e"/.test(readText(join(root, manifestFile), manifestFile, 16 * MiB));
  const hasTests = layouts.some(({ tests }) => tests.some(has));
  if (!own && !hasTests && !(has("package.json") && mentioned())) return undefined;
  const manifestDocument = has("package.json") ? readConfig(root, manifestFile) : undefined;
  const manifest = manifestDocument && validate(manifestDocument, manifestKeys);
  const inManifest = manifest?.e2e !== undefined;
  if (!own && !inManifest && !hasTests) return undefined;

  const file = own ? posix.join(dir, own) : manifestFile;
  if (own && inManifest)
    throw new UsageError(`${file}: ${manifestFile} has an "e2e" key as well. Keep one of the two.`);
  const blank: Document = { value: {}, locate: () => file };
  const document = own ? readConfig(root, file) : inManifest && manifestDocument ? manifestDocument : blank;
  const at: Path = inManifest ? ["e2e"] : [];
  const { modelShards, modelSuiteEvals, redeployWorlds, compose, ...keys } = validate(document, fixtureKeys, at);

  const worlds = registry.worlds.map(({ name }) => name);
  refuseUnknown(document, [...at, "worlds"], keys.worlds, worlds, "world");
  refuseUnknown(document, [...at, "redeployWorlds"], redeployWorlds, worlds, "world");
  const models = [...registry.models.slice(0, keys.modelMatrix === "full" ? undefined : 1), ...keys.additionalModels];
  const modelNames = models.map(({ name }) => name);
  refuseUnknown(document, [...at, "optionalModels"], keys.optionalModels, modelNames, "model");

  const listed = keys.suites.map(({ kind }, index) => readSuite(document, [...at, "suites", index], kind, worlds));
  const suites = linkSuites(document, [...at, "suites"], listed);
  const dependencies = { ...manifest?.devDependencies, ...manifest?.dependencies };
  const containers = readCompose(document, at, { ...keys, compose });
  const starts = Boolean(containers.start);
  const agent = readAgent(root, dir, { document, at, dependencies, suites, starts, modelShards, redeployWorlds });
  const { implied } = agent;
  if (implied) {
    const suite = impliedSuites.get(implied) ?? readSuite({ ...blank, value: { kind: implied } }, [], implied, []);
    impliedSuites.set(implied, suite);
    suites.push(suite);
  }
  refuseRepeats(document, [...at, "suites"], suites, "suite");
  const name = basename(resolve(root, dir));
  refuseStranded(document, at, { name, worlds: keys.worlds, suites }, registry);
  if (implied) suites.unshift(...suites.splice(-1));
  if (!suites.length) throw mistake(document, at, UNTESTED);
  const eve = agent.config();
  const fromRoot = (path: string): string => posix.join(dir, path.replaceAll("\\", "/"));
  const { processes, services } = readProcesses(document, at, { ...keys.app, services: keys.services });
  const { worlds: byWorld, ...shared } = keys.app;
  const app = { ...shared, https: shared.https || isHttps(shared.url), start: containers.start, processes };
  const envFile = [keys.envFile].flat();
  const fixture: Fixture = {
    ...keys,
    envFile,
    app,
    worldApps: readWorldApps(document, at, { worlds: byWorld, services: keys.services }, app, worlds),
    services: [...containers.services, ...services],
    name,
    dir,
    file,
    packageName: manifest?.name,
    hasPrepareScript: manifest?.scripts["e2e:prepare"] !== undefined,
    suites,
    inputs: keys.inputs.map(fromRoot),
    tests: keys.tests.map(fromRoot),
    named: [...namedBy(keys, suites), ...keys.tests, ...envFile, ...containers.files].map(fromRoot),
    eve,
  };
  return { fixture, modelSuiteEvals };
}
