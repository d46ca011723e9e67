// Builds dist/ and schemas/. With --check, fails if the committed ones differ from a fresh build.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "rolldown";
import { globSync } from "tinyglobby";

const root = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "worldgate-bundle-"));
const files = new Map();
const libraries = globSync("src/entry/harness/{eve,testing}.ts", { cwd: root }).sort();
const actions = globSync("src/entry/actions/entries/*.ts", { cwd: root }).sort();

/** At start-up fdir loads any picomatch that it finds above the bundle. That would be the user's, and is never used. */
const fdirAlone = {
  name: "fdir-alone",
  transform: {
    filter: { id: /node_modules\/fdir\/dist\/index\.mjs$/ },
    handler(source) {
      const code = source.replace(/__require\.resolve\("picomatch"\);\s*pm = __require\("picomatch"\);/, "");
      if (code === source) throw new Error("fdir has changed. See whether this plugin is still needed.");
      return code;
    },
  },
};

/** A chunk is named for its main module and has no hash, so that git stores a new build as changes to the last. */
function chunkFileNames({ facadeModuleId, moduleIds }) {
  const name = relative(root, (facadeModuleId ?? moduleIds.at(-1)).replace("\0", ""))
    .replace(/^(.*node_modules|src)\/@?|\.\w+$/g, "")
    .replaceAll(/[^\w-]+/g, "-");
  return `chunks/${name}.js`;
}

const common = { cwd: root, platform: "node", transform: { target: "node20" }, write: false };
const engine = {
  ...common,
  plugins: [fdirAlone],
  external: ["pg-native", "@lydell/node-pty"],
  resolve: { symlinks: false, alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" } },
};

async function emit(options) {
  const { output } = await build(options);
  for (const { fileName, code } of output) files.set(`dist/${fileName}`, code);
  return output.flatMap(({ moduleIds }) => moduleIds.map((id) => relative(root, id)));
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
  const output = { file: outfile, codeSplitting: false };
  await build({ ...engine, input: "src/plan/config/json-schema.ts", output, write: true });
  const { jsonSchemas } = await import(pathToFileURL(outfile));
  for (const [name, schema] of Object.entries(jsonSchemas())) {
    files.set(`schemas/${name}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);
  }
}

async function programs() {
  const inputs = await emit({
    ...engine,
    input: {
      cli: "src/entry/cli/main.ts",
      ...Object.fromEntries(actions.map((path) => [`actions/${basename(path, ".ts")}`, path])),
    },
    output: {
      chunkFileNames,
      comments: false,
      // Names and lines stay, so that a stack trace can be read.
      minify: { mangle: false, compress: true, codegen: { removeWhitespace: false } },
    },
  });
  files.set("dist/licenses.txt", licences(inputs));
}

try {
  const harness = emit({ ...common, input: libraries, external: /^eve(\/|$)/ });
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
