import type { Fixture, SuiteConfig, WorldConfig } from "../../model/config.ts";
import type { Leg, Stage } from "../../model/plan.ts";

/** One shard of a fixture's model suite, or all of it. */
export interface Part {
  readonly shard: string | undefined;
  /** The cases that run on real models, and those that run on the mock. */
  readonly real: readonly string[];
  readonly mocked: readonly string[];
  /** Whether only some of the cases get real models. */
  readonly split: boolean;
}

/** For a kind of suite whose cases are known before it runs, and are spread over the legs of models and stages. */
export interface Placement {
  /** A world that runs it even when the fixture's `worlds` leaves that world out. */
  readonly alwaysIn: string;
  runsAt(fixture: Fixture, world: WorldConfig, stage: Stage): boolean;
  parts(fixture: Fixture): Part[];
  /** Whether the title is one of its cases. */
  has(fixture: Fixture, title: string): boolean;
  takes(fixture: Fixture, title: string, leg: Leg, world: WorldConfig): boolean;
}

export function runsIn(suite: SuiteConfig, fixture: Fixture, world: WorldConfig, placement?: Placement): boolean {
  const lists = (names: readonly string[] | undefined, name: string): boolean => names?.includes(name) ?? true;
  return (
    lists(world.fixtures, fixture.name) &&
    lists(suite.worlds, world.name) &&
    (lists(fixture.worlds, world.name) || placement?.alwaysIn === world.name)
  );
}

/** Whether a part needs a mock leg beside its real models. `others` counts the other suites that run with it. */
export function needsMock({ split, mocked }: Part, others: number): boolean {
  return split && mocked.length + others > 0;
}
