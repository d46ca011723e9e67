// Nearly all of a large report is passed cases: an element with no child and no reference in its attributes.
// The parser takes several times as long over those as a pattern does, so it sees one marker for each row of them.
import { OPAQUE } from "./xml-text.ts";

type Node = Record<string, unknown>;

const MARKER = "worldgate-row";
const bareCase = new RegExp(
  String.raw`${OPAQUE}|<testcase((?:[ \t\n]+[a-z][\w:.-]*="[^"<&]*"){1,16}) *(?:/>|>\s*</testcase>)\s*`,
  "gs",
);

function nodeOf(attributes: string): Node {
  const node: Node = {};
  const parts = attributes.split('"');
  for (let at = 1; at < parts.length; at += 2) {
    // As in the parser, the first of two values counts.
    node[(parts[at - 1] as string).slice(0, -1).trimStart()] ??= parts[at];
  }
  return node;
}

/** The text less its bare cases, and the way to put them back into the tree that it is parsed into. */
export function setAsideBareCases(text: string): { rest: string; putBack(tree: Node): void } {
  const rows: Node[][] = [];
  const kept: string[] = [];
  let end = 0;
  for (const { 0: found, 1: attributes, index } of text.matchAll(bareCase)) {
    if (attributes === undefined) continue;
    if (index > end || !rows.length) {
      kept.push(text.slice(end, index), `<testcase ${MARKER}="${rows.length}"/>`);
      rows.push([]);
    }
    rows.at(-1)?.push(nodeOf(attributes));
    end = index + found.length;
  }
  const putBack = (tree: Node): void => {
    for (const [tag, nodes] of Object.entries(tree)) {
      if (!Array.isArray(nodes) || tag.startsWith("system-")) continue;
      nodes.forEach(putBack);
      tree[tag] = nodes.flatMap((node: Node) => rows[Number(node[MARKER])] ?? node);
    }
  };
  return { rest: kept.join("") + text.slice(end), putBack };
}
