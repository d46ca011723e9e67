import { relative } from "node:path";
import { changedSince } from "../../../host/git/changes.ts";
import type { Context } from "../../../model/context.ts";
import type { Case, LoggedError } from "../../../model/result.ts";
import { few } from "../../../model/words.ts";
import type { Stage } from "./options.ts";

/** A stage, or the migration that comes before the stage `migrated`. */
export type Moment = Stage | "migration";

const moments: Readonly<Record<Moment, { readonly when: string; readonly wayOut: string }>> = {
  old: { when: "while the old code serves alone, before any deploy", wayOut: "Repair the base first." },
  migration: {
    when: "as the migration runs on rows that the old code wrote",
    wayOut: "Give a new column a default, or fill in the existing rows, before adding a constraint on it.",
  },
  migrated: {
    when: "while the migration has run and the old code still serves",
    wayOut:
      "Add first, and drop in a later release: keep what the old code uses, let new columns be null or have a " +
      "default, and name columns in prepared statements.",
  },
  mixed: {
    when: "while the old code and the new both serve, and each reads what the other wrote",
    wayOut:
      "Release code that reads both formats first, and write the new format, or use a new key, in a later release. " +
      'If the app keeps its state in memory, and never runs twice at once, leave "mixed" out of "stages".',
  },
  new: {
    when: "once the new code serves alone, on data that the old code wrote",
    wayOut:
      "Keep reading the old format, or convert the old data in the migration. " +
      "If the suite also fails by itself, repair that first.",
  },
  rollback: {
    when: "after a rollback, when the old code serves what the new code wrote",
    wayOut: "Release code that tolerates the new values first, and start writing them in a later release.",
  },
};

export const describeMoment = (moment: Moment): string => moments[moment].when;

/** The fixture's files that differ from the old version's, and that lie where migration tools keep theirs. */
export async function migrationFiles({ checkout, fixture }: Context, commit: string | undefined): Promise<string[]> {
  const changed = commit ? await changedSince(commit, checkout) : [];
  const ours = (path: string): boolean =>
    !relative(fixture.dir, path).startsWith("..") ||
    fixture.inputs.some((glob) => path.startsWith(glob.split("*")[0] ?? ""));
  const isMigration = (path: string): boolean =>
    /migrat|alembic\/versions\/|\.sql$/i.test(relative(fixture.dir, path)) && !/\/meta\//.test(path);
  return [...new Set(changed)].filter((path) => ours(path) && isMigration(path)).sort();
}

export function describeErrors(errors: readonly LoggedError[]): string[] {
  return errors.slice(0, 5).map(({ source, text }) => `${source}: ${text}`);
}

/** What would go wrong in production, when, why, and the usual way out. */
export function incidentReport(
  moment: Moment,
  failures: readonly Case[],
  errors: readonly LoggedError[],
  migrations: readonly string[],
): string {
  const { when, wayOut } = moments[moment];
  const stage = moment === "migration" ? "migrated" : moment;
  return [
    `The deploy would break ${when} (stage ${stage}).`,
    `  Failed: ${few(failures.map(({ name }) => name))}`,
    ...describeErrors(errors).map((line) => `  Logged by ${line}`),
    ...(migrations.length ? [`  Migrations in this change: ${few(migrations, 10)}`] : []),
    `  The usual way out: ${wayOut}`,
  ].join("\n");
}
