export { t as ask } from "./host-process-control-client2.js";
