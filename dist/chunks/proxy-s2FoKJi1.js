export { t as startProxy } from "./proxy-CpFXWExo.js";
