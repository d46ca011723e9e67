export { t as sweepProject } from "./sweep-DYN1K7kr.js";
