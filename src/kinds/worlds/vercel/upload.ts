import { randomUUID } from "node:crypto";
import { once, setMaxListeners } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { buildFileTree, createDeployment } from "@vercel/client";
import type { Env } from "../../../model/data.ts";
import { Halt, messageOf } from "../../../model/errors.ts";
import { readCreated, type VercelDeployment } from "./api.ts";
import { type Call, type Caller, send } from "./http.ts";
import { lift, type Output, outputIn } from "./output.ts";
import type { VercelJson } from "./project-files.ts";
import { Refusal } from "./refusal.ts";
import { requestBody } from "./request.ts";
import type { Tags } from "./tags.ts";

export interface Upload {
  readonly output: Output;
  readonly config: VercelJson;
  readonly env: Env;
  readonly tags: Tags;
  /** An empty directory. */
  readonly scratch: string;
  /** Finds the deployment, if a try whose reply was lost has made it. */
  find(): Promise<VercelDeployment | undefined>;
}

/**
 * Vercel refuses more than 15,000 files, and counts each upload against a daily quota that starts at 5,000. Below this
 * many, single files are cheaper, because it keeps those that it has seen.
 */
const MOST_SINGLE_FILES = 1000;

/** Uploads the output and creates its deployment. It returns before the client starts to poll, which may never end. */
export async function upload(caller: Caller, request: Upload): Promise<VercelDeployment> {
  const { config, output: built } = request;
  const { bulkRedirectsPath } = config;
  const body = requestBody({ ...request, projectId: caller.account.projectId });
  const relay = await startRelay(caller, request);
  try {
    const output = built.dir === outputIn(built.root) ? built : lift(built, bulkRedirectsPath, request.scratch);
    const files = { prebuilt: true, isDirectory: true, vercelOutputDir: output.dir, bulkRedirectsPath };
    const { fileList } = await buildFileTree(output.root, files, () => {});
    const archive = fileList.length > MOST_SINGLE_FILES ? "tgz" : undefined;
    if (archive) caller.log?.(`Packing ${fileList.length} files into an archive.`);
    const client = { apiUrl: relay.url, token: relay.token, force: true, skipAutoDetectionConfirmation: true };
    for await (const { type, payload } of createDeployment({ ...client, ...files, path: output.root, archive }, body)) {
      if (type === "created") return readCreated(payload);
      if (type === "file-count") caller.log?.(`Uploading ${payload.missing.length} of ${payload.total.size} files.`);
      // The relay passes on none of Vercel's own warnings, so this one says that files are left out.
      if (type === "warning") throw new Halt("broken", `The upload would be incomplete: ${payload}`);
      if (type === "error") throw relay.failure() ?? new Error(payload.message);
    }
    throw new Error("it ended with no deployment");
  } catch (error) {
    throw error instanceof Halt ? error : new Halt("broken", `The upload failed: ${messageOf(error)}`);
  } finally {
    relay.close();
  }
}

interface Relay {
  readonly url: string;
  readonly token: string;
  failure(): unknown;
  close(): void;
}

/**
 * @vercel/client cannot be aborted, retries no 429 or 500, hides Retry-After, and adds VERCEL_TEAM_ID to its queries.
 * So it talks to this loopback server, which makes each of its calls the way that all the others are made.
 */
async function startRelay(caller: Caller, { find }: Upload): Promise<Relay> {
  const token = randomUUID();
  const controller = new AbortController();
  const { signal } = controller;
  setMaxListeners(0, signal);
  caller.signal?.throwIfAborted();
  caller.signal?.addEventListener("abort", () => controller.abort(caller.signal?.reason), { signal });

  const server = createServer(async (request, response) => {
    if (request.headers.authorization !== `Bearer ${token}`) return void response.writeHead(403).end();
    try {
      response.end(JSON.stringify(await send({ ...caller, signal }, await callFor(request, find))));
    } catch (error) {
      const missing = error instanceof Refusal && error.facts.code === "missing_files";
      if (!missing) controller.abort(error);
      response.writeHead(400).end(JSON.stringify(missing ? error.facts.body : { error: { message: "stopped" } }));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    token,
    failure: () => signal.reason,
    close(): void {
      controller.abort();
      server.close();
      server.closeAllConnections();
    },
  };
}

async function callFor(request: IncomingMessage, recover: Call["recover"]): Promise<Call> {
  const { pathname: path, searchParams } = new URL(request.url ?? "", "http://relay");
  const call = { method: "POST", path, query: Object.fromEntries(searchParams), body: await buffer(request) } as const;
  if (path.endsWith("/deployments")) return { ...call, task: "create the deployment", recover };
  const headers = Object.entries(request.headers).filter(([name]) => /^(content-type$|x-now-|x-vercel-)/.test(name));
  return { ...call, task: "upload a file", headers: Object.fromEntries(headers) as Env };
}
