import { BYPASS_HEADER, credential } from "../../../host/process/protection.ts";
import type { Context } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import { Halt } from "../../../model/errors.ts";
import { mintOidcToken, pullPreview } from "./api.ts";
import type { Caller } from "./http.ts";
import { Refusal } from "./refusal.ts";

/** What the project says about its previews. */
export interface Environment {
  /** Its Preview variables, less those that the leg sets itself. */
  readonly variables: Env;
  readonly oidcToken?: string;
  /** What gets a request through Deployment Protection. */
  readonly headers: Env;
  /** What to do when they don't. */
  readonly advice: string;
}

/** The team id is absent at run time, so a build that sees it derives other keys than its functions will. */
const withheld = new Set(["VERCEL_TEAM_ID", "VERCEL_TOKEN"]);
const publicName = /^(VERCEL_(ENV|TARGET_ENV|PROJECT_ID|GIT_.*|(.*_)?URL)|TURBO_(CACHE|RUN_SUMMARY)|NODE_ENV)$/;
/** Redacting "1" or "true" would garble every log, and hide nothing. */
const SHORTEST_SECRET = 8;

export async function pullEnvironment(ctx: Context, caller: Caller, bypassEnv: string): Promise<Environment> {
  const pulled = await pullPreview(caller);
  if (!pulled) {
    throw new Halt(
      "unavailable",
      "Vercel has no project VERCEL_PROJECT_ID in the team VERCEL_ORG_ID. Check both against its settings.",
    );
  }
  const readable: Record<string, string> = {};
  for (const [name, value] of Object.entries(pulled)) {
    // Sensitive variables cannot be read back. They still reach the deployment.
    if (!value || value === "[SENSITIVE]" || withheld.has(name)) continue;
    if (value.length >= SHORTEST_SECRET && !publicName.test(name)) ctx.secret(value);
    readable[name] = value;
  }
  const bypass = credential(ctx.host, bypassEnv) ?? credential(readable, bypassEnv);
  const oidcToken = readable.VERCEL_OIDC_TOKEN ?? (await mintOidcToken(caller).catch(unlessRefused));
  for (const secret of [bypass, oidcToken]) if (secret) ctx.secret(secret);
  const own = Object.entries(readable).filter(([name]) => !(name in ctx.env));
  return {
    variables: { ...Object.fromEntries(own), ...(oidcToken && { VERCEL_OIDC_TOKEN: oidcToken }) },
    oidcToken,
    headers: bypass ? { [BYPASS_HEADER]: bypass } : oidcToken ? { "x-vercel-trusted-oidc-idp-token": oidcToken } : {},
    advice: bypass
      ? `Check that ${bypassEnv} holds this project's Protection Bypass for Automation secret.`
      : `Set ${bypassEnv} to the project's Protection Bypass for Automation secret` +
        `${oidcToken ? ": its OIDC token did not get through" : ""}.`,
  };
}

/** A project may have OIDC turned off, and need none. */
function unlessRefused(error: unknown): undefined {
  if (error instanceof Refusal && error.facts.wait === undefined) return undefined;
  throw error;
}
