// Stands for `vercel deploy --prebuilt` followed by `vercel alias set`, as an eval calls them: node cli.mjs ALIAS
// Like the real CLI, it takes the project from .vercel/project.json and the `meta` from vercel.json.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { createDeployment } from "@vercel/client";

const { WORLDGATE_VERCEL_API: apiUrl, VERCEL_TOKEN: token, EVE_E2E_MODEL = "" } = process.env;
assert.equal(new URL(apiUrl).hostname, "127.0.0.1");
const read = (file) => JSON.parse(readFileSync(file, "utf8"));
const { orgId: teamId, projectId: project } = read(".vercel/project.json");
const { meta } = existsSync("vercel.json") ? read("vercel.json") : {};

async function call(path, body) {
  const method = body ? "POST" : "GET";
  const headers = { authorization: `Bearer ${token}` };
  const response = await fetch(`${apiUrl}${path}?teamId=${teamId}`, { method, headers, body: JSON.stringify(body) });
  assert.equal(response.status, 200);
  return response.json();
}

async function deploy() {
  const client = { apiUrl, token, teamId, prebuilt: true, path: resolve(), vercelOutputDir: resolve(".vercel/output") };
  const body = { name: "app", project, meta, env: { EVE_E2E_MODEL } };
  for await (const { type, payload } of createDeployment(client, body)) {
    if (type === "error") throw payload;
    if (type === "created") return payload.id;
  }
}

const id = await deploy();
while ((await call(`/v13/deployments/${id}`)).readyState === "BUILDING");
await call(`/v2/deployments/${id}/aliases`, { alias: process.argv[2] });
