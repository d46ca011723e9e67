import { progressLines } from "../../gate/summary/progress.ts";
import { bringUp, type UpRequest } from "../../run/live/up.ts";
import { interruption } from "./interruption.ts";
import type { Invocation } from "./invocation.ts";
import { describeLive } from "./live.ts";
import { print } from "./output.ts";
import { verboseOutput } from "./output-lines.ts";

export interface UpFlags extends UpRequest {
  readonly verbose?: boolean;
}

export function up(here: Invocation, flags: UpFlags): Promise<void> {
  const { progress } = progressLines((line) => print(process.stderr, line));
  return bringUp(here, flags, {
    signal: interruption(),
    observer: { progress, output: flags.verbose ? verboseOutput() : undefined },
    announce: (leg, view) => here.finish({ version: 1, leg: leg.id, ...view }, () => describeLive(leg, view)),
  });
}
