import { inspect } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Redactor } from "../../../src/host/process/redact.ts";
import { inherit, registerSecrets } from "../../../src/run/credentials.ts";

const seeded = { seed: 7, numRuns: 150 };
const base64 = (text) => Buffer.from(text).toString("base64");
const secrets = fc.string({ unit: fc.constantFrom(..."abcXYZ019 /+=&\"'<\\%é鍵"), minLength: 12, maxLength: 200 });
const framed = secrets.map((middle) => `k${middle}y`);

function knowing(secret) {
  const redactor = new Redactor();
  redactor.add(secret);
  return redactor;
}

function streamed(redactor, bytes, size) {
  const stream = redactor.stream();
  const parts = [];
  for (let at = 0; at < bytes.length; at += size) parts.push(stream.push(bytes.subarray(at, at + size)));
  return Buffer.concat([...parts, stream.flush()]);
}

test("a secret is masked whole in each encoding, wherever the writes divide it", () => {
  const encodings = [
    (text) => text,
    encodeURIComponent,
    encodeURI,
    (text) => new URLSearchParams({ a: text }).toString().slice(2),
    base64,
    (text) => Buffer.from(text).toString("hex"),
    (text) => JSON.stringify(text).slice(1, -1),
    (text) => JSON.stringify(JSON.stringify(text)).slice(3, -3),
    (text) => inspect(text).slice(1, -1),
    (text) => JSON.stringify(inspect(text).slice(1, -1)).slice(1, -1),
    (text) => text.replaceAll("'", "'\\''"),
    (text) => Object.assign(new URL("postgres://app@host"), { password: text }).password,
    (text) => new URL(`https://host/?${text}`).search.slice(1),
    (text) => new URL(`https://host/#${text}`).hash.slice(1),
    (text) => [...text].join("\x1b[1;31m"),
  ];
  fc.assert(
    fc.property(framed, fc.integer({ min: 1, max: 300 }), (secret, size) => {
      const redactor = knowing(secret);
      for (const encode of encodings)
        expect(`${streamed(redactor, Buffer.from(`[${encode(secret)}]`), size)}`).toBe("[***]");
    }),
    seeded,
  );
});

test.each(["correct horse battery", "Schlüssel-geheim", "pass-鍵-ключ"])(
  "%s is masked in UTF-16, which stays readable",
  (secret) => {
    const little = () => Buffer.from(`\uFEFFkey ${secret} end`, "utf16le");
    expect(knowing(secret).bytes(little()).toString("utf16le")).toMatch(/^\uFEFFkey \*\*. end$/);
    expect(knowing(secret).bytes(little().swap16()).swap16().toString("utf16le")).toMatch(/^\uFEFFkey \*\*. end$/);
  },
);

test("a secret is masked when an assertion cuts it short, or inspect splits its lines", () => {
  const secret = "a long pass phrase, of words & of signs, to open it";
  expect(knowing(secret).text(`expected '${secret.slice(0, 37)}…' to be`)).toBe("expected '***' to be");
  expect(knowing(secret).text(`'${secret.slice(0, 12)}...${secret.slice(-13)}' == 1`)).toBe("'***' == 1");
  const lines = "short line\n".repeat(9).trim();
  expect(knowing(lines).text(inspect({ lines }))).toBe("{\n  lines: '***'\n}");
});

test.each([
  ["host=db password=@@ dbname=shop", "hunter2&more;x"],
  ["host=db password = '@@' dbname=shop", "two words"],
  ["Server=db;User Id=app;Password=@@;Encrypt=true", "two words&more"],
  ["Password=@@; Server=db", "two words"],
  ["Driver={SQL};PWD={@@};", "semi;colon"],
  ["AccountName=shop;AccountKey=@@;EndpointSuffix=example", "a2V5a2V5+/=="],
  ["cache:6380,password=@@,ssl=True", "hunter22"],
  ["jdbc:sqlserver://db;user=app;password=@@", "hunter22"],
  ["https://api.example/v1?page=123456&api_key=@@&sort=newest", "hunter%2622"],
  ["app:@@@tcp(db:3306)/shop", "hunter22"],
  ["jdbc:oracle:thin:app/@@@//db:1521/shop", "hunter22"],
  ["--verbose --url mongodb+srv://app:@@@db/shop", "hunter22"],
  ['{"host":"database","password":"@@"}', "hunter22"],
  ["node:20-bookworm@sha256:abcdef", ""],
  ["git@github.com:acme/shop.git", ""],
  ["libsql://db.example?authToken=@@", "hunter22"],
  ["https://blob.example/a?sv=2024-01-01&sig=@@#top", "hunter22"],
  ["host=db sslkey=/etc/client.key public_key=abcdefgh keyspace=shopping password=postgres", ""],
])("in %s, only the credential is masked", (template, secret) => {
  const redactor = new Redactor();
  const value = template.replace("@@", secret);
  registerSecrets(redactor, { CONNECTION: value });
  expect(redactor.text(value)).toBe(template.replace("@@", "***"));
  expect(redactor.text(decodeURIComponent(secret))).toBe(secret && "***");
});

