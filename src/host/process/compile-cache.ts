import { join } from "node:path";
import type { Context } from "../../model/context.ts";
import type { Env } from "../../model/data.ts";

/** Variables that let the legs of a job share what V8 compiled, which is a quarter of a short `eve eval`. */
export async function compileCache(ctx: Context): Promise<Env> {
  // A single leg would spend time writing the cache and never read it. Coverage of cached code is less exact.
  const alone = ctx.plan.legs.filter(({ excused }) => !excused).length < 2;
  if (alone || ctx.env.NODE_COMPILE_CACHE || ctx.env.NODE_V8_COVERAGE) return {};
  return ctx.shared("the compile cache", async (job) => ({ NODE_COMPILE_CACHE: join(job.scratch, "compiled") }));
}
