export { t as planProject } from "./plan-D91gpmbE.js";
