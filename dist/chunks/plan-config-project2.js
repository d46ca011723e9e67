export { n as loadProject } from "./plan-config-project.js";
