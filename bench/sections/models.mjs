// What the "models" proxy adds to a call. The provider is a stand-in on loopback that answers at once.
import OpenAI from "openai";
import { startModelsProxy } from "../../src/kinds/services/models/proxy.ts";
import { startApi } from "../../test/stand-ins/models/api.ts";
import { median, printTable } from "../measure.mjs";

const [WARM_UP, CALLS] = [100, 500];
const asked = { model: "small", messages: [{ role: "user", content: "word ".repeat(4000) }] };

/** Each gives the milliseconds that its caller waits. */
const tasks = {
  async "a whole call"(client) {
    const began = performance.now();
    await client.chat.completions.create(asked);
    return performance.now() - began;
  },
  async "the first token of a stream"(client) {
    const began = performance.now();
    let first;
    for await (const _ of await client.chat.completions.create({ ...asked, stream: true })) first ??= performance.now();
    return first - began;
  },
};

export async function run() {
  const api = await startApi(() => "word ".repeat(400));
  const closers = [api.close];
  const proxy = await startModelsProxy({ defer: (close) => closers.push(close), host: {} }, () => {});
  const clients = [api.url, proxy.before(api.url)].map((url) => new OpenAI({ apiKey: "none", baseURL: `${url}/v1` }));
  const rows = [];
  for (const [name, task] of Object.entries(tasks)) {
    const times = clients.map(() => []);
    for (let call = 0; call < WARM_UP + CALLS; call++) {
      for (const [index, client] of clients.entries()) times[index].push(await task(client));
    }
    const [direct, proxied] = times.map((each) => median(each.slice(WARM_UP)));
    rows.push([name, ...[direct, proxied, proxied - direct].map((time) => `${time.toFixed(2)} ms`)]);
  }
  for (const close of closers) close();
  printTable(
    `The models proxy: medians of ${CALLS} calls by OpenAI's client, with a prompt of 20 kB`,
    ["Wait for", "Direct", "Through the proxy", "Added"],
    rows,
  );
}
