// Where the written jobs run, for how long, and on which Node.js and Python.
import { UsageError } from "../../../model/errors.ts";
import type { Needs } from "../../needs/needs.ts";
import { excludes } from "../../needs/node-versions.ts";
import { STABLE_RUNNER } from "../../needs/playwright-version.ts";
import type { Toolchain } from "../../needs/toolchains.ts";
import type { TeamJob } from "./team-job.ts";
import { actionName } from "./toolchain-steps.ts";

const DEFAULT_RUNNER = "ubuntu-latest";
export const DEFAULT_MINUTES = 30;
/** GitHub ends a hosted job then, whatever it asks for. */
const MOST_MINUTES = 360;

/** worldgate does not run on the first two, and GitHub has retired the rest or gives them no Docker. */
const UNFIT = /windows|macos|ubuntu-(1\d|20)\.04|ubuntu-slim/i;
const LABELS = /^[\w.@/=+ -]+(,[\w.@/=+ -]+)*$/;

export function checkLabels(labels: readonly string[] | undefined): void {
  if (labels === undefined || LABELS.test(labels.join())) return;
  throw new UsageError(`--runs-on ${labels}: must be a runner's labels, like ubuntu-24.04 or self-hosted,linux.`);
}

/** The labels that were given, else those that the written workflow has, else the team's. */
export function runnerFor(
  given: readonly string[] | undefined,
  written: TeamJob | undefined,
  team: readonly TeamJob[],
  { oldPlaywright, services }: Needs,
): readonly string[] {
  const theirs = team.map(({ runsOn = "" }) => runsOn).filter((each) => !UNFIT.test(each));
  const found = (written ? [written.runsOn ?? ""] : theirs).find((each) => LABELS.test(each)) ?? DEFAULT_RUNNER;
  if (given) return given;
  if ((oldPlaywright || services) && found === DEFAULT_RUNNER) return [STABLE_RUNNER];
  return found.split(",").map((label) => label.trim());
}

/** One job does the work of all of the team's. */
export function minutesFor(written: TeamJob | undefined, team: readonly TeamJob[]): number {
  const theirs = team.reduce((sum, { timeoutMinutes = 0 }) => sum + timeoutMinutes, 0);
  return Math.ceil(Math.max(written?.timeoutMinutes ?? DEFAULT_MINUTES, Math.min(theirs, MOST_MINUTES)));
}

function setUpBy(name: "node" | "python", jobs: readonly (TeamJob | undefined)[]): Toolchain | undefined {
  const steps = jobs
    .flatMap((job) => job?.actions ?? [])
    .filter((each) => actionName(each) === `actions/setup-${name}`);
  const [version, file] = ["version", "version-file"].map((key) =>
    steps.map((step) => step.with[`${name}-${key}`]).find((value) => value && !/\$\{\{|\n/.test(value)),
  );
  return version ? { version } : file ? { file } : undefined;
}

/** The team's versions come first, then a file of the repository, then what the written workflow has. */
export function versionsFor(
  needs: Needs,
  written: TeamJob | undefined,
  team: readonly TeamJob[],
): Pick<Needs, "node" | "python"> {
  const pick = <T extends Toolchain | undefined>(name: "node" | "python", found: T): Toolchain | T => {
    const earlier = setUpBy(name, [written]);
    const isPinned = found && "file" in found && !/package\.json$|pyproject\.toml$/.test(found.file);
    return setUpBy(name, team) ?? (earlier && "version" in earlier && !isPinned ? earlier : found);
  };
  const node = pick("node", needs.node);
  const isRuledOut =
    "version" in node && needs.nodeRanges.some(({ range, preferred }) => !preferred && excludes(node.version, range));
  return { node: isRuledOut ? needs.node : node, python: pick("python", needs.python) };
}
