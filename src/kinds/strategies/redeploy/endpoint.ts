import * as z from "zod";
import { validate } from "../../../host/input/document.ts";
import { object } from "../../../host/input/fields.ts";
import { parseJson } from "../../../host/input/json.ts";
import { version as versionKeys } from "../../../host/input/version.ts";
import { serveControl } from "../../../host/process/control.ts";
import type { Scope } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import { messageOf } from "../../../model/errors.ts";
import type { Version } from "../../../model/version.ts";
import { pathWithCommand } from "./command.ts";

const requestKeys = object({ ...versionKeys.shape, migrate: z.boolean().default(true) });

/** Opens the endpoint behind `worldgate redeploy` until `scope` ends, and gives the variables that reach it. */
export async function openEndpoint(
  scope: Scope,
  url: string,
  redeploy: (version: Version, options: { migrate: boolean }) => Promise<void>,
): Promise<Env> {
  const control = await serveControl(scope, async (body) => {
    try {
      const { migrate, ...version } = validate(parseJson(body, "version"), requestKeys);
      await redeploy(version, { migrate });
      return { url };
    } catch (error) {
      return { error: scope.redact(messageOf(error)) };
    }
  });
  scope.secret(control.token);
  return { WORLDGATE_REDEPLOY_URL: control.url, WORLDGATE_REDEPLOY_TOKEN: control.token, PATH: pathWithCommand(scope) };
}
