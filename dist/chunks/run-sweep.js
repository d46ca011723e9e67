export { t as sweepProject } from "./run-sweep2.js";
