import { join } from "node:path";
import { globSync } from "tinyglobby";
import { parse } from "yaml";
import * as z from "zod";
import { MiB, readText } from "../../../host/input/text.ts";
import { attempt } from "../../../model/errors.ts";
import { type ActionRepository, isPlaceholder } from "../uses.ts";
import { CALLER } from "./files.ts";
import { HOOK, type JobLayout } from "./parts.ts";
import type { TeamJob } from "./team-job.ts";
import { APT_INSTALL } from "./toolchain-steps.ts";

/** What the repository's workflows already say. The choices of an earlier `init` outlast `--force`. */
export interface Existing {
  readonly source: ActionRepository | undefined;
  readonly layout: JobLayout | undefined;
  readonly comment: boolean;
  /** The runner, time limit and toolchains of the written workflow, which may have been edited since. */
  readonly job: TeamJob | undefined;
  /** The text of the repository's own set-up action. */
  readonly hook: string | undefined;
  /** The secrets that an earlier `init` passed by name. */
  readonly named: readonly string[];
  /** Where a workflow for pull requests gets a variable from, such as `secrets.STRIPE_TEST_KEY` for STRIPE_KEY. */
  readonly sources: ReadonlyMap<string, string>;
  /** The variables that another workflow uses, which shows that the repository has them. */
  readonly known: ReadonlySet<string>;
}

const ASSIGNED = /^\s*([A-Z_][A-Z\d_]*): *["']?\$\{\{ *(?:toJSON\()?((?:secrets|vars)\.\w+)/gm;
const NAMED = /^\s*(\w+): \$\{\{ toJSON\((?:secrets|vars)\.\w+\)/gm;
const SOURCE =
  /uses: ["']?([\w-]+\/[\w.-]+)\/(?:\.github\/workflows\/e2e\.yml|actions\/setup)@([\w./-]+)(?:["']? # (?!zizmor)([\w./-]+))?/;

const inputs = z.record(z.string(), z.coerce.string()).catch({});
const job = z.object({
  uses: z.string().optional(),
  with: inputs,
  "runs-on": z.union([z.string(), z.array(z.string()).transform(String)]).catch(""),
  "timeout-minutes": z.string().optional(),
  steps: z.array(z.object({ uses: z.string().optional(), run: z.string().optional(), with: inputs })).default([]),
});

/** The first job that runs legs, as if it were one of the team's own. */
function writtenJob(caller: string): TeamJob | undefined {
  // Every value is read as text, or Python 3.10 would become 3.1.
  const read = (): unknown => parse(caller, { schema: "failsafe", logLevel: "error" }).jobs;
  const jobs = Object.values(attempt(() => z.record(z.string(), job.optional().catch(undefined)).parse(read())) ?? {});
  const found = jobs.find((each) => [each, ...(each?.steps ?? [])].some((part) => SOURCE.test(`uses: ${part?.uses}`)));
  if (!found) return undefined;
  const given = found.uses ? found.with : found;
  const steps = found.uses
    ? ["node", "python"].map((name) => ({ uses: `actions/setup-${name}`, with: found.with }))
    : found.steps;
  return {
    actions: steps.flatMap((step) => (step.uses ? { uses: step.uses, with: step.with } : [])),
    packages: found.steps.flatMap(({ run }) => run?.split(`${APT_INSTALL} `)[1]?.trim().split(" ") ?? []),
    timeoutMinutes: Number(given["timeout-minutes"]) || undefined,
    runsOn: given["runs-on"]?.replace(/["[\]]/g, ""),
  };
}

function assigned(text: string): [name: string, source: string][] {
  return [...text.matchAll(ASSIGNED)].map(([, name = "", source = ""]) => [name, source]);
}

function mentioned(text: string): [name: string, source: string][] {
  return [...text.matchAll(/\bsecrets\.(\w+)/g)].map(([source, name = ""]) => [name, source]);
}

export function readExisting(top: string): Existing {
  const names = globSync(".github/workflows/*.{yml,yaml}", { cwd: top, dot: true }).sort();
  const read = (name: string): string => readText(join(top, name), name, MiB).replace(/^\s*#.*/gm, "");
  const caller = names.includes(CALLER) ? read(CALLER) : "";
  const others = names.filter((name) => !/\/worldgate(-manual|-sweep)?\.yml$/.test(name)).map(read);
  const [, repository, ref, tag] = SOURCE.exec(caller) ?? [];
  const [hook] = globSync(`${HOOK}/action.{yml,yaml}`, { cwd: top, dot: true }).map(read);

  // What a deploy job calls STRIPE_KEY is production's, so only a workflow that tests pull requests is copied.
  const testing = others.filter((text) => /\bpull_request\b/.test(text));
  return {
    source: repository && ref && !isPlaceholder(repository) ? { repository, ref, tag } : undefined,
    layout: caller ? (/\/e2e\.yml\b/.test(caller) ? "matrix" : "single") : undefined,
    comment: /^\s*comment: true\b/m.test(caller),
    job: writtenJob(caller),
    hook,
    named: [...caller.matchAll(NAMED)].map(([, name = ""]) => name),
    sources: new Map([...testing.flatMap(mentioned), ...testing.flatMap(assigned), ...assigned(caller)]),
    known: new Set([...others.flatMap(mentioned), ...testing.flatMap(assigned)].map(([name]) => name)),
  };
}
