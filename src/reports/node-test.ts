import type { Case } from "../model/result.ts";

/** `node --test` reports a file that ran no test, and an empty `describe`, each as a case that passed. */
export function skipStandIns(cases: Case[], bytes: Buffer): Case[] {
  if (!cases.some(({ group }) => group === "test")) return cases;
  const counts = bytes.toString("latin1").match(/<!-- pass \d+ -->/g) ?? [];
  const nonePassed = counts.length > 0 && counts.every((each) => each === "<!-- pass 0 -->");
  // Node 20 gives no case a file, and a stand-in's name is the whole path.
  const isFile = ({ name, file }: Case): boolean =>
    /\.[cm]?[jt]s$/.test(name) && (file ? `/${file}`.endsWith(`/${name.replace(/^(\.*\/)+/, "")}`) : name[0] === "/");
  return cases.map((each) =>
    each.group === "test" && each.status === "passed" && (nonePassed || isFile(each))
      ? { ...each, status: "skipped", message: `${each.name} ran no test. A plain script needs "report": "none".` }
      : each,
  );
}
