import { join, posix } from "node:path";
import { entriesOf, fileNamed, readConfig, readKind, refuseRepeats } from "../../host/input/config-file.ts";
import { type Document, mistake, validate } from "../../host/input/document.ts";
import { namedKinds, worldKinds } from "../../kinds/worlds/kinds.ts";
import type { WorldConfig, WorldKind } from "../../model/config.ts";
import { UsageError } from "../../model/errors.ts";
import { type RegistryKeys, registryKeys, worldKeys } from "./schema.ts";

export interface Registry extends Omit<RegistryKeys, "worlds"> {
  readonly file: string | undefined;
  readonly document: Document;
  /** As listed, then `local` if it is not. */
  readonly worlds: readonly (WorldConfig & { readonly enabled: boolean })[];
}

export function findRegistry(root: string): string | undefined {
  const found = [".", "e2e"].flatMap((dir) => {
    const name = fileNamed("matrix.json", entriesOf(join(root, dir)), dir);
    return name ? [posix.join(dir, name)] : [];
  });
  if (found.length > 1) throw new UsageError(`${found.join(" and ")}: there are two registries. Keep one.`);
  return found[0];
}

function kindOf(world: { name: string; kind?: WorldKind | undefined }): WorldKind {
  return world.kind ?? namedKinds.find((kind) => kind === world.name) ?? "custom";
}

export function readRegistry(root: string): Registry {
  const file = findRegistry(root);
  const document = file ? readConfig(root, file) : { value: {}, locate: () => "matrix.json" };
  const keys = validate(document, registryKeys);
  refuseRepeats(document, ["models"], keys.models, "model");
  refuseRepeats(document, ["worlds"], keys.worlds, "world");
  const worlds = keys.worlds.map((head, index): Registry["worlds"][number] => {
    const kind = kindOf(head);
    const world = readKind(document, ["worlds", index], worldKeys, worldKinds[kind].options);
    return { ...world, kind, models: world.models ?? world.name === "local" };
  });
  if (!worlds.some(({ name }) => name === "local")) {
    worlds.push({ name: "local", kind: "local", options: {}, enabled: true, models: true, untrusted: "run", env: {} });
  }
  if (!worlds.some(({ enabled }) => enabled)) {
    throw mistake(document, ["worlds"], "every world is disabled, so nothing could be proved. Enable one.");
  }
  return { ...keys, file, document, worlds };
}
