import type { Redactor } from "../host/process/redact.ts";
import { credentialsIn, placeholder } from "../kinds/services/connection-strings.ts";
import { ofAllWorlds } from "../kinds/worlds/kinds.ts";
import type { Env } from "../model/data.ts";

/** worldgate's own credentials, and the files through which a step commands GitHub's runner. */
const withheld =
  /^((GITHUB|GH)_(ENTERPRISE_)?TOKEN|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY|ARTIFACTS(_LIST)?)|ACTIONS_.*|WORLDGATE_SECRETS)$/;
const ofWorlds = new Set(ofAllWorlds("withheld"));
/** An action's inputs and saved state. Away from GitHub, such names are the user's own. */
const ofAction = /^(INPUT|STATE)_/;
/** What another leg was told, when worldgate runs inside one. */
const stale =
  /^WORLDGATE_(URL|WORLD|MODEL|SHARDS?|REPORT|CASES|ENV|HEADERS|STATE|DATA|REDEPLOY_\w+)$|^EVE_E2E_REDEPLOY_ALIAS$/;
const secretName =
  /(TOKEN|SECRETS?|PASS(WORD|WD|PHRASE)|CREDENTIALS?|(API|ACCESS|PRIVATE|SECRET)KEY|(^|[_-])(PASS|KEYS?|DSN|SALT|PEPPER)|[_-]PWD?|(?<=DB|SQL|PG)(PASS|PWD))([_-]|$)|_(PAT|AUTH|PRIVATE|SK|IV|SERVICE_ROLE)$/i;
const notSecret =
  /(_(FILE|PATH|DIR|ID|NAME|URL|PUBLIC_KEY)|^WORLDGATE_SECRETS|^GITHUB_SECRET_SOURCE|^GIT_CONFIG_KEY_\d+)$|^(STATE|NEXT_PUBLIC)_/;
/** What says where a run is, and turns up in names such as CACHE_KEY. */
const ofTheRun = /^(WORLDGATE|GITHUB|RUNNER)_/;

const isSecretName = (name: string): boolean => secretName.test(name) && !notSecret.test(name);

/** The variables that children start from. A credential is among them only when it is `required`. */
export function inherit(host: Env, required: readonly string[]): Record<string, string> {
  const isOurs = (name: string): boolean =>
    withheld.test(name) ||
    ofWorlds.has(name) ||
    stale.test(name) ||
    (ofAction.test(name) && Boolean(host.GITHUB_ACTIONS));
  return Object.fromEntries(Object.entries(host).filter(([name]) => required.includes(name) || !isOurs(name)));
}

export function listedSecrets(env: Env): string[] {
  return (env.WORLDGATE_SECRETS ?? "").split(",").map((name) => name.trim());
}

/** Redacts the variables that are `named`, those whose names say that they are secret, and passwords in connection strings. */
export function registerSecrets(redactor: Redactor, env: Env, named: readonly string[] = []): void {
  const listed = [...named, ...listedSecrets(env)];
  for (const [name, value] of Object.entries(env)) {
    if (listed.includes(name) || (isSecretName(name) && !placeholder.test(value))) redactor.add(value);
    for (const password of credentialsIn(value)) redactor.add(password);
  }
}

/** Redacts what `env` fills in under a secret's name, as in `"API_KEY": "${ACME}"`, or as the password of a URL. */
export function registerFilledSecrets(redactor: Redactor, name: string, value: string, pieces: Env): void {
  for (const password of credentialsIn(value)) redactor.add(password);
  if (!isSecretName(name)) return;
  for (const [from, piece] of Object.entries(pieces)) {
    if (!ofTheRun.test(from) && !placeholder.test(piece)) redactor.add(piece);
  }
}
