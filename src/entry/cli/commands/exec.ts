import { spawn } from "node:child_process";
import { constants } from "node:os";
import { relative } from "node:path";
import type { Command } from "commander";
import { codeOf, UsageError } from "../../../model/errors.ts";
import type { ExecReply, ExecRequest, LiveLeg } from "../../../run/live/listing.ts";
import { invocation } from "../invocation.ts";
import { print } from "../output.ts";

interface ExecFlags {
  readonly world?: string;
  readonly fixture?: string;
  readonly suite?: string;
}

function choose(all: readonly LiveLeg[], { world, fixture }: ExecFlags): LiveLeg {
  const [live, ...more] = all.filter(
    (each) => (world ?? each.world) === each.world && (fixture ?? each.fixture) === each.fixture,
  );
  if (live && !more.length) return live;
  if (!all.length) throw new UsageError('Nothing is up. Run "worldgate up" in another terminal first.');
  const up = `These are up: ${all.map(({ leg }) => leg).join(", ")}.`;
  throw new UsageError(live ? `${up} Choose one with --world or --fixture.` : `No such app is up. ${up}`);
}

async function commandFor({ control, leg }: LiveLeg, request: ExecRequest): Promise<ExecReply> {
  const { ask } = await import("../../../host/process/control-client.ts");
  return (await ask<ExecReply>(control, request)) ?? { error: `${leg} is going down.` };
}

/** Runs the command on this terminal, and gives the code to exit with, as a shell would. */
function runAttached([program = "", ...args]: readonly string[], cwd: string, env: NodeJS.ProcessEnv): Promise<number> {
  const child = spawn(program, args, { cwd, env, stdio: "inherit" });
  // A terminal sends Ctrl-C to the command too, and psql for one carries on.
  process.on("SIGINT", () => process.stdin.isTTY || child.kill("SIGINT"));
  for (const signal of ["SIGTERM", "SIGHUP"] as const) process.on(signal, () => child.kill(signal));
  return new Promise((resolve) => {
    child.once("exit", (code, signal) => resolve(code ?? 128 + (signal ? constants.signals[signal] : 0)));
    child.once("error", (error) => {
      const advice = /\s/.test(program) ? ". For a line of shell, use: exec -- sh -c LINE" : "";
      const fault = codeOf(error) === "ENOENT" ? `was not found${advice}` : `could not start (${error.message})`;
      print(process.stderr, `worldgate: "${program}" ${fault}`);
      resolve(127);
    });
  });
}

export function register(program: Command): void {
  program
    .command("exec")
    .description("run a command against the app that is up, with a suite's variables, and exit as it does")
    .argument("<command...>", "after --, the program and its arguments")
    .option("--world <name>", "which world, where several apps are up")
    .option("--fixture <name>", "which app, where several are up")
    .option("--suite <name>", "add this suite's env (default: the only suite, or the one that failed)")
    .showHelpAfterError("Put -- before the command, as in: worldgate exec -- psql -c 'SELECT 1'")
    .action(async (words: string[], flags: ExecFlags, command: Command) => {
      const { root, out, host } = invocation(command);
      const { liveLegsAround } = await import("../../../run/live/listing.ts");
      const reply = await commandFor(choose(liveLegsAround(root, relative(root, out)), flags), {
        words,
        suite: flags.suite,
        host,
      });
      if ("error" in reply) throw new UsageError(reply.error);
      process.exitCode = await runAttached(reply.words, reply.cwd, reply.env);
    });
}
