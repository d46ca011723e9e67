import type { Path } from "../../../../host/input/document.ts";
import type { SuiteContext, Target } from "../../../../model/suite.ts";
import type { Call } from "../calls.ts";
import type { Options } from "../options.ts";
import type { Script, Turn } from "../script/schema.ts";
import type { Timeline } from "../timeline.ts";

export type Ability = "tools" | "keys" | "launch" | "exit";

/** Which drivers can do what. A file that needs more than its driver has is refused before anything starts. */
export const abilities: Readonly<Record<Ability, { drivers: readonly Options["driver"][]; lack: string }>> = {
  tools: { drivers: ["eve", "acp"], lack: "sees a screen and no tool calls" },
  keys: { drivers: ["terminal"], lack: "has no keyboard" },
  launch: { drivers: ["acp", "terminal"], lack: "starts no program" },
  exit: { drivers: ["terminal"], lack: "has no exit code or stderr to read" },
};

/** A key of a file, and what a driver must be able to do for it. */
export interface Need {
  readonly path: Path;
  readonly needs?: Ability;
}

/** What a driver is given for one conversation. */
export interface OpenConversation {
  readonly ctx: SuiteContext;
  readonly script: Script;
  readonly timeline: Timeline;
  /** The conversation's scratch directory, for the driver's own files. */
  readonly scratch: string;
  /** Where a program on this machine works: a copy of the fixture, inside `scratch`. */
  readonly dir: string;
  /** Records the state of the files in `dir` before a message, to detect a write made before its denial. */
  watch(): void;
  /** Whether to grant a request for permission. The answer goes into the timeline. */
  approve(request: string, call?: Call): boolean;
}

/** The agent's side of one conversation. */
export interface Agent {
  /** Plays a turn into the timeline. An error fails the conversation, and a Halt ends the suite. */
  play(turn: Turn, signal: AbortSignal): Promise<void>;
  /** After the last turn: throws if the agent failed after its last answer. */
  finish?(signal: AbortSignal): Promise<void>;
  /** The text of one of the agent's files, or `undefined` when there is none. Throws when it cannot tell. */
  file(path: string): string | undefined;
  /** Since the latest launch. */
  stderr(): string;
  /** Ends what it started. Safe to repeat. */
  close(): Promise<void>;
}

export interface Driver {
  /** Whether the agent runs here, and so needs a copy of the fixture to work in. */
  readonly local: boolean;
  /** Starts nothing: the first turn does. */
  open(conversation: OpenConversation, target: Target): Agent;
}

export interface DriverModule {
  /** Halts as `unavailable` when the driver cannot work on this machine. */
  create(ctx: SuiteContext, options: Options): Driver;
}
