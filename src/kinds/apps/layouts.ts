import type { Layout } from "../../model/layout.ts";
import { eveLayout } from "../eve/layout.ts";

/** The sorts of app that keep their files in fixed places. Code that plans or copies a project asks all of them. */
export const layouts: readonly Layout[] = [eveLayout];
