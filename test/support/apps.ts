// Small real apps, as files for `project`. They need no install.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cli, repository } from "./project.ts";

const url = (path) => JSON.stringify(pathToFileURL(join(repository, path)).href);

export const importPg = `import pg from ${url("node_modules/pg/lib/index.js")};`;
export const importWs = `import { WebSocket, WebSocketServer } from ${url("node_modules/ws/wrapper.mjs")};`;
export const importRedeploy = `import { redeploy } from ${url("dist/testing.js")};`;
export const worldgate = `node ${JSON.stringify(cli)}`;

/** A server. `body` is that of its async handler, which has `path`, `request` and `response`, and returns the reply. */
export function server(body = 'return "ok";', top = "") {
  return `import { createServer } from "node:http";
const server = createServer(async (request, response) => {
  const path = request.url;
  if (path === "/health") return response.end();
  try {
    const reply = await (async () => { ${body} })();
    if (reply !== undefined) response.end(String(reply));
  } catch (error) {
    response.writeHead(500).end(error.message);
  }
});
${top}
server.listen(process.env.PORT, "127.0.0.1");
`;
}

/** A script with `assert`, and `get(path)` for the text that the app answers. */
export function client(body, top = "") {
  return `import assert from "node:assert/strict";
${top}
const get = async (path = "/") => (await fetch(process.env.WORLDGATE_URL + path)).text();
${body}
`;
}

/** A script that runs SQL on the leg's database. */
export function sql(statements) {
  return `${importPg}
const db = new pg.Client(process.env.DATABASE_URL);
await db.connect();
await db.query(${JSON.stringify(statements)});
await db.end();
`;
}

export const pool = `${importPg}\nconst db = new pg.Pool({ connectionString: process.env.DATABASE_URL });`;
export const started = { start: "node server.mjs", health: "/health" };

/** `{ name: { file: content } }` as the files of a project with those fixtures. */
export function fixtures(all) {
  return Object.fromEntries(
    Object.entries(all).flatMap(([name, files]) =>
      Object.entries(files).map(([file, content]) => [`fixtures/${name}/${file}`, content]),
    ),
  );
}

/** Each leg's outcome, by id. */
export function outcomes(legs) {
  return Object.fromEntries(Object.values(legs).map(({ id, outcome }) => [id, outcome]));
}
