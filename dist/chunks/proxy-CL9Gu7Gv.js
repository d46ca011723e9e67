export { t as startProxy } from "./proxy-tHQS2cbU.js";
