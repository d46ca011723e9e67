import type { App } from "../model/app.ts";
import type { Fixture } from "../model/config.ts";
import { commandApp } from "./commands.ts";
import { eveApp } from "./eve.ts";

export function appOf(fixture: Fixture): App {
  return fixture.eve ? eveApp : commandApp;
}
