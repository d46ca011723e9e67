export { t as create, n as findRedis } from "./service-DoAK6tJd.js";
