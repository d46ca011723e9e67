// Builds dist/ and schemas/. With --check, fails if the committed ones differ from a fresh build.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import { globSync } from "tinyglobby";

const root = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "worldgate-bundle-"));
const files = new Map();
const libraries = globSync("src/entry/harness/{eve,testing}.ts", { cwd: root }).sort();
const actions = globSync("src/entry/actions/entries/*.ts", { cwd: root }).sort();

/** At start-up fdir loads any picomatch that it finds above the bundle. That would be the user's, and is never used. */
const fdirAlone = {
  name: "fdir-alone",
  setup({ onLoad }) {
    onLoad({ filter: /node_modules\/fdir\/dist\/index\.mjs$/ }, ({ path }) => {
      const source = readFileSync(path, "utf8");
      const contents = source.replace(/__require\.resolve\("picomatch"\);\s*pm = __require\("picomatch"\);/, "");
      if (contents === source) throw new Error("fdir has changed. See whether this plugin is still needed.");
      return { contents };
    });
  },
};

/**
 * Importing a built-in module evaluates all of its lazy exports, such as WebSocket in node:http. For these four that takes
 * as long as Node's own start, and requiring them does not.
 */
const lazyBuiltins = {
  name: "lazy-builtins",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(node:)?(fs|http|process|util)$/ }, ({ path, kind }) =>
      kind === "import-statement" ? { path: path.replace("node:", ""), namespace: "builtin" } : undefined,
    );
    onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
      contents: `module.exports = require("node:${path}");`,
    }));
  },
};

const common = {
  absWorkingDir: root,
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  outdir: "dist",
  write: false,
  preserveSymlinks: true,
};
const engine = {
  ...common,
  plugins: [fdirAlone, lazyBuiltins],
  // Some dependencies are CommonJS, and call require.
  banner: { js: 'import{createRequire as __newRequire}from"node:module";const require=__newRequire(import.meta.url);' },
  external: ["pg-native", "@lydell/node-pty"],
  // Names stay, so that a stack trace can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 500,
  legalComments: "none",
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
};

async function emit(options) {
  const { outputFiles, metafile } = await build({ ...options, metafile: true });
  for (const file of outputFiles) files.set(relative(root, file.path), file.text);
  return Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
}

function licences(inputs) {
  const packages = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  const notices = [...packages].map((dir) => {
    const { name, version, license } = JSON.parse(readFileSync(join(root, dir, "package.json"), "utf8"));
    const [file] = globSync("licen[cs]e*", { cwd: join(root, dir), caseSensitiveMatch: false, absolute: true }).sort();
    return `${name} ${version} (${license})\n\n${file ? readFileSync(file, "utf8").trim() : ""}\n`;
  });
  return [...new Set(notices)].sort().join(`\n${"-".repeat(80)}\n`);
}

async function declarations() {
  const config = join(scratch, "tsconfig.json");
  const compilerOptions = {
    noCheck: true,
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: join(root, "src"),
    outDir: join(scratch, "types"),
    typeRoots: [join(root, "node_modules/@types")],
  };
  const include = [join(root, "src/entry/harness")];
  writeFileSync(config, JSON.stringify({ extends: join(root, "tsconfig.json"), compilerOptions, include }));
  const [code] = await once(spawn(join(root, "node_modules/.bin/tsc"), ["-p", config], { stdio: "inherit" }), "exit");
  if (code !== 0) throw new Error("tsc could not write the declarations. Its output is above.");
  for (const library of libraries) {
    const name = `${basename(library, ".ts")}.d.ts`;
    files.set(`dist/types/${name}`, readFileSync(join(scratch, "types/entry/harness", name), "utf8"));
  }
}

async function schemas() {
  const outfile = join(scratch, "schemas.mjs");
  await build({ ...engine, entryPoints: ["src/plan/config/json-schema.ts"], outdir: undefined, outfile, write: true });
  const { jsonSchemas } = await import(pathToFileURL(outfile));
  for (const [name, schema] of Object.entries(jsonSchemas())) {
    files.set(`schemas/${name}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);
  }
}

async function programs() {
  const inputs = await emit({
    ...engine,
    entryPoints: {
      cli: "src/entry/cli/main.ts",
      ...Object.fromEntries(actions.map((path) => [`actions/${basename(path, ".ts")}`, path])),
    },
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
  });
  files.set("dist/licenses.txt", licences(inputs));
}

try {
  const harness = emit({ ...common, entryPoints: libraries, external: ["eve", "eve/*"] });
  await Promise.all([programs(), harness, declarations(), schemas()]);
} finally {
  rmSync(scratch, { recursive: true });
}

const surplus = globSync(["dist/**", "schemas/**"], { cwd: root }).filter((path) => !files.has(path));
const stale = [...files.keys()].filter(
  (path) => !existsSync(join(root, path)) || readFileSync(join(root, path), "utf8") !== files.get(path),
);
if (!process.argv.includes("--check")) {
  for (const path of surplus) rmSync(join(root, path));
  for (const path of stale) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), files.get(path), { mode: path === "dist/cli.js" ? 0o755 : 0o644 });
  }
} else if (stale.length + surplus.length) {
  console.error(`Out of date: ${[...stale, ...surplus].join(", ")}\nRun "npm run bundle" and commit the result.`);
  process.exitCode = 1;
}
