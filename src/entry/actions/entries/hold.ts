// No action: the background process that setup-world starts. It answers with its address, or with an error.
import { once } from "node:events";
import { messageOf } from "../../../model/errors.ts";
import { hold } from "../held/holder.ts";
import type { Assignment, Greeting } from "../held/protocol.ts";

const [assignment] = await once(process, "message");
const started: Greeting = await hold(assignment as Assignment).catch((error) => ({ error: messageOf(error) }));
process.send?.(started, () => "error" in started && process.exit(1));
