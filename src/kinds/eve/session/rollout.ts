import type { Deployment } from "../../../model/app.ts";
import type { Env } from "../../../model/data.ts";
import { Halt } from "../../../model/errors.ts";
import type { Case } from "../../../model/result.ts";
import type { SuiteContext } from "../../../model/suite.ts";
import type { Deployer } from "../../suites/rollout/deployer.ts";
import type { StageOutcome, StageTests } from "../../suites/rollout/stage-tests.ts";
import { EveSession, eveEndpoint, type Handle } from "./session.ts";
import { takeTurn } from "./turn.ts";

/** The default rollout of an eve agent: sessions that one version opened are continued by the other. */
export function sessionStages(ctx: SuiteContext, deployer: Deployer, headers: Env): StageTests {
  /** Each stage has sessions of its own, so that one that is stranded fails one stage. */
  const sessions = new Map<string, Handle | undefined>();
  const turn = async (on: Deployment, id: string, name: string): Promise<Case> => {
    const session = new EveSession(eveEndpoint(on.url ?? "", headers, ctx.env), sessions.get(id));
    const result = await takeTurn(session, name, ctx.signal);
    sessions.set(id, session.handle);
    return result;
  };
  const cross = async (from: Deployment, to: Deployment, name: string): Promise<Case> => {
    const opened = await turn(from, name, name);
    return opened.status === "passed" ? turn(to, name, name) : opened;
  };
  const stage = async (proof: string, turns: () => Promise<Case>[]): Promise<StageOutcome> => {
    const loggedErrors = deployer.collectErrors();
    const cases = await Promise.all(turns());
    return { cases, proof, errors: loggedErrors() };
  };
  const { build } = deployer.first;

  return {
    // Without a workflow world, eve keeps its sessions in files that only one process may use.
    sideBySide: !build.commands.data || Boolean(ctx.env.EVE_E2E_WORKFLOW_WORLD),
    async old(base) {
      const open = (id: string): Promise<Case> => turn(base, id, `the base opens a session for the stage ${id}`);
      const outcome = await stage("the base opened 2 sessions", () => ["migrated", "new"].map(open));
      const failed = outcome.cases.find(({ status }) => status === "failed");
      if (failed) throw new Halt("empty", `on the base alone, before any deploy, ${failed.message}`);
      return { ...outcome, errors: [] };
    },
    migrated: (base) =>
      stage("the base was sent a follow-up", () => [turn(base, "migrated", "the base continues its own session")]),
    mixed: (base, head) =>
      stage("each version was sent a follow-up to a session that the other had opened", () => [
        cross(base, head, "the head continues a session of the base"),
        cross(head, base, "the base continues a session of the head"),
      ]),
    new: (head) =>
      stage("the head was sent a follow-up to a session of the base", () => [
        turn(head, "new", "the head continues a session of the base"),
        turn(head, "rollback", "the head opens a session"),
      ]),
    rollback: async (base) =>
      sessions.get("rollback")
        ? stage("the base was sent a follow-up to a session of the head", () => [
            turn(base, "rollback", "the base continues a session of the head"),
          ])
        : "the stage new had opened no session",
  };
}
