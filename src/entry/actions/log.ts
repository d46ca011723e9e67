import { inert, visible } from "../../model/plain-text.ts";

/** Text that the runner cannot take for a workflow command, whatever a test put into it. */
export function printable(text: string): string {
  return inert(visible(text));
}

export function say(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}
