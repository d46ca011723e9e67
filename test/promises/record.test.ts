// v1/record.json was written by worldgate at format version 1. Never edit it to pass a test.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readRecord, recordPath } from "../../src/host/store/records.ts";
import { baseCases, caseKey } from "../../src/model/record.ts";
import { repository, scratch } from "../support/project.ts";

test("a stored record still opens, whole", () => {
  const [file, out] = [join(repository, "test/promises/v1/record.json"), scratch()];
  const sample = JSON.parse(readFileSync(file, "utf8"));
  cpSync(file, recordPath(out, "local", sample.commit));
  const record = readRecord(out, "local", sample.commit);
  expect(record).toEqual(sample);
  const cases = baseCases(record, { fixture: "shop", model: "mock" }, "api");
  expect(cases.get(caseKey({ group: "cart", name: "answers" }))).toMatchObject({
    seconds: 1.5,
    scores: { faithfulness: 0.9 },
    tokens: 1200,
    usd: 0.02,
    history: "rr",
  });
});
