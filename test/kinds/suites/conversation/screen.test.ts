import { expect, test } from "vitest";
import { added, Screen, withoutEcho } from "../../../../src/kinds/suites/conversation/drivers/screen.ts";
import { excerpt } from "../../../../src/kinds/suites/excerpt.ts";

async function drawn(output: string, answer = (_: string) => {}) {
  const screen = new Screen(answer);
  screen.write(output);
  await screen.drawn();
  return screen;
}

test("the screen is what a person sees: no colours, no erased text, wrapped rows joined", async () => {
  const long = "word ".repeat(70).trim();
  const screen = await drawn(`\x1b[31mred\x1b[0m\r\nthinking\r\x1b[Kdone\r\n${long}\r\n> `);
  expect(screen.lines()).toEqual(["red", "done", long, ">"]);
  expect(screen.fromCursor()[0]).toBe("> ");
});

test("a program that asks for the cursor's position is answered", async () => {
  const answers: string[] = [];
  await drawn("ab\x1b[6n", (data) => answers.push(data));
  expect(answers).toEqual(["\x1b[1;3R"]);
});

test("several lines are pasted where the program allows it, and otherwise joined", async () => {
  expect((await drawn("")).typing("a\nb")).toBe("a b");
  expect((await drawn("\x1b[?2004h")).typing("a\nb")).toBe("\x1b[200~a\rb\x1b[201~");
});

test("an earlier reply is not new when a redraw moves it, and is when it is said again", () => {
  expect(added(["title", "yes", ">"], ["yes", "title", "no", ">"])).toEqual(["no"]);
  expect(added(["yes"], ["yes", "yes"])).toEqual(["yes"]);
});

test("the echo is taken out once, even from inside a box", () => {
  expect(withoutEcho("> I am Ada (1+1)\nYou said: I am Ada (1+1)", ["I am Ada (1+1)"])).toBe(
    "> \nYou said: I am Ada (1+1)",
  );
  expect(withoutEcho("│ I am   │\n│ Ada    │\nNoted", ["I am Ada"])).not.toContain("Ada");
});

test("a cut never leaves the start of a token, which redaction would not know", () => {
  expect(excerpt("the key is sk-live-12345", 20)).toBe("the key is …");
  expect(excerpt("日本語のテキスト", 3)).toBe("日本語…");
});
