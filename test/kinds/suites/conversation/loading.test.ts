// A project pays for a kind of suite, or a driver, only when it uses it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project, reporting, scratch } from "../../../support/project.ts";

/** Text that only that part's code contains. */
const marks = {
  conversation: "expects nothing, so it would prove nothing",
  "eve session": "eve began a new session in place of",
  "ACP SDK": "session/request_permission",
  "terminal emulator": "allowProposedApi",
  access: "lets a signed-in user in",
  "sign-in": "JSON that is not one object of strings",
};

const hook = `import { appendFileSync } from "node:fs";
import { registerHooks } from "node:module";
registerHooks({ load(url, context, next) { appendFileSync(process.env.LOADED, url + "\\n"); return next(url, context); } });`;

/** The parts that a command imports. A suite need not be green to have been loaded. */
async function loaded(command: string, suites: object[]) {
  const app = project({
    "e2e.json": { suites },
    "conversations/a.yaml": "prompts: [{ text: a, expect: { contains: b } }]",
  });
  const list = join(scratch(), "loaded");
  const env = { LOADED: list, NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(hook)}` };
  // Node 20 has no registerHooks.
  const { code, stderr } = await app.start([command], env, process.execPath).done;
  expect(code, stderr).toBeLessThan(2);
  const urls = readFileSync(list, "utf8")
    .split("\n")
    .filter((url) => url.includes("/dist/"));
  expect(urls).toContainEqual(expect.stringMatching(/dist\/cli\.js$/));
  const source = urls.map((url) => readFileSync(new URL(url), "utf8").replaceAll("\\\n", "")).join("\n");
  return Object.keys(marks).filter((part) => source.includes(marks[part]));
}

const talk = (driver: string, run?: string) => ({ name: driver, kind: "conversation", driver, run });
const access = { name: "access", kind: "access", contract: "openapi.json", signIn: "true" };

test.each([
  ["a run of neither kind", [], "run", [{ name: "unit", run: reporting() }]],
  ["a plan of both", [], "plan", [talk("acp", "true"), access]],
  ["an access suite", ["access", "sign-in"], "run", [access]],
  ["the eve driver", ["conversation", "eve session"], "run", [talk("eve")]],
  ["the acp driver", ["conversation", "ACP SDK"], "run", [talk("acp", "true")]],
  ["the terminal driver", ["conversation", "terminal emulator"], "run", [talk("terminal", "true")]],
])("%s loads %j", async (_, parts, command, suites) => {
  expect(await loaded(command, suites)).toEqual(parts);
});
