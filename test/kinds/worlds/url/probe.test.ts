import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { awaitAnswer, LoginWall } from "../../../../src/host/process/probe.ts";
import { headerPreload } from "../../../../src/host/process/protection.ts";
import { listen } from "../../../stand-ins/vercel/loopback.ts";

const html = { "content-type": "text/html" };
const secret = { "x-vercel-protection-bypass": "open-sesame" };

/** `pages` maps a path to `[status, headers, body]`, or to a function that gives them. */
async function site(pages) {
  const seen = [];
  const server = await listen((request, response) => {
    seen.push(request.headers["x-vercel-protection-bypass"]);
    const page = pages[request.url] ?? [404];
    const [status, headers, body] = typeof page === "function" ? page() : page;
    response.writeHead(status, headers).end(body);
  });
  onTestFinished(server.close);
  return { url: server.url, seen };
}

function probe(url, { health = undefined, timeout = 60_000, marker = undefined } = {}) {
  const remote = { url, health, headers: secret, advice: "Set BYPASS." };
  return awaitAnswer(remote, { timeout, marker, signal: new AbortController().signal });
}

test.each([
  ["a 401", { "/": [401] }],
  ["a 403", { "/": [403] }],
  ["Vercel's page", { "/": [200, html, "<title>Authentication Required</title>"] }],
  ["a sign-in page named after its site", { "/": [200, html, "<title>Acme – Log in</title>"] }],
  ["a sign-in page", { "/": [200, html, '<TITLE lang="en">\n Sign in to Acme</TITLE>'] }],
  [
    "a redirect to a login page that answers 200",
    { "/": [302, { location: "/login?next=/" }], "/login?next=/": [200] },
  ],
  ["a login page behind another redirect", { "/": [307, { location: "/a" }], "/a": [200, html, "<title>Login"] }],
])("%s is not the app, and the error names the mend", async (_, pages) => {
  const error = await probe((await site(pages)).url).catch((error) => error);
  expect(error).toBeInstanceOf(LoginWall);
  expect(error.message).toContain("Set BYPASS.");
});

test("a redirect to another origin is not followed, so the secret stays", async () => {
  const elsewhere = await site({ "/": [200] });
  const app = await site({ "/": [302, { location: elsewhere.url }] });
  await expect(probe(app.url)).rejects.toThrow("redirects to another site");
  expect(app.seen).toEqual(["open-sesame"]);
  expect(elsewhere.seen).toEqual([]);
});

test("a redirect within the origin is followed, with the secret", async () => {
  const app = await site({
    "/": [308, { location: "/authors" }],
    "/authors": [200, html, "<title>Authors</title>Log in"],
  });
  expect(await probe(app.url)).toBe("answered 200 at /");
  expect(app.seen).toEqual(["open-sesame", "open-sesame"]);
});

test("a 404 is an answer at the root, and none at a health path", async () => {
  const { url } = await site({});
  expect(await probe(url)).toBe("answered 404 at /");
  await expect(probe(url, { health: "/health", timeout: 1500 })).rejects.toThrow("it answered 404");
});

test.concurrent.for([
  [[503], "answered 503"],
  [[404, { "x-vercel-error": "DEPLOYMENT_NOT_FOUND" }], "answered 404 (DEPLOYMENT_NOT_FOUND)"],
  [[404, { "x-vercel-error": "NOT_FOUND" }], "answered 404 (NOT_FOUND), which is Vercel's own error page"],
  [[302, { location: "/" }], "redirected more than 5 times"],
])("%j is never ready", async ([[status, headers], said], { expect, onTestFinished }) => {
  const server = await listen((_, response) => response.writeHead(status, headers).end());
  onTestFinished(server.close);
  await expect(probe(server.url, { timeout: 1500 })).rejects.toThrow(said);
});

test("a health path lies under the address's own, and is waited for", async () => {
  const statuses = [503, 200];
  const { url } = await site({ "/shop/health": () => [statuses.shift()] });
  expect(await probe(`${url}/shop`, { health: "/health" })).toBe("answered 200 at /shop/health");
});

test("neither silence nor an endless body outlasts the deadline", async () => {
  const server = await listen((request, response) => request.url === "/stream" && response.writeHead(200).write("x"));
  onTestFinished(server.close);
  await expect(probe(server.url, { timeout: 300 })).rejects.toThrow("it gave no answer");
  expect(await probe(server.url, { health: "/stream" })).toBe("answered 200 at /stream");
});

test("a marker counts only in an unbroken row", async () => {
  const versions = ["new", "old", "new", "new"];
  const { url } = await site({ "/": () => [200, { "x-version": versions.shift() }] });
  await probe(url, { marker: { header: "x-version", value: "new", times: 2 } });
  expect(versions).toEqual([]);
});

test("the preload adds the secret once for the app's origin, and not for where it redirects", async () => {
  const elsewhere = await site({ "/": [200] });
  const app = await site({ "/": [302, { location: elsewhere.url }] });
  const scratch = mkdtempSync(join(tmpdir(), "with space "));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const env = {
    ...headerPreload({ scratch, env: {} }),
    WORLDGATE_URL: app.url,
    WORLDGATE_HEADERS: JSON.stringify(secret),
  };
  const script = `await fetch("${app.url}"); await fetch("${app.url}/own", { headers: ${JSON.stringify(secret)} });`;
  await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], { env });
  expect(app.seen).toEqual(["open-sesame", "open-sesame"]);
  expect(elsewhere.seen).toEqual([undefined]);
});
