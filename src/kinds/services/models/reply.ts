// Reads the model, the usage and a late error out of a reply of OpenAI's Chat Completions or Responses, or Anthropic's Messages.
import { StringDecoder } from "node:string_decoder";
import { createParser } from "eventsource-parser";
import * as z from "zod";
import { MiB } from "../../../host/input/text.ts";
import { attempt } from "../../../model/errors.ts";
import { totalOf } from "../../../model/measures.ts";

/** A longer reply is passed on unread. */
const LONGEST = 64 * MiB;

const maybe = <T>(schema: z.ZodType<T>) => schema.optional().catch(undefined);
const [amount, word] = [maybe(z.number().min(0)), maybe(z.string())];
const usage = z.object({
  total_tokens: amount,
  prompt_tokens: amount,
  completion_tokens: amount,
  input_tokens: amount,
  output_tokens: amount,
  // Anthropic leaves these two out of `input_tokens`.
  cache_creation_input_tokens: amount,
  cache_read_input_tokens: amount,
});
const error = z.object({ type: word, code: maybe(z.union([z.string(), z.number()])) });
const body = z.object({ model: word, usage: maybe(usage), error: maybe(error) });
/** In a stream, Anthropic wraps the body in `message`, and the Responses API in `response`. */
const message = z.object({ ...body.shape, ...error.shape, message: maybe(body), response: maybe(body) });

/** The status that each error has when it comes before the stream begins. */
const STATUSES = new Map([
  ["rate_limit_error", 429],
  ["rate_limit_exceeded", 429],
  ["insufficient_quota", 429],
  ["api_error", 500],
  ["server_error", 500],
  ["server_is_overloaded", 503],
  ["service_unavailable_error", 503],
  ["timeout_error", 504],
  ["overloaded_error", 529],
]);

function statusOf({ type = "", code = "" }: z.output<typeof error>): number {
  // Gateways give the status itself as the code.
  return /^[45]\d\d$/.test(`${code}`) ? Number(code) : (STATUSES.get(`${code}`) ?? STATUSES.get(type) ?? 400);
}

/** Takes the bytes of one reply as they pass. */
export class Reply {
  model: string | undefined;
  /** Set when the body holds an error: the status that it stands for. */
  errorStatus: number | undefined;
  readonly #usage: z.output<typeof usage> = {};
  readonly #decoder = new StringDecoder();
  readonly #events = createParser({ onEvent: ({ data }) => this.#read(data) });
  readonly #type: string;
  #json = "";

  constructor(contentType = "") {
    this.#type = contentType.toLowerCase();
  }

  write(chunk: Buffer): void {
    if (this.#type.includes("event-stream")) this.#events.feed(this.#decoder.write(chunk));
    else if (this.#type.includes("json") && this.#json.length < LONGEST) this.#json += this.#decoder.write(chunk);
  }

  end(): void {
    if (this.#json) this.#read(this.#json);
  }

  get tokens(): number | undefined {
    const { total_tokens, prompt_tokens, completion_tokens, input_tokens, output_tokens, ...cached } = this.#usage;
    const [input, output] = [input_tokens ?? prompt_tokens, output_tokens ?? completion_tokens];
    return total_tokens ?? totalOf([input, output, ...Object.values(cached)]);
  }

  #read(text: string): void {
    const outer = attempt(() => message.parse(JSON.parse(text)));
    if (!outer) return;
    const { model, usage, error } = outer.response ?? outer.message ?? outer;
    this.model = model || this.model;
    // Counts in a stream are running totals, and a later event may leave one out.
    for (const [name, value] of Object.entries(usage ?? {})) {
      if (value !== undefined) Object.assign(this.#usage, { [name]: value });
    }
    if (error || outer.type === "error") this.errorStatus = statusOf(error ?? outer);
  }
}
