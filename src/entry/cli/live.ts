import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { oneLine } from "../../model/plain-text.ts";
import type { Leg } from "../../model/plan.ts";
import { WORLDGATE } from "../../model/words.ts";
import type { LiveView } from "../../run/live/listing.ts";
import { asTyped } from "./output.ts";

/** What to tell a person about a leg that is up. */
export function describeLive({ id }: Leg, { addresses, logs }: LiveView): string {
  const files = existsSync(logs) ? readdirSync(logs).sort() : [];
  const rows = [...Object.entries(addresses), ...files.map((file, i) => [i ? "" : "logs", asTyped(join(logs, file))])];
  const width = Math.max(...rows.map(([name = ""]) => name.length)) + 2;
  return [
    `${oneLine(id)} is up.`,
    ...rows.map(([name = "", value = ""]) => `  ${name.padEnd(width)}${oneLine(value)}`),
    `Run commands against it from another terminal with "${WORLDGATE} exec -- COMMAND". Ctrl-C takes it down.`,
  ].join("\n");
}
