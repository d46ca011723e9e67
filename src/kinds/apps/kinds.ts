import type { Fixture } from "../../model/config.ts";
import { placement } from "../eve/placement.ts";
import type { Placement } from "../suites/placement.ts";

/** What planning needs to know of a sort of app. */
export interface AppKind {
  /** How its own tests are spread over legs. */
  readonly placement?: Placement;
  /** Set when it runs on the registry's models unasked: the key that a model needs, unless it lists its own. */
  readonly modelKey?: string;
  /** True when it picks its model itself, and does not take the leg's. */
  readonly ownModel?: boolean;
}

export function appKindOf(fixture: Fixture): AppKind {
  return fixture.eve ? { placement, modelKey: "AI_GATEWAY_API_KEY", ownModel: fixture.eve.ownModel } : {};
}
