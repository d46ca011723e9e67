/** Older versions of dash, Ubuntu's /bin/sh, have no pipefail. `xpg_echo` gives bash the `echo` of dash. */
const WITH_PIPEFAIL = `(set -o pipefail) 2>/dev/null && exec /bin/sh -e -o pipefail -c "$0"
command -v bash >/dev/null && exec bash --posix -O xpg_echo -e -o pipefail -c "$0"
exec /bin/sh -e -c "$0"`;

/** How to run a user's command, so that a failure before a `;` or a pipe fails it. */
export function shellFor(command: string): [string, ...string[]] {
  return /\||pipefail/.test(command) ? ["/bin/sh", "-c", WITH_PIPEFAIL, command] : ["/bin/sh", "-e", "-c", command];
}
