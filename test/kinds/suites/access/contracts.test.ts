import { describe, expect, test } from "vitest";
import { check, contractOf, notes, refusal, serve, sound } from "./harness.ts";

const yaml = "openapi: 3.0\npaths:\n  /notes:\n    get: {}\n";

/** The signed-in requests that a contract leads to. */
async function requests(files, mount = "") {
  const app = await serve(sound);
  await check({ url: app.url + mount }, { files });
  return app.seen.filter((request) => !refusal(request, app.url));
}
const routes = async (files, mount) => (await requests(files, mount)).map(({ method, url }) => `${method} ${url}`);

describe("reading", () => {
  test.each([
    ["YAML", "api.yml", yaml],
    ["a byte order mark and CRLF", "api.yaml", `\uFEFF${yaml.replaceAll("\n", "\r\n")}`],
    ["UTF-16", "api.yaml", Buffer.from(`\uFEFF${yaml}`, "utf16le")],
    ["JSON with a comment", "api.json", '// ours\n{"openapi":"3.1.1","paths":{"/notes":{"get":{},}}}'],
    ["a method in capitals", "api.yaml", yaml.replace("get", "GET")],
    ["a merge key", "api.yaml", "openapi: 3.1.0\nx-a: &a { get: {} }\npaths:\n  x-b: 1\n  /notes: { <<: *a, x-c: 1 }"],
  ])("%s", async (_, name, text) => {
    expect(await routes({ [name]: text })).toEqual(["GET /notes"]);
  });

  test("every method is sent, reads first and a child's delete before its parent's", async () => {
    const all = Object.fromEntries("delete patch put post trace options head get".split(" ").map((key) => [key, {}]));
    expect(await routes({ "a.json": contractOf({ "/a": all, "/a/b": { delete: {} } }) })).toEqual([
      ..."GET HEAD OPTIONS TRACE POST PUT PATCH".split(" ").map((method) => `${method} /a`),
      "DELETE /a/b",
      "DELETE /a",
    ]);
  });

  test("what looks like a sign-out goes last", async () => {
    const paths = { "/logout": { get: {} }, "/session": { get: {}, delete: {} }, "/a": { delete: {} } };
    const order = ["GET /session", "DELETE /a", "GET /logout", "DELETE /session"];
    expect(await routes({ "a.json": contractOf(paths) })).toEqual(order);
  });

  test("$refs lead across files, each from its own, and keys beside one count", async () => {
    const files = {
      "api/main.json": contractOf({ "/a/{id}": { $ref: "paths/my items.yaml#/~1a~1%7Bid%7D", post: {} } }),
      "api/paths/my items.yaml": "/a/{id}:\n  parameters: [$ref: '../shared.json#/list/0']\n  get: {}",
      "api/shared.json": { list: [{ name: "id", in: "path", example: 7 }] },
    };
    expect(await routes(files)).toEqual(["GET /a/7", "POST /a/7"]);
  });

  test("a contract on the app is fetched signed in, with its $refs", async () => {
    const served = { "/docs/api?v=1": JSON.stringify(contractOf({ "/a": { $ref: "a" } })), "/docs/a": "get: {}" };
    const app = await serve((request, origin) => refusal(request, origin) ?? [200, {}, served[request.url]]);
    const { passed } = await check(app, { contract: "/docs/api?v=1" });
    expect(passed).toEqual(["GET /a refuses a stranger", "GET /a lets a signed-in user in"]);
  });

  test.each([
    [[{ url: "https://api.example/v1/" }], "", "/v1/a"],
    [[{ url: "https://api.example/v1" }, { url: "http://localhost:3000/api" }], "", "/api/a"],
    [[{ url: "/{version}", variables: { version: { default: "v2" } } }], "", "/v2/a"],
    [[{ url: "/v1" }], "/app/", "/app/v1/a"],
    [[{ url: "/app/v1" }], "/app", "/app/v1/a"],
  ])("servers %j, on an app at %j", async (servers, mount, path) => {
    expect(await routes({ "a.json": contractOf({ "/a": { get: {} } }, { servers }) }, mount)).toEqual([`GET ${path}`]);
  });
});

