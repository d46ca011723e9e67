import { isObject, type Part } from "./part.ts";

/** Schemas that name each other can ask for a value of any size. Past this many, the rest is left out. */
const MAX_SCHEMAS = 1_000;
const MAX_LENGTH = 256;

const formats = new Map([
  ["uuid", "00000000-0000-4000-8000-000000000001"],
  ["date", "2000-01-01"],
  ["date-time", "2000-01-01T00:00:00Z"],
  ["time", "00:00:00Z"],
  ["email", "worldgate@example.invalid"],
  ["hostname", "example.invalid"],
  ["uri", "https://example.invalid/"],
  ["url", "https://example.invalid/"],
  ["ipv4", "192.0.2.1"],
  ["ipv6", "2001:db8::1"],
  ["byte", "MQ=="],
]);

interface Walk {
  left: number;
  /** The enclosing schemas, used to detect cycles. */
  readonly open: Set<unknown>;
}

/** A value for a parameter or a body: its example, or else the smallest that its schema allows. */
export async function sample(holder: Part): Promise<unknown> {
  if (holder.at("example").present) return holder.at("example").value;
  const [name] = holder.at("examples").keys();
  const example = name === undefined ? undefined : (await holder.at("examples").at(name).resolved()).at("value");
  if (example?.present) return example.value;
  return fromSchemas([holder.at("schema")], { left: MAX_SCHEMAS, open: new Set() });
}

/** The schemas that apply to one value: those behind `$ref` and `allOf`, and the first choice of each union. */
async function flatten(schemas: readonly Part[], walk: Walk): Promise<Part[]> {
  const found = new Map<unknown, Part>();
  const queue = [...schemas];
  for (const schema of queue) {
    if (walk.left-- <= 0) break;
    for (const part of await schema.chain()) {
      if (!isObject(part.value) || found.has(part.value)) continue;
      found.set(part.value, part);
      const choices = [...part.at("oneOf").items(), ...part.at("anyOf").items()];
      const choice = choices.filter((each) => each.at("type").value !== "null").slice(0, 1);
      queue.push(...choice, ...part.at("allOf").items().slice(0, MAX_SCHEMAS));
    }
  }
  return [...found.values()];
}

async function fromSchemas(schemas: readonly Part[], walk: Walk): Promise<unknown> {
  const parts = await flatten(schemas, walk);
  // Only the value's own schema indicates a cycle. An enclosing value may share a base schema with it.
  const own = parts[0] && (await parts[0].resolved()).value;
  if (!own || walk.open.has(own)) return undefined;
  walk.open.add(own);
  const value = await fromParts(parts, walk);
  walk.open.delete(own);
  return value;
}

async function fromParts(parts: readonly Part[], walk: Walk): Promise<unknown> {
  const all = (key: string): Part[] => parts.map((part) => part.at(key)).filter((part) => part.present);
  const first = (key: string): unknown => all(key)[0]?.value;
  const number = (key: string): number | undefined =>
    all(key)
      .map(({ value }) => value)
      .find(isNumber);
  const head = (key: string): unknown => all(key)[0]?.at(0).value;

  const given = first("const") ?? first("example") ?? head("examples") ?? first("default") ?? head("enum");
  if (given !== undefined && given !== null) {
    // A long example counts as several schemas, or a list could repeat it into gigabytes.
    walk.left -= JSON.stringify(given).length / MAX_LENGTH;
    return given;
  }

  const type = [first("type")].flat().find((each) => each !== "null");
  if (type === "boolean") return true;
  if (type === "integer" || type === "number") {
    const above = number("exclusiveMinimum") ?? (first("exclusiveMinimum") ? number("minimum") : undefined);
    const least = above === undefined ? (number("minimum") ?? 1) : above + 1;
    return Math.min(Math.max(least, 1), number("maximum") ?? Infinity);
  }
  if (type === "array" || all("items").length > 0) {
    const items: unknown[] = [];
    // One item at least: an empty list in a path or a query is no value at all.
    while (items.length < (number("minItems") || 1)) {
      const item = await fromSchemas(all("items"), walk);
      if (item === undefined) break;
      items.push(item);
    }
    return items;
  }
  if (type === "object" || all("properties").length > 0) {
    const entries: [string, unknown][] = [];
    for (const name of new Set(all("required").flatMap((list) => list.items().map(({ value }) => String(value))))) {
      if (walk.left <= 0) break;
      const schemas = all("properties").map((properties) => properties.at(name));
      if (!schemas.some((schema) => schema.at("readOnly").value))
        entries.push([name, await fromSchemas(schemas, walk)]);
    }
    return Object.fromEntries(entries);
  }
  // Digits suit an id that is a string in the contract and a number in the database.
  return formats.get(String(first("format"))) ?? "1".padEnd(Math.min(number("minLength") ?? 1, MAX_LENGTH), "1");
}

function isNumber(value: unknown): value is number {
  return typeof value === "number";
}
