import type { Case } from "../../../model/result.ts";
import type { Suite } from "../../../model/suite.ts";
import { count } from "../../../model/words.ts";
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
    async list(ctx) {
      const names = [...(await select(ctx, options)).keys()];
      // A driver that cannot work here says so now, before the world is set up.
      (await drivers[options.driver]()).create(ctx, options);
      return names;
    },

    async run(ctx, target, only) {
      const driver = (await drivers[options.driver]()).create(ctx, options);
      const chosen = [...(await select(ctx, options))].filter(([name]) => only?.includes(name) ?? true);
      const pinned = chosen.filter(([, { script }]) => script.model).length;
      if (pinned && !only)
        ctx.note({ text: `"model" in ${count(pinned, "conversation")} is not applied: the check has its own.` });
      if (ctx.keep) ctx.note({ text: `The directories of the conversations are kept in ${ctx.scratch}` });

      const cases: Case[] = [];
      for (const each of chosen) {
        const result = await play(ctx, target, driver, each);
        ctx.log(`${result.status}: ${result.name}${result.message ? `\n${result.message}` : ""}`);
        cases.push(result);
      }
      return { report: { cases, problems: [] } };
    },
  };
}
