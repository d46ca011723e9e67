export { t as stayUp } from "./run-live-stay-up2.js";
