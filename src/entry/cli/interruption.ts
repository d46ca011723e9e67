import { Halt, INTERRUPTED } from "../../model/errors.ts";
import { print } from "./output.ts";

/** The first signal starts the clean-up. A later one gives up on it, and leaves the rest to `sweep`. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  let first = 0;
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(name, () => {
      first ||= Date.now();
      // Through npm, one Ctrl-C arrives several times.
      if (name === "SIGINT" && Date.now() - first > 2000) process.exit(1);
      if (!controller.signal.aborted)
        print(process.stderr, "Cleaning up. Ctrl-C again leaves that to worldgate sweep.");
      controller.abort(new Halt("broken", INTERRUPTED));
    });
  }
  return controller.signal;
}
