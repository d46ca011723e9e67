import { posix } from "node:path";
import { glob } from "tinyglobby";
import { suggest } from "../../../../host/input/suggest.ts";
import { isNamedModel } from "../../../../model/config.ts";
import { Halt, UsageError } from "../../../../model/errors.ts";
import type { SuiteContext } from "../../../../model/suite.ts";
import type { Options } from "../options.ts";
import { type Conversation, type Heading, readHeading } from "./read.ts";

async function findFiles(ctx: SuiteContext, files: Options["files"]): Promise<string[]> {
  const globs = [files].flat();
  const ignore = ["**/node_modules/**", ...globs.filter((each) => each.startsWith("!")).map((each) => each.slice(1))];
  const found = new Set<string>();
  for (const each of globs.filter((each) => !each.startsWith("!"))) {
    const matches = (await glob(each, { cwd: ctx.dir, ignore })).filter((file) => /\.ya?ml$/i.test(file));
    // Each glob must match, or a typo in one would silently shrink the suite.
    if (!matches.length)
      throw new Halt("empty", `No YAML file matches "${each}". Correct "files" in ${ctx.fixture.file}.`);
    for (const file of matches) found.add(file);
  }
  return [...found].sort();
}

/** Reads every item, and halts with the mistakes of all of them. */
function readAll<From, To>(items: readonly From[], read: (item: From) => To): To[] {
  const mistakes: string[] = [];
  const results = items.flatMap((item) => {
    try {
      return [read(item)];
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      mistakes.push(...error.message.split("\n"));
      return [];
    }
  });
  if (!mistakes.length) return results;
  const more = mistakes.length > 40 ? [`…and ${mistakes.length - 40} more.`] : [];
  throw new Halt("broken", [...mistakes.slice(0, 40), ...more].join("\n"));
}

function choose(ctx: SuiteContext, options: Options, headings: readonly Heading[]): Heading[] {
  const known = [...new Set(headings.flatMap((each) => each.tags))];
  for (const tag of options.tags ?? []) {
    if (!known.includes(tag)) throw new Halt("empty", `No conversation has the tag "${tag}". ${suggest(tag, known)}`);
  }
  const chosen = headings.filter(
    ({ tier, tags }) =>
      (options.tiers?.includes(tier) ?? true) &&
      (options.tags?.some((tag) => tags.includes(tag)) ?? true) &&
      !options.excludeTags?.some((tag) => tags.includes(tag)),
  );
  if (!chosen.length) {
    throw new Halt(
      "empty",
      `The tiers and tags leave none of ${headings.length} conversations. See ${ctx.fixture.file}.`,
    );
  }
  return chosen;
}

/** This shard's conversations, by the name of their case. */
export async function select(ctx: SuiteContext, options: Options): Promise<Map<string, Conversation>> {
  const files = await findFiles(ctx, options.files);
  const headings = readAll(files, (file) => readHeading(ctx.dir, file, posix.join(ctx.fixture.dir, file)));
  const uses = new Map<string | undefined, number>();
  for (const { id } of headings) uses.set(id, (uses.get(id) ?? 0) + 1);
  const nameOf = ({ id, file }: Heading): string => (!id ? file : uses.get(id) === 1 ? id : `${id} (${file})`);
  const chosen = readAll(choose(ctx, options, headings), (each) => [nameOf(each), each.read(options.driver)] as const);

  // A fixture that has no model legs brings its own model, which the leg's mock does not replace.
  const mocked = !isNamedModel(ctx.leg.modelId) && (ctx.fixture.eve || ctx.fixture.modelMatrix);
  const runnable = chosen.filter(([, { script }]) => !mocked || !script.tags.includes("real-model"));
  if (!runnable.length)
    throw new Halt("excused", "Every conversation is tagged real-model, and this run has the mock.");
  if (runnable.length < ctx.shard.count) {
    const advice = `Lower "shards" in ${ctx.fixture.file}.`;
    throw new Halt("empty", `${runnable.length} conversations cannot fill ${ctx.shard.count} shards. ${advice}`);
  }
  return new Map(runnable.filter((_, index) => index % ctx.shard.count === ctx.shard.index - 1));
}
