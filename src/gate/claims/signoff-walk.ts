import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { askGit, commitOf } from "../../host/git/git.ts";
import { writeJson } from "../../host/store/files.ts";
import { signoffFile } from "../../model/config.ts";
import { UsageError } from "../../model/errors.ts";
import { oneLine } from "../../model/plain-text.ts";
import { count } from "../../model/words.ts";
import { readPlaybook } from "./files/playbook.ts";
import { readSignoffs, type Signoff } from "./files/signoffs.ts";
import { describeSigning, signingOf } from "./playbook.ts";
import type { PlaybookRow } from "./types.ts";

export interface Flags {
  readonly by?: string;
  readonly all?: boolean;
}

interface Terminal {
  readonly input: NodeJS.ReadableStream;
  readonly output: NodeJS.WritableStream;
}

type Ask = (question: string) => Promise<string | undefined>;

/** There is no default answer: a held Enter key must not sign a playbook. */
async function answerOf(ask: Ask): Promise<Pick<Signoff, "result" | "note"> | "skip" | "quit"> {
  for (;;) {
    const answer = (await ask("Does it work? [y]es, [n]o, [s]kip, [q]uit: "))?.toLowerCase() ?? "quit";
    if (/^(y|yes|p|pass)$/.test(answer)) return { result: "passed" };
    if (/^(n|no|f|fail)$/.test(answer)) return { result: "failed", note: (await ask("What happened? ")) || undefined };
    if (/^s(kip)?$/.test(answer)) return "skip";
    if (/^q(uit)?$/.test(answer)) return "quit";
  }
}

async function signer(root: string, by: string | undefined): Promise<string> {
  const setting = (key: string) => askGit(["config", `user.${key}`], { cwd: root });
  const [name, email] = by === undefined ? await Promise.all([setting("name"), setting("email")]) : [by.trim()];
  if (!name) throw new UsageError("Nobody is named to sign. Pass --by NAME, or set git's user.name.");
  return email ? `${name} <${email}>` : name;
}

/** Asks about each row that needs a person. It saves after every answer, so stopping loses none. */
export async function walk(root: string, file: string, flags: Flags, terminal: Terminal) {
  const path = resolve(root, file);
  const rows = readPlaybook(path, file);
  const manual = rows.filter(({ coveredBy }) => !coveredBy);
  let signoffs = readSignoffs(path, file);
  const signing = (row: PlaybookRow) => signingOf(row, rows, signoffs);
  const due = manual.filter((row) => flags.all || signing(row).state !== "passed");
  const by = await signer(root, flags.by);
  const commit = (await commitOf("HEAD", root)) ?? null;

  const reader = createInterface(terminal);
  // An iterator keeps the answers that arrive before their question, as piped ones do.
  const lines = reader[Symbol.asyncIterator]();
  const ask: Ask = async (question) => {
    reader.setPrompt(question);
    terminal.output.write(question);
    return (await lines.next()).value?.trim();
  };
  try {
    for (const [index, row] of due.entries()) {
      const heading = `[${index + 1}/${due.length}] ${row.surface} ${describeSigning(signing(row))}`;
      const text = [heading, ...row.cells.map(([name, cell]) => `  ${name}: ${cell}`)];
      terminal.output.write(`\n${text.map(oneLine).join("\n")}\n`);
      const answer = await answerOf(ask);
      if (answer === "quit") break;
      if (answer === "skip") continue;
      const fresh = { surface: row.surface, digest: row.digest, ...answer, by, at: new Date().toISOString(), commit };
      const kept = manual.flatMap((each) => {
        const earlier = signing(each);
        return each === row ? [fresh] : earlier.state === "unsigned" ? [] : [earlier.signoff];
      });
      signoffs = [...new Set(kept)];
      writeJson(signoffFile(path), { version: 1, rows: signoffs });
    }
  } finally {
    reader.close();
  }

  const states = rows.map((row) => ({
    line: row.line,
    surface: row.surface,
    state: row.coveredBy ? "automated" : signing(row).state,
  }));
  const signed = states.filter(({ state }) => state === "passed").length;
  const total = `${signed} of ${count(manual.length, "manual row")} passed.`;
  return {
    document: { version: 1, passed: signed === manual.length, file: signoffFile(file), rows: states },
    line: `${due.length > 0 ? "\n" : ""}${total}${signoffs.length > 0 ? ` Commit ${signoffFile(file)}.` : ""}`,
  };
}
