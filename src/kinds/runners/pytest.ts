import { delimiter, resolve } from "node:path";
import type { Case } from "../../model/result.ts";
import { attribute, countIn, UNNAMED } from "../suites/junit/xml.ts";
import { LISTING, written } from "./hooks.ts";
import type { Change, Run, TestRunner } from "./runner.ts";
import { quote } from "./words.ts";

const lister = `import json, os, re

def pytest_collection_finish(session):
    with open(os.path.join(os.path.dirname(__file__), "${LISTING}"), "a") as listing:
        for item in session.items:
            group = re.sub(r"\\.py$", "", item.nodeid.split("::")[0]).replace("/", ".")
            listing.write(json.dumps({"file": str(item.fspath), "group": group}) + "\\n")
`;

/** Every file is still imported, as in a whole run. */
const selector = (choice: object): string => `import json

choice = json.loads(${JSON.stringify(JSON.stringify(choice))})
skip, names = set(choice.get("skip", [])), set(choice.get("names", []))

def pytest_collection_modifyitems(items):
    items[:] = [
        item for item in items
        if str(item.fspath) not in skip and ("names" not in choice or (item.name in names) != choice["except"])
    ]
`;

function withPlugin(run: Run, source: string, ...more: string[]): Change {
  written(run, "worldgate_plugin.py", source);
  const PYTHONPATH = [run.env.PYTHONPATH, run.scratch].filter(Boolean).join(delimiter);
  return { args: [...run.args, "-p", "worldgate_plugin", ...more], env: { PYTHONPATH } };
}

/** pytest-rerunfailures writes each failed try as a pass of the same name, which the header does not count. */
function foldReruns(cases: readonly Case[]): Case[] {
  const folded: Case[] = [];
  const places = new Map<string, number>();
  for (const each of cases) {
    const key = JSON.stringify([each.group, each.name]);
    const place = places.get(key) ?? -1;
    const earlier = folded[place];
    if (earlier?.status !== "passed") places.set(key, folded.push(each) - 1);
    else folded[place] = each.status === "passed" ? { ...each, tries: (earlier.tries ?? 1) + 1 } : each;
  }
  return folded;
}

export const pytest: TestRunner = {
  name: "pytest",
  called: /^py\.?test(?= |$)/,
  configs: ["{pytest,tox}.ini", "pyproject.toml", "setup.cfg"],
  report: ({ args, hasReport, report }) => ({ args: hasReport ? args : [...args, quote(`--junitxml=${report}`)] }),

  correctSuite(root, suite, cases) {
    if (attribute(root, "name") !== "pytest tests" && attribute(suite, "name") !== "pytest") return undefined;
    // It names a case only once it has ended.
    const ended = cases.filter(({ name }) => name !== UNNAMED);
    const problems = ended.length < cases.length ? ["pytest stopped in the middle of a test, and ran no more"] : [];
    return { cases: ended.length > countIn(suite, "tests") ? foldReruns(ended) : ended, problems };
  },

  /** It names the module. */
  standsFor: ({ name, message }, others) =>
    message?.startsWith("collection failure")
      ? others.filter(({ group }) => `.${group}.`.includes(`.${name}.`))
      : undefined,

  list: (run) => withPlugin(run, lister, "--collect-only"),

  select(run, { files, cases }) {
    const skip = files?.skip.map(({ path }) => resolve(run.dir, path));
    return withPlugin(run, selector({ skip, names: cases?.names.map(({ name }) => name), except: !!cases?.except }));
  },
};
