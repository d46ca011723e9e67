import { join } from "node:path";
import { globSync } from "tinyglobby";
import * as z from "zod";
import type { Repository } from "../../host/github/repository.ts";
import type { Path } from "../../host/input/document.ts";
import { MiB, readText } from "../../host/input/text.ts";
import { worldKinds } from "../../kinds/worlds/kinds.ts";
import type { Project, WorldConfig } from "../../model/config.ts";
import type { Tool } from "../../model/tool.ts";
import { HOOK } from "../init/workflows/parts.ts";
import { stringsIn } from "../needs/commands.ts";
import { GATEWAY_KEY, type Needs, needsOf } from "../needs/needs.ts";
import { STABLE_RUNNER } from "../needs/playwright-version.ts";
import { imageFor, lackedBy, STOCK_IMAGE, settingArguments, versionOf } from "../needs/postgres-images.ts";
import type { Finding } from "./finding.ts";
import { nodeFindings } from "./node.ts";
import { actionOf, callsWorldgate, type Job, runnerOf } from "./workflows.ts";

/** The worlds' secrets that the reusable workflow declares by name. */
const VERCEL_SECRETS = worldKinds.vercel.secrets ?? [];

/** A job that runs a world's legs, or a call of the reusable workflow that does, beside what those legs need. */
interface Subject {
  readonly job: Job;
  readonly world: string;
  readonly needs: Needs;
  /** The inputs of the call or of the setup action. */
  readonly inputs: Job["with"];
  /** The job, its workflow's variables and the repository's own set-up, as text to search. */
  readonly text: string;
  at(...path: Path): string;
}

const REWRITE = "Run `worldgate init --force`";
const ON_STABLE = `Run \`worldgate init --force --runs-on ${STABLE_RUNNER}\``;
const NEWEST = /^ubuntu-(latest|2[6-9])/;

function runsActions(job: Job): boolean {
  const running = ["root", "run", "redeploy", "setup-world"];
  return callsWorldgate(job) || (job.steps ?? []).some((step) => running.includes(actionOf(step, job) ?? ""));
}

export function runsLegs(job: Job): boolean {
  return runsActions(job) || (job.steps ?? []).some((step) => /\bworldgate run\b/.test(String(step.run)));
}

/** Whether the job has what the world's fixtures need. */
export function* needFindings(
  job: Job,
  project: Project,
  world: WorldConfig,
  repository: Repository,
  tools: readonly Tool[],
): Generator<Finding> {
  const { top } = repository;
  const steps = job.steps ?? [];
  const setup = steps.findIndex((step) => actionOf(step, job) === "setup");
  const local = callsWorldgate(job) ? [HOOK] : steps.flatMap(({ uses }) => (uses?.startsWith("./") ? uses : []));
  const actions = local.flatMap((dir) => globSync("action.{yml,yaml}", { cwd: join(top, dir), absolute: true }));
  const hooks = actions.map((path) => readText(path, path, MiB)).join("\n");
  const { workflow, ...own } = job;
  const subject: Subject = {
    job,
    world: world.name,
    needs: needsOf(project, [world], top),
    inputs: job.with ?? steps[setup]?.with,
    text: [JSON.stringify([own, workflow.env]), ...stringsIn(own), hooks].join("\n"),
    at: (...to) =>
      job.uses ? job.at("with", ...to) : setup < 0 ? job.at("steps") : job.at("steps", setup, "with", ...to),
  };
  yield* permissionFindings(subject);
  yield* secretFindings(subject, repository);
  yield* imageFindings(subject);
  // Nobody here knows what a runner or a container of the user's own has.
  const isHosted = !job.container && /^ubuntu-/.test(runnerOf(job));
  yield* nodeFindings({ job, wanted: subject.needs.nodeRanges, hooks, text: subject.text, isHosted }, top);
  if (!isHosted) return;
  yield* browserFindings(subject);
  yield* pythonFindings(subject);
  yield* playwrightFindings(subject);
  yield* toolFindings(subject, tools);
}

function* permissionFindings({ job, world, needs }: Subject): Generator<Finding> {
  const permissions = job.permissions ?? job.workflow.permissions;
  const lacks = (scope: string): boolean =>
    typeof permissions !== "string" && !/^(read|write)$/.test(String(permissions?.[scope]));
  // With no `permissions` at all, the token can read the repository but not its deployments.
  if (permissions && lacks("contents")) {
    yield {
      at: job.at("permissions"),
      message: "this job cannot check out a private repository. Grant `contents: read`.",
    };
  }
  if (needs.deployments && lacks("deployments")) {
    yield {
      at: job.at("permissions"),
      message: `the world "${world}" waits for a GitHub deployment. Grant \`deployments: read\`.`,
    };
  }
}

