import { findCommit } from "../host/git/history.ts";
import { Trees } from "../host/git/trees.ts";
import { type Baseline, isRetired, isWithin, suitePath } from "../model/baseline.ts";
import type { Project } from "../model/config.ts";
import { messageOf } from "../model/errors.ts";
import type { Plan } from "../model/plan.ts";
import { few, firstLine } from "../model/words.ts";
import type { Workspace } from "../model/workspace.ts";
import { type Dropped, droppedSince } from "./dropped.ts";
import { findFocus } from "./focus.ts";
import { limitsAt } from "./limits.ts";
import { wholeLegs } from "./plan.ts";
import type { FoundRecord } from "./records.ts";

interface PlanInputs {
  readonly edits: string;
  /** For each of the plan's worlds. */
  readonly found: ReadonlyMap<string, FoundRecord>;
  find(world: string): Promise<FoundRecord>;
}

/** What the diff shows without any record. */
interface ChangeReading {
  readonly dropped?: Dropped | undefined;
  readonly limits?: Baseline["limits"];
  readonly problem?: string;
}

async function readChange(trees: Trees, project: Project, base: string): Promise<ChangeReading> {
  const changes = await trees.changesSince(base);
  const dropped = await droppedSince(project, trees, base, changes);
  return { dropped, limits: await limitsAt(project, trees, base, changes) };
}

/** Whether each of the plan's worlds has all its legs and suites. Choosing worlds alone leaves it whole. */
function isWhole(project: Project, { worlds, legs, flags }: Plan): boolean {
  if (flags.cases) return false;
  const outline = (some: Plan["legs"]): string => JSON.stringify(some.map(({ id, suites }) => [id, suites]));
  return project.worlds
    .filter(({ name }) => worlds.includes(name))
    .every((world) => {
      const planned = outline(legs.filter((leg) => leg.world === world.name));
      // With no secrets the mock may replace the real models, which the gate allows for.
      return [false, flags.untrusted].some(
        (untrusted) =>
          planned === outline(project.fixtures.flatMap((each) => wholeLegs(project, each, world, untrusted))),
      );
    });
}

function recordNotes({ base }: Plan, found: ReadonlyMap<string, FoundRecord>): string[] {
  const bare = [...found].filter(([, { record }]) => base && !record).map(([world]) => world);
  const notes: string[] = [];
  for (const [world, { record, problems }] of found) {
    notes.push(...problems);
    const commit = record?.commit !== base && record?.commit.slice(0, 7);
    if (commit) notes.push(`In ${world}, tests are compared with ${commit}, the nearest commit that has a record.`);
  }
  const mend = `A whole run of commit ${base?.slice(0, 7)}, with no uncommitted or untracked files, leaves one.`;
  return bare.length ? [...notes, `There is no record of the base branch in ${few(bare)}. ${mend}`] : notes;
}

/** What the gate needs in order to compare this plan's results with the base. */
export async function baselineOf(
  { root, host }: Workspace,
  project: Project,
  plan: Plan,
  { edits, found, find }: PlanInputs,
): Promise<Baseline> {
  const trees = plan.commit ? await Trees.open(root) : undefined;
  if (plan.base) await findCommit(plan.base, root, host);
  const unread = (error: unknown): ChangeReading => ({
    problem: `The change since the base could not be read: ${firstLine(messageOf(error))}`,
  });
  const { dropped, limits, problem }: ChangeReading =
    trees && plan.base ? await readChange(trees, project, plan.base).catch(unread) : {};
  const whole = isWhole(project, plan);
  // A world that is gone has no check of its own, so the first world's check answers for it.
  const orphans = whole && plan.worlds[0] === project.worlds[0]?.name ? (dropped?.worlds ?? []) : [];
  const records = new Map([...found].filter(([world]) => plan.worlds.includes(world)));
  for (const world of orphans) records.set(world, await find(world));
  const suites = whole && dropped ? dropped.suites.filter(({ world }) => records.has(world)) : [];
  const undeclared = suites.filter((suite) => !isRetired(project.retired, suite, suite.suite)).map(suitePath);
  const complete = whole && !plan.flags.untrusted && !plan.legs.some(({ excused }) => excused);
  // On a runner, whatever earlier steps left in the checkout is part of the set-up.
  const untracked = host.GITHUB_ACTIONS ? [] : await trees?.untracked();
  const clean = !edits && !untracked?.some((path) => isWithin(".", path));
  return {
    lost: project.lost,
    retired: project.retired,
    whole,
    recorded: complete && clean && plan.commit !== null,
    records: Object.fromEntries(
      [...records].flatMap(([world, { record }]) => (record ? [[world, record.commit]] : [])),
    ),
    dropped: suites,
    limits,
    focus: await findFocus(root),
    notes: [
      ...(undeclared.length
        ? [`These suites ran on the base branch and no longer do, although their tests remain: ${few(undeclared, 10)}.`]
        : []),
      ...(problem ? [problem] : []),
      ...(whole ? recordNotes(plan, found) : []),
    ],
  };
}
