import { expect, test } from "vitest";
import { UsageError } from "../../../src/model/errors.ts";
import { loadProject } from "../../../src/plan/config/project.ts";
import { eveFixture, script, tree } from "../../plan/config/make.ts";

const beside = (...names) => ({
  ...eveFixture("fixtures/shop"),
  ...Object.fromEntries(names.map((name) => [`fixtures/shop/evals/${name}`, ""])),
});

test.each(["b.eval.js", "b.eval.mjs", "b.eval.tsx", "b.eval.mts", "b.evals.ts", "b.Eval.ts", "deep/b.eval.cts"])(
  "%s is refused, as eve would leave it out",
  (name) => {
    const load = () => loadProject(tree(beside(name)).dir);
    expect(load).toThrow(UsageError);
    expect(load).toThrow(`fixtures/shop/evals/${name}: eve loads only *.eval.ts`);
    expect(load).toThrow("Rename it to b.eval.ts");
  },
);

test("helpers, data, compiled output and the evals of another kind of app are left alone", () => {
  const { dir } = tree({
    ...beside("evals.config.ts", "evals.ts", "run-eval.ts", "b.eval.json", "echo.eval.js", "echo.eval.d.ts"),
    "fixtures/other/e2e.json": script,
    "fixtures/other/evals/b.eval.js": "",
  });
  expect(loadProject(dir).fixtures.map(({ eve }) => eve?.evals)).toEqual([undefined, ["echo"]]);
});
