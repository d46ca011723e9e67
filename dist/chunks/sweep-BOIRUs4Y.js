export { t as sweepProject } from "./sweep-C_HZZI6j.js";
