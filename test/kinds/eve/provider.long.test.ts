// Real eve, on an agent that knows nothing of worldgate, against a provider on loopback.
import { expect, onTestFinished, test } from "vitest";
import { providerAgent, startProvider } from "../../stand-ins/models/provider.ts";
import { addFixture, evalFile } from "../../support/eve.ts";
import { project } from "../../support/project.ts";

test("compare blames the eval that the change broke, and not the one that fails by chance", async () => {
  let riddles = 0;
  // It gets every third riddle wrong, whoever asks.
  const provider = await startProvider(({ system, user }) => {
    if (user.includes("riddle")) return riddles++ % 3 ? "An echo." : "No idea.";
    return system.includes("Never refund") ? "No." : "Your refund is on its way.";
  });
  onTestFinished(() => provider.close());
  const asks = (prompt: string, word: string) =>
    evalFile({
      body: `const { reply } = await t.send("${prompt}");
    t.check(reply, (await import("eve/evals/expect")).includes("${word}"));`,
    });
  const app = project({ ".gitignore": "node_modules\n.eve\n" });
  addFixture(app.dir, "eve-latest", {
    as: "shop",
    e2e: { suites: [{ kind: "eve", compare: { floor: 0 } }] },
    files: {
      conversations: null,
      "agent/agent.ts": providerAgent,
      "evals/hundred-turns.eval.ts": null,
      "evals/multi-turn.eval.ts": null,
      "evals/refund.eval.ts": asks("I want my money back.", "refund"),
      "evals/riddle.eval.ts": asks("Solve this riddle.", "echo"),
    },
  });
  app.commit();
  app.write({ "fixtures/shop/agent/instructions.md": "Never refund." });
  app.commit();

  const { legs, stdout } = await app.run([], { PROVIDER_URL: provider.url });
  const leg = legs["local/shop"];
  expect(leg.reason, stdout).toMatch(/^eve: 1 case got worse: refund \(passed 0 of/);
  expect(leg.proof).toContain("acme/small answered");
  expect(stdout).toMatch(/failed on the base too: riddle.*ran on its own model, acme\/small/s);
  expect(leg.suites[0].failures[0]).toMatchObject({
    message: expect.stringMatching(/\nuser: I want my money back\.\nagent: No\.$/),
    base: { message: expect.stringContaining("agent: Your refund is on its way.") },
    tokens: 120,
  });

  const calls = provider.calls.length;
  app.write({
    "fixtures/shop/evals/refund.eval.ts": evalFile({ body: 'await t.send("Hello"); t.judge("is polite");' }),
    "fixtures/shop/evals/riddle.eval.ts": evalFile(),
    // The judge's address is fixed, so this keeps it on the machine if worldgate does not.
    "loopback.mjs": `const send = fetch;
      globalThis.fetch = async (to, init) => /^https:/.test(to.url ?? to) ? Response.error() : send(to, init);`,
  });
  const env = { PROVIDER_URL: provider.url, NODE_OPTIONS: `--import=${app.dir}/loopback.mjs` };
  const mocked = await app.run(["--model", "mock"], env);
  expect(mocked.legs["local/shop"], mocked.stdout).toMatchObject({
    cases: { passed: 1, failed: 1 },
    proof: expect.stringContaining("eve's mock answered in place of acme/small"),
  });
  expect(mocked.stdout).toMatch(/ai-gateway.vercel.sh was not sent.*calls no provider, and refund tried to/s);
  expect(provider.calls).toHaveLength(calls);
}, 600_000);
