export { t as create, n as programInstance } from "./service-CTkicz6Z.js";
