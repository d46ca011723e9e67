export { t as planProject } from "./plan-CIID34lU.js";
