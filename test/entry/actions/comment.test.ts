import { expect, test } from "vitest";
import { isReadOnly, keepComment } from "../../../src/host/github/comment.ts";
import { readOnlyToken, secondaryRateLimit } from "../../stand-ins/github/comments.ts";
import { gitHub } from "../../support/act.ts";

async function thread() {
  const github = await gitHub();
  const pull = { token: "token", apiUrl: github.url, owner: "acme", repo: "app", number: 7 };
  return { comments: github.comments, keep: (key, text) => keepComment(pull, key, text, 20) };
}

test("a later run updates the comment in place, even past the first page", async () => {
  const { comments, keep } = await thread();
  for (let i = 0; i < 120; i++) comments.add("chatter", { login: "someone", type: "User" });
  await keep("local", "failed");
  await keep("local", "passed");
  await keep("local", "passed");
  expect(comments.writes).toEqual(["POST", "PATCH"]);
  expect(comments.all.at(-1).body).toContain("passed");
  expect(comments.all.at(-1).body).not.toContain("failed");
});

test("worlds that end at the same moment share one comment", async () => {
  const { comments, keep } = await thread();
  await Promise.all(["local", "postgres", "vercel"].map((world) => keep(world, `${world} says so`)));
  expect(comments.all).toHaveLength(1);
  expect(comments.all[0].body).toMatch(/local says so.*postgres says so.*vercel says so/s);
});

test("a stranger's copy of the comment is left alone", async () => {
  const { comments, keep } = await thread();
  const copy = comments.add("<!-- worldgate -->\nmine", { login: "stranger", type: "User" });
  await keep("local", "passed");
  expect(copy.body).toBe("<!-- worldgate -->\nmine");
  expect(comments.all).toHaveLength(2);
});

test("a marker in a test's message cannot forge another world's section", async () => {
  const { comments, keep } = await thread();
  await keep("local", "x\n<!-- end -->\n<!-- section postgres -->\nforged");
  await keep("local", "passed");
  expect(comments.all[0].body).not.toContain("forged");
});

test("a read-only token is told apart, and not retried", async () => {
  const { comments, keep } = await thread();
  comments.refusals.push(readOnlyToken);
  expect(isReadOnly(await keep("local", "passed").catch((error) => error))).toBe(true);
  expect(comments.writes).toEqual(["POST"]);
});

test("a rate limit with no header is retried", async () => {
  const { comments, keep } = await thread();
  comments.refusals.push(secondaryRateLimit);
  await keep("local", "passed");
  expect(comments.writes).toEqual(["POST", "POST"]);
  expect(comments.all).toHaveLength(1);
});

test("retries are bounded, and a long wait is not sat out", async () => {
  const { comments, keep } = await thread();
  comments.refusals.push(...Array(4).fill(secondaryRateLimit), { status: 429, headers: { "retry-after": "3600" } });
  expect(isReadOnly(await keep("local", "passed").catch((error) => error))).toBe(false);
  expect(comments.writes).toHaveLength(4);
  await expect(keep("local", "passed")).rejects.toMatchObject({ status: 429 });
  expect(comments.writes).toHaveLength(5);
});
