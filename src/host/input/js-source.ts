// Reads JavaScript and TypeScript without running it, so that any commit can be read with nothing installed.
import { type ParserPlugin, parse } from "@babel/parser";
import type { Node } from "@babel/types";
import { attempt } from "../../model/errors.ts";

export type { Node };

/** `<T>x` is a cast in one, and markup in the others. */
const DIALECTS: readonly ParserPlugin[][] = [["typescript", "jsx"], ["typescript"], ["flow", "jsx"]];

/** The program, or nothing if it is no JavaScript at all. Its own runner then says what is wrong with it. */
export function parseScript(source: string): Node | undefined {
  for (const dialect of DIALECTS) {
    const plugins: ParserPlugin[] = [...dialect, "decorators", "deprecatedImportAssert"];
    const options = { sourceType: "unambiguous", errorRecovery: true, attachComment: false, plugins } as const;
    const file = attempt(() => parse(source, options));
    if (file) return file.program;
  }
  return undefined;
}

export function childrenOf(node: Node): Node[] {
  return Object.values(node)
    .flat()
    .filter((value): value is Node => typeof value?.type === "string");
}

/** A node and all that it holds, without the parts that `skip` picks. */
export function nodesIn(root: Node | undefined, skip?: (node: Node) => boolean): Node[] {
  const found: Node[] = [];
  const left = root ? [root] : [];
  for (let node = left.pop(); node; node = left.pop()) {
    if (skip?.(node)) continue;
    found.push(node);
    for (const child of childrenOf(node).reverse()) left.push(child);
  }
  return found;
}

/** What a string says, unless the code computes it. */
export function stringOf(node: Node | undefined): string | undefined {
  if (node?.type === "StringLiteral") return node.value;
  return node?.type === "TemplateLiteral" && !node.expressions.length ? node.quasis[0]?.value.cooked : undefined;
}

export function stringsIn(root: Node | undefined): string[] {
  return nodesIn(root).flatMap((node) => stringOf(node) ?? []);
}

/** A name, or what a string says. */
export function wordOf(node: Node | undefined): string | undefined {
  return node?.type === "Identifier" ? node.name : stringOf(node);
}

/** The value that an object literal gives a key. */
export function propertyOf(object: Node | undefined, key: string): Node | undefined {
  const properties = object?.type === "ObjectExpression" ? object.properties : [];
  return properties.flatMap((each) =>
    each.type === "ObjectProperty" && wordOf(each.key) === key ? each.value : [],
  )[0];
}

/** The names along a chain such as `test.only.each(rows)`. What has no name gives an empty one. */
export function namesOf(node: Node): string[] {
  if (node.type === "MemberExpression") return [...namesOf(node.object), wordOf(node.property) ?? ""];
  if (node.type === "CallExpression") return namesOf(node.callee);
  if (node.type === "TaggedTemplateExpression") return namesOf(node.tag);
  return [node.type === "Identifier" ? node.name : ""];
}

/** The same for two pieces of code that differ only in layout, comments and quotes. */
export function spellingOf(nodes: readonly Node[]): string {
  const spell = (node: Node): unknown => {
    if (node.type === "TemplateElement") return node.value.cooked;
    if (node.type === "RegExpLiteral") return node.pattern;
    if ("operator" in node) return node.operator;
    return wordOf(node) ?? ("value" in node && typeof node.value !== "object" ? node.value : node.type);
  };
  return nodes.map(spell).join(" ");
}
