import { a as attempt } from "./model-errors.js";
// src/kinds/services/postgres/locale.ts
function icuLocale(name) {
	return attempt(() => Intl.Collator.supportedLocalesOf(name.replace(/\.UTF-?8$/i, "").replaceAll("_", "-"))[0]);
}
function localeClauses(name, serverVersion) {
	let icu = icuLocale(name), system = icu ? `${icu.replace("-", "_")}.UTF-8` : name.toUpperCase();
	if (serverVersion < 15) return [`LOCALE '${system}'`];
	let bySystem = `LOCALE_PROVIDER libc LOCALE '${system}'`;
	if (!icu) return [bySystem];
	let byIcu = `LOCALE_PROVIDER icu ICU_LOCALE '${icu}'`;
	return /[_.]/.test(name) ? [bySystem, byIcu] : [byIcu, bySystem];
}
const clusterLocales = [
	[
		"--locale=C.UTF-8",
		"--locale-provider=icu",
		"--icu-locale=en-US"
	],
	[
		"--locale=en_US.UTF-8",
		"--locale-provider=icu",
		"--icu-locale=en-US"
	],
	["--locale=en_US.UTF-8"],
	["--locale=C.UTF-8"],
	["--no-locale"]
];
export { icuLocale as n, localeClauses as r, clusterLocales as t };
