import { existsSync } from "node:fs";
import { join } from "node:path";
import { excludes, nodeIn } from "../needs/node-versions.ts";
import type { LegJob } from "./leg-job.ts";
import type { Problem } from "./problem.ts";

/** The default of the reusable workflow's `node-version`. */
const OF_A_CALL = "24";
const OTHER_WAYS = /setup-node|mise-action|volta-cli|asdf-vm|setup-(micromamba|pixi)|\b(nvm|fnm) (install|use)/;

/** Whether the Node.js that the job sets up is one that the project can run on. */
export function* nodeProblems({ job, needs, hooks, text, isHosted, repository: { top } }: LegJob): Generator<Problem> {
  const setup = job.uses ? job : job.steps.findLast(({ uses }) => uses.startsWith("actions/setup-node@"));
  const at = (key: string): string => (setup ?? job).at("with", key);
  const [named, file] = ["node-version", "node-version-file"].map((key) => String(setup?.with?.[key] ?? ""));
  if (OTHER_WAYS.test(hooks) || `${named}${file}`.includes("${{")) return;
  // The reusable workflow prefers the file, and actions/setup-node the version.
  const read = job.uses || !named ? file : "";
  if (read && !existsSync(join(top, read))) {
    yield { at: at("node-version-file"), message: `${read} does not exist. Run \`worldgate init --force\`.` };
    return;
  }
  const version = read ? nodeIn(top, read) : named || (job.uses && OF_A_CALL);
  if (!version) {
    const [first] = needs.nodeRanges;
    if (!first || !isHosted || (!setup && OTHER_WAYS.test(text))) return;
    const message = `${first.by} asks for Node.js ${first.range}, and this job has whichever the runner has. Set it up with actions/setup-node.`;
    yield { at: job.at("steps"), message, note: true };
    return;
  }
  const unmet = needs.nodeRanges.filter(({ range }) => excludes(version, range));
  const [worst] = [...unmet.filter(({ preferred }) => !preferred), ...unmet];
  if (!worst) return;
  const key = read ? "node-version-file" : "node-version";
  yield {
    at: at(key),
    message: `this job sets up Node.js ${version}${read && `, from ${read}`}, and ${worst.by} asks for ${worst.range}. Change ${read || `\`${key}\``}.`,
    ...(worst.preferred && { note: true }),
  };
}
