export { n as init } from "./init-CTPjEcbI.js";
