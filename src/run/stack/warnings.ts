// Notes about a configuration that works, and may not do what its author thinks.
import type { Fixture } from "../../model/config.ts";
import type { Environment } from "../environment.ts";

/** A lone `&` outside quotes, as opposed to `&&`, `2>&1` or `&>`. */
function backgroundsCommand(command: string): boolean {
  return /(?<![&<>|\\])&(?![&>])/.test(command.replace(/'[^']*'|"(\\.|[^"\\])*"/g, ""));
}

/** For an app that runs on this machine. */
export function localWarnings({ app, requires, file }: Fixture, { all, own }: Environment): string[] {
  const warnings: string[] = [];
  if (app.start && backgroundsCommand(app.start)) {
    warnings.push(
      '"app.start" puts a command in the background with &, so nothing notices if that command dies. ' +
        'List it under "app.processes" instead.',
    );
  }
  if (all.DATABASE_URL && !own.DATABASE_URL && !requires.includes("DATABASE_URL")) {
    warnings.push(
      "The app's migration, server and tests get the DATABASE_URL of your shell, which may name real data. " +
        `Unset it, or declare that you mean it with "requires": ["DATABASE_URL"] in ${file}.`,
    );
  }
  return warnings;
}

/** For an app that runs somewhere else. */
export function remoteWarnings({ app, services }: Fixture): string[] {
  const names = [...services, ...app.processes].map(({ name }) => name);
  return names.length ? [`The app runs elsewhere in this world, so these were not started: ${names.join(", ")}.`] : [];
}
