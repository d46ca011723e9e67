import * as z from "zod";
import { text } from "../../../host/input/fields.ts";
import { icuLocale } from "../../services/postgres/locale.ts";

const extension = z.string().regex(/^[\w-]+$/, 'must be the name of an extension, like "vector" or "pg_trgm".');

const locale = z
  .string()
  .refine(
    (name) => /^(C|POSIX)(\.UTF-?8)?$/i.test(name) || icuLocale(name) !== undefined,
    'must be a UTF-8 locale, like "de-DE", "de_DE.UTF-8" or "C".',
  );

export const options = z.object({
  extensions: z.array(extension).default([]).describe("Created in each leg's database, before the migration."),
  init: text.optional().describe("An SQL file, from the project's root, that the admin runs in each leg's database."),
  locale: locale.optional().describe("The locale of each leg's database. Default: the server's."),
  superuser: z
    .boolean()
    .default(true)
    .describe("Whether a leg's role is a superuser on a server that worldgate owns. It never is on a given one."),
});

export type Options = z.output<typeof options>;
