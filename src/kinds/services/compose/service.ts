import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { findProgram, pathOf } from "../../../host/process/path.ts";
import { addressVariables, LOOPBACK, reservePort } from "../../../host/process/ports.ts";
import { type ComposeConfig, composeStart, type ServiceConfig, variableSuffix } from "../../../model/config.ts";
import type { Command, Context } from "../../../model/context.ts";
import type { Env } from "../../../model/data.ts";
import { Halt } from "../../../model/errors.ts";
import type { HostedServer, Service, ServiceContext, ServiceInstance } from "../../../model/service.ts";
import { few } from "../../../model/words.ts";
import { startsEmpty } from "../command/program.ts";
import { Containers } from "./containers.ts";
import {
  composeFor,
  engineAddress,
  isRunning,
  lacksEngine,
  release,
  removeContainer,
  removeContainers,
  toEngine,
} from "./engine.ts";
import { containerName, type Isolation, isolate } from "./isolate.ts";
import { type Container, type Model, resolveModel, writeModel } from "./model.ts";
import { digest, Mounts } from "./mounts.ts";
import { forApp, fromOutside, inEnvFiles, readEnvFiles, withheldFrom } from "./variables.ts";

export { release };

const MOST_PORTS = 100;

interface Published extends Pick<Isolation, "ports"> {
  readonly standsFor: ReadonlyMap<number, number>;
  readonly env: Env;
}

/** Free ports in place of those that the file publishes, and the variables that name them. */
async function publish(ctx: Context, model: Model, app: string | undefined): Promise<Published> {
  const ports = new Map<string, number[]>();
  const standsFor = new Map<number, number>();
  const env: Record<string, string> = {};
  const others = [...ctx.fixture.services, ...ctx.fixture.app.processes].map(({ name }) => variableSuffix(name));
  for (const [name, container] of Object.entries(model.services).filter(([name]) => name !== app)) {
    const fault = (what: string): Halt =>
      new Halt("broken", `the compose service "${name}" ${what}. List the services to start in "compose.services"`);
    if (container.ports.length > MOST_PORTS) throw fault(`publishes more than ${MOST_PORTS} ports`);
    if (container.ports.length && others.includes(variableSuffix(name))) {
      throw fault(`is named like a service or a process in ${ctx.fixture.file}`);
    }
    const own: number[] = [];
    for (const { target, published } of container.ports) {
      const port = await reservePort(ctx);
      Object.assign(env, { ...addressVariables(name, port), ...addressVariables(`${name}_${target}`, port), ...env });
      if (Number(published)) standsFor.set(Number(published), port);
      own.push(port);
    }
    ports.set(name, own);
  }
  return { ports, standsFor, env };
}

function dependsOn(model: Model, name: string, on: string | undefined): boolean {
  return Object.keys(model.services[name]?.depends_on ?? {}).some((each) => each === on || dependsOn(model, each, on));
}

/** The flags that put the app's container at `port`. On this machine's own network it listens there itself. */
function addressFlags(name: string, { network_mode, ports, expose = [] }: Container, port: number): string[] {
  if (network_mode === "host") return [];
  const target = ports.find(({ protocol }) => protocol === "tcp")?.target ?? Number.parseInt(expose[0] ?? "", 10);
  if (target) return ["--use-aliases", "--publish", `${LOOPBACK}:${port}:${target}`];
  throw new Halt("broken", `the compose service "${name}" is the app, and has no port. Give it "ports" or "expose"`);
}

/** An image that the file does not build may be the same for every version, and two of those would prove nothing. */
async function refuseSameImage(ctx: Context, name: string, container: Container): Promise<void> {
  const { image, command, entrypoint, build, volumes } = container;
  if (build || volumes.some(({ type }) => type === "bind")) return;
  const key = `compose app ${ctx.leg.id} ${JSON.stringify([image, command, entrypoint])}`;
  if ((await ctx.shared(key, async () => ctx.dir)) === ctx.dir) return;
  const fault = `two versions of the app would run the same image, ${image}`;
  throw new Halt("broken", `${fault}. Give the compose service "${name}" a "build"`);
}

