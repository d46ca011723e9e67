// What the engine adds to one leg, in a checkout that is already installed.
import { join } from "node:path";
import { legCommand } from "../baseline.mjs";
import { cli, compare, measure, printTable, progress } from "../measure.mjs";
import { installers, makeWorkspace, worlds } from "../repository.mjs";
import { freshRunner, runJob } from "../runner.mjs";

export async function run(home, flags) {
  const [fixture] = (await makeWorkspace(home, flags)).names;
  await runJob(home, "install", installers[flags.installer].install);
  const cwd = join(home, "checkout");
  // The script calls eve itself, as worldgate does, so a package manager's start-up does not hide worldgate's.
  const bins = [`e2e/fixtures/${fixture}`, "."].map((dir) => join(cwd, dir, "node_modules/.bin"));
  const PATH = [...bins, process.env.PATH].join(":");

  const fromNothing = async (command, env) => {
    await measure("rm -rf .worldgate e2e/fixtures/*/{.eve,.output,node_modules/{.cache,.nitro}}", { cwd });
    return measure(command, { cwd, env: { ...freshRunner(home), ...env } });
  };
  const show = ({ seconds, fastest, slowest }) =>
    `${seconds.toFixed(2)} s (${fastest.toFixed(2)}–${slowest.toFixed(2)})`;

  const rows = [];
  for (const { name: world } of worlds) {
    progress(`one leg in ${world}`);
    const [script, engine] = await compare(flags.rounds, [
      async () => {
        const leg = await legCommand(home, world, fixture, "env");
        return fromNothing(leg.script, { ...leg.env, PATH });
      },
      () => fromNothing([process.execPath, cli, "run", "--world", world, "--fixture", fixture]),
    ]);
    const more = (engine.seconds / script.seconds - 1) * 100;
    rows.push([world, show(script), show(engine), `${more > 0 ? "+" : ""}${more.toFixed(1)}%`]);
  }
  printTable(
    `One leg, nothing cached: median of ${flags.rounds} (fastest–slowest)`,
    ["World", "Shell script", "`worldgate run`", "Difference"],
    rows,
  );
}
