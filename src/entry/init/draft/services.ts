// What the app needs running: worldgate's own services where it has them, and the team's containers for the rest.
import { stringify } from "yaml";
import { variableSuffix } from "../../../model/config.ts";
import type { Json } from "../../../model/data.ts";
import { attempt } from "../../../model/errors.ts";
import { versionOf } from "../../needs/postgres-images.ts";
import { type DbEngine, engineOf } from "../ecosystems/ecosystem.ts";
import type { TeamContainer } from "../sources/containers.ts";
import type { Repo } from "../sources/repository.ts";
import type { Variable } from "../sources/variables.ts";
import { sourced, type Value } from "./jsonc.ts";

const COMPOSE = "e2e.compose.yaml";
const MAIL_PORTS: Readonly<Record<string, readonly [smtp: number, http: number]>> = {
  maildev: [1025, 1080],
  mailcatcher: [1025, 1080],
  mailpit: [1025, 8025],
  mailhog: [1025, 8025],
};

const programOf = ({ image }: TeamContainer): string =>
  image
    .replace(/[:@].*/, "")
    .replace(/.*\//, "")
    .toLowerCase();
const mailPortsOf = (container: TeamContainer): readonly number[] | undefined =>
  Object.entries(MAIL_PORTS).find(([name]) => container.image.toLowerCase().includes(name))?.[1];
export const isMailCatcher = (container: TeamContainer): boolean => mailPortsOf(container) !== undefined;
export const isRedis = (container: TeamContainer): boolean => /^(redis|valkey)(-stack.*)?$/.test(programOf(container));
/** A tool for people, such as mongo-express. */
export const isViewer = (container: TeamContainer): boolean =>
  /express|admin|exporter|backup|commander|insight|traefik/.test(programOf(container));
export const engineOfContainer = (container: TeamContainer): DbEngine | undefined =>
  container.built || isViewer(container) || /postgrest|pgbouncer/.test(container.image)
    ? undefined
    : engineOf(programOf(container));

/** A service that the team's variables lead to, by its host name or by a port on this machine. */
export interface Reachable {
  readonly host: string;
  /** The variable that has each of its ports in a run. */
  readonly ports: ReadonlyMap<number, string>;
  readonly smtp?: string | undefined;
}

function reach(
  container: TeamContainer,
  targets: readonly number[],
  variableOf: (target: number) => string,
): Reachable {
  const published = container.ports.flatMap(({ target, published }) =>
    published ? [[published, variableOf(target)] as const] : [],
  );
  const [smtp] = mailPortsOf(container) ?? [];
  const ports = new Map([...targets.map((target) => [target, variableOf(target)] as const), ...published]);
  return { host: container.name, ports, smtp: smtp ? variableOf(smtp) : undefined };
}

/** The ports inside a container: those that it publishes, its usual ones, and those that an address names. */
function targetsOf(container: TeamContainer, variables: readonly Variable[]): number[] {
  const named = variables.flatMap(({ name, value }) => {
    const url = attempt(() => new URL(value));
    const port =
      value === container.name
        ? variables.find((each) => each.name === name.replace(/HOST$/, "PORT"))?.value
        : url?.hostname === container.name && url.port;
    return Number(port) || [];
  });
  return [...new Set([...container.ports.map(({ target }) => target), ...(mailPortsOf(container) ?? []), ...named])];
}

/** Whether one of the variables leads to the container. A compose file also holds tools for people. */
export function isUsed(container: TeamContainer, variables: readonly Variable[]): boolean {
  const ports = container.ports.flatMap(({ published }) => published ?? []).join("|");
  const leads = RegExp(
    `^(\\w+://(.*@)?)?(${container.name.replace(/\W/g, ".")}(:|/|$)|(localhost|127\\.0\\.0\\.1):(${ports || "none"})\\b)`,
  );
  return variables.some(({ name, value }) => /HOST|UR[LI]|ENDPOINT|ADDR|DSN/.test(name) && leads.test(value));
}

/** The keys `compose` and `services.mail`, for the containers that worldgate has no service of its own for. */
export function draftContainers(
  containers: readonly TeamContainer[],
  app: TeamContainer | undefined,
  variables: readonly Variable[],
  repo: Repo,
): { compose: Value; mail: Value; reachable: Reachable[] } {
  // MailDev is a package, so it needs no Docker.
  const maildev = app ? undefined : containers.find(({ image }) => image.includes("maildev"));
  const version =
    maildev && /maildev[@:]v?(\d[\d.]*)/.exec(maildev.built ? repo.read(maildev.image) : maildev.image)?.[1];
  const mail = {
    start: `npx --yes maildev@${version ?? "2"} --ip 127.0.0.1 --smtp $PORT_SMTP --web $PORT_HTTP`,
    ports: ["smtp", "http"],
    ready: "port",
    usedByBuild: false,
  };
  const rest = containers.filter((each) => each !== maildev);
  const unfiled = rest.filter(({ files, ports, built }) => !files || (!ports.length && !built && !app));
  const described = unfiled.map((each) => [
    each.name,
    {
      image: each.image,
      command: each.files ? undefined : each.command,
      environment: each.files || !Object.keys(each.env).length ? undefined : each.env,
      ports: targetsOf(each, variables).map(String),
    },
  ]);
  const file = [...(rest.find(({ files }) => files)?.files ?? []), ...(unfiled.length ? [COMPOSE] : [])];
  const compose = { file: file.length > 1 ? file : file[0], services: rest.map(({ name }) => name), app: app?.name };
  const source = `# Drafted by worldgate init from ${unfiled[0]?.from.replace(/\s/g, " ")}.`;
  if (unfiled.length) repo.drafted[COMPOSE] = `${source}\n${stringify({ services: Object.fromEntries(described) })}`;
  const reachable = containers.flatMap((each) => {
    const prefix = `WORLDGATE_PORT_${variableSuffix(each.name).replace(/\W/g, "_")}`;
    if (each === maildev)
      return reach(each, [1025, 1080], (port) => `WORLDGATE_PORT_MAIL_${port === 1025 ? "SMTP" : "HTTP"}`);
    return each === app ? [] : reach(each, targetsOf(each, variables), (port) => `${prefix}_${port}`);
  });
  return { compose: sourced(compose, ...rest), mail: sourced(mail, maildev), reachable };
}

/** The Postgres world's keys in matrix.json. `extensions` are those that the app's source creates. */
export function postgresKeys(
  container: TeamContainer | undefined,
  extensions: readonly string[],
): Record<string, Json | undefined> {
  const { image = "", command = "" } = container ?? {};
  const settings = [...command.matchAll(/-c\s["']?([\w.]+)=([^\s"']+)/g)]
    .map(([, name = "", value = ""]) => [name, value] as const)
    .filter(([name]) => !/^(port|listen_addresses|ssl.*|.*_(file|director(y|ies)))$/.test(name));
  const all = new Set([...(image.match(/(?<=pg)vector|postgis/) ?? []), ...extensions]);
  all.delete("plpgsql");
  return {
    version: versionOf(image),
    settings: settings.length ? Object.fromEntries(settings) : undefined,
    extensions: all.size ? [...all] : undefined,
  };
}
