import { expect, test } from "vitest";
import { autoCopies, partition } from "../../../src/kinds/strategies/split/parts.ts";

const files = (sizes) => Object.entries(sizes).map(([path, bytes]) => ({ path, bytes }));
const paths = (parts) => parts.map((part) => part.map(({ path }) => path).join(" "));
const times = (seconds, cpu) => ({ files: seconds.map((each, n) => ({ file: `${n}.js`, seconds: each })), cpu });

test("files are balanced by their recorded times, and a new one by its size, in whatever order they are listed", () => {
  const listed = files({ "0.js": 1000, "1.js": 1000, "2.js": 9000, "new.js": 9000 });
  expect(paths(partition(listed, 2, undefined))).toEqual(["2.js 0.js", "new.js 1.js"]);
  for (const order of [listed, listed.toReversed()])
    expect(paths(partition(order, 2, times([30, 1, 2])))).toEqual(["0.js", "new.js 2.js 1.js"]);
  expect(partition(listed, 9, undefined)).toHaveLength(4);
});

const twelve = Array(12).fill(10);
test.each([
  ["no record", {}, undefined, 2],
  ["a suite that keeps the cores busy", {}, times(twelve, 120), 2],
  ["one that leaves too little idle for a third", {}, times(twelve, 102), 2],
  ["a suite that already uses every core", {}, times(twelve, 240), 1],
  ["a suite that mostly waits", {}, times(twelve, 6), 12],
  ["one with little room", { room: 3 }, times(twelve, 6), 3],
  ["one long file", {}, times([100, 1, 1], 6), 1],
  ["an app that is slower to start than to test", { startup: 30 }, times([5, 5], 1), 1],
])("auto, for %s", (_, machine, recorded, copies) => {
  expect(autoCopies({ cores: 2, room: 16, startup: 1, ...machine }, recorded)).toBe(copies);
});
