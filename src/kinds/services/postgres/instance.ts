// What the Postgres service offers the migration check, beyond what every service does.
import type { ServiceInstance } from "../../../model/service.ts";
import type { Database } from "./database.ts";
import type { Recorder } from "./recording/recorder.ts";

/** A database that is kept to be copied. */
export interface Copy {
  readonly template: Database;
  /** The roles and databases that its history has created. */
  readonly created: readonly string[];
}

export interface PostgresInstance extends ServiceInstance {
  readonly database: Database;
  /** Present when the fixture has a suite that needs one. */
  readonly recorder: Recorder | undefined;
  /** Copies the database as it is now. */
  keep(): Promise<Copy>;
  /** Makes the database a copy again, at the same address. */
  restore(copy: Copy): Promise<void>;
  /** For a statement that does not pass the proxy: see `SharedNames.admit`. */
  admit(text: string): Promise<string> | undefined;
}

export function asPostgres(service: ServiceInstance | undefined): PostgresInstance | undefined {
  return service && "recorder" in service ? (service as PostgresInstance) : undefined;
}
