export { t as sweepProject } from "./sweep-vugJR27r.js";
