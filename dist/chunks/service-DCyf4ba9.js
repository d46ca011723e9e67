export { t as create, n as findRedis } from "./service-BQEXC7Ju.js";
