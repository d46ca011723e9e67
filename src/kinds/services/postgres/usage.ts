// The default proof: the statements that the app sent, sorted by what the round was doing at the time.
import type { Context } from "../../../model/context.ts";
import { Halt } from "../../../model/errors.ts";
import type { Events } from "../../../model/events.ts";
import { count } from "../../../model/words.ts";
import type { Session } from "./proxy/proxy.ts";

const IN_PROCESS = 'If the tests run the app in their own process, remove "app.start".';

export class Usage {
  readonly #events: Events;
  readonly #causedByProbe = new Set<string>();
  #atStart = 0;
  #inSuites = 0;
  #beyondProbe = false;
  #byTests = 0;

  constructor(events: Events) {
    this.#events = events;
  }

  /** A connection to the app's address. `setup` and the build have that address too, as they may pass it on. */
  ofApp(): Session {
    const openedDuring = this.#events.activity;
    // An app may listen before its first query is done. A connection that a probe caught logging in is not the probe's.
    let overtaken = false;
    return {
      loggedIn: () => {
        overtaken = openedDuring !== "probe" && this.#events.activity === "probe";
      },
      ran: (statement) => {
        const activity = this.#events.activity;
        if (activity === "suite") {
          this.#inSuites++;
          this.#beyondProbe ||= !this.#causedByProbe.has(statement);
        } else if (activity === "probe" && !overtaken) this.#causedByProbe.add(statement);
        else if (activity === "probe" || activity === "start" || !activity) this.#atStart++;
        overtaken = false;
      },
    };
  }

  /** A connection to the address of the migration and the tests. */
  ofTools(): Session {
    return {
      ran: () => {
        if (this.#events.activity === "suite") this.#byTests++;
      },
    };
  }

  prove({ note }: Pick<Context, "note">): string {
    const statements = this.#atStart + this.#inSuites;
    if (!statements) throw new Halt("broken", this.#whyUnused());
    if (!this.#beyondProbe) {
      const what = this.#inSuites
        ? "During the suites, the server sent Postgres only the statements that its readiness probe also causes."
        : "The server queried Postgres only as it started, and never for a suite.";
      note({ text: [what, ...(this.#byTests ? [IN_PROCESS] : []), '"proofSql" can require more.'].join(" ") });
    }
    return `the app sent Postgres ${count(statements, "statement")}`;
  }

  #whyUnused(): string {
    const probed = this.#causedByProbe.size > 0;
    const server = `the server never queried Postgres${probed ? ", except to answer worldgate's readiness probe" : ""}`;
    if (this.#byTests) {
      const tests = `the tests sent Postgres ${count(this.#byTests, "statement")} themselves`;
      return `${tests}, but ${server}. ${IN_PROCESS} Otherwise, have them call WORLDGATE_URL, and the server read DATABASE_URL`;
    }
    if (probed)
      return `${server}. Check that the app keeps its data there, and that a test makes it read or write some`;
    return `${server}. It must read DATABASE_URL or the PG* variables; "env" can give them other names`;
  }
}
