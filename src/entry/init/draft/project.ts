import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeJson, writeWhole } from "../../../host/store/files.ts";
import type { Project } from "../../../model/config.ts";
import { UsageError } from "../../../model/errors.ts";
import { loadProject } from "../../../plan/config/project.ts";
import { findRegistry, readRegistry } from "../../../plan/config/registry.ts";
import { draftRegistry, isUntouched } from "../registry.ts";
import type { ActionRepository } from "../uses.ts";
import { type Drafted, draftConfig, ignoreOutput } from "./draft.ts";

interface SetUp {
  readonly project: Project;
  /** The project's own files, from its root. */
  readonly own: readonly { readonly path: string; readonly state: "written" | "unchanged" }[];
  /** Absent where there was a configuration already. */
  readonly draft: Drafted | undefined;
}

/** Writes e2e.json and the registry where they are missing. The other files are made from these, so neither is ever replaced. */
export function setUpProject(
  root: string,
  top: string,
  worlds: readonly string[],
  source: ActionRepository | undefined,
): SetUp {
  const home = source
    ? `https://raw.githubusercontent.com/${source.repository}/${source.ref}`
    : "./node_modules/worldgate";
  const schema = (name: string): string => `${home}/schemas/${name}.schema.json`;
  const registry = findRegistry(root) ? readRegistry(root) : undefined;
  const listed = registry?.worlds.filter(({ enabled }) => enabled).map(({ name }) => name);
  for (const name of worlds.filter((each) => listed && !listed.includes(each))) {
    throw new UsageError(`--world ${name}: ${registry?.file} exists. Add the world there, and run init --force.`);
  }
  const draft = !registry?.fixtures && isUntouched(root) ? draftConfig(root, top, schema("e2e"), listed) : undefined;
  const files = Object.entries(draft?.files ?? {}).filter(([path]) => !existsSync(join(root, path)));
  const written = [...files.map(([path]) => path), ...(registry ? [] : ["matrix.json"])];
  try {
    for (const [path, text] of files) writeWhole(join(root, path), text);
    if (!registry) writeJson(join(root, "matrix.json"), draftRegistry(root, worlds, schema("matrix"), draft));
    const project = loadProject(root);
    if (draft && ignoreOutput(root, draft)) written.push(".gitignore");
    const own = written.map((path) => ({ path, state: "written" as const }));
    return { project, own: registry?.file ? [...own, { path: registry.file, state: "unchanged" }] : own, draft };
  } catch (error) {
    for (const path of written) rmSync(join(root, path), { force: true });
    throw error;
  }
}
