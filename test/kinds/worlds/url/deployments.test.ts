import { expect, onTestFinished, test, vi } from "vitest";
import { awaitDeployment } from "../../../../src/host/github/deployments.ts";
import { startDeployments } from "../../../stand-ins/deployments/index.ts";

const commit = "b".repeat(40);
const ready = (fields = {}) => ({
  sha: commit,
  environment: "Preview",
  state: "success",
  url: "https://b.test",
  ...fields,
});

async function github(...deployments) {
  const api = await startDeployments();
  onTestFinished(api.close);
  for (const each of deployments) api.add(each);
  const wait = ({ environment = "Preview", timeout = 60_000 } = {}) =>
    awaitDeployment(api.env, { commit, environment, names: ["shop"], timeout, signal: new AbortController().signal });
  return { ...api, wait };
}

test("it waits for the commit's own deployment, past the previous commit's", async () => {
  const api = await github(ready({ sha: "a".repeat(40), url: "https://a.test" }));
  const found = api.wait();
  await vi.waitUntil(() => api.calls.length > 0, 30_000);
  const own = api.add(ready({ state: "in_progress", url: undefined }));
  await vi.waitUntil(() => api.calls.some((url) => url.pathname.endsWith("/statuses")), 30_000);
  Object.assign(own, ready());
  expect(await found).toMatchObject({ url: "https://b.test" });
});

test("it is broken when none appears, and says where the commit has some", async () => {
  const api = await github(ready({ sha: "a".repeat(40) }), ready({ environment: "Production" }));
  await expect(api.wait({ timeout: 2000 })).rejects.toMatchObject({
    outcome: "broken",
    message: expect.stringMatching(/No deployment of bbbbbbb .* only in "Production"/),
  });
});

test.each([
  [
    "the environment of the project that is named like the app",
    "Preview",
    [{ environment: "Preview – shop" }, { environment: "Preview – docs", url: "x" }],
  ],
  ["a build that was skipped", "Preview", [{ state: "inactive", description: "Skipped - Not affected" }]],
  [
    "a full name, typed plainly",
    "preview - shop",
    [{ environment: "Preview – shop" }, { environment: "Preview – docs", url: "x" }],
  ],
  ["the exact name before a longer one", "Preview", [{}, { environment: "Preview – docs", url: "x" }]],
  ["a retry after a failure", "Preview", [{ state: "failure", url: "x" }, { state: "inactive", url: "y" }, {}]],
  ["two records of one address", "Preview", [{}, {}]],
  ["one on the second page", "Preview", [{}, ...Array(100).fill({ environment: "Other" })]],
])("it finds %s", async (_, environment, deployments) => {
  const api = await github(...deployments.map(ready));
  expect(await api.wait({ environment })).toMatchObject({ url: "https://b.test" });
});

test.each([
  ["a project that may be another", [{ environment: "Preview – docs" }], /"Preview – docs".*the full name/],
  [
    "several addresses",
    [{}, { url: "https://c.test" }],
    "2 is success at https://c.test; 1 is success at https://b.test",
  ],
  ["a failed one", [{ state: "failure" }], "cannot be tested: 1 is failure"],
  ["one that another has replaced", [{ state: "inactive" }], "cannot be tested: 1 is inactive"],
  ["one with no address", [{ url: undefined }], "has no environment_url"],
])("it refuses %s", async (_, deployments, message) => {
  await expect((await github(...deployments.map(ready))).wait()).rejects.toThrow(message);
});

test("another project's preview is passed over while the app's own, which has deployed before, is awaited", async () => {
  const own = { environment: "Preview – shop" };
  const api = await github(ready({ ...own, sha: "a".repeat(40) }), ready({ environment: "Preview – docs", url: "x" }));
  const found = api.wait();
  await vi.waitUntil(() => api.calls.length > 1, 30_000);
  api.add(ready(own));
  expect(await found).toMatchObject({ ...own, url: "https://b.test" });
});

test("a rate limit is retried, though it is a 403 with no header to say so", async () => {
  const api = await github(ready());
  api.faults.push({ status: 403, message: "You have exceeded a secondary rate limit." }, { status: 502, message: "" });
  expect(await api.wait()).toMatchObject({ url: "https://b.test" });
});

test.each([
  [{ status: 403, message: "Resource not accessible by integration" }, '"deployments: read"'],
  [{ status: 403, message: "API rate limit exceeded", headers: { "retry-after": "3600" } }, "API rate limit exceeded"],
])("a refusal that waiting will not mend is not retried: $message", async (fault, message) => {
  const api = await github(ready());
  api.faults.push(fault);
  await expect(api.wait()).rejects.toMatchObject({ outcome: "unavailable", message: expect.stringContaining(message) });
  expect(api.calls).toHaveLength(1);
});
