export { y as parseYaml } from "./gate-D-OyZxH1.js";
