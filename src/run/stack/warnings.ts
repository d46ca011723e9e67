// Notes about a configuration that works, and may not do what its author thinks.
import type { Fixture } from "../../model/config.ts";
import type { Environment } from "../environment.ts";

export function dataWarnings({ file }: Fixture, { withheld }: Environment): string[] {
  const [first] = withheld.keys();
  if (!first) return [];
  const places = [...new Set(withheld.values())].map(
    (place) => `${[...withheld.keys()].filter((name) => withheld.get(name) === place).join(", ")} in ${place}`,
  );
  return [
    `${places.join(" and ")} may lead to your own data, so commands get an address that leads nowhere. ` +
      `If the app needs one, give it a service's address under "env" in ${file}, or "" for none. ` +
      `To let commands change that data, write "requires": ["${first}"].`,
  ];
}

/** For an app that runs somewhere else. */
export function remoteWarnings({ app, services }: Fixture): string[] {
  const names = [...services, ...app.processes].map(({ name }) => name);
  return names.length ? [`The app runs elsewhere in this world, so these were not started: ${names.join(", ")}.`] : [];
}
