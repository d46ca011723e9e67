export { t as gateProject } from "./gate-mEbZaY2c.js";
