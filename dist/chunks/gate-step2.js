export { t as gateProject } from "./gate-step.js";
