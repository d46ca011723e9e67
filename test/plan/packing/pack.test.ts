import fc from "fast-check";
import { expect, test } from "vitest";
import { readTimings, recordTimings, timingsPath } from "../../../src/host/store/timings.ts";
import { noTimings } from "../../../src/model/timings.ts";
import { pack } from "../../../src/plan/pack.ts";
import { project, projectAt, scratch } from "../../support/project.ts";

const leg = (i: number, more = {}) => ({ id: `local/f${i}`, fixture: `f${i}`, stage: "run", ...more });
const timed = (times: number[], setup = 10, lanes = 2) => ({
  legs: times.map((_, i) => leg(i)),
  timings: { version: 1, setup, lanes, legs: Object.fromEntries(times.map((seconds, i) => [leg(i).id, seconds])) },
});

test("each leg is in one job, and a job ends within the target or the longest leg", () => {
  const times = fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1, maxLength: 60 });
  const property = fc.property(
    times,
    fc.integer({ min: 5, max: 600 }),
    fc.integer({ min: 1, max: 8 }),
    (all, target, lanes) => {
      const { legs, timings } = timed(all, 10, lanes);
      const jobs = pack(legs, "auto", timings, target);
      expect(jobs.flatMap((job) => job.legs).sort()).toEqual(legs.map(({ id }) => id).sort());
      for (const job of jobs) {
        const own = job.legs.map((id) => timings.legs[id]);
        // No schedule beats the work over the lanes, nor its longest leg.
        const least = Math.max(own.reduce((a, b) => a + b) / lanes, ...own);
        expect(job.seconds).toBeGreaterThanOrEqual(10 + Math.floor(least));
        expect(job.seconds).toBeLessThanOrEqual(Math.max(target, 10 + Math.max(...all)));
      }
    },
  );
  fc.assert(property, { seed: 6 });
});

test.each([
  [212, 1],
  [211, 2],
  [80, 3],
  [1, 6],
])(
  "twelve legs of 30 s, two at a time after 10 s of set-up, within nine tenths of %i s take %i jobs",
  (target, count) => {
    const { legs, timings } = timed(Array(12).fill(30));
    expect(pack(legs, "auto", timings, target)).toHaveLength(count);
  },
);

test("the legs of one fixture take turns, so lanes do not shorten them", () => {
  const { legs, timings } = timed([60, 60, 60], 0, 4);
  const shards = legs.map((each) => ({ ...each, fixture: "one" }));
  expect(pack(shards, "auto", timings, 100).map(({ seconds }) => seconds)).toEqual([60, 60, 60]);
});

test("a leg with no record counts as the median of the others", () => {
  const { legs, timings } = timed([1, 40, 500], 0, 1);
  expect(pack([...legs, leg(3)], 1, timings, 180)).toMatchObject([{ seconds: 581 }]);
});

test.each([
  [256, 0],
  [257, 0],
  [256, 1],
  [1, 300],
  [4000, 1000],
])("%i legs and %i redeploy legs never make over 256 jobs, an empty one, or one of both stages", (run, redeploy) => {
  const legs = Array.from({ length: run + redeploy }, (_, i) => leg(i, i >= run && { stage: "redeploy" }));
  const stages = new Map(legs.map(({ id, stage }) => [id, stage]));
  for (const packing of ["auto", "per-leg", 256]) {
    const jobs = pack(legs, packing, { ...noTimings, lanes: 1 }, 1);
    expect(jobs.length).toBeLessThanOrEqual(256);
    expect(jobs.length).toBeGreaterThanOrEqual(255);
    expect(jobs.flatMap((job) => job.legs)).toHaveLength(legs.length);
    expect(jobs.every((job) => job.legs.length > 0 && job.legs.every((id) => stages.get(id) === job.stage))).toBe(true);
  }
});

const result = (id: string, seconds: number, more = {}) => ({
  leg: id,
  seconds,
  lanes: 2,
  proof: "proved",
  phases: { prepare: 5 },
  ...more,
});

test("timings keep set-up apart, outlive a partial run, and leave out a leg that broke", () => {
  const out = scratch();
  recordTimings(out, [result("a", 25), result("b", 45), result("c", 35)]);
  recordTimings(out, [result("a", 15), result("b", 6, { proof: null }), result("d", 55)]);
  expect(readTimings(out)).toEqual({ version: 1, setup: 5, lanes: 2, legs: { a: 10, b: 40, c: 30, d: 50 } });
});

test("a leg that had the runner to itself does not lower the time that it takes beside others", () => {
  const out = scratch();
  recordTimings(out, [result("a", 25), result("b", 25)]);
  recordTimings(out, [result("a", 15)]);
  recordTimings(out, [result("b", 65)]);
  expect(readTimings(out).legs).toEqual({ a: 20, b: 60 });
});

test("a cached build does not lower a leg's record, as the next run may have to build", () => {
  const out = scratch();
  recordTimings(out, [result("a", 45), result("b", 45)]);
  recordTimings(out, [result("a", 15, { cached: true }), result("b", 15)]);
  expect(readTimings(out).legs).toEqual({ a: 40, b: 10 });
});

test.each(["", "{", "[]", '{"version":1,"setup":1,"lanes":0,"legs":{}}'])("the timings %j count as none", (text) => {
  const out = scratch();
  projectAt("/").write({ [timingsPath(out)]: text });
  expect(readTimings(out)).toEqual(noTimings);
});

test("packing and timings shape the jobs, and never the digest", async () => {
  const config = { suites: [{ name: "test", run: "true", report: "none" }] };
  const app = project(Object.fromEntries([0, 1, 2, 3].map((i) => [`fixtures/f${i}/e2e.json`, config])));
  const plan = async (...args: string[]) => JSON.parse((await app.cli(["plan", "--json", ...args])).stdout);
  const plans = [await plan(), await plan("--jobs", "per-leg"), await plan("--jobs", "3")];
  app.write({ ".worldgate/cache/timings.json": timed([100, 100, 100, 100]).timings });
  plans.push(await plan());
  expect(plans.map(({ jobs }) => jobs.length)).toEqual([1, 4, 3, 2]);
  expect(new Set(plans.map(({ digest }) => digest)).size).toBe(1);
});
