import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);
import{require_fs}from"./chunk-NO5O52D6.js";import{Halt}from"./chunk-JOV3XRGU.js";import{__toESM}from"./chunk-2Q5EY73A.js";var import_node_fs=__toESM(require_fs(),1);import{join}from"node:path";import{pathToFileURL}from"node:url";var BYPASS_HEADER="x-vercel-protection-bypass";function isLoopback(url){return/^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/.test(url.hostname)}function credential(env,name){let value=env[name]?.trim();if(value&&!/^[\x21-\x7e]+$/.test(value))throw new Halt("unavailable",`${name} contains a space, a line break or a character outside ASCII. Set it again.`);return value||void 0}var preload=`import { subscribe } from "node:diagnostics_channel";
const { WORLDGATE_URL, WORLDGATE_HEADERS } = process.env;
if (WORLDGATE_URL && WORLDGATE_HEADERS) {
  const { origin } = new URL(WORLDGATE_URL);
  const headers = Object.entries(JSON.parse(WORLDGATE_HEADERS));
  subscribe("undici:request:create", ({ request }) => {
    if (new URL(request.origin).origin !== origin) return;
    const present = String(request.headers).toLowerCase();
    for (const [name, value] of headers) if (!present.includes(name)) request.addHeader(name, value);
  });
}
`;function headerPreload(ctx){let file=join(ctx.scratch,"send-headers.mjs");return(0,import_node_fs.writeFileSync)(file,preload),{NODE_OPTIONS:`${ctx.env.NODE_OPTIONS??""} --import=${pathToFileURL(file)}`.trim()}}export{BYPASS_HEADER,isLoopback,credential,headerPreload};
