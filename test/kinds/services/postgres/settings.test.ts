import { expect, test } from "vitest";
import { create } from "../../../../src/kinds/services/postgres/service.ts";
import { checkServer } from "../../../../src/kinds/services/postgres/settings.ts";
import { givenPostgres, postgresJob } from "../../../support/postgres.ts";
import { cleanEnv } from "../../../support/project.ts";

const service = (options) => create({ name: "postgres", options });
const MAJOR = "SELECT current_setting('server_version_num')::int / 10000";

test("a throwaway cluster has the world's settings, and runs in UTC wherever the machine is", async () => {
  const open = postgresJob({ TZ: "Asia/Tokyo" });
  const logical = await open({ service: service({ settings: { wal_level: "logical", max_connections: 40 } }) });
  const shown = (name) => logical.test(`SHOW ${name}`);
  expect(await Promise.all(["wal_level", "max_connections", "timezone"].map(shown))).toEqual(["logical", "40", "UTC"]);

  const version = await logical.test(MAJOR);
  expect(service({ version }).lacks(cleanEnv())).toEqual([]);
  expect(service({ version: 99 }).lacks(cleanEnv())).toEqual([expect.stringContaining("PostgreSQL 99 is not here")]);
  await expect(open({ service: service({ settings: { wal_levl: "logical" } }), leg: "other" })).rejects.toThrow(
    /Check the world's "settings"\n.*wal_levl/s,
  );
});

test("a supplied server must already have the version and the settings, however they are spelled", async () => {
  const { url, query } = await givenPostgres();
  const version = await query(MAJOR);
  const settings = { fsync: "false", TimeZone: "utc", work_mem: "4096", wal_segment_size: "16384kB" };
  await checkServer(url, { version, settings: { ...settings, checkpoint_timeout: "300s" } });
  await expect(checkServer(url, { version: 99, settings: {} })).rejects.toThrow(`is version ${version}, and`);
  for (const name of ["wal_level", "no.such"]) {
    await expect(checkServer(url, { settings: { [name]: "logical" } })).rejects.toThrow(`-c ${name}=logical`);
  }
});
