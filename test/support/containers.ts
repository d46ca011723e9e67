// A real container engine: Podman, in network and mount namespaces of its own, behind the real `docker compose`.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { vi } from "vitest";
import { baseNode, cleanEnv, repository } from "./project.ts";

const images = "docker images --format '{{.Repository}} {{.ID}}' | grep -v '<none>'";
const tools = join(repository, ".tools/containers");

/**
 * It makes one image, localhost/box, with BusyBox. Podman keeps addresses and rules in /run, which no other engine may
 * share. The shell stays to name the network, since Podman's main thread can end up in a container's.
 */
const script = `
ip link set lo up && mount -t tmpfs none engine && mount -t tmpfs none /run &&
mkdir -p box/bin && cp "$(command -v busybox)" box/bin/ &&
for name in sh cat echo httpd mkdir rm sleep test touch; do ln -s busybox box/bin/$name; done &&
tar -C box -c . | podman import -q - localhost/box &&
{ podman system service --time 0 "$DOCKER_HOST" & trap 'kill $!' TERM; wait; wait; }`;

/** Gives the engine, or `{ absent }` with the reason why this machine cannot run one. */
export async function startEngine() {
  if (process.getuid() !== 0 || !existsSync(join(tools, "bin/podman"))) {
    return { absent: "the tests of compose need root on Linux, and the Podman that `npm test` then fetches" };
  }
  const dir = mkdtempSync(join(tmpdir(), "wg-engine-"));
  for (const each of ["engine", "docker/cli-plugins", ".config/containers"])
    mkdirSync(join(dir, each), { recursive: true });
  symlinkSync(join(tools, "bin/docker-compose"), join(dir, "docker/cli-plugins/docker-compose"));
  symlinkSync(join(tools, "etc/containers/policy.json"), join(dir, ".config/containers/policy.json"));
  const files = {
    "containers.conf": `[engine]
helper_binaries_dir = ["${tools}/lib/podman", "/usr/lib/podman"]
cgroup_manager = "cgroupfs"
events_logger = "file"
exit_command_delay = 10
tmp_dir = "${dir}/engine/tmp"
[network]
network_config_dir = "${dir}/engine/networks"
[containers]
default_ulimits = []
`,
    "storage.conf": `[storage]\ndriver = "vfs"\ngraphroot = "${dir}/engine/root"\nrunroot = "${dir}/engine/run"\n`,
    node: `#!/bin/sh\nexec nsenter --net="$ENGINE_NETWORK" ${JSON.stringify(baseNode)} "$@"\n`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dir, name), text, { mode: 0o755 });
  const env = {
    PATH: `${process.env.PATH}:${tools}/bin`,
    DOCKER_HOST: `unix://${dir}/socket`,
    DOCKER_CONFIG: join(dir, "docker"),
    DOCKER_BUILDKIT: "0",
  };
  const ofPodman = { CONTAINERS_CONF: `${dir}/containers.conf`, CONTAINERS_STORAGE_CONF: `${dir}/storage.conf` };
  const service = spawn("unshare", ["--net", "--mount", "sh", "-c", script], {
    cwd: dir,
    env: cleanEnv({ ...env, ...ofPodman, HOME: dir }),
    stdio: "ignore",
  });
  const ended = once(service, "close");
  env.ENGINE_NETWORK = `/proc/${service.pid}/ns/net`;

  /** Runs a command on the engine's network, and gives what it prints. */
  const sh = async (command, cwd = dir) => {
    const words = [`--net=${env.ENGINE_NETWORK}`, "sh", "-c", command];
    return (await promisify(execFile)("nsenter", words, { cwd, env: cleanEnv(env) })).stdout.trim();
  };
  const clear = () => sh("docker ps -q | xargs -r docker kill; docker ps -aq | xargs -r docker rm -f");
  const stop = async () => {
    await clear().catch(() => {});
    service.kill();
    await ended;
    rmSync(dir, { recursive: true, force: true });
  };
  try {
    await vi.waitUntil(() => service.exitCode !== null || existsSync(join(dir, "socket")), 60_000);
    await sh("docker run --rm localhost/box echo");
  } catch (error) {
    await stop();
    return { absent: `this machine cannot run a container: ${error.message}` };
  }
  return {
    env,
    sh,
    stop,
    /** A Node on the engine's network. */
    node: join(dir, "node"),
    inventory: () => sh(`{ docker ps -aq; docker volume ls -q; docker network ls -q; ${images}; } | sort`),
  };
}
