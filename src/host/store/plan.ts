import { existsSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../../model/errors.ts";
import { type Plan, planSchema } from "../../model/plan.ts";
import { readStored } from "./stored.ts";

export function readPlan(out: string): Plan {
  const path = join(out, "plan.json");
  if (!existsSync(path))
    throw new UsageError(`${path}: there is no plan. Run "worldgate plan" first, or pass its --out.`);
  return readStored(path, path, planSchema);
}
