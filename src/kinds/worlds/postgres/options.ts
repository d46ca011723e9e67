import * as z from "zod";
import { env, text } from "../../../host/input/fields.ts";
import { icuLocale } from "../../services/postgres/locale.ts";

const extension = z.string().regex(/^[\w-]+$/, 'must be the name of an extension, like "vector" or "pg_trgm".');

const locale = z
  .string()
  .refine(
    (name) => /^(C|POSIX)(\.UTF-?8)?$/i.test(name) || icuLocale(name) !== undefined,
    'must be a UTF-8 locale, like "de-DE", "de_DE.UTF-8" or "C".',
  );

const versionMend = "must be a major version of PostgreSQL, like 17.";
const version = z
  .union([z.int().min(10, versionMend).max(99, versionMend), z.string().regex(/^[1-9]\d$/, versionMend)], versionMend)
  .transform(Number);

const settings = z.record(
  z
    .string()
    .regex(/^[A-Za-z_]\w*(\.\w+)*$/, 'must be the name of a setting, like "wal_level".')
    .refine(
      (name) => !/^(port|listen_addresses|unix_socket_directories|data_directory|(config|hba|ident)_file)$/i.test(name),
      "is worldgate's to choose. Remove it.",
    ),
  env.valueType,
);

export const options = z.object({
  version: version.optional().describe("The major version of PostgreSQL to test on. Default: the one that is found."),
  settings: settings.default({}).describe('Settings of the server, such as { "wal_level": "logical" }.'),
  extensions: z
    .array(extension)
    .default([])
    .describe('Extensions to create in each leg\'s database before the migration, such as "vector".'),
  init: text.optional().describe("An SQL file, from the project's root, that the admin runs in each leg's database."),
  locale: locale.optional().describe("The locale of each leg's database. Default: the server's."),
  superuser: z
    .boolean()
    .default(true)
    .describe(
      "Whether the app's role is a superuser. On a server that you supply it is not, unless WORLDGATE_POSTGRES_DISPOSABLE is set.",
    ),
});

export type Options = z.output<typeof options>;
