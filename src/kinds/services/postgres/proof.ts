import type { Context } from "../../../model/context.ts";
import { Halt, messageOf } from "../../../model/errors.ts";
import type { ServiceInstance } from "../../../model/service.ts";
import { count } from "../../../model/words.ts";
import { query } from "./client.ts";
import { startQueryCounter } from "./query-counter.ts";

export type Proof = Pick<ServiceInstance, "beforeSuites" | "prove"> & { readonly serverUrl?: string };

function ask(url: string, sql: string, what: string): Promise<unknown> {
  return query(url, sql).catch((error) => {
    throw new Halt("broken", `${what} failed: ${messageOf(error)}`);
  });
}

function workflowRuns(url: string): Proof {
  const runs = async (): Promise<number> =>
    Number(await ask(url, "SELECT count(*) FROM workflow.workflow_runs", "counting workflow runs"));
  let before = 0;
  return {
    async beforeSuites() {
      before = await runs();
    },
    async prove() {
      const grown = (await runs()) - before;
      if (grown > 0) return `${count(grown, "workflow run")} were stored in Postgres`.replace("run were", "run was");
      throw new Halt(
        "broken",
        "no workflow run reached Postgres, so the agent ran in another world. Spread e2eAgentConfig() from worldgate/eve into defineAgent",
      );
    },
  };
}

function ownQuery(url: string, sql: string): Proof {
  const holds = (value: unknown): boolean => value === true || (typeof value !== "boolean" && Number(value) > 0);
  let heldBefore = false;
  return {
    async beforeSuites() {
      // Its table may not exist yet.
      heldBefore = holds(await query(url, sql).catch(() => false));
    },
    async prove() {
      if (heldBefore)
        throw new Halt(
          "broken",
          "proofSql was true before any suite ran, so it proves nothing. Ask for something that the suites cause",
        );
      if (holds(await ask(url, sql, "proofSql"))) return "proofSql turned true";
      throw new Halt("broken", "proofSql did not turn true, so nothing shows that the app used Postgres");
    },
  };
}

async function serverQueries(ctx: Context, url: string): Promise<Proof> {
  const counter = await startQueryCounter(ctx, url);
  if (!counter) throw new Halt("broken", `queries over TLS cannot be counted. Give ${ctx.fixture.file} a "proofSql"`);
  let before = 0;
  return {
    serverUrl: counter.url,
    async beforeSuites() {
      before = counter.queries();
    },
    async prove() {
      await ask(url, "SELECT true", "the database's last check");
      const queries = counter.queries();
      if (queries && queries === before) {
        ctx.note({
          text: 'The server queried Postgres only as it started, and never for a suite. "proofSql" can require more.',
        });
      }
      if (queries) return `the app sent Postgres ${count(queries, "statement")}`;
      throw new Halt(
        "broken",
        'the server never queried Postgres. It must read DATABASE_URL when it starts; "env" can give that another name',
      );
    },
  };
}

/** How this fixture shows that it used its database. */
export async function proofFor(ctx: Context, url: string): Promise<Proof> {
  if (ctx.fixture.proofSql) return ownQuery(url, ctx.fixture.proofSql);
  return ctx.fixture.eve ? workflowRuns(url) : serverQueries(ctx, url);
}
