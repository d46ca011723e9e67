export { n as init } from "./init-D9InymIr.js";
