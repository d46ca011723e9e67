import { execFileSync, fork } from "node:child_process";
import { once } from "node:events";
import {
  linkSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { request as forward } from "node:http";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { pipeline } from "node:stream";
import { findProgram, pathOf } from "../../../src/host/process/path.ts";
import { router } from "./routes.ts";

const SYMLINK = 0o120000;
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".json": "application/json" };
const readJson = (file: string) => JSON.parse(readFileSync(file, "utf8"));
const stat = (path: string) => statSync(path, { throwIfNoEntry: false });

/** Serves Build Output, version 3, from the uploaded bytes alone. What it does not implement is an error. */
export function unpack(files, bytes: Map<string, Buffer>, env, rootDirectory?: string) {
  const root = mkdtempSync(join(tmpdir(), "vercel-stand-in-"));
  for (const { file, sha, mode } of files) {
    const path = join(root, file);
    mkdirSync(sha ? dirname(path) : path, { recursive: true });
    if ((mode & 0o170000) === SYMLINK) symlinkSync(String(bytes.get(sha)), path);
    else if (sha) writeFileSync(path, bytes.get(sha), { mode });
  }
  const parts = files.filter(({ file }) => file.startsWith(".vercel/source.tgz.part"));
  const input = Buffer.concat(parts.map(({ sha }) => bytes.get(sha)));
  if (parts.length > 0) execFileSync("tar", ["-xzf", "-", "-C", root], { input });
  const output = [join(root, rootDirectory ?? ""), root]
    .map((dir) => join(dir, ".vercel/output"))
    .find((dir) => stat(join(dir, "config.json")));
  if (!output) throw new Error(`There is no Build Output at the top of the upload, or in "${rootDirectory}"`);
  const { routes = [], overrides = {}, deploymentId } = readJson(join(output, "config.json"));
  const route = router(routes, resolve);

  const functions = new Map();
  let log = "";
  let inFlight = 0;
  function start(dir: string) {
    const { handler, environment, filePathMap = {} } = readJson(join(dir, ".vc-config.json"));
    for (const [to, from] of Object.entries(filePathMap)) {
      mkdirSync(dirname(join(dir, to)), { recursive: true });
      // A hard link keeps a symbolic link as it is, and pnpm's tree is made of them.
      if (!lstatSync(join(dir, to), { throwIfNoEntry: false })) linkSync(join(root, from), join(dir, to));
    }
    const child = fork(new URL("function-host.mjs", import.meta.url), [join(dir, handler)], {
      cwd: dir,
      env: { ...environment, ...env, HOME: root },
      execPath: findProgram("node", pathOf(process.env)),
      execArgv: [],
      silent: true,
    });
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (chunk) => {
        log += chunk;
      });
    const exited = once(child, "exit");
    return { child, exited, port: Promise.race([once(child, "message").then(([port]) => port), exited.then(() => 0)]) };
  }

  async function invoke(dir: string, matched: string, request, response) {
    inFlight++;
    response.on("close", () => inFlight--);
    if (!functions.has(dir)) functions.set(dir, start(dir));
    const port = await functions.get(dir).port;
    const fail = () =>
      response.headersSent
        ? response.destroy()
        : response.writeHead(500, { "x-vercel-error": "FUNCTION_INVOCATION_FAILED" }).end();
    if (!port) return fail();
    const { url: path, method } = request;
    const headers = { ...request.headers, "x-matched-path": matched };
    const call = forward({ host: "127.0.0.1", port, path, method, headers, agent: false }, (reply) => {
      response.writeHead(reply.statusCode, reply.headers).flushHeaders();
      pipeline(reply, response, () => {});
    });
    request.pipe(call.on("error", fail));
  }

  async function stop() {
    const running = [...functions.values()];
    functions.clear();
    for (const { child } of running) child.kill("SIGKILL");
    await Promise.all(running.map(({ exited }) => exited));
  }

  /** A static file or a function at that path. A prerendered page is left to its function. */
  function resolve(path: string) {
    const renamed = Object.keys(overrides).filter((file) => `/${overrides[file].path}` === path);
    const name = [...renamed, path, join(path, "index.html")].find((each) =>
      stat(join(output, "static", each))?.isFile(),
    );
    if (name) {
      return (_, response) => {
        response.setHeader("content-type", overrides[name]?.contentType ?? types[extname(name)] ?? "text/plain");
        response.end(readFileSync(join(output, "static", name)));
      };
    }
    const dir = join(output, "functions", `${path === "/" ? "index" : path}.func`);
    if (stat(dir)) return (request, response) => invoke(realpathSync(dir), path, request, response);
  }

  return {
    /** The custom id that turns Skew Protection on for prebuilt output. */
    deploymentId,
    log: () => log,

    serve(request, response) {
      const { found, status, headers } = route(request);
      for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
      response.statusCode = status ?? 200;
      if (found) return found(request, response);
      if (status === 404) response.setHeader("x-vercel-error", "NOT_FOUND");
      response.end();
    },

    /** Vercel's functions do not run between requests. One that did would take jobs from a queue that it shares. */
    rest: () => inFlight === 0 && stop(),

    async close() {
      await stop();
      rmSync(root, { recursive: true, force: true });
    },
  };
}
