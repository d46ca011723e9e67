import { join } from "node:path";
import { globSync } from "tinyglobby";
import { MiB, readText } from "../../../host/input/text.ts";
import { type ActionRepository, isPlaceholder } from "../uses.ts";
import { CALLER } from "./files.ts";
import type { Layout } from "./parts.ts";

/** What the repository's workflows already say. The choices of an earlier `init` outlast `--force`. */
export interface Existing {
  readonly source: ActionRepository | undefined;
  readonly layout: Layout | undefined;
  readonly comment: boolean;
  /** The secrets that an earlier `init` passed by name. */
  readonly named: readonly string[];
  /** Where a workflow for pull requests gets a variable from, such as `secrets.STRIPE_TEST_KEY` for STRIPE_KEY. */
  readonly sources: ReadonlyMap<string, string>;
  /** The variables that another workflow uses, which shows that the repository has them. */
  readonly known: ReadonlySet<string>;
}

const ASSIGNED = /^\s*([A-Z_][A-Z\d_]*): *["']?\$\{\{ *(?:toJSON\()?((?:secrets|vars)\.\w+)/gm;
const NAMED = /^\s*(\w+): \$\{\{ toJSON\((?:secrets|vars)\.\w+\)/gm;
const SOURCE = /uses: ["']?([\w-]+\/[\w.-]+)\/(?:\.github\/workflows\/e2e\.yml|actions\/setup)@([\w./-]+)/;

function assigned(text: string): [name: string, source: string][] {
  return [...text.matchAll(ASSIGNED)].map(([, name = "", source = ""]) => [name, source]);
}

function mentioned(text: string): [name: string, source: string][] {
  return [...text.matchAll(/\bsecrets\.(\w+)/g)].map(([source, name = ""]) => [name, source]);
}

export function readExisting(top: string): Existing {
  const names = globSync(".github/workflows/*.{yml,yaml}", { cwd: top, dot: true }).sort();
  const read = (name: string): string => readText(join(top, name), name, MiB).replace(/^\s*#.*/gm, "");
  const caller = names.includes(CALLER) ? read(CALLER) : "";
  const others = names.filter((name) => !/\/worldgate(-manual|-sweep)?\.yml$/.test(name)).map(read);
  const [, repository, ref] = SOURCE.exec(caller) ?? [];

  // What a deploy job calls STRIPE_KEY is production's, so only a workflow that tests pull requests is copied.
  const testing = others.filter((text) => /\bpull_request\b/.test(text));
  return {
    source: repository && ref && !isPlaceholder(repository) ? { repository, ref } : undefined,
    layout: caller ? (/\/e2e\.yml\b/.test(caller) ? "matrix" : "single") : undefined,
    comment: /^\s*comment: true\b/m.test(caller),
    named: [...caller.matchAll(NAMED)].map(([, name = ""]) => name),
    sources: new Map([...testing.flatMap(mentioned), ...testing.flatMap(assigned), ...assigned(caller)]),
    known: new Set([...others.flatMap(mentioned), ...testing.flatMap(assigned)].map(([name]) => name)),
  };
}
