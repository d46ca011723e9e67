// The default proof: the suites must cause a statement that the app does not send anyway.
import { Halt } from "../../../model/errors.ts";
import type { Event } from "../../../model/events.ts";
import { count } from "../../../model/words.ts";

const IN_PROCESS = 'If the tests run the app in their own process, remove "app.start".';
/** Enough to tell two sets apart, in bounded memory. */
const MOST_TEXTS = 2000;
/** A poller may write the time into its statement. */
const time = /\d{4}-\d\d-\d\d[ T][\d:.]+|\b\d{10,13}\b/g;
/** A new row is data, even if the probe's page adds one too. A heartbeat is an update or an upsert. */
const addsRow = /^\s*insert\b(?![\s\S]*\bon\s+conflict\b)/i;

export class UsageProof {
  /** What the app sent as it started, or for the readiness probe. */
  readonly #anyway = new Set<string>();
  readonly #inSuites = new Set<string>();
  #statements = 0;
  #byTests = 0;

  hear(event: Event): void {
    if (event.kind !== "statement" || event.source !== "postgres") return;
    const { by, text } = event;
    // What follows the suites, such as a request that is sent again, is no part of the start.
    const activity = event.activity ?? (this.#statements ? undefined : "start");
    const add = (texts: Set<string>, most: number): unknown =>
      texts.size < most && texts.add(text.slice(0, 2000).replace(time, ""));
    if (by === "tools") this.#byTests += Number(activity === "suite");
    else if (activity === "start" || activity === "probe") {
      if (!addsRow.test(text)) add(this.#anyway, MOST_TEXTS);
    } else if (activity === "suite") {
      this.#statements++;
      add(this.#inSuites, this.#anyway.size + 20);
    }
  }

  /** Where other legs run some of the suites, this one's may have no use for the database. */
  prove(partial: boolean): string {
    if ([...this.#inSuites].some((text) => !this.#anyway.has(text))) {
      return `the app sent Postgres ${count(this.#statements, "statement")}`;
    }
    if (partial && this.#anyway.size) return "the app reached Postgres as it started";
    throw new Halt("broken", this.#whyUnused());
  }

  #whyUnused(): string {
    const app = this.#anyway.size
      ? "the app sent Postgres only what it also sends as it starts, or to answer worldgate's readiness probe"
      : "the app never queried Postgres";
    if (this.#byTests) {
      const tests = `the tests sent Postgres ${count(this.#byTests, "statement")} themselves`;
      return `${tests}, but ${app}. ${IN_PROCESS} Otherwise, have them call WORLDGATE_URL, and the app read DATABASE_URL`;
    }
    if (!this.#anyway.size)
      return `${app}. It must read DATABASE_URL or the PG* variables; "env" can give them other names`;
    return `${app}. Check that the app keeps its data there, and that a test makes it read or write some. "proofSql" can say what counts instead`;
  }
}
