import { appendFileSync, existsSync } from "node:fs";
import { basename, join } from "node:path";
import { MiB, readText } from "../../../host/input/text.ts";
import { UsageError } from "../../../model/errors.ts";
import { ecosystems } from "../ecosystems/all.ts";
import { openRepo } from "../sources/repository.ts";
import { readWorkflows } from "../sources/workflows.ts";
import { type DraftedFixture, draftFixture } from "./fixture.ts";
import { comment, keysBySource, render } from "./jsonc.ts";

export interface Drafted extends DraftedFixture {
  /** e2e.json, and the new files that it names. */
  readonly files: Readonly<Record<string, string>>;
  /** What was taken from where. */
  readonly taken: readonly { readonly from: string; readonly keys: readonly string[] }[];
}

/** Reads the repository, and runs nothing in it. `worlds` are those of a registry that exists already. */
export function draftConfig(root: string, top: string, schema: string, worlds?: readonly string[]): Drafted {
  const repo = openRepo(
    root,
    ecosystems.flatMap(({ packaging }) => packaging ?? []),
  );
  const fixture = draftFixture(repo, readWorkflows(repo, top), worlds);
  const { config, questions, postgres } = fixture;
  if (!config.suites.length) {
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
  if (postgres)
    taken.set(postgres.from, [`Postgres ${postgres.keys.version ?? ""}`.trim(), ...(taken.get(postgres.from) ?? [])]);
  const text = `${head.map((line) => comment(line)).join("")}${render({ $schema: schema, ...config })}\n`;
  const named = Object.entries(repo.drafted).filter(([path]) => text.includes(basename(path)));
  return {
    ...fixture,
    files: { "e2e.json": text, ...Object.fromEntries(named) },
    taken: [...taken].map(([from, keys]) => ({ from, keys })),
  };
}

/** Keeps what a run writes out of git. Says whether it had to add anything. */
export function ignoreOutput(root: string, { files }: Drafted): boolean {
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
