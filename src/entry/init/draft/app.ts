// The keys `install` and `app`.
import { posix } from "node:path";
import { quote } from "../../../kinds/runners/words.ts";
import type { Env } from "../../../model/data.ts";
import { few } from "../../../model/words.ts";
import { ecosystems } from "../ecosystems/all.ts";
import type { Guess, StepRole } from "../ecosystems/ecosystem.ts";
import { isWorkspace, node } from "../ecosystems/node.ts";
import type { RepoPart } from "../sources/repository.ts";
import { chain, inDirectory } from "../sources/shell.ts";
import { carryOver, mapVariable, type RunAddresses } from "./addresses.ts";
import { stepsOfGuess } from "./guesses.ts";
import { sourced, type Value } from "./jsonc.ts";
import type { AppServer } from "./server.ts";
import { commandOf, type DraftStep, firstOfEach } from "./steps.ts";
import type { Survey } from "./tests.ts";

/** A name that a process, or a suite, may have. */
export const slug = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-")
    .replace(/^-|-$/g, "");

/** The parts, each after the members of the repository that it depends on, however indirectly. */
function withLibraries(parts: readonly RepoPart[], seen = new Set<RepoPart>()): RepoPart[] {
  return parts.flatMap((part) => {
    if (seen.has(part)) return [];
    seen.add(part);
    const libraries = part.repo.parts.filter(({ manifest }) => manifest?.name && part.depends(manifest.name));
    return [...withLibraries(libraries, seen), part];
  });
}

/** The commands, for a message. */
export function listed(steps: readonly DraftStep[]): string {
  return few([...new Set(steps.map((step) => commandOf(step).replace(/\n.*/s, " …")))], 5);
}

