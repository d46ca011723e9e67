export { t as gateProject } from "./gate-BI3jlaO6.js";
