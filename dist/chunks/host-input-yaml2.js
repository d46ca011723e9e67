export { t as parseYaml } from "./host-input-yaml.js";
