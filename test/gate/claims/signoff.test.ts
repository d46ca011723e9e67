import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { expect, onTestFinished, test, vi } from "vitest";
import { baseNode, cleanEnv, cli, project } from "../../support/project.ts";
import { signOff } from "./sign.ts";

const rows = ["A", "B", "C"].map((surface) => `| ${surface} | type | see |\r\n`).join("");
const playbook = { "qa.md": `\uFEFF| Surface | Type this | Working looks like |\r\n|---|\r\n${rows}` };

test("signoff keeps the answers given so far, takes no answer for granted, and resumes", () => {
  const made = project(playbook);
  const sign = (input, ...flags) => {
    const { code, stdout } = signOff(made, ["qa.md", "--json", "--by", "qa", ...flags], input);
    return [code, ...JSON.parse(stdout).rows.map(({ state }) => state)];
  };
  expect(sign("\nmaybe\ns\ny\n")).toEqual([1, "unsigned", "passed", "unsigned"]);
  expect(sign("Y\nyes\n")).toEqual([0, "passed", "passed", "passed"]);
  expect(sign("n\n\nq\n", "--all")).toEqual([1, "failed", "passed", "passed"]);

  made.write({ "qa.signoff.json": "<<<<<<< HEAD" });
  const refused = signOff(made, ["qa.md"], "y\n");
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining("qa.signoff.json:1:1")]);
  expect(made.read("qa.signoff.json")).toBe("<<<<<<< HEAD");
});

test("at a terminal, an answer can be edited, and Ctrl+C loses none", async () => {
  const made = project(playbook);
  made.git("config", "user.name", "tester");
  made.git("config", "user.email", "tester@example.invalid");
  const size = { cols: 100, rows: 30 };
  const terminal = new xterm.Terminal({ ...size, allowProposedApi: true });
  const env = cleanEnv({ TERM: "xterm-256color" });
  const child = spawn(baseNode, [cli, "signoff", "qa.md"], { ...size, cwd: made.dir, env });
  onTestFinished(() => child.kill());
  child.onData((data) => terminal.write(data));
  const exit = new Promise((resolve) => child.onExit(resolve));
  const screen = () =>
    Array.from({ length: size.rows }, (_, row) => terminal.buffer.active.getLine(row).translateToString(true))
      .join("\n")
      .trimEnd();
  const shows = (pattern) => vi.waitFor(() => expect(screen()).toMatch(pattern), { timeout: 30_000 });

  for (const [prompt, keys] of [
    [/\[1\/3\] A is not signed off\n {2}Type this: type\n {2}Working looks like: see\n.*\[q\]uit:$/, "n\x7fy\r"],
    [/\nDoes it work\?.*\[q\]uit: y\n\n\[2\/3\] B.*\[q\]uit:$/s, "n\r"],
    [/What happened\?$/, "too slog\x7fw\r"],
    [/\nWhat happened\? too slow\n\n\[3\/3\] C.*\[q\]uit:$/s, "\x03"],
  ]) {
    await shows(prompt);
    child.write(keys);
  }
  await shows(/\n1 of 3 manual rows passed\. Commit qa\.signoff\.json\.$/);
  expect((await exit).exitCode).toBe(1);
  const stamp = { by: "tester <tester@example.invalid>", commit: made.git("rev-parse", "HEAD") };
  expect(made.json("qa.signoff.json").rows).toMatchObject([
    { surface: "A", result: "passed", ...stamp },
    { surface: "B", result: "failed", note: "too slow", ...stamp },
  ]);
});