describe("what is sent", () => {
  const bodyOf = async (type, schema, components) => {
    const paths = { "/a": { delete: { requestBody: { content: { [type]: { schema } } } } } };
    const [{ headers, body }] = await requests({ "a.json": contractOf(paths, { components }) });
    return new Response(body, { headers });
  };

  test("required parameters, as text, and never a credential from the contract", async () => {
    const parameters = [
      { name: "id", in: "path", examples: { one: { value: "a/b c?" } } },
      { name: "tag", in: "query", required: true, schema: { type: "array", items: { enum: ["x&y"] } } },
      { name: "page", in: "query", example: 2 },
      { name: "X-Version", in: "header", required: true, schema: { default: "2\r\nX: y" } },
      { name: "Authorization", in: "header", required: true, example: "Bearer example" },
    ];
    const [{ url, headers }] = await requests({ "a.json": contractOf({ "/café/{id}/{n}": { get: { parameters } } }) });
    expect(url).toBe("/caf%C3%A9/a%2Fb%20c%3F/1?tag=x%26y");
    expect([headers["x-version"], headers.authorization]).toEqual(["2??X: y", undefined]);
  });

  test("the least body that the schema allows", async () => {
    const properties = {
      id: { type: "string", readOnly: true },
      owner: { anyOf: [{ type: "null" }, { type: "string", format: "email" }] },
      size: { type: "integer", exclusiveMinimum: 10 },
      code: { type: ["null", "string"], minLength: 3 },
      done: { type: "boolean", default: false },
      children: { type: "array", items: { $ref: "#/components/node" } },
    };
    const node = {
      allOf: [{ required: Object.keys(properties) }, { properties: { ...properties, optional: { type: "string" } } }],
    };
    const body = await bodyOf("application/json", { $ref: "#/components/node" }, { node });
    expect(await body.json()).toEqual({
      owner: "worldgate@example.invalid",
      size: 11,
      code: "111",
      done: false,
      children: [],
    });
  });

  test.each(["application/x-www-form-urlencoded", "multipart/form-data"])("a form, as %s", async (type) => {
    const body = await bodyOf(type, { example: { text: "é & b", tags: [1, 2] } });
    expect([...(await body.formData())].join(";")).toBe("text,é & b;tags,1;tags,2");
  });
});

describe("a contract that cannot be read in full is an error", () => {
  const withItem = (item) => `openapi: 3.1.0\npaths:\n  /a:\n    ${item}\n`;
  test.each([
    ["swagger: '2.0'\npaths: {}", "api.yaml:1:1: swagger: is Swagger 2. Convert it to OpenAPI 3."],
    ["openapi: 3.2.0\npaths: {}", "openapi: must be 3.0.x or 3.1.x."],
    ["", 'it has no "openapi" key'],
    ["<!doctype html>", "api.yaml: is a web page."],
    ["openapi: 3.1.0", "paths: is missing."],
    ["openapi: 3.1.0\npaths: { notes: {} }", 'paths.notes: must start with "/".'],
    [withItem("pots: {}"), 'api.yaml:4:5: paths./a.pots: is not a method. Did you mean "post"?'],
    [withItem("- get"), "paths./a: must be an object."],
    [withItem("{ get: {}, GET: {} }"), "GET /a is defined twice."],
    [`${withItem("get: {}")}  /a: {}`, "api.yaml:5:3: not valid YAML"],
    [withItem("$ref: '#/nowhere'"), 'api.yaml:4:5: paths./a.$ref: "#/nowhere" points at nothing.'],
    [withItem("$ref: #/components/a"), "must be a reference in quotes"],
    [withItem("$ref: other.yaml"), "other.yaml: no such file."],
    [withItem("$ref: '#/paths/~1a'"), "leads back to itself."],
    [withItem("get: { parameters: [in: path] }"), "parameters[0].name: is missing."],
  ])("%j", async (text, message) => {
    const app = await serve(sound);
    await expect(check(app, { files: { "api.yaml": text } })).rejects.toThrow(message);
    expect(app.seen).toEqual([]);
  });

  test("the app does not serve it", async () => {
    await expect(check(await serve(() => 404), { contract: "/api.json" })).rejects.toThrow(
      "/api.json: the app answered 404",
    );
  });

  test("no $ref is fetched from another origin, or from disk for a contract on the app", async () => {
    const other = await serve(() => [200, {}, JSON.stringify(notes)]);
    const pointing = ($ref) => contractOf({ "/a": { $ref } });
    const remote = pointing(`${other.url}/#/paths/~1notes`);
    const refused = "is on another origin, and is never fetched.";
    await expect(check(await serve(sound), { files: { "a.json": remote } })).rejects.toThrow(refused);
    for (const contract of [remote, pointing(import.meta.url)]) {
      const app = await serve(() => [200, {}, JSON.stringify(contract)]);
      await expect(check(app, { contract: "/a.json" })).rejects.toThrow(refused);
    }
    const redirecting = await serve(() => [302, { location: other.url }]);
    await expect(check(redirecting, { contract: "/a.json" })).rejects.toThrow("answered 302");
    expect(other.seen).toEqual([]);
  });
});
