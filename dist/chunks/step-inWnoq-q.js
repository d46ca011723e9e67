export { t as gateProject } from "./gate-BNvqRztj.js";
