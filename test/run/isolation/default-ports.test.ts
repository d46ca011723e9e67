import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { refusing, writeRefusals } from "../../../src/run/isolation/default-ports.ts";
import { scratch } from "../../support/project.ts";

async function listening() {
  const server = createServer((socket) => socket.end("reached")).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

/** Connects in each way that drivers do, and prints what came of each. */
const visit = (port) => `const net = require("net");
for (const open of [
  () => net.connect(${port}, "127.0.0.1"),
  () => net.connect({ port: "${port}", host: "127.0.0.1" }),
  () => new net.Socket().connect({ port: ${port}, family: 4 }, () => {}),
]) open().on("data", (data) => console.log(String(data))).on("error", ({ code }) => console.log(code)).write("hello");`;

test("a Node program cannot reach a server that was there before, unless the configuration names it", async () => {
  const [own, other] = [await listening(), await listening()];
  const refusals = await writeRefusals([own, 1], join(scratch(), "with a space"));
  const outcome = async (port, chosen = {}) => {
    const env = refusing(refusals, { CACHE_PORT: `${own}` }, chosen);
    return [
      ...new Set((await promisify(execFile)(process.execPath, ["-e", visit(port)], { env })).stdout.match(/\w+/g)),
    ];
  };
  expect([...refusals.keys()]).toEqual([own]);
  expect(await outcome(own)).toEqual(["ECONNREFUSED"]);
  expect(await outcome(other)).toEqual(["reached"]);
  expect(await outcome(own, { QUEUE: `redis://localhost:${own}` })).toEqual(["reached"]);
  expect(refusing(refusals, { NODE_OPTIONS: "--no-warnings" }, {}).NODE_OPTIONS).toMatch(/^--no-warnings --require /);
});
