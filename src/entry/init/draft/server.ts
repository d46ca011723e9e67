// The server that the tests need: the one that the team's job starts, else Playwright's, else the usual one.
import { posix } from "node:path";
import { attempt } from "../../../model/errors.ts";
import { portOf } from "../ecosystems/ecosystem.ts";
import { isWorkspace } from "../ecosystems/node.ts";
import { isOfTests, type RepoPart, search, withoutComments } from "../sources/repository.ts";
import { type Guessed, type Guesses, stepsOfGuess } from "./guesses.ts";
import { type DraftStep, firstOfEach, stepsAs } from "./steps.ts";
import type { Survey, TestStep } from "./tests.ts";

export interface AppServer {
  readonly start: DraftStep;
  /** Nothing that the team wrote says how it starts. */
  readonly isGuessed: boolean;
  /** An API behind it, and workers. */
  readonly processes: readonly (DraftStep & { readonly name: string })[];
  /** What its command does before it starts. */
  readonly before: readonly DraftStep[];
  readonly health: string | undefined;
  /** The ports that the team gives it. */
  readonly ports: readonly string[];
  /** The address that the tests spell out, or the one that the server takes whatever PORT says. */
  readonly pinned: { readonly url: string; readonly from: string; readonly ignoresPort: boolean } | undefined;
  /** The address with no port that browser tests use, which cookies and origin checks go by. */
  readonly host: string | undefined;
  /** The packages that must be built first. */
  readonly built: readonly RepoPart[];
}

