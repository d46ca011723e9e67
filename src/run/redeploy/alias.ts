import { randomBytes, timingSafeEqual } from "node:crypto";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { validate } from "../../host/input/document.ts";
import { parseJson } from "../../host/input/json.ts";
import { MiB } from "../../host/input/text.ts";
import { version as versionKeys } from "../../host/input/version.ts";
import { LOOPBACK, listen } from "../../host/process/ports.ts";
import { type LoopbackProxy, startProxy } from "../../host/process/proxy.ts";
import type { Context } from "../../model/context.ts";
import type { Env } from "../../model/data.ts";
import { Halt, messageOf, UsageError } from "../../model/errors.ts";
import type { Version } from "../../model/suite.ts";
import type { Built, Round } from "../round.ts";
import { pathWithCommand } from "./command.ts";
import { makeVersion } from "./versions.ts";

export { copyCheckout } from "./versions.ts";

/** The one address of a redeploy leg's app, and the way to change what serves it. */
export class Alias {
  url = "";
  redeploys = 0;
  readonly #round: Round;
  #proxy: LoopbackProxy | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(round: Round) {
    this.#round = round;
  }

  get #ctx(): Context {
    const { setting, resources, source, signal } = this.#round;
    return setting.context(resources, source, setting.variables().all, signal);
  }

  async build(version: Version): Promise<Built> {
    const round = this.#round;
    return round.build(await makeVersion(round.setting, round.source, version, this.#ctx), version);
  }

  async serve(built: Built): Promise<void> {
    const { instance } = this.#round;
    const deployment = await this.#round.deploy(built);
    if (!deployment.url) throw new Halt("broken", 'a redeploy needs a server. Give the fixture an "app.start"');
    if (!instance.alias) {
      this.#proxy ??= await startProxy(this.#ctx, deployment.url);
      this.#proxy.pointAt(deployment.url);
    }
    this.url = (await instance.alias?.(deployment)) ?? this.#proxy?.url ?? "";
  }

  /** One at a time. The build comes first, so a failed one leaves the alias where it was. */
  redeploy(version: Version): Promise<{ dir: string }> {
    const done = this.#queue.then(async () => {
      this.#ctx.log(`redeploy ${version.ref ?? "the checkout"}`);
      const built = await this.build(version);
      await this.serve(built);
      this.redeploys++;
      return { dir: built.source.dir };
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Settles once no redeploy is under way. */
  async settled(): Promise<void> {
    await this.#queue;
  }

  /** Opens the endpoint behind `worldgate redeploy` for as long as `ctx` lasts, and gives the variables that reach it. */
  async expose(ctx: Context): Promise<Env> {
    const token = randomBytes(24).toString("hex");
    ctx.secret(token);
    const expected = Buffer.from(`Bearer ${token}`);
    const server = createServer({ requestTimeout: 0 }, async (request, response) => {
      const reply = (status: number, body: object): void => {
        response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
      };
      try {
        const given = Buffer.from(request.headers.authorization ?? "");
        if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
          return reply(401, { error: "This needs the leg's token." });
        }
        if (!(Number(request.headers["content-length"]) <= 32 * MiB)) {
          return reply(413, { error: "A version may be 32 MiB at most." });
        }
        await this.redeploy(validate(parseJson(await text(request), "version"), versionKeys));
        reply(200, { url: this.url });
      } catch (error) {
        reply(error instanceof UsageError ? 400 : 500, {
          error: this.#round.resources.options.redactor.text(messageOf(error)),
        });
      }
    });
    const url = `http://${LOOPBACK}:${await listen(ctx, server)}`;
    return { WORLDGATE_REDEPLOY_URL: url, WORLDGATE_REDEPLOY_TOKEN: token, PATH: pathWithCommand(ctx) };
  }
}