function* secretFindings({ job, world, needs, inputs, text, at }: Subject, { owner }: Repository): Generator<Finding> {
  const required = [...new Set(needs.secrets.filter(({ when }) => when === "required").map(({ name }) => name))];
  const absent = required.filter((name) => !new RegExp(`\\b${name}"?\\s*[:=<]`, "i").test(text));
  const place = job.uses ? job.at("secrets") : at("secrets");
  const needing = (names: readonly string[]): string => `the world "${world}" needs ${names.join(", ")}`;
  if (job.secrets === "inherit") {
    const [home = ""] = job.uses?.toLowerCase().split("/") ?? [];
    const declared: readonly string[] = [".", owner?.toLowerCase()].includes(home)
      ? [...VERCEL_SECRETS, GATEWAY_KEY]
      : [];
    const lost = absent.filter((name) => !declared.includes(name));
    const why =
      declared.length > 0
        ? "only the secrets that the reusable workflow declares"
        : "nothing to another organisation's workflow";
    if (lost.length > 0) yield { at: place, message: `${needing(lost)}, and \`inherit\` passes ${why}. ${REWRITE}.` };
    return;
  }
  if (absent.length === 0) return;
  // Before secrets could be passed by name, they all went into the one secret `env`, whose contents nobody can see.
  const couldBeInEnv =
    typeof job.secrets === "object" && job.secrets?.env !== undefined && String(inputs?.gate) !== "false";
  const vercel = VERCEL_SECRETS.filter((name) => absent.includes(name)).length;
  if (couldBeInEnv && (vercel === 0 || vercel === VERCEL_SECRETS.length)) {
    yield { at: place, note: true, message: `${needing(absent)}. See that the \`env\` secret has each of them.` };
  } else {
    yield { at: place, message: `${needing(absent)}. ${REWRITE}, which passes each by its name.` };
  }
}

const container = z.object({ image: z.string(), command: z.string().optional() });
const services = z.record(z.string(), container.catch({ image: "" })).catch({});

function* imageFindings({ job, world, needs, text, at }: Subject): Generator<Finding> {
  const wanted = needs.postgres.get(world);
  if (!wanted) return;
  const { extensions, version } = wanted;
  const [name, service] =
    Object.entries(services.parse(job.services)).find((entry) =>
      /postg|vector|timescale/.test(JSON.stringify(entry)),
    ) ?? [];
  const place = (key: string): string =>
    job.uses ? at(`postgres-${key}`) : job.at("services", ...(name ? [name, key] : []));
  // With no container, the runner's own PostgreSQL has the extensions that the stock image has.
  const unnamed = job.uses || !/WORLDGATE_POSTGRES_(URL|BIN)|postgresql-\d/.test(text) ? STOCK_IMAGE : "";
  const image = String(job.with?.["postgres-image"] ?? service?.image ?? unnamed);
  const lacked = lackedBy(image, extensions);
  const better = imageFor(wanted);
  const advice = lackedBy(better, extensions).length === 0 ? `Use ${better}` : "Use an image that has them all";
  if (lacked.length > 0) {
    yield {
      at: place("image"),
      message: `the world "${world}" lists extensions that ${image} lacks: ${lacked.join(", ")}. ${advice}.`,
    };
  }
  if (!image || !(job.uses || service)) return;
  if (version !== undefined && (versionOf(image) ?? version) !== version) {
    yield {
      at: place("image"),
      message: `the world "${world}" asks for PostgreSQL ${version}, and this is ${image}. Use ${better}.`,
    };
  }
  const command = String(job.with?.["postgres-command"] ?? service?.command ?? "");
  const unset = settingArguments(wanted).filter((each) => !command.includes(each) && !command.includes("${{"));
  if (unset.length > 0) {
    yield {
      at: place("command"),
      message: `the world "${world}" has settings that the container's command lacks: ${unset.join(" ")}. ${REWRITE}.`,
    };
  }
}

function* browserFindings({ job, needs, inputs, text, at }: Subject): Generator<Finding> {
  const listed = String(inputs?.browsers ?? "").toLowerCase();
  if (/\bnone\b|\$\{\{/.test(listed) || text.includes("WORLDGATE_BROWSERS")) return;
  const installsItself = (name: string): boolean =>
    (name === "cypress" ? /cypress install|cypress-io\// : /playwright\S* install/).test(`${text}\n${needs.commands}`);
  const absent = needs.browsers.filter((name) => !listed.includes(name) && !installsItself(name));
  if (absent.length === 0) return;
  const where = job.uses ? "this call" : "worldgate's setup action";
  yield {
    at: at("browsers"),
    message: `the tests need a browser that nothing installs: ${absent.join(", ")}. Give ${where} \`browsers: ${needs.browsers.join(", ")}\`, or \`browsers: none\` if they use the runner's own.`,
  };
}

function* playwrightFindings({ job, needs, inputs }: Subject): Generator<Finding> {
  const runner = runnerOf(job);
  if (!needs.oldPlaywright || inputs?.browsers === "none" || !NEWEST.test(runner)) return;
  yield {
    at: job.uses ? job.at("with", "runs-on") : job.at("runs-on"),
    message: `${runner} is Ubuntu 26.04 or newer, where only Playwright 1.61 or newer installs its browsers. ${ON_STABLE}, or lock such a version.`,
  };
}

function* pythonFindings({ needs, text, at }: Subject): Generator<Finding> {
  if (!needs.python || /python-version|setup-(python|uv|pdm|pixi|micromamba|miniconda)|pipx install/.test(text)) return;
  yield { at: at(), message: `the fixtures need Python, and nothing sets it up. ${REWRITE}.` };
}

/** The actions install the services' programs themselves, and the command line does not. */
function* toolFindings({ job, text, at }: Subject, tools: readonly Tool[]): Generator<Finding> {
  for (const { name, apt, conda = [] } of tools) {
    if (text.toLowerCase().includes(name.toLowerCase())) continue;
    if (runsActions(job)) {
      if (apt || !NEWEST.test(runnerOf(job)) || /conda|mamba/.test(text)) continue;
      const message = `${name} comes from conda-forge, and ${runnerOf(job)} has no conda. ${ON_STABLE}.`;
      yield { at: at(), message };
      continue;
    }
    const message = `the fixtures need ${name}, and nothing installs it. Install ${apt ?? conda.join(" ")} in an earlier step, or use worldgate's action, which does.`;
    yield { at: at(), message };
  }
}
