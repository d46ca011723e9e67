import { expect, onTestFinished, test } from "vitest";
import { startApi } from "../../../stand-ins/models/api.ts";
import { project } from "../../../support/project.ts";

const ask = (more = "") =>
  `curl -sf --noproxy '*' -H "authorization: Bearer $PROVIDER_PIN" -d '{"model":"small","messages":[{"role":"user","content":"hi"}]${more}}' "$OPENAI_BASE_URL/chat/completions"`;

test("it stands before the address that the variable had, wherever that was set", async () => {
  const api = await startApi(() => "hello there");
  onTestFinished(() => api.close());
  const { env } = api;
  const suite = { run: ask(), report: "none" };
  const fixtures = {
    fixture: { env, suites: [suite] },
    suite: { suites: [{ ...suite, env }] },
    service: { services: { models: { env } }, suites: [suite] },
    stream: { env, suites: [{ ...suite, run: ask(',"stream":true') }] },
    unused: { env, suites: [{ ...suite, run: "true" }] },
    wrong: { env: { OPENAI_BASE_URL: "api.example.invalid/v1" }, suites: [suite] },
  };
  const app = project(
    Object.fromEntries(
      Object.entries(fixtures).map(([name, keys]) => [
        `fixtures/${name}/e2e.json`,
        { services: { models: {} }, ...keys },
      ]),
    ),
  );
  // Where a fixture's address were missed, the call would end here and not at a real provider.
  const inherited = { OPENAI_BASE_URL: `${api.url}/elsewhere`, PROVIDER_PIN: "pin-1234567" };
  const { legs, stdout } = await app.run([], inherited);
  const proved = { outcome: "passed", proof: expect.stringContaining("small-0101 answered 1 call, with 3 tokens") };
  const noted = (words) => ({ notes: [{ text: expect.stringContaining(words) }] });
  expect(legs, stdout).toMatchObject({
    "local/fixture": proved,
    "local/suite": proved,
    "local/service": proved,
    "local/stream": noted("include_usage"),
    "local/unused": noted('No call went through "models"'),
    "local/wrong": { outcome: "broken", reason: expect.stringContaining("OPENAI_BASE_URL is no http") },
  });
  expect(api.calls[0].headers.authorization).toBe("Bearer pin-1234567");
  expect(JSON.stringify(app.stored())).not.toContain("pin-1234567");
});

test("with no variable, an address in .env comes before the provider's own", async () => {
  const run = 'echo "$OPENAI_BASE_URL $ANTHROPIC_BASE_URL" > seen.txt';
  const app = project({
    "e2e.json": { services: { models: {} }, suites: [{ run, report: "none" }] },
    ".env": "OPENAI_BASE_URL=http://localhost:4000/gateway/v1/\r\n",
  });
  await app.run([], { OPENAI_BASE_URL: "", ANTHROPIC_BASE_URL: "" });
  expect(app.read("seen.txt")).toMatch(/^http:\/\/127\S+\/0\/gateway\/v1 http:\/\/127\S+\/1\n$/);
});
