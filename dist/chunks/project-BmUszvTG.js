export { w as loadProject } from "./plan-D91gpmbE.js";
