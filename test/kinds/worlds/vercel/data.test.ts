import { expect, test } from "vitest";
import { dataNotes, mayWrite, namesDatabase } from "../../../../src/kinds/worlds/vercel/data.ts";

const SHARED = "postgres://db.invalid/shop";
const OWN = `${SHARED}_leg`;

test.each([
  ["DATABASE_URL_UNPOOLED", "", true],
  ["POSTGRES_PRISMA_URL", "", true],
  ["KV_REST_API_URL", "", true],
  ["NEXT_PUBLIC_SUPABASE_URL", "https://a.invalid", true],
  ["PGHOST", "", true],
  ["STORE", "mongodb+srv://db.invalid", true],
  ["NEXTAUTH_URL", "https://a.invalid", false],
  ["DB_POOL_SIZE", "5", false],
])("%s=%s names a database: %s", (name, value, expected) => {
  expect(namesDatabase(name, value)).toBe(expected);
});

test.each([
  ["nothing is exported", {}, {}, [false, false], "DATABASE_URL, POSTGRES_URL"],
  ["what is exported is no database", { BRANCH: "a" }, {}, [false, false], "DATABASE_URL, POSTGRES_URL"],
  ["the shared one is exported", { DATABASE_URL: `${SHARED}?ssl=1` }, {}, [false, false], "DATABASE_URL, POSTGRES_URL"],
  ["only env names another", {}, { DATABASE_URL: OWN }, [false, false], "POSTGRES_URL"],
  ["env replaces the export", { DATABASE_URL: OWN }, { DATABASE_URL: `${OWN}2` }, [false, false], "POSTGRES_URL"],
  ["env passes the shared one on", { DATABASE_URL: OWN }, { DIRECT: SHARED }, [false, false], "DIRECT, POSTGRES_URL"],
  ["one name is left shared", { DATABASE_URL: OWN }, {}, [true, false], "POSTGRES_URL"],
  ["every name is the leg's", { DATABASE_URL: OWN }, { POSTGRES_URL: OWN }, [true, true], undefined],
])("when %s", (_, exported, env, allowed, shared) => {
  const project = { DATABASE_URL: SHARED, POSTGRES_URL: "" };
  const variables = { exported, deployed: { ...exported, ...env } };
  expect([mayWrite(project, variables, "commands"), mayWrite(project, variables, "requests")]).toEqual(allowed);
  expect(
    dataNotes(project, variables, ["migrate"])
      .join()
      .match(/through (.*?)\./)?.[1],
  ).toBe(shared);
});

test("a migration that is left out is noted, even where the project names no database", () => {
  const variables = { exported: {}, deployed: {} };
  expect(dataNotes({}, variables, ["migrate", "seed"]).join()).toContain('does not run "migrate" or "seed"');
  expect(dataNotes({}, variables, [])).toEqual([]);
});
