export { t as gateProject } from "./gate-B7WMRly9.js";
