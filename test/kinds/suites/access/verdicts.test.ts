import { describe, expect, test } from "vitest";
import { sender } from "../../../../src/kinds/suites/access/http.ts";
import { check, contractOf, notes, refusal, serve, sound } from "./harness.ts";

const only = (path, method) => ({ "openapi.json": contractOf({ [path]: { [method]: {} } }) });

test("a sound app passes, with one case for each request and exact counts", async () => {
  const app = await serve(sound);
  const result = await check(app, { public: ["get  /health"] });
  expect(result.passed).toEqual([
    "GET /notes refuses a stranger",
    "GET /notes lets a signed-in user in",
    ...["POST /notes", "DELETE /notes/{id}"].flatMap((route) => [
      `${route} refuses a stranger`,
      `${route} refuses a cookie with no Origin`,
      `${route} refuses a cookie with a wrong Origin`,
      `${route} lets a signed-in user in`,
    ]),
  ]);
  expect(result).toMatchObject({ failed: [], skipped: [], problems: [] });
  expect(app.seen).toHaveLength(10);
  expect(result.note).toBe(
    "access: 4 routes: 1 public, 3 protected (2 writes). 10 requests: 3 as a stranger, 4 with a missing or wrong Origin, 3 signed in.",
  );
});

test("the contract's own security has no say", async () => {
  const app = await serve(() => 200);
  const files = { "openapi.json": contractOf({ "/notes": { get: { security: [] } } }, { security: [] }) };
  expect((await check(app, { files })).failed).toEqual(["GET /notes refuses a stranger"]);
});

test("a public entry that the contract lacks is an error, and nothing is sent", async () => {
  const app = await serve(sound);
  await expect(check(app, { public: ["GET /helth"] })).rejects.toThrow(
    '"public" lists "GET /helth", which the contract lacks. Did you mean "GET /health"?',
  );
  expect(app.seen).toEqual([]);
});

describe("a faulty guard fails its own case alone", () => {
  const signedIn = ({ cookie }) => cookie === "session=good";
  test.each([
    ["an Origin check and no sign-in", (headers, origin) => headers.origin === origin, ["a stranger"]],
    ["no Origin check", signedIn, ["a cookie with no Origin", "a cookie with a wrong Origin"]],
    [
      "a check only where Origin is sent",
      (headers, origin) => signedIn(headers) && (headers.origin ?? origin) === origin,
      ["a cookie with no Origin"],
    ],
    [
      "a check by prefix",
      (headers) => signedIn(headers) && headers.origin?.startsWith("http://127.0.0.1"),
      ["a cookie with a wrong Origin"],
    ],
  ])("%s", async (_, lets, intruders) => {
    const app = await serve(({ headers }, origin) => (lets(headers, origin) ? 200 : 403));
    const { failed } = await check(app, { files: only("/notes", "post") });
    expect(failed).toEqual(intruders.map((intruder) => `POST /notes refuses ${intruder}`));
  });
});

describe("the positive control", () => {
  test.each([401, 403, 404, 405, 429, 500])("fails a server that answers %i to all", async (status) => {
    const { failed, problems } = await check(await serve(() => status));
    expect(failed).toContain("GET /notes lets a signed-in user in");
    expect(problems).toHaveLength(1);
  });

  test("fails a guard with no routes behind it, even where every path holds an id", async () => {
    const app = await serve((request, origin) => refusal(request, origin) ?? 404);
    expect(await check(app, { files: only("/notes/{id}", "get") })).toMatchObject({
      failed: [],
      problems: ["No signed-in request reached a route, so the refusals prove nothing."],
    });
  });

  test("allows 404 for an id, and not for a fixed path", async () => {
    const app = await serve((request, origin) => refusal(request, origin) ?? (request.method === "GET" ? 200 : 404));
    expect((await check(app)).failed).toEqual(["POST /notes lets a signed-in user in"]);
  });
});

describe("what counts as a refusal", () => {
  const to = (status, location) => [status, { location }];
  test.each([
    [to(307, "/login?next=/notes"), 200, true],
    [to(302, "/users/sign_in"), to(303, "/notes/1"), true],
    [to(303, "/notes/1"), to(303, "/notes/2"), false],
    [to(303, "/authors?login=1"), 200, false],
    [404, 200, true],
    [422, 201, true],
    [422, 422, false],
    [404, 404, false],
    [429, 200, false],
    [500, 200, false],
  ])("%j, where the signed-in user gets %j: %s", async (intruder, user, refused) => {
    const app = await serve((request, origin) => (refusal(request, origin) ? intruder : user));
    const { passed } = await check(app, { files: only("/notes/{id}", "put") });
    expect(passed.includes("PUT /notes/{id} refuses a stranger")).toBe(refused);
  });

  test("not a 404 for a thing that an earlier request has yet to make", async () => {
    let exists = false;
    const app = await serve((request, origin) => {
      if (request.method === "PUT") return exists ? 200 : 404;
      exists ||= !refusal(request, origin);
      return sound(request, origin);
    });
    const files = { "openapi.json": contractOf({ "/notes/{id}": { put: {} }, "/notes": { post: {} } }) };
    expect((await check(app, { files })).failed).toContain("PUT /notes/{id} refuses a stranger");
  });

  test("not a dropped connection", async () => {
    const app = await serve((request, origin, response) => (refusal(request, origin) ? void response.destroy() : 200));
    const { cases } = await check(app, { files: only("/notes", "get") });
    expect(cases[0]).toMatchObject({ status: "failed", message: "GET /notes was not answered: socket hang up." });
  });
});

