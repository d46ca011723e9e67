import { suggest } from "../../../host/input/suggest.ts";
import { type EveConfig, isNamedModel } from "../../../model/config.ts";
import { Excuse, Halt } from "../../../model/errors.ts";
import type { SuiteContext } from "../../../model/suite.ts";
import { few } from "../../../model/words.ts";
import { needsMock, runsIn } from "../../suites/placement.ts";
import {
  fileOf,
  filterOf,
  type Place,
  partsOf,
  placingTags,
  REAL_MODEL,
  REDEPLOY,
  tagsOf,
  takesEval,
  takesOnSomeModel,
} from "../placement.ts";
import type { Options } from "./options.ts";

export interface Listed {
  readonly id: string;
  readonly tags: readonly string[];
}

type Where = Pick<SuiteContext, "leg" | "fixture" | "world" | "shard">;

const placeOf = ({ leg, world }: Where): Place => ({ ...leg, world });

/** Ids alone would also run what lies under a directory of the same name, and a real model would be paid for it. */
export function wantedTags(ctx: Where, eve: EveConfig, { tags }: Options): readonly string[] {
  return tags.length ? tags : filterOf(eve, placeOf(ctx)).wanted.filter((tag) => tag === REAL_MODEL);
}

export function excludedTags(ctx: Where, eve: EveConfig, { excludeTags }: Options): string[] {
  return [...excludeTags, ...filterOf(eve, placeOf(ctx)).excluded];
}

/** The plan read tags from the source. One that it missed would leave an eval that no leg runs. */
function refuseMissed(listed: readonly Listed[], eve: EveConfig): void {
  const planned = eve.modelSuiteEvals === REAL_MODEL ? [REDEPLOY, REAL_MODEL] : [REDEPLOY];
  for (const [tag, files] of placingTags(eve).filter(([name]) => planned.includes(name))) {
    const missed = listed.filter(({ id, tags }) => tags.includes(tag) && !files.includes(fileOf(id, eve) ?? ""));
    if (!missed.length) continue;
    const ids = few(missed.map(({ id }) => id));
    throw new Halt(
      "broken",
      `the plan did not see the tag "${tag}" on ${ids}. Write it in the eval's own file, as tags: ["${tag}"]`,
    );
  }
}

/** Beside a tag that selects something, a misspelt one would leave its evals out unseen. */
function refuseUnknownTags(listed: readonly Listed[], { tags }: Options): void {
  const known = [...new Set(listed.flatMap((each) => each.tags))];
  const unknown = tags.find((tag) => !known.includes(tag));
  if (unknown !== undefined) throw new Halt("empty", `no eval has the tag "${unknown}". ${suggest(unknown, known)}`);
}

/** The plan takes a file with the tag for a real model's alone, though it may export untagged evals too. */
function refuseStranded({ leg, fixture, world }: Where, eve: EveConfig, here: readonly Listed[]): void {
  if (!isNamedModel(leg.modelId) || eve.modelSuiteEvals !== REAL_MODEL) return;
  const untagged = here.filter(
    ({ id, tags }) => !tags.includes(REAL_MODEL) && eve.realModelEvals.includes(fileOf(id, eve) ?? ""),
  );
  if (!untagged.length) return;
  // The fixture's other suites run with its first part.
  const others = fixture.suites.filter((each) => each.kind !== "eve" && !each.redeploy && runsIn(each, fixture, world));
  if (partsOf({ eve }).some((part, at) => part.shard === leg.evalShard && needsMock(part, at ? 0 : others.length)))
    return;
  const fault = `nothing in ${world.name} runs ${few(untagged.map(({ id }) => id))}`;
  throw new Halt(
    "broken",
    `${fault}: it lacks the tag "${REAL_MODEL}", and its file has it. Split the file, so that untagged evals have their own`,
  );
}

/** An id also selects all that lies under it, so those stay in one shard. */
function shardOf(ids: readonly string[], { index, count }: Where["shard"]): string[] {
  const rootOf = (id: string): string => ids.filter((other) => `${id}/`.startsWith(`${other}/`)).sort()[0] ?? id;
  const roots = [...new Set(ids.map(rootOf))].sort();
  return ids.filter((id) => roots.indexOf(rootOf(id)) % count === index - 1);
}

/** The evals that this leg must run, out of all that eve lists. */
export function select(ctx: Where, eve: EveConfig, options: Options, listed: readonly Listed[]): string[] {
  refuseMissed(listed, eve);
  refuseUnknownTags(listed, options);
  const { leg } = ctx;
  const files = eve.modelShards.find(({ name }) => name === leg.evalShard)?.evals;
  // With no other eval file there is no other leg, so what is untagged in these files runs here.
  const onlyLeg = eve.evals.length === eve.redeployEvals.length;
  const place = placeOf(ctx);
  const placed =
    onlyLeg && leg.stage === "redeploy" ? listed.map(({ id, tags }) => ({ id, tags: [...tags, REDEPLOY] })) : listed;
  const here = placed.filter(
    ({ id, tags }) =>
      takesOnSomeModel(eve, place, tags) &&
      (!files || files.includes(fileOf(id, eve) ?? "")) &&
      (!options.tags.length || options.tags.some((tag) => tags.includes(tag))) &&
      !options.excludeTags.some((tag) => tags.includes(tag)),
  );
  refuseStranded(ctx, eve, here);
  const wanted = here.filter(({ tags }) => takesEval(eve, place, tags));
  if (here.length && !wanted.length && !isNamedModel(leg.modelId))
    throw new Excuse(REAL_MODEL, "every eval needs a real model, and this run uses none of the registry's");
  const ids =
    ctx.shard.count > 1
      ? shardOf(
          wanted.map(({ id }) => id),
          ctx.shard,
        )
      : wanted.map(({ id }) => id);
  if (ids.length) return ids;
  throw new Halt(
    "empty",
    wanted.length ? "this shard has no eval. Use fewer shards" : "no eval was executed: none matches this suite",
  );
}

/** The evals that the files alone say must run, where tags are all that selects them. Otherwise `undefined`. */
export function foresee(ctx: Where, eve: EveConfig, options: Options): string[] | undefined {
  const { leg, shard } = ctx;
  const plain =
    leg.stage === "run" && !leg.evalShard && shard.count === 1 && !options.tags.length && !options.excludeTags.length;
  const place = placeOf(ctx);
  if (!plain || filterOf(eve, place).wanted.length) return undefined;
  const ids = eve.evals.filter((id) => takesEval(eve, place, tagsOf(eve, id)));
  return ids.length ? ids : undefined;
}
