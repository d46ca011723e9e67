export { t as parseYaml } from "./yaml-DcdLx4jf.js";
