// The parser behind GitHub's own editor for workflows.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { repository } from "../support/project.ts";

/** The package imports JSON in a way that only a bundler accepts. */
function loadParser() {
  const contents = 'export * from "@actions/workflow-parser"; export * from "@actions/workflow-parser/actions/index";';
  const options = { stdin: { contents, resolveDir: repository }, bundle: true, platform: "node", write: false };
  const module = { exports: {} };
  new Function("module", "require", buildSync(options).outputFiles[0].text)(module, createRequire(import.meta.url));
  return module.exports;
}

const { convertActionTemplate, convertWorkflowTemplate, NoOperationTraceWriter, parseAction, parseWorkflow } =
  loadParser();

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
