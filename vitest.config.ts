import { defineConfig } from "vitest/config";

const slow = "test/**/*.slow.test.ts";

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { name: "quick", include: ["test/**/*.test.ts"], exclude: [slow], testTimeout: 90_000 } },
      { test: { name: "slow", include: [slow], testTimeout: 480_000, hookTimeout: 480_000 } },
    ],
  },
});
