import { isMap, isNode, isScalar, parseDocument } from "yaml";
import { messageOf, UsageError } from "../model/errors.ts";
import { type Document, MAX_DEPTH, type Path, position } from "./document.ts";

function tooDeep(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth >= MAX_DEPTH || Object.values(value).some((child) => tooDeep(child, depth + 1));
}

/** Parses one YAML document. `name` is for messages. */
export function parseYaml(text: string, name: string): Document {
  const deep = new UsageError(`${name}: nested more than ${MAX_DEPTH} levels deep. Flatten it.`);
  let tree: ReturnType<typeof parseDocument>;
  let value: unknown;
  try {
    tree = parseDocument(text, { merge: true, prettyErrors: false, logLevel: "error" });
    const [error] = tree.errors;
    if (error?.code === "RESOURCE_EXHAUSTION") throw deep;
    if (error) {
      const message = error.code === "MULTIPLE_DOCS" ? "it holds several documents. Keep one a file" : error.message;
      throw new UsageError(`${position(name, text, error.pos[0])}: not valid YAML: ${message}.`);
    }
    value = tree.toJS({ maxAliasCount: 10_000 });
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw error instanceof RangeError ? deep : new UsageError(`${name}: not valid YAML: ${messageOf(error)}.`);
  }
  if (tooDeep(value, 0)) throw deep;

  const offsetOf = (path: Path): number => {
    if (!path.length) return 0;
    const parent = tree.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === String(path.at(-1)))?.key
      : tree.getIn(path, true);
    return isNode(node) && node.range ? node.range[0] : offsetOf(path.slice(0, -1));
  };
  return { value, locate: (path) => position(name, text, offsetOf(path)) };
}
