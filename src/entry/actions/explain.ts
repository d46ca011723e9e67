import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { join, relative } from "node:path";
import * as core from "@actions/core";
import { globSync } from "tinyglobby";
import { troubled } from "../../gate/document/legs.ts";
import { renderLegs } from "../../gate/summary/terminal.ts";
import { legPath } from "../../host/store/files.ts";
import { oneLine } from "../../model/plain-text.ts";
import type { Plan } from "../../model/plan.ts";
import type { LegVerdict } from "../../model/verdict.ts";
import { few } from "../../model/words.ts";
import { githubWorkspace } from "./inputs.ts";
import { say } from "./log.ts";
import { Red } from "./step.ts";

const MOST_LEGS = 20;
const MOST_LOGS = 12;
const LOG_BYTES = 32 * 1024;

function endOf(path: string): string {
  const file = openSync(path, "r");
  try {
    const start = Math.max(0, fstatSync(file).size - LOG_BYTES);
    const bytes = Buffer.alloc(LOG_BYTES);
    const text = bytes.toString("utf8", 0, readSync(file, bytes, 0, LOG_BYTES, start)).trimEnd();
    return start > 0 ? `…${text}` : text;
  } finally {
    closeSync(file);
  }
}

/** Says why each troubled leg is so, with the ends of its logs folded away, which saves downloading them. */
export function explain(out: string, plan: Plan, legs: readonly LegVerdict[]): void {
  for (const leg of legs.filter(troubled).slice(0, MOST_LEGS)) {
    const cwd = join(out, "logs", `${legPath(leg.id)}.${leg.attempt}`);
    for (const name of globSync("*.log", { cwd }).sort().slice(0, MOST_LOGS)) {
      const text = endOf(join(cwd, name));
      if (!text) continue;
      core.startGroup(oneLine(`${leg.id} ${name}`));
      say(text);
      core.endGroup();
    }
  }
  const look = { colour: false, out: relative(githubWorkspace(), out) };
  for (const text of renderLegs(out, plan, legs, look)) say(`\n${text}`);
}

/** Fails the step when a required leg is not green, so that "re-run failed jobs" runs it again. */
export function requireGreen(legs: readonly LegVerdict[]): void {
  const red = legs.filter(({ green, required }) => required && !green).map(({ id, outcome }) => `${id} (${outcome})`);
  if (red.length > 0) throw new Red(`Not green: ${few(red)}`);
}
