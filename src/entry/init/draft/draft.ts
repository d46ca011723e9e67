import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { MiB, readText } from "../../../host/input/text.ts";
import { UsageError } from "../../../model/errors.ts";
import { ecosystems } from "../ecosystems/all.ts";
import { openRepo } from "../sources/repository.ts";
import { readWorkflows } from "../sources/workflows.ts";
import { type DraftedFixture, draftFixture } from "./fixture.ts";
import { comment, keysBySource, render } from "./jsonc.ts";

export interface Draft extends Pick<DraftedFixture, "files" | "questions" | "needs" | "team"> {
  /** What was taken from where. */
  readonly taken: readonly { readonly from: string; readonly keys: readonly string[] }[];
}

/** Reads the repository, and runs nothing in it. `worlds` are those of a registry that exists already. */
export function draftConfig(root: string, top: string, schema: string, worlds?: readonly string[]): Draft {
  const repo = openRepo(
    root,
    ecosystems.flatMap(({ packaging }) => packaging ?? []),
  );
  const { config, files, questions, needs, team, hasSuite } = draftFixture(repo, readWorkflows(repo, top), worlds);
  if (!hasSuite) {
    throw new UsageError(
      `No fixture in ${root}, and no test command or server to draft one from.\n` +
        `${questions.map((question) => `${question}\n`).join("")}` +
        'Write an e2e.json such as { "suites": [{ "run": "COMMAND" }] }, where COMMAND writes JUnit to $WORLDGATE_REPORT.',
    );
  }
  const head = [
    "Drafted by worldgate init. Each value says where it came from.",
    ...questions.map((each) => `TODO: ${each}`),
  ];
  const taken = keysBySource(config);
  const { from, version = "" } = needs.postgres ?? {};
  if (from) taken.set(from, [`Postgres ${version}`.trim(), ...(taken.get(from) ?? [])]);
  return {
    files: {
      "e2e.json": `${head.map((line) => comment(line)).join("")}${render({ $schema: schema, ...config })}\n`,
      ...files,
    },
    taken: [...taken].map(([source, keys]) => ({ from: source, keys })),
    questions,
    needs,
    team,
  };
}

/** Keeps what a run writes out of git. Says whether it had to add anything. */
export function ignoreOutput(root: string, { files }: Draft): boolean {
  const path = join(root, ".gitignore");
  const before = existsSync(path) ? readText(path, ".gitignore", MiB) : "";
  const listed = new Set(before.split("\n").map((line) => line.trim().replace(/^\/|\/$/g, "")));
  const written = [".venv", "test-results"].filter((name) => files["e2e.json"]?.includes(name));
  const lines = [".worldgate*", ...written]
    .filter((name) => !listed.has(name))
    .map((name) => `${name}\n`)
    .join("");
  if (lines) appendFileSync(path, `${before && !before.endsWith("\n") ? "\n" : ""}${lines}`);
  return lines !== "";
}
