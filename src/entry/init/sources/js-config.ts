// The value of a JavaScript or TypeScript configuration file, worked out without running it.
import { type Node, namesOf, parseScript } from "../../../host/input/js-source.ts";
import type { Env } from "../../../model/data.ts";
import { attempt } from "../../../model/errors.ts";
import type { Repo } from "./repository.ts";

function unknown(): never {
  throw new Error("only running the file would tell");
}

const CONVERSIONS: Readonly<Record<string, (value: unknown) => unknown>> = {
  Number,
  String,
  Boolean,
  parseInt: (value) => Number.parseInt(String(value), 10),
};

function evaluator(bindings: ReadonlyMap<string, Node | null | undefined>, env: Env): (node?: Node | null) => unknown {
  let budget = 100_000;
  const value = (node?: Node | null): unknown => {
    if (budget-- < 0) unknown();
    switch (node?.type) {
      case "StringLiteral":
      case "NumericLiteral":
      case "BooleanLiteral":
        return node.value;
      case "RegExpLiteral":
        return new RegExp(node.pattern, node.flags.replace(/[gy]/g, ""));
      case "TemplateLiteral":
        return node.quasis
          .map((each, at) => each.value.cooked + (each.tail ? "" : String(value(node.expressions[at]) ?? unknown())))
          .join("");
      case "Identifier":
        if (node.name === "process") return { env };
        return node.name === "undefined" ? undefined : value(bindings.get(node.name));
      case "MemberExpression":
      case "OptionalMemberExpression":
        return (value(node.object) as Record<string, unknown>)?.[keyOf(node.property, node.computed)];
      case "ArrayExpression":
        return node.elements.flatMap((each) =>
          each?.type === "SpreadElement" ? (attempt(() => value(each.argument)) ?? []) : [attempt(() => value(each))],
        );
      case "ObjectExpression":
        return Object.fromEntries(
          node.properties.flatMap((each) => {
            if (each.type === "SpreadElement") return Object.entries(attempt(() => value(each.argument)) ?? {});
            if (each.type === "ObjectMethod") return [];
            return attempt(() => [[keyOf(each.key, each.computed), value(each.value)]]) ?? [];
          }),
        );
      case "ConditionalExpression":
        return value(value(node.test) ? node.consequent : node.alternate);
      case "LogicalExpression": {
        const left = attempt(() => value(node.left));
        if (node.operator === "&&") return left && value(node.right);
        return (node.operator === "||" ? left || undefined : left) ?? value(node.right);
      }
      case "UnaryExpression":
        return node.operator === "!" ? !value(node.argument) : Number(value(node.argument));
      case "BinaryExpression": {
        const [left, right] = [value(node.left), value(node.right)];
        if (node.operator === "+") return ((left ?? unknown()) as string) + ((right ?? unknown()) as string);
        return /^[=!]=/.test(node.operator) ? (left === right) === node.operator.startsWith("=") : unknown();
      }
      case "CallExpression": {
        const name = node.callee.type === "Identifier" ? node.callee.name : "";
        if (Object.hasOwn(CONVERSIONS, name)) return CONVERSIONS[name]?.(value(node.arguments[0]));
        // defineConfig, mergeConfig and their kin give back what they are given.
        const given = node.arguments.map((each) => attempt(() => value(each)));
        return /config/i.test(name)
          ? Object.assign({}, ...given.filter((each) => typeof each === "object"))
          : unknown();
      }
      case "ArrowFunctionExpression":
        return value(node.body);
      case "BlockStatement":
        return value(node.body.findLast((each) => each.type === "ReturnStatement")?.argument);
      case "TSAsExpression":
      case "TSSatisfiesExpression":
      case "TSNonNullExpression":
        return value(node.expression);
      default:
        return unknown();
    }
  };
  const keyOf = (key: Node, computed: boolean): string =>
    !computed && key.type === "Identifier" ? key.name : String(value(key));
  return value;
}

/** What the file exports, as it is in CI. A property that only running it would tell is absent. */
export function readJsConfig(repo: Repo, file: string | undefined, env: Env = {}): unknown {
  const source = file?.endsWith(".json") ? `export default ${repo.read(file)}` : repo.read(file ?? "");
  const program = parseScript(source);
  const bindings = new Map<string, Node | null | undefined>();
  let exported: Node | undefined;
  for (const statement of program?.type === "Program" ? program.body : []) {
    const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    if (node?.type === "ExportDefaultDeclaration") exported = node.declaration;
    if (node?.type === "ExpressionStatement" && node.expression.type === "AssignmentExpression") {
      const { left, right } = node.expression;
      if (namesOf(left).join(".") === "module.exports") exported = right;
    }
    for (const { id, init } of node?.type === "VariableDeclaration" ? node.declarations : []) {
      if (id.type === "Identifier") bindings.set(id.name, init);
    }
  }
  return attempt(() => evaluator(bindings, { ...env, CI: "true" })(exported));
}
