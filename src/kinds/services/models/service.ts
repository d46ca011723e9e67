import { join } from "node:path";
import type { ServiceConfig } from "../../../model/config.ts";
import type { Env } from "../../../model/data.ts";
import { Halt } from "../../../model/errors.ts";
import type { ModelCall } from "../../../model/events.ts";
import { formatTokens, totalOf } from "../../../model/measures.ts";
import type { Service, ServiceContext } from "../../../model/service.ts";
import { count, few } from "../../../model/words.ts";
import { readEnvFiles } from "../../eve/env-files.ts";
import { startModelsProxy } from "./proxy.ts";

/** The variables that the providers' clients read, and where each client goes without one. */
const PROVIDERS: Env = {
  OPENAI_BASE_URL: "https://api.openai.com/v1",
  ANTHROPIC_BASE_URL: "https://api.anthropic.com",
};

const isAddress = (value: string): boolean => URL.canParse(value) && /^https?:$/.test(new URL(value).protocol);

/** Where each variable leads without the proxy. A `.env` file counts, or a gateway's key would go to the provider. */
function addressesIn(ctx: ServiceContext): Env {
  const files = readEnvFiles(join(ctx.checkout, ctx.fixture.dir));
  const entries = Object.entries(PROVIDERS).map(([name, usual]) => {
    const address = (ctx.env[name] || files.get(name)?.value || usual).trim();
    if (isAddress(address)) return [name, address];
    throw new Halt(
      "broken",
      `${name} is no http or https address, so "models" cannot stand before it. Set it like ${usual}`,
    );
  });
  return Object.fromEntries(entries);
}

function proofOf(answered: readonly ModelCall[]): string {
  const models = [...new Set(answered.flatMap(({ model }) => model ?? []))];
  const tokens = totalOf(answered.map((call) => call.tokens));
  const used = tokens === undefined ? "" : `, with ${formatTokens(tokens)} tokens`;
  return `${few(models) || "the provider"} answered ${count(answered.length, "call")}${used}`;
}

/** A proxy before the providers of models, which tells the stack of each call. */
export function create({ name }: ServiceConfig): Service {
  return {
    name,
    async open(ctx) {
      const answered: ModelCall[] = [];
      let calls = 0;
      const addresses = addressesIn(ctx);
      const proxy = await startModelsProxy(ctx, (call) => {
        calls++;
        if (call.status >= 200 && call.status < 300) answered.push(call);
        ctx.events.emit(call);
      });
      const wrap = (env: Env): Env =>
        Object.fromEntries(
          Object.keys(PROVIDERS).flatMap((name) => {
            const address = env[name]?.trim() || addresses[name];
            return address && isAddress(address) ? [[name, proxy.before(address)]] : [];
          }),
        );
      const env = { ...wrap(addresses) };
      const shared = { env, wrap, start: async () => {}, reset: async () => {} };
      // Forks call through this same proxy, so that one budget and one proof cover them all.
      const snapshot = async (): Promise<Service> => ({ name, open: async () => ({ ...shared, snapshot }) });
      return {
        ...shared,
        snapshot,
        // Only now is the service's own `env` known.
        start: async (own) => void Object.assign(env, wrap(own.env)),
        refuse(reason) {
          proxy.refusal = reason;
        },
        async prove() {
          const uncounted = answered.filter(({ model, tokens }) => model && tokens === undefined).length;
          if (uncounted) {
            const advice = 'A stream of Chat Completions has it only with "stream_options": { "include_usage": true }';
            ctx.note({
              text: `The tokens of ${count(uncounted, "model call")} were not counted, as the reply had no usage. ${advice}.`,
            });
          }
          if (answered.length) return proofOf(answered);
          if (calls) ctx.note({ text: `No model answered any of ${count(calls, "call")}.` });
          else if (!ctx.partial) {
            ctx.note({
              text: `No call went through "models". A client must take its address from ${Object.keys(PROVIDERS).join(" or ")}.`,
            });
          }
          return undefined;
        },
      };
    },
  };
}
