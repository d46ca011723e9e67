import type { WorldKindFacts } from "../../../model/world.ts";

export const facts: WorldKindFacts = {
  named: true,
  can: { redeploy: true, cacheBuilds: false, delegate: true, sweep: true },
  secrets: ["VERCEL_TOKEN", "VERCEL_ORG_ID", "VERCEL_PROJECT_ID"],
  withheld: ["VERCEL_TOKEN", "VERCEL_TEAM_ID", "VERCEL_AUTOMATION_BYPASS_SECRET"],
  leaves: [".vercel"],
};
