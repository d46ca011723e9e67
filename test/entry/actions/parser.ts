// The parser behind GitHub's own editor for workflows.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "rolldown";
import { repository } from "../../support/project.ts";

/** The package imports JSON in a way that only a bundler accepts. */
async function loadParser() {
  const input = join(import.meta.dirname, "parser-exports.mjs");
  const { output } = await build({ input, platform: "node", write: false, output: { format: "cjs" } });
  const module = { exports: {} };
  new Function("exports", "require", output[0].code)(module.exports, createRequire(import.meta.url));
  return module.exports;
}

const { convertActionTemplate, convertWorkflowTemplate, NoOperationTraceWriter, parseAction, parseWorkflow } =
  await loadParser();

/** Every called workflow is one of this repository's, so its inputs and secrets are checked too. */
const called = {
  getFileContent: async ({ path }) => ({ name: path, content: readFileSync(join(repository, path), "utf8") }),
};

/** What GitHub would say is wrong with a workflow or an action. */
export async function errorsIn(name, content) {
  const isAction = name.endsWith("action.yml");
  const { context, value } = (isAction ? parseAction : parseWorkflow)({ name, content }, new NoOperationTraceWriter());
  if (value && isAction) convertActionTemplate(context, value);
  else if (value) await convertWorkflowTemplate(context, value, called, { fetchReusableWorkflowDepth: 1 });
  return context.errors.getErrors().map(({ message }) => message);
}

/** A workflow as the tokens that GitHub sends to a runner. */
export function tokensOf(content) {
  const { context, value } = parseWorkflow({ name: "workflow.yml", content }, new NoOperationTraceWriter());
  context.errors.check();
  return JSON.parse(JSON.stringify(value));
}
