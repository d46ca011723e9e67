/**
 * The source of a config that is the user's own, pointed at `url`. A recording's key includes the app's identity and
 * environment, which default to its address, so both are pinned to what the declared address would have given.
 */
export function redirectedConfig(config: string, url: string): string {
  return `// Written by worldgate for one run. It is safe to delete.
import config from ${JSON.stringify(`./${config}`)};

const live = new URL(${JSON.stringify(url)});
const isLoopback = (host) => /^((.+\\.)?localhost|127(\\.\\d+){3}|\\[::1\\])$/.test(host);

function declaredBy({ url = live.href }) {
  if (/^https?:\\/\\//i.test(url)) return new URL(url);
  return new URL((isLoopback(new URL("http://" + url).hostname) ? "http://" : "https://") + url);
}

const served = config.targets.filter(({ app }) => app && "url" in app);
if (served.length === 0) throw new Error("No target has an app.url to point at the world's server.");
const first = declaredBy(served[0].app).origin;

function redirect(target) {
  const declared = served.includes(target) ? declaredBy(target.app) : undefined;
  if (declared?.origin !== first) return target;
  const { command, readyUrl, ...app } = target.app;
  const local = isLoopback(declared.hostname) || declared.hostname.endsWith(".test");
  app.url = live.origin + (declared.pathname === "/" ? live.pathname : declared.pathname);
  app.identity ??= declared.origin + declared.pathname;
  app.environment ??= local ? "test" : "production";
  return { ...target, app };
}

export default { ...config, targets: config.targets.map(redirect) };
`;
}
