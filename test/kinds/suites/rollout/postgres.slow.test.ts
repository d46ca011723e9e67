// One incident that only a stage finds, one that only the migration check finds, and a safe change.
import { expect, test } from "vitest";
import { rehearse } from "./notes-app.ts";

test("a changed format and lost data are red, and a new column is green", async () => {
  const { format, purge, column } = await rehearse({
    format: [
      { rollout: { stages: ["mixed"] } },
      { show: "row.body.replace('v2:', '')", insert: "INSERT INTO notes (body) VALUES ('v2:fern')" },
    ],
    purge: [{ rollout: { stages: ["new"] } }, { migration: "DELETE FROM notes;" }],
    column: [{}, { migration: "ALTER TABLE notes ADD COLUMN title text;" }],
  });
  expect([format.outcome, format.failed]).toEqual(["failed", ["mixed: api"]]);
  expect([purge.failed, purge.reason]).toEqual([[], expect.stringContaining("deletes rows of notes")]);
  expect([column.outcome, column.cases.passed], column.reason).toEqual(["passed", 5]);
});
