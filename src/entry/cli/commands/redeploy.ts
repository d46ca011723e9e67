import { resolve } from "node:path";
import type { Command } from "commander";
import { Halt, messageOf, UsageError } from "../../../model/errors.ts";
import { invocation } from "../invocation.ts";
import { collect } from "./plan.ts";

interface RedeployFlags {
  readonly ref?: string;
  readonly dependency?: string[];
  readonly file?: string[];
  readonly remove?: string[];
  readonly env?: string[];
  readonly migrate: boolean;
}

function pairs(flag: string, values: readonly string[] = [], pattern = /^([^=]+)=(.*)$/s): [string, string][] {
  return values.map((value) => {
    const [, name, rest] = pattern.exec(value) ?? [];
    if (name === undefined || rest === undefined)
      throw new UsageError(`--${flag} ${value}: it has no value. See "worldgate redeploy --help".`);
    return [name, rest];
  });
}

export function register(program: Command): void {
  program
    .command("redeploy")
    .description("from inside a redeploy suite: deploy another version at the same address, on the same data")
    .option("--ref <ref>", 'a git ref, or "base" for the base branch (default: this change)')
    .option("--dependency <name@version>", "install this version of a package; may be repeated", collect)
    .option("--file <path=source>", "put the text file source at path; may be repeated", collect)
    .option("--remove <path>", "leave this file out; may be repeated", collect)
    .option("--env <NAME=value>", "set a variable for the build and the server; may be repeated", collect)
    .option("--no-migrate", "start it without its migration, as a rollback does")
    .action(async (flags: RedeployFlags, command: Command) => {
      const here = invocation(command);
      if (!here.host.WORLDGATE_REDEPLOY_URL)
        throw new UsageError('redeploy works only inside a suite with "redeploy": true.');
      const { MiB, readBytes } = await import("../../../host/input/text.ts");
      const read = (source: string): string => readBytes(resolve(here.root, source), source, 16 * MiB).toString();
      const version = {
        ref: flags.ref,
        dependencies: Object.fromEntries(pairs("dependency", flags.dependency, /^(@?[^@=]+)[@=](.+)$/s)),
        files: Object.fromEntries([
          ...pairs("file", flags.file).map(([path, source]) => [path, read(source)]),
          ...(flags.remove ?? []).map((path) => [path, null]),
        ]),
        env: Object.fromEntries(pairs("env", flags.env)),
        migrate: flags.migrate,
      };
      const { redeploy } = await import("../../harness/testing.ts");
      const done = await redeploy(version).catch((error) => {
        throw new Halt("broken", messageOf(error));
      });
      here.finish(done, () => done.url);
    });
}
