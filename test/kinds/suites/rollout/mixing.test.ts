import fc from "fast-check";
import { expect, test } from "vitest";
import { Mixer } from "../../../../src/kinds/suites/rollout/mixing.ts";

function sides(first, requests) {
  const mixer = new Mixer(first);
  return requests.map(([method, path, headers = {}]) => mixer.route({ method, path, headers }).to);
}

const anyRequests = fc.array(
  fc.tuple(fc.constantFrom("GET", "POST"), fc.constantFrom("/me", "/api/notes", "/api/notes/1", "/login")),
);

test("the mirrored run gives every request to the other version", () => {
  fc.assert(
    fc.property(anyRequests, (requests) => {
      const mirrored = sides("head", requests);
      return sides("base", requests).every((side, index) => side !== mirrored[index]);
    }),
    { seed: 1 },
  );
});

test("a write is read by the other version, however many requests lie between", () => {
  fc.assert(
    fc.property(anyRequests, fc.nat(5), (before, between) => {
      const gap = Array(between).fill(["GET", "/me"]);
      const all = sides("base", [...before, ["POST", "/api/notes"], ...gap, ["GET", "/api/notes/1"]]);
      return all[before.length] !== all.at(-1);
    }),
    { seed: 1 },
  );
});

test("a page's own requests stay with the version that served it, and the next page does not", () => {
  const mixer = new Mixer("head");
  const page = { "sec-fetch-mode": "navigate", "sec-fetch-dest": "document" };
  const { to, cookie } = mixer.route({ method: "GET", path: "/", headers: page });
  const fromPage = { referer: "http://127.0.0.1/", cookie: `a=1; ${cookie.split(";")[0]}` };
  const ask = (path, headers) => mixer.route({ method: "GET", path, headers: { ...fromPage, ...headers } }).to;
  expect([to, ask("/a.js"), ask("/b.js"), ask("/next", page)]).toEqual(["head", "head", "head", "base"]);
});

test("so do its frames, its WebSockets, and the requests of a page that forbids Referer", () => {
  const cookie = "worldgate_version=head";
  const frame = { "sec-fetch-mode": "navigate", "sec-fetch-dest": "iframe" };
  for (const headers of [frame, { origin: "http://127.0.0.1" }, { "sec-fetch-dest": "script" }])
    expect(sides("base", [["GET", "/a", { cookie, ...headers }]])).toEqual(["head"]);
});