test("a message quotes the start of an error, and never half a token", async () => {
  const app = await serve(() => [500, {}, `${"no ".repeat(62)}session=abcdefghijklmnopqrstuvwxyz`]);
  const { cases } = await check(app, { files: only("/notes", "get") });
  expect(cases[0].message).toContain(`got 500 (${"no ".repeat(62)}…)`);
});

describe("a route that signs the user out", () => {
  async function run(guard) {
    let current = 0;
    const app = await serve(({ url, headers }, origin) => {
      if (headers.cookie !== `session=${current}`) return 401;
      if (!guard(url, headers.origin === origin)) return 403;
      if (url === "/leave") current++;
      return 200;
    });
    const files = { "openapi.json": contractOf({ "/leave": { post: {} }, "/notes": { post: {} } }) };
    return { app, ...(await check(app, { files, prints: () => `Cookie: session=${current}` })) };
  }

  test("does not fail the routes after it, and the repeats are counted", async () => {
    const { app, failed, note } = await run((_, sameOrigin) => sameOrigin);
    expect(failed).toEqual([]);
    expect(app.seen).toHaveLength(12);
    expect(note).toContain("12 requests: 3 as a stranger, 6 with a missing or wrong Origin, 3 signed in.");
    expect(note).toContain("The requests of 1 route were sent twice");
  });

  test("does not hide a missing Origin check after it", async () => {
    const { failed } = await run((url, sameOrigin) => sameOrigin || url === "/notes");
    expect(failed).toEqual([
      "POST /notes refuses a cookie with no Origin",
      "POST /notes refuses a cookie with a wrong Origin",
    ]);
  });
});

describe("credentials", () => {
  const bearer = { prints: () => "Authorization: Bearer good", public: ["GET /health"] };

  test("with a token and no cookie, the Origin cases are skipped in plain sight", async () => {
    const app = await serve(({ headers }) => (headers.authorization ? 200 : 401));
    const { failed, skipped, note } = await check(app, bearer);
    expect([failed.length, skipped.length, app.seen.length]).toEqual([0, 4, 6]);
    expect(note).toContain("4 not sent: signIn printed no cookie.");
  });

  test("a contract with a cookie scheme needs a cookie", async () => {
    const components = { securitySchemes: { session: { type: "apiKey", in: "cookie", name: "session" } } };
    const files = { "openapi.json": { ...notes, components } };
    await expect(check(await serve(sound), { ...bearer, files })).rejects.toThrow("signIn printed no Cookie header");
  });

  test("each caller sends its own headers, and the world's", async () => {
    const app = await serve(() => 401);
    const prints = () => "Cookie: a=1\nX-CSRF: t\nOrigin: https://web.example";
    await check(app, { files: only("/notes", "post"), prints, target: { headers: { "x-bypass": "b" } } });
    expect(app.seen.map(({ headers: h }) => [h.cookie, h["x-csrf"], h.origin, h["x-bypass"]])).toEqual([
      [undefined, undefined, "https://web.example", "b"],
      ["a=1", undefined, undefined, "b"],
      ["a=1", undefined, "https://web.example.worldgate.invalid", "b"],
      ["a=1", "t", "https://web.example", "b"],
    ]);
  });
});

describe("where requests go", () => {
  test("no write goes to a world that has not opted in", async () => {
    const app = await serve(sound);
    const { skipped, note } = await check(app, { target: { writable: false } });
    expect(app.seen.map(({ method }) => method)).toEqual(["GET", "GET", "GET", "GET"]);
    expect(skipped).toHaveLength(8);
    expect(note).toContain("8 not sent: this world allows no writes.");
  });

  test("neither servers, nor a path, nor a redirect leads to another origin", async () => {
    const other = await serve(() => 200);
    const app = await serve(() => [307, { location: `${other.url}/login` }]);
    const { host } = new URL(other.url);
    const paths = { "/notes": { get: { servers: [{ url: `${other.url}/v1` }] } }, [`//${host}/x`]: { get: {} } };
    await check(app, { files: { "openapi.json": contractOf(paths) } });
    expect([...new Set(app.seen.map(({ url }) => url))]).toEqual(["/v1/notes", `//${host}/x`]);
    expect(other.seen).toEqual([]);
  });
});

describe("waiting", () => {
  test("an event stream is judged by its status", async () => {
    const app = await serve(
      (request, origin, response) => refusal(request, origin) ?? response.writeHead(200).flushHeaders(),
    );
    expect((await check(app, { files: only("/events", "get") })).passed).toHaveLength(2);
  });

  test("a request that is never answered ends at its deadline", async () => {
    const send = sender((await serve(() => {})).url, {}, new AbortController().signal, 200);
    expect(await send({ method: "GET", path: "/", headers: {} }, () => 0)).toEqual({ error: "nothing came in 0.2s" });
  });

  test("the suite stops when it is told to", async () => {
    const stop = new AbortController();
    const app = await serve(() => stop.abort(new Error("stopped")));
    await expect(check(app, { signal: stop.signal })).rejects.toThrow("stopped");
    expect(app.seen).toHaveLength(1);
  });
});
