// The keys of `app.processes`, `services` and `compose`.
import * as z from "zod";
import { type Document, mistake, type Path } from "../../host/input/document.ts";
import { env, object, text } from "../../host/input/fields.ts";
import { builtInServices } from "../../kinds/services/kinds.ts";
import { SERVER } from "../../model/app.ts";
import {
  composeStart,
  type ProcessConfig,
  type Readiness,
  type ServiceConfig,
  variableSuffix,
} from "../../model/config.ts";
import { attempt } from "../../model/errors.ts";

export const healthPath = z.string().regex(/^\//, 'must be a path, like "/health".');

export const publicUrl = z
  .string()
  .regex(
    /^https?:\/\/[a-z\d]([a-z\d.-]*[a-z\d])?(:[1-9]\d*)?\/?$/i,
    'must be an address with no path, like "http://localhost:3000".',
  )
  .refine((url) => URL.canParse(url), "must have a port from 1 to 65535.");

export const isHttps = (url: string | undefined): boolean => /^https:/i.test(url ?? "");

const pattern = text.refine(
  (source) => attempt(() => new RegExp(source)) !== undefined,
  "must be a regular expression. Put \\\\ before a bracket that is meant as text.",
);

const ready = z.union(
  [
    z.literal("port"),
    object({ log: pattern.describe("A regular expression that its output matches once it is ready.") }),
    object({ run: text.describe("A command that exits 0 once it is ready.") }),
  ],
  'must be "port", { "log": "a regular expression" } or { "run": "a command" }.',
);

const processKeys = object({
  start: text.describe("The command that starts it, and keeps running. It gets a port of its own in `$PORT`."),
  health: healthPath.optional().describe("A path that answers 2xx once it is ready."),
  ready: ready
    .optional()
    .describe(
      'In place of `health`: "port" waits for its port to open, `log` for a line of its output, and `run` for a command. With neither key, it is ready once it has started.',
    ),
  env: env.default({}).describe("Variables for it alone. `${NAME}` stands for another variable."),
});

const name = z
  .string()
  .regex(/^[A-Za-z][\w-]*$/, 'must start with a letter, and have only letters, digits, "-" and "_", like "worker".');

const serviceKeys = object({
  ...processKeys.shape,
  start: processKeys.shape.start.optional(),
  ports: z
    .array(name)
    .min(1)
    .max(20)
    .optional()
    .describe(
      "Names for its ports, if it needs several. Each is `$PORT_<PORT>` to the service, and `$WORLDGATE_PORT_<SERVICE>_<PORT>` to every command.",
    ),
  usedByBuild: z
    .boolean()
    .optional()
    .describe("With `false`, the build does not wait for this service, so the two start side by side."),
});

const composeObject = object({
  file: z
    .union([text, z.array(text).min(1)], 'must be a path, like "compose.yaml", or a list of paths.')
    .describe("The compose file, from the fixture's directory. In a list, each file overrides those before it."),
  services: z
    .array(text)
    .optional()
    .describe("Starts only these, and what they depend on. Default: all that `docker compose up` starts."),
  app: text.optional().describe("The service that is the app's server, in place of app.start."),
});

export const composeKeys = z.union([text, composeObject], 'must be a path, or { "file": "compose.yaml" }.').optional();
export const processesKeys = z.record(name, processKeys).default({});
export const servicesKeys = z.record(name, serviceKeys).default({});

/** Compose has a key of its own. */
const builtIn = Object.keys(builtInServices).filter((name) => name !== "compose");

type Keys = z.output<typeof serviceKeys>;

function readinessOf({ health, ready }: Keys): Readiness {
  if (health) return { kind: "http", path: health };
  if (!ready) return { kind: "started" };
  if (ready === "port") return { kind: "port" };
  return "log" in ready ? { kind: "log", pattern: ready.log } : { kind: "run", command: ready.run };
}

/** `at` is the path of the fixture's keys in `document`, and `app` that of the object that has `processes`. */
export function readProcesses(
  document: Document,
  at: Path,
  keys: { processes: z.output<typeof processesKeys>; services: z.output<typeof servicesKeys> },
  app: Path = [...at, "app"],
): { processes: ProcessConfig[]; services: ServiceConfig[] } {
  const taken = new Map([[variableSuffix(SERVER), 'the process that "app.start" starts']]);
  const read = <T extends Keys>(
    all: Record<string, T>,
    what: string,
    path: Path,
  ): (ServiceConfig & Pick<T, "start">)[] =>
    Object.entries(all).map(([name, each]) => {
      const fault = (message: string, ...below: Path): Error => mistake(document, [...path, name, ...below], message);
      const other = taken.get(variableSuffix(name));
      if (other) throw fault(`the ${what} "${name}" is named like ${other}. Give each its own name.`);
      taken.set(variableSuffix(name), `the ${what} "${name}"`);
      if (each.health && each.ready)
        throw fault('"health" already says when it is ready. Keep one of the two.', "ready");
      if (each.start === undefined && !builtIn.includes(name)) {
        throw fault(`it needs a "start" command. These are built in: ${builtIn.join(", ")}.`);
      }
      if (each.start === undefined && (each.health || each.ready || each.ports)) {
        throw fault('the built-in service knows its port, and when it is ready. Leave it as {}, or give it a "start".');
      }
      for (const [index, port] of (each.ports ?? []).entries()) {
        const suffix = variableSuffix(`${name}_${port}`);
        const owner = taken.get(suffix);
        if (owner) throw fault(`WORLDGATE_PORT_${suffix} already stands for ${owner}. Rename one.`, "ports", index);
        taken.set(suffix, `the port "${port}" of the service "${name}"`);
      }
      const { start, env, ports, usedByBuild } = each;
      return { name, start, env, ready: readinessOf(each), ports, usedByBuild };
    });
  return {
    services: read(keys.services, "service", [...at, "services"]),
    processes: read(keys.processes, "process", [...app, "processes"]),
  };
}

/** The service that stands for the `compose` key, and the `app.start` that its `app` implies. */
export function readCompose(
  document: Document,
  at: Path,
  keys: { compose?: z.output<typeof composeKeys>; services: z.output<typeof servicesKeys>; app: { start?: string } },
): { services: ServiceConfig[]; files: string[]; start: string | undefined } {
  if (keys.compose === undefined) return { services: [], files: [], start: keys.app.start };
  const { file, services, app } =
    typeof keys.compose === "string" ? composeObject.parse({ file: keys.compose }) : keys.compose;
  if (app && keys.app.start) {
    throw mistake(document, [...at, "compose", "app"], '"app.start" already starts the server. Keep one of the two.');
  }
  if (Object.hasOwn(keys.services, "compose")) {
    throw mistake(document, [...at, "services", "compose"], 'that name is taken by the "compose" key. Choose another.');
  }
  const compose = { files: [file].flat(), services, app };
  return {
    services: [{ name: "compose", start: undefined, env: {}, ready: { kind: "started" }, compose }],
    files: compose.files,
    start: app ? composeStart(app) : keys.app.start,
  };
}
