import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { MiB, readText } from "../../../host/input/text.ts";
import { UsageError } from "../../../model/errors.ts";
import { draftFixture, type Needs } from "./fixture.ts";
import { comment, render } from "./jsonc.ts";
import { findParts } from "./parts.ts";

export interface Draft {
  /** The text of e2e.json. */
  readonly text: string;
  /** What it could not guess. */
  readonly questions: readonly string[];
  readonly needs: Needs;
}

/** Reads the repository, and runs nothing in it. `worlds` are those of a registry that exists already. */
export function draftConfig(root: string, schema: string, worlds?: readonly string[]): Draft {
  const { config, toolchain, questions, needs, hasSuite } = draftFixture(findParts(root), worlds);
  if (!hasSuite) {
    throw new UsageError(
      `No fixture in ${root}, and no tests or server to draft one from.\n` +
        `${questions.map((question) => `${question}\n`).join("")}` +
        'Write an e2e.json such as { "suites": [{ "run": "COMMAND" }] }, where COMMAND writes JUnit to $WORLDGATE_REPORT.',
    );
  }
  const head = [
    "Drafted by worldgate init. Each guess says where it came from.",
    ...(toolchain.length ? [`Found: ${toolchain.join(", ")}.`] : []),
    ...questions.map((question) => `TODO: ${question}`),
  ];
  return {
    text: `${head.map((line) => comment(line)).join("")}${render({ $schema: schema, ...config })}\n`,
    questions,
    needs,
  };
}

/** Keeps what a run writes out of git. Says whether it had to add anything. */
export function ignoreOutput(root: string, { text }: Draft): boolean {
  const path = join(root, ".gitignore");
  const before = existsSync(path) ? readText(path, ".gitignore", MiB) : "";
  const listed = new Set(before.split("\n").map((line) => line.trim().replace(/^\/|\/$/g, "")));
  const written = [".venv", "test-results", "cypress/results", "TEST-*.xml"].filter((name) => text.includes(name));
  const missing = [".worldgate*", ...written].filter((name) => !listed.has(name));
  const lines = missing.map((name) => `${name.includes("/") ? "**/" : ""}${name}\n`).join("");
  if (lines) appendFileSync(path, `${before && !before.endsWith("\n") ? "\n" : ""}${lines}`);
  return lines !== "";
}
