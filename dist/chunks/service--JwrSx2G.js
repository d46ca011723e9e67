export { t as create, n as findRedis } from "./service-DMAy4xMO.js";
