/** Such as "2026-03-01 14:05 UTC". A summary is read later, when "in 6h" no longer says when. */
export function formatDate(time: number): string {
  return new Date(time).toJSON()?.replace(/T(\d+:\d+).*/, " $1 UTC") ?? "an unknown time";
}
