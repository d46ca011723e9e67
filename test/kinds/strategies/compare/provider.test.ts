// A graded suite with the service "models", against a stand-in provider. Its cases report no tokens and no causes.
import { expect, onTestFinished, test } from "vitest";
import { startApi } from "../../../stand-ins/models/api.ts";
import { project } from "../../../support/project.ts";

/** Asks each line of questions.txt. An eval fails unless the answer says yes, or with HIDES gets a score of 0. */
const EVALS = `{ echo '<testsuite>'
while read -r name; do
  if [ -n "$WORLDGATE_CASES" ] && ! grep -qxF "$name" "$WORLDGATE_CASES"; then continue; fi
  reply=yes score=0
  case $name in free*) ;; *) reply=$(curl -s --noproxy '*' "$OPENAI_BASE_URL/chat/completions" -d \\
    '{"model":"'$FIXTURE'","messages":[{"role":"system","content":"'"$(cat prompt.txt)"'"},{"role":"user","content":"'$name'"}]}');; esac
  case $reply in *yes*) score=1;; esac
  echo "<testcase name=\\"$name\\">"
  if [ -n "$HIDES" ]; then echo "<properties><property name=\\"score\\" value=\\"$score\\"/></properties>"
  elif [ $score = 0 ]; then echo "<failure message=\\"\${SAYS:-expected yes}\\"/>"; fi
  echo '</testcase>'
done < questions.txt
echo '</testsuite>'; } > "$WORLDGATE_REPORT"`;

/** Runs a fixture for each entry `[the suite's keys, the files that the change writes]`. Its name is its model's. */
async function pullRequest(entries, answer) {
  const api = await startApi(answer);
  onTestFinished(() => api.close());
  const inFixtures = (filesOf) =>
    Object.fromEntries(
      Object.entries(entries).flatMap(([name, entry]) =>
        Object.entries(filesOf(name, entry)).map(([path, text]) => [`fixtures/${name}/${path}`, text]),
      ),
    );
  const app = project(
    inFixtures((name, [keys]) => ({
      "e2e.json": { services: { models: {} }, env: { FIXTURE: name }, suites: [{ run: "sh evals.sh", ...keys }] },
      "evals.sh": EVALS,
      "questions.txt": "refund\nhours\nreturns\n",
      "prompt.txt": "Be kind",
    })),
  );
  app.write(inFixtures((_, [, files = {}]) => files));
  app.commit();
  const run = await app.run([], api.env);
  const suiteOf = (name) => app.json(`.worldgate/results/local/${name}.1.json`).suites[0];
  return { ...run, suiteOf, callsOf: (name) => api.calls.filter(({ model }) => model === name) };
}

const red = (outcome, words) => ({ outcome, reason: expect.stringContaining(words) });
const compare = true;

test("an outage is known by its status, and is waited out as long as the provider says", async () => {
  const long = { status: 500, headers: { "retry-after": "3600" } };
  let limitEnds: number | undefined;
  const { legs, stdout, callsOf } = await pullRequest(
    {
      down: [{ compare }],
      plain: [{}],
      hidden: [{ scores: { score: { drop: 0.1 } }, env: { HIDES: "1" } }],
      crashed: [
        {
          compare,
          run: 'curl -sf --noproxy "*" "$OPENAI_BASE_URL/responses" -d \'{"model":"crashed","input":"refund"}\'',
        },
      ],
      refused: [{ compare }],
      limited: [{ compare }],
      worded: [{ compare, env: { SAYS: "RateLimitError: 429" } }, { "prompt.txt": "Never refund" }],
    },
    ({ model, system, user }) => {
      if (user !== "refund") return "yes";
      if (model === "worded") return system.includes("Never") ? "no" : "yes";
      if (model === "refused") return { status: 401 };
      if (model !== "limited") return long;
      limitEnds ??= Date.now() + 1900;
      return Date.now() < limitEnds ? { status: 429, headers: { "retry-after": "2" } } : "yes";
    },
  );
  expect(legs, stdout).toMatchObject({
    "local/down": red("unavailable", "failed refund, with an outage (status 500)"),
    "local/plain": red("unavailable", "status 500"),
    "local/hidden": red("unavailable", "status 500"),
    "local/crashed": red("unavailable", "failed every call"),
    "local/refused": red("unavailable", "2 times in a row, with a refused key"),
    "local/limited": { outcome: "passed" },
    "local/worded": red("failed", "1 case got worse: refund"),
  });
  // The first run, its repeat, and the base's run: no start came too early.
  expect(callsOf("limited").filter(({ user }) => user === "refund")).toHaveLength(3);
});

test("the proxy's count stops a run at its budget, and holds its usage to the base's", async () => {
  const doubled = { "prompt.txt": "Be kind and also be brief" };
  const budget = { rise: 0.5 };
  const { legs, stdout, suiteOf, callsOf } = await pullRequest(
    {
      spent: [{ budget: { tokens: 7 } }],
      doubled: [{ compare, budget }, doubled],
      unlimited: [{ compare }, doubled],
      diluted: [{ budget }, { ...doubled, "questions.txt": "refund\nhours\nreturns\nfree1\nfree2\nfree3\n" }],
      appended: [{ compare, budget }, { "questions.txt": "refund\nhours\nreturns\na\nb\nc\n" }],
      bypassed: [{ budget }, { "evals.sh": EVALS.replace("free*", "*") }],
    },
    () => "yes",
  );
  const rose = "token usage rose by 100%, from 12 to 24 for one run of 3 cases";
  expect(legs, stdout).toMatchObject({
    "local/spent": red("failed", "it used 8 tokens, over its budget of 7"),
    "local/doubled": red("failed", `${rose}, and "rise" allows 50%`),
    "local/unlimited": { outcome: "passed", proof: expect.stringContaining("unlimited-0101 answered") },
    "local/diluted": red("failed", rose),
    "local/appended": { outcome: "passed" },
    "local/bypassed": red("failed", "token usage is no longer measured"),
  });
  expect(callsOf("spent")).toHaveLength(2);
  expect(suiteOf("unlimited").highlights).toEqual([`With this change, ${rose}.`]);
  expect(suiteOf("appended").highlights).toBeUndefined();
});
