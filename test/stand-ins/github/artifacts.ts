import { strFromU8, unzipSync } from "fflate";

export function artifactService(blobs) {
  let stored = [];
  // Ids fall, so that nothing can take them for the order of time.
  let nextId = 900_000;
  const named = (request) =>
    stored.find((each) => each.run === request.workflow_run_backend_id && each.name === request.name);

  const service = {
    /** Uploads whose name matches are acknowledged and then lost. */
    lose: undefined as RegExp | undefined,
    /** Uploads whose name matches are refused, as when the storage quota is spent. */
    refuse: undefined as RegExp | undefined,
    names: () => stored.map((each) => each.name),
    /** For how many days each is kept. */
    days: () => stored.map((each) => Math.round((Date.parse(each.expires) - Date.now()) / 86_400_000)),
    /** The text of every file in the artifacts whose name matches, by path. */
    files(pattern: RegExp): Record<string, string> {
      // A page is uploaded unzipped, under its own name.
      const unpack = ({ name, blob }) => (name.endsWith(".html") ? { [name]: blob.bytes } : unzipSync(blob.bytes));
      const zips = stored.filter((each) => pattern.test(each.name)).map(unpack);
      return Object.fromEntries(zips.flatMap(Object.entries).map(([path, bytes]) => [path, strFromU8(bytes)]));
    },
    methods: {
      CreateArtifact(request) {
        if (service.refuse?.test(request.name)) {
          return { status: 403, json: { code: "permission_denied", msg: "insufficient usage to create artifact" } };
        }
        if (named(request)) {
          return { status: 409, json: { code: "already_exists", msg: "an artifact with this name already exists" } };
        }
        const blob = blobs.create("application/zip");
        const { workflow_run_backend_id: run, name, expires_at: expires } = request;
        stored.push({ id: nextId--, run, name, expires, blob, done: false });
        return { json: { ok: true, signed_upload_url: blob.url } };
      },
      FinalizeArtifact(request) {
        const artifact = named(request);
        artifact.done = true;
        if (service.lose?.test(artifact.name)) stored = stored.filter((each) => each !== artifact);
        return { json: { ok: true, artifact_id: String(artifact.id) } };
      },
      ListArtifacts(request) {
        const artifacts = stored
          .filter((each) => each.done && each.run === request.workflow_run_backend_id)
          .filter((each) => (request.name_filter ?? each.name) === each.name)
          .filter((each) => Number(request.id_filter ?? each.id) === each.id)
          .map((each) => ({
            workflow_run_backend_id: each.run,
            workflow_job_run_backend_id: "job",
            database_id: String(each.id),
            name: each.name,
            size: String(each.blob.bytes.length),
          }));
        return { json: { artifacts } };
      },
      GetSignedArtifactURL: (request) => ({ json: { signed_url: named(request).blob.url } }),
    },
  };
  return service;
}
