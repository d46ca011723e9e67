// Each report has the shape that the real runner wrote, without its times and stack traces.
import { expect, test } from "vitest";
import { parseJunit } from "../../../src/kinds/suites/junit/junit.ts";

const testcase = (name, inner = "", more = "") => `<testcase name="${name}" ${more}>${inner}</testcase>`;
const report = (root, header, ...cases) =>
  `<testsuites ${root}><testsuite ${header}>${cases.join("")}</testsuite></testsuites>`;
const property = (name, value) => `<properties><property name="${name}" value="${value}"/></properties>`;

const jest = (tests, ...cases) => report('name="jest tests"', `tests="${tests}" failures="0" skipped="0"`, ...cases);
const pytest = (tests, ...cases) => report("", `name="pytest" tests="${tests}"`, ...cases);
const instant = (name, inner) => testcase(name, inner, 'time="0"');
const [a, b] = [testcase("a"), testcase("b")];

test.each([
  ["Jest's todos, by the header", jest(1, testcase("a", "", 'time="0.1"'), instant("t")), ["a passed", "t skipped"]],
  ["Jest's instant passes", jest(2, instant("a"), instant("b")), ["a passed", "b passed"]],
  [
    "Jest's todos, by their property",
    jest(1, instant("a"), instant("t", property("worldgate.todo", true))),
    ["a passed", "t skipped"],
  ],
  ["Jest's retry", jest(1, testcase("a", property("worldgate.tries", 3))), ["a passed on try 3"]],
  ["another runner's low count", report("", 'tests="0" failures="0" skipped="0"', instant("a")), ["a passed"]],
  [
    "Node's failing todo",
    report("", 'failures="1"', testcase("t", '<skipped type="todo" message="true"/><failure message="wip"/>'), a),
    ["t skipped", "a passed"],
  ],
  ["pytest's reruns", pytest(2, a, b, a, a), ["a passed on try 3", "b passed"]],
  ["pytest's reruns that all fail", pytest(1, a, a, testcase("a", "<failure/>")), ["a failed"]],
  ["a test that pytest collected twice", pytest(2, a, a), ["a passed", "a passed"]],
  [
    "pytest.exit()",
    pytest(1, a, "<testcase/>"),
    ["a passed", "pytest stopped in the middle of a test, and ran no more"],
  ],
  ["Playwright's project", report('id="" name=""', 'hostname="webkit"', a), ["a passed in webkit"]],
  ["Vitest's machine", report('name="vitest tests"', 'hostname="runner-7"', a), ["a passed"]],
])("reads %s", async (_, xml, expected) => {
  const { cases, problems } = await parseJunit(Buffer.from(xml));
  const said = cases.map(
    ({ name, status, tries, project }) =>
      `${name} ${status}${tries ? ` on try ${tries}` : ""}${project ? ` in ${project}` : ""}`,
  );
  expect([...said, ...problems]).toEqual(expected);
});

test("a double quote that Node escaped twice is a double quote", async () => {
  const failure = '<failure message="got &amp;quot;a&amp;quot;">Error: got "a"</failure>';
  const xml = report("", "", testcase("says &amp;quot;hi&amp;quot;", failure, 'classname="test"'));
  expect((await parseJunit(Buffer.from(xml))).cases).toMatchObject([{ name: 'says "hi"', message: 'Error: got "a"' }]);
});
