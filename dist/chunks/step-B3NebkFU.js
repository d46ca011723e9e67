export { t as planProject } from "./plan-DCtcvkPa.js";
