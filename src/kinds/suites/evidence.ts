import type { Exit } from "../../model/context.ts";
import type { Case, Evidence } from "../../model/result.ts";
import { withDetail } from "../../model/words.ts";

export function evidenceOf(exit: Exit, report: Evidence["report"]): Evidence {
  return { report, output: exit.tail, failure: exit.ok ? undefined : { reason: exit.ended, timedOut: exit.timedOut } };
}

/** A command's exit code, as one case. */
export function caseOf(name: string, exit: Exit): Case {
  return exit.ok
    ? { name, status: "passed" }
    : { name, status: "failed", message: withDetail(`it ${exit.ended}`, exit.tail) };
}
