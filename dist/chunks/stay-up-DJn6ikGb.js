export { t as stayUp } from "./stay-up-DgyjOEYn.js";
