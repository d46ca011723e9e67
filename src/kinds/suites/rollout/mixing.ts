// Decides which version answers each request while both serve, so that each reads what the other wrote.
import type { RequestHead, Route } from "../../../model/routing.ts";

export type Side = "base" | "head";

/**
 * Under `turns` the versions take turns, and the first read of a resource after a write goes to the version that did
 * not take the write. Under `split` one takes every write and the other every read, whatever their order.
 */
export type Rule = "turns" | "split";

const COOKIE = "worldgate_version";
const other = (side: Side): Side => (side === "base" ? "head" : "base");

export const isWrite = (method: string): boolean => !["GET", "HEAD", "OPTIONS"].includes(method);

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
  readonly #rule: Rule;
  readonly #written = new Map<string, { by: Side; read: Set<string> }>();
  #previous: Side;
  #lastWriter: Side | undefined;

  constructor(first: Side, rule: Rule = "turns") {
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

  /** `page` is the version that served this browser's last page. */
  #place(request: RequestHead, page: Side | undefined): Side {
    this.order.push(`${request.method} ${resourceOf(request.path)}`);
    if (this.#rule === "turns") return this.#turn(request);
    return page ? other(page) : isWrite(request.method) ? this.#first : other(this.#first);
  }

  route(request: RequestHead): Route<Side> {
    const { method, path, headers } = request;
    const isPage = headers["sec-fetch-mode"] === "navigate" && headers["sec-fetch-dest"] === "document";
    // A page may forbid Referer, and a WebSocket sends only Origin.
    const isFromBrowser = headers["sec-fetch-dest"] ?? headers.referer ?? headers.origin;
    // A page's scripts, frames and calls stay with the version that served it: their names change with every build.
    const pinned = new RegExp(`${COOKIE}=(base|head)`).exec(String(headers.cookie))?.[1] as Side | undefined;
    const page = isFromBrowser ? pinned : undefined;
    const to = page && !isPage ? page : this.#place(request, page);
    if (this.#lastWriter === other(to)) this.afterWrites[to]++;
    if (isWrite(method)) {
      this.#lastWriter = to;
      this.#written.set(resourceOf(path), { by: to, read: new Set() });
    }
    return { to, cookie: isPage ? `${COOKIE}=${to}; Path=/; HttpOnly` : undefined };
  }
}
