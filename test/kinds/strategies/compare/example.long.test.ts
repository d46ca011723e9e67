// The example of Vitest evals, with real Vitest and OpenAI's real client.
import { expect, test } from "vitest";
import { addFixture } from "../../../support/eve.ts";
import { project, useNewNode } from "../../../support/project.ts";

test("the example is red on a regression, and says so when the change lowers the eval's bar to fit", async () => {
  const app = project({ ".gitignore": "node_modules\n" });
  addFixture(app.dir, "support-evals", { as: "shop" });
  useNewNode();
  app.commit();
  const suite = () => app.json(".worldgate/results/local/shop.1.json").suites[0];
  expect((await app.run()).legs["local/shop"]).toMatchObject({ outcome: "passed", cases: { passed: 10 } });

  const path = "fixtures/shop/evals/support.eval.ts";
  const appended = `${app.read(path)}\ntest("greets", async () => expect(await answer("Hello")).toBeTruthy());\n`;
  app.git("checkout", "-qb", "change");
  app.write({ "fixtures/shop/prompt.md": "Never refund.", [path]: appended });
  app.commit();
  const { legs, stdout } = await app.run();
  expect(legs["local/shop"].reason).toContain("1 case got worse: offers a refund (passed 0 of 5 runs, and 4 of 4");
  expect(stdout).toContain("it ran 8 more cases in reruns");
  expect(suite().cases[0].reasons).toEqual({ accuracy: "The agent said: No." });

  app.write({ [path]: appended.replace("(0.8)", "(0)") });
  app.commit();
  expect((await app.run()).code).toBe(0);
  expect(suite().highlights).toEqual([
    "This change edits 1 eval that fails as the base branch wrote it: offers a refund.",
  ]);
});
