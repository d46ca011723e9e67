type Headers = Readonly<Record<string, string | string[] | undefined>>;

export interface RequestHead {
  readonly method: string;
  /** With no query. */
  readonly path: string;
  readonly headers: Headers;
}

export interface Route<To> {
  readonly to: To;
  answered?(status: number, headers: Headers): void;
}

/** Chooses who answers each request to the public address. */
export type Router<To> = (request: RequestHead) => Route<To>;
