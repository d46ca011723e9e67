import { relative, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { decodeText, MiB, readText } from "../../../host/input/text.ts";
import type { Env } from "../../../model/data.ts";
import { UsageError } from "../../../model/errors.ts";
import type { Send } from "./http.ts";

/** Where the files of one contract come from: all from disk, or all from the app. */
export interface ContractSource {
  readonly entry: URL;
  holds(url: URL): boolean;
  /** For messages. */
  name(url: URL): string;
  read(url: URL): Promise<string>;
}

export const MAX_BYTES = 64 * MiB;

export function onDisk(file: string, dir: string, root: string): ContractSource {
  const name = (url: URL): string => relative(root, fileURLToPath(url)).replaceAll("\\", "/");
  return {
    entry: pathToFileURL(resolve(dir, file)),
    holds: (url) => url.protocol === "file:" && url.host === "" && !/%2f/i.test(url.pathname),
    name,
    read: async (url) => readText(fileURLToPath(url), name(url), MAX_BYTES),
  };
}

export function onApp(path: string, origin: string, headers: Env, send: Send): ContractSource {
  const name = (url: URL): string => url.pathname + url.search;
  return {
    entry: new URL(origin + path),
    holds: (url) => url.origin === origin,
    name,
    async read(url) {
      const refuse = (why: string): UsageError => new UsageError(`${name(url)}: ${why}`);
      const request = { method: "GET", path: name(url), headers } as const;
      const answer = await send(request, (status) => (status === 200 ? MAX_BYTES : 0));
      if ("error" in answer) throw refuse(`the app did not send the contract (${answer.error}).`);
      if (answer.status !== 200) {
        throw refuse(
          `the app answered ${answer.status} to a signed-in request for the contract. ` +
            "Give the path that serves it, or a file's path from the fixture's directory, with no leading slash.",
        );
      }
      if (answer.body.length > MAX_BYTES) throw refuse(`is over the limit of ${MAX_BYTES / MiB} MiB. Split it.`);
      return decodeText(answer.body);
    },
  };
}
