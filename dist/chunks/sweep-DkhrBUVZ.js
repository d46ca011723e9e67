export { t as sweepProject } from "./sweep-Di_isBvU.js";
