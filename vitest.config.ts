import { delimiter } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const slow = "test/**/*.slow.test.ts";

/** The PATH without the Node that was fetched for eve. conda-forge's build takes three times as long to start. */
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
      Number(project.name === "slow") +
      Number(/test\/(.*\beve\b|recordings|incidents|example\b|.*workflow).*\.slow\./.test(moduleId));
    return (await super.sort(files)).sort((a, b) => weight(b) - weight(a));
  }
}

// Files share a worker's modules, which saves loading src/ once for each. So a test must undo any global change.
const shared = { isolate: false, restoreMocks: true, unstubEnvs: true, env: { PATH: machinePath() } };

export default defineConfig({
  test: {
    // More workers than cores, because many tests spend time waiting for a server.
    maxWorkers: 3,
    sequence: { sequencer: LongestFirst },
    projects: [
      { test: { ...shared, name: "quick", include: ["test/**/*.test.ts"], exclude: [slow], testTimeout: 90_000 } },
      { test: { ...shared, name: "slow", include: [slow], testTimeout: 600_000, hookTimeout: 600_000 } },
    ],
  },
});
