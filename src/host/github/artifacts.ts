import { basename, dirname, join } from "node:path";
import type { ArtifactClient } from "@actions/artifact";
import { glob } from "tinyglobby";
import { Halt, messageOf } from "../../model/errors.ts";
import { within } from "../process/wait.ts";

const TRANSFER_TIMEOUT = 10 * 60_000;

/** Long enough to read a failure or re-run its job. GitHub's own default, 90 days, fills a small quota. */
const RETENTION_DAYS = 7;

/** The service refuses a whole upload for one of these in a name or a path. */
const FORBIDDEN = /["*:<>?|\r\n]/;

async function inTime<T>(what: string, work: (client: ArtifactClient) => Promise<T>): Promise<T> {
  const { default: client } = await import("@actions/artifact");
  const expired = (): Error => new Error("it took more than 10 minutes");
  return within({ timeout: TRANSFER_TIMEOUT, expired }, () => work(client)).catch((error: unknown) => {
    throw new Halt("broken", `${what} failed: ${messageOf(error)}`);
  });
}

/** The toolkit warns when it is asked for more than the repository allows. */
const retention = (): number => Math.min(RETENTION_DAYS, Number(process.env.GITHUB_RETENTION_DAYS) || RETENTION_DAYS);

/** Uploads one file unzipped, so that it opens from the run's page. The artifact takes the file's name. */
export async function uploadFile(path: string): Promise<number | undefined> {
  const [name, options] = [basename(path), { retentionDays: retention(), skipArchive: true }];
  return (await inTime(`Uploading ${name}`, (client) => client.uploadArtifact(name, [path], dirname(path), options)))
    .id;
}

export interface Upload {
  readonly uploaded: number;
  /** Files whose names are not allowed in an artifact. */
  readonly refused: readonly string[];
}

/** Uploads the files of `dir` that match. With none, it makes no artifact. */
export async function uploadArtifact(name: string, dir: string, globs: readonly string[]): Promise<Upload> {
  const found = await glob(globs, { cwd: dir, dot: true, followSymbolicLinks: false });
  const files = found.filter((path) => !FORBIDDEN.test(path)).map((path) => join(dir, path));
  if (files.length > 0) {
    await inTime(`Uploading ${name}`, (client) =>
      client.uploadArtifact(name, files, dir, { retentionDays: retention() }),
    );
  }
  return { uploaded: files.length, refused: found.filter((path) => FORBIDDEN.test(path)) };
}

/** Unpacks each of this run's artifacts whose name starts with `prefix` into `dir`, and returns how many there were. */
export async function downloadArtifacts(prefix: string, dir: string): Promise<number> {
  const listing = await inTime("Listing artifacts", (client) => client.listArtifacts());
  const queue = listing.artifacts.filter((artifact) => artifact.name.startsWith(prefix));
  const count = queue.length;
  const drain = async (): Promise<void> => {
    for (let next = queue.pop(); next; next = queue.pop()) {
      const { id, name } = next;
      await inTime(`Downloading ${name}`, (client) => client.downloadArtifact(id, { path: dir }));
    }
  };
  await Promise.all(Array.from({ length: 8 }, drain));
  return count;
}
