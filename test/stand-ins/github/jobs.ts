import { execFileSync } from "node:child_process";
import { basename, dirname } from "node:path";

/** What GitHub's runner asks of GitHub during a job: where its actions are, a place for its log, and its result. */
export function jobService(blobs) {
  /** The directory of each action's repository, by `owner/name@ref`. */
  const actions = new Map<string, string>();
  const jobs = new Map();

  function resolve({ action, version }) {
    const dir = actions.get(`${action}@${version}`);
    if (!dir) throw new Error(`The stand-in has no action ${action}@${version}`);
    const tarball = blobs.create("application/gzip");
    const args = ["-c", "-I", "gzip -1", "-C", dirname(dir), basename(dir)];
    tarball.bytes = execFileSync("tar", args, { maxBuffer: 2 ** 28 });
    const found = { name: action, resolved_name: action, resolved_sha: version, version, tar_url: tarball.url };
    return [`${action}@${version}`, found];
  }

  return {
    actions,
    /** Announces a job, and gives what its runner will have sent. */
    expect(id) {
      const job = { log: blobs.create("text/plain"), summaries: [], completion: undefined };
      jobs.set(id, job);
      return job;
    },
    handle({ pathname }, json) {
      const job = jobs.get(json.jobId ?? json.workflow_job_run_backend_id);
      const place = { soft_size_limit: 2 ** 20, blob_storage_type: "BLOB_STORAGE_TYPE_UNSPECIFIED" };
      const calls = {
        actions: () => ({ actions: Object.fromEntries(json.actions.map(resolve)) }),
        completejob: () => Object.assign(job, { completion: json }) && {},
        GetJobLogsSignedBlobURL: () => ({ ...place, logs_url: job.log.url }),
        GetStepLogsSignedBlobURL: () => ({ ...place, logs_url: blobs.create("text/plain").url }),
        GetStepSummarySignedBlobURL() {
          job.summaries.push(blobs.create("text/markdown"));
          return { ...place, summary_url: job.summaries.at(-1).url };
        },
      };
      const isOwn = /\/runnerresolve\/|\/completejob$|\.Receiver\/|\.WorkflowStepUpdateService\//.test(pathname);
      return isOwn ? { json: calls[basename(pathname)]?.() ?? { ok: true } } : undefined;
    },
  };
}
