// The tests that a file declares, and the code that decides which cases they make.
import { childrenOf, type Node, namesOf, nodesIn, parseScript, propertyOf, spellingOf, stringOf } from "./js-source.ts";

/** The fixed pieces of a title, between which the code puts values. A plain title is one piece. */
export type Title = readonly string[];

/** The loop, table or helper that makes a test's cases, with all that it refers to in its file. */
export interface Generator {
  readonly code: string;
  /** Among them are the modules and the data files that it reads. */
  readonly strings: readonly string[];
}

/** A test as its source declares it. */
export interface Declaration {
  readonly title: Title;
  /** The titles of the groups around it, outermost first. */
  readonly groups: readonly Title[];
  /** The call up to its body, without layout. It changes when the title, a modifier or an option does. */
  readonly signature: string;
  readonly body: string;
  /** Whether it, or a group around it, has `.only`. */
  readonly focused: boolean;
  readonly skipped: boolean;
  /** Whether it stands in a function that other files may call. */
  readonly inHelper: boolean;
  /** Absent for a test that is simply written out. */
  readonly generator?: (() => Generator) | undefined;
}

export const SCRIPT = /\.[cm]?[jt]sx?$/;

const GROUP = /^[fx]?(describe|context|suite)$/;
/** Wrappers are commonly named like `dbTest` or `itWithUser`. */
const TEST = /^([fx]?(it|test|specify|scenario)|\w*[a-z](Test|It)|(it|test)[A-Z]\w*)$/;
const HOOK = /^((before|after)(Each|All)?|step|use|extend|configure)$/;
const PLACEHOLDER = /%[sdifjoOp#$]|\$[\w#]+(?:\.\w+)*/;
const LOOP = /^(For(Of|In)?|(Do)?While)Statement$/;

type Call = Extract<Node, { type: "CallExpression" }>;

const isFunction = ({ type }: Node): boolean => /Function(Expression|Declaration)$|Method$/.test(type);

function kindOf(node: Node): "group" | "test" | "hook" | undefined {
  if (node.type !== "CallExpression") return undefined;
  const names = namesOf(node.callee);
  if (HOOK.test(names.at(-1) ?? "")) return "hook";
  // Playwright's `test.skip(condition, "why")` declares nothing.
  if (node.arguments.slice(1).every((each) => stringOf(each) !== undefined)) return undefined;
  if (names.some((name) => GROUP.test(name))) return "group";
  return names.some((name) => TEST.test(name)) ? "test" : undefined;
}

function titleOf(node: Node | undefined): string[] {
  if (node?.type === "TemplateLiteral") return node.quasis.map(({ value }) => value.cooked ?? "");
  if (node?.type !== "BinaryExpression") return node?.type === "StringLiteral" ? [node.value] : ["", ""];
  const [left, [first, ...right]] = [titleOf(node.left), titleOf(node.right)];
  return [...left.slice(0, -1), `${left.at(-1)}${first}`, ...right];
}

/** The names that a statement defines, changes or calls. */
function subjectsOf(node: Node): string[] {
  const named = (root: Node | null | undefined): string[] =>
    nodesIn(root ?? undefined).flatMap((each) => (each.type === "Identifier" ? each.name : []));
  if (node.type === "ImportDeclaration") return node.specifiers.map(({ local }) => local.name);
  if (node.type === "VariableDeclarator" || node.type === "FunctionDeclaration") return named(node.id);
  if (node.type === "TSEnumDeclaration" || node.type === "ClassDeclaration") return named(node.id);
  if (node.type === "AssignmentExpression") return namesOf(node.left).slice(0, 1);
  if (node.type !== "ExpressionStatement") return [];
  const call = node.expression.type === "AwaitExpression" ? node.expression.argument : node.expression;
  if (call.type !== "CallExpression" || kindOf(call) === "hook") return [];
  return [call.callee, ...call.arguments].map((each) => namesOf(each)[0] ?? "");
}

/** The code that runs while tests are collected, which leaves out hooks and the bodies of tests. */
function collecting(root: Node): Node[] {
  const bodies = new Set<Node>();
  return nodesIn(root, (node) => {
    const kind = kindOf(node);
    if (kind === "test") for (const each of (node as Call).arguments.filter(isFunction)) bodies.add(each);
    return kind === "hook" || bodies.has(node);
  });
}

function generatorOf(root: Node, statements: ReadonlyMap<string, ReadonlySet<Node>>): Generator {
  const parts = new Set([root]);
  const nodes: Node[] = [];
  for (const part of parts) {
    for (const node of collecting(part)) {
      nodes.push(node);
      const name = node.type === "Identifier" ? node.name : "";
      if (!name || GROUP.test(name) || /^(it|test|require)$/.test(name)) continue;
      for (const statement of statements.get(name) ?? []) parts.add(statement);
    }
  }
  return { code: spellingOf(nodes), strings: nodes.flatMap((node) => stringOf(node) ?? titleOf(node)) };
}

interface Around extends Pick<Declaration, "groups" | "focused" | "skipped" | "inHelper"> {
  /** The outermost loop, table or helper. */
  readonly root?: Node | undefined;
  /** The statement or variable that a function here would belong to. */
  readonly owner?: Node | undefined;
  readonly inTest?: boolean;
}

function inScript(program: Node): Declaration[] {
  const found: Declaration[] = [];
  const statements = new Map<string, Set<Node>>();
  const generators = new Map<Node, Generator>();
  const generator = (root: Node) => (): Generator => {
    const known = generators.get(root) ?? generatorOf(root, statements);
    generators.set(root, known);
    return known;
  };

  const declare = (call: Call, isTest: boolean, around: Around): void => {
    const [first, second] = call.arguments;
    const names = namesOf(call.callee);
    const has = (key: string): boolean => {
      const option = propertyOf(second, key);
      return names.includes(key) || (option !== undefined && spellingOf([option]) !== "false");
    };
    const tabled = names.includes("each") || names.includes("for");
    const title = tabled ? titleOf(first).flatMap((piece) => piece.split(PLACEHOLDER)) : titleOf(first);
    const root = around.root ?? (tabled || title.length > 1 ? call : undefined);
    // Jasmine's `fit` is also a common name for a function, so it counts only with a title.
    const focused = around.focused || has("only") || (/^f(it|describe)$/.test(names[0] ?? "") && title.some(Boolean));
    const skipped = around.skipped || ["skip", "fixme", "todo"].some(has) || /^x/.test(names[0] ?? "");
    const bodies = call.arguments.filter(isFunction);
    if (isTest) {
      const options = second?.type === "ObjectExpression" ? nodesIn(second) : [];
      found.push({
        title,
        groups: around.groups,
        signature: `${names.join(".")} ${spellingOf([...nodesIn(first), ...options])}`,
        body: spellingOf(bodies.flatMap((body) => nodesIn(body))),
        focused,
        skipped,
        inHelper: around.inHelper,
        generator: root && generator(root),
      });
    }
    // Node's tests can hold tests, so a test is a group too.
    const inside = { ...around, groups: [...around.groups, title], focused, skipped, root, inTest: isTest };
    for (const child of bodies.flatMap(childrenOf)) visit(child, inside);
  };

  const visit = (node: Node, around: Around): void => {
    const kind = kindOf(node);
    if (kind && kind !== "hook") declare(node as Call, kind === "test", around);
    if (kind) return;
    const subjects = around.inTest ? [] : subjectsOf(node);
    for (const name of subjects) statements.set(name, (statements.get(name) ?? new Set()).add(around.root ?? node));
    const owner = /Statement$|Declarat(or|ion)$/.test(node.type) ? node : around.owner;
    const isHelper = isFunction(node);
    const root = around.root ?? (isHelper || LOOP.test(node.type) ? owner : undefined);
    const inside = { ...around, owner, root, inHelper: around.inHelper || isHelper };
    for (const child of childrenOf(node)) visit(child, inside);
  };

  visit(program, { groups: [], focused: false, skipped: false, inHelper: false });
  return found;
}

const FUNCTION =
  /^(?:[ \t]*(?:@|#\[|\[).*\n)*(?:.*?\b(?:def|func|fn|fun|void|function|Task)[ \t]+(\w+)|[ \t]*@?(?:it|test)[ \t(]+(["'])(.+?)\2)/gm;

/** Only those that start a line, as they do around a test that is commented out. `#[` is an attribute. */
const COMMENT = /^[ \t]*((#(?!\[)|\/\/).*|\/\*[\s\S]*?\*\/)/gm;

/** Outside JavaScript every function is taken for a test, whose body runs from its annotations to the next one's. */
function inOtherLanguage(source: string): Declaration[] {
  const code = source.replace(COMMENT, "");
  const starts = [...code.matchAll(FUNCTION)];
  const generator = (): Generator => ({ code: source, strings: source.match(/(?<=["'])[\w./*-]+(?=["'])/g) ?? [] });
  return starts.map(({ 1: name, 3: quoted = "", index }, at) => ({
    title: [name ?? quoted],
    groups: [],
    signature: name ?? quoted,
    body: code.slice(index, starts[at + 1]?.index).trim(),
    focused: false,
    skipped: false,
    inHelper: false,
    generator,
  }));
}

/** The tests of a file, read without running it. */
export function declarationsIn(path: string, source: string): Declaration[] {
  if (!SCRIPT.test(path)) return inOtherLanguage(source);
  const program = /\b[fx]?(it|test|specify|scenario)|Test|It\b/.test(source) ? parseScript(source) : undefined;
  return program ? inScript(program) : [];
}

/** A script without its own tests and hooks, which leaves its calls of helpers. */
export function frameOf(source: string): string {
  const isOwn = (node: Node): boolean =>
    node.type === "ExpressionStatement" &&
    (kindOf(node.expression) === "hook" || /^[fx]?(it|test)$/.test(namesOf(node.expression)[0] ?? "")) &&
    kindOf(node.expression) !== "group";
  return spellingOf(nodesIn(parseScript(source), isOwn));
}
