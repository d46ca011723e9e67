import * as core from "@actions/core";
import { cleanUp } from "../handover.ts";
import { closeLeg } from "../held/client.ts";
import { step } from "../step.ts";

await step(async () => {
  await closeLeg(core.getState("socket"));
  await cleanUp();
});
