import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Scope } from "../../model/context.ts";
import type { Env } from "../../model/data.ts";
import { Halt } from "../../model/errors.ts";

export const BYPASS_HEADER = "x-vercel-protection-bypass";

/** Without it, Vercel may add its toolbar to a preview's pages, over what a test clicks. */
export const NO_TOOLBAR: Env = { "x-vercel-skip-toolbar": "1" };

/** Whether a secret may be sent to this address without TLS. */
export function isLoopback(url: URL): boolean {
  return /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/.test(url.hostname);
}

/** A variable that goes into a header. It is checked here because fetch's error message would quote it. */
export function credential(env: Env, name: string): string | undefined {
  const value = env[name]?.trim();
  if (value && !/^[\x21-\x7e]+$/.test(value)) {
    throw new Halt("unavailable", `${name} contains a space, a line break or a character outside ASCII. Set it again.`);
  }
  return value || undefined;
}

// The channel fires for each hop, so a redirect to another origin takes no header along.
const preload = `import { subscribe } from "node:diagnostics_channel";
const { WORLDGATE_URL, WORLDGATE_HEADERS } = process.env;
if (WORLDGATE_URL && WORLDGATE_HEADERS) {
  const { origin } = new URL(WORLDGATE_URL);
  const headers = Object.entries(JSON.parse(WORLDGATE_HEADERS));
  subscribe("undici:request:create", ({ request }) => {
    if (new URL(request.origin).origin !== origin) return;
    const present = String(request.headers).toLowerCase();
    for (const [name, value] of headers) if (!present.includes(name)) request.addHeader(name, value);
  });
}
`;

/**
 * Variables that make Node's `fetch` send WORLDGATE_HEADERS to the origin of WORLDGATE_URL. `eve eval` has no option
 * for headers, and sends a bypass secret only after it has asked the Vercel CLI about the address.
 */
export function headerPreload(ctx: Scope): Env {
  const file = join(ctx.scratch, "send-headers.mjs");
  writeFileSync(file, preload);
  return { NODE_OPTIONS: `${ctx.env.NODE_OPTIONS ?? ""} --import=${pathToFileURL(file)}`.trim() };
}
