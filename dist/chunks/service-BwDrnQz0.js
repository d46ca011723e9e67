export { t as create, n as findRedis } from "./service-DvcZ5Lm4.js";
