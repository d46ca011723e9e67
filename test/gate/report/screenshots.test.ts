import { expect, test } from "vitest";
import { findScreenshots } from "../../../src/gate/report/screenshots.ts";
import { project } from "../../support/project.ts";

test("a rollout's screenshots are those of the stages that failed", () => {
  const folders = ["rollout.old", "rollout.mixed-mirrored"];
  const { dir } = project(
    Object.fromEntries(folders.map((name) => [`artifacts/local/shop.1/${name}/${name}.png`, "x"])),
  );
  const stages = [
    { name: "old", outcome: "passed" },
    { name: "mixed", outcome: "failed" },
  ];
  const result = { leg: "local/shop", attempt: 1, suites: [{ name: "rollout", tries: 1, stages }] };
  expect(findScreenshots(dir, result, "rollout").map(({ path }) => path)).toEqual(["rollout.mixed-mirrored.png"]);
});
