export { t as planProject } from "./plan-7-L12wIy.js";
