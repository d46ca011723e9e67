export { t as stayUp } from "./stay-up-ntXnQrC0.js";
