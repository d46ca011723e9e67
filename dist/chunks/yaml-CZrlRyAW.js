export { t as parseYaml } from "./yaml-C_wa3Rvj.js";
