import { join } from "node:path";
import { mistake, validate } from "../../../../host/input/document.ts";
import { MiB, readText } from "../../../../host/input/text.ts";
import { parseYaml } from "../../../../host/input/yaml.ts";
import type { Milliseconds } from "../../../../model/data.ts";
import { UsageError } from "../../../../model/errors.ts";
import type { Check } from "../checks/check.ts";
import { scriptChecks, turnChecks } from "../checks/compile.ts";
import { abilities, type Need } from "../drivers/driver.ts";
import { type Options, type Tier, tiers } from "../options.ts";
import { type Script, script, type Turn } from "./schema.ts";

export interface Conversation {
  /** Relative to the fixture's directory. */
  readonly file: string;
  readonly script: Script;
  readonly timeout: Milliseconds;
  readonly turns: readonly { readonly turn: Turn; readonly checks: readonly Check[] }[];
  /** Judged once the last turn is over. */
  readonly checks: readonly Check[];
  lineOf(check: Pick<Check, "path">): number;
}

/** The keys that select a file. The rest is parsed later, so that a tag can exclude an unsupported file. */
export interface Heading {
  readonly file: string;
  readonly id: string | undefined;
  readonly tier: Tier;
  readonly tags: readonly string[];
  read(driver: Options["driver"]): Conversation;
}

const timeouts: Readonly<Record<Tier, Milliseconds>> = { simple: 120_000, medium: 180_000, complex: 300_000 };

function tierOf(file: string, messages: number): Tier {
  const folders = file.toLowerCase().split("/").slice(0, -1).reverse();
  const named = folders.flatMap((folder) => tiers.filter((tier) => tier === folder))[0];
  return named ?? (messages <= 2 ? "simple" : messages <= 5 ? "medium" : "complex");
}

function needsOf(turn: Turn, index: number): Need[] {
  const inputs = [
    ["press", "keys"],
    ["during", "keys"],
    ["launch", "launch"],
  ] as const;
  return inputs.flatMap(([name, needs]) => (turn[name] ? [{ path: ["prompts", index, name], needs }] : []));
}

/** `name` is the file's path from the project's root, for messages. */
export function readHeading(dir: string, file: string, name: string): Heading {
  const document = parseYaml(readText(join(dir, file), name, MiB), name);
  const { value } = document;
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw mistake(document, [], 'is not a conversation. Write "prompts:", or leave the file out of "files".');
  }
  const id = validate(document, script.shape.id, ["id"]);
  const tags = validate(document, script.shape.tags, ["tags"]);
  const prompts: unknown[] = "prompts" in value && Array.isArray(value.prompts) ? value.prompts : [];
  const tier = tierOf(file, prompts.filter((turn) => Object.hasOwn(Object(turn), "text")).length);

  function read(driver: Options["driver"]): Conversation {
    const parsed = validate(document, script);
    const turns = (parsed.prompts ?? [{ text: parsed.prompt }]).map((turn, i) => ({
      turn,
      checks: turnChecks(turn, i),
    }));
    const checks = scriptChecks(parsed);
    const all = [...turns.flatMap((each) => each.checks), ...checks];
    if (!all.length && !parsed.expected?.pass) {
      throw mistake(document, [], 'expects nothing, so it would prove nothing. Add "expect" to a turn, or "behavior".');
    }
    const { config } = parsed.approvalStrategy;
    const byTool: Need = { path: ["approvalStrategy", "config"], needs: "tools" };
    const needs = [
      ...turns.flatMap(({ turn }, index) => needsOf(turn, index)),
      ...(config?.allowedTools || config?.deniedTools ? [byTool] : []),
      ...all,
    ];
    const refusals = needs.flatMap(({ path, needs }) => {
      if (!needs || abilities[needs].drivers.includes(driver)) return [];
      const why = `cannot be checked: the ${driver} driver ${abilities[needs].lack}`;
      return [mistake(document, path, `${why}. Remove it, or use ${abilities[needs].drivers.join(" or ")}.`).message];
    });
    if (refusals.length) throw new UsageError([...new Set(refusals)].join("\n"));
    // Only the terminal driver has output to check after a launch.
    if (driver !== "terminal" && !turns.some(({ turn }) => turn.text)) {
      throw mistake(document, ["prompts"], 'sends no message, so it would prove nothing. Add a turn with "text".');
    }
    const lineOf: Conversation["lineOf"] = ({ path }) => Number(document.locate(path).split(":").at(-2));
    return { file, script: parsed, timeout: parsed.timeout ?? timeouts[tier], turns, checks, lineOf };
  }

  return { file, id, tier, tags, read };
}
