import { join } from "node:path";
import { expect, test } from "vitest";
import { parseEnvFile, readEnvFile } from "../../../src/host/input/env-file.ts";
import { projectAt, scratch } from "../../support/project.ts";

const valuesOf = (entries) => Object.fromEntries(entries.map(({ name, value }) => [name, value]));
const text = `# a comment
A=1=2
export B = "two \\"words\\"\\n" # why
C='$literal # text'
KEY="first
second"
EMPTY=
COMMENTED= # nothing
COLOUR=#fff
HASH=a#b # c
FROM_THE_SHELL
LAST: one`;
const values = {
  A: "1=2",
  B: 'two "words"\n',
  C: "$literal # text",
  KEY: "first\nsecond",
  EMPTY: "",
  COMMENTED: "",
  COLOUR: "#fff",
  HASH: "a#b",
  LAST: "one",
};

test.each([
  ["plain", Buffer.from(text)],
  ["with a byte order mark and CRLF", Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`)],
  ["in UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
])("a file that is saved %s gives the same values and lines", (_, bytes) => {
  const folder = projectAt(scratch());
  folder.write({ ".env": bytes });
  const entries = readEnvFile(join(folder.dir, ".env"), ".env");
  expect(valuesOf(entries)).toEqual(values);
  expect(entries.map(({ line }) => line)).toEqual([2, 3, 4, 5, 7, 8, 9, 10, 12]);
});

test.each([
  ["A=1\nhunter2 is it\nB=2", "write NAME=value"],
  ['A=1\nC="hunter2\nB=2', "opens a quote"],
  ["A=1\n<<<<<<< hunter2\nB=2", "write NAME=value"],
])("a wrong line is named and never quoted, and the others still count: %j", (source, why) => {
  const { entries, fault } = parseEnvFile(source, ".env");
  expect(fault.message).toMatch(new RegExp(`^(?!.*hunter2)\\.env:2: .*${why}`));
  expect(valuesOf(entries)).toMatchObject({ A: "1", B: "2" });
});
