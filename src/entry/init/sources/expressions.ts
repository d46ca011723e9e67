// GitHub's `${{ … }}`, as far as it can be known before a run.
import { data, Evaluator, Lexer, Parser } from "@actions/expressions";
import { attempt } from "../../../model/errors.ts";

export type Contexts = Readonly<Record<string, unknown>>;

const ALWAYS: Contexts = { github: { event_name: "pull_request", workspace: "." }, runner: { os: "Linux" } };
/** What only a run knows, with the comparison that it stands in. */
const UNKNOWN =
  /\b(?:(?:needs|steps|vars|secrets|job|strategy)\.|runner\.(?!os)|github\.(?!event_name|workspace))[\w.*[\]'-]+(?:\s*[!=]=\s*(?:'[^']*'|\w+))?/g;

function evaluate(expression: string, contexts: Contexts): string | undefined {
  const all = { ...ALWAYS, matrix: {}, env: {}, inputs: {}, ...contexts };
  return attempt(() => {
    const tree = new Parser(new Lexer(expression).lex().tokens, Object.keys(all), []).parse();
    return new Evaluator(tree, JSON.parse(JSON.stringify(all), data.reviver)).evaluate().coerceString();
  });
}

/** A secret becomes `${NAME:-}`, and a service's port the one inside its container. What is unknown stays as it is. */
export function fill(text: string, contexts: Contexts): string {
  return text.replace(/\$\{\{\s*(.*?)\s*\}\}/gs, (whole, expression: string) => {
    const [, secret] = /^(?:secrets|vars)\.(\w+)$/.exec(expression) ?? [];
    const [, port] = /^job\.services\.[\w-]+\.ports\W+(\d+)\W*$/.exec(expression) ?? [];
    if (secret || port) return port ?? `\${${secret}:-}`;
    return (expression.search(UNKNOWN) < 0 ? evaluate(expression, contexts) : undefined) ?? whole;
  });
}

/** Whether a job or a step with this `if` can run for a pull request while all is well. */
export function mayRun(condition: string | undefined, contexts: Contexts): boolean {
  const expression = (condition ?? "true")
    .replace(/\$\{\{|\}\}/g, "")
    .replace(/\b(success|always)\(\)/g, "true")
    .replace(/\b(failure|cancelled)\(\)/g, "false");
  return ["true", "false"].some(
    (guess) => !["false", "", "0"].includes(evaluate(expression.replace(UNKNOWN, guess), contexts) ?? "true"),
  );
}
