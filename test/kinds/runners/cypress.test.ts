// Cypress downloads its program from its own servers, so this stops at the command and the report.
import { expect, test } from "vitest";
import { cypress } from "../../../src/kinds/runners/cypress.ts";
import { parseJunit } from "../../../src/kinds/suites/junit/junit.ts";
import { projectAt, scratch } from "../../support/project.ts";

function listed(e2e, ...args) {
  const dir = scratch();
  const specs = ["cypress/e2e/a.cy.js", "cypress/e2e/shop/b.cy.ts", "cypress/support/e2e.js", "ui/c.spec.js"];
  projectAt(dir).write({
    "cypress.config.js": `module.exports = { e2e: { ${e2e} } };`,
    ...Object.fromEntries(specs.map((path) => [path, ""])),
  });
  return cypress.listed({ dir, args }).map(({ file }) => file);
}

test("its files come from the configuration and the command, and none when only running that would tell", () => {
  expect(listed("")).toEqual(["cypress/e2e/a.cy.js", "cypress/e2e/shop/b.cy.ts"]);
  expect(listed('specPattern: ["ui/*.js"]')).toEqual(["ui/c.spec.js"]);
  expect(listed('excludeSpecPattern: "b.cy.ts"')).toEqual(["cypress/e2e/a.cy.js"]);
  expect(listed("", "--spec", "'cypress/e2e/shop/**'")).toEqual(["cypress/e2e/shop/b.cy.ts"]);
  expect(listed("specPattern: process.env.SPECS")).toEqual([]);
});

test("a part's files take the place of the command's own", () => {
  const files = { run: [{ path: "a.cy.js" }, { path: "b c.cy.js" }], skip: [] };
  const { args } = cypress.select({ args: ["--spec", "x", "--browser", "chrome"] }, { files });
  expect(args).toEqual(["--browser", "chrome", "'--spec=a.cy.js,b c.cy.js'"]);
});

test("a case gets the file that its report names on the root suite", async () => {
  const report = `<testsuites><testsuite name="Root Suite" file="a.cy.js"/>
    <testsuite name="cart"><testcase name="cart adds" classname="adds"/></testsuite></testsuites>`;
  expect((await parseJunit(Buffer.from(report))).cases).toMatchObject([{ name: "cart adds", file: "a.cy.js" }]);
});
