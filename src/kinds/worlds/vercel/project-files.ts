// The files that the Vercel CLI keeps in a project's directory: vercel.json and .vercel/project.json.
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { validate } from "../../../host/input/document.ts";
import { parseJson } from "../../../host/input/json.ts";
import { MiB, readText } from "../../../host/input/text.ts";
import { readManifest } from "../../../host/packages/packages.ts";
import { attempt, Halt, messageOf } from "../../../model/errors.ts";
import type { Account } from "./account.ts";
import { replaceFile } from "./output.ts";

const strings = z.record(z.string(), z.string()).optional();
const vercelJson = z.looseObject({ env: strings, meta: strings, bulkRedirectsPath: z.string().optional() });
export type VercelJson = z.output<typeof vercelJson>;

const projectJson = z.looseObject({ settings: z.looseObject({}).optional() });

/** `vercel build` compiles a vercel.ts to the second of these. */
const configFiles = ["vercel.json", ".vercel/vercel.json"];

export function readVercelJson(dir: string): VercelJson {
  const file = configFiles.find((name) => existsSync(join(dir, name)));
  if (!file) return {};
  try {
    return validate(parseJson(readText(join(dir, file), file, MiB), file, { allowRepeats: true }), vercelJson);
  } catch (error) {
    throw new Halt("broken", messageOf(error));
  }
}

/**
 * Gives `vercel build` the settings that it would otherwise need a token to pull, for the time of `build`. They are
 * the fixture's, as one project serves every fixture. A link that is there keeps its ids, and is put back afterwards.
 */
export async function withSettings(dir: string, account: Account, build: () => Promise<void>): Promise<void> {
  const file = join(dir, ".vercel", "project.json");
  const original = existsSync(file) ? readFileSync(file) : undefined;
  const link = original && attempt(() => projectJson.parse(JSON.parse(String(original))));
  const { dependencies, devDependencies } = readManifest(dir) ?? {};
  const settings = {
    framework: (dependencies?.next ?? devDependencies?.next) ? "nextjs" : null,
    ...link?.settings,
    // worldgate has installed the dependencies, and the CLI finds a workspace's root by itself.
    installCommand: "",
    rootDirectory: null,
  };
  mkdirSync(join(dir, ".vercel"), { recursive: true });
  replaceFile(file, JSON.stringify({ projectId: account.projectId, orgId: account.orgId, ...link, settings }));
  try {
    await build();
  } finally {
    if (original) {
      mkdirSync(join(dir, ".vercel"), { recursive: true });
      replaceFile(file, original);
    } else rmSync(file, { force: true });
  }
}
