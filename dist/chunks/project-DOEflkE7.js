export { w as loadProject } from "./plan-DCtcvkPa.js";
