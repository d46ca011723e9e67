export { a as renderFailure, o as renderNotes, s as renderPlan, c as renderVerdict } from "./gate-mEbZaY2c.js";
