// How often `compare` turns a pull request red, by seeded simulation. The figures are the same on every machine.
import { printTable } from "../measure.mjs";
import { CASES, changes, simulate } from "../simulation.mjs";

const PULL_REQUESTS = 4000;

export function run() {
  const rows = ["every case passes", "quick", "full"].map((mode) => {
    const cells = Object.keys(changes).map((change) => simulate(mode, change, PULL_REQUESTS));
    return [mode, ...cells.map(({ red }) => `${(red * 100).toFixed(1)}%`), cells[0].runs.toFixed(2)];
  });
  printTable(
    `Pull requests turned red: ${PULL_REQUESTS} simulated for each cell, with ${CASES} cases`,
    ["Rule", "Nothing changed", "One case breaks", "All fall 15 points", "Runs a case, nothing changed"],
    rows,
  );
}
