import type { Case } from "../../model/result.ts";
import type { Suite } from "../../model/suite.ts";
import { count } from "../../model/words.ts";
import type { DriverModule } from "./drivers/driver.ts";
import type { Options } from "./options.ts";
import { play } from "./play.ts";
import { select } from "./script/select.ts";

const drivers: Readonly<Record<Options["driver"], () => Promise<DriverModule>>> = {
  eve: () => import("./drivers/eve.ts"),
  acp: () => import("./drivers/acp.ts"),
  terminal: () => import("./drivers/terminal.ts"),
};

export function create(options: Options): Suite {
  return {
    async list(x) {
      const names = [...(await select(x, options)).keys()];
      // A driver that cannot work here says so now, before the world is set up.
      (await drivers[options.driver]()).create(x, options);
      return names;
    },

    async run(x, target, only) {
      const driver = (await drivers[options.driver]()).create(x, options);
      const chosen = [...(await select(x, options))].filter(([name]) => only?.includes(name) ?? true);
      const pinned = chosen.filter(([, { script }]) => script.model).length;
      if (pinned && !only)
        x.note({ text: `"model" in ${count(pinned, "conversation")} is not applied: the leg has its own.` });
      if (x.keep) x.note({ text: `The directories of the conversations are kept in ${x.scratch}` });

      const cases: Case[] = [];
      for (const each of chosen) {
        const result = await play(x, target, driver, each);
        x.log(`${result.status}: ${result.name}${result.message ? `\n${result.message}` : ""}`);
        cases.push(result);
      }
      return { report: { cases, problems: [] } };
    },
  };
}
