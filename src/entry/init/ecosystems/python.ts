import { posix } from "node:path";
import { parse, TomlError } from "smol-toml";
import * as z from "zod";
import { quote } from "../../../kinds/runners/words.ts";
import { UsageError } from "../../../model/errors.ts";
import { holds, type RepoPart } from "../sources/repository.ts";
import { flagValues } from "../sources/shell.ts";
import { type Ecosystem, when } from "./ecosystem.ts";
import { matching } from "./node-tests.ts";

const MANIFESTS = "{pyproject.toml,requirements*.txt,requirements/*.txt,Pipfile}";
const VENV = "python3 -m venv .venv && .venv/bin/";

const table = z.record(z.string(), z.unknown()).catch({});
const names = table.transform(Object.keys);
const list = z.array(z.string().catch("")).catch([]);
const lists = z.record(z.string(), list).catch({});
const words = z
  .union([z.string().transform((all) => all.split(/\s+/)), z.array(z.string())])
  .optional()
  .catch(undefined);
const optional = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined);
const group = z.object({ dependencies: names });
const projectKeys = z.object({
  project: optional(z.object({ name: z.string().catch(""), dependencies: list, "optional-dependencies": lists })),
  "dependency-groups": optional(lists),
  packages: names,
  "dev-packages": names,
  tool: optional(
    z.object({
      uv: optional(z.object({ "dev-dependencies": list })),
      poetry: optional(
        group.extend({
          name: z.string().catch(""),
          packages: z.unknown().optional(),
          "dev-dependencies": names,
          group: z.record(z.string(), group).catch({}),
        }),
      ),
      pytest: optional(z.object({ ini_options: z.object({ testpaths: words, python_files: words }) })),
    }),
  ),
});

/** A pyproject.toml or a Pipfile. One that is absent or broken is empty. */
function readToml({ repo, dir }: RepoPart, file = posix.join(dir, "pyproject.toml")): z.output<typeof projectKeys> {
  const value = repo.tolerate(() => {
    try {
      return parse(repo.read(file));
    } catch (error) {
      if (!(error instanceof TomlError)) throw error;
      throw new UsageError(`${file}:${error.line}:${error.column}: ${error.message.split("\n")[0]}.`);
    }
  });
  return projectKeys.parse(value ?? {});
}

function dependencies(file: string, part: RepoPart): string[] {
  const { project, tool, ...rest } = readToml(part, file.endsWith(".txt") ? "" : file);
  const { poetry, uv } = tool ?? {};
  return [
    file.endsWith(".txt") ? part.repo.read(file).split("\n") : [rest.packages, rest["dev-packages"]],
    [project?.dependencies, uv?.["dev-dependencies"], poetry?.dependencies, poetry?.["dev-dependencies"]],
    Object.values({ ...project?.["optional-dependencies"], ...rest["dependency-groups"] }),
    Object.values(poetry?.group ?? {}).map((each) => each.dependencies),
  ]
    .flat(2)
    .flatMap(
      (line) =>
        /^\s*([a-z][\w.-]*)/i
          .exec(line ?? "")?.[1]
          ?.toLowerCase()
          .replaceAll("_", "-") ?? [],
    );
}

/** How the part's packages are installed, the file that shows it, and what goes before a program that they bring. */
function installerOf(part: RepoPart): { from: string; run: string; exec: string } | undefined {
  const [manifest] = part.files(MANIFESTS);
  if (!manifest) return undefined;
  const { project, tool: tools, "dependency-groups": groups } = readToml(part);
  // No installer adds the optional dependencies that hold a project's test tools unasked.
  const extras = Object.keys(project?.["optional-dependencies"] ?? {}).filter((name) =>
    /^(dev|tests?|testing)$/.test(name),
  );
  const flags = (flag: string): string => extras.map((name) => ` ${flag} ${name}`).join("");
  const lock = (name: string): string | undefined => [...part.files(name), ...part.repo.parts[0].files(name)][0];
  const wanted = part.files("requirements{,-dev,-test,_dev,_test,/base,/common,/dev,/test,/tests,/local}.txt");
  // A team may keep a lockfile for its own machines, and still install with pip in CI.
  const ci = part.repo.parts[0].files(".github/workflows/*").map(part.repo.read).join();
  const byPip = wanted.length > 0 && /\bpip3? install .*-r /.test(ci) && !/\b(uv|poetry|pipenv) /.test(ci);
  const [uv, poetry, pipenv] = byPip ? [] : ["uv.lock", "poetry.lock", "Pipfile.lock"].map(lock);
  const isFree = !(uv || poetry || pipenv || wanted.length);
  if (poetry || (isFree && tools?.poetry)) {
    // Poetry fails on a project that has no package of its own name, as most apps do not.
    const name = (project?.name || tools?.poetry?.name)?.toLowerCase().replace(/[.-]/g, "_");
    const isPackage = tools?.poetry?.packages || part.files(`{,src/}${name}{.py,/**}`).length;
    const run = `poetry install${isPackage ? "" : " --no-root"}${flags("--extras")}`;
    return { from: poetry ?? manifest, run, exec: "poetry run " };
  }
  if (uv || (isFree && (tools?.uv || groups))) {
    const run = `uv sync${uv ? " --frozen" : ""} --all-packages${flags("--extra")}`;
    return { from: uv ?? manifest, run, exec: "uv run --no-sync " };
  }
  if (pipenv || (isFree && part.files("Pipfile").length)) {
    const run = pipenv ? "pipenv sync --dev" : "pipenv install --dev --skip-lock";
    return { from: pipenv ?? manifest, run, exec: "pipenv run " };
  }
  const listed = wanted.map((file) => `-r ${quote(posix.relative(part.dir, file))}`).join(" ");
  const itself = `-e ${quote(extras.length ? `.[${extras}]` : ".")}`;
  return { from: wanted[0] ?? manifest, run: `${VENV}pip install ${listed || itself}`, exec: ".venv/bin/" };
}

