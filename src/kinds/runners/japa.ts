// AdonisJS's runner has no JUnit reporter, but one that prints a line of JSON for each event.
import { relative } from "node:path";
import * as z from "zod";
import type { Case } from "../../model/result.ts";
import { recorded } from "./hooks.ts";
import type { TestRunner } from "./runner.ts";

const EVENTS = "japa-events.ndjson";

const event = z.union([
  z.object({ event: z.enum(["group:start", "group:end"]), title: z.string() }),
  z.object({
    event: z.literal("test:end"),
    title: z.object({ expanded: z.string() }),
    filePath: z.string().optional(),
    duration: z.number(),
    isSkipped: z.boolean().optional(),
    isTodo: z.boolean().optional(),
    isPinned: z.boolean().optional(),
    retryAttempt: z.number().optional(),
    errors: z.array(z.object({ error: z.object({ message: z.string() }).catch({ message: "" }) })),
  }),
]);

export const japa: TestRunner = {
  name: "japa",
  called: /^ace(\.js)? test(?= |$)/,
  report: ({ args, hasReport }) => (hasReport ? {} : { args: [...args, "--reporters=ndjson"], stdout: EVENTS }),
  read(run, junit) {
    let group: string | undefined;
    const events = recorded(run, EVENTS, event);
    const problems = events.flatMap((each) =>
      each.event === "test:end" && each.isPinned
        ? `"${each.title.expanded}" is pinned, so the other tests did not run. Remove .pin().`
        : [],
    );
    const cases = events.flatMap((each): Case[] => {
      if (each.event !== "test:end") {
        group = each.event === "group:start" ? each.title : undefined;
        return [];
      }
      const { title, filePath, duration, isSkipped, isTodo, retryAttempt = 1, errors } = each;
      const status = errors.length ? "failed" : isSkipped || isTodo ? "skipped" : "passed";
      const message = errors.map(({ error }) => error.message).join("\n") || undefined;
      const tries = status === "passed" && retryAttempt > 1 ? retryAttempt : undefined;
      const file = filePath && relative(run.home, filePath);
      return [{ name: title.expanded, group, file, status, message, tries, seconds: duration / 1000 }];
    });
    return junit ?? (cases.length ? { cases, problems } : undefined);
  },
};
