import * as z from "zod";
import { text } from "../../../host/input/fields.ts";

export const methods = ["GET", "HEAD", "OPTIONS", "TRACE", "POST", "PUT", "PATCH", "DELETE"] as const;
export type Method = (typeof methods)[number];

const routeMend = 'must be a method and a path as the contract has it, like "GET /health".';

const route = z
  .string()
  .regex(/^\s*[A-Za-z]+\s+\//, routeMend)
  .transform((value) => value.trim().replace(/^(\w+)\s+/, (_, method: string) => `${method.toUpperCase()} `));

export const options = z.object({
  contract: text.describe(
    'The app\'s OpenAPI 3.0 or 3.1 document: a file, or a path on the app such as "/openapi.json".',
  ),
  public: z.array(route).default([]).describe('The operations that strangers may call, like "GET /health".'),
  signIn: text.describe("A command that prints the headers of a signed-in user."),
});

export type Options = z.output<typeof options>;

/** A contract may refer to the files beside it. */
export function pathsOf({ contract }: Options): string[] {
  return contract.startsWith("/") ? [] : [contract, contract.replace(/[^/\\]*$/, "")];
}
