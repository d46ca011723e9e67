import { fork } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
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
import { dirname, join } from "node:path";
import { pipeline } from "node:stream";

const SYMLINK = 0o120000;
const knownKeys = new Set(["src", "dest", "headers", "status", "methods", "continue", "handle"]);
const readJson = (file: string) => JSON.parse(readFileSync(file, "utf8"));
const stat = (path: string) => statSync(path, { throwIfNoEntry: false });

/** Serves Build Output, version 3, from the uploaded bytes alone. What it does not implement is an error. */
export function unpack(files, bytes: Map<string, Buffer>, env) {
  const root = mkdtempSync(join(tmpdir(), "vercel-stand-in-"));
  for (const { file, sha, mode } of files) {
    const path = join(root, file);
    mkdirSync(sha ? dirname(path) : path, { recursive: true });
    if ((mode & 0o170000) === SYMLINK) symlinkSync(String(bytes.get(sha)), path);
    else if (sha) writeFileSync(path, bytes.get(sha), { mode });
  }
  const configFile = join(root, files.find(({ file }) => file.endsWith(".vercel/output/config.json")).file);
  const output = dirname(configFile);
  const { routes = [] } = readJson(configFile);
  for (const route of routes) {
    if (Object.keys(route).some((key) => !knownKeys.has(key)) || (route.handle ?? "filesystem") !== "filesystem") {
      throw new Error(`The stand-in does not implement the route ${JSON.stringify(route)}`);
    }
  }

  const functions = new Map();
  let log = "";
  let inFlight = 0;
  function start(dir: string) {
    const { handler, environment, filePathMap = {} } = readJson(join(dir, ".vc-config.json"));
    for (const [to, from] of Object.entries(filePathMap)) cpSync(join(root, from), join(dir, to));
    const child = fork(new URL("function-host.mjs", import.meta.url), [join(dir, handler)], {
      cwd: dir,
      env: { ...environment, ...env, HOME: root },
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

  async function invoke(dir: string, request, response) {
    inFlight++;
    response.on("close", () => inFlight--);
    if (!functions.has(dir)) functions.set(dir, start(dir));
    const port = await functions.get(dir).port;
    const fail = () =>
      response.headersSent
        ? response.destroy()
        : response.writeHead(500, { "x-vercel-error": "FUNCTION_INVOCATION_FAILED" }).end();
    if (!port) return fail();
    const { url: path, method, headers } = request;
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

  /** A static file or a function at that path. */
  function resolve(path: string) {
    const file = [join(output, "static", path), join(output, "static", path, "index.html")].find((each) =>
      stat(each)?.isFile(),
    );
    if (file) return (_, response) => response.end(readFileSync(file));
    const dir = join(output, "functions", `${path === "/" ? "index" : path}.func`);
    if (stat(dir)) return (request, response) => invoke(realpathSync(dir), request, response);
  }

  return {
    files: files.map(({ file }) => file),
    log: () => log,

    serve(request, response) {
      let path = new URL(request.url, "http://edge").pathname;
      for (const route of routes) {
        if (route.handle && resolve(path)) break;
        const pattern = new RegExp(`^(?:${route.src})$`, "i");
        if (route.handle || !pattern.test(path) || route.methods?.includes(request.method) === false) continue;
        for (const [name, value] of Object.entries(route.headers ?? {})) response.setHeader(name, value);
        if (route.status) response.statusCode = route.status;
        if (route.dest) [path] = path.replace(pattern, route.dest).split("?");
        if (route.continue) continue;
        if (route.status && !route.dest) return response.end();
        break;
      }
      const found = resolve(path);
      return found ? found(request, response) : response.writeHead(404, { "x-vercel-error": "NOT_FOUND" }).end();
    },

    /** Vercel's functions do not run between requests. One that did would take jobs from a queue that it shares. */
    rest: () => inFlight === 0 && stop(),

    async close() {
      await stop();
      rmSync(root, { recursive: true, force: true });
    },
  };
}
