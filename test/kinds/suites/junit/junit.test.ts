import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseJunit, readJunit } from "../../../../src/kinds/suites/junit/junit.ts";
import { xmlContent } from "../../../../src/kinds/suites/junit/xml-text.ts";
import { countCases } from "../../../../src/model/result.ts";
import { scratch } from "../../../support/project.ts";

const read = (xml) => parseJunit(Buffer.from(xml));
const inSuite = (inner, header = "") => `<testsuite name="s" ${header}>${inner}</testsuite>`;
const only = async (testcase) => (await read(inSuite(testcase))).cases[0];
const names = async (xml) => (await read(xml)).cases.map(({ name }) => name);
const pass = '<testcase name="a"/>';

describe("a case", () => {
  test.each([
    ["", "", "passed"],
    ['status="run"', "<system-out>failure</system-out>", "passed"],
    ['status="errors-allowed"', "", "passed"],
    ['status="never-failed"', "", "passed"],
    ['status="not-skipped"', "", "passed"],
    ['status="disabled-check"', "", "passed"],
    ["", "<failure/>", "failed"],
    ["", "<error></error>", "failed"],
    ["", "<skipped/><failure/>", "failed"],
    ["", "<failure/><rerunFailure/><rerunFailure/>", "failed"],
    ["", "<rerunFailure/>", "failed"],
    ["", "<rerunError/>", "failed"],
    ["", "<flakyFailure/><failure/>", "failed"],
    ['status="FAILED"', "", "failed"],
    ['status="fail"', "", "failed"],
    ['status="error"', "", "failed"],
    ['failure="none" error=""', "", "passed"],
    ["", "<skipped/>", "skipped"],
    ['status="disabled"', "", "skipped"],
    ['status="notrun"', "", "skipped"],
    ['status="skipped"', "", "skipped"],
  ])("with %j and %j is %s", async (attributes, inner, status) => {
    const report = await read(inSuite(`<testcase name="a" ${attributes}>${inner}</testcase>`));
    expect(report).toMatchObject({ cases: [{ status }], problems: [] });
    expect(report.cases[0].tries).toBeUndefined();
  });

  test("with only flaky tries passed, and keeps the first message", async () => {
    const found = await only('<testcase name="a"><flakyFailure message="once"/><flakyError message="2"/></testcase>');
    expect(found).toMatchObject({ status: "passed", tries: 3, message: "once" });
  });

  test.each([
    ['<failure message=" head "> body </failure>', "head\nbody"],
    ['<failure message="head">Error: head\n at x</failure>', "Error: head\n at x"],
    ['<failure message="head"/>', "head"],
    ["<failure>\n body\n</failure>", "body"],
    ["<failure>a\r\nb\rc</failure>", "a\nb\nc"],
    ["<failure/>", undefined],
    ['<skipped message="later"/>', "later"],
    [
      '<failure><![CDATA[<?xml version="1.0"?><a> & <system-out>x]]></failure>',
      '<?xml version="1.0"?><a> & <system-out>x',
    ],
  ])("takes its message from %j", async (inner, message) => {
    expect((await only(`<testcase name="a">${inner}</testcase>`)).message).toBe(message);
  });

  test.each([
    ['time="0.012"', 0.012],
    ['time="0"', 0],
    ['time=" "', undefined],
    ['time="NaN"', undefined],
    ["", undefined],
  ])("with %j took %s seconds", async (time, seconds) => {
    expect((await only(`<testcase name="a" ${time}/>`)).seconds).toBe(seconds);
  });

  test("has the scores, tokens and cost of its properties, failed or not", async () => {
    const properties = [
      ["score", 0],
      ["score.tone.warm", 0.5],
      ["score.vague", "high"],
      ["score.empty", ""],
      ["scoreboard", 3],
      ["tokens", 100],
      ["tokens", 20],
      ["tokens", -500],
      ["usd", 0.25],
    ].map(([name, value]) => `<property name="${name}" value="${value}"/>`);
    const inner = `<properties>${properties.join("")}<property name="score.text"> 1 </property></properties>`;
    for (const failure of ["", "<failure/>"]) {
      const { scores, tokens, usd } = await only(`<testcase name="a">${inner}${failure}</testcase>`);
      expect({ scores, tokens, usd }).toEqual({
        scores: { score: 0, "tone.warm": 0.5, text: 1 },
        tokens: 120,
        usd: 0.25,
      });
    }
    expect(await only('<testcase name="a"><properties/></testcase>')).not.toHaveProperty("scores");
  });

  test("keeps its name as text", async () => {
    const xml = ["007", "1e3", "&lt;Button /&gt;", "日本語", ""].map((name) => `<testcase name="${name}"/>`).join("");
    expect(await names(inSuite(xml))).toEqual(["007", "1e3", "<Button />", "日本語", "(unnamed)"]);
  });

  test("has its own place, or else its suite's", async () => {
    const { cases } = await read(`<testsuites>
      <testsuite name="s" file="s.py">
        <testcase name="a" classname="c" file="a.py" line="1"/><testcase name="b" classname="" line="0"/>
      </testsuite>
      <testsuite name="t" filepath="t.js"><group name="g"><testcase name="c" line="1.5"/></group></testsuite>
    </testsuites>`);
    expect(cases.map(({ group, file, line }) => [group, file, line])).toEqual([
      ["c", "a.py", 1],
      ["s", "s.py", undefined],
      ["t", "t.js", undefined],
    ]);
  });
});

