import type { Milliseconds } from "./data.ts";

/** "0.4s", "12s", "5m" or "3m 20s". */
export function formatDuration(time: Milliseconds): string {
  if (time < 9950) return `${Number((time / 1000).toFixed(time < 100 ? 3 : 1))}s`;
  const seconds = Math.round(time / 1000);
  if (seconds < 60) return `${seconds}s`;
  return `${Math.floor(seconds / 60)}m${seconds % 60 ? ` ${seconds % 60}s` : ""}`;
}
