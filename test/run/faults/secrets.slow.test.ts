import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { fixtures, outcomes, server } from "../../support/apps.ts";
import { project, reporting } from "../../support/project.ts";

const KEY = "sk/Zq8+Lm3 x&Vt7=Wp2Rk9Hn4Bd6é";
const base64 = (text) => Buffer.from(text).toString("base64");
const forms = (secret) => [
  secret,
  encodeURIComponent(secret),
  base64(secret),
  base64(`a${secret}`).slice(2, -4),
  base64(`ab${secret}`).slice(3, -4),
  Buffer.from(secret).toString("hex"),
];

/** The places that hold eight characters running of any form of the secret. */
function leaks(places, secret) {
  const pieces = forms(secret).flatMap((form) => [...form.slice(7)].map((_, at) => form.slice(at, at + 8)));
  return Object.entries(places).flatMap(([place, text]) => {
    const joined = `${place}${text}`.replace(/[\n\0]/g, "");
    return pieces.filter((piece) => joined.includes(piece)).map((piece) => `${place}: ${piece}`)[0] ?? [];
  });
}

const blab = `import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
const key = process.env.LICENCE;
const base64 = (text) => Buffer.from(text).toString("base64");
const all = [key, encodeURIComponent(key), base64(key), base64("u:" + key), base64("me:x" + key)];
console.log("blab", ...all);
console.error(base64(key).replace(/.{10}/g, "$&\\n"));
for (const piece of key.match(/.{1,5}/g)) await sleep(20, process.stdout.write(piece));
console.log();
if (process.argv[2]) {
  const xml = all.join(" ").replaceAll("&", "&#38;");
  const failure = \`<failure message="\${xml}">\${"x".repeat(7850)}\${xml}</failure>\`;
  writeFileSync(process.env.WORLDGATE_REPORT, \`<testsuite name="\${xml}"><testcase name="\${xml}" file="\${xml}">\${failure}</testcase></testsuite>\`);
  writeFileSync("kept-" + encodeURIComponent(key), all.join("\\n"));
  writeFileSync("kept-utf16", Buffer.from(key.slice(0, -1) + "\\n" + base64(key), "utf16le").subarray(2 * key.length));
}
`;

test("a secret that every command prints, in pieces and encoded, reaches no output and no stored file", async () => {
  const say = "node ../../blab.mjs";
  const built = (build) => ({
    "e2e.json": { app: { build: `mkdir -p dist; ${build}`, output: ["dist"] }, suites: [{ run: reporting() }] },
  });
  const app = project({
    "blab.mjs": blab,
    ".gitignore": "dist\n",
    "matrix.json": { worlds: [{ name: "local" }, { name: "own", setup: say, proof: say, teardown: `${say}; false` }] },
    ...fixtures({
      loud: {
        "e2e.json": {
          worlds: ["own"],
          requires: ["LICENCE"],
          install: say,
          app: { build: say, migrate: say, start: `${say}; node server.mjs` },
          suites: [
            { name: "report", run: `${say} report`, artifacts: ["kept-*"] },
            { name: "script", run: `${say}; false`, report: "none" },
            { name: "passes", run: "true", report: "none" },
          ],
        },
        "server.mjs": server(),
      },
      ...Object.fromEntries(
        Object.entries({
          clean: "echo harmless > dist/out",
          packed: 'set +o pipefail; yes "$LICENCE" | head | gzip > dist/out',
          baked: 'printf %s "$LICENCE" | base64 > dist/out',
        }).map(([name, build]) => [name, { "e2e.json": { ...built(build)["e2e.json"], worlds: ["local"] } }]),
      ),
    }),
  });
  const { stdout, stderr, legs } = await app.run([], { LICENCE: KEY });
  expect(outcomes(legs)).toEqual({
    "own/loud": "failed",
    "local/clean": "passed",
    "local/baked": "passed",
    "local/packed": "passed",
  });
  const stored = app.stored();
  expect(leaks({ stdout, stderr, ...stored }, KEY)).toEqual([]);

  // Each place was written, so the search above had something to search.
  const masked = Object.keys(stored).filter((path) => stored[path].replaceAll("\0", "").includes("***"));
  const logs = ["install", "setup", "build", "migrate", "server", "proof", "teardown", "output"];
  const others = ["summary.md", "verdict.json", "loud.1.json", "output.txt", "kept-utf16", "kept-%2A%2A%2A"];
  for (const end of [...logs.map((log) => `${log}.log`), ...others])
    expect(masked).toContainEqual(expect.stringContaining(end));
  expect(Object.keys(app.stored("cache/builds/*/manifest.json"))).toHaveLength(1);
  expect(Object.values(app.stored("cache/builds/**"))).toContain("harmless\n");
});

