import { expect, test } from "vitest";
import { looksLikeData } from "../../../src/kinds/services/data-files.ts";

test.each([
  ["/data/notes.json", true],
  ["/dist/uploads/photo.png", true],
  ["/db.yaml", true],
  ["/dist/database/seed.js", false],
  ["/dist/database/seed.js.map", false],
  ["/dist/database/seed.d.ts", false],
  ["/storage/logs/app.log", false],
])("whether the ignored file %s is data", (path, isData) => {
  expect(looksLikeData(path)).toBe(isData);
});
