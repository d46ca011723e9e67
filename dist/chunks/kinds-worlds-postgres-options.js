import { C as union, _ as object, c as boolean, s as array, u as int, x as string, y as record } from "./zod-v4-classic-schemas.js";
import { c as text, i as env } from "./host-input-fields.js";
import { n as icuLocale } from "./kinds-services-postgres-locale.js";
// src/kinds/worlds/postgres/options.ts
const extension = string().regex(/^[\w-]+$/, "must be the name of an extension, like \"vector\" or \"pg_trgm\"."), locale = string().refine((name) => /^(C|POSIX)(\.UTF-?8)?$/i.test(name) || icuLocale(name) !== void 0, "must be a UTF-8 locale, like \"de-DE\", \"de_DE.UTF-8\" or \"C\"."), versionMend = "must be a major version of PostgreSQL, like 17.", version = union([int().min(10, versionMend).max(99, versionMend), string().regex(/^[1-9]\d$/, versionMend)], versionMend).transform(Number), settings = record(string().regex(/^[A-Za-z_]\w*(\.\w+)*$/, "must be the name of a setting, like \"wal_level\".").refine((name) => !/^(port|listen_addresses|unix_socket_directories|data_directory|(config|hba|ident)_file)$/i.test(name), "is worldgate's to choose. Remove it."), env.valueType), options = object({
	version: version.optional().describe("The major version of PostgreSQL to test on. Default: the one that is found."),
	settings: settings.default({}).describe("Settings of the server, such as { \"wal_level\": \"logical\" }."),
	extensions: array(extension).default([]).describe("Extensions to create in each leg's database before the migration, such as \"vector\"."),
	init: text.optional().describe("An SQL file, from the project's root, that the admin runs in each leg's database."),
	locale: locale.optional().describe("The locale of each leg's database. Default: the server's."),
	superuser: boolean().default(!0).describe("Whether the app's role is a superuser. On a server that you supply it is not, unless WORLDGATE_POSTGRES_DISPOSABLE is set.")
});
export { options as t };
