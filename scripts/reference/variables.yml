# A test fails when src/ names a WORLDGATE_ variable that this file does not.
# Only worldgate's own programs use WORLDGATE_OWN_COMMIT, WORLDGATE_TREE_ and WORLDGATE_WEB_SERVERS.

- title: What commands get
  text: Commands run in a shell in the fixture's directory, with `node_modules/.bin` on the path.
  names:
    WORLDGATE_URL: The address at which tests reach the app. Use it wherever the app needs to know its own address.
    PORT: >-
      For the server, a process or a service, where to listen. For a suite, the port of `WORLDGATE_URL` or, with no
      `app.start`, a port on which it may start a server.
    WORLDGATE_PORT_<NAME> WORLDGATE_URL_<NAME>: >-
      The port and address of each process and service, with its name in capitals and `_` for `-`.
    WORLDGATE_DATA: An empty directory for the app's files. It lasts across redeploys.
    DATABASE_URL PG*: In a Postgres world, the leg's database.
    REDIS_URL MYSQL_URL MONGODB_URL: The leg's own server, when `services` names it.
    MYSQL_HOST MYSQL_PORT MYSQL_USER MYSQL_PASSWORD MYSQL_DATABASE: The parts of `MYSQL_URL`.
    COMPOSE_FILE COMPOSE_PROJECT_NAME: With `compose`, what leads a command's own `docker compose` to the leg's containers.
    OPENAI_BASE_URL ANTHROPIC_BASE_URL: The proxy of the service `models`.
    WORLDGATE_WORLD: The world's name.
    WORLDGATE_MODEL: The model's id, or `mock`.
    WORLDGATE_SHARD WORLDGATE_SHARDS: Which part of the suite to run, from 1, and how many parts there are.
    WORLDGATE_ENV: For a world's `setup`, a file to which it writes `KEY=value` lines or `KEY<<END` blocks.

- title: What suites also get
  names:
    WORLDGATE_REPORT: The file to write JUnit to.
    WORLDGATE_CASES: When only some tests are wanted, as on a retry, a file with one name on each line.
    WORLDGATE_HEADERS: A JSON object of the headers that get a request past a deployment's protection.
    WORLDGATE_PLAYWRIGHT_CONFIG: With the `playwright` key, the configuration to pass to `--config`.
    WORLDGATE_STATE: In an `upgrade` suite, a directory that `before` and `after` share.
    WORLDGATE_REDEPLOY_URL WORLDGATE_REDEPLOY_TOKEN: In a suite with `redeploy`, what `worldgate redeploy` calls.

- title: Setting your own
  text: |-
    Where two sources set one variable, the later of these wins: `envFile`, your shell, the variables above, what the
    world's `setup` exports, the world's `env`, the fixture's `env`, and the `env` of the process or suite.

    In a value of `env`, `${NAME}` stands for another variable. If that is unset or empty, the leg is `unavailable`.
    `${NAME:-text}` falls back to `text`, and `$${` is a literal `${`.

- title: What worldgate reads
  names:
    WORLDGATE_POSTGRES_URL: A PostgreSQL server on which to create each leg's database. Without it, worldgate starts one.
    WORLDGATE_POSTGRES_BIN: The directory of the PostgreSQL programs with which it does so.
    WORLDGATE_POSTGRES_DISPOSABLE: "`1` says that the given server exists for this job alone, so that legs get a superuser on it."
    VERCEL_TOKEN VERCEL_ORG_ID VERCEL_PROJECT_ID: The account and project of the Vercel world.
    WORLDGATE_VERCEL_API: Another address for Vercel's API.
    WORLDGATE_NO_CACHE: Any value turns off the build cache.
    WORLDGATE_BROWSERS: Browsers to install after the dependencies, such as `chromium,firefox`.
    WORLDGATE_SECRETS: The names of more variables to redact, separated by commas.
    GITHUB_RUN_ATTEMPT: The number of this attempt. When a job has run twice, the later result counts.
    NO_COLOR: Any value turns off colours.

- title: What commands do not inherit
  text: A fixture or suite gets one of these back by naming it in `requires`.
  names:
    GITHUB_TOKEN GH_TOKEN ACTIONS_*: GitHub's tokens, also in their `_ENTERPRISE_` forms.
    INPUT_* STATE_*: On GitHub, an action's inputs and state.
    GITHUB_ENV GITHUB_OUTPUT GITHUB_PATH GITHUB_STATE GITHUB_ARTIFACTS*: The files through which a step commands the runner.
    WORLDGATE_POSTGRES_URL VERCEL_TOKEN VERCEL_TEAM_ID VERCEL_AUTOMATION_BYPASS_SECRET: The credentials of the worlds.
