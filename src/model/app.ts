import type { WorldConfig } from "./config.ts";
import type { Command, Context } from "./context.ts";
import type { Env } from "./data.ts";
import type { Leg } from "./plan.ts";
import type { BuildTarget, Schema } from "./world.ts";

export interface Recipe {
  readonly build?: Command["run"];
  /** What the build writes, from the fixture's directory. With none it is not cached. */
  readonly output: readonly string[];
  readonly migrate?: Command["run"];
  readonly start?: { readonly run: (port: number) => Command["run"]; readonly env?: Command["env"] };
  readonly health?: string;
  readonly schema?: Schema;
  /** True when the build talks to no service and bakes in no address, so it need not wait for the world. */
  readonly hermetic?: boolean;
  /** Where it keeps state on disk, from the fixture's directory. Its versions share that place. */
  readonly data?: string;
}

/** How one sort of app is built, migrated and started. */
export interface App {
  /** Variables for everything that runs in its leg. */
  env(leg: Leg, world: WorldConfig, inherited: Env): Readonly<Record<string, string | undefined>>;
  /** Called after the install. Halts when it cannot run here. */
  check?(ctx: Context): Promise<void>;
  recipe(ctx: Context, target: BuildTarget): Promise<Recipe>;
}
