import { listen } from "../vercel/loopback.ts";

interface Deployment {
  sha: string;
  environment: string;
  /** Its latest status. It has none when this is absent. */
  state?: string;
  url?: string;
  description?: string;
}

/** A stand-in on loopback for the two calls of GitHub's API that list deployments and their statuses. */
export async function startDeployments(repository = "acme/shop") {
  const token = "ghs_deployments_stand_in";
  /** Newest first, as GitHub lists them. */
  const deployments = [];
  /** Each is sent once, in place of a real reply. */
  const faults: { status: number; message: string; headers?: object }[] = [];
  const calls: URL[] = [];

  function answer(url: URL, authorization: string) {
    if (authorization !== `token ${token}`) return { status: 401, message: "Bad credentials" };
    if (faults.length > 0) return faults.shift();
    const [found, id] = new RegExp(`^/repos/${repository}/deployments(?:/(\\d+)/statuses)?$`).exec(url.pathname) ?? [];
    if (!found) return { status: 404, message: "Not Found" };
    if (id) {
      const { state, url: environment_url = "", description = "" } = deployments.find((each) => each.id === Number(id));
      return { status: 200, body: state ? [{ id: 1, state, environment_url, description }] : [] };
    }
    const sha = url.searchParams.get("sha");
    const all = deployments.filter((each) => !sha || each.sha === sha);
    const [size, page] = [Number(url.searchParams.get("per_page") ?? 30), Number(url.searchParams.get("page") ?? 1)];
    const next = new URL(url);
    next.searchParams.set("page", String(page + 1));
    return {
      status: 200,
      body: all.slice((page - 1) * size, page * size).map(({ id, sha, environment }) => ({ id, sha, environment })),
      headers: all.length > page * size ? { link: `<${next}>; rel="next"` } : {},
    };
  }

  const server = await listen((request, response) => {
    const url = new URL(request.url, server.url);
    calls.push(url);
    const { status, headers, body, message } = answer(url, request.headers.authorization);
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(JSON.stringify(body ?? { message }));
  });

  return {
    env: { GITHUB_API_URL: server.url, GITHUB_TOKEN: token, GITHUB_REPOSITORY: repository },
    calls,
    faults,
    /** Returns it, for the test to change later. */
    add(deployment: Deployment) {
      deployments.unshift({ id: deployments.length + 1, ...deployment });
      return deployments[0];
    },
    close: server.close,
  };
}
