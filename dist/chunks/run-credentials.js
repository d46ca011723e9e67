import { unescape } from "node:querystring";
import { r as ofAllWorlds } from "./kinds-worlds-kinds.js";
// src/kinds/services/connection-strings.ts
const placeholder = /^(postgres|password|secret)$/, isPlain = (text) => text.length < 6 || placeholder.test(text), IN_URL = /\w:\/\/([^:/@\s]*)(?::([^/]*|(?!\d*\/)[^@]*))?@/g, BARE = [/^(?!mailto:|sips?:|npm:|jdbc:)([\w.-]+):(?!\/\/)(\S+)@(?!sha256:)[\w([/][^@\s]*$/g, /(?:^jdbc:oracle:\w+:|^)(\w+)\/([^/\s]+)@(?=\/\/|\(|[\w.-]+:\d)/g];
function inUserInfo(text) {
	return [IN_URL, ...BARE].flatMap((form) => [...text.matchAll(form)]).flatMap(([, user = "", password]) => password ? [isPlain(password) || password === user ? `${user}:${password}@` : password] : user.length >= 20 ? [user] : []);
}
const SECRET_KEY = /(^|[;,] ?|[?&#\s])[\w.-]{0,40}(?:pass(?:word|wd|phrase)?|pwd|secret|token|(?<!ssl|public[_-]?)key|sig(?:nature)?|auth|credentials?) ?= ?/gi, QUOTED = /^(?:'((?:[^'\\]|\\.|'')*)'|"((?:[^"]|"")*)"|\{((?:[^}]|\}\})*)\})/s;
function inPairs(text) {
	return [...text.matchAll(SECRET_KEY)].flatMap(({ 0: key, 1: separator = "", index }) => {
		let rest = text.slice(index + key.length), [, single, double, braced] = QUOTED.exec(rest) ?? [], value = single ?? double ?? braced ?? rest.split(function(text, separator) {
			return /[?&#]/.test(separator) ? /[&#\s]/ : /[;,]/.test(separator) ? separator.startsWith(";") ? /;/ : /,/ : !separator && /;\s*([\w ]+=|$)/.test(text) ? /;/ : /\s/;
		}(text, separator), 1)[0] ?? "";
		return isPlain(value) ? [] : [value, value.replace(/(['"}])\1/g, "$1")];
	});
}
const MARKED = /^(?:sk-|[rs]k_(?:live|test)_|whsec_|gh[opsu]_|github_pat_|xox[abp]-)[\w-]{16,}$|(?<=^https:\/\/\S*hooks?\b\S*\/)[\w-]{20,}$/;
function credentialsIn(text) {
	let marked = text.length < 1e3 && MARKED.exec(text) || [];
	return [
		...inUserInfo(text),
		...inPairs(text),
		...function(text) {
			return [...text.matchAll(/"[\w-]*(?:pass(?:word|wd)?|pwd|secret|token|[a-z][_-]?key)"\s*:\s*"((?:[^"\\]|\\.)*)"/gi)].map(([, value = ""]) => value.replaceAll("\\n", "\n")).filter((value) => !isPlain(value));
		}(text),
		...marked
	].flatMap((each) => [each, unescape(each)]);
}
// src/run/credentials.ts
const withheld = /^((GITHUB|GH)_(ENTERPRISE_)?TOKEN|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY|ARTIFACTS(_LIST)?)|ACTIONS_.*|WORLDGATE_SECRETS)$/, ofWorlds = new Set(ofAllWorlds("withheld")), ofAction = /^(INPUT|STATE)_/, stale = /^WORLDGATE_(URL|WORLD|MODEL|SHARDS?|REPORT|CASES|ENV|HEADERS|STATE|DATA|REDEPLOY_\w+)$|^EVE_E2E_REDEPLOY_ALIAS$/, secretName = /(TOKEN|SECRETS?|PASS(WORD|WD|PHRASE)|CREDENTIALS?|(API|ACCESS|PRIVATE|SECRET)KEY|(^|[_-])(PASS|KEYS?|DSN|SALT|PEPPER)|[_-]PWD?|(?<=DB|SQL|PG)(PASS|PWD))([_-]|$)|_(PAT|AUTH|PRIVATE|SK|IV|SERVICE_ROLE)$/i, notSecret = /(_(FILE|PATH|DIR|ID|NAME|URL|PUBLIC_KEY)|^WORLDGATE_SECRETS|^GITHUB_SECRET_SOURCE|^GIT_CONFIG_KEY_\d+)$|^(STATE|NEXT_PUBLIC)_/, ofTheRun = /^(WORLDGATE|GITHUB|RUNNER)_/, isSecretName = (name) => secretName.test(name) && !notSecret.test(name);
function inherit(host, required) {
	let isOurs = (name) => withheld.test(name) || ofWorlds.has(name) || stale.test(name) || ofAction.test(name) && !!host.GITHUB_ACTIONS;
	return Object.fromEntries(Object.entries(host).filter(([name]) => required.includes(name) || !isOurs(name)));
}
function listedSecrets(env) {
	return (env.WORLDGATE_SECRETS ?? "").split(",").map((name) => name.trim());
}
function registerSecrets(redactor, env, named = []) {
	let listed = [...named, ...listedSecrets(env)];
	for (let [name, value] of Object.entries(env)) {
		(listed.includes(name) || isSecretName(name) && !placeholder.test(value)) && redactor.add(value);
		for (let password of credentialsIn(value)) redactor.add(password);
	}
}
function registerFilledSecrets(redactor, name, value, pieces) {
	for (let password of credentialsIn(value)) redactor.add(password);
	if (isSecretName(name)) for (let [from, piece] of Object.entries(pieces)) !ofTheRun.test(from) && !placeholder.test(piece) && redactor.add(piece);
}
export { registerSecrets as i, listedSecrets as n, registerFilledSecrets as r, inherit as t };
