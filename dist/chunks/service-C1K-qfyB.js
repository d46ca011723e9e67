export { t as create, n as redis } from "./service-Cgka-aQG.js";