const PROGRAM =
  /^(python[\d.]*|py\.?test|coverage|gunicorn|uvicorn|daphne|hypercorn|celery|alembic|flask|fastapi|rq|dramatiq|tox)( |$)/;

function localise(part: RepoPart, command: string): string {
  if (/^(pip3?|python[\d.]* -m pip) install/.test(command)) return command.replace(/^.*?(?= install)/, `${VENV}pip`);
  const plain = command.replace(/^(?=\S*manage\.py)/, "python ").replace(/^python[\d.]+ /, "python ");
  const installer = PROGRAM.test(plain) && installerOf(part);
  return installer ? `${installer.exec}${plain}` : command;
}

/** The name by which Python imports a file of the part. */
export const moduleOf = (part: RepoPart, file: string): string =>
  quote(
    posix
      .relative(part.dir, file)
      .replace(/^src\/|(\/__init__)?\.py$/g, "")
      .replaceAll("/", "."),
  );

export const python: Ecosystem = {
  packaging: { manifests: MANIFESTS, dependencies },
  programs: {
    provided: /^((pip3?|pipx) install( -\S+)*( (pip|setuptools|wheel|uv|poetry|pipenv)\S*)+$|(uv )?venv|poetry config)/,
    install: /^((uv )?pip3? install|uv sync|(poetry|pdm) install|pipenv (install|sync))\b/,
    check: /^(ruff|flake8|black|isort|mypy|pylint|pyright|coverage (report|html|xml))\b/,
    migrate: /^(alembic .*upgrade|flask db upgrade|python\S* \S*migrat)/,
    seed: /^(python\S* )?\S*(initial_data|seed)(\.py)?$/,
    serve: /^(uvicorn|gunicorn|daphne|hypercorn|flask (.* )?run)\b/,
  },
  runners: [
    {
      name: "pytest",
      called: /^py\.?test(?= |$)/,
      files: /\.py$/,
      picks({ part, dir, args }, named) {
        const ini = part.files("{pytest.ini,tox.ini,setup.cfg}").map(part.repo.read).join("\n");
        const option = (name: "testpaths" | "python_files"): string[] | undefined =>
          RegExp(`^${name} *= *(.*(?:\\n +.*)*)`, "m")
            .exec([...flagValues(args, /^-o$/), ini].join("\n"))?.[1]
            ?.trim()
            .split(/\s+/) ?? readToml(part).tool?.pytest?.ini_options[name];
        const isTest = matching(
          dir,
          (option("python_files") ?? ["test_*.py", "*_test.py"]).map((name) => `**/${name}`),
        );
        const roots = (!named && option("testpaths")) || ["."];
        return (file) =>
          args.includes(posix.relative(dir, file)) ||
          (isTest(file) && roots.some((root) => holds(posix.join(dir, root, "."), file)));
      },
    },
    { name: "unittest", called: /^unittest(?= |$)/, files: /(^|\/)test[^/]*\.py$/ },
    { name: "tox", called: /^(tox|nox)(?= |$)/, files: /\.py$/ },
  ],
  localise,
  guess(part) {
    const [alembic] = part.files("**/alembic.ini").map((file) => posix.relative(part.dir, file));
    const [seed] = part.files("{,*/}{initial_data,seed}.py");
    const installer = installerOf(part);
    const dir = posix.dirname(installer?.from ?? "").replace(/\/?requirements$/, "") || ".";
    return [
      installer && when(installer.from, { install: { run: installer.run, dir } }),
      when(part.depends("psycopg", "psycopg2", "psycopg2-binary", "asyncpg"), { engine: "postgres" }),
      when(part.depends("mysqlclient", "pymysql", "aiomysql"), { engine: "mysql" }),
      when(part.depends("pymongo", "motor", "beanie"), { engine: "mongodb" }),
      when(installer && part.depends("redis", "django-redis", "rq"), { redis: true }),
      when(alembic && posix.join(part.dir, alembic), {
        migrate: `alembic${alembic?.includes("/") ? ` -c ${quote(alembic)}` : ""} upgrade head`,
      }),
      seed ? when(seed, { seed: `python -m ${moduleOf(part, seed)}` }) : undefined,
      when(part.depends("pytest", "pytest-django", "pytest-asyncio", "pytest-cov"), { test: "python -m pytest" }),
      // Or a developer's private .env would replace the run's database.
      when(part.files("Pipfile")[0], { env: { PIPENV_DONT_LOAD_ENV: "1" } }),
    ];
  },
};
