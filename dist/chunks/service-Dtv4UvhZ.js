export { t as create, n as programInstance } from "./service-3j9yRO4K.js";
