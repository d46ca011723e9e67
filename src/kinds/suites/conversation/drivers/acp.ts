import { spawn } from "node:child_process";
import { Readable, Writable } from "node:stream";
import { setImmediate as nextTick } from "node:timers/promises";
import * as acp from "@agentclientprotocol/sdk";
import { sleep } from "../../../../host/process/wait.ts";
import { messageOf } from "../../../../model/errors.ts";
import type { SuiteContext } from "../../../../model/suite.ts";
import type { Options } from "../options.ts";
import type { Launch, Turn } from "../script/schema.ts";
import { readWorkFile } from "../workspace.ts";
import { Updates } from "./acp-updates.ts";
import { vet } from "./acp-wire.ts";
import type { Agent, Driver, OpenConversation } from "./driver.ts";
import { type Program, prepare, requireShell } from "./program.ts";

const { agent: calls, client: callbacks } = acp.methods;

interface Running {
  readonly program: Program;
  readonly connection: acp.ClientConnection;
  /** How it ended. */
  readonly exited: Promise<string>;
  /** How it ended, or nothing for a clean exit. It does not wait for the pipes, which a child may keep open. */
  readonly crashed: Promise<string | undefined>;
}

/** How long an agent is left alone before it is stopped, so that a crash right after its answer shows. */
const AFTERMATH = 250;

function ending(code: number | null, signal: string | null): string {
  return signal ? `was ended by ${signal}` : `exited with code ${code}`;
}

/** OpenCode offers its agents as the modes of a session. The protocol has two ways to list them. */
async function chooseMode(agent: acp.ClientContext, session: acp.NewSessionResponse, wanted: string): Promise<void> {
  const { sessionId, modes, configOptions } = session;
  const option = configOptions?.find((each) => each.category === "mode");
  const offered =
    option?.type === "select"
      ? option.options.flatMap((each) => ("group" in each ? each.options : [each])).map(({ value }) => value)
      : (modes?.availableModes.map(({ id }) => id) ?? []);
  if (!offered.length) return;
  const plain = (name: string): string | undefined => name.toLowerCase().split("/").at(-1)?.replace(/[-_ ]/g, "");
  const mode = offered.find((id) => id === wanted) ?? offered.find((id) => plain(id) === plain(wanted));
  if (!mode) throw new Error(`"agent" is ${wanted}, and the session offers only ${offered.join(", ")}`);
  if (option) await agent.request(calls.session.setConfigOption, { sessionId, configId: option.id, value: mode });
  else await agent.request(calls.session.setMode, { sessionId, modeId: mode });
}

class AcpAgent implements Agent {
  readonly #conversation: OpenConversation;
  readonly #run: string;
  #running: Running | undefined;
  #sessionId = "";
  #stderr = "";
  /** False while a loaded session is replayed, so that its history is not taken for a reply. */
  #listening = false;
  #malformed: Error | undefined;

  constructor(conversation: OpenConversation, run: string) {
    this.#conversation = conversation;
    this.#run = run;
  }