describe("a report", () => {
  test.each([
    ["a bare suite", inSuite(pass), ["a"]],
    ["cases with no suite", `<testsuites>${pass}</testsuites>`, ["a"]],
    ["a bare case", pass, ["a"]],
    ["nested suites", `<testsuites>${inSuite(inSuite(inSuite(pass)))}</testsuites>`, ["a"]],
    ["another root", `<testrun>${inSuite(pass)}</testrun>`, ["a"]],
    ["a case in a case", inSuite(`<testcase name="b">${pass}</testcase>`), ["b", "a"]],
    ["two documents", `<?xml version="1.0"?>${inSuite(pass)}\n`.repeat(2), ["a", "a"]],
    ["a doctype", `<!DOCTYPE testsuite SYSTEM "junit.dtd">${inSuite(pass)}`, ["a"]],
    ["a header that counts more", inSuite(pass, 'tests="9"'), ["a"]],
    ["a case in a comment", inSuite(`<!-- <system-out> ${pass} -->${pass}`), ["a"]],
    ["a case in captured output", inSuite(`<system-out>& <![CDATA[${pass}]]> & </system-out>${pass}`), ["a"]],
    ["an element in captured output", inSuite(`<system-err><a>${pass}</a></system-err>${pass}`), ["a"]],
    ["unescaped output, twice", inSuite(`${"<system-out><![CDATA[\n]]> & </system-out>".repeat(2)}${pass}`), ["a"]],
    ["a name that is an element", inSuite("<testcase><name>a</name></testcase>"), ["(unnamed)"]],
    ["no case", "<testsuites/>", []],
  ])("may be %s", async (_, xml, expected) => {
    expect(await names(xml)).toEqual(expected);
  });

  test("does not lose a failure that stands between two captured outputs", async () => {
    const out = "<system-err><![CDATA[a]]><![CDATA[b]]></system-err>";
    const { cases } = await read(inSuite(`<testcase>${out}<failure><![CDATA[x]]></failure>${out}</testcase>`));
    expect(cases).toMatchObject([{ status: "failed", message: "x" }]);
  });

  test.each([
    [
      inSuite(pass, 'failures="1"'),
      ['the suite "s" and its cases disagree: its header counts 1 failed, and no case shows it'],
    ],
    [`<testsuites errors="2" failures="1">${inSuite(pass)}</testsuites>`, [/^the suite and its .* counts 3 failed/]],
    [`<testsuites errors="1">${inSuite(pass, 'errors="1"')}</testsuites>`, [/^the suite "s" and its cases disagree/]],
    [inSuite(`${pass}<error message="setup"/>`, 'errors="1"'), ['the suite "s" failed outside any case: setup']],
    [
      `<testsuites errors="1">${inSuite("<failure/>")}</testsuites>`,
      ['the suite "s" failed outside any case: no message'],
    ],
    [`${inSuite(pass)}<error>crash</error>`, ["the suite failed outside any case: crash"]],
    [inSuite("<testcase><failure/></testcase>") + inSuite(pass, 'failures="1"'), [/disagree/]],
    [inSuite(`<testcase><flakyError/></testcase>${pass}`, 'errors="1"'), []],
    [inSuite(inSuite("<testcase><error/></testcase>") + inSuite(pass), 'failures="1"'), []],
    [inSuite(pass, 'failures="" errors="0"'), []],
  ])("%s has the problems %j", async (xml, expected) => {
    expect((await read(xml)).problems).toEqual(expected.map((each) => expect.stringMatching(each)));
  });

  const named = (declared, name = "café") =>
    `<?xml version="1.0" encoding="${declared}"?>${inSuite(`<testcase name="${name}"/>`)}`;
  test.each([
    ["UTF-8 with a mark", Buffer.from(`\ufeff${named("ISO-8859-1")}`)],
    ["UTF-16LE", Buffer.from(`\ufeff${named("UTF-16")}`, "utf16le")],
    ["UTF-16BE", Buffer.from(`\ufeff${named("UTF-16")}`, "utf16le").swap16()],
    ["UTF-16 with no mark", Buffer.from(named("UTF-16"), "utf16le")],
    ["Latin-1", Buffer.from(named("ISO-8859-1"), "latin1")],
    [
      "Latin-1, loosely declared",
      Buffer.from(named("latin1").replace('encoding="latin1"', "encoding = 'latin1'"), "latin1"),
    ],
    ["UTF-8 that quotes a page in Latin-1", Buffer.from(inSuite('<meta charset="latin1"/><testcase name="café"/>'))],
    ["UTF-8 that says UTF-16", Buffer.from(named("utf-16"))],
    ["UTF-8 that says nonsense", Buffer.from(named("nonsense"))],
    ["colour codes", Buffer.from(named("utf-8", "\x1b[1;31mca&#27;[0mf&#x1B;[m\x00é\x08"))],
    ["references that XML forbids", Buffer.from(named("utf-8", "&#99;&#0;a&#27;f&#x0001;&#xFFFF;&#xe9;"))],
  ])("is read in %s", async (_, bytes) => {
    expect((await parseJunit(bytes)).cases[0].name).toBe("café");
  });

  test("may write an emoji as one reference or as two", async () => {
    const xml = inSuite('<testcase name="&#x1F600; &#55357;&#56832; &#x10000; &#xD800;&#xDFFF; &#60;"/>');
    expect(await names(xml)).toEqual(["😀 😀 \u{10000} \u{103ff} <"]);
  });

  test.each([
    ["nothing", "", /it is empty/],
    ["half a section", "<testsuite><![CDATA[a", /cut off/],
    ["a page", "<html><body>502</body></html>", /no <testsuite>/],
    ["JSON", '{"passed": true}', /no <testsuite>/],
    ["a stray end", `${inSuite(pass)}</testsuites>${inSuite("<testcase><failure/></testcase>")}`, /tags do not match/],
    ["entities of its own", `<!DOCTYPE a [<!ENTITY x "y">]>${inSuite('<testcase name="&x;"/>')}`, /doctype/i],
  ])("is unreadable when it holds %s", async (_, xml, why) => {
    await expect(read(xml)).rejects.toThrow(why);
  });

  test("with any damage is refused or read, and a failure that the damage spared still shows", async () => {
    const failure = '<testcase name="b"><failure message="m"/></testcase>';
    const options = `${pass}<system-out>log</system-out><!-- c --><testcase name="c"><skipped/></testcase>`;
    const noise = fc.constantFrom(...'<>/"&\0', "", "<a>", "</testsuite>", "</testsuites>", "<testcase", "]]>", "&#x;");
    const damaged = fc
      .tuple(fc.nat(options.length), fc.nat(12), noise)
      .map(([at, cut, put]) => options.slice(0, at) + put + options.slice(at + cut));
    const property = fc.asyncProperty(damaged, fc.boolean(), async (text, first) => {
      const report = await read(inSuite(first ? text + failure : failure + text)).catch((error) => error);
      if (report instanceof Error) expect(report.name).toBe("Error");
      else expect(countCases(report.cases).failed).toBeGreaterThan(0);
    });
    await fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test("is unreadable wherever it is cut off", async () => {
    const out = "<system-out><![CDATA[log]]></system-out>";
    const whole = `<?xml version="1.0"?><testsuites><!-- c -->${inSuite(`${pass}${out}<testcase><failure>&lt;</failure></testcase>`)}</testsuites>`;
    expect(countCases((await read(whole)).cases)).toEqual({ passed: 1, failed: 1, skipped: 0 });
    for (let end = 0; end < whole.length; end++) await expect(read(whole.slice(0, end)), `${end}`).rejects.toThrow();
  });

  test("gives back the cases that were written, in any nesting", async () => {
    const inner = { passed: "", failed: "<failure/>", skipped: "<skipped/>" };
    const one = fc.record({
      name: fc.string({ unit: "grapheme", minLength: 1 }),
      status: fc.constantFrom(...Object.keys(inner)),
    });
    const xmlOf = ({ name, status }) =>
      `<testcase name="${name.replace(/[&<"]/g, (char) => `&#${char.charCodeAt(0)};`)}">${inner[status]}</testcase>`;
    const property = fc.asyncProperty(fc.array(one, { minLength: 1 }), fc.nat(5), async (cases, depth) => {
      const xml = cases.map((each) => "<testsuite>".repeat(depth + 1) + xmlOf(each) + "</testsuite>".repeat(depth + 1));
      expect((await read(xml.join("\n"))).cases).toMatchObject(cases.map((each) => ({ ...each })));
    });
    await fc.assert(property, { seed: 1 });
  });
});

describe("limits", () => {
  const nested = (depth) => "<testsuite>".repeat(depth - 1) + pass + "</testsuite>".repeat(depth - 1);

  test("100 levels are read, and 101 are not", async () => {
    expect(await names(nested(100).repeat(2))).toEqual(["a", "a"]);
    await expect(read(nested(101))).rejects.toThrow("nested more than 100 levels deep");
  });

  test("more than a million elements are refused before any is parsed", async () => {
    const elements = (count) => `<!-- <a> --><![CDATA[<a>]]><?pi?></a>${"<a/>".repeat(count - 3)}`;
    expect(() => xmlContent(Buffer.from(elements(1_000_000)))).not.toThrow();
    await expect(read(elements(1_000_001))).rejects.toThrow("more than 1000000 elements");
  });

  test("captured output has no limit of its own, and any other value has", async () => {
    const [short, long] = ["x".repeat(3 * 2 ** 20), "x".repeat(4 * 2 ** 20)];
    expect(await names(inSuite(`<system-out>${long}</system-out><a>${short}</a><a>${short}</a>${pass}`))).toEqual([
      "a",
    ]);
    await expect(read(inSuite(`<testcase name="${long}"/>`))).rejects.toThrow("a value of more than 4 MiB");
  });
});

test("several files are one report, and one bad file spoils it", async () => {
  const dir = scratch();
  const file = (name, text) => {
    writeFileSync(join(dir, name), text);
    return { path: join(dir, name), name };
  };
  const [good, odd] = [file("good.xml", inSuite(pass)), file("odd.xml", inSuite(pass, 'errors="1"'))];
  expect(await readJunit([good, odd])).toMatchObject({
    cases: [{ name: "a" }, { name: "a" }],
    problems: [expect.any(String)],
  });
  expect(await readJunit([good, file("cut.xml", "<testsuite>")])).toEqual({
    unreadable: "cut.xml is not readable JUnit XML: it is cut off, or its tags do not match",
  });
  const huge = file("huge.xml", "");
  truncateSync(huge.path, 129 * 2 ** 20);
  expect((await readJunit([huge])).unreadable).toMatch(/^huge.xml: is 129.0 MiB, over the limit of 128 MiB/);
});
