// node check.mjs METHOD PATH [EXPECTED]
import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";

const [method, path, expected = ""] = process.argv.slice(2);
const headers = JSON.parse(process.env.WORLDGATE_HEADERS ?? "{}");
console.log("Sending", headers);
// Not fetch, which takes longer to load than Node takes to start.
const [response] = await once(request(process.env.WORLDGATE_URL + path, { method, headers }).end(), "response");
assert.equal(response.statusCode, 200);
assert.equal(await text(response), expected);
