// What counting requests adds to a browser suite, and to a bare request.
import { globSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/tools/machine.mjs";
import { cli, compare, measure, median, printTable, progress } from "../measure.mjs";

const [TESTS, ASSETS, REQUESTS] = [30, 15, 10_000];

// The app does no work of its own, so the proxy's share is as large as it can be.
const server = `const assets = Array.from({ length: ${ASSETS} }, (_, n) => '<script src="/asset/' + n + '.js"></script>').join("");
const page = assets + '<button onclick="fetch(\\'/notes\\', { method: \\'POST\\' }).then(() => this.append(\\'d\\'))">Save</button>';
const asset = "//" + "x".repeat(30_000);
require("node:http").createServer(({ url }, response) => {
  response.setHeader("content-type", url === "/" ? "text/html" : "text/javascript");
  response.end(url === "/" ? page : url.startsWith("/asset/") ? asset : "ok");
}).listen(process.env.PORT, "127.0.0.1");`;

const spec = `const { test, expect } = require("@playwright/test");
for (let n = 0; n < ${TESTS}; n++) test("saves " + n, async ({ page }) => {
  await page.goto("/");
  await page.getByRole("button").click();
  await expect(page.getByRole("button")).toHaveText("Saved");
});`;

const bare = `import { get } from "node:http";
const ask = () => new Promise((done) => get(process.env.WORLDGATE_URL + "/ok", (answer) => answer.resume().on("end", done)));
for (let n = 0; n < 2000; n++) await ask();
const began = performance.now();
for (let n = 0; n < ${REQUESTS}; n++) await ask();
(await import("node:fs")).writeFileSync("milliseconds.log", String((performance.now() - began) / ${REQUESTS}));`;

async function makeProject(cwd, suite, browser) {
  mkdirSync(cwd);
  const use = `{ baseURL: process.env.WORLDGATE_URL, launchOptions: { executablePath: ${JSON.stringify(browser)} } }`;
  const files = {
    "server.js": server,
    "notes.spec.js": spec,
    "bare.mjs": bare,
    "playwright.config.js": `module.exports = { workers: 1, use: ${use} };`,
    ".gitignore": "*.log\nnode_modules\ntest-results",
    "e2e.json": JSON.stringify({ install: false, app: { start: "node server.js" }, suites: [suite] }),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  symlinkSync(join(root, "node_modules"), join(cwd, "node_modules"));
  await measure(
    "git init -q -b main && git add -A && git -c user.name=bench -c user.email=bench@example.invalid commit -qm first",
    { cwd },
  );
  return () => measure([process.execPath, cli, "run"], { cwd });
}

export async function run(home, { rounds }) {
  const found = await measure(
    "for name in chromium-headless-shell chromium chromium-browser google-chrome; do command -v $name && break; done",
  );
  const sides = async (name, suite, read) => {
    progress(`the proxy: ${name}`);
    const tasks = [];
    for (const traffic of [false, true]) {
      const cwd = join(home, `proxy-${name}-${traffic}`);
      const worldgate = await makeProject(cwd, { ...suite, traffic }, found.output.trim());
      tasks.push(async () => ({ ...(await worldgate()), value: read(cwd) }));
    }
    return (await compare(rounds, tasks)).map(({ runs }) => median(runs.map(({ value }) => value)));
  };
  const testSeconds = (cwd) =>
    JSON.parse(readFileSync(globSync(join(cwd, ".worldgate/results/*/*.json"))[0], "utf8")).phases.test;
  const [direct, counted] = await sides("browser", { run: "playwright test" }, testSeconds);
  const [alone, relayed] = await sides("bare", { run: "node bare.mjs", report: "none" }, (cwd) =>
    Number(readFileSync(join(cwd, "milliseconds.log"), "utf8")),
  );
  const signed = (value, digits) => `${value < 0 ? "" : "+"}${value.toFixed(digits)}`;
  printTable(
    "Counting requests: medians",
    ["", '"traffic": false', "With the proxy", "Difference"],
    [
      [
        `${TESTS} Playwright tests of ${ASSETS + 2} requests each`,
        `${direct.toFixed(2)} s`,
        `${counted.toFixed(2)} s`,
        `${signed((counted / direct - 1) * 100, 1)}%`,
      ],
      [
        "One bare request on an open connection",
        `${alone.toFixed(3)} ms`,
        `${relayed.toFixed(3)} ms`,
        `${signed(relayed - alone, 3)} ms`,
      ],
    ],
  );
}
