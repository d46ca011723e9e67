import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

/** An HTTP server on a free loopback port. */
export async function listen(listener: RequestListener) {
  // A client on a busy machine may not see in time that an idle connection was closed.
  const server = createServer({ keepAliveTimeout: 600_000 }, listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    host,
    url: `http://${host}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
