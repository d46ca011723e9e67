// node check.mjs METHOD PATH [EXPECTED]
import assert from "node:assert/strict";

const [method, path, expected = ""] = process.argv.slice(2);
const headers = JSON.parse(process.env.WORLDGATE_HEADERS ?? "{}");
console.log("Sending", headers);
const response = await fetch(process.env.WORLDGATE_URL + path, { method, headers, redirect: "manual" });
assert.equal(response.status, 200);
assert.equal(await response.text(), expected);
