export { t as create, n as programInstance } from "./service-BtAP1gr4.js";
