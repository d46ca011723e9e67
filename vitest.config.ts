import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const slow = "test/**/*.slow.test.ts";

/** The files that run real eve, a browser or whole workflows go first, or one of them would run alone at the end. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    const weight = ({ moduleId }) =>
      Number(/\.slow\./.test(moduleId)) + Number(/test\/(.*\beve\b|recordings|.*workflow).*\.slow\./.test(moduleId));
    return (await super.sort(files)).sort((a, b) => weight(b) - weight(a));
  }
}

export default defineConfig({
  test: {
    // More than two cores hold, as many tests wait for a deadline or a download.
    maxWorkers: 3,
    sequence: { sequencer: LongestFirst },
    projects: [
      { test: { name: "quick", include: ["test/**/*.test.ts"], exclude: [slow], testTimeout: 90_000 } },
      { test: { name: "slow", include: [slow], testTimeout: 600_000, hookTimeout: 600_000 } },
    ],
  },
});
