import type { Case } from "../../../model/result.ts";
import { excerpt } from "../excerpt.ts";
import type { Answer, Response } from "./http.ts";

/** The callers that must be refused. */
export type Intruder = "a stranger" | "a cookie with no Origin" | "a cookie with a wrong Origin";

export type AccessResult = Pick<Case, "status" | "message">;

/** The most of a body that a message quotes. */
const EXCERPT = 200;

const SIGN_IN_PAGE = /(^|[^a-z])(log[-_]?[io]n|sign[-_]?in|o?auth(orize)?|sso)($|[^a-z])/i;

const passed: AccessResult = { status: "passed" };

function failed(message: string): AccessResult {
  return { status: "failed", message };
}

/** Only a redirect to a sign-in page is a refusal. Forms also redirect after a successful write. */
export function isRefusal(answer: Answer): boolean {
  if ("error" in answer) return false;
  const { status, location = "" } = answer;
  return status === 401 || status === 403 || (status >= 300 && status < 400 && SIGN_IN_PAGE.test(bare(location)));
}

/** Whether a handler answered, and not an authentication check or the router's fallback. */
export function wasServed(answer: Answer): boolean {
  return "status" in answer && !isRefusal(answer) && answer.status < 500 && ![404, 405, 429].includes(answer.status);
}

/** `control` is the answer to the same request, sent next with full credentials and the right origin. */
export function judgeIntrusion(intruder: Intruder, answer: Answer, control: Answer): AccessResult {
  if (isRefusal(answer)) return passed;
  if ("error" in answer) return failed(`was not answered: ${answer.error}.`);
  const { status } = answer;
  if (status === 429) return failed(`got ${quote(answer)}. Lift the rate limit in this world.`);
  if (status >= 400 && status < 500) {
    // Apps also refuse with 404, 419 or 422. These count only if the signed-in request succeeded.
    if ("status" in control && control.status < 300) return passed;
    return failed(
      `got ${quote(answer)}, which shows no refusal while the signed-in request fails too. ` +
        "Answer 401 or 403 first, or give the operation an example that works.",
    );
  }
  const advice =
    intruder === "a stranger"
      ? 'Require sign-in, or list the route in "public".'
      : "Answer 403 unless a write with a cookie comes from the app's own Origin.";
  return failed(`got ${quote(answer)}, not a refusal. ${advice}`);
}

/** `mayBeAbsent`: the path contains an id, which need not exist. */
export function judgeControl(answer: Answer, mayBeAbsent: boolean): AccessResult {
  if ("error" in answer) return failed(`was not answered: ${answer.error}.`);
  if (wasServed(answer) || (answer.status === 404 && mayBeAbsent)) return passed;
  const got = `got ${quote(answer)} although signed in, so the route's refusals prove nothing.`;
  if (isRefusal(answer)) return failed(`${got} Make signIn print the headers of a user who may call it.`);
  if (answer.status === 429) return failed(`${got} Lift the rate limit in this world.`);
  if (answer.status >= 500) return failed(`${got} Mend the route, or give the operation an example that works.`);
  return failed(`${got} Serve the route, or correct the contract's paths or servers.`);
}

/** Leaves out the query, which may contain a token. */
function bare(location: string): string {
  return location.replace(/[?#].*/s, "");
}

function quote({ status, location, body }: Response): string {
  if (location && status >= 300 && status < 400) return `${status} to ${bare(location)}`;
  const words = excerpt(body.toString(), EXCERPT);
  return words && !words.startsWith("<") ? `${status} (${words})` : String(status);
}
