export { t as parseYaml } from "./yaml-B4SBhmON.js";