test("so it is with a secret that a setup prints and then exports, that env renames, or that worldgate made", async () => {
  const [minted, asked, renamed] = ["Mq4zT8vK2nXw7Lp5", "Fc6hJ1sD9gYb3Ue0", "Oa2iN5rC7kPx4Wm8"];
  const exporting = `cat minted; cat minted >> "$WORLDGATE_ENV"`;
  const app = project({
    minted: `LEASE_TOKEN=${minted}\nTICKET=${asked}\n`,
    "matrix.json": {
      worlds: [
        { name: "local", enabled: false },
        { name: "postgres", setup: exporting },
      ],
    },
    "e2e.json": {
      requires: ["TICKET"],
      env: { API_KEY: "${ACME}" },
      suites: [{ run: "echo $DATABASE_URL > url; env; false", report: "none" }],
    },
  });
  const { stdout, stderr } = await app.run([], { ACME: renamed });
  for (const secret of [minted, asked, renamed, new URL(app.read("url")).password])
    expect(leaks({ stdout, stderr, ...app.stored() }, secret)).toEqual([]);
  expect(Object.values(app.stored("logs/**/setup.log"))).toEqual(["LEASE_TOKEN=***\nTICKET=***\n"]);
});

test("no .env file is kept, nor an archive that hides one or a secret", async () => {
  const zip = (name, text) => Buffer.from(zipSync({ [name]: Buffer.from(text) }));
  const trace = zip("network", `authorization: ${KEY} `.repeat(20));
  const make =
    "touch .env out/* out/.env.local; ln -s ../.env out/link; tar cf out/env.tar .env; tar czf out/fine.tgz e2e.json";
  const app = project({
    "e2e.json": { suites: [{ name: "ui", run: `${make}; ${reporting()}`, artifacts: ["out/**", ".env"] }] },
    ".env": "A=b",
    "out/.env.local": "A=b",
    "out/fine.zip": zip("page", "harmless"),
    "out/trace.zip": trace,
    "out/nested.gz": gzipSync(zip("inner.zip", trace)),
    "out/index.html": `<script>report = "data:application/zip;base64,${trace.toString("base64")}"</script>`,
    "out/cut.zip": trace.subarray(0, 40),
    "out/closed.xz": Buffer.from("fd377a585a000004", "hex"),
  });
  const { code, summary } = await app.run([], { API_KEY: KEY });
  expect(code).toBe(0);
  expect(Object.keys(app.stored("artifacts/**")).map((path) => path.split("/").at(-1))).toEqual([
    "fine.tgz",
    "fine.zip",
  ]);
  expect(summary.match(/was not kept/g)).toHaveLength(6);
});

test("a test's output issues no workflow command, and it cannot write to the runner's files", async () => {
  const commands =
    "::error::a\n  ::add-mask::b\r::stop-commands::c\n\x1b[0m::notice::d\nsay ##[error]e\n#\x07#[group]f\n";
  const files = { GITHUB_ENV: "env", GITHUB_OUTPUT: "output", GITHUB_PATH: "path", GITHUB_STEP_SUMMARY: "summary" };
  const write = Object.keys(files).map((name) => `echo A=b >> "\${${name}:-/dev/null}"`);
  const app = project({
    commands,
    "e2e.json": {
      suites: [
        { name: "::warning::g ##[warning]h", run: `${write.join(";")}; cat commands; false`, report: "none" },
        { name: "cases", run: reporting({ "::error::i\n::error::j ##[error]k": "failed" }) },
      ],
    },
    ...Object.fromEntries(Object.values(files).map((file) => [file, ""])),
  });
  for (const flags of [[], ["--json"]]) {
    const { stdout, stderr } = await app.run(flags, { GITHUB_ACTIONS: "true", ...files });
    expect(stdout).toContain("stop-commands");
    expect(`${stdout}\n${stderr}`).not.toMatch(/^\s*::|##\[/m);
  }
  expect(Object.values(files).map(app.read)).toEqual(["", "", "", ""]);
});

test("a secret that `env` builds on, or that setup exports beside a wrong line, is masked", async () => {
  const [password, token, exported, early] = ["Hq7w/Zt4Kx9Lb", "Nv3Rp8Ys5Gd2c", "Fm6Jc1Ue9Wa4t", "Tz2Bk7Xo5Qn8e"];
  const env = {
    DB: "postgres://me:${PLAIN_ONE}@host/db",
    API_TOKEN: "Bearer ${PLAIN_TWO}",
    API_KEY: "${RAW}",
    CACHE_KEY: "for-${WORLDGATE_WORLD}",
  };
  const app = project({
    "matrix.json": {
      worlds: [
        {
          name: "composed",
          env,
          setup: 'echo "RAW=$ONE" >> "$WORLDGATE_ENV"',
          proof: 'echo "$DB $API_TOKEN $API_KEY $CACHE_KEY"; false',
        },
        { name: "garbled", setup: 'printf "oops\\nSVC_TOKEN=$TWO\\n" | tee "$WORLDGATE_ENV"', proof: "true" },
      ],
    },
    "e2e.json": { suites: [{ run: reporting() }] },
  });
  const { stdout, stderr } = await app.run([], { PLAIN_ONE: password, PLAIN_TWO: token, ONE: exported, TWO: early });
  expect(stdout).toContain("postgres://me:***@host/db Bearer *** *** for-composed");
  for (const secret of [password, token, exported, early]) {
    expect(leaks({ ...app.stored(), stdout, stderr }, secret)).toEqual([]);
  }
});