async function open(stack: ServiceContext, config: ComposeConfig): Promise<ServiceInstance> {
  const { host, scratch } = stack;
  const { app } = config;
  const project = `worldgate-${randomBytes(6).toString("hex")}`;
  const file = join(scratch, "compose.json");
  const withheldNames = new Set<string>();
  const resolve = async (ctx: Context, keys: ComposeConfig): Promise<Model> => {
    // The leg's port is one of this machine, and means nothing inside a container.
    const { PORT } = readEnvFiles(stack.originalDir, keys.files, [".env"]);
    const resolved = await resolveModel(ctx, keys, project, { PORT, ...stack.undiverted() });
    for (const [name, container] of Object.entries(resolved.services)) {
      container.environment = { ...inEnvFiles(stack.originalDir, keys.files, name), ...container.environment };
      stack.secretsIn(fromOutside(ctx, keys.files, container));
      const withheld = withheldFrom(ctx, container, Object.keys(resolved.services));
      Object.assign(container.environment, withheld);
      for (const name of Object.keys(withheld)) withheldNames.add(name);
    }
    return resolved;
  };
  const model = await resolve(stack, config);
  if (withheldNames.size) {
    const text = `In the containers, ${few([...withheldNames])} would lead to data outside the leg, and so lead nowhere.`;
    stack.note({ text: `${text} If you mean that data, list the names under "requires".` });
  }
  const { ports, standsFor, env } = await publish(stack, model, app);
  const names = Object.keys(model.services).filter((name) => name !== app);
  const afterApp = names.filter((name) => dependsOn(model, name, app));
  const mounts = new Mounts(join(scratch, "mounts"));
  const images = new Set<string>();
  let containers: Containers | undefined;

  const stop = async (): Promise<void> => {
    containers?.unwatch();
    await removeContainers(host, project);
    await mounts.remove(host, [...images]);
  };
  const resource = {
    kind: "compose.project",
    label: `compose project ${project}`,
    data: { project, engine: await engineAddress(host) },
  };
  stack.track(resource, () => stop().finally(() => release(resource, host)));

  const write = async (ctx: Context, path: string, resolved: Model): Promise<void> => {
    const isolation = { project, version: digest(ctx.dir), app, ports, mounts: await mounts.for(ctx, resolved) };
    const isolated = isolate(resolved, isolation);
    for (const { image } of Object.values(isolated.services)) if (image) images.add(image);
    writeModel(path, isolated);
  };
  const start = async (ctx: Context): Promise<void> => {
    // The file may refer to variables that were not known until every service had its address.
    const resolved = await resolve(ctx, config);
    await write(ctx, file, resolved);
    containers = new Containers(stack, ctx, resolved, { name: project, file, ports });
    await containers.up(names.filter((name) => !afterApp.includes(name)));
  };

  const built = new Set<string>();
  const serve = async (ctx: Context): Promise<HostedServer | undefined> => {
    const own = ctx.fixture.services.find(({ compose }) => compose)?.compose;
    // A world may start the app in another way.
    if (!own?.app || ctx.fixture.app.start !== composeStart(own.app)) return undefined;
    const name = own.app;
    const resolved = await resolve(ctx, own);
    const container = resolved.services[name] as Container;
    await refuseSameImage(ctx, name, container);
    Object.assign(container.environment, forApp(ctx, container));
    const variables = {
      ...toEngine(host),
      COMPOSE_FILE: join(scratch, `compose-${randomBytes(4).toString("hex")}.json`),
    };
    await write(ctx, variables.COMPOSE_FILE, resolved);
    const compose = composeFor(project, variables.COMPOSE_FILE);
    if (!built.has(ctx.dir)) {
      ctx.log("get the app's image");
      const step = container.build ? ["build"] : ["pull", "--policy", "missing", "--ignore-buildable"];
      const timeout = ctx.fixture.app.buildTimeout;
      const run: Command["run"] = [...compose, ...step, "--", name];
      await ctx.execOrThrow(`docker compose ${step[0]}`, { run, label: "compose", env: variables, timeout });
      built.add(ctx.dir);
    }
    // A container of its own for each port lets two versions run side by side.
    const named = (port: number): string => containerName(project, `${name}-${port}`);
    const flags = (port: number): string[] => ["--name", named(port), ...addressFlags(name, container, port)];
    return {
      env: variables,
      run: (port) => [...compose, "run", "--no-deps", "-T", ...flags(port), "--", name],
      isRunning: (port) => isRunning(host, named(port)),
      remove: (port) => removeContainer(host, named(port)),
    };
  };

  const { WORLDGATE_URL: url = "" } = stack.env;
  return {
    // A command's own `docker compose exec` then reaches the leg's containers, and not the developer's.
    env: {
      ...env,
      ...(app && url && addressVariables(app, Number(new URL(url).port), url)),
      COMPOSE_FILE: file,
      COMPOSE_PROJECT_NAME: project,
    },
    standsFor,
    start,
    serve,
    stop,
    reset: start,
    ...(startsEmpty(stack) && { snapshot: async () => create({ name: "compose", compose: config }) }),
    beforeSuites: async () => containers?.up(afterApp),
    async prove() {
      await containers?.confirm();
      stack.signal.throwIfAborted();
      return `compose ran ${few(Object.keys(model.services), 5)}`;
    },
  };
}

/** The fixture's compose file, as a project of the stack's own. */
export function create({ name, compose = { files: [] } }: Pick<ServiceConfig, "name" | "compose">): Service {
  return {
    name,
    needs: () => [{ name: "Docker", isPresent: (host) => findProgram("docker", pathOf(host)) !== undefined }],
    lacks: lacksEngine,
    open: (ctx) => open(ctx, compose),
  };
}
