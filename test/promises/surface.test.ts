import { expect, test } from "vitest";
import { promised, surface } from "./surface.ts";

test("nothing that was promised has gone from the public surface", () => {
  const now = new Set(surface());
  expect(promised().length).toBeGreaterThan(400);
  expect(promised().filter((line) => !now.has(line))).toEqual([]);
});
