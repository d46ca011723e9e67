<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="eve evals" tests="12" failures="10" skipped="0" time="10.838">
  <testcase classname="eve.eval" name="down#1" time="7.597">
    <failure message="succeeded (0% &lt; 100%): run failed (code: MODEL_CALL_FAILED)"></failure>
  </testcase>
  <testcase classname="eve.eval" name="down#2" time="7.597">
    <failure message="succeeded (0% &lt; 100%): run failed (code: MODEL_CALL_FAILED)"></failure>
  </testcase>
  <testcase classname="eve.eval" name="key#1" time="6.626">
    <failure message="succeeded (0% &lt; 100%): run failed (code: MODEL_CALL_FAILED)"></failure>
  </testcase>
  <testcase classname="eve.eval" name="key#2" time="6.673">
    <failure message="succeeded (0% &lt; 100%): run failed (code: MODEL_CALL_FAILED)"></failure>
  </testcase>
  <testcase classname="eve.eval" name="limit#1" time="7.541">
    <failure message="succeeded (0% &lt; 100%): run failed (code: MODEL_CALL_FAILED)"></failure>
  </testcase>
  <testcase classname="eve.eval" name="limit#2" time="7.546">
    <failure message="succeeded (0% &lt; 100%): run failed (code: MODEL_CALL_FAILED)"></failure>
  </testcase>
  <testcase classname="eve.eval" name="long#1" time="6.683">
    <failure message="succeeded (0% &lt; 100%): run failed (code: MODEL_CALL_FAILED)"></failure>
  </testcase>
  <testcase classname="eve.eval" name="long#2" time="6.716">
    <failure message="succeeded (0% &lt; 100%): run failed (code: MODEL_CALL_FAILED)"></failure>
  </testcase>
  <testcase classname="eve.eval" name="tone#1" time="2.238"/>
  <testcase classname="eve.eval" name="tone#2" time="1.864"/>
  <testcase classname="eve.eval" name="weather#1" time="3.518">
    <failure message="calledTool(get_weather) (0% &lt; 100%): expected a matching call to &quot;get_weather&quot;; observed get_weather calls: {&quot;city&quot;:&quot;Bergen&quot;}"></failure>
  </testcase>
  <testcase classname="eve.eval" name="weather#2" time="4.060">
    <failure message="calledTool(get_weather) (0% &lt; 100%): expected a matching call to &quot;get_weather&quot;; observed get_weather calls: {&quot;city&quot;:&quot;Bergen&quot;}"></failure>
  </testcase>
</testsuite>
