import { join } from "node:path";
import { onTestFinished } from "vitest";
import { Redactor } from "../../src/host/process/redact.ts";
import { Events } from "../../src/model/events.ts";
import { ResourceScope } from "../../src/run/resource-scope.ts";
import { cleanEnv, scratch } from "./project.ts";

/** One job, until the test ends. `start(service)` opens and starts a service as a stack of that job would. */
export function job(app = {}) {
  const [dir, env] = [scratch(), cleanEnv()];
  const options = { workspace: { root: dir, out: dir, host: env }, redactor: new Redactor(), keep: false, say() {} };
  const newScope = () => {
    const resources = new ResourceScope({ ...options, logs: join(dir, "logs") });
    onTestFinished(async () => void (await resources.close()));
    return (more) => resources.scope({ dir, env: { ...env, ...more }, signal: new AbortController().signal });
  };
  const [ofJob, made] = [newScope()(), new Map()];
  return {
    async start(service) {
      const [failures, scope] = [[], newScope()];
      const ctx = {
        ...scope(),
        fixture: { app: { timeout: 60_000, ...app } },
        world: {},
        events: new Events(),
        fail: (reason) => failures.push(reason),
        shared: (key, make) => made.get(key) ?? made.set(key, make(ofJob)).get(key),
      };
      const instance = await service.open(ctx);
      const own = { ...ctx, ...scope({ ...instance.env, ...instance.roleEnv?.service }) };
      await instance.start(own);
      return { ...instance, failures, reset: () => instance.stop().then(() => instance.reset(own)) };
    },
  };
}
