// The jobs of the team's own GitHub workflows, one for each combination of a matrix.
import { join, posix } from "node:path";
import { globSync } from "tinyglobby";
import * as z from "zod";
import { validate } from "../../../host/input/document.ts";
import { MiB, readText } from "../../../host/input/text.ts";
import { parseYaml } from "../../../host/input/yaml.ts";
import { quote } from "../../../kinds/runners/words.ts";
import type { Env } from "../../../model/data.ts";
import type { TeamJob, TeamStep } from "../workflows/team-job.ts";
import type { TeamContainer } from "./containers.ts";
import { type Contexts, fill, mayRun } from "./expressions.ts";
import type { Repo } from "./repository.ts";
import { parseCommands, type ShellCommand } from "./shell.ts";

export interface WorkflowJob {
  readonly from: string;
  readonly env: Env;
  readonly containers: readonly TeamContainer[];
  readonly commands: readonly ShellCommand[];
  readonly team: Omit<TeamJob, "packages">;
}

const word = z.union([z.string(), z.number(), z.boolean()], "must be text or a number.").transform(String);
/** A whole map may be one expression, which says nothing here. */
const table = z
  .union([z.record(z.string(), word.nullable()), z.string().regex(/\$\{\{/)], "must be a map of names to values.")
  .nullish()
  .transform((value) => (typeof value === "object" ? (value ?? {}) : {}));
const defaults = z.object({ run: z.object({ "working-directory": word.optional() }).optional() }).nullish();
const step = z.object({
  if: word.nullish(),
  uses: z.string().optional(),
  run: word.optional(),
  with: table,
  env: table,
  "working-directory": word.optional(),
});
/** Steps that run side by side count as one after the other. */
const steps = z
  .array(step.extend({ parallel: z.array(step).optional() }))
  .transform((all) => all.flatMap((each) => each.parallel ?? [each]));
const service = z.object({
  image: word.default(""),
  env: table,
  ports: z.array(word).catch([]),
  command: word.optional(),
});
const job = z.object({
  if: word.nullish(),
  uses: z.string().optional(),
  with: table,
  "runs-on": z.unknown().optional(),
  "timeout-minutes": word.optional(),
  strategy: z.object({ matrix: z.record(z.string(), z.unknown()).catch({}) }).catch({ matrix: {} }),
  env: table,
  defaults,
  services: z.record(z.string(), z.union([word.transform((image) => service.parse({ image })), service])).nullish(),
  steps: steps.nullish(),
});
const inputs = z.record(z.string(), z.object({ default: word.optional() }).catch({})).catch({});
const workflow = z.object({ on: z.unknown(), env: table, defaults, jobs: z.record(z.string(), job) });
const called = z.object({ workflow_call: z.object({ inputs }) }).catch({ workflow_call: { inputs: {} } });
const action = z.object({ inputs, runs: z.object({ steps: steps.default([]) }) });
const rows = z.array(z.record(z.string(), z.unknown())).catch([]);

type MatrixRow = Readonly<Record<string, unknown>>;
const MOST_COMBINATIONS = 256;
const MOST_NESTED = 4;
/** An image that is named by its digest, with its tag in a comment. */
const PINNED = /(image: *[\w./-]+)(@sha256:\w+) +# *(?:\S+:)?(\d[\w.-]*)/g;

function combinations({ include, exclude, ...axes }: MatrixRow): MatrixRow[] {
  const fits = (row: MatrixRow, keys: MatrixRow): boolean =>
    Object.keys(axes).every((key) => !(key in keys) || JSON.stringify(row[key]) === JSON.stringify(keys[key]));
  let all: MatrixRow[] = Object.keys(axes).length ? [{}] : [];
  for (const [key, values] of Object.entries(axes)) {
    all = all.flatMap((row) => [values].flat().map((value) => ({ ...row, [key]: value }))).slice(0, MOST_COMBINATIONS);
  }
  all = all.filter((row) => !rows.parse(exclude).some((keys) => fits(row, keys)));
  const added = rows.parse(include).filter((keys) => !all.some((row) => fits(row, keys)));
  const widened = all.map((row) => Object.assign({}, row, ...rows.parse(include).filter((keys) => fits(row, keys))));
  return widened.length + added.length ? [...widened, ...added] : [{}];
}

const filled = (values: Readonly<Record<string, string | null>>, contexts: Contexts): Env =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, fill(value ?? "", contexts)]));

const defaultsOf = (declared: z.output<typeof inputs>): Env =>
  Object.fromEntries(Object.entries(declared).map(([name, each]) => [name, each.default ?? ""]));

/** What an action does, as the commands that it stands for. */
function commandsOf({ uses, with: given }: TeamStep): string {
  if (uses.startsWith("docker://")) return `${given.entrypoint ?? ""} ${given.args ?? ""}`;
  const [, database] = /\b(postgres|mysql|mariadb|mongo|redis)/.exec(uses) ?? [];
  const version = Object.entries(given).find(([name]) => /version$/.test(name))?.[1] ?? "latest";
  if (database) return `docker run ${database}:${version}`;
  if (!uses.startsWith("cypress-io/github-action") || given.runTests === "false") return "";
  const flags = ["browser", "spec", "config", "config-file", "env"].flatMap((name) =>
    given[name] ? `--${name} ${quote(given[name])}` : [],
  );
  return [
    `cd ${quote(given["working-directory"] ?? ".")}`,
    given.build ?? "",
    ...(given.start?.split(/[,\n]/) ?? []).filter((start) => start.trim()).map((start) => `${start} &`),
    given["wait-on"] ? `wait-on ${given["wait-on"]}` : "",
    given.command ?? ["npx cypress run", ...flags, ...(given.component === "true" ? ["--component"] : [])].join(" "),
  ].join("\n");
}

