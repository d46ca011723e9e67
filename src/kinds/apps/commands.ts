import type { App, AppCommands } from "../../model/app.ts";
import type { AppConfig } from "../../model/config.ts";
import { Halt } from "../../model/errors.ts";

/** The commands that the fixture's `app` spells out. */
export function declared({ build, output, migrate, seed, start, health, processes }: AppConfig): Partial<AppCommands> {
  return {
    ...(build && { build, output, hermetic: false }),
    ...(migrate && { migrate }),
    ...(seed && { seed }),
    ...(start && { server: { run: () => start } }),
    ...(health && { health }),
    processes: processes.map(({ start, ...rest }) => ({ ...rest, run: () => start })),
  };
}

/** An app in any language, built and started by its own commands. */
export const commandApp: App = {
  env: () => ({}),
  async check({ leg, env }) {
    const unset = leg.requires?.find((name) => !env[name]);
    if (unset) throw new Halt("unavailable", `the model ${leg.model} needs ${unset}, which is not set`);
  },
  async commands({ fixture: { app } }, target) {
    return target === "none" ? { output: [], health: app.health } : { output: [], ...declared(app) };
  },
};
