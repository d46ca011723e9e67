export { w as loadProject } from "./plan-7-L12wIy.js";