/** The jobs that run for a pull request, and then those that run for a push. */
export function readWorkflows(repo: Repo, top: string): WorkflowJob[][] {
  const read = <T>(file: string, schema: z.ZodType<T>): T | undefined =>
    repo.tolerate(() =>
      validate(parseYaml(readText(join(top, file), file, MiB).replace(PINNED, "$1:$3$2"), file), schema),
    );
  const fromRoot = (dir: string): string => posix.relative(repo.root, posix.resolve(top, dir)) || ".";

  const stepsOf = (steps: readonly z.output<typeof step>[], outer: Contexts, dir: string, from: string, depth = 0) =>
    steps.flatMap((each): (ShellCommand | TeamStep)[] => {
      const env = filled(each.env, outer);
      const contexts = { ...outer, env: { ...(outer.env as Env), ...env } };
      if (!mayRun(each.if ?? undefined, contexts)) return [];
      const place = { dir: fromRoot(fill(each["working-directory"] ?? dir, contexts)), env, from };
      // What is still unknown must stay one word, and must not look like anything that can be run.
      const parse = (text: string): ShellCommand[] =>
        parseCommands(text.replace(/\$\{\{.*?\}\}/gs, "$(unknown)"), place);
      if (!each.uses) return parse(fill(each.run ?? "", contexts));
      const used = { uses: each.uses, with: filled(each.with, contexts) };
      if (!each.uses.startsWith("./")) return [used, ...parse(commandsOf(used))];
      const [file] = globSync("action.{yml,yaml}", { cwd: join(top, each.uses) });
      const own = file && depth < MOST_NESTED ? read(posix.join(each.uses, file), action) : undefined;
      const inner = { ...contexts, inputs: { ...defaultsOf(own?.inputs ?? {}), ...used.with } };
      return stepsOf(own?.runs.steps ?? [], inner, ".", from, depth + 1);
    });

  const jobsOf = (file: string, given: Env = {}, depth = 0): WorkflowJob[] => {
    const all = read(file, workflow);
    const inputs = { ...defaultsOf(called.parse(all?.on).workflow_call.inputs), ...given };
    return Object.entries(all?.jobs ?? {}).flatMap(([id, each]) =>
      combinations(each.strategy.matrix).flatMap((matrix): WorkflowJob[] => {
        const shared = filled(all?.env ?? {}, { inputs });
        const env = { ...shared, ...filled(each.env, { inputs, matrix, env: shared }) };
        const contexts = { inputs, matrix, env };
        const runsOn = fill([each["runs-on"] ?? []].flat().join(), contexts);
        if (!mayRun(each.if ?? undefined, contexts) || /windows|macos/i.test(runsOn)) return [];
        if (each.uses?.startsWith("./") && depth < MOST_NESTED)
          return jobsOf(posix.normalize(each.uses), filled(each.with, contexts), depth + 1);
        const from = `the job ${id} in ${file}`;
        const dir = (each.defaults ?? all?.defaults)?.run?.["working-directory"] ?? ".";
        const steps = stepsOf(each.steps ?? [], contexts, dir, from);
        const containers = Object.entries(each.services ?? {}).map(([name, { image, env, ports, command }]) => ({
          name,
          image: fill(image, contexts),
          env: filled(env, contexts),
          ports: ports.map((port) => {
            const [target = 0, published] = fill(port, contexts)
              .split(":")
              .reverse()
              .map((n) => Number.parseInt(n, 10));
            return { target, published };
          }),
          command,
          from,
        }));
        const team = {
          actions: steps.filter((one) => "uses" in one),
          timeoutMinutes: Number(fill(each["timeout-minutes"] ?? "", contexts)) || undefined,
          runsOn: typeof each["runs-on"] === "string" && !runsOn.includes("${") ? runsOn : undefined,
        };
        const commands = steps.filter((one) => "words" in one).filter((one) => !one.dir.startsWith(".."));
        return [{ from, env, containers: containers.filter(({ image }) => image), commands, team }];
      }),
    );
  };

  const files = globSync(".github/workflows/*.{yml,yaml}", { cwd: top, dot: true })
    .filter((file) => !/\/worldgate(-\w+)?\.yml$/.test(file))
    .sort();
  const on = (event: RegExp): WorkflowJob[] =>
    files.flatMap((file) => {
      const triggers = read(file, workflow)?.on ?? [];
      const names =
        typeof triggers === "object" && !Array.isArray(triggers) ? Object.keys(triggers) : [triggers].flat();
      return names.some((name) => event.test(String(name))) ? jobsOf(file) : [];
    });
  return [on(/^(pull_request|merge_group)/), on(/^push$/)];
}
