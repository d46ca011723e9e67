import fc from "fast-check";
import { expect, test } from "vitest";
import { Mixer } from "../../../../src/kinds/suites/rollout/mixing.ts";

function sides(first, requests, rule) {
  const mixer = new Mixer(first, rule);
  return requests.map(([method, path, headers = {}]) => mixer.route({ method, path, headers }));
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

const page = ["GET", "/", { "sec-fetch-mode": "navigate", "sec-fetch-dest": "document" }];
const frame = { "sec-fetch-mode": "navigate", "sec-fetch-dest": "iframe" };

test.each([{ referer: "http://127.0.0.1/" }, frame, { origin: "http://127.0.0.1" }, { "sec-fetch-dest": "script" }])(
  "a page's own request stays with the version that served it, and the next page does not: %j",
  (headers) => {
    const own = ["GET", "/a", headers];
    expect(sides("head", [page, own, own, page, own])).toEqual(["head", "head", "head", "base", "base"]);
  },
);

test("for browsers that load pages at the same time, one version serves every page", () => {
  expect(sides("head", [page, page, ["POST", "/api"], ["GET", "/api"]], "steady")).toEqual([
    "head",
    "head",
    "head",
    "base",
  ]);
});
