import { credential, isLoopback } from "../../../host/process/protection.ts";
import type { Env } from "../../../model/data.ts";
import { Halt, messageOf } from "../../../model/errors.ts";

export interface Account {
  /** With no slash at the end. */
  readonly api: string;
  readonly token: string;
  readonly orgId: string;
  readonly projectId: string;
}

const advices = {
  VERCEL_TOKEN: "Create one at https://vercel.com/account/tokens.",
  VERCEL_ORG_ID: "Set it to the Team ID in the team's settings.",
  VERCEL_PROJECT_ID: "Set it to the Project ID in the project's settings.",
};

export function missingAccount(host: Env): string[] {
  const lacks = Object.entries(advices).flatMap(([name, advice]) => {
    try {
      return credential(host, name) ? [] : [`${name} is not set. ${advice}`];
    } catch (error) {
      return [messageOf(error)];
    }
  });
  const api = apiOf(host);
  if (!URL.canParse(api) || !(new URL(api).protocol === "https:" || isPlainLoopback(api))) {
    lacks.push("WORLDGATE_VERCEL_API must be an https address, or an http one on loopback. Correct it, or unset it.");
  }
  return lacks;
}

export function readAccount(host: Env): Account {
  const lacks = missingAccount(host);
  if (lacks.length > 0) throw new Halt("unavailable", lacks.join(" "));
  const read = (name: keyof typeof advices): string => credential(host, name) ?? "";
  return {
    api: apiOf(host),
    token: read("VERCEL_TOKEN"),
    orgId: read("VERCEL_ORG_ID"),
    projectId: read("VERCEL_PROJECT_ID"),
  };
}

/** The API names hosts with no scheme. They speak https, unless both they and the API are on this machine. */
export function urlOf(account: Account, host: string): string {
  return isPlainLoopback(account.api) && isPlainLoopback(`http://${host}`) ? `http://${host}` : `https://${host}`;
}

function apiOf(host: Env): string {
  return (host.WORLDGATE_VERCEL_API?.trim() || "https://api.vercel.com").replace(/\/+$/, "");
}

function isPlainLoopback(address: string): boolean {
  return URL.canParse(address) && new URL(address).protocol === "http:" && isLoopback(new URL(address));
}
