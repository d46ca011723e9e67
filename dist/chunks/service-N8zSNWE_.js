export { t as create, n as programInstance } from "./service-B276x2Bz.js";
