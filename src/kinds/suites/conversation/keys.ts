import * as z from "zod";

const named = new Map(
  Object.entries({
    enter: "\r",
    tab: "\t",
    "shift+tab": "\x1b[Z",
    esc: "\x1b",
    escape: "\x1b",
    space: " ",
    backspace: "\x7f",
    up: "\x1b[A",
    down: "\x1b[B",
    right: "\x1b[C",
    left: "\x1b[D",
  }),
);

function bytesOf(name: string): string | undefined {
  if ([...name].length === 1) return name;
  const [, modifier, rest = ""] = /^(alt|ctrl)[+-](.+)$/i.exec(name) ?? [];
  if (!modifier) return named.get(name.toLowerCase());
  if (modifier.toLowerCase() === "ctrl") {
    return /^[a-z]$/i.test(rest) ? String.fromCharCode(rest.charCodeAt(0) & 0x1f) : undefined;
  }
  const bytes = /[+-]./.test(rest) ? undefined : bytesOf(rest);
  return bytes && `\x1b${bytes}`;
}

export interface Key {
  readonly name: string;
  /** What a terminal sends for it. */
  readonly bytes: string;
}

export const key = z.string().transform((name, context): Key => {
  const bytes = bytesOf(name);
  if (bytes !== undefined) return { name, bytes };
  const known = "Enter, Esc, Tab, Shift+Tab, Space, Backspace, Up, Down, Left, Right, Ctrl+<letter> or Alt+<key>";
  context.addIssue({ code: "custom", message: `"${name}" is not a key. Use one character, ${known}.` });
  return z.NEVER;
});
