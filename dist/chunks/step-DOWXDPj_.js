export { t as gateProject } from "./gate-D-OyZxH1.js";
