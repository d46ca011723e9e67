// No action: the background process that setup-world starts. It answers with an error, or with "" once it listens.
import { once } from "node:events";
import { messageOf } from "../../../model/errors.ts";
import { hold } from "../held/holder.ts";
import type { Assignment } from "../held/protocol.ts";

const [assignment] = await once(process, "message");
const error = await hold(assignment as Assignment).then(() => "", messageOf);
process.send?.(error, () => error && process.exit(1));
