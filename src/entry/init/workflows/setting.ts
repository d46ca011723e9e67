import type { Repository } from "../../../host/github/repository.ts";
import { readTimings } from "../../../host/store/timings.ts";
import type { Project, WorldConfig } from "../../../model/config.ts";
import { UsageError } from "../../../model/errors.ts";
import { fitsOneJob } from "../../../plan/pack.ts";
import { GATEWAY_KEY, legsIn, type Needs, needsOf } from "../../needs/needs.ts";
import { imageFor, lackedBy } from "../../needs/postgres-images.ts";
import type { Secret } from "../../needs/secrets.ts";
import { type ActionRepository, PLACEHOLDER } from "../uses.ts";
import type { Existing } from "./existing.ts";
import { HOOK, type JobLayout, type JobNeeds, type WorkflowSetting } from "./parts.ts";
import { checkLabels, minutesFor, runnerFor, versionsFor } from "./runner.ts";
import type { TeamJob } from "./team-job.ts";
import { actionName, toolchainsOf } from "./toolchain-steps.ts";

/** The flags of `init` that shape the workflows. */
export interface WorkflowChoices {
  readonly layout?: JobLayout | undefined;
  readonly comment?: boolean | undefined;
  /** Secrets to pass to every world, beside those that the configuration names. */
  readonly secrets?: readonly string[] | undefined;
  readonly runsOn?: readonly string[] | undefined;
  /** The jobs that run the team's tests today. */
  readonly team?: readonly TeamJob[] | undefined;
  /** Where earlier runs left their timings. */
  readonly out?: string | undefined;
}

interface Settled {
  readonly setting: WorkflowSetting;
  /** The secrets that a check cannot pass without, and that no other workflow shows the repository to have. */
  readonly missingSecrets: readonly string[];
  /** What the workflows could not be given. */
  readonly warnings: readonly string[];
}

export function checkChoices({ secrets = [], runsOn }: WorkflowChoices): void {
  checkLabels(runsOn);
  const wrong = secrets.find((name) => !/^(?!GITHUB_|NODE_OPTIONS$)[A-Z_]\w*$/i.test(name));
  if (wrong === undefined) return;
  // Someone may have typed NAME=value.
  const shown = wrong.replace(/=.*/s, "=…");
  throw new UsageError(
    `--secret ${shown}: must be the name of a secret, like STRIPE_KEY. GitHub passes on neither NODE_OPTIONS nor GITHUB_*.`,
  );
}

function defaultLayout(project: Project, out: string): JobLayout {
  const timings = readTimings(out);
  const fits = (world: WorldConfig): boolean => fitsOneJob(legsIn(project, world), timings, project.jobTarget / 1000);
  return project.worlds.every(fits) ? "single" : "matrix";
}

function imageWarnings({ postgres }: Needs): string[] {
  return [...postgres.values()]
    .flatMap((each) => lackedBy(imageFor(each), each.extensions))
    .map(
      (name) =>
        `No Postgres image that worldgate knows has the extension "${name}". Put one that does in the workflows.`,
    );
}

/** What the team's jobs and the written one set up, less what the repository's own set-up does. */
function toolchainsFor({ job, hook = "" }: Existing, team: readonly TeamJob[]): TeamJob {
  const { actions, packages } = toolchainsOf([...(job ? [job] : []), ...team]);
  const words = hook.toLowerCase().split(/[\s"'@]+/);
  return {
    actions: actions.filter((step) => !words.includes(actionName(step))),
    packages: packages.filter((name) => !words.includes(name)),
  };
}

/** The app may read a secret that no configuration names. Its databases are worldgate's to provide. */
function secretHints({ sources }: Existing, { secrets }: JobNeeds): string[] {
  const passed = [...secrets.values()];
  const unused = [...sources]
    .filter(([name, source]) => !passed.includes(source) && !/^(GH|GITHUB)_|DATABASE|POSTGRES|REDIS/.test(name))
    .flatMap(([name, source]) => (source === `secrets.${name}` && name !== "E2E_ENV" ? name : []));
  if (unused.length === 0) return [];
  return [
    `Your other workflows use ${unused.join(", ")}. If the tests need one, run: worldgate init --force --secret NAME`,
  ];
}

/** Works out what the workflows say, from the flags, the configuration and the workflows that exist. */
export function settle(
  project: Project,
  { top, dir, defaultBranch }: Repository,
  source: ActionRepository | undefined,
  existing: Existing,
  choices: WorkflowChoices,
): Settled {
  const all = needsOf(project, project.worlds, top);
  const { team = [] } = choices;
  const layout =
    choices.layout ?? existing.layout ?? defaultLayout(project, choices.out ?? `${project.root}/.worldgate`);
  const toolchains = toolchainsFor(existing, team);
  // The matrix layout has them in the repository's own set-up, which is never replaced.
  const left =
    layout === "matrix" && existing.hook !== undefined
      ? [...toolchains.actions.map(({ uses }) => uses), ...toolchains.packages]
      : [];
  const unexplained = existing.named.filter((name) => !all.secrets.some((secret) => secret.name === name));
  const sourceOf = (name: string): string => existing.sources.get(name) ?? `secrets.${name}`;
  const jobNeeds = (worlds: readonly WorldConfig[], release: boolean): JobNeeds => {
    const needs = needsOf(project, worlds, top);
    // A release's live keys stay away from pull requests. The gateway's is passed early, for the first real model.
    const isPassed = ({ name, when }: Secret): boolean =>
      when === "optional" ? existing.sources.has(name) || name === GATEWAY_KEY : release || when !== "release";
    const names = [
      ...needs.secrets.filter(isPassed).map(({ name }) => name),
      ...unexplained,
      ...(choices.secrets ?? []),
    ];
    const secrets = new Map(names.sort().map((name) => [name, sourceOf(name)]));
    return { ...needs, ...versionsFor(needs, existing.job, team), secrets, worlds: worlds.length };
  };
  const required = new Set(all.secrets.filter(({ when }) => when === "required").map(({ name }) => name));
  const manual = jobNeeds(project.worlds, true);
  return {
    setting: {
      source: source ?? { repository: PLACEHOLDER, ref: "v0" },
      layout,
      runsOn: runnerFor(choices.runsOn, existing.job, team, all),
      minutes: minutesFor(existing.job, team),
      toolchains: left.length > 0 ? toolchainsOf([]) : toolchains,
      comment: choices.comment ?? existing.comment,
      branch: defaultBranch,
      dir,
      worlds: project.worlds.map((world) => ({ world, needs: jobNeeds([world], false) })),
      manual,
    },
    missingSecrets: [...required].filter((name) => !existing.known.has(name)),
    warnings: [
      ...imageWarnings(all),
      ...(left.length > 0 ? [`Add to ${HOOK} what your own workflow sets up: ${left.join(", ")}.`] : []),
      // A draft has the secrets of the team's test jobs already.
      ...(team.length > 0 ? [] : secretHints(existing, manual)),
    ],
  };
}