const PREPARES = /build|compile|generat|codegen|setup|prepare|bundle|assets|i18n/;
const PUBLISHES = /deploy|publish|release|upload|vercel|netlify|\$\(unknown/;

/** A step of the team's job that nothing here knows. It runs on a developer's machine too, so it must be harmless. */
function harmless(step: DraftStep): DraftStep | undefined {
  if (/^mkdir /.test(step.run)) return { ...step, run: step.run.replace(/^mkdir (-p )?/, "mkdir -p ") };
  if (/^cp /.test(step.run)) return { ...step, run: `${step.run.replace(/^cp /, "cp -n ")} || true` };
  const isOwn = PREPARES.test(step.run) && !/^(curl|wget|rm|mv|sed|cat|tar|chmod) /.test(step.line);
  return /^touch /.test(step.run) || (isOwn && !PUBLISHES.test(step.run) && !step.unread) ? step : undefined;
}

/** The steps before the tests: the team's own, and a guess for each kind that no workflow speaks of. */
export function chooseSteps(survey: Survey, server: AppServer | undefined, postgres: boolean): DraftStep[] {
  const { repo, guesses, tests, jobs, questions } = survey;
  const stated = [...survey.steps, ...(server?.before ?? [])];
  const unknown = stated.filter((step) => step.role === "other" && !harmless(step));
  if (unknown.length) {
    questions.push(
      `The draft leaves out these steps of your workflow: ${listed(unknown)}. If the tests need one, add it to app.build.`,
    );
  }
  const steps = stated
    .flatMap((step) => (step.role === "other" ? (harmless(step) ?? []) : step))
    .filter(({ run }) => !run.includes("$(unknown"));
  const isOfOtherEngine = ({ from, migrate }: Guess): boolean =>
    postgres &&
    migrate !== undefined &&
    guesses("engine").some((each) => each.from === from && each.engine === "sqlite");
  const guess = (key: "build" | "migrate" | "seed", parts: readonly RepoPart[] = repo.parts): void => {
    if (steps.some(({ role }) => role === key)) return;
    const each = parts.flatMap((part) => guesses(key).find((one) => one.part === part && !isOfOtherEngine(one)) ?? []);
    // A script at a workspace's root does the work of its members.
    const root = each.filter(({ part }) => part.dir === "." && isWorkspace(part));
    steps.push(...(root.length ? root : each).flatMap((one) => stepsOfGuess(key, one[key], one)));
  };
  const isGuessed = jobs.length === 0;
  const [root] = repo.parts;
  const testsBuild = tests.some(({ files }) => files.some((file) => /\/(dist|build)\//.test(repo.read(file))));
  const built = server ? server.built : testsBuild || isWorkspace(root) || guesses("migrate").length ? [root] : [];
  // A job may start what another job has built.
  const needsBuild = / (start|preview)\b|\b(dist|build|output)\b/.test(server?.start.line ?? "");
  if ((isGuessed || needsBuild) && built.length) guess("build", withLibraries([root, ...built]));
  if (isGuessed || postgres) guess("migrate");
  // An app may migrate only as a step of its build, which a development server does without.
  if (postgres && !steps.some(({ role }) => role === "migrate")) {
    const inBuild = guesses("build").flatMap((one) => stepsOfGuess("build", one.build, one));
    steps.push(...inBuild.filter(({ role }) => role === "migrate"));
  }
  if (isGuessed && server) guess("seed");
  const generated = guesses("generate")
    .filter(({ generate }) => isGuessed || generate.startsWith("touch "))
    .flatMap((one) => stepsOfGuess("generate", one.generate, one));
  return firstOfEach([...generated, ...steps], ({ dir, line, role }) => `${dir} ${role} ${line}`);
}

/** The team's own install commands, and the usual one for each language that they leave out. */
export function draftInstall({ repo, guesses }: Survey, steps: readonly DraftStep[]): Value {
  const parts = new Set([repo.parts[0], ...steps.map(({ part }) => part)]);
  const all = ecosystems.flatMap((ecosystem) => {
    const own = steps.filter((step) => step.role === "install" && step.ecosystem === ecosystem);
    const usual = guesses("install")
      .filter((each) => each.ecosystem === ecosystem && parts.has(each.part))
      .map(({ install, from }) => ({ ...install, from, ecosystem }))
      .filter(({ dir }) => !own.some((step) => step.dir === dir || dir === "." || ecosystem !== node));
    return firstOfEach([...usual, ...own], commandOf);
  });
  // worldgate installs the root's Node packages by itself.
  const isUsual = ({ dir, run, ecosystem }: (typeof all)[number]): boolean =>
    ecosystem === node &&
    dir === "." &&
    !/ -(?!-(frozen-lockfile|immutable|prefer-offline|no-audit|no-fund)\b)/.test(run);
  if (all.every(isUsual)) return undefined;
  const commands = all.map(commandOf);
  return sourced(
    chain(commands).replace(/(?<=python3 -m venv \.venv && [^(]*)python3 -m venv \.venv && /g, ""),
    ...all,
  );
}

/** A step as one command. Its addresses are not in it, since they stand in `env`. */
export function written(step: DraftStep, addresses: RunAddresses, more: Env = {}): string {
  const settings = Object.entries({ ...more, ...step.env }).flatMap(([name, given]) => {
    const value = mapVariable(name, given, addresses) ? undefined : carryOver(name, given, addresses);
    return value === undefined ? [] : `${name}=${value.includes("${") ? JSON.stringify(value) : quote(value)} `;
  });
  return inDirectory(step.dir, settings.join("") + step.run);
}

interface AppParts {
  readonly steps: readonly DraftStep[];
  readonly server: AppServer | undefined;
  readonly addresses: RunAddresses;
  /** False when the build may hold an address of one run. */
  readonly cacheable: boolean;
}

export function draftApp({ guesses, tests }: Survey, parts: AppParts): Record<string, Value> {
  const { steps, server, addresses, cacheable } = parts;
  // What the scripts of browser tests set reached the server, when their runner started it.
  const inherited = tests.filter((test) => test.browsing?.server).map(({ call }) => call?.env);
  const having = (...roles: StepRole[]): DraftStep[] => steps.filter(({ role }) => roles.includes(role));
  const joined = (some: readonly DraftStep[]): Value =>
    sourced(chain(some.map((step) => written(step, addresses))), ...some);
  // Prisma's typed SQL is generated from a database that has the schema.
  const needsSchema = having("generate").some(({ line }) => / --sql\b/.test(line));
  const builds = [...(needsSchema ? having("migrate") : []), ...having("generate", "build", "other")];
  const part = server?.start.part;
  // A cached build is restored from its outputs alone, so every one must be known.
  const isPlain =
    builds.length === 1 &&
    builds[0]?.dir === part?.dir &&
    /^(next|vite) build/.test(builds[0]?.line ?? "") &&
    !/generate/.test(`${part?.manifest?.scripts.build} ${part?.manifest?.scripts.prebuild}`);
  const output = cacheable && isPlain ? guesses("output").find((each) => each.part === part) : undefined;
  const processes = firstOfEach(server?.processes ?? [], ({ name }) => slug(name)).map((step) => {
    const health = guesses("health").find((each) => each.part === step.part)?.health;
    const readiness = step.name === "api" && (health ? { health } : { ready: "port" });
    return [slug(step.name), sourced({ start: written(step, addresses), ...readiness }, step)];
  });
  return {
    build: joined(builds),
    output: output && sourced([posix.join(output.part.dir, output.output)], output),
    migrate: joined(having("migrate")),
    seed: joined(having("seed")),
    processes: processes.length ? Object.fromEntries(processes) : undefined,
    start: server && sourced(written(server.start, addresses, Object.assign({}, ...inherited)), server.start),
    health: server?.health,
    // These compile the app before it listens.
    timeout: /^(go|cargo|dotnet) run\b/.test(server?.start.line ?? "") ? "10m" : undefined,
    url:
      sourced(server?.pinned?.url, server?.pinned) ??
      (server?.isGuessed && guesses("https").length ? undefined : server?.host),
    https: server?.isGuessed ? sourced(true, guesses("https")[0]) : undefined,
  };
}
