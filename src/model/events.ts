import type { Env, Milliseconds } from "./data.ts";

/** What a stack is doing. A `probe` is one request of the readiness probe, which proves nothing about the app. */
export type Activity = "setup" | "build" | "migrate" | "seed" | "probe" | "start" | "suite";

/** A request to one of the app's addresses, once its answer has begun. */
export interface HttpRequest {
  readonly kind: "request";
  readonly method: string;
  /** With no query. */
  readonly path: string;
  /** 0 when the app did not answer. */
  readonly status: number;
  readonly duration: Milliseconds;
}

/** One connection to a database. All of its statements share this object. */
export interface SqlSession {
  readonly database: string;
  readonly user: string;
  /** What else the client said as it connected, such as `application_name`. */
  readonly settings: Env;
}

/** Text, bytes in the database's binary format, or NULL. */
export type SqlValue = string | Uint8Array | null;

/** What it takes to send a statement again. */
export interface SqlRequest {
  readonly text: string;
  /** Absent when it was sent as plain text, which may hold several statements. */
  readonly parameters?: readonly SqlValue[] | undefined;
  /** The database's numbers for the parameters' types, where the client gave them. */
  readonly types?: readonly number[] | undefined;
  /** The data of a `COPY … FROM STDIN`. */
  readonly input?: Uint8Array | undefined;
}

/** A statement that a database has run or refused. */
export interface SqlStatement extends SqlRequest {
  readonly kind: "statement";
  /** The name of the service. */
  readonly source: string;
  /** `tools` are the migration, the seed, and tests that do not run the app in their own process. */
  readonly by: "app" | "tools";
  readonly error?: string | undefined;
  readonly session?: SqlSession | undefined;
  /** Its name, if the client prepared it under one. */
  readonly name?: string | undefined;
  /** Set when `input` is only the start of the data. */
  readonly cut?: boolean | undefined;
  /** The first few rows of its result, as the database sent them. */
  readonly rows?: readonly Uint8Array[] | undefined;
}

/** A call to a model's provider, once its reply has ended. */
export interface ModelCall {
  readonly kind: "model-call";
  /** A digest of the request's body, which is the same when a client tries again. */
  readonly request: string;
  readonly model: string | undefined;
  /** 0 when the provider did not answer, or broke off. For an error inside a stream, the status that it stands for. */
  readonly status: number;
  readonly tokens?: number | undefined;
  readonly retryAfter?: Milliseconds | undefined;
}

/** A line that a process or a service logged as an error. */
export interface ErrorLine {
  readonly kind: "error";
  readonly source: string;
  readonly text: string;
}

export type Happening = HttpRequest | SqlStatement | ModelCall | ErrorLine;

export type Event = Happening & {
  /** In milliseconds since 1970. */
  readonly at: number;
  readonly activity: Activity | undefined;
  /** The name of the suite, when that is the activity. */
  readonly suite?: string | undefined;
};

/** When activities overlap, as when a suite redeploys, the first of these counts. */
const precedence: readonly Activity[] = ["setup", "build", "migrate", "seed", "probe", "start", "suite"];

/** What a stack's proxies and processes see. Nothing is kept here, and nothing is redacted: a reader does both. */
export class Events {
  readonly #listeners = new Set<(event: Event) => void>();
  readonly #active: Activity[] = [];
  #suite: string | undefined;

  get activity(): Activity | undefined {
    return precedence.find((each) => this.#active.includes(each));
  }

  async during<T>(activity: Activity, work: () => Promise<T>, suite?: string): Promise<T> {
    this.#suite = suite ?? this.#suite;
    this.#active.push(activity);
    try {
      return await work();
    } finally {
      this.#active.splice(this.#active.indexOf(activity), 1);
    }
  }

  emit(happening: Happening): void {
    const { activity } = this;
    const event = { ...happening, at: Date.now(), activity, suite: activity === "suite" ? this.#suite : undefined };
    for (const listener of this.#listeners) listener(event);
  }

  /** Gives the function that ends it. */
  listen(listener: (event: Event) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}
