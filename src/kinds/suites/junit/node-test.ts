import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import type { Case } from "../../../model/result.ts";

function isFile({ name, group, status, file }: Case): boolean {
  if (group !== "test" || status !== "passed" || !/\.[cm]?[jt]s$/.test(name)) return false;
  // Node 20 gives no case a file, and names a file's own case by its whole path.
  return file ? `/${file}`.endsWith(`/${name.replace(/^(\.*\/)+/, "")}`) : isAbsolute(name) && existsSync(name);
}

/** `node --test` escapes a double quote twice in an attribute. */
export const withQuotes = (text: string): string => text.replaceAll("&quot;", '"');

export function correctNodeTest(cases: Case[], bytes: Buffer): Case[] {
  if (!cases.some(({ group }) => group === "test")) return cases;
  const named = cases.map((each) => (each.group === "test" ? { ...each, name: withQuotes(each.name) } : each));
  return skipStandIns(named, bytes);
}

/** `node --test` reports a file that ran no test, and an empty `describe`, each as a case that passed. */
function skipStandIns(cases: Case[], bytes: Buffer): Case[] {
  const counts = [...bytes.toString("latin1").matchAll(/<!-- pass (\d+) -->/g)].map(([, each]) => Number(each));
  // Its own count takes in those files, and no `describe`.
  const files = new Set(cases.filter(isFile));
  const nonePassed = counts.length > 0 && counts.reduce((sum, each) => sum + each) <= files.size;
  return cases.map((each) =>
    each.group === "test" && each.status === "passed" && (nonePassed || files.has(each))
      ? { ...each, status: "skipped", message: `${each.name} ran no test. A plain script needs "report": "none".` }
      : each,
  );
}
