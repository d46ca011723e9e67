import {
  AssignAliasRequestBody$outboundSchema,
  AssignAliasResponseBody$inboundSchema,
} from "@vercel/sdk/models/assignaliasop.js";
import { CreateDeploymentResponseBody$inboundSchema } from "@vercel/sdk/models/createdeploymentresponsebody.js";
import { DeleteAliasResponseBody$inboundSchema } from "@vercel/sdk/models/deletealiasop.js";
import { DeleteDeploymentResponseBody$inboundSchema } from "@vercel/sdk/models/deletedeploymentop.js";
import { GetAliasResponseBody$inboundSchema } from "@vercel/sdk/models/getaliasop.js";
import { GetDeploymentEventsResponse$inboundSchema } from "@vercel/sdk/models/getdeploymenteventsop.js";
import { GetDeploymentResponseBody2$inboundSchema } from "@vercel/sdk/models/getdeploymentresponsebody1.js";
import { GetDeploymentsResponseBody$inboundSchema } from "@vercel/sdk/models/getdeploymentsop.js";
import {
  GetProjectTokenRequestBody$outboundSchema,
  GetProjectTokenResponseBody$inboundSchema,
} from "@vercel/sdk/models/getprojecttokenop.js";
import { ListAliasesResponseBody$inboundSchema } from "@vercel/sdk/models/listaliasesop.js";
import { CreateDeploymentRequestBody$outboundSchema } from "@vercel/sdk/models/responsebodyimages.js";
import { UploadFileResponseBody$inboundSchema } from "@vercel/sdk/models/uploadfileop.js";
import { startCountingUnrecognized } from "@vercel/sdk/types/unrecognized.js";

/** By operation. The SDK has none for errors, nor for pulling an environment. */
export const replySchemas = {
  createDeployment: CreateDeploymentResponseBody$inboundSchema,
  getDeployment: GetDeploymentResponseBody2$inboundSchema,
  listDeployments: GetDeploymentsResponseBody$inboundSchema,
  listProduction: GetDeploymentsResponseBody$inboundSchema,
  deleteDeployment: DeleteDeploymentResponseBody$inboundSchema,
  getEvents: GetDeploymentEventsResponse$inboundSchema,
  uploadFile: UploadFileResponseBody$inboundSchema,
  assignAlias: AssignAliasResponseBody$inboundSchema,
  getAlias: GetAliasResponseBody$inboundSchema,
  listAliases: ListAliasesResponseBody$inboundSchema,
  deleteAlias: DeleteAliasResponseBody$inboundSchema,
  mintToken: GetProjectTokenResponseBody$inboundSchema,
};

export const requestSchemas = {
  createDeployment: CreateDeploymentRequestBody$outboundSchema,
  assignAlias: AssignAliasRequestBody$outboundSchema,
  mintToken: GetProjectTokenRequestBody$outboundSchema,
};

/** The schemas fill in and coerce what is wrong, so a value conforms only when they had nothing to mend. */
export function misfit(schema, value): string | undefined {
  const counter = startCountingUnrecognized();
  const parsed = schema.safeParse(value);
  const mended = counter.end();
  if (!parsed.success) return parsed.error.message;
  return mended > 0 ? `${mended} values are missing or wrong in ${JSON.stringify(value)}` : undefined;
}
