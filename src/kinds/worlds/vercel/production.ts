// While a project has no production deployment, Vercel puts its next deployment in production, whatever was asked for.
import { Halt, messageOf } from "../../../model/errors.ts";
import { deleteDeployment, listDeployments } from "./api.ts";
import type { Caller } from "./http.ts";

export async function requireProduction(caller: Caller): Promise<void> {
  const query = { target: "production", state: "READY", limit: "1" };
  for await (const { target, readyState } of listDeployments(caller, query)) {
    if (target === "production" && readyState === "READY") return;
  }
  throw new Halt(
    "unavailable",
    "The Vercel project has no production deployment, so Vercel would put this one in production. " +
      'Nothing was deployed. Deploy anything to production once, as with "vercel deploy --prod", and run again.',
  );
}

/** For a deployment that went to production in spite of the check. It is deleted even after Ctrl-C. */
export async function withdraw(caller: Caller, id: string): Promise<Halt> {
  const fate = await deleteDeployment({ ...caller, signal: undefined }, id).then(
    () => "It has been deleted. Check that the project has a production deployment of its own.",
    (error: unknown) => `Delete it now, as worldgate could not.\n${messageOf(error)}`,
  );
  return new Halt("broken", `Vercel did not make ${id} a preview, so it may be live. ${fate}`);
}
