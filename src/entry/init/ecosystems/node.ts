import { posix } from "node:path";
import { quote } from "../../../kinds/runners/words.ts";
import { type RepoPart, search } from "../sources/repository.ts";
import { type Answers, type Ecosystem, type Guess, LISTEN, when } from "./ecosystem.ts";

export const SCRIPT = "{js,mjs,cjs,ts,mts,cts}";

const MANAGERS = [
  { name: "pnpm", lockfile: "pnpm-lock.yaml", install: "pnpm install --frozen-lockfile", exec: "pnpm exec " },
  { name: "yarn", lockfile: "yarn.lock", install: "yarn install --frozen-lockfile", exec: "yarn run " },
  { name: "bun", lockfile: "bun.{lock,lockb}", install: "bun install --frozen-lockfile", exec: "bunx " },
  { name: "npm", lockfile: "{package-lock,npm-shrinkwrap}.json", install: "npm ci", exec: "npx " },
] as const;

export const isWorkspace = (part: RepoPart): boolean =>
  part.files("pnpm-workspace.yaml").length > 0 || Boolean(part.manifest?.workspaces.length);

/** The part's package manager, with the file that shows it. */
function managerOf(part: RepoPart): Record<"name" | "from" | "dir" | "install" | "exec", string> {
  const { dir, repo, manifest } = part;
  const [locked] = MANAGERS.flatMap((each) => part.files(each.lockfile).map((from) => ({ ...each, from, dir })));
  const { name, exec } = MANAGERS.find((each) => manifest?.packageManager?.startsWith(each.name)) ?? MANAGERS[3];
  const shared = dir !== "." && isWorkspace(repo.parts[0]) ? managerOf(repo.parts[0]) : undefined;
  return locked ?? shared ?? { name, from: posix.join(dir, "package.json"), dir, install: `${name} install`, exec };
}

/** A command whose first word may be a program from the part's packages. At the root those are on the path. */
export function withBins(part: RepoPart, command: string): string {
  const { name, exec } = managerOf(part);
  const isOnPath =
    !part.manifest ||
    (part.dir === "." && (name !== "yarn" || !part.files(".yarnrc.yml").length)) ||
    /^(node|npm|npx|pnpm|yarn|bunx?|sh|bash|cp|mv|rm|mkdir|touch|make|python3?|uv|go|php|\S*\/\S*) /.test(
      `${command} `,
    );
  return isOnPath ? command : `${exec}${command}`;
}

/** The first of these scripts that the part has, as the answer to `key`. */
export function script(
  part: RepoPart,
  key: "build" | "start" | "migrate" | "seed" | "test",
  ...names: string[]
): Guess | undefined {
  const name = names.find((each) => part.manifest?.scripts[each]);
  const from = `the script "${name}" in ${posix.join(part.dir, "package.json")}`;
  return name ? { from, [key]: `${managerOf(part).name} run ${quote(name)}` } : undefined;
}

