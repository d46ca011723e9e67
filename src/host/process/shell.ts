import { parse, type Statement } from "unbash";

/** Older versions of dash, Ubuntu's /bin/sh, have no pipefail. `xpg_echo` gives bash the `echo` of dash. */
const WITH_PIPEFAIL = `(set -o pipefail) 2>/dev/null && exec /bin/sh -e -o pipefail -c "$0"
command -v bash >/dev/null && exec bash --posix -O xpg_echo -e -o pipefail -c "$0"
exec /bin/sh -e -c "$0"`;

/** As in `test -f x && rm x` or `ls x && found=1`, where the first command only asks. */
const ASKS = /^(test|\[\[?|command -v|which|kill -0|grep -q\w*|!) |&& \w+=\S*$/;

/** `-e` passes over a failure before `&&`, and a bare `wait` over that of every job. This makes them count. */
function strict(command: string): string {
  if (!command.includes("&") || /\bset \+e|<</.test(command)) return command;
  const { commands: all } = parse(command);
  const textOf = ({ command: { pos, end } }: Statement): string => command.slice(pos, end);
  const waits = all.some((each) => textOf(each) === "wait") && !/\$!|\bkill\b/.test(command);
  const endingOf = (each: Statement): string => {
    if (each.background) return waits ? " || kill -USR1 $$" : "";
    const isChain = each.command.type === "AndOr" && !each.command.operators.includes("||");
    return isChain && each !== all.at(-1) && !ASKS.test(textOf(each)) ? " || exit" : "";
  };
  const ended = all.reduceRight(
    (text, each) => text.slice(0, each.command.end) + endingOf(each) + text.slice(each.command.end),
    command,
  );
  return waits ? `trap 'exit 1' USR1; ${ended}` : ended;
}

/** How to run a user's command, so that a failure before a `;` or a pipe fails it. */
export function shellFor(command: string): [string, ...string[]] {
  const text = strict(command);
  return /\||pipefail/.test(command) ? ["/bin/sh", "-c", WITH_PIPEFAIL, text] : ["/bin/sh", "-e", "-c", text];
}
