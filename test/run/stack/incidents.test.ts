import { expect, onTestFinished, test, vi } from "vitest";
import { Events } from "../../../src/model/events.ts";
import { IncidentLog } from "../../../src/run/stack/incidents.ts";

const request = (path, status) => ({ kind: "request", method: "GET", path, status, duration: 1 });
const ran = (name, status, start, end) => ({ name, status, start, seconds: (end - start) / 1000 });

/** Emits each `[time, event]` during a suite. */
async function logOf(happenings) {
  vi.useFakeTimers({ toFake: ["Date"], now: 0 });
  onTestFinished(() => vi.useRealTimers());
  const events = new Events();
  const log = new IncidentLog(events, (text) => text.replaceAll("sesame", "***"));
  await events.during("suite", async () => {
    for (const [at, happening] of happenings) {
      vi.setSystemTime(at);
      events.emit(happening);
    }
  });
  events.emit(request("/after", 500));
  vi.setSystemTime(1e6);
  return log;
}

const checkout = [
  [50, request("/expected", 404)],
  [110, request("/fine", 200)],
  [120, { kind: "statement", source: "postgres", text: "select\n  total", error: "no total", parameters: ["mine"] }],
  [120, { kind: "error", source: "postgres", text: "ERROR:  no total" }],
  [121, { kind: "error", source: "server", text: "Error: key sesame" }],
  [122, request("/orders", 500)],
  [130, request("/orders", 500)],
  [250, request("/later", 0)],
];

test("a failed case gets the requests, statements and errors of its own time, redacted", async () => {
  const cases = [ran("a", "passed", 10, 100), ran("b", "failed", 100, 200), ran("c", "failed", 200, 300)];
  const [a, b, c] = (await logOf(checkout)).explain(cases);
  expect(a.incidents).toBeUndefined();
  expect(b.incidents).toEqual({
    during: "test",
    list: [
      { kind: "request", text: "GET /orders → 500", times: 2 },
      { kind: "statement", text: "select total", error: "no total", times: 1 },
      { kind: "error", text: "server: Error: key ***", times: 1 },
    ],
  });
  expect(c.incidents.list.map(({ text }) => text)).toEqual(["GET /later → no answer"]);
});

test.each([
  ["another ran at the same time", [ran("b", "failed", 100, 200), ran("c", "passed", 110, 300)], "tests"],
  ["its runner gives no times", ["failed", "passed"].map((status) => ({ name: status, status })), "suite"],
  ["its time is in another zone", [ran("b", "failed", 36e5, 37e5), ran("c", "passed", 37e5, 38e5)], "suite"],
  ["it is the only one", [{ name: "b", status: "failed" }], "test"],
])("how sure it is when %s", async (_, cases, during) => {
  expect((await logOf(checkout)).explain(cases)[0].incidents.during).toBe(during);
});

test("of 100,000 failed requests few are kept, and among them those of the first and the last case", async () => {
  const flood = Array.from({ length: 100_000 }, (_, at) => [at + 1, request(`/item/${at}`, at === 70_000 ? 500 : 404)]);
  const log = await logOf(flood);
  expect(log.size).toBeLessThanOrEqual(10_000);
  const cases = log.explain([0, 70_000, 99_900].map((at) => ran("a", "failed", at, at + 100)));
  expect(cases.map(({ incidents }) => incidents.list[0].text)).toEqual([
    expect.stringMatching(/item\/\d\d? /),
    "GET /item/70000 → 500",
    expect.stringMatching(/item\/999\d\d /),
  ]);
});
