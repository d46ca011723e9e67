import { BYPASS_HEADER, credential, NO_TOOLBAR } from "../../../host/process/protection.ts";
import type { Context } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import { Halt } from "../../../model/errors.ts";
import { few } from "../../../model/words.ts";
import { mintOidcToken, pullPreview } from "./api.ts";
import { derivedName, namesDatabase, type ProjectVariables } from "./data.ts";
import type { Caller } from "./http.ts";
import { Refusal } from "./refusal.ts";

/** What the project says about its previews. */
export interface Environment extends ProjectVariables {
  readonly oidcToken?: string;
  /** What gets a request through Deployment Protection, and to a page with no toolbar. */
  readonly headers: Env;
  /** What to do when they don't. */
  readonly advice: string;
}

/** The team id is absent at run time, so a build that sees it derives other keys than its functions will. */
const withheld = new Set(["VERCEL_TEAM_ID", "VERCEL_TOKEN"]);
const publicName =
  /^(VERCEL_(ENV|TARGET_ENV|PROJECT_ID|GIT_.*|(.*_)?URL)|TURBO_(CACHE|RUN_SUMMARY)|NODE_ENV|NEXT_PUBLIC_.*)$/;
/** Vercel's own variables are empty until there is a deployment. */
const systemName = /^VERCEL_/;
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
  const sensitive: string[] = [];
  for (const [name, value] of Object.entries(pulled)) {
    if (withheld.has(name)) continue;
    if (!value || value === "[SENSITIVE]") {
      if (!systemName.test(name)) sensitive.push(name);
      continue;
    }
    if (value.length >= SHORTEST_SECRET && !publicName.test(name)) ctx.secret(value);
    readable[name] = value;
  }
  const bypass = credential(ctx.host, bypassEnv) ?? credential(readable, bypassEnv);
  const oidcToken = readable.VERCEL_OIDC_TOKEN ?? (await mintOidcToken(caller).catch(unlessRefused));
  for (const secret of [bypass, oidcToken]) if (secret) ctx.secret(secret);
  // A database that the shell happens to name is not the one that the deployment will use.
  const isOverridden = (name: string, value: string): boolean =>
    name in ctx.env && (!namesDatabase(name, value) || ctx.fixture.requires.includes(name));
  const isDerived = (name: string): boolean => derivedName.test(name) && /^postgres/.test(readable.DATABASE_URL ?? "");
  const own = Object.entries(readable).filter(([name, value]) => !isOverridden(name, value) && !isDerived(name));
  return {
    readable,
    sensitive,
    variables: { ...Object.fromEntries(own), ...(oidcToken && { VERCEL_OIDC_TOKEN: oidcToken }) },
    oidcToken,
    headers: {
      ...NO_TOOLBAR,
      ...(bypass ? { [BYPASS_HEADER]: bypass } : oidcToken && { "x-vercel-trusted-oidc-idp-token": oidcToken }),
    },
    advice: bypass
      ? `Check that ${bypassEnv} holds this project's Protection Bypass for Automation secret.`
      : `Set ${bypassEnv} to the project's Protection Bypass for Automation secret` +
        `${oidcToken ? ": its OIDC token did not get through" : ""}.`,
  };
}

/** `given` are the variables that the leg has from elsewhere. */
export function sensitiveNotes({ sensitive }: Environment, given: Env): string[] {
  const lacking = sensitive.filter((name) => !(name in given)).sort();
  if (lacking.length === 0) return [];
  return [
    `These Preview variables are sensitive or empty, and could not be pulled: ${few(lacking, 20)}. ` +
      'The deployment has them, but the build and "env" do not. Where they need one, set it where worldgate runs.',
  ];
}

/** A project may have OIDC turned off, and need none. */
function unlessRefused(error: unknown): undefined {
  if (error instanceof Refusal && error.facts.wait === undefined) return undefined;
  throw error;
}
