import { Halt } from "../../../model/errors.ts";
import { collectErrors } from "../../../model/logged-errors.ts";
import type { Case } from "../../../model/result.ts";
import type { Findings } from "../../suites/rollout/findings.ts";
import type { Side } from "../../suites/rollout/mixing.ts";
import type { RolloutStage } from "../../suites/rollout/options.ts";
import type { Rehearsal } from "../../suites/rollout/rehearsal.ts";
import { EveSession, eveEndpoint, type Handle } from "./session.ts";
import { takeTurn } from "./turn.ts";

const AGE = { base: "old", head: "new" } as const;

/** The default rollout of an eve agent: sessions that one version opened are continued by the other. */
export async function rehearseSessions(
  deploy: Rehearsal,
  findings: Findings,
  chosen: readonly RolloutStage[],
): Promise<void> {
  const { ctx, events, headers } = deploy.stack;
  /** Each stage has sessions of its own, so that one that is stranded fails one stage. */
  const sessions = new Map<string, Handle | undefined>();
  const turn = async (side: Side, id: string, name: string): Promise<Case> => {
    const session = new EveSession(eveEndpoint(deploy.running(side).url ?? "", headers, ctx.env), sessions.get(id));
    const result = await takeTurn(session, name, ctx.signal);
    sessions.set(id, session.handle);
    return result;
  };
  const cross = async (from: Side, to: Side): Promise<Case> => {
    const name = `the ${AGE[to]} code continues a session that the ${AGE[from]} has just opened`;
    const opened = await turn(from, name, name);
    return opened.status === "passed" ? turn(to, name, name) : opened;
  };
  const stage = async (name: RolloutStage, proof: string, turns: () => Promise<Case>[]): Promise<void> => {
    if (name !== "old" && !chosen.includes(name)) return;
    const loggedErrors = collectErrors(events);
    const cases = await events.during("suite", () => Promise.all(turns()));
    const [errors, failed] = [loggedErrors(), cases.find(({ status }) => status === "failed")];
    if (name === "old" && failed) throw new Halt("empty", `on the base alone, before any deploy, ${failed.message}`);
    await deploy.confirm(name, errors);
    findings.record(name, { cases, proof, errors: name === "old" ? [] : errors });
  };
  const { commands } = deploy.running("base").build;
  // Without a workflow world, eve keeps its sessions in files that only one process may use.
  const sideBySide = !commands.data || Boolean(ctx.env.EVE_E2E_WORKFLOW_WORLD);

  await stage("old", "the old code opened 2 sessions", () =>
    ["migrated", "new"].map((id) => turn("base", id, `the old code opens a session for the stage ${id}`)),
  );
  const migrated = await deploy.migrate();
  // An agent with no migration command may migrate as it starts.
  if (!migrated && sideBySide && chosen.includes("migrated")) await deploy.start("head");
  if (!migrated && !sideBySide) findings.skip("it has no migration", ["migrated"]);
  else
    await stage("migrated", "the old code was sent a follow-up", () => [
      turn("base", "migrated", "the old code continues its own session"),
    ]);
  if (!sideBySide) findings.skip("two versions cannot run side by side in this world", ["mixed"]);
  else if (chosen.includes("mixed")) {
    await deploy.start("head");
    const proof = "each version was sent a follow-up to a session that the other had opened";
    await stage("mixed", proof, () => [cross("base", "head"), cross("head", "base")]);
  }
  await deploy.only("head");
  await stage("new", "the new code was sent a follow-up to a session of the old code", () => [
    turn("head", "new", "the new code continues a session of the old code"),
    turn("head", "rollback", "the new code opens a session"),
  ]);
  if (!sessions.get("rollback") || !chosen.includes("rollback"))
    return findings.skip("the stage new had opened no session");
  await deploy.only("base");
  await stage("rollback", "the old code was sent a follow-up to a session of the new code", () => [
    turn("base", "rollback", "the old code continues a session of the new code"),
  ]);
}
