export { t as stayUp } from "./stay-up-D9TdsrUF.js";
