import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** The help of a command, and of each command below it. */
async function sections(words) {
  const { stdout } = await promisify(execFile)(process.execPath, ["dist/cli.js", ...words, "--help"]);
  const parts = stdout.trimEnd().split("\n\n");
  const below = parts.find((part) => part.startsWith("Commands:"))?.match(/(?<=^ {2})(?!help\b)[\w-]+/gm) ?? [];
  return [
    words.length ? `## worldgate ${words.join(" ")}` : "",
    `\`\`\`text\n${parts.filter((part) => !part.startsWith("Global Options:")).join("\n\n")}\n\`\`\``,
    ...(await Promise.all(below.map((word) => sections([...words, word])))).flat(),
  ];
}

export const cliPage = async () => [
  "# The CLI",
  "`worldgate` runs on Node 20 or newer, on Linux, macOS or WSL. Every command takes these first options.",
  ...(await sections([])),
];
