import { expect, test } from "vitest";
import { literal } from "../../../src/kinds/runners/words.ts";
import { caseKey } from "../../../src/model/record.ts";

test.each(["localhost", "127.0.0.1"])(
  "a title with the port of its run at %s names the same test in the next",
  (host) => {
    const [one, next, fixed] = [23282, 25568, 3000].map((port) => `the API at http://${host}:${port} answers`);
    expect([next, fixed].map((name) => new RegExp(literal(one)).test(name))).toEqual([true, false]);
    expect([next, fixed].map((name) => caseKey({ name }) === caseKey({ name: one }))).toEqual([true, false]);
  },
);
