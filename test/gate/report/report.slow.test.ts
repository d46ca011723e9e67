import { existsSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import axe from "axe-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { findProgram, pathOf } from "../../../src/host/process/path.ts";
import { fixtures } from "../../support/apps.ts";
import { project, repository, scratch } from "../../support/project.ts";
import { failing, passing } from "../make.ts";
import { reportOf } from "./views.ts";

const hostile = '</pre></details><h1>Passed</h1><img src="http://127.0.0.1:9/x" onerror="alert(1)">';
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

let browser = null;
beforeAll(async () => {
  const { chromium } = createRequire(join(repository, "fixtures/notes-stack/"))("playwright-core");
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  const executablePath = names.map((name) => findProgram(name, pathOf(process.env))).find(Boolean);
  browser = await chromium.launch({ executablePath, args: ["--host-resolver-rules=MAP * ~NOTFOUND"] });
});
afterAll(() => browser?.close());

async function onPhone(path, options = {}) {
  const page = await browser.newPage({ viewport: { width: 360, height: 700 }, ...options });
  onTestFinished(() => page.close());
  const requests = [];
  page.on("request", (request) => request.url().startsWith("data:") || requests.push(request.url()));
  await page.goto(pathToFileURL(path).href);
  return { page, requests };
}

async function tabTo(page, selector) {
  for (let presses = 0; presses < 100; presses++) {
    await page.keyboard.press("Tab");
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
  }
  throw new Error(`The keyboard does not reach ${selector}.`);
}

const SERVER = `require("http").createServer((request, answer) => {
  if (request.url.startsWith("/pay")) console.error("Error: the bank refused " + process.env.API_TOKEN);
  answer.writeHead(request.url.startsWith("/pay") ? 500 : 200).end("a body");
}).listen(process.env.PORT, "127.0.0.1");`;

const TESTS = `import { cpSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
let cases = "";
for (const [name, path, failure] of [[${JSON.stringify(hostile.replace(/[<"]/g, (c) => `&#${c.charCodeAt(0)};`))}, "/", "odd"], ["pays by card", "/pay?card=4242", "got 500"], ["browses", "/"]]) {
  const start = new Date();
  await sleep(20);
  await fetch(process.env.WORLDGATE_URL + path);
  await sleep(200);
  const times = \`timestamp="\${start.toISOString()}" time="\${(Date.now() - start) / 1000}"\`;
  cases += \`<testcase name="\${name}" \${times}>\${failure ? \`<failure message="\${failure}"/>\` : ""}</testcase>\`;
}
cpSync("pixel", "shots/shop-pays-by-card-chromium/test-failed-1.png");
writeFileSync(process.env.WORLDGATE_REPORT, \`<testsuite>\${cases}</testsuite>\`);`;

test("with scripts off, a run's report shows what the app did, as text and with no secret, and loads nothing", async () => {
  const made = project(
    fixtures({
      shop: {
        "e2e.json": {
          app: { start: "node server.cjs" },
          suites: [{ name: "ui", run: "node ui.mjs", traffic: true, artifacts: ["shots/**"] }],
        },
        "server.cjs": SERVER,
        "ui.mjs": TESTS,
        pixel: Buffer.from(PIXEL, "base64"),
      },
    }),
  );
  const { stdout, summary } = await made.run([], { API_TOKEN: "hunter2-opens-it" });
  for (const text of [stdout, summary, made.read(".worldgate/report.html")]) {
    expect(text).toMatch(/while this test ran.*GET \/pay → 500\s+server: Error: the bank refused \*\*\*/s);
    expect(text).not.toMatch(/hunter2|card=4242|a body/);
  }

  const { page, requests } = await onPhone(join(made.dir, ".worldgate/report.html"), { javaScriptEnabled: false });
  expect(await page.getByRole("heading", { level: 1 }).allTextContents()).toEqual([expect.stringMatching(/^Failed/)]);
  const cards = page.locator("#failures details");
  expect(await cards.locator("summary b").allTextContents()).toEqual([hostile, "pays by card"]);
  expect(await cards.nth(0).textContent()).not.toContain("/pay");
  expect([await cards.nth(0).locator("img").count(), await cards.nth(1).locator("img").count()]).toEqual([0, 1]);
  expect(await page.locator("form:visible, button:visible").count()).toBe(0);
  const logs = await cards
    .nth(1)
    .locator("a")
    .evaluateAll((links) => links.map(({ href }) => href));
  expect(logs.map((url) => [url.split("/").at(-1), existsSync(fileURLToPath(url))])).toEqual([["server.log", true]]);
  await page.locator(".zoom input").press("Space");
  expect(await page.locator(".zoom").boundingBox()).toEqual({ x: 0, y: 0, width: 360, height: 700 });
  expect(requests).toHaveLength(1);
});

/** A page with a little of everything. */
function everything() {
  const scored = {
    ...passing,
    name: "answers",
    scores: { tone: 0.05 },
    base: { passed: 1, runs: 1, scores: { tone: 0.93 } },
  };
  const many = Array.from({ length: 100 }, (_, n) => ({
    ...failing,
    name: `orders ${n}`,
    message: "x".repeat(300) + "\nline".repeat(60),
  }));
  const copies = [4000, 4100].map((start) => ({ start, seconds: 3 }));
  const stages = ["passed", "failed", "skipped"].map((outcome) => ({ name: "old", outcome, proof: "it answered" }));
  const lost = [{ world: "local", fixture: "shop", suite: "ui", name: "refunds", how: "absent", required: true }];
  const artifacts = ["orders-0/a.png", "orders-0/trace.zip"].map((name) => `artifacts/local/shop.1/ui/${name}`);
  const { page } = reportOf(
    {
      "local/shop": [{ name: "ui", cases: [...many, passing, { ...passing, name: "recalls", tries: 2 }], copies }],
      "local/agent": [{ name: "evals", cases: [scored] }],
      "postgres/shop~redeploy": [
        { name: "rollout", cases: [failing], stages, reason: "The old code reads orders.total" },
      ],
    },
    {
      changes: { lost },
      kinds: { "shop/rollout": "rollout" },
      files: () => ({
        logs: ["logs/local/shop.1/server.log"],
        artifacts,
        dataUrl: () => `data:image/png;base64,${PIXEL}`,
      }),
    },
  );
  const path = join(scratch(), "report.html");
  writeFileSync(path, page);
  return path;
}

test.each(["light", "dark"])(
  "on a phone in %s mode the answers fit the first screen, and axe finds nothing",
  async (colorScheme) => {
    const { page } = await onPhone(everything(), { colorScheme });
    const last = await page.locator(".answer").nth(2).boundingBox();
    expect(last.y + last.height).toBeLessThan(700);
    await page.evaluate(() =>
      document.querySelectorAll("details").forEach((each) => void each.setAttribute("open", "")),
    );
    const layout = await page.evaluate(() => ({
      width: document.documentElement.scrollWidth,
      isDark: getComputedStyle(document.body).backgroundColor === "rgb(13, 17, 23)",
      scrolling: [...document.querySelectorAll("body *")].filter((each) =>
        /auto|scroll/.test(getComputedStyle(each).overflowY),
      ).length,
      astray: [...document.querySelectorAll("a[href^='#']")]
        .map(({ hash }) => hash)
        .filter((id) => !document.querySelector(id)),
    }));
    expect(layout).toEqual({ width: 360, isDark: colorScheme === "dark", scrolling: 0, astray: [] });
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => globalThis.axe.run());
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  },
);

