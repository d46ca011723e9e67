export { t as startProxy } from "./proxy-xGFgFpvw.js";
