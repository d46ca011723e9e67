// Runs one uploaded function, and tells its parent the port.
import { once } from "node:events";
import { createServer } from "node:http";
import { pipeline, Readable } from "node:stream";
import { pathToFileURL } from "node:url";

process.on("disconnect", () => process.exit());

const server = createServer();
await once(server.listen(0, "127.0.0.1"), "listening");
// The Postgres world's queue calls the app back on this port.
process.env.PORT = String(server.address().port);
const loading = import(pathToFileURL(process.argv[2]).href);

server.on("request", async (request, response) => {
  try {
    const { default: handler } = await loading;
    if (typeof handler === "function") return await handler(request, response);
    const { method, headers } = request;
    const body = ["GET", "HEAD"].includes(method) ? undefined : Readable.toWeb(request);
    const call = new Request(`http://${headers.host}${request.url}`, { method, headers, body, duplex: "half" });
    const reply = await handler.fetch(call, { waitUntil: (work) => work.catch(console.error) });
    response.writeHead(reply.status, [...reply.headers].flat()).flushHeaders();
    pipeline(reply.body ? Readable.fromWeb(reply.body) : Readable.from([]), response, () => {});
  } catch (error) {
    console.error(error);
    response.destroy();
  }
});

await loading;
process.send(server.address().port);
