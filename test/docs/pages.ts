import { marked } from "marked";
import { globSync } from "tinyglobby";
import { projectAt, repository } from "../support/project.ts";

export const { read } = projectAt(repository);
export const pages = globSync(["*.md", "docs/**/*.md"], { cwd: repository }).sort();

/** The page's Markdown tokens of these types, at any depth. */
export function tokensOf(page, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(read(page)), (token) => void (types.includes(token.type) && found.push(token)));
  return found;
}
