import type { App, Recipe } from "../../model/app.ts";
import type { AppConfig } from "../../model/config.ts";

/** The parts of a recipe that the fixture's `app` spells out. */
export function declared({ build, output, migrate, start, health }: AppConfig): Partial<Recipe> {
  return {
    ...(build && { build, output, hermetic: false }),
    ...(migrate && { migrate }),
    ...(start && { start: { run: () => start } }),
    ...(health && { health }),
  };
}

/** An app in any language, built and started by its own commands. */
export const commandApp: App = {
  env: () => ({}),
  async recipe({ fixture: { app } }, target) {
    return target === "none" ? { output: [], health: app.health } : { output: [], ...declared(app) };
  },
};
