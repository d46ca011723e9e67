export const readOnlyToken = { status: 403, json: { message: "Resource not accessible by integration" } };
export const secondaryRateLimit = {
  status: 403,
  json: { message: "You have exceeded a secondary rate limit. Please wait a few minutes before you try again." },
};

const LONGEST_BODY = 65_536;

/** The comments of one pull request. */
export function commentsApi(origin) {
  let nextId = 1;
  const api = {
    all: [],
    /** The method of every request that would change something. */
    writes: [] as string[],
    /** Replies for the next writes, in place of carrying them out. */
    refusals: [],
    add(body, user = { login: "github-actions[bot]", type: "Bot" }) {
      const comment = { id: nextId++, body, user, author_association: "NONE" };
      api.all.push(comment);
      return comment;
    },
    handle(request, address, json) {
      const match = /^\/repos\/[^/]+\/[^/]+\/issues\/(?:\d+\/comments|comments\/(\d+))$/.exec(address.pathname);
      if (!match) return { status: 404, json: { message: "Not Found" } };
      if (!request.headers.authorization) return { status: 401, json: { message: "Requires authentication" } };
      if (request.method === "GET") return page(address);

      api.writes.push(request.method);
      if (api.refusals.length > 0) return api.refusals.shift();
      if (json.body?.length > LONGEST_BODY) return { status: 422, json: { message: "Body is too long" } };
      if (request.method === "POST") return { status: 201, json: api.add(json.body) };
      const comment = api.all.find((each) => each.id === Number(match[1]));
      if (!comment) return { status: 404, json: { message: "Not Found" } };
      if (request.method === "PATCH") return { json: Object.assign(comment, { body: json.body }) };
      api.all.splice(api.all.indexOf(comment), 1);
      return { status: 204 };
    },
  };

  function page({ pathname, searchParams }) {
    const size = Number(searchParams.get("per_page") ?? 30);
    const number = Number(searchParams.get("page") ?? 1);
    const link = `<${origin}${pathname}?per_page=${size}&page=${number + 1}>; rel="next"`;
    return {
      headers: number * size < api.all.length ? { link } : {},
      json: api.all.slice((number - 1) * size, number * size),
    };
  }
  return api;
}
