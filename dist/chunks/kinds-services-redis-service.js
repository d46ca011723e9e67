export { t as create, n as redis } from "./kinds-services-redis-service2.js";
