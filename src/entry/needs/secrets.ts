import { join } from "node:path";
import type { Fixture, Policy, WorldConfig } from "../../model/config.ts";
import { declaredEntries, valuesOf } from "../../run/env-files.ts";
import { stringsIn } from "./commands.ts";

/** A variable that has to come from outside. With an `optional` one unset, the check can still pass. */
export interface Secret {
  readonly name: string;
  readonly when: Policy | "optional";
}

/** What worldgate, the runner or the machine sets. A repository's secret of such a name is production's. */
const PROVIDED =
  /^((WORLDGATE|GITHUB|RUNNER)_.*|PG(HOST|PORT|USER|PASSWORD|DATABASE)|(DATABASE|REDIS|WORKFLOW_POSTGRES)_URL|PORT|CI|HOME|PATH|PWD|TMPDIR|NODE_OPTIONS|USER)$/;

/** What a built-in service sets, for a fixture that has it. */
const ofServices = new Map([
  ["mysql", /^MYSQL_(URL|HOST|PORT|USER|PASSWORD|DATABASE)$/],
  ["mongodb", /^MONGODB_URL$/],
]);

/** The variables that a fixture `requires` in a world, or fills into its `env`. */
export function secretsOf(root: string, fixture: Fixture, world: WorldConfig): Secret[] {
  const inFiles = valuesOf(declaredEntries({ root, dir: join(root, fixture.dir), fixture }));
  const suites = fixture.suites.filter(({ worlds }) => worlds?.includes(world.name) ?? true);
  const programs = [...fixture.services, ...fixture.app.processes].map(({ env }) => ({ requires: [], env }));
  const layers = [{ requires: [], env: world.env }, fixture, ...programs, ...suites];
  const provided = [PROVIDED, ...fixture.services.flatMap(({ name, start }) => (!start && ofServices.get(name)) || [])];
  return layers.flatMap((layer, index) => {
    const policy = "policy" in layer ? layer.policy : "required";
    // The world's `env` and the fixture's reach every later layer.
    const isSet = (name: string): boolean =>
      [...layers.slice(0, Math.min(index, 2)), layer].some(({ env }) => env[name]?.includes(`\${${name}`) === false);
    // Whatever the world's `setup` exports is known only once it has run.
    const when = world.setup ? "optional" : policy;
    const filled = stringsIn(layer.env).flatMap((value) => [...value.matchAll(/(?<!\$)\$\{(\w+)(:-)?/g)]);
    return [
      ...layer.requires.map((name): Secret => ({ name, when: world.setup?.includes(name) ? "optional" : policy })),
      ...filled.map(
        ([, name = "", fallback]): Secret => ({ name, when: fallback || inFiles[name] ? "optional" : when }),
      ),
    ].filter(({ name }) => !provided.some((each) => each.test(name)) && !isSet(name));
  });
}
