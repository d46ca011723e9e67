import * as z from "zod";
import { worldKinds } from "../../kinds/worlds/kinds.ts";
import { GATEWAY_KEY } from "../needs/needs.ts";
import { STABLE_RUNNER } from "../needs/playwright-version.ts";
import { imageFor, lackedBy, STOCK_IMAGE, settingArguments, versionOf } from "../needs/postgres-images.ts";
import type { LegJob } from "./leg-job.ts";
import { nodeProblems } from "./node.ts";
import type { Problem } from "./problem.ts";
import { runnerOf, runsActions } from "./workflows.ts";

/** The worlds' secrets that the reusable workflow declares by name. */
const VERCEL_SECRETS = worldKinds.vercel.secrets ?? [];

const REWRITE = "Run `worldgate init --force`";
const ON_STABLE = `Run \`worldgate init --force --runs-on ${STABLE_RUNNER}\``;
const NEWEST = /^ubuntu-(latest|2[6-9])/;

/** Whether the job has what the world's fixtures need. */
export function* needProblems(job: LegJob): Generator<Problem> {
  for (const find of [permissionProblems, secretProblems, imageProblems, nodeProblems]) yield* find(job);
  if (!job.isHosted) return;
  for (const find of [browserProblems, pythonProblems, playwrightProblems, toolProblems]) yield* find(job);
}

function* permissionProblems({ job, world, needs }: LegJob): Generator<Problem> {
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
      message: `the world "${world.name}" waits for a GitHub deployment. Grant \`deployments: read\`.`,
    };
  }
}

function* secretProblems({ job, world, needs, inputs, text, at, repository }: LegJob): Generator<Problem> {
  const required = [...new Set(needs.secrets.filter(({ when }) => when === "required").map(({ name }) => name))];
  const absent = required.filter((name) => !new RegExp(`\\b${name}"?\\s*[:=<]`, "i").test(text));
  const place = job.uses ? job.at("secrets") : at("secrets");
  const needing = (names: readonly string[]): string => `the world "${world.name}" needs ${names.join(", ")}`;
  if (job.secrets === "inherit") {
    const [home = ""] = job.uses?.toLowerCase().split("/") ?? [];
    const declared: readonly string[] = [".", repository.owner?.toLowerCase()].includes(home)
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

function* imageProblems({ job, world, needs, text, at }: LegJob): Generator<Problem> {
  const wanted = needs.postgres.get(world.name);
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
      message: `the world "${world.name}" lists extensions that ${image} lacks: ${lacked.join(", ")}. ${advice}.`,
    };
  }
  if (!image || !(job.uses || service)) return;
  if (version !== undefined && (versionOf(image) ?? version) !== version) {
    yield {
      at: place("image"),
      message: `the world "${world.name}" asks for PostgreSQL ${version}, and this is ${image}. Use ${better}.`,
    };
  }
  const command = String(job.with?.["postgres-command"] ?? service?.command ?? "");
  const unset = settingArguments(wanted).filter((each) => !command.includes(each) && !command.includes("${{"));
  if (unset.length > 0) {
    yield {
      at: place("command"),
      message: `the world "${world.name}" has settings that the container's command lacks: ${unset.join(" ")}. ${REWRITE}.`,
    };
  }
}

function* browserProblems({ job, needs, inputs, text, at }: LegJob): Generator<Problem> {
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

function* playwrightProblems({ job, needs, inputs }: LegJob): Generator<Problem> {
  const runner = runnerOf(job);
  if (!needs.oldPlaywright || inputs?.browsers === "none" || !NEWEST.test(runner)) return;
  yield {
    at: job.uses ? job.at("with", "runs-on") : job.at("runs-on"),
    message: `${runner} is Ubuntu 26.04 or newer, where only Playwright 1.61 or newer installs its browsers. ${ON_STABLE}, or lock such a version.`,
  };
}

function* pythonProblems({ needs, text, at }: LegJob): Generator<Problem> {
  if (!needs.python || /python-version|setup-(python|uv|pdm|pixi|micromamba|miniconda)|pipx install/.test(text)) return;
  yield { at: at(), message: `the fixtures need Python, and nothing sets it up. ${REWRITE}.` };
}

/** The actions install the services' programs themselves, and the command line does not. */
function* toolProblems({ job, text, at, tools }: LegJob): Generator<Problem> {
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
