// A project's Preview variables often name a database that other previews, or production, use too.
import type { Env } from "../../../model/data.ts";
import { few } from "../../../model/words.ts";
import type { Channel, LegVariables } from "../../../model/world.ts";

const databaseScheme = /^(jdbc:)?(postgres(ql)?|mysql|mariadb|mongodb|rediss?|libsql|sqlserver|prisma)(\+\w+)?:\/\//i;
/** The value of a sensitive variable cannot be read, so names count too. */
const databaseName =
  /(^|_)(DATABASE|DB|POSTGRES(QL)?|PG|MYSQL|MONGO(DB)?|REDIS|KV|SUPABASE|TURSO|CONVEX)_(\w+_)?(UR[LI]|HOST|CONNECTION_STRING)(_|$)|^(PGHOST(_\w+)?|DIRECT_URL)$/i;

/** Every command gets these from its DATABASE_URL, which may be the leg's own. */
export const derivedName = /^PG(HOST|PORT|USER|PASSWORD|DATABASE)$/;

export function namesDatabase(name: string, value: string): boolean {
  return databaseName.test(name) || databaseScheme.test(value);
}

/** A project's Preview variables. */
export interface ProjectVariables {
  /** Those that have a value. */
  readonly readable: Env;
  /** The names of those that Vercel does not give back. They reach the deployment all the same. */
  readonly sensitive: readonly string[];
  /** The readable ones, without those for which the leg has a value of its own. */
  readonly variables: Env;
}

/** The project's variables that name a database. A sensitive one is empty. */
export function projectDatabases({ readable, sensitive }: Pick<ProjectVariables, "readable" | "sensitive">): Env {
  const all = [...Object.entries(readable), ...sensitive.map((name) => [name, ""] as const)];
  return Object.fromEntries(all.filter(([name, value]) => namesDatabase(name, value)));
}

interface Reach {
  /** Whether `setup` gave the leg a database, and the leg's own variables lead to none of the project's. */
  readonly ownsDatabase: boolean;
  /** The variables through which the deployment reaches a database of the project's. */
  readonly shared: readonly string[];
}

function reachOf(project: Env, { exported, deployed }: LegVariables): Reach {
  const place = (url: string): string => url.replace(/\?.*/s, "");
  // A host alone may hold the leg's database as well as the project's.
  const places = Object.values(project)
    .filter((value) => value.includes("://"))
    .map(place);
  const passedOn = Object.entries(deployed)
    .filter(([, value]) => places.includes(place(value)))
    .map(([name]) => name);
  const isOwn = ([name, value]: [string, string]): boolean =>
    value !== "" && deployed[name] === value && namesDatabase(name, value) && !passedOn.includes(name);
  return {
    ownsDatabase: passedOn.length === 0 && Object.entries(exported).some(isOwn),
    shared: [...Object.keys(project).filter((name) => !(name in deployed)), ...passedOn].sort(),
  };
}

/** A command gets only the leg's own variables. The deployment has the project's as well, and may use any of them. */
export function mayWrite(project: Env, variables: LegVariables, through: Channel): boolean {
  const { ownsDatabase, shared } = reachOf(project, variables);
  return ownsDatabase && (through === "commands" || shared.length === 0);
}

/** Says what is shared, and what worldgate leaves undone because of it. `steps` are those that the fixture has. */
export function dataNotes(project: Env, variables: LegVariables, steps: readonly string[]): string[] {
  const { ownsDatabase, shared } = reachOf(project, variables);
  if (shared.length === 0 && (ownsDatabase || steps.length === 0)) return [];
  const names = `The deployment reaches data that it shares with others through ${few(shared, 12)}.`;
  const orDeclare = 'or set "writes": true on the world if that data is disposable.';
  if (ownsDatabase) {
    return [
      `${names} So worldgate sends the app no writes of its own. ` +
        `Export those from the world's "setup" too, set them in "env", ${orDeclare}`,
    ];
  }
  const skipped = steps.length > 0 ? `does not run ${steps.map((step) => `"${step}"`).join(" or ")}, and ` : "";
  return [
    `${shared.length > 0 ? names : "The leg has no database of its own."} So worldgate ${skipped}sends no writes of ` +
      `its own, though your build and tests still can. Export a database from the world's "setup", ${orDeclare}`,
  ];
}

/**
 * What `migrate` and `seed` get, under the leg's own variables. A database that they must not or cannot be told is
 * set to nothing, so that neither the shell nor a `.env` file supplies another in its place.
 */
export function migrationVariables(
  environment: ProjectVariables,
  disposable: boolean,
  required: readonly string[],
): Env {
  const names = ["DATABASE_URL", ...Object.keys(projectDatabases(environment))];
  const blank = names.filter((name) => !required.includes(name) && !derivedName.test(name)).map((name) => [name, ""]);
  return { ...Object.fromEntries(blank), ...(disposable && environment.variables) };
}
