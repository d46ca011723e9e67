import type { Command } from "commander";
import { invocation } from "../invocation.ts";

export function register(program: Command): void {
  program
    .command("doctor")
    .description("say what this machine lacks for each check, and check the GitHub workflows and the ruleset")
    .action(async (_flags: object, command: Command) => {
      const { root, host, finish } = invocation(command);
      const { loadProject } = await import("../../../plan/config/project.ts");
      const { describeDiagnosis, diagnose } = await import("../../doctor/doctor.ts");
      const diagnosis = await diagnose(loadProject(root), host);
      finish(diagnosis, () => describeDiagnosis(diagnosis), diagnosis.healthy);
    });
}
