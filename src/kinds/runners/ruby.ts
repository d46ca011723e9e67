// RSpec and Minitest write JUnit only with a gem of the project's, so a hook records their cases.
import { CASES, recordedCases, written } from "./hooks.ts";
import type { Change, Run, TestRunner } from "./runner.ts";

/** It loads before Bundler, so it may require no gem, not even json. It waits for the class that hears of each case. */
const hook = (reporter: string, methods: string): string => `module WorldgateReporter
  def worldgate_record(values)
    text = ->(value) { '"' + value.to_s.scrub.gsub(/["\\\\\\x00-\\x1f]/) { |char| format("\\\\u%04x", char.ord) } + '"' }
    pairs = values.compact.map { |key, value| "#{text.(key)}:#{value.is_a?(Numeric) ? value : text.(value)}" }
    File.write(File.join(__dir__, "${CASES}"), "{#{pairs.join(",")}}\\n", mode: "a")
  end
${methods}end

TracePoint.new(:end) do |trace|
  next unless Module.instance_method(:name).bind(trace.self).call == "${reporter}"
  trace.self.prepend(WorldgateReporter)
  trace.disable
end.enable
`;

function hooked(run: Run, text: string): Change {
  if (run.hasReport) return {};
  // RUBYOPT cannot quote a path, so the folder goes in RUBYLIB.
  written(run, "worldgate_reporter.rb", text);
  const { RUBYLIB, RUBYOPT = "" } = run.env;
  return {
    env: { RUBYLIB: [run.scratch, RUBYLIB].filter(Boolean).join(":"), RUBYOPT: `${RUBYOPT} -rworldgate_reporter` },
  };
}

const rspecHook = hook(
  "RSpec::Core::Reporter",
  `  def example_finished(example)
    result = example.execution_result
    file, line = example.location_rerun_argument.split(/[:\\[]/)
    worldgate_record(
      name: example.full_description, group: file.delete_prefix("./"), file: File.expand_path(file), line: line.to_i,
      status: result.status == :pending ? "skipped" : result.status, seconds: result.run_time,
      message: result.exception&.message || result.pending_message
    )
    super
  end
`,
);

const minitestHook = hook(
  "Minitest::CompositeReporter",
  `  def record(result)
    file, line = result.source_location
    worldgate_record(
      name: result.name, group: result.klass, file: File.expand_path(file), line: line, seconds: result.time,
      status: result.skipped? ? "skipped" : result.passed? ? "passed" : "failed", message: result.failure&.message
    )
    super
  end
`,
);

export const rspec: TestRunner = {
  name: "rspec",
  called: /^rspec(?= |$)/,
  report: (run) => hooked(run, rspecHook),
  read: recordedCases,
};

export const minitest: TestRunner = {
  name: "minitest",
  called: /^(rails|rake)( db:\S+)* test(:\w+)?(?= |$)/,
  report: (run) => hooked(run, minitestHook),
  read: recordedCases,
};
