import * as z from "zod";
import { formatScore } from "../../../model/measures.ts";
import { clip } from "../../../model/words.ts";
import { readEvent } from "../session/events.ts";
import type { Assertion, Event } from "./record-shapes.ts";

/** A long session keeps its first line and its last ones. */
const MOST_LINES = 8;
const MOST_FAILURES = 3;

const prompt = z.object({
  message: z.string().optional(),
  parts: z.array(z.object({ text: z.string().optional() })).optional(),
});

const short = (text: string, most = 200): string => clip(text.replace(/\s+/g, " ").trim(), most);

function linesOf(event: Event): string[] {
  if (event.type === "message.received" || event.type === "delivery.consumed") {
    const { message, parts = [] } = prompt.catch({}).parse(event.data);
    const text = message ?? parts.map((part) => part.text ?? "").join(" ");
    return text.trim() ? [`user: ${short(text)}`] : [];
  }
  return readEvent(event).flatMap((each) => {
    if (each.type === "text") return `agent: ${short(each.text)}`;
    if (each.type === "call") return `call: ${each.name}(${short(JSON.stringify(each.input) ?? "")})`;
    if (each.type === "result" && each.status !== "completed") return `the call ended as ${each.status}`;
    return each.type === "failure" ? `error: ${short(each.message)}` : [];
  });
}

function failure({ name, score, threshold, message }: Assertion): string {
  const miss =
    score !== undefined && (threshold ?? 1) < 1 ? ` scored ${formatScore(score)}, below ${threshold}` : " failed";
  return `${short(name)}${miss}${message ? `: ${short(message, 400)}` : ""}`;
}

/** What failed, and then the prompts, tool calls and replies. The failure is first, as annotations show one line. */
export function transcriptOf(events: readonly Event[], assertions: readonly Assertion[], error?: string): string {
  const failures = [
    ...(error ? [short(error, 400)] : []),
    ...assertions.filter(({ passed }) => passed === false).map(failure),
  ];
  // eve reports a failure for the turn and again for its session, which has the cause.
  const lines = events
    .flatMap(linesOf)
    .filter((line, at, all) => !line.startsWith("error") || !all[at + 1]?.startsWith("error"));
  if (lines.length > MOST_LINES)
    lines.splice(1, lines.length - MOST_LINES + 1, `… ${lines.length - MOST_LINES + 1} more lines`);
  const more = failures.length > MOST_FAILURES ? [`…and ${failures.length - MOST_FAILURES} more`] : [];
  return [...failures.slice(0, MOST_FAILURES), ...more, ...lines].join("\n");
}
