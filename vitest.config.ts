import { delimiter } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const slow = "test/**/*.slow.test.ts";

/** These start many small servers and scripts, and need no eve. They too are left out of the quick subset. */
const processes = [
  "test/access/cli.slow.test.ts",
  "test/apps/processes.test.ts",
  "test/cli/debugging.test.ts",
  "test/faults/{children,secrets,sweep,together}.test.ts",
  "test/faults/{postgres,signals}.slow.test.ts",
  "test/install/{managers,stale}.slow.test.ts",
  "test/packing/lanes.test.ts",
  "test/postgres/rights.test.ts",
  "test/redeploy/{upgrade,versions}.test.ts",
  "test/rollout/incidents.slow.test.ts",
  "test/run/suites.test.ts",
  "test/vercel/{cleanup,deploy,faults,redeploy}.slow.test.ts",
  "test/worlds/postgres.test.ts",
];

/** The PATH without the Node that was fetched for eve. conda-forge's build takes twice as long to start. */
function machinePath() {
  const { PATH = "", TEST_BASE_NODE = process.execPath } = process.env;
  const fetched = (dir) => TEST_BASE_NODE !== process.execPath && dir.endsWith("/.tools/node/bin");
  return PATH.split(delimiter)
    .filter((dir) => !fetched(dir))
    .join(delimiter);
}

/** The files that run real eve, a browser or whole workflows go first, or one of them would run alone at the end. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    const weight = ({ moduleId, project }) =>
      ["quick", "processes", "slow"].indexOf(project.name) +
      Number(/test\/(.*\beve\b|recordings|.*workflow).*\.slow\./.test(moduleId));
    return (await super.sort(files)).sort((a, b) => weight(b) - weight(a));
  }
}

// Files share a worker's modules, which saves loading src/ once for each. So a test must undo any global change.
const shared = { isolate: false, restoreMocks: true, unstubEnvs: true };
const patient = { ...shared, testTimeout: 600_000, hookTimeout: 600_000 };

export default defineConfig({
  test: {
    // More workers than cores, because many tests spend time waiting for a server.
    maxWorkers: 4,
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        test: {
          ...shared,
          name: "quick",
          include: ["test/**/*.test.ts"],
          exclude: [slow, ...processes],
          testTimeout: 90_000,
        },
      },
      { test: { ...patient, name: "processes", include: processes, env: { PATH: machinePath() } } },
      { test: { ...patient, name: "slow", include: [slow], exclude: processes } },
    ],
  },
});