function servers(part: RepoPart): (Guess | undefined)[] {
  const pages = (sign: string | undefined, build: string, output: string, start: string, more?: Answers) =>
    when(sign, { build: withBins(part, build), output, start: withBins(part, start), pages: true, ...more });
  const kit = part.depends("@sveltejs/kit");
  const adapter = kit && search(part, `{svelte,vite}.config.${SCRIPT}`, /@sveltejs\/adapter-node/)?.file;
  const isServer =
    part.depends("express", "fastify", "koa", "hono", "@hapi/hapi", "@nestjs/core", "nuxt", "@astrojs/node") ??
    part.depends("@react-router/serve", "@remix-run/serve") ??
    search(part, `**/*.${SCRIPT}`, /\.listen\(|Bun\.serve\(/);
  const entry = search(part, "{,src/}{server,index,app,main}.{js,mjs,cjs}", /\.listen\(/);
  const outDir = search(part, `vite.config.${SCRIPT}`, /outDir:\s*["']([^"']+)/)?.text ?? "dist";
  return [
    // With --hostname 127.0.0.1, Next.js takes a middleware's rewrite for another host's, and loops on redirects.
    pages(part.depends("next"), "next build", ".next", "next start --port $PORT", {
      env: { NEXT_TELEMETRY_DISABLED: "1" },
    }),
    pages(adapter, "vite build", "build", "node build", { reads: { ORIGIN: "" } }),
    pages(kit, "vite build", ".svelte-kit", "vite preview"),
    isServer ? script(part, "start", "start:prod", "start") : undefined,
    entry && when(entry, { start: `node ${quote(posix.relative(part.dir, entry.file))}` }),
    pages(part.files("index.html").length ? part.depends("vite") : undefined, "vite build", outDir, "vite preview"),
  ];
}

export const node: Ecosystem = {
  packaging: {
    manifests: "package.json",
    dependencies: (_, { manifest }) => Object.keys({ ...manifest?.dependencies, ...manifest?.devDependencies }),
  },
  programs: {
    provided:
      /^(corepack|npm (i|install) (.* )?(-g|--global)|yarn global|(npm|pnpm|yarn) (audit|config|cache|store|set))\b/,
    install: /^((npm|pnpm|bun|yarn)( -\S+( [^-]\S*)?)* (ci|i|install)\b|yarn( -\S+)*$)/,
    check: /^(eslint|prettier|biome|oxlint|stylelint|standard|xo|knip|svelte-check|(vue-)?tsc .*--noEmit)\b/,
    build:
      /^((next|vite|nuxt|nuxi|astro|nest|remix|react-router|ng|react-scripts) build|tsc|tsup|webpack|esbuild|rollup)\b/,
    serve: /^((next|nuxt|astro|nest|ng|wrangler) (start|dev|preview|serve)|vite|nodemon|pm2 start|serve|http-server)\b/,
  },
  listens: [
    [/^vite( (dev|serve|preview)| -|$)/, `${LISTEN} --strictPort`],
    [/^(astro (dev|preview)|ng serve|wrangler (pages )?dev)\b/, "--port $PORT"],
  ],
  guess(part) {
    if (!part.manifest) return [];
    const { from, install, dir } = managerOf(part);
    const scripts = Object.values(part.manifest.scripts).join("\n");
    const health = search(part, `**/*.${SCRIPT}`, /\bapp\.get\(\s*["'`]((?:\/api)?\/(?:healthz?|ping))["'`]/);
    const worker = script(part, "start", "worker", "start:worker", "worker:start");
    const hosted = ["@neondatabase/serverless", "@vercel/postgres", "@supabase/supabase-js"].find((name) =>
      part.depends(name),
    );
    return [
      when(from, { install: { run: install, dir } }),
      // These fail without the file, which a developer has and a fresh checkout does not.
      when(
        /--env-file[= ](\.\/)?\.env(\s|$)|\benv-cmd (-- )?\w/.test(scripts) &&
          !part.files(".env").length &&
          posix.join(part.dir, "package.json"),
        { generate: "touch -a .env" },
      ),
      part.depends("eve") ? undefined : script(part, "build", "build"),
      ...(part.depends("eve") ? [] : servers(part)),
      worker?.start ? when(worker.from, { worker: { name: "worker", start: worker.start } }) : undefined,
      when(health, { health: health?.text }),
      when(search(part, `**/*.${SCRIPT}`, /\bsecureCookie:(?!\s*false)/), { https: true }),
      when(part.depends("next-auth", "@auth/sveltekit"), {
        env: { AUTH_TRUST_HOST: "true" },
        reads: { AUTH_SECRET: "" },
      }),
      // By default Turborepo hides the variables that name the run's own database.
      when(part.files("turbo.json")[0], { env: { TURBO_ENV_MODE: "loose" } }),
      when(hosted && part.depends(hosted), {
        question: `${hosted} talks to a hosted service. For tests, the app needs a driver that takes a local address.`,
      }),
    ];
  },
};
