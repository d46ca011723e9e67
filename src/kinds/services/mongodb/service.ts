import { connect } from "node:net";
import { type Document, deserialize, serialize } from "bson";
import { LOOPBACK } from "../../../host/process/ports.ts";
import { until } from "../../../host/process/wait.ts";
import type { ServiceConfig } from "../../../model/config.ts";
import type { Context } from "../../../model/context.ts";
import { Halt } from "../../../model/errors.ts";
import type { Service } from "../../../model/service.ts";
import { type DatabaseServer, databaseService, type Place } from "../command/database.ts";
import { serverTool } from "../command/program.ts";

const tool = serverTool(["mongod"], { name: "MongoDB", brew: "mongodb/brew/mongodb-community", conda: ["mongodb"] });

const NAME = "worldgate";
const OP_MSG = 2013;
/** The bytes before the document: the header, the flags and the section's kind. */
const PREAMBLE = 21;
const ALREADY_INITIALIZED = 23;

/** Sends one command. A driver would wait for a primary, which these commands are there to make. */
async function ask(port: number, command: Document): Promise<Document> {
  const message = Buffer.concat([Buffer.alloc(PREAMBLE), serialize({ ...command, $db: "admin" })]);
  message.writeInt32LE(message.length, 0);
  message.writeInt32LE(OP_MSG, 12);
  const socket = connect({ port, host: LOOPBACK, signal: AbortSignal.timeout(60_000) });
  socket.write(message);
  let reply = Buffer.alloc(0);
  for await (const chunk of socket) {
    reply = Buffer.concat([reply, chunk]);
    if (reply.length > PREAMBLE && reply.length >= reply.readInt32LE(0)) return deserialize(reply.subarray(PREAMBLE));
  }
  throw new Halt("broken", `MongoDB did not answer ${Object.keys(command)[0]}`);
}

/** Makes it a replica set of one member, since transactions and change streams need one. */
async function elect({ fixture, signal }: Context, port: number): Promise<void> {
  const members = [{ _id: 0, host: `${LOOPBACK}:${port}` }];
  const config = { _id: NAME, version: 1, members, writeConcernMajorityJournalDefault: false };
  let answer: Document = {};
  const expired = (): Halt => new Halt("broken", `MongoDB did not become a primary: ${answer.errmsg ?? "no answer"}`);
  await until({ timeout: fixture.app.timeout, signal, expired }, async () => {
    if (!answer.ok) answer = await ask(port, { replSetInitiate: config });
    // A copy still has the port of its original.
    if (answer.code === ALREADY_INITIALIZED) answer = await ask(port, { replSetReconfig: config, force: true });
    return (await ask(port, { isMaster: 1 })).ismaster || undefined;
  });
}

function server(ctx: Context, { program, port, dir }: Place): DatabaseServer {
  const address = ["--bind_ip", LOOPBACK, "--port", String(port), "--nounixsocket", "--replSet", NAME];
  const sizes = ["--oplogSize", "128", "--wiredTigerCacheSizeGB", "0.5"];
  const parameters = ["diagnosticDataCollectionEnabled=false", "shutdownTimeoutMillisForSignaledShutdown=0"];
  const settings = parameters.flatMap((each) => ["--setParameter", each]);
  return {
    url: `mongodb://${LOOPBACK}:${port}/${NAME}`,
    run: [program, "--dbpath", dir, "--quiet", ...address, ...sizes, ...settings],
    ready: { kind: "port" },
    errorLine: /"s":"[EF]"/,
    started: () => elect(ctx, port),
    async served() {
      // Unlike `opcounters`, these leave out the server's own work.
      const { reads, writes, transactions } = (await ask(port, { serverStatus: 1 })).opLatencies;
      return Number(reads.ops) + Number(writes.ops) + Number(transactions.ops);
    },
  };
}

export function create({ name }: ServiceConfig): Service {
  return databaseService(name, { tool, usualPort: 27017, variable: "MONGODB_URL", noun: "operation", server });
}
