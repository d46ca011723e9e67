import { chmodSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { suggest } from "../../host/input/suggest.ts";
import { withBins } from "../../host/process/child.ts";
import { serveControl } from "../../host/process/control.ts";
import { self } from "../../host/process/table.ts";
import { unlessAborted } from "../../host/process/wait.ts";
import { fileName, writeJson } from "../../host/store/files.ts";
import { loadSuite } from "../../kinds/suites/kinds.ts";
import type { Scope } from "../../model/context.ts";
import { registerSecrets } from "../credentials.ts";
import type { AppStack } from "../stack/stack.ts";
import { type ExecReply, type ExecRequest, type LiveLeg, type LiveView, listingDir } from "./listing.ts";

/** Gives a command what a suite would get. With no suite named, that is `usual`, if there is one. */
async function answer(stack: AppStack, scope: Scope, request: ExecRequest, usual?: string): Promise<ExecReply> {
  const { leg } = stack.world;
  const { suites } = leg.fixture;
  const name = request.suite ?? usual;
  const suite = suites.find((each) => each.name === name);
  if (name !== undefined && !suite) {
    const known = suites.map((each) => each.name);
    return { error: `--suite: ${leg.fixture.name} has no suite "${name}". ${suggest(name, known)}` };
  }
  await leg.runner.isolation.refresh();
  const host = { ...leg.host, ...request.host };
  registerSecrets(leg.redactor, host, suite?.requires);
  const { roles, address, target } = await stack.reach();
  const words = (target.url && leg.app.adapt?.(request.words, target.url)) || request.words;
  const loaded = suite && (await loadSuite(suite));
  const adapted = loaded && "run" in loaded ? loaded.adapt?.(scope, words, target.url) : undefined;
  const providers = [{ env: { WORLDGATE_REPORT: join(scope.scratch, "junit.xml"), ...adapted?.env } }];
  const { all } = stack.world.environment(roles, {
    host,
    address,
    providers,
    declared: suite?.env,
    requires: suite?.requires,
  });
  const cwd = stack.checkout.dir;
  return { words: adapted?.words ?? words, cwd, env: { ...withBins(all, cwd), PWD: cwd } };
}

function viewOf({ world, url }: AppStack): LiveView {
  const given = Object.assign({}, world.addresses.variables(), ...world.services.instances.map(({ env }) => env));
  // What a world's `setup` exported may lead to lasting data, so its secrets are not printed.
  const exported = Object.entries(world.exported).map(([name, value]) => [name, world.leg.redactor.text(value)]);
  const urls = Object.entries<string>({
    ...given,
    ...Object.fromEntries(exported),
    ...(url && { WORLDGATE_URL: url }),
  });
  return { addresses: Object.fromEntries(urls.filter(([name]) => /(^|_)URL(_|$)/.test(name))), logs: world.leg.logs };
}

/** Serves `worldgate exec` from a stack until `until` fires. `announce` is called once a command can connect. */
export async function stayUp(
  stack: AppStack,
  usualSuite: string | undefined,
  until: AbortSignal,
  announce: (view: LiveView) => void,
): Promise<void> {
  const { leg } = stack.world;
  const resources = leg.newScope("exec.");
  const scope = resources.scope({ dir: stack.checkout.dir, env: {}, signal: until });
  try {
    const control = await serveControl(scope, (body) =>
      answer(stack, scope, JSON.parse(body) as ExecRequest, usualSuite),
    );
    const { id, world, fixture } = leg.leg;
    const { pid, start } = self();
    const listing = join(listingDir(leg.runner.workspace.out), `${fileName(id)}.json`);
    mkdirSync(dirname(listing), { recursive: true });
    chmodSync(dirname(listing), 0o700);
    writeJson(listing, { leg: id, world, fixture, control, owner: { pid, start } } satisfies LiveLeg);
    scope.defer(() => rmSync(listing, { force: true }));
    announce(viewOf(stack));
    await unlessAborted(new Promise(() => {}), until).catch(() => {});
  } finally {
    await leg.close(resources);
  }
}
