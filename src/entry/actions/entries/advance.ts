// The build, deploy and eval actions. The argument is the last phase to run.
import * as core from "@actions/core";
import * as z from "zod";
import { phases } from "../../../model/result.ts";
import { advanceLeg } from "../held/client.ts";
import { step } from "../step.ts";

await step(async (signal) => {
  const { url } = await advanceLeg(z.enum(phases).parse(process.argv[2]), signal);
  if (url) core.setOutput("url", url);
});
