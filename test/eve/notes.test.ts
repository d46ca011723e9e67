import { expect, test } from "vitest";
import { noteWeaknesses } from "../../src/kinds/eve/suite/notes.ts";
import { tree } from "../registry/make.ts";

function notesOf(files, { model = "sol", attempt = 1, passed = ["a", "b"] } = {}) {
  const notes = [];
  const x = { leg: { model }, suite: { name: "eve" }, attempt, note: ({ text }) => notes.push(text), log() {} };
  noteWeaknesses(x, tree(files).dir, passed);
  return notes;
}

const event = (modelId) => `${JSON.stringify({ type: "model.started", data: { modelId } })}\n`;
const mocked = { "evals/a/b.events.ndjson": event("eve-mock/model") };

test("a real model's leg is told when its events name mocks alone", () => {
  expect(notesOf(mocked)).toEqual([expect.stringContaining("only a mock answered")]);
  expect(notesOf({ ...mocked, "evals/c.events.ndjson": event("acme/sol") })).toEqual([]);
  expect(notesOf(mocked, { model: "mock" })).toEqual([]);
  expect(notesOf(mocked, { attempt: 2 })).toEqual([]);
});

test("the passed evals that made no assertion are named", () => {
  const evals = [
    { id: "a", assertions: [] },
    { id: "b", assertions: [{ name: "succeeded" }] },
    { id: "skipped", assertions: [] },
  ];
  expect(notesOf({ "summary.json": { evals } })).toEqual(["eve: 1 eval passed with no assertion: a"]);
});

test.each([
  {},
  { "summary.json": "{" },
  { "summary.json": "null" },
  { "summary.json": { evals: [{ id: "a" }] } },
  { "summary.json/x": "", "evals/a.events.ndjson": "\0" },
])("files that are absent or of another shape give no note: %j", (files) => expect(notesOf(files)).toEqual([]));
