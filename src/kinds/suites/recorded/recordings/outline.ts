import {
  childrenOf,
  type Node,
  namesOf,
  parseScript,
  propertyOf,
  stringOf,
  stringsIn,
} from "../../../../host/input/js-source.ts";

export interface OutlinedTest {
  /** A title that the code computes is `undefined`. */
  readonly titlePath: readonly (string | undefined)[];
  readonly tags: readonly string[];
  readonly skipped: boolean;
  /** The strings in its call, among them its instructions. */
  readonly strings: string[];
}

export interface Outline {
  readonly tests: readonly OutlinedTest[];
  /** The strings outside any test, such as a hook's instructions. */
  readonly shared: readonly string[];
}

const CALL = /^(?:(describe|test\.describe)|test|it)((?:\.(?:only|skip|fixme|fail|serial|setup))*)$/;

/** The tests that a file declares, read without running it, so that any commit can be read with nothing installed. */
export function outline(source: string): Outline {
  const tests: OutlinedTest[] = [];
  const shared: string[] = [];
  const visit = (node: Node, around: OutlinedTest): void => {
    const call = node.type === "CallExpression" && CALL.exec(namesOf(node.callee).join("."));
    if (!call) {
      const string = stringOf(node);
      if (string !== undefined) shared.push(string);
      for (const child of childrenOf(node)) visit(child, around);
      return;
    }
    const [title, options] = node.arguments;
    const skip = propertyOf(options, "skip");
    const isSkipped = skip?.type === "BooleanLiteral" ? skip.value : Boolean(stringOf(skip));
    const entered: OutlinedTest = {
      titlePath: [...around.titlePath, stringOf(title)],
      tags: [...around.tags, ...stringsIn(propertyOf(options, "tags"))],
      skipped: around.skipped || isSkipped || /skip|fixme/.test(call[2] ?? ""),
      strings: call[1] ? shared : stringsIn(node),
    };
    if (call[1]) for (const child of node.arguments) visit(child, entered);
    else tests.push(entered);
  };
  const program = parseScript(source);
  if (program) visit(program, { titlePath: [], tags: [], skipped: false, strings: shared });
  return { tests, shared };
}
