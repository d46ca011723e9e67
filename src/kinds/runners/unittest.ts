// Python's own runner, on which Django's is built, writes no JUnit, so a hook records its cases.
import { CASES, recordedCases, written } from "./hooks.ts";
import type { TestRunner } from "./runner.ts";

/** Python imports this at start-up. It then gives way to the sitecustomize that it hides, if there is one. */
const hook = `import importlib, json, os, sys, time, traceback, unittest

here = os.path.dirname(__file__)


def record(method, status):
    original = getattr(unittest.TextTestResult, method)

    def recorded(result, test, *args):
        original(result, test, *args)
        if method == "addSubTest" and args[1] is None:
            return
        named = args[0] if method == "addSubTest" else test
        group = type(test).__module__ + "." + type(test).__qualname__
        case = {"name": named.id().replace(group + ".", "", 1), "group": group, "status": status}
        case["seconds"] = time.monotonic() - getattr(result, "worldgate_start", time.monotonic())
        if isinstance(test, unittest.TestCase) and not group.startswith("unittest."):
            case["file"] = getattr(sys.modules.get(type(test).__module__), "__file__", "")
        if args:
            case["message"] = args[-1] if isinstance(args[-1], str) else "".join(traceback.format_exception(*args[-1]))
        with open(os.path.join(here, "${CASES}"), "a") as file:
            file.write(json.dumps(case) + "\\n")

    setattr(unittest.TextTestResult, method, recorded)


def start(result, test, original=unittest.TextTestResult.startTest):
    result.worldgate_start = time.monotonic()
    original(result, test)


unittest.TextTestResult.startTest = start
record("addSuccess", "passed")
for method in ["addSkip", "addExpectedFailure"]:
    record(method, "skipped")
for method in ["addFailure", "addError", "addSubTest", "addUnexpectedSuccess"]:
    record(method, "failed")

sys.path[:] = [path for path in sys.path if path != here]
own = sys.modules.pop(__name__)
try:
    importlib.import_module(__name__)
except ImportError:
    sys.modules[__name__] = own
`;

export const unittest: TestRunner = {
  name: "unittest",
  called: /^((manage(\.py)?|django-admin|django) test|unittest)(?= |$)/,
  report(run) {
    if (run.hasReport) return {};
    written(run, "sitecustomize.py", hook);
    return { env: { PYTHONPATH: [run.scratch, run.env.PYTHONPATH].filter(Boolean).join(":") } };
  },
  read: recordedCases,
};
