import { UsageError } from "./errors.ts";

/** Playwright's three browsers, and the Cypress app with its Electron. */
export const BROWSERS = ["chromium", "firefox", "webkit", "cypress"] as const;
export type Browser = (typeof BROWSERS)[number];

/** Reads a list such as "chromium, firefox". `none` is the empty list. `source` is for messages. */
export function parseBrowsers(text: string, source: string): Browser[] {
  const names: string[] = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  const unknown = names.find((name) => name !== "none" && !BROWSERS.some((known) => known === name));
  if (unknown) throw new UsageError(`${source}: unknown browser "${unknown}". Use ${BROWSERS.join(", ")} or none.`);
  return BROWSERS.filter((name) => names.includes(name));
}
