export { a as renderFailure, o as renderNotes, s as renderPlan, c as renderVerdict } from "./gate-B7WMRly9.js";
