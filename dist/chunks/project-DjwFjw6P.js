export { w as loadProject } from "./plan-CIID34lU.js";
