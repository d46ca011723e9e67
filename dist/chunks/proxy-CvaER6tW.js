export { t as startProxy } from "./proxy-CIH6v1X1.js";
