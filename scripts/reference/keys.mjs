import { readFileSync } from "node:fs";
import * as z from "zod";
import { script } from "../../src/kinds/suites/conversation/script/schema.ts";
import { code, table } from "./markdown.mjs";

const schemaOf = (name) => JSON.parse(readFileSync(`schemas/${name}.schema.json`, "utf8"));
const valuesOf = ({ additionalProperties }) => typeof additionalProperties === "object" && additionalProperties;

function typeOf(schema) {
  const { anyOf, type, items, minimum, maximum } = schema;
  const listed = schema.enum ?? ("const" in schema && [schema.const]);
  if (listed) return listed.map((value) => code(JSON.stringify(value))).join(", ");
  if (anyOf) return [...new Set(anyOf.map(typeOf))].join(" or ");
  if (items) return items.enum ? `list of ${typeOf(items)}` : "list";
  if (minimum !== undefined && maximum < Number.MAX_SAFE_INTEGER) return `${minimum} to ${maximum}`;
  return type === "integer" ? "number" : (type ?? "any");
}

/** A row for each key of an object, and for each key below those. */
function rowsOf(schema, path = "") {
  if (schema.anyOf) {
    // Of several forms of an object, none is required.
    const isChoice = schema.anyOf.filter(({ properties }) => properties).length > 1;
    return schema.anyOf.flatMap((each) => rowsOf(isChoice ? { ...each, required: [] } : each, path));
  }
  if (schema.items) return rowsOf(schema.items, `${path}[]`);
  if (valuesOf(schema)) return rowsOf(valuesOf(schema), `${path}.NAME`);
  return Object.entries(schema.properties ?? {}).flatMap(([key, each]) => {
    const name = path ? `${path}.${key}` : key;
    // Such a key is only there to be refused with a reason.
    if (each.not) return [];
    if (!each.description) throw new Error(`The key ${name} needs a .describe().`);
    const usual = JSON.stringify(each.default ?? {});
    const absent = schema.required?.includes(key) ? "required" : /^(\{\}|\[\]|"")$/.test(usual) ? "" : code(usual);
    // These repeat the keys of `app`, or have a section for each kind.
    const below = name === "app.worlds" || each.items?.anyOf ? [] : rowsOf(each, name);
    return [[code(name), typeOf(each), absent, each.description], ...below];
  });
}

const keysTable = (rows) => table(["Key", "Type", "Default", "Meaning"], rows);

/** The keys that every kind in a list has, and then a section for each kind. */
function kindSections(title, { items }) {
  const kinds = items.anyOf.filter(({ properties }) => properties.kind.const);
  const rows = kinds.map((kind) => rowsOf(kind).filter(([key]) => key !== "`kind`"));
  const most = (row) => rows.filter((each) => each.some((other) => `${other}` === `${row}`)).length > rows.length / 2;
  return [
    `## ${title}`,
    "Every kind has these keys. `kind` chooses one of the kinds below.",
    keysTable(rows[0].filter(most)),
    ...kinds.flatMap(({ properties: { kind } }, index) => [
      `### ${code(kind.const)} ${title.toLowerCase()}`,
      kind.description,
      keysTable(rows[index].filter((row) => !most(row))),
    ]),
  ];
}

const format = (
  name,
) => `The file may hold comments and trailing commas, and keys that start with \`$\` are ignored. A time is text with a unit,
such as \`"90s"\` or \`"5m"\`, of at most 24 hours. For these descriptions in an editor, set \`$schema\` to the path of
\`node_modules/worldgate/schemas/${name}.schema.json\`.`;

export function fixturePage() {
  const schema = schemaOf("e2e");
  const rows = rowsOf(schema);
  const isApp = ([key]) => key.startsWith("`app.");
  return [
    "# e2e.json",
    `A fixture is a directory with an app to test. Its \`e2e.json\`, or the key \`e2e\` of its \`package.json\`, says how the app
starts and what tests it. Paths start at that directory. A leg is one run of a fixture in one [world](matrix.md#worlds).`,
    format("e2e"),
    keysTable(rows.filter((row) => !isApp(row))),
    "## App",
    keysTable(rows.filter(isApp)),
    ...kindSections("Suites", schema.properties.suites),
  ];
}

export function registryPage() {
  const schema = schemaOf("matrix");
  return [
    "# matrix.json",
    `The registry lists a project's [fixtures](e2e.md), worlds and models. It stands at the project's root or in \`e2e/\`.
Without one, the only world is \`local\`.`,
    format("matrix"),
    keysTable(rowsOf(schema)),
    ...kindSections("Worlds", schema.properties.worlds),
  ];
}

export function conversationPage() {
  return [
    "# A conversation's file",
    `Each YAML file of a [conversation suite](../conversations.md) is one case. A key that worldgate cannot check is refused,
with the reason, and so is a file with no expectation.`,
    keysTable(rowsOf(z.toJSONSchema(script, { io: "input" }))),
  ];
}
