import * as z from "zod";
import type { Env } from "../../../model/data.ts";
import { Halt } from "../../../model/errors.ts";
import { type Call, type Caller, send } from "./http.ts";
import { hasStatus } from "./refusal.ts";

const optionalText = z.string().nullish();

const facts = {
  url: optionalText,
  readyState: z.string().default("QUEUED"),
  /** Null for a preview, and for a custom environment. */
  target: optionalText,
  customEnvironment: z.unknown().optional(),
  projectId: optionalText,
  createdAt: z.number().nullish(),
  inspectorUrl: optionalText,
  errorCode: optionalText,
  errorMessage: optionalText,
  meta: z.record(z.string(), z.unknown()).nullish(),
};

/** Vercel has reduced forms of this reply, so little of it is certain. */
const deployment = z.object({ id: z.string().min(1), ...facts });
export type VercelDeployment = z.output<typeof deployment>;

const listedDeployment = z
  .object({ uid: z.string(), ...facts })
  .transform(({ uid, ...rest }) => ({ id: uid, ...rest }));
const alias = z.object({ alias: z.string().min(1), deploymentId: optionalText, projectId: optionalText });
export type Alias = z.output<typeof alias>;

const pagination = z.object({ next: z.number().nullish() }).optional();
const variables = z.record(z.string(), optionalText).optional();
const logLine = z.object({ text: optionalText, payload: z.object({ text: optionalText }).nullish() }).nullable();

const part = encodeURIComponent;

function read<T>(shape: z.ZodType<T>, reply: unknown, task: string): T {
  const parsed = shape.safeParse(reply);
  if (parsed.success) return parsed.data;
  throw new Halt("broken", `Could not ${task}: Vercel's reply has an unknown form.\n${z.prettifyError(parsed.error)}`);
}

async function ask<T>(caller: Caller, shape: z.ZodType<T>, call: Call): Promise<T> {
  return read(shape, await send(caller, call), call.task);
}

async function unlessGone<T>(reply: Promise<T>): Promise<T | undefined> {
  try {
    return await reply;
  } catch (error) {
    if (hasStatus(error, 404, 410)) return undefined;
    throw error;
  }
}

async function* pages<Page extends { pagination?: z.output<typeof pagination> }>(
  caller: Caller,
  shape: z.ZodType<Page>,
  call: Call,
): AsyncGenerator<Page> {
  let until: number | undefined;
  for (;;) {
    const query = { projectId: caller.account.projectId, limit: "100", ...call.query };
    const page = await ask(caller, shape, { ...call, query: until ? { ...query, until: String(until) } : query });
    yield page;
    const next = page.pagination?.next;
    if (!next) return;
    if (until && next >= until) throw new Halt("broken", `Could not ${call.task}: Vercel's pages do not advance.`);
    until = next;
  }
}

export function readCreated(reply: unknown): VercelDeployment {
  return read(deployment, reply, "create the deployment");
}

export function getDeployment(caller: Caller, id: string): Promise<VercelDeployment | undefined> {
  return unlessGone(ask(caller, deployment, { task: `look up ${id}`, path: `/v13/deployments/${part(id)}` }));
}

/** The project's deployments, newest first. The `meta-*` filters are undocumented: check each item again. */
export async function* listDeployments(caller: Caller, query: Env): AsyncGenerator<VercelDeployment> {
  const shape = z.object({ deployments: z.array(listedDeployment), pagination });
  for await (const page of pages(caller, shape, { task: "list deployments", path: "/v7/deployments", query })) {
    yield* page.deployments.filter((each) => each.readyState !== "DELETED");
  }
}

export async function deleteDeployment(caller: Caller, id: string): Promise<void> {
  await unlessGone(send(caller, { task: `delete ${id}`, method: "DELETE", path: `/v13/deployments/${part(id)}` }));
}

export async function getBuildLog(caller: Caller, id: string): Promise<string[]> {
  const events = await ask(caller, z.array(logLine), {
    task: "read the build log",
    path: `/v3/deployments/${part(id)}/events`,
    query: { direction: "forward", limit: "-1" },
  });
  return events.flatMap((event) => (event?.text ?? event?.payload?.text)?.trimEnd().split("\n") ?? []);
}

export function assignAlias(caller: Caller, id: string, name: string): Promise<Alias> {
  return ask(caller, alias, {
    task: `point ${name} at ${id}`,
    method: "POST",
    path: `/v2/deployments/${part(id)}/aliases`,
    body: JSON.stringify({ alias: name }),
  });
}

export function getAlias(caller: Caller, name: string): Promise<Alias | undefined> {
  return unlessGone(ask(caller, alias, { task: `look up ${name}`, path: `/v4/aliases/${part(name)}` }));
}

export async function* listAliases(caller: Caller): AsyncGenerator<Alias> {
  const shape = z.object({ aliases: z.array(alias), pagination });
  for await (const page of pages(caller, shape, { task: "list aliases", path: "/v4/aliases" })) yield* page.aliases;
}

export async function deleteAlias(caller: Caller, name: string): Promise<void> {
  await unlessGone(send(caller, { task: `delete ${name}`, method: "DELETE", path: `/v2/aliases/${part(name)}` }));
}

/** The project's Preview variables. Nothing when there is no such project. */
export async function pullPreview(caller: Caller): Promise<Record<string, string | null | undefined> | undefined> {
  const pulled = await unlessGone(
    ask(caller, z.object({ env: variables, buildEnv: variables }), {
      task: "pull the project's Preview environment",
      path: `/v3/env/pull/${part(caller.account.projectId)}/preview`,
    }),
  );
  return pulled && { ...pulled.env, ...pulled.buildEnv };
}

export async function mintOidcToken(caller: Caller): Promise<string> {
  const reply = await ask(caller, z.object({ token: z.string() }), {
    task: "get an OIDC token",
    method: "POST",
    path: `/v1/projects/${part(caller.account.projectId)}/token`,
    body: JSON.stringify({ source: "worldgate" }),
  });
  return reply.token;
}
