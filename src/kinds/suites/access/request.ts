import * as z from "zod";
import type { Request } from "./http.ts";
import { isWrite, type Operation } from "./operations.ts";
import { isObject, type Part } from "./part.ts";
import { sample } from "./sample.ts";

const parameterShape = z.looseObject({ name: z.string(), in: z.string() });
const serverShape = z.looseObject({ url: z.string() });

/** Headers that are not taken from the contract: the suite sets the credentials and origin, and HTTP the rest. */
const NOT_FROM_CONTRACT = /^(authorization|cookie|origin|referer|host|accept|content-.*|transfer-encoding|upgrade)$/;
const LOOPBACK = /^(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])$/;
const BOUNDARY = "worldgate-boundary";

/** A valid request without credentials. An invalid one could be rejected and so hide missing authentication. */
export async function buildRequest(operation: Operation, app: URL): Promise<Request> {
  const inPath = new Map<string, unknown>();
  const query = new Map<string, unknown>();
  const headers: Record<string, string> = {};
  for (const each of operation.parameters) {
    const parameter = await each.resolved();
    const { name, in: place, required } = parameter.parse(parameterShape);
    if (place !== "path" && required !== true) continue;
    const value = (await sample(parameter)) ?? "1";
    if (place === "path") inPath.set(name, value);
    else if (place === "query") query.set(name, value);
    else if (place === "header" && !NOT_FROM_CONTRACT.test(name.toLowerCase())) {
      headers[name.toLowerCase()] = spell(value).replace(/[^ -~]/g, "?");
    }
  }
  // Some generators tell operations on one path apart by a fragment.
  const template = basePath(operation.servers, app) + operation.path.replace(/#.*/s, "");
  const path = template
    .replace(/\{([^{}]*)\}/g, (_, name: string) => encodeSegment(spell(inPath.get(name) ?? "1")))
    .replace(/[^!-~]+/g, encodeSegment);
  const search = new URLSearchParams(fields(query)).toString();
  const body = isWrite(operation.method) ? await buildBody(operation.definition.at("requestBody")) : undefined;
  return {
    method: operation.method,
    path: search ? `${path}${path.includes("?") ? "&" : "?"}${search}` : path,
    headers: body ? { ...headers, "content-type": body.type } : headers,
    body: body?.text,
  };
}

/** The path of the server that is most like the app. Its host is never used. */
function basePath(servers: readonly Part[], app: URL): string {
  const urls = servers.flatMap((server) => {
    const variable = (name: string): string => String(server.at("variables").at(name).at("default").value ?? "1");
    const url = server.parse(serverShape).url.replace(/\{([^{}]*)\}/g, (_, name: string) => variable(name));
    return URL.canParse(url, app.origin) ? [new URL(url, app.origin)] : [];
  });
  const here = ({ hostname }: URL): boolean =>
    hostname === app.hostname || (LOOPBACK.test(hostname) && LOOPBACK.test(app.hostname));
  const trim = (path = ""): string => (path.startsWith("/") ? path.replace(/\/+$/, "") : "");
  const base = trim((urls.find(here) ?? urls[0])?.pathname);
  const mount = trim(app.pathname);
  return `${base}/`.startsWith(`${mount}/`) ? base : mount + base;
}

async function buildBody(requestBody: Part): Promise<{ type: string; text: string } | undefined> {
  const content = (await requestBody.resolved()).at("content");
  const types = content.keys();
  const key = types.find((type) => /json/i.test(type)) ?? types[0];
  if (key === undefined) return undefined;
  const value = (await sample(content.at(key))) ?? {};
  const type = key.includes("*") ? "application/json" : key;
  const pairs = (): [string, string][] => fields(isObject(value) ? Object.entries(value) : []);
  if (/json/i.test(type)) return { type, text: JSON.stringify(value) };
  if (/urlencoded/i.test(type)) return { type, text: new URLSearchParams(pairs()).toString() };
  if (!/^multipart\/form-data/i.test(type)) return { type, text: spell(value) };
  const part = ([name, text]: [string, string]): string =>
    `--${BOUNDARY}\r\nContent-Disposition: form-data; name=${JSON.stringify(name)}\r\n\r\n${text}\r\n`;
  return {
    type: `multipart/form-data; boundary=${BOUNDARY}`,
    text: `${pairs().map(part).join("")}--${BOUNDARY}--\r\n`,
  };
}

function fields(entries: Iterable<[string, unknown]>): [string, string][] {
  return [...entries].flatMap(([name, value]) =>
    [value ?? []].flat().map((each): [string, string] => [name, spell(each)]),
  );
}

function spell(value: unknown): string {
  if (Array.isArray(value)) return value.map(spell).join(",");
  return isObject(value) ? JSON.stringify(value) : String(value);
}

/** By way of UTF-8, since `encodeURIComponent` throws on half a surrogate pair. */
function encodeSegment(text: string): string {
  return encodeURIComponent(Buffer.from(text).toString());
}
