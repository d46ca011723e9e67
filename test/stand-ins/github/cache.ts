export function cacheService(blobs) {
  const entries = [];
  const find = ({ key, version }) => entries.find((each) => each.key === key && each.version === version);
  const hits: string[] = [];
  return {
    entries,
    /** The keys that were found, in order. */
    hits,
    methods: {
      CreateCacheEntry(request) {
        if (find(request)) return { status: 409, json: { code: "already_exists", msg: "cache entry exists" } };
        const blob = blobs.create("application/octet-stream");
        entries.push({ key: request.key, version: request.version, blob, done: false });
        return { json: { ok: true, signed_upload_url: blob.url } };
      },
      FinalizeCacheEntryUpload(request) {
        find(request).done = true;
        return { json: { ok: true, entry_id: String(entries.length) } };
      },
      GetCacheEntryDownloadURL({ key, version, restore_keys: prefixes = [] }) {
        const usable = entries.filter((each) => each.done && each.version === version);
        const entry =
          usable.find((each) => each.key === key) ??
          [key, ...prefixes].map((prefix) => usable.findLast((each) => each.key.startsWith(prefix))).find(Boolean);
        if (!entry) return { json: { ok: false } };
        hits.push(entry.key);
        return { json: { ok: true, signed_download_url: entry.blob.url, matched_key: entry.key } };
      },
    },
  };
}
