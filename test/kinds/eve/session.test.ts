// worldgate's own client of eve's sessions, on streams that a real eve gives only by chance or after a long wait.
import { expect, onTestFinished, test, vi } from "vitest";
import { EveSession } from "../../../src/kinds/eve/session/session.ts";
import { sessionSteps } from "../../../src/kinds/eve/session/upgrade.ts";
import { listen } from "../../stand-ins/vercel/loopback.ts";

const { signal } = new AbortController();

/** The last lines of a turn, as eve 0.30.8 stores them. */
const turn = (message) =>
  [
    { type: "message.completed", data: { message } },
    { type: "turn.completed", data: {} },
    { type: "session.waiting", data: { continuationToken: "token" } },
  ].map((event) => `${JSON.stringify({ ...event, meta: { id: `${message} ${event.type}` } })}\n`);

/** Accepts every message, and answers each request for the stream with `linesFrom(startIndex)`. */
async function replaying(linesFrom) {
  const server = await listen((request, response) => {
    if (request.method === "POST") return void response.end('{ "sessionId": "one" }');
    response.write(linesFrom(Number(/startIndex=(\d+)/.exec(request.url)[1])).join(""));
  });
  onTestFinished(server.close);
  return { url: server.url, headers: {} };
}

test("a turn's end that overtook an earlier line does not also end the next turn", async () => {
  const stored = [...turn("first"), ...turn("second")];
  const overtaken = [stored[0], stored[2], stored[1]];
  const session = new EveSession(await replaying((start) => (start === 0 ? overtaken : stored.slice(start))));
  const wait = { timeout: 60_000, signal };
  expect(await session.send("one", wait)).toEqual({ status: "answered", reply: "first" });
  expect(await session.send("two", wait)).toEqual({ status: "answered", reply: "second" });
  expect(session.handle.cursor).toBe(stored.length);
});

// This is what an upgrade from eve 0.30.8 to 0.33.2 does to a session.
test("a follow-up that is accepted and never answered fails an upgrade, with the server's error once", async () => {
  const deadline = new AbortController();
  vi.spyOn(AbortSignal, "timeout").mockReturnValue(deadline.signal);
  const endpoint = await replaying((start) => {
    if (start > 0) deadline.abort();
    return turn("first").slice(start);
  });
  const error = "CorruptedEventLogError: Unconsumed event in event log";
  const serverLog = () => `listening\n${`${error}\n    at onError (index.mjs:1:1)\n`.repeat(3)}`;
  const step = sessionSteps({ env: {}, signal }, endpoint, { deployment: { serverLog } });

  expect(await step("before")).toMatchObject({ status: "passed" });
  const { status, message } = await step("after");
  expect(status).toBe("failed");
  expect(message.split("\n")).toEqual([
    "the session's follow-up was accepted and never answered (waited 45s)",
    "The server said:",
    error,
  ]);
});
