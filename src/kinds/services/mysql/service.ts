import { randomBytes } from "node:crypto";
import { createReadStream, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { cp } from "node:fs/promises";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { createConnection } from "mysql2/promise";
import { findProgram, pathOf } from "../../../host/process/path.ts";
import { LOOPBACK } from "../../../host/process/ports.ts";
import type { ServiceConfig } from "../../../model/config.ts";
import type { Command, Context, Scope } from "../../../model/context.ts";
import { Halt } from "../../../model/errors.ts";
import type { Service } from "../../../model/service.ts";
import { withDetail } from "../../../model/words.ts";
import { type DatabaseServer, databaseService, type Place } from "../command/database.ts";
import { serverTool } from "../command/program.ts";

const tool = serverTool(["mysqld", "mariadbd"], {
  name: "MySQL",
  apt: "mysql-server-core-8.0",
  brew: "mysql",
  conda: ["mysql-server"],
});

/** The name of both the user and the database. */
const NAME = "worldgate";

/** Each server skips the `--loose` flags that it does not know. Nothing here needs to survive a crash. */
const flags = [
  ...(process.getuid?.() === 0 ? ["--user=root"] : []),
  "--character-set-server=utf8mb4",
  "--skip-name-resolve",
  "--skip-log-bin",
  "--innodb-doublewrite=0",
  "--innodb-flush-log-at-trx-commit=0",
  "--loose-innodb-redo-log-capacity=16M",
  "--loose-innodb-log-file-size=16M",
];

/** A statement in the general log. */
const logged = /\s\d+ (?:Query|Execute)\t(.*)/;
/** What a client sends as it connects, or to see that it is still connected. */
const housekeeping = /^\s*(\/\*.*?\*\/\s*)?(set\b|show\b|use\b|select\s+(@@|\$\$|1\b[\s+1]*(as\s+\w+)?;?$|\w+\(\)))/i;

/** Makes the system tables, once for a job. */
async function initialize(job: Scope, program: string): Promise<string> {
  const dir = join(job.scratch, "mysql");
  const bin = dirname(realpathSync(program));
  const { stdout } = await job.exec({ run: [program, "--version"], label: "mysql", capture: true });
  const nearby = [bin, join(bin, "../bin"), join(bin, "../scripts"), ...pathOf(job.host)];
  const installer = findProgram("mariadb-install-db", nearby) ?? "mariadb-install-db";
  const run: Command["run"] = /MariaDB/i.test(stdout)
    ? [installer, "--no-defaults", `--basedir=${dirname(bin)}`, "--skip-test-db"]
    : [program, "--no-defaults", "--initialize-insecure"];
  job.log("make MySQL's system tables");
  const made = await job.exec({ run: [...run, `--datadir=${dir}`, ...flags], label: "mysql", cwd: job.scratch });
  if (!made.ok) throw new Halt("unavailable", withDetail(`${run[0]} ${made.ended}`, made.tail));
  return dir;
}

function server(ctx: Context, { program, port, dir }: Place): DatabaseServer {
  const password = randomBytes(16).toString("hex");
  ctx.secret(password);
  const [init, log, files] = [`${dir}.sql`, `${dir}.log`, `${dir}.files`];
  mkdirSync(files, { mode: 0o700 });
  const statements = [
    `CREATE DATABASE IF NOT EXISTS ${NAME}`,
    `CREATE USER IF NOT EXISTS ${NAME}`,
    `ALTER USER ${NAME} IDENTIFIED BY '${password}'`,
    `GRANT ALL ON *.* TO ${NAME} WITH GRANT OPTION`,
  ];
  writeFileSync(init, statements.map((each) => `${each};\n`).join(""));
  const paths = [`--datadir=${dir}`, `--init-file=${init}`, `--secure-file-priv=${files}`, `--pid-file=${dir}.pid`];
  // The socket's path starts at the data directory, as a whole one may be too long.
  const address = [`--bind-address=${LOOPBACK}`, `--port=${port}`, "--socket=mysql.sock", "--loose-mysqlx=OFF"];
  const logging = ["--general-log", `--general-log-file=${log}`];
  const url = `mysql://${NAME}:${password}@${LOOPBACK}:${port}/${NAME}`;
  return {
    url,
    variables: {
      MYSQL_HOST: LOOPBACK,
      MYSQL_PORT: String(port),
      MYSQL_USER: NAME,
      MYSQL_PASSWORD: password,
      MYSQL_DATABASE: NAME,
      // The names that the `mysql` program reads.
      MYSQL_TCP_PORT: String(port),
      MYSQL_PWD: password,
    },
    run: [program, "--no-defaults", ...flags, ...paths, ...address, ...logging, "--max-connections=500"],
    ready: { kind: "log", pattern: ": ready for connections" },
    errorLine: /\[ERROR\]/,
    create: async () =>
      cp(await ctx.shared("mysql system tables", (job) => initialize(job, program)), dir, { recursive: true }),
    // A user's first login needs the server's key, which many drivers refuse to fetch. Later ones do not.
    started: async () => (await createConnection({ uri: url, allowPublicKeyRetrieval: true })).end(),
    async served() {
      let served = 0;
      for await (const line of createInterface(createReadStream(log))) {
        const text = logged.exec(line)?.[1];
        if (text !== undefined && !housekeeping.test(text)) served++;
      }
      return served;
    },
  };
}

/** MySQL or MariaDB. */
export function create({ name }: ServiceConfig): Service {
  return databaseService(name, { tool, usualPort: 3306, variable: "MYSQL_URL", noun: "statement", server });
}
