import * as z from "zod";
import { duration, text, variable } from "../../../host/input/fields.ts";

/** An http or https address, with no slash at its end. */
export const address = text
  .trim()
  .refine(
    (value) => /^https?:\/\/[^\s/?#@]+(\/[^\s?#]*)?$/i.test(value) && URL.canParse(value),
    'must be an http or https address with no password, query or fragment, like "https://staging.example.com".',
  )
  .transform((value) => new URL(value).href.replace(/\/+$/, ""));

/** The environment to which Vercel deploys the default branch, in place of a project's Preview one. */
export function productionOf(environment: string): string | undefined {
  const project = /^\s*preview(\s+[-–—]\s.+)?\s*$/i.exec(environment);
  return project ? `Production${project[1] ?? ""}` : undefined;
}

export const options = z
  .object({
    url: address.optional().describe("A fixed address to test. It may have a path, and no password or query."),
    deployment: text.optional().describe("The GitHub environment whose deployment of the head commit is tested."),
    production: z
      .boolean()
      .default(false)
      .describe("Tests the Production deployment of a commit on the default branch that has no Preview one."),
    bypassEnv: variable.optional().describe("The variable that holds Vercel's protection bypass secret."),
    writes: z
      .boolean()
      .default(false)
      .describe("Lets an access suite send requests that write. Your own commands are never restrained."),
    timeout: duration.prefault("15m").describe("How long to wait for the GitHub deployment."),
  })
  .refine(
    ({ url, deployment }) => (url === undefined) !== (deployment === undefined),
    'a url world needs either "url" or "deployment", and not both.',
  )
  .refine(
    ({ production, deployment }) => !production || productionOf(deployment ?? "") !== undefined,
    '"production" goes with a "deployment" of "Preview". Remove it, or name the environment in "deployment".',
  );

export type Options = z.output<typeof options>;
