import type { Fixture } from "../../model/config.ts";
import { placement } from "../eve/placement.ts";
import type { Placement } from "../suites/placement.ts";

/** What planning needs to know of a sort of app. */
export interface AppKind {
  /** How its own tests are spread over legs. */
  readonly placement?: Placement;
}

export function appKindOf(fixture: Fixture): AppKind {
  return fixture.eve ? { placement } : {};
}
