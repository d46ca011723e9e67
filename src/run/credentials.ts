import type { Env } from "../model/data.ts";
import type { Redactor } from "../process/redact.ts";

/** worldgate's own credentials, and the files through which a step commands GitHub's runner. */
const withheld =
  /^(GITHUB_(TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)|GH_(ENTERPRISE_)?TOKEN|(ACTIONS|INPUT|STATE)_.*|WORLDGATE_(POSTGRES_URL|SECRETS)|VERCEL_(TOKEN|TEAM_ID|AUTOMATION_BYPASS_SECRET))$/;
/** What another leg was told, when worldgate runs inside one. */
const stale =
  /^WORLDGATE_(URL|WORLD|MODEL|SHARDS?|REPORT|ENV|HEADERS|STATE|DATA|REDEPLOY_\w+)$|^EVE_E2E_REDEPLOY_ALIAS$/;
const secretName =
  /(^|[_-])(TOKEN|SECRETS?|PASSWORD|PASSWD|PASS|CREDENTIALS?|(API|ACCESS|PRIVATE)?KEY|DSN)([_-]|$)|PGPASSWORD/i;
const notSecret =
  /(_(FILE|PATH|DIR|ID|NAME|URL)|^WORLDGATE_SECRETS|^GITHUB_SECRET_SOURCE|^GIT_CONFIG_KEY_\d+)$|^STATE_/;

/** The variables that children start from. A credential is among them only when it is `required`. */
export function inherit(host: Env, required: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    Object.entries(host).filter(([name]) => required.includes(name) || !(withheld.test(name) || stale.test(name))),
  );
}

/** Redacts the variables that are `named`, those whose names say that they are secret, and passwords in URLs. */
export function learnSecrets(redactor: Redactor, env: Env, named: readonly string[] = []): void {
  const listed = [...named, ...(env.WORLDGATE_SECRETS ?? "").split(",").map((name) => name.trim())];
  for (const [name, value] of Object.entries(env)) {
    if (listed.includes(name) || (secretName.test(name) && !notSecret.test(name))) redactor.add(value);
    const [, user, password] = /^[\w+]+:\/\/([^:/@]*):([^/]+)@/.exec(value) ?? [];
    if (!password) continue;
    // A service container's postgres:postgres would blank that word in every log.
    if (password === user || password === "postgres") redactor.add(`${user}:${password}@`);
    else for (const form of [password, new URLSearchParams(`p=${password}`).get("p") ?? ""]) redactor.add(form);
  }
}
