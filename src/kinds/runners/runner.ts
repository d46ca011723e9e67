import type { Env } from "../../model/data.ts";
import type { ChangedFiles, Edits } from "../../model/edits.ts";
import type { Case, Report } from "../../model/result.ts";
import type { Selection } from "../../model/selection.ts";
import type { Element } from "../suites/junit/xml.ts";

/** Words as the shell reads them, quotes and all. `quote` makes one from any text. */
export type Words = readonly string[];

/** One run of a suite's command. */
export interface Run {
  /** Where the runner starts, after any `cd`. */
  readonly dir: string;
  /** The fixture's directory, from which a case names its file. */
  readonly home: string;
  readonly env: Env;
  /** An empty directory, for hooks and for what they record. */
  readonly scratch: string;
  /** Where worldgate looks for JUnit. It also reads every `*.xml` in `scratch`'s folder `reports`. */
  readonly report: string;
  /** The words after the runner's name. None, when the command does not call this runner. */
  readonly args: Words;
  /** Whether the command or its configuration already says where the report goes. */
  readonly hasReport: boolean;
}

/** What to change in the command. */
export interface Change {
  /** In place of the words after the runner's name. */
  readonly args?: Words;
  /** One that the user set is kept, unless the new value holds it. */
  readonly env?: Env;
  /** A file in `scratch` that gets the command's standard output. */
  readonly stdout?: string;
}

/** A line that a listing writes to `LISTING` in `scratch`, or that `listed` gives. */
export interface Listed {
  /** From `Run.dir`, or absolute. */
  readonly file: string;
  /** What its cases have as their group, or the start of that, where this is not the path. */
  readonly group?: string | undefined;
  /** Why parts of this suite cannot run side by side, and the mend. */
  readonly whyNotCopy?: string | undefined;
}

export interface TestRunner {
  /** As `init` names its suite. */
  readonly name: string;
  /** Matches the words that call it, from the program's name without its folder, joined by single spaces. */
  readonly called: RegExp;
  /** Globs of its configuration files. */
  readonly configs?: readonly string[];
  /** The variables by which it is told where to write JUnit. They are set unless the suite has a `report`. */
  readonly reportVariables?: readonly string[];
  /** Variables that every command gets, since a script may call the runner unseen. See `Change.env`. */
  env?(run: Run): Env;
  /** Makes it report all that it knows, and write a report unless `run.hasReport`. */
  report?(run: Run): Change;
  /** Adds what its hooks recorded to the JUnit that was read. With no JUnit, it may read a format of its own. */
  read?(run: Run, junit: Report | undefined): Report | undefined;
  /** Corrects the cases of one `<testsuite>`, if this runner wrote it. `root` is the element around it. */
  correctSuite?(root: Element, suite: Element, cases: readonly Case[]): Report | undefined;
  /** Corrects the cases of a whole JUnit file, if this runner wrote it. */
  correctFile?(cases: readonly Case[], bytes: Buffer): readonly Case[];
  /**
   * Runners report a failed hook, or a file that did not load, as a case that a clean run does not have.
   * For such a case, this gives those of the other cases that it stands for. For a test, it gives `undefined`.
   */
  standsFor?(failure: Case, others: readonly Case[]): Case[] | undefined;
  /** Makes it list its files and run no test. With `undefined`, no command runs. */
  list?(run: Run): Change | undefined;
  /** The files, for a runner whose listing does not write `LISTING`. */
  listed?(run: Run): readonly Listed[];
  /** Set when it may run its files in another order than it lists them. */
  readonly reorders?: boolean;
  /** Makes it run only these files and cases, or `undefined` if it cannot. It may run more cases of those files. */
  select?(run: Run, selection: Selection): Change | undefined;
  /** For cases of its own that are not written as code: what a change did to them. `read` takes a path as `changed` has it. */
  edits?(changed: ChangedFiles, cases: readonly Case[], read: (path: string) => string | undefined): Edits | undefined;
}
