export { s as renderAnswers, c as renderLegs, l as renderPlan, u as renderVerdict } from "./gate-D-OyZxH1.js";
