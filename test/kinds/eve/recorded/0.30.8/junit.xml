<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="eve evals" tests="6" failures="5" skipped="0" time="9.934">
  <testcase classname="eve.eval" name="down" time="8.209">
    <failure message="succeeded (0% &lt; 100%): step.failed (MODEL_CALL_FAILED): Failed after 3 attempts. Last error: GatewayInternalServerError: Service unavailable"></failure>
  </testcase>
  <testcase classname="eve.eval" name="key" time="8.751">
    <failure message="succeeded (0% &lt; 100%): run failed (code: MODEL_CALL_FAILED)"></failure>
  </testcase>
  <testcase classname="eve.eval" name="limit" time="9.076">
    <failure message="succeeded (0% &lt; 100%): step.failed (MODEL_CALL_FAILED): Failed after 3 attempts. Last error: GatewayRateLimitError: Rate limit exceeded"></failure>
  </testcase>
  <testcase classname="eve.eval" name="long" time="9.024">
    <failure message="succeeded (0% &lt; 100%): run failed (code: MODEL_CALL_FAILED)"></failure>
  </testcase>
  <testcase classname="eve.eval" name="tone" time="8.828"/>
  <testcase classname="eve.eval" name="weather" time="9.916">
    <failure message="calledTool(get_weather) (0% &lt; 100%): expected a matching call to &quot;get_weather&quot;; observed get_weather calls: {&quot;city&quot;:&quot;Bergen&quot;}"></failure>
  </testcase>
</testsuite>
