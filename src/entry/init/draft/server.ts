// The server that the tests need: the one that the team's job starts, else Playwright's, else the usual one.
import { attempt } from "../../../model/errors.ts";
import { isWorkspace } from "../ecosystems/node.ts";
import { type Part, type Repo, search } from "../sources/repository.ts";
import { type Found, type Guesses, stepsOfGuess } from "./guesses.ts";
import { browsingOf } from "./jobs.ts";
import { firstOfEach, type Step, stepsAs } from "./steps.ts";
import { type Chosen, serverUsedBy } from "./tests.ts";

export interface Server {
  readonly start: Step;
  /** Nothing that the team wrote says how it starts. */
  readonly isGuessed: boolean;
  /** An API behind it, and workers. */
  readonly processes: readonly (readonly [name: string, step: Step])[];
  /** What its command does before it starts. */
  readonly before: readonly Step[];
  readonly health: string | undefined;
  /** The ports that the team gives it. */
  readonly ports: readonly string[];
  /** The address that the tests spell out, or the one that the server takes whatever PORT says. */
  readonly pinned: { readonly url: string; readonly from: string; readonly ignoresPort: boolean } | undefined;
  /** The address with no port that browser tests use, which cookies and origin checks go by. */
  readonly host: string | undefined;
  /** The packages that must be built first. */
  readonly built: readonly Part[];
}

const portOf = (url: string | undefined): string[] => [attempt(() => new URL(url ?? "").port) ?? ""].filter(Boolean);

/** Each package's usual server, those that send pages first. A workspace's root only calls those of its members. */
function usualServers(guesses: Guesses, tested: readonly Part[]): Found<"start">[] {
  const all = firstOfEach(guesses("start"), ({ part }) => part);
  const rank = ({ part, pages, from }: Found<"start">): number =>
    from.endsWith("Procfile") ? 0 : isWorkspace(part) ? 4 : 3 - Number(pages ?? false) - Number(tested.includes(part));
  return all.sort((a, b) => rank(a) - rank(b));
}

export function chooseServer({ tests, jobs, before }: Chosen, guesses: Guesses, repo: Repo): Server | undefined {
  const stated = [...jobs.flatMap(({ steps }) => steps), ...before];
  const own = firstOfEach(
    stated.filter(({ role }) => role === "serve"),
    ({ dir, run }) => `${dir} ${run}`,
  );
  const browsing = tests.flatMap((test) => browsingOf(test) ?? []);
  const web = browsing.find(({ server }) => server);
  // A job that starts no server has tests that need none, unless they drive a browser.
  const users = tests
    .flatMap((test) => (test.job && !own.length && !browsingOf(test) ? [] : { test, use: serverUsedBy(test, repo) }))
    .filter(({ use }) => use);
  const [usual, ...others] = usualServers(
    guesses,
    users.map(({ test }) => repo.partOf(test.dir)),
  );

  let steps: Step[] = own;
  if (!own.length && web?.server) {
    // Where only running the file would tell the command, Playwright goes on starting its own server.
    const place = { dir: web.server.dir, env: web.server.env, from: `webServer in ${web.from}` };
    steps = stepsAs("serve", web.server.command, place, repo, true);
  } else if (!own.length && usual && (users.length || !tests.length)) steps = stepsOfGuess("serve", usual.start, usual);
  const servers = steps.filter(({ role }) => role === "serve");
  const awaited = stated
    .slice(stated.findLastIndex(({ role }) => role === "serve") + 1)
    .flatMap(({ run }) => /\b(?:wait|while|until|curl)\b.*(?:localhost|127\.0\.0\.1)[: ](\d+)/s.exec(run)?.[1] ?? [])
    .slice(-1);
  const urls = [...portOf(web?.server?.url), ...browsing.flatMap(({ baseUrl }) => portOf(baseUrl))];
  const start =
    servers.find(({ port = "" }) => [...urls, ...awaited].includes(port)) ??
    servers.find(({ edited }) => edited) ??
    servers.at(-1);
  if (!start) return undefined;

  const part = repo.partOf(start.dir);
  const isPages = guesses("pages").some((each) => each.part === part);
  const api =
    isPages && !own.length
      ? [usual, ...others].find((each) => each && each.part !== part && !each.pages && !isWorkspace(each.part))
      : undefined;
  const apiSteps = api ? stepsOfGuess("serve", api.start, api) : [];
  const workers = own.length
    ? []
    : guesses("worker").flatMap((each) =>
        stepsOfGuess("serve", each.worker.start, each)
          .slice(-1)
          .map((step) => [each.worker.name, step] as const),
      );
  const source = "**/*.{js,mjs,cjs,ts,mts,go}";
  const readsPort =
    /\$\{?PORT/.test(start.run) || isPages || search(part, source, /\b(?<![a-z])(APP_|SERVER_|HTTP_)?PORT\b(?! = \d)/);
  const fixed = readsPort
    ? undefined
    : search(part, source, /(?:\.listen\(\s*|\bport = |ListenAndServe\("[\w.]*:)(\d{4,5})\b/i);
  const spelt = users.find(({ use }) => use?.address && (!urls.length || urls.includes(portOf(use.address)[0] ?? "")));
  const url = spelt?.use?.address ?? (fixed && `http://localhost:${fixed.text}`);
  const isDev = /\bdev\b|nodemon|runserver/.test(`${start.script} ${start.line}`) || /^vite( -|$)/.test(start.line);
  return {
    start,
    isGuessed: !own.length && !web,
    processes: [
      ...servers
        .filter((each) => each !== start)
        .map((each, index) => [each.script ?? `process-${index + 1}`, each] as const),
      ...apiSteps.slice(-1).map((step) => ["api", step] as const),
      ...workers,
    ],
    before: [...steps, ...apiSteps].filter(({ role }) => role !== "serve"),
    health:
      attempt(() => new URL(web?.server?.url ?? "").pathname.replace(/^\/$/, "")) ||
      guesses("health").find((each) => each.part === part)?.health,
    ports: [...new Set([...(start.port ? [start.port] : []), ...urls, ...awaited, ...portOf(url)])],
    pinned: url ? { url, from: fixed?.file ?? "the tests", ignoresPort: fixed !== undefined } : undefined,
    host: browsing.some(({ baseUrl = web?.server?.url }) => baseUrl?.startsWith("http://localhost"))
      ? "http://localhost"
      : undefined,
    built: [...(isDev ? [] : [part]), ...(api ? [api.part] : [])],
  };
}
