export { t as planProject } from "./plan-CRocGIUB.js";
