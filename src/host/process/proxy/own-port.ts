// Behind the proxy, a server's $PORT is not the port that tests call. This finds out whether the app minds.
import { connect } from "node:net";
import type { Head } from "./head.ts";

const MOST_KEPT = 30;
const PATIENCE = 2000;
const HOST_BEFORE = /(host|\d\.\d+|\])(:|%3A)$/i;

interface Answered {
  readonly head: Head;
  readonly status: number;
}

/** The status of the answer to a head with no body, and whether it lets another origin read it. */
function answerTo(head: string, { hostname, port }: URL): Promise<string> {
  return new Promise((resolve) => {
    const socket = connect({ host: hostname, port: Number(port), timeout: PATIENCE });
    const end = (text = ""): void => {
      socket.destroy();
      resolve(`${text.split(" ")[1] ?? 0} ${/^access-control-allow-origin:/im.test(text)}`);
    };
    socket.once("data", (bytes) => end(bytes.toString("latin1")));
    for (const event of ["timeout", "error", "close"]) socket.on(event, () => end());
    socket.write(head.replace(/^(content-length|transfer-encoding|expect):.*\r\n/gim, ""), "latin1");
  });
}

export class OwnPortWatch {
  #isNamed = false;
  /** Requests whose answer may have turned on their origin or host, and that do no harm when they are sent again. */
  readonly #doubtful = new Map<string, Answered>();

  /** Looks for the server's own address in what it sends. */
  read(bytes: Buffer, port: string): void {
    for (let at = bytes.indexOf(port); at >= 0 && !this.#isNamed; at = bytes.indexOf(port, at + 1)) {
      this.#isNamed = HOST_BEFORE.test(bytes.toString("latin1", Math.max(0, at - 8), at));
    }
  }

  answered(head: Head, status: number): void {
    const [method = "", target] = head.words;
    const isRefused = status === 0 || (status >= 400 && status !== 404);
    const onlyReads = /^(GET|HEAD|OPTIONS)$/.test(method) && status !== 304;
    if (!isRefused && !(onlyReads && (status >= 300 || head.headers.origin))) return;
    this.#doubtful.set(`${method} ${target} ${status}`, { head, status });
    const [oldest = ""] = this.#doubtful.keys();
    if (this.#doubtful.size > MOST_KEPT) this.#doubtful.delete(oldest);
  }

  /** Whether the app has named its own port, or answers a request otherwise once that names it. */
  async minds(server: URL): Promise<boolean> {
    if (this.#isNamed) return true;
    const differs = async ({ head, status }: Answered): Promise<boolean> => {
      const sent = head.toBytes().toString("latin1");
      const [publicPort] = /:\d+$/.exec(head.headers.host ?? "") ?? [];
      if (!publicPort) return false;
      const asSent = await answerTo(sent, server);
      if (!asSent.startsWith(`${status} `)) return false;
      return asSent !== (await answerTo(sent.replaceAll(publicPort, `:${server.port}`), server));
    };
    return (await Promise.all([...this.#doubtful.values()].map(differs))).includes(true);
  }
}
