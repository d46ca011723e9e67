import { posix } from "node:path";
import type { Part } from "./parts.ts";

/** How a package manager is recognised, and how it installs and runs things. */
export interface Tool {
  readonly name: string;
  /** The file that shows it. */
  readonly from: string;
  /** The directory of that file, where the install runs. */
  readonly dir: string;
  readonly install: string;
  /** Goes before a program that it installed. */
  readonly exec: string;
}

const NODE = [
  { name: "pnpm", lockfile: "pnpm-lock.yaml", install: "pnpm install --frozen-lockfile", exec: "pnpm exec " },
  { name: "yarn", lockfile: "yarn.lock", install: "yarn install --frozen-lockfile", exec: "yarn run " },
  { name: "bun", lockfile: "bun.{lock,lockb}", install: "bun install --frozen-lockfile", exec: "bunx " },
  { name: "npm", lockfile: "{package-lock,npm-shrinkwrap}.json", install: "npm ci", exec: "npx " },
] as const;

function locked(part: Part): Tool | undefined {
  return NODE.flatMap((tool) => part.files(tool.lockfile).map((from) => ({ ...tool, from, dir: part.dir })))[0];
}

export function isWorkspace(part: Part): boolean {
  return (
    part.files("pnpm-workspace.yaml").length > 0 ||
    /"workspaces"\s*:/.test(part.read(posix.join(part.dir, "package.json")))
  );
}

export function nodeTool(part: Part): Tool | undefined {
  const [from] = part.files("package.json");
  if (!from) return undefined;
  const declared = /"packageManager"\s*:\s*"(\w+)/.exec(part.read(from))?.[1];
  const { name, exec } = NODE.find((tool) => tool.name === declared) ?? NODE[3];
  const shared = part.root && isWorkspace(part.root) ? nodeTool(part.root) : undefined;
  return locked(part) ?? shared ?? { name, from, dir: part.dir, install: `${name} install`, exec };
}

/** A path as one word of a shell command. */
export function word(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

export function inDirectory(dir: string, command: string): string {
  return dir === "." ? command : `cd ${word(dir)} && ${command}`;
}

/** Several commands, each in its own directory, as one. */
export function chain(commands: readonly string[]): string {
  if (commands.length < 2) return commands.join("");
  return commands.map((command) => (command.startsWith("cd ") ? `(${command})` : command)).join(" && ");
}

/** A command whose first word is a program from the part's Node packages. At the root those are on the path. */
export function node(part: Part, command: string): string {
  const tool = nodeTool(part);
  const onPath =
    (part.dir === "." && tool?.name !== "yarn") ||
    /^(node|npm|npx|pnpm|yarn|bunx?|sh|bash|\S*\/\S*) /.test(`${command} `);
  return onPath ? command : `${tool?.exec ?? ""}${command}`;
}

export function runScript(part: Part, name: string): string {
  return `${nodeTool(part)?.name ?? "npm"} run ${word(name)}`;
}
