import { cleanUp } from "../handover.ts";
import { closeLeg } from "../held/client.ts";
import { step } from "../step.ts";

await step(async () => {
  await closeLeg();
  await cleanUp();
});
