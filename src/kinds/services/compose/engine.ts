// The container engine, as the `docker` program reaches it. It needs no scope, since it also cleans up after one.
import { execFile } from "node:child_process";
import { tmpdir } from "node:os";
import * as z from "zod";
import { findProgram, pathOf } from "../../../host/process/path.ts";
import { isThisMachine } from "../../../host/process/ports.ts";
import type { Command, Resource } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import { messageOf } from "../../../model/errors.ts";
import { firstLine } from "../../../model/words.ts";

/** What tells `docker` where its engine and its plugins are. */
const ofClient = /^(DOCKER_\w+|XDG_\w+|HOME|PATH)$/;

/** For a command with the leg's variables, which must reach the engine that worldgate cleans up. */
export function toEngine({ DOCKER_HOST, DOCKER_CONTEXT, DOCKER_CONFIG, HOME }: Env): NonNullable<Command["env"]> {
  return { DOCKER_HOST, DOCKER_CONTEXT, DOCKER_CONFIG, HOME };
}

/** `docker compose` for one project, whatever the fixture's variables say. */
export function composeFor(project: string, ...files: readonly string[]): [string, ...string[]] {
  return ["docker", "compose", "--project-name", project, ...files.flatMap((file) => ["--file", file])];
}

/** Runs `docker`, and gives the lines that it prints. */
export function docker(host: Env, ...args: string[]): Promise<string[]> {
  const env = Object.fromEntries(Object.entries(host).filter(([name]) => ofClient.test(name)));
  return new Promise((resolve, reject) => {
    execFile("docker", args, { env, cwd: tmpdir(), timeout: 120_000 }, (error, stdout, stderr) => {
      if (error) reject(new Error(stderr.trim() || error.message));
      else resolve(stdout.split("\n").filter(Boolean));
    });
  });
}

export async function engineAddress(host: Env): Promise<string> {
  return (
    host.DOCKER_HOST || (await docker(host, "context", "inspect", "--format", "{{.Endpoints.docker.Host}}")).join()
  );
}

export async function lacksEngine(host: Env): Promise<string[]> {
  if (!findProgram("docker", pathOf(host))) {
    return ['"compose" needs Docker, and the PATH has no docker. Install it: https://docs.docker.com/get-docker/.'];
  }
  try {
    const address = await engineAddress(host);
    if (!address.startsWith("unix:") && !(address.startsWith("tcp:") && isThisMachine(new URL(address)))) {
      return ["Docker's engine is on another machine, where its ports cannot be reached. Set DOCKER_HOST to one here."];
    }
    await docker(host, "version");
  } catch (error) {
    const mend = "Start Docker, or set DOCKER_HOST to the socket of Podman or another engine.";
    return [`"compose" needs a container engine, and none answers. ${mend} (${firstLine(messageOf(error))})`];
  }
  return docker(host, "compose", "version").then(
    () => [],
    () => ['"compose" needs `docker compose`. Install that plugin: https://docs.docker.com/compose/install/.'],
  );
}

/**
 * Removes a project's containers, volumes and networks. It goes by their labels, because `docker compose down` also
 * reads whatever compose file it finds, and would remove the volumes that are named there.
 */
export async function removeContainers(host: Env, project: string): Promise<void> {
  const filter = ["--quiet", "--filter", `label=com.docker.compose.project=${project}`];
  const containers = await docker(host, "ps", "--all", ...filter);
  await Promise.all(containers.map((id) => removeContainer(host, id)));
  for (const kind of ["volume", "network"]) {
    const ids = await docker(host, kind, "ls", ...filter);
    if (ids.length) await docker(host, kind, "rm", ...ids);
  }
}

export async function removeContainer(host: Env, name: string): Promise<void> {
  // Podman's `rm --force` first waits for the container to stop by itself.
  await docker(host, "kill", name).catch(() => {});
  await docker(host, "rm", "--force", "--volumes", name).catch((error: unknown) => {
    if (!/no such container|already in progress/i.test(messageOf(error))) throw error;
  });
}

const record = z.object({ project: z.string().regex(/^worldgate-[0-9a-f]{12}$/), engine: z.string() });

/** Removes all that was made for a project, with the images that were built for it. */
export async function release({ data }: Resource, host: Env): Promise<void> {
  const { project, engine } = record.parse(data);
  if ((await engineAddress(host)) !== engine) throw new Error(`set DOCKER_HOST to ${engine}`);
  await removeContainers(host, project);
  const images = await docker(host, "images", "--format", "{{.Repository}}:{{.Tag}}");
  for (const image of images.filter((each) => each.includes(`${project}-`))) await docker(host, "rmi", image);
}

export async function isRunning(host: Env, container: string): Promise<boolean> {
  const state = await docker(host, "container", "inspect", "--format", "{{.State.Running}}", container).catch(() => []);
  return state[0] === "true";
}
