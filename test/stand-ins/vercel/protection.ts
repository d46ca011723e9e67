/** Turns away a request that Deployment Protection would, in the way that the settings name. */
export function challenge({ settings, bypassSecret, oidcToken }, { headers, url }, response): boolean {
  const trusted = settings.trustsOidc && headers["x-vercel-trusted-oidc-idp-token"] === oidcToken;
  if (!settings.protection || trusted || headers["x-vercel-protection-bypass"] === bypassSecret) return false;
  // On real Vercel this is at vercel.com. Port 1 keeps a client that follows it on this machine.
  const sso = `http://127.0.0.1:1/sso-api?url=${encodeURIComponent(url)}`;
  const json = { error: { code: "401", message: "Protected deployment" }, protection: { vercel_auth_callback: sso } };
  const [status, head, body] = {
    redirect: [302, { location: sso }],
    header: [401, { "x-vercel-error": "UNAUTHORIZED" }],
    page: [200, { "content-type": "text/html" }, "<!doctype html><title>Authentication Required</title>"],
    json: [401, { "content-type": "application/json" }, JSON.stringify(json)],
  }[settings.protection];
  response.writeHead(status, head).end(body);
  return true;
}
