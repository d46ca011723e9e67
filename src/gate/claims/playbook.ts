import type { Signoff } from "./files/signoffs.ts";
import { nameOf } from "./scenarios.ts";
import type { CitationJudge, ClaimOutcome, PlaybookRow } from "./types.ts";

type Signing =
  { readonly state: "unsigned" } | { readonly state: "passed" | "failed" | "changed"; readonly signoff: Signoff };

/** The sign-off for `row`. If one exists for the same surface with other text, the row has changed since. */
export function signingOf(row: PlaybookRow, rows: readonly PlaybookRow[], signoffs: readonly Signoff[]): Signing {
  const own = signoffs.filter(({ digest }) => digest === row.digest);
  // A merge can leave two answers for one row.
  const exact = own.find(({ result }) => result === "failed") ?? own[0];
  if (exact) return { state: exact.result, signoff: exact };
  const earlier = signoffs.find(
    ({ surface, digest }) => surface === row.surface && !rows.some((other) => other.digest === digest),
  );
  return earlier ? { state: "changed", signoff: earlier } : { state: "unsigned" };
}

export function describeSigning(signing: Signing): string {
  if (signing.state === "unsigned") return "is not signed off";
  const { by, at, commit, note } = signing.signoff;
  const stamp = `${by}, ${at.slice(0, 10)}${commit ? `, at ${commit.slice(0, 7)}` : ""}`;
  if (signing.state === "changed") return `changed since its sign-off (${stamp})`;
  return `${signing.state} (${stamp})${note ? `: ${note}` : ""}`;
}

export function judgePlaybook(
  playbook: { readonly signWith: string; readonly rows: readonly PlaybookRow[]; readonly signoffs: readonly Signoff[] },
  judge: CitationJudge,
  release: boolean,
): ClaimOutcome {
  const { signWith, rows, signoffs } = playbook;
  const judged = rows.map((row) => {
    if (row.coveredBy) {
      const standing = judge(row.coveredBy);
      const text = `${nameOf(row.coveredBy)} ${standing.state === "passed" ? "passed" : standing.why}`;
      return { row, state: standing.state, text };
    }
    const signing = signingOf(row, rows, signoffs);
    return { row, state: signing.state === "passed" ? "passed" : "unproven", text: describeSigning(signing) };
  });
  const open = judged.filter(({ state }) => state === "unproven");
  const passed = judged.filter(({ state }) => state === "passed").length;
  return {
    title: `Playbook: ${passed} of ${rows.length} rows passed`,
    required: release,
    problems: open.map(({ row, text }) => `${row.surface} (line ${row.line})${row.coveredBy ? ":" : ""} ${text}`),
    table: {
      head: ["Surface", "Checked by", "State"],
      rows: judged.map(({ row, text }) => [row.surface, row.coveredBy ? "a test" : "a person", text]),
    },
    notes: open.some(({ row }) => !row.coveredBy) ? [`To sign off, run: ${signWith}`] : [],
  };
}
