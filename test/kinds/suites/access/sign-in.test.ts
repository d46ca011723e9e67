import { expect, test } from "vitest";
import { signIn } from "../../../../src/kinds/suites/sign-in.ts";
import { contextFor } from "./harness.ts";

const read = (stdout) =>
  signIn(
    contextFor(() => stdout),
    "sign-in",
  );

test.each([
  ["lines", "Cookie: a=1; b=2\nAuthorization: Bearer x:y\n"],
  ["a byte order mark, CRLF and repeats", "\uFEFFCOOKIE:a=1\r\n\r\ncookie: b=2\r\nauthorization: Bearer x:y"],
  ["a server's own Set-Cookie", "Set-Cookie: a=1; HttpOnly\nSet-Cookie: b=2; Path=/\nAuthorization: Bearer x:y"],
  ["JSON", '{\n  "Cookie": ["a=1", "b=2"],\n  "Authorization": "Bearer x:y"\n}'],
  [
    "JSON under npm's banner",
    '\n> app@1.0.0 sign-in\n> node a.js\n\n{"Cookie":"a=1; b=2","Authorization":"Bearer x:y"}',
  ],
])("reads %s", async (_, stdout) => {
  expect(await read(stdout)).toEqual({ cookie: "a=1; b=2", authorization: "Bearer x:y" });
});

test("marks each value secret, whole and in its parts, and not the Origin", async () => {
  const x = contextFor(() => "Cookie: a=first; b=second==\nAuthorization: Bearer third\nOrigin: https://web.example");
  await signIn(x, "sign-in");
  expect(x.secrets).toEqual(["a=first; b=second==", "first", "second==", "Bearer third", "third"]);
});

test.each([
  ["", "no header"],
  ["{}", "no header"],
  ["Cookie: a=1\nhunter2", "something that is not a header on line 2"],
  ["signed in as: hunter2", "something that is not a header on line 1"],
  ["Cookie:", "a header with no value on line 1"],
  ['{"Cookie": hunter2}', "JSON that is not one object of strings"],
  ['{"Cookie": "hunter2\\r\\nX: y"}', "something that is not a header as key 1"],
])("refuses %j without quoting it", async (stdout, message) => {
  const error = await read(stdout).catch((thrown) => thrown);
  expect(error).toMatchObject({ outcome: "broken", message: expect.stringContaining(`signIn printed ${message}`) });
  expect(error.message).not.toContain("hunter2");
});
