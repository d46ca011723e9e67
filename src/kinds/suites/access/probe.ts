import type { Env } from "../../../model/data.ts";
import type { Answer, Request, Send } from "./http.ts";
import { type Intruder, isRefusal } from "./judge.ts";
import { isWrite } from "./operations.ts";
import { methods } from "./options.ts";

/** The answers to one request, sent by each kind of caller. */
export interface Answers {
  readonly intrusions: ReadonlyMap<Intruder, Answer>;
  /** Signed in, and from the right origin. */
  readonly control: Answer;
}

export interface Prober {
  /** One at a time. */
  probe(request: Request): Promise<Answers>;
  readonly sent: { readonly stranger: number; readonly forged: number; readonly signedIn: number };
}

/** Only an error's body is read, for its message. Any other body may contain the user's data. */
const ERROR_BYTES = 16_384;

export function intruders({ method }: Request): Intruder[] {
  return isWrite(method) ? ["a stranger", "a cookie with no Origin", "a cookie with a wrong Origin"] : ["a stranger"];
}

/** A wrong guess is harmless: it only costs another sign-in. */
function signsOut({ method, path }: Request): boolean {
  return /(log|sign)[-_]?(out|off)\b/i.test(path) || (method === "DELETE" && /\/sessions?\/?$/i.test(path));
}

/** Reads, then writes, then deletes, then sign-outs, so that no request destroys what a later one needs. */
export function byEffect(a: Request, b: Request): number {
  const rank = (request: Request): number => methods.indexOf(request.method) + (signsOut(request) ? methods.length : 0);
  // Delete a child resource first, because deleting its parent would remove it too.
  return rank(a) - rank(b) || (a.method === "DELETE" ? b.path.length - a.path.length : 0);
}

export function prober(send: Send, appOrigin: string, first: Env, signInAgain: () => Promise<Env>): Prober {
  const sent = { stranger: 0, forged: 0, signedIn: 0 };
  let session = first;
  let sessionWorked = false;

  const ask = async (request: Request, caller: keyof typeof sent, headers: Env): Promise<Answer> => {
    sent[caller]++;
    const limit = (status: number): number => (status >= 400 ? ERROR_BYTES : 0);
    const answer = await send({ ...request, headers: { ...request.headers, ...headers } }, limit);
    sessionWorked ||= caller !== "stranger" && !isRefusal(answer);
    return answer;
  };

  // The signed-in request comes next, so that it sees the same data and shows that the cookie was valid.
  const round = async (request: Request): Promise<Answers> => {
    const { cookie, origin = appOrigin } = session;
    const intrusions = new Map<Intruder, Answer>();
    // Send the right Origin. Otherwise an Origin check could refuse the request and hide missing authentication.
    intrusions.set("a stranger", await ask(request, "stranger", { origin }));
    if (cookie !== undefined && isWrite(request.method)) {
      // Another site can make a browser send the cookie, and no other credential.
      intrusions.set("a cookie with no Origin", await ask(request, "forged", { cookie }));
      const forged = { cookie, origin: lookalike(origin) };
      intrusions.set("a cookie with a wrong Origin", await ask(request, "forged", forged));
    }
    return { intrusions, control: await ask(request, "signedIn", { ...session, origin }) };
  };

  return {
    sent,
    async probe(request) {
      const mayHaveEnded = sessionWorked;
      const answers = await round(request);
      if (!mayHaveEnded || !isRefusal(answers.control)) return answers;
      // An earlier request may have signed the user out. A request that was wrongly accepted the first time still fails.
      session = await signInAgain();
      sessionWorked = false;
      const again = await round(request);
      const through = [...answers.intrusions].filter(([, answer]) => "status" in answer && answer.status < 300);
      return { ...again, intrusions: new Map([...again.intrusions, ...through]) };
    },
  };
}

/** Starts with the real origin, to catch apps that compare by prefix or substring. It is never contacted. */
function lookalike(origin: string): string {
  const start = /^https?:\/\/[\w.-]+/.exec(origin)?.[0] ?? "https://app";
  return `${start}.worldgate.invalid`;
}
