export * from "@actions/workflow-parser";
export * from "@actions/workflow-parser/actions/index";