test("inside longer base64, wrapped or not, only the letters that it shares with its neighbours stay", () => {
  fc.assert(
    fc.property(framed, fc.nat(70), fc.boolean(), (secret, lead, wraps) => {
      const encoded = base64(`${"_".repeat(lead)}${secret}:`);
      const masked = knowing(secret).text(wraps ? encoded.replace(/.{76}/g, "$&\n") : encoded);
      const [before, ...after] = masked.replaceAll("\n", "").split("***");
      expect(before.length).toBeLessThanOrEqual(Math.ceil((lead * 4) / 3));
      expect(after).toEqual([expect.stringMatching(/^.{0,5}$/)]);
    }),
    seeded,
  );
});

test("other bytes pass unchanged, the start of a secret among them", () => {
  const redactor = knowing("correct horse battery");
  const pieces = fc.array(fc.oneof(fc.uint8Array(), fc.constantFrom("correct ho", "\n", "\x1b[")));
  fc.assert(
    fc.property(pieces, fc.integer({ min: 1, max: 40 }), (all, size) => {
      const bytes = Buffer.concat(all.map((each) => Buffer.from(each)));
      expect(streamed(redactor, bytes, size)).toEqual(bytes);
    }),
    seeded,
  );
});

test("a secret is found across the slices of a large write", () => {
  const redactor = knowing("correct horse battery");
  for (let lead = 65_510; lead < 65_540; lead++)
    expect(redactor.text(`${".".repeat(lead)}correct horse battery!`).slice(lead)).toBe("***!");
});

test("variables are secret by their names, by being listed, or as a URL's password", () => {
  const shown = (name, value, more = {}) => {
    const redactor = new Redactor();
    registerSecrets(redactor, { [name]: value, ...more }, ["REQUIRED"]);
    return redactor.text(value);
  };
  for (const name of [
    "NPM_TOKEN",
    "db_password",
    "PGPASSWORD",
    "OPENAI_API_KEY",
    "SENTRY_DSN",
    "GH_PAT",
    "REQUIRED",
    "DB_PWD",
    "DBPASS",
    "APP_KEYS",
    "JWT_PRIVATE",
    "SUPABASE_SERVICE_ROLE",
  ])
    expect(shown(name, "some value"), name).toBe("***");
  for (const name of [
    "PATH",
    "PWD",
    "OLDPWD",
    "TOKEN_FILE",
    "AWS_ACCESS_KEY_ID",
    "NEXT_PUBLIC_KEY",
    "KEYBOARD",
    "TOKENIZER",
  ])
    expect(shown(name, "some value"), name).toBe("some value");
  expect(shown("MINE", "some value", { WORLDGATE_SECRETS: "OTHER, MINE" })).toBe("***");
  expect(shown("OPENAI", `sk-${"made-up".repeat(4)}`)).toBe("***");
  expect(shown("ALERTS_URL", `https://hooks.invalid/T0/${"madeup".repeat(4)}`)).toBe("https://hooks.invalid/T0/***");
  expect(shown("API_KEY", "short")).toBe("short");
  expect(shown("POSTGRES_PASSWORD", "postgres")).toBe("postgres");
  expect(shown("A", "redis://me:p%40ssword@host/0")).toBe("redis://me:***@host/0");
  expect(shown("A", "postgres://postgres:postgres@host/postgres")).toBe("postgres://***host/postgres");
});

test("worldgate's own credentials reach only what requires them", () => {
  const ours = [
    "GITHUB_TOKEN",
    "GITHUB_ENV",
    "GITHUB_ARTIFACTS",
    "ACTIONS_RUNTIME_TOKEN",
    "INPUT_TOKEN",
    "WORLDGATE_POSTGRES_URL",
  ];
  const host = Object.fromEntries([...ours, "VERCEL_TOKEN", "GITHUB_ACTIONS", "MINE"].map((name) => [name, "x"]));
  expect(Object.keys(inherit(host, []))).toEqual(["GITHUB_ACTIONS", "MINE"]);
  expect(Object.keys(inherit(host, ["VERCEL_TOKEN"]))).toEqual(["VERCEL_TOKEN", "GITHUB_ACTIONS", "MINE"]);
});
