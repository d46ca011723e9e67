import { existsSync } from "node:fs";
import { join } from "node:path";
import { excludes, type NodeRange, nodeIn } from "../needs/node-versions.ts";
import type { Finding } from "./finding.ts";
import type { Job } from "./workflows.ts";

/** The default of the reusable workflow's `node-version`. */
const OF_A_CALL = "24";
const OTHER_WAYS = /setup-node|mise-action|volta-cli|asdf-vm|setup-(micromamba|pixi)|\b(nvm|fnm) (install|use)/;

export interface NodeSubject {
  readonly job: Job;
  readonly wanted: readonly NodeRange[];
  /** The repository's own actions that the job runs, and the job with them, as text to search. */
  readonly hooks: string;
  readonly text: string;
  /** Whether the runner is one of GitHub's, with the Node.js of its image. */
  readonly isHosted: boolean;
}

/** Whether the Node.js that the job sets up is one that the project can run on. */
export function* nodeFindings({ job, wanted, hooks, text, isHosted }: NodeSubject, top: string): Generator<Finding> {
  const step = (job.steps ?? []).findLastIndex(({ uses }) => uses?.startsWith("actions/setup-node@"));
  const inputs = job.uses ? job.with : job.steps?.[step]?.with;
  const at = (key: string): string => (job.uses ? job.at("with", key) : job.at("steps", step, "with", key));
  const [named, file] = [inputs?.["node-version"], inputs?.["node-version-file"]].map((each) => String(each ?? ""));
  if (OTHER_WAYS.test(hooks) || `${named}${file}`.includes("${{")) return;
  // The reusable workflow prefers the file, and actions/setup-node the version.
  const read = job.uses || !named ? file : "";
  if (read && !existsSync(join(top, read))) {
    yield { at: at("node-version-file"), message: `${read} does not exist. Run \`worldgate init --force\`.` };
    return;
  }
  const version = read ? nodeIn(top, read) : named || (job.uses && OF_A_CALL);
  if (!version) {
    const [first] = wanted;
    if (!first || !isHosted || (step < 0 && OTHER_WAYS.test(text))) return;
    const message = `${first.by} asks for Node.js ${first.range}, and this job has whichever the runner has. Set it up with actions/setup-node.`;
    yield { at: job.at("steps"), message, note: true };
    return;
  }
  const unmet = wanted.filter(({ range }) => excludes(version, range));
  const [worst] = [...unmet.filter(({ preferred }) => !preferred), ...unmet];
  if (!worst) return;
  const key = read ? "node-version-file" : "node-version";
  yield {
    at: at(key),
    message: `this job sets up Node.js ${version}${read && `, from ${read}`}, and ${worst.by} asks for ${worst.range}. Change ${read || `\`${key}\``}.`,
    ...(worst.preferred && { note: true }),
  };
}
