import { relative } from "node:path";
import { changedSince } from "../../../host/git/changes.ts";
import type { Context } from "../../../model/context.ts";
import { isErrorField } from "../../../model/logged-errors.ts";
import { type Case, errorKey, type LoggedError } from "../../../model/result.ts";
import { few } from "../../../model/words.ts";
import type { RolloutStage } from "./options.ts";

/** A stage, or a step of the deploy that can itself fail. */
export type DeployPoint = RolloutStage | "migration" | "start" | "restart";

const moments: Readonly<Record<DeployPoint, { readonly when: string; readonly wayOut: string }>> = {
  old: { when: "while the old code serves alone, before any deploy", wayOut: "Repair the base first." },
  migration: {
    when: "as the migration runs on rows that the old code wrote",
    wayOut: "Give a new column a default, or mend the existing rows, before adding a constraint.",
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
      "Release code that reads both formats first, and write the new format, or use a new key, in a later release.",
  },
  start: {
    when: "as the new code starts, on data that the old code wrote",
    wayOut: "Have it start on the old data, or convert that in the migration. If it never starts, repair that first.",
  },
  new: {
    when: "once the new code serves alone, on data that the old code wrote",
    wayOut:
      "Keep reading the old format, or convert the old data in the migration. " +
      "If the suite also fails by itself, repair that first.",
  },
  restart: {
    when: "in a rollback, as the old code starts on what the new code left",
    wayOut:
      "Keep what the old code reads as it starts. If it migrates then, have it ignore migrations that it does not " +
      'know, or move that step to "app.migrate".',
  },
  rollback: {
    when: "after a rollback, when the old code serves what the new code wrote",
    wayOut: "Release code that tolerates the new values first, and start writing them in a later release.",
  },
};

export const describeMoment = (moment: DeployPoint): string => moments[moment].when;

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
  const telling = errors.filter(({ text }) => !isErrorField(text));
  const distinct = new Map(telling.map((error) => [errorKey(error), `${error.source}: ${error.text}`]));
  return [...distinct.values()].slice(0, 5);
}

/** What would go wrong in production, when, why, and the usual way out. */
export function incidentReport(
  moment: DeployPoint,
  stage: RolloutStage,
  failures: readonly Case[],
  errors: readonly LoggedError[],
  migrations: readonly string[],
): string {
  const { when, wayOut } = moments[moment];
  return [
    `The deploy would break ${when} (stage ${stage}).`,
    `  Failed: ${few(failures.map(({ name }) => name))}`,
    ...describeErrors(errors).map((line) => `  Logged by ${line}`),
    ...(migrations.length ? [`  Migrations in this change: ${few(migrations, 10)}`] : []),
    `  The usual way out: ${wayOut}`,
  ].join("\n");
}
