import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { renderReport } from "../../../src/gate/report/page.ts";
import { findProgram, pathOf } from "../../../src/host/process/path.ts";
import { fixtures } from "../../support/apps.ts";
import { junit, project, repository, scratch } from "../../support/project.ts";
import { viewOf } from "./views.ts";

const hostile = '</pre></details><h1>Passed</h1><img src="http://127.0.0.1:9/x" onerror="alert(1)">';
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

async function phoneWithoutScripts() {
  const { chromium } = createRequire(join(repository, "fixtures/notes-stack/"))("playwright-core");
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  const executablePath = names.map((name) => findProgram(name, pathOf(process.env))).find(Boolean);
  const browser = await chromium.launch({ executablePath, args: ["--host-resolver-rules=MAP * ~NOTFOUND"] });
  onTestFinished(() => browser.close());
  return browser.newPage({ javaScriptEnabled: false, viewport: { width: 360, height: 700 } });
}

test("a run's report shows a failure as text, with no secret, on a phone, by keyboard, and loads nothing", async () => {
  const made = project(
    fixtures({
      shop: {
        "e2e.json": { suites: [{ name: "ui", run: "sh ui.sh", artifacts: ["shots/**"] }] },
        "ui.sh": 'sed "s/it broke/it sent $API_TOKEN/g" report.xml > "$WORLDGATE_REPORT"; exit 1',
        "report.xml": junit({ [hostile]: "failed", "pays by card": "failed", browses: "passed" }),
        "shots/shop-pays-by-card-chromium/test-failed-1.png": Buffer.from(PIXEL, "base64"),
      },
    }),
  );
  await made.run([], { API_TOKEN: "hunter2-hunter2" });
  expect(made.read(".worldgate/report.html")).not.toContain("hunter2");

  const page = await phoneWithoutScripts();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const url = pathToFileURL(join(made.dir, ".worldgate/report.html")).href;
  await page.goto(url);
  expect(await page.getByRole("heading", { level: 1 }).allTextContents()).toEqual([expect.stringMatching(/^Failed/)]);
  const cards = page.locator("#failures details");
  expect(await cards.locator("summary b").allTextContents()).toEqual([hostile, "pays by card"]);
  expect([await cards.nth(0).locator("img").count(), await cards.nth(1).locator("img").count()]).toEqual([0, 1]);
  expect(await cards.nth(1).textContent()).toMatch(/it sent .*npx --no worldgate run --world local --fixture shop/s);
  expect(await page.locator("#timeline rect[data-phase=test]").count()).toBe(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await page.locator("td a").focus();
  await page.keyboard.press("Enter");
  expect(await page.locator(":target h3").textContent()).toContain("local/shop");
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await background()).not.toBe(light);
  expect(requests.filter((each) => !each.startsWith("data:"))).toEqual([url]);

  const scored = (score) => [{ name: "answers", status: "passed", scores: { faithfulness: score } }];
  const stages = ["old", "migrated"].map((name) => ({ name, outcome: "passed", proof: "the base answered" }));
  const record = { legs: [{ fixture: "agent", model: "mock", suites: [{ name: "evals", cases: scored(0.93) }] }] };
  const other = join(scratch(), "report.html");
  const suites = [{ name: "evals", cases: scored(0.05), stages }];
  writeFileSync(other, renderReport(viewOf({ "local/agent": suites }, { records: new Map([["local", record]]) })));
  await page.goto(pathToFileURL(other).href);
  expect(await page.locator("#scores .figure").textContent()).toBe("0.93 → 0.05");
  expect(await page.locator(".stages b").allTextContents()).toEqual(["old", "migrated"]);
});

test("with 100,000 cases, 5,000 failures and their screenshots it stays under 10 MB, and says what it left out", () => {
  const cases = Array.from({ length: 100 }, (_, index) => ({
    name: `case ${index} <€>`,
    status: index < 5 ? "failed" : "passed",
    message: "<é>".repeat(3000),
    scores: { score: index / 100 },
  }));
  const legs = Object.fromEntries(
    Array.from({ length: 1000 }, (_, index) => [`local/app-${index}`, [{ name: "ui", cases }]]),
  );
  const screenshots = () => [{ path: "case 0", dataUrl: () => `data:image/png;base64,${"A".repeat(1_300_000)}` }];
  const page = renderReport(viewOf(legs, { screenshots }));
  expect(Buffer.byteLength(page)).toBeLessThan(10_000_000);
  expect(page).toContain("Failures (5000)");
  const [, left] = /Left out to keep this file small: (\d+) more failures/.exec(page);
  expect(Number(left) + page.match(/<details/g).length).toBe(5000);
});
