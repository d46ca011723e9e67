// What the engine adds to one leg, in a checkout that is already installed.
import { join } from "node:path";
import { legCommand } from "../baseline.mjs";
import { cli, compare, fits, measure, median, printTable, progress } from "../measure.mjs";
import { installers, makeWorkspace, readJson, worlds } from "../repository.mjs";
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
  for (const [index, { name: world }] of worlds.entries()) {
    progress(`one leg in ${world}`);
    const byScript = async () => {
      const leg = await legCommand(home, world, fixture, "env");
      return fromNothing(leg.script, { ...leg.env, PATH, DIRECT: "1" });
    };
    const byEngine = async () => {
      const whole = await fromNothing([process.execPath, cli, "run", "--world", world, "--fixture", fixture]);
      const { seconds: leg, phases } = readJson(join(cwd, ".worldgate/results", world, `${fixture}.1.json`));
      return { ...whole, leg, outside: whole.seconds - phases.build - phases.deploy - phases.test };
    };
    // A round in postgres takes about two in local, and local leaves time for three of those.
    const another = (seconds) => fits(seconds * (index === 0 ? 7 : 1), flags);
    const [script, engine] = await compare(flags.rounds, [byScript, byEngine], another);
    const outside = `${median(engine.runs.map((each) => each.outside)).toFixed(2)} s`;
    // Each run is set against the script's run of the same round, as the machine's speed drifts.
    const ratio = (key) => `${median(engine.runs.map((each, i) => each[key] / script.runs[i].seconds)).toFixed(2)}×`;
    rows.push([world, engine.runs.length, show(script), show(engine), ratio("leg"), ratio("seconds"), outside]);
  }
  printTable(
    "One leg, nothing cached: median (fastest–slowest)",
    [
      "World",
      "Rounds",
      "Shell script",
      "`worldgate run`",
      "The leg",
      "With plan and gate",
      "Outside build, start and eval",
    ],
    rows,
  );
}
