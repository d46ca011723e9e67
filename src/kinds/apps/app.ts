import type { App } from "../../model/app.ts";
import type { Fixture } from "../../model/config.ts";
import { eveApp } from "../eve/app.ts";
import { commandApp } from "./commands.ts";

export function appOf(fixture: Fixture): App {
  return fixture.eve ? eveApp : commandApp;
}
