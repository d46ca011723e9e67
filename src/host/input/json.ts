import {
  findNodeAtLocation,
  type Node,
  type ParseErrorCode,
  parseTree,
  printParseErrorCode,
  visit,
} from "jsonc-parser";
import { UsageError } from "../../model/errors.ts";
import { type Document, MAX_DEPTH, type Path, pastingFault, position } from "./document.ts";
import { quote } from "./suggest.ts";

const advices: Readonly<Record<string, string>> = {
  CommaExpected: "a comma is missing",
  ColonExpected: "a colon is missing",
  ValueExpected: "a value is missing",
  PropertyNameExpected: "a key in double quotes is missing",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "there is text after the end. Remove it",
  UnexpectedEndOfString: "a closing quote is missing",
  UnexpectedEndOfComment: "a closing */ is missing",
  InvalidCharacter: "text contains a tab or another control character. Write it as an escape, like \\t",
  InvalidEscapeCharacter: "a backslash starts no escape. Write it as \\\\",
};

interface JsonOptions {
  /** Keys to leave out, at any depth. */
  readonly drop?: (key: string) => boolean;
  /** For files that other tools own, and read with the last value winning. */
  readonly allowRepeats?: boolean;
  /** The most values that the file may contain. This bounds the memory that error messages can take. */
  readonly maxValues?: number;
}

/** Parses JSON, with comments and trailing commas allowed. `name` is for messages. */
export function parseJson(text: string, name: string, options: JsonOptions = {}): Document {
  const refuse = (offset: number, message: string): never => {
    throw new UsageError(`${position(name, text, offset)}: ${message}.`);
  };
  const top: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [top];
  let key = "";
  let room = options.maxValues ?? Infinity;
  const add = (value: unknown, offset: number): void => {
    if (--room < 0) refuse(offset, `contains more than ${options.maxValues} values. Use globs, or split it`);
    const parent = open.at(-1);
    if (Array.isArray(parent)) parent.push(value);
    else if (key !== "__proto__" && !options.drop?.(key) && parent) parent[key] = value;
  };
  const begin = (value: unknown[] | Record<string, unknown>, offset: number): void => {
    if (open.length > MAX_DEPTH) refuse(offset, `nested more than ${MAX_DEPTH} levels deep. Flatten it`);
    add(value, offset);
    open.push(value);
  };
  visit(
    text,
    {
      onObjectBegin: (offset) => begin({}, offset),
      onArrayBegin: (offset) => begin([], offset),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: add,
      onObjectProperty: (property, offset) => {
        if (!options.allowRepeats && Object.hasOwn(open.at(-1) ?? {}, property)) {
          refuse(offset, `duplicate key ${quote(property)}. Remove one`);
        }
        key = property;
      },
      onError: (code: ParseErrorCode, offset, length) => {
        if (!text.trim()) refuse(0, "the file is empty. Write {} at least");
        const pasted = pastingFault(text, offset);
        if (pasted) refuse(offset, `not valid JSON: ${pasted}`);
        const kind = printParseErrorCode(code);
        if (kind === "InvalidSymbol") {
          const found = quote(text.slice(offset, offset + length));
          refuse(offset, `not valid JSON: unexpected text ${found}. Put keys and text in straight double quotes (")`);
        }
        refuse(offset, `not valid JSON: ${advices[kind] ?? kind.replace(/\B[A-Z]/g, " $&").toLowerCase()}`);
      },
    },
    { allowTrailingComma: true },
  );
  let tree: Node | undefined;
  return {
    value: top[0],
    locate(path) {
      tree ??= parseTree(text, [], { allowTrailingComma: true });
      return position(name, text, offsetOf(tree, path));
    },
  };
}

function offsetOf(tree: Node | undefined, path: Path): number {
  const keys = path.map((key) => (typeof key === "number" ? key : String(key)));
  for (let length = keys.length; tree && length >= 0; length--) {
    const node = findNodeAtLocation(tree, keys.slice(0, length));
    if (node) return node.parent?.type === "property" ? node.parent.offset : node.offset;
  }
  return 0;
}
