const QUOTED = /'[^']*'|"(?:[^"\\]|\\.)*"|\\./gs;
const PIPE = /(?<![|>])\|(?!\|)/;

/**
 * A pipe into a program that stops reading early, or that judges its input, as in `cli --bad 2>&1 | grep -q usage`.
 * There the writer may fail though all is well. `grep -v` only filters, and `yes` always dies of the closed pipe.
 */
const JUDGED =
  /(?<!\|)\|\s*(head|[ef]?grep(?! +-[a-zA-Z]*v)|rg|cmp|diff|jq|awk|read|while|xargs|test|node|python3?|ruby|perl|(?:ba)?sh)(?![\w-])|\b(yes)\b[^|;&]*\|(?!\|)/;

/** Older versions of dash, Ubuntu's /bin/sh, have no pipefail. `xpg_echo` gives bash the `echo` of dash. */
const WITH_PIPEFAIL = `(set -o pipefail) 2>/dev/null && exec /bin/sh -o pipefail -c "$0"
command -v bash >/dev/null && exec bash --posix -O xpg_echo -o pipefail -c "$0"
exec /bin/sh -c "$0"`;

const hasPipe = (command: string): boolean => PIPE.test(command.replace(QUOTED, ""));

/** The program that keeps a pipeline's failures from counting, if the command has one. */
export function pipeThatHidesFailure(command: string): string | undefined {
  const [, reader, writer] = JUDGED.exec(command.replace(/'[^']*'/g, "")) ?? [];
  return hasPipe(command) && !command.includes("pipefail") ? (reader ?? writer) : undefined;
}

/** How to run a user's command. A failure before `| tee`, or any other filter, fails the command. */
export function shellFor(command: string): [string, ...string[]] {
  const strict = hasPipe(command) && !pipeThatHidesFailure(command);
  return strict ? ["/bin/sh", "-c", WITH_PIPEFAIL, command] : ["/bin/sh", "-c", command];
}
