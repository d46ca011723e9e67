import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { options } from "../../../../src/kinds/suites/access/options.ts";
import { create } from "../../../../src/kinds/suites/access/suite.ts";

/** A real server on loopback. `handle` returns a status, or `[status, headers, body]`, or nothing if it answers itself. */
export async function serve(handle) {
  const seen = [];
  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    const received = { method, url: request.url, headers, body: await text(request) };
    seen.push(received);
    const answer = handle(received, url, response);
    if (answer === undefined) return;
    const [status, head, body] = [answer].flat();
    response.writeHead(status, head).end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url, seen };
}

/** The status that a sound app refuses this request with, if it does. */
export function refusal({ method, headers }, origin) {
  if (headers.cookie !== "session=good") return 401;
  return ["POST", "PUT", "PATCH", "DELETE"].includes(method) && headers.origin !== origin ? 403 : undefined;
}

export const sound = (request, origin) => refusal(request, origin) ?? 200;

export const contractOf = (paths, rest = {}) => ({ openapi: "3.1.0", paths, ...rest });

export const notes = contractOf({
  "/health": { get: {} },
  "/notes": { get: {}, post: {} },
  "/notes/{id}": { delete: {} },
});

/** A context whose `signIn` command prints what `prints` returns. The tests of the CLI run real commands. */
export function contextFor(prints, dir = ".", signal = new AbortController().signal) {
  const x = { dir, root: dir, signal, suite: { name: "access" }, notes: [], secrets: [] };
  return Object.assign(x, {
    execOrThrow: async () => ({ stdout: prints() }),
    note: (note) => x.notes.push(note.text),
    secret: (value) => x.secrets.push(value),
  });
}

/** Runs the suite against `app`, with `files` in the fixture's directory. */
export async function check(app, { files = { "openapi.json": notes }, prints, target, signal, ...keys } = {}) {
  const dir = mkdtempSync(join(tmpdir(), "worldgate-access-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    const raw = typeof content === "string" || Buffer.isBuffer(content);
    writeFileSync(join(dir, name), raw ? content : JSON.stringify(content, null, 2));
  }
  const x = contextFor(prints ?? (() => "Cookie: session=good"), dir, signal);
  const suite = create(options.parse({ contract: Object.keys(files)[0], signIn: "sign-in", ...keys }));
  const { report } = await suite.run(x, { url: app.url, headers: {}, writable: true, ...target });
  const named = (status) => report.cases.filter((each) => each.status === status).map(({ name }) => name);
  return { ...report, note: x.notes[0], passed: named("passed"), failed: named("failed"), skipped: named("skipped") };
}
