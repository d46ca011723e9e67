import { existsSync } from "node:fs";
import { join } from "node:path";
import { i as UsageError } from "./model-errors.js";
import { a as planSchema } from "./model-plan.js";
import { t as readStored } from "./host-store-stored.js";
// src/host/store/plan.ts
function readPlan(out) {
	let path = join(out, "plan.json");
	if (!existsSync(path)) throw new UsageError(`${path}: there is no plan. Run "worldgate plan" first, or pass its --out.`);
	return readStored(path, path, planSchema);
}
export { readPlan as t };
