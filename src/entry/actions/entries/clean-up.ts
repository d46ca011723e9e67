import { cleanUp } from "../handover.ts";
import { step } from "../step.ts";

await step(cleanUp);
