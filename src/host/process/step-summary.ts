import { randomBytes } from "node:crypto";
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Env } from "../../model/data.ts";
import { attempt } from "../../model/errors.ts";
import type { Destination } from "./output.ts";

export interface StepSummary {
  readonly env: Env;
  /** Moves what was written into the log `<label>.summary`, redacted. */
  close(): void;
}

/** On GitHub, reporters fail without a job summary to write to. The real one is not redacted, so they get this one. */
export function openStepSummary(to: Destination, env: Env, label: string): StepSummary | undefined {
  if (!env.GITHUB_ACTIONS || env.GITHUB_STEP_SUMMARY) return undefined;
  const path = join(to.scratch, `summary-${randomBytes(4).toString("hex")}.md`);
  // A full disk must not keep a teardown from running.
  attempt(() => writeFileSync(path, "", { mode: 0o600 }));
  return {
    env: { GITHUB_STEP_SUMMARY: path },
    close() {
      const bytes = attempt(() => readFileSync(path));
      if (bytes?.length) attempt(() => appendFileSync(to.logPath(`${label}.summary`), to.redactor.bytes(bytes)));
      rmSync(path, { force: true });
    },
  };
}
