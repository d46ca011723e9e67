import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { n as Halt } from "./model-errors.js";
// src/host/process/protection.ts
const BYPASS_HEADER = "x-vercel-protection-bypass", NO_TOOLBAR = { "x-vercel-skip-toolbar": "1" };
function isLoopback(url) {
	return /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/.test(url.hostname);
}
function credential(env, name) {
	let value = env[name]?.trim();
	if (value && !/^[\x21-\x7e]+$/.test(value)) throw new Halt("unavailable", `${name} contains a space, a line break or a character outside ASCII. Set it again.`);
	return value || void 0;
}
function headerPreload(ctx) {
	let file = join(ctx.scratch, "send-headers.mjs");
	return writeFileSync(file, "import { subscribe } from \"node:diagnostics_channel\";\nconst { WORLDGATE_URL, WORLDGATE_HEADERS } = process.env;\nif (WORLDGATE_URL && WORLDGATE_HEADERS) {\n  const { origin } = new URL(WORLDGATE_URL);\n  const headers = Object.entries(JSON.parse(WORLDGATE_HEADERS));\n  subscribe(\"undici:request:create\", ({ request }) => {\n    if (new URL(request.origin).origin !== origin) return;\n    const present = String(request.headers).toLowerCase();\n    for (const [name, value] of headers) if (!present.includes(name)) request.addHeader(name, value);\n  });\n}\n"), { NODE_OPTIONS: `${ctx.env.NODE_OPTIONS ?? ""} --import=${pathToFileURL(file)}`.trim() };
}
export { isLoopback as a, headerPreload as i, NO_TOOLBAR as n, credential as r, BYPASS_HEADER as t };