  async play({ launch, text }: Turn, signal: AbortSignal): Promise<void> {
    if (launch) {
      await this.finish(signal);
      await this.close();
    }
    signal.throwIfAborted();
    const known = this.#running;
    const running = known ?? this.#start(launch);
    const { agent } = running.connection;
    try {
      if (!known) await this.#join(agent);
      if (!text) return;
      // Not earlier, because an agent may write its own settings files while it starts.
      this.#conversation.watch();
      this.#listening = true;
      const prompt: acp.PromptRequest = { sessionId: this.#sessionId, prompt: [{ type: "text", text }] };
      const { stopReason } = await agent.request(calls.session.prompt, prompt);
      await nextTick();
      if (this.#malformed) throw this.#malformed;
      // An agent may abandon a turn when it is denied something.
      const denied = this.#conversation.timeline
        .calls(this.#conversation.timeline.turn)
        .some((call) => call.approved === false);
      if (stopReason !== "end_turn" && !denied) throw new Error(`the agent stopped the turn with "${stopReason}"`);
    } catch (error) {
      if (error instanceof acp.RequestError) {
        const data = error.data === undefined ? "" : ` ${JSON.stringify(error.data)}`;
        throw new Error(`the agent answered with an error: ${error.message}${data}`);
      }
      if (!running.connection.signal.aborted) throw error;
      const ended = await Promise.race([running.exited, sleep(2000, signal)]);
      throw new Error(`the agent ${ended ?? `broke off (${messageOf(error)})`} before it answered`);
    }
  }

  async finish(signal: AbortSignal): Promise<void> {
    if (!this.#running) return;
    const crash = await Promise.race([this.#running.crashed, sleep(AFTERMATH, signal)]);
    if (this.#malformed) throw this.#malformed;
    if (crash) throw new Error(`the agent ${crash} after it answered`);
  }

  #start(launch: Launch | undefined): Running {
    const program = prepare(this.#conversation, this.#run, launch);
    const child = spawn(program.file, program.args, { cwd: this.#conversation.dir, env: program.env, detached: true });
    if (child.pid) program.tree.adopt(child.pid);
    this.#stderr = "";
    child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
      this.#stderr = (this.#stderr + chunk).slice(-65_536);
    });
    const updates = new Updates(this.#conversation);
    const wire = acp.ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout));
    const vetted = vet(wire, (fault) => {
      if (this.#listening) this.#malformed ??= new Error(`the agent sent a malformed ${fault}`);
    });
    const connection = acp
      .client({ name: "worldgate" })
      .onRequest(callbacks.session.requestPermission, ({ params }) => updates.permit(params))
      .onNotification(callbacks.session.update, ({ params }) => {
        if (this.#listening && params.sessionId === this.#sessionId) updates.take(params.update);
      })
      .connect(vetted);
    const exited = new Promise<string>((resolve) => {
      child.on("error", (error) => resolve(`could not start (${error.message})`));
      child.on("close", (code, signal) => resolve(ending(code, signal)));
    });
    const crashed = new Promise<string | undefined>((resolve) => {
      child.on("exit", (code, signal) => resolve(code === 0 ? undefined : ending(code, signal)));
    });
    this.#running = { program, connection, exited, crashed };
    return this.#running;
  }

  /** Opens the session, or resumes it after a relaunch. */
  async #join(agent: acp.ClientContext): Promise<void> {
    const hello: acp.InitializeRequest = { protocolVersion: acp.PROTOCOL_VERSION, clientCapabilities: {} };
    const { agentCapabilities: can, protocolVersion } = await agent.request(calls.initialize, hello);
    if (protocolVersion !== acp.PROTOCOL_VERSION) {
      throw new Error(
        `the agent speaks version ${protocolVersion} of ACP, and worldgate speaks ${acp.PROTOCOL_VERSION}`,
      );
    }
    const where: acp.NewSessionRequest = { cwd: this.#conversation.dir, mcpServers: [] };
    const again = { ...where, sessionId: this.#sessionId };
    if (!this.#sessionId) {
      const session = await agent.request(calls.session.new, where);
      this.#sessionId = session.sessionId;
      if (this.#conversation.script.agent) await chooseMode(agent, session, this.#conversation.script.agent);
    } else if (can?.sessionCapabilities?.resume) await agent.request(calls.session.resume, again);
    else if (can?.loadSession) await agent.request(calls.session.load, again);
    else throw new Error("the agent can neither resume nor load a session, so it cannot go on after a launch");
    await nextTick();
  }

  file(path: string): string | undefined {
    return readWorkFile(this.#conversation.dir, path);
  }

  stderr(): string {
    return this.#stderr;
  }

  async close(): Promise<void> {
    const running = this.#running;
    if (!running) return;
    this.#running = undefined;
    this.#listening = false;
    running.connection.close();
    await running.program.tree.stop();
    const last = this.#stderr.split("\n").filter((line) => line.trim());
    for (const line of last.slice(-12)) this.#conversation.timeline.add({ type: "stderr", text: line });
  }
}

export function create(_x: SuiteContext, { run = "" }: Options): Driver {
  requireShell();
  return { local: true, open: (conversation) => new AcpAgent(conversation, run) };
}
