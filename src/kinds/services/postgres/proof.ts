// Proofs that ask the database a question before and after the suites.
import { Halt, messageOf } from "../../../model/errors.ts";
import type { SchemaProof } from "../../../model/service.ts";
import { count } from "../../../model/words.ts";
import { query } from "./client.ts";

export interface QueryProof {
  beforeSuites(): Promise<void>;
  /** Keeps what the data shows so far, as it is about to be dropped. */
  beforeReset(): Promise<void>;
  prove(): Promise<string>;
}

export function ask(url: string, sql: string, what: string): Promise<unknown> {
  return query(url, sql).catch((error) => {
    throw new Halt("broken", `${what} failed: ${messageOf(error)}`);
  });
}

/** A count that must grow. */
export function countProof(url: string, { sql, noun, advice }: SchemaProof): QueryProof {
  const rows = async (): Promise<number> => Number(await ask(url, sql, `counting ${noun}s`));
  let before = 0;
  let beforeResets = 0;
  return {
    async beforeSuites() {
      before = await rows();
    },
    async beforeReset() {
      beforeResets += Math.max(0, (await rows()) - before);
    },
    async prove() {
      const grown = beforeResets + Math.max(0, (await rows()) - before);
      if (grown) return `${count(grown, noun)} ${grown === 1 ? "was" : "were"} stored in Postgres`;
      throw new Halt("broken", `no ${noun} reached Postgres, ${advice}`);
    },
  };
}

/** The fixture's `proofSql`, which must turn true. */
export function ownProof(url: string, sql: string): QueryProof {
  const isTrue = (value: unknown): boolean => value === true || (typeof value !== "boolean" && Number(value) > 0);
  // Its table may not exist yet.
  const isTrueYet = async (): Promise<boolean> => isTrue(await query(url, sql).catch(() => false));
  let wasTrue = false;
  let turned = false;
  return {
    async beforeSuites() {
      wasTrue = await isTrueYet();
    },
    async beforeReset() {
      turned ||= !wasTrue && (await isTrueYet());
    },
    async prove() {
      if (!turned && wasTrue) {
        const advice = "Ask for something that the suites cause";
        throw new Halt("broken", `proofSql was true before any suite ran, so it proves nothing. ${advice}`);
      }
      if (turned || isTrue(await ask(url, sql, "proofSql"))) return "proofSql turned true";
      throw new Halt("broken", "proofSql did not turn true, so nothing shows that the app used Postgres");
    },
  };
}
