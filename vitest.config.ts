import { delimiter } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const slow = "test/**/*.slow.test.ts";
/** Further variations of what the slow tests show, which would take `npm test` past a quarter of an hour. */
const long = "test/**/*.long.test.ts";

const { PATH = "", TEST_BASE_NODE = process.execPath } = process.env;

/** The PATH without these tools of `.tools/`. */
const pathWithout = (tools) =>
  PATH.split(delimiter)
    .filter((dir) => !tools.some((tool) => dir.includes(`/.tools/${tool}/`)))
    .join(delimiter);

// Tests use the machine's own Node, because the one fetched for eve takes three times as long to start.
const fetchedNode = TEST_BASE_NODE === process.execPath ? [] : ["node"];
// `test:quick` does not fetch these, so a quick test that needs one must fail in a full run too.
const slowTools = ["act", "actionlint", "zizmor", "bun", "pnpm", "yarn", "python", "pytest", "go", "mysql", "mongodb"];

/** The files that run real eve, a browser or whole workflows go first, or one of them would run alone at the end. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    const weight = ({ moduleId, project }) =>
      Number(project.name === "slow") +
      Number(/test\/(.*\beve\b|example\b|.*workflow|strategies|migration|worker\b).*\.slow\./.test(moduleId));
    return (await super.sort(files)).sort((a, b) => weight(b) - weight(a));
  }
}

// Files share a worker's modules, which saves loading src/ once for each. So a test must undo any global change.
const shared = { isolate: false, restoreMocks: true, unstubEnvs: true };

export default defineConfig({
  test: {
    // More workers than cores, because many tests spend time waiting for a server.
    maxWorkers: 3,
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        test: {
          ...shared,
          name: "quick",
          include: ["test/**/*.test.ts"],
          exclude: [slow, long],
          env: { PATH: pathWithout([...fetchedNode, ...slowTools]) },
          testTimeout: 90_000,
        },
      },
      ...Object.entries({ slow, long }).map(([name, files]) => ({
        test: {
          ...shared,
          name,
          include: [files],
          env: { PATH: pathWithout(fetchedNode) },
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      })),
    ],
  },
});
