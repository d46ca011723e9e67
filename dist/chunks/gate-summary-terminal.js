export { t as renderLegs, n as renderPlan, r as renderVerdict } from "./gate-summary-terminal2.js";
