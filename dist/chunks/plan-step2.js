export { t as planProject } from "./plan-step.js";
