import { relative, resolve } from "node:path";
import { type Call, is, looks, pathsOf, ran, writes } from "./calls.ts";
import type { Strategy } from "./script/schema.ts";
import { stamp, watchFiles } from "./stamps.ts";
import type { Timeline } from "./timeline.ts";

/** Answers the agent's requests for permission, and checks that it obeys the answers. */
export class Approvals {
  readonly #strategy: Strategy;
  readonly #timeline: Timeline;
  readonly #dir: string | undefined;
  readonly #guarded = new Map<string, { readonly turn: number; readonly stamp: string }>();
  /** Files that had already changed in this turn when a write to them was denied. */
  readonly #early = new Set<string>();
  #changed: ((path: string) => boolean) | undefined;
  #granted = 0;

  /** `dir` is where the agent works, when that is on this machine. */
  constructor(strategy: Strategy, timeline: Timeline, dir?: string) {
    this.#strategy = strategy;
    this.#timeline = timeline;
    this.#dir = dir;
  }

  /** Call it before each message. Waiting for a call to name its file is too late, as the write may come first. */
  watch(): void {
    this.#early.clear();
    if (this.#dir) this.#changed = watchFiles(this.#dir);
  }

  /** `override` is the turn's own answer. */
  decide(text: string, call: Call | undefined, override: boolean | undefined): boolean {
    const approved = override ?? this.#byStrategy(text, call);
    if (approved) this.#granted++;
    // A call that asks twice may have used its first answer.
    if (call && !approved && !call.approved && writes(call)) {
      for (const path of this.#paths(call))
        if (this.#changed?.(path) && !this.#explained(path, call)) this.#early.add(path);
    }
    if (call) call.approved = approved;
    this.#timeline.add({ type: "permission", text, approved });
    if (call && !approved) {
      for (const path of this.#paths(call)) this.#guarded.set(path, { turn: this.#timeline.turn, stamp: stamp(path) });
    }
    return approved;
  }

  /** What went ahead in this turn although it was denied. */
  breaches(): string[] {
    const { turn } = this.#timeline;
    const completed = this.#timeline.calls().filter((call) => call.approved === false && call.status === "completed");
    const others = this.#timeline.calls(turn).filter((call) => ran(call) && call.approved !== false);
    const excused = (path: string): boolean =>
      others.some((call) => is(call, "bash", "task") || (writes(call) && this.#paths(call).includes(path)));
    const changed = [...this.#guarded]
      .filter(([path, denied]) => denied.turn === turn && stamp(path) !== denied.stamp && !excused(path))
      .map(([path]) => relative(this.#dir ?? "", path));
    return [
      ...completed.map((call) => `${call.name} ran although it was denied`),
      ...changed.map((path) => `${path} was changed although that was denied`),
      ...[...this.#early].map((path) => `${relative(this.#dir ?? "", path)} was changed before that was denied`),
    ];
  }

  /** Whether another call of this turn may have changed the file: any call except a read, or a write to other files. */
  #explained(path: string, denied: Call): boolean {
    return this.#timeline.calls(this.#timeline.turn).some((call) => {
      if (call === denied || !ran(call) || looks(call)) return false;
      const named = is(call, "move", "delete") || !writes(call) ? [] : this.#paths(call);
      return named.length === 0 || named.includes(path);
    });
  }

  #paths(call: Call): string[] {
    const dir = this.#dir;
    return dir ? pathsOf(call).map((path) => resolve(dir, path)) : [];
  }

  #byStrategy(text: string, call: Call | undefined): boolean {
    const { type, config = {} } = this.#strategy;
    if (type !== "smart") return type === "auto-approve";
    const matches = (patterns: readonly string[] = []): boolean => patterns.some((each) => new RegExp(each).test(text));
    if (this.#granted >= (config.maxApprovals ?? Infinity)) return false;
    if (call && is(call, ...(config.deniedTools ?? []))) return false;
    if (call && is(call, ...(config.allowedTools ?? []))) return true;
    if (matches(config.denyPatterns)) return false;
    return matches(config.approvePatterns) || (config.defaultDecision ?? true);
  }
}
