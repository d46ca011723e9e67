import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const field = "text";

const routes = {
  "GET /health": () => "ok",
  "GET /colour": () => process.env.COLOUR,
  "GET /traced": () => readFileSync("traced.txt", "utf8"),
  // The file stands for a database that every version shares.
  "POST /note": () => writeFileSync(process.env.DATA_FILE, JSON.stringify({ [field]: "remember" })),
  "GET /note": () => JSON.parse(readFileSync(process.env.DATA_FILE, "utf8"))[field],
  "POST /cancel": () => writeFileSync(`${process.env.DATA_FILE}.cancelled`, ""),
};

/** A turn that stays open until it is cancelled, and then answers with the note that came meanwhile. */
async function hold(response) {
  response.write("held");
  while (!existsSync(`${process.env.DATA_FILE}.cancelled`)) await sleep(50);
  response.end(`, then ${routes["GET /note"]()} in ${process.env.COLOUR}`);
}

export default function handler(request, response) {
  if (request.url === "/hold") return hold(response);
  const route = routes[`${request.method} ${request.url}`];
  response.writeHead(route ? 200 : 404).end(route?.());
}
