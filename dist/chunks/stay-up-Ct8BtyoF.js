export { t as stayUp } from "./stay-up-6QQul8mB.js";
