import type * as z from "zod";
import type { SuiteConfig, SuiteKind } from "../../model/config.ts";
import type { Procedure, SuiteModule } from "../../model/stack.ts";
import type { Suite } from "../../model/suite.ts";
import * as eve from "../eve/suite/options.ts";
import * as access from "./access/options.ts";
import * as command from "./command/options.ts";
import * as conversation from "./conversation/options.ts";
import type { Grading } from "./grading/options.ts";
import * as migration from "./migration/options.ts";
import type { Placement } from "./placement.ts";
import * as recorded from "./recorded/options.ts";
import * as rollout from "./rollout/options.ts";
import * as upgrade from "./upgrade/options.ts";

export interface Kind<Options = unknown> {
  /** The kind's own keys. It may carry refinements, and no transform of the whole. */
  readonly options: z.ZodObject & z.ZodType<Options>;
  /** Whether its suites can take their part of the work from `shard`. */
  readonly shardable?: boolean;
  /** Whether its suites always run in a redeploy leg. */
  readonly redeploys?: boolean;
  /** Whether its suites fork the stack. */
  readonly forks?: boolean;
  /** Whether its suites start a development server of their own, where the world has no use for a built one. */
  readonly bringsServer?: boolean;
  /** The kind of world that its suites need. They run in no other. */
  readonly worldKind?: string;
  /** For a kind that spreads its cases over the legs of models and stages. */
  readonly placement?: Placement;
  /** For a kind that takes `compare`, `scores` and `budget`. */
  gradingOf?(options: Options): Grading | undefined;
  /** The default timeout of one try, where 20 minutes is wrong. */
  readonly timeout?: number;
  /** All the cases that a suite can report, where its keys alone settle them. */
  casesOf?(options: Options, name: string): readonly string[] | undefined;
  /** The name of another suite of the fixture, which it runs. */
  reusedSuite?(options: Options): string | undefined;
  /** The files, folders and globs that its keys name, from the fixture's directory. */
  pathsOf?(options: Options): readonly string[];
}

interface Entry extends Kind {
  load(): Promise<SuiteModule<unknown>>;
}

function entry<Options>(kind: Kind<Options>, load: () => Promise<SuiteModule<Options>>): Entry {
  return { ...kind, load };
}

/** Options load at start-up, and must stay light. A kind's code loads when a leg uses it. */
export const suiteKinds: Readonly<Record<SuiteKind, Entry>> = {
  command: entry(command, () => import("./command/suite.ts")),
  eve: entry(eve, () => import("../eve/suite/suite.ts")),
  upgrade: entry(upgrade, () => import("./upgrade/suite.ts")),
  rollout: entry(rollout, () => import("./rollout/suite.ts")),
  migration: entry(migration, () => import("./migration/suite.ts")),
  recorded: entry(recorded, () => import("./recorded/suite.ts")),
  conversation: entry(conversation, () => import("./conversation/suite.ts")),
  access: entry(access, () => import("./access/suite.ts")),
};

export async function loadSuite(config: SuiteConfig): Promise<Suite | Procedure> {
  return (await suiteKinds[config.kind].load()).create(config.options);
}