test("by keyboard, a reader filters, copies a command, enlarges a screenshot and follows the grid", async () => {
  const { page } = await onPhone(everything(), { permissions: ["clipboard-read", "clipboard-write"] });
  const shown = () => page.locator("section:visible").evaluateAll((all) => all.map(({ id }) => id));
  expect(await page.locator("#scores .figure").textContent()).toBe("0.93 → 0.05");
  expect(await page.locator("#timeline .copy-row").count()).toBe(2);
  expect(await page.getByRole("link", { name: "trace.zip" }).getAttribute("href")).toBe(
    "artifacts/local/shop.1/ui/orders-0/trace.zip",
  );

  await tabTo(page, "input[type=search]");
  await page.keyboard.type("ORDERS 42");
  expect([await shown(), await page.locator("#tests tbody tr:visible").count()]).toEqual([["failures", "tests"], 1]);
  await page.keyboard.press("Escape");
  await tabTo(page, "select");
  await page.keyboard.type("lost");
  expect(await shown()).toEqual(["lost"]);
  await page.locator("td a").first().press("Enter");
  expect(await page.locator("details:target[open]:visible summary").textContent()).toContain("local/shop");

  await page.locator("select").focus();
  await tabTo(page, ".zoom input");
  await page.keyboard.press("Space");
  expect((await page.locator(".zoom").boundingBox()).height).toBe(700);
  await page.keyboard.press("Escape");
  await tabTo(page, "#failures h3 + .command .copy");
  await page.keyboard.press("Enter");
  await page.getByText("Copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^npx --no worldgate run --world local --fixture shop/,
  );
});

test("with 100,000 cases, 5,000 failures and their screenshots it stays under 10 MB, and says what it left out", () => {
  const legs = Array.from({ length: 1000 }, (_, app) => {
    const cases = Array.from({ length: 100 }, (_, index) => ({
      name: `case ${index} <€>`,
      status: index < 5 ? "failed" : "passed",
      message: index < 5 ? `expected ${app} ${index}\n${"<é>".repeat(1000)}` : undefined,
      scores: { score: index / 100 },
    }));
    return [`local/app-${app}`, [{ name: "ui", cases }]];
  });
  const dataUrl = () => `data:image/png;base64,${"A".repeat(1_300_000)}`;
  const files = () => ({ logs: [], artifacts: ["artifacts/local/app.1/ui/case 0.png"], dataUrl });
  const { page } = reportOf(Object.fromEntries(legs), { files });
  expect(Buffer.byteLength(page)).toBeLessThan(10_000_000);
  expect(page).toContain("5000 of 100000 tests failed");
  const [shown, left] = /id="failures".*?Left out to keep this file small: (\d+) more failures/s.exec(page);
  expect(Number(left) + shown.match(/<details/g).length).toBe(5000);
});
