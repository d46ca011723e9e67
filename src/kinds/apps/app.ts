import type { App } from "../../model/app.ts";
import type { Fixture } from "../../model/config.ts";
import { eveApp, ownModelApp } from "../eve/app.ts";
import { commandApp } from "./commands.ts";

/** The names of the folders that builds of each sort of app leave in a fixture. */
export const appsLeave: readonly string[] = [...(eveApp.leaves ?? []), ...(commandApp.leaves ?? [])];

export function appOf(fixture: Fixture): App {
  if (!fixture.eve) return commandApp;
  return fixture.eve.ownModel ? ownModelApp : eveApp;
}
