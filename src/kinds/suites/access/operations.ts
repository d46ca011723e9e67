import * as z from "zod";
import { suggest } from "../../../host/input/suggest.ts";
import { Halt } from "../../../model/errors.ts";
import { type Method, methods } from "./options.ts";
import { isObject, type Part } from "./part.ts";

export interface Operation {
  /** As `public` spells it: `GET /notes/{id}`. */
  readonly route: string;
  readonly method: Method;
  readonly path: string;
  readonly definition: Part;
  /** The path's parameters, followed by the operation's. */
  readonly parameters: readonly Part[];
  /** The nearest `servers` list, which may be empty. */
  readonly servers: readonly Part[];
}

const MAX_OPERATIONS = 50_000;
const OTHER_KEYS = ["$ref", "summary", "description", "servers", "parameters"];

const object = z.custom(isObject, { error: (issue) => (issue.input === undefined ? undefined : "must be an object.") });

export function isWrite(method: Method): boolean {
  return method === "POST" || method === "PUT" || method === "PATCH" || method === "DELETE";
}

/** Every operation under `paths`. An unreadable one is an error, because skipping it would leave a route unchecked. */
export async function listOperations(contract: Part): Promise<Operation[]> {
  checkVersion(contract);
  const paths = contract.at("paths");
  paths.parse(object);
  const operations = new Map<string, Operation>();
  for (const path of paths.keys().filter((key) => !key.startsWith("x-"))) {
    if (!path.startsWith("/")) throw paths.at(path).mistake('must start with "/".');
    const items = await paths.at(path).chain();
    const shared = items.flatMap((item) => item.at("parameters").items());
    for (const [method, definition] of items.flatMap(definitions)) {
      const route = `${method} ${path}`;
      if (operations.has(route)) throw definition.mistake(`${route} is defined twice. Keep one.`);
      if (operations.size >= MAX_OPERATIONS) {
        throw paths.mistake(`has more than ${MAX_OPERATIONS} operations. Give each API a suite of its own.`);
      }
      const lists = [definition, ...items, contract].map((part) => part.at("servers").items());
      const parameters = [...shared, ...definition.at("parameters").items()];
      const servers = lists.find((list) => list.length > 0) ?? [];
      operations.set(route, { route, method, path, definition, parameters, servers });
    }
  }
  return [...operations.values()];
}

function checkVersion(contract: Part): void {
  if (contract.at("swagger").present) throw contract.at("swagger").mistake("is Swagger 2. Convert it to OpenAPI 3.");
  const version = contract.at("openapi");
  if (!version.present) throw contract.mistake('is not an OpenAPI contract: it has no "openapi" key.');
  // Without quotes, YAML reads 3.0 as the number 3.
  if (!/^3($|\.[01]($|\.))/.test(String(version.value))) throw version.mistake("must be 3.0.x or 3.1.x.");
}

function definitions(item: Part): [Method, Part][] {
  item.parse(object);
  return item
    .keys()
    .filter((key) => !OTHER_KEYS.includes(key) && !key.startsWith("x-"))
    .map((key) => {
      const method = methods.find((known) => known === key.toUpperCase());
      if (method) return [method, item.at(key)];
      const known = [...methods.map((each) => each.toLowerCase()), ...OTHER_KEYS];
      throw item.at(key).mistake(`is not a method. ${suggest(key, known)}`);
    });
}

/** The operations that `public` does not list. The contract's own `security` is ignored. */
export function protectedOperations(operations: readonly Operation[], open: readonly string[]): Operation[] {
  const routes = operations.map(({ route }) => route);
  const [lacking, ...more] = open.filter((route) => !routes.includes(route));
  if (lacking !== undefined) {
    const others = more.length > 0 ? `\nIt also lacks ${more.join(", ")}.` : "";
    throw new Halt(
      "broken",
      `"public" lists "${lacking}", which the contract lacks. ${suggest(lacking, routes)}${others}`,
    );
  }
  return operations.filter(({ route }) => !open.includes(route));
}

/** Whether the contract says that users sign in with a cookie. */
export async function declaresCookie(contract: Part): Promise<boolean> {
  const schemes = contract.at("components").at("securitySchemes");
  for (const name of schemes.keys()) {
    if ((await schemes.at(name).resolved()).at("in").value === "cookie") return true;
  }
  return false;
}
