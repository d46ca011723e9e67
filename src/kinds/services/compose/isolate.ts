// Rewrites a compose project so that it shares no name, port, network or volume with the developer's own.
import { LOOPBACK } from "../../../host/process/ports.ts";
import { Halt } from "../../../model/errors.ts";
import type { Container, Model, Mount } from "./model.ts";

export interface Isolation {
  readonly project: string;
  /** Tells the images of one version of the app from another's. */
  readonly version: string;
  readonly app: string | undefined;
  /** By service, a port of this machine for each that it publishes. */
  readonly ports: ReadonlyMap<string, readonly number[]>;
  /** What stands in for a path that a container may write to. */
  readonly mounts: ReadonlyMap<string, Pick<Mount, "type" | "source">>;
}

type Isolated = Record<string, unknown> & { readonly image?: string | undefined };

export const containerName = (project: string, service: string): string => `${project}-${service}`;

/** worldgate starts each container once and in order, reads its log, and must notice when it ends. */
const dropped = ["depends_on", "restart", "scale", "logging", "profiles", "env_file", "external_links", "mac_address"];

function refuseSharing(name: string, container: Container, app: string | undefined): void {
  const mend = 'Change that in a second file of "compose.file", or leave the service out of "compose.services"';
  if (container.network_mode === "host" && name !== app) {
    throw new Halt("broken", `the compose service "${name}" has network_mode: host, so its ports cannot move. ${mend}`);
  }
  for (const key of ["network_mode", "volumes_from", "pid", "ipc"]) {
    const other = [container[key]].flat().find((value) => String(value).startsWith("container:"));
    if (!other) continue;
    throw new Halt("broken", `the compose service "${name}" has ${key}: ${other}, which is not the leg's own. ${mend}`);
  }
}

function isolateContainer(model: Model, name: string, container: Container, isolation: Isolation): Isolated {
  const { project, version, app, ports, mounts } = isolation;
  const { image, container_name: fixedName, networks } = container;
  refuseSharing(name, container, app);
  // Building under the file's own name would replace the developer's image, which other services may name too.
  const build =
    container.build ?? Object.values(model.services).find((each) => each.build && each.image === image)?.build;
  const own = { image: `${containerName(project, name)}-${version}`.toLowerCase(), pull_policy: "never" };
  return {
    ...container,
    ...Object.fromEntries(dropped.map((key) => [key, undefined])),
    ...(build && { ...own, build: { ...build, tags: undefined } }),
    container_name: containerName(project, name),
    deploy: container.deploy && { ...container.deploy, replicas: undefined, restart_policy: undefined },
    // Other containers may call it by its fixed name.
    networks:
      networks &&
      Object.fromEntries(
        Object.entries(networks).map(([key, each]) => [
          key,
          { aliases: [each?.aliases ?? [], fixedName ?? []].flat() },
        ]),
      ),
    ports: container.ports.flatMap(({ target, protocol }, index) => {
      const port = ports.get(name)?.[index];
      return port ? [{ target, protocol, host_ip: LOOPBACK, published: String(port) }] : [];
    }),
    volumes: container.volumes.map((mount) => {
      const other = mount.type === "bind" && mounts.get(mount.source ?? "");
      return other ? { ...mount, ...other, ...(other.type === "volume" && { bind: undefined }) } : mount;
    }),
  };
}

export function isolate(model: Model, isolation: Isolation): Isolated & { services: Record<string, Isolated> } {
  const forPaths = [...isolation.mounts.values()].flatMap(({ type, source }) => (type === "volume" ? [source] : []));
  const services = Object.entries(model.services);
  return {
    ...model,
    name: isolation.project,
    services: Object.fromEntries(
      services.map(([name, each]) => [name, isolateContainer(model, name, each, isolation)]),
    ),
    // With no name, driver or subnet of its own, each is made anew under the project's name.
    networks: Object.fromEntries(
      Object.entries(model.networks).map(([key, each]) => [key, { internal: each?.internal }]),
    ),
    volumes: Object.fromEntries([...Object.keys(model.volumes), ...forPaths].map((key) => [key, {}])),
  };
}
