export { t as sweepProject } from "./sweep-ki2rHSUo.js";
