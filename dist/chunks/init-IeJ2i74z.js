export { n as init } from "./init-B2dL7MJ5.js";