const READS_ADDRESS =
  /WORLDGATE_URL|(env\.|environ\W+(get\W+)?|[gG]etenv\W+|ENV\W+)((\w+_)?(BASE|APP|API|SERVER)_URL|((APP|SERVER|HTTP)_)?PORT)\b(?!["'\]]*\s*=[^=])/;
const FIXED_ADDRESS =
  /(?:(?:fetch|request|get|post|goto|visit)\(|\b(?:base|api|app|server)_?(?:url)? *[=:])\s*f?["'`](https?:\/\/(?:localhost|127\.0\.0\.1):\d{4,5})/i;
/** Less certain, since it may be that of a service. */
const ANY_ADDRESS = /["'`](https?:\/\/(?:localhost|127\.0\.0\.1):\d{4,5})/;
const SENDS_REQUEST = /\b(fetch|got|ky|axios|urlopen)\(|\b(axios|requests|httpx|https?)\.(get|post|request|create)\(/i;
/** supertest takes an app, or a variable of the same name that holds an address. */
const HAS_OWN_APP =
  /\.listen\(|\b(spawn|fork)\(.*\b(server|index|app|start)\b|\.inject\(|^(?![\s\S]*\b(app|server) = \S*(URL|Url|http:))[\s\S]*request\((app|server)|TestClient|ASGITransport|test_client\(|httptest\.|django\.test/;

/** Tests in `part` call a server that is already running. They may spell out its address. */
interface ServerUse {
  readonly part: RepoPart;
  readonly address: string | undefined;
}

function serverUsedBy(test: TestStep): ServerUse | undefined {
  const { part } = test;
  const { repo } = part;
  const isHelper = (file: string): boolean =>
    isOfTests(file) &&
    posix.extname(file) === posix.extname(test.files[0] ?? "") &&
    !/[._-](test|spec|cy)\./.test(file) &&
    repo.partOf(file) === part;
  const texts = [...test.files, ...repo.files.filter(isHelper)].map((file) => withoutComments(repo.read(file)));
  const address = texts.map((text) => FIXED_ADDRESS.exec(text)?.[1]).find(Boolean);
  if (test.browsing) return { part, address };
  if (test.call?.runner.name === "japa" || texts.some((text) => HAS_OWN_APP.test(text))) return undefined;
  if (address || texts.some((text) => READS_ADDRESS.test(text))) return { part, address };
  const only = texts.some((text) => SENDS_REQUEST.test(text)) && ANY_ADDRESS.exec(texts.join("\n"))?.[1];
  return only ? { part, address: only } : undefined;
}

/** Each package's usual server, those that send pages first. A workspace's root only calls those of its members. */
function usualServers(guesses: Guesses, users: readonly ServerUse[]): Guessed<"start">[] {
  const tested = users.map(({ part }) => part);
  const all = firstOfEach(guesses("start"), ({ part }) => part);
  const rank = ({ part, pages, from }: Guessed<"start">): number =>
    from.endsWith("Procfile") ? 0 : isWorkspace(part) ? 4 : 3 - Number(pages ?? false) - Number(tested.includes(part));
  return all.sort((a, b) => rank(a) - rank(b));
}

/** The port that the server's source has, if it reads no variable for it. */
function fixedPort({ run, part }: DraftStep): ReturnType<typeof search> {
  const source = "**/*.{js,mjs,cjs,ts,mts,go}";
  if (/\$\{?PORT/.test(run) || search(part, source, /\b(?<![a-z])(APP_|SERVER_|HTTP_)?PORT\b(?! = \d)/))
    return undefined;
  return search(part, source, /(?:\.listen\(\s*|\bport = |ListenAndServe\("[\w.]*:)(\d{4,5})\b/i);
}

export function chooseServer({ repo, guesses, tests, steps: stated, questions }: Survey): AppServer | undefined {
  const own = firstOfEach(
    stated.filter(({ role }) => role === "serve"),
    ({ dir, run }) => `${dir} ${run}`,
  );
  const browsing = tests.flatMap((test) => test.browsing ?? []);
  const web = browsing.find(({ server }) => server);
  // A job that starts no server has tests that need none, unless they drive a browser.
  const users = tests
    .filter((test) => !test.job || own.length || test.browsing)
    .flatMap((test) => serverUsedBy(test) ?? []);
  const [usual, ...others] = usualServers(guesses, users);

  let steps: DraftStep[] = own;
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
  const urls = [web?.server?.url, ...browsing.map(({ baseUrl }) => baseUrl)].flatMap((each) => portOf(each) ?? []);
  const start =
    servers.find(({ port = "" }) => [...urls, ...awaited].includes(port)) ??
    servers.find(({ edited }) => edited) ??
    servers.at(-1);
  if (!start) {
    if (browsing.some(({ baseUrl, server }) => baseUrl && !server))
      questions.push("No command that starts the server was found. Set app.start to one that listens on $PORT.");
    return undefined;
  }

  const { part } = start;
  const isPages = guesses("pages").some((each) => each.part === part);
  const api =
    isPages && !own.length
      ? [usual, ...others].find((each) => each && each.part !== part && !each.pages && !isWorkspace(each.part))
      : undefined;
  const apiSteps = api ? stepsOfGuess("serve", api.start, api) : [];
  const lastAs = (name: string, all: readonly DraftStep[]) => all.slice(-1).map((step) => ({ ...step, name }));
  const workers = own.length
    ? []
    : guesses("worker").flatMap((each) => lastAs(each.worker.name, stepsOfGuess("serve", each.worker.start, each)));
  const fixed = isPages ? undefined : fixedPort(start);
  const spelt = users.find(({ address }) => address && (!urls.length || urls.includes(portOf(address) ?? "")));
  const url = spelt?.address ?? (fixed && `http://localhost:${fixed.text}`);
  const from = fixed?.file ?? "the tests";
  if (url) {
    questions.push(
      `The address ${url} is fixed in ${from}, so only one run can use it at a time. Have the server read PORT and the tests WORLDGATE_URL, and remove app.url.`,
    );
  }
  const isDev = /\bdev\b|nodemon|runserver/.test(`${start.script} ${start.line}`) || /^vite( -|$)/.test(start.line);
  return {
    start,
    isGuessed: !own.length && !web,
    processes: [
      ...servers
        .filter((each) => each !== start)
        .map((each, index) => ({ ...each, name: each.script ?? `process-${index + 1}` })),
      ...lastAs("api", apiSteps),
      ...workers,
    ],
    before: [...steps, ...apiSteps].filter(({ role }) => role !== "serve"),
    health:
      attempt(() => new URL(web?.server?.url ?? "").pathname.replace(/^\/$/, "")) ||
      guesses("health").find((each) => each.part === part)?.health,
    ports: [start.port, ...urls, ...awaited, portOf(url)].flatMap((port) => port || []),
    pinned: url ? { url, from, ignoresPort: fixed !== undefined } : undefined,
    host: browsing.some(({ baseUrl = web?.server?.url }) => baseUrl?.startsWith("http://localhost"))
      ? "http://localhost"
      : undefined,
    built: [...(isDev ? [] : [part]), ...(api ? [api.part] : [])],
  };
}
