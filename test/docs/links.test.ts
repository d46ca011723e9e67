import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import Slugger from "github-slugger";
import { expect, test } from "vitest";
import { repository } from "../support/project.ts";
import { pages, tokensOf } from "./pages.ts";

const plain = ({ tokens, text }) => (tokens ? tokens.map(plain).join("") : text);

function anchorsOf(page) {
  const slugger = new Slugger();
  return tokensOf(page, "heading").map((heading) => slugger.slug(plain(heading)));
}

function isAlive(page, href) {
  const [path, anchor] = href.split("#");
  const target = path ? join(dirname(page), decodeURI(path)) : page;
  return existsSync(join(repository, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

const linksOf = (page) =>
  tokensOf(page, "link", "image")
    .map(({ href }) => href)
    .filter((href) => !URL.canParse(href));

test("no link or anchor of the manual is dead", () => {
  const links = pages.flatMap((page) => linksOf(page).map((href) => [page, href]));
  expect(links.length).toBeGreaterThan(50);
  expect(links.filter(([page, href]) => !isAlive(page, href)).map((link) => link.join(" -> "))).toEqual([]);
});

test("a reader can get from the README to every page", () => {
  const reached = new Set(["README.md"]);
  for (const page of reached) {
    const targets = linksOf(page).map((href) => join(dirname(page), href.split("#")[0]));
    for (const target of targets) if (pages.includes(target)) reached.add(target);
  }
  expect(pages.filter((page) => page.startsWith("docs/") && !reached.has(page))).toEqual([]);
});
