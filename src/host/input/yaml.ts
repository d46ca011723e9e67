import { Composer, type CST, isAlias, isCollection, isMap, isNode, isPair, isScalar, Lexer, Parser } from "yaml";
import { messageOf, UsageError } from "../../model/errors.ts";
import { type Document, MAX_DEPTH, type Path, pastingFault, position } from "./document.ts";

const MAX_ALIASED_VALUES = 1_000_000;

function tooDeep(name: string): UsageError {
  return new UsageError(`${name}: nested more than ${MAX_DEPTH} levels deep. Flatten it.`);
}

/** Stops at the first level too many: a megabyte of brackets would take a gigabyte to parse. */
function* tokens(text: string, name: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > 2 * MAX_DEPTH) throw tooDeep(name);
  }
  yield* parser.end();
}

/** Measures what aliases expand to, without expanding them. The library's own count misses empty lists and maps. */
function checkExpansion(root: unknown, name: string): void {
  const anchors = new Map<string, { values: number; depth: number }>();
  let aliased = 0;
  const measure = (node: unknown): { values: number; depth: number } => {
    if (isAlias(node)) {
      const size = anchors.get(node.source) ?? { values: 1, depth: 0 };
      aliased += size.values;
      if (aliased <= MAX_ALIASED_VALUES) return size;
      throw new UsageError(`${name}: its aliases expand to more than ${MAX_ALIASED_VALUES} values. Use fewer.`);
    }
    const anchor = isNode(node) ? node.anchor : undefined;
    // An alias inside its own anchor would expand for ever.
    if (anchor) anchors.set(anchor, { values: 1, depth: Infinity });
    const children = isCollection(node)
      ? node.items.flatMap((item) => (isPair(item) ? [item.key, item.value] : [item]))
      : [];
    const size = { values: 1, depth: isCollection(node) ? 1 : 0 };
    for (const child of children.map(measure)) {
      size.values += child.values;
      size.depth = Math.max(size.depth, child.depth + 1);
    }
    if (size.depth > MAX_DEPTH) throw tooDeep(name);
    if (anchor) anchors.set(anchor, size);
    return size;
  };
  measure(root);
}

/** Parses one YAML document. `name` is for messages. */
export function parseYaml(text: string, name: string): Document {
  const refuse = (offset: number, message: string): UsageError =>
    new UsageError(`${position(name, text, offset)}: not valid YAML: ${message}.`);
  const [tree, second] = new Composer({ merge: true, logLevel: "error" }).compose(
    tokens(text, name),
    true,
    text.length,
  );
  if (!tree) throw refuse(0, "it contains no document");
  const [error] = tree.errors;
  if (error) throw refuse(error.pos[0], pastingFault(text, error.pos[0]) ?? error.message);
  if (second) throw refuse(second.range[0], "it contains several documents. Put each in a file of its own");
  checkExpansion(tree.contents, name);
  let value: unknown;
  try {
    value = tree.toJS({ maxAliasCount: -1 });
  } catch (error) {
    throw new UsageError(`${name}: not valid YAML: ${messageOf(error)}.`);
  }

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
