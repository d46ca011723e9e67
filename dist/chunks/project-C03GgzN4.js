export { y as loadProject } from "./plan-CRocGIUB.js";
