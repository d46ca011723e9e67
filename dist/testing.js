// src/entry/harness/testing.ts
import { request } from "node:http";
import { json } from "node:stream/consumers";
async function redeploy(version = {}) {
  const { WORLDGATE_REDEPLOY_URL: endpoint, WORLDGATE_REDEPLOY_TOKEN: token } = process.env;
  if (!endpoint || !token) {
    throw new Error('A redeploy works only inside a suite with "redeploy": true, or an eval tagged "redeploy".');
  }
  const reply = await new Promise((resolve, reject) => {
    request(endpoint, { method: "POST", agent: false, headers: { authorization: `Bearer ${token}` } }).on("response", (response) => resolve(json(response))).on("error", reject).end(JSON.stringify(version));
  });
  const { url, error } = reply;
  if (!url) throw new Error(`The redeploy failed: ${error}`);
  return { url };
}
export {
  redeploy
};
