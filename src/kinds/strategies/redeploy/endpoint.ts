import { randomBytes, timingSafeEqual } from "node:crypto";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import * as z from "zod";
import { validate } from "../../../host/input/document.ts";
import { object } from "../../../host/input/fields.ts";
import { parseJson } from "../../../host/input/json.ts";
import { MiB } from "../../../host/input/text.ts";
import { version as versionKeys } from "../../../host/input/version.ts";
import { LOOPBACK, listen } from "../../../host/process/ports.ts";
import type { Scope } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import { messageOf, UsageError } from "../../../model/errors.ts";
import type { Version } from "../../../model/version.ts";
import { pathWithCommand } from "./command.ts";

const requestKeys = object({ ...versionKeys.shape, migrate: z.boolean().default(true) });

/** Opens the endpoint behind `worldgate redeploy` until `scope` ends, and gives the variables that reach it. */
export async function openEndpoint(
  scope: Scope,
  url: string,
  redeploy: (version: Version, options: { migrate: boolean }) => Promise<void>,
): Promise<Env> {
  const token = randomBytes(24).toString("hex");
  scope.secret(token);
  const expected = Buffer.from(`Bearer ${token}`);
  const server = createServer({ requestTimeout: 0 }, async (request, response) => {
    const reply = (status: number, body: object): void => {
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    };
    try {
      const given = Buffer.from(request.headers.authorization ?? "");
      if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
        return reply(401, { error: "This needs the leg's token." });
      }
      if (!(Number(request.headers["content-length"]) <= 32 * MiB)) {
        return reply(413, { error: "A version may be 32 MiB at most." });
      }
      const { migrate, ...version } = validate(parseJson(await text(request), "version"), requestKeys);
      await redeploy(version, { migrate });
      reply(200, { url });
    } catch (error) {
      reply(error instanceof UsageError ? 400 : 500, { error: scope.redact(messageOf(error)) });
    }
  });
  const endpoint = `http://${LOOPBACK}:${await listen(scope, server)}`;
  return { WORLDGATE_REDEPLOY_URL: endpoint, WORLDGATE_REDEPLOY_TOKEN: token, PATH: pathWithCommand(scope) };
}
