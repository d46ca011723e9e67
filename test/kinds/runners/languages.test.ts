import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { project } from "../../support/project.ts";

const works = (command) => spawnSync("sh", ["-c", command]).status === 0;

/** The command, what shows that it is installed, and a test that passes, one that fails and one that is skipped. */
const languages = {
  unittest: [
    "python3 -B -m unittest",
    "python3 -V",
    {
      "test_a.py": `import unittest
class A(unittest.TestCase):
    def test_good(self): pass
    def test_bad(self): self.fail('it "broke"')
    @unittest.skip("later")
    def test_later(self): pass`,
    },
  ],
  RSpec: [
    "rspec",
    "rspec -v",
    { "spec/a_spec.rb": `RSpec.describe("a") { it("good") {}; it("bad") { raise 'it "broke"' }; xit("later") {} }` },
  ],
  Minitest: [
    "rake test",
    "ruby -rminitest -rrake -e 1",
    {
      Rakefile: 'require "rake/testtask"\nRake::TestTask.new { |t| t.pattern = "*_test.rb" }',
      "a_test.rb": `require "minitest/autorun"
class A < Minitest::Test
  def test_good; end
  def test_bad; flunk 'it "broke"'; end
  def test_later; skip; end
end`,
    },
  ],
  PHPUnit: [
    "phpunit --do-not-cache-result ATest.php",
    "phpunit --version",
    {
      "ATest.php": `<?php class ATest extends PHPUnit\\Framework\\TestCase {
        function test_good() { $this->assertTrue(true); }
        function test_bad() { $this->fail('it "broke"'); }
        function test_later() { $this->markTestSkipped(); }
      }`,
    },
  ],
};

test.for(Object.entries(languages))(
  "%s reports its cases with no flag and no plug-in",
  async ([name, [run, installed, files]], { skip }) => {
    skip(!works(installed), `${name} is not installed`);
    const { code, stdout, legs } = await project({ ...files, "e2e.json": { suites: [{ run }] } }).run();
    const [suite] = Object.values(legs)[0].suites;
    expect([code, suite.cases], stdout).toMatchObject([1, { passed: 1, failed: 1, skipped: 1 }]);
    expect(stdout).toMatch(/bad.*it "broke"/s);
  },
);
