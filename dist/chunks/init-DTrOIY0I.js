export { n as init } from "./init-1gPGs96R.js";
