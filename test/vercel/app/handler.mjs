import { readFileSync, writeFileSync } from "node:fs";

const field = "text";

const routes = {
  "GET /health": () => "ok",
  "GET /colour": () => process.env.COLOUR,
  "GET /traced": () => readFileSync("traced.txt", "utf8"),
  // The file stands for a database that every version shares.
  "POST /note": () => writeFileSync(process.env.DATA_FILE, JSON.stringify({ [field]: "remember" })),
  "GET /note": () => JSON.parse(readFileSync(process.env.DATA_FILE, "utf8"))[field],
};

export default function handler(request, response) {
  const route = routes[`${request.method} ${request.url}`];
  response.writeHead(route ? 200 : 404).end(route?.());
}
