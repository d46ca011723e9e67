// Decides which version answers each request while both serve, so that each reads what the other wrote.
import type { RequestHead } from "../../../model/routing.ts";
import type { Side } from "../grading/runs.ts";

export type { Side };

/**
 * Under `turns` the versions take turns, and the first read of a resource after a write goes to the version that did
 * not take the write. Under `split` one takes every write and the other every read, whatever their order. `steady` is
 * `turns` with every page from one version, for browsers that load pages at the same time.
 */
export type MixingRule = "turns" | "split" | "steady";

const other = (side: Side): Side => (side === "base" ? "head" : "base");

const isWrite = (method: string): boolean => !["GET", "HEAD", "OPTIONS"].includes(method);

const isPage = ({ headers }: RequestHead): boolean =>
  headers["sec-fetch-mode"] === "navigate" && headers["sec-fetch-dest"] === "document";

/** A page may forbid Referer, and a WebSocket sends only Origin. */
export const isFromPage = (request: RequestHead): boolean =>
  !isPage(request) && ["sec-fetch-dest", "referer", "origin"].some((name) => request.headers[name]);

/** What a path is about: "notes" for /api/v1/notes/7. */
function resourceOf(path: string): string {
  return path.split("/").find((part) => !/^(api|v\d+|)$/.test(part)) ?? "";
}

/** Starting on the other side gives the mirror image, so two runs cross each way. */
export class Mixer {
  /** How many requests each version answered just after the other had taken a write. */
  readonly afterWrites: Record<Side, number> = { base: 0, head: 0 };
  /** The requests that it had to place, less the ids that differ between runs. */
  readonly order: string[] = [];
  readonly #first: Side;
  readonly #rule: MixingRule;
  readonly #written = new Map<string, { by: Side; read: Set<string> }>();
  #previous: Side;
  #lastWriter: Side | undefined;
  /** The version that served the last page. */
  #page: Side | undefined;

  constructor(first: Side, rule: MixingRule = "turns") {
    this.#first = first;
    this.#rule = rule;
    this.#previous = other(first);
  }

  #turn({ method, path }: RequestHead): Side {
    const written = this.#written.get(resourceOf(path));
    const isUnread = written && (isWrite(method) || !written.read.has(path));
    written?.read.add(path);
    this.#previous = other(isUnread ? written.by : this.#previous);
    return this.#previous;
  }

  #place(request: RequestHead): Side {
    this.order.push(`${request.method} ${resourceOf(request.path)}`);
    if (this.#rule === "steady" && isPage(request)) return this.#first;
    if (this.#rule !== "split") return this.#turn(request);
    if (this.#page && isPage(request)) return other(this.#page);
    return isWrite(request.method) ? this.#first : other(this.#first);
  }

  route(request: RequestHead): Side {
    // A page's scripts, frames and calls stay with the version that served it: their names change with every build.
    const to = (isFromPage(request) && this.#page) || this.#place(request);
    if (isPage(request)) this.#page = to;
    if (this.#lastWriter === other(to)) this.afterWrites[to]++;
    if (isWrite(request.method)) {
      this.#lastWriter = to;
      this.#written.set(resourceOf(request.path), { by: to, read: new Set() });
    }
    return to;
  }
}
