export { t as stayUp } from "./stay-up-Ct-Rb0od.js";
